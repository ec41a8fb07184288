//! Lists what there is to do for one input of a walk.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Input;

pub(super) enum Step<'r> {
    File { path: PathBuf, size: u64 },
    Stream { name: PathBuf, stream: Box<dyn Read + 'r> },
    Link { link: PathBuf, target: PathBuf },
    Unreadable { path: PathBuf, error: io::Error },
}

impl Step<'_> {
    fn file(path: PathBuf) -> Self {
        // A file that cannot be looked at has its error when it is opened.
        let size = fs::metadata(&path).map_or(0, |metadata| metadata.len());
        Step::File { path, size }
    }

    /// How many bytes on disk it reads.
    pub fn size(&self) -> u64 {
        if let Step::File { size, .. } = self { *size } else { 0 }
    }
}

pub(super) fn of(input: Input) -> Vec<Step> {
    match input {
        Input::Stream(name, stream) => vec![Step::Stream { name, stream }],
        Input::Path(path) if path.is_dir() => under(&path),
        Input::Path(path) => vec![Step::file(path)],
    }
}

/// The regular files under a directory, by name. A link to a file counts unless that file is already there.
fn under(directory: &Path) -> Vec<Step<'static>> {
    let root = fs::canonicalize(directory).unwrap_or_else(|_| directory.to_owned());
    let (mut steps, mut outside_targets) = (Vec::new(), HashSet::new());
    for entry in WalkDir::new(directory).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() => steps.push(Step::file(entry.into_path())),
            Ok(entry) if entry.file_type().is_symlink() && entry.path().is_file() => {
                let Ok(target) = fs::canonicalize(entry.path()) else { continue };
                if let Ok(inside) = target.strip_prefix(&root) {
                    steps.push(Step::Link { link: entry.into_path(), target: directory.join(inside) });
                } else if outside_targets.insert(target) {
                    steps.push(Step::file(entry.into_path()));
                }
            }
            Ok(_) => {}
            Err(error) => {
                let (path, message) = (error.path().unwrap_or(directory).to_owned(), error.to_string());
                let error = error.into_io_error().unwrap_or_else(|| io::Error::other(message));
                steps.push(Step::Unreadable { path, error });
            }
        }
    }
    steps
}
