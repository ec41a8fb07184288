//! `clang-offload-bundler`: `--list` for the entries, and `--unbundle` for its compatibility rule.

use std::fs;

use serde_json::{Value, json};

use super::job::{FILE, Job, Printed, file_status};
use super::{ANY_PAYLOAD, Translator};
use crate::adapter::Error;
use crate::outcome::Claim::*;
use crate::outcome::{ObjectStatus, Verdict};

pub(super) const TRANSLATOR: Translator = Translator {
    name: "clang-offload-bundler",
    package: ("clang-tools-22", "clang-offload-bundler-22"),
    version_flag: Some("--version"),
    claims: &[
        // It lists in no particular order.
        ((12, 0), &[Inspect, Bundle, TextBundle, BundleSections, NoticesContainer, HostEntries, BundleId]),
        ((12, 0), ANY_PAYLOAD),
        // Its manual says that the hash serves for verification.
        ((18, 0), &[Ccob1, NoticesHash]),
        // 14 compares whole strings, and has no rule of compatibility.
        ((19, 0), &[Ccob2, Device, LoadChoice]),
        ((20, 0), &[Ccob3]),
    ],
    translate,
};

/// The tool must be told a file's type: binary, or text with one of three kinds of comment.
const TYPES: [&str; 4] = ["--type=o", "--type=ii", "--type=s", "--type=ll"];

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let (file_type, printed) = list(job)?;
    let chosen = match job.device {
        Some(device) => unbundle(job, file_type, &format!("hipv4-amdgcn-amd-amdhsa--{device}"))?,
        None => None,
    };
    let mut objects = Vec::new();
    let mut ids: Vec<_> = printed.stdout.split_terminator('\n').collect();
    ids.sort_unstable();
    for id in ids {
        // It does not say which entry it took, only what that holds.
        let is_chosen = chosen.is_some() && unbundle(job, file_type, id)? == chosen;
        let verdict = if is_chosen { Verdict::Best } else { Verdict::No };
        objects.push(json!({"bundle_id": id, "status": ObjectStatus::Complete, "load": {"verdict": verdict}}));
    }
    Ok(json!({"status": file_status(!objects.is_empty(), printed.complained()), "objects": objects}))
}

/// The listing under the first type of which the tool has anything to say.
fn list(job: &mut Job<'_>) -> Result<(&'static str, Printed), Error> {
    let input = format!("--input{}={FILE}", plural(job));
    let mut listing = (TYPES[0], job.run(&["--list", TYPES[0], &input])?);
    for file_type in &TYPES[1..] {
        if listing.1.stdout.is_empty() && !listing.1.complained() {
            listing = (file_type, job.run(&["--list", file_type, &input])?);
        }
    }
    Ok(listing)
}

/// What the tool extracts when asked for `id`.
fn unbundle(job: &mut Job<'_>, file_type: &str, id: &str) -> Result<Option<Vec<u8>>, Error> {
    // No argument can hold a NUL.
    if id.contains('\0') {
        return Ok(None);
    }
    let (input, output) = (format!("--input{}={FILE}", plural(job)), format!("--output{}=entry", plural(job)));
    let printed = job.run(&["--unbundle", file_type, &input, &output, &format!("--targets={id}")])?;
    printed.succeeded.then(|| fs::read(job.folder.join("entry"))).transpose().map_err(Error::Io)
}

/// `--inputs` and `--outputs` lost their `s` in 15.
fn plural(job: &Job<'_>) -> &'static str {
    if job.version.0 < 15 { "s" } else { "" }
}
