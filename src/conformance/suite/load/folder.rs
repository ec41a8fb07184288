//! Reading the files of a suite's folder, and no others.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use crate::store::saved;
use crate::suite::SuiteError;
use crate::suite::formats::index::INDEX;

const MAX_TEXT: u64 = 64 << 20;
const MAX_FIXTURES: u64 = 1 << 30;

const OUTSIDE: &str = "lies outside the suite's folder";

pub(crate) struct Folder {
    real_path: PathBuf,
    fixtures: HashMap<PathBuf, Arc<[u8]>>,
    fixture_bytes: u64,
    texts: Vec<PathBuf>,
}

/// The files of a folder that may hold cases, in order.
#[derive(Default)]
pub(crate) struct Listing {
    pub case_files: Vec<PathBuf>,
    pub indexes: Vec<PathBuf>,
}

impl Folder {
    /// A file stands for a suite of itself alone.
    pub fn open(path: &Path) -> Result<(Folder, Listing), SuiteError> {
        let mut real_path = path.canonicalize().map_err(|error| SuiteError::at(path.display(), error))?;
        let listing = if real_path.is_dir() {
            list(path, &real_path)?
        } else {
            real_path.pop();
            Listing { case_files: vec![path.to_owned()], indexes: Vec::new() }
        };
        Ok((Folder { real_path, fixtures: HashMap::new(), fixture_bytes: 0, texts: Vec::new() }, listing))
    }

    /// The real path and the size of a regular file inside the folder.
    fn confine(&self, file: &Path) -> Result<(PathBuf, u64), String> {
        let real = file.canonicalize().map_err(|error| error.to_string())?;
        if !real.starts_with(&self.real_path) {
            return Err(OUTSIDE.into());
        }
        let metadata = real.metadata().map_err(|error| error.to_string())?;
        if metadata.is_file() { Ok((real, metadata.len())) } else { Err("is not a regular file".into()) }
    }

    /// Notes a text that cases came from.
    pub fn note_input(&mut self, file: &Path) {
        self.texts.push(file.to_owned());
    }

    /// Every file that the cases came from.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.texts.iter().chain(self.fixtures.keys()).cloned().collect()
    }

    pub fn text(&self, file: &Path) -> Result<String, SuiteError> {
        let (real, _) = self.confine(file).map_err(|message| SuiteError::at(file.display(), message))?;
        saved::read_file(&real, MAX_TEXT).map_err(|error| SuiteError::at(file.display(), error))
    }

    /// The bytes of a fixture, named relative to the folder.
    pub fn fixture(&mut self, name: &str) -> Result<Arc<[u8]>, String> {
        self.fixture_under(&self.real_path.clone(), name)
    }

    /// The bytes of a fixture, named relative to `base`. Cases that share one share its memory.
    pub fn fixture_under(&mut self, base: &Path, name: &str) -> Result<Arc<[u8]>, String> {
        let named = |message: String| format!("`{name}`: {message}");
        let (real, size) = self.confine(&base.join(name)).map_err(named)?;
        if let Some(bytes) = self.fixtures.get(&real) {
            return Ok(bytes.clone());
        }
        self.fixture_bytes = self.fixture_bytes.saturating_add(size);
        if self.fixture_bytes > MAX_FIXTURES {
            return Err(named(format!("the suite's files pass the limit of {} GiB", MAX_FIXTURES >> 30)));
        }
        let bytes: Arc<[u8]> = fs::read(&real).map_err(|error| named(error.to_string()))?.into();
        self.fixtures.insert(real, bytes.clone());
        Ok(bytes)
    }
}

/// Follows links, and takes each folder once. What a link may hide is an error, since its cases would go unasked.
fn list(path: &Path, real_path: &Path) -> Result<Listing, SuiteError> {
    let (mut listing, mut seen) = (Listing::default(), HashSet::new());
    let mut entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.loop_ancestor().is_some() => continue,
            // An editor's lock file is a hidden link to nowhere.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => return Err(SuiteError::at(path.display(), error)),
        };
        // The folder that the user named counts, whatever its name.
        let is_visible = entry.depth() == 0 || !is_hidden(entry.path());
        if entry.file_type().is_dir() {
            let real = entry.path().canonicalize().map_err(|error| SuiteError::at(entry.path().display(), error))?;
            if is_visible && !real.starts_with(real_path) {
                return Err(SuiteError::at(entry.path().display(), format!("{OUTSIDE}; run it as a suite of its own")));
            } else if !(is_visible && seen.insert(real)) {
                entries.skip_current_dir();
            }
        } else if is_visible && is_yaml(entry.path()) {
            listing.case_files.push(entry.into_path());
        } else if entry.file_name() == INDEX {
            listing.indexes.push(entry.into_path());
        }
    }
    Ok(listing)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_yaml(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    extension == "yaml" || extension == "yml"
}
