//! The table of kernels for a terminal.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use crate::cli::columns::{self, Cell, ERROR, FAINT, GOOD, PLAIN, STRONG, counted, grouped};
use crate::cli::stdout;
use crate::gate::names::split_path;
use crate::outcome::{Argument, Descriptor, Escaped, Registers, shortened};
use crate::release::{KernelRow, KernelTable, Launch, Measure, Origin};

const SHOWN: [Measure; 8] = [
    Measure::VGPRS,
    Measure::AGPRS,
    Measure::SGPRS,
    Measure::VGPR_SPILLS,
    Measure::SGPR_SPILLS,
    Measure::LDS,
    Measure::SCRATCH,
    Measure::CODE_SIZE,
];
const NAME_LENGTH: usize = 80;

pub(super) struct View {
    /// What is sorted by or limited, and so has a column.
    pub asked: Vec<Measure>,
    pub demangles: bool,
    pub shortens: bool,
}

impl View {
    pub fn print(&self, table: &KernelTable) -> io::Result<()> {
        let mut out = stdout();
        if table.kernels.iter().any(|row| row.launch.is_some()) {
            table.kernels.iter().try_for_each(|row| write_details(&mut out, row))?;
        } else if !table.kernels.is_empty() {
            self.write_table(&mut out, &table.kernels)?;
            writeln!(out)?;
        }
        write_conclusion(&mut out, table)?;
        out.flush()
    }

    fn write_table(&self, out: &mut impl Write, rows: &[KernelRow]) -> io::Result<()> {
        let further = Measure::all().filter(|it| self.asked.contains(it) && !SHOWN.contains(it));
        let measures = Vec::from_iter(SHOWN.into_iter().chain(further));
        let files = FileLabels::of(rows);
        if !files.are_several() {
            writeln!(out, "{STRONG}{}{STRONG:#}", file_of(&rows[0].origin))?;
        }
        let mut headings = Vec::from_iter(files.are_several().then_some("FILE"));
        headings.extend(["BUNDLE", "TARGET"].into_iter().chain(measures.iter().map(|it| it.names().1)));
        headings.push("KERNEL");
        let cells = |row: &KernelRow| {
            let mut cells = Vec::from_iter(files.are_several().then(|| Cell::text(files.label(&row.origin))));
            cells.extend([Cell::number(row.origin.bundle), Cell::maybe(row.origin.target.as_ref())]);
            cells.extend(measures.iter().map(|&measure| number_cell(row, measure)));
            let name = if self.demangles { row.name.demangled() } else { row.name.stored() };
            cells.push(Cell::text(shortened(name, if self.shortens { NAME_LENGTH } else { usize::MAX })));
            cells
        };
        columns::write_rows(out, &headings, rows.iter().map(cells))
    }
}

fn number_cell(row: &KernelRow, measure: Measure) -> Cell {
    let cell = match measure {
        Measure::SCRATCH => Cell::scratch(row.measure(measure), row.figures.uses_dynamic_stack),
        _ => Cell::number(row.measure(measure)),
    };
    cell.styled(if row.breaks.contains(&measure) { ERROR } else { PLAIN })
}

type FileKey<'r> = (&'r str, Option<&'r str>);

/// The shortest that tells the files of a table apart: their names, their paths in their packages, or all of it.
struct FileLabels<'r>(HashMap<FileKey<'r>, String>);

impl<'r> FileLabels<'r> {
    fn of(rows: &'r [KernelRow]) -> FileLabels<'r> {
        let origins: HashMap<_, &Origin> = rows.iter().map(|row| (key(&row.origin), &*row.origin)).collect();
        let own_path = |origin: &Origin| origin.member.clone().unwrap_or_else(|| origin.path.clone());
        let name = |origin: &Origin| split_path(&own_path(origin)).1.trim_end_matches(')').to_owned();
        let is_telling = |label: &&dyn Fn(&Origin) -> String| {
            HashSet::<_>::from_iter(origins.values().map(|it| label(it))).len() == origins.len()
        };
        let label = [&name as &dyn Fn(&Origin) -> String, &own_path].into_iter().find(is_telling).unwrap_or(&file_of);
        FileLabels(origins.iter().map(|(key, origin)| (*key, label(origin))).collect())
    }

    fn are_several(&self) -> bool {
        self.0.len() > 1
    }

    fn label<'l>(&'l self, origin: &'l Origin) -> &'l str {
        self.0.get(&key(origin)).map_or("", String::as_str)
    }
}

fn key(origin: &Origin) -> FileKey<'_> {
    (&origin.path, origin.member.as_deref())
}

