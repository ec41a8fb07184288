//! Wheels, conda packages and other zip files.

use std::io::{Read, Seek};
use std::ops::ControlFlow;

use zip::read::read_zipfile_from_stream;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::deflated::Deflated;
use super::prefetch::Prefetcher;
use crate::inspect::error::FormatError;
use crate::inspect::memory::Buffer;
use crate::inspect::parallel;
use crate::inspect::region::{Cursor, Region, little_endian};
use crate::spec::Rule;

/// A smaller member is inflated before another thread has woken.
const SMALLEST_PREFETCHED: u64 = 16 << 10;
/// The fixed part of the header in front of a member. It ends with the lengths of a name and an extra field.
const LOCAL_HEADER_SIZE: u64 = 30;

/// A member, as the directory or its own header describes it.
pub(in crate::inspector::inspect) struct ZipMember {
    pub name: Vec<u8>,
    /// Where its own header is.
    pub place: u64,
    /// Its inflated size.
    pub size: u64,
    /// Whether its content is the target of a symbolic link.
    pub is_link: bool,
    pub is_stored: bool,
}

impl ZipMember {
    pub fn is_directory(&self) -> bool {
        self.name.ends_with(b"/") && self.size == 0
    }

    /// A conda package unpacks to what these tar files hold.
    pub fn is_conda_part(&self) -> bool {
        (self.name.starts_with(b"pkg-") || self.name.starts_with(b"info-")) && self.name.ends_with(b".tar.zst")
    }
}

pub(in crate::inspector::inspect) enum ZipContent<'s> {
    /// All of its bytes, whose size and checksum are right.
    Inflated(Buffer),
    Stream(&'s mut dyn Read),
    Unreadable(FormatError),
}

/// Takes each member in turn. It is a callback because other threads work ahead for as long as the members are read.
pub(in crate::inspector::inspect) type OnMember<'v> = &'v mut dyn FnMut(&ZipMember, ZipContent) -> ControlFlow<()>;

/// A zip file whose directory has been read.
pub(in crate::inspector::inspect) struct Zip<'r, 'a> {
    file: &'r Region<'a>,
    archive: ZipArchive<Cursor<'a>>,
    members: Vec<Listed<'a>>,
}

/// A member in the directory.
struct Listed<'a> {
    index: usize,
    member: ZipMember,
    /// Present if it can be inflated without the `zip` crate's reader.
    deflated: Option<Deflated<'a>>,
}

impl<'r, 'a> Zip<'r, 'a> {
    pub fn read(file: &'r Region<'a>) -> Result<Self, FormatError> {
        let archive = ZipArchive::new(file.cursor()).map_err(|error| {
            let message = format!("the zip file's directory is damaged or cut off: {error}");
            FormatError::new(Rule::CarrierMembersIntact, file.place(file.len()), message)
        })?;
        let mut members = Vec::with_capacity(archive.len());
        for index in 0..archive.len() {
            let Ok(data) = archive.by_index_data(index) else { continue };
            let (name, place) = (data.name_raw().to_vec(), file.place(data.header_start()));
            let is_stored = data.compression() == CompressionMethod::Stored;
            let member = ZipMember { name, place, size: data.size(), is_link: data.is_symlink(), is_stored };
            members.push(Listed { index, member, deflated: None });
        }
        Ok(Zip { file, archive, members })
    }

    pub fn check_names(&self) -> Result<(), FormatError> {
        if self.archive.has_duplicate_names() {
            let message = "two members of the zip file have one name";
            return Err(FormatError::new(Rule::CarrierMembersIntact, self.file.place(0), message));
        }
        Ok(())
    }

    pub fn members(&self) -> impl Iterator<Item = &ZipMember> {
        self.members.iter().map(|listed| &listed.member)
    }

    pub fn is_conda(&self) -> bool {
        self.members().any(|member| member.name == b"metadata.json") && self.members().any(ZipMember::is_conda_part)
    }

    /// Gives each member with its content, in the order of the directory.
    pub fn read_members(mut self, on_member: OnMember) {
        // The parts of a conda package are read as streams, since they are no files of their own.
        if !self.is_conda() {
            self.find_deflated();
        }
        let large = self.worth_prefetching();
        if large.is_empty() {
            return self.read_each(None, on_member);
        }
        let memory = &self.file.budget().memory;
        rayon::in_place_scope(|scope| self.read_each(Some(Prefetcher::new(scope, memory, large)), on_member));
    }

    fn find_deflated(&mut self) {
        for listed in &mut self.members {
            if let Ok(raw) = self.archive.by_index_raw(listed.index)
                && let Some(start) = raw.data_start()
            {
                listed.deflated = Deflated::of(&raw, self.file, start);
            }
        }
    }

    /// The large members with their indexes, or none if they are too little work for other threads.
    fn worth_prefetching(&self) -> Vec<(usize, Deflated<'a>)> {
        let mut large = Vec::new();
        for listed in &self.members {
            if let Some(deflated) = &listed.deflated
                && deflated.size >= SMALLEST_PREFETCHED
            {
                large.push((listed.index, deflated.clone()));
            }
        }
        // The caller's thread inflates the first itself.
        let size = large.iter().skip(1).map(|(_, deflated)| deflated.size).fold(0, u64::saturating_add);
        if size < parallel::SMALLEST { Vec::new() } else { large }
    }

