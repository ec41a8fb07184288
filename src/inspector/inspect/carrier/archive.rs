//! `ar` archives.

use std::ops::Range;

use object::read::archive::{ArchiveFile, ArchiveMember, ArchiveMemberIterator, ArchiveOffset};
use object::{ReadCache, ReadRef};

use crate::inspect::error::FormatError;
use crate::inspect::findings::Quoted;
use crate::inspect::region::{Cursor, Region};
use crate::spec::Rule;

/// An archive, with the headers and tables that have been read from it.
pub(in crate::inspector::inspect) struct Archive<'r, 'a> {
    file: &'r Region<'a>,
    cache: ReadCache<Cursor<'a>>,
}

pub(in crate::inspector::inspect) struct ArMember<'c, 'a> {
    pub name: &'c [u8],
    /// Where its bytes start.
    pub place: u64,
    /// As much of it as is there; nothing in a thin archive.
    pub content: Option<Region<'a>>,
    /// Why it is not all there.
    pub error: Option<FormatError>,
}

impl<'r, 'a> Archive<'r, 'a> {
    pub fn new(file: &'r Region<'a>) -> Self {
        Archive { file, cache: ReadCache::new(file.cursor()) }
    }

    pub fn members(&self) -> Result<ArMembers<'_, 'a>, FormatError> {
        let file = self.file;
        let archive =
            ArchiveFile::parse(Bounded { cache: &self.cache, file }).map_err(|error| damaged(file, 0, error))?;
        Ok(ArMembers { file, route: Route::Headers(archive.members()), archive, reached: 0, is_intact: true })
    }
}

/// An iterator over the members of an archive, and over the errors between them.
pub(in crate::inspector::inspect) struct ArMembers<'c, 'a> {
    file: &'c Region<'a>,
    archive: ArchiveFile<'c, Bounded<'c, 'a>>,
    route: Route<'c, 'a>,
    /// Where the latest member ends.
    reached: u64,
    /// Whether each header so far could be read.
    is_intact: bool,
}

/// How the next member is found.
enum Route<'c, 'a> {
    /// Each header leads to the next.
    Headers(ArchiveMemberIterator<'c, Bounded<'c, 'a>>),
    /// The offsets in the symbol table show members that are missing at the end, and lead to those behind a damaged header.
    Symbols(std::vec::IntoIter<u64>),
    Ended,
}

impl<'c, 'a> Iterator for ArMembers<'c, 'a> {
    type Item = Result<ArMember<'c, 'a>, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match &mut self.route {
                Route::Headers(members) => match members.next() {
                    Some(Ok(member)) => return Some(Ok(self.member(&member))),
                    Some(Err(error)) => {
                        self.is_intact = false;
                        return Some(Err(damaged(self.file, self.reached, error)));
                    }
                    None => match self.symbol_offsets() {
                        Ok(offsets) => self.route = Route::Symbols(offsets.into_iter()),
                        Err(error) => return self.end_with(damaged(self.file, 0, error)),
                    },
                },
                Route::Symbols(_) if self.archive.is_thin() => return None,
                Route::Symbols(offsets) => {
                    let offset = offsets.find(|&offset| offset >= self.reached)?;
                    match self.archive.member(ArchiveOffset(offset)) {
                        Ok(member) => return Some(Ok(self.member(&member))),
                        // Earlier damage explains it, and has had its error.
                        Err(_) if !self.is_intact || self.reached > self.file.len() => {}
                        Err(_) => {
                            let message =
                                format!("the symbol table names a member at offset {offset}, which is not there");
                            return self.end_with(not_intact(self.file.place(offset), message));
                        }
                    }
                }
                Route::Ended => return None,
            }
        }
    }
}

impl<'c, 'a> ArMembers<'c, 'a> {
    fn end_with(&mut self, error: FormatError) -> Option<Result<ArMember<'c, 'a>, FormatError>> {
        self.route = Route::Ended;
        Some(Err(error))
    }

    /// The offsets of the members that define a symbol, in order.
    fn symbol_offsets(&self) -> object::Result<Vec<u64>> {
        let symbols = self.archive.symbols()?.into_iter().flatten().map_while(Result::ok);
        let mut offsets = Vec::from_iter(symbols.map(|symbol| symbol.offset().0));
        offsets.sort_unstable();
        offsets.dedup();
        Ok(offsets)
    }

    fn member(&mut self, member: &ArchiveMember<'c>) -> ArMember<'c, 'a> {
        let ((offset, size), name) = (member.file_range(), member.name());
        let place = self.file.place(offset);
        if member.is_thin() {
            let message = format!("member {} of this thin archive is a file of its own; inspect that", Quoted(name));
            return ArMember { name, place, content: None, error: Some(not_intact(place, message)) };
        }
        self.reached = offset.saturating_add(size);
        let (content, mut error) = (self.file.clip(offset, size), None);
        if content.len() < size {
            let message = format!("member {} is cut short: {} of {size} bytes are there", Quoted(name), content.len());
            error = Some(not_intact(place, message));
        }
        ArMember { name, place, content: Some(content), error }
    }
}

fn not_intact(place: u64, message: String) -> FormatError {
    FormatError::new(Rule::CarrierMembersIntact, place, message)
}

fn damaged(file: &Region, at: u64, error: object::Error) -> FormatError {
    not_intact(file.place(at), format!("the archive is damaged: {error}"))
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
        if !self.file.holds(offset, size) {
            return Err(());
        }
        self.file.budget().check_table_size(self.file.place(offset), size).map_err(drop)?;
        self.cache.read_bytes_at(offset, size)
    }

    fn read_bytes_at_until(self, range: Range<u64>, delimiter: u8) -> Result<&'c [u8], ()> {
        self.cache.read_bytes_at_until(range, delimiter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{ar_member, bytes_of, region};

    /// Each member as `name=content`, with `!` if it is not all there; or the place of an error.
    fn listed(bytes: &[u8]) -> Vec<Result<String, u64>> {
        let describe = |member: ArMember| {
            let mark: &[u8] = if member.error.is_some() { b"!" } else { b"" };
            String::from_utf8([member.name, b"=", &bytes_of(&member.content.unwrap()), mark].concat()).unwrap()
        };
        let file = region(bytes);
        Archive::new(&file).members().unwrap().map(|item| item.map(describe).map_err(|error| error.place)).collect()
    }

    #[test]
    fn a_member_that_is_cut_short_gives_what_is_there() {
        let bytes = [b"!<arch>\n", &ar_member("a.o/", b"odd")[..], &ar_member("b.o/", b"even")].concat();
        assert_eq!(listed(&bytes), [Ok("a.o=odd".to_owned()), Ok("b.o=even".to_owned())]);
        assert_eq!(listed(&bytes[..bytes.len() - 1])[1], Ok("b.o=eve!".to_owned()));
    }

    #[test]
    fn the_symbol_table_leads_past_a_damaged_header_and_shows_a_missing_member() {
        // The table takes 70 bytes and each member 62, so the members start at 78, 140 and 202.
        let symbols = ar_member("/", b"\0\0\0\x01\0\0\0\xcaf\0");
        let members = ["a/", "b/", "c/"].map(|name| ar_member(name, b"xy")).concat();
        let mut bytes = [b"!<arch>\n", &symbols[..], &members].concat();
        assert_eq!(listed(&bytes[..202]).last(), Some(&Err(202)));
        bytes[198] = b'?';
        assert_eq!(listed(&bytes), [Ok("a=xy".to_owned()), Err(140), Ok("c=xy".to_owned())]);
    }
}
