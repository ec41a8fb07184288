//! Reading a text file as its user saved it.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The source in UTF-8, without a byte-order mark. Windows PowerShell saves UTF-16, with a mark.
pub(crate) fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// All of a text file of up to `limit` bytes.
#[cfg(feature = "runner")]
pub(crate) fn read_file(path: &std::path::Path, limit: u64) -> io::Result<String> {
    read_text(std::fs::File::open(path)?, limit)
}

/// All of a text of up to `limit` bytes.
pub(crate) fn read_text(source: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    decoded(source).take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20)));
    }
    String::from_utf8(bytes).map_err(|error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = before.split(|&byte| byte == b'\n').count();
        io::Error::new(ErrorKind::InvalidData, format!("line {line} is not in UTF-8"))
    })
}
