//! A comparison for a terminal: one screen, or everything.

use std::io::{self, Write};

use super::digest::{Digest, Note, TARGET_HEADINGS, target_row, where_seen};
use super::kinds::{self, Item, Kind};
use crate::cli::columns::{self, Cell, ERROR, FAINT, GOOD, PLAIN, STRONG, counted, grouped};
use crate::cli::stdout;
use crate::outcome::{Escaped, shortened};
use crate::release::TargetDiff;

/// With these, a summary has at most 37 lines.
const TARGETS_SHOWN: usize = 6;
const KINDS_SHOWN: usize = 10;
const NOTE_LENGTH: usize = 90;
const NAME_LENGTH: usize = 44;

pub(super) fn print(digest: &Digest, all: bool) -> io::Result<()> {
    let mut out = stdout();
    for ((path, sums), side) in digest.builds.iter().zip(["old", "new"]) {
        writeln!(out, "{side}: {STRONG}{}{STRONG:#}: {sums}", Escaped(path))?;
    }
    if !digest.notes.is_empty() {
        writeln!(out)?;
        digest.notes.iter().try_for_each(|note| write_note(&mut out, note, all))?;
    }
    write_targets(&mut out, digest, if all { usize::MAX } else { TARGETS_SHOWN })?;
    if all {
        kinds::of(digest.diff, usize::MAX).try_for_each(|kind| write_kernels(&mut out, &kind))?;
    } else {
        write_kinds(&mut out, &Vec::from_iter(kinds::of(digest.diff, 1)))?;
    }
    let (style, verdict) = if digest.diff.passed { (GOOD, "passed") } else { (ERROR, "failed") };
    writeln!(out, "\n{style}{verdict}{style:#}: {}", digest.conclusion())?;
    out.flush()
}

fn style(is_failure: bool) -> anstyle::Style {
    if is_failure { ERROR } else { PLAIN }
}

fn write_note(out: &mut impl Write, Note { title, is_failure, items }: &Note, all: bool) -> io::Result<()> {
    let style = style(*is_failure);
    if all {
        writeln!(out, "  {style}{title}{style:#}:")?;
        return items.iter().try_for_each(|item| writeln!(out, "    {}", Escaped(item)));
    }
    // The first is shown even if it is long, since it may be the cause of a failure.
    let mut length = 0;
    let fits = |item: &&String| {
        length += item.len() + "; ".len();
        length <= NOTE_LENGTH
    };
    let shown = items.iter().take_while(fits).count().max(1);
    let list = items[..shown].join("; ");
    let list = shortened(&list, if *is_failure { 4 * NOTE_LENGTH } else { 2 * NOTE_LENGTH });
    write!(out, "  {style}{title}{style:#}: {}", Escaped(&list))?;
    match items.len() - shown {
        0 => writeln!(out),
        more => writeln!(out, "{FAINT}; and {} more{FAINT:#}", grouped(more as u64)),
    }
}

fn write_more(out: &mut impl Write, more: usize, noun: &str) -> io::Result<()> {
    match more {
        0 => Ok(()),
        _ => writeln!(out, "  {FAINT}and {}; --all shows everything{FAINT:#}", counted(more as u64, noun)),
    }
}

fn write_targets(out: &mut impl Write, digest: &Digest, most: usize) -> io::Result<()> {
    let row = |target: &&TargetDiff| {
        let numbers = target_row(target).map(|number| Cell::text(number).right());
        Vec::from_iter([Cell::text(&target.target)].into_iter().chain(numbers))
    };
    digest.targets.first().map_or(Ok(()), |_| writeln!(out))?;
    columns::write_rows(out, &[&["TARGET"], &TARGET_HEADINGS[..]].concat(), digest.targets.iter().take(most).map(row))?;
    write_more(out, digest.targets.len().saturating_sub(most), "more target")
}

fn write_kinds(out: &mut impl Write, kinds: &[Kind]) -> io::Result<()> {
    let row = |kind: &Kind| {
        let worst = &kind.items[0];
        [
            Cell::text(kind.title).styled(style(kind.is_failure)),
            Cell::number(Some(kind.names)),
            Cell::text(where_seen(kind)),
            Cell::text(worst.change()),
            Cell::text(shortened(worst.name.demangled(), NAME_LENGTH)),
        ]
    };
    kinds.first().map_or(Ok(()), |_| writeln!(out))?;
    columns::write_rows(out, &["CHANGE", "NAMES", "ON", "WORST", "KERNEL"], kinds.iter().take(KINDS_SHOWN).map(row))?;
    write_more(out, kinds.len().saturating_sub(KINDS_SHOWN), "milder change")
}

fn write_kernels(out: &mut impl Write, kind: &Kind) -> io::Result<()> {
    let style = if kind.is_failure { ERROR } else { STRONG };
    writeln!(out, "\n{style}{}{style:#}: {}", kind.title, counted(kind.names, "kernel name"))?;
    let row = |item: &Item| [Cell::text(item.target), Cell::text(item.change()), Cell::text(item.name.demangled())];
    columns::write_rows(out, &["TARGET", "CHANGE", "KERNEL"], kind.items.iter().map(row))
}
