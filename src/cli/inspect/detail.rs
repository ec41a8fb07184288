//! The views behind `--objects` and `--kernels`.

use std::io::{self, Write};

use indicatif::HumanBytes;

use super::summary::{code_name, is_shown, load_style, write_finding};
use crate::cli::columns::{self, Cell, ERROR, PLAIN, STRONG, counted};
use crate::names::demangled;
use crate::outcome::{Escaped, Kernel, Kind, Object, ObjectStatus, Outcome, Severity};

pub(super) fn write(out: &mut impl Write, outcome: &Outcome, demangle: bool) -> io::Result<()> {
    outcome.findings.iter().try_for_each(|finding| write_finding(out, "  ", finding, None))?;
    for (index, object) in outcome.objects.iter().enumerate() {
        let has_error = object.findings.iter().any(|finding| finding.severity == Severity::Error);
        if is_shown(object) || has_error || object.kind == Kind::Host && object.status != ObjectStatus::NotSelected {
            write_object(out, index, object)?;
            write_kernels(out, &object.kernels, demangle)?;
        }
    }
    Ok(())
}

fn write_object(out: &mut impl Write, index: usize, object: &Object) -> io::Result<()> {
    write!(out, "\n{STRONG}object {index}{STRONG:#}")?;
    object.bundle.iter().try_for_each(|bundle| write!(out, ", bundle {bundle}"))?;
    object.member.iter().try_for_each(|member| write!(out, ", in {}", Escaped(member)))?;
    let style = if matches!(object.status, ObjectStatus::Complete | ObjectStatus::NotSelected) { PLAIN } else { ERROR };
    object.embedded_in.iter().try_for_each(|section| write!(out, ", in the ordinary data {}", Escaped(section)))?;
    write!(out, ": {style}{}{style:#}; {}", object.status, code_name(object))?;
    object.kernel_count.iter().try_for_each(|&count| write!(out, ", {}", counted(count, "kernel")))?;
    object.size.iter().try_for_each(|&size| write!(out, ", {}", HumanBytes(size)))?;
    match (object.offset, object.stored_size) {
        (Some(offset), _) => writeln!(out, " at {offset:#x}")?,
        (None, Some(stored)) => writeln!(out, " in compressed data, of which its share is {}", HumanBytes(stored))?,
        (None, None) => writeln!(out, " in compressed data")?,
    }

    let target = object.target.as_ref().map(|target| {
        format!("{} (sramecc {}, xnack {}); {}", target.processor, target.sramecc, target.xnack, object.consistency)
    });
    let label =
        if object.bundle_id.is_some() { ("entry", &object.bundle_id) } else { ("arch", &object.declared.bundle) };
    for (name, value) in
        [("target", &target), label, ("note", &object.declared.note), ("e_flags", &object.declared.flags)]
    {
        value.iter().try_for_each(|value| writeln!(out, "  {name:<7}  {}", Escaped(value)))?;
    }
    if let Some(load) = &object.load {
        let style = load_style(load);
        writeln!(out, "  loads    {style}{}{style:#}: {}", load.verdict, Escaped(&load.reason))?;
    }
    object.findings.iter().try_for_each(|finding| write_finding(out, "  ", finding, None))
}

fn write_kernels(out: &mut impl Write, kernels: &[Kernel], demangle: bool) -> io::Result<()> {
    let row = |kernel: &Kernel| {
        vec![
            Cell::number(kernel.vgpr_count),
            Cell::number(kernel.agpr_count),
            Cell::number(kernel.sgpr_count),
            Cell::number(kernel.vgpr_spill_count),
            Cell::number(kernel.sgpr_spill_count),
            Cell::number(kernel.group_segment_fixed_size),
            Cell::scratch(kernel.private_segment_fixed_size, kernel.uses_dynamic_stack),
            Cell::number(kernel.wavefront_size),
            Cell::number(kernel.arg_count),
            Cell::text(if demangle { demangled(&kernel.name) } else { kernel.name.as_str().into() }),
        ]
    };
    let headings = ["VGPR", "AGPR", "SGPR", "VSPILL", "SSPILL", "LDS", "SCRATCH", "WAVE", "ARGS", "KERNEL"];
    columns::write_table(out, &headings, &Vec::from_iter(kernels.iter().map(row)))
}
