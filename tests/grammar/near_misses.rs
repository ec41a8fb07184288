//! IDs and their neighbours, one edit away, are accepted or refused as the second recogniser says.

use gfxconform::id;
use gfxconform::outcome::Form;
use gfxconform::spec::Processor;
use proptest::prelude::RngExt;

use crate::derive::{FORMS, Grammar, rng};
use crate::recogniser::recognise;

const ALPHABET: &str = "-+:._ 019agxA\0\né٣";

pub const SEEDS: &[(Form, &str)] = &[
    (Form::Target, "gfx90a:sramecc+:xnack-"),
    (Form::Target, "gfx906+xnack+sram-ecc"),
    (Form::Target, "gfx10-1-generic:xnack+"),
    (Form::Target, "gfx1250-strict"),
    (Form::Target, "tongapro"),
    (Form::Target, "amdgcnspirv"),
    (Form::Note, "amdgcn-amd-amdhsa--gfx1100"),
    (Form::Note, "amdgpu9.00-amd-amdhsa-unknown-gfx900:xnack-"),
    (Form::Note, "amdgpu9.4-amd-amdhsa--:xnack+"),
    (Form::Note, "amdgpu14.00-amd-amdhsa--gfx1400"),
    (Form::Bundle, "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-"),
    (Form::Bundle, "hip-amdgcn-amd-amdhsa-gfx906+xnack"),
    (Form::Bundle, "hcc-amdgcn--amdhsa-fiji"),
    (Form::Bundle, "hipv4-amdgpu11-amd-amdhsa-unknown"),
    (Form::Bundle, "openmp-nvptx64-nvidia-cuda--sm_70"),
    (Form::Bundle, "hip-spirv64----generic"),
    (Form::Bundle, "host-x86_64-unknown-linux--"),
];

/// Every deletion, insertion, replacement and swap.
pub fn neighbours(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    for at in 0..=text.len() {
        let (before, after) = text.split_at(at);
        found.extend(ALPHABET.chars().map(|c| format!("{before}{c}{after}")));
        if let Some((this, rest)) = after.split_at_checked(1) {
            found.push(format!("{before}{rest}"));
            found.extend(ALPHABET.chars().map(|c| format!("{before}{c}{rest}")));
            found.extend(rest.split_at_checked(1).map(|(next, rest)| format!("{before}{next}{this}{rest}")));
        }
    }
    found
}

/// Returns whether it is valid.
fn compare(form: Form, text: &str) -> bool {
    let outcome = id::outcome(form, text);
    let ours = outcome.valid.then(|| outcome.target.clone().map(|target| target.processor));
    assert_eq!(ours, recognise(form, text), "{form} {text:?}: {:?}", outcome.findings);
    outcome.valid
}

#[test]
fn every_neighbour_of_shipped_spellings() {
    let mut counts = [0, 0];
    for &(form, seed) in SEEDS {
        assert!(compare(form, seed), "{seed}");
        neighbours(seed).iter().for_each(|text| counts[usize::from(compare(form, text))] += 1);
    }
    assert!(counts.iter().all(|&count| count > 1000), "refused and accepted: {counts:?}");
}

#[test]
fn derived_strings_and_some_neighbours_of_each() {
    let (grammar, mut rng) = (Grammar::read(), rng());
    for (form, rule) in FORMS {
        for _ in 0..600 {
            let text = grammar.derive(rule, &mut rng).text;
            compare(form, &text);
            let neighbours = neighbours(&text);
            (0..8).for_each(|_| _ = compare(form, &neighbours[rng.random_range(0..neighbours.len())]));
        }
    }
}

#[test]
fn every_sub_architecture_with_every_processor() {
    let majors = "6 7 8 9 9.4 9.5 10 10.1 10.3 11 11.7 12 12.5 13 12.50s 9.0 9.0A 14".split(' ').map(str::to_owned);
    let numbers = Processor::all().iter().map(|row| &row.name[3..]).filter(|number| !number.contains('-'));
    let minors = numbers.map(|number| format!("{}.{}", &number[..number.len() - 2], &number[number.len() - 2..]));
    for subarch in majors.chain(minors) {
        for processor in Processor::all().iter().map(|row| row.name).chain(["", "gfx1400", "gfx14-generic"]) {
            compare(Form::Note, &format!("amdgpu{subarch}-amd-amdhsa--{processor}"));
        }
    }
}
