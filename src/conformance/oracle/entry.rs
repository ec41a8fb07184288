//! The right answer for one entry or bare object, before selection and loading.

use std::collections::HashSet;

use super::declarations::{self, Declaration, Declarations, FromHeader};
use super::{Accept, ExpectedDeclared, ExpectedObject, RuleLog, id, kernels};
use crate::outcome::{Claim, Consistency, Form, Kind, ObjectStatus, OffloadKind};
use crate::recipe::{Defect, Entry, EntryDefect, FileType, Id, Kernel, Note, Object, Payload, Quirk, TargetId, Traits};
use crate::spec::shipped::LONGEST_ID;
use crate::spec::versions::{LATEST, V2, V4, V6};
use crate::spec::{Feature, PerFeature, Processor, Rule, SPIRV_PROCESSOR, elf};

/// What holds an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Bundle,
    Text,
    /// An offload binary or a kpack archive, which names a target and has no entry IDs.
    Offload {
        is_for_openmp: bool,
    },
}

/// What a reader must say of one object, with what it takes to select and to load it.
pub(super) struct PredictedObject {
    pub expected: ExpectedObject,
    pub is_before_v4: bool,
    /// Its entry ID, if that is valid.
    pub id: Option<Id>,
    /// What its container declares.
    pub from_container: Option<Declaration>,
    /// What all its declarations come to.
    pub target: Option<Declaration>,
    /// What it needs of a device, if the documents let it load at all.
    pub loadable: Option<Loadable>,
    /// Whether ROCm's runtime refuses it all the same.
    pub is_refused: bool,
    /// The rule to cite if no loader takes it.
    pub unloadable_by: Rule,
    /// Whether the sources differ on whether it loads.
    pub is_load_disputed: bool,
    pub traits: Traits,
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

impl PredictedObject {
    pub fn status(&self) -> Option<ObjectStatus> {
        self.expected.status.first().copied()
    }

    /// Keeps only what every reader must say of a damaged object, if it lists it at all.
    pub fn mark_damaged(&mut self, status: ObjectStatus) {
        let ExpectedObject { bundle, bundle_id, .. } = std::mem::take(&mut self.expected);
        let status = Accept::any_of([status, ObjectStatus::Partial, ObjectStatus::Malformed]);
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
    pub fn allow_partial(&mut self) {
        self.expected.status.allow(ObjectStatus::Partial);
    }
}

pub(super) fn bare(object: &Object, rules: &mut RuleLog) -> PredictedObject {
    rules.rests_on(Rule::FlagsProcessor);
    predict(None, Some(object), Kind::Amdgpu, rules)
}

/// `is_cut` says that the container ends before the entry's payload does.
pub(super) fn entry(entry: &Entry, holder: Holder, is_cut: bool, rules: &mut RuleLog) -> PredictedObject {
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
    rules.uses_if(matches!(kind, Kind::Bitcode | Kind::Spirv), Rule::EntryPayloadKind);

    let object = entry.object.as_ref().filter(|_| kind == Kind::Amdgpu);
    let mut predicted = predict(Some(Label { id: &id, holder }), object, kind, rules);
    let is_for_amdgpu = holder == Holder::Bundle && predicted.id.as_ref().is_some_and(Id::is_amdgpu);
    if kind == Kind::Other && is_for_amdgpu && !is_lost {
        rules.breaks(Rule::EntryPayloadKnown);
        predicted.traits.add(Claim::Unshipped);
        predicted.allow_partial();
    }
    if matches!(entry.defect, Some(EntryDefect::OverlapsNext | EntryDefect::OverlapsTable)) {
        rules.breaks(Rule::BundleNoOverlap);
        predicted.mark_damaged(ObjectStatus::Partial);
    } else if is_lost {
        predicted.mark_damaged(ObjectStatus::Malformed);
    }
    predicted
}

/// What a container says that a payload is for.
#[derive(Clone, Copy)]
struct Label<'a> {
    id: &'a Id,
    holder: Holder,
}

impl<'a> Label<'a> {
    fn entry_id(self) -> Option<&'a Id> {
        if matches!(self.holder, Holder::Offload { .. }) { None } else { Some(self.id) }
    }

