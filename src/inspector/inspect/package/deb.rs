//! Debian packages: an `ar` archive whose member `data.tar` holds the files.

use std::io::{self, Read};

use object::archive::{Header, MAGIC};
use object::pod;

use super::exact::Exact;
use super::{read_part, skip};

/// Passes over the control files, and returns the stream of `data.tar`, which may be compressed.
pub(in crate::inspector::inspect) fn payload(stream: &mut dyn Read) -> io::Result<impl Read> {
    read_part(stream, &mut [0; MAGIC.len()], "its magic")?;
    loop {
        let mut bytes = [0; size_of::<Header>()];
        read_part(stream, &mut bytes, "a header in front of `data.tar`")?;
        let (name, size) = name_and_size(&bytes).ok_or_else(|| io::Error::other("a member's header has no size"))?;
        if name.starts_with(b"data.tar") {
            return Ok(Exact::new(stream.take(size), size));
        }
        // `ar` pads each member to an even length.
        skip(stream, size + size % 2)?;
    }
}

fn name_and_size(header: &[u8]) -> Option<(&[u8], u64)> {
    let (header, _) = pod::from_bytes::<Header>(header).ok()?;
    Some((&header.name, str::from_utf8(&header.size).ok()?.trim_end().parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::ar_member;

    fn read(mut bytes: &[u8]) -> Result<String, String> {
        payload(&mut bytes).and_then(io::read_to_string).map_err(|error| error.to_string())
    }

    #[test]
    fn the_payload_is_all_of_data_tar_and_no_more() {
        let members = [ar_member("control.tar.xz", b"odd"), ar_member("data.tar.xz", b"files"), ar_member("_gpg", b"")];
        let bytes = [&MAGIC[..], &members.concat()].concat();
        assert_eq!(read(&bytes).unwrap(), "files");
        assert_eq!(read(&bytes[..135]).unwrap_err(), "it is cut short: it has 3 bytes, not 5");
        assert_eq!(read(&bytes[..100]).unwrap_err(), "it is cut short in a header in front of `data.tar`");
    }
}
