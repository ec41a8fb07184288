//! A comparison for a pull request, in GitHub's Markdown. Text from outside appears only as code.

use std::fmt::{self, Formatter};

use super::digest::{BuildLine, Digest, Note, TARGET_HEADINGS, target_row};
use super::kinds::{self, ChangeKind};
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
    for BuildLine { side, path, totals } in &digest.builds {
        writeln!(f, "- {side}: {}: {totals}", code(path))?;
    }
    for note in &digest.notes {
        write_note(f, note)?;
    }
    if !digest.targets.is_empty() {
        write_targets(f, digest)?;
    }
    for kind in kinds::of(digest.diff, ITEMS) {
        write_kind(f, &kind)?;
    }
    Ok(())
}

fn write_note(f: &mut Formatter<'_>, Note { title, is_failure, items }: &Note) -> fmt::Result {
    let bold = if *is_failure { "**" } else { "" };
    writeln!(f, "- {bold}{title}{bold}")?;
    for item in items.iter().take(ITEMS) {
        writeln!(f, "  - {}", code(item))?;
    }
    if items.len() > ITEMS {
        writeln!(f, "  - and {} more", grouped((items.len() - ITEMS) as u64))?;
    }
    Ok(())
}

fn write_targets(f: &mut Formatter<'_>, digest: &Digest) -> fmt::Result {
    let headings = TARGET_HEADINGS.map(str::to_lowercase).join(" | ");
    writeln!(f, "\n| target | {headings} |\n|---|{}", "--:|".repeat(TARGET_HEADINGS.len()))?;
    for target in digest.targets.iter().take(TARGETS) {
        writeln!(f, "| {} | {} |", cell(&target.target), target_row(target).join(" | "))?;
    }
    write_more_rows(f, digest.targets.len().saturating_sub(TARGETS))
}

/// A section that is folded unless it is a reason for the failure.
fn write_kind(f: &mut Formatter<'_>, kind: &ChangeKind) -> fmt::Result {
    let open = if kind.is_failure { " open" } else { "" };
    writeln!(f, "\n<details{open}><summary>{}: {}</summary>\n", kind.title, counted(kind.names, "kernel name"))?;
    writeln!(f, "On {}:\n\n| target | change | kernel |\n|---|---|---|", code(&kind.describe_targets()))?;
    for kernel in &kind.kernels {
        writeln!(f, "| {} | {} | {} |", cell(kernel.target), kernel.change(), cell(kernel.name.demangled()))?;
    }
    write_more_rows(f, kind.omitted)?;
    writeln!(f, "\n</details>")
}

fn write_more_rows(f: &mut Formatter<'_>, more: usize) -> fmt::Result {
    if more == 0 { Ok(()) } else { writeln!(f, "\nAnd {}.", counted(more as u64, "more row")) }
}

fn code(text: &str) -> String {
    markdown::code(&shortened(text, TEXT_LENGTH))
}

/// A bar ends a cell even inside code, and a backslash in front of it could undo its escape.
fn cell(text: &str) -> String {
    code(&text.replace("\\|", "\\ |")).replace('|', "\\|")
}
