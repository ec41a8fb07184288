//! Differential tests against clang and its bundler. Each difference that we keep is named by its rule.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

use gfxconform::id::{Device, TargetId};
use gfxconform::outcome::{Setting, Target};
use gfxconform::spec::{Processor, Rule, Standing, Support};

use crate::common;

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
    let Some(clang) = common::tool("clang-22") else { return };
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

    let found = differences(&ids, |id, folder| match (id.parse::<TargetId>(), compile(&clang, id, folder)) {
        (Err(_), None) => vec![],
        (Ok(ours), Some((note, flags))) => {
            assert_eq!((note, flags), (format!("amdgcn-amd-amdhsa--{ours}"), e_flags(&ours.target())), "{id}");
            vec![]
        }
        (Ok(ours), None) => vec![match Processor::named(ours.processor()) {
            // A reader meets the output of other releases.
            None => Rule::TargetUnknownProcessor,
            Some(row) if row.standing != Standing::Documented => Rule::FlagsUndocumentedProcessor,
            // Clang 22 flags these features and refuses to have them named.
            Some(row) if row.xnack == Support::Disputed && id.contains(':') => Rule::TargetDisputedFeatures,
            // Command lines have only ever had the colon form.
            Some(_) if id == "gfx906+xnack" => Rule::TargetPlusForm,
            Some(_) => panic!("clang refuses {id}"),
        }],
        // Clang overlooks a colon with nothing after it.
        (Err(error), Some(_)) if id == "gfx90a:" => vec![error.rule()],
        (Err(error), Some(_)) => panic!("clang takes what we refuse {error}"),
    });
    let kept = [
        Rule::TargetUnknownProcessor,
        Rule::FlagsUndocumentedProcessor,
        Rule::TargetDisputedFeatures,
        Rule::TargetPlusForm,
        Rule::TargetFeatureSyntax,
    ];
    assert_eq!(found, kept.into());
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
        assert!(missing.is_empty(), "src/spec/processors.rs lacks {missing:?}, which {} knows", clang.display());
        assert!(known.contains(&"gfx906") || !clang.ends_with("clang-22"), "{printed}");
    }
}
