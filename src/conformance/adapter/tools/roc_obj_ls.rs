//! ROCm's `roc-obj-ls`, which lists the entries in a host file's `.hip_fatbin`.

use serde_json::{Value, json};

use super::job::{FILE, Job, entry_with_uri, file_status};
use super::{Debian, Translator, since};
use crate::adapter::Error;

pub(super) const TRANSLATOR: Translator = Translator {
    name: "roc-obj-ls",
    program: "roc-obj-ls",
    debian: Debian { package: "hipcc", program: "roc-obj-ls" },
    version_flag: None,
    usage: &[&[FILE]],
    claims: &[
        (since(0, 0), "inspect,host-elf,concatenated,order,host-entries,bundle-index,bundle-id,offset"),
        (since(0, 0), "versions"),
    ],
    translate,
    pick: None,
};

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run_as_usual()?;
    let objects: Vec<_> = printed.stdout.lines().filter_map(entry).collect();
    let has_complained = printed.complained() && printed.stderr != "Error: No kernel section found";
    Ok(json!({"status": file_status(!objects.is_empty(), has_complained), "objects": objects}))
}

/// Reads `1   hipv4-amdgcn-amd-amdhsa--gfx906   file://FILE#offset=8192&size=2976`.
fn entry(line: &str) -> Option<Value> {
    let (number, rest) = line.split_once(' ')?;
    let mut entry = entry_with_uri(rest)?;
    entry["bundle"] = json!(number.parse::<u64>().ok()?.checked_sub(1));
    Some(entry)
}
