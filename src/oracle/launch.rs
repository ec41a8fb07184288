//! What a launcher reads of a kernel: its arguments, its descriptor, its registers and the size of its code.

use std::mem;

use super::{Accept, ExpectedArgument, ExpectedDescriptor, ExpectedKernel, ExpectedRegisters, RuleLog};
use crate::recipe::{Argument, Kernel, Launch, MetadataKey, Object, Quirk};
use crate::spec::Rule;
use crate::spec::descriptor::*;
use crate::spec::metadata::ArgumentKey;
use crate::spec::versions::{V2, V5};

/// Omissions and quirks fall on the first argument of the first kernel.
pub(super) fn expect_arguments(right: &mut ExpectedKernel, kernel: &Kernel, object: &Object, is_first: bool) {
    let version = object.hsa_version().unwrap_or(0);
    let arguments = kernel.all_arguments(version).filter(|_| right.arg_count.first() != Some(&None));
    let expected = |(index, argument): (usize, &Argument)| {
        let is_first = is_first && index == 0;
        let is_present = |key| !(is_first && object.omits(MetadataKey::Argument(key)));
        let kind = object.odd_value_kind().filter(|_| is_first).unwrap_or(argument.kind());
        match version {
            // v2 has an alignment in place of an offset, and other words.
            V2 => ExpectedArgument {
                offset: Accept::from(Some(argument.offset.into())).or(None),
                size: Some(8).into(),
                value_kind: Accept::from(Some("ByValue".to_owned())).or(Some("by_value".to_owned())),
            },
            _ => ExpectedArgument {
                offset: is_present(ArgumentKey::Offset).then_some(argument.offset.into()).into(),
                size: is_present(ArgumentKey::Size).then_some(argument.size.into()).into(),
                value_kind: is_present(ArgumentKey::ValueKind).then(|| kind.to_owned()).into(),
            },
        }
    };
    right.args = arguments.map(|arguments| arguments.iter().enumerate().map(expected).collect()).into();
}

pub(super) fn expect_descriptor(
    right: &mut ExpectedKernel,
    kernel: &Kernel,
    launch: &Launch,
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
    let stored = |field: Field| field.get(&launch.descriptor);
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
    let allocated = launch.allocation;
    let sgprs = match Accept::from(Some(allocated.sgprs)) {
        _ if !layout.counts_sgprs() => Accept::from(None).or(Some(SGPRS_FROM_GFX10)),
        // LLVM's tools give the first, and AMDGPUUsage's formula the second.
        sgprs if layout.is_gfx9() => sgprs.or(Some(allocated.sgprs.next_multiple_of(SGPR_GRANULE_GFX9))),
        sgprs => sgprs,
    };
    let agprs = Accept::from(Some(allocated.agprs));
    let agprs = if layout.agprs() == Agprs::None { agprs.or(None) } else { agprs };
    right.allocated_registers = Some(ExpectedRegisters { vgprs: allocated.vgprs.into(), agprs, sgprs }).into();

    let exceeds = |count: &Accept<Option<u64>>, allocated| count.iter().flatten().any(|count| *count > allocated);
    let lacks_registers = exceeds(&right.vgpr_count, allocated.vgprs)
        || exceeds(&right.agpr_count, allocated.agprs)
        || layout.counts_sgprs() && exceeds(&right.sgpr_count, allocated.sgprs);
    let has_reserved_bit = launch.descriptor.iter().zip(layout.reserved()).any(|(word, reserved)| word & reserved != 0);
    rules.breaks_if(lacks_registers, Rule::DescriptorRegisters);
    rules.breaks_if(has_reserved_bit, Rule::DescriptorReserved);
}

/// Where the metadata lacks a figure that the descriptor repeats, or contradicts it, a reader may report either: the
/// hardware goes by the descriptor.
pub(super) fn allow_descriptor(right: &mut ExpectedKernel, launch: &Launch, version: u32) {
    fn allow<T: PartialEq>(field: &mut Accept<Option<T>>, stored: T) {
        *field = mem::take(field).or(Some(stored));
    }
    if version == V2 {
        return;
    }
    let stored = |field: Field| field.get(&launch.descriptor);
    allow(&mut right.group_segment_fixed_size, stored(GROUP_SEGMENT_SIZE));
    allow(&mut right.private_segment_fixed_size, stored(PRIVATE_SEGMENT_SIZE));
    allow(&mut right.wavefront_size, if stored(WAVE32) == 1 { 32 } else { 64 });
    if stored(KERNARG_SIZE) != 0 {
        allow(&mut right.kernarg_segment_size, stored(KERNARG_SIZE));
    }
    // A clear bit does not stand for a key that is absent.
    if version >= V5 && right.uses_dynamic_stack.first() != Some(&None) {
        allow(&mut right.uses_dynamic_stack, stored(DYNAMIC_STACK) == 1);
    }
}
