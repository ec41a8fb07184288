//! From one entry of a container to its object in the outcome.

use sha2::{Digest, Sha256};

use super::budget::Stopped;
use super::code::{self, Code};
use super::entry::{Entry, Label};
use super::findings::{Findings, Quoted};
use super::load::Candidate;
use super::reconcile::Declarations;
use super::region::Region;
use super::stored::StreamPart;
use super::{Options, elf};
use crate::id::{self, EntryId, TargetId};
use crate::outcome::{Anatomy, Hex, Kind, Object, ObjectStatus};
use crate::spec::container::{BITCODE_MAGIC, SPIRV_MAGIC};
use crate::spec::versions::V4;
use crate::spec::{self, Rule, SPIRV_PROCESSOR};

const HASHED_AT_ONCE: usize = 1 << 18;

/// An object, still open to findings about its bundle.
pub(super) struct Inspected {
    pub object: Object,
    pub findings: Findings,
    pub id: Option<EntryId>,
    pub place: u64,
    pub is_selected: bool,
    /// Present if it is in a compressed stream.
    pub stream_part: Option<StreamPart>,
    /// Present if loading is asked about.
    candidate: Option<Candidate>,
    /// Present if the options keep it.
    pub anatomy: Option<Box<Anatomy>>,
}

/// What a label says, as far as it is valid.
#[derive(Default)]
struct ParsedLabel {
    id: Option<EntryId>,
    target: Option<TargetId>,
}

impl ParsedLabel {
    fn is_amdgpu_id(&self) -> bool {
        self.id.as_ref().is_some_and(EntryId::is_amdgpu)
    }
}

impl Inspected {
    pub fn new(entry: &Entry, options: &Options) -> Inspected {
        let (mut object, mut findings) = (placed_object(entry), Findings::default());
        let label = read_label(entry, &mut object, &mut findings);
        if let Some(damage) = &entry.damage {
            findings.push(damage.rule, entry.place, &damage.message);
        }
        if !entry.is_readable() {
            object.status = ObjectStatus::Malformed;
        }
        let code = match object.kind {
            Kind::Host => Code::default(),
            _ if options.is_shallow() => {
                object.kind = kind_by_label(entry, &label);
                Code::default()
            }
            _ => read_payload(entry, &label, options, &mut object, &mut findings),
        };
        if label.target.as_ref().is_some_and(TargetId::is_plus_form) && code.version >= Some(V4) {
            findings.push(Rule::EntryPlusFormV4, entry.place, "the plus form of a target ID belongs to v2 and v3");
        }

        let declarations = Declarations::new(label.target.as_ref(), &code);
        object.target = declarations.target();
        object.isa_version = object.target.as_ref().and_then(|target| spec::Processor::isa_version(&target.processor));
        object.consistency = declarations.consistency(entry.payload.place(0), &mut findings);
        if object.status == ObjectStatus::Complete && findings.has_errors() {
            object.status = ObjectStatus::Partial;
        }
        let selected_by = selecting_targets(options, &declarations);
        let is_selected = options.targets.is_none() || !selected_by.is_empty();
        let mut candidate = None;
        if options.judges_loading() {
            let (id, demands) = (label.id.as_ref(), declarations.demands());
            let read = Candidate::new(entry, &object, id, &code, &findings, demands, selected_by);
            candidate = Some(if options.is_shallow() { read.unread() } else { read });
        }

        object.code_object_version = code.version;
        object.declared.flags = code.flags.filter(|flags| flags.from_header).map(|flags| flags.target().to_string());
        object.declared.note = code.first_note_target;
        object.kernel_count = code.kernel_count;
        if is_selected {
            object.kernels = code.kernels;
            if options.is_full && !options.is_shallow() && entry.damage.is_none() {
                object.sha256 = sha256(&entry.payload).ok();
            }
        }
        let stream_part = entry.context.stream.map(|stream| StreamPart { stream, inflated_size: entry.payload.len() });
        let anatomy = options.keeps_anatomy.then(|| {
            let (enclosure, is_in_linked_host) = (entry.context.enclosure, entry.context.is_linked);
            Box::new(Anatomy {
                enclosure,
                start: entry.payload.start(),
                is_in_linked_host,
                is_openmp: entry.is_openmp,
                code: code.anatomy,
            })
        });
        Inspected { object, findings, id: label.id, place: entry.place, is_selected, stream_part, candidate, anatomy }
    }

    pub fn finish(self) -> (Object, Option<Candidate>) {
        let status = if self.is_selected { self.object.status } else { ObjectStatus::NotSelected };
        (Object { status, findings: self.findings.into_list(), ..self.object }, self.candidate)
    }
}

