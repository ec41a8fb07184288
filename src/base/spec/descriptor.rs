//! The kernel descriptor of v3 and later (AMDGPUUsage 22.1.8: Code Object V3 Kernel Descriptor).

/// Its size and its alignment.
pub(crate) const SIZE: usize = 64;
/// A descriptor's symbol is that of the kernel's code with this after it.
pub(crate) const SYMBOL_SUFFIX: &str = ".kd";
pub(crate) const ENTRY_ALIGN: u64 = 256;

/// A run of bits, numbered from the start of the descriptor as AMDGPUUsage does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Field {
    pub first: usize,
    pub width: usize,
}

const fn bits(first: usize, last: usize) -> Field {
    Field { first, width: last - first + 1 }
}

impl Field {
    /// Some of its bits, numbered from its own start.
    pub(super) const fn part(self, first: usize, last: usize) -> Field {
        bits(self.first + first, self.first + last)
    }

    /// The largest value that it holds.
    pub const fn max(self) -> u64 {
        u64::MAX >> (64 - self.width)
    }

    /// No field crosses a multiple of 64 bits.
    #[inline]
    pub fn get(self, words: &Words) -> u64 {
        words[self.first / 64] >> (self.first % 64) & self.max()
    }

    pub fn set(self, words: &mut Words, value: u64) {
        let (word, shift) = (&mut words[self.first / 64], self.first % 64);
        *word = *word & !(self.max() << shift) | (value & self.max()) << shift;
    }
}

/// A descriptor as little-endian words.
pub(crate) type Words = [u64; SIZE / 8];

pub(crate) const GROUP_SEGMENT_SIZE: Field = bits(0, 31);
pub(crate) const PRIVATE_SEGMENT_SIZE: Field = bits(32, 63);
pub(crate) const KERNARG_SIZE: Field = bits(64, 95);
pub(crate) const ENTRY_OFFSET: Field = bits(128, 191);
pub(crate) const RSRC3: Field = bits(352, 383);
pub(crate) const RSRC1: Field = bits(384, 415);
pub(crate) const RSRC2: Field = bits(416, 447);
pub(crate) const PROPERTIES: Field = bits(448, 463);
const PRELOAD: Field = bits(464, 479);

pub(crate) const VGPR_BLOCKS: Field = RSRC1.part(0, 5);
pub(crate) const SGPR_BLOCKS: Field = RSRC1.part(6, 9);
pub(crate) const DENORM_MODES: Field = RSRC1.part(16, 19);
pub(crate) const MEM_ORDERED: Field = RSRC1.part(30, 30);
pub(crate) const ENABLE_PRIVATE_SEGMENT: Field = RSRC2.part(0, 0);
pub(super) const USER_SGPR_COUNT: Field = RSRC2.part(1, 5);
pub(super) const WIDE_USER_SGPR_COUNT: Field = RSRC2.part(1, 6);
pub(crate) const WORKGROUP_IDS: Field = RSRC2.part(7, 9);
pub(crate) const WORKITEM_IDS: Field = RSRC2.part(11, 12);
pub(crate) const ACCUM_OFFSET: Field = RSRC3.part(0, 5);
pub(crate) const INST_PREF_SIZE: Field = RSRC3.part(4, 9);
pub(crate) const SHARED_VGPR_BLOCKS: Field = RSRC3.part(0, 3);
pub(crate) const NAMED_BARRIER_BLOCKS: Field = RSRC3.part(14, 16);
pub(crate) const DISPATCH_PTR: Field = PROPERTIES.part(1, 1);
pub(crate) const KERNARG_PTR: Field = PROPERTIES.part(3, 3);
pub(crate) const WAVE32: Field = PROPERTIES.part(10, 10);
pub(crate) const DYNAMIC_STACK: Field = PROPERTIES.part(11, 11);
pub(crate) const PRELOAD_LENGTH: Field = PRELOAD.part(0, 6);
pub(crate) const PRELOAD_OFFSET: Field = PRELOAD.part(7, 15);

