//! The fields of binary, compressed and text bundles (ClangOffloadBundler), and of offload binaries (OffloadBinary.h).

use super::field::Member::{Bytes, Number};
use super::field::{Holds, MAX_ITEMS, Member, Span, Struct, sequence};
use crate::spec::container::*;

const BUNDLE: &[Member] = &[Bytes("magic", BUNDLE_MAGIC.len() as u64), Number("entry_count", 8)];
const BUNDLE_ENTRY: &[Member] = &[Number("offset", 8), Number("size", 8), Number("id_length", 8)];
const COMPRESSED: &[Member] = &[Bytes("magic", 4), Number("version", 2), Number("method", 2)];

const OFFLOAD: &[Member] = &[Bytes("magic", 4), Number("version", 4), Number("size", 8), Number("entry_offset", 8)];
#[rustfmt::skip]
const OFFLOAD_ENTRY: &[Member] = &[
    Number("image_kind", 2), Number("offload_kind", 2), Number("flags", 4), Number("string_offset", 8),
    Number("num_strings", 8), Number("image_offset", 8), Number("image_size", 8),
];
const OFFLOAD_STRING_V1: &[Member] = &[Number("key_offset", 8), Number("value_offset", 8)];
const OFFLOAD_STRING_V2: &[Member] = &[Number("key_offset", 8), Number("value_offset", 8), Number("value_size", 8)];

/// Binary bundles, plain or compressed, one after another.
pub(super) fn binary(file: Span<'_>) -> Option<Struct<'_>> {
    // One allowance for all bundles, so that their product is bounded too.
    let mut entries_left = MAX_ITEMS;
    let bundles = sequence(file, |start| padded(plain(start, &mut entries_left).or_else(|| compressed(start))?));
    list_of(file, "bundle", bundles)
}

fn list_of<'a>(file: Span<'a>, name: &'a str, items: Vec<Struct<'a>>) -> Option<Struct<'a>> {
    if items.is_empty() {
        return None;
    }
    let mut top = Struct::at(file);
    top.add_list(name, items);
    Some(top)
}

/// Names the zeros that follow a container, of which there may be none.
fn padded(mut container: Struct<'_>) -> Option<Struct<'_>> {
    let zeros = container.rest.bytes.iter().take_while(|byte| **byte == 0).count();
    container.take("padding", zeros as u64, Holds::Bytes)?;
    Some(container)
}

fn plain<'a>(start: Span<'a>, entries_left: &mut usize) -> Option<Struct<'a>> {
    if !start.bytes.starts_with(BUNDLE_MAGIC.as_bytes()) {
        return None;
    }
    let mut bundle = Struct::read(start, BUNDLE)?;
    let mut entries = Vec::new();
    let mut payloads_end = 0;
    for _ in 0..bundle.number("entry_count") {
        *entries_left = entries_left.checked_sub(1)?;
        let mut entry = Struct::read(bundle.rest, BUNDLE_ENTRY)?;
        entry.name = entry.take("id", entry.number("id_length"), Holds::Bytes)?.text();
        if let Some(payload) = entry.extent(start, "offset", "size") {
            payloads_end = payloads_end.max(entry.number("offset") + payload.len());
            entry.add("payload", Some(payload), Holds::File);
        }
        bundle.rest = entry.rest;
        entries.push(entry);
    }
    bundle.add_list("entry", entries);
    // A plain bundle records no size: it ends with its table or its last payload.
    bundle.rest = start.skip(payloads_end.max(start.len() - bundle.rest.len()))?;
    Some(bundle)
}

