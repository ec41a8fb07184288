//! The kernels that an object lists, and the rules that its notes and descriptors break.

use super::accept::absent_if;
use super::{ExpectedKernel, RuleLog, launch};
use crate::recipe::{Encoding, FileType, Kernel, MetadataKey, Note, Object, Quirk};
use crate::spec::Rule;
use crate::spec::figures::Figure;
use crate::spec::metadata::KernelKey;
use crate::spec::shipped::*;
use crate::spec::versions::{V2, V4, V5};

/// Nothing if the metadata and the symbols, either of which a reader may go by, do not have the same kernels.
pub(super) fn expect(object: &Object, notes: &[Note], rules: &mut RuleLog) -> Option<Vec<ExpectedKernel>> {
    rules.breaks_if(object.file_type == FileType::Exec || object.has(Quirk::EntryPoint), Rule::ElfType);
    let Some(version) = object.hsa_version() else {
        rules.uses(Rule::ElfOsAbi);
        return Some(Vec::new());
    };
    let kernels: Vec<_> = notes.iter().flat_map(|note| &note.kernels).collect();
    let mut listed = Vec::new();
    for (index, (kernel, layout)) in kernels.iter().zip(&object.code_layout(notes).kernels).enumerate() {
        // Omissions fall on the first kernel of the first note.
        let is_first = index == 0 && !notes[0].kernels.is_empty();
        let is_omitted = |key| is_first && object.omits(MetadataKey::Kernel(key));
        let mut right = from_metadata(kernel, version, is_omitted);
        launch::expect_arguments(&mut right, kernel, object, is_first);
        launch::expect_descriptor(&mut right, kernel, layout, object, rules);
        launch::allow_descriptor(&mut right, &layout.descriptor, version);
        let has_maximum = version > V2 && right.max_flat_workgroup_size.first() != Some(&None);
        let required = if is_omitted(KernelKey::ReqdWorkgroupSize) { None } else { kernel.reqd_workgroup_size };
        rules.breaks_if(has_maximum && kernel.allows_no_workgroup(required), Rule::KernelWorkgroupSize);
        rules.breaks_if(kernel.misplaces_arguments(version), Rule::KernelArgumentBounds);
        listed.push(right);
    }
    rules.uses_if(kernels.iter().any(|kernel| kernel.link_name.is_some()), Rule::KernelSymbol);
    rules.breaks_if(notes.is_empty(), Rule::NotePresent);
    rules.breaks_if(listed.iter().any(has_dynamic_stack), Rule::KernelDynamicStack);
    rules.breaks_if(listed.iter().any(lacks_power_of_two), Rule::KernelPowerOfTwo);
    rules.breaks_if(printf_tables_differ(notes), Rule::NoteMergeable);
    rules.breaks_if(version >= V4 && notes.iter().any(|note| note.note.is_none()), Rule::MetadataTargetPresent);
    rules.breaks_if(object.omit.iter().any(|key| key.is_required()), Rule::MetadataRequiredKeys);
    if version == V2 {
        rules.uses_locally(Rule::NoteV2Metadata);
    }
    let has_stack_key = kernels.iter().any(|kernel| kernel.uses_dynamic_stack.is_some());
    rules.uses_if(version < V5 && has_stack_key, Rule::KernelDynamicStackV4);
    rules.uses_if(notes.len() > 1, Rule::NoteSeveral);
    rules.uses_if(object.encoding != Encoding::Shortest, Rule::MetadataEncodings);
    let sets_user_sgprs = |kernel: &&Kernel| kernel.user_sgpr_count.is_some() || kernel.kernarg_preload_length > 0;
    rules.uses_if(version > V2 && kernels.iter().any(sets_user_sgprs), Rule::DescriptorUserSgprs);
    rules.uses_if(kernels.iter().any(|kernel| !kernel.directives.is_empty()), Rule::DescriptorDirectives);
    rules.uses_if(object.more_keys > 0 || object.binary_size > 0, Rule::MetadataVendorKeys);
    rules.uses_if(object.other_note_size > 0, Rule::NoteOwnerAndType);
    rules.uses_if(is_beyond_shipped(object, &kernels, version), Rule::SizeBeyondShipped);
    log_quirks(object, version, kernels.first().copied(), rules);

    let lacks_symbols = object.has(Quirk::NoSymbols) && !listed.is_empty();
    if lacks_symbols || object.has(Quirk::UnlistedKernel) { None } else { Some(listed) }
}

fn is_beyond_shipped(object: &Object, kernels: &[&Kernel], version: u32) -> bool {
    let is_large = |kernel: &&Kernel| {
        kernel.name.len() > LONGEST_NAME
            || kernel.arg_count(version) > Some(MOST_ARGUMENTS)
            || kernel.kernarg_size(version) > LARGEST_KERNARG_SEGMENT
    };
    kernels.len() > MOST_KERNELS as usize
        || kernels.iter().any(is_large)
        || object.more_segments > MOST_SEGMENTS
        || object.more_sections > MOST_SECTIONS
        || object.more_keys > MOST_KEYS
        || object.other_note_size.max(object.binary_size) > LONGEST_EXTRA
}

