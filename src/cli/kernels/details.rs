//! One kernel in full for a terminal: its names, its metadata, its descriptor and its arguments.

use std::io::{self, Write};

use crate::cli::columns::{self, Cell, FAINT, STRONG};
use crate::outcome::{Argument, Descriptor, Directives, Escaped, Registers};
use crate::release::{KernelRow, Launch, Measure};

const DIRECTIVES_IN_A_LINE: usize = 3;

pub(super) fn write(out: &mut impl Write, row: &KernelRow) -> io::Result<()> {
    let Some(Launch { symbol, args, descriptor, directives, allocated_registers }) = row.launch.as_deref() else {
        return Ok(());
    };
    writeln!(out, "{STRONG}{}{STRONG:#}", Escaped(row.name.demangled()))?;
    write_line(out, "name", row.name.stored())?;
    if let Some(symbol) = symbol {
        write_line(out, "symbol", symbol)?;
    }
    match row.origin.bundle {
        Some(bundle) => write_line(out, "in", &format!("{}, bundle {bundle}", row.origin))?,
        None => write_line(out, "in", &row.origin.to_string())?,
    }
    if let Some(target) = &row.origin.target {
        write_line(out, "target", target)?;
    }
    write_line(out, "metadata", &stated_numbers(row))?;
    if let Some(descriptor) = descriptor {
        write_line(out, "descriptor", &descriptor_sizes(descriptor))?;
        write_line(out, "", &descriptor_words(descriptor))?;
    }
    for (line, text) in directives.iter().flat_map(|directives| directive_lines(directives)).enumerate() {
        write_line(out, if line == 0 { "directives" } else { "" }, &text)?;
    }
    if let Some(registers) = allocated_registers {
        write_line(out, "allocates", &register_counts(registers))?;
    }
    let arguments = args.as_deref().unwrap_or_default().iter().zip(0..);
    let rows = arguments.map(|(argument, index)| argument_cells(index, argument));
    columns::write_rows(out, &["ARGUMENT", "OFFSET", "SIZE", "KIND"], rows)?;
    writeln!(out)
}

fn write_line(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    writeln!(out, "  {FAINT}{label:<10}{FAINT:#}  {}", Escaped(text))
}

fn stated_numbers(row: &KernelRow) -> String {
    let mut stated = Vec::new();
    for measure in Measure::all() {
        if let Some(value) = row.measure(measure) {
            stated.push(format!("{} {value}", measure.short_name()));
        }
    }
    stated.join(", ")
}

fn descriptor_sizes(descriptor: &Descriptor) -> String {
    let Descriptor {
        group_segment_fixed_size: lds,
        private_segment_fixed_size: scratch,
        kernarg_size,
        entry_offset,
        ..
    } = descriptor;
    format!("lds {lds}, scratch {scratch}, kernarg-size {kernarg_size}, entry offset {entry_offset}")
}

fn descriptor_words(Descriptor { rsrc1, rsrc2, rsrc3, properties, .. }: &Descriptor) -> String {
    format!("rsrc1 {rsrc1:#010x}, rsrc2 {rsrc2:#010x}, rsrc3 {rsrc3:#010x}, properties {properties:#06x}")
}

/// Most are 0, and would hide the rest.
fn directive_lines(directives: &Directives) -> Vec<String> {
    let set = directives.iter().filter(|(_, value)| *value != 0).map(|(name, value)| format!("{name} {value}"));
    let words = Vec::from_iter(set.chain(["all others 0".to_owned()]));
    words.chunks(DIRECTIVES_IN_A_LINE).map(|line| line.join(", ")).collect()
}

fn register_counts(Registers { vgprs, agprs, sgprs }: &Registers) -> String {
    match sgprs {
        Some(sgprs) => format!("vgprs {vgprs}, agprs {agprs}, sgprs {sgprs}"),
        None => format!("vgprs {vgprs}, agprs {agprs}"),
    }
}

fn argument_cells(index: u64, Argument { offset, size, value_kind }: &Argument) -> [Cell; 4] {
    [Cell::number(Some(index)), Cell::number(*offset), Cell::number(*size), Cell::maybe(value_kind.as_ref())]
}
