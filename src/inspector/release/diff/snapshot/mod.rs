//! All that a comparison needs of one build, and the JSON file that keeps it.
//!
//! While the build is read, the name, the figures and the arguments of each kernel go into three tables, each distinct
//! value once. A file is then its kernels by target, as indexes into those. A snapshot that is read back is checked
//! for indexes past their tables, so that the comparison need not.

mod migrate;

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Read, Write};
use std::iter;
use std::sync::Arc;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::Totals;
use crate::gate::inventory::Place;
use crate::gate::ledger::{ErrorScope, Unit};
use crate::inspect::{Options, nested_name};
use crate::outcome::{Argument, Escaped, Kernel, shortened};
use crate::release::contents::{AmdObject, FileContents};
use crate::release::{Figures, Problem, Release, Selection};
use crate::store::{check_schema, saved};

/// The most bytes of a snapshot, which is far above those of the largest releases.
const LONGEST: u64 = 1 << 30;
/// An error can quote a value of the file, which may be of any length.
const MESSAGE_LENGTH: usize = 400;
/// Version 1 has nothing of what the gate says.
const VERSION: u32 = 2;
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

impl SnapshotError {
    fn new(cause: impl ToString) -> SnapshotError {
        SnapshotError(shortened(&cause.to_string(), MESSAGE_LENGTH).into_owned())
    }
}

/// The targets and kernels of a build, in JSON. What kernels share is listed once, and they give its index.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Snapshot"))]
pub(crate) struct SnapshotFile {
    /// `gfxconform-snapshot`.
    format: String,
    /// The format version: 2.
    schema: u32,
    /// The files that could not be read whole.
    pub(super) problems: Vec<Problem>,
    /// For each problem, what a baseline needs to accept it; null for a path that could not be opened.
    #[serde(default)]
    pub(super) error_scopes: Vec<Option<ErrorScope>>,
    /// What `check` says of each file that it judges alone, and of each set.
    #[serde(default)]
    pub(super) units: Vec<Unit>,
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
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct SavedFile {
    /// Its path from the directory or the package that was named, after those of the packages between.
    pub route: Vec<String>,
    /// The index of the unit that it is, or is in.
    #[serde(alias = "set")]
    pub unit: Option<usize>,
    /// Its path inside its set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name_in_set: Option<String>,
    /// By target ID.
    pub targets: BTreeMap<String, SavedTarget>,
}

/// The objects of one file for one target.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct SavedTarget {
    /// Whether some runtime loads one of them.
    pub loads: bool,
    /// Their sums.
    pub totals: Totals,
    /// Their kernels.
    pub kernels: Vec<SavedKernel>,
}

/// Indexes into `names`, `figures` and `layouts`, and then the code size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct SavedKernel(usize, usize, usize, Option<u64>);

// It is a tuple because that is an array in JSON, and the names of fields would be most of the file.
impl SavedKernel {
    pub fn name_index(&self) -> usize {
        self.0
    }

    pub fn figures_index(&self) -> usize {
        self.1
    }

    pub fn layout_index(&self) -> usize {
        self.2
    }

    pub fn code_size(&self) -> Option<u64> {
        self.3
    }
}

impl Release<'_> {
    /// Reads what a comparison needs. Damage is no error: it stays in the snapshot, and fails each comparison.
    ///
    /// # Errors
    ///
    /// If `progress` breaks.
    pub fn snapshot(self) -> io::Result<Snapshot> {
        let mut tables = Tables::default();
        let release = Release { wants_verdicts: true, ..self };
        let contents = release.read(&Selection::default(), Options::default().details(true), &mut |_, kernels| {
            Ok(kernels.into_iter().map(|kernel| tables.save(kernel)).collect())
        })?;
        let unopened = contents.problems.iter().filter(|problem| problem.status.is_none()).map(|_| None);
        let of_files = contents.files.iter().filter_map(|it| it.file.error_scope.clone()).map(Some);
        Ok(Snapshot(SnapshotFile {
            format: FORMAT.to_owned(),
            schema: VERSION,
            error_scopes: unopened.chain(of_files).collect(),
            problems: contents.problems,
            units: contents.units,
            files: saved_files(&contents.files),
            names: tables.names.into_iter().map(Arc::from).collect(),
            figures: tables.figures.into_iter().collect(),
            layouts: tables.layouts.into_iter().map(Arc::from).collect(),
        }))
    }
}