    fn read_each<'scope>(mut self, mut prefetcher: Option<Prefetcher<'_, 'scope, 'a>>, on_member: OnMember)
    where
        'a: 'scope,
    {
        for Listed { index, member, deflated } in self.members {
            let prefetched = prefetcher.as_mut().and_then(|prefetcher| prefetcher.take(index));
            let flow = match prefetched.or_else(|| deflated?.inflate_if_small()) {
                Some(bytes) => on_member(&member, ZipContent::Inflated(bytes)),
                None => match self.archive.by_index(index) {
                    Ok(mut stream) => on_member(&member, ZipContent::Stream(&mut stream)),
                    Err(error) => on_member(&member, ZipContent::Unreadable(unreadable(&member, &error))),
                },
            };
            if flow.is_break() {
                return;
            }
        }
    }
}

fn unreadable(member: &ZipMember, error: &ZipError) -> FormatError {
    let rule = match error {
        // A member that is encrypted, or compressed in an unusual way, is not damaged.
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Rule::CarrierUnread,
        _ => Rule::CarrierMembersIntact,
    };
    FormatError::new(rule, member.place, format!("the member cannot be read: {error}"))
}

/// Gives the members by the header in front of each, as far as a download that broke off reaches.
pub(in crate::inspector::inspect) fn read_without_directory(file: &Region, on_member: OnMember) {
    let mut cursor = file.cursor();
    while let Ok(at) = cursor.stream_position()
        && let Ok(Some(mut stream)) = read_zipfile_from_stream(&mut cursor)
    {
        let member = ZipMember {
            name: stream.name_raw().to_vec(),
            place: file.place(at),
            size: stream.size(),
            is_link: false,
            is_stored: stream.compression() == CompressionMethod::Stored,
        };
        let deflated = data_start(file, at).and_then(|start| Deflated::of(&stream, file, start));
        let content = match deflated.as_ref().and_then(Deflated::inflate_if_small) {
            Some(bytes) => ZipContent::Inflated(bytes),
            None => ZipContent::Stream(&mut stream),
        };
        if on_member(&member, content).is_break() {
            return;
        }
    }
}

/// The `zip` crate says this only of a member that it has from the directory.
fn data_start(file: &Region, header_at: u64) -> Option<u64> {
    let name_at = header_at.checked_add(LOCAL_HEADER_SIZE)?;
    let (name_size, extra_size) =
        (little_endian(&file.peek(name_at - 4, 2)), little_endian(&file.peek(name_at - 2, 2)));
    name_at.checked_add(name_size + extra_size)
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::inspect::package::stream_error;
    use crate::inspect::testing::{region, rule_at, u32s};

    /// A zip file with `abc` as its member `m`, in a stored deflate block. Its directory starts at 39.
    fn zip_file(method: u8) -> Vec<u8> {
        let crc_and_sizes = u32s(&[0x3524_41c2, 8, 3]);
        let described = [&[20, 0, 0, 0, method, 0, 0, 0, 0, 0], &crc_and_sizes[..], &[1, 0, 0, 0]].concat();
        let local = [b"PK\x03\x04", &described[..], b"m\x01\x03\0\xfc\xffabc"].concat();
        let central = [b"PK\x01\x02\x14\0", &described[..], &[0; 14], b"m"].concat();
        [&local[..], &central, b"PK\x05\x06\0\0\0\0\x01\0\x01\0", &u32s(&[47, 39]), &[0; 2]].concat()
    }

    fn contents(read: impl FnOnce(OnMember)) -> Vec<Result<String, Rule>> {
        let mut found = Vec::new();
        read(&mut |member, content| {
            assert_eq!((&member.name[..], member.place, member.size), (&b"m"[..], 0, 3));
            found.push(match content {
                ZipContent::Inflated(bytes) => Ok(io::read_to_string(&bytes[..]).unwrap()),
                ZipContent::Stream(stream) => io::read_to_string(stream).map_err(|it| stream_error(&it, 0, "m").rule),
                ZipContent::Unreadable(error) => Err(error.rule),
            });
            ControlFlow::Continue(())
        });
        found
    }

    #[test]
    fn deflate_is_read_and_implode_is_not() {
        for (method, expected) in [(8, Ok("abc".to_owned())), (6, Err(Rule::CarrierUnread))] {
            let bytes = zip_file(method);
            assert_eq!(contents(|on_member| Zip::read(&region(&bytes)).unwrap().read_members(on_member)), [expected]);
        }
    }

    #[test]
    fn a_member_is_found_without_the_directory() {
        let bytes = zip_file(8);
        let cut = region(&bytes[..50]);
        assert_eq!(rule_at(&Zip::read(&cut).err().unwrap()), (Rule::CarrierMembersIntact, 50));
        assert_eq!(contents(|on_member| read_without_directory(&cut, on_member)), [Ok("abc".to_owned())]);
    }
}
