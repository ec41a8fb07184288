//! Drawing kernels that fit their processor.

use std::collections::BTreeMap;

use super::Generator;
use crate::recipe::{Argument, Kernel, Object, value_kinds};
use crate::spec::descriptor::{Agprs, Layout, SIZE, WAVE32};
use crate::spec::shipped::{MOST_ARGUMENTS, MOST_KERNELS};
use crate::spec::versions::{V2, V4};

const NAMES: [&str; 6] = ["k", "fill", "_Z5scalePff", "a_name_that_is_too_long_for_a_fixstr", "größe", ".name"];
/// Each width of a MessagePack integer, and the most scratch and LDS that was found shipped.
const SEGMENT_SIZES: [u32; 10] = [0, 16, 127, 128, 256, 65535, 65536, 1 << 31, 28_116, 163_840];
const SPILLS: [u32; 6] = [0, 1, 2, 3, 985, 8056];
const ARGUMENT_SIZES: [u32; 10] = [4, 8, 1, 2, 12, 16, 24, 0, 201, 608];

/// A little past the most that was found shipped.
const MOST_CODE: u32 = 410_000;

impl Generator<'_, '_> {
    /// The kernels of one note, in an object that has `earlier` kernels in other notes.
    pub fn kernels(&mut self, earlier: usize, version: u32, layout: Layout) -> Vec<Kernel> {
        let count = self.pick(&[1, 1, 1, 1, 0, 2, 2, 3]);
        (1..=count).map(|number| self.kernel(earlier + number, version, layout)).collect()
    }

    /// `number` makes its name unique in its object.
    fn kernel(&mut self, number: usize, version: u32, layout: Layout) -> Kernel {
        let name = self.pick(&NAMES);
        let is_wave32 = layout.has_wave32() && (!layout.has_wave64() || self.one_in(2));
        let mut kernel = Kernel {
            name: format!("{name}{number}"),
            name_length: self.rarely(64, Self::length).unwrap_or(0),
            args: self.rarely(128, |_| MOST_ARGUMENTS).or(self.pick(&[None, Some(0), Some(1), Some(1), Some(2)])),
            hidden_args: self.one_in(32),
            kernarg_segment_align: self.rarely(8, |generator| generator.pick(&[4, 16, 64, 12])),
            group_segment_fixed_size: self.pick(&SEGMENT_SIZES),
            private_segment_fixed_size: self.pick(&SEGMENT_SIZES),
            uses_dynamic_stack: self.pick(&[None, Some(false), Some(false), Some(true)]).filter(|_| version >= V4),
            wavefront_size: is_wave32.then_some(32),
            sgpr_count: self.below(113) as u32,
            vgpr_count: self.below(layout.most_vgprs() as usize + 1) as u32,
            sgpr_spill_count: self.rarely(3, |generator| generator.pick(&SPILLS)),
            vgpr_spill_count: self.rarely(3, |generator| generator.pick(&SPILLS)),
            max_flat_workgroup_size: self.rarely(3, |_| 1024),
            code_size: self.rarely(2048, |_| MOST_CODE).or(self.rarely(2, |generator| 4 * generator.below(100) as u32)),
            dimensions: self.rarely(3, |generator| generator.pick(&[2, 3])),
            dispatch_ptr: self.one_in(4),
            ..Kernel::default()
        };
        self.add_agprs(&mut kernel, layout);
        if version > V2 {
            kernel.link_name = self.rarely(8, |_| format!("linked{number}"));
            kernel.reqd_workgroup_size =
                self.rarely(8, |generator| generator.pick(&[[64, 2, 2], [1, 1, 1], [0, 0, 0]]));
            kernel.reserved_bit = self.rarely(64, |generator| generator.reserved_bit(layout));
            if layout.preloads_arguments() && self.one_in(4) {
                // The two pointers that a recipe can enable leave room for so many.
                let most = layout.most_user_sgprs() as u32 - 4;
                kernel.kernarg_preload_length = self.pick(&[most, 1, 4]);
                kernel.user_sgpr_count = self.rarely(2, |_| most + 4);
            }
            kernel.directives = self.rarely(3, |generator| generator.directives(layout)).unwrap_or_default();
            if self.one_in(3) {
                (kernel.args, kernel.hidden_args, kernel.arguments) = (None, false, self.arguments(version));
            }
            if kernel.kernarg_preload_length > 0 {
                kernel.kernarg_segment_size = Some(kernel.kernarg_size(version).max(4 * kernel.kernarg_preload_length));
            }
        }
        kernel
    }

