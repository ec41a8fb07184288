//! From one entry of a container to its object in the outcome.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::code::{self, Code};
use super::findings::{Findings, Harm, Quoted};
use super::load::Candidate;
use super::reconcile::Declarations;
use super::region::Region;
use super::stored::Packed;
use super::{Options, elf};
use crate::id::{self, EntryId, IdError, TargetId};
use crate::outcome::{Hex, Kind, Object, ObjectStatus};
use crate::spec::container::{BITCODE_MAGIC, SPIRV_MAGIC};
use crate::spec::versions::V4;
use crate::spec::{self, Rule, SPIRV_PROCESSOR};

const HASHED_AT_ONCE: usize = 1 << 18;

/// What a container says of an entry.
pub(super) enum Label {
    /// A bare code object.
    None,
    Id(String),
    /// An entry of a text bundle, whose payload has no magic.
    TextId(String),
    Offload {
        triple: String,
        arch: String,
    },
}

/// What a container has found wrong with an entry.
pub(super) struct Damage {
    pub rule: Rule,
    pub message: String,
    /// Whether the payload can still be read.
    pub readable: bool,
}

/// What lies around an entry in its file.
#[derive(Clone, Default)]
pub(super) struct Context {
    /// The archive member, with those that hold it.
    pub member: Option<Arc<str>>,
    pub section: Option<Arc<str>>,
    /// Whether that section is ordinary data.
    pub is_embedded: bool,
    /// Whether the host file is a program or a shared library.
    pub is_linked: bool,
    /// The version of the compressed bundle.
    pub compression: Option<u16>,
    pub packed: Option<Packed>,
}

pub(super) struct Entry<'a> {
    pub bundle: Option<u64>,
    pub context: Context,
    /// The bytes of its bundle's header and entry table.
    pub table_size: u64,
    /// Whether an offload binary says that it is for OpenMP.
    pub is_openmp: bool,
    pub label: Label,
    /// Where the container describes it.
    pub place: u64,
    /// As much of it as is there.
    pub payload: Region<'a>,
    /// The size that the container gives.
    pub size: u64,
    pub damage: Option<Damage>,
}

/// An object, still open to findings about its bundle.
pub(super) struct Inspected {
    pub object: Object,
    pub findings: Findings,
    pub id: Option<EntryId>,
    pub place: u64,
    pub selected: bool,
    /// The stream that it is in, and the bytes that it has of what that inflates to.
    pub packed: Option<(Packed, u64)>,
    /// Present if loading is asked about.
    candidate: Option<Candidate>,
}

impl<'a> Entry<'a> {
    pub fn new(bundle: Option<u64>, label: Label, place: u64, payload: Region<'a>) -> Entry<'a> {
        let (context, size) = (Context::default(), payload.len());
        Entry { bundle, context, table_size: 0, is_openmp: false, label, place, size, payload, damage: None }
    }

    /// The entry of `size` bytes at `offset` of `container`. If they leave it, that is damage under `rule`.
    pub fn within(
        container: &Region<'a>,
        (offset, size): (u64, u64),
        rule: Rule,
        label: Label,
        place: u64,
    ) -> Entry<'a> {
        let damage = (!container.holds(offset, size)).then(|| Damage {
            rule,
            message: format!(
                "the payload has {size} bytes at offset {offset}, and its container ends at {}",
                container.len()
            ),
            readable: false,
        });
        Entry { size, damage, ..Entry::new(None, label, place, container.clip(offset, size)) }
    }

