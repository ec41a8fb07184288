//! Containers that neither the corpus nor the recipes have, fresh from LLVM's tools.

use std::fs;
use std::path::Path;
use std::process::Command;

use gfxconform::outcome::{FileStatus, Outcome};

use crate::common;
use crate::support::{folder_of, inspected, sample};

/// Runs a tool that writes the file `out`, and returns that file.
fn make(tool: &Path, folder: &Path, arguments: &str) -> Vec<u8> {
    let output = Command::new(tool).current_dir(folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let bytes = fs::read(folder.join("out")).unwrap();
    fs::remove_file(folder.join("out")).unwrap();
    bytes
}

fn members(outcome: &Outcome) -> Vec<&str> {
    outcome.objects.iter().filter_map(|object| object.member.as_deref()).collect()
}

#[test]
fn archives_of_every_flavour() {
    let Some(ar) = common::tool("llvm-ar-22") else { return };
    let object = sample("raw-v4-gfx90a-any-llvm14.o");
    let names = ["one.o", "a-name-that-does-not-fit-the-header.o", "three.o"];
    let folder = folder_of(&names.map(|name| (name, object.as_slice())));
    let archive = |options: &str| make(&ar, folder.path(), &format!("{options} out {}", names.join(" ")));
    for format in ["gnu", "bsd", "darwin", "coff"] {
        let outcome = inspected(&archive(&format!("--format={format} rcs")));
        assert_eq!((outcome.status, members(&outcome)), (FileStatus::Complete, names.to_vec()), "{format}");
    }
    assert_eq!(inspected(&archive("--thin rcs")).status, FileStatus::Malformed, "its members are elsewhere");

    // The symbol table leads past a damaged header.
    let mut bytes = archive("--format=gnu rcs");
    let second = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"`\n\x7fELF")).nth(1).unwrap();
    bytes[second] = b'?';
    let outcome = inspected(&bytes);
    assert_eq!((outcome.status, members(&outcome)), (FileStatus::Partial, vec![names[0], names[2]]));
}

#[test]
fn a_compressed_text_bundle() {
    let Some(bundler) = common::tool("clang-offload-bundler-22") else { return };
    let folder = folder_of(&[("in.ll", b"; empty\n")]);
    let ids = ["host-x86_64-unknown-linux-gnu-", "hip-amdgcn-amd-amdhsa--gfx906"];
    let arguments =
        format!("--type=ll --compress --input=in.ll --input=in.ll --output=out --targets={}", ids.join(","));
    let bytes = make(&bundler, folder.path(), &arguments);
    assert!(bytes.starts_with(b"CCOB"));
    let outcome = inspected(&bytes);
    assert_eq!(outcome.status, FileStatus::Complete);
    assert_eq!(
        Vec::from_iter(outcome.objects.iter().map(|it| (it.bundle_id.as_deref(), it.size))),
        ids.map(|id| (Some(id), Some(8)))
    );
}

#[test]
fn a_coff_object_with_too_many_sections_for_the_plain_header() {
    let Some(clang) = common::tool("clang-22") else { return };
    let bundle = sample("bundle-v4-llvm14.hipfb");
    let sections: String = (0..66_000).map(|index| format!(".section s{index}\n")).collect();
    let source = format!("{sections}.section .hip_fatbin\n.incbin \"bundle\"\n");
    let folder = folder_of(&[("big.s", source.as_bytes()), ("bundle", &bundle)]);
    let bytes = make(&clang, folder.path(), "--target=x86_64-pc-windows-msvc -c big.s -o out");
    assert!(bytes.starts_with(b"\0\0\xff\xff"));
    let outcome = inspected(&bytes);
    assert_eq!((outcome.status, outcome.objects.len()), (FileStatus::Complete, inspected(&bundle).objects.len()));
}
