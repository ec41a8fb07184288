//! Why each row of `check`'s table fails, the worst first and as far as a screen has room.

use indexmap::IndexMap;

use super::prose::{self, WIDTH};
use super::rows::{self, Row};
use crate::cli::columns::{ERROR, FAINT, PLAIN, WARNING, counted, grouped};
use crate::cli::gaps;
use crate::gate::gap::{Fault, Part, Refusal};
use crate::gate::{Answer, Coverage, FileVerdict, Verdict};
use crate::names::demangled;
use crate::outcome::{Escaped, Finding, shortened};

/// After so many lines, no further row or gap is explained.
const LINES_SHOWN: usize = 14;
/// So many errors of a file, causes of a gap, or parts with one cause are shown.
const SHOWN: usize = 3;
/// So many characters go to a list of devices.
const DEVICES_LENGTH: usize = 60;
const NAME_INDENT: usize = 6;
/// A file's name is cut only past this, since a user must be able to search for it.
const LONGEST_FILE_NAME: usize = 2 * WIDTH;
/// A GPU that lacks more files than this is more likely new than damaged.
const MANY_FILES: usize = 10;

/// From the most urgent down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Error,
    Breakage,
    Absence,
    Accepted,
}

/// The errors of a row, or one of its gaps.
struct Reason {
    urgency: Urgency,
    row: usize,
    lines: Vec<String>,
}

pub(super) fn lines(verdict: &Verdict, rows: &[Row]) -> Vec<String> {
    let mut by_row = Vec::from_iter(rows.iter().enumerate().map(|(index, row)| of_row(index, row, verdict)));
    by_row.sort_by_key(|reasons| reasons.first().map(|reason| reason.urgency));
    let reasons = Vec::from_iter(by_row.into_iter().flatten());
    let name_of = rows::naming(rows);
    let (mut lines, mut last_row, count) = (Vec::new(), None, reasons.len());
    for (index, reason) in reasons.into_iter().enumerate() {
        if lines.len() >= LINES_SHOWN {
            lines.push(format!(
                "  {FAINT}and {}; --json has them all{FAINT:#}",
                counted((count - index) as u64, "more reason")
            ));
            break;
        }
        if last_row.replace(reason.row) != Some(reason.row) {
            lines.extend(prose::lines(2, PLAIN, "", &name_of(&rows[reason.row])));
        }
        lines.extend(reason.lines);
    }
    lines
}

fn of_row(index: usize, row: &Row, verdict: &Verdict) -> Vec<Reason> {
    let mut reasons = Vec::new();
    if let Some(file) = row.file.filter(|file| !file.errors.is_empty()) {
        let urgency = if file.is_faulty() { Urgency::Error } else { Urgency::Accepted };
        reasons.push(Reason { urgency, row: index, lines: error_lines(file) });
    }
    // Where some GPU is served and none was asked about, the conclusion says all there is of a file without code for one.
    let is_overview = verdict.serves.as_ref().is_some_and(|served| !served.is_empty());
    // Devices that lack the same code for the same reason share their lines.
    let mut gaps: IndexMap<_, (&Answer, Vec<&str>)> = IndexMap::new();
    for answer in row.answers.iter().filter(|it| it.verdict == Coverage::No && !(is_overview && it.has_no_code())) {
        let shown = answer.accepted.as_ref().ok_or((&answer.reason, &answer.missing));
        gaps.entry(shown).or_insert((answer, Vec::new())).1.push(&answer.device);
    }
    for (answer, devices) in gaps.into_values() {
        let urgency = match answer.accepted {
            Some(_) => Urgency::Accepted,
            None if answer.is_broken() => Urgency::Breakage,
            None => Urgency::Absence,
        };
        reasons.push(Reason {
            urgency,
            row: index,
            lines: gap_lines(answer, &prose::list(&devices, DEVICES_LENGTH), row),
        });
    }
    reasons.sort_by_key(|reason| reason.urgency);
    reasons
}

