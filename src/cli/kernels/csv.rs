//! The table of kernels for a spreadsheet.

use std::io;

use crate::outcome::Escaped;
use crate::release::{KernelRow, KernelTable, Measure};

/// With one of these first, a spreadsheet computes a cell. Some also take the full-width forms.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) fn print(table: &KernelTable) -> io::Result<()> {
    let mut out = csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(io::stdout().lock());
    let headings = ["path", "member", "key", "bundle", "target", "name", "demangled"];
    out.write_record(headings.into_iter().chain(Measure::all().map(Measure::field))).map_err(cause)?;
    table.kernels.iter().try_for_each(|row| out.write_record(record(row))).map_err(cause)?;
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
    let number = |number: Option<u64>| number.map(|it| it.to_string()).unwrap_or_default();
    let maybe = |it: &Option<String>| text(it.as_deref().unwrap_or_default());
    let (origin, name) = (&row.origin, &row.name);
    let place = [text(&origin.path), maybe(&origin.member), maybe(&origin.key), number(origin.bundle)];
    let kernel = [maybe(&origin.target), text(name.stored()), text(name.demangled())];
    place.into_iter().chain(kernel).chain(Measure::all().map(move |measure| number(row.measure(measure))))
}

/// Puts `'` where a formula would start. That is also after each `;`, at which spreadsheets in many locales split.
fn text(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        format!("{}{part}", if start.starts_with(FORMULA_STARTS) { "'" } else { "" })
    };
    Escaped(text).to_string().split_inclusive(';').map(guarded).collect()
}
