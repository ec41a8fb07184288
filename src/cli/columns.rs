//! Tables, numbers and colours for the commands that read IDs and files.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::outcome::{Escaped, FileStatus, Severity};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default();
pub(super) const WARNING: Style = AnsiColor::Yellow.on_default();
pub(super) const ERROR: Style = AnsiColor::Red.on_default().bold();

/// One long cell does not push the other rows' columns further out than this.
const WIDEST: usize = 72;

pub(super) fn severity_style(severity: Severity) -> Style {
    match severity {
        Severity::Error => ERROR,
        Severity::Warning => WARNING,
        Severity::Note => FAINT,
    }
}

pub(super) fn status_style(status: FileStatus) -> Style {
    match status {
        FileStatus::Complete => GOOD,
        FileStatus::NoCode => PLAIN,
        _ => ERROR,
    }
}

#[derive(Clone, Copy)]
enum Align {
    Left,
    Right,
}

/// One cell of a table. Its text is escaped, and so is safe for a terminal.
pub(super) struct Cell {
    text: String,
    style: Style,
    align: Align,
}

impl Cell {
    pub fn text(text: impl Display) -> Cell {
        Cell { text: Escaped(&text.to_string()).to_string(), style: PLAIN, align: Align::Left }
    }

    /// A dash stands for a value that is absent.
    pub fn maybe(text: Option<impl Display>) -> Cell {
        match text {
            Some(text) => Cell::text(text),
            None => Cell::text("-"),
        }
    }

    pub fn number(number: Option<u64>) -> Cell {
        Cell::maybe(number.map(grouped)).right()
    }

    /// With a dynamic stack the size is only a lower bound, and gets a `+`.
    pub fn scratch(size: Option<u64>, uses_dynamic_stack: Option<bool>) -> Cell {
        let more = if uses_dynamic_stack == Some(true) { "+" } else { "" };
        Cell::maybe(size.map(|size| grouped(size) + more)).right()
    }

    pub fn right(self) -> Cell {
        Cell { align: Align::Right, ..self }
    }

    pub fn styled(self, style: Style) -> Cell {
        Cell { style, ..self }
    }

    /// The width that it asks of its column. A longer text is still written whole.
    fn width(&self) -> usize {
        self.text.chars().take(WIDEST).count()
    }
}

/// Writes rows under a heading, indented by two. Each heading is aligned as the cell under it.
pub(super) fn write_table(out: &mut impl Write, headings: &[&str], rows: &[Vec<Cell>]) -> io::Result<()> {
    write_rows(out, headings, rows.iter())
}

/// As [`write_table`], for more rows than should be kept: they are made once to measure them, and once to write them.
pub(super) fn write_rows(
    out: &mut impl Write,
    headings: &[&str],
    rows: impl Iterator<Item = impl AsRef<[Cell]>> + Clone,
) -> io::Result<()> {
    let Some(first) = rows.clone().next() else { return Ok(()) };
    let mut heading_row = Vec::new();
    for (text, below) in headings.iter().zip(first.as_ref()) {
        heading_row.push(Cell { align: below.align, ..Cell::text(text).styled(FAINT) });
    }
    let mut widths = Vec::from_iter(heading_row.iter().map(Cell::width));
    for row in rows.clone() {
        for (width, cell) in widths.iter_mut().zip(row.as_ref()) {
            *width = cell.width().max(*width);
        }
    }
    write_row(out, &heading_row, &widths)?;
    for row in rows {
        write_row(out, row.as_ref(), &widths)?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, row: &[Cell], widths: &[usize]) -> io::Result<()> {
    for (column, (Cell { text, style, align }, &width)) in row.iter().zip(widths).enumerate() {
        match align {
            Align::Right => write!(out, "  {style}{text:>width$}{style:#}")?,
            // No line ends in spaces.
            Align::Left if column + 1 == row.len() => write!(out, "  {style}{text}{style:#}")?,
            Align::Left => write!(out, "  {style}{text:<width$}{style:#}")?,
        }
    }
    writeln!(out)
}

/// Passes over a closed pipe, so that the exit code gives the verdict whether or not anyone reads the output.
pub(super) fn unless_closed<T>(printed: io::Result<T>) -> io::Result<Option<T>> {
    match printed {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(None),
        printed => printed.map(Some),
    }
}

/// Output that is dropped once its pipe has closed, for a command that prints before it has its verdict.
pub(super) struct UnlessClosed<W>(pub W);

impl<W: Write> Write for UnlessClosed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(unless_closed(self.0.write(bytes))?.unwrap_or(bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush()).map(drop)
    }
}

/// `88,137`
pub(super) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// `1 kernel`, `88,137 kernels`
pub(super) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}
