//! The lines of `inspect --json`.

use std::borrow::Cow;
use std::io::{self, Write};
use std::mem;

use rayon::prelude::*;
use serde::Serialize;

use crate::inspect::FileLocation;
use crate::outcome::{Kernel, Object, Outcome, path_text};
use crate::spec::figures::Figure;

/// Objects with about so many kernels together are put into text on all cores.
const BATCH: usize = 4096;
/// About the length of a kernel without its names, or of an object without its kernels.
const FIELDS_LENGTH: usize = 512;
/// How an outcome and an object end, since `objects` and `kernels` are their last fields.
const ENDING: &str = "]}";

#[derive(Serialize)]
struct Line<'l> {
    path: Cow<'l, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<String>,
    #[serde(flatten)]
    outcome: &'l Outcome,
}

/// For a large library, this takes as long as inspecting it.
pub(super) fn write_line(out: &mut impl Write, location: &FileLocation, mut outcome: Outcome) -> io::Result<()> {
    let mut objects = mem::take(&mut outcome.objects).into_iter().peekable();
    let line = Line { path: path_text(&location.path), member: location.member(), outcome: &outcome };
    out.write_all(serde_json::to_string(&line)?.trim_end_matches(ENDING).as_bytes())?;
    let mut separator = "";
    while let Some(first) = objects.next() {
        let mut size = weight(&first);
        let mut batch = vec![first];
        while let Some(next) = objects.next_if(|next| size + weight(next) <= BATCH) {
            size += weight(&next);
            batch.push(next);
        }
        if batch.len() > 1 && size >= BATCH / 4 {
            for text in batch.into_par_iter().map(object_text).collect::<Vec<_>>() {
                out.write_all(mem::replace(&mut separator, ",").as_bytes())?;
                out.write_all(&text?)?;
            }
        } else {
            for object in batch {
                out.write_all(mem::replace(&mut separator, ",").as_bytes())?;
                write_object(out, object)?;
            }
        }
    }
    writeln!(out, "{ENDING}")
}

/// An object's own fields are about as long as a kernel's.
fn weight(object: &Object) -> usize {
    1 + object.kernels.len()
}

fn object_text(object: Object) -> io::Result<Vec<u8>> {
    let names: usize = object.kernels.iter().map(|kernel| 2 * kernel.name.len()).sum();
    let mut text = Vec::with_capacity(weight(&object) * FIELDS_LENGTH + names);
    write_object(&mut text, object).map(|()| text)
}

fn write_object(out: &mut impl Write, mut object: Object) -> io::Result<()> {
    let kernels = mem::take(&mut object.kernels);
    out.write_all(serde_json::to_string(&object)?.trim_end_matches(ENDING).as_bytes())?;
    for (index, kernel) in kernels.into_iter().enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write_kernel(out, kernel)?;
    }
    out.write_all(ENDING.as_bytes())
}

/// As `serde_json` writes it, which looks up each byte of each key and name, and so takes several times as long.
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
