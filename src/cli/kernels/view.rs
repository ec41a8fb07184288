//! The table of kernels for a terminal, and the line under it that counts them or says whether the limits hold.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use super::details;
use crate::cli::columns::{self, Cell, ERROR, GOOD, PLAIN, STRONG, counted, grouped};
use crate::cli::stdout;
use crate::names::file_name;
use crate::outcome::{Escaped, shortened};
use crate::release::{KernelRow, KernelTable, Measure, Origin};

/// The numbers that always have a column. Any other has one if it is asked for.
const SHOWN: &[Measure] = &[
    Measure::VGPRS,
    Measure::AGPRS,
    Measure::SGPRS,
    Measure::VGPR_SPILLS,
    Measure::SGPR_SPILLS,
    Measure::LDS,
    Measure::SCRATCH,
    Measure::CODE_SIZE,
];

pub(super) struct View {
    /// What is sorted by or limited, and so has a column.
    pub asked: Vec<Measure>,
    pub name_style: NameStyle,
    /// So many characters of a name are shown.
    pub name_length: usize,
}

pub(super) enum NameStyle {
    Stored,
    Demangled,
}

impl View {
    pub fn print(&self, table: &KernelTable) -> io::Result<()> {
        let mut out = stdout();
        if table.kernels.iter().any(|row| row.launch.is_some()) {
            for row in &table.kernels {
                details::write(&mut out, row)?;
            }
        } else if !table.kernels.is_empty() {
            self.write_table(&mut out, &table.kernels)?;
            if table.kernels.iter().any(|row| row.breaks.iter().any(|&measure| row.allocated(measure).is_some())) {
                writeln!(out, "  * from the descriptor, which gives more than the metadata says")?;
            }
            writeln!(out)?;
        }
        write_conclusion(&mut out, table)?;
        out.flush()
    }

    /// `rows` is not empty.
    fn write_table(&self, out: &mut impl Write, rows: &[KernelRow]) -> io::Result<()> {
        let mut measures = SHOWN.to_vec();
        measures.extend(Measure::all().filter(|measure| self.asked.contains(measure) && !SHOWN.contains(measure)));
        let file_labels = file_labels(rows);
        let mut headings = Vec::new();
        match file_labels {
            Some(_) => headings.push("FILE"),
            None => writeln!(out, "{STRONG}{}{STRONG:#}", Escaped(&SourceFile::of(&rows[0].origin).full_name()))?,
        }
        let has_keys = rows.iter().any(|row| row.origin.key.is_some());
        headings.extend(has_keys.then_some("KEY"));
        headings.extend(["BUNDLE", "TARGET"]);
        headings.extend(measures.iter().map(|measure| measure.heading()));
        headings.push("KERNEL");
        columns::write_rows(
            out,
            &headings,
            rows.iter().map(|row| self.cells(row, file_labels.as_ref(), has_keys, &measures)),
        )
    }

    fn cells(
        &self,
        row: &KernelRow,
        file_labels: Option<&FileLabels>,
        has_keys: bool,
        measures: &[Measure],
    ) -> Vec<Cell> {
        let mut cells = Vec::new();
        if let Some(labels) = file_labels {
            cells.push(Cell::maybe(labels.get(&SourceFile::of(&row.origin))));
        }
        cells.extend(has_keys.then(|| Cell::maybe(row.origin.key.as_ref())));
        cells.extend([Cell::number(row.origin.bundle), Cell::maybe(row.origin.target.as_ref())]);
        cells.extend(measures.iter().map(|&measure| number_cell(row, measure)));
        let name = match self.name_style {
            NameStyle::Stored => row.name.stored(),
            NameStyle::Demangled => row.name.demangled(),
        };
        cells.push(Cell::text(shortened(name, self.name_length)));
        cells
    }
}

fn number_cell(row: &KernelRow, measure: Measure) -> Cell {
    let is_broken = row.breaks.contains(&measure);
    let has_dynamic_stack = is_broken && row.allocated(Measure::DYNAMIC_STACK).is_some();
    let cell = match (measure, row.allocated(measure)) {
        (_, Some(allocated)) if is_broken => Cell::text(grouped(allocated) + "*").right(),
        (Measure::SCRATCH, _) if has_dynamic_stack => Cell::scratch(row.measure(measure), Some(true)),
        (Measure::SCRATCH, _) => Cell::scratch(row.measure(measure), row.figures.uses_dynamic_stack),
        _ => Cell::number(row.measure(measure)),
    };
    cell.styled(if is_broken { ERROR } else { PLAIN })
}

/// The file that holds a kernel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SourceFile<'r> {
    path: &'r str,
    member: Option<&'r str>,
}

impl<'r> SourceFile<'r> {
    fn of(origin: &'r Origin) -> SourceFile<'r> {
        SourceFile { path: &origin.path, member: origin.member.as_deref() }
    }

    fn short_name(self) -> String {
        // A member of an inner package is written `outer(inner)`.
        file_name(self.member.unwrap_or(self.path)).trim_end_matches(')').to_owned()
    }

    fn path_in_package(self) -> String {
        self.member.unwrap_or(self.path).to_owned()
    }

    fn full_name(self) -> String {
        match self.member {
            Some(member) => format!("{}({member})", self.path),
            None => self.path.to_owned(),
        }
    }
}

type FileLabels<'r> = HashMap<SourceFile<'r>, String>;

/// The shortest kind of name that tells the files of a table apart. One file needs none.
fn file_labels(rows: &[KernelRow]) -> Option<FileLabels<'_>> {
    let files: HashSet<SourceFile> = rows.iter().map(|row| SourceFile::of(&row.origin)).collect();
    if files.len() <= 1 {
        return None;
    }
    let mut labels = FileLabels::new();
    for name_of in [SourceFile::short_name, SourceFile::path_in_package, SourceFile::full_name] {
        labels = files.iter().map(|&file| (file, name_of(file))).collect();
        if labels.values().collect::<HashSet<_>>().len() == files.len() {
            break;
        }
    }
    Some(labels)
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
    if table.unstated > 0 {
        write!(out, ", {} of them for not stating the number", grouped(table.unstated))?;
    }
    if listed < table.over_limit.unwrap_or(table.matched) {
        write!(out, "; {} shown", grouped(listed))?;
    }
    writeln!(out)
}
