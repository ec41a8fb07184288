//! LLVM offload binaries.

use super::payload::payload;
use super::{Append, Built, FAR, Placed};
use crate::recipe::{Entry, Offload, OffloadDefect, Payload};
use crate::spec::container::*;

// `ImageKind` and `OffloadKind` in LLVM's OffloadBinary.h.
const IMG_NONE: u64 = 0;
const IMG_OBJECT: u64 = 1;
const IMG_BITCODE: u64 = 2;
const IMG_PTX: u64 = 5;
const IMG_SPIRV: u64 = 6;
const OFK_HIP: u16 = 4;

const STRING_COUNT: usize = 3;

/// One binary for each image in version 1, and otherwise one for all. The defect falls on the last.
pub(super) fn concatenated(offload: &Offload) -> Built<Placed> {
    let per_binary = if offload.header_version() == 1 { 1 } else { offload.images.len() };
    let count = offload.images.len() / per_binary;
    let mut file = Placed::default();
    for (index, images) in offload.images.chunks(per_binary).enumerate() {
        file.append(binary(offload, images, offload.defect.filter(|_| index + 1 == count))?);
    }
    Ok(file)
}

fn binary(offload: &Offload, images: &[Entry], defect: Option<OffloadDefect>) -> Built<Placed> {
    let is_version_1 = offload.header_version() == 1;
    let mut file = Placed::from(vec![0; (OFFLOAD_HEADER_SIZE + OFFLOAD_ENTRY_SIZE * images.len() as u64) as usize]);
    let mut entries = Vec::new();
    for (index, image) in images.iter().enumerate() {
        let own_defect = if index + 1 == images.len() { defect } else { None };
        let string_offset = add_strings(&mut file.bytes, image, is_version_1, own_defect);
        let payload = payload(image)?;
        // An empty image may have any offset, so one that is to lie past the end needs a size.
        let image_size = payload.bytes.len().max(usize::from(defect == Some(OffloadDefect::ImagePastEnd)));
        let image_offset = file.append(payload);
        file.bytes.pad_to(OFFLOAD_ALIGN);

        entries.put(image_kind(image), 2);
        entries.put(offload.offload_kind.unwrap_or(OFK_HIP).into(), 2);
        entries.put(if is_version_1 || image.has_bytes() { 0 } else { OFFLOAD_NO_IMAGE }, 4);
        entries.put(if own_defect == Some(OffloadDefect::StringsPastEnd) { FAR } else { string_offset }, 8);
        entries.put(STRING_COUNT as u64, 8);
        entries.put(if own_defect == Some(OffloadDefect::ImagePastEnd) { FAR } else { image_offset }, 8);
        entries.put(image_size as u64, 8);
    }

    let bytes = &mut file.bytes;
    let mut front = OFFLOAD_MAGIC.to_vec();
    front.put(offload.header_version().into(), 4);
    front.put(if defect == Some(OffloadDefect::ZeroSize) { 0 } else { bytes.len() as u64 }, 8);
    front.put(if defect == Some(OffloadDefect::EntriesPastEnd) { FAR } else { OFFLOAD_HEADER_SIZE }, 8);
    front.put(if is_version_1 { OFFLOAD_ENTRY_SIZE } else { images.len() as u64 }, 8);
    front.extend(entries);
    bytes[..front.len()].copy_from_slice(&front);
    match defect {
        Some(OffloadDefect::CutHeader) => bytes.truncate(OFFLOAD_HEADER_SIZE as usize - 4),
        Some(OffloadDefect::Cut) => bytes.truncate(bytes.len() - 2 * OFFLOAD_ALIGN as usize),
        _ => {}
    }
    Ok(file)
}

/// Appends the keys and values of an image, then their table. Returns the table's offset.
fn add_strings(bytes: &mut Vec<u8>, image: &Entry, is_version_1: bool, defect: Option<OffloadDefect>) -> u64 {
    let id = image.full_id();
    let triple = id.triple()[..3].join("-");
    let arch = id.written_target().map(ToString::to_string).unwrap_or_default();
    let strings: [_; STRING_COUNT] = [("feature", "+wavefrontsize64"), ("triple", &triple), ("arch", &arch)];
    let mut table = Vec::new();
    for (key, value) in strings {
        let is_past_end = key == "arch" && defect == Some(OffloadDefect::ValuePastEnd);
        table.put(bytes.len() as u64, 8);
        table.put(if is_past_end { FAR } else { (bytes.len() + key.len() + 1) as u64 }, 8);
        if !is_version_1 {
            table.put(value.len() as u64, 8);
        }
        bytes.extend([key, "\0", value, "\0"].concat().bytes());
    }
    bytes.pad_to(OFFLOAD_ALIGN);
    let table_offset = bytes.len() as u64;
    bytes.extend(table);
    table_offset
}

fn image_kind(image: &Entry) -> u64 {
    match image.payload {
        Some(Payload::Bitcode) => IMG_BITCODE,
        Some(Payload::Spirv) => IMG_SPIRV,
        Some(Payload::Text | Payload::Magics | Payload::EndsInZeros) => IMG_PTX,
        _ if image.has_bytes() => IMG_OBJECT,
        _ => IMG_NONE,
    }
}
