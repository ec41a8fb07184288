//! The fields of a kernel descriptor under the names of the assembler's `.amdhsa_*` directives (AMDGPUUsage 22.1.8: Code
//! Object V3 Kernel Descriptor, and its table of directives; the assembler of clang 23 for gfx117x and gfx13).

use Sort::{Accum, Plain, Sgprs, Shared, Vgprs};

use super::descriptor::Layout::*;
use super::descriptor::*;

/// In the order of their bits. The `reserve_*` directives only add to `next_free_sgpr`, and are not stored.
#[rustfmt::skip]
const TABLE: &[Directive] = &[
    //  name                                            sort      first   last layout, and its bits there
    row("group_segment_fixed_size",                     Shared, &[(Gfx6,   Gfx125, GROUP_SEGMENT_SIZE)]),
    row("private_segment_fixed_size",                   Shared, &[(Gfx6,   Gfx125, PRIVATE_SEGMENT_SIZE)]),
    row("kernarg_size",                                 Shared, &[(Gfx6,   Gfx125, KERNARG_SIZE)]),
    row("accum_offset",                                 Accum,  &[(Gfx90a, Gfx942, ACCUM_OFFSET)]),
    row("tg_split",                                     Plain,  &[(Gfx90a, Gfx942, RSRC3.part(16, 16))]),
    row("shared_vgpr_count",                            Plain,  &[(Gfx10,  Gfx117, SHARED_VGPR_BLOCKS)]),
    row("inst_pref_size",                               Plain,  &[(Gfx11,  Gfx117, INST_PREF_SIZE),
                                                                  (Gfx12,  Gfx125, RSRC3.part(4, 11))]),
    row("named_barrier_count",                          Plain,  &[(Gfx13,  Gfx125, NAMED_BARRIER_BLOCKS)]),
    row("next_free_vgpr",                               Vgprs,  &[(Gfx6,   Gfx125, VGPR_BLOCKS)]),
    row("next_free_sgpr",                               Sgprs,  &[(Gfx6,   Gfx125, SGPR_BLOCKS)]),
    row("float_round_mode_32",                          Plain,  &[(Gfx6,   Gfx125, RSRC1.part(12, 13))]),
    row("float_round_mode_16_64",                       Plain,  &[(Gfx6,   Gfx125, RSRC1.part(14, 15))]),
    row("float_denorm_mode_32",                         Plain,  &[(Gfx6,   Gfx125, RSRC1.part(16, 17))]),
    row("float_denorm_mode_16_64",                      Plain,  &[(Gfx6,   Gfx125, RSRC1.part(18, 19))]),
    row("dx10_clamp",                                   Plain,  &[(Gfx6,   Gfx11, RSRC1.part(21, 21))]),
    row("round_robin_scheduling",                       Plain,  &[(Gfx12,  Gfx125, RSRC1.part(21, 21))]),
    row("ieee_mode",                                    Plain,  &[(Gfx6,   Gfx11, RSRC1.part(23, 23))]),
    row("fp16_overflow",                                Plain,  &[(Gfx9,   Gfx125, RSRC1.part(26, 26))]),
    row("workgroup_processor_mode",                     Plain,  &[(Gfx10,  Gfx13, RSRC1.part(29, 29))]),
    row("memory_ordered",                               Plain,  &[(Gfx10,  Gfx125, MEM_ORDERED)]),
    row("forward_progress",                             Plain,  &[(Gfx10,  Gfx125, RSRC1.part(31, 31))]),
    row("system_sgpr_private_segment_wavefront_offset", Plain,  &[(Gfx6,   Gfx90a, ENABLE_PRIVATE_SEGMENT),
                                                                  (Gfx10,  Gfx10, ENABLE_PRIVATE_SEGMENT)]),
    row("enable_private_segment",                       Plain,  &[(Gfx942, Gfx942, ENABLE_PRIVATE_SEGMENT),
                                                                  (Gfx11,  Gfx125, ENABLE_PRIVATE_SEGMENT)]),
    row("user_sgpr_count",                              Plain,  &[(Gfx6,   Gfx12, USER_SGPR_COUNT),
                                                                  (Gfx13,  Gfx125, WIDE_USER_SGPR_COUNT)]),
    row("system_sgpr_workgroup_id_x",                   Plain,  &[(Gfx6,   Gfx125, RSRC2.part(7, 7))]),
    row("system_sgpr_workgroup_id_y",                   Plain,  &[(Gfx6,   Gfx125, RSRC2.part(8, 8))]),
    row("system_sgpr_workgroup_id_z",                   Plain,  &[(Gfx6,   Gfx125, RSRC2.part(9, 9))]),
    row("system_sgpr_workgroup_info",                   Plain,  &[(Gfx6,   Gfx125, RSRC2.part(10, 10))]),
    row("system_vgpr_workitem_id",                      Plain,  &[(Gfx6,   Gfx125, WORKITEM_IDS)]),
    row("exception_fp_ieee_invalid_op",                 Plain,  &[(Gfx6,   Gfx125, RSRC2.part(24, 24))]),
    row("exception_fp_denorm_src",                      Plain,  &[(Gfx6,   Gfx125, RSRC2.part(25, 25))]),
    row("exception_fp_ieee_div_zero",                   Plain,  &[(Gfx6,   Gfx125, RSRC2.part(26, 26))]),
    row("exception_fp_ieee_overflow",                   Plain,  &[(Gfx6,   Gfx125, RSRC2.part(27, 27))]),
    row("exception_fp_ieee_underflow",                  Plain,  &[(Gfx6,   Gfx125, RSRC2.part(28, 28))]),
    row("exception_fp_ieee_inexact",                    Plain,  &[(Gfx6,   Gfx125, RSRC2.part(29, 29))]),
    row("exception_int_div_zero",                       Plain,  &[(Gfx6,   Gfx125, RSRC2.part(30, 30))]),
    row("user_sgpr_private_segment_buffer",             Plain,  &[(Gfx6,   Gfx90a, PROPERTIES.part(0, 0)),
                                                                  (Gfx10,  Gfx10, PROPERTIES.part(0, 0))]),
    row("user_sgpr_dispatch_ptr",                       Plain,  &[(Gfx6,   Gfx125, DISPATCH_PTR)]),
    row("user_sgpr_queue_ptr",                          Plain,  &[(Gfx6,   Gfx125, PROPERTIES.part(2, 2))]),
    row("user_sgpr_kernarg_segment_ptr",                Plain,  &[(Gfx6,   Gfx125, KERNARG_PTR)]),
    row("user_sgpr_dispatch_id",                        Plain,  &[(Gfx6,   Gfx125, PROPERTIES.part(4, 4))]),
    row("user_sgpr_flat_scratch_init",                  Plain,  &[(Gfx6,   Gfx90a, PROPERTIES.part(5, 5)),
                                                                  (Gfx10,  Gfx10, PROPERTIES.part(5, 5))]),
    row("user_sgpr_private_segment_size",               Plain,  &[(Gfx6,   Gfx125, PROPERTIES.part(6, 6))]),
    row("wavefront_size32",                             Shared, &[(Gfx10,  Gfx125, WAVE32)]),
    row("uses_dynamic_stack",                           Shared, &[(Gfx6,   Gfx125, DYNAMIC_STACK)]),
    row("user_sgpr_kernarg_preload_length",             Plain,  &[(Gfx90a, Gfx942, PRELOAD_LENGTH),
                                                                  (Gfx125, Gfx125, PRELOAD_LENGTH)]),
    row("user_sgpr_kernarg_preload_offset",             Plain,  &[(Gfx90a, Gfx942, PRELOAD_OFFSET),
                                                                  (Gfx125, Gfx125, PRELOAD_OFFSET)]),
];

