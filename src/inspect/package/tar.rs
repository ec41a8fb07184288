//! Tar files.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

use tar::{Archive, Entry, EntryType, Header};

use super::image::Manifests;
use super::member::{Exact, Member, unpacked_name};
use super::report_unread;
use crate::inspect::codec::over_limit;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;

pub(in crate::inspect) const BLOCK: u64 = 512;
const LONGEST_NAME: usize = 100;
const MAGIC_AT: usize = 257;
const CHECKSUM: std::ops::Range<usize> = 148..156;
/// The most bytes between two members. The `tar` crate keeps long names and extended headers in memory.
const LONGEST_GAP: u64 = 16 << 20;

/// The oldest format has no magic, so its checksum must do.
pub(in crate::inspect) fn is_header(head: &[u8]) -> bool {
    let has_magic = head.get(MAGIC_AT..).is_some_and(|it| it.starts_with(b"ustar\0") || it.starts_with(b"ustar  \0"));
    let has_checksum = || {
        let byte = |(at, &byte): (usize, &u8)| u32::from(if CHECKSUM.contains(&at) { b' ' } else { byte });
        let recorded = Header::from_byte_slice(head).cksum();
        recorded.is_ok_and(|recorded| recorded == head.iter().enumerate().map(byte).sum::<u32>())
    };
    has_magic || head.len() as u64 == BLOCK && head[CHECKSUM][0].is_ascii_digit() && has_checksum()
}

pub(in crate::inspect) fn has_printable_name(header: &[u8]) -> bool {
    let name = header.iter().take(LONGEST_NAME).take_while(|&&byte| byte != 0);
    header.first() != Some(&0) && !name.copied().any(|byte| byte.is_ascii_control())
}

/// Reads the members where they lie, so that none is copied.
pub(super) fn read_file<'a>(scan: &mut Scan<'a>, file: &Region<'a>) -> io::Result<()> {
    let gap = Cell::new(None);
    let mut archive = archive(file.cursor(), &gap);
    read_entries(scan, archive.entries_with_seek()?, &gap, Some(file), file.place(0))
}

pub(super) fn read_stream(scan: &mut Scan, stream: &mut dyn Read, place: u64) -> io::Result<()> {
    let gap = Cell::new(None);
    read_entries(scan, archive(stream, &gap).entries()?, &gap, None, place)
}

fn archive<R: Read>(stream: R, gap: &Cell<Option<u64>>) -> Archive<Gauged<'_, R>> {
    let mut archive = Archive::new(Gauged { stream, gap });
    // Members can follow the zeros that end a tar file, if two have been joined.
    archive.set_ignore_zeros(true);
    archive
}

fn read_entries<'a, 'e, R: Read + 'e>(
    scan: &mut Scan<'a>,
    mut entries: impl Iterator<Item = io::Result<Entry<'e, R>>>,
    gap: &Cell<Option<u64>>,
    file: Option<&Region<'a>>,
    place: u64,
) -> io::Result<()> {
    scan.is_package = true;
    let mut manifests = Manifests::default();
    while scan.goes_on() {
        gap.set(Some(0));
        match (entries.next(), gap.take()) {
            (Some(entry), _) => read_entry(scan, entry?, file, place, &mut manifests)?,
            (None, Some(BLOCK..)) => return manifests.announce(scan),
            (None, _) => return Err(io::Error::other("it is cut short: the zeros that end a tar file are missing")),
        }
    }
    Ok(())
}

fn read_entry<'a>(
    scan: &mut Scan<'a>,
    mut entry: Entry<impl Read>,
    file: Option<&Region<'a>>,
    place: u64,
    manifests: &mut Manifests,
) -> io::Result<()> {
    let (name, size, kind) = (entry.path_bytes().into_owned(), entry.size(), entry.header().entry_type());
    let place = file.map_or(place, |file| file.place(entry.raw_header_position()));
    let member = Member { name: unpacked_name(&name), size, place };
    manifests.note(member.name);
    match kind {
        EntryType::Regular | EntryType::Continuous => {}
        // Its holes are filled with zeros that the file does not pay for.
        EntryType::GNUSparse => scan.budget.inflate(size).map_err(over_limit)?,
        EntryType::Link | EntryType::Symlink => {
            scan.link(member.name, &entry.link_name_bytes().unwrap_or_default(), kind == EntryType::Link, place);
            return Ok(());
        }
        _ => return Ok(()),
    }
    if is_pax_sparse(&mut entry)? {
        let report = |scan: &mut Scan, at: Option<u64>| report_unread(scan, at.unwrap_or(0), "a sparse pax member");
        scan.member(member.name, place, size, report);
        return super::drain(&mut entry);
    }
    if Manifests::may_be(member.name, size) {
        let mut text = Vec::new();
        Exact::new(entry, size).read_to_end(&mut text)?;
        manifests.add(member.name, &text);
        return member.read_in_stream(scan, text.as_slice());
    }
    match file.filter(|_| kind != EntryType::GNUSparse).and_then(|file| file.slice(entry.raw_file_position(), size)) {
        Some(content) => {
            scan.member_in_place(member.name, place, &content);
            Ok(())
        }
        None => member.read_in_stream(scan, entry),
    }
}

/// The `tar` crate gives such a member with its map of holes in front, and without the holes.
fn is_pax_sparse(entry: &mut Entry<impl Read>) -> io::Result<bool> {
    Ok(entry.pax_extensions()?.into_iter().flatten().flatten().any(|it| it.key_bytes().starts_with(b"GNU.sparse.")))
}

/// Counts the bytes that are read on the way to the next member, while `gap` has a value.
struct Gauged<'g, R> {
    stream: R,
    gap: &'g Cell<Option<u64>>,
}

impl<R: Read> Read for Gauged<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.gap.set(self.gap.get().map(|gap| gap + count as u64));
        if self.gap.get() > Some(LONGEST_GAP) {
            return Err(over_limit(format!(
                "over {} MiB of tar headers or padding lie between members",
                LONGEST_GAP >> 20
            )));
        }
        Ok(count)
    }
}

impl<R: Seek> Seek for Gauged<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.stream.seek(to)
    }
}
