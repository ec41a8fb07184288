//! cpio archives in the "new ASCII" format, and in the stripped one that leaves names and sizes to an RPM header.

use std::collections::HashMap;
use std::io::{self, Read};

use super::rpm::RpmFile;
use super::{read_part, skip, unpacked_name};

pub(in crate::inspector::inspect) const HEADER_SIZE: u64 = 110;
/// Without checksums, and with them.
const MAGICS: [&[u8]; 2] = [b"070701", b"070702"];
/// After this, a header has only the index of a file, and two bytes of padding.
const STRIPPED_MAGIC: &[u8] = b"07070X";
const STRIPPED_HEADER_SIZE: usize = 16;
/// Each field after the magic is a number of this many hexadecimal digits.
const FIELD_SIZE: usize = 8;
const TRAILER: &[u8] = b"TRAILER!!!";
const ALIGN: u64 = 4;
/// No file system takes a longer path.
const LONGEST_PATH: u64 = 64 << 10;
const TYPE_MASK: u64 = 0o170_000;
const REGULAR: u64 = 0o100_000;
const SYMBOLIC_LINK: u64 = 0o120_000;

/// What one header stands for.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::inspector::inspect) enum CpioItem {
    /// A regular file. Its bytes must be read from [`Cpio::content`], and then [`Cpio::end_file`] must be called.
    File {
        name: Vec<u8>,
        size: u64,
        hard_links: Vec<Vec<u8>>,
    },
    /// A name that will be among the hard links of a later file.
    EarlierName,
    SymbolicLink {
        name: Vec<u8>,
        target: Vec<u8>,
    },
    /// A directory or a device.
    Other,
    /// The end of the archive.
    Trailer,
    /// The header of another kind of cpio archive.
    OtherFormat,
}

pub(in crate::inspector::inspect) struct Cpio<'s> {
    stream: &'s mut dyn Read,
    /// What the header of the RPM package around it lists.
    rpm_files: Vec<RpmFile>,
    /// By inode. Of the names of one file, only the last has its bytes.
    earlier_names: HashMap<u64, Vec<Vec<u8>>>,
}

struct CpioHeader {
    inode: u64,
    mode: u64,
    link_count: u64,
    size: u64,
    name_size: u64,
}

impl CpioHeader {
    fn parse(fields: &[u8]) -> Option<CpioHeader> {
        let mut numbers = [0; 13];
        for (number, digits) in numbers.iter_mut().zip(fields.chunks(FIELD_SIZE)) {
            *number = hexadecimal(digits)?;
        }
        let [inode, mode, _uid, _gid, link_count, _mtime, size, .., name_size, _checksum] = numbers;
        Some(CpioHeader { inode, mode, link_count, size, name_size })
    }
}

