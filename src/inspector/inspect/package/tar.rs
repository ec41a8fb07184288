//! Tar files.

use std::borrow::Cow;
use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

use tar::{Archive, Entries, Entry, EntryType, Header};

use super::{LinkKind, unpacked_name};
use crate::inspect::limits::OverLimit;

pub(in crate::inspector::inspect) const BLOCK: u64 = 512;
const NAME_SIZE: usize = 100;
const MAGIC_AT: usize = 257;
/// That of POSIX, and that of GNU.
const MAGICS: [&[u8]; 2] = [b"ustar\0", b"ustar  \0"];
const CHECKSUM: std::ops::Range<usize> = 148..156;
/// The most bytes between two members. The `tar` crate keeps long names and extended headers in memory.
const LONGEST_GAP: u64 = 16 << 20;

/// The oldest format has no magic, so its checksum must do.
pub(in crate::inspector::inspect) fn is_header(head: &[u8]) -> bool {
    let magic = head.get(MAGIC_AT..).unwrap_or_default();
    MAGICS.iter().any(|known| magic.starts_with(known)) || has_right_checksum(head)
}

fn has_right_checksum(head: &[u8]) -> bool {
    if head.len() as u64 != BLOCK || !head[CHECKSUM.start].is_ascii_digit() {
        return false;
    }
    // The checksum's own bytes count as spaces.
    let counted = head.iter().enumerate().map(|(at, &byte)| if CHECKSUM.contains(&at) { b' ' } else { byte });
    Header::from_byte_slice(head).cksum().ok() == Some(counted.map(u32::from).sum())
}

pub(in crate::inspector::inspect) fn has_printable_name(header: &[u8]) -> bool {
    let mut name = header.iter().take(NAME_SIZE).take_while(|&&byte| byte != 0);
    header.first() != Some(&0) && !name.any(u8::is_ascii_control)
}

/// How many bytes have been read on the way to the next member. It has no value while a member is read.
type Gap = Rc<Cell<Option<u64>>>;

pub(in crate::inspector::inspect) struct Tar<R: Read> {
    archive: Archive<GapCounter<R>>,
    gap: Gap,
}

impl<R: Read> Tar<R> {
    pub fn new(stream: R) -> Tar<R> {
        let gap = Gap::default();
        let mut archive = Archive::new(GapCounter { stream, gap: gap.clone() });
        // Members can follow the zeros that end a tar file, if two have been joined.
        archive.set_ignore_zeros(true);
        Tar { archive, gap }
    }

    pub fn members(&mut self) -> io::Result<TarMembers<'_, R>> {
        Ok(TarMembers { entries: self.archive.entries()?, gap: &self.gap })
    }

    /// As [`Tar::members`], but seeks past the bytes that are not read.
    pub fn members_with_seek(&mut self) -> io::Result<TarMembers<'_, R>>
    where
        R: Seek,
    {
        Ok(TarMembers { entries: self.archive.entries_with_seek()?, gap: &self.gap })
    }
}

pub(in crate::inspector::inspect) struct TarMembers<'t, R: Read> {
    entries: Entries<'t, GapCounter<R>>,
    gap: &'t Gap,
}

impl<'t, R: Read> TarMembers<'t, R> {
    pub fn next_member(&mut self) -> io::Result<Option<TarMember<'t, R>>> {
        self.gap.set(Some(0));
        let entry = self.entries.next();
        let gap = self.gap.take();
        match entry {
            Some(entry) => Ok(Some(TarMember::new(entry?))),
            None if gap >= Some(BLOCK) => Ok(None),
            None => Err(io::Error::other("it is cut short: the zeros that end a tar file are missing")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::inspector::inspect) enum TarKind {
    File,
    /// A file whose holes are not stored. Reading it fills them with zeros.
    SparseFile,
    Link(LinkKind),
    /// A directory or a device.
    Other,
}

pub(in crate::inspector::inspect) struct TarMember<'t, R: Read> {
    pub name: Vec<u8>,
    pub kind: TarKind,
    pub content: TarContent<'t, R>,
}

/// The bytes of a member, and what its headers say of them.
pub(in crate::inspector::inspect) struct TarContent<'t, R: Read>(Entry<'t, GapCounter<R>>);

