//! The descriptors and the code of an object: what they hold, and where they lie relative to one another.

use std::ops::Range;

use super::{Defect, FileType, Kernel, Note, Object, Quirk};
use crate::spec::descriptor::{self, *};
use crate::spec::directives::Directive;
use crate::spec::versions::V2;
use crate::spec::{Processor, elf};

/// By how much a descriptor's size exceeds that of the metadata, where a quirk makes them differ.
const DESCRIPTOR_SURPLUS: u32 = 16;
/// The kernel that a quirk gives a descriptor and code, and no metadata.
pub(crate) const UNLISTED_KERNEL: &str = "unlisted_by_the_metadata";

/// Descriptors and code, in one block that starts at a multiple of [`ENTRY_ALIGN`].
pub(crate) struct CodeLayout {
    pub descriptors: Range<u64>,
    pub code: Range<u64>,
    /// One for each kernel of each note, then one for an unlisted kernel.
    pub kernels: Vec<KernelLayout>,
}

/// One kernel's share of a [`CodeLayout`].
pub(crate) struct KernelLayout {
    pub descriptor_at: u64,
    pub code_at: u64,
    pub descriptor: Words,
    pub allocation: Allocation,
}

/// A kernel's registers, rounded up to what a descriptor can say.
#[derive(Clone, Copy)]
pub(crate) struct Allocation {
    pub vgprs: u64,
    pub agprs: u64,
    pub sgprs: u64,
}

impl Object {
    /// The descriptor layout of the processor that `e_flags` names, if it names one.
    pub(crate) fn known_layout(&self) -> Option<Layout> {
        Processor::with_mach((self.flags() & elf::MACH_MASK) as u8).map(|processor| processor.layout)
    }

    /// The layout in which its descriptors are written. An unknown processor is taken for a recent one.
    pub(crate) fn layout(&self) -> Layout {
        self.known_layout().or(self.processor().map(|processor| processor.layout)).unwrap_or(Layout::Gfx12)
    }

    /// The kernel that has a descriptor and code, and no metadata.
    pub(crate) fn unlisted_kernel(&self) -> Option<Kernel> {
        if self.has(Quirk::UnlistedKernel) { Some(Kernel::from(UNLISTED_KERNEL.to_owned())) } else { None }
    }

    pub(crate) fn code_layout(&self, notes: &[Note]) -> CodeLayout {
        let unlisted = self.unlisted_kernel();
        let kernels = Vec::from_iter(notes.iter().flat_map(|note| &note.kernels).chain(&unlisted));
        let (mut entries, mut code_size) = (Vec::new(), 0u64);
        for kernel in &kernels {
            entries.push(code_size.next_multiple_of(ENTRY_ALIGN));
            code_size = code_size.next_multiple_of(ENTRY_ALIGN) + u64::from(kernel.code_bytes());
        }
        // The section of the code is never empty.
        let code_size = code_size.max(4);
        let misalignment = if self.has(Quirk::DescriptorMisaligned) { 16 } else { 0 };
        let has_descriptors = self.hsa_version() > Some(V2);
        let descriptors_size = if has_descriptors { (kernels.len() * SIZE) as u64 + misalignment } else { 0 };
        let (descriptors_at, code_at) = if self.code_first {
            (code_size.next_multiple_of(ENTRY_ALIGN), 0)
        } else {
            (0, descriptors_size.next_multiple_of(ENTRY_ALIGN))
        };
        let code = code_at..code_at + code_size;

        let layout = self.layout();
        let mut placed = Vec::new();
        for (index, (kernel, entry)) in kernels.iter().zip(entries).enumerate() {
            // Descriptors lie in the reverse of the kernels' order, so that only `.symbol` leads to the right one.
            let place = ((kernels.len() - 1 - index) * SIZE) as u64 + if index == 0 { misalignment } else { 0 };
            let (descriptor_at, code_at) = (descriptors_at + place, code.start + entry);
            let (mut descriptor, allocation) = self.descriptor(kernel, layout, index == 0);
            let entry = match self.defect.filter(|_| index == 0) {
                Some(Defect::EntryUnaligned) => code_at + ENTRY_ALIGN / 2,
                Some(Defect::EntryBeforeCode) => code.start.wrapping_sub(ENTRY_ALIGN),
                Some(Defect::EntryPastCode) => (code.end + 1).next_multiple_of(ENTRY_ALIGN),
                _ => code_at,
            };
            // Until it is linked, a relocation stands in for it.
            if self.file_type != FileType::Rel {
                ENTRY_OFFSET.set(&mut descriptor, entry.wrapping_sub(descriptor_at));
            }
            placed.push(KernelLayout { descriptor_at, code_at, descriptor, allocation });
        }
        CodeLayout { descriptors: descriptors_at..descriptors_at + descriptors_size, code, kernels: placed }
    }

