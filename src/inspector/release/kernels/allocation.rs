//! What a kernel's descriptor gives it beyond what its metadata says. The hardware goes by the descriptor.

use crate::outcome::{Descriptor, Kernel, Object, Registers};
use crate::release::{Figures, Measure};
use crate::spec::Processor;
use crate::spec::descriptor::{Agprs, DYNAMIC_STACK, Field, PROPERTIES, SGPR_GRANULE_GFX9, WAVE32, Words};

/// The numbers that the metadata omits or understates, each with the descriptor's.
///
/// Registers are allocated in blocks, so a count that only rounds up to the allocation is no understatement.
pub(super) fn understated(kernel: &Kernel, figures: &Figures, object: &Object) -> Vec<(Measure, u64)> {
    let Some(details) = &kernel.details else { return Vec::new() };
    let Some(descriptor) = &details.descriptor else { return Vec::new() };
    // Each with the size of its blocks.
    let mut given = vec![
        (Measure::LDS, descriptor.group_segment_fixed_size.into(), 1),
        (Measure::SCRATCH, descriptor.private_segment_fixed_size.into(), 1),
        (Measure::DYNAMIC_STACK, property(descriptor, DYNAMIC_STACK), 1),
    ];
    // Clang 11 leaves it at 0.
    given.extend((descriptor.kernarg_size > 0).then_some((Measure::KERNARG_SIZE, descriptor.kernarg_size.into(), 1)));
    let row = object.target.as_ref().and_then(|target| Processor::named(&target.processor));
    if let (Some(Registers { vgprs, agprs, sgprs, .. }), Some(row)) = (&details.allocated_registers, row) {
        let block = row.layout.vgpr_granule(property(descriptor, WAVE32) == 1);
        given.push((Measure::VGPRS, *vgprs, block));
        // Where AGPRs have a file of their own, a kernel gets them whether or not it uses any. In a shared file they
        // come last, and so does what a compiler adds to hold the occupancy down.
        let is_padded = figures.agpr_count.is_some()
            && figures.vgpr_count.is_some_and(|stated| {
                stated.saturating_add(block) > vgprs.saturating_sub(*agprs) && stated.saturating_add(block) <= *vgprs
            });
        if matches!(row.layout.agprs(), Agprs::Unified) && !is_padded {
            given.push((Measure::AGPRS, *agprs, block));
        }
        given.extend(sgprs.map(|sgprs| (Measure::SGPRS, sgprs, SGPR_GRANULE_GFX9)));
    }
    let is_understated =
        |&(measure, allocated, block): &(Measure, u64, u64)| match measure.stated_or_implied(figures, None) {
            None => true,
            // Every kernel gets one block of registers.
            Some(stated) => allocated >= stated.max(u64::from(block > 1)).saturating_add(block),
        };
    given.into_iter().filter(is_understated).map(|(measure, allocated, _)| (measure, allocated)).collect()
}

fn property(descriptor: &Descriptor, field: Field) -> u64 {
    let mut words = Words::default();
    PROPERTIES.set(&mut words, descriptor.properties.into());
    field.get(&words)
}
