//! The lines of `inspect --json`.

use std::borrow::Cow;
use std::io::{self, Write};
use std::mem;

use serde::Serialize;

use crate::cli::json::{Item, write_each, write_on_all_cores, write_with_list};
use crate::inspect::FileLocation;
use crate::outcome::{Kernel, Object, Outcome, path_text};
use crate::spec::figures::Figure;

#[derive(Serialize)]
struct Line<'l> {
    path: Cow<'l, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<String>,
    #[serde(flatten)]
    outcome: &'l Outcome,
}

pub(super) fn write_line(out: &mut impl Write, location: &FileLocation, mut outcome: Outcome) -> io::Result<()> {
    let mut objects = mem::take(&mut outcome.objects);
    let line = Line { path: path_text(&location.path), member: location.member(), outcome: &outcome };
    write_with_list(out, &line, "objects", |out| write_on_all_cores(out, &mut objects))?;
    writeln!(out)
}

impl Item for Object {
    fn weight(&self) -> usize {
        1 + self.kernels.len()
    }

    fn write(&mut self, out: &mut impl Write) -> io::Result<()> {
        let mut kernels = mem::take(&mut self.kernels).into_iter();
        if kernels.len() == 0 {
            return Ok(serde_json::to_writer(out, self)?);
        }
        write_with_list(out, self, "kernels", |out| write_each(out, &mut kernels, write_kernel))
    }
}

/// As `serde_json` writes it, which looks up each byte of each key and name. That adds a sixth to `inspect --json`.
fn write_kernel(out: &mut impl Write, mut kernel: Kernel) -> io::Result<()> {
    // A fold is done on whole vectors, and a search is not.
    let is_plain =
        |text: &str| text.bytes().fold(true, |all, byte| all & (byte >= b' ' && byte != b'"' && byte != b'\\'));
    let symbol = match &kernel.symbol {
        Some(symbol) if kernel.details.is_none() && is_plain(&kernel.name) && is_plain(symbol) => symbol,
        _ => return Ok(serde_json::to_writer(out, &kernel)?),
    };
    write!(out, r#"{{"name":"{}","symbol":"{symbol}""#, kernel.name)?;
    for &figure in Figure::ALL {
        write_field(out, figure.field(), kernel.figure_mut(figure))?;
    }
    write_field(out, "uses_dynamic_stack", &kernel.uses_dynamic_stack)?;
    write_field(out, "arg_count", &kernel.arg_count)?;
    out.write_all(b"}")
}

fn write_field(out: &mut impl Write, key: &str, value: &impl Serialize) -> io::Result<()> {
    [",\"", key, "\":"].iter().try_for_each(|part| out.write_all(part.as_bytes()))?;
    Ok(serde_json::to_writer(out, value)?)
}
