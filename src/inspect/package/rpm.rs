//! RPM packages: a lead, two headers, and a cpio archive with the files.

use std::io::{self, Read};

use super::{Origin, drain, read_part};
use crate::inspect::scan::Scan;

const LEAD_SIZE: usize = 96;
const HEADER_MAGIC: [u8; 4] = *b"\x8e\xad\xe8\x01";
const INDEX_RECORD_SIZE: u64 = 16;

pub(super) fn read(scan: &mut Scan, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
    read_part(stream, &mut [0; LEAD_SIZE], "its lead")?;
    // Only the first header, which has the signatures, is padded.
    for alignment in [8, 1] {
        let mut fields = [[0; 4]; 4];
        read_part(stream, fields.as_flattened_mut(), "its headers")?;
        let [HEADER_MAGIC, _, records, data_size] = fields else {
            return Err(io::Error::other("an RPM header has no magic"));
        };
        let [records, data_size] = [records, data_size].map(|field| u64::from(u32::from_be_bytes(field)));
        drain(&mut stream.take((records * INDEX_RECORD_SIZE + data_size).next_multiple_of(alignment)))?;
    }
    super::read_payload(scan, stream, origin)
}
