//! What must hold of every ID.

use gfxconform::id::{self, EntryId, TargetId};
use gfxconform::outcome::{Form, Severity};
use gfxconform::spec::{Processor, Support};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::derive::{FORMS, Grammar, rng};

/// A processor with its features, in canonical order.
fn target() -> impl Strategy<Value = (&'static Processor, Vec<(&'static str, bool)>)> {
    (select(Vec::from_iter(Processor::all())), any::<[Option<bool>; 2]>()).prop_map(|(row, signs)| {
        let features = [("sramecc", row.sramecc), ("xnack", row.xnack)].into_iter().zip(signs);
        (
            row,
            features
                .filter(|((_, has), _)| *has != Support::No)
                .filter_map(|((name, _), on)| Some((name, on?)))
                .collect(),
        )
    })
}

fn spell<'f>(name: &str, features: impl Iterator<Item = &'f (&'f str, bool)>) -> String {
    features.fold(name.to_owned(), |id, (name, on)| format!("{id}:{name}{}", if *on { '+' } else { '-' }))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_canonical_id_prints_as_it_was_written((row, features) in target()) {
        let text = spell(row.name, features.iter());
        prop_assert_eq!(&text.parse::<TargetId>()?.to_string(), &text);
        let entry = format!("hipv4-amdgcn-amd-amdhsa--{text}");
        prop_assert_eq!(entry.parse::<EntryId>()?.to_string(), entry);
    }

    #[test]
    fn equivalent_spellings_are_equal(
        (row, features) in target(),
        kind in select(vec!["hip", "hipv4"]),
        triple in select(vec!["amdgcn-amd-amdhsa", "amdgpu-amd-amdhsa-", "amdgcn-amd-amdhsa-unknown"]),
        ending in select(vec!["", "-", "\0\0"]),
    ) {
        let other = spell(row.aliases.last().unwrap_or(&row.name), features.iter().rev());
        let canonical: EntryId = format!("hipv4-amdgcn-amd-amdhsa--{}", spell(row.name, features.iter())).parse()?;
        prop_assert_eq!(format!("{kind}-{triple}-{other}{ending}").parse::<EntryId>()?, canonical);
    }

    #[test]
    fn different_targets_are_not_equal(one in target(), other in target()) {
        let parse = |(row, features): &(&Processor, Vec<_>)| spell(row.name, features.iter()).parse::<TargetId>();
        prop_assert_eq!(parse(&one)? == parse(&other)?, one == other);
    }

    #[test]
    fn any_text_gets_an_answer(text in "(hip-|amdgcn-|amdgpu9|amd-|amdhsa-|gfx90a|gfx|xnack|[-+:\\x00]|\\PC){0,9}") {
        for (form, _) in FORMS {
            let outcome = id::outcome(form, &text);
            let errors = outcome.findings.iter().filter(|finding| finding.severity == Severity::Error).count();
            prop_assert_eq!(errors, usize::from(!outcome.valid));
            prop_assert!(outcome.findings.iter().all(|finding| text.is_char_boundary(finding.offset.unwrap() as usize)));
        }
    }
}

#[test]
fn the_canonical_spelling_means_the_same_and_is_its_own() {
    let (grammar, mut rng) = (Grammar::read(), rng());
    for (form, rule) in FORMS {
        let outcomes = (0..2000).map(|_| id::outcome(form, &grammar.derive(rule, &mut rng).text));
        let valid: Vec<_> = outcomes.filter(|outcome| outcome.valid).collect();
        assert!(valid.len() > 200, "only {} derivations of {rule} are valid", valid.len());
        for mut first in valid {
            let mut again = id::outcome(form, first.canonical.as_ref().unwrap());
            assert!(form == Form::Bundle || again.findings.iter().all(|finding| finding.rule != "target.canonical"));
            first.findings.clear();
            again.findings.clear();
            assert_eq!(again, first);
        }
    }
}
