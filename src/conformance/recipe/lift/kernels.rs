//! The kernels of one object, and what is unusual about it.

use super::{Extent, Likeness};
use crate::outcome::{self, CodeAnatomy, Directives, KernelDetails};
use crate::recipe::{Argument, Kernel, KeyName, MetadataKey, Note, Object, Quirk, value_kinds};
use crate::spec::Rule;
use crate::spec::descriptor::*;
use crate::spec::directives::Directive;
use crate::spec::figures::Figure;
use crate::spec::metadata::KernelKey;
use crate::spec::versions::{V2, V5};

/// The quirk that earns each warning, where the warning tells which.
const WARNED_QUIRKS: [(Rule, Quirk); 8] = [
    (Rule::DescriptorNoSymbols, Quirk::NoSymbols),
    (Rule::DescriptorListed, Quirk::UnlistedKernel),
    (Rule::DescriptorRegisters, Quirk::DescriptorFewRegisters),
    (Rule::DescriptorLayout, Quirk::DescriptorMisaligned),
    (Rule::MetadataVersion, Quirk::OtherMetadataVersion),
    (Rule::KernelArgumentKind, Quirk::UnknownValueKind),
    (Rule::KernelKnownValues, Quirk::UnknownAddressSpace),
    (Rule::ElfType, Quirk::EntryPoint),
];

impl Likeness {
    pub(super) fn add_kernels(self, object: &mut Object, found: &outcome::Object, code: &CodeAnatomy) -> Option<()> {
        let (all, of_outline) = (&found.kernels, outline(&found.kernels));
        let mut notes = Vec::new();
        let mut numbered = all.iter().enumerate();
        // v2 has one note, which is not counted.
        for count in code.kernels_by_note.iter().copied().chain(code.kernels_by_note.is_empty().then_some(all.len())) {
            let kept = numbered.by_ref().take(count);
            let kept = kept.filter(|(index, _)| self.extent != Extent::Outline || of_outline.contains(index));
            notes.push(kept.map(|(index, kernel)| self.kernel(index, kernel, object)).collect::<Option<Vec<_>>>()?);
        }
        let mut notes = notes.into_iter();
        let first = notes.next().unwrap_or_default();

        // Quirks and omissions fall on the first kernel, so they are tried with that one alone.
        object.kernels = Some(Vec::from_iter(first.first().cloned()));
        for key in all.first().map(|kernel| absent_keys(kernel, object)).unwrap_or_default() {
            add_if_it_fits(object, |object| object.omit.push(KeyName(MetadataKey::Kernel(key))));
        }
        for quirk in self.quirks(found, code) {
            add_if_it_fits(object, |object| object.quirks.push(quirk));
        }
        object.code_first = all.first().and_then(descriptor).is_some_and(|it| ENTRY_OFFSET.get(&it).cast_signed() < 0);
        object.kernels = Some(first);
        object.more_notes =
            notes.map(|kernels| Note { note: object.note.clone(), kernels, ..Note::default() }).collect();
        Some(())
    }

    fn kernel(self, index: usize, found: &outcome::Kernel, object: &Object) -> Option<Kernel> {
        let narrow = |figure: Option<u64>| figure.and_then(|figure| u32::try_from(figure).ok());
        let mut kernel = Kernel {
            name: found.name.clone(),
            kernarg_segment_align: narrow(found.kernarg_segment_align),
            group_segment_fixed_size: narrow(found.group_segment_fixed_size).unwrap_or(0),
            private_segment_fixed_size: narrow(found.private_segment_fixed_size).unwrap_or(0),
            uses_dynamic_stack: found.uses_dynamic_stack,
            wavefront_size: narrow(found.wavefront_size),
            sgpr_count: narrow(found.sgpr_count).unwrap_or(0),
            vgpr_count: narrow(found.vgpr_count).unwrap_or(0),
            agpr_count: narrow(found.agpr_count),
            sgpr_spill_count: narrow(found.sgpr_spill_count),
            vgpr_spill_count: narrow(found.vgpr_spill_count),
            max_flat_workgroup_size: narrow(found.max_flat_workgroup_size),
            ..Kernel::default()
        };
        if !self.keeps_names {
            (kernel.name, kernel.name_length) = (format!("k{index}"), found.name.len().try_into().ok()?);
        }
        let KernelDetails { args, code_size, directives, .. } = found.details.as_deref()?;
        if self.extent == Extent::Sizes {
            kernel.code_size = narrow(code_size.map(|size| size.next_multiple_of(4)));
        }
        let version = object.hsa_version()?;
        if version == V2 {
            return Some(Kernel { args: narrow(found.arg_count), ..kernel });
        }
        kernel.kernarg_segment_size = narrow(found.kernarg_segment_size);
        kernel.arguments = args.iter().flatten().filter_map(|found| argument(found, version)).collect();
        let symbol = found.symbol.as_deref().and_then(|symbol| symbol.strip_suffix(SYMBOL_SUFFIX));
        if let Some(symbol) = symbol.filter(|symbol| *symbol != found.name) {
            kernel.link_name = Some(if self.keeps_names { symbol.to_owned() } else { format!("s{index}") });
        }
        if let Some(words) = descriptor(found) {
            let stands_alone = |(name, _): &(&str, u32)| Directive::named(name).is_some_and(Directive::stands_alone);
            let own = directives.iter().flat_map(Directives::iter).filter(stands_alone);
            kernel.directives = own.map(|(name, value)| (name.to_owned(), value)).collect();
            let reserved = object.layout().reserved();
            let is_set = |words, first| Field { first, width: 1 }.get(words) == 1;
            let mut bits = (0..SIZE * 8).filter(|bit| *bit != WAVE32.first);
            kernel.reserved_bit =
                bits.find(|bit| is_set(&words, *bit) && is_set(&reserved, *bit)).map(|bit| bit as u16);
        }
        Some(kernel)
    }

