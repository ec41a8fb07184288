//! RPM packages: a lead, two headers, and a cpio archive with the files.

use std::io::{self, Read};

use super::{read_part, skip};

const LEAD_SIZE: usize = 96;
const HEADER_MAGIC: [u8; 4] = *b"\x8e\xad\xe8\x01";
const INDEX_RECORD_SIZE: u64 = 16;

/// Passes over all that stands in front of the archive, which may be compressed.
pub(in crate::inspect) fn skip_to_payload(stream: &mut dyn Read) -> io::Result<()> {
    read_part(stream, &mut [0; LEAD_SIZE], "its lead")?;
    // Only the first header, which has the signatures, is padded.
    skip_header(stream, 8)?;
    skip_header(stream, 1)
}

fn skip_header(stream: &mut dyn Read, alignment: u64) -> io::Result<()> {
    let mut fields = [[0; 4]; 4];
    read_part(stream, fields.as_flattened_mut(), "its headers")?;
    let [HEADER_MAGIC, _reserved, records, data_size] = fields else {
        return Err(io::Error::other("an RPM header has no magic"));
    };
    let size = u64::from(u32::from_be_bytes(records)) * INDEX_RECORD_SIZE + u64::from(u32::from_be_bytes(data_size));
    skip(stream, size.next_multiple_of(alignment))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_payload_follows_a_padded_and_an_unpadded_header() {
        // One index record and 3 bytes of data.
        let header = [b"\x8e\xad\xe8\x01\0\0\0\0\0\0\0\x01\0\0\0\x03", &[0; 19][..]].concat();
        let bytes = [&[0; 96][..], &header, &[0; 5], &header, b"files"].concat();
        let mut rest = &bytes[..];
        skip_to_payload(&mut rest).unwrap();
        assert_eq!(rest, b"files");
        assert_eq!(skip_to_payload(&mut &bytes[1..]).unwrap_err().to_string(), "an RPM header has no magic");
    }
}
