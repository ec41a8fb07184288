//! A starting corpus and a dictionary for libFuzzer and AFL++.

use std::collections::{BTreeSet, HashSet};
use std::io;

use sha2::{Digest, Sha256};

use super::export::built;
use crate::recipe::KeyName;
use crate::spec::container::*;
use crate::spec::metadata::VALUE_KINDS;
use crate::spec::{Processor, SPIRV_PROCESSOR, elf};
use crate::store::FileSink;
use crate::suite::{Case, CaseInput};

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

/// Gives the files of `files/`, `ids/` and `gfxconform.dict`, and counts the seeds. Of generated cases that have the
/// same rules and needs, one is enough.
pub(crate) fn each_file(cases: &[&Case], take: FileSink) -> io::Result<usize> {
    let mut kinds = HashSet::new();
    let mut contents = HashSet::new();
    for case in cases {
        let kind = (case.rules(), case.needs(), &case.grounds);
        if !case.is_curated() && !kinds.insert(kind) {
            continue;
        }
        let case = case.with_content();
        let (subfolder, bytes) = match &case.content().input {
            CaseInput::Id(_, text) => ("ids", text.as_bytes().into()),
            _ => ("files", built(&case, case.try_fixture())?),
        };
        // AFL++ refuses an empty seed.
        if (1..=MAX_SIZE).contains(&bytes.len()) && contents.insert(Sha256::digest(&bytes)) {
            take(&format!("{subfolder}/{}", case.id().replace('/', "_")), &bytes)?;
        }
    }
    take("gfxconform.dict", dictionary().as_bytes())?;
    Ok(contents.len())
}

fn dictionary() -> String {
    let magics = [CCOB_MAGIC, OFFLOAD_MAGIC, BITCODE_MAGIC, SPIRV_MAGIC, ZIP_MAGIC, elf::MAGIC, elf::OWNER];
    let names = [BUNDLE_MAGIC, TEXT_START, TEXT_END, FATBIN_SECTION, MACH_O_FATBIN_SECTION, OFFLOAD_SECTION];
    let mut tokens = BTreeSet::from(magics.map(Vec::from));
    tokens.extend(names.into_iter().chain(ID_TOKENS).map(Vec::from));
    tokens.extend(Processor::all().iter().map(|processor| Vec::from(processor.name)));
    tokens.extend(VALUE_KINDS.iter().map(|(kind, ..)| Vec::from(*kind)));
    tokens.extend(KeyName::all().map(|key| key.to_string().replace(".args.", ".").into_bytes()));

    let mut text = String::new();
    for token in tokens {
        text.push('"');
        for byte in token {
            match byte {
                b' '..=b'~' => text.push(byte.into()),
                _ => text += &format!("\\x{byte:02x}"),
            }
        }
        text += "\"\n";
    }
    text
}
