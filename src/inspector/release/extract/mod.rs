//! Writes the code objects of a release to a folder.
//!
//! While the release is read, each object that may be selected is copied to a hidden folder inside that one. Then each
//! object gets its name, the names of the selected ones are checked to be free, and only then are those moved into
//! place. The rest go with the hidden folder, so no failure leaves a file half written.

mod copier;
mod file_names;

use std::fs;
use std::io::{self, ErrorKind};
use std::mem;
use std::path::Path;

use serde::Serialize;
use tempfile::{TempDir, TempPath};

use super::contents::{AmdObject, Contents, FileContents};
use super::kernel_search::{Search, Wanted};
use super::{KernelName, Origin, Problem, Release, Selection};
use crate::inspect::Options;
use crate::outcome::{Kind, ObjectStatus, SCHEMA};
use crate::store::{Guard, cannot_write, holds};
use file_names::FileNames;

/// What `extract` has written.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    /// Those of its kernels that may be the ones asked for.
    kernels: Vec<KernelName>,
}

/// A file in the hidden folder that is to be moved into place.
struct Output {
    description: Extracted,
    staged: TempPath,
}

/// What to do where the name of a file is taken.
enum IfTaken {
    /// Unless the guard objects.
    Replace(Guard),
    Fail,
}

impl Release<'_> {
    /// Writes each selected object into `folder`, byte for byte. Damage is no error: it is in the result.
    ///
    /// # Errors
    ///
    /// If `progress` breaks, a file cannot be written, or a name is taken: by any file if `overwrite` is false, and
    /// else by an input or a read-only file. Then no file has been written, unless moving one into place has failed;
    /// and none is ever left in part.
    pub fn extract(self, selection: &Selection, folder: &Path, overwrite: bool) -> io::Result<Extraction> {
        let stage = create_stage(folder).map_err(|error| cannot_write(folder, error))?;
        let mut search = Search::new(&selection.kernels);
        let mut contents = self.stage_objects(selection, &mut search, folder, stage.path())?;
        let mut unmatched = mem::take(&mut contents.unmatched);
        let wanted = search.conclude(contents.selected().flat_map(|staged| &staged.kernels), &mut unmatched);

        let inputs = contents.files.iter().map(|contents| &contents.file.location.path);
        let if_taken = if overwrite { IfTaken::Replace(Guard::of(inputs)) } else { IfTaken::Fail };
        let files = move_into_place(name_outputs(contents.files, &wanted), folder, &if_taken)?;
        if files.is_empty() && unmatched.is_empty() {
            unmatched.push("no selected object has its bytes".to_owned());
        }
        let passed = unmatched.is_empty() && contents.problems.is_empty();
        Ok(Extraction { schema: SCHEMA, passed, unmatched, problems: contents.problems, files })
    }

    /// Reads the release, and copies each object that may be selected into `stage`. Errors name `folder`.
    fn stage_objects(
        self,
        selection: &Selection,
        search: &mut Search,
        folder: &Path,
        stage: &Path,
    ) -> io::Result<Contents<Staged>> {
        let is_by_kernel = !selection.kernels.is_empty();
        let (contents, last_writes) = copier::with_copier(stage, |copier| {
            self.read(selection, Options::default().kernels(is_by_kernel), &mut |found, kernels| {
                let kernels = Vec::from_iter(kernels.iter().filter_map(|kernel| search.candidate(&kernel.name)));
                if is_by_kernel && kernels.is_empty() {
                    return Ok(Staged { file: None, kernels });
                }
                let file = copier.copy(found).map_err(|error| cannot_write(folder, error))?;
                Ok(Staged { file, kernels })
            })
        });
        // What ended the reading came first.
        let contents = contents?;
        last_writes.map_err(|error| cannot_write(folder, error))?;
        Ok(contents)
    }
}

/// The hidden folder. It is inside `folder`, since a file can be moved at one stroke only within a file system.
fn create_stage(folder: &Path) -> io::Result<TempDir> {
    fs::create_dir_all(folder)?;
    tempfile::Builder::new().prefix(".gfxconform-").tempdir_in(folder)
}

fn name_outputs(files: Vec<FileContents<Staged>>, wanted: &Wanted) -> Vec<Output> {
    let mut names = FileNames::default();
    let mut outputs = Vec::new();
    for FileContents { file, objects } in files {
        for AmdObject { object, selected, .. } in objects {
            // Every object gets a name, so that none depends on what is selected.
            let name = names.next(&file.places[0].route, &object);
            if let Some(Staged { file: Some(staged), kernels }) = selected
                && wanted.has_object_with(&kernels)
            {
                let description = Extracted {
                    name,
                    origin: Origin::of(&object, &file),
                    kind: object.kind,
                    status: object.status,
                    size: object.size.unwrap_or(0),
                };
                outputs.push(Output { description, staged });
            }
        }
    }
    outputs
}

fn move_into_place(outputs: Vec<Output>, folder: &Path, if_taken: &IfTaken) -> io::Result<Vec<Extracted>> {
    // All names are checked first, so that one which is taken leaves the folder as it was.
    for output in &outputs {
        let path = folder.join(&output.description.name);
        check_free(&path, &output.staged, if_taken).map_err(|error| cannot_write(&path, error))?;
    }
    let mut files = Vec::with_capacity(outputs.len());
    for Output { description, staged } in outputs {
        let path = folder.join(&description.name);
        // Either way a link is replaced or refused, and never followed.
        let moved = match if_taken {
            IfTaken::Replace(_) => staged.persist(&path),
            IfTaken::Fail => staged.persist_noclobber(&path),
        };
        moved.map_err(|failure| cannot_write(&path, failure.error))?;
        files.push(description);
    }
    Ok(files)
}

fn check_free(path: &Path, staged: &Path, if_taken: &IfTaken) -> io::Result<()> {
    match (path.symlink_metadata(), if_taken) {
        (Ok(present), _) if present.is_dir() => Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder")),
        (Ok(_), IfTaken::Fail) => Err(io::Error::new(ErrorKind::AlreadyExists, "it exists")),
        // The user has said that such files are theirs to replace. One that a rerun has read is lost only if it changes.
        (Ok(present), IfTaken::Replace(guard)) if present.is_file() => match guard.check(path, || Ok(())) {
            Err(_) if holds(path, &fs::read(staged)?) => Ok(()),
            result => result,
        },
        (Err(error), _) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}
