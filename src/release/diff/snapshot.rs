//! All that a comparison needs of one build, and the file that keeps it.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Read, Write};
use std::sync::Arc;

use indexmap::IndexSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Totals;
use crate::gate::inventory::Item;
use crate::inspect::{Options, nested_name};
use crate::outcome::{Argument, Escaped, Kernel, SCHEMA, check_schema, saved};
use crate::release::contents::Held;
use crate::release::{Figures, Problem, Release, Selection};

/// The most bytes of a snapshot, which is far above those of the largest releases.
const LONGEST: u64 = 1 << 30;
const FORMAT: &str = "gfxconform-snapshot";
/// What stands for the target of an object that names no processor.
const NO_TARGET: &str = "unknown";

/// One side of a [`diff`](super::diff), which can be saved in place of the build.
#[derive(Clone, Debug)]
pub struct Snapshot(pub(super) SnapshotFile);

/// Why bytes are no snapshot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Escaped(.0))]
pub struct SnapshotError(String);

/// The targets and kernels of a build, in JSON. What kernels share is listed once, and they give its index.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Snapshot")]
pub(crate) struct SnapshotFile {
    /// `gfxconform-snapshot`.
    format: String,
    /// The format version: 1.
    schema: u32,
    /// The files that could not be read whole.
    pub(super) problems: Vec<Problem>,
    /// The files with AMD GPU code, and the programs and libraries without. A split library has that of its archives.
    pub(super) files: Vec<SavedFile>,
    /// The names of kernels, as stored.
    pub(super) names: Vec<Arc<str>>,
    /// The numbers of kernels.
    pub(super) figures: Vec<Figures>,
    /// The arguments of kernels.
    pub(super) layouts: Vec<Arc<[Argument]>>,
}

/// A file and its code.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(super) struct SavedFile {
    /// Its path from the directory or the package that was named, after those of the packages between.
    pub route: Vec<String>,
    /// The files that are shipped one for each GPU share this number.
    pub set: Option<usize>,
    /// By target ID.
    pub targets: BTreeMap<String, SavedTarget>,
}

/// The objects of one file for one target.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(super) struct SavedTarget {
    /// Whether some runtime loads one of them.
    pub loads: bool,
    /// Their sums.
    pub totals: Totals,
    /// Their kernels.
    pub kernels: Vec<SavedKernel>,
}

/// Indexes into `names`, `figures` and `layouts`, and then the code size.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub(super) struct SavedKernel(pub usize, pub usize, pub usize, pub Option<u64>);

impl Release<'_> {
    /// Reads what a comparison needs. Damage is no error: it stays in the snapshot, and fails each comparison.
    ///
    /// # Errors
    ///
    /// If `progress` breaks.
    pub fn snapshot(self) -> io::Result<Snapshot> {
        let mut tables = Tables::default();
        let contents = self.read(&Selection::default(), Options::default().details(true), &mut |_, kernels| {
            Ok(kernels.into_iter().map(|kernel| tables.save(kernel)).collect())
        })?;
        Ok(Snapshot(SnapshotFile {
            format: FORMAT.to_owned(),
            schema: SCHEMA,
            problems: contents.problems,
            files: saved_files(contents.files),
            names: tables.names.into_iter().map(Arc::from).collect(),
            figures: tables.figures.into_iter().collect(),
            layouts: tables.layouts.into_iter().map(Arc::from).collect(),
        }))
    }
}

#[derive(Default)]
struct Tables {
    names: IndexSet<String>,
    figures: IndexSet<Figures>,
    layouts: IndexSet<Vec<Argument>>,
}

impl Tables {
    fn save(&mut self, kernel: Kernel) -> SavedKernel {
        let (figures, _) = self.figures.insert_full(Figures::of(&kernel));
        let (name, _) = self.names.insert_full(kernel.name);
        let details = kernel.details.unwrap_or_default();
        let (layout, _) = self.layouts.insert_full(details.args.unwrap_or_default());
        SavedKernel(name, figures, layout, details.code_size)
    }
}

