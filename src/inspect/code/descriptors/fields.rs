//! What the 64 bytes of a descriptor say.

use crate::outcome::{Descriptor, Registers};
use crate::spec::descriptor::*;

/// The descriptor at the start of `bytes`.
pub(super) fn words(bytes: &[u8]) -> Option<Words> {
    Some(bytes.as_chunks().0.first_chunk()?.map(u64::from_le_bytes))
}

pub(super) fn stored(words: &Words) -> Descriptor {
    Descriptor {
        group_segment_fixed_size: GROUP_SEGMENT_SIZE.get(words) as u32,
        private_segment_fixed_size: PRIVATE_SEGMENT_SIZE.get(words) as u32,
        kernarg_size: KERNARG_SIZE.get(words) as u32,
        entry_offset: ENTRY_OFFSET.get(words).cast_signed(),
        rsrc1: RSRC1.get(words) as u32,
        rsrc2: RSRC2.get(words) as u32,
        rsrc3: RSRC3.get(words) as u32,
        properties: PROPERTIES.get(words) as u16,
    }
}

pub(super) fn registers(words: &Words, layout: Layout) -> Registers {
    let count = |field: Field, granule: u64| (field.get(words) + 1) * granule;
    let vgprs = count(VGPR_BLOCKS, layout.vgpr_granule(WAVE32.get(words) == 1));
    let agprs = match layout.agprs() {
        Agprs::None => 0,
        Agprs::Separate => vgprs,
        Agprs::Unified => vgprs.saturating_sub(count(ACCUM_OFFSET, ACCUM_GRANULE)),
    };
    Registers { vgprs, agprs, sgprs: layout.counts_sgprs().then(|| count(SGPR_BLOCKS, SGPR_GRANULE)) }
}
