//! `llvm-readobj`: the header and notes of a code object and, from 22, the entries of a fat binary.

use serde_json::{Value, json};
use yaml_serde::Value as Yaml;

use super::header::{self, Header};
use super::job::{FILE, Job, Printed, entry_with_uri, file_status};
use super::{Debian, Translator, objdump, since};
use crate::adapter::Error;
use crate::outcome::{Argument, Kernel, KernelDetails, Object, ObjectStatus, Setting};
use crate::spec::figures::Figure;
use crate::spec::metadata::Key;

pub(super) const TRANSLATOR: Translator = Translator {
    name: "llvm-readobj",
    program: "llvm-readobj",
    debian: Debian { package: "llvm-22", program: "llvm-readobj-22" },
    version_flag: Some("--version"),
    usage: &[&["--file-header", "--notes", FILE]],
    claims: &[
        (since(13, 0), "inspect,bare,v2,v3,v4,non-hsa,notices-elf"),
        (since(13, 0), header::CLAIMS),
        (since(13, 0), "declared-note,kernel-names,kernel-figures,dynamic-stack,kernel-args"),
        (since(15, 0), "v5"),
        (since(19, 0), "v6"),
    ],
    translate,
    pick: None,
};

/// It lists entries without looking into them, and a claim holds for every container.
pub(super) const OFFLOADING: Translator = Translator {
    name: "llvm-readobj-offloading",
    usage: &[&["--offloading", FILE]],
    claims: &[(since(22, 0), objdump::FAT_BINARIES), (since(22, 0), "versions"), (since(22, 0), "offset")],
    translate: list_entries,
    ..TRANSLATOR
};

/// How it introduces the metadata of v3 and later, and of v2.
const METADATA_TYPES: [&str; 2] = ["Type: NT_AMDGPU_METADATA ", "Type: NT_AMD_HSA_METADATA "];

fn translate(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run_as_usual()?;
    let objects = Vec::from_iter(code_object(&printed));
    let is_damaged = printed.complained() || objects.iter().any(|object| object.status != ObjectStatus::Complete);
    Ok(json!({"status": file_status(!objects.is_empty(), is_damaged), "objects": objects}))
}

fn list_entries(job: &mut Job<'_>) -> Result<Value, Error> {
    let printed = job.run_as_usual()?;
    let objects: Vec<_> = printed.stdout.lines().filter_map(entry_with_uri).collect();
    Ok(json!({"status": file_status(!objects.is_empty(), printed.complained()), "objects": objects}))
}

fn code_object(printed: &Printed) -> Option<Object> {
    if !printed.field("Machine:")?.starts_with("EM_AMDGPU") {
        return None;
    }
    let mut object = header(printed).into_object();
    // It says `Invalid AMD…` in place of a note that it finds wrong, and dumps one that it cannot decode as hex.
    let mut is_damaged = printed.complained() || printed.stdout.contains(": Invalid AMD");
    let mut lines = printed.stdout.lines();
    while let Some(line) = lines.next() {
        if !METADATA_TYPES.iter().any(|label| line.trim_start().starts_with(label)) {
            continue;
        }
        if !lines.next().is_some_and(|line| line.contains(" Metadata: ")) {
            is_damaged = true;
            continue;
        }
        // `...` ends a YAML document.
        let text: Vec<_> = lines.by_ref().take_while(|line| *line != "...").collect();
        // It prints the text of v2 unread, so this may be no YAML. Then it has named no kernel.
        let metadata: Yaml = yaml_serde::from_str(&text.join("\n")).unwrap_or_default();
        object.declared.note = object.declared.note.or(text_of(&metadata["amdhsa.target"]));
        object.kernels.extend(items(&metadata["amdhsa.kernels"]).iter().map(kernel));
        object.kernels.extend(items(&metadata["Kernels"]).iter().map(v2_kernel));
    }
    object.status = if is_damaged { ObjectStatus::Partial } else { ObjectStatus::Complete };
    Some(object)
}

/// Reads flags such as `EF_AMDGPU_MACH_AMDGCN_GFX10_3_GENERIC` and `EF_AMDGPU_FEATURE_XNACK_OFF_V4`.
fn header(printed: &Printed) -> Header {
    let is_hsa = printed.field("OS/ABI:").is_some_and(|name| name.starts_with("AMDGPU_HSA"));
    let abi_version = printed.field("ABIVersion:").and_then(|text| text.parse().ok());
    Header {
        hsa_abi_version: if is_hsa { abi_version } else { None },
        processor: flag(printed, "EF_AMDGPU_MACH_AMDGCN_").map(|name| name.replace('_', "-")),
        sramecc: setting(printed, "EF_AMDGPU_FEATURE_SRAMECC_"),
        xnack: setting(printed, "EF_AMDGPU_FEATURE_XNACK_"),
    }
}

/// The rest of the name of the flag that starts so, in lower case.
fn flag(printed: &Printed, prefix: &str) -> Option<String> {
    Some(printed.field(prefix)?.split(' ').next()?.to_ascii_lowercase())
}

fn setting(printed: &Printed, prefix: &str) -> Option<Setting> {
    // The bit of v2 and v3 has no setting in its name.
    Some(flag(printed, prefix)?.split('_').next()?.parse().unwrap_or(Setting::On))
}

fn items(list: &Yaml) -> &[Yaml] {
    list.as_sequence().map_or(&[], Vec::as_slice)
}

fn kernel(map: &Yaml) -> Kernel {
    let mut kernel = Kernel {
        name: text_of(&map[".name"]).unwrap_or_default(),
        symbol: text_of(&map[".symbol"]),
        uses_dynamic_stack: map[".uses_dynamic_stack"].as_bool(),
        ..with_arguments(&map[".args"], [".offset", ".size", ".value_kind"])
    };
    for figure in Figure::ALL.iter().copied() {
        *kernel.figure_mut(figure) = map[figure.key().name()].as_u64();
    }
    kernel
}

fn v2_kernel(map: &Yaml) -> Kernel {
    let mut kernel = Kernel {
        name: text_of(&map["Name"]).unwrap_or_default(),
        symbol: text_of(&map["SymbolName"]),
        uses_dynamic_stack: map["CodeProps"]["IsDynamicCallStack"].as_bool(),
        ..with_arguments(&map["Args"], ["Offset", "Size", "ValueKind"])
    };
    for figure in Figure::ALL.iter().copied() {
        *kernel.figure_mut(figure) = figure.v2_key().and_then(|key| map["CodeProps"][key].as_u64());
    }
    kernel
}

fn with_arguments(list: &Yaml, [offset, size, kind]: [&str; 3]) -> Kernel {
    let argument = |map: &Yaml| Argument {
        offset: map[offset].as_u64(),
        size: map[size].as_u64(),
        value_kind: text_of(&map[kind]).map(Into::into),
    };
    let args = list.as_sequence().map(|maps| Vec::from_iter(maps.iter().map(argument)));
    let arg_count = args.as_ref().map(|args| args.len() as u64);
    Kernel {
        arg_count,
        details: Some(Box::new(KernelDetails { args, ..KernelDetails::default() })),
        ..Kernel::default()
    }
}

/// LLVM tags a string that looks like something else, as in `!str 123`.
fn text_of(value: &Yaml) -> Option<String> {
    if let Some(text) = value.as_str() {
        Some(text.to_owned())
    } else if let Some(number) = value.as_u64() {
        Some(number.to_string())
    } else {
        Some(value.as_bool()?.to_string())
    }
}