fn hexadecimal(digits: &[u8]) -> Option<u64> {
    u64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

/// The index of the file, if the bytes start with a stripped header.
fn stripped_index(head: &[u8]) -> Option<u64> {
    hexadecimal(head.strip_prefix(STRIPPED_MAGIC)?.get(..FIELD_SIZE)?)
}

pub(in crate::inspector::inspect) fn is_stripped_header(head: &[u8]) -> bool {
    stripped_index(head).is_some()
}

impl<'s> Cpio<'s> {
    pub fn new(stream: &'s mut dyn Read, rpm_files: Vec<RpmFile>) -> Cpio<'s> {
        Cpio { stream, rpm_files, earlier_names: HashMap::new() }
    }

    /// Reads the next header. Unless `checks_magic`, it is taken to be of this format whatever its magic.
    pub fn next_item(&mut self, checks_magic: bool) -> io::Result<CpioItem> {
        let mut bytes = [0; HEADER_SIZE as usize];
        read_part(self.stream, &mut bytes[..STRIPPED_HEADER_SIZE], "a cpio header")?;
        if let Some(index) = stripped_index(&bytes) {
            return self.listed_item(index);
        }
        read_part(self.stream, &mut bytes[STRIPPED_HEADER_SIZE..], "a cpio header")?;
        let (magic, fields) = bytes.split_at(MAGICS[0].len());
        if checks_magic && !MAGICS.contains(&magic) {
            return Ok(CpioItem::OtherFormat);
        }
        let Some(header) = CpioHeader::parse(fields) else {
            return Err(io::Error::other("a cpio header has a field that is no number"));
        };
        let name = self.read_path(header.name_size, HEADER_SIZE)?;
        if name == TRAILER { Ok(CpioItem::Trailer) } else { self.item(&header, name) }
    }

    /// The item that the RPM header has at an index. That gives each name of a file the size, which only the last has.
    fn listed_item(&mut self, index: u64) -> io::Result<CpioItem> {
        let Some(RpmFile { path, mode, size, inode, link_count }) = self.rpm_files.get(index as usize).cloned() else {
            return Err(io::Error::other(format!("no RPM header lists file {index} of the cpio archive")));
        };
        let mut header = CpioHeader { inode, mode, link_count, size: 0, name_size: 0 };
        if mode & TYPE_MASK == SYMBOLIC_LINK || mode & TYPE_MASK == REGULAR && !self.has_later_name(&header) {
            header.size = size;
        }
        self.item(&header, path)
    }

    fn item(&mut self, header: &CpioHeader, name: Vec<u8>) -> io::Result<CpioItem> {
        let name = unpacked_name(name);
        Ok(match header.mode & TYPE_MASK {
            SYMBOLIC_LINK => CpioItem::SymbolicLink { name, target: self.read_path(header.size, 0)? },
            REGULAR if self.has_later_name(header) => {
                self.earlier_names.entry(header.inode).or_default().push(name);
                CpioItem::EarlierName
            }
            REGULAR => {
                let hard_links = self.earlier_names.remove(&header.inode).unwrap_or_default();
                CpioItem::File { name, size: header.size, hard_links }
            }
            _ => {
                skip(self.stream, header.size.next_multiple_of(ALIGN))?;
                CpioItem::Other
            }
        })
    }

    /// The bytes of the latest file, which has `size` of them.
    pub fn content(&mut self, size: u64) -> impl Read {
        self.stream.take(size)
    }

    /// Passes over the padding behind a file of `size` bytes.
    pub fn end_file(&mut self, size: u64) -> io::Result<()> {
        skip(self.stream, padding(size))
    }

    fn has_later_name(&self, header: &CpioHeader) -> bool {
        let earlier = self.earlier_names.get(&header.inode).map_or(0, Vec::len) as u64;
        header.size == 0 && earlier + 1 < header.link_count
    }

    /// Reads a name or the target of a link, with its padding. `start` is the length of what stands in front of it.
    fn read_path(&mut self, size: u64, start: u64) -> io::Result<Vec<u8>> {
        if size > LONGEST_PATH {
            return Err(io::Error::other(format!("a path in the cpio archive has {size} bytes")));
        }
        let mut path = vec![0; size as usize];
        read_part(self.stream, &mut path, "a path")?;
        skip(self.stream, padding(start + size))?;
        path.truncate(memchr::memchr(0, &path).unwrap_or(path.len()));
        Ok(path)
    }
}

fn padding(length: u64) -> u64 {
    length.wrapping_neg() % ALIGN
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A member of inode 1. Its header and name, and its content, are each padded to 4 bytes.
    fn member(name: &str, mode: usize, link_count: usize, content: &str) -> String {
        let fields = [1, mode, 0, 0, link_count, 0, content.len(), 0, 0, 0, 0, name.len() + 1, 0];
        let head = format!("070701{}{name}\0", fields.map(|field| format!("{field:08X}")).concat());
        [&head, content].map(|part| format!("{part:\0<width$}", width = part.len().next_multiple_of(4))).concat()
    }

    #[test]
    fn the_last_name_of_a_file_has_its_bytes() {
        let files = [member("./a", 0o100_644, 2, ""), member("./b", 0o100_644, 2, "bytes")].concat();
        let text = [files, member("c", 0o120_777, 1, "b"), member("TRAILER!!!", 0, 1, "")].concat();
        let mut stream = text.as_bytes();
        let mut cpio = Cpio::new(&mut stream, Vec::new());
        assert_eq!(cpio.next_item(true).unwrap(), CpioItem::EarlierName);
        let file = CpioItem::File { name: "b".into(), size: 5, hard_links: vec!["a".into()] };
        assert_eq!(cpio.next_item(true).unwrap(), file);
        assert_eq!(io::read_to_string(cpio.content(5)).unwrap(), "bytes");
        cpio.end_file(5).unwrap();
        assert_eq!(cpio.next_item(true).unwrap(), CpioItem::SymbolicLink { name: "c".into(), target: "b".into() });
        assert_eq!(cpio.next_item(true).unwrap(), CpioItem::Trailer);
    }

    #[test]
    fn the_old_format_is_told_from_damage() {
        let first =
            |text: &str| Cpio::new(&mut text.as_bytes(), Vec::new()).next_item(true).map_err(|error| error.to_string());
        let sound = member("a", 0o100_644, 1, "");
        assert_eq!(first(&sound.replace("070701", "070707")), Ok(CpioItem::OtherFormat));
        assert_eq!(first(&sound[..109]), Err("it is cut short in a cpio header".to_owned()));
    }
}
