//! A folder of outputs. A fixture can hold any bytes, so a list of checksums there says which files are ours.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use sha2::{Digest, Sha256};

use super::cannot_write;
use super::guard::{Guard, holds};
use super::kind::{Kind, edited};
use super::saved;
use super::whole::{lock_beside, write_whole};
use crate::outcome::Hex;

const LIST: &str = "gfxconform.sha256";
const HEADER: &str =
    "# gfxconform checksums, format 1: the files that it wrote here, and may replace while they are unchanged.";
/// The most bytes of the list, which has room for the largest suite; and of a file in it.
const LONGEST_LIST: u64 = 256 << 20;
const LONGEST_FILE: u64 = 1 << 30;

/// By the path from the folder, with `/` between its parts.
type Checksums = BTreeMap<String, String>;

/// Takes one file after another: its path from the folder, and its content.
pub(crate) type FileSink<'a> = &'a mut dyn FnMut(&str, &[u8]) -> io::Result<()>;

pub(crate) struct OutputFolder<'g> {
    path: PathBuf,
    guard: &'g Guard,
    listed: Checksums,
    written: Mutex<Checksums>,
    /// Says which files are ours though they are not listed.
    is_unlisted_own: Box<dyn Fn(&str) -> bool + Sync>,
}

impl<'g> OutputFolder<'g> {
    /// Writes nothing yet.
    pub fn open(path: &Path, guard: &'g Guard) -> io::Result<OutputFolder<'g>> {
        let list = path.join(LIST);
        let listed = read_list(&list, guard).map_err(|error| cannot_write(&list, error))?;
        Ok(OutputFolder {
            path: path.into(),
            guard,
            listed,
            written: Mutex::default(),
            is_unlisted_own: Box::new(|_| false),
        })
    }

    /// For what an earlier release wrote, which kept no list.
    pub fn also_owning(self, is_own: impl Fn(&str) -> bool + Sync + 'static) -> OutputFolder<'g> {
        OutputFolder { is_unlisted_own: Box::new(is_own), ..self }
    }

    pub fn lists(&self, name: &str) -> bool {
        self.listed.contains_key(name)
    }

    /// Fails if one of the files could not be written, so that none is.
    pub fn check_all(&self, each_file: impl FnOnce(FileSink) -> io::Result<()>) -> io::Result<()> {
        if !self.path.exists() {
            return Ok(());
        }
        each_file(&mut |name, content| self.check(name, content).map(drop))
    }

    pub fn write_all<T>(self, each_file: impl FnOnce(FileSink) -> io::Result<T>) -> io::Result<T> {
        let written = each_file(&mut |name, content| self.write(name, content));
        let closed = self.close();
        written.and_then(|result| closed.map(|()| result))
    }

    /// Fails if the file may not be written. Otherwise says whether it lacks this content.
    fn check(&self, name: &str, content: &[u8]) -> io::Result<bool> {
        let path = self.path.join(name);
        self.needs_writing(name, &path, content).map_err(|error| cannot_write(&path, error))
    }

    fn needs_writing(&self, name: &str, path: &Path, content: &[u8]) -> io::Result<bool> {
        self.guard.check_spares_inputs(path)?;
        if holds(path, content) {
            return Ok(false);
        }
        self.guard.check(path, || match self.listed.get(name) {
            Some(listed) if *listed == checksum_of_file(path)? => Ok(()),
            Some(_) => Err(edited()),
            None if (self.is_unlisted_own)(name) => Ok(()),
            None => Err(io::Error::other(format!("it exists, and {LIST} does not list it as written by gfxconform"))),
        })?;
        Ok(true)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> io::Result<()> {
        if self.check(name, content)? {
            let path = self.path.join(name);
            write_whole(&path, content).map_err(|error| cannot_write(&path, error))?;
        }
        self.written.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), checksum(content));
        Ok(())
    }

    /// Adds what has been written to the list. It must be called after a failure too.
    pub fn close(self) -> io::Result<()> {
        let (list, written) = (self.path.join(LIST), self.written.into_inner().unwrap_or_else(PoisonError::into_inner));
        if written.is_empty() {
            return Ok(());
        }
        extend_list(&list, self.guard, written).map_err(|error| cannot_write(&list, error))
    }
}

/// The list is read again, since shards may share a folder.
fn extend_list(path: &Path, guard: &Guard, written: Checksums) -> io::Result<()> {
    let _lock = lock_beside(path)?;
    let mut all = read_list(path, guard)?;
    all.extend(written);
    let mut text = format!("{HEADER}\n");
    for (name, checksum) in all {
        text += &format!("{checksum}  {name}\n");
    }
    write_whole(path, text.as_bytes())
}

/// The format is that of `sha256sum`.
fn read_list(path: &Path, guard: &Guard) -> io::Result<Checksums> {
    guard.check(path, || Kind::Checksums.check(path))?;
    let text = match saved::read_file(path, LONGEST_LIST) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        result => result?,
    };
    let entries = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once("  "));
    Ok(entries.map(|(checksum, name)| (name.to_owned(), checksum.to_owned())).collect())
}

fn checksum(content: &[u8]) -> String {
    Hex(&Sha256::digest(content)).to_string()
}

fn checksum_of_file(path: &Path) -> io::Result<String> {
    let mut content = Vec::new();
    saved::open(path, LONGEST_FILE)?.read_to_end(&mut content)?;
    Ok(checksum(&content))
}