fn has_dynamic_stack(kernel: &ExpectedKernel) -> bool {
    kernel.uses_dynamic_stack.first() == Some(&Some(true))
}

fn lacks_power_of_two(kernel: &ExpectedKernel) -> bool {
    let written = [kernel.kernarg_segment_align.first(), kernel.wavefront_size.first()];
    written.into_iter().flatten().flatten().any(|value| !value.is_power_of_two())
}

fn printf_tables_differ(notes: &[Note]) -> bool {
    let mut tables = notes.iter().map(|note| &note.printf).filter(|table| !table.is_empty());
    let first = tables.next();
    tables.any(|table| Some(table) != first)
}

fn log_quirks(object: &Object, version: u32, first_kernel: Option<&Kernel>, rules: &mut RuleLog) {
    let states_stack = first_kernel.is_some_and(|kernel| kernel.uses_dynamic_stack.is_some());
    for quirk in &object.quirks {
        use Quirk::*;
        match quirk {
            NoSymbols => rules.breaks(Rule::DescriptorNoSymbols),
            OtherMetadataVersion => rules.breaks(Rule::MetadataVersion),
            UnknownValueKind => rules.breaks(Rule::KernelArgumentKind),
            V5ValueKind => rules.breaks_if(version < V5, Rule::KernelArgumentKind),
            DescriptorGroupSize | DescriptorPrivateSize | DescriptorKernargSize | DescriptorWavefront => {
                rules.breaks(Rule::DescriptorAgrees)
            }
            DescriptorDynamicStack if version < V5 => rules.uses(Rule::KernelDynamicStackV4),
            DescriptorDynamicStack => rules.breaks_if(states_stack, Rule::DescriptorAgrees),
            DescriptorMisaligned | DescriptorShort => rules.breaks(Rule::DescriptorLayout),
            Stripped => rules.uses(Rule::DescriptorDynamicSymbols),
            NoSectionHeaders => rules.breaks(Rule::NoteProgramHeaders),
            MergedConstants => rules.uses(Rule::ElfMergedConstants),
            LargeBss => rules.uses(Rule::ElfNobits),
            NotesAlignedTo8 => rules.breaks(Rule::NoteSectionAlignment),
            ExtendedNumbering => rules.breaks(Rule::ElfExtendedNumbering),
            NoteSections => rules.uses(Rule::NoteSeveral),
            DescriptorNoKernargSize => rules.uses(Rule::DescriptorAgrees),
            DescriptorSgprField => rules.uses(Rule::DescriptorSgprField),
            LocalDescriptor => rules.breaks(Rule::DescriptorGlobal),
            UnlistedKernel => rules.breaks(Rule::DescriptorListed),
            UnknownKernelKind | UnknownAddressSpace | OddPointeeAlign => rules.breaks(Rule::KernelKnownValues),
            OtherNotes => rules.uses(Rule::NoteOwnerAndType),
            ReversedKeys => rules.uses(Rule::MetadataEncodings),
            VendorKeys => rules.uses(Rule::MetadataVendorKeys),
            ExtensionValues => rules.breaks(Rule::MetadataExtensionValues),
            OptionalKeys if version >= V5 => rules.uses(Rule::MetadataDisputedKeys),
            OptionalKeys => rules.uses(Rule::MetadataOptionalKeys),
            DocumentedKeys => rules.uses(Rule::MetadataDisputedKeys),
            _ => {}
        }
    }
}

/// What the metadata says of a kernel, but for its arguments.
fn from_metadata(kernel: &Kernel, version: u32, is_omitted: impl Fn(KernelKey) -> bool) -> ExpectedKernel {
    let mut right = ExpectedKernel {
        name: kernel.name.clone().into(),
        symbol: absent_if(is_omitted(KernelKey::Symbol), Some(kernel.symbol(version))),
        uses_dynamic_stack: absent_if(is_omitted(KernelKey::UsesDynamicStack), kernel.uses_dynamic_stack),
        arg_count: absent_if(is_omitted(KernelKey::Args), kernel.arg_count(version).map(u64::from)),
        ..ExpectedKernel::default()
    };
    // A reader may make the symbol of the name, as clang does.
    if is_omitted(KernelKey::Symbol) {
        right.symbol.allow(Some(kernel.symbol(version)));
    }
    for figure in Figure::ALL.iter().copied() {
        let is_absent = is_omitted(figure.key()) || version == V2 && figure.v2_key().is_none();
        *right.figure_mut(figure) = absent_if(is_absent, kernel.figure(figure, version).map(u64::from));
    }
    right
}
