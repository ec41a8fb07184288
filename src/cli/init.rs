//! `gfxconform init`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::builder::PossibleValuesParser;
use include_dir::{Dir, include_dir};
use serde_json::json;
use strum::VariantArray;

use super::columns::unless_closed;
use super::tables::{ProcessorRow, ProcessorTable};
use super::{Exit, print_json, stdout};
use crate::id;
use crate::outcome::{Form, PROFILES, SCHEMA};

/// A file at the top is for every starter, one in a language's folder for each profile, and the rest for their own.
static STARTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/starters");
const FOLDER: &str = "conformance";
const WORKFLOW: &str = ".github/workflows/gfxconform.yml";

const EXAMPLES: &str = "\
Examples:
  gfxconform init python --profile unbundler
  gfxconform init node --profile id-reader
  gfxconform init cpp --profile kernel-loader
  gfxconform init python --profile selector

It writes into conformance/ and .github/workflows/. If one of its files is there, it writes nothing and exits with 2.";

/// Write a working adapter, its test and its CI step into the current folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The language of your parser
    language: Language,

    /// What it does: extract a bundle's entries, read an ID, find a code object's kernels, or pick a device's code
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
    let replacements = replacements(usage);
    let mut files = Vec::new();
    for file in folders.flat_map(Dir::files) {
        let path = match &*file.path().file_name().unwrap_or_default().to_string_lossy() {
            "workflow.yml" => WORKFLOW.to_owned(),
            name => format!("{FOLDER}/{name}"),
        };
        let text = String::from_utf8_lossy(file.contents()).into_owned();
        files.push((path, replacements.iter().fold(text, |text, (placeholder, new)| text.replace(placeholder, new))));
    }
    files.sort();
    files
}

/// What stands for each placeholder. Those of the tables are for C++, which has no package.
fn replacements(usage: &Usage) -> [(&'static str, String); 4] {
    [
        ("@VERSION@", env!("CARGO_PKG_VERSION").to_owned()),
        ("@COMMAND@", usage.serve.to_owned()),
        ("@PROCESSORS@", Vec::from_iter(ProcessorTable::new().processors.iter().map(cpp_row)).join("\n")),
        (
            "@PATTERNS@",
            Form::VARIANTS
                .iter()
                .map(|form| format!("    {{\"{form}\", R\"re({})re\"}},\n", id::pattern(*form)))
                .collect(),
        ),
    ]
}

fn cpp_row(row: &ProcessorRow) -> String {
    let version = Vec::from_iter(row.isa_version.into_iter().flatten());
    let ProcessorRow { name, aliases, features, generic, subarchs, implied_by, .. } = row;
    let fields = json!([name, aliases, features, version, generic.unwrap_or_default(), subarchs, implied_by]);
    format!("    {},", fields.to_string().replace('[', "{").replace(']', "}").replace(',', ", "))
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
