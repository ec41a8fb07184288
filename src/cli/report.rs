//! `gfxconform report`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::Deserialize;

use super::Exit;
use super::output::Outputs;
use crate::outcome::{Escaped, SCHEMA, path_text};
use crate::report::html;
use crate::run::Report;
use crate::store::Kind;
use crate::store::{check_schema, saved};

/// The most bytes of a report.
const LONGEST: u64 = 1 << 30;

const EXAMPLES: &str = "\
Examples:
  gfxconform run --json-file ours.json
  gfxconform run --json-file llvm.json --inspector llvm-readobj
  gfxconform report ours.json llvm.json --out scoreboard.html";

/// Turn the JSON reports of several runs into one self-contained HTML scoreboard
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Reports of `run --json`, in the order of the columns. The shards of one run share a column
    #[arg(required = true, value_name = "REPORT")]
    reports: Vec<PathBuf>,

    /// Write the page to this file, and not to standard output
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let mut outputs = Outputs::beside(&args.reports);
    if let Some(path) = &args.out {
        outputs.check_file(path, Kind::Scoreboard)?;
    }
    let mut columns = Vec::<Report>::new();
    for path in &args.reports {
        let report = read(path).with_context(|| format!("cannot read the report {}", Escaped(&path_text(path))))?;
        match columns.iter_mut().find(|column| column.is_sibling(&report)) {
            Some(column) => column.absorb(report),
            None => columns.push(report),
        }
    }
    let page = html::render(&columns)?;
    match &args.out {
        Some(path) => outputs.write(path, Kind::Scoreboard, page)?,
        None => io::stdout().write_all(Kind::Scoreboard.sealed(page).as_bytes()).and_then(|()| io::stdout().flush())?,
    }
    Ok(Exit::Success)
}

fn read(path: &Path) -> anyhow::Result<Report> {
    /// Read first, since another version may have other fields.
    #[derive(Deserialize)]
    #[serde(expecting = "a report of `run --json`")]
    struct Version {
        schema: u32,
    }

    let text = &saved::read_file(path, LONGEST)?;
    let escaped = |error: serde_json::Error| anyhow::Error::msg(Escaped(&error.to_string()).to_string());
    let Version { schema } = serde_json::from_str(text).map_err(escaped)?;
    check_schema("it", schema, SCHEMA).map_err(anyhow::Error::msg)?;
    serde_json::from_str(text).map_err(escaped)
}
