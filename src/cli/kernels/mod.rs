//! `gfxconform kernels`: turns the flags into a query, and prints its table for a terminal, as JSON or as CSV.

mod csv;
mod details;
mod view;

use std::mem;

use std::io::{self, IsTerminal, Write};

use anyhow::Context;

use super::columns::unless_closed;
use super::files::{self, PathArgs};
use super::limits::LimitArgs;
use super::release::{self, SelectionArgs};
use super::{Exit, json};
use crate::release::{Column, KernelRow, Measure, Query};
use view::{NameStyle, View};

/// So many characters of a name are shown on a terminal.
const NAME_LENGTH: usize = 80;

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
    #[arg(long, value_name = "COLUMN=N", value_delimiter = ',', value_parser = parse_bound)]
    max: Vec<Bound>,
    /// Fail if a kernel has less, likewise
    #[arg(long, value_name = "COLUMN=N", value_delimiter = ',', value_parser = parse_bound)]
    min: Vec<Bound>,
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

/// One `COLUMN=N` of `--max` or `--min`.
#[derive(Clone, Copy)]
struct Bound {
    measure: Measure,
    value: u64,
}

fn parse_bound(text: &str) -> anyhow::Result<Bound> {
    let (column, number) = text.split_once('=').context("expected a column and a number, such as vgpr-spills=0")?;
    Ok(Bound { measure: column.trim().parse()?, value: number.trim().parse().context("expected a number after `=`")? })
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let query = query(&args)?;
    let mut table = release::open(files::inputs(&args.input.paths)?, &args.limits).kernels(&query)?;
    let printed = if args.json {
        let mut rows = mem::take(&mut table.kernels);
        json::print_line(|out| {
            json::write_with_list(out, &table, "kernels", |out| json::write_on_all_cores(out, &mut rows))
        })
    } else if args.csv {
        csv::print(&table)
    } else {
        view(&args).print(&table)
    };
    unless_closed(printed)?;
    release::complain(&table.problems, &table.unmatched);
    release::exit(table.passed, &table.problems)
}

impl json::Item for KernelRow {
    fn weight(&self) -> usize {
        1
    }

    fn write(&mut self, out: &mut impl Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, self)?)
    }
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
    for (is_given, any_of) in filters {
        if is_given {
            query = query.having(any_of.iter().copied());
        }
    }
    for bound in &args.max {
        query = query.at_most(bound.measure, bound.value);
    }
    for bound in &args.min {
        query = query.at_least(bound.measure, bound.value);
    }
    for &column in &args.sort {
        query = query.sort(column);
    }
    Ok(query)
}

fn view(args: &Args) -> View {
    let mut asked = Vec::from_iter(args.max.iter().chain(&args.min).map(|bound| bound.measure));
    for column in &args.sort {
        if let Column::Measure(measure) = column {
            asked.push(*measure);
        }
    }
    View {
        asked,
        name_style: if args.no_demangle { NameStyle::Stored } else { NameStyle::Demangled },
        // What goes to a pipe may be searched, so its names stay whole.
        name_length: if args.wide || !io::stdout().is_terminal() { usize::MAX } else { NAME_LENGTH },
    }
}