    /// A few fields, each with its largest value, its highest bit or any value.
    fn directives(&mut self, layout: Layout) -> BTreeMap<String, u32> {
        let free = Vec::from_iter(layout.directives().filter(|(directive, _)| directive.stands_alone()));
        let drawn = self.several(&[1, 2, 4], |generator| {
            let (directive, field) = generator.pick(&free);
            let (largest, any) = (field.max() as u32, generator.below(field.max() as usize + 1) as u32);
            (directive.name.to_owned(), generator.pick(&[largest, largest / 2 + 1, any]))
        });
        drawn.into_iter().collect()
    }

    fn add_agprs(&mut self, kernel: &mut Kernel, layout: Layout) {
        kernel.agpr_count = match layout.agprs() {
            Agprs::None => self.rarely(8, |_| 0),
            Agprs::Separate => self.rarely(2, |generator| generator.below(kernel.vgpr_count as usize + 1) as u32),
            Agprs::Unified if kernel.vgpr_count > 256 || self.one_in(2) => {
                let others = 4 * (1 + self.below(64) as u32);
                let agprs = kernel.vgpr_count.saturating_sub(others).min(256);
                kernel.vgpr_count = others + agprs;
                Some(agprs)
            }
            Agprs::Unified => None,
        };
    }

    /// Packed or apart, since only `.offset` says where an argument is.
    fn arguments(&mut self, version: u32) -> Vec<Argument> {
        let kinds = Vec::from_iter(value_kinds(version));
        let mut end = 0;
        self.several(&[1, 2, 2, 3], |generator| {
            let kind = generator.rarely(2, |generator| generator.pick(&kinds));
            let size = match kind {
                Some(kind) => kind.size,
                None => generator.pick(&ARGUMENT_SIZES),
            };
            let offset = u32::next_multiple_of(end, generator.pick(&[1, 1, 4, 8, 16]));
            end = offset + size;
            Argument { offset, size, value_kind: kind.map(|kind| kind.name.into()) }
        })
    }

    fn reserved_bit(&mut self, layout: Layout) -> u16 {
        let is_unnamed = |bit: &usize| *bit != WAVE32.first && layout.is_unnamed_bit(*bit);
        self.pick(&Vec::from_iter((0..SIZE * 8).filter(is_unnamed))) as u16
    }

    /// Now and then, gives an object as many kernels as the largest shipped ones have.
    pub fn perhaps_add_many_kernels(&mut self, object: &mut Object) {
        // Copies of a kernel that is itself among the largest would take too long to ask.
        if self.one_in(2048)
            && let Some(last) = object.kernels.iter().flatten().next_back()
            && last.name_length == 0
            && last.args < Some(MOST_ARGUMENTS)
            && last.code_size < Some(MOST_CODE)
        {
            object.more_kernels = MOST_KERNELS;
        }
    }

    /// Makes a kernel's arguments or its work-group size impossible.
    pub fn damage_kernel(&mut self, kernel: &mut Kernel) {
        match self.below(4) {
            0 => set_arguments(kernel, [argument(0, 8), argument(self.pick(&[0, 4, 7]), 4)], None),
            1 => set_arguments(kernel, [argument(0, 4), argument(8, 8)], Some(self.pick(&[0, 8, 15]))),
            2 => kernel.max_flat_workgroup_size = Some(0),
            _ => kernel.reqd_workgroup_size = Some([kernel.max_workgroup() / 2, self.pick(&[1, 3]), 3]),
        }
    }
}

fn argument(offset: u32, size: u32) -> Argument {
    Argument { offset, size, value_kind: None }
}

fn set_arguments(kernel: &mut Kernel, arguments: [Argument; 2], segment_size: Option<u32>) {
    kernel.args = None;
    kernel.hidden_args = false;
    kernel.arguments = arguments.into();
    kernel.kernarg_segment_size = segment_size;
}