/// The values that kernels share, while a build is read.
#[derive(Default)]
struct Tables {
    names: IndexSet<String, RandomState>,
    figures: IndexSet<Figures, RandomState>,
    layouts: IndexSet<Vec<Argument>, RandomState>,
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

/// The files that have code, and all programs. The code in a kpack archive is saved with the libraries that use it.
fn saved_files(files: &[FileContents<Vec<SavedKernel>>]) -> Vec<SavedFile> {
    let mut targets_by_id: HashMap<usize, BTreeMap<String, SavedTarget>> = HashMap::new();
    for FileContents { file, objects } in files {
        for (_, object) in objects.iter().enumerate().filter(|(index, _)| !file.runtime_objects.contains(index)) {
            let owners = match object.libraries(file) {
                Some(libraries) => libraries.iter().copied().collect(),
                None => vec![file.id],
            };
            let target = object.object.target.as_ref().map_or(NO_TARGET.to_owned(), ToString::to_string);
            for owner in owners {
                targets_by_id.entry(owner).or_default().entry(target.clone()).or_default().add(object);
            }
        }
    }
    let mut kept = Vec::new();
    for FileContents { file, .. } in files {
        let targets = targets_by_id.remove(&file.id).or(file.is_program.then(BTreeMap::new));
        let copies = targets.into_iter().flat_map(|targets| iter::repeat_n(targets, file.places.len()));
        for (Place { route, unit, name_in_set }, targets) in file.places.iter().zip(copies) {
            kept.push(SavedFile { route: route.clone(), unit: *unit, name_in_set: name_in_set.clone(), targets });
        }
    }
    kept
}

impl SavedTarget {
    fn add(&mut self, AmdObject { object, is_loadable, selected, .. }: &AmdObject<Vec<SavedKernel>>) {
        let kernels = selected.as_deref().unwrap_or_default();
        self.loads |= is_loadable;
        self.kernels.extend(kernels);
        self.totals.add(Totals {
            objects: 1,
            kernels: kernels.len() as u64,
            size: object.size.unwrap_or(0),
            stored_size: object.size_as_stored().unwrap_or(0),
        });
    }
}

impl SavedFile {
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
        // UTF-16 without a byte order mark has a zero beside each of these characters.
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
        Snapshot::parse(&saved::read_text(source, LONGEST).map_err(SnapshotError::new)?)
    }

    /// As [`Snapshot::read`], from a file, whose size is known beforehand.
    #[cfg(feature = "cli")]
    pub(crate) fn load(path: &std::path::Path) -> Result<Snapshot, SnapshotError> {
        Snapshot::parse(&saved::read_file(path, LONGEST).map_err(SnapshotError::new)?)
    }

    fn parse(text: &str) -> Result<Snapshot, SnapshotError> {
        /// Read first, since another version may have other fields.
        #[derive(Deserialize)]
        struct Version {
            format: Option<String>,
            schema: Option<u32>,
        }

        let Version { format, schema } = serde_json::from_str(text).map_err(SnapshotError::new)?;
        if format.as_deref() != Some(FORMAT) {
            return Err(SnapshotError(format!("it is JSON, and its `format` is not `{FORMAT}`")));
        }
        if let Some(schema) = schema {
            check_schema("it", schema, VERSION).map_err(SnapshotError)?;
        }
        let mut file: SnapshotFile = serde_json::from_str(text).map_err(SnapshotError::new)?;
        if file.schema < VERSION {
            (file.units, file.error_scopes) = (migrate::units(&mut file.files), migrate::error_scopes(&file.problems));
            file.schema = VERSION;
        }
        file.check_indexes().map_err(SnapshotError::new)?;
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
        for target in self.0.files.iter().flat_map(|file| file.targets.values()) {
            totals.add(target.totals);
        }
        totals
    }
}

impl SnapshotFile {
    fn check_indexes(&self) -> Result<(), String> {
        if self.error_scopes.len() != self.problems.len() {
            return Err("`error_scopes` and `problems` differ in length".to_owned());
        }
        for (index, file) in self.files.iter().enumerate() {
            if file.unit.is_some_and(|unit| unit >= self.units.len()) {
                return Err(format!("files[{index}]: its unit has an index past the end of its list"));
            }
            for (target, code) in &file.targets {
                if !code.kernels.iter().all(|kernel| self.has_values_of(kernel)) {
                    return Err(format!("files[{index}]: a kernel of {target} has an index past the end of its list"));
                }
            }
        }
        Ok(())
    }

    fn has_values_of(&self, kernel: &SavedKernel) -> bool {
        kernel.name_index() < self.names.len()
            && kernel.figures_index() < self.figures.len()
            && kernel.layout_index() < self.layouts.len()
    }
}
