//! The big format of COFF objects, which assemblers use from 65,280 sections on.

use object::read::coff::CoffHeader;
use object::{LittleEndian as LE, pe, pod};

use super::{Append, Built};

const VERSION: u64 = 2;

/// Rewrites a COFF object without relocations: the header is longer, and so is each symbol.
pub(super) fn from_coff(coff: &[u8]) -> Built {
    let mut table_at = 0;
    let header = pe::ImageFileHeader::parse(coff, &mut table_at)?;
    let growth = (size_of::<pe::AnonObjectHeaderBigobj>() - size_of_val(header)) as u32;

    let mut bytes = b"\0\0\xff\xff".to_vec();
    for (value, width) in [(VERSION, 2), (header.machine.get(LE).0.into(), 2), (0, 4)] {
        bytes.put(value, width);
    }
    bytes.extend(pe::ANON_OBJECT_HEADER_BIGOBJ_CLASS_ID.0);
    // Four words that only objects for the CLR use.
    bytes.extend([0; 16]);
    for value in [header.number_of_sections(), header.pointer_to_symbol_table() + growth, header.number_of_symbols()] {
        bytes.put(value.into(), 4);
    }

    for section in header.sections(coff, table_at)?.iter() {
        let (mut section, offset) = (*section, section.pointer_to_raw_data.get(LE));
        section.pointer_to_raw_data.set(LE, if offset == 0 { 0 } else { offset + growth });
        bytes.extend(pod::bytes_of(&section));
    }
    let (front, back) = coff.split_at(header.pointer_to_symbol_table() as usize);
    bytes.extend(&front[bytes.len() - growth as usize..]);

    let (symbols, strings) = back.split_at(header.number_of_symbols() as usize * pe::IMAGE_SIZEOF_SYMBOL);
    let mut records = symbols.chunks(pe::IMAGE_SIZEOF_SYMBOL);
    while let Some([name_and_value @ .., low, high, type_0, type_1, class, auxiliaries]) = records.next() {
        bytes.extend(name_and_value);
        bytes.extend(i32::from(i16::from_le_bytes([*low, *high])).to_le_bytes());
        bytes.extend([type_0, type_1, class, auxiliaries]);
        for auxiliary in records.by_ref().take((*auxiliaries).into()) {
            bytes.extend(auxiliary.iter().chain(&[0; 2]));
        }
    }
    bytes.extend(strings);
    Ok(bytes)
}
