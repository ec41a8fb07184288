//! Reads the GPUs that a release must serve, from a list that someone typed or from the output of ROCm's tools.
//!
//! The text is split into items. Each is a GPU, or one of TheRock's families, which stands for its members. The result
//! is the list of devices, or an error that explains the first item which is neither.

use crate::id::{self, Device, IdError};
use crate::outcome::Escaped;
use crate::spec::Processor;
use crate::spec::therock::{CLASSES, EVERY_CLASS, FORMER_FAMILIES};

/// `rocm_agent_enumerator` lists the CPU so before ROCm 7.
const CPU: &str = "gfx000";
/// The keys under which `rocminfo` and `hipInfo` name a GPU.
const NAME_KEYS: [&str; 2] = ["Name", "gcnArchName"];
/// How the name of an ISA starts, such as `amdgcn-amd-amdhsa--gfx90a:xnack-`.
const ISA_PREFIX: &str = "amdgcn-";

/// Why text names no GPUs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DeviceError(String);

/// Reads GPUs and TheRock's families, such as `gfx110X-all`, separated by `;`, `,` or white space.
///
/// What ROCm's tools list beside a GPU is passed over: the CPU, and the generic name of that GPU.
///
/// # Errors
///
/// If an item is none of these, or no GPU is left.
pub fn devices(list: &str) -> Result<Vec<Device>, DeviceError> {
    parse_items(Item { text: list, line: None }.split())
}

/// Splits a list as build systems write it: `gfx90a;gfx942`, with commas, or with spaces.
pub(crate) fn list_items(list: &str) -> impl Iterator<Item = &str> {
    list.split([';', ',']).flat_map(str::split_whitespace)
}

/// Reads the output of `rocminfo`, `hipInfo` or `rocm_agent_enumerator`, or a list with `#` comments.
///
/// # Errors
///
/// As [`devices`], with the line.
pub fn devices_in_report(report: &str) -> Result<Vec<Device>, DeviceError> {
    let mut names = Vec::new();
    for line in lines(report) {
        names.extend(name_in(line.text).map(|text| Item { text, ..line }));
    }
    if names.is_empty() {
        // So it is a plain list, as `rocm_agent_enumerator` prints.
        return parse_items(lines(report).flat_map(Item::split));
    }
    // `rocminfo` names each agent and then its ISA. Only the ISA has the features, and a CPU has neither prefix.
    let has_isa_names = names.iter().any(|name| name.text.starts_with(ISA_PREFIX));
    let prefix = if has_isa_names { ISA_PREFIX } else { "gfx" };
    parse_items(names.into_iter().filter(|name| name.text.starts_with(prefix)))
}

/// The value of a line such as `Name: gfx90a`.
fn name_in(line: &str) -> Option<&str> {
    let (key, value) = line.trim().split_once(':')?;
    NAME_KEYS.contains(&key).then_some(value.trim())
}

/// A line, or one word that should name a GPU or a family.
#[derive(Clone, Copy)]
struct Item<'t> {
    text: &'t str,
    /// The number of its line, if it comes from a file.
    line: Option<u64>,
}

impl<'t> Item<'t> {
    fn split(self) -> impl Iterator<Item = Item<'t>> {
        list_items(self.text).map(move |text| Item { text, ..self })
    }
}

/// The lines of a file from any system, without their comments.
fn lines(report: &str) -> impl Iterator<Item = Item<'_>> {
    let lines = report.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    lines.zip(1..).map(|(line, number)| Item { text: line.split('#').next().unwrap_or_default(), line: Some(number) })
}

fn parse_items<'t>(items: impl Iterator<Item = Item<'t>>) -> Result<Vec<Device>, DeviceError> {
    let (mut devices, mut rejected) = (Vec::new(), Vec::new());
    for item in items.filter(|item| item.text != CPU) {
        // Families come first, since `gfx950-dcgpu` also has the form of a processor that the table lacks.
        let members = family_members(item.text);
        if !members.is_empty() {
            devices.extend(members);
            continue;
        }
        match item.text.parse() {
            Ok(device) => devices.push(device),
            Err(error) => rejected.push((item, error)),
        }
    }
    for (item, error) in rejected {
        // `rocminfo` lists the generic ISA of a GPU beside its own.
        if !is_generic_of_any(item.text, &devices) {
            let explanation = explain(item.text, &error);
            return Err(DeviceError(match item.line {
                Some(line) => format!("line {line}: {explanation}"),
                None => explanation,
            }));
        }
    }
    if devices.is_empty() {
        return Err(DeviceError("no GPU is named".to_owned()));
    }
    Ok(devices)
}

/// Whether the text names the generic processor of one of the devices.
fn is_generic_of_any(text: &str, devices: &[Device]) -> bool {
    // It has the features of the GPU, even one that the generic processor lacks.
    let Ok(target) = id::requested(text.split(':').next().unwrap_or(text)) else { return false };
    let mut generics = devices.iter().filter_map(|device| Processor::named(device.processor())?.generic());
    generics.any(|generic| generic.name == target.processor())
}

/// The GPUs of a family such as `gfx110X-all`, in the table's order. There are none if the name is no family's.
fn family_members(family: &str) -> Vec<Device> {
    let family = family.to_ascii_lowercase();
    let members = Processor::all().iter().filter(|row| is_in_family(row.name, &family));
    members.filter_map(|row| row.name.parse().ok()).collect()
}

/// TheRock names a family `GPUS-CLASS`, as in `gfx110x-dgpu` and `gfx950-dcgpu`, or `CLASS-all`.
fn is_in_family(gpu: &str, family: &str) -> bool {
    if let Some((_, members)) = FORMER_FAMILIES.iter().find(|(name, _)| *name == family) {
        return members.contains(&gpu);
    }
    let Some(class) = therock_class(gpu) else { return false };
    let (gpus, wanted_class) = family.split_once('-').unwrap_or((family, EVERY_CLASS));
    if gpus == class {
        return wanted_class == EVERY_CLASS;
    }
    if wanted_class != class && wanted_class != EVERY_CLASS {
        return false;
    }
    match gpus.strip_suffix('x') {
        Some(stem) => gpu.len() == gpus.len() && gpu.starts_with(stem),
        // Without a class, `gfx950` is just that GPU.
        None => gpu == gpus && family.contains('-'),
    }
}

/// Whether TheRock counts a GPU as one for data centres, a discrete one or an integrated one.
pub(super) fn therock_class(gpu: &str) -> Option<&'static str> {
    let (class, _) = CLASSES.iter().find(|(_, members)| members.contains(&gpu))?;
    Some(class)
}

/// Why an item is no device. People often give the version from their `HSA_OVERRIDE_GFX_VERSION`.
fn explain(item: &str, error: &IdError) -> String {
    let version: Result<Vec<u32>, _> = item.split('.').map(str::parse).collect();
    match version.as_deref() {
        Ok(&[major, minor @ ..16, stepping @ ..16]) => format!(
            "`{}` is a version, as HSA_OVERRIDE_GFX_VERSION takes it; did you mean `gfx{major}{minor:x}{stepping:x}`?",
            Escaped(item)
        ),
        _ => error.to_string(),
    }
}
