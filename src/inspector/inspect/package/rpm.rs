//! RPM packages: a lead, two headers, and a cpio archive with the files.
//!
//! In format 6, and in a package with a file of 4 GiB, the archive has only each file's index in the second header.

use std::collections::HashMap;
use std::io::{self, Read};

use super::{read_part, skip};
use crate::inspect::limits::{Limit, Limits};

const LEAD_SIZE: usize = 96;
const HEADER_MAGIC: [u8; 4] = *b"\x8e\xad\xe8\x01";
const INDEX_RECORD_SIZE: u64 = 16;

// The tags with one value for each file, but for the names of folders.
const MODES: u32 = 1030;
const FLAGS: u32 = 1037;
const DEVICES: u32 = 1095;
const INODES: u32 = 1096;
const FOLDER_INDEXES: u32 = 1116;
const BASE_NAMES: u32 = 1117;
const FOLDER_NAMES: u32 = 1118;
/// The archive has no names and sizes of its own if this is there.
const LONG_SIZES: u32 = 5008;
/// The flag of a file that the package owns, and does not hold.
const GHOST: u64 = 1 << 6;

/// What the header says of a file.
#[derive(Clone)]
pub(in crate::inspector::inspect) struct RpmFile {
    pub path: Vec<u8>,
    pub mode: u64,
    pub size: u64,
    /// The index of the first file with its device and inode.
    pub inode: u64,
    /// How many files of the archive have those.
    pub link_count: u64,
}

/// Reads all that stands in front of the archive. There are files only if the archive relies on the header.
pub(in crate::inspector::inspect) fn read_headers(stream: &mut dyn Read, limits: &Limits) -> io::Result<Vec<RpmFile>> {
    read_part(stream, &mut [0; LEAD_SIZE], "its lead")?;
    // Only the first header, which has the signatures, is padded.
    let (index_size, data_size) = header_sizes(stream)?;
    skip(stream, (index_size + data_size).next_multiple_of(8))?;

    let (index_size, data_size) = header_sizes(stream)?;
    if index_size + data_size > limits.table_size {
        let how = format_args!("the RPM header has over {} bytes", limits.table_size);
        return Err(limits.exceeded(Limit::TableSize, how).into());
    }
    let mut bytes = Vec::new();
    stream.take(index_size + data_size).read_to_end(&mut bytes)?;
    let header = bytes.split_at_checked(index_size as usize).map(|(index, data)| Header { index, data });
    let header = header.ok_or_else(|| io::Error::other("it is cut short in its headers"))?;
    match header.tag(LONG_SIZES) {
        None => Ok(Vec::new()),
        Some((_, count)) if count as u64 > limits.entries => {
            Err(limits.exceeded(Limit::Entries, format_args!("there are more than {} files", limits.entries)).into())
        }
        Some(_) => header.files(limits.table_size).ok_or_else(|| io::Error::other("its list of files cannot be read")),
    }
}

/// The sizes of a header's index and of its data.
fn header_sizes(stream: &mut dyn Read) -> io::Result<(u64, u64)> {
    let mut fields = [[0; 4]; 4];
    read_part(stream, fields.as_flattened_mut(), "its headers")?;
    let [HEADER_MAGIC, _reserved, records, data_size] = fields else {
        return Err(io::Error::other("an RPM header has no magic"));
    };
    Ok((big_endian(&records) * INDEX_RECORD_SIZE, big_endian(&data_size)))
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

struct Header<'h> {
    index: &'h [u8],
    data: &'h [u8],
}

impl<'h> Header<'h> {
    /// The data from a tag's first value on, and how many values it has.
    fn tag(&self, wanted: u32) -> Option<(&'h [u8], usize)> {
        let mut records = self.index.as_chunks::<4>().0.as_chunks::<4>().0.iter();
        let [_, _type, offset, count] = records.find(|[tag, ..]| *tag == wanted.to_be_bytes())?.map(u32::from_be_bytes);
        Some((self.data.get(offset as usize..)?, count as usize))
    }

    fn numbers(&self, tag: u32, width: usize) -> Option<impl Iterator<Item = u64>> {
        let (data, count) = self.tag(tag)?;
        Some(data.chunks_exact(width).take(count).map(big_endian))
    }

    fn strings(&self, tag: u32) -> Option<impl Iterator<Item = &'h [u8]>> {
        let (data, count) = self.tag(tag)?;
        Some(data.split(|&byte| byte == 0).take(count))
    }

    /// Many files can share one long folder, so their paths have only `room` bytes together.
    fn files(&self, mut room: u64) -> Option<Vec<RpmFile>> {
        let (_, count) = self.tag(LONG_SIZES)?;
        let folders = Vec::from_iter(self.strings(FOLDER_NAMES)?.take(count));
        let (mut names, mut folder_indexes) = (self.strings(BASE_NAMES)?, self.numbers(FOLDER_INDEXES, 4)?);
        let (mut modes, mut flags) = (self.numbers(MODES, 2)?, self.numbers(FLAGS, 4)?);
        let mut identities = self.numbers(DEVICES, 4)?.zip(self.numbers(INODES, 4)?);
        let (mut files, mut first_by_identity) = (Vec::new(), HashMap::new());
        for (index, size) in self.numbers(LONG_SIZES, 8)?.enumerate() {
            let path = [*folders.get(folder_indexes.next()? as usize)?, names.next()?].concat();
            room = room.checked_sub(path.len() as u64)?;
            let first = *first_by_identity.entry(identities.next()?).or_insert(index);
            files.push(RpmFile { path, mode: modes.next()?, size, inode: first as u64, link_count: 0 });
            files[first].link_count += u64::from(flags.next()? & GHOST == 0);
        }
        for index in 0..files.len() {
            files[index].link_count = files[files[index].inode as usize].link_count;
        }
        Some(files)
    }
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
        assert!(read_headers(&mut rest, &Limits::DEFAULT).unwrap().is_empty());
        assert_eq!(rest, b"files");
        let error = read_headers(&mut &bytes[1..], &Limits::DEFAULT).err().unwrap();
        assert_eq!(error.to_string(), "an RPM header has no magic");
    }
}
