//! A starting corpus and a dictionary for libFuzzer and AFL++.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::{Case, Subject, SuiteError, write_whole};
use crate::recipe::KeyName;
use crate::spec::container::*;
use crate::spec::metadata::VALUE_KINDS;
use crate::spec::{Processor, SPIRV_PROCESSOR, elf};

/// Larger inputs slow a fuzzer more than they teach it.
const MAX_SIZE: usize = 32 << 10;
const ID_TOKENS: [&str; 17] = [
    "host-",
    "hip-",
    "hipv4-",
    "openmp-",
    "hcc-",
    "amdgcn-amd-amdhsa-",
    "amdgpu9.00",
    "spirv64",
    "unknown",
    "-generic",
    ":xnack+",
    ":xnack-",
    ":sramecc+",
    ":sramecc-",
    "+xnack",
    "+sram-ecc",
    SPIRV_PROCESSOR,
];

/// Writes `files/`, `ids/` and `gfxconform.dict`, and counts the seeds. Of generated cases that have the same rules
/// and needs, one is enough.
pub(crate) fn write(cases: &[&Case], folder: &Path) -> Result<usize, SuiteError> {
    let (mut sorts, mut contents) = (HashSet::new(), HashSet::new());
    for case in cases {
        let sort = (case.rules(), case.needs(), &case.grounds);
        if !case.tags().iter().any(|tag| tag == "curated") && !sorts.insert(sort) {
            continue;
        }
        let case = case.unfolded();
        let (subfolder, bytes) = match &case.content().subject {
            Subject::Id(_, text) => ("ids", text.as_bytes().into()),
            _ => ("files", case.fixture().unwrap_or_default()),
        };
        // AFL++ refuses an empty seed.
        if (1..=MAX_SIZE).contains(&bytes.len()) && contents.insert(Sha256::digest(&bytes)) {
            write_whole(&folder.join(subfolder).join(case.id().replace('/', "_")), &bytes)?;
        }
    }
    write_whole(&folder.join("gfxconform.dict"), dictionary().as_bytes())?;
    Ok(contents.len())
}

fn dictionary() -> String {
    let magics = [CCOB_MAGIC, OFFLOAD_MAGIC, BITCODE_MAGIC, SPIRV_MAGIC, ZIP_MAGIC, elf::MAGIC, elf::OWNER];
    let names = [BUNDLE_MAGIC, TEXT_START, TEXT_END, FATBIN_SECTION, MACH_O_FATBIN_SECTION, OFFLOAD_SECTION]
        .into_iter()
        .chain(ID_TOKENS);
    let names =
        names.chain(Processor::all().iter().map(|it| it.name)).chain(VALUE_KINDS.iter().map(|(kind, ..)| *kind));
    let keys = KeyName::all().map(|key| key.to_string().replace(".args.", ".").into_bytes());
    let tokens: BTreeSet<_> = magics.into_iter().chain(names.map(str::as_bytes)).map(Vec::from).chain(keys).collect();
    let spelt = |byte: &u8| match byte {
        b' '..=b'~' => char::from(*byte).to_string(),
        _ => format!("\\x{byte:02x}"),
    };
    tokens.iter().map(|token| format!("\"{}\"\n", token.iter().map(spelt).collect::<String>())).collect()
}
