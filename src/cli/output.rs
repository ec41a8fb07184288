//! Writing the files that a command is asked for, and checking beforehand that it can.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::columns::unless_closed;
use crate::os::output::{FileId, holds_descriptors, lock_folder, restore_owner};
use crate::outcome::Escaped;
use crate::suite::write_whole;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Where a path that the user named leads.
enum Destination {
    /// Opening it again would start a second cursor at 0, and overwrite what is there.
    Stdout,
    Stderr,
    /// A device, a pipe or an open descriptor, which is appended to.
    Stream,
    /// A regular file, present or not, behind any links. It is replaced whole.
    File(PathBuf),
}

impl Destination {
    fn of(path: &Path) -> anyhow::Result<Destination> {
        let id = FileId::of_path(path);
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => bail!("it is a folder"),
            Ok(_) if id.is_some() && id == FileId::of_stream(io::stdout()) => return Ok(Destination::Stdout),
            Ok(_) if id.is_some() && id == FileId::of_stream(io::stderr()) => return Ok(Destination::Stderr),
            Ok(metadata) if !metadata.is_file() => return Ok(Destination::Stream),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
        ensure!(!path.to_string_lossy().ends_with(std::path::is_separator), "it names a folder");
        let mut path = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let Ok(target) = fs::read_link(&path) else { break };
            path.pop();
            if holds_descriptors(&path) {
                return Ok(Destination::Stream);
            }
            path.push(target);
        }
        Ok(Destination::File(without_detours(&path)))
    }
}

/// One spelling for an absolute path, whether or not its end exists.
fn without_detours(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => plain = plain.parent().unwrap_or(&plain).to_owned(),
            part => plain.push(part),
        }
        plain = plain.canonicalize().unwrap_or(plain);
    }
    plain
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", Escaped(&path.to_string_lossy()))
}

/// Checks a command's outputs before its work, so that none is found unwritable after it, or takes an input's place.
pub(super) struct Outputs {
    inputs: HashMap<FileId, PathBuf>,
    files: Vec<PathBuf>,
}

impl Outputs {
    /// Whatever among `inputs` is no regular file is passed over.
    pub fn beside(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Outputs {
        let mut outputs = Outputs { inputs: HashMap::new(), files: Vec::new() };
        for path in inputs {
            outputs.add_input(Some(path.as_ref()));
        }
        outputs
    }

    /// Adds an input that the outputs checked so far may replace.
    pub fn add_input(&mut self, path: Option<&Path>) {
        if let Some(path) = path
            && path.is_file()
            && let Some(id) = FileId::of_path(path)
        {
            self.inputs.insert(id, path.into());
        }
    }

    pub fn check_file(&mut self, path: &Path) -> anyhow::Result<()> {
        self.check_spares_inputs(path)?;
        self.reserve_file(path).with_context(|| cannot_write(path))
    }

    fn reserve_file(&mut self, path: &Path) -> anyhow::Result<()> {
        let Destination::File(file) = Destination::of(path)? else { return Ok(()) };
        ensure!(!self.files.contains(&file), "another output has the same path");
        check_writable(file.parent().unwrap_or(&file))?;
        self.files.push(file);
        Ok(())
    }

    pub fn check_folder(&self, path: &Path) -> anyhow::Result<()> {
        self.try_folder(path).with_context(|| cannot_write(path))
    }

    fn try_folder(&self, path: &Path) -> anyhow::Result<()> {
        let folder = without_detours(&std::path::absolute(path)?);
        ensure!(!self.files.iter().any(|file| folder.starts_with(file)), "another output has the same path");
        check_writable(&folder)
    }

    pub fn check_spares_inputs(&self, path: &Path) -> anyhow::Result<()> {
        match FileId::of_path(path).and_then(|id| self.inputs.get(&id)) {
            Some(input) => {
                bail!("{}: it would overwrite the input {}", cannot_write(path), Escaped(&input.to_string_lossy()))
            }
            None => Ok(()),
        }
    }
}

/// Tries the folder, or the nearest above it that exists, and leaves nothing behind.
fn check_writable(folder: &Path) -> anyhow::Result<()> {
    let nearest = folder.ancestors().find(|folder| folder.exists()).unwrap_or(folder);
    ensure!(nearest.is_dir(), "{} is no folder", Escaped(&nearest.to_string_lossy()));
    tempfile::tempfile_in(nearest)?;
    Ok(())
}

/// Writes a whole file or leaves the old one, and makes its folder. A link and a mode stay; a stream is appended to.
pub(super) fn write(path: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
    write_to(Destination::of(path).with_context(|| cannot_write(path))?, path, content.as_ref())
}

/// Rewrites a file from what it holds now, if anything, while no other run does.
pub(super) fn update(path: &Path, rewrite: impl FnOnce(Option<&Path>) -> anyhow::Result<String>) -> anyhow::Result<()> {
    let destination = Destination::of(path).with_context(|| cannot_write(path))?;
    let _lock = match &destination {
        Destination::File(file) => Some(lock_folder_of(file).with_context(|| cannot_write(path))?),
        _ => None,
    };
    let content = rewrite(Some(path).filter(|path| has_content(path)))?;
    write_to(destination, path, content.as_bytes())
}

/// Whether writing to the path would replace something.
pub(super) fn has_content(path: &Path) -> bool {
    matches!(Destination::of(path), Ok(Destination::File(file)) if file.metadata().is_ok_and(|metadata| metadata.len() > 0))
}

/// The file itself is replaced, so a lock on it would not hold.
fn lock_folder_of(file: &Path) -> io::Result<File> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)?;
    lock_folder(folder)
}

fn write_to(destination: Destination, path: &Path, content: &[u8]) -> anyhow::Result<()> {
    let appended = match destination {
        Destination::Stdout => io::stdout().write_all(content).and_then(|()| io::stdout().flush()),
        Destination::Stderr => io::stderr().write_all(content),
        Destination::Stream => File::options().append(true).open(path).and_then(|mut stream| stream.write_all(content)),
        Destination::File(file) => {
            let old = file.metadata();
            write_whole(&file, content).with_context(|| cannot_write(path))?;
            if let Ok(old) = old {
                restore_owner(&file, &old);
            }
            Ok(())
        }
    };
    // A reader that has had enough changes no verdict.
    unless_closed(appended).with_context(|| cannot_write(path))?;
    Ok(())
}
