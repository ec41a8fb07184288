//! Printing JSON. For a large library that takes as long as reading it, so a long list is put into text on all cores.

use std::io::{self, BufWriter, StdoutLock, Write};

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::value::RawValue;

/// About so many kernels are put into text at a time, and so many by one thread.
const BATCH: usize = 4096;
const SHARE: usize = 256;
/// About the length of a kernel's text.
const KERNEL_LENGTH: usize = 1024;

pub(super) fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_line(|out| Ok(serde_json::to_writer(out, value)?))
}

pub(super) fn print_line(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    writeln!(out)?;
    out.flush()
}

/// Writes the fields of `head`, with the items that `write_items` writes in the list under `key`.
pub(super) fn write_with_list<W: Write>(
    out: &mut W,
    head: &impl Serialize,
    key: &str,
    mut write_items: impl FnMut(&mut W) -> io::Result<()>,
) -> io::Result<()> {
    let head = serde_json::to_string(head)?;
    let fields: IndexMap<&str, &RawValue> = serde_json::from_str(&head)?;
    out.write_all(b"{")?;
    write_each(out, fields, |out, (name, value)| {
        write!(out, "\"{name}\":")?;
        if name != key {
            return out.write_all(value.get().as_bytes());
        }
        out.write_all(b"[")?;
        write_items(out)?;
        out.write_all(b"]")
    })?;
    out.write_all(b"}")
}

/// With commas between them.
pub(super) fn write_each<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    for (index, item) in items.into_iter().enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write(out, item)?;
    }
    Ok(())
}

/// An item of a long list.
pub(super) trait Item: Send {
    /// About how many kernels its text is as long as.
    fn weight(&self) -> usize;

    fn write(&mut self, out: &mut impl Write) -> io::Result<()>;
}

pub(super) fn write_on_all_cores<T: Item>(out: &mut impl Write, items: &mut [T]) -> io::Result<()> {
    write_each(out, runs(items, BATCH), |out, batch| match &mut runs(batch, SHARE)[..] {
        // A large item is not held as text, and a few small ones start no threads.
        [share] => write_each(out, share.iter_mut(), |out, item| item.write(out)),
        shares => {
            let texts: Vec<_> = shares.par_iter_mut().map(|share| text_of(share)).collect();
            write_each(out, texts, |out, text| out.write_all(&text?))
        }
    })
}

fn text_of<T: Item>(items: &mut [T]) -> io::Result<Vec<u8>> {
    let mut text = Vec::with_capacity(items.iter().map(T::weight).sum::<usize>() * KERNEL_LENGTH);
    write_each(&mut text, items, |out, item| item.write(out)).map(|()| text)
}

/// Cuts a list into runs that weigh no more than `most`, or have one item.
fn runs<T: Item>(mut items: &mut [T], most: usize) -> Vec<&mut [T]> {
    let mut runs = Vec::new();
    while !items.is_empty() {
        let mut weight = 0;
        let too_many = items.iter().position(|item| {
            weight += item.weight();
            weight > most
        });
        let (run, rest) = items.split_at_mut(too_many.unwrap_or(items.len()).max(1));
        runs.push(run);
        items = rest;
    }
    runs
}
