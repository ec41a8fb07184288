//! `gfxconform extract`: writes the selected code objects to a folder, and lists the files with their origins.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use indicatif::HumanBytes;

use super::columns::{self, Cell, ERROR, counted, unless_closed};
use super::files::{self, PathArgs};
use super::limits::LimitArgs;
use super::output::Outputs;
use super::release::{self, SelectionArgs};
use super::{Exit, print_json, stdout};
use crate::inspect::Input;
use crate::os::{interrupt, signals};
use crate::outcome::{Escaped, ObjectStatus};
use crate::release::{Extracted, Extraction};

const EXAMPLES: &str = "\
Examples:
  gfxconform extract librocrand.so --out objects                       Every code object
  gfxconform extract dist/*.whl --out objects --device gfx1100         Those that this GPU would load
  gfxconform extract app.whl --out objects --target gfx942 --kernel mul_mat_q

A file is named SOURCE.BUNDLE.TARGET.co, whatever is selected.

Exit codes:
  0  Everything that is selected has been written
  1  A file is damaged or unread, or a target, device or kernel is not there; the rest has been written
  2  A path cannot be read, or a file exists or cannot be written";

/// Write code objects to files, byte for byte
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: PathArgs,
    /// The folder to write to, which is made if need be
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    selection: SelectionArgs,
    /// Replace files that exist, unless they are inputs or read-only
    #[arg(long)]
    force: bool,
    /// Print the files and their origins as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let selection = args.selection.selection()?;
    Outputs::beside(&args.input.paths).check_folder(&args.out)?;
    // Whatever stops the work must leave it time to remove what it has written so far.
    interrupt::catch()?;
    let inputs = files::inputs(&args.input.paths)?.into_iter().map(interruptible).collect();
    let extraction = release::open(inputs, &args.limits).extract(&selection, &args.out, args.force);
    let extraction = extraction.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => anyhow!("{error}; --force replaces what is there"),
        _ => error.into(),
    })?;

    unless_closed(if args.json { print_json(&extraction) } else { print(&extraction, &args.out) })?;
    release::complain(&extraction.problems, &extraction.unmatched);
    release::exit(extraction.passed, &extraction.problems)
}

/// A plain read of standard input would go on waiting after a signal.
fn interruptible(input: Input) -> Input {
    match input {
        Input::Stream(name, _) => Input::Stream(name, Box::new(signals::InterruptibleStdin)),
        input => input,
    }
}

fn print(Extraction { files, .. }: &Extraction, folder: &Path) -> io::Result<()> {
    let mut out = stdout();
    columns::write_rows(&mut out, &["FILE", "SIZE", "FROM"], files.iter().map(row))?;
    if !files.is_empty() {
        writeln!(out)?;
    }
    let count = counted(files.len() as u64, "file");
    let size = HumanBytes(files.iter().map(|file| file.size).sum());
    writeln!(out, "wrote {count}, {size}, to {}", Escaped(&folder.to_string_lossy()))?;
    out.flush()
}

fn row(Extracted { name, origin, status, size, .. }: &Extracted) -> [Cell; 3] {
    let mut from = origin.to_string();
    if let Some(bundle) = origin.bundle {
        from += &format!(", bundle {bundle}");
    }
    if let Some(entry) = &origin.entry {
        from += &format!(", {entry}");
    }
    if let Some(offset @ 1..) = origin.offset {
        from += &format!(" at {offset:#x}");
    }
    let from = match status {
        ObjectStatus::Complete => Cell::text(from),
        _ => Cell::text(format_args!("{from}: {status}")).styled(ERROR),
    };
    [Cell::text(name), Cell::text(HumanBytes(*size)).right(), from]
}
