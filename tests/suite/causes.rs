//! One bug is one cause, in the parser's own words.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use gfxconform::adapter::{InProcess, Inspector, Question};
use gfxconform::run::{self, Baseline, ChangeKind, Report};
use gfxconform::suite::{Filter, Scope};
use serde_json::{Value, json};

use crate::fairness::claims;
use crate::faulty::Faulty;
use crate::strength::{all_faulty, fuzzed, judged};
use crate::{SUITE, faulty, faulty_choices, faulty_details, faulty_sizes};

const LOADER: &str = "kernel-loader,relocatable,processor,code-object-version";

type Bug = fn(&[u8], &mut Value);

fn refuse(reply: &mut Value, message: &str) {
    *reply = json!({"status": "unsupported", "message": message});
}

const REFUSES_RELOCATABLE: Bug = |elf, reply| {
    if elf[16] == 1 {
        refuse(reply, "not ET_DYN");
    }
};
const REFUSES_V3: Bug = |elf, reply| {
    if elf[8] == 1 {
        refuse(reply, &format!("ABI version 1 in a file of {} bytes", elf.len()));
    }
};
const TAKES_V6_FOR_V5: Bug = |_, reply| {
    if let Some(version) = reply.pointer_mut("/objects/0/code_object_version").filter(|it| **it == 6) {
        *version = json!(5);
    }
};
const CUTS_LETTERS: Bug = |_, reply| {
    if let Some(Value::String(name)) = reply.pointer_mut("/objects/0/target/processor") {
        *name = name.replace("90a", "90");
    }
};

/// A later bug overwrites what an earlier one did.
fn loader(bugs: &[Bug]) -> impl Inspector {
    let right = faulty::inspector(claims(LOADER), None);
    InProcess::new(faulty::hello(claims(LOADER)), move |question| {
        let mut reply = right.ask(question).unwrap().outcome;
        if let Question::Inspect { bytes: elf @ [0x7f, ..], .. } = question {
            bugs.iter().filter(|_| elf.len() >= 64).for_each(|bug| bug(elf, &mut reply));
        }
        reply
    })
}

fn run_with(inspector: &dyn Inspector, set: impl FnOnce(&mut run::Options)) -> Report {
    let mut options = run::Options::default();
    set(&mut options);
    run::run(&SUITE, inspector, &options).unwrap()
}

#[test]
fn each_bug_is_one_cause_and_each_failure_is_in_one() {
    let report = run_with(&loader(&[CUTS_LETTERS, TAKES_V6_FOR_V5, REFUSES_V3, REFUSES_RELOCATABLE]), |_| {});
    let mut traits = Vec::from_iter(report.causes.iter().map(|cause| cause.traits.join(",")));
    traits.sort();
    assert_eq!(traits, ["processor: gfx90a", "relocatable", "v3", "v6"], "{report}");
    assert!(report.causes.is_sorted_by(|a, b| a.cases.len() >= b.cases.len()));

    let mut filed = Vec::from_iter(report.causes.iter().flat_map(|cause| &cause.cases));
    let mut failed = Vec::from_iter(report.cases.iter().filter(|it| it.result.is_failure()).map(|it| &it.id));
    filed.sort();
    failed.sort();
    assert_eq!(filed, failed);

    let relocatable = report.causes.iter().find(|cause| cause.traits == ["relocatable"]).unwrap();
    let line = format!(
        "FAIL refuses every relocatable object, saying 'not ET_DYN' ({} cases); if that is meant, add `no-relocatable`",
        relocatable.cases.len()
    );
    assert!(report.to_string().contains(&line), "{report}");
}

#[test]
fn the_last_line_leaves_out_what_is_refused_and_no_wrong_answer() {
    let bugs = [TAKES_V6_FOR_V5, REFUSES_V3, REFUSES_RELOCATABLE];
    let shown = run_with(&loader(&bugs), |_| {}).to_string();
    let (_, words) = shown.trim_end().rsplit_once(" --claims ").unwrap();
    let narrowed = run_with(&loader(&bugs), |it| it.scope = Scope::parse(&format!("{LOADER},{words}")).ok());
    assert_eq!(Vec::from_iter(narrowed.causes.iter().map(|cause| cause.traits.join(","))), ["v6"], "{narrowed}");
}

