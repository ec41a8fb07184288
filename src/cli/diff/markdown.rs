//! A comparison for a pull request, in GitHub's Markdown. Text from outside appears only as code.

use std::fmt::{self, Formatter};

use super::digest::{Digest, Note, TARGET_HEADINGS, target_row, where_seen};
use super::kinds::{self, Kind};
use crate::cli::columns::{counted, grouped};
use crate::outcome::shortened;
use crate::report::markdown;

/// With these, it stays under the 65,536 characters of a comment.
const ITEMS: usize = 10;
const TARGETS: usize = 40;
const TEXT_LENGTH: usize = 160;

pub(super) fn text(digest: &Digest) -> String {
    fmt::from_fn(|f| write(f, digest)).to_string()
}

fn write(f: &mut Formatter<'_>, digest: &Digest) -> fmt::Result {
    let verdict = if digest.diff.passed { "passed" } else { "failed" };
    writeln!(f, "## gfxconform diff {verdict}: {}\n", digest.conclusion())?;
    for ((path, sums), side) in digest.builds.iter().zip(["old", "new"]) {
        writeln!(f, "- {side}: {}: {sums}", code(path))?;
    }
    digest.notes.iter().try_for_each(|note| write_note(f, note))?;
    if !digest.targets.is_empty() {
        let headings = TARGET_HEADINGS.map(str::to_lowercase).join(" | ");
        writeln!(f, "\n| target | {headings} |\n|---|{}", "--:|".repeat(TARGET_HEADINGS.len()))?;
        for target in digest.targets.iter().take(TARGETS) {
            writeln!(f, "| {} | {} |", cell(&target.target), target_row(target).join(" | "))?;
        }
        write_more(f, digest.targets.len().saturating_sub(TARGETS))?;
    }
    kinds::of(digest.diff, ITEMS).try_for_each(|kind| write_kind(f, &kind))
}

fn write_note(f: &mut Formatter<'_>, Note { title, is_failure, items }: &Note) -> fmt::Result {
    let mark = if *is_failure { "**" } else { "" };
    writeln!(f, "- {mark}{title}{mark}")?;
    items.iter().take(ITEMS).try_for_each(|item| writeln!(f, "  - {}", code(item)))?;
    match items.len().saturating_sub(ITEMS) {
        0 => Ok(()),
        more => writeln!(f, "  - and {} more", grouped(more as u64)),
    }
}

fn write_kind(f: &mut Formatter<'_>, kind: &Kind) -> fmt::Result {
    let (open, names) = (if kind.is_failure { " open" } else { "" }, counted(kind.names, "kernel name"));
    writeln!(f, "\n<details{open}><summary>{}: {names}</summary>\n", kind.title)?;
    writeln!(f, "On {}:\n\n| target | change | kernel |\n|---|---|---|", code(&where_seen(kind)))?;
    for item in &kind.items {
        writeln!(f, "| {} | {} | {} |", cell(item.target), item.change(), cell(item.name.demangled()))?;
    }
    write_more(f, kind.omitted)?;
    writeln!(f, "\n</details>")
}

fn write_more(f: &mut Formatter<'_>, more: usize) -> fmt::Result {
    if more == 0 { Ok(()) } else { writeln!(f, "\nAnd {}.", counted(more as u64, "more row")) }
}

fn code(text: &str) -> String {
    markdown::code(&shortened(text, TEXT_LENGTH))
}

/// A bar ends a cell even inside code, and a backslash in front of it could undo its escape.
fn cell(text: &str) -> String {
    code(&text.replace("\\|", "\\ |")).replace('|', "\\|")
}
