//! Tells what a file is, by its first bytes alone.

use object::archive::{MAGIC as ARCHIVE_MAGIC, THIN_MAGIC};

use super::codec::Compression;
use super::container::sequence::Family;
use super::container::text;
use super::package::{cpio, tar};
use crate::outcome::Claim;
use crate::spec;
use crate::spec::container::{BITCODE_MAGIC, BUNDLE_MAGIC, CCOB_MAGIC, KPACK_MAGIC, OFFLOAD_MAGIC, ZIP_MAGIC};

/// So many leading bytes tell the formats apart: the header of a tar file.
pub(super) const HEAD: u64 = tar::BLOCK;

#[derive(Clone, Copy)]
pub(super) enum Format {
    /// It is read at the offsets that it gives, so one that comes from a stream is kept whole.
    Seekable(Seekable),
    /// It is read from front to back.
    Streamed(Streamed),
}

#[derive(Clone, Copy)]
pub(super) enum Seekable {
    Elf,
    Containers(Family),
    Archive,
    Zip,
    Pe,
    Coff,
    BigCoff,
    MachO,
    UniversalMachO,
    Kpack,
    Aks2,
    Bitcode,
    Text,
    /// The file ends inside a magic.
    Cut,
}

#[derive(Clone, Copy)]
pub(super) enum Streamed {
    Compressed(Compression),
    Tar,
    Deb,
    Rpm,
    Cpio,
    Sqlite,
    /// What Git LFS leaves in place of a file that it has not fetched.
    LfsPointer,
    /// A container that is not read.
    Unread(&'static str),
}

/// A file that is the start of one of these magics is cut short.
const MAGICS: &[(&[u8], Seekable)] = &[
    (spec::elf::MAGIC, Seekable::Elf),
    (BUNDLE_MAGIC.as_bytes(), Seekable::Containers(Family::Bundles)),
    (CCOB_MAGIC, Seekable::Containers(Family::Bundles)),
    (OFFLOAD_MAGIC, Seekable::Containers(Family::OffloadBinaries)),
    (&ARCHIVE_MAGIC, Seekable::Archive),
    (&THIN_MAGIC, Seekable::Archive),
    (ZIP_MAGIC, Seekable::Zip),
    (b"MZ", Seekable::Pe),
    // A COFF object starts with its machine: x86-64, ARM64 or x86.
    (b"\x64\x86", Seekable::Coff),
    (b"\x64\xaa", Seekable::Coff),
    (b"\x4c\x01", Seekable::Coff),
    (b"\0\0\xff\xff\x02\0", Seekable::BigCoff),
    (b"\xcf\xfa\xed\xfe", Seekable::MachO),
];

/// Magics that are letters alone. Text can start with them, and a header has a zero byte soon after.
const LETTERS: [(&[u8], Seekable); 2] = [(KPACK_MAGIC, Seekable::Kpack), (b"AKS2", Seekable::Aks2)];
const SHORTEST_HEADER: usize = 16;

const STREAMED: &[(&[u8], Streamed)] = &[
    (b"\x1f\x8b\x08", Streamed::Compressed(Compression::Gzip)),
    (b"\xfd7zXZ\0", Streamed::Compressed(Compression::Xz)),
    (b"\x28\xb5\x2f\xfd", Streamed::Compressed(Compression::Zstd)),
    // pzstd starts with a skippable frame.
    (b"\x50\x2a\x4d\x18", Streamed::Compressed(Compression::Zstd)),
    (b"!<arch>\ndebian-binary", Streamed::Deb),
    (b"\xed\xab\xee\xdb", Streamed::Rpm),
    (b"SQLite format 3\0", Streamed::Sqlite),
    (b"version https://git-lfs.", Streamed::LfsPointer),
    (b"7z\xbc\xaf\x27\x1c", Streamed::Unread("a 7z archive")),
    (b"Rar!\x1a\x07", Streamed::Unread("a RAR archive")),
    (b"MSCF\0\0\0\0", Streamed::Unread("a Windows cabinet")),
    (b"xar!\0", Streamed::Unread("a xar archive")),
    (b"\x04\x22\x4d\x18", Streamed::Unread("an LZ4 stream")),
    (b"LZIP\x01", Streamed::Unread("an lzip stream")),
    (b"\x89LZO\0", Streamed::Unread("an lzop stream")),
    (b"\x1f\x9d\x90", Streamed::Unread("a stream from `compress`")),
    (b"\x5d\0\0\x80\0\xff\xff\xff\xff", Streamed::Unread("an LZMA stream")),
    (b"PK\x07\x08PK", Streamed::Unread("a zip file in several parts")),
    (b"#!/bin/sh\n# This script was generated using Makeself", Streamed::Unread("a Makeself installer")),
    (b"\x7fELF\x02\x01\x01\0AI\x02", Streamed::Unread("an AppImage")),
];

/// Bitcode for Darwin has a header in front.
const WRAPPED_BITCODE_MAGIC: &[u8] = b"\xde\xc0\x17\x0b";
/// A Java class has the same magic as a universal Mach-O file, and then a version that is at least this.
const FIRST_JAVA_VERSION: u8 = 45;

impl Format {
    pub fn of(head: &[u8]) -> Option<Format> {
        let by_start = match Streamed::of(head) {
            Some(format) => Some(Format::Streamed(format)),
            None => Seekable::of(head).map(Format::Seekable),
        };
        // A tar file starts with a member's name, which can look like a magic; and where tar has its magic, other
        // formats have data. Their headers have control characters, which tell them from a name.
        if tar::is_header(head) && (by_start.is_none() || tar::has_printable_name(head)) {
            return Some(Format::Streamed(Streamed::Tar));
        }
        if by_start.is_some() {
            by_start
        } else if has(head, 32, b"SIF_MAGIC\0") {
            Some(Format::Streamed(Streamed::Unread("an Apptainer image")))
        } else {
            text::may_start(head).then_some(Format::Seekable(Seekable::Text))
        }
    }
}

impl Streamed {
    fn of(head: &[u8]) -> Option<Streamed> {
        // These magics are letters or digits, so more of the header must be right too.
        match head {
            [b'B', b'Z', b'h', b'1'..=b'9', ..] if has(head, 4, b"1AY&SY") => {
                Some(Streamed::Compressed(Compression::Bzip2))
            }
            [b'h', b's', b'q', b's', ..] if has(head, 28, b"\x04\0") => Some(Streamed::Unread("a SquashFS image")),
            _ if cpio::is_stripped_header(head) => Some(Streamed::Cpio),
            [b'0', b'7', b'0', b'7', b'0', ..] => {
                head.get(..cpio::HEADER_SIZE as usize)?.iter().all(u8::is_ascii_hexdigit).then_some(Streamed::Cpio)
            }
            _ => by_magic(STREAMED, head),
        }
    }
}

impl Seekable {
    /// The claim that it takes to open it, where the format alone tells.
    pub fn claim(self) -> Option<Claim> {
        Some(match self {
            Seekable::Containers(Family::Bundles) => Claim::Bundle,
            Seekable::Archive => Claim::Archive,
            Seekable::Zip => Claim::Wheel,
            Seekable::Pe => Claim::Pe,
            Seekable::Coff => Claim::Coff,
            Seekable::BigCoff => Claim::BigCoff,
            Seekable::MachO => Claim::MachO,
            Seekable::Kpack => Claim::Kpack,
            Seekable::Text => Claim::TextBundle,
            _ => return None,
        })
    }

