//! The table of kernels as CSV for a spreadsheet, in which no text from a file can be taken for a formula.

use std::io;

use crate::outcome::Escaped;
use crate::release::{KernelRow, KernelTable, Measure};

/// With one of these first, a spreadsheet computes a cell. Some also take the full-width forms.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) fn print(table: &KernelTable) -> io::Result<()> {
    let mut out = csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(io::stdout().lock());
    let headings = ["path", "member", "key", "bundle", "target", "name", "demangled"];
    out.write_record(headings.into_iter().chain(Measure::all().map(Measure::field))).map_err(cause)?;
    for row in &table.kernels {
        out.write_record(record(row)).map_err(cause)?;
    }
    out.flush()
}

/// The crate's own conversion hides a closed pipe.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

fn record(row: &KernelRow) -> impl Iterator<Item = String> {
    let origin = &row.origin;
    let identity = [
        text(&origin.path),
        text(origin.member.as_deref().unwrap_or_default()),
        text(origin.key.as_deref().unwrap_or_default()),
        number(origin.bundle),
        text(origin.target.as_deref().unwrap_or_default()),
        text(row.name.stored()),
        text(row.name.demangled()),
    ];
    identity.into_iter().chain(Measure::all().map(|measure| number(row.measure(measure))))
}

fn number(number: Option<u64>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// Puts `'` where a formula would start. That is also after each `;`, at which spreadsheets in many locales split.
fn text(text: &str) -> String {
    let mut guarded = String::with_capacity(text.len());
    for part in Escaped(text).to_string().split_inclusive(';') {
        // A spreadsheet may drop white space and quotes before it looks at a cell.
        let start = part.trim_start_matches(|character: char| character.is_whitespace() || character == '"');
        if start.starts_with(FORMULA_STARTS) {
            guarded.push('\'');
        }
        guarded += part;
    }
    guarded
}
