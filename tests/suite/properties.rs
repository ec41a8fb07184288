//! What must hold for every generated recipe.

use gfxconform::generate::Space;
use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{Claim, Claims, Object, ObjectStatus, Outcome};
use gfxconform::recipe::*;
use gfxconform::{id, oracle, synth};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

fn config() -> Config {
    Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn inspected(recipe: &Recipe, options: &Options) -> Outcome {
    inspect::bytes(&synth::bytes(recipe).unwrap(), options)
}

/// The objects without what depends on where they lie.
fn objects(recipe: &Recipe) -> Vec<Object> {
    let mut objects = inspected(recipe, &Options::default()).objects;
    objects.iter_mut().for_each(|it| (it.offset, it.stored_size, it.member, it.findings) = Default::default());
    objects
}

fn stored_size(recipe: &Recipe) -> Option<u64> {
    inspected(recipe, &Options::default()).objects.iter().map(|object| object.stored_size).sum()
}

/// Without the long IDs that our inspector may refuse.
fn plain_bundles() -> impl Strategy<Value = Bundle> {
    let claims = Claims::from([Claim::Bundle, Claim::V2, Claim::V3, Claim::V4, Claim::V5, Claim::V6]);
    Space::within(claims).recipes().prop_filter_map("a bundle", |recipe| match recipe.expanded().into_owned() {
        Recipe::Bundle(bundle) if bundle.entries.iter().all(|entry| entry.repeat.is_none() && entry.id.length == 0) => {
            Some(bundle)
        }
        _ => None,
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_status_is_the_oracles(recipe in Space::default().recipes()) {
        let right = oracle::file(&recipe, &Query::default())?;
        prop_assert!(right.status.allows(&inspected(&recipe, &Options::default()).status));
    }

    #[test]
    fn an_id_is_valid_if_the_oracle_says_so(id in Space::default().ids()) {
        prop_assert!(oracle::id(&id)?.valid.allows(&id::outcome(id.form(), &id.to_string()).valid));
    }

    #[test]
    fn a_recipe_survives_being_written(recipe in Space::default().recipes()) {
        let read: Recipe = serde_json::from_value(serde_json::to_value(&recipe)?)?;
        prop_assert_eq!(synth::bytes(&read)?, synth::bytes(&recipe)?);
    }

    #[test]
    fn compressing_and_wrapping_change_only_the_stored_size(bundle in plain_bundles(), version in 1..=3u16, zlib: bool, format in 0..3usize) {
        let (mut packed, mut compression) = (bundle.clone(), Compression::default());
        (compression.version, compression.method) = (Some(version), if zlib { Method::Zlib } else { Method::Zstd });
        packed.compress = Some(compression);
        let (mut host, mut archive) = (Host::default(), Archive::default());
        (host.format, host.fatbin) = ([HostFormat::Elf, HostFormat::Coff, HostFormat::Pe][format], vec![packed.clone()]);
        archive.members = vec![Recipe::Host(host.clone())];
        let plain = objects(&Recipe::Bundle(bundle));
        let has_payload = plain.iter().any(|object| object.size > Some(0));
        let packed_size = if has_payload { synth::bytes(&Recipe::Bundle(packed.clone()))?.len() as u64 } else { 0 };
        for wrapped in [Recipe::Bundle(packed), Recipe::Host(host), Recipe::Archive(archive.clone()), Recipe::Wheel(archive)] {
            prop_assert_eq!(&objects(&wrapped), &plain);
            prop_assert_eq!(stored_size(&wrapped), Some(packed_size));
        }
    }

    #[test]
    fn respelling_changes_only_the_raw_strings(bundle in plain_bundles()) {
        let mut respelt = bundle.clone();
        for entry in respelt.entries.iter_mut().filter(|entry| entry.object.is_some()) {
            (entry.id.env, entry.id.fields, entry.id.suffix) = (Some("unknown".into()), None, None);
            entry.id.arch.get_or_insert("amdgpu".into());
            entry.id.target.iter_mut().for_each(|target| target.parts.reverse());
            entry.object.iter_mut().for_each(|object| object.encoding = Encoding::Wide32);
        }
        let meanings = |bundle| objects(&Recipe::Bundle(bundle)).into_iter().map(|it| (it.target, it.consistency, it.status, it.kernels));
        prop_assert!(meanings(respelt).eq(meanings(bundle)));
    }

    #[test]
    fn a_selection_is_a_subset_of_the_whole((recipe, query) in Space::within(Claims::all() - Claim::Device).queried_recipes()) {
        let targets: Vec<_> = query.targets.iter().map(ToString::to_string).collect();
        let (whole, part) = (inspected(&recipe, &Options::default().full(true)), inspected(&recipe, &Options::for_request(&targets, None)?));
        prop_assert_eq!((part.status, part.objects.len()), (whole.status, whole.objects.len()));
        for (part, mut whole) in part.objects.into_iter().zip(whole.objects) {
            if part.status == ObjectStatus::NotSelected {
                (whole.status, whole.kernels, whole.sha256) = (ObjectStatus::NotSelected, Vec::new(), None);
            }
            prop_assert_eq!(part, whole);
        }
    }

    #[test]
    fn damage_to_one_entry_leaves_its_neighbours_alone(bundle in plain_bundles(), which: prop::sample::Index, how in 0..4usize) {
        let (mut damaged, index) = (bundle.clone(), which.index(bundle.entries.len()));
        let entry = &mut damaged.entries[index];
        prop_assume!(entry.object.is_some());
        match how {
            0 => entry.defect = Some(EntryDefect::OffsetPastEnd),
            1 => entry.defect = Some(EntryDefect::WrappingSize),
            2 => entry.defect = Some(EntryDefect::OverlapsTable),
            _ => entry.object.as_mut().unwrap().defect = Some(Defect::CutHeader),
        }
        prop_assume!(Recipe::Bundle(damaged.clone()).validate().is_ok());
        let (mut before, mut after) = (objects(&Recipe::Bundle(bundle)), objects(&Recipe::Bundle(damaged)));
        prop_assert_ne!(after.remove(index).status, before.remove(index).status);
        prop_assert_eq!(after, before);
    }
}

#[test]
fn proptest_shrinks_to_the_part_that_matters() {
    let has_v3 = |recipe: &Recipe| recipe.needs().contains(Claim::V3);
    let mut runner = TestRunner::new(Config { max_shrink_iters: 5000, ..config() });
    let result =
        runner.run(
            &Space::default().recipes(),
            |recipe| if has_v3(&recipe) { Err(TestCaseError::fail("v3")) } else { Ok(()) },
        );
    let Err(TestError::Fail(_, smallest)) = result else { panic!("no v3 object was drawn") };
    assert_eq!(serde_json::json!(smallest), serde_json::json!({"object": {"version": 3, "kernels": []}}));
}

#[test]
fn arguments_have_their_own_names_and_descriptors_are_mapped_read_only() {
    for code_first in [false, true] {
        let recipe = serde_json::json!({"object": {"code_first": code_first, "kernels": [{"name": "k", "args": 2}]}});
        let bytes = gfxconform::synth::bytes(&serde_json::from_value(recipe).unwrap()).unwrap();
        assert!([b"arg0", b"arg1"].iter().all(|name| memchr::memmem::find_iter(&bytes, name).count() == 1));

        use object::{Object, ObjectSection, ObjectSegment};
        let file = object::File::parse(&bytes[..]).unwrap();
        let at = file.section_by_name(".rodata").unwrap().address();
        let segment = file.segments().find(|it| (it.address()..it.address() + it.size()).contains(&at)).unwrap();
        assert!(!segment.permissions().writable() && !segment.permissions().executable());
    }
}
