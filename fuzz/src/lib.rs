//! The invariants that each fuzz target asserts.

mod outcomes;
mod releases;
mod stored;

use std::path::Path;
use std::sync::LazyLock;

use arbitrary::Unstructured;
use gfxconform::adapter::{Question, Reply};
use gfxconform::generate::Space;
use gfxconform::id::{self, EntryId, NoteTarget, TargetId};
use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{Claim, Claims, FileStatus, Form, Request, Severity};
use gfxconform::run::judge;
use gfxconform::spec::Level;
use gfxconform::suite::{Case, Filter, Suite};
use serde_json::{Value, json};

use outcomes::checked;
pub use releases::{archives, catalogs, packages};
pub use stored::{baselines, snapshots};

/// A valid ID has a canonical form that means the same and is its own; an invalid one has one error, inside it.
pub fn ids(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    for form in [Form::Target, Form::Note, Form::Bundle] {
        let outcome = id::outcome(form, &text);
        let errors = outcome.findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        assert_eq!(errors, usize::from(!outcome.valid));
        assert!(
            outcome.findings.iter().all(|finding| finding.offset.is_some_and(|at| text.is_char_boundary(at as usize)))
        );
        if let Some(canonical) = &outcome.canonical {
            let again = id::outcome(form, canonical);
            assert_eq!(
                (again.canonical.as_ref(), again.target, again.kind),
                (Some(canonical), outcome.target, outcome.kind)
            );
        }
        let error = match form {
            Form::Target => text.parse::<TargetId>().err(),
            Form::Note => text.parse::<NoteTarget>().err(),
            _ => text.parse::<EntryId>().err(),
        };
        assert_eq!(error.is_none(), outcome.valid);
        assert!(error.and_then(|error| error.suggestion()).is_none_or(|better| id::outcome(form, &better).valid));
    }
}

/// Whatever a note holds, the object around it keeps its version and its `e_flags`.
///
/// The input is a code object, so that fixtures serve as seeds: its first metadata is moved into an object of our own.
pub fn notes(data: &[u8]) {
    let start = |marker: &[u8]| data.windows(marker.len()).position(|it| it == marker).map(|at| at + marker.len());
    let (version, owner, kind, at) = match start(b"\x0a\0\0\0AMD\0") {
        Some(at) => (2, &b"AMD\0"[..], 10, at),
        None => (3 + data.len() % 4, &b"AMDGPU\0"[..], 32, start(b"AMDGPU\0\0").unwrap_or(0)),
    };
    let recorded =
        at.checked_sub(8 + owner.len().next_multiple_of(4)).map(|at| u16::from_le_bytes([data[at], data[at + 1]]));
    let descriptor = &data[at..][..recorded.map_or(usize::MAX, usize::from).min(data.len() - at)];
    let mut note = [owner.len(), descriptor.len(), kind].map(|field| (field as u32).to_le_bytes()).concat();
    for part in [owner, descriptor] {
        note.extend(part);
        note.resize(note.len().next_multiple_of(4), 0);
    }

    let mut object = b"\x7fELF\x02\x01\x01\x40".to_vec();
    let header = [version - 2, 1 << 32 | 224 << 16 | 3, 0, 64, 0, 56 << 48 | 64 << 32 | 0x2a, 1];
    let segment = [4, 120, 120, 120, note.len(), note.len(), 4];
    object.extend(header.into_iter().chain(segment).flat_map(|word| (word as u64).to_le_bytes()).chain(note));
    let outcome = checked(&object);
    assert!(!matches!(outcome.status, FileStatus::NoCode | FileStatus::Malformed | FileStatus::Unsupported));
    assert!(outcome.objects.iter().all(|it| it.code_object_version == Some(version as u32)));
    assert!(outcome.objects.iter().all(|it| it.declared.flags.as_deref() == Some("gfx803")));
}

/// A bundle is never taken for a file without code, and one that follows a sound bundle is still read.
pub fn bundles(data: &[u8]) {
    const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
    let start = (0..data.len()).find(|at| data[*at..].starts_with(MAGIC) || data[*at..].starts_with(b"CCOB"));
    let bundle = start.map_or_else(|| [MAGIC, data].concat(), |at| data[at..].to_vec());
    let alone = checked(&bundle);
    assert_ne!(alone.status, FileStatus::NoCode);
    if alone.status == FileStatus::Complete && alone.findings.is_empty() {
        let twice = inspect::bytes(&[&bundle[..], &[0; 8], &bundle].concat(), &Options::default());
        assert!(twice.status == FileStatus::OverLimit || twice.objects.len() == 2 * alone.objects.len());
    }
}

/// Any file gets an outcome whose parts agree.
pub fn files(data: &[u8]) {
    checked(data);
}

/// A case file is refused with its place, or each of its cases can be built and asked.
pub fn cases(data: &[u8]) {
    match Suite::from_yaml("fuzz.yaml", &String::from_utf8_lossy(data)) {
        Err(error) => {
            let message = error.to_string();
            assert!(message.starts_with("fuzz.yaml:") && !message.contains(char::is_control), "{message:?}");
        }
        Ok(suite) => {
            for case in suite.cases().iter().take(4) {
                assert!(case.level() <= Level::Should && !case.id().split('/').any(|part| part == ".."));
                if let Some(recipe) = case.recipe() {
                    assert_eq!(gfxconform::synth::bytes(recipe).ok().as_deref(), case.fixture().as_deref());
                }
            }
        }
    }
}

static ASKED: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let filter = Filter::default().with_cases(["bundle/every-entry/paged", "load/xnack-off", "entry-id/amdgpu/hipv4"]);
    Suite::embedded().unwrap().select(&filter.unwrap()).into_iter().cloned().collect()
});

/// A reply is refused in printable words or judged; and fewer claims never find more wrong.
pub fn replies(data: &[u8]) {
    for case in ASKED.iter() {
        let request = case.request(Path::new(""));
        match Reply::read(data, Question::new(&request, &[]).unwrap()) {
            Err(fault) => assert!(!fault.to_string().contains(char::is_control)),
            Ok(reply) => {
                let fails = |claims, level| !judge(case, &reply.outcome, claims, level).is_empty();
                let fewer = Claims::all() - [Claim::Order, Claim::Features, Claim::SgprCount, Claim::Status];
                assert!(fails(Claims::all(), Level::Should) || !fails(fewer, Level::Must));
            }
        }
    }
    if let Ok(request) = serde_json::from_slice::<Request>(data) {
        assert_eq!(serde_json::from_value::<Request>(json!(request)).ok(), Some(request));
    }
}

/// The inspector gives the oracle's answer to a generated question of each sort.
pub fn oracle(data: &[u8]) {
    let (space, bytes) = (Space::default(), &mut Unstructured::new(data));
    let (id, (recipe, query)) = (space.id(bytes), space.queried_recipe(bytes));
    let ((target, device), (bundle, pick)) = (space.pair(bytes), space.pick(bytes));
    let cases = [
        Case::of_id(&id),
        Case::of_recipe(recipe, &query),
        Case::of_pair(&target, &device),
        Case::of_recipe(bundle, &pick),
    ];
    for case in cases.map(Result::unwrap) {
        let differences = judge(&case, &answer(&case), Claims::all(), Level::Should);
        assert!(differences.is_empty(), "{differences:?}\n{:?}\n{}", case.request(Path::new("")), json!(case.recipe()));
    }
}

fn answer(case: &Case) -> Value {
    let (request, bytes) = (case.request(Path::new("")), case.fixture().unwrap_or_default());
    json!(inspect::answer(Question::new(&request, &bytes).expect("a case asks about a file or an ID")))
}