/// A count of blocks is one less than the blocks that it stands for.
pub(crate) const SGPR_GRANULE: u64 = 8;
/// What GFX9 really allocates by. LLVM counts in blocks of 8 there too.
pub(crate) const SGPR_GRANULE_GFX9: u64 = 16;
/// From GFX10 the count is reserved, and each wave has this many.
pub(crate) const SGPRS_FROM_GFX10: u64 = 128;
pub(crate) const ACCUM_GRANULE: u64 = 4;
pub(crate) const INST_PREF_GRANULE: u64 = 128;

/// The most SGPRs that a wave can have where the descriptor counts them.
const MOST_SGPRS: u64 = 112;
const SHARED_VGPR_GRANULE: u64 = 8;
/// How many user SGPRs each of the lowest bits of [`PROPERTIES`] enables.
const USER_SGPRS_BY_PROPERTY: [u64; 7] = [4, 2, 2, 2, 2, 2, 1];

/// The user SGPRs that a descriptor enables and preloads.
pub(crate) fn enabled_user_sgprs(words: &Words) -> u64 {
    let of_properties = USER_SGPRS_BY_PROPERTY.iter().enumerate();
    of_properties.map(|(bit, count)| PROPERTIES.part(bit, bit).get(words) * count).sum::<u64>()
        + PRELOAD_LENGTH.get(words)
}

/// Processors that lay out their descriptors alike, named after the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(crate) enum Layout {
    Gfx6,
    Gfx9,
    Gfx908,
    Gfx90a,
    Gfx942,
    Gfx10,
    Gfx11,
    Gfx117,
    Gfx12,
    /// It has some fields of each of its neighbours here.
    Gfx13,
    Gfx125,
}

/// Where a processor keeps its accumulator registers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Agprs {
    None,
    /// In a file of their own, of which a wave gets as many as of VGPRs.
    Separate,
    /// Behind the other VGPRs, from [`ACCUM_OFFSET`] on. They count among the VGPRs.
    Unified,
}

/// The bits that "must be 0", each with the first and the last layout of which that is said. It is also said of
/// [`SGPR_BLOCKS`] from GFX10, where clang has set it in nearly all shipped code.
#[rustfmt::skip]
const RESERVED: &[(Field, Layout, Layout)] = {
    use Layout::*;
    &[
        (bits(96, 127),          Gfx6,   Gfx125),
        (bits(192, 255),         Gfx6,   Gfx125),
        (bits(256, 319),         Gfx6,   Gfx125),
        (bits(320, 351),         Gfx6,   Gfx125),
        (RSRC3,                  Gfx6,   Gfx908),
        (RSRC3.part(6, 15),      Gfx90a, Gfx942),
        (RSRC3.part(17, 31),     Gfx90a, Gfx942),
        (RSRC3.part(4, 31),      Gfx10,  Gfx10),
        (RSRC3.part(10, 30),     Gfx11,  Gfx117),
        (RSRC3.part(0, 3),       Gfx12,  Gfx125),
        (RSRC3.part(12, 12),     Gfx12,  Gfx125),
        (RSRC3.part(14, 21),     Gfx12,  Gfx12),
        (RSRC3.part(22, 30),     Gfx12,  Gfx125),
        (RSRC1.part(10, 11),     Gfx6,   Gfx125),
        (RSRC1.part(20, 20),     Gfx6,   Gfx125),
        (RSRC1.part(22, 22),     Gfx6,   Gfx125),
        (RSRC1.part(23, 23),     Gfx12,  Gfx125),
        (RSRC1.part(24, 25),     Gfx6,   Gfx125),
        (RSRC1.part(26, 26),     Gfx6,   Gfx6),
        (RSRC1.part(27, 27),     Gfx6,   Gfx12),
        (RSRC1.part(28, 28),     Gfx6,   Gfx125),
        (RSRC1.part(29, 31),     Gfx6,   Gfx942),
        (RSRC2.part(6, 6),       Gfx6,   Gfx117),
        (RSRC2.part(13, 23),     Gfx6,   Gfx125),
        (RSRC2.part(31, 31),     Gfx6,   Gfx125),
        (PROPERTIES.part(7, 9),  Gfx6,   Gfx125),
        (WAVE32,                 Gfx6,   Gfx942),
        (PROPERTIES.part(12, 15), Gfx6,  Gfx125),
        (PRELOAD,                Gfx6,   Gfx908),
        (bits(480, 511),         Gfx6,   Gfx125),
    ]
};

