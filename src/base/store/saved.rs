//! Reading a text file as its user saved it. One past its limit is refused before it takes memory.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::SpooledTempFile;

/// How much of a text of unknown length waits in memory.
const IN_MEMORY: usize = 32 << 20;

/// The source in UTF-8, without a byte-order mark. Windows PowerShell saves UTF-16, with a mark.
pub(crate) fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Room for a text that moves to a nameless file if it grows large.
pub(crate) fn spool() -> SpooledTempFile {
    tempfile::spooled_tempfile(IN_MEMORY)
}

pub(crate) fn too_large(limit: u64) -> io::Error {
    io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20))
}

/// Opens a file, unless its size is known to be over `limit` bytes.
pub(crate) fn open(path: &Path, limit: u64) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit { Err(too_large(limit)) } else { Ok(file) }
}

/// All of a text file of up to `limit` bytes.
pub(crate) fn read_file(path: &Path, limit: u64) -> io::Result<String> {
    let file = open(path, limit)?;
    match file.metadata()? {
        metadata if metadata.is_file() => read_known(file, metadata.len()),
        _ => read_text(file, limit),
    }
}

/// All of a stream of up to `limit` bytes. Only its end shows its length, so it is set aside until then.
pub(crate) fn read_text(source: impl Read, limit: u64) -> io::Result<String> {
    let mut copy = spool();
    let length = io::copy(&mut io::BufReader::with_capacity(1 << 20, source.take(limit + 1)), &mut copy)?;
    if length > limit {
        return Err(too_large(limit));
    }
    copy.rewind()?;
    read_known(copy, length)
}

fn read_known(source: impl Read, length: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(length).unwrap_or(usize::MAX))?;
    decoded(source.take(length)).read_to_end(&mut bytes)?;
    String::from_utf8(bytes).map_err(|error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = before.split(|&byte| byte == b'\n').count();
        io::Error::new(ErrorKind::InvalidData, format!("line {line} is not in UTF-8"))
    })
}
