//! The costly fields, held against LLVM's tools on every code object of the corpus.

use std::fs;
use std::path::Path;
use std::process::Command;

use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{Kind, Object};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::common::descriptors::{self, Dump};
use crate::corpus::corpus;
use crate::{common, support};

const BUNDLER: &str = "clang-offload-bundler-22";

/// An object's bytes: those at its offset, or those that the bundler takes from a compressed bundle of the file.
fn payload(bytes: &[u8], object: &Object, folder: &Path) -> Vec<u8> {
    let has_its_hash = |payload: &Vec<u8>| {
        object.sha256 == Some(Sha256::digest(payload).iter().map(|byte| format!("{byte:02x}")).collect())
    };
    if let Some(offset) = object.offset {
        return Some(bytes[offset as usize..][..object.size.unwrap() as usize].to_vec()).filter(has_its_hash).unwrap();
    }
    let unbundle = |bundle: &[u8]| {
        fs::write(folder.join("bundle"), bundle).unwrap();
        let arguments = ["--unbundle", "--type=bc", "--input=bundle", "--output=out", "--targets"];
        let output = Command::new(BUNDLER).args(arguments).args(&object.bundle_id).current_dir(folder).output();
        output.unwrap().status.success().then(|| fs::read(folder.join("out")).unwrap())
    };
    compressed_bundles(bytes).filter_map(unbundle).find(has_its_hash).unwrap()
}

/// Each without what follows it, which the bundler does not take.
fn compressed_bundles(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    (0..bytes.len()).map(|at| &bytes[at..]).filter(|rest| rest.starts_with(b"CCOB")).map(|rest| match rest[4] {
        1 => &rest[..20 + zstd::zstd_safe::find_frame_compressed_size(&rest[20..]).unwrap()],
        _ => &rest[..u32::from_le_bytes(rest[8..12].try_into().unwrap()) as usize],
    })
}

/// The offset, size and kind of each argument of each kernel. v2 has no offsets.
fn arguments_by_readobj(file: &Path) -> Vec<Value> {
    let printed = descriptors::printed("llvm-readobj-22", &["--notes"], file);
    let mut kernels = Vec::new();
    for note in printed.split(" Metadata: ---").skip(1) {
        let metadata: Value = yaml_serde::from_str(&note.split("\n...").next().unwrap().replace("!str ", "")).unwrap();
        let either = |map: &Value, key: &str, v2_key: &str| map.get(key).unwrap_or(&map[v2_key]).clone();
        for kernel in either(&metadata, "amdhsa.kernels", "Kernels").as_array().into_iter().flatten() {
            let fields = |it: &Value| {
                json!([it[".offset"], either(it, ".size", "Size"), either(it, ".value_kind", "ValueKind")])
            };
            kernels.push(json!(
                either(kernel, ".args", "Args").as_array().map(|it| Vec::from_iter(it.iter().map(fields)))
            ));
        }
    }
    kernels
}

#[test]
fn payloads_arguments_and_descriptors_agree_with_llvm() {
    if descriptors::TOOLS.iter().chain([&BUNDLER]).any(|tool| common::tool(tool).is_none()) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (file, mut kernels, mut decoded) = (folder.path().join("object"), 0, 0);
    for (name, bytes, _) in corpus() {
        let outcome = inspect::bytes(&bytes, &Options::default().full(true));
        for object in outcome.objects.iter().filter(|it| it.kind == Kind::Amdgpu && it.code_object_version.is_some()) {
            fs::write(&file, payload(&bytes, object, folder.path())).unwrap();
            let offset = |offset: Option<u64>| offset.filter(|_| object.code_object_version > Some(2));
            let arguments = object.kernels.iter().map(|kernel| {
                let list = kernel.details.as_ref().unwrap().args.as_ref();
                json!(list.map(|list| Vec::from_iter(list.iter().map(|it| json!([
                    offset(it.offset),
                    it.size,
                    it.value_kind
                ])))))
            });
            assert_eq!(Vec::from_iter(arguments), arguments_by_readobj(&file), "{name}");
            let dump = Dump::of(&file);
            for kernel in &object.kernels {
                kernels += 1;
                decoded += usize::from(dump.assert_agrees(&json!(kernel), &name));
            }
        }
    }
    // The others are v2, lack section headers, are for a processor that LLVM 22 lacks, or have the reserved SGPR count.
    assert_eq!((kernels, decoded), (119, 101));
}

#[test]
fn the_costly_fields_are_absent_unless_asked_for() {
    let name = "raw-v4-gfx90a-sramecc-off-xnack-on-llvm14.co";
    let keys = |flags: &str| {
        let (lines, code) = support::json_lines("corpus/files", &format!("inspect --json{flags} {name}"));
        let (object, kernel) = (&lines[0]["objects"][0], &lines[0]["objects"][0]["kernels"][0]);
        assert_eq!(code, 0);
        [object.get("sha256"), kernel.get("args"), kernel.get("descriptor"), kernel.get("code_size")]
            .map(|it| it.is_some())
    };
    assert_eq!(keys(""), [false; 4]);
    assert_eq!(keys(" --full"), [true; 4]);
    assert_eq!(keys(" --full --no-kernels"), [true, false, false, false]);

    for options in [Options::default(), Options::default().full(true)] {
        let outcome = inspect::bytes(&support::sample(name), &options);
        assert_eq!(serde_json::from_value::<gfxconform::outcome::Outcome>(json!(outcome)).unwrap(), outcome);
    }
}
