//! GNU `readelf`, which decodes the header and prints the metadata as hex.

use serde_json::{Value, json};

use super::header::{self, Header};
use super::job::{FILE, Job, Printed};
use super::{Debian, Translator, since};
use crate::adapter::Error;

pub(super) const TRANSLATOR: Translator = Translator {
    name: "readelf",
    program: "readelf",
    debian: Debian { package: "binutils", program: "readelf" },
    version_flag: Some("--version"),
    usage: &[&["--file-header", FILE]],
    // It leaves the flags of v2 undecoded.
    claims: &[(since(2, 39), "inspect,bare,v3,v4,v5,v6,non-hsa"), (since(2, 39), header::CLAIMS)],
    translate,
    pick: None,
};

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run_as_usual()?;
    Ok(json!({"objects": Vec::from_iter(header(&printed).map(Header::into_object))}))
}

/// Reads `Flags: 0xb3f, gfx90a, xnack on, sramecc off`.
fn header(printed: &Printed) -> Option<Header> {
    if printed.field("Machine:")? != "AMD GPU" {
        return None;
    }
    let flags: Vec<_> = printed.field("Flags:")?.split(", ").collect();
    let feature = |name| flags.iter().find_map(|flag| flag.strip_prefix(name)?.parse().ok());
    let is_hsa = printed.field("OS/ABI:") == Some("AMD HSA");
    Some(Header {
        hsa_abi_version: printed.field("ABI Version:").filter(|_| is_hsa).and_then(|text| text.parse().ok()),
        processor: flags.iter().find(|flag| flag.starts_with("gfx")).map(|name| (*name).to_owned()),
        sramecc: feature("sramecc "),
        xnack: feature("xnack "),
    })
}
