//! ROCm's `roc-obj-ls`, which lists the entries in a host file's `.hip_fatbin`.

use serde_json::{Value, json};

use super::job::{FILE, Job, file_status};
use super::{ANY_PAYLOAD, Translator};
use crate::adapter::Error;
use crate::outcome::Claim::*;

pub(super) const TRANSLATOR: Translator = Translator {
    name: "roc-obj-ls",
    package: ("hipcc", "roc-obj-ls"),
    version_flag: None,
    claims: &[
        ((0, 0), &[Inspect, HostElf, Concatenated, Order, HostEntries, BundleIndex, BundleId]),
        ((0, 0), ANY_PAYLOAD),
    ],
    translate,
};

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run(&[FILE])?;
    let objects: Vec<_> = printed.stdout.lines().filter_map(entry).collect();
    let has_complained = printed.complained() && printed.stderr != "Error: No kernel section found";
    Ok(json!({"status": file_status(!objects.is_empty(), has_complained), "objects": objects}))
}

/// Reads `1   hipv4-amdgcn-amd-amdhsa--gfx906   file://FILE#offset=8192&size=2976`.
fn entry(line: &str) -> Option<Value> {
    let (number, id) = line.rsplit_once("file://")?.0.split_once(' ')?;
    Some(json!({"bundle": number.parse::<u64>().ok()?.checked_sub(1), "bundle_id": id.trim_matches(' ')}))
}