    fn declaration(self, is_before_v4: bool, rules: &mut RuleLog) -> Option<Declaration> {
        // An offload binary may leave out its target without remark.
        let has_target = self.id.written_target().is_some_and(|target| target.processor != "generic");
        if matches!(self.holder, Holder::Offload { .. }) && !has_target {
            return None;
        }
        Declaration::read(self.id, is_before_v4, rules)
    }
}

/// How far a reader gets with a payload. A payload that is no code object has the default.
#[derive(Default)]
struct Readability<'a> {
    version: Option<u32>,
    /// The code object, if it has neither a defect nor a version from the future.
    readable: Option<&'a Object>,
    /// Its metadata notes, if it is readable.
    notes: Vec<Note>,
    defect: Option<Defect>,
    /// A reader may pass over a vendor's key, however deep it nests, so that is not counted as a defect.
    nests_deeply: bool,
}

impl<'a> Readability<'a> {
    fn of(object: &'a Object) -> Readability<'a> {
        let nests_deeply = object.defect == Some(Defect::DeepMetadata);
        let defect = if nests_deeply { None } else { object.defect };
        let mut code = Readability { version: object.hsa_version(), defect, nests_deeply, ..Readability::default() };
        if !code.is_future() && defect.is_none() {
            code.readable = Some(object);
            code.notes = object.notes();
        }
        code
    }

    fn is_future(&self) -> bool {
        self.version > Some(LATEST)
    }

    fn is_before_v4(&self) -> bool {
        self.version.is_some_and(|version| version < V4)
    }

    fn has(&self, quirk: Quirk) -> bool {
        self.readable.is_some_and(|object| object.has(quirk))
    }

    fn note_targets(&self) -> impl Iterator<Item = &Id> {
        self.notes.iter().filter_map(|note| note.note.as_ref())
    }

    fn lacks_symtab(&self) -> bool {
        self.has(Quirk::Stripped) || self.has(Quirk::NoSymbols)
    }

    /// Whether ROCm's runtime refuses it, although the documents let it load.
    fn is_refused_by_runtime(&self) -> bool {
        let has_kernels = self.notes.iter().any(|note| !note.kernels.is_empty());
        [Quirk::NoSectionHeaders, Quirk::NoNote, Quirk::LocalDescriptor].into_iter().any(|quirk| self.has(quirk))
            || self.lacks_symtab() && has_kernels
    }

    fn unloadable_by(&self) -> Rule {
        if self.readable.is_some_and(|object| object.file_type == FileType::Rel) {
            Rule::LoadSharedObject
        } else if self.is_refused_by_runtime() || self.has(Quirk::UndefinedRelocation) {
            Rule::LoadRuntime
        } else {
            Rule::LoadCandidates
        }
    }
}

/// Reads the label, the notes, the header and the kernels. That is also the order in which their rules are cited.
fn predict(label: Option<Label>, object: Option<&Object>, kind: Kind, rules: &mut RuleLog) -> PredictedObject {
    let start = rules.checkpoint();
    let code = object.map(Readability::of).unwrap_or_default();
    let is_before_v4 = code.is_before_v4();
    let entry_id = label.and_then(Label::entry_id);
    rules.uses_if(entry_id.is_some_and(|id| id.triple().concat().len() > LONGEST_ID), Rule::SizeBeyondShipped);
    let from_container = label.and_then(|label| label.declaration(is_before_v4, rules));
    let valid_id = if rules.has_error_since(start) { None } else { entry_id };
    let declared = read_declarations(from_container.clone(), &code, rules);

    let before_kernels = rules.checkpoint();
    let kernels = match code.readable {
        Some(object) => kernels::expect(object, &code.notes, rules),
        None => Some(Vec::new()),
    };
    let has_damaged_kernel = rules.has_error_since(before_kernels);

    let target = declared.target(is_before_v4);
    let consistency = declared.consistency();
    rules.breaks_if(consistency == Consistency::Conflict, Rule::DeclaredConflict);
    if consistency == Consistency::ProcessorOnly {
        rules.uses(if is_before_v4 { Rule::DeclaredV3Omission } else { Rule::DeclaredPrecedence });
    }
    rules.breaks_if(code.is_future(), Rule::ElfKnownVersion);
    let status = if code.is_future() {
        ObjectStatus::Unsupported
    } else if rules.has_error_since(start) {
        ObjectStatus::Partial
    } else {
        ObjectStatus::Complete
    };

    let has_silent_source =
        label.is_some() && from_container.is_none() || code.readable.is_some() && declared.header.declaration.is_none();
    let mut expected = ExpectedObject {
        bundle: None.into(),
        bundle_id: entry_id.map(Id::to_string).into(),
        kind: kind.into(),
        status: status.into(),
        code_object_version: code.version.into(),
        target: declared.expected_targets(target.as_ref(), has_silent_source),
        declared: ExpectedDeclared {
            bundle: label.and_then(|label| label.id.written_target()).map(ToString::to_string).into(),
            note: code.note_targets().next().map(Id::to_string).into(),
            flags: declared.header.spelling.clone(),
        },
        consistency: consistency.into(),
        kernels,
        ..ExpectedObject::default()
    };
    if rules.errors_since(start).any(|rule| matches!(rule, Rule::TripleSyntax | Rule::TripleSubarchKnown)) {
        // Where the triple is broken, a reader cannot be sure where the target ID starts.
        expected.declared.bundle = Accept::default();
    }
    if code.is_future() || code.nests_deeply {
        // A reader may try its newest layout on what follows the version, and may give up on deep nesting.
        (expected.target, expected.declared, expected.consistency, expected.kernels) = Default::default();
    }
    expected.isa_version = id::isa_versions(&expected);

    let is_candidate = status == ObjectStatus::Complete && entry_id.is_none_or(is_for_hip);
    // OpenMP's runtime may define a symbol that an image lacks.
    let is_for_openmp = label.is_some_and(|label| label.holder == Holder::Offload { is_for_openmp: true });
    let lacks_symbol = code.has(Quirk::UndefinedRelocation);
    let is_refused = code.is_refused_by_runtime() || lacks_symbol && !is_for_openmp;
    let loadable = match &target {
        Some(target) if is_candidate => loadable(&code, kind, target, &declared),
        _ => None,
    };
    let mut traits = traits(label, object, &expected);
    traits.add_if(rules.unshipped_since(start).next().is_some(), Claim::Unshipped);
    let mut predicted = PredictedObject {
        traits,
        expected,
        is_before_v4,
        id: valid_id.cloned(),
        from_container,
        target,
        loadable,
        is_refused,
        unloadable_by: code.unloadable_by(),
        is_load_disputed: lacks_symbol || code.lacks_symtab() || valid_id.is_some_and(is_missed_by_comgr),
    };
    if code.nests_deeply || rules.is_refusable_since(start) {
        predicted.allow_partial();
    }
    rules.breaks_if(code.nests_deeply, Rule::LimitResources);
    if let Some(defect) = code.defect {
        rules.breaks(broken_by(defect));
        if let Defect::WrongType(key) | Defect::WrongElement(key) | Defect::RepeatedKey(key) = defect {
            rules.damaged_key = Some(key);
        }
        predicted.mark_damaged(if hides_everything(defect) { ObjectStatus::Malformed } else { ObjectStatus::Partial });
    } else if has_damaged_kernel {
        predicted.mark_damaged(ObjectStatus::Partial);
    }
    predicted
}

fn traits(label: Option<Label>, object: Option<&Object>, expected: &ExpectedObject) -> Traits {
    let mut traits = expected.stated_traits();
    // Offload binaries and kpack archives have no entry IDs to report.
    if let Some(label) = label.filter(|label| label.entry_id().is_none()) {
        traits.add_id(Form::Bundle, &label.id.to_string());
    }
    if let Some(object) = object {
        traits.add_processor(&object.built_for().processor);
        traits.add_header(object.file_type == FileType::Rel, object.hsa_version() == Some(V2), object.flags());
        // Compilers put each hidden argument at an offset that the ABI fixes, and recipes put them anywhere.
        let is_odd = |kernel: &Kernel| kernel.hidden_args || kernel.has_unsorted_arguments();
        let has_odd_arguments = object.kernels.iter().flatten().any(is_odd) || object.has(Quirk::V5ValueKind);
        traits.add_if(has_odd_arguments || object.has(Quirk::DocumentedKeys), Claim::Unshipped);
        // Compilers name a kernel after its symbol.
        let mut names = HashSet::new();
        let repeats_name = object.kernels.iter().flatten().any(|kernel| !names.insert(&kernel.name));
        traits.add_if(repeats_name || object.has(Quirk::EmptyStrings) || object.base_address > 0, Claim::Unshipped);
        for note in object.more_notes.iter().filter_map(|note| note.note.as_ref()) {
            traits.add_id(Form::Note, &note.to_string());
        }
    }
    traits
}

fn read_declarations(from_container: Option<Declaration>, code: &Readability, rules: &mut RuleLog) -> Declarations {
    let is_plus_form = from_container.as_ref().is_some_and(|declaration| declaration.target.is_plus_form);
    rules.breaks_if(is_plus_form && code.readable.is_some() && code.version >= Some(V4), Rule::EntryPlusFormV4);
    let mut all = Vec::from_iter(from_container);
    for note in code.note_targets() {
        all.extend(Declaration::read(note, code.is_before_v4(), rules));
    }
    let header = match code.readable {
        Some(object) => declarations::header(object, rules),
        None => FromHeader::silent(),
    };
    all.extend(header.declaration.clone());
    Declarations { all, header }
}

fn is_for_hip(id: &Id) -> bool {
    matches!(id.kind, Some(OffloadKind::Hip | OffloadKind::Hipv4 | OffloadKind::Hcc))
}

/// What a sound payload needs of a device, if it is of a sort that loads.
fn loadable(code: &Readability, kind: Kind, target: &Declaration, declared: &Declarations) -> Option<Loadable> {
    if kind == Kind::Spirv && target.target.processor == SPIRV_PROCESSOR {
        return Some(Loadable::Spirv);
    }
    let object = code.readable.filter(|object| object.file_type == FileType::Dyn)?;
    let version = code.version?;
    let mut needs = PerFeature::from_fn(|feature| declared.written(feature).or(target.settings[feature].explicit()));
    // AMDGPUUsage's table of v2 ISA versions has sramecc off in each row.
    if version == V2 && needs[Feature::Sramecc].is_some() {
        needs[Feature::Sramecc] = Some(false);
    }
    let generic_version = if version >= V6 { (object.flags() >> elf::GENERIC_VERSION_SHIFT) as u8 } else { 0 };
    Some(Loadable::Code { needs, generic_version })
}

/// Whether comgr 6.3.3, which compares text, fails to find an entry under this ID.
fn is_missed_by_comgr(id: &Id) -> bool {
    let [architecture, _, system, _] = id.triple();
    architecture != "amdgcn" || system != "amdhsa" || id.suffix.is_some() || id.written_target().is_none_or(is_alias)
}

fn is_alias(target: &TargetId) -> bool {
    Processor::named(&target.processor).is_some_and(|processor| processor.name != target.processor)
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
