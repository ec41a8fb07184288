//! `gfxconform kernels`.

mod csv;
mod view;

use std::io::{self, IsTerminal};

use anyhow::Context;

use super::columns::unless_closed;
use super::files::{self, PathArgs};
use super::limits::LimitArgs;
use super::release::{self, SelectionArgs};
use super::{Exit, print_json};
use crate::release::{Column, Measure, Query};
use view::View;

const EXAMPLES: &str = "\
Examples:
  gfxconform kernels app.whl --target gfx942 --vgpr-spills --sort vgpr-spills --top 10
  gfxconform kernels app.whl --sort code-size --reverse --top 20       The smallest, which may be stubs
  gfxconform kernels libx.so --device gfx1100 --kernel scale --details
  gfxconform kernels dist/*.whl --max vgpr-spills=0,scratch=1024       A gate for CI

Columns:
  file, bundle, target, name, vgprs, agprs, sgprs, vgpr-spills, sgpr-spills, lds, scratch, dynamic-stack, wave,
  workgroup, args, kernarg-size, code-size, and each numeric field of the JSON

Exit codes:
  0  Everything was read, and no limit is broken
  1  A limit is broken or has no kernel to judge, or a file is damaged or unread
  2  A path cannot be read, or an ID is not valid";

/// List kernels in one table, to filter, sort and limit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: PathArgs,
    #[command(flatten)]
    selection: SelectionArgs,
    /// Only kernels that spill registers of either kind
    #[arg(long)]
    spills: bool,
    /// Only kernels that spill VGPRs
    #[arg(long)]
    vgpr_spills: bool,
    /// Only kernels that spill SGPRs
    #[arg(long)]
    sgpr_spills: bool,
    /// Only kernels that use scratch
    #[arg(long)]
    scratch: bool,
    /// Only kernels with a dynamic stack
    #[arg(long)]
    dynamic_stack: bool,
    /// Sort by these columns; numbers have their largest first
    #[arg(long, value_name = "COLUMN", value_delimiter = ',')]
    sort: Vec<Column>,
    /// Turn the order around
    #[arg(long)]
    reverse: bool,
    /// List only the first N; limits still hold for all
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Fail if a kernel has more, and list only those that break a limit
    #[arg(long, value_name = "COLUMN=N", value_delimiter = ',', value_parser = limit)]
    max: Vec<(Measure, u64)>,
    /// Fail if a kernel has less, likewise
    #[arg(long, value_name = "COLUMN=N", value_delimiter = ',', value_parser = limit)]
    min: Vec<(Measure, u64)>,
    /// Show each kernel's arguments and descriptor
    #[arg(long)]
    details: bool,
    /// Show names as they are stored
    #[arg(long)]
    no_demangle: bool,
    /// Do not shorten names on a terminal
    #[arg(long)]
    wide: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print CSV, in which no text can be taken for a formula
    #[arg(long, conflicts_with_all = ["json", "details"])]
    csv: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

fn limit(text: &str) -> anyhow::Result<(Measure, u64)> {
    let (column, number) = text.split_once('=').context("expected a column and a number, such as vgpr-spills=0")?;
    Ok((column.trim().parse()?, number.trim().parse().context("expected a number after `=`")?))
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let query = query(&args)?;
    let table = release::open(files::inputs(&args.input.paths)?, &args.limits).kernels(&query)?;
    let sorted = args.sort.iter().filter_map(|column| if let Column::Measure(it) = column { Some(*it) } else { None });
    let view = View {
        asked: sorted.chain(args.max.iter().chain(&args.min).map(|(measure, _)| *measure)).collect(),
        demangles: !args.no_demangle,
        shortens: !args.wide && io::stdout().is_terminal(),
    };
    unless_closed(match args {
        Args { json: true, .. } => print_json(&table),
        Args { csv: true, .. } => csv::print(&table),
        _ => view.print(&table),
    })?;
    release::complain(&table.problems, &table.unmatched);
    release::exit(table.passed, &table.problems)
}

fn query(args: &Args) -> anyhow::Result<Query> {
    let mut query =
        Query::default().select(args.selection.selection()?).reverse(args.reverse).top(args.top).details(args.details);
    let filters: [(bool, &[Measure]); 5] = [
        (args.spills, &[Measure::VGPR_SPILLS, Measure::SGPR_SPILLS]),
        (args.vgpr_spills, &[Measure::VGPR_SPILLS]),
        (args.sgpr_spills, &[Measure::SGPR_SPILLS]),
        (args.scratch, &[Measure::SCRATCH]),
        (args.dynamic_stack, &[Measure::DYNAMIC_STACK]),
    ];
    for (_, any_of) in filters.into_iter().filter(|(is_given, _)| *is_given) {
        query = query.having(any_of.iter().copied());
    }
    query = args.max.iter().fold(query, |query, &(measure, most)| query.at_most(measure, most));
    query = args.min.iter().fold(query, |query, &(measure, least)| query.at_least(measure, least));
    Ok(args.sort.iter().copied().fold(query, Query::sort))
}
