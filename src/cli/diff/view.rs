//! A comparison for a terminal: one screen, or everything.

use std::io::{self, Write};

use super::digest::{BuildLine, Digest, Note, TARGET_HEADINGS, target_row};
use super::kinds::{self, ChangeKind, ChangedKernel};
use crate::cli::columns::{self, Cell, ERROR, FAINT, GOOD, PLAIN, STRONG, counted, grouped};
use crate::cli::stdout;
use crate::outcome::{Escaped, shortened};
use crate::release::TargetDiff;

/// With these, a summary has at most 37 lines.
const TARGETS_SHOWN: usize = 6;
const KINDS_SHOWN: usize = 10;
const NOTE_LENGTH: usize = 90;
const NAME_LENGTH: usize = 44;
/// What stands between the items of a note.
const SEPARATOR: &str = "; ";

/// How much of a comparison is printed.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    OneScreen,
    Everything,
}

pub(super) fn print(digest: &Digest, extent: Extent) -> io::Result<()> {
    let mut out = stdout();
    for BuildLine { side, path, totals } in &digest.builds {
        writeln!(out, "{side}: {STRONG}{}{STRONG:#}: {totals}", Escaped(path))?;
    }
    if !digest.notes.is_empty() {
        writeln!(out)?;
    }
    match extent {
        Extent::OneScreen => write_one_screen(&mut out, digest)?,
        Extent::Everything => write_everything(&mut out, digest)?,
    }
    let (style, verdict) = if digest.diff.passed { (GOOD, "passed") } else { (ERROR, "failed") };
    writeln!(out, "\n{style}{verdict}{style:#}: {}", digest.conclusion())?;
    out.flush()
}

fn write_one_screen(out: &mut impl Write, digest: &Digest) -> io::Result<()> {
    for note in &digest.notes {
        write_note_in_one_line(out, note)?;
    }
    write_targets(out, &digest.targets, TARGETS_SHOWN)?;

    let kinds = Vec::from_iter(kinds::of(digest.diff, 1));
    if !kinds.is_empty() {
        writeln!(out)?;
    }
    let rows = kinds.iter().take(KINDS_SHOWN).map(kind_cells);
    columns::write_rows(out, &["CHANGE", "NAMES", "ON", "WORST", "KERNEL"], rows)?;
    write_more(out, kinds.len().saturating_sub(KINDS_SHOWN), "milder change")
}

fn write_everything(out: &mut impl Write, digest: &Digest) -> io::Result<()> {
    for note in &digest.notes {
        let style = if note.is_failure { ERROR } else { PLAIN };
        writeln!(out, "  {style}{}{style:#}:", note.title)?;
        for item in &note.items {
            writeln!(out, "    {}", Escaped(item))?;
        }
    }
    write_targets(out, &digest.targets, usize::MAX)?;
    for kind in kinds::of(digest.diff, usize::MAX) {
        let style = if kind.is_failure { ERROR } else { STRONG };
        writeln!(out, "\n{style}{}{style:#}: {}", kind.title, counted(kind.names, "kernel name"))?;
        columns::write_rows(out, &["TARGET", "CHANGE", "KERNEL"], kind.kernels.iter().map(kernel_cells))?;
    }
    Ok(())
}

fn write_note_in_one_line(out: &mut impl Write, Note { title, is_failure, items }: &Note) -> io::Result<()> {
    // The first is shown even if it is long, since it may be the cause of a failure.
    let shown = count_that_fits(items).max(1);
    let (style, longest) = if *is_failure { (ERROR, 4 * NOTE_LENGTH) } else { (PLAIN, 2 * NOTE_LENGTH) };
    let list = items[..shown].join(SEPARATOR);
    write!(out, "  {style}{title}{style:#}: {}", Escaped(&shortened(&list, longest)))?;
    match items.len() - shown {
        0 => writeln!(out),
        more => writeln!(out, "{FAINT}; and {} more{FAINT:#}", grouped(more as u64)),
    }
}

/// How many of a note's items fit in its line.
fn count_that_fits(items: &[String]) -> usize {
    let mut length = 0;
    for (index, item) in items.iter().enumerate() {
        length += item.len() + SEPARATOR.len();
        if length > NOTE_LENGTH {
            return index;
        }
    }
    items.len()
}

fn write_targets(out: &mut impl Write, targets: &[&TargetDiff], most: usize) -> io::Result<()> {
    if targets.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    let headings = [&["TARGET"], &TARGET_HEADINGS[..]].concat();
    columns::write_rows(out, &headings, targets.iter().take(most).copied().map(target_cells))?;
    write_more(out, targets.len().saturating_sub(most), "more target")
}

fn write_more(out: &mut impl Write, more: usize, noun: &str) -> io::Result<()> {
    if more > 0 {
        writeln!(out, "  {FAINT}and {}; --all shows everything{FAINT:#}", counted(more as u64, noun))?;
    }
    Ok(())
}

fn target_cells(target: &TargetDiff) -> Vec<Cell> {
    let mut cells = vec![Cell::text(&target.target)];
    cells.extend(target_row(target).map(|number| Cell::text(number).right()));
    cells
}

/// A kind of change, with its worst kernel.
fn kind_cells(kind: &ChangeKind) -> [Cell; 5] {
    let worst = &kind.kernels[0];
    [
        Cell::text(kind.title).styled(if kind.is_failure { ERROR } else { PLAIN }),
        Cell::number(Some(kind.names)),
        Cell::text(kind.describe_targets()),
        Cell::text(worst.change()),
        Cell::text(shortened(worst.name.demangled(), NAME_LENGTH)),
    ]
}

fn kernel_cells(kernel: &ChangedKernel) -> [Cell; 3] {
    [Cell::text(kernel.target), Cell::text(kernel.change()), Cell::text(kernel.name.demangled())]
}
