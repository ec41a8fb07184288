//! `clang -mcpu=ID`, as the judge of a target ID.

use serde_json::{Value, json};

use super::job::Job;
use super::{Debian, Translator, since};
use crate::adapter::Error;

pub(super) const TRANSLATOR: Translator = Translator {
    name: "clang",
    program: "clang",
    debian: Debian { package: "clang-22", program: "clang-22" },
    version_flag: Some("--version"),
    usage: &[&["-###", "-mcpu=ID"]],
    // It passes on only the features that are written, so it does not tell `any` from `unsupported`.
    claims: &[(since(12, 0), "parse-target,processor")],
    translate,
    pick: None,
};

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    // No argument can hold a NUL.
    let Some(id) = job.target_id.filter(|id| !id.contains('\0')) else { return Ok(json!({"valid": false})) };
    // With `-###` the driver only prints the command that it would run.
    let id = format!("-mcpu={id}");
    let printed = job.run(&["-###", "--target=amdgcn-amd-amdhsa", &id, "-nogpulib", "-c", "-x", "c", "-"])?;
    let is_refused = printed.stderr.lines().any(|line| line.contains(": error: "));
    let processor = printed.stderr.split_once(r#""-target-cpu" ""#).and_then(|(_, rest)| rest.split('"').next());
    Ok(match processor.filter(|_| !is_refused) {
        Some(processor) => json!({"valid": true, "target": {"processor": processor}}),
        None => json!({"valid": false}),
    })
}
