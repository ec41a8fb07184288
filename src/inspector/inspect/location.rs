//! Where a file or an object lies.

use std::fmt;
use std::path::PathBuf;

use crate::outcome::{Escaped, path_text, slashed_path};

/// What a stream is called, unless it has a name.
pub(super) const STANDARD_INPUT: &str = "-";

/// A file on disk, a stream, or a member of a package. It prints as `package(member)`, and is safe for a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct FileLocation {
    /// The file on disk, or the name of the stream. If there are `members`, it is the outermost package.
    pub path: PathBuf,
    /// The members that lead to it, the outermost first. All but the last are packages.
    pub members: Vec<String>,
}

/// Where an object lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location<'l> {
    /// The file, with the packages around it.
    pub file: &'l FileLocation,
    /// Its name inside that file: the member of an `ar` archive, the key of a kpack archive, or the name in an `.aks2`.
    pub member: Option<&'l str>,
    /// The section of the host file.
    pub section: Option<&'l str>,
    /// The index of its bundle in the file.
    pub bundle: Option<u64>,
    /// Its entry ID; in an offload binary or a kpack archive, its target ID.
    pub entry: Option<&'l str>,
}

impl FileLocation {
    /// The members as one name, such as `layer.tar(lib/libx.so)`; nothing for a file that is in no package.
    pub fn member(&self) -> Option<String> {
        nested_name(&self.members)
    }

    /// The package that holds it.
    pub fn package(&self) -> Option<FileLocation> {
        Some(FileLocation { path: self.path.clone(), members: self.members.split_last()?.1.to_vec() })
    }

    /// The innermost path, with `/` between its parts.
    pub(crate) fn own_path(&self) -> String {
        self.members.last().cloned().unwrap_or_else(|| slashed_path(&self.path))
    }
}

impl fmt::Display for FileLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Escaped(&path_text(&self.path)).fmt(f)?;
        for member in &self.members {
            write!(f, "({})", Escaped(member))?;
        }
        Ok(())
    }
}

/// `outer(inner)`, from names that have the outermost first.
pub(crate) fn nested_name(names: &[String]) -> Option<String> {
    names.iter().cloned().reduce(|outer, inner| format!("{outer}({inner})"))
}

/// The member that `path` names from the folder of the member `from`. An absolute path counts from the package's root.
pub(crate) fn resolve(from: &str, path: &str) -> String {
    let folder = match from.rsplit_once('/') {
        Some((folder, _)) if !path.starts_with('/') => folder,
        _ => "",
    };
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            part => parts.push(part),
        }
    }
    parts.join("/")
}
