//! The right answer for one entry or bare object, before selection and loading.

use super::declarations::{self, Declaration, Header};
use super::{Accept, ExpectedDeclared, ExpectedObject, ExpectedTarget, RuleLog, id, kernels};
use crate::outcome::{Consistency, Kind, ObjectStatus, OffloadKind};
use crate::recipe::{Defect, Entry, EntryDefect, FileType, Id, Object, Payload, Quirk, TargetId};
use crate::spec::versions::{LATEST, V2, V4, V6};
use crate::spec::{Feature, PerFeature, Processor, Rule, SPIRV_PROCESSOR, elf};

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
    pub is_old: bool,
    pub is_relocatable: bool,
    /// Its entry ID, if that is valid.
    pub id: Option<Id>,
    /// What its entry ID declares.
    pub label: Option<Declaration>,
    pub target: Option<Declaration>,
    /// What it needs of a device, if a loader would take it at all.
    pub loadable: Option<Loadable>,
    /// Whether ROCm's runtime refuses what the documents let load.
    pub is_hindered: bool,
    /// Whether the sources differ on whether it loads.
    pub is_doubted: bool,
}

pub(super) enum Loadable {
    Code {
        needs: PerFeature<Option<bool>>,
        generic_version: u8,
    },
    Spirv,
    /// For OpenMP.
    Bitcode,
}

impl Seen {
    pub fn status(&self) -> Option<ObjectStatus> {
        self.expected.status.first().copied()
    }

    /// Keeps only what every reader must say of a damaged object, if it lists it at all.
    pub fn damage(&mut self, status: ObjectStatus) {
        let ExpectedObject { bundle, bundle_id, .. } = std::mem::take(&mut self.expected);
        let status = Accept::from(status).or(ObjectStatus::Partial).or(ObjectStatus::Malformed);
        self.expected = ExpectedObject { bundle, bundle_id, status, optional: true, ..ExpectedObject::default() };
        self.loadable = None;
    }

    /// Notes that it is an image for OpenMP, whose runtime compiles bitcode.
    pub fn compile_at_load_time(&mut self) {
        if self.expected.kind.first() == Some(&Kind::Bitcode) && self.status() == Some(ObjectStatus::Complete) {
            self.loadable = Some(Loadable::Bitcode);
        }
    }

    /// Lets a strict reader call it damaged.
    pub fn tolerate(&mut self) {
        self.expected.status = self.expected.status.clone().or(ObjectStatus::Partial);
    }
}

pub(super) fn bare(object: &Object, rules: &mut RuleLog) -> Seen {
    rules.rests_on(Rule::FlagsProcessor);
    see(None, Some(object), Kind::Amdgpu, rules)
}

pub(super) fn entry(entry: &Entry, holder: Holder, is_cut: bool, rules: &mut RuleLog) -> Seen {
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
    if kind == Kind::Other && is_for_amdgpu && !is_lost {
        rules.breaks(Rule::EntryPayloadKnown);
        seen.tolerate();
    }
    if overlaps {
        rules.breaks(Rule::BundleNoOverlap);
        seen.damage(ObjectStatus::Partial);
    } else if is_lost {
        seen.damage(ObjectStatus::Malformed);
    }
    seen
}

