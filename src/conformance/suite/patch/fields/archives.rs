//! The fields of `.a` archives (`ar.h`), of zip files (APPNOTE) and of kpack archives.

use object::Endianness;
use object::archive::MAGIC as AR_MAGIC;

use super::field::Member::{Bytes, Number};
use super::field::{Holds, Member, Span, Struct, sequence};
use crate::spec::container::{KPACK_MAGIC, ZIP_MAGIC};

/// Its numbers are text, padded with spaces.
#[rustfmt::skip]
const AR_MEMBER: &[Member] = &[
    Bytes("ar_name", 16), Bytes("ar_date", 12), Bytes("ar_uid", 6), Bytes("ar_gid", 6), Bytes("ar_mode", 8),
    Bytes("ar_size", 10), Bytes("ar_fmag", 2),
];
const AR_SYMBOL_TABLE: &str = "/";

const ZIP_DIRECTORY_MAGIC: &[u8] = b"PK\x01\x02";
/// What a local header and a record of the central directory have in common.
#[rustfmt::skip]
const ZIP_FILE: &[Member] = &[
    Number("version_needed", 2), Number("flags", 2), Number("compression_method", 2), Number("last_mod_time", 2),
    Number("last_mod_date", 2), Number("crc32", 4), Number("compressed_size", 4), Number("uncompressed_size", 4),
    Number("file_name_length", 2), Number("extra_field_length", 2),
];
#[rustfmt::skip]
const ZIP_DIRECTORY_ONLY: &[Member] = &[
    Number("file_comment_length", 2), Number("disk_number_start", 2), Number("internal_attributes", 2),
    Number("external_attributes", 4), Number("local_header_offset", 4),
];
const ZIP_STORED: u64 = 0;

const KPACK: &[Member] = &[Bytes("magic", 4), Number("version", 4), Number("toc_offset", 8)];

/// Every member counts, the tables of symbols and of names too.
pub(super) fn ar(file: Span<'_>) -> Option<Struct<'_>> {
    if !file.bytes.starts_with(&AR_MAGIC) {
        return None;
    }
    let mut top = Struct::read(file, &[Bytes("magic", AR_MAGIC.len() as u64)])?;
    let members = sequence(top.rest, ar_member);
    if let Some(symbols) = members.first().and_then(ar_symbols) {
        top.add_list("symbol", symbols);
    }
    top.add_list("member", members);
    Some(top)
}

fn ar_member(start: Span<'_>) -> Option<Struct<'_>> {
    let mut member = Struct::read(start, AR_MEMBER)?;
    member.name = member.span("ar_name")?.text().trim_end().trim_end_matches('/');
    let size: u64 = member.span("ar_size")?.text().trim_end().parse().ok()?;
    member.take("contents", size, Holds::File)?;
    // Members start at even offsets.
    member.rest = member.rest.skip((size % 2).min(member.rest.len()))?;
    Some(member)
}

/// GNU's symbol table: a count, then the offset of each symbol's member, all big-endian.
fn ar_symbols<'a>(member: &Struct<'a>) -> Option<Vec<Struct<'a>>> {
    if member.span("ar_name")?.text().trim_end() != AR_SYMBOL_TABLE {
        return None;
    }
    let table = Span { endian: Endianness::Big, ..member.span("contents")? };
    Some(Struct::read_table(table.skip(4)?, table.slice(0, 4)?.number(), &[Number("member_offset", 4)]))
}

/// A zip file whose local headers give the sizes.
pub(super) fn zip(file: Span<'_>) -> Option<Struct<'_>> {
    let members = sequence(file, zip_member);
    let directory = sequence(members.last()?.rest, zip_directory_record);
    let mut top = Struct::at(file);
    top.add_list("member", members);
    top.add_list("directory", directory);
    Some(top)
}

fn zip_member(start: Span<'_>) -> Option<Struct<'_>> {
    if !start.bytes.starts_with(ZIP_MAGIC) {
        return None;
    }
    let mut member = with_zip_names(Struct::read(start, &[Bytes("signature", 4)])?.followed_by(ZIP_FILE)?)?;
    let holds = if member.number("compression_method") == ZIP_STORED { Holds::File } else { Holds::Bytes };
    member.take("contents", member.number("compressed_size"), holds)?;
    Some(member)
}

fn zip_directory_record(start: Span<'_>) -> Option<Struct<'_>> {
    if !start.bytes.starts_with(ZIP_DIRECTORY_MAGIC) {
        return None;
    }
    let record = Struct::read(start, &[Bytes("signature", 4), Number("version_made_by", 2)])?;
    let mut record = with_zip_names(record.followed_by(ZIP_FILE)?.followed_by(ZIP_DIRECTORY_ONLY)?)?;
    record.take("file_comment", record.number("file_comment_length"), Holds::Bytes)?;
    Some(record)
}

fn with_zip_names(mut header: Struct<'_>) -> Option<Struct<'_>> {
    header.name = header.take("file_name", header.number("file_name_length"), Holds::Bytes)?.text();
    header.take("extra_field", header.number("extra_field_length"), Holds::Bytes)?;
    Some(header)
}

pub(super) fn kpack(file: Span<'_>) -> Option<Struct<'_>> {
    if !file.bytes.starts_with(KPACK_MAGIC) {
        return None;
    }
    let mut top = Struct::read(file, KPACK)?;
    top.add("toc", file.skip(top.number("toc_offset")), Holds::MessagePack);
    Some(top)
}