fn saved_files(files: Vec<(Item, Vec<Held<Vec<SavedKernel>>>)>) -> Vec<SavedFile> {
    let positions: HashMap<_, _> = files.iter().zip(0..).map(|((file, _), at)| (file.number, at)).collect();
    let empty =
        |(file, _): &(Item, _)| SavedFile { route: file.route.clone(), set: file.set, targets: BTreeMap::new() };
    let mut saved = Vec::from_iter(files.iter().map(empty));
    for (file, objects) in &files {
        for held in objects {
            let libraries = held.libraries(file).map(|numbers| Vec::from_iter(numbers.iter().copied()));
            for owner in libraries.unwrap_or_else(|| vec![file.number]) {
                saved[positions[&owner]].add(held);
            }
        }
    }
    let with_items = saved.into_iter().zip(&files);
    with_items.filter(|(saved, (file, _))| saved.has_code() || file.is_program).map(|(saved, _)| saved).collect()
}

impl SavedFile {
    fn add(&mut self, Held { object, is_loadable, taken, .. }: &Held<Vec<SavedKernel>>) {
        let name = object.target.as_ref().map_or_else(|| NO_TARGET.to_owned(), ToString::to_string);
        let (target, kernels) = (self.targets.entry(name).or_default(), taken.as_deref().unwrap_or_default());
        target.loads |= is_loadable;
        target.kernels.extend(kernels);
        target.totals.add(Totals {
            objects: 1,
            kernels: kernels.len() as u64,
            size: object.size.unwrap_or(0),
            stored_size: object.size_as_stored().unwrap_or(0),
        });
    }

    pub fn has_code(&self) -> bool {
        !self.targets.is_empty()
    }

    /// As `inspect` names a member: `package(member)`.
    pub fn name(&self) -> String {
        nested_name(&self.route).unwrap_or_default()
    }
}

impl Snapshot {
    /// Whether a file that starts so is meant as a snapshot: no build starts as JSON does.
    pub fn is_start(head: &[u8]) -> bool {
        let mut text = Vec::new();
        // Nothing can fail between two buffers.
        _ = saved::decoded(head).read_to_end(&mut text);
        let is_json = text.iter().filter(|byte| !byte.is_ascii_whitespace() && **byte != 0).take(2).eq(b"{\"");
        // With a comment in front it is no snapshot either, but its error says more than a build without code does.
        is_json || !text.contains(&0) && memchr::memmem::find(&text, FORMAT.as_bytes()).is_some()
    }

    /// Reads what [`Snapshot::write`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    ///
    /// If reading fails, or the bytes are no whole snapshot of a version that this release knows.
    pub fn read(source: impl Read) -> Result<Snapshot, SnapshotError> {
        /// Read first, since another version may have other fields.
        #[derive(Deserialize)]
        struct Version {
            format: Option<String>,
            schema: Option<u32>,
        }

        let failed = |error: &dyn std::fmt::Display| SnapshotError(format!("{:.400}", error.to_string()));
        let text = &saved::read_text(source, LONGEST).map_err(|error| failed(&error))?;
        let Version { format, schema } = serde_json::from_str(text).map_err(|error| failed(&error))?;
        if format.as_deref() != Some(FORMAT) {
            return Err(failed(&format_args!("it is JSON, and its `format` is not `{FORMAT}`")));
        }
        if let Some(schema) = schema {
            check_schema("it", schema, SCHEMA).map_err(SnapshotError)?;
        }
        let file: SnapshotFile = serde_json::from_str(text).map_err(|error| failed(&error))?;
        file.check_indexes().map_err(|fault| failed(&fault))?;
        Ok(Snapshot(file))
    }

    /// Writes it as JSON. The same build gives the same bytes.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut out, &self.0)?;
        writeln!(out)
    }

    /// The files that could not be read whole.
    pub fn problems(&self) -> &[Problem] {
        &self.0.problems
    }

    /// The sums of all its code.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        self.0.files.iter().flat_map(|file| file.targets.values()).for_each(|target| totals.add(target.totals));
        totals
    }
}

impl SnapshotFile {
    fn check_indexes(&self) -> Result<(), String> {
        let is_inside = |&SavedKernel(name, figures, layout, _): &SavedKernel| {
            name < self.names.len() && figures < self.figures.len() && layout < self.layouts.len()
        };
        for (index, file) in self.files.iter().enumerate() {
            if let Some((target, _)) = file.targets.iter().find(|(_, code)| !code.kernels.iter().all(is_inside)) {
                return Err(format!("files[{index}]: a kernel of {target} has an index past the end of its list"));
            }
        }
        Ok(())
    }
}
