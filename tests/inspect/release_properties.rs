//! What must hold of extraction, the table and the comparison for every generated recipe, damaged ones included.

use std::collections::BTreeSet;
use std::path::Path;

use gfxconform::generate::Space;
use gfxconform::inspect::{self, Input, Options};
use gfxconform::outcome::Kind;
use gfxconform::release::{self, Policy, Query, Release, Selection, Snapshot};
use gfxconform::synth;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sha2::{Digest, Sha256};

fn release(bytes: &[u8]) -> Release<'_> {
    Release::new([Input::Stream("input".into(), Box::new(bytes))])
}

fn files() -> impl Strategy<Value = Vec<u8>> {
    Space::default().recipes().prop_map(|recipe| synth::bytes(&recipe).unwrap())
}

fn sha256(file: &Path) -> String {
    Sha256::digest(std::fs::read(file).unwrap()).iter().map(|byte| format!("{byte:02x}")).collect()
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// The suite holds the inspector's hashes and kernels against the oracle's.
    #[test]
    fn what_is_extracted_and_listed_is_what_is_inspected(bytes in files()) {
        let (outcome, out) = (inspect::bytes(&bytes, &Options::default().full(true)), tempfile::tempdir()?);
        let extraction = release(&bytes).extract(&Selection::default(), out.path(), false)?;
        let written = BTreeSet::from_iter(extraction.files.iter().map(|file| sha256(&out.path().join(&file.name))));
        let code = outcome.objects.iter().filter(|object| object.kind == Kind::Amdgpu);
        prop_assert!(code.filter_map(|object| object.sha256.as_ref()).all(|hash| written.contains(hash)));
        prop_assert!(outcome.status.is_sound() || !extraction.problems.is_empty());

        let table = release(&bytes).kernels(&Query::default())?;
        let names = outcome.objects.iter().flat_map(|object| &object.kernels).map(|kernel| kernel.name.as_str());
        prop_assert_eq!(Vec::from_iter(table.kernels.iter().map(|row| row.name.stored())), Vec::from_iter(names));
    }

    #[test]
    fn a_build_differs_in_nothing_from_its_snapshot(bytes in files()) {
        let (build, mut saved) = (release(&bytes).snapshot()?, Vec::new());
        build.write(&mut saved)?;
        let diff = release::diff(&Snapshot::read(&saved[..])?, &build, &Policy::default());
        prop_assert_eq!(diff.passed, build.problems().is_empty() && build.totals().objects > 0);
        prop_assert!(diff.targets_new.is_empty() && diff.files_lost.is_empty() && diff.files_new.is_empty());
        for target in &diff.targets {
            prop_assert!(target.kernels_lost.is_empty() && target.kernels_new.is_empty());
            prop_assert!(target.kernels_changed.is_empty());
        }
    }

    #[test]
    fn what_is_lost_one_way_is_new_the_other(one in files(), other in files()) {
        let (one, other) = (release(&one).snapshot()?, release(&other).snapshot()?);
        let forward = release::diff(&one, &other, &Policy::default());
        let backward = release::diff(&other, &one, &Policy::default());
        for (there, back) in forward.targets.iter().zip(&backward.targets) {
            prop_assert_eq!(serde_json::to_value(&there.kernels_lost)?, serde_json::to_value(&back.kernels_new)?);
            prop_assert!(there.lost_in.is_empty() || backward.targets_new.contains(&there.target));
        }
    }
}
