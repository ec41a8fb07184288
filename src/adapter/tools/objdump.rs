//! `llvm-objdump --offloading`, as the lister of offload binaries. Its way with fat binaries is part of `readobj`.

use serde_json::{Value, json};

use super::job::{FILE, Job, file_status};
use super::{ANY_PAYLOAD, Translator};
use crate::adapter::Error;
use crate::outcome::Claim::*;
use crate::outcome::ObjectStatus;

pub(super) const TRANSLATOR: Translator = Translator {
    name: "llvm-objdump",
    package: ("llvm-22", "llvm-objdump-22"),
    version_flag: Some("--version"),
    claims: &[
        ((15, 0), &[Inspect, OffloadBinary1, Order, NoticesContainer, Processor, DeclaredBundle]),
        ((15, 0), ANY_PAYLOAD),
        ((23, 0), &[OffloadBinary2]),
    ],
    translate,
};

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run(&["--offloading", FILE])?;
    let objects: Vec<_> = printed.stdout.lines().filter_map(|line| line.strip_prefix("arch ")).map(image).collect();
    Ok(json!({"status": file_status(!objects.is_empty(), printed.complained()), "objects": objects}))
}

/// Reads the value of `arch            gfx90a:xnack+`.
fn image(arch: &str) -> Value {
    let arch = Some(arch.trim_start()).filter(|arch| !arch.is_empty());
    let target = arch.map(|arch| json!({"processor": arch.split([':', '+']).next()}));
    json!({"status": ObjectStatus::Complete, "target": target, "declared": {"bundle": arch}})
}
