//! The table of files by devices, and the reasons under it.

use std::io::{self, Write};

use super::gate::{Answer, Coverage, File, Set, Verdict};
use crate::cli::columns::{self, Cell, ERROR, FAINT, GOOD, STRONG, WARNING, counted, status_style};
use crate::cli::inspect::write_finding;
use crate::outcome::Escaped;

const ERRORS_SHOWN: usize = 3;

/// A file, or a set of bare code objects.
struct Row<'r> {
    /// The wheel that holds it.
    wheel: Option<&'r str>,
    name: String,
    file: Option<&'r File>,
    answers: &'r [Answer],
}

impl<'r> Row<'r> {
    fn of_file(file: &'r File) -> Row<'r> {
        let wheel = file.member.as_ref().map(|_| file.path.as_str());
        Row {
            wheel,
            name: file.member.as_ref().unwrap_or(&file.path).clone(),
            file: Some(file),
            answers: &file.devices,
        }
    }

    fn of_set(set: &'r Set) -> Row<'r> {
        Row {
            wheel: set.path.as_deref(),
            name: counted(set.objects, "bare code object"),
            file: None,
            answers: &set.devices,
        }
    }

    fn cells(&self, devices: usize) -> Vec<Cell> {
        let status =
            self.file.map_or(Cell::text("-"), |file| Cell::text(file.status).styled(status_style(file.status)));
        let bundles = self.file.map_or(0, |file| file.bundles);
        let answer = |index| self.answers.get(index).map_or(Cell::text("-"), |answer| answer_cell(answer, bundles));
        [Cell::text(&self.name), status].into_iter().chain((0..devices).map(answer)).collect()
    }
}

fn answer_cell(answer: &Answer, bundles: u64) -> Cell {
    let lacking = answer.lacking.len() as u64;
    match answer.verdict {
        Coverage::No if lacking < bundles => Cell::text(format_args!("NO ({lacking} of {bundles})")).styled(ERROR),
        Coverage::No => Cell::text("NO").styled(ERROR),
        verdict if answer.conditions.is_empty() => Cell::text(verdict).styled(GOOD),
        verdict => {
            let conditions = Vec::from_iter(answer.conditions.iter().map(String::as_str)).join(",");
            Cell::text(format_args!("{verdict} if {conditions}")).styled(WARNING)
        }
    }
}

pub(super) fn write(out: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    let mut rows: Vec<_> = verdict.files.iter().map(Row::of_file).chain(verdict.sets.iter().map(Row::of_set)).collect();
    rows.sort_by_key(|row| row.wheel);
    let headings: Vec<_> = ["FILE", "STATUS"].into_iter().chain(verdict.devices.iter().map(String::as_str)).collect();
    for group in rows.chunk_by(|one, other| one.wheel == other.wheel) {
        group[0].wheel.iter().try_for_each(|wheel| writeln!(out, "{STRONG}{}{STRONG:#}", Escaped(wheel)))?;
        let cells: Vec<_> = group.iter().map(|row| row.cells(verdict.devices.len())).collect();
        columns::write_table(out, &headings, &cells)?;
        writeln!(out)?;
        let mut explained = false;
        for row in group {
            explained |= write_reasons(out, row)?;
        }
        if explained {
            writeln!(out)?;
        }
    }
    write_conclusion(out, verdict)
}

/// Returns whether there were any.
fn write_reasons(out: &mut impl Write, row: &Row) -> io::Result<bool> {
    let errors = row.file.map_or(&[][..], |file| &file.errors);
    // Devices that lack code in the same bundles for the same reason share a line.
    let mut gaps: Vec<(&Answer, Vec<&str>)> = Vec::new();
    for answer in row.answers.iter().filter(|answer| answer.verdict == Coverage::No) {
        match gaps.iter_mut().find(|(first, _)| (&first.reason, &first.lacking) == (&answer.reason, &answer.lacking)) {
            Some((_, devices)) => devices.push(&answer.device),
            None => gaps.push((answer, vec![&answer.device])),
        }
    }
    if errors.is_empty() && gaps.is_empty() {
        return Ok(false);
    }
    writeln!(out, "  {}", Escaped(&row.name))?;
    for (answer, devices) in gaps {
        let place = match answer.lacking.as_slice() {
            lacking if lacking.len() as u64 == row.file.map_or(0, |file| file.bundles) => String::new(),
            [first, others @ ..] if !others.is_empty() => format!(" in bundle {first} and {} more", others.len()),
            only => only.iter().map(|bundle| format!(" in bundle {bundle}")).collect(),
        };
        let reason = Escaped(answer.reason.as_deref().unwrap_or_default());
        writeln!(out, "    {ERROR}nothing loads{ERROR:#} on {}{place}: {reason}", devices.join(", "))?;
    }
    errors.iter().take(ERRORS_SHOWN).try_for_each(|finding| write_finding(out, "    ", finding, None))?;
    if errors.len() > ERRORS_SHOWN {
        writeln!(
            out,
            "    {FAINT}and {} more; `gfxconform inspect --objects` shows them{FAINT:#}",
            errors.len() - ERRORS_SHOWN
        )?;
    }
    Ok(true)
}

fn write_conclusion(out: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    let inspected = counted(verdict.inspected, "file");
    if verdict.passed {
        let devices = counted(verdict.devices.len() as u64, "device");
        return writeln!(out, "{GOOD}passed{GOOD:#}: all AMD GPU code in {inspected} serves {devices}");
    }
    let is_lacking = |device: &&String| verdict.answers().any(|it| it.verdict == Coverage::No && it.device == **device);
    let lacking: Vec<_> = verdict.devices.iter().filter(is_lacking).map(String::as_str).collect();
    let faults = [
        (!verdict.has_code()).then(|| format!("no AMD GPU code was found in {inspected}")),
        (!lacking.is_empty()).then(|| format!("code is missing for {}", lacking.join(", "))),
        (verdict.damaged() > 0).then(|| format!("errors in {}", counted(verdict.damaged(), "file"))),
    ];
    let faults = Vec::from_iter(faults.into_iter().flatten()).join("; ");
    writeln!(
        out,
        "{ERROR}failed{ERROR:#}: {}",
        if faults.is_empty() { "not every path could be read" } else { &faults }
    )
}