fn compressed(start: Span<'_>) -> Option<Struct<'_>> {
    if !start.bytes.starts_with(CCOB_MAGIC) {
        return None;
    }
    let mut bundle = Struct::read(start, COMPRESSED)?;
    let (total_width, inflated_width) = ccob_size_widths(bundle.number("version") as u16)?;
    if total_width > 0 {
        bundle.take("total_size", total_width as u64, Holds::Number)?;
    }
    bundle.take("uncompressed_size", inflated_width as u64, Holds::Number)?;
    bundle.take("hash", CCOB_HASH_SIZE as u64, Holds::Number)?;
    let stream_size = if total_width > 0 {
        bundle.number("total_size").checked_sub(start.len() - bundle.rest.len())?
    } else {
        // Version 1 records no size. A zstd frame tells its own, and any other stream takes the rest.
        zstd::zstd_safe::find_frame_compressed_size(bundle.rest.bytes).unwrap_or(bundle.rest.bytes.len()) as u64
    };
    bundle.take("stream", stream_size, Holds::Bytes)?;
    Some(bundle)
}

/// A text bundle. Each entry has a `start` comment, `contents` and an `end` comment.
pub(super) fn text(file: Span<'_>) -> Option<Struct<'_>> {
    list_of(file, "entry", sequence(file, text_entry))
}

fn text_entry(before: Span<'_>) -> Option<Struct<'_>> {
    let unmarked = before.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(before.bytes);
    let first_line = before.skip(before.len() - unmarked.trim_ascii_start().len() as u64)?;
    let start = comment(first_line, TEXT_START)?;
    let mut entry = Struct::at(next_line(start.rest)?);
    entry.name = start.span("id")?.text();
    entry.add_struct("start", start);

    let mut line = entry.rest;
    let end = loop {
        match comment(line, TEXT_END) {
            Some(end) => break end,
            None => line = next_line(line)?,
        }
    };
    entry.take("contents", entry.rest.len() - line.len(), Holds::Bytes)?;
    entry.rest = end.rest;
    entry.add_struct("end", end);
    Some(entry)
}

fn next_line(text: Span<'_>) -> Option<Span<'_>> {
    text.skip(text.bytes.iter().position(|byte| *byte == b'\n')? as u64 + 1)
}

/// The comment with this marker, if the line is one.
fn comment<'a>(line: Span<'a>, marker: &str) -> Option<Struct<'a>> {
    let prefix = TEXT_COMMENTS.into_iter().find(|prefix| line.bytes.starts_with(prefix.as_bytes()))?;
    let id = line.bytes[prefix.len()..].strip_prefix(marker.as_bytes())?;
    let id_size = id.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
    let members =
        [Bytes("prefix", prefix.len() as u64), Bytes("marker", marker.len() as u64), Bytes("id", id_size as u64)];
    Struct::read(line, &members)
}

/// Offload binaries, one after another.
pub(super) fn offload_binaries(file: Span<'_>) -> Option<Struct<'_>> {
    let mut records_left = MAX_ITEMS;
    list_of(file, "binary", sequence(file, |start| padded(offload_binary(start, &mut records_left)?)))
}

fn offload_binary<'a>(start: Span<'a>, records_left: &mut usize) -> Option<Struct<'a>> {
    if !start.bytes.starts_with(OFFLOAD_MAGIC) {
        return None;
    }
    let mut binary = Struct::read(start, OFFLOAD)?;
    // Version 1 has one entry, and gives its size where version 2 gives a count.
    let (count, string) = if binary.number("version") == 1 {
        binary.take("entry_size", 8, Holds::Number)?;
        (1, OFFLOAD_STRING_V1)
    } else {
        (binary.take("entry_count", 8, Holds::Number)?.number(), OFFLOAD_STRING_V2)
    };
    let mut entries = Struct::read_table(start.skip(binary.number("entry_offset"))?, count, OFFLOAD_ENTRY);
    for entry in &mut entries {
        let table = start.skip(entry.number("string_offset"))?;
        let mut strings = Struct::read_table(table, entry.number("num_strings"), string);
        *records_left = records_left.checked_sub(1 + strings.len())?;
        for string in &mut strings {
            string.name = start.text_at(string.number("key_offset"));
            let value_offset = string.number("value_offset");
            string.add("value", start.slice(value_offset, start.text_at(value_offset).len() as u64), Holds::Bytes);
        }
        entry.add_list("string", strings);
        entry.add("image", entry.extent(start, "image_offset", "image_size"), Holds::File);
    }
    binary.add_list("entry", entries);
    binary.rest = start.skip(binary.number("size").max(OFFLOAD_HEADER_SIZE))?;
    Some(binary)
}
