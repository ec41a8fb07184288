//! Prints a verdict on one screen: for each package a table of its files and sets, then the reasons, then the conclusion.
//!
//! The table has a column for each device that was asked about, if they fit. Otherwise it has one for all.

use std::io::{self, Write};

use super::prose::{self, WIDTH};
use super::rows::{self, Row};
use super::{conclusion, reasons};
use crate::cli::columns::{self, Cell, ERROR, FAINT, GOOD, STRONG, WARNING, counted, grouped};
use crate::cli::stdout;
use crate::gate::{Answer, Coverage, Verdict};
use crate::outcome::Escaped;

const ROWS_SHOWN: usize = 10;
/// So many characters of a row's name are shown in the table.
const NAME_LENGTH: usize = 64;
/// What a table puts in front of each column.
const GUTTER: usize = 2;

pub(super) fn print(verdict: &Verdict) -> io::Result<()> {
    let mut out = stdout();
    let rows = rows::of(verdict);
    // Where not all fit, those that fail are shown.
    let mut shown = Vec::from_iter(rows.iter().enumerate());
    shown.sort_by_key(|(_, row)| (!row.is_faulty(), !row.answers.iter().any(Answer::is_gap)));
    shown.truncate(ROWS_SHOWN);
    shown.sort_by_key(|(index, _)| *index);
    let shown = Vec::from_iter(shown.into_iter().map(|(_, row)| row));
    for of_package in shown.chunk_by(|one, other| one.package == other.package) {
        if let Some(package) = of_package[0].package {
            writeln!(out, "{STRONG}{}{STRONG:#}", Escaped(&prose::tail(package, WIDTH)))?;
        }
        write_table(&mut out, of_package, verdict)?;
    }
    if rows.len() > shown.len() {
        writeln!(
            out,
            "  {FAINT}and {} more; --json has them all{FAINT:#}",
            grouped((rows.len() - shown.len()) as u64)
        )?;
    }
    for lines in [reasons::lines(verdict, &rows), conclusion::lines(verdict, &rows)] {
        if !rows.is_empty() && !lines.is_empty() {
            writeln!(out)?;
        }
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    out.flush()
}

fn write_table(out: &mut impl Write, rows: &[&Row], verdict: &Verdict) -> io::Result<()> {
    let names = Vec::from_iter(rows.iter().map(|row| prose::tail(&row.name, NAME_LENGTH)));
    let room = WIDTH - 2 * GUTTER - names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let column_width = |(index, device): (usize, &String)| {
        let cells = rows.iter().filter_map(|row| Some(answer_text(row.answers.get(index)?, row).len()));
        cells.fold(device.len(), usize::max) + GUTTER
    };
    let has_columns =
        verdict.serves.is_none() && verdict.devices.iter().enumerate().map(column_width).sum::<usize>() <= room;
    let mut headings = vec!["FILE"];
    if has_columns {
        headings.extend(verdict.devices.iter().map(String::as_str));
    } else {
        headings.push("SERVES");
    }
    let cells = |(row, name): (&&Row, String)| {
        let mut cells = vec![Cell::text(name)];
        match row.problem() {
            Some(problem) => cells.push(Cell::text(problem).styled(if row.is_faulty() { ERROR } else { WARNING })),
            None if has_columns => cells.extend(row.answers.iter().map(|answer| answer_cell(answer, row))),
            None if verdict.serves.is_some() => cells.push(served_cell(row, room)),
            None => cells.push(asked_cell(row, room)),
        }
        cells
    };
    columns::write_table(out, &headings, &Vec::from_iter(rows.iter().zip(names).map(cells)))
}

/// The GPUs that a row serves; for a set, each with the count of its files.
fn served_cell(row: &Row, room: usize) -> Cell {
    let mut served = Vec::new();
    for answer in row.answers.iter().filter(|answer| answer.verdict != Coverage::No) {
        served.push(match answer.count {
            Some(files) => format!("{} ({})", answer.device, grouped(files)),
            None => answer.device.clone(),
        });
    }
    if served.is_empty() { Cell::text("no GPU").styled(ERROR) } else { Cell::text(prose::list(&served, room)) }
}

/// For more devices than there is room for columns.
fn asked_cell(row: &Row, room: usize) -> Cell {
    let lacking = Vec::from_iter(row.answers.iter().filter(|answer| answer.is_gap()).map(|answer| &answer.device));
    let served = row.answers.iter().filter(|answer| answer.verdict != Coverage::No).count();
    let count = format!("{served} of {}", counted(row.answers.len() as u64, "device"));
    if lacking.is_empty() {
        return Cell::text(count).styled(if served == row.answers.len() { GOOD } else { WARNING });
    }
    let start = format!("{count}; NO on ");
    Cell::text(format_args!("{start}{}", prose::list(&lacking, room.saturating_sub(start.len())))).styled(ERROR)
}

fn answer_cell(answer: &Answer, row: &Row) -> Cell {
    let is_plain = answer.verdict != Coverage::No && answer.conditions.is_empty();
    Cell::text(answer_text(answer, row)).styled(if answer.is_gap() {
        ERROR
    } else if is_plain {
        GOOD
    } else {
        WARNING
    })
}

fn answer_text(answer: &Answer, row: &Row) -> String {
    let count = match (answer.count, row.file) {
        (_, Some(file)) if !answer.parts.is_empty() => format!(" ({} of {})", answer.parts.len(), file.bundles),
        _ if !answer.parts.is_empty() => format!(" (lacks {})", grouped(answer.parts.len() as u64)),
        (Some(count), _) if answer.verdict != Coverage::No => format!(" ({})", counted(count, "file")),
        _ => String::new(),
    };
    match answer.verdict {
        Coverage::No if answer.accepted.is_some() => format!("accepted{count}"),
        Coverage::No => format!("NO{count}"),
        verdict if answer.conditions.is_empty() => format!("{verdict}{count}"),
        verdict => format!("{verdict} if {}{count}", Vec::from_iter(answer.conditions.iter().cloned()).join(",")),
    }
}
