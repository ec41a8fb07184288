//! Inspectors that are right but for one mistake, of a kind that parsers make.

use gfxconform::adapter::{self, Inspector, Question, Reply};
use gfxconform::outcome::*;
use gfxconform::{id, inspect};
use serde_json::{Value, json};

pub struct Faulty {
    /// The class of mistake, or the family of cases, and the mistake.
    pub name: &'static str,
    /// The rule that names it.
    pub rule: &'static str,
    fault: Fault,
}

impl Faulty {
    /// A selector and a matcher answer nothing else.
    pub fn claims(&self) -> Claims {
        let without_operations = Claims::all() - ClaimGroup::Operations;
        match self.fault {
            Fault::Pick(_) => without_operations | Claim::Pick,
            Fault::Runs(_) => without_operations | Claim::Runs,
            _ => Claims::all(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// Misreads the text of an ID, whose outcome is then right.
    Text(fn(&str) -> String),
    Id(fn(&str, &mut IdOutcome)),
    /// Misreads the bytes of a file, whose outcome is then right.
    Bytes(fn(&mut Vec<u8>)),
    File(fn(&Asked, &mut Outcome)),
    Object(fn(&Asked, &mut Object)),
    /// Spoils the reply where no outcome could hold the wrong value.
    Json(fn(&mut Value)),
    /// Picks the first entry for which this holds. It is given the entry, the device, and whether the entry is right.
    Pick(fn(&Object, &Target, bool) -> bool),
    /// Is given the target, the device and the right answer.
    Runs(fn(&Target, &Target, bool) -> bool),
}

pub struct Asked<'a> {
    pub bytes: &'a [u8],
    targets: &'a [String],
    device: Option<&'a str>,
}

/// Claims that name no trait stand for every one, as in a list.
pub fn hello(claims: Claims) -> Hello {
    let (hello, lacking) = (Hello::new("faulty", "", claims), Claims::group(ClaimGroup::Traits) - claims);
    if lacking == ClaimGroup::Traits.into() { hello } else { hello.without(lacking) }
}

/// As `InProcess`, which would copy each reply once more. That is a quarter of these tests' time.
pub struct Replying<F>(pub Hello, pub F);

impl<F: Fn(Question) -> Value + Sync> Inspector for Replying<F> {
    fn hello(&self) -> Hello {
        self.0.clone()
    }

    fn ask(&self, question: Question) -> Result<Reply, adapter::Error> {
        Ok(self.1(question).into())
    }
}

pub fn inspector(claims: Claims, faulty: Option<&Faulty>) -> impl Inspector + use<> {
    let fault = faulty.map(|faulty| faulty.fault);
    Replying(hello(claims), move |question: Question| match question {
        Question::Parse { form, text, .. } => json!(match fault {
            Some(Fault::Text(misread)) => id::outcome(form, &misread(text)),
            _ => {
                let mut outcome = id::outcome(form, text);
                if let Some(Fault::Id(spoil)) = fault {
                    spoil(text, &mut outcome);
                }
                outcome
            }
        }),
        Question::Inspect { bytes, targets, device, .. } => {
            let (asked, mut read) = (Asked { bytes, targets, device }, bytes.to_vec());
            if let Some(Fault::Bytes(misread)) = fault {
                misread(&mut read);
            }
            let mut outcome = inspect::bytes(&read, &inspect::Options::for_request(targets, device).unwrap());
            match fault {
                Some(Fault::File(spoil)) => spoil(&asked, &mut outcome),
                Some(Fault::Object(spoil)) => outcome.objects.iter_mut().for_each(|object| spoil(&asked, object)),
                _ => {}
            }
            let mut reply = json!(outcome);
            if let Some(Fault::Json(spoil)) = fault {
                spoil(&mut reply);
            }
            reply
        }
        Question::Pick { bytes, device, .. } if let Some(Fault::Pick(takes)) = fault => {
            let right = json!(inspect::answer(question));
            let objects = inspect::bytes(bytes, &inspect::Options::for_request(&[], Some(device)).unwrap()).objects;
            let is_right = |object: &Object| object.sha256.as_ref().is_some_and(|hash| right["sha256"] == *hash);
            let taken = objects.iter().find(|object| takes(object, &meaning(device), is_right(object)));
            json!({"sha256": taken.and_then(|object| object.sha256.as_ref())})
        }
        Question::Runs { target, device, .. } if let Some(Fault::Runs(runs)) = fault => {
            json!({"runs": runs(&meaning(target), &meaning(device), json!(inspect::answer(question))["runs"] == true)})
        }
        _ => json!(inspect::answer(question)),
    })
}

fn meaning(target_id: &str) -> Target {
    target_id.parse::<id::TargetId>().unwrap().target()
}

pub fn positions(bytes: &[u8], needle: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|at| bytes[*at] == needle[0] && bytes[*at..].starts_with(needle)).collect()
}

fn is_code_object(bytes: &[u8]) -> bool {
    bytes.len() >= 64 && bytes.starts_with(b"\x7fELF") && bytes[18] == 224
}

fn rename(target: &mut Option<Target>, name: impl FnOnce(&str) -> String) {
    if let Some(target) = target {
        target.processor = name(&target.processor);
    }
}

pub fn processor(object: &Object) -> &str {
    object.target.as_ref().map_or("", |target| &target.processor)
}

pub fn verdict(object: &mut Object, is_wrong: bool, verdict: Verdict) {
    object.load.iter_mut().filter(|_| is_wrong).for_each(|load| load.verdict = verdict);
}

pub fn found(outcome: &Outcome, rule: &str) -> bool {
    outcome.findings.iter().chain(outcome.objects.iter().flat_map(|it| &it.findings)).any(|it| it.rule == rule)
}

pub fn give_up(outcome: &mut Outcome, is_wrong: bool, status: FileStatus) {
    if is_wrong {
        (outcome.status, outcome.objects) = (status, Vec::new());
    }
}

fn overlook(outcome: &mut Outcome, rule: &str) {
    if found(outcome, rule) {
        outcome.status = FileStatus::Complete;
    }
}

fn accept(text: &str, outcome: &mut IdOutcome, rule: &str) {
    if outcome.findings.iter().any(|finding| finding.rule == rule) {
        (outcome.valid, outcome.canonical) = (true, Some(text.to_owned()));
    }
}

pub const fn faulty(name: &'static str, rule: &'static str, fault: Fault) -> Faulty {
    Faulty { name, rule, fault }
}

pub const LOST_SUFFIX: &Faulty = &ALL[0];

pub const ALL: &[Faulty] = &[
    faulty(
        "suffix: loses +xnack from an entry ID",
        "target.plus-form",
        Fault::Object(|_, object| {
            if object.bundle_id.as_ref().is_some_and(|id| id.contains("+xnack")) {
                object.target.iter_mut().for_each(|target| target.xnack = Setting::Off);
            }
        }),
    ),
    faulty(
        "suffix: takes the whole target ID for the processor",
        "target.processor",
        Fault::Id(|text, outcome| {
            rename(&mut outcome.target, |name| text.find(name).map_or(name, |at| &text[at..]).to_owned());
        }),
    ),
    faulty(
        "suffix: drops what follows the colon",
        "target.colon-form",
        Fault::Text(|text| text.split(':').next().unwrap().to_owned()),
    ),
    faulty(
        "suffix: skips a bad feature",
        "target.feature-syntax",
        Fault::Id(|text, outcome| {
            accept(text, outcome, "target.feature-syntax");
        }),
    ),
    faulty(
        "suffix: takes a feature twice",
        "target.feature-once",
        Fault::Id(|text, outcome| {
            accept(text, outcome, "target.feature-once");
        }),
    ),
    faulty(
        "suffix: takes any feature on any processor",
        "target.feature-supported",
        Fault::Id(|text, outcome| {
            accept(text, outcome, "target.feature-supported");
        }),
    ),
    faulty(
        "suffix: reads an absent feature as off",
        "target.absent-is-any",
        Fault::Id(|_, outcome| {
            outcome.target.iter_mut().filter(|it| it.xnack == Setting::Any).for_each(|it| it.xnack = Setting::Off);
        }),
    ),
    faulty(
        "suffix: prints features in the order given",
        "target.canonical",
        Fault::Id(|text, outcome| {
            outcome.canonical =
                outcome.canonical.take().map(|it| if it.len() == text.len() { text.into() } else { it });
        }),
    ),
    faulty(
        "prefix: its pattern stops at a hyphen",
        "target.generic-name",
        Fault::Id(|_, outcome| {
            rename(&mut outcome.target, |name| name.split('-').next().unwrap().to_owned());
        }),
    ),
    faulty(
        "prefix: selects by substring",
        "select.exact",
        Fault::Object(|asked, object| {
            let id = object.declared.flags.clone().unwrap_or_default();
            if object.status == ObjectStatus::NotSelected && asked.targets.iter().any(|target| id.starts_with(target)) {
                object.status = ObjectStatus::Complete;
            }
        }),
    ),
    faulty(
        "prefix: takes gfx90x for a family",
        "load.generic",
        Fault::Object(|asked, object| {
            let in_range = asked.device.is_some_and(|device| device.starts_with("gfx90"));
            verdict(object, in_range && processor(object) == "gfx9-generic", Verdict::Best);
        }),
    ),
    faulty(
        "hyphen: the processor is the last field of an entry ID",
        "target.generic-name",
        Fault::Object(|_, object| {
            if object.bundle_id.is_some() {
                rename(&mut object.target, |name| name.rsplit('-').next().unwrap().to_owned());
            }
        }),
    ),
    faulty(
        "hyphen: takes a processor for the environment",
        "triple.three-fields",
        Fault::Id(|text, outcome| {
            outcome.target.take_if(|_| text.contains("amdhsa-gfx"));
        }),
    ),
    faulty(
        "hyphen: gives the host a target",
        "entry.host",
        Fault::Id(|text, outcome| {
            if text.starts_with("host-") && text.ends_with("-gnu") {
                outcome.target = Some(Target::new("gnu", Setting::Any, Setting::Any));
            }
        }),
    ),
    faulty("triple: knows only amdgcn", "triple.subarch", Fault::Text(|text| text.replace("amdgpu", "amdgcn?"))),
    faulty(
        "triple: compares the note with the entry ID as text",
        "triple.subarch",
        Fault::Object(|_, object| {
            if object
                .bundle_id
                .as_ref()
                .zip(object.declared.note.as_ref())
                .is_some_and(|(id, note)| !id.ends_with(note))
            {
                object.consistency = Consistency::Conflict;
            }
        }),
    ),
    faulty(
        "triple: does not notice a conflict",
        "declared.conflict",
        Fault::Object(|_, object| {
            if object.consistency == Consistency::Conflict {
                object.consistency = Consistency::Consistent;
            }
        }),
    ),
    faulty(
        "triple: drops the kernels of a conflict",
        "declared.conflict",
        Fault::Object(|_, object| {
            let is_kept = object.consistency != Consistency::Conflict;
            object.kernels.retain(|_| is_kept);
        }),
    ),
    faulty(
        "decimal: matches digits only",
        "target.processor",
        Fault::Id(|_, outcome| {
            rename(&mut outcome.target, |name| {
                if name.len() == 6 { name.trim_end_matches(['a', 'c']) } else { name }.into()
            });
        }),
    ),
    faulty(
        "first: reads one bundle",
        "bundle.concatenated",
        Fault::File(|_, outcome| {
            outcome.objects.retain(|object| object.bundle.unwrap_or(0) == 0);
        }),
    ),
    faulty(
        "first: loads the first AMD entry",
        "load.processor",
        Fault::File(|_, outcome| {
            let code = outcome.objects.iter_mut().filter(|object| object.kind == Kind::Amdgpu);
            code.take(1).for_each(|object| verdict(object, true, Verdict::Best));
        }),
    ),
    faulty(
        "ccob: knows only the plain magic",
        "ccob.layout",
        Fault::File(|asked, outcome| {
            give_up(outcome, asked.bytes.starts_with(b"CCOB"), FileStatus::NoCode);
        }),
    ),
    faulty(
        "ccob: reads version 3 with the layout of 2",
        "ccob.layout",
        Fault::Bytes(|bytes| {
            positions(bytes, b"CCOB\x03\0").into_iter().for_each(|at| bytes[at + 4] = 2);
        }),
    ),
    faulty("ccob: ignores the hash", "ccob.hash", Fault::File(|_, outcome| overlook(outcome, "ccob.hash"))),
    faulty(
        "magic: ends a compressed bundle at the next magic",
        "bundle.ends-by-size",
        Fault::Bytes(|bytes| {
            let magics = positions(bytes, b"CCOB");
            let inner = magics.iter().skip(1).find(|at| bytes[**at..].starts_with(b"CCOB\x03\0\x01\0\x10\xff"));
            bytes.truncate(inner.map_or(usize::MAX, |at| *at));
        }),
    ),
    faulty(
        "table: calls gfx942 and later invalid",
        "flags.processor",
        Fault::File(|asked, outcome| {
            give_up(
                outcome,
                is_code_object(asked.bytes) && (0x4c..0x60).contains(&asked.bytes[48]),
                FileStatus::Malformed,
            );
        }),
    ),
    faulty(
        "table: calls an unknown value invalid",
        "flags.known-processor",
        Fault::File(|_, outcome| {
            give_up(outcome, found(outcome, "flags.known-processor"), FileStatus::Malformed);
        }),
    ),
    faulty(
        "select: has no generic fallback",
        "load.generic",
        Fault::Object(|_, object| {
            verdict(object, processor(object).ends_with("-generic"), Verdict::No);
        }),
    ),
    faulty(
        "select: compares kinds as text",
        "load.hip-kinds",
        Fault::Object(|_, object| {
            verdict(object, object.bundle_id.as_ref().is_some_and(|id| id.starts_with("hip-")), Verdict::No);
        }),
    ),
    faulty(
        "select: loads only the same target",
        "load.features",
        Fault::Object(|asked, object| {
            let is_other = object.target.as_ref().map(Target::to_string).as_deref() != asked.device;
            verdict(object, is_other && object.kind == Kind::Amdgpu, Verdict::No);
        }),
    ),
    faulty(
        "carrier: looks for .hip_fatbin by its whole name",
        "carrier.windows",
        Fault::File(|asked, outcome| {
            give_up(outcome, asked.bytes.starts_with(b"MZ"), FileStatus::NoCode);
        }),
    ),
    faulty(
        "kernel: searches the note for .name",
        "kernel.list",
        Fault::Object(|_, object| {
            object.kernels.iter_mut().filter(|it| it.arg_count > Some(0)).for_each(|it| it.name = "arg0".into());
        }),
    ),
    faulty(
        "kernel: counts registers by the descriptor",
        "kernel.figures",
        Fault::Object(|_, object| {
            let is_reserved = processor(object).starts_with("gfx1");
            object.kernels.iter_mut().filter(|_| is_reserved).for_each(|kernel| kernel.sgpr_count = Some(8));
        }),
    ),
    faulty(
        "kernel: takes the VGPRs for absent AGPRs",
        "kernel.absent-keys",
        Fault::Object(|_, object| {
            object.kernels.iter_mut().for_each(|kernel| kernel.agpr_count = kernel.agpr_count.or(kernel.vgpr_count));
        }),
    ),
    faulty(
        "version: takes v6 for v5, as amdhsa.version does",
        "elf.version",
        Fault::Object(|_, object| {
            object.code_object_version = object.code_object_version.map(|it| if it == 6 { 5 } else { it });
        }),
    ),
    faulty(
        "version: calls a newer object invalid",
        "elf.known-version",
        Fault::File(|_, outcome| {
            give_up(outcome, found(outcome, "elf.known-version"), FileStatus::Malformed);
        }),
    ),
    faulty(
        "flags: reads the machine byte alone",
        "flags.features-v4",
        Fault::Object(|_, object| {
            object.declared.flags = object.declared.flags.take().map(|flags| flags.split(':').next().unwrap().into());
        }),
    ),
    faulty(
        "flags: decodes v3 as v4",
        "flags.features-v3",
        Fault::Object(|_, object| {
            let is_bare_v3 = object.code_object_version == Some(3) && object.bundle.is_none();
            object
                .target
                .iter_mut()
                .filter(|it| is_bare_v3 && it.xnack == Setting::On)
                .for_each(|it| it.xnack = Setting::Any);
        }),
    ),
    faulty(
        "header: trusts the entry count",
        "bundle.table-in-bounds",
        Fault::File(|_, outcome| {
            overlook(outcome, "bundle.table-in-bounds");
        }),
    ),
    faulty(
        "header: trusts the section table",
        "elf.in-bounds",
        Fault::File(|_, outcome| overlook(outcome, "elf.in-bounds")),
    ),
    faulty(
        "nobits: goes by the size of .hip_fatbin",
        "carrier.nobits",
        Fault::File(|_, outcome| {
            give_up(outcome, found(outcome, "carrier.nobits"), FileStatus::Malformed);
        }),
    ),
    faulty(
        "nobits: goes by the size of .bss",
        "elf.nobits",
        Fault::File(|asked, outcome| {
            let has_bss = is_code_object(asked.bytes) && !positions(asked.bytes, b".bss\0").is_empty();
            give_up(outcome, has_bss, FileStatus::Malformed);
        }),
    ),
    faulty(
        "notes: keeps the first",
        "note.several",
        Fault::Bytes(|bytes| {
            let skipped = if is_code_object(bytes) { 1 } else { usize::MAX };
            positions(bytes, b"\x20\0\0\0AMDGPU\0").into_iter().skip(skipped).for_each(|at| bytes[at] = 0x7f);
        }),
    ),
    faulty(
        "stack: takes a size of 0 for no stack",
        "kernel.dynamic-stack",
        Fault::Object(|_, object| {
            let empty = object.kernels.iter_mut().filter(|kernel| kernel.private_segment_fixed_size == Some(0));
            empty.for_each(|kernel| kernel.uses_dynamic_stack = kernel.uses_dynamic_stack.and(Some(false)));
        }),
    ),
    faulty(
        "stack: infers an absent flag from the size",
        "kernel.dynamic-stack-v4",
        Fault::Object(|_, object| {
            for kernel in &mut object.kernels {
                let is_large = kernel.private_segment_fixed_size >= Some(4096);
                kernel.uses_dynamic_stack = kernel.uses_dynamic_stack.or(Some(is_large));
            }
        }),
    ),
    faulty(
        "payload: reads SPIR-V and bitcode as ELF",
        "entry.payload-kind",
        Fault::Object(|_, object| {
            if matches!(object.kind, Kind::Spirv | Kind::Bitcode) {
                (object.kind, object.status) = (Kind::Amdgpu, ObjectStatus::Malformed);
            }
        }),
    ),
    faulty(
        "payload: stops at the first that is no ELF",
        "entry.payload-kind",
        Fault::File(|_, outcome| {
            let stop = outcome.objects.iter().position(|object| matches!(object.kind, Kind::Spirv | Kind::Bitcode));
            outcome.objects.truncate(stop.map_or(usize::MAX, |at| at + 1));
        }),
    ),
];
