//! A stream that is held to the size in its header.

use std::io::{self, Read};

/// A stream that must have the size which a header gives. It keeps its first error, since a decoder may not repeat it.
pub(in crate::inspector::inspect) struct Exact<R> {
    stream: R,
    size: u64,
    read: u64,
    failure: Option<(io::ErrorKind, String)>,
}

impl<R: Read> Exact<R> {
    pub fn new(stream: R, size: u64) -> Exact<R> {
        Exact { stream, size, read: 0, failure: None }
    }

    fn read_on(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.read += count as u64;
        let Exact { size, read, .. } = *self;
        if read > size {
            Err(io::Error::other(format!("it has more than {size} bytes")))
        } else if count == 0 && read < size && !buffer.is_empty() {
            Err(io::Error::other(format!("it is cut short: it has {read} bytes, not {size}")))
        } else {
            Ok(count)
        }
    }
}

impl<R: Read> Read for Exact<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &self.failure {
            Some((kind, message)) => Err(io::Error::new(*kind, message.clone())),
            None => self.read_on(buffer).inspect_err(|error| self.failure = Some((error.kind(), error.to_string()))),
        }
    }
}
