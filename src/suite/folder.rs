//! Reading the files of a suite's folder, and no others.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::SuiteError;
use crate::outcome::saved;

const MAX_TEXT: u64 = 64 << 20;
const MAX_FIXTURES: u64 = 1 << 30;

pub(super) struct Folder {
    /// As the user named it.
    pub path: PathBuf,
    real_path: PathBuf,
    fixtures: HashMap<PathBuf, Arc<[u8]>>,
    fixture_bytes: u64,
    texts: Vec<PathBuf>,
}

impl Folder {
    /// The folder, and its case files in order. A file stands for a suite of itself alone.
    pub fn open(path: &Path) -> Result<(Folder, Vec<PathBuf>), SuiteError> {
        let failed = |error: std::io::Error| SuiteError::at(path.display(), error);
        let mut real_path = path.canonicalize().map_err(failed)?;
        let is_file = !real_path.is_dir();
        let mut files = Vec::new();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible) {
            let file = entry.map_err(|error| SuiteError::at(path.display(), error))?.into_path();
            if is_file || is_case_file(&file) {
                files.push(file);
            }
        }
        if is_file {
            real_path.pop();
        }
        let path = if is_file { real_path.clone() } else { path.to_owned() };
        Ok((Folder { path, real_path, fixtures: HashMap::new(), fixture_bytes: 0, texts: Vec::new() }, files))
    }

    /// The real path and the size of a regular file inside the folder.
    fn confine(&self, file: &Path) -> Result<(PathBuf, u64), String> {
        let real = file.canonicalize().map_err(|error| error.to_string())?;
        if !real.starts_with(&self.real_path) {
            return Err("lies outside the suite's folder".into());
        }
        let metadata = real.metadata().map_err(|error| error.to_string())?;
        if metadata.is_file() { Ok((real, metadata.len())) } else { Err("is not a regular file".into()) }
    }

    /// Every file that has been read.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.texts.iter().chain(self.fixtures.keys()).cloned().collect()
    }

    pub fn text(&mut self, file: &Path) -> Result<String, SuiteError> {
        self.texts.push(file.to_owned());
        let (real, _) = self.confine(file).map_err(|message| SuiteError::at(file.display(), message))?;
        let text = fs::File::open(real).and_then(|opened| saved::read_text(opened, MAX_TEXT));
        text.map_err(|error| SuiteError::at(file.display(), error))
    }

    /// The bytes of a fixture, named relative to the folder. Cases that share one share its memory.
    pub fn fixture(&mut self, name: &str) -> Result<Arc<[u8]>, String> {
        let named = |message: String| format!("`{name}`: {message}");
        let (real, size) = self.confine(&self.real_path.join(name)).map_err(named)?;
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

/// The folder that the user named counts, whatever its name.
fn is_visible(entry: &walkdir::DirEntry) -> bool {
    entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn is_case_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    (extension == "yaml" || extension == "yml") && !path.is_dir()
}
