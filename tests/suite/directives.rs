//! Each field of a descriptor is where LLVM's assembler puts it, and is judged alone.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use gfxconform::adapter::{InProcess, Inspector};
use gfxconform::outcome::{Claim, Claims};
use gfxconform::recipe::Recipe;
use gfxconform::run::judge;
use gfxconform::spec::{Level, Processor, Rule};
use gfxconform::suite::{Case, Filter, Scope};
use gfxconform::{inspect, oracle::ExpectedKernel};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::strength::judged;
use crate::{SUITE, common, faulty, text};

fn cases(groups: &[&str]) -> Vec<&'static Case> {
    SUITE.select(&Filter::default().with_cases(groups).unwrap())
}

fn first_kernel(case: &Case) -> &ExpectedKernel {
    &case.expectation().objects.as_ref().unwrap()[0].kernels.as_ref().unwrap()[0]
}

/// The descriptor that clang assembles from a case's right directives.
fn assembled(clang: &Path, processor: &str, directives: &Value) -> Vec<u8> {
    let mut source = ".text\nk:\n.rodata\n.ascii \"MARK\"\n.p2align 6\n.amdhsa_kernel k\n".to_owned();
    let mut directives = directives.as_object().unwrap().clone();
    // The assembler adds the special registers to the count, and a reader cannot take them out again.
    directives.insert("next_free_sgpr".to_owned(), json!(0));
    for (name, value) in directives {
        source += &format!(".amdhsa_{name} {}\n", value.get(0).unwrap_or(&value));
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("k.s"), source + ".end_amdhsa_kernel\n").unwrap();
    let arguments = ["--target=amdgcn-amd-amdhsa", "-c", "k.s", &format!("-mcpu={processor}")];
    let output = Command::new(clang).args(arguments).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{processor}: {}", text(&output.stderr));
    let object = fs::read(folder.path().join("k.o")).unwrap();
    object[object.windows(4).position(|window| window == b"MARK").unwrap() + 64..][..64].to_vec()
}

/// This covers what the disassembler does not: the count of user SGPRs, GFX6, and with clang 23 the newest processors.
#[test]
fn the_right_directives_assemble_to_the_descriptor_of_the_fixture() {
    for (release, clang) in common::clangs() {
        let compare = |case: &&Case| {
            let Some(Recipe::Object(object)) = case.recipe() else { panic!("{}", case.id()) };
            let processor = Processor::named(&object.target.as_ref().unwrap().processor).unwrap();
            let is_its_turn = processor.first_llvm.is_some_and(|first| first.max(22) == release);
            if !is_its_turn
                || ["gfx940", "gfx941"].contains(&processor.name)
                || case.rules().contains(&Rule::DescriptorRanges)
            {
                return false;
            }
            let theirs = assembled(&clang, processor.name, &json!(first_kernel(case).directives));
            let fixture = case.fixture().unwrap();
            // But for the entry offset, and the count of SGPRs in bits 6 to 9 of rsrc1.
            let masked = |bytes: &[u8]| {
                [&bytes[..16], &bytes[24..48], &[bytes[48] & 0x3f, bytes[49] & 0xfc], &bytes[50..]].concat()
            };
            assert!(fixture.chunks_exact(64).any(|ours| masked(ours) == masked(&theirs)), "{}", case.id());
            true
        };
        let compared = cases(&["directives/largest", "directives/each"]).into_par_iter().filter(compare).count();
        assert!(compared > 50, "{compared} with clang {release}");
    }
}

#[test]
fn a_field_that_loses_its_highest_bit_fails_under_its_own_claim_and_no_other() {
    let mut names = BTreeSet::new();
    for case in cases(&["directives/largest", "directives/registers", "directives/size", "directives/dynamic-stack"]) {
        let right = json!(inspect::bytes(&case.fixture().unwrap(), &inspect::Options::default().full(true)));
        let stated = json!(first_kernel(case).directives);
        for (name, value) in stated.as_object().unwrap().iter().filter_map(|(name, it)| Some((name, it.as_u64()?))) {
            let Some(highest) = value.checked_ilog2() else { continue };
            let mut reply = right.clone();
            reply["objects"][0]["kernels"][0]["directives"][name] = json!(value - (1 << highest));
            let (part, rest) = (Claim::Directives.part(name), Claims::all() - Claim::Directives);
            assert_eq!(judge(case, &reply, rest | part, Level::Should).len(), 1, "{}: {name}", case.id());
            assert_eq!(judge(case, &reply, Claims::all() - part, Level::Should), [], "{}: {name}", case.id());
            names.insert(name.clone());
        }
    }
    assert_eq!(names.len(), Claim::Directives.parts().len());
}

#[test]
fn a_directive_that_is_left_out_counts_as_0() {
    let case = SUITE.case("directives/stated/preload").unwrap();
    let mut reply = json!(inspect::bytes(&case.fixture().unwrap(), &inspect::Options::default().full(true)));
    let mut keep = |keep: fn(&String, &mut Value) -> bool| {
        reply["objects"][0]["kernels"][0]["directives"].as_object_mut().unwrap().retain(keep);
        judge(case, &reply, Claims::all(), Level::Should).len()
    };
    assert_eq!(keep(|_, value| *value != 0), 0);
    assert_eq!(keep(|name, _| !name.contains("preload")), 2);
}

#[test]
fn a_summary_does_not_spell_out_every_directive() {
    let claims = Scope::parse("kernel-loader,directives,no-directives.user_sgpr_count").unwrap().claims();
    let inner = faulty::inspector(claims, None);
    let inspector = InProcess::new(inner.hello(), |question| {
        let mut reply = inner.ask(question).unwrap().outcome;
        let objects = reply["objects"].as_array_mut().unwrap().iter_mut();
        objects.flat_map(|it| it["kernels"].as_array_mut().unwrap()).for_each(|it| it["directives"] = json!(null));
        reply
    });
    let report = judged(&SUITE, &inspector, Filter::default().with_cases(["directives/each/*"]).unwrap());
    let [cause] = &report.causes[..] else { panic!("{report}") };
    assert_eq!(cause.claims, ["no-directives"]);
    assert!(cause.summary.starts_with("gives no `directives` for"), "{report}");
}
