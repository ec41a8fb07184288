//! `llvm-objdump --offloading`, as the lister of offload binaries. Its way with fat binaries is part of `readobj`.

use serde_json::{Value, json};

use super::job::{FILE, Job, file_status};
use super::{ANY_PAYLOAD, Translator};
use crate::adapter::Error;
use crate::outcome::Claim::*;

pub(super) const TRANSLATOR: Translator = Translator {
    name: "llvm-objdump",
    package: ("llvm-22", "llvm-objdump-22"),
    version_flag: Some("--version"),
    claims: &[
        ((15, 0), &[Inspect, OffloadBinary1, Concatenated, Order, DeclaredBundle]),
        ((15, 0), ANY_PAYLOAD),
        ((23, 0), &[OffloadBinary2]),
    ],
    translate,
};

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run(&["--offloading", FILE])?;
    let arches = printed.stdout.lines().filter_map(|line| line.strip_prefix("arch ")).map(str::trim_start);
    let objects: Vec<_> =
        arches.map(|arch| json!({"declared": {"bundle": (!arch.is_empty()).then_some(arch)}})).collect();
    Ok(json!({"status": file_status(!objects.is_empty(), printed.complained()), "objects": objects}))
}
