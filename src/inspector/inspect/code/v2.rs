//! The notes of code object v2: an ISA version, and metadata in YAML.

use std::collections::HashMap;

use serde::Deserialize;
use yaml_serde::Value;

use super::metadata::check_figures;
use super::notes::{Note, Notes};
use super::{Code, add_code_sizes, symbols};
use crate::id::TargetId;
use crate::inspect::Options;
use crate::inspect::budget::Stopped;
use crate::inspect::elf::Tables;
use crate::inspect::findings::{Findings, LONGEST_CAUSE};
use crate::inspect::region::{Region, little_endian};
use crate::outcome::{Argument, Kernel, KernelDetails, shortened};
use crate::spec::Rule;
use crate::spec::elf::{NT_V2_ISA_VERSION, NT_V2_METADATA, OWNER_V2, V2_ISA_EXCEPTIONS};
use crate::spec::figures::Figure;

/// About what the YAML parser allocates for an element or a pair.
const NODE_SIZE: u64 = 256;

/// What the ISA version note says.
pub(super) struct Isa {
    pub processor: TargetId,
    /// Whether the version itself stands for xnack on.
    pub xnack: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Document {
    kernels: Option<Vec<YamlKernel>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct YamlKernel {
    name: Option<String>,
    symbol_name: Option<String>,
    args: Option<Vec<Value>>,
    code_props: Option<HashMap<String, Value>>,
}

/// Reads the kernels into `code`, and returns the first ISA version.
pub(super) fn read(
    object: &Region,
    tables: &Tables,
    options: &Options,
    code: &mut Code,
    findings: &mut Findings,
) -> Option<Isa> {
    let (mut isa, mut kernels) = (None, Vec::new());
    Notes::read(object, tables).visit(object, OWNER_V2, NT_V2_METADATA, findings, |note, findings| match note.kind {
        NT_V2_ISA_VERSION if isa.is_none() => isa = read_isa(&note, object.place(note.offset), findings),
        NT_V2_METADATA => {
            code.has_metadata = true;
            // After a stop, the whole object is dropped.
            kernels.extend(read_metadata(object, &note, findings).unwrap_or_default());
        }
        _ => {}
    });
    code.kernel_count = Some(kernels.len() as u64);
    if options.gives_details() {
        let sizes = symbols::sizes(object, tables, kernels.iter().map(|kernel| Some(kernel.name.as_bytes())));
        add_code_sizes(&mut kernels, sizes);
    } else {
        for kernel in &mut kernels {
            kernel.details = None;
        }
    }
    if !options.count_kernels_only {
        code.kernels = kernels;
    }
    isa
}

fn read_isa(note: &Note, place: u64, findings: &mut Findings) -> Option<Isa> {
    // Major, minor and stepping follow the sizes of two names.
    let Some(fields) = note.descriptor.get(4..16) else {
        findings.push(Rule::NoteV2Intact, place, "the ISA version note is cut short");
        return None;
    };
    // Old toolchains leave out the last NUL that the sizes count.
    let names = little_endian(&note.descriptor[..2]) + little_endian(&note.descriptor[2..4]);
    if 16 + names > note.descriptor.len() as u64 + 1 {
        findings.push(Rule::NoteV2Intact, place, "the names of the ISA version note leave the note");
    }
    let version = [0, 4, 8].map(|at| little_endian(&fields[at..at + 4]) as u32);
    if let Some(&(_, name, xnack)) = V2_ISA_EXCEPTIONS.iter().find(|(numbers, ..)| *numbers == version) {
        return Some(Isa { processor: TargetId::named(name), xnack });
    }
    // In the name of a processor, the minor version and the stepping are one hexadecimal digit each.
    let [major @ (1..), minor @ 0..16, stepping @ 0..16] = version else { return None };
    let processor = TargetId::named(&format!("gfx{major}{minor:x}{stepping:x}"));
    if processor.is_unknown() {
        let message = format_args!("ISA version note: {processor} is not in this release's processor table");
        findings.push(Rule::TargetUnknownProcessor, place, message);
    }
    Some(Isa { processor, xnack: false })
}

fn read_metadata(object: &Region, note: &Note, findings: &mut Findings) -> Result<Vec<Kernel>, Stopped> {
    let place = object.place(note.offset);
    let yaml = without_trailing_zeros(note.descriptor);
    // The YAML parser takes quadratic time on brackets that nest.
    if bracket_depth(yaml) > object.limits().metadata_depth {
        findings.push(Rule::LimitResources, place, object.limits().metadata_too_deep());
        return Ok(Vec::new());
    }
    charge_parsing(object, note, yaml)?;
    let listed = match yaml_serde::from_slice::<Document>(yaml) {
        Ok(document) => document.kernels.unwrap_or_default(),
        Err(error) => {
            report_damage(&error.to_string(), place, findings);
            return Ok(Vec::new());
        }
    };
    object.budget().charge_kernels(place, listed.len() as u64)?;
    Ok(listed.into_iter().filter_map(|kernel| read_kernel(kernel, place, findings)).collect())
}

fn without_trailing_zeros(mut bytes: &[u8]) -> &[u8] {
    while let [front @ .., 0] = bytes {
        bytes = front;
    }
    bytes
}

fn report_damage(cause: &str, place: u64, findings: &mut Findings) {
    let message = format_args!("the YAML metadata is damaged: {}", shortened(cause, LONGEST_CAUSE));
    findings.push(Rule::NoteV2Intact, place, message);
}

fn read_kernel(listed: YamlKernel, place: u64, findings: &mut Findings) -> Option<Kernel> {
    let Some(name) = listed.name else {
        findings.push(Rule::KernelNamed, place, "a kernel has no Name");
        return None;
    };
    let args = listed.args.as_deref().map(arguments);
    let arg_count = args.as_ref().map(|args| args.len() as u64);
    let details = Some(Box::new(KernelDetails { args, ..KernelDetails::default() }));
    let mut kernel = Kernel { name, symbol: listed.symbol_name, arg_count, details, ..Kernel::default() };
    if let Err(cause) = read_properties(&listed.code_props.unwrap_or_default(), &mut kernel) {
        report_damage(&cause, place, findings);
    }
    check_figures(kernel.name.as_bytes(), &kernel, place, findings);
    Some(kernel)
}

fn read_properties(properties: &HashMap<String, Value>, kernel: &mut Kernel) -> Result<(), String> {
    for &figure in Figure::ALL {
        if let Some(key) = figure.v2_key() {
            *kernel.figure_mut(figure) = property(properties, key)?;
        }
    }
    kernel.uses_dynamic_stack = property(properties, "IsDynamicCallStack")?;
    Ok(())
}

fn property<'v, T: Deserialize<'v>>(properties: &'v HashMap<String, Value>, key: &str) -> Result<Option<T>, String> {
    let Some(value) = properties.get(key) else { return Ok(None) };
    Option::deserialize(value).map_err(|error| format!("{key}: {error}"))
}

/// v2 has no offsets: each argument follows the one before it, at its own alignment.
fn arguments(list: &[Value]) -> Vec<Argument> {
    let (mut arguments, mut end) = (Vec::new(), Some(0u64));
    for map in list {
        let offset = end.zip(map["Align"].as_u64()).and_then(|(end, align)| end.checked_next_multiple_of(align));
        let size = map["Size"].as_u64();
        end = offset.zip(size).and_then(|(offset, size)| offset.checked_add(size));
        arguments.push(Argument {
            offset,
            size,
            value_kind: map["ValueKind"].as_str().map(|kind| kind.to_owned().into()),
        });
    }
    arguments
}

/// The YAML parser keeps every node in memory, and can repeat the whole document for each alias.
fn charge_parsing(object: &Region, note: &Note, yaml: &[u8]) -> Result<(), Stopped> {
    let nodes = yaml.iter().filter(|byte| b"-:,?[{".contains(byte)).count() as u64;
    object.budget().check_table_size(object.place(note.offset), nodes * NODE_SIZE)?;
    // LLVM writes no alias, and without an anchor there can be none.
    let aliases = if count_names(yaml, b'&') == 0 { 0 } else { count_names(yaml, b'*') };
    object.charge(note.offset, aliases.saturating_mul(yaml.len() as u64))
}

/// At least the depth to which brackets nest. One that may close inside a string, a comment or a tag does not count.
fn bracket_depth(yaml: &[u8]) -> u64 {
    let (mut depth, mut closable, mut deepest) = (0, 0, 0);
    for byte in yaml {
        match byte {
            b'[' | b'{' => (depth, closable) = (depth + 1, closable + 1),
            b']' | b'}' if closable > 0 => (depth, closable) = (depth - 1, closable - 1),
            b'"' | b'\'' | b'#' | b'!' => closable = 0,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// How often `sign` stands in front of what may be a name.
fn count_names(yaml: &[u8], sign: u8) -> u64 {
    let names = yaml
        .array_windows()
        .filter(|&&[first, next]| first == sign && (next.is_ascii_alphanumeric() || b"-_".contains(&next)));
    names.count() as u64
}