impl Layout {
    /// How many VGPRs one of [`VGPR_BLOCKS`] stands for.
    pub fn vgpr_granule(self, is_wave32: bool) -> u64 {
        let in_wave64 = if matches!(self, Layout::Gfx90a | Layout::Gfx942 | Layout::Gfx125) { 8 } else { 4 };
        if is_wave32 && self.has_wave32() { 2 * in_wave64 } else { in_wave64 }
    }

    /// How many VGPRs a wave can have.
    pub fn most_vgprs(self) -> u64 {
        match self {
            Layout::Gfx90a | Layout::Gfx942 => 512,
            Layout::Gfx125 => 1024,
            _ => 256,
        }
    }

    /// How many user SGPRs it can have.
    pub fn most_user_sgprs(self) -> u64 {
        if self >= Layout::Gfx13 { 32 } else { 16 }
    }

    pub fn user_sgpr_count(self) -> Field {
        if self >= Layout::Gfx13 { WIDE_USER_SGPR_COUNT } else { USER_SGPR_COUNT }
    }

    pub fn preloads_arguments(self) -> bool {
        matches!(self, Layout::Gfx90a | Layout::Gfx942 | Layout::Gfx125)
    }

    pub fn has_wave32(self) -> bool {
        self >= Layout::Gfx10
    }

    pub fn has_wave64(self) -> bool {
        self != Layout::Gfx125
    }

    pub fn counts_sgprs(self) -> bool {
        self < Layout::Gfx10
    }

    pub fn is_gfx9(self) -> bool {
        (Layout::Gfx9..=Layout::Gfx942).contains(&self)
    }

    pub fn agprs(self) -> Agprs {
        match self {
            Layout::Gfx908 => Agprs::Separate,
            Layout::Gfx90a | Layout::Gfx942 => Agprs::Unified,
            _ => Agprs::None,
        }
    }

    /// Whether a field holds a value that fits its bits, and that AMDGPUUsage or the assembler rules out.
    pub fn is_out_of_range(self, words: &Words) -> bool {
        let is_wave32 = WAVE32.get(words) == 1;
        let vgprs = (VGPR_BLOCKS.get(words) + 1) * self.vgpr_granule(is_wave32);
        let has_shared_vgprs = (Layout::Gfx10..=Layout::Gfx117).contains(&self);
        let shared_vgprs = if has_shared_vgprs { SHARED_VGPR_BLOCKS.get(words) * SHARED_VGPR_GRANULE } else { 0 };
        let preloaded_bytes = 4 * (PRELOAD_OFFSET.get(words) + PRELOAD_LENGTH.get(words));
        !(enabled_user_sgprs(words)..=self.most_user_sgprs()).contains(&self.user_sgpr_count().get(words))
            || vgprs + shared_vgprs > self.most_vgprs()
            || shared_vgprs > 0 && is_wave32
            || self.counts_sgprs() && (SGPR_BLOCKS.get(words) + 1) * SGPR_GRANULE > MOST_SGPRS
            || (1..preloaded_bytes).contains(&KERNARG_SIZE.get(words))
            || WORKITEM_IDS.get(words) > 2
            || self >= Layout::Gfx13 && NAMED_BARRIER_BLOCKS.get(words) > 4
    }

    /// A descriptor with just the reserved bits set.
    pub fn reserved(self) -> Words {
        let mut mask = Words::default();
        for (field, ..) in RESERVED.iter().filter(|(_, first, last)| (*first..=*last).contains(&self)) {
            field.set(&mut mask, u64::MAX);
        }
        mask
    }
}
