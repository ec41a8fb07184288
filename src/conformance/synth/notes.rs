//! Note records, and the descriptors of the v2 ones.

use std::fmt::Write;

use super::{Append, Built, metadata, noise};
use crate::recipe::{Defect, Kernel, Note, Object, Os, Quirk};
use crate::spec::elf::*;
use crate::spec::figures::Figure;
use crate::spec::versions::V2;
use crate::spec::{Feature, Processor};

/// Each note of the object, padded.
pub(super) fn records(object: &Object, notes: &[Note]) -> Built<Vec<Vec<u8>>> {
    let mut records = Vec::new();
    if let Some(letters) = (object.other_note_size as usize).checked_sub(1) {
        records.push(record(&vec![b'x'; letters], 1, &noise(letters + 1)));
    }
    if object.has(Quirk::OtherNotes) {
        // Each would be read as metadata by a reader that goes by the type alone, or by the owner alone.
        let decoy = metadata::decoy()?;
        records.push(record(b"AMDGPUX", NT_METADATA, &decoy));
        records.push(record(b"GNU", 3, b"build"));
        records.push(record(OWNER, NT_METADATA + 1, &decoy));
        records.push(record(b"Other", NT_V2_METADATA, b"Kernels: [{Name: decoy}]"));
    }
    let first = records.len();
    match object.hsa_version() {
        None if object.os == Os::Pal => records.push(record(OWNER, NT_METADATA, &metadata::pal()?)),
        Some(V2) => {
            // Major version 2, minor version 1.
            records.push(record(OWNER_V2, NT_V2_VERSION, &[2, 0, 0, 0, 1, 0, 0, 0]));
            records.push(record(OWNER_V2, NT_V2_ISA_VERSION, &isa_version(object)));
            for note in notes {
                records.push(record(OWNER_V2, NT_V2_METADATA, yaml(object, &note.kernels).as_bytes()));
            }
        }
        _ => {
            for (index, note) in notes.iter().enumerate() {
                records.push(record(OWNER, NT_METADATA, &metadata::encode(object, note, index == 0)?));
            }
        }
    }
    let too_long = (1u32 << 24).to_le_bytes();
    match object.defect {
        Some(Defect::LongNoteName) => records[first][..4].copy_from_slice(&too_long),
        Some(Defect::LongNote) => records[first][4..8].copy_from_slice(&too_long),
        _ => {}
    }
    if object.has(Quirk::OtherNotes) {
        records.push(record(b"", 1, b"x"));
    }
    Ok(records)
}

fn record(owner: &[u8], note_type: u32, descriptor: &[u8]) -> Vec<u8> {
    let name_size = if owner.is_empty() { 0 } else { owner.len() + 1 };
    let mut bytes = Vec::with_capacity(descriptor.len() + 32);
    bytes.put(name_size as u64, 4);
    bytes.put(descriptor.len() as u64, 4);
    bytes.put(note_type.into(), 4);
    bytes.extend(owner.iter().chain(&[0]).take(name_size));
    bytes.pad_to(NOTE_ALIGN as u64);
    bytes.extend(descriptor);
    bytes.pad_to(NOTE_ALIGN as u64);
    bytes
}

/// The major and minor version and the stepping. Some processors have another stepping with xnack, or had one once.
fn isa_numbers(object: &Object) -> Option<[u32; 3]> {
    let name = object.processor()?.name;
    let xnack = object.built_for().written()[Feature::Xnack] == Some(true);
    for &(numbers, processor, is_for_xnack) in V2_ISA_EXCEPTIONS {
        let applies =
            if is_for_xnack { xnack && !object.has(Quirk::EvenStepping) } else { object.has(Quirk::OldStepping) };
        if processor == name && applies {
            return Some(numbers);
        }
    }
    Processor::isa_version(name)
}

fn isa_version(object: &Object) -> Vec<u8> {
    // The sizes of the vendor's and the architecture's names.
    let mut bytes = vec![4, 0, 7, 0];
    for number in isa_numbers(object).unwrap_or_default() {
        bytes.put(number.into(), 4);
    }
    bytes.extend(b"AMD\0AMDGPU\0");
    if object.defect == Some(Defect::CutIsaNote) {
        bytes.truncate(10);
    }
    bytes
}

/// The v2 metadata, laid out as LLVM writes it.
fn yaml(object: &Object, kernels: &[Kernel]) -> String {
    let mut text = String::from("---\nVersion: [ 1, 0 ]\n");
    if !kernels.is_empty() {
        text += "Kernels:\n";
    }
    for kernel in kernels {
        let _ = writeln!(text, "  - Name: {}\n    SymbolName: {}", quoted(&kernel.name), quoted(&kernel.symbol(V2)));
        match kernel.arg_count(V2) {
            None => {}
            Some(0) => text += "    Args: []\n",
            Some(count) => {
                let argument = "      - Name: arg\n        Size: 8\n        Align: 8\n        ValueKind: ByValue\n";
                let _ = write!(text, "    Args:\n{}", argument.repeat(count as usize));
            }
        }
        text += "    CodeProps:\n";
        for figure in Figure::ALL {
            if let (Some(key), Some(value)) = (figure.v2_key(), kernel.figure(*figure, V2)) {
                let _ = writeln!(text, "      {key}: {value}");
            }
        }
        if let Some(value) = kernel.uses_dynamic_stack {
            let _ = writeln!(text, "      IsDynamicCallStack: {value}");
        }
    }
    text += if object.defect == Some(Defect::BrokenYaml) { "Printf: [ 'unclosed\n" } else { "...\n" };
    text + if object.has(Quirk::NulAfterYaml) { "\0" } else { "" }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
