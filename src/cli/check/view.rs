//! Prints a verdict for a terminal: for each package, a table of its files and sets, and the reasons under it.
//!
//! The table has a column for each device that was asked about. If none was, it has one that lists the GPUs served.

use std::io::{self, Write};

use indexmap::IndexMap;

use super::conclusion;
use super::rows::{self, Row};
use crate::cli::columns::{self, Cell, ERROR, FAINT, GOOD, STRONG, WARNING, counted, grouped, status_style};
use crate::cli::inspect::write_finding;
use crate::cli::stdout;
use crate::gate::demangle::demangled;
use crate::gate::{Answer, Coverage, FileVerdict, Verdict};
use crate::outcome::{Escaped, Finding, shortened};

/// So many errors of a file, or missing parts of a gap, are shown.
const SHOWN: usize = 3;
/// So many characters of a kernel's name are shown.
const NAME_LENGTH: usize = 160;

/// Devices that lack the same code for the same reason, and so share a line.
struct SharedGap<'r> {
    /// That of the first.
    answer: &'r Answer,
    devices: Vec<&'r str>,
}

pub(super) fn print(verdict: &Verdict) -> io::Result<()> {
    let mut out = stdout();
    let rows = rows::of(verdict);
    for of_package in rows.chunk_by(|one, other| one.package == other.package) {
        if let Some(package) = of_package[0].package {
            writeln!(out, "{STRONG}{}{STRONG:#}", Escaped(package))?;
        }
        write_table(&mut out, of_package, verdict)?;
        writeln!(out)?;
        write_reasons(&mut out, of_package, verdict)?;
    }
    conclusion::write(&mut out, verdict, &rows)?;
    out.flush()
}

fn write_table(out: &mut impl Write, rows: &[Row], verdict: &Verdict) -> io::Result<()> {
    let mut headings = vec!["FILE", "STATUS"];
    if verdict.serves.is_some() {
        headings.push("SERVES");
    } else {
        headings.extend(verdict.devices.iter().map(String::as_str));
    }
    columns::write_table(out, &headings, &Vec::from_iter(rows.iter().map(|row| cells(row, verdict))))
}

fn cells(row: &Row, verdict: &Verdict) -> Vec<Cell> {
    let status = match row.file {
        Some(file) => Cell::text(file.status).styled(status_style(file.status)),
        None => Cell::text("-"),
    };
    let mut cells = vec![Cell::text(&row.name), status];
    if verdict.serves.is_some() {
        cells.push(served_cell(row));
    } else if row.answers.is_empty() {
        // The file is listed only for its errors.
        cells.extend(verdict.devices.iter().map(|_| Cell::text("-")));
    } else {
        cells.extend(row.answers.iter().map(|answer| answer_cell(answer, row)));
    }
    cells
}

/// The GPUs that a row serves; for a set, each with the count of its files.
fn served_cell(row: &Row) -> Cell {
    let mut served = Vec::new();
    for answer in row.answers.iter().filter(|answer| answer.verdict != Coverage::No) {
        served.push(match answer.count {
            Some(files) => format!("{} ({})", answer.device, grouped(files)),
            None => answer.device.clone(),
        });
    }
    if served.is_empty() { Cell::text("-") } else { Cell::text(served.join(", ")) }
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

/// The gaps and errors of each row that has any, and then an empty line.
fn write_reasons(out: &mut impl Write, rows: &[Row], verdict: &Verdict) -> io::Result<()> {
    let mut has_written = false;
    for row in rows {
        // Where no GPU was asked about, a gap is only a near miss, and the conclusion lists those.
        let gaps = if verdict.serves.is_some() { Vec::new() } else { shared_gaps(row) };
        let with_errors = row.file.filter(|file| !file.errors.is_empty());
        if gaps.is_empty() && with_errors.is_none() {
            continue;
        }
        writeln!(out, "  {}", Escaped(&row.name))?;
        for gap in gaps {
            write_gap(out, &gap, row)?;
        }
        if let Some(file) = with_errors {
            write_errors(out, file)?;
        }
        has_written = true;
    }
    if has_written {
        writeln!(out)?;
    }
    Ok(())
}

fn shared_gaps<'r>(row: &'r Row) -> Vec<SharedGap<'r>> {
    let mut gaps = IndexMap::new();
    for answer in row.answers.iter().filter(|answer| answer.verdict == Coverage::No) {
        let shown = (&answer.reason, &answer.missing, &answer.accepted);
        gaps.entry(shown).or_insert(SharedGap { answer, devices: Vec::new() }).devices.push(&answer.device);
    }
    gaps.into_values().collect()
}

fn write_gap(out: &mut impl Write, SharedGap { answer, devices }: &SharedGap, row: &Row) -> io::Result<()> {
    let devices = devices.join(", ");
    if let Some(reason) = &answer.accepted {
        return writeln!(out, "    {WARNING}accepted{WARNING:#} on {devices}: {}", baseline_reason(reason));
    }
    let reason = Escaped(answer.reason.as_deref().unwrap_or_default());
    if answer.missing.is_empty() {
        return writeln!(out, "    {ERROR}nothing loads{ERROR:#} on {devices}: {reason}");
    }
    // A bundle has no name, so it is shown by one of its kernels.
    let (noun, before_name) = if row.file.is_some() { ("bundle", "the one with ") } else { ("file", "") };
    let parts = counted(answer.missing.len() as u64, noun);
    writeln!(out, "    {ERROR}code is missing{ERROR:#} for {devices} in {parts}: {reason}")?;
    for name in answer.missing.iter().take(SHOWN) {
        writeln!(out, "      {before_name}{}", Escaped(&shortened(&demangled(name), NAME_LENGTH)))?;
    }
    if answer.missing.len() > SHOWN {
        let more = grouped((answer.missing.len() - SHOWN) as u64);
        writeln!(out, "      {FAINT}and {more} more; --json names them all{FAINT:#}")?;
    }
    Ok(())
}

fn write_errors(out: &mut impl Write, file: &FileVerdict) -> io::Result<()> {
    if let Some(reason) = &file.accepted {
        writeln!(out, "    {WARNING}accepted{WARNING:#}: {}", baseline_reason(reason))?;
    }
    for finding in file.errors.iter().take(SHOWN) {
        write_finding(out, "    ", finding, None)?;
    }
    if file.errors.len() > SHOWN {
        let more = grouped(Finding::total(&file.errors[SHOWN..]));
        writeln!(out, "    {FAINT}and {more} more; `gfxconform inspect --objects` shows them{FAINT:#}")?;
    }
    Ok(())
}

fn baseline_reason(reason: &str) -> Escaped<'_> {
    Escaped(if reason.trim().is_empty() { "the baseline gives no reason" } else { reason.trim() })
}