    /// A descriptor without its entry offset. Quirks fall on the first.
    fn descriptor(&self, kernel: &Kernel, layout: Layout, is_first: bool) -> (Words, Allocation) {
        let has = |quirk| is_first && self.has(quirk);
        let size = |size: u32, quirk| u64::from(size.wrapping_add(if has(quirk) { DESCRIPTOR_SURPLUS } else { 0 }));
        let is_wave32 = (kernel.wavefront_size == Some(32)) != has(Quirk::DescriptorWavefront);
        let is_dynamic = (kernel.uses_dynamic_stack == Some(true)) != has(Quirk::DescriptorDynamicStack);
        let kernarg_size = size(kernel.kernarg_size(self.hsa_version().unwrap_or(0)), Quirk::DescriptorKernargSize);
        let dimensions = u64::from(kernel.dimensions.unwrap_or(1));
        let (dispatch_ptr, kernarg_ptr) = (u64::from(kernel.dispatch_ptr), u64::from(kernarg_size > 0));

        let mut words = Words::default();
        for (field, value) in [
            (GROUP_SEGMENT_SIZE, size(kernel.group_segment_fixed_size, Quirk::DescriptorGroupSize)),
            (PRIVATE_SEGMENT_SIZE, size(kernel.private_segment_fixed_size, Quirk::DescriptorPrivateSize)),
            (KERNARG_SIZE, if has(Quirk::DescriptorNoKernargSize) { 0 } else { kernarg_size }),
            (DENORM_MODES, u64::MAX),
            // LLVM sets it wherever the bit is defined.
            (MEM_ORDERED, (layout >= Layout::Gfx10).into()),
            (ENABLE_PRIVATE_SEGMENT, (kernel.private_segment_fixed_size > 0 || is_dynamic).into()),
            (PRELOAD_LENGTH, kernel.kernarg_preload_length.into()),
            (PRELOAD_OFFSET, kernel.kernarg_preload_offset.into()),
            (WORKGROUP_IDS, (1 << dimensions) - 1),
            (WORKITEM_IDS, dimensions - 1),
            (DISPATCH_PTR, dispatch_ptr),
            (KERNARG_PTR, kernarg_ptr),
            (WAVE32, is_wave32.into()),
            (DYNAMIC_STACK, is_dynamic.into()),
        ] {
            field.set(&mut words, value);
        }
        if layout >= Layout::Gfx11 {
            let blocks = u64::from(kernel.code_bytes()).div_ceil(INST_PREF_GRANULE);
            INST_PREF_SIZE.set(&mut words, blocks.min(INST_PREF_SIZE.max()));
        }
        for (name, value) in &kernel.directives {
            if let Some(field) = Directive::named(name).and_then(|directive| directive.field(layout)) {
                field.set(&mut words, (*value).into());
            }
        }
        let user_sgprs = kernel.directives.get("user_sgpr_count").copied().or(kernel.user_sgpr_count);
        let (count, enabled) = (layout.user_sgpr_count(), enabled_user_sgprs(&words));
        count.set(&mut words, user_sgprs.map_or(enabled.min(count.max()), u64::from));
        if let Some(bit) = kernel.reserved_bit {
            Field { first: bit.into(), width: 1 }.set(&mut words, 1);
        }
        let counted = if has(Quirk::DescriptorFewRegisters) { &Kernel::default() } else { kernel };
        let counts_sgprs = layout.counts_sgprs() || has(Quirk::DescriptorSgprField);
        let allocation = allocate(counted, layout, is_wave32, counts_sgprs, &mut words);
        (words, allocation)
    }
}

/// Writes the register counts of a descriptor as LLVM does.
fn allocate(kernel: &Kernel, layout: Layout, is_wave32: bool, counts_sgprs: bool, words: &mut Words) -> Allocation {
    let (vgprs, agprs) = (u64::from(kernel.vgpr_count), u64::from(kernel.agpr_count.unwrap_or(0)));
    let granule = layout.vgpr_granule(is_wave32);
    let (vgprs, agprs) = match layout.agprs() {
        Agprs::None => (set_blocks(words, VGPR_BLOCKS, vgprs, granule), 0),
        Agprs::Separate => {
            let each = set_blocks(words, VGPR_BLOCKS, vgprs.max(agprs), granule);
            (each, each)
        }
        Agprs::Unified => {
            let first_agpr = set_blocks(words, ACCUM_OFFSET, vgprs.saturating_sub(agprs), ACCUM_GRANULE);
            let total = set_blocks(words, VGPR_BLOCKS, vgprs.max(first_agpr + agprs), granule);
            (total, total - first_agpr)
        }
    };
    let sgprs = if counts_sgprs { set_blocks(words, SGPR_BLOCKS, kernel.sgpr_count.into(), SGPR_GRANULE) } else { 0 };
    Allocation { vgprs, agprs, sgprs }
}

/// Stores a count of registers as its blocks less one, and returns how many that allocates. A count that is too large
/// gets the most that fits.
fn set_blocks(words: &mut Words, field: descriptor::Field, registers: u64, granule: u64) -> u64 {
    let blocks = registers.div_ceil(granule).clamp(1, field.max() + 1);
    field.set(words, blocks - 1);
    blocks * granule
}
