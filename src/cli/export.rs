//! `gfxconform export`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::claim_list::ClaimList;
use super::output::{self, Outputs};
use super::selection::Selection;
use super::{Exit, print_json, stdout};
use crate::outcome::{Claims, Escaped, SCHEMA};
use crate::suite::{Treatment, export, seeds};

const EXAMPLES: &str = "\
Examples:
  gfxconform export suite                 Fixtures, index.json and schemas/, for tests in any language
  gfxconform export suite --level must    Only what LLVM's documents demand
  gfxconform export suite --claims unbundler
                                          What to ask such a parser elsewhere, for `run --answers`
  gfxconform export --seeds seeds         A starting corpus and a dictionary for libFuzzer and AFL++";

/// Write the suite as plain files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Write fixtures, index.json, requests.jsonl and the JSON Schemas into this folder
    #[arg(value_name = "DIR", required_unless_present = "seeds")]
    folder: Option<PathBuf>,

    /// Write small inputs and a dictionary for a byte-level fuzzer into this folder
    #[arg(long, value_name = "DIR")]
    seeds: Option<PathBuf>,

    /// Only the cases that an inspector with these claims is asked
    #[arg(long, value_name = "LIST", value_parser = ClaimList::parse, help_heading = "Cases")]
    claims: Option<ClaimList>,

    /// Print what was written as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    selection: Selection,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let (suite, filter) = (args.selection.load()?, args.selection.filter()?);
    let mut cases = suite.select(&filter);
    if let Some(claims) = args.claims.map(|list| list.applied_to(Claims::every())) {
        cases.retain(|case| !matches!(case.with_content().treatment(claims), Treatment::Skip(_)));
    }
    anyhow::ensure!(!cases.is_empty(), "no case is selected");
    let outputs = Outputs::beside(&suite.files);
    for folder in args.folder.iter().chain(&args.seeds) {
        outputs.check_folder(folder)?;
    }
    let mut written = Vec::new();
    if let Some(folder) = &args.folder {
        for file in export::files(&cases) {
            outputs.check_spares_inputs(&folder.join(file))?;
        }
        for (name, schema) in super::schemas::all() {
            output::write(&folder.join("schemas").join(name), serde_json::to_string_pretty(&schema)? + "\n")?;
        }
        export::write(&cases, folder)?;
        written.push(("cases", cases.len(), folder));
    }
    if let Some(folder) = &args.seeds {
        written.push(("seeds", seeds::write(&cases, folder)?, folder));
    }

    let mut out = stdout();
    if args.json {
        let mut summary = json!({"schema": SCHEMA});
        for (what, count, folder) in written {
            summary[what] = json!({"count": count, "path": folder.to_string_lossy()});
        }
        print_json(&summary)?;
    } else {
        for (what, count, folder) in written {
            writeln!(out, "Wrote {count} {what} to {}", Escaped(&folder.to_string_lossy()))?;
        }
    }
    out.flush()?;
    Ok(Exit::Success)
}
