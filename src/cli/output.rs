//! Writing the files that a command is asked for, and checking beforehand that it can.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::columns::unless_closed;
use crate::os::interrupt;
use crate::os::output::{FileId, holds_descriptors};
use crate::outcome::Escaped;
use crate::store::{Guard, Kind, lock_beside, write_whole};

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

/// Checks a command's outputs before its work, so that none is found unwritable after it, and then writes them.
pub(super) struct Outputs {
    pub guard: Guard,
    files: Vec<PathBuf>,
}

impl Outputs {
    pub fn beside(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Outputs {
        Outputs { guard: Guard::of(inputs), files: Vec::new() }
    }

    pub fn check_file(&mut self, path: &Path, kind: Kind) -> anyhow::Result<()> {
        self.reserve_file(path, |file| kind.check(file)).with_context(|| cannot_write(path))
    }

    /// For a file that [`update`] is to rewrite. The caller reads it, which shows its kind.
    pub fn check_update(&mut self, path: &Path) -> anyhow::Result<()> {
        self.reserve_file(path, check_has_content).with_context(|| cannot_write(path))
    }

    fn reserve_file(&mut self, path: &Path, check_own: impl FnOnce(&Path) -> io::Result<()>) -> anyhow::Result<()> {
        self.guard.check_spares_inputs(path)?;
        let Destination::File(file) = Destination::of(path)? else { return Ok(()) };
        ensure!(!self.files.contains(&file), "another output has the same path");
        check_writable(file.parent().unwrap_or(&file))?;
        self.guard.check(&file, || check_own(&file))?;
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

    /// Writes a whole file or leaves the old one, and makes its folder. A link and a mode stay; a stream is appended to.
    pub fn write(&self, path: &Path, kind: Kind, text: String) -> anyhow::Result<()> {
        let destination = Destination::of(path).with_context(|| cannot_write(path))?;
        // The work may have taken long enough for someone to edit the file.
        if let Destination::File(file) = &destination {
            self.guard.check(file, || kind.check(file)).with_context(|| cannot_write(path))?;
        }
        write_to(destination, path, kind.sealed(text).as_bytes())
    }
}

/// An empty file gets this far only as a part of an input.
fn check_has_content(file: &Path) -> io::Result<()> {
    if has_content(file) { Ok(()) } else { Err(io::Error::other("it is an empty file of an input")) }
}

/// Tries the folder, or the nearest above it that exists, and leaves nothing behind.
fn check_writable(folder: &Path) -> anyhow::Result<()> {
    let nearest = folder.ancestors().find(|folder| folder.exists()).unwrap_or(folder);
    ensure!(nearest.is_dir(), "{} is no folder", Escaped(&nearest.to_string_lossy()));
    tempfile::tempfile_in(nearest)?;
    Ok(())
}

/// Rewrites a file from what it holds now, if anything, while no other run does. `rewrite` may leave it as it is.
pub(super) fn update(
    path: &Path,
    rewrite: impl FnOnce(Option<&Path>) -> anyhow::Result<Option<String>>,
) -> anyhow::Result<()> {
    let destination = Destination::of(path).with_context(|| cannot_write(path))?;
    let _lock = match &destination {
        Destination::File(file) => Some(lock_beside(file).with_context(|| cannot_write(path))?),
        _ => None,
    };
    match rewrite(Some(path).filter(|path| has_content(path)))? {
        Some(content) => write_to(destination, path, content.as_bytes()),
        None => Ok(()),
    }
}

/// Whether writing to the path would replace something.
pub(super) fn has_content(path: &Path) -> bool {
    matches!(Destination::of(path), Ok(Destination::File(file)) if file.metadata().is_ok_and(|metadata| metadata.len() > 0))
}

fn write_to(destination: Destination, path: &Path, content: &[u8]) -> anyhow::Result<()> {
    let written = match destination {
        Destination::Stdout => io::stdout().write_all(content).and_then(|()| io::stdout().flush()),
        Destination::Stderr => io::stderr().write_all(content),
        Destination::Stream => File::options().append(true).open(path).and_then(|mut stream| stream.write_all(content)),
        // A signal must wait until the temporary file is gone.
        Destination::File(file) => interrupt::catch().and_then(|()| write_whole(&file, content)),
    };
    // A reader that has had enough changes no verdict.
    unless_closed(written).with_context(|| cannot_write(path))?;
    Ok(())
}
