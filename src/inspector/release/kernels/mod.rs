//! One flat table of the kernels of a release.
//!
//! While the release is read, each kernel that may be wanted becomes a row. Then the rows that the [`Query`] selects and
//! lets through its filters are counted. If it has limits, only the rows that break one stay. Last, they are sorted.

mod allocation;
mod query;
mod table;

use std::sync::Arc;
use std::{io, mem};

use foldhash::HashSet;

pub use query::Query;
pub use table::{KernelRow, KernelTable, Launch};

use super::contents::FileContents;
use super::kernel_search::{Search, Wanted};
use super::{Origin, Release};
use crate::inspect::Options;
use crate::outcome::SCHEMA;
use table::RowBuilder;

impl Release<'_> {
    /// Lists kernels. Damage is no error: it is in the table, beside the kernels that could be read.
    ///
    /// # Errors
    ///
    /// If `progress` breaks.
    pub fn kernels(self, query: &Query) -> io::Result<KernelTable> {
        let mut search = Search::new(&query.selection.kernels).strict(query.has_limits());
        let mut builder = RowBuilder::new(query.has_details);
        // The size of a kernel's code is among its details, so those are read whatever the query says.
        let mut contents = self.read(&query.selection, Options::default().details(true), &mut |found, kernels| {
            let rows = kernels
                .into_iter()
                .filter_map(|kernel| Some(builder.row(search.candidate(&kernel.name)?, kernel, found.object())));
            Ok(Box::from_iter(rows))
        })?;
        let mut unmatched = mem::take(&mut contents.unmatched);
        let wanted = search.conclude(contents.selected().flatten().map(|row| &row.name), &mut unmatched);
        if unmatched.is_empty() && contents.selected().all(|rows| rows.is_empty()) {
            unmatched.push("the selected code lists no kernels".to_owned());
        }

        let rows = matching_rows(contents.files, &wanted, query);
        let mut table = KernelTable {
            schema: SCHEMA,
            passed: contents.problems.is_empty(),
            matched: rows.len() as u64,
            names: rows.iter().map(|row| row.name.stored()).collect::<HashSet<_>>().len() as u64,
            over_limit: None,
            unstated: 0,
            unmatched,
            problems: contents.problems,
            kernels: rows,
        };
        if query.has_limits() {
            apply_limits(&mut table, query);
        }
        query.arrange(&mut table.kernels);
        Ok(table)
    }
}

/// The rows that are selected and pass the filters, each with its origin.
fn matching_rows(files: Vec<FileContents<Box<[KernelRow]>>>, wanted: &Wanted, query: &Query) -> Vec<KernelRow> {
    let mut matching = Vec::new();
    for FileContents { file, objects } in files {
        for amd in objects {
            let Some(rows) = amd.selected else { continue };
            let origin = Arc::new(Origin::of(&amd.object, &file));
            for mut row in rows {
                if wanted.has(&row.name) && query.passes_filters(&row) {
                    row.origin = origin.clone();
                    matching.push(row);
                }
            }
        }
    }
    matching
}

/// Keeps only the rows that break a limit, and fails the table if there are any.
fn apply_limits(table: &mut KernelTable, query: &Query) {
    table.unstated = table.kernels.iter().filter(|row| query.lacks_limited_number(row)).count() as u64;
    for row in &mut table.kernels {
        row.breaks = query.broken_limits(row);
    }
    table.kernels.retain(|row| !row.breaks.is_empty());
    table.over_limit = Some(table.kernels.len() as u64);
    // A selection with a typing error must not pass for want of kernels.
    table.passed &= table.kernels.is_empty() && table.unmatched.is_empty();
}
