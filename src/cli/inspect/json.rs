//! The lines of `inspect --json`.

use std::borrow::Cow;
use std::io::{self, Write};
use std::mem;

use rayon::prelude::*;
use serde::Serialize;

use crate::inspect::FileLocation;
use crate::outcome::{Object, Outcome, path_text};

/// Objects with about so many kernels together are put into text on all cores.
const BATCH: usize = 4096;
/// How a line ends, since `objects` is the last field of an outcome.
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
            for text in batch.into_par_iter().map(|object| serde_json::to_vec(&object)).collect::<Vec<_>>() {
                out.write_all(mem::replace(&mut separator, ",").as_bytes())?;
                out.write_all(&text?)?;
            }
        } else {
            for object in batch {
                out.write_all(mem::replace(&mut separator, ",").as_bytes())?;
                serde_json::to_writer(&mut *out, &object)?;
            }
        }
    }
    writeln!(out, "{ENDING}")
}

/// An object's own fields are about as long as a kernel's.
fn weight(object: &Object) -> usize {
    1 + object.kernels.len()
}
