//! `ar` archives.

use std::ops::Range;

use object::read::archive::{ArchiveFile, ArchiveMember, ArchiveOffset};
use object::{ReadCache, ReadRef};

use crate::inspect::findings::Quoted;
use crate::inspect::region::{Cursor, Region};
use crate::inspect::scan::Scan;
use crate::spec::Rule;

pub(super) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    let cache = ReadCache::new(file.cursor());
    let damaged = |scan: &mut Scan, at: u64, error: object::Error| {
        scan.report(Rule::CarrierMembersIntact, file.place(at), format_args!("the archive is damaged: {error}"));
    };
    let archive = match ArchiveFile::parse(Bounded { cache: &cache, file }) {
        Ok(archive) => archive,
        Err(error) => return damaged(scan, 0, error),
    };

    let (mut reached, mut intact) = (0, true);
    for member in archive.members() {
        match member {
            Ok(member) => reached = read_member(scan, file, &member),
            Err(error) => {
                damaged(scan, reached, error);
                intact = false;
            }
        }
        if scan.budget.stopped().is_some() {
            return;
        }
    }

    // The symbol table shows members that are missing at the end, and leads to those behind a damaged header.
    let mut offsets: Vec<_> = match archive.symbols() {
        Ok(symbols) => symbols.into_iter().flatten().map_while(Result::ok).map(|symbol| symbol.offset().0).collect(),
        Err(error) => return damaged(scan, 0, error),
    };
    offsets.sort_unstable();
    offsets.dedup();
    for offset in offsets {
        if offset < reached || archive.is_thin() {
            continue;
        }
        match archive.member(ArchiveOffset(offset)) {
            Ok(member) => reached = read_member(scan, file, &member),
            Err(_) if intact && reached <= file.len() => {
                let message = format_args!("the symbol table names a member at offset {offset}, which is not there");
                return scan.report(Rule::CarrierMembersIntact, file.place(offset), message);
            }
            Err(_) => {}
        }
    }
}

/// Returns where the member ends.
fn read_member<'a>(scan: &mut Scan<'a>, file: &Region<'a>, member: &ArchiveMember) -> u64 {
    let ((offset, size), name) = (member.file_range(), member.name());
    let place = file.place(offset);
    scan.budget.entries(place, 1);
    file.pay(offset, name.len() as u64);
    if member.is_thin() {
        let message = format_args!("member {} of this thin archive is a file of its own; inspect that", Quoted(name));
        scan.report(Rule::CarrierMembersIntact, place, message);
        return 0;
    }
    let content = file.clip(offset, size);
    if content.len() < size {
        let message = format_args!("member {} is cut short: {} of {size} bytes are there", Quoted(name), content.len());
        scan.report(Rule::CarrierMembersIntact, place, message);
    }
    scan.descend(place, Some(name), |scan| super::read(scan, &content));
    offset.saturating_add(size)
}

/// Puts the limit on tables in front of `object`'s cache, which allocates whatever it is asked for.
#[derive(Clone, Copy)]
struct Bounded<'c, 'a> {
    cache: &'c ReadCache<Cursor<'a>>,
    file: &'c Region<'a>,
}

impl<'c> ReadRef<'c> for Bounded<'c, '_> {
    fn len(self) -> Result<u64, ()> {
        Ok(self.file.len())
    }

    fn read_bytes_at(self, offset: u64, size: u64) -> Result<&'c [u8], ()> {
        let allowed = self.file.holds(offset, size) && self.file.budget().table(self.file.place(offset), size);
        if allowed { self.cache.read_bytes_at(offset, size) } else { Err(()) }
    }

    fn read_bytes_at_until(self, range: Range<u64>, delimiter: u8) -> Result<&'c [u8], ()> {
        self.cache.read_bytes_at_until(range, delimiter)
    }
}
