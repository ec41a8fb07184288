//! `llvm-objdump --disassemble`, which prints each kernel descriptor as the directives that assemble to it.

use serde_json::{Map, Value, json};

use super::job::{FILE, Job, file_status};
use super::{Translator, objdump, since};
use crate::adapter::Error;
use crate::spec::descriptor::SYMBOL_SUFFIX;

pub(super) const TRANSLATOR: Translator = Translator {
    name: "llvm-objdump-descriptors",
    usage: &[&["--disassemble", "--section=.rodata", FILE]],
    // It never prints the count of user SGPRs.
    claims: &[(since(19, 0), "inspect,bare,v3,v4,v5,v6,directives,no-directives.user_sgpr_count")],
    translate,
    ..objdump::TRANSLATOR
};

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run_as_usual()?;
    let mut kernels = Vec::new();
    // A symbol starts with a line such as `0000000000000300 <k.kd>:`.
    for block in printed.stdout.split("\n\n") {
        let Some((heading, body)) = block.split_once(">:\n") else { continue };
        if heading.ends_with(SYMBOL_SUFFIX) {
            kernels.push(json!({"directives": directives(body)}));
        }
    }
    let objects = Vec::from_iter(printed.succeeded.then(|| json!({"kernels": kernels})));
    let refusal = printed.stdout.lines().find(|line| line.contains("error decoding"));
    let status = file_status(printed.succeeded, !printed.succeeded || refusal.is_some());
    Ok(json!({"status": status, "objects": objects, "message": refusal}))
}

/// Nothing if the tool has given up on the descriptor, and prints its bytes.
fn directives(body: &str) -> Option<Map<String, Value>> {
    let lines = body.strip_prefix(".amdhsa_kernel ")?.lines().skip(1);
    let pairs = lines.filter_map(|line| line.trim().strip_prefix(".amdhsa_")?.split_once(' '));
    Some(pairs.map(|(name, value)| (name.to_owned(), json!(value.parse::<u64>().ok()))).collect())
}
