//! The notes of code object v2: an ISA version, and metadata in YAML.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Code;
use super::metadata::check_figures;
use super::notes::{Note, Notes};
use crate::id::TargetId;
use crate::inspect::findings::Findings;
use crate::inspect::region::{Region, little_endian};
use crate::outcome::Kernel;
use crate::spec::Rule;
use crate::spec::elf::{NT_V2_ISA_VERSION, NT_V2_METADATA, OWNER_V2, V2_ISA_EXCEPTIONS};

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
    args: Option<Vec<IgnoredAny>>,
    code_props: Option<CodeProps>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct CodeProps {
    kernarg_segment_size: Option<u64>,
    kernarg_segment_align: Option<u64>,
    group_segment_fixed_size: Option<u64>,
    private_segment_fixed_size: Option<u64>,
    is_dynamic_call_stack: Option<bool>,
    wavefront_size: Option<u64>,
    #[serde(rename = "NumSGPRs")]
    sgprs: Option<u64>,
    #[serde(rename = "NumVGPRs")]
    vgprs: Option<u64>,
    #[serde(rename = "NumSpilledSGPRs")]
    spilled_sgprs: Option<u64>,
    #[serde(rename = "NumSpilledVGPRs")]
    spilled_vgprs: Option<u64>,
    max_flat_work_group_size: Option<u64>,
}

/// Reads the kernels into `code`, and returns the first ISA version.
pub(super) fn read(
    object: &Region,
    notes: &Notes,
    list_kernels: bool,
    code: &mut Code,
    findings: &mut Findings,
) -> Option<Isa> {
    let (mut isa, mut kernels) = (None, Vec::new());
    notes.visit(object, (OWNER_V2, NT_V2_METADATA), findings, |note, findings| match note.kind {
        NT_V2_ISA_VERSION if isa.is_none() => isa = read_isa(&note, object.place(note.offset), findings),
        NT_V2_METADATA => read_metadata(object, &note, &mut kernels, findings),
        _ => {}
    });
    code.kernel_count = Some(kernels.len() as u64);
    if list_kernels {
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
    // The YAML parser takes quadratic time on brackets that nest, keeps every node in memory, and can repeat the whole
    // document for each alias.
    let limit = object.budget().limits.metadata_depth;
    if bracket_depth(yaml) > limit {
        let message = format_args!("the metadata nests over {limit} deep (--max-metadata-depth)");
        return findings.push(Rule::LimitResources, place, message);
    }
    let nodes = yaml.iter().filter(|byte| b"-:,?[{".contains(byte)).count() as u64;
    if !object.budget().table(place, nodes * NODE_SIZE)
        || !object.pay(note.offset, aliases(yaml).saturating_mul(yaml.len() as u64))
    {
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
        let props = code_props.unwrap_or_default();
        let kernel = Kernel {
            name,
            symbol: symbol_name,
            kernarg_segment_size: props.kernarg_segment_size,
            kernarg_segment_align: props.kernarg_segment_align,
            group_segment_fixed_size: props.group_segment_fixed_size,
            private_segment_fixed_size: props.private_segment_fixed_size,
            uses_dynamic_stack: props.is_dynamic_call_stack,
            wavefront_size: props.wavefront_size,
            sgpr_count: props.sgprs,
            vgpr_count: props.vgprs,
            agpr_count: None,
            sgpr_spill_count: props.spilled_sgprs,
            vgpr_spill_count: props.spilled_vgprs,
            max_flat_workgroup_size: props.max_flat_work_group_size,
            arg_count: args.map(|args| args.len() as u64),
        };
        check_figures(kernel.name.as_bytes(), &kernel, place, findings);
        kernels.push(kernel);
    }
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
