//! Writes the code objects of a release to a folder.
//!
//! Each is first written to a hidden folder inside it, and takes its name only when all have been read.

mod copier;
mod file_names;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use schemars::JsonSchema;
use serde::Serialize;
use tempfile::TempPath;

use super::contents::Contents;
use super::kernel_name::{Search, Wanted};
use super::{KernelName, Origin, Problem, Release, Selection};
use crate::inspect::Options;
use crate::outcome::{Escaped, Kind, ObjectStatus, SCHEMA};
use file_names::FileNames;

/// What `extract` has written.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Extraction {
    /// The format version: 1.
    pub schema: u32,
    /// Whether all that was asked for is there, and there is no problem.
    pub passed: bool,
    /// What the selection asks for in vain.
    pub unmatched: Vec<String>,
    /// The files that could not be read whole. An object of theirs is written if all its bytes are there.
    pub problems: Vec<Problem>,
    /// The files, in the order of their objects.
    pub files: Vec<Extracted>,
}

/// One file that has been written.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Extracted {
    /// Its name in the folder.
    pub name: String,
    /// Where it came from.
    #[serde(flatten)]
    pub origin: Origin,
    /// What it is.
    pub kind: Kind,
    /// `complete`, unless it is damaged, in conflict or too new.
    pub status: ObjectStatus,
    /// Its size in bytes.
    pub size: u64,
}

/// An object that may be wanted.
struct Staged {
    /// Absent if it has no bytes, lacks some, or has none of the kernels that are asked for.
    file: Option<TempPath>,
    kernels: Vec<KernelName>,
}

impl Release<'_> {
    /// Writes each selected object into `folder`, byte for byte. Damage is no error: it is in the result.
    ///
    /// # Errors
    ///
    /// If `progress` breaks, a file cannot be written, or a name is taken and `overwrite` is false. Then no file has
    /// been written, unless moving one into place has failed; and none is ever left in part.
    pub fn extract(self, selection: &Selection, folder: &Path, overwrite: bool) -> io::Result<Extraction> {
        let in_folder = |error| cannot_write(folder, error);
        fs::create_dir_all(folder).map_err(in_folder)?;
        let stage = tempfile::Builder::new().prefix(".gfxconform-").tempdir_in(folder).map_err(in_folder)?;

        let (mut search, is_by_kernel) = (Search::new(&selection.kernels), !selection.kernels.is_empty());
        let (contents, written) = copier::with_copier(stage.path(), |copier| {
            self.read(selection, Options::default().kernels(is_by_kernel), &mut |found, kernels| {
                let kernels = Vec::from_iter(kernels.iter().filter_map(|kernel| search.candidate(&kernel.name)));
                if is_by_kernel && kernels.is_empty() {
                    return Ok(Staged { file: None, kernels });
                }
                Ok(Staged { file: copier.copy(found).map_err(in_folder)?, kernels })
            })
        });
        let mut contents = contents?;
        written.map_err(in_folder)?;
        let (mut unmatched, problems) = (contents.unmatched.split_off(0), contents.problems.split_off(0));
        let wanted = search.conclude(contents.taken().flat_map(|staged| &staged.kernels), &mut unmatched);

        let (files, staged): (Vec<_>, Vec<_>) = name_wanted(contents, &wanted).into_iter().unzip();
        files.iter().try_for_each(|file| check_free(&folder.join(&file.name), overwrite))?;
        for (file, staged) in files.iter().zip(staged) {
            // Either way a link is replaced or refused, and never followed.
            let path = folder.join(&file.name);
            let moved = if overwrite { staged.persist(&path) } else { staged.persist_noclobber(&path) };
            moved.map_err(|failure| cannot_write(&path, failure.error))?;
        }
        if files.is_empty() && unmatched.is_empty() {
            unmatched.push("no selected object has its bytes".to_owned());
        }
        let passed = unmatched.is_empty() && problems.is_empty();
        Ok(Extraction { schema: SCHEMA, passed, unmatched, problems, files })
    }
}

/// Every object gets a name, so that none depends on what is selected.
fn name_wanted(contents: Contents<Staged>, wanted: &Wanted) -> Vec<(Extracted, TempPath)> {
    let (mut names, mut files) = (FileNames::default(), Vec::new());
    for (source, objects) in contents.files {
        for held in objects {
            let (name, origin) = (names.next(&source.route, &held.object), held.origin(&source));
            let Some(Staged { file: Some(file), kernels }) = held.taken else { continue };
            if wanted.is_everything() || kernels.iter().any(|kernel| wanted.has(kernel)) {
                let (kind, status, size) = (held.object.kind, held.object.status, held.object.size.unwrap_or(0));
                files.push((Extracted { name, origin, kind, status, size }, file));
            }
        }
    }
    files
}

fn check_free(path: &Path, overwrite: bool) -> io::Result<()> {
    let fault = match path.symlink_metadata() {
        Ok(present) if present.is_dir() => io::Error::new(ErrorKind::IsADirectory, "it is a folder"),
        Ok(_) if !overwrite => io::Error::new(ErrorKind::AlreadyExists, "it exists"),
        Err(error) if error.kind() != ErrorKind::NotFound => error,
        _ => return Ok(()),
    };
    Err(cannot_write(path, fault))
}

fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", Escaped(&path.to_string_lossy())))
}
