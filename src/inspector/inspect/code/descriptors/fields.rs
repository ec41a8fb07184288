//! What the 64 bytes of a descriptor say.

use crate::outcome::{Descriptor, Registers};
use crate::spec::descriptor::*;

/// The descriptor at the start of `bytes`.
pub(super) fn words(bytes: &[u8]) -> Option<Words> {
    Some(bytes.as_chunks().0.first_chunk()?.map(u64::from_le_bytes))
}

/// The fields as they are stored.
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

/// The registers that the descriptor allocates.
pub(super) fn registers(words: &Words, layout: Layout) -> Registers {
    let vgprs = register_count(words, VGPR_BLOCKS, layout.vgpr_granule(WAVE32.get(words) == 1));
    let agprs = match layout.agprs() {
        Agprs::None => 0,
        Agprs::Separate => vgprs,
        Agprs::Unified => vgprs.saturating_sub(register_count(words, ACCUM_OFFSET, ACCUM_GRANULE)),
    };
    let sgprs = layout.counts_sgprs().then_some(register_count(words, SGPR_BLOCKS, SGPR_GRANULE));
    Registers { vgprs, agprs, sgprs }
}

/// A field holds one less than the number of granules.
fn register_count(words: &Words, field: Field, granule: u64) -> u64 {
    (field.get(words) + 1) * granule
}