fn see(label: Option<(&Id, Holder)>, object: Option<&Object>, kind: Kind, rules: &mut RuleLog) -> Seen {
    let mark = rules.broken.len();
    let version = object.and_then(Object::hsa_version);
    let is_future = version.is_some_and(|version| version > LATEST);
    // A reader may pass over a vendor's key, however deep it nests.
    let is_deep = object.is_some_and(|object| object.defect == Some(Defect::DeepMetadata));
    let defect = object.and_then(|object| object.defect).filter(|_| !is_deep);
    let readable = object.filter(|_| !is_future && defect.is_none());
    let is_old = version.is_some_and(|version| version < V4);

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

    let notes = readable.map(Object::notes).unwrap_or_default();
    for note in notes.iter().filter_map(|note| note.note.as_ref()) {
        all.extend(id::read(note, rules).ok().flatten().map(|meaning| Declaration::of_id(meaning, is_old)));
    }
    let header = readable.map_or_else(Header::silent, |object| declarations::header(object, rules));
    all.extend(header.declaration.clone());
    let before_kernels = rules.broken.len();
    let kernels = readable.map(|object| kernels::expect(object, &notes, rules));
    let has_damaged_kernel = rules.errors_since(before_kernels).next().is_some();
    let target = declarations::target(&all, &header, is_old);
    let consistency = declarations::consistency(&all, &header);
    rules.breaks_if(consistency == Consistency::Conflict, Rule::DeclaredConflict);
    let differ = consistency == Consistency::ProcessorOnly;
    rules.uses_if(differ, if is_old { Rule::DeclaredV3Omission } else { Rule::DeclaredPrecedence });
    let is_silent = label.is_some() && labelled.is_none() || readable.is_some() && header.declaration.is_none();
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
        target: right_targets(target.as_ref(), &all, is_silent),
        declared: ExpectedDeclared {
            bundle: label.and_then(|(id, _)| id.written_target()).map(ToString::to_string).into(),
            note: notes.iter().find_map(|note| note.note.as_ref()).map(Id::to_string).into(),
            flags: header.spelling.clone(),
        },
        consistency: consistency.into(),
        kernels: kernels.unwrap_or(Some(Vec::new())),
        ..ExpectedObject::default()
    };
    if rules.errors_since(mark).any(|rule| matches!(rule, Rule::TripleSyntax | Rule::TripleSubarchKnown)) {
        // Where the triple is broken, a reader cannot be sure where the target ID starts.
        expected.declared.bundle = Accept::default();
    }
    if is_future || is_deep {
        // A reader may try its newest layout on what follows the version, and may give up on deep nesting.
        (expected.declared, expected.consistency, expected.kernels) = Default::default();
        expected.target = Accept::default();
    }

    let is_candidate =
        entry_id.is_none_or(|id| matches!(id.kind, Some(OffloadKind::Hip | OffloadKind::Hipv4 | OffloadKind::Hcc)));
    let loadable = target.as_ref().filter(|_| is_sound && is_candidate).and_then(|target| match readable {
        Some(object) if object.file_type == FileType::Dyn && version.is_some() => {
            let written = |feature| all.iter().find_map(|declaration| declaration.meaning.written[feature]);
            let mut needs = PerFeature::from_fn(|feature| written(feature).or(target.settings[feature].explicit()));
            // AMDGPUUsage's table of v2 ISA versions has sramecc off in each row.
            needs[Feature::Sramecc] = needs[Feature::Sramecc].map(|on| on && version != Some(V2));
            let top_byte = (object.flags() >> elf::GENERIC_VERSION_SHIFT) as u8;
            Some(Loadable::Code { needs, generic_version: if version >= Some(V6) { top_byte } else { 0 } })
        }
        _ => (kind == Kind::Spirv && target.meaning.processor == SPIRV_PROCESSOR).then_some(Loadable::Spirv),
    });
    let is_relocatable = readable.is_some_and(|object| object.file_type == FileType::Rel);
    let has_kernels = notes.iter().any(|note| !note.kernels.is_empty());
    let has = |quirk| readable.is_some_and(|object| object.has(quirk));
    let lacks_symtab = has(Quirk::Stripped) || has(Quirk::NoSymbols);
    let is_hindered = has(Quirk::NoSectionHeaders) || has(Quirk::NoNote) || lacks_symtab && has_kernels;
    let is_doubted = lacks_symtab || valid_id.is_some_and(is_lost_on_comgr);
    let (id, loadable) = (valid_id.cloned(), loadable.filter(|_| !is_hindered));
    let mut seen =
        Seen { expected, is_old, is_relocatable, id, label: labelled, target, loadable, is_hindered, is_doubted };
    if is_deep || rules.is_refusable_since(mark) {
        seen.tolerate();
    }
    rules.breaks_if(is_deep, Rule::LimitResources);
    if let Some(defect) = defect {
        rules.breaks(broken_by(defect));
        seen.damage(if hides_everything(defect) { ObjectStatus::Malformed } else { ObjectStatus::Partial });
    } else if has_damaged_kernel {
        seen.damage(ObjectStatus::Partial);
    }
    seen
}

/// Whether comgr 6.3.3, which compares text, fails to find an entry under this ID.
fn is_lost_on_comgr(id: &Id) -> bool {
    let [architecture, _, system, _] = id.triple();
    let is_alias =
        |target: &TargetId| Processor::named(&target.processor).is_some_and(|it| it.name != target.processor);
    architecture != "amdgcn" || system != "amdhsa" || id.suffix.is_some() || id.written_target().is_none_or(is_alias)
}

/// A reader may take its target from any one source, even one that is silent.
fn right_targets(first: Option<&Declaration>, all: &[Declaration], is_silent: bool) -> Accept<Option<ExpectedTarget>> {
    let expected = |declaration: &Declaration| declaration.meaning.expected(declaration.settings);
    let targets = all.iter().map(|it| Some(expected(it))).fold(Accept::from(first.map(expected)), Accept::or);
    if is_silent { targets.or(None) } else { targets }
}

fn hides_everything(defect: Defect) -> bool {
    use Defect::*;
    matches!(defect, Elf32 | BigEndian | CutHeader | CutSectionTable | ProgramHeadersPastEnd)
}

fn broken_by(defect: Defect) -> Rule {
    use Defect::*;
    match defect {
        Elf32 | BigEndian => Rule::ElfClass,
        CutHeader | CutSectionTable | ProgramHeadersPastEnd | CodePastEnd | NotesPastEnd => Rule::ElfInBounds,
        LongNote | LongNoteName | CutIsaNote => Rule::NoteInBounds,
        CutMetadata | NotAMap | ReservedByte | HugeKernelCount | TrailingMetadata => Rule::MetadataWellFormed,
        DeepMetadata => Rule::LimitResources,
        WrongType(_) | WrongElement(_) => Rule::MetadataTypes,
        RepeatedKey(_) | RepeatedVendorKey => Rule::MetadataUniqueKeys,
        NamelessKernel => Rule::KernelNamed,
        MissingDescriptor | UndefinedDescriptor => Rule::DescriptorPresent,
        EntryUnaligned | EntryBeforeCode | EntryPastCode => Rule::DescriptorEntry,
        SegmentLargerInFile | SegmentMisaligned | SegmentOddAlignment | SegmentsOverlap | NoLoadableSegment => {
            Rule::ElfSegments
        }
        BrokenYaml => Rule::NoteV2Intact,
    }
}
