//! The notes of code object v2: an ISA version, and metadata in YAML.

use std::collections::HashMap;

use serde::Deserialize;
use yaml_serde::Value;

use super::metadata::check_figures;
use super::notes::{Note, Notes};
use super::{Code, add_code_sizes, symbols};
use crate::id::TargetId;
use crate::inspect::Options;
use crate::inspect::elf::Tables;
use crate::inspect::findings::Findings;
use crate::inspect::region::{Region, little_endian};
use crate::outcome::{Argument, Kernel, KernelDetails};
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
    Notes::read(object, tables).visit(object, (OWNER_V2, NT_V2_METADATA), findings, |note, findings| match note.kind {
        NT_V2_ISA_VERSION if isa.is_none() => isa = read_isa(&note, object.place(note.offset), findings),
        NT_V2_METADATA => {
            code.has_metadata = true;
            read_metadata(object, &note, &mut kernels, findings);
        }
        _ => {}
    });
    code.kernel_count = Some(kernels.len() as u64);
    if options.gives_details() {
        let sizes = symbols::sizes(object, tables, kernels.iter().map(|kernel| Some(kernel.name.as_bytes())));
        add_code_sizes(&mut kernels, sizes);
    } else {
        kernels.iter_mut().for_each(|kernel| kernel.details = None);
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
    if let Some(&(_, name, xnack)) = V2_ISA_EXCEPTIONS.iter().find(|exception| exception.0 == version) {
        return Some(Isa { processor: TargetId::named(name), xnack });
    }
    let [major @ (1..), minor @ 0..16, stepping @ 0..16] = version else { return None };
    let processor = TargetId::named(&format!("gfx{major}{minor:x}{stepping:x}"));
    if processor.is_unknown() {
        let message = format_args!("ISA version note: {processor} is not in this release's processor table");
        findings.push(Rule::TargetUnknownProcessor, place, message);
    }
    Some(Isa { processor, xnack: false })
}

fn read_metadata(object: &Region, note: &Note, kernels: &mut Vec<Kernel>, findings: &mut Findings) {
    let place = object.place(note.offset);
    let yaml = &note.descriptor[..note.descriptor.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    if !is_within_limits(object, note, yaml, findings) {
        return;
    }
    let listed = match yaml_serde::from_slice::<Document>(yaml) {
        Ok(document) => document.kernels.unwrap_or_default(),
        Err(error) => {
            return findings.push(
                Rule::NoteV2Intact,
                place,
                format_args!("the YAML metadata is damaged: {:.200}", error.to_string()),
            );
        }
    };
    object.budget().kernels(place, listed.len() as u64);
    for YamlKernel { name, symbol_name, args, code_props } in listed {
        let Some(name) = name else {
            findings.push(Rule::KernelNamed, place, "a kernel has no Name");
            continue;
        };
        let arg_count = args.as_ref().map(|args| args.len() as u64);
        let details =
            Some(Box::new(KernelDetails { args: args.as_deref().map(arguments), ..KernelDetails::default() }));
        let mut kernel = Kernel { name, symbol: symbol_name, arg_count, details, ..Kernel::default() };
        if let Err(error) = read_properties(&code_props.unwrap_or_default(), &mut kernel) {
            findings.push(Rule::NoteV2Intact, place, format_args!("the YAML metadata is damaged: {error:.200}"));
        }
        check_figures(kernel.name.as_bytes(), &kernel, place, findings);
        kernels.push(kernel);
    }
}

fn read_properties(properties: &HashMap<String, Value>, kernel: &mut Kernel) -> Result<(), String> {
    fn get<'v, T: Deserialize<'v>>(properties: &'v HashMap<String, Value>, key: &str) -> Result<Option<T>, String> {
        properties.get(key).map_or(Ok(None), Option::deserialize).map_err(|error| format!("{key}: {error}"))
    }
    for figure in Figure::ALL.iter().copied() {
        *kernel.figure_mut(figure) = figure.v2_key().map_or(Ok(None), |key| get(properties, key))?;
    }
    kernel.uses_dynamic_stack = get(properties, "IsDynamicCallStack")?;
    Ok(())
}

/// v2 has no offsets: each argument follows the one before it, at its own alignment.
fn arguments(list: &[Value]) -> Vec<Argument> {
    let (mut arguments, mut end) = (Vec::new(), Some(0u64));
    for map in list {
        let offset = end.zip(map["Align"].as_u64()).and_then(|(end, align)| end.checked_next_multiple_of(align));
        let size = map["Size"].as_u64();
        end = offset.zip(size).and_then(|(offset, size)| offset.checked_add(size));
        arguments.push(Argument { offset, size, value_kind: map["ValueKind"].as_str().map(str::to_owned) });
    }
    arguments
}

/// The YAML parser takes quadratic time on brackets that nest, keeps every node in memory, and can repeat the whole
/// document for each alias.
fn is_within_limits(object: &Region, note: &Note, yaml: &[u8], findings: &mut Findings) -> bool {
    let (place, limit) = (object.place(note.offset), object.budget().limits.metadata_depth);
    if bracket_depth(yaml) > limit {
        let message = format_args!("the metadata nests over {limit} deep (--max-metadata-depth)");
        findings.push(Rule::LimitResources, place, message);
        return false;
    }
    let nodes = yaml.iter().filter(|byte| b"-:,?[{".contains(byte)).count() as u64;
    object.budget().table(place, nodes * NODE_SIZE)
        && object.pay(note.offset, aliases(yaml).saturating_mul(yaml.len() as u64))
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

/// At least the number of aliases. LLVM writes none, and without an anchor there can be none.
fn aliases(yaml: &[u8]) -> u64 {
    let starts = |sign: u8| {
        let is_name = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        yaml.windows(2).filter(|pair| pair[0] == sign && is_name(pair[1])).count() as u64
    };
    if starts(b'&') == 0 { 0 } else { starts(b'*') }
}
