//! The regular expressions mean what the PEGs do, in Python, JavaScript and PCRE.

use std::collections::BTreeSet;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use gfxconform::id;
use gfxconform::outcome::{Form, Request};
use gfxconform::spec::Processor;
use gfxconform::suite::Suite;
use proptest::prelude::RngExt;
use serde_json::json;

use crate::common;
use crate::derive::{FORMS, Grammar, rng};
use crate::near_misses::{SEEDS, neighbours};

const IN_JAVASCRIPT: &str = r#"
    const { pattern, names, texts } = JSON.parse(require("fs").readFileSync(0, "utf8"));
    const compiled = new RegExp(pattern, process.argv[1].slice(1));
    const groups = text => compiled.exec(text)?.groups;
    console.log(JSON.stringify(texts.map(groups).map(found => found && names.map(name => found[name]))));"#;
const PCRE: &[&str] = &["python3", "tests/grammar/engines.py", "pcre"];
const ENGINES: [&[&str]; 4] = [
    &["python3", "tests/grammar/engines.py", "re"],
    PCRE,
    &["node", "-e", IN_JAVASCRIPT, "/"],
    &["node", "-e", IN_JAVASCRIPT, "/u"],
];

/// In the order of [`group_names`]; nothing if the text does not match.
type Groups = Option<Vec<Option<String>>>;

fn group_names(pattern: &str) -> Vec<&str> {
    pattern.split("(?<").skip(1).map(|rest| rest.split('>').next().unwrap()).collect()
}

fn matches(engine: &[&str], form: Form, texts: &BTreeSet<String>) -> Vec<Groups> {
    let (pattern, mut input) = (id::pattern(form), tempfile::tempfile().unwrap());
    let job = json!({"pattern": pattern, "names": group_names(&pattern), "texts": texts});
    input.write_all(job.to_string().as_bytes()).unwrap();
    input.rewind().unwrap();
    let output = Command::new(engine[0]).args(&engine[1..]).stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Those that it asks to parse, and those of its entries and notes.
fn ids_of_the_suite() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for case in Suite::embedded().unwrap().cases() {
        match case.request(Path::new("")) {
            Request::Parse { text, .. } => ids.extend([text]),
            Request::Runs { target, device, .. } => ids.extend([target, device]),
            _ => {}
        }
        for object in case.expectation().objects.iter().flatten().take(100) {
            ids.extend(object.bundle_id.iter().chain(object.declared.note.iter()).flatten().cloned());
        }
    }
    ids
}

/// The groups of a valid ID have what the parser makes of it.
fn assert_parts(form: Form, text: &str, group: impl Fn(&str) -> Option<String>) {
    let outcome = id::outcome(form, text);
    if !outcome.valid {
        return;
    }
    assert_eq!(group("kind"), outcome.kind.map(|kind| kind.to_string()), "{text:?}");
    let own_triple = ["architecture", "vendor", "os", "environment"].map(|name| group(name).unwrap_or_default());
    let triple = group("foreign_triple").unwrap_or(own_triple.join("-"));
    let rest = outcome.triple.map(|short| triple.strip_prefix(&short).map(str::to_owned));
    assert!(rest.is_none_or(|rest| matches!(rest.as_deref(), Some("" | "-" | "-unknown"))), "{text:?}");
    if let Some(name) = group("processor") {
        let target = outcome.target.unwrap();
        assert_eq!(target.processor, Processor::named(&name).map_or(name.as_str(), |row| row.name), "{text:?}");
        assert_eq!(group("target"), Some(name + &group("features").unwrap_or_default()), "{text:?}");
        assert_eq!(id::outcome(Form::Target, &group("target").unwrap()).target, Some(target), "{text:?}");
    } else if group("subarch").is_none() && group("kind").is_none_or(|kind| kind != "host") {
        assert_eq!(group("foreign_target"), outcome.target.map(|target| target.processor), "{text:?}");
    }
}

#[test]
fn each_engine_matches_what_the_pegs_do_and_finds_the_same_parts() {
    let (Some(_), Some(_)) = (common::tool("python3"), common::tool("node")) else { return };
    let (grammar, mut rng, of_suite) = (Grammar::read(), rng(), ids_of_the_suite());
    for (form, rule) in FORMS {
        let mut texts = of_suite.clone();
        texts.extend(SEEDS.iter().filter(|(own, _)| *own == form).flat_map(|(_, seed)| neighbours(seed)));
        for _ in 0..3000 {
            let text = grammar.derive(rule, &mut rng).text;
            let neighbours = neighbours(&text);
            texts.extend((0..10).map(|_| neighbours[rng.random_range(0..neighbours.len())].clone()).chain([text]));
        }
        let [first, others @ ..] = ENGINES.map(|engine| matches(engine, form, &texts));
        let pattern = id::pattern(form);
        for (index, (text, groups)) in texts.iter().zip(&first).enumerate() {
            assert_eq!(groups.is_some(), grammar.matches(rule, text), "{form} {text:?}");
            others.iter().for_each(|other| assert_eq!(other[index], *groups, "{form} {text:?}"));
            let group = |name: &str| groups.as_ref()?[group_names(&pattern).iter().position(|it| *it == name)?].clone();
            assert_parts(form, text, group);
        }
        let matched = first.iter().flatten().count();
        assert!(matched > 2000 && first.len() - matched > 2000, "{form}: {matched} of {}", first.len());
    }
}

/// PCRE counts its steps, and `engines.py` allows it a fixed number for each byte.
#[test]
fn a_part_that_repeats_takes_steps_in_proportion() {
    let Some(_) = common::tool("python3") else { return };
    let mut cases = SEEDS.to_vec();
    cases.push((Form::Bundle, "hip-amdgpu9-amd-amdhsa-llvm-gfx900-a-\0"));
    for (form, seed) in cases {
        let mut texts = BTreeSet::new();
        for (start, length) in (0..seed.len()).flat_map(|start| [1, 2, 6, 7].map(|length| (start, length))) {
            let Some(part) = seed.get(start..start + length) else { continue };
            let long = [&seed[..start], &part.repeat(3000 / length), &seed[start..]].concat();
            texts.extend([format!("{long}!"), long]);
        }
        assert_eq!(matches(PCRE, form, &texts).len(), texts.len());
    }
}