    /// For a container of nothing but code objects, where any other payload is damage under `rule`.
    pub fn needing_code(self, rule: Rule, options: &Options) -> Entry<'a> {
        if self.damage.is_some() || options.is_shallow() || elf::is_amdgpu(&self.payload.peek(0, elf::IDENTIFYING_SIZE))
        {
            return self;
        }
        let message = "the payload is no code object".to_owned();
        Entry { damage: Some(Damage { rule, message, readable: false }), ..self }
    }

    pub fn inspect(&self, options: &Options) -> Inspected {
        let mut findings = Findings::default();
        let mut object = Object {
            bundle: self.bundle,
            member: self.context.member.as_deref().map(str::to_owned),
            embedded_in: self.context.section.as_deref().filter(|_| self.context.is_embedded).map(str::to_owned),
            offset: self.payload.file_offset(),
            size: Some(self.size),
            ..Object::default()
        };
        let (id, label_target) = self.read_label(&mut object, &mut findings);
        if let Some(damage) = &self.damage {
            findings.push(damage.rule, self.place, &damage.message);
        }
        let code = match options.is_shallow() {
            true => self.pass_over_payload(&mut object, id.as_ref(), label_target.as_ref()),
            false => self.read_payload(&mut object, id.as_ref(), options, &mut findings),
        };
        if label_target.as_ref().is_some_and(TargetId::is_plus_form) && code.version >= Some(V4) {
            findings.push(Rule::EntryPlusFormV4, self.place, "the plus form of a target ID belongs to v2 and v3");
        }

        let declarations = Declarations::new(label_target.as_ref(), &code);
        object.target = declarations.target();
        object.consistency = declarations.consistency(self.payload.place(0), &mut findings);
        let requested = options.targets.iter().flatten().enumerate();
        let selected_by = Vec::from_iter(requested.filter(|(_, it)| declarations.mean(it)).map(|(index, _)| index));
        let selected = options.targets.is_none() || !selected_by.is_empty();
        if object.status == ObjectStatus::Complete && findings.harm() != Harm::None {
            object.status = ObjectStatus::Partial;
        }
        let candidate = options
            .judges_loading()
            .then(|| Candidate::new(self, &object, id.as_ref(), &code, declarations.demands(), selected_by))
            .map(|candidate| if options.is_shallow() { candidate.unread() } else { candidate });

        object.code_object_version = code.version;
        object.declared.flags = code.flags.filter(|it| it.from_header).map(|it| it.target().to_string());
        object.declared.note = code.first_note_target;
        object.kernel_count = code.kernel_count;
        if selected {
            object.kernels = code.kernels;
            let is_hashed = options.is_full && !options.is_shallow() && self.damage.is_none();
            object.sha256 = is_hashed.then(|| sha256(&self.payload)).flatten();
        }
        let packed = self.context.packed.map(|packed| (packed, self.payload.len()));
        Inspected { object, findings, id, place: self.place, selected, packed, candidate }
    }

    /// Returns the entry ID and the target that the label declares, as far as they are valid.
    fn read_label(&self, object: &mut Object, findings: &mut Findings) -> (Option<EntryId>, Option<TargetId>) {
        let mut warnings = Vec::new();
        let (what, parsed): (_, Result<_, IdError>) = match &self.label {
            Label::None => return (None, None),
            Label::Id(text) | Label::TextId(text) => {
                object.bundle_id = Some(text.clone());
                let (id, written) = EntryId::parse(text, &mut warnings);
                if text.starts_with("host-") {
                    object.kind = Kind::Host;
                    return (id.ok(), None);
                }
                object.declared.bundle = written.map(str::to_owned);
                ("entry ID", id.map(|id| (id.target_id().cloned(), Some(id))))
            }
            Label::Offload { triple, arch } => {
                object.declared.bundle = Some(arch.clone()).filter(|arch| !arch.is_empty());
                ("arch", id::offload_arch(triple, arch, &mut warnings).map(|target| (target, None)))
            }
        };
        match parsed {
            Ok((target, id)) => {
                findings.warn(warnings, self.place, what);
                (id, target)
            }
            Err(error) => {
                findings.push(
                    error.rule(),
                    self.place,
                    format_args!("{what}, byte {}: {}", error.offset(), error.message()),
                );
                (None, None)
            }
        }
    }

    /// Sets the kind that the label suggests, and the status if the payload is not there.
    fn pass_over_payload(&self, object: &mut Object, id: Option<&EntryId>, target: Option<&TargetId>) -> Code {
        object.kind = match &self.label {
            _ if object.kind == Kind::Host => Kind::Host,
            Label::TextId(_) => Kind::Other,
            _ if target.is_some_and(|target| target.processor() == SPIRV_PROCESSOR) => Kind::Spirv,
            Label::Id(_) if !id.is_some_and(EntryId::is_amdgpu) => Kind::Other,
            Label::Offload { triple, .. } if !id::is_for_amdgpu(triple) => Kind::Other,
            _ => Kind::Amdgpu,
        };
        if self.damage.as_ref().is_some_and(|damage| !damage.readable) {
            object.status = ObjectStatus::Malformed;
        }
        Code::default()
    }

    /// Sets the kind, and the status if the payload cannot be read.
    fn read_payload(
        &self,
        object: &mut Object,
        id: Option<&EntryId>,
        options: &Options,
        findings: &mut Findings,
    ) -> Code {
        let head = self.payload.peek(0, if object.kind == Kind::Host { 0 } else { elf::IDENTIFYING_SIZE });
        object.kind = match object.kind {
            Kind::Host => Kind::Host,
            _ if elf::is_amdgpu(&head) => Kind::Amdgpu,
            _ if head.starts_with(SPIRV_MAGIC) => Kind::Spirv,
            _ if head.starts_with(BITCODE_MAGIC) => Kind::Bitcode,
            _ => Kind::Other,
        };
        let place = self.payload.place(0);
        if self.damage.as_ref().is_some_and(|damage| !damage.readable) {
            object.status = ObjectStatus::Malformed;
        } else if object.kind == Kind::Amdgpu {
            let code = code::read(&self.payload, &head, options, findings);
            object.status = code.status;
            return code;
        } else if head.starts_with(spec::elf::MAGIC) && self.payload.len() < elf::IDENTIFYING_SIZE {
            findings.push(Rule::ElfInBounds, place, "the ELF header is cut short");
            object.status = ObjectStatus::Malformed;
        } else if object.kind == Kind::Other && id.is_some_and(EntryId::is_amdgpu) && matches!(self.label, Label::Id(_))
        {
            let message =
                format_args!("the payload starts with {}, which is no known magic", Quoted(&head[..head.len().min(4)]));
            findings.push(Rule::EntryPayloadKnown, place, message);
        }
        Code::default()
    }
}

fn sha256(payload: &Region) -> Option<String> {
    let mut hash = Sha256::new();
    for at in (0..payload.len()).step_by(HASHED_AT_ONCE) {
        let bytes = payload.peek(at, HASHED_AT_ONCE as u64);
        payload.pay(at, bytes.len() as u64).then(|| hash.update(&bytes))?;
    }
    Some(Hex(&hash.finalize()).to_string())
}

impl Inspected {
    pub fn finish(self) -> (Object, Option<Candidate>) {
        let status = if self.selected { self.object.status } else { ObjectStatus::NotSelected };
        (Object { status, findings: self.findings.into_list(), ..self.object }, self.candidate)
    }
}
