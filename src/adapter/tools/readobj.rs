//! `llvm-readobj`: the header and notes of a code object. From 22, `llvm-objdump --offloading` first extracts those
//! in a host file.

use serde_json::{Value, json};
use yaml_serde::Value as Yaml;

use super::header::Header;
use super::job::{FILE, Job, Printed, file_status};
use super::{Translator, Version};
use crate::adapter::Error;
use crate::outcome::Claim::*;
use crate::outcome::{Kernel, Object, ObjectStatus, Setting};

/// The first release that is known to extract fat binaries.
const EXTRACTS_SINCE: Version = (22, 0);

pub(super) const TRANSLATOR: Translator = Translator {
    name: "llvm-readobj",
    package: ("llvm-22", "llvm-readobj-22"),
    version_flag: Some("--version"),
    claims: &[
        ((13, 0), &[Inspect, Bare, V2, V3, V4, NonHsa, CodeObjectVersion, Processor, Features, DeclaredFlags]),
        ((13, 0), &[DeclaredNote, KernelNames, KernelFigures, DynamicStack]),
        ((13, 0), &[NoticesElf]),
        ((15, 0), &[V5]),
        ((19, 0), &[V6]),
        (EXTRACTS_SINCE, &[HostElf, Concatenated, Ccob1, Ccob2, Ccob3, Order, HostEntries, BundleIndex, BundleId]),
        (EXTRACTS_SINCE, &[NoticesContainer]),
    ],
    translate,
};

/// How it introduces the metadata of v3 and later, and of v2.
const METADATA_TYPES: [&str; 2] = ["Type: NT_AMDGPU_METADATA ", "Type: NT_AMD_HSA_METADATA "];

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = dump(job, FILE)?;
    let (objects, has_complained) = match code_object(&printed) {
        Some(object) => (vec![object], false),
        None if job.version >= EXTRACTS_SINCE && printed.succeeded => entries(job)?,
        None => (Vec::new(), printed.complained()),
    };
    let is_damaged = has_complained || objects.iter().any(|object| object.status != ObjectStatus::Complete);
    Ok(json!({"status": file_status(!objects.is_empty(), is_damaged), "objects": objects}))
}

fn dump(job: &mut Job<'_>, file: &str) -> Result<Printed, Error> {
    job.run(&["--file-header", "--notes", file])
}

/// The entries that `llvm-objdump` extracts, and whether it complained.
fn entries(job: &mut Job<'_>) -> Result<(Vec<Object>, bool), Error> {
    let extracted = job.run_sibling("llvm-objdump", &["--offloading", FILE])?;
    let mut objects = Vec::new();
    for file in extracted.stdout.lines().filter_map(|line| line.strip_prefix("Extracting offload bundle: ")) {
        // The name is FILE.BUNDLE.ID, and the file system ends it at a NUL.
        let Some((bundle, id)) = file.split_once('.').and_then(|(_, rest)| rest.split_once('.')) else { continue };
        let printed = dump(job, file.split('\0').next().unwrap_or(file))?;
        let status = if printed.complained() { ObjectStatus::Malformed } else { ObjectStatus::Complete };
        let object = code_object(&printed).unwrap_or(Object { status, ..Object::default() });
        objects.push(Object { bundle: bundle.parse().ok(), bundle_id: Some(id.to_owned()), ..object });
    }
    Ok((objects, extracted.complained()))
}

fn code_object(printed: &Printed) -> Option<Object> {
    printed.field("Machine:").filter(|machine| machine.starts_with("EM_AMDGPU"))?;
    let mut object = header(printed).into_object();
    // It says `Invalid AMD…` in place of a note that it finds wrong, and dumps one that it cannot decode as hex.
    let mut is_damaged = printed.complained() || printed.stdout.contains(": Invalid AMD");
    let mut lines = printed.stdout.lines();
    while lines.any(|line| METADATA_TYPES.iter().any(|label| line.trim_start().starts_with(label))) {
        if !lines.next().is_some_and(|line| line.contains(" Metadata: ")) {
            is_damaged = true;
            continue;
        }
        let text: Vec<_> = lines.by_ref().take_while(|line| *line != "...").collect();
        // It prints the text of v2 unread, so this may be no YAML. Then it has named no kernel.
        let metadata: Yaml = yaml_serde::from_str(&text.join("\n")).unwrap_or_default();
        object.declared.note = object.declared.note.or(text_of(&metadata["amdhsa.target"]));
        let list = |key| metadata[key].as_sequence().into_iter().flatten();
        object.kernels.extend(list("amdhsa.kernels").map(kernel).chain(list("Kernels").map(v2_kernel)));
    }
    object.status = if is_damaged { ObjectStatus::Partial } else { ObjectStatus::Complete };
    Some(object)
}