fn gap_lines(answer: &Answer, devices: &str, row: &Row) -> Vec<String> {
    if let Some(reason) = &answer.accepted {
        return prose::lines(4, WARNING, "accepted", &format!(" on {devices}: {}", gaps::reason(reason)));
    }
    if answer.is_whole_gap() {
        return prose::lines(
            4,
            ERROR,
            "nothing loads",
            &format!(" on {devices}: {}", answer.reason.as_deref().unwrap_or_default()),
        );
    }
    let mut by_refusal: IndexMap<&Refusal, Vec<&Part>> = IndexMap::new();
    answer.open_parts().for_each(|part| by_refusal.entry(&part.refusal).or_default().push(part));
    let (mut lines, mut unnamed) = (Vec::new(), answer.missing.len());
    for (Refusal { fault, reason }, parts) in by_refusal.iter().take(SHOWN) {
        let (label, on) =
            if *fault == Fault::Unloadable { ("code does not load", "on") } else { ("code is missing", "for") };
        let count = counted(parts.len() as u64, if row.file.is_some() { "bundle" } else { "file" });
        lines.extend(prose::lines(4, ERROR, label, &format!(" {on} {devices} in {count}: {reason}")));
        let names = parts.iter().take(SHOWN).map(|part| part_name(part, row));
        unnamed -= names.len();
        lines.extend(names.map(|name| format!("{:NAME_INDENT$}{}", "", Escaped(&name))));
    }
    if unnamed > 0 {
        lines.push(format!(
            "{:NAME_INDENT$}{FAINT}and {} more; --json names them all{FAINT:#}",
            "",
            grouped(unnamed as u64)
        ));
    }
    if let Some(set) = row.set
        && answer.missing.len() > MANY_FILES
        && answer.faults().all(|fault| fault == Fault::Absent)
    {
        let (path, device) = (set.baseline_paths.short.replace('\'', "''"), &answer.device);
        lines.push(format!("{:NAME_INDENT$}if this GPU is new, one line under `gaps:` of a baseline accepts it:", ""));
        lines.push(format!(
            "{:NAME_INDENT$}- {{paths: ['{}'], devices: ['{device}'], files: ['*']}}",
            "",
            Escaped(&path)
        ));
    }
    lines
}

/// A bundle has no name, so it is shown by one of its kernels.
fn part_name(part: &Part, row: &Row) -> String {
    match row.file {
        Some(_) => shortened(&format!("the one with {}", demangled(part.name())), WIDTH - NAME_INDENT - 1).into_owned(),
        None => prose::tail(part.name(), LONGEST_FILE_NAME),
    }
}

fn error_lines(file: &FileVerdict) -> Vec<String> {
    if let Some(reason) = &file.accepted {
        return prose::lines(4, WARNING, "accepted", &format!(": {}", gaps::reason(reason)));
    }
    let label = if file.unlaunchable.is_empty() { "error" } else { "a kernel cannot be launched:" };
    let mut lines = Vec::new();
    for Finding { rule, offset, message, .. } in file.errors.iter().take(SHOWN) {
        let place = offset.map(|offset| format!(" at {offset:#x}")).unwrap_or_default();
        lines.extend(prose::lines(4, ERROR, label, &format!(" {rule}{place}: {message}")));
    }
    if !file.unlisted.is_empty() && file.unlisted.len() < file.unlaunchable.len() {
        let names = Vec::from_iter(file.unlisted.iter().map(|name| demangled(name)));
        lines.extend(prose::lines(4, ERROR, "not in the baseline", &format!(": {}", prose::list(&names, WIDTH))));
    }
    if file.errors.len() > SHOWN {
        let more = grouped(Finding::total(&file.errors[SHOWN..]));
        lines.push(format!("    {FAINT}and {more} more; `gfxconform inspect --objects` shows them{FAINT:#}"));
    }
    lines
}