pub(crate) const COUNT: usize = TABLE.len();

/// The names, in the table's order.
pub(crate) const NAMES: [&str; COUNT] = {
    let (mut names, mut index) = ([""; COUNT], 0);
    while index < COUNT {
        names[index] = TABLE[index].name;
        index += 1;
    }
    names
};

/// What a field holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    /// The directive's value.
    Plain,
    /// The directive's value, which the metadata has too.
    Shared,
    /// One less than the blocks of VGPRs.
    Vgprs,
    /// One less than the blocks of SGPRs.
    Sgprs,
    /// One less than the blocks of VGPRs in front of the accumulator registers.
    Accum,
}

/// One row of the table.
pub(crate) struct Directive {
    pub name: &'static str,
    sort: Sort,
    places: &'static [(Layout, Layout, Field)],
}

const fn row(name: &'static str, sort: Sort, places: &'static [(Layout, Layout, Field)]) -> Directive {
    Directive { name, sort, places }
}

impl Directive {
    pub fn all() -> &'static [Directive] {
        TABLE
    }

    pub fn named(name: &str) -> Option<&'static Directive> {
        TABLE.iter().find(|directive| directive.name == name)
    }

    /// Its bits, if the layout has it.
    pub fn field(&self, layout: Layout) -> Option<Field> {
        self.places.iter().find(|(first, last, _)| (*first..=*last).contains(&layout)).map(|(.., field)| *field)
    }

    /// Whether it is stored as it is written, and the metadata says nothing of it.
    pub fn stands_alone(&self) -> bool {
        self.sort == Plain
    }

    /// The largest value that assembles to what is stored.
    pub fn value(&self, words: &Words, layout: Layout) -> Option<u64> {
        let stored = self.field(layout)?.get(words);
        Some(match self.sort {
            Plain | Shared => stored,
            Vgprs => (stored + 1) * layout.vgpr_granule(WAVE32.get(words) == 1),
            Sgprs => (stored + 1) * SGPR_GRANULE,
            Accum => (stored + 1) * ACCUM_GRANULE,
        })
    }
}

impl Layout {
    /// Its directives with their bits.
    pub fn directives(self) -> impl Iterator<Item = (&'static Directive, Field)> {
        TABLE.iter().filter_map(move |directive| Some((directive, directive.field(self)?)))
    }

    /// Whether a descriptor has this bit, and it is no part of a directive or of the entry offset.
    pub fn is_unnamed_bit(self, bit: usize) -> bool {
        let mut named = self.directives().map(|(_, field)| field).chain([ENTRY_OFFSET]);
        bit < SIZE * 8 && !named.any(|field| (field.first..field.first + field.width).contains(&bit))
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_directives_of_a_layout_share_no_bit_with_each_other_or_with_what_is_reserved() {
        for layout in Layout::VARIANTS {
            let mut taken = layout.reserved();
            for (directive, field) in layout.directives() {
                assert_eq!(field.get(&taken), 0, "{} in {layout:?}", directive.name);
                field.set(&mut taken, u64::MAX);
            }
        }
    }
}
