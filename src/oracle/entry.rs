//! The right answer for one entry or bare object, before selection and loading.

use super::declarations::{self, Declaration, Header};
use super::{Accept, ExpectedDeclared, ExpectedKernel, ExpectedObject, Rules, id, kernels};
use crate::outcome::{Consistency, Kind, ObjectStatus, OffloadKind};
use crate::recipe::{Defect, Entry, EntryDefect, FileType, Id, MetadataKey, Object, Payload};
use crate::spec::metadata::{KernelKey, TopKey};
use crate::spec::{Rule, SPIRV_PROCESSOR, elf};

/// Warnings on what no toolchain ships and LLVM's verifier refuses, so that a reader may also lower the status.
pub(super) const LENIENCIES: [Rule; 2] = [Rule::MetadataRequiredKeys, Rule::KernelArgumentKind];

/// What holds an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Bundle,
    Text,
    Offload,
}

/// An object as a reader should see it.
#[derive(Default)]
pub(super) struct Seen {
    pub expected: ExpectedObject,
    /// What the in-tree inspector still reports of a damaged object, where others may give up.
    pub salvaged: Option<ExpectedObject>,
    /// Whether its bytes are damaged, as against mislabelled.
    pub is_damaged: bool,
    pub is_old: bool,
    /// Its entry ID, if that is valid.
    pub id: Option<Id>,
    /// What its entry ID declares.
    pub label: Option<Declaration>,
    pub target: Option<Declaration>,
    /// What it needs of a device, if a loader would take it at all.
    pub loadable: Option<Loadable>,
}

pub(super) enum Loadable {
    Code { needs: [Option<bool>; 2], generic_version: u8 },
    Spirv,
}

impl Seen {
    pub fn status(&self) -> Option<ObjectStatus> {
        self.expected.status.first().copied()
    }

    /// Keeps only what every reader must say of a damaged object.
    pub fn damage(&mut self, status: ObjectStatus) {
        let ExpectedObject { bundle, bundle_id, member, .. } = self.expected.clone();
        let status = Accept::from(status).or(ObjectStatus::Partial).or(ObjectStatus::Malformed);
        let portable = ExpectedObject { bundle, bundle_id, member, status, ..ExpectedObject::default() };
        let salvaged = std::mem::replace(&mut self.expected, portable);
        self.salvaged = Some(ExpectedObject { status: self.expected.status.clone(), ..salvaged });
        (self.is_damaged, self.loadable) = (true, None);
    }
}

pub(super) fn bare(object: &Object, rules: &mut Rules) -> Seen {
    see(None, Some(object), Kind::Amdgpu, rules)
}

pub(super) fn entry(entry: &Entry, holder: Holder, is_cut: bool, rules: &mut Rules) -> Seen {
    let id = entry.full_id();
    let is_lost = is_cut || entry.defect.is_some_and(|defect| defect != EntryDefect::OverlapsNext);
    let kind = match entry.payload {
        _ if id.is_host() => Kind::Host,
        _ if holder == Holder::Text || is_lost => Kind::Other,
        _ if entry.object.is_some() => Kind::Amdgpu,
        Some(Payload::Bitcode) => Kind::Bitcode,
        Some(Payload::Spirv) => Kind::Spirv,
        _ => Kind::Other,
    };
    let overlaps = matches!(entry.defect, Some(EntryDefect::OverlapsNext | EntryDefect::OverlapsTable));
    rules.uses_if(matches!(kind, Kind::Bitcode | Kind::Spirv), Rule::EntryPayloadKind);

    let object = entry.object.as_ref().filter(|_| kind == Kind::Amdgpu);
    let mut seen = see(Some((&id, holder)), object, kind, rules);
    let is_for_amdgpu = holder == Holder::Bundle && seen.id.as_ref().is_some_and(Id::is_amdgpu);
    rules.breaks_if(kind == Kind::Other && is_for_amdgpu && (overlaps || !is_lost), Rule::EntryPayloadKnown);
    if overlaps {
        rules.breaks(Rule::BundleNoOverlap);
        seen.damage(ObjectStatus::Partial);
    } else if is_lost {
        seen.expected.kind = Accept::default();
        seen.damage(ObjectStatus::Malformed);
    }
    seen
}

