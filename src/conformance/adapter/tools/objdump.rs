//! `llvm-objdump --offloading`, which lists the images of offload binaries and, from 22, extracts fat binaries.

use std::fs;

use serde_json::{Value, json};

use super::job::{FILE, Job, Printed, extracted_entry, file_status};
use super::{Debian, Translator, since};
use crate::adapter::Error;
use crate::outcome::ObjectStatus;

pub(super) const FAT_BINARIES: &str =
    "inspect,host-elf,concatenated,ccob1,ccob2,ccob3,order,host-entries,bundle-id,notices-container";
const OFFLOAD_BINARIES: &str = "inspect,offload-binary1,order,notices-container,declared-bundle";

pub(super) const TRANSLATOR: Translator = Translator {
    name: "llvm-objdump",
    program: "llvm-objdump",
    debian: Debian { package: "llvm-22", program: "llvm-objdump-22" },
    version_flag: Some("--version"),
    usage: &[&["--offloading", FILE]],
    claims: &[
        (since(15, 0), "versions"),
        ((15, 0)..(22, 0), OFFLOAD_BINARIES),
        (since(22, 0), FAT_BINARIES),
        (since(22, 0), "bundle-index,payload"),
    ],
    translate,
    pick: None,
};

/// It gives other fields for an image than for an entry, and a claim holds for every container.
pub(super) const IMAGES: Translator = Translator {
    name: "llvm-objdump-images",
    claims: &[(since(15, 0), OFFLOAD_BINARIES), (since(15, 0), "versions"), (since(23, 0), "offload-binary2")],
    ..TRANSLATOR
};

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run_as_usual()?;
    let mut objects: Vec<_> = printed.stdout.lines().filter_map(|line| line.strip_prefix("arch ")).map(image).collect();
    for Extracted { file, bundle, id } in extracted(&printed) {
        let mut entry = extracted_entry(id, fs::read(job.folder.join(file)).ok().as_deref());
        entry["bundle"] = json!(bundle);
        objects.push(entry);
    }
    Ok(json!({"status": file_status(!objects.is_empty(), printed.complained()), "objects": objects}))
}

/// An entry that it has written to a file.
pub(super) struct Extracted<'a> {
    pub file: &'a str,
    pub bundle: Option<u64>,
    pub id: &'a str,
}

pub(super) fn extracted(printed: &Printed) -> impl Iterator<Item = Extracted<'_>> {
    printed.stdout.lines().filter_map(|line| {
        // The name is FILE.BUNDLE.ID, and the file system ends it at a NUL.
        let name = line.strip_prefix("Extracting offload bundle: ")?;
        let (bundle, id) = name.split_once('.')?.1.split_once('.')?;
        Some(Extracted { file: name.split('\0').next()?, bundle: bundle.parse().ok(), id })
    })
}

/// Reads the value of `arch            gfx90a:xnack+`.
fn image(arch: &str) -> Value {
    let arch = Some(arch.trim_start()).filter(|arch| !arch.is_empty());
    let target = arch.map(|arch| json!({"processor": arch.split([':', '+']).next()}));
    json!({"status": ObjectStatus::Complete, "target": target, "declared": {"bundle": arch}})
}
