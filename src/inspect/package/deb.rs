//! Debian packages: an `ar` archive whose member `data.tar` holds the files.

use std::io::{self, Read};

use object::archive::{Header, MAGIC};
use object::pod;

use super::member::Exact;
use super::{Origin, drain, read_part};
use crate::inspect::scan::Scan;

pub(super) fn read(scan: &mut Scan, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
    read_part(stream, &mut [0; MAGIC.len()], "its magic")?;
    loop {
        let mut bytes = [0; size_of::<Header>()];
        read_part(stream, &mut bytes, "a header in front of `data.tar`")?;
        let header = pod::from_bytes::<Header>(&bytes).ok().map(|(header, _)| header);
        let size = header.and_then(|header| str::from_utf8(&header.size).ok()?.trim_end().parse::<u64>().ok());
        let (header, size) = header.zip(size).ok_or_else(|| io::Error::other("a member's header has no size"))?;
        if header.name.starts_with(b"data.tar") {
            return super::read_payload(scan, &mut Exact::new(stream.take(size), size), origin);
        }
        drain(&mut stream.take(size + size % 2))?;
    }
}
