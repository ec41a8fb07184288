//! GPUs as people have them: lists, families, and what ROCm's tools print.

use crate::id::{self, Device, IdError};
use crate::outcome::Escaped;
use crate::spec::Processor;
use crate::spec::therock::{CLASSES, EVERY_CLASS, FORMER_FAMILIES};

/// `rocm_agent_enumerator` lists the CPU so before ROCm 7.
const CPU: &str = "gfx000";
/// The keys under which `rocminfo` and `hipInfo` name a GPU.
const NAME_KEYS: [&str; 2] = ["Name", "gcnArchName"];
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
    from_items(list_items(list).map(|item| (None, item)))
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
    let lines = report.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(|line| line.split('#').next().unwrap_or_default());
    let lines = (1..).map(Some).zip(lines);
    let value =
        |line| NAME_KEYS.iter().find_map(|key| Some(str::trim(line).strip_prefix(key)?.strip_prefix(':')?.trim()));
    let names = Vec::from_iter(lines.clone().filter_map(|(number, line)| Some((number, value(line)?))));
    if names.is_empty() {
        return from_items(lines.flat_map(|(number, line)| list_items(line).map(move |item| (number, item))));
    }
    // An agent's own name lacks the features that its ISA has.
    let prefix = if names.iter().any(|(_, name)| name.starts_with(ISA_PREFIX)) { ISA_PREFIX } else { "gfx" };
    from_items(names.into_iter().filter(|(_, name)| name.starts_with(prefix)))
}

/// Each item comes with its line, if it is from a file.
fn from_items<'t>(items: impl Iterator<Item = (Option<u64>, &'t str)>) -> Result<Vec<Device>, DeviceError> {
    let (mut devices, mut others) = (Vec::new(), Vec::new());
    for (line, item) in items.filter(|(_, item)| *item != CPU) {
        // A family such as `gfx950-dcgpu` also has the form of a processor that the table lacks.
        match family(item).map_or_else(|| item.parse().map(|device| vec![device]), Ok) {
            Ok(named) => devices.extend(named),
            Err(error) => others.push((line, item, error)),
        }
    }
    let is_family_of_one = |item: &str| {
        let generic_of = |device: &Device| Processor::named(device.processor())?.generic();
        id::requested(item).is_ok_and(|id| devices.iter().filter_map(generic_of).any(|it| it.name == id.processor()))
    };
    match others.into_iter().find(|(_, item, _)| !is_family_of_one(item)) {
        Some((Some(line), item, error)) => Err(DeviceError(format!("line {line}: {}", explain(item, &error)))),
        Some((None, item, error)) => Err(DeviceError(explain(item, &error))),
        None if devices.is_empty() => Err(DeviceError("no GPU is named".to_owned())),
        None => Ok(devices),
    }
}

/// The members of `gfx110X-all`, `gfx950-dcgpu`, `gfx120X` or `igpu-all`.
fn family(name: &str) -> Option<Vec<Device>> {
    let name = name.to_ascii_lowercase();
    let (start, end) = name.split_once('-').unwrap_or((&name, EVERY_CLASS));
    let is_member = |class: &str, gpu: &str| match start.strip_suffix('x') {
        _ if start == class => end == EVERY_CLASS,
        _ if end != class && end != EVERY_CLASS => false,
        Some(stem) => gpu.len() == start.len() && gpu.starts_with(stem),
        None => gpu == start && name.contains('-'),
    };
    let former = FORMER_FAMILIES.iter().find(|(former, _)| *former == name);
    let is_in_family = |gpu: &&str| match former {
        Some((_, members)) => members.contains(gpu),
        None => CLASSES.iter().any(|(class, members)| members.contains(gpu) && is_member(class, gpu)),
    };
    let members = Processor::all().iter().map(|row| row.name).filter(is_in_family);
    Some(Vec::from_iter(members.filter_map(|gpu| gpu.parse().ok()))).filter(|members| !members.is_empty())
}

fn explain(item: &str, error: &IdError) -> String {
    match item.split('.').map(str::parse).collect::<Result<Vec<u32>, _>>().as_deref() {
        Ok(&[major, minor @ ..16, stepping @ ..16]) => format!(
            "`{}` is a version, as HSA_OVERRIDE_GFX_VERSION takes it; did you mean `gfx{major}{minor:x}{stepping:x}`?",
            Escaped(item)
        ),
        _ => error.to_string(),
    }
}
