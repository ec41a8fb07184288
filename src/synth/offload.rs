//! LLVM offload binaries.

use super::{Built, FAR, Fields, Placed, bundle};
use crate::recipe::{Entry, Offload, OffloadDefect, Payload, Place};
use crate::spec::container::*;

pub(super) fn run(offload: &Offload) -> Built<Placed> {
    let per_binary = if offload.header_version() == 1 { 1 } else { offload.images.len() };
    let count = offload.images.len() / per_binary;
    let mut run = Placed::default();
    for (index, images) in offload.images.chunks(per_binary).enumerate() {
        run.append(binary(offload, images, offload.defect.filter(|_| index + 1 == count))?);
    }
    Ok(run)
}

fn binary(offload: &Offload, images: &[Entry], defect: Option<OffloadDefect>) -> Built<Placed> {
    let is_first_layout = offload.header_version() == 1;
    let (mut entries, mut file) = (Vec::new(), Placed::default());
    let mut bytes = vec![0; (OFFLOAD_HEADER_SIZE + OFFLOAD_ENTRY_SIZE * images.len() as u64) as usize];
    for (index, image) in images.iter().enumerate() {
        let placed = |damage, offset: usize| match defect == Some(damage) && index + 1 == images.len() {
            true => FAR,
            false => offset as u64,
        };
        let id = image.full_id();
        let triple = id.triple()[..3].join("-");
        let arch = id.written_target().map(ToString::to_string).unwrap_or_default();
        let strings = [("feature", "+wavefrontsize64"), ("triple", &triple), ("arch", &arch)];
        let mut table = Vec::new();
        for (key, value) in strings {
            let value_offset = bytes.len() + key.len() + 1;
            table.put(bytes.len() as u64, 8);
            table.put(
                if key == "arch" { placed(OffloadDefect::ValuePastEnd, value_offset) } else { value_offset as u64 },
                8,
            );
            table.put(value.len() as u64, if is_first_layout { 0 } else { 8 });
            bytes.extend([key, "\0", value, "\0"].concat().bytes());
        }
        bytes.pad_to(OFFLOAD_ALIGN);
        let (table_offset, payload) = (bytes.len(), bundle::payload(image)?);
        bytes.extend(table);
        let image_kind = match image.payload {
            Some(Payload::Bitcode) => 2,
            Some(Payload::Spirv) => 6,
            Some(Payload::Text | Payload::Magics | Payload::EndsInZeros) => 5,
            _ => u64::from(image.has_bytes()),
        };
        entries.put(image_kind, 2);
        entries.put(offload.offload_kind.unwrap_or(4).into(), 2);
        entries.put(if is_first_layout || image.has_bytes() { 0 } else { OFFLOAD_NO_IMAGE }, 4);
        entries.put(placed(OffloadDefect::StringsPastEnd, table_offset), 8);
        entries.put(strings.len() as u64, 8);
        entries.put(placed(OffloadDefect::ImagePastEnd, bytes.len()), 8);
        entries.put(payload.bytes.len().max(usize::from(defect == Some(OffloadDefect::ImagePastEnd))) as u64, 8);
        let place = Place::At(bytes.len() as u64);
        bytes.extend(&payload.bytes);
        file.adopt(payload, place);
        bytes.pad_to(OFFLOAD_ALIGN);
    }

    let mut front = OFFLOAD_MAGIC.to_vec();
    front.put(offload.header_version().into(), 4);
    front.put(if defect == Some(OffloadDefect::ZeroSize) { 0 } else { bytes.len() as u64 }, 8);
    front.put(if defect == Some(OffloadDefect::EntriesPastEnd) { FAR } else { OFFLOAD_HEADER_SIZE }, 8);
    front.put(if is_first_layout { OFFLOAD_ENTRY_SIZE } else { images.len() as u64 }, 8);
    front.extend(entries);
    bytes[..front.len()].copy_from_slice(&front);
    match defect {
        Some(OffloadDefect::CutHeader) => bytes.truncate(OFFLOAD_HEADER_SIZE as usize - 4),
        Some(OffloadDefect::Cut) => bytes.truncate(bytes.len() - 2 * OFFLOAD_ALIGN as usize),
        _ => {}
    }
    Ok(Placed { bytes, ..file })
}
