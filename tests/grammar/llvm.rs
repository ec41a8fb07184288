//! Differential tests against clang and its bundler. Each difference that we keep is named by its rule.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

use gfxconform::id::{self, Device, TargetId};
use gfxconform::outcome::{Form, IdOutcome, Setting, Target};
use gfxconform::spec::{Processor, Rule, Standing, Support};

use crate::common;
use crate::derive::{Grammar, rng};

/// Strings of the PEGs, most of which name real GPUs: `count` that are valid, and half as many that are not.
fn derived(form: Form, rule: &str, count: usize, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let tables: serde_json::Value =
        serde_json::from_str(include_str!("../../conformance/tables/processors.json")).unwrap();
    let subarchs = tables["processors"].as_array().unwrap().iter().flat_map(|row| row["subarchs"].as_array().unwrap());
    let grammar = Grammar::read()
        .favouring("processor", Processor::all().iter().map(|row| row.name.to_owned()))
        .favouring("subarch", subarchs.map(|it| it.as_str().unwrap().to_owned()))
        .favouring("os", vec!["amdhsa".to_owned(); 8])
        .favouring("environment", ["unknown", "llvm"].map(str::to_owned));
    let mut rng = rng();
    let mut take = |valid: bool, count: usize| {
        let texts = std::iter::repeat_with(|| grammar.derive(rule, &mut rng).text);
        Vec::from_iter(texts.filter(|text| is_wanted(text) && id::outcome(form, text).valid == valid).take(count))
    };
    [take(true, count), take(false, count / 2)].concat()
}

fn has(outcome: &IdOutcome, rule: Rule) -> bool {
    outcome.findings.iter().any(|finding| finding.rule == rule.id())
}

/// Every setting of both features, in canonical order.
fn feature_sets() -> impl Iterator<Item = String> {
    ["", ":sramecc+", ":sramecc-"]
        .into_iter()
        .flat_map(|sramecc| ["", ":xnack+", ":xnack-"].map(|xnack| [sramecc, xnack].concat()))
}