impl<'t, R: Read> TarMember<'t, R> {
    fn new(entry: Entry<'t, GapCounter<R>>) -> Self {
        let kind = match entry.header().entry_type() {
            EntryType::Regular | EntryType::Continuous => TarKind::File,
            EntryType::GNUSparse => TarKind::SparseFile,
            EntryType::Link => TarKind::Link(LinkKind::Hard),
            EntryType::Symlink => TarKind::Link(LinkKind::Symbolic),
            _ => TarKind::Other,
        };
        TarMember { name: unpacked_name(entry.path_bytes().into_owned()), kind, content: TarContent(entry) }
    }
}

impl<R: Read> TarContent<'_, R> {
    pub fn size(&self) -> u64 {
        self.0.size()
    }

    /// Where the member's header starts in the tar file.
    pub fn header_offset(&self) -> u64 {
        self.0.raw_header_position()
    }

    /// Where its bytes start in the tar file.
    pub fn offset(&self) -> u64 {
        self.0.raw_file_position()
    }

    pub fn link_target(&self) -> Cow<'_, [u8]> {
        self.0.link_name_bytes().unwrap_or_default()
    }

    /// The `tar` crate gives a sparse pax member with its map of holes in front, and without the holes.
    pub fn is_pax_sparse(&mut self) -> io::Result<bool> {
        let Some(extensions) = self.0.pax_extensions()? else { return Ok(false) };
        Ok(extensions.flatten().any(|extension| extension.key_bytes().starts_with(b"GNU.sparse.")))
    }
}

impl<R: Read> Read for TarContent<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

/// Counts the bytes of the [`Gap`], and fails if there are too many.
struct GapCounter<R> {
    stream: R,
    gap: Gap,
}

impl<R: Read> Read for GapCounter<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.gap.set(self.gap.get().map(|gap| gap + count as u64));
        if self.gap.get() > Some(LONGEST_GAP) {
            let message = format!("over {} MiB of tar headers or padding lie between members", LONGEST_GAP >> 20);
            return Err(OverLimit(message).into());
        }
        Ok(count)
    }
}

impl<R: Seek> Seek for GapCounter<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.stream.seek(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A header of the oldest format, and the content padded to a block.
    fn member(name: &str, type_flag: char, content: &str) -> Vec<u8> {
        let mut bytes =
            format!("{name:\0<124}{:011o}{:\0<13}{:8}{type_flag:\0<356}", content.len(), "", "").into_bytes();
        let checksum = format!("{:06o}\0", bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>());
        bytes[148..155].copy_from_slice(checksum.as_bytes());
        bytes.extend(content.bytes());
        bytes.resize(bytes.len().next_multiple_of(512), 0);
        bytes
    }

    #[test]
    fn a_header_without_a_magic_is_known_by_its_checksum() {
        let mut header = member("a", '0', "");
        assert!(is_header(&header));
        header[0] = b'b';
        assert!(!is_header(&header));
    }

    #[test]
    fn members_follow_one_another_up_to_a_block_of_zeros() {
        let bytes = [member("./a", '0', "text"), member("b", '2', ""), vec![0; 512]].concat();
        for (length, is_whole) in [(2048, true), (1536, false)] {
            let mut tar = Tar::new(&bytes[..length]);
            let mut members = tar.members().unwrap();
            let TarMember { name, kind, content } = members.next_member().unwrap().unwrap();
            assert_eq!((&name[..], kind, content.offset()), (&b"a"[..], TarKind::File, 512));
            assert_eq!(io::read_to_string(content).unwrap(), "text");
            assert_eq!(members.next_member().unwrap().unwrap().kind, TarKind::Link(LinkKind::Symbolic));
            assert_eq!(members.next_member().map(|next| next.is_none()).ok(), is_whole.then_some(true));
        }
    }
}
