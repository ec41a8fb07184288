//! `clang-offload-bundler`: `--list` for the entries, and `--unbundle` for their bytes and its compatibility rule.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use super::job::{FILE, Job, Printed, extracted_entry, file_status, sha256};
use super::{Debian, Translator, since};
use crate::adapter::Error;
use crate::outcome::{Claim, ObjectStatus, Verdict};

pub(super) const TRANSLATOR: Translator = Translator {
    name: "clang-offload-bundler",
    program: "clang-offload-bundler",
    debian: Debian { package: "clang-tools-22", program: "clang-offload-bundler-22" },
    version_flag: Some("--version"),
    usage: &[&["--list"], &["--unbundle"]],
    claims: &[
        // It lists in no particular order.
        (since(12, 0), "inspect,bundle,text-bundle,bundle-sections,notices-container,host-entries,bundle-id,payload"),
        (since(12, 0), "versions"),
        // Its manual says that the hash serves for verification.
        (since(18, 0), "ccob1,notices-hash"),
        // 14 compares whole strings, and has no rule of compatibility.
        (since(19, 0), "ccob2,device,load-choice,pick"),
        (since(20, 0), "ccob3"),
    ],
    translate,
    pick: Some(pick),
};

/// The tool must be told a file's type: binary, or text with one of three kinds of comment.
const TYPES: [&str; 4] = ["--type=o", "--type=ii", "--type=s", "--type=ll"];

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let (file_type, printed) = list(job)?;
    let chosen = match job.target_id {
        Some(device) => unbundle(job, file_type, &request_for(device))?,
        None => None,
    };
    let mut objects = Vec::new();
    let mut ids: Vec<_> = printed.stdout.split_terminator('\n').collect();
    ids.sort_unstable();
    for id in ids {
        let is_wanted = chosen.is_some() || job.claims.meets(Claim::Payload);
        let payload = if is_wanted { payload_of(job, file_type, id)? } else { None };
        // It does not say which entry it took for a device, only what that holds.
        let verdict = if chosen.is_some() && payload == chosen { Verdict::Best } else { Verdict::No };
        let mut object = extracted_entry(id, payload.as_deref());
        object["status"] = json!(ObjectStatus::Complete);
        object["load"] = json!({"verdict": verdict});
        objects.push(object);
    }
    Ok(json!({"status": file_status(!objects.is_empty(), printed.complained()), "objects": objects}))
}

fn pick(job: &mut Job<'_>) -> Result<Value, Error> {
    let payload = unbundle(job, TYPES[0], &request_for(job.target_id.unwrap_or_default()))?;
    Ok(json!({"sha256": payload.as_deref().map(sha256)}))
}

/// The ID under which HIP asks for a device's code.
fn request_for(device: &str) -> String {
    format!("hipv4-amdgcn-amd-amdhsa--{device}")
}

/// The listing under the first type of which the tool has anything to say.
fn list(job: &mut Job<'_>) -> Result<(&'static str, Printed), Error> {
    let input = format!("--input{}={FILE}", plural(job));
    let [binary, text_types @ ..] = TYPES;
    let (mut file_type, mut printed) = (binary, job.run(&["--list", binary, &input])?);
    for text_type in text_types {
        if !printed.stdout.is_empty() || printed.complained() {
            break;
        }
        file_type = text_type;
        printed = job.run(&["--list", file_type, &input])?;
    }
    Ok((file_type, printed))
}

/// What the tool extracts for an ID that it has listed.
fn payload_of(job: &mut Job<'_>, file_type: &str, id: &str) -> Result<Option<Vec<u8>>, Error> {
    if !can_be_asked_for(id) {
        return Ok(None);
    }
    match unbundle(job, file_type, id)? {
        // 14 takes an ID without a target only as it is stored, and 19 only as clang passes it: without final hyphens.
        None if id.ends_with('-') && !id.contains(':') => unbundle(job, file_type, id.trim_end_matches('-')),
        payload => Ok(payload),
    }
}

/// No argument can hold a NUL. And on a `--targets` with a feature that is repeated or has no sign, 19 and 22 crash on
/// some machines and not on others, before they have opened the file.
fn can_be_asked_for(id: &str) -> bool {
    let mut names = HashSet::new();
    for feature in id.split(':').skip(1) {
        let Some(name) = feature.strip_suffix(['+', '-']) else { return false };
        if !names.insert(name) {
            return false;
        }
    }
    !id.contains('\0')
}

/// What the tool extracts when asked for `id`.
fn unbundle(job: &mut Job<'_>, file_type: &str, id: &str) -> Result<Option<Vec<u8>>, Error> {
    let (input, output) = (format!("--input{}={FILE}", plural(job)), format!("--output{}=entry", plural(job)));
    let printed = job.run(&["--unbundle", file_type, &input, &output, &format!("--targets={id}")])?;
    if !printed.succeeded {
        return Ok(None);
    }
    fs::read(job.folder.join("entry")).map(Some).map_err(Error::Io)
}

/// `--inputs` and `--outputs` lost their `s` in 15.
fn plural(job: &Job<'_>) -> &'static str {
    if job.version.0 < 15 { "s" } else { "" }
}
