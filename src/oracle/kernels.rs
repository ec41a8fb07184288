//! The kernels that an object lists, and the rules that its notes and descriptors break.

use super::{Accept, ExpectedKernel, RuleLog, launch};
use crate::recipe::{Encoding, FileType, Kernel, MetadataKey, Note, Object, Quirk};
use crate::spec::Rule;
use crate::spec::figures::Figure;
use crate::spec::metadata::KernelKey;
use crate::spec::versions::{V2, V4, V5};

/// Nothing if the metadata and the symbols, either of which a reader may go by, do not have the same kernels.
pub(super) fn expect(object: &Object, notes: &[Note], rules: &mut RuleLog) -> Option<Vec<ExpectedKernel>> {
    rules.breaks_if(object.file_type == FileType::Exec || object.has(Quirk::EntryPoint), Rule::ElfType);
    let Some(version) = object.hsa_version() else {
        rules.uses(Rule::ElfOsAbi);
        return Some(Vec::new());
    };
    let kernels = || notes.iter().flat_map(|note| &note.kernels);
    let mut listed = Vec::new();
    for (index, (kernel, placed)) in kernels().zip(&object.image(notes).kernels).enumerate() {
        let is_first = index == 0 && !notes[0].kernels.is_empty();
        let is_omitted = |key| is_first && object.omits(key);
        let mut right = expected(kernel, version, |key| is_omitted(MetadataKey::Kernel(key)));
        launch::expect_arguments(&mut right, kernel, object, is_first);
        launch::expect_descriptor(&mut right, kernel, placed, object, rules);
        launch::allow_descriptor(&mut right, placed, version);
        let has_maximum = version > V2 && right.max_flat_workgroup_size.first() != Some(&None);
        let requires_nothing = is_omitted(MetadataKey::Kernel(KernelKey::ReqdWorkgroupSize));
        let allows_none = if requires_nothing { kernel.max_workgroup() == 0 } else { kernel.allows_no_workgroup() };
        rules.breaks_if(has_maximum && allows_none, Rule::KernelWorkgroupSize);
        rules.breaks_if(kernel.misplaces_arguments(version), Rule::KernelArgumentBounds);
        listed.push(right);
    }
    rules.uses_if(kernels().any(|kernel| kernel.link_name.is_some()), Rule::KernelSymbol);

    let is_odd = |figure: &Accept<Option<u64>>| figure.iter().flatten().any(|value| !value.is_power_of_two());
    let any_odd = listed.iter().any(|kernel| is_odd(&kernel.kernarg_segment_align) || is_odd(&kernel.wavefront_size));
    let any_dynamic = listed.iter().any(|kernel| kernel.uses_dynamic_stack.first() == Some(&Some(true)));
    let mut printf_tables = notes.iter().map(|note| &note.printf).filter(|table| !table.is_empty());
    let first_table = printf_tables.next();
    rules.breaks_if(notes.is_empty(), Rule::NotePresent);
    rules.breaks_if(any_dynamic, Rule::KernelDynamicStack);
    rules.breaks_if(any_odd, Rule::KernelPowerOfTwo);
    rules.breaks_if(printf_tables.any(|table| Some(table) != first_table), Rule::NoteMergeable);
    rules.breaks_if(version >= V4 && notes.iter().any(|note| note.note.is_none()), Rule::MetadataTargetPresent);
    rules.breaks_if(object.omit.iter().any(|key| key.is_required()), Rule::MetadataRequiredKeys);
    if version == V2 {
        rules.uses_locally(Rule::NoteV2Metadata);
    }
    rules.uses_if(version < V5 && kernels().any(|it| it.uses_dynamic_stack.is_some()), Rule::KernelDynamicStackV4);
    rules.uses_if(notes.len() > 1, Rule::NoteSeveral);
    rules.uses_if(object.encoding != Encoding::Shortest, Rule::MetadataEncodings);

    let states_stack = kernels().next().is_some_and(|kernel| kernel.uses_dynamic_stack.is_some());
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
            LargeBss => rules.uses(Rule::ElfNobits),
            NotesAlignedTo8 => rules.breaks(Rule::NoteSectionAlignment),
            ExtendedNumbering => rules.breaks(Rule::ElfExtendedNumbering),
            NoteSections => rules.uses(Rule::NoteSeveral),
            DescriptorNoKernargSize => rules.uses(Rule::DescriptorAgrees),
            DescriptorSgprField => rules.uses(Rule::DescriptorSgprField),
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
    let lacks_symbols = object.has(Quirk::NoSymbols) && !listed.is_empty();
    (!lacks_symbols && !object.has(Quirk::UnlistedKernel)).then_some(listed)
}

fn expected(kernel: &Kernel, version: u32, is_omitted: impl Fn(KernelKey) -> bool) -> ExpectedKernel {
    let number = |key, value: Option<u32>| value.filter(|_| !is_omitted(key)).map(u64::from).into();
    let mut right = ExpectedKernel {
        name: kernel.name.clone().into(),
        symbol: (!is_omitted(KernelKey::Symbol)).then(|| kernel.symbol(version)).into(),
        uses_dynamic_stack: kernel.uses_dynamic_stack.filter(|_| !is_omitted(KernelKey::UsesDynamicStack)).into(),
        arg_count: number(KernelKey::Args, kernel.arg_count(version)),
        ..ExpectedKernel::default()
    };
    for figure in Figure::ALL.iter().copied() {
        let has_key = version > V2 || figure.v2_key().is_some();
        *right.figure_mut(figure) = number(figure.key(), kernel.figure(figure, version).filter(|_| has_key));
    }
    right
}