#[test]
fn fuzzing_names_the_same_causes() {
    let report = fuzzed(&loader(&[TAKES_V6_FOR_V5, REFUSES_RELOCATABLE]), 1500, 2);
    let mut causes = Vec::from_iter(report.causes.iter().map(|it| (it.traits.join(","), it.message.as_deref())));
    causes.sort();
    assert_eq!(causes, [("relocatable".to_owned(), Some("not ET_DYN")), ("v6".to_owned(), None)]);
    assert_eq!(report.causes.iter().map(|cause| cause.cases.len() as u64).sum::<u64>(), report.failed);
}

#[test]
fn causes_do_not_depend_on_the_jobs_and_cost_fewer_questions_than_the_run() {
    let fault = all_faulty().find(|faulty| faulty.name == "notes: keeps the first");
    let (inner, questions) = (faulty::inspector(claims("all"), fault), AtomicUsize::new(0));
    let counted = InProcess::new(inner.hello(), |question| {
        questions.fetch_add(1, Ordering::Relaxed);
        inner.ask(question).unwrap().outcome
    });
    let [one, three] = [1, 3].map(|jobs: usize| run_with(&counted, |it| it.jobs = jobs.try_into().ok()));
    assert!(!one.causes.is_empty() && one.causes == three.causes, "{one}\n{three}");
    assert!(questions.into_inner() / 2 < 2 * one.cases.len());
}

/// Those of the faults whose failures have more than two causes.
fn split(faults: impl Iterator<Item = &'static Faulty>) -> Vec<&'static str> {
    let is_split = |fault: &&Faulty| {
        let report = judged(&SUITE, &faulty::inspector(fault.claims(), Some(fault)), Filter::default());
        assert!(report.to_string().lines().count() <= 50, "{report}");
        report.causes.len() > 2
    };
    faults.filter(is_split).map(|fault| fault.name).collect()
}

#[test]
fn few_seeded_faults_of_choosing_are_split() {
    // No entry ID is known of a corpus file that is picked from.
    assert_eq!(split(faulty_choices::ALL.iter()), ["pick: compares kinds as text"]);
}

#[test]
fn few_seeded_faults_of_reading_are_split_and_every_summary_fits_the_screen() {
    let split = split(faulty::ALL.iter().chain(faulty_details::ALL).chain(faulty_sizes::ALL));
    // Each of these also lets several kinds of damage through, and each kind is a cause of its own.
    let overlooking = [
        "suffix: drops what follows the colon",
        "ccob: knows only the plain magic",
        "silence: takes a kpack archive for a file without code",
        "size: reads e_shoff in 16 bits",
    ];
    // Some cases state one resource word alone.
    let by_word = "descriptor: reads each resource word 4 bytes early";
    assert_eq!(BTreeSet::from_iter(split), BTreeSet::from_iter(overlooking.into_iter().chain([by_word])));
}

#[test]
fn failures_that_a_mended_bug_had_hidden_are_called_so() {
    let refuses_v6: Bug = |elf, reply| {
        if elf[8] == 4 {
            refuse(reply, "too new");
        }
    };
    let baseline = Baseline::record(&run_with(&loader(&[TAKES_V6_FOR_V5, refuses_v6]), |_| {}), &SUITE, None);
    let report = run_with(&loader(&[TAKES_V6_FOR_V5]), |it| it.baseline = Some(baseline));
    assert!(report.changes.iter().all(|it| matches!(it.kind, ChangeKind::Uncovered | ChangeKind::NowPasses)));
    assert!(!report.is_success() && report.causes.len() == 1 && report.causes[0].uncovered, "{report}");
    assert!(report.to_string().contains("had hidden"), "{report}");
}
