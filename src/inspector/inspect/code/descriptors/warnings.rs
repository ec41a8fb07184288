//! What is against the documents in a descriptor, and does not keep its kernel from being launched.

use object::elf::STT_OBJECT;

use crate::inspect::code::metadata::KernelRecord;
use crate::inspect::code::symbols::Symbol;
use crate::inspect::findings::{Findings, Quoted};
use crate::outcome::Registers;
use crate::spec::Rule;
use crate::spec::descriptor::*;
use crate::spec::versions::V5;

pub(super) fn check_layout(name: &Quoted, address: u64, size: u64, place: u64, findings: &mut Findings) {
    if size != SIZE as u64 || !address.is_multiple_of(SIZE as u64) {
        let message =
            format_args!("the descriptor {name} has {size} bytes at {address:#x}, not {SIZE} aligned to {SIZE}");
        findings.push(Rule::DescriptorLayout, place, message);
    }
}

/// `symbol` is one that no kernel names.
pub(super) fn check_unlisted(name: &[u8], symbol: &Symbol, place: u64, findings: &mut Findings) {
    if symbol.st_type() == STT_OBJECT && name.ends_with(SYMBOL_SUFFIX.as_bytes()) {
        let message = format_args!("the descriptor {} has no kernel in the metadata", Quoted(name));
        findings.push(Rule::DescriptorListed, place, message);
    }
}

/// Compares the figures that both the metadata and the descriptor give.
pub(super) fn compare(kernel: &KernelRecord, words: &Words, version: u32, place: u64, findings: &mut Findings) {
    let figures = &kernel.figures;
    // Clang 11 leaves the kernarg size at 0, and before v5 the dynamic stack bit is set without the key.
    let kernarg = figures.kernarg_segment_size.filter(|_| KERNARG_SIZE.get(words) != 0);
    let dynamic_stack = figures.uses_dynamic_stack.filter(|_| version >= V5);
    for (what, in_metadata, field) in [
        ("group segment size", figures.group_segment_fixed_size, GROUP_SEGMENT_SIZE),
        ("private segment size", figures.private_segment_fixed_size, PRIVATE_SEGMENT_SIZE),
        ("kernarg size", kernarg, KERNARG_SIZE),
        ("wave32 flag", figures.wavefront_size.map(|size| (size == 32).into()), WAVE32),
        ("dynamic stack flag", dynamic_stack.map(u64::from), DYNAMIC_STACK),
    ] {
        let (name, in_descriptor) = (Quoted(kernel.name), field.get(words));
        if let Some(in_metadata) = in_metadata.filter(|&value| value != in_descriptor) {
            let message = format_args!(
                "the {what} of kernel {name} is {in_metadata} in the metadata and {in_descriptor} in the descriptor"
            );
            findings.push(Rule::DescriptorAgrees, place, message);
        }
    }
}

pub(super) fn check_registers(
    kernel: &KernelRecord,
    allocated: Option<&Registers>,
    place: u64,
    findings: &mut Findings,
) {
    let Some(allocated) = allocated else { return };
    for (what, counted, allocated) in [
        ("VGPRs", kernel.figures.vgpr_count, Some(allocated.vgprs)),
        ("AGPRs", kernel.figures.agpr_count, Some(allocated.agprs)),
        ("SGPRs", kernel.figures.sgpr_count, allocated.sgprs),
    ] {
        if let (Some(counted), Some(allocated)) = (counted, allocated)
            && counted > allocated
        {
            let name = Quoted(kernel.name);
            let message = format_args!(
                "kernel {name} has {counted} {what} in the metadata, and its descriptor allocates {allocated}"
            );
            findings.push(Rule::DescriptorRegisters, place, message);
        }
    }
}

pub(super) fn check_reserved(
    kernel: &KernelRecord,
    words: &Words,
    reserved: &Words,
    place: u64,
    findings: &mut Findings,
) {
    let set = words.iter().zip(reserved).map(|(word, reserved)| word & reserved);
    if let Some((index, bits)) = set.enumerate().find(|(_, bits)| *bits != 0) {
        let (name, bit) = (Quoted(kernel.name), index * 64 + bits.trailing_zeros() as usize);
        let message = format_args!("the descriptor of kernel {name} has the reserved bit {bit} set");
        findings.push(Rule::DescriptorReserved, place, message);
    }
}
