//! Real compiler output, whole and cut short.

use std::fs;
use std::path::Path;

use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{FileStatus, Kind, Outcome, Severity};
use serde_json::{Value, json};

use crate::support::{findings, inspected};

/// Each file of the corpus, with the objects that a separate reader found in it.
pub fn corpus() -> Vec<(String, Vec<u8>, Value)> {
    let truth: Vec<Value> = serde_json::from_slice(&fs::read("corpus/truth.json").unwrap()).unwrap();
    assert!(truth.len() > 60);
    let read = |record: Value| {
        let name = record["file"].as_str().unwrap().to_owned();
        (name.clone(), fs::read(Path::new("corpus").join(name)).unwrap(), record["objects"].clone())
    };
    truth.into_iter().map(read).collect()
}

#[test]
fn every_file_has_the_objects_that_a_separate_reader_found() {
    for (name, bytes, truth) in corpus() {
        let outcome = inspected(&bytes);
        let objects = outcome.objects.iter().map(|object| {
            json!({
                "bundle_id": object.bundle_id,
                "kind": object.kind,
                "code_object_version": object.code_object_version,
                "processor": object.declared.flags.as_deref().and_then(|flags| flags.split(':').next()),
                "note_target": object.declared.note,
                "kernels": Vec::from_iter(object.kernels.iter().map(|kernel| &kernel.name)),
            })
        });
        assert_eq!(Value::from_iter(objects), truth, "{name}");
        assert_eq!(inspect::file(&Path::new("corpus").join(&name), &Options::default()).unwrap(), outcome, "{name}");
    }
}

#[test]
fn statuses_and_findings_of_the_corpus() {
    let mut lines = Vec::new();
    for (name, bytes, _) in corpus() {
        let outcome = inspected(&bytes);
        let findings = findings(&outcome);
        let mut rules: Vec<_> = findings.clone().map(|finding| finding.rule.as_str()).collect();
        rules.sort_unstable();
        rules.dedup();
        let mislabelled = name.contains("-says-");
        assert_eq!(
            findings.clone().any(|finding| finding.severity == Severity::Error),
            mislabelled,
            "{name}: {rules:?}"
        );
        if outcome.status != FileStatus::Complete || !rules.is_empty() {
            lines.push(format!("{name}: {}: {}", outcome.status, rules.join(" ")));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

/// A cut may go unnoticed only where what is left is a whole file of its own.
#[test]
fn no_cut_into_declared_content_is_sound() {
    for (name, bytes, _) in corpus() {
        let whole = inspected(&bytes);
        for length in 1..bytes.len() {
            let cut = inspected(&bytes[..length]);
            if !cut.status.is_sound() {
                continue;
            }
            let (kept, lost) = bytes.split_at(length);
            let excused = if name.contains("text-bundle") {
                // An end comment is the last thing left, or there is too little to be a start comment.
                let text = String::from_utf8_lossy(kept);
                text.trim().len() <= 2 || text.trim_end().lines().last().unwrap().contains("__END__")
            } else {
                // Only padding is lost, or whole containers.
                let next = &lost[lost.iter().position(|&byte| byte != 0).unwrap_or(lost.len())..];
                let magics: [&[u8]; 3] = [b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB", b"\x10\xff\x10\xad"];
                name.ends_with(".bin") && (next.is_empty() || magics.iter().any(|magic| next.starts_with(magic)))
                    || name.ends_with(".a") && (length == 8 || lost == b"\n")
            };
            assert!(excused, "{name} cut to {length} of {} bytes is {}", bytes.len(), cut.status);
            let devices = |outcome: &Outcome| {
                outcome.objects.iter().filter(|it| it.kind != Kind::Host).cloned().collect::<Vec<_>>()
            };
            assert!(devices(&whole).starts_with(&devices(&cut)), "{name} cut to {length} bytes has other objects");
        }
    }
}