fn see(label: Option<(&Id, Holder)>, object: Option<&Object>, kind: Kind, rules: &mut Rules) -> Seen {
    let mark = rules.broken.len();
    let version = object.and_then(Object::hsa_version);
    let is_future = version.is_some_and(|version| version > *elf::VERSIONS.end());
    let harm = object.and_then(|object| object.defect).map(harm);
    let readable = object.filter(|_| !is_future && harm.is_none_or(|(_, extent)| extent != Extent::Everything));
    let is_old = version.is_some_and(|version| version < elf::V4);

    let mut all = Vec::new();
    let entry_id = label.filter(|(_, holder)| *holder != Holder::Offload).map(|(id, _)| id);
    if let Some((id, holder)) = label {
        // An offload binary may leave out its target without remark.
        if holder != Holder::Offload || id.written_target().is_some_and(|target| target.processor != "generic") {
            all.extend(id::read(id, rules).ok().flatten().map(|meaning| Declaration::of_id(meaning, is_old)));
        }
    }
    let (labelled, valid_id) = (all.first().cloned(), entry_id.filter(|_| rules.errors_since(mark).next().is_none()));
    let is_plus_form = labelled.as_ref().is_some_and(|label| label.meaning.is_plus_form);
    rules.breaks_if(is_plus_form && readable.is_some() && version.is_some() && !is_old, Rule::EntryPlusFormV4);

    if object.is_some() && readable.is_none() {
        // A reader may still make something of the header.
        use Rule::{ElfType, EntryPlusFormV4, FlagsFeaturesFit, FlagsGenericVersion, FlagsKnownProcessor};
        rules.optional.extend([ElfType, EntryPlusFormV4, FlagsFeaturesFit, FlagsGenericVersion, FlagsKnownProcessor]);
    }

    let notes = readable.map(Object::notes).unwrap_or_default();
    if let Some(object) = readable.filter(|_| harm.is_some_and(|(_, extent)| extent == Extent::Notes)) {
        // A v2 object that loses its ISA version note may have no other word for its processor.
        let needs_isa_note = version == Some(2) && ((object.flags() & elf::MACH_MASK) as u8) < elf::FIRST_AMDGCN_MACH;
        // A repeated amdhsa.target that the note would not have holds a filler, which is no triple.
        let has_filler = matches!(object.defect, Some(Defect::RepeatedKey(key)) if key.0 == MetadataKey::Top(TopKey::Target))
            && notes.first().is_some_and(|note| note.note.is_none());
        rules.optional.extend(needs_isa_note.then_some(Rule::FlagsKnownProcessor));
        rules.optional.extend(has_filler.then_some(Rule::TripleSyntax));
    }
    for note in notes.iter().filter_map(|note| note.note.as_ref()) {
        all.extend(id::read(note, rules).ok().flatten().map(|meaning| Declaration::of_id(meaning, is_old)));
    }
    let header = readable.map_or_else(Header::silent, |object| declarations::header(object, rules));
    all.extend(header.declaration.clone());
    let kernels = readable.map(|object| kernels::expect(object, &notes, rules));
    let target = declarations::target(&all, &header, is_old);
    let consistency = declarations::consistency(&all, &header);
    rules.breaks_if(consistency == Consistency::Conflict, Rule::DeclaredConflict);
    rules.uses_if(is_old && consistency == Consistency::ProcessorOnly, Rule::DeclaredV3Omission);
    rules.breaks_if(is_future, Rule::ElfKnownVersion);

    let is_sound = rules.errors_since(mark).next().is_none();
    let status = match (is_future, is_sound) {
        (true, _) => ObjectStatus::Unsupported,
        (_, true) => ObjectStatus::Complete,
        (_, false) => ObjectStatus::Partial,
    };
    let mut expected = ExpectedObject {
        bundle: None.into(),
        bundle_id: entry_id.map(Id::to_string).into(),
        kind: kind.into(),
        status: status.into(),
        code_object_version: version.into(),
        target: target.as_ref().map(|target| target.meaning.expected(target.settings)).into(),
        declared: ExpectedDeclared {
            bundle: label.and_then(|(id, _)| id.written_target()).map(ToString::to_string).into(),
            note: notes.iter().find_map(|note| note.note.as_ref()).map(Id::to_string).into(),
            flags: header.spelling.clone(),
        },
        consistency: consistency.into(),
        kernel_count: kernels.as_ref().map(|kernels| Some(kernels.len() as u64).into()).unwrap_or_default(),
        kernels: Some(kernels.unwrap_or_default()),
        ..ExpectedObject::default()
    };
    if rules.errors_since(mark).any(|rule| matches!(rule, Rule::TripleSyntax | Rule::TripleSubarchKnown)) {
        // Where the triple is broken, a reader cannot be sure where the target ID starts.
        expected.declared.bundle = Accept::default();
    }
    if rules.broken[mark..].iter().any(|rule| LENIENCIES.contains(rule)) {
        expected.status = expected.status.or(ObjectStatus::Partial);
    }
    if is_future {
        // A reader may try its newest layout on what follows the version.
        (expected.declared, expected.consistency, expected.kernels) = Default::default();
        expected.target = Accept::default();
    }

    let is_candidate =
        entry_id.is_none_or(|id| matches!(id.kind, Some(OffloadKind::Hip | OffloadKind::Hipv4 | OffloadKind::Hcc)));
    let loadable = target.as_ref().filter(|_| is_sound && is_candidate).and_then(|target| match readable {
        Some(object) if object.file_type == FileType::Dyn && version.is_some() => {
            let written = |feature: usize| all.iter().find_map(|declaration| declaration.meaning.written[feature]);
            let needs = [0, 1].map(|feature| written(feature).or(target.settings[feature].explicit()));
            let top_byte = (object.flags() >> elf::GENERIC_VERSION_SHIFT) as u8;
            Some(Loadable::Code { needs, generic_version: if version == Some(elf::V6) { top_byte } else { 0 } })
        }
        _ => (kind == Kind::Spirv && target.meaning.processor == SPIRV_PROCESSOR).then_some(Loadable::Spirv),
    });
    let mut seen =
        Seen { expected, is_old, id: valid_id.cloned(), label: labelled, target, loadable, ..Seen::default() };
    if let Some((rule, extent)) = harm {
        // A reader that stops at the damage finds less.
        let lesser = rules.broken.split_off(mark);
        rules.optional.extend(lesser);
        rules.breaks(rule);
        seen.damage(if extent == Extent::Everything { ObjectStatus::Malformed } else { ObjectStatus::Partial });
        seen.salvaged.iter_mut().for_each(|salvaged| extent.limit(salvaged));
    }
    seen
}

