//! `gfxconform init`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::builder::PossibleValuesParser;
use include_dir::{Dir, include_dir};
use serde_json::json;

use super::columns::unless_closed;
use super::{Exit, print_json, stdout};
use crate::outcome::{PROFILES, SCHEMA};
use crate::spec::{Processor, SPIRV_PROCESSOR, Subarch};

/// A file at the top is for every starter, one in a language's folder for each profile, and the rest for their own.
static STARTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/starters");
const FOLDER: &str = "conformance";
const WORKFLOW: &str = ".github/workflows/gfxconform.yml";
const NAMES_IN_A_LINE: usize = 5;

const EXAMPLES: &str = "\
Examples:
  gfxconform init python --profile unbundler
  gfxconform init node --profile id-reader
  gfxconform init cpp --profile kernel-loader

It writes into conformance/ and .github/workflows/. If one of its files is there, it writes nothing and exits with 2.";

/// Write a working adapter, its test and its CI step into the current folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The language of your parser
    language: Language,

    /// What it does: extract a bundle's entries, take the processor from an ID, or find a code object's kernels
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(PROFILES.map(|(name, _)| name)))]
    profile: String,

    /// Print the files and the adapter's command as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Python,
    Node,
    Cpp,
}

/// How a language's starter is used.
struct Usage {
    folder: &'static str,
    adapter: &'static str,
    /// The command that speaks the stream protocol.
    serve: &'static str,
    test: &'static str,
    /// How gfxconform is called in such a project.
    launcher: &'static str,
}

impl Language {
    fn usage(self) -> Usage {
        match self {
            Language::Python => Usage {
                folder: "python",
                adapter: "adapter.py",
                serve: "python -m gfxconform.serve conformance/adapter.py",
                test: "pytest conformance",
                launcher: "gfxconform",
            },
            Language::Node => Usage {
                folder: "node",
                adapter: "adapter.mjs",
                serve: "node node_modules/gfxconform/serve.js conformance/adapter.mjs",
                test: "node --test conformance/conformance.test.mjs",
                launcher: "npx gfxconform",
            },
            Language::Cpp => Usage {
                folder: "cpp",
                adapter: "adapter.cpp",
                serve: "build/conformance/gfxconform-adapter",
                test: "cmake -S conformance -B build/conformance && cmake --build build/conformance\n  \
                       ctest --test-dir build/conformance --output-on-failure",
                launcher: "gfxconform",
            },
        }
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let usage = args.language.usage();
    let files = starter(&usage, &args.profile);
    let paths = Vec::from_iter(files.iter().map(|(path, _)| path.as_str()));
    let present = Vec::from_iter(paths.iter().copied().filter(|path| fs::symlink_metadata(path).is_ok()));
    if !present.is_empty() {
        bail!("nothing was written, since these exist: {}", present.join(", "));
    }
    // A signal must not leave half a starter, which the next try would refuse to complete.
    crate::os::interrupt::catch()?;
    write_all(&files)?;

    if args.json {
        let command = Vec::from_iter(usage.serve.split(' '));
        unless_closed(print_json(&json!({"schema": SCHEMA, "files": paths, "command": command})))?;
    } else {
        unless_closed(print(&paths, &usage))?;
    }
    Ok(Exit::Success)
}

/// Each file's path and text.
fn starter(usage: &Usage, profile: &str) -> Vec<(String, String)> {
    let folders = [format!("{}/{profile}", usage.folder), usage.folder.to_owned()];
    let folders = folders.iter().filter_map(|folder| STARTERS.get_dir(folder)).chain([&STARTERS]);
    let other_names = other_names();
    let mut files = Vec::new();
    for file in folders.flat_map(Dir::files) {
        let path = match &*file.path().file_name().unwrap_or_default().to_string_lossy() {
            "workflow.yml" => WORKFLOW.to_owned(),
            name => format!("{FOLDER}/{name}"),
        };
        let text = String::from_utf8_lossy(file.contents()).replace("@VERSION@", env!("CARGO_PKG_VERSION"));
        files.push((path, text.replace("@COMMAND@", usage.serve).replace("@OTHER_NAMES@", &other_names)));
    }
    files.sort();
    files
}

/// Lines of `word=processor`, for each word of an ID that means a processor and does not start with `gfx`.
fn other_names() -> String {
    let mut pairs = vec![format!("{SPIRV_PROCESSOR}={SPIRV_PROCESSOR}")];
    for processor in Processor::all() {
        for alias in processor.aliases {
            pairs.push(format!("{alias}={}", processor.name));
        }
    }
    for (subarch, processor) in Subarch::implied_processors() {
        pairs.push(format!("{}={}", Subarch::architecture(subarch), processor.name));
    }
    Vec::from_iter(pairs.chunks(NAMES_IN_A_LINE).map(|line| line.join(" "))).join("\n")
}

/// Writes all or none.
fn write_all(files: &[(String, String)]) -> anyhow::Result<()> {
    let mut made = Vec::new();
    for (path, text) in files {
        if let Err(error) = create(Path::new(path), text, &mut made) {
            for path in made {
                // The error to report is the one that stopped the writing.
                let _ = fs::remove_file(path);
            }
            return Err(error).with_context(|| format!("cannot write {path}"));
        }
    }
    Ok(())
}

fn create(path: &Path, text: &str, made: &mut Vec<PathBuf>) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::create_new(path)?;
    made.push(path.to_owned());
    file.write_all(text.as_bytes())
}

fn print(paths: &[&str], Usage { adapter, serve, test, launcher, .. }: &Usage) -> io::Result<()> {
    let mut out = stdout();
    for path in paths {
        writeln!(out, "Wrote {path}")?;
    }
    writeln!(out, "\nIt passes as it is, with an example in place of your parser:\n  {test}")?;
    writeln!(out, "\nCall yours in {FOLDER}/{adapter}. Then accept the failures that it has today:")?;
    writeln!(out, "  {launcher} run --write-baseline {FOLDER}/baseline.yaml -- {serve}")?;
    out.flush()
}