    fn quirks(self, found: &outcome::Object, code: &CodeAnatomy) -> Vec<Quirk> {
        let is_warned = |rule: Rule| found.findings.iter().any(|finding| finding.rule == rule.id());
        let mut quirks = Vec::from_iter(WARNED_QUIRKS.map(|(rule, quirk)| (is_warned(rule), quirk)));
        quirks.extend([
            (!code.has_symtab && code.sections > 0, Quirk::Stripped),
            (code.has_gnu_hash && !code.has_hash, Quirk::GnuHash),
            (self.has_optional_keys, Quirk::OptionalKeys),
        ]);
        // Whichever kernel has one of these, the first gets it.
        for (kernel, words) in found.kernels.iter().filter_map(|kernel| Some((kernel, descriptor(kernel)?))) {
            let differs = |figure: Option<u64>, field: Field| figure.is_some_and(|figure| figure != field.get(&words));
            let has_kernarg_size = KERNARG_SIZE.get(&words) != 0;
            let of_descriptor = [
                (differs(kernel.group_segment_fixed_size, GROUP_SEGMENT_SIZE), Quirk::DescriptorGroupSize),
                (differs(kernel.private_segment_fixed_size, PRIVATE_SEGMENT_SIZE), Quirk::DescriptorPrivateSize),
                (differs(kernel.kernarg_segment_size, KERNARG_SIZE) && has_kernarg_size, Quirk::DescriptorKernargSize),
                (differs(kernel.kernarg_segment_size, KERNARG_SIZE), Quirk::DescriptorNoKernargSize),
                (differs(kernel.wavefront_size.map(|size| (size == 32).into()), WAVE32), Quirk::DescriptorWavefront),
                (
                    differs(Some(kernel.uses_dynamic_stack.unwrap_or(false).into()), DYNAMIC_STACK),
                    Quirk::DescriptorDynamicStack,
                ),
                (SGPR_BLOCKS.get(&words) != 0, Quirk::DescriptorSgprField),
            ];
            for quirk in of_descriptor {
                if !quirks.contains(&quirk) {
                    quirks.push(quirk);
                }
            }
        }
        quirks.into_iter().filter_map(|(has, quirk)| has.then_some(quirk)).collect()
    }
}

/// The indexes of the kernels that an outline keeps.
fn outline(kernels: &[outcome::Kernel]) -> [usize; 3] {
    let largest = |size: fn(&outcome::Kernel) -> u64| (0..kernels.len()).max_by_key(|index| size(&kernels[*index]));
    [None, largest(|kernel| kernel.name.len() as u64), largest(|kernel| kernel.arg_count.unwrap_or(0))]
        .map(Option::unwrap_or_default)
}

fn descriptor(kernel: &outcome::Kernel) -> Option<Words> {
    Some(kernel.details.as_ref()?.descriptor.as_ref()?.words())
}

/// A kind that the version lacks becomes the plainest.
fn argument(found: &outcome::Argument, version: u32) -> Option<Argument> {
    let kind = value_kinds(version).find(|kind| Some(kind.name) == found.value_kind.as_deref());
    let (offset, size) = (found.offset?.try_into().ok()?, found.size?.try_into().ok()?);
    Some(Argument { offset, size, value_kind: kind.map(|kind| kind.name.into()) })
}

/// The keys that a recipe's kernel would have, and this one lacks.
fn absent_keys(found: &outcome::Kernel, object: &Object) -> Vec<KernelKey> {
    let mut found = outcome::Kernel { details: None, ..found.clone() };
    let is_usual = |figure: &Figure| *figure != Figure::AgprCount || object.layout().agprs() != Agprs::None;
    let figures = Figure::ALL.iter().copied().filter(is_usual);
    let mut keys = Vec::from_iter(figures.map(|figure| (found.figure_mut(figure).is_none(), figure.key())));
    keys.extend([(found.arg_count.is_none(), KernelKey::Args), (found.symbol.is_none(), KernelKey::Symbol)]);
    let lacks_stack_key = found.uses_dynamic_stack.is_none() && object.version >= Some(V5);
    keys.push((lacks_stack_key, KernelKey::UsesDynamicStack));
    keys.into_iter().filter_map(|(is_absent, key)| is_absent.then_some(key)).collect()
}

/// Not all quirks and omissions go together.
fn add_if_it_fits(object: &mut Object, add: impl FnOnce(&mut Object)) {
    let mut changed = object.clone();
    add(&mut changed);
    if changed.validate().is_ok() {
        *object = changed;
    }
}
