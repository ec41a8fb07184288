//! Lists what there is to do for one input of a walk.

use std::collections::HashMap;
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

/// With `enters_links`, a folder outside the input is walked if a link leads there.
pub(super) fn of(input: Input, enters_links: bool) -> Vec<Step> {
    match input {
        Input::Stream(name, stream) => vec![Step::Stream { name, stream }],
        Input::Path(path) if path.is_dir() => under(path, enters_links),
        Input::Path(path) => vec![Step::file(path)],
    }
}

/// The regular files under a directory, by name, and then those that only its links lead to. Each is read once.
fn under(directory: PathBuf, enters_links: bool) -> Vec<Step<'static>> {
    let root = fs::canonicalize(&directory).unwrap_or_else(|_| directory.clone());
    let mut lister = Lister { enters_links, ..Lister::default() };
    lister.names.insert(root.clone(), directory.clone());
    lister.folders.push((directory, root));
    while let Some((folder, real)) = lister.folders.pop() {
        lister.list(&folder, &real);
    }
    lister.steps
}

#[derive(Default)]
struct Lister {
    enters_links: bool,
    steps: Vec<Step<'static>>,
    /// For the real path of the input, and of all that links have added to it, its name in the walk.
    names: HashMap<PathBuf, PathBuf>,
    /// The folders that have yet to be listed: the name of each, and its real path.
    folders: Vec<(PathBuf, PathBuf)>,
}

impl Lister {
    fn list(&mut self, folder: &Path, real: &Path) {
        let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let (path, message) = (error.path().unwrap_or(folder).to_owned(), error.to_string());
                    let error = error.into_io_error().unwrap_or_else(|| io::Error::other(message));
                    self.steps.push(Step::Unreadable { path, error });
                    continue;
                }
            };
            let (kind, path) = (entry.file_type(), entry.into_path());
            if kind.is_symlink() {
                self.follow(path, real);
            } else if let Some(name) =
                path.strip_prefix(folder).ok().and_then(|below| self.names.get(&real.join(below)))
            {
                // An earlier link has led straight here.
                self.steps.push(Step::Link { link: path, target: name.clone() });
                if kind.is_dir() {
                    entries.skip_current_dir();
                }
            } else if kind.is_file() {
                self.steps.push(Step::file(path));
            }
        }
    }

    /// `around` is the real path of the folder that is being listed.
    fn follow(&mut self, link: PathBuf, around: &Path) {
        let Ok(real) = fs::canonicalize(&link) else {
            // It leads nowhere, or round in a circle.
            let target = fs::read_link(&link).unwrap_or_default();
            return self.steps.push(Step::Link { target: link.with_file_name(target), link });
        };
        if let Some(target) = self.name_of(&real) {
            self.steps.push(Step::Link { link, target });
        } else if real.is_file() {
            self.names.insert(real, link.clone());
            self.steps.push(Step::file(link));
        // A folder above the link has the link again, and all that lies beside the input.
        } else if self.enters_links && real.is_dir() && !around.starts_with(&real) {
            self.names.insert(real.clone(), link.clone());
            self.folders.push((link, real));
        }
    }

    /// The name under which the walk has a real path, if it has it.
    fn name_of(&self, real: &Path) -> Option<PathBuf> {
        let (known, name) = real.ancestors().find_map(|above| self.names.get_key_value(above))?;
        Some(name.iter().chain(real.strip_prefix(known).ok()?).collect())
    }
}