fn file_of(origin: &Origin) -> String {
    let member = origin.member.as_ref().map(|member| format!("({member})")).unwrap_or_default();
    Escaped(&format!("{}{member}", origin.path)).to_string()
}

fn write_details(out: &mut impl Write, row: &KernelRow) -> io::Result<()> {
    let Some(Launch { symbol, args, descriptor, allocated_registers }) = row.launch.as_deref() else { return Ok(()) };
    writeln!(out, "{STRONG}{}{STRONG:#}", Escaped(row.name.demangled()))?;
    let bundle = row.origin.bundle.map(|bundle| format!(", bundle {bundle}")).unwrap_or_default();
    let stated = Measure::all().filter_map(|it| Some(format!("{} {}", it.names().0, row.measure(it)?)));
    let allocated = |Registers { vgprs, agprs, sgprs }: &Registers| {
        format!("vgprs {vgprs}, agprs {agprs}{}", sgprs.map(|it| format!(", sgprs {it}")).unwrap_or_default())
    };
    let lines = [
        ("name", Some(row.name.stored().to_owned())),
        ("symbol", symbol.as_deref().map(str::to_owned)),
        ("in", Some(format!("{}{bundle}", row.origin))),
        ("target", row.origin.target.clone()),
        ("metadata", Some(Vec::from_iter(stated).join(", "))),
        ("descriptor", descriptor.as_ref().map(descriptor_sizes)),
        ("", descriptor.as_ref().map(descriptor_words)),
        ("allocates", allocated_registers.as_ref().map(allocated)),
    ];
    for (label, text) in lines {
        text.iter().try_for_each(|text| writeln!(out, "  {FAINT}{label:<10}{FAINT:#}  {}", Escaped(text)))?;
    }
    let cells = |(argument, index): (&Argument, u64)| {
        let [index, offset, size] = [Some(index), argument.offset, argument.size].map(Cell::number);
        [index, offset, size, Cell::maybe(argument.value_kind.as_ref())]
    };
    let arguments = args.as_deref().unwrap_or_default().iter().zip(0..);
    columns::write_rows(out, &["ARGUMENT", "OFFSET", "SIZE", "KIND"], arguments.map(cells))?;
    writeln!(out)
}

fn descriptor_sizes(it: &Descriptor) -> String {
    format!(
        "lds {}, scratch {}, kernarg-size {}, entry offset {}",
        it.group_segment_fixed_size, it.private_segment_fixed_size, it.kernarg_size, it.entry_offset
    )
}

fn descriptor_words(Descriptor { rsrc1, rsrc2, rsrc3, properties, .. }: &Descriptor) -> String {
    format!("rsrc1 {rsrc1:#010x}, rsrc2 {rsrc2:#010x}, rsrc3 {rsrc3:#010x}, properties {properties:#06x}")
}

fn write_conclusion(out: &mut impl Write, table: &KernelTable) -> io::Result<()> {
    let (matched, listed) = (counted(table.matched, "kernel"), table.kernels.len() as u64);
    match table.over_limit {
        None if table.names == table.matched => write!(out, "{matched}")?,
        None => write!(out, "{matched}, with {}", counted(table.names, "name"))?,
        Some(0) if table.passed => write!(out, "{GOOD}passed{GOOD:#}: no limit is broken in {matched}")?,
        Some(0) if table.problems.is_empty() => write!(out, "{ERROR}failed{ERROR:#}: the selection was not found")?,
        Some(0) => write!(out, "{ERROR}failed{ERROR:#}: not every file could be read whole")?,
        Some(over) => write!(out, "{ERROR}failed{ERROR:#}: a limit is broken by {} of {matched}", grouped(over))?,
    }
    if listed < table.over_limit.unwrap_or(table.matched) {
        write!(out, "; {} shown", grouped(listed))?;
    }
    if table.unstated > 0 {
        write!(out, "; a limited number is not stated by {}", counted(table.unstated, "kernel"))?;
    }
    writeln!(out)
}