/// Reads flags such as `EF_AMDGPU_MACH_AMDGCN_GFX10_3_GENERIC` and `EF_AMDGPU_FEATURE_XNACK_OFF_V4`.
fn header(printed: &Printed) -> Header {
    let flag = |prefix| Some(printed.field(prefix)?.split(' ').next()?.to_ascii_lowercase());
    // The bit of v2 and v3 has no setting in its name.
    let feature = |prefix| Some(flag(prefix)?.split('_').next()?.parse().unwrap_or(Setting::On));
    let is_hsa = printed.field("OS/ABI:").is_some_and(|name| name.starts_with("AMDGPU_HSA"));
    Header {
        hsa_abi_version: printed.field("ABIVersion:").filter(|_| is_hsa).and_then(|text| text.parse().ok()),
        processor: flag("EF_AMDGPU_MACH_AMDGCN_").map(|name| name.replace('_', "-")),
        sramecc: feature("EF_AMDGPU_FEATURE_SRAMECC_"),
        xnack: feature("EF_AMDGPU_FEATURE_XNACK_"),
    }
}

fn kernel(map: &Yaml) -> Kernel {
    let figure = |key| map[key].as_u64();
    Kernel {
        name: text_of(&map[".name"]).unwrap_or_default(),
        symbol: text_of(&map[".symbol"]),
        kernarg_segment_size: figure(".kernarg_segment_size"),
        kernarg_segment_align: figure(".kernarg_segment_align"),
        group_segment_fixed_size: figure(".group_segment_fixed_size"),
        private_segment_fixed_size: figure(".private_segment_fixed_size"),
        uses_dynamic_stack: map[".uses_dynamic_stack"].as_bool(),
        wavefront_size: figure(".wavefront_size"),
        sgpr_count: figure(".sgpr_count"),
        vgpr_count: figure(".vgpr_count"),
        agpr_count: figure(".agpr_count"),
        sgpr_spill_count: figure(".sgpr_spill_count"),
        vgpr_spill_count: figure(".vgpr_spill_count"),
        max_flat_workgroup_size: figure(".max_flat_workgroup_size"),
        arg_count: map[".args"].as_sequence().map(|args| args.len() as u64),
    }
}

fn v2_kernel(map: &Yaml) -> Kernel {
    let figure = |key| map["CodeProps"][key].as_u64();
    Kernel {
        name: text_of(&map["Name"]).unwrap_or_default(),
        symbol: text_of(&map["SymbolName"]),
        kernarg_segment_size: figure("KernargSegmentSize"),
        kernarg_segment_align: figure("KernargSegmentAlign"),
        group_segment_fixed_size: figure("GroupSegmentFixedSize"),
        private_segment_fixed_size: figure("PrivateSegmentFixedSize"),
        uses_dynamic_stack: map["CodeProps"]["IsDynamicCallStack"].as_bool(),
        wavefront_size: figure("WavefrontSize"),
        sgpr_count: figure("NumSGPRs"),
        vgpr_count: figure("NumVGPRs"),
        agpr_count: None,
        sgpr_spill_count: figure("NumSpilledSGPRs"),
        vgpr_spill_count: figure("NumSpilledVGPRs"),
        max_flat_workgroup_size: figure("MaxFlatWorkGroupSize"),
        arg_count: map["Args"].as_sequence().map(|args| args.len() as u64),
    }
}

/// LLVM tags a string that looks like something else, as in `!str 123`.
fn text_of(value: &Yaml) -> Option<String> {
    let as_other = || value.as_u64().map(|n| n.to_string()).or(value.as_bool().map(|b| b.to_string()));
    value.as_str().map(str::to_owned).or_else(as_other)
}
