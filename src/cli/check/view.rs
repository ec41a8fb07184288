//! The table of files and sets by devices, and the reasons under it.

use std::io::{self, Write};

use super::conclusion;
use super::rows::{self, Row};
use crate::cli::columns::{self, Cell, ERROR, FAINT, GOOD, STRONG, WARNING, counted, grouped, status_style};
use crate::cli::inspect::write_finding;
use crate::gate::names::demangled;
use crate::gate::{Answer, Coverage, Verdict};
use crate::outcome::{Escaped, Finding, shortened};

/// So many errors of a file, or missing parts of a gap, are shown.
const SHOWN: usize = 3;
/// So many characters of a kernel's name are shown.
const NAME_LENGTH: usize = 160;

pub(super) fn write(out: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    let rows = rows::of(verdict);
    let is_overview = verdict.serves.is_some();
    let devices = if is_overview { vec!["SERVES"] } else { verdict.devices.iter().map(String::as_str).collect() };
    let headings = [vec!["FILE", "STATUS"], devices].concat();
    for group in rows.chunk_by(|one, other| one.package == other.package) {
        group[0].package.iter().try_for_each(|package| writeln!(out, "{STRONG}{}{STRONG:#}", Escaped(package)))?;
        columns::write_table(out, &headings, &Vec::from_iter(group.iter().map(|row| cells(row, verdict))))?;
        writeln!(out)?;
        let mut explained = false;
        for row in group {
            explained |= write_reasons(out, row, !is_overview)?;
        }
        if explained {
            writeln!(out)?;
        }
    }
    conclusion::write(out, verdict, &rows)
}

fn cells(row: &Row, verdict: &Verdict) -> Vec<Cell> {
    let status = row.file.map_or(Cell::text("-"), |file| Cell::text(file.status).styled(status_style(file.status)));
    let mut cells = vec![Cell::text(&row.name), status];
    if verdict.serves.is_some() {
        let served = row.answers.iter().filter(|answer| answer.verdict != Coverage::No);
        let with_count =
            |it: &Answer| it.count.map_or_else(|| it.device.clone(), |n| format!("{} ({})", it.device, grouped(n)));
        cells.push(Cell::maybe(served.map(with_count).reduce(|list, next| format!("{list}, {next}"))));
    } else {
        let cell = |index| row.answers.get(index).map_or(Cell::text("-"), |answer| answer_cell(answer, row));
        cells.extend((0..verdict.devices.len()).map(cell));
    }
    cells
}

fn answer_cell(answer: &Answer, row: &Row) -> Cell {
    let count = match (answer.count, row.file) {
        (Some(count), _) => format!(" ({})", counted(count, "file")),
        (_, Some(file)) if answer.lacking_parts() > 0 => format!(" ({} of {})", answer.lacking_parts(), file.bundles),
        _ => String::new(),
    };
    match answer.verdict {
        Coverage::No if answer.accepted.is_some() => Cell::text(format_args!("accepted{count}")).styled(WARNING),
        Coverage::No => Cell::text(format_args!("NO{count}")).styled(ERROR),
        verdict if answer.conditions.is_empty() => Cell::text(format_args!("{verdict}{count}")).styled(GOOD),
        verdict => {
            let conditions = Vec::from_iter(answer.conditions.iter().map(String::as_str)).join(",");
            Cell::text(format_args!("{verdict} if {conditions}{count}")).styled(WARNING)
        }
    }
}

/// Returns whether there were any.
fn write_reasons(out: &mut impl Write, row: &Row, with_gaps: bool) -> io::Result<bool> {
    let errors = row.file.map_or(&[][..], |file| &file.errors);
    // Devices that lack the same code for the same reason share a line.
    let mut gaps: Vec<(&Answer, Vec<&str>)> = Vec::new();
    for answer in row.answers.iter().filter(|answer| with_gaps && answer.verdict == Coverage::No) {
        let is_alike = |it: &Answer| {
            (&it.reason, &it.missing, &it.accepted) == (&answer.reason, &answer.missing, &answer.accepted)
        };
        match gaps.iter_mut().find(|(first, _)| is_alike(first)) {
            Some((_, devices)) => devices.push(&answer.device),
            None => gaps.push((answer, vec![&answer.device])),
        }
    }
    if errors.is_empty() && gaps.is_empty() {
        return Ok(false);
    }
    writeln!(out, "  {}", Escaped(&row.name))?;
    gaps.into_iter().try_for_each(|(answer, devices)| write_gap(out, answer, &devices.join(", "), row))?;
    if let Some(reason) = row.file.and_then(|file| file.accepted.as_ref()) {
        writeln!(out, "    {WARNING}accepted{WARNING:#}: {}", shown_reason(reason))?;
    }
    errors.iter().take(SHOWN).try_for_each(|finding| write_finding(out, "    ", finding, None))?;
    if let Some(more) = errors.get(SHOWN..).filter(|more| !more.is_empty()) {
        let more = grouped(Finding::total(more));
        writeln!(out, "    {FAINT}and {more} more; `gfxconform inspect --objects` shows them{FAINT:#}")?;
    }
    Ok(true)
}

fn shown_reason(reason: &str) -> Escaped<'_> {
    Escaped(if reason.trim().is_empty() { "the baseline gives no reason" } else { reason.trim() })
}

fn write_gap(out: &mut impl Write, answer: &Answer, devices: &str, row: &Row) -> io::Result<()> {
    if let Some(reason) = &answer.accepted {
        return writeln!(out, "    {WARNING}accepted{WARNING:#} on {devices}: {}", shown_reason(reason));
    }
    let reason = Escaped(answer.reason.as_deref().unwrap_or_default());
    let (noun, each) = if row.file.is_some() { ("bundle", "the one with ") } else { ("file", "") };
    match answer.missing.len() as u64 {
        0 => writeln!(out, "    {ERROR}nothing loads{ERROR:#} on {devices}: {reason}")?,
        parts => {
            writeln!(out, "    {ERROR}code is missing{ERROR:#} for {devices} in {}: {reason}", counted(parts, noun))?
        }
    }
    for name in answer.missing.iter().take(SHOWN).map(|name| demangled(name)) {
        writeln!(out, "      {each}{}", Escaped(&shortened(&name, NAME_LENGTH)))?;
    }
    match answer.missing.len().saturating_sub(SHOWN) {
        0 => Ok(()),
        more => writeln!(out, "      {FAINT}and {} more; --json names them all{FAINT:#}", grouped(more as u64)),
    }
}