/// The rules that `compare` names, over all `inputs`. Each worker has a folder of its own.
fn differences<T: Sync>(inputs: &[T], compare: impl Fn(&T, &Path) -> Vec<Rule> + Sync) -> BTreeSet<Rule> {
    let work = |inputs: &[T]| {
        let folder = tempfile::tempdir().unwrap();
        inputs.iter().flat_map(|input| compare(input, folder.path())).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let workers: Vec<_> =
            inputs.chunks(inputs.len().div_ceil(4)).map(|chunk| scope.spawn(|| work(chunk))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

/// The `amdhsa.target` and `e_flags` that clang emits, if it takes the ID.
fn compile(clang: &Path, id: &str, folder: &Path) -> Option<(String, u32)> {
    let object = folder.join("empty.o");
    let arguments = ["--target=amdgcn-amd-amdhsa", "-nogpulib", "-c", "-x", "c", "/dev/null", "-o"];
    let output = Command::new(clang).arg(format!("-mcpu={id}")).args(arguments).arg(&object).output().unwrap();
    if !output.status.success() {
        assert!(String::from_utf8_lossy(&output.stderr).contains("invalid target ID"), "{id}: {output:?}");
        return None;
    }
    let bytes = fs::read(object).unwrap();
    let key = b"amdhsa.target";
    let mut value = &bytes[bytes.windows(key.len()).position(|window| window == key).unwrap() + key.len()..];
    let note = <String as serde::Deserialize>::deserialize(&mut rmp_serde::Deserializer::new(&mut value)).unwrap();
    Some((note, u32::from_le_bytes(bytes[48..52].try_into().unwrap())))
}

/// `e_flags` of code object v6, as AMDGPUUsage lays them out.
fn e_flags(target: &Target) -> u32 {
    let row = Processor::named(&target.processor).unwrap();
    let bits = |setting| {
        [Setting::Unsupported, Setting::Any, Setting::Off, Setting::On].iter().position(|it| *it == setting).unwrap()
            as u32
    };
    u32::from(row.mach) | bits(target.xnack) << 8 | bits(target.sramecc) << 10 | u32::from(row.is_generic()) << 24
}

#[test]
fn clang_takes_the_same_target_ids_and_spells_them_alike() {
    let mut ids: Vec<_> = feature_sets().map(|features| format!("gfx90a{features}")).collect();
    for (index, row) in Processor::all().iter().enumerate() {
        let sign = ['+', '-'][index % 2];
        ids.extend(
            ["", &format!(":xnack{sign}"), &format!(":sramecc{sign}")]
                .map(|features| format!("{}{features}", row.name)),
        );
        ids.extend(row.aliases.iter().map(|alias| alias.to_string()));
    }
    let odd = "gfx942:xnack-:sramecc+ carrizo:xnack+ gfx90a: gfx90a:xnack gfx90a:xnack+:xnack- gfx90a:xnack+:xnack+ \
               gfx90a:cumode+ gfx906:sram-ecc+ gfx906+xnack GFX90A gfx90 gfx11 gfx10-3 gfx1400 gfx906-xnack sm_70";
    ids.extend(odd.split(' ').map(str::to_owned));
    ids.extend(derived(Form::Target, "target_id", 150, |_| true));

    for (release, clang) in common::clangs() {
        let found = differences(&ids, |id, folder| match (id.parse::<TargetId>(), compile(&clang, id, folder)) {
            (Err(_), None) => vec![],
            (Ok(ours), Some((note, flags))) => {
                let environment = if release < 23 { "" } else { "unknown" };
                let expected = (format!("amdgcn-amd-amdhsa-{environment}-{ours}"), e_flags(&ours.target()));
                assert_eq!((note, flags), expected, "{id}, clang {release}");
                vec![]
            }
            (Ok(ours), None) => vec![why_llvm_refuses(ours.processor(), id)],
            // Clang overlooks a colon with nothing after it.
            (Err(error), Some(_)) if id == "gfx90a:" => vec![error.rule()],
            (Err(error), Some(_)) => panic!("clang {release} takes what we refuse {error}"),
        });
        let kept = [
            Rule::TargetUnknownProcessor,
            Rule::FlagsUndocumentedProcessor,
            Rule::TargetDisputedFeatures,
            Rule::TargetPlusForm,
            Rule::TargetFeatureSyntax,
        ];
        assert_eq!(found, kept.into(), "clang {release}");
    }
}

/// The rule under which we take a text, for this processor, that LLVM does not.
fn why_llvm_refuses(processor: &str, text: &str) -> Rule {
    match Processor::named(processor) {
        // Command lines have only ever had the colon form.
        _ if text.contains("+x") || text.contains("+s") => Rule::TargetPlusForm,
        // A reader meets the output of other releases.
        None => Rule::TargetUnknownProcessor,
        Some(row) if row.standing != Standing::Documented => Rule::FlagsUndocumentedProcessor,
        // Clang flags these features and refuses to have them named.
        Some(row) if row.xnack == Support::Disputed && text.contains(':') => Rule::TargetDisputedFeatures,
        Some(_) => panic!("LLVM refuses {text}"),
    }
}

/// What clang writes for a note target that is cut into `--target` and `-mcpu`, if it takes them.
fn assemble(clang: &Path, triple: &str, target: &str) -> Option<IdOutcome> {
    let mut command = Command::new(clang);
    command.arg(format!("--target={triple}")).args((!target.is_empty()).then(|| format!("-mcpu={target}")));
    let output = command.args(["-fno-crash-diagnostics", "-nogpulib", "-S", "-x", "c", "/dev/null", "-o-"]).output();
    let assembly = output.ok().filter(|output| output.status.success())?.stdout;
    let (_, rest) = str::from_utf8(&assembly).unwrap().split_once(".amdgcn_target \"").unwrap();
    Some(id::outcome(Form::Note, rest.split('"').next().unwrap()))
}

#[test]
fn clang_takes_the_same_triples_and_means_the_same_target() {
    // Only HSA has the note, clang has a list of environments, and it has a processor of its own for want of any.
    fn cut(text: &str) -> Option<(String, &str)> {
        let [architecture, vendor, "amdhsa", environment @ ("" | "unknown" | "llvm"), target] =
            text.splitn(5, '-').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let names_processor = !target.is_empty() || architecture.len() > "amdgpu".len();
        (names_processor && !target.starts_with(':'))
            .then(|| (format!("{architecture}-{vendor}-amdhsa-{environment}"), target))
    }
    let mut texts = derived(Form::Note, "note_target", 150, |text| cut(text).is_some());
    texts.extend(["amdgpu-amd-amdhsa--gfx900", "amdgpu9.00-amd-amdhsa--gfx9-generic"].map(str::to_owned));

    for (release, clang) in common::clangs() {
        let found = differences(&texts, |text, _| {
            let (ours, (triple, target)) = (id::outcome(Form::Note, text), cut(text).unwrap());
            match (&ours.target, assemble(&clang, &triple, target)) {
                (Some(_), None) if release < 23 && triple.starts_with("amdgpu") => vec![Rule::TripleSubarch],
                (Some(_), None) if has(&ours, Rule::TripleSubarchGeneric) => vec![Rule::TripleSubarchGeneric],
                (Some(ours), None) => vec![why_llvm_refuses(&ours.processor, text)],
                (ours, theirs) => {
                    assert_eq!(theirs.map(|it| it.target), ours.clone().map(Some), "{text}, clang {release}");
                    vec![]
                }
            }
        });
        assert_eq!(found.contains(&Rule::TripleSubarch), release < 23);
        assert_eq!(found.contains(&Rule::TripleSubarchGeneric), release >= 23);
    }
}

/// The bundler checks no target ID: it keeps one whose processor it knows, and drops any other.
#[test]
fn the_bundler_writes_derived_ids_with_the_same_meaning() {
    let Some(bundler) = common::tool("clang-offload-bundler-22") else { return };
    let is_wanted = |text: &str| {
        let is_known = ["hip", "hipv4", "openmp"].iter().any(|kind| text.starts_with(&format!("{kind}-amdgcn-")));
        is_known && text.matches('-').count() >= 5 && !text.contains('\0')
    };
    let mut texts = derived(Form::Bundle, "entry_id", 300, is_wanted);
    texts.extend(["gfx906+xnack", "gfx1400"].map(|target| format!("hip-amdgcn-amd-amdhsa--{target}")));
    let found = differences(&texts, |text, folder| {
        let run = |arguments: &[&str]| {
            let output = Command::new(&bundler).current_dir(folder).arg("--type=bc").args(arguments).output().unwrap();
            assert!(output.status.success(), "{text}: {output:?}");
            String::from_utf8(output.stdout).unwrap()
        };
        let targets = format!("--targets=host-x86_64-unknown-linux-gnu,{text}");
        run(&[&targets, "--input=/dev/null", "--input=/dev/null", "--output=bundle"]);
        let listed = run(&["--list", "--input=bundle"]);
        let written = listed.lines().find(|id| !id.starts_with("host")).unwrap();
        let [ours, theirs] = [text, written].map(|text| id::outcome(Form::Bundle, text));
        let spelling = [Rule::TripleThreeFields, Rule::EntryTrailingHyphen].into_iter().find(|it| has(&ours, *it));
        match (&ours.target, &theirs.target) {
            (Some(ours), None) => vec![spelling.unwrap_or_else(|| why_llvm_refuses(&ours.processor, text))],
            _ => {
                assert_eq!(theirs.target, ours.target, "{text} became {written}");
                assert!(theirs.kind == ours.kind || !ours.valid, "{text} became {written}");
                vec![]
            }
        }
    });
    let spellings = [Rule::TripleThreeFields, Rule::EntryTrailingHyphen, Rule::TargetPlusForm];
    assert_eq!(
        found,
        spellings.into_iter().chain([Rule::TargetUnknownProcessor, Rule::FlagsUndocumentedProcessor]).collect()
    );
}

#[test]
fn the_bundler_serves_the_same_requests() {
    let Some(bundler) = common::tool("clang-offload-bundler-22") else { return };
    let others = ["gfx900", "gfx900:xnack-", "gfx906", "gfx1100", "gfx1101"].map(str::to_owned);
    let devices: Vec<_> = feature_sets().map(|features| format!("gfx90a{features}")).chain(others).collect();
    let codes = [&devices[..], &["gfx9-generic".to_owned(), "gfx11-generic".to_owned()]].concat();

    let found = differences(&codes, |code, folder| {
        fs::write(folder.join("payload"), "payload").unwrap();
        let run = |arguments: &[&str], targets: String| {
            Command::new(&bundler).current_dir(folder).arg("--type=bc").args(arguments).arg(targets).output().unwrap()
        };
        let targets = format!("--targets=host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--{code}");
        let bundled = run(&["--input=/dev/null", "--input=payload", "--output=bundle"], targets);
        assert!(bundled.status.success(), "{bundled:?}");

        let compare = |device: &String| {
            let output = run(
                &["--unbundle", "--input=bundle", "--output=out"],
                format!("--targets=hip-amdgcn-amd-amdhsa--{device}"),
            );
            let served = output.status.success();
            assert!(served || String::from_utf8_lossy(&output.stderr).contains("Can't find bundles"), "{output:?}");
            match device.parse::<Device>().unwrap().runs(&code.parse::<TargetId>().unwrap().target()) {
                // The bundler knows nothing of families.
                Ok(fit) if !served && fit.generic => Some(Rule::LoadGeneric),
                // It reads an omitted feature as a demand for any, and we as a setting that is not known.
                Ok(fit) if !served && !fit.conditions.is_empty() => Some(Rule::LoadOmittedFeature),
                ours => {
                    assert_eq!(ours.is_ok_and(|fit| fit.conditions.is_empty()), served, "{code} on {device}");
                    None
                }
            }
        };
        devices.iter().filter_map(compare).collect()
    });
    assert_eq!(found, [Rule::LoadGeneric, Rule::LoadOmittedFeature].into());
}

/// Every clang on `PATH` counts, so that installing a new release shows which rows the table lacks.
#[test]
fn the_table_has_each_processor_of_each_installed_clang() {
    let Some(_) = common::tool("clang-22") else { return };
    let is_clang =
        |name: &str| name == "clang" || name.strip_prefix("clang-").is_some_and(|it| it.parse::<u32>().is_ok());
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap()));
    let programs = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    for clang in programs.filter(|file| file.file_name().to_str().is_some_and(is_clang)).map(|file| file.path()) {
        let output =
            Command::new(&clang).args(["--target=amdgcn-amd-amdhsa", "--print-supported-cpus"]).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        // These two are placeholders.
        let names =
            printed.lines().filter_map(|line| line.strip_prefix('\t')).filter(|name| !name.starts_with("generic"));
        let (known, missing): (Vec<_>, Vec<_>) = names.partition(|name| Processor::named(name).is_some());
        assert!(missing.is_empty(), "src/base/spec/processors.rs lacks {missing:?}, which {} knows", clang.display());
        assert!(known.contains(&"gfx906") || !clang.ends_with("clang-22"), "{printed}");
    }
}
