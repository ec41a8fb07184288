//! `gfxconform export`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use include_dir::{Dir, include_dir};

use super::output::Outputs;
use super::scope::{parse_claims, scope_of_processors};
use super::selection::Selection;
use super::{Exit, print_json, stdout};
use crate::os::interrupt;
use crate::outcome::{ClaimList, Claims, Escaped, SCHEMA};
use crate::store::{FileSink, OutputFolder};
use crate::suite::writing::{export, seeds};
use crate::suite::{Case, Scope, Treatment};

const EXAMPLES: &str = "\
Examples:
  gfxconform export suite                 Fixtures, index.json and schemas/, for tests in any language
  gfxconform export suite --level must    Only what LLVM's documents demand
  gfxconform export suite --claims unbundler
                                          What to ask such a parser elsewhere, for `run --answers`
  gfxconform export --seeds seeds         A starting corpus and a dictionary for libFuzzer and AFL++";

static SCHEMAS: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/schemas");

/// Write the suite as plain files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Write fixtures, index.json, requests.jsonl, the processor table, the grammar and the JSON Schemas into this folder
    #[arg(value_name = "DIR", required_unless_present = "seeds")]
    folder: Option<PathBuf>,

    /// Write small inputs and a dictionary for a byte-level fuzzer into this folder
    #[arg(long, value_name = "DIR")]
    seeds: Option<PathBuf>,

    /// Only the cases that an inspector with these claims is asked
    #[arg(long, value_name = "LIST", value_parser = parse_claims, help_heading = "Cases")]
    claims: Option<ClaimList>,

    /// Give the cases the processors of an inspector that handles only these, as `run` does
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Cases")]
    processors: Vec<String>,

    /// Print what was written as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    selection: Selection,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let (suite, filter) = (args.selection.load()?, args.selection.filter()?);
    let suite = suite.fitted_to(&scope_of_processors(&args.processors)?);
    let mut cases = suite.select(&filter);
    if let Some(list) = &args.claims {
        let scope = Scope::from(list.in_place_of(Claims::all().into()));
        cases.retain(|case| !matches!(case.with_content().treatment(&scope, filter.level()), Treatment::Skip(_)));
    }
    anyhow::ensure!(!cases.is_empty(), "no case is selected");
    let outputs = Outputs::beside(&suite.files);
    for folder in args.folder.iter().chain(&args.seeds) {
        outputs.check_folder(folder)?;
    }
    let export = args.folder.as_deref().map(|path| export::open(path, &outputs.guard)).transpose()?;
    let seeds = args.seeds.as_deref().map(|path| OutputFolder::open(path, &outputs.guard)).transpose()?;
    // A refusal leaves both folders as they were.
    if let Some(folder) = &export {
        folder.check_all(|take| each_exported_file(&cases, take))?;
    }
    if let Some(folder) = &seeds {
        folder.check_all(|take| seeds::each_file(&cases, take).map(drop))?;
    }

    interrupt::catch()?;
    let mut written = Vec::new();
    if let Some((folder, path)) = export.zip(args.folder.as_ref()) {
        write_until_interrupted(folder, |take| each_exported_file(&cases, take))?;
        written.push(("cases", cases.len(), path));
    }
    if let Some((folder, path)) = seeds.zip(args.seeds.as_ref()) {
        written.push(("seeds", write_until_interrupted(folder, |take| seeds::each_file(&cases, take))?, path));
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

fn each_exported_file(cases: &[&Case], take: FileSink) -> io::Result<()> {
    for schema in SCHEMAS.files() {
        take(&format!("schemas/{}", schema.path().display()), schema.contents())?;
    }
    for (name, text) in super::tables::files()? {
        take(name, text.as_bytes())?;
    }
    export::each_file(cases, take)
}

/// A signal ends the writing between two files.
fn write_until_interrupted<T>(
    folder: OutputFolder,
    each_file: impl FnOnce(FileSink) -> io::Result<T>,
) -> io::Result<T> {
    folder.write_all(|write| {
        each_file(&mut |name, content| {
            if interrupt::interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { write(name, content) }
        })
    })
}
