//! What `extract` writes of real compiler output, against what went into it or what LLVM takes out of it.

use std::fs;
use std::path::Path;
use std::process::Command;

use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection};

use crate::common;
use crate::corpus::corpus;
use crate::support::{folder_of, result, sample};

const MAGIC: &str = "__CLANG_OFFLOAD_BUNDLE__";

/// Payloads, each with its entry ID or its arch.
type Payloads = Vec<(String, Vec<u8>)>;

/// The files that `corpus/make_samples.sh` packs into offload binaries.
const PACKED: [(&str, [(&str, &str); 2]); 2] = [
    (
        "offload-binary1-two-llvm19.bin",
        [("gfx940", "raw-v5-gfx940-retired-llvm19.o"), ("gfx1030", "raw-v5-gfx1030-dynamic-stack-llvm19.o")],
    ),
    (
        "offload-binary2-two-entries-llvm23.bin",
        [("gfx906", "raw-v6-gfx906-unknown-env-llvm23.o"), ("gfx90a:xnack+", "raw-v5-amdgpu9.0a-xnack-on-llvm23.o")],
    ),
];

/// Runs a tool on the file `in`, and returns the file `out`, or else what it prints.
fn run(tool: &str, input: &[u8], arguments: &str) -> Vec<u8> {
    let folder = folder_of(&[("in", input)]);
    let output = Command::new(tool).current_dir(&folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{arguments}: {output:?}");
    fs::read(folder.path().join("out")).unwrap_or(output.stdout)
}

fn unbundle(bundle: &[u8], kind: &str, id: &str) -> Vec<u8> {
    run("clang-offload-bundler-22", bundle, &format!("--unbundle --type={kind} --input=in --output=out --targets={id}"))
}

fn unbundle_all(bundle: &[u8], kind: &str) -> Payloads {
    let ids = String::from_utf8(run("clang-offload-bundler-22", bundle, &format!("--list --type={kind} --input=in")));
    ids.unwrap().lines().map(|id| (id.to_owned(), unbundle(bundle, kind, id))).collect()
}

/// A little-endian number of `width` bytes.
fn number(bytes: &[u8], at: usize, width: usize) -> usize {
    bytes[at..at + width].iter().rev().fold(0, |value, &byte| value << 8 | usize::from(byte))
}

/// The bundler refuses or confuses the IDs of other releases, so it gets a copy in which only one entry is for HIP.
fn unbundle_plain(bundle: &[u8]) -> Payloads {
    let relabelled = |kind: &str, length: usize| format!("{:p<length$}", format!("{kind}-x86_64-pc-none--"));
    let (mut others, mut at, mut places) = (bundle.to_vec(), 32, Vec::new());
    // The magic and a count come first. Each entry has an offset, a size, the length of its ID, and that ID.
    for _ in 0..number(bundle, 24, 8) {
        let place = at + 24..at + 24 + number(bundle, at + 16, 8);
        others[place.clone()].copy_from_slice(relabelled("openmp", place.len()).as_bytes());
        at = place.end;
        places.push(place);
    }
    let mut payloads = Vec::new();
    for place in places {
        let (mut copy, id) = (others.clone(), relabelled("hip", place.len()));
        copy[place.clone()].copy_from_slice(id.as_bytes());
        payloads.push((String::from_utf8(bundle[place].to_vec()).unwrap(), unbundle(&copy, "bc", &id)));
    }
    payloads
}

/// The bundler reads one bundle, and no host file, so they are cut out for it.
fn from_bundles(file: &[u8]) -> Payloads {
    let (mut payloads, mut at) = (Vec::new(), 0);
    while at < file.len() {
        let rest = &file[at..];
        at += 1;
        if rest.starts_with(MAGIC.as_bytes()) && number(rest, 24, 8) < 16 {
            payloads.extend(unbundle_plain(rest));
        } else if rest.starts_with(b"CCOB") {
            // Version 1 does not state its total size, version 2 does in 32 bits, and version 3 in 64.
            let size = match number(rest, 4, 2) {
                1 => 20 + zstd::zstd_safe::find_frame_compressed_size(&rest[20..]).unwrap(),
                2 => number(rest, 8, 4),
                _ => number(rest, 8, 8),
            };
            payloads.extend(unbundle_all(&rest[..size], "bc"));
            at += size - 1;
        }
    }
    payloads
}

/// With `-fgpu-rdc`, each entry is a section whose name is the magic and its ID.
fn from_sections(file: &[u8]) -> Payloads {
    if let Ok(archive) = ArchiveFile::parse(file) {
        return archive.members().flat_map(|member| from_sections(member.unwrap().data(file).unwrap())).collect();
    }
    let Ok(host) = object::File::parse(file) else { return Vec::new() };
    let mut payloads = Vec::new();
    for section in host.sections() {
        if let Some(id) = section.name().unwrap_or_default().strip_prefix(MAGIC) {
            payloads.push((id.to_owned(), section.data().unwrap().to_vec()));
        }
    }
    payloads
}

fn expected(name: &str, bytes: &[u8]) -> Payloads {
    let image = |arch: &str| run("llvm-offload-binary-22", bytes, &format!("in --image=file=out,arch={arch}"));
    let mut payloads = match PACKED.iter().find(|(packed, _)| *packed == name) {
        Some((_, inputs)) => inputs.map(|(arch, file)| (arch.into(), sample(file))).into(),
        None if name.starts_with("raw-") => vec![(String::new(), bytes.to_vec())],
        None if name.starts_with("text-") => unbundle_all(bytes, name.rsplit('.').next().unwrap()),
        None if name.starts_with("offload-") => {
            ["gfx90a:xnack+", "gfx1100"].map(|arch| (arch.into(), image(arch))).into()
        }
        None => [from_bundles(bytes), from_sections(bytes)].concat(),
    };
    payloads.retain(|(id, _)| !id.starts_with("host-") && !id.contains("nvptx"));
    payloads.sort();
    payloads
}

#[test]
fn every_object_of_the_corpus_is_what_the_bundler_or_its_own_build_gave() {
    if ["clang-offload-bundler-22", "llvm-offload-binary-22"].into_iter().any(|tool| common::tool(tool).is_none()) {
        return;
    }
    let mut count = 0;
    for (path, bytes, truth) in corpus() {
        let name = Path::new(&path).file_name().unwrap().to_str().unwrap();
        let folder = folder_of(&[(name, &bytes)]);
        let extraction = result(&folder, &format!("extract {name} --out out"));
        let mut written = Payloads::new();
        for file in extraction["files"].as_array().unwrap() {
            let payload = fs::read(folder.path().join("out").join(file["name"].as_str().unwrap())).unwrap();
            written.push((file["entry"].as_str().unwrap_or_default().to_owned(), payload));
        }
        written.sort();
        assert!(written == expected(name, &bytes), "{name}");
        let is_device = |object: &&serde_json::Value| {
            object["kind"] != "host" && !object["bundle_id"].to_string().contains("nvptx")
        };
        assert_eq!(written.len(), truth.as_array().unwrap().iter().filter(is_device).count(), "{name}");
        count += written.len();
    }
    assert!(count > 100);
}

#[test]
fn llvm_disassembles_what_comes_out_of_a_compressed_library() {
    let Some(objdump) = common::tool("llvm-objdump-22") else { return };
    let folder = folder_of(&[("lib.so", &sample("host-library-ccob1-plain-ccob3-llvm22.so"))]);
    result(&folder, "extract lib.so --out . --kernel packed3");
    let output = Command::new(objdump).current_dir(&folder).args(["-d", "lib.so.2.gfx906.co"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("<packed3>:") && text.contains("s_endpgm"), "{text}");
}
