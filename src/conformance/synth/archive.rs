//! `.a` archives in GNU's format, and wheels.

use std::io::{Cursor, Write};

use zip::write::FullFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Append, Built, Placed, TEXT, any_file, bundle};
use crate::recipe::{Archive, ArchiveDefect, Bundle, Entry, Place};

const MAGIC: &[u8] = b"!<arch>\n";
/// The ID of an extra field that APPNOTE gives to nobody.
const UNASSIGNED_EXTRA_FIELD: u16 = 0xfeed;
const HEADER_SIZE: usize = 60;
const LONGEST_SHORT_NAME: usize = 15;

type Members = Vec<(String, Placed)>;

/// The members with their names. A defect falls on one more, so that those of the recipe stay sound.
fn members(archive: &Archive) -> Built<Members> {
    let mut contents = archive.members.iter().map(any_file).collect::<Result<Vec<_>, _>>()?;
    match archive.defect {
        None | Some(ArchiveDefect::DeepNesting) => {}
        Some(ArchiveDefect::AlteredMember) => {
            contents.push(bundle::concatenated(&[Bundle::of([Entry::host()])])?.bytes.into())
        }
        Some(_) => contents.push(TEXT.to_vec().into()),
    }
    Ok(contents.into_iter().enumerate().map(|(index, content)| (archive.member_name(index), content)).collect())
}

pub(super) fn archive(archive: &Archive) -> Built<Placed> {
    let members = members(archive)?;
    let has_members = !members.is_empty();
    let mut names = String::new();
    let mut body = Placed::default();
    let mut last_offset = 0;
    for (name, content) in members {
        last_offset = body.bytes.len();
        if name.len() > LONGEST_SHORT_NAME {
            append(&mut body.bytes, &format!("/{}", names.len()), &content.bytes);
            names += &format!("{name}/\n");
        } else {
            append(&mut body.bytes, &format!("{name}/"), &content.bytes);
        }
        body.adopt(content, Place::At((last_offset + HEADER_SIZE) as u64));
    }
    let mut tables = Vec::new();
    if !names.is_empty() {
        append(&mut tables, "//", names.as_bytes());
    }
    let mut bytes = MAGIC.to_vec();
    if has_members {
        // One symbol, defined by the last member.
        let symbol = b"sym\0";
        last_offset += MAGIC.len() + HEADER_SIZE + 8 + symbol.len() + tables.len();
        append(&mut bytes, "/", &[1u32.to_be_bytes(), (last_offset as u32).to_be_bytes(), *symbol].concat());
    }
    let mut file = Placed::from([bytes, tables].concat());
    file.append(body);
    let bytes = &mut file.bytes;
    match archive.defect {
        Some(ArchiveDefect::MissingMember) => bytes.truncate(last_offset),
        Some(ArchiveDefect::CutHeader) => bytes.truncate(last_offset + HEADER_SIZE / 2),
        Some(ArchiveDefect::CutMember) => bytes.truncate(last_offset + HEADER_SIZE + TEXT.len() / 2),
        _ => {}
    }
    nest(archive, file, in_archive)
}

/// Appends a member with its header, and pads it to an even size.
fn append(bytes: &mut Vec<u8>, name: &str, content: &[u8]) {
    bytes.extend(format!("{name:<16}{:<12}{:<6}{:<6}{:<8}{:<10}`\n", 0, 0, 0, 644, content.len()).bytes());
    bytes.extend(content);
    bytes.put(b'\n'.into(), content.len() % 2);
}

/// Wraps a file in more of its own kind, and then in archives if its defect is that.
fn nest(archive: &Archive, file: Placed, in_own_kind: fn(Placed) -> Built<Placed>) -> Built<Placed> {
    let file = (0..archive.nesting).try_fold(file, |file, _| in_own_kind(file))?;
    let archives = if archive.defect == Some(ArchiveDefect::DeepNesting) { 40 } else { 0 };
    (0..archives).try_fold(file, |file, _| in_archive(file))
}

fn in_archive(file: Placed) -> Built<Placed> {
    let mut outer = Placed::from(MAGIC.to_vec());
    append(&mut outer.bytes, "inner.a/", &file.bytes);
    outer.adopt(file, Place::At((MAGIC.len() + HEADER_SIZE) as u64));
    Ok(outer)
}

fn in_wheel(file: Placed) -> Built<Placed> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("inner.whl", member_options().compression_method(CompressionMethod::Stored))?;
    zip.write_all(&file.bytes)?;
    let mut outer = Placed::from(zip.finish()?.into_inner());
    outer.adopt(file, Place::Unstated);
    Ok(outer)
}

/// The same on each day and system.
fn member_options<'a>() -> FullFileOptions<'a, 'a> {
    FullFileOptions::default().last_modified_time(zip::DateTime::DEFAULT).system(zip::System::Unix)
}

pub(super) fn wheel(wheel: &Archive) -> Built<Placed> {
    let members = members(wheel)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut options = member_options().large_file(wheel.zip64);
    if wheel.zip64 {
        zip.set_raw_zip64_extensible_data_sector(Box::default());
    }
    if wheel.extra_size > 0 {
        options.add_extra_field(UNASSIGNED_EXTRA_FIELD, vec![b'x'; wheel.extra_size.into()], false)?;
    }
    let comment = "c".repeat(wheel.comment_size.into());
    options = options.with_file_comment(&*comment);
    zip.set_comment(comment)?;
    for (index, (name, content)) in members.iter().enumerate() {
        // The member that is to be damaged is stored, so that its bytes can be found.
        let is_stored = wheel.stored || index >= wheel.members.len();
        let method = if is_stored { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, options.clone().compression_method(method))?;
        zip.write_all(&content.bytes)?;
    }
    let mut bytes = zip.finish()?.into_inner();
    if let Some((_, Placed { bytes: last, .. })) = members.get(wheel.members.len()) {
        let start = bytes.windows(last.len()).rposition(|window| window == last).unwrap_or(0);
        match wheel.defect {
            // The last letter of the host's environment, so that only the CRC tells.
            Some(ArchiveDefect::AlteredMember) => {
                let letter = last.iter().rposition(u8::is_ascii_alphabetic).unwrap_or(0);
                bytes[start + letter] ^= 1;
            }
            _ => bytes.truncate(start + last.len() / 2),
        }
    }
    let mut file = Placed::from(bytes);
    for (_, member) in members {
        file.adopt(member, if wheel.stored { Place::Unstated } else { Place::Compressed });
    }
    nest(wheel, file, in_wheel)
}