/// How much of an object a defect takes from a careful reader.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Nothing,
    /// Some figure of the first kernel.
    Figures,
    /// The notes, or a part that depends on the reader.
    Notes,
    Everything,
}

impl Extent {
    fn limit(self, object: &mut ExpectedObject) {
        match self {
            Extent::Nothing => {}
            Extent::Figures => object.kernels.iter_mut().flatten().take(1).for_each(|kernel| {
                *kernel = ExpectedKernel { name: kernel.name.clone(), ..ExpectedKernel::default() };
            }),
            Extent::Notes | Extent::Everything => {
                (object.kernels, object.kernel_count, object.declared.note, object.consistency) = Default::default();
                (object.target, object.declared.flags) = Default::default();
            }
        }
        if self == Extent::Everything {
            (object.kind, object.code_object_version) = Default::default();
        }
    }
}

fn harm(defect: Defect) -> (Rule, Extent) {
    use Defect::*;
    match defect {
        Elf32 | BigEndian => (Rule::ElfClass, Extent::Everything),
        CutHeader | CutSectionTable | ProgramHeadersPastEnd => (Rule::ElfInBounds, Extent::Everything),
        CodePastEnd | NotesPastEnd => (Rule::ElfInBounds, Extent::Notes),
        LongNote | LongNoteName => (Rule::NoteInBounds, Extent::Notes),
        CutMetadata | NotAMap | ReservedByte | HugeKernelCount => (Rule::MetadataWellFormed, Extent::Notes),
        TrailingMetadata => (Rule::MetadataWellFormed, Extent::Nothing),
        DeepMetadata => (Rule::LimitResources, Extent::Notes),
        WrongType(key) | WrongElement(key) => match key.0 {
            MetadataKey::Top(TopKey::Kernels | TopKey::Target) | MetadataKey::Kernel(KernelKey::Name) => {
                (Rule::MetadataTypes, Extent::Notes)
            }
            _ => (Rule::MetadataTypes, Extent::Figures),
        },
        RepeatedKey(key) if matches!(key.0, MetadataKey::Top(_)) => (Rule::MetadataUniqueKeys, Extent::Notes),
        RepeatedKey(_) | RepeatedVendorKey => (Rule::MetadataUniqueKeys, Extent::Figures),
        NamelessKernel => (Rule::KernelNamed, Extent::Notes),
        MissingDescriptor | UndefinedDescriptor => (Rule::DescriptorPresent, Extent::Nothing),
        BrokenYaml | CutIsaNote => (Rule::NoteV2Intact, Extent::Notes),
    }
}