/// An object that says only where the entry lies.
fn placed_object(entry: &Entry) -> Object {
    let section = entry.context.section.as_deref();
    Object {
        bundle: entry.bundle,
        member: entry.context.member.as_deref().map(str::to_owned),
        embedded_in: if entry.context.is_embedded { section.map(str::to_owned) } else { None },
        offset: entry.payload.file_offset(),
        size: Some(entry.size),
        ..Object::default()
    }
}

/// Copies the label to the object, and marks the host's entry.
fn read_label(entry: &Entry, object: &mut Object, findings: &mut Findings) -> ParsedLabel {
    let mut warnings = Vec::new();
    let (what, parsed) = match &entry.label {
        Label::None => return ParsedLabel::default(),
        Label::Id(text) | Label::TextId(text) => {
            object.bundle_id = Some(text.clone());
            let (id, written) = EntryId::parse(text, &mut warnings);
            // The host's triple is not ours to judge.
            if text.starts_with("host-") {
                object.kind = Kind::Host;
                return ParsedLabel { id: id.ok(), target: None };
            }
            object.declared.bundle = written.map(str::to_owned);
            ("entry ID", id.map(|id| ParsedLabel { target: id.target_id().cloned(), id: Some(id) }))
        }
        Label::Offload { triple, arch } => {
            if !arch.is_empty() {
                object.declared.bundle = Some(arch.clone());
            }
            ("arch", id::offload_arch(triple, arch, &mut warnings).map(|target| ParsedLabel { id: None, target }))
        }
    };
    match parsed {
        Ok(label) => {
            findings.warn(warnings, entry.place, what);
            label
        }
        Err(error) => {
            findings.push_id_error(&error, entry.place, what);
            ParsedLabel::default()
        }
    }
}

/// The kind that a device entry's label suggests, for a reading that does not look at payloads.
fn kind_by_label(entry: &Entry, label: &ParsedLabel) -> Kind {
    match &entry.label {
        Label::TextId(_) => Kind::Other,
        _ if label.target.as_ref().is_some_and(|target| target.processor() == SPIRV_PROCESSOR) => Kind::Spirv,
        Label::Id(_) if !label.is_amdgpu_id() => Kind::Other,
        Label::Offload { triple, .. } if !id::is_for_amdgpu(triple) => Kind::Other,
        _ => Kind::Amdgpu,
    }
}

fn kind_by_magic(head: &[u8]) -> Kind {
    if elf::is_amdgpu(head) {
        Kind::Amdgpu
    } else if head.starts_with(SPIRV_MAGIC) {
        Kind::Spirv
    } else if head.starts_with(BITCODE_MAGIC) {
        Kind::Bitcode
    } else {
        Kind::Other
    }
}

/// Sets the kind of a device entry's object, and its status if the payload cannot be read.
fn read_payload(
    entry: &Entry,
    label: &ParsedLabel,
    options: &Options,
    object: &mut Object,
    findings: &mut Findings,
) -> Code {
    let payload = &entry.payload;
    let head = payload.peek(0, elf::IDENTIFYING_SIZE);
    object.kind = kind_by_magic(&head);
    if !entry.is_readable() {
        return Code::default();
    }
    if object.kind == Kind::Amdgpu {
        let code = code::read(payload, &head, options, findings);
        object.status = code.status;
        return code;
    }
    if head.starts_with(spec::elf::MAGIC) && payload.len() < elf::IDENTIFYING_SIZE {
        findings.push(Rule::ElfInBounds, payload.place(0), "the ELF header is cut short");
        object.status = ObjectStatus::Malformed;
    } else if object.kind == Kind::Other && label.is_amdgpu_id() && matches!(entry.label, Label::Id(_)) {
        let magic = Quoted(&head[..head.len().min(4)]);
        let message = format_args!("the payload starts with {magic}, which is no known magic");
        findings.push(Rule::EntryPayloadKnown, payload.place(0), message);
    }
    Code::default()
}

/// The indexes of the requested targets that the object has.
fn selecting_targets(options: &Options, declarations: &Declarations) -> Vec<usize> {
    let targets = options.targets.as_deref().unwrap_or_default();
    (0..targets.len()).filter(|&index| declarations.match_request(&targets[index])).collect()
}

fn sha256(payload: &Region) -> Result<String, Stopped> {
    let mut hash = Sha256::new();
    for at in (0..payload.len()).step_by(HASHED_AT_ONCE) {
        let bytes = payload.peek(at, HASHED_AT_ONCE as u64);
        payload.charge(at, bytes.len() as u64)?;
        hash.update(&bytes);
    }
    Ok(Hex(&hash.finalize()).to_string())
}