    fn of(head: &[u8]) -> Option<Seekable> {
        if let Some(format) = by_magic(MAGICS, head) {
            return Some(format);
        }
        if let Some(format) = by_magic(&LETTERS, head)
            && head.iter().take(SHORTEST_HEADER).any(|&byte| byte == 0)
        {
            return Some(format);
        }
        if head.starts_with(BITCODE_MAGIC) || head.starts_with(WRAPPED_BITCODE_MAGIC) {
            return Some(Seekable::Bitcode);
        }
        if matches!(head, [0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 1..FIRST_JAVA_VERSION, ..]) {
            return Some(Seekable::UniversalMachO);
        }
        // Zeros are a file's commonest content, and no sign of a cut.
        let is_cut = head.iter().any(|&byte| byte != 0) && MAGICS.iter().any(|(magic, _)| magic.starts_with(head));
        is_cut.then_some(Seekable::Cut)
    }
}

fn by_magic<F: Copy>(formats: &[(&[u8], F)], head: &[u8]) -> Option<F> {
    formats.iter().find(|(magic, _)| head.starts_with(magic)).map(|&(_, format)| format)
}

fn has(head: &[u8], at: usize, magic: &[u8]) -> bool {
    head.get(at..).is_some_and(|rest| rest.starts_with(magic))
}
