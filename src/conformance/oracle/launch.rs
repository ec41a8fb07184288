//! What a launcher reads of a kernel: its arguments, its descriptor, its registers and the size of its code.

use super::accept::absent_if;
use super::{
    Accept, ExpectedArgument, ExpectedDescriptor, ExpectedDirectives, ExpectedKernel, ExpectedRegisters, RuleLog,
};
use crate::outcome::Directives;
use crate::recipe::{Allocation, Argument, Kernel, KernelLayout, MetadataKey, Object, Quirk};
use crate::spec::Rule;
use crate::spec::descriptor::*;
use crate::spec::metadata::ArgumentKey;
use crate::spec::versions::V2;

/// Omissions and quirks fall on the first argument of the first kernel.
pub(super) fn expect_arguments(right: &mut ExpectedKernel, kernel: &Kernel, object: &Object, is_first: bool) {
    let version = object.hsa_version().unwrap_or(0);
    let Some(arguments) = kernel.all_arguments(version).filter(|_| right.arg_count.first() != Some(&None)) else {
        right.args = absent_if(true, None);
        return;
    };
    let mut expected = Vec::with_capacity(arguments.len());
    for (index, argument) in arguments.iter().enumerate() {
        expected.push(if version == V2 {
            v2_argument(argument)
        } else {
            v3_argument(argument, object, is_first && index == 0)
        });
    }
    right.args = Some(expected).into();
}

/// v2 has an alignment in place of an offset, and other words.
fn v2_argument(argument: &Argument) -> ExpectedArgument {
    ExpectedArgument {
        offset: Accept::any_of([Some(argument.offset.into()), None]),
        size: Some(8).into(),
        value_kind: Accept::any_of([Some("ByValue".to_owned()), Some("by_value".to_owned())]),
    }
}

fn v3_argument(argument: &Argument, object: &Object, is_first: bool) -> ExpectedArgument {
    let is_omitted = |key| is_first && object.omits(MetadataKey::Argument(key));
    let kind = object.value_kind(argument, is_first);
    ExpectedArgument {
        offset: absent_if(is_omitted(ArgumentKey::Offset), Some(argument.offset.into())),
        size: absent_if(is_omitted(ArgumentKey::Size), Some(argument.size.into())),
        value_kind: absent_if(is_omitted(ArgumentKey::ValueKind), Some(kind.to_owned())),
    }
}

pub(super) fn expect_descriptor(
    right: &mut ExpectedKernel,
    kernel: &Kernel,
    placed: &KernelLayout,
    object: &Object,
    rules: &mut RuleLog,
) {
    // Without `.symbol` a reader may guess the descriptor from the name, or give up.
    if object.has(Quirk::NoSymbols) || right.symbol.first() == Some(&None) {
        return;
    }
    right.code_size = Some(kernel.code_bytes().into()).into();
    // A reader may take the header of a v2 kernel's code, or the start of a short symbol, for a descriptor.
    if object.hsa_version() == Some(V2) || object.has(Quirk::DescriptorShort) {
        return;
    }
    let stored = |field: Field| field.get(&placed.descriptor);
    let word = |field| Accept::from(stored(field) as u32);
    let descriptor = ExpectedDescriptor {
        group_segment_fixed_size: word(GROUP_SEGMENT_SIZE),
        private_segment_fixed_size: word(PRIVATE_SEGMENT_SIZE),
        kernarg_size: word(KERNARG_SIZE),
        entry_offset: stored(ENTRY_OFFSET).cast_signed().into(),
        rsrc1: word(RSRC1),
        rsrc2: word(RSRC2),
        rsrc3: word(RSRC3),
        properties: (stored(PROPERTIES) as u16).into(),
    };
    right.descriptor = Some(descriptor).into();

    let Some(layout) = object.known_layout() else { return };
    let (stored, version) = (Directives::of(&placed.descriptor, layout), object.hsa_version().unwrap_or(0));
    right.directives = Some(ExpectedDirectives::of(stored, layout, version)).into();
    rules.breaks_if(layout.is_out_of_range(&placed.descriptor), Rule::DescriptorRanges);
    let allocated = placed.allocation;
    right.allocated_registers = Some(expected_registers(allocated, layout)).into();
    let lacks_registers = exceeds(&right.vgpr_count, allocated.vgprs)
        || exceeds(&right.agpr_count, allocated.agprs)
        || layout.counts_sgprs() && exceeds(&right.sgpr_count, allocated.sgprs);
    let has_reserved_bit = placed.descriptor.iter().zip(layout.reserved()).any(|(word, reserved)| word & reserved != 0);
    rules.breaks_if(lacks_registers, Rule::DescriptorRegisters);
    rules.breaks_if(has_reserved_bit, Rule::DescriptorReserved);
}

pub(super) fn expected_registers(allocated: Allocation, layout: Layout) -> ExpectedRegisters {
    let sgprs = if !layout.counts_sgprs() {
        Accept::any_of([None, Some(SGPRS_FROM_GFX10)])
    } else if layout.is_gfx9() {
        // LLVM's tools give the first, and AMDGPUUsage's formula the second.
        Accept::any_of([Some(allocated.sgprs), Some(allocated.sgprs.next_multiple_of(SGPR_GRANULE_GFX9))])
    } else {
        Some(allocated.sgprs).into()
    };
    let mut agprs = Accept::from(Some(allocated.agprs));
    if layout.agprs() == Agprs::None {
        agprs.allow(None);
    }
    ExpectedRegisters { vgprs: allocated.vgprs.into(), agprs, sgprs }
}

fn exceeds(count: &Accept<Option<u64>>, allocated: u64) -> bool {
    count.iter().flatten().any(|count| *count > allocated)
}

/// Where the metadata lacks a figure that the descriptor repeats, or contradicts it, a reader may report either: the
/// hardware goes by the descriptor.
pub(super) fn allow_descriptor(right: &mut ExpectedKernel, descriptor: &Words, version: u32) {
    if version == V2 {
        return;
    }
    let stored = |field: Field| field.get(descriptor);
    right.group_segment_fixed_size.allow(Some(stored(GROUP_SEGMENT_SIZE)));
    right.private_segment_fixed_size.allow(Some(stored(PRIVATE_SEGMENT_SIZE)));
    right.wavefront_size.allow(Some(if stored(WAVE32) == 1 { 32 } else { 64 }));
    if stored(KERNARG_SIZE) != 0 {
        right.kernarg_segment_size.allow(Some(stored(KERNARG_SIZE)));
    }
    right.uses_dynamic_stack.allow(Some(stored(DYNAMIC_STACK) == 1));
}
