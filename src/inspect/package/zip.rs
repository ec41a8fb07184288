//! Wheels, conda packages and other zip files.

use std::io::{self, Read};

use zip::ZipArchive;
use zip::read::read_zipfile_from_stream;
use zip::result::{ZipError, ZipResult};

use super::ahead::Ahead;
use super::deflated::Deflated;
use super::member::{Exact, Member};
use super::{Origin, report_ending};
use crate::inspect::codec::over_limit;
use crate::inspect::memory::Buffer;
use crate::inspect::parallel;
use crate::inspect::region::{Region, little_endian};
use crate::inspect::scan::Scan;
use crate::spec::Rule;

/// A smaller member is inflated before another thread has woken.
const SMALLEST_AHEAD: u64 = 16 << 10;
/// The fixed part of the header in front of a member. It ends with the lengths of a name and an extra field.
const LOCAL_HEADER_SIZE: u64 = 30;

/// A member, as the directory or its own header describes it.
struct Listed {
    name: Vec<u8>,
    at: u64,
    size: u64,
}

/// A member's bytes, or the `zip` crate's reader of them.
enum Content<R> {
    Inflated(Buffer),
    Stream(R),
}

pub(in crate::inspect) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    let mut zip = match ZipArchive::new(file.cursor()) {
        Ok(zip) => zip,
        Err(error) => {
            let message = format_args!("the zip file's directory is damaged or cut off: {error}");
            scan.report(Rule::CarrierMembersIntact, file.place(file.len()), message);
            return read_without_directory(scan, file);
        }
    };
    if zip.has_duplicate_names() {
        scan.report(Rule::CarrierMembersIntact, file.place(0), "two members of the zip file have one name");
    }
    let members: Vec<_> = (0..zip.len())
        .filter_map(|index| Some((index, zip.by_index_data(index).ok()?)))
        .map(|(index, it)| (index, Listed { name: it.name_raw().to_vec(), at: it.header_start(), size: it.size() }))
        .collect();
    let sizes = members.iter().map(|(_, member)| member.size).filter(|&size| scan.budget.admits(size));
    scan.budget.foresee(file.place(0), sizes.fold(0, u64::saturating_add));
    let is_conda =
        members.iter().any(|(_, it)| it.name == b"metadata.json") && members.iter().any(|(_, it)| it.is_conda_part());
    scan.enter_zip(is_conda);
    // The parts of a conda package are no files of their own.
    let deflated = |(index, _): &(usize, Listed)| {
        let member = zip.by_index_raw(*index).ok().filter(|_| !is_conda)?;
        Deflated::of(&member, file, member.data_start()?)
    };
    let (deflated, budget) = (Vec::from_iter(members.iter().map(deflated)), scan.budget);
    let is_large = |member: &&Deflated| member.size >= SMALLEST_AHEAD;
    let large =
        members.iter().zip(&deflated).filter_map(|((index, _), it)| Some((*index, it.iter().find(is_large)?.clone())));
    let large = Vec::from_iter(large);

    let read_members = |inflated_ahead: &mut dyn FnMut(usize) -> Option<Buffer>| {
        for ((index, member), deflated) in members.into_iter().zip(deflated) {
            if !scan.goes_on() {
                return;
            }
            let content = match inflated_ahead(index).or_else(|| deflated?.inflate_if_small()) {
                Some(bytes) => Ok(Content::Inflated(bytes)),
                None => zip.by_index(index).map(Content::Stream),
            };
            member.read(scan, file, content, is_conda);
        }
    };
    if large.iter().skip(1).map(|(_, member)| member.size).fold(0, u64::saturating_add) < parallel::SMALLEST {
        return read_members(&mut |_| None);
    }
    rayon::in_place_scope(|scope| {
        let mut ahead = Ahead::new(scope, &budget.memory, large);
        read_members(&mut |index| ahead.take(index));
    });
}

/// Goes by the header in front of each member, as far as a download that broke off reaches.
fn read_without_directory<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    scan.enter_zip(false);
    let mut cursor = file.cursor();
    while scan.goes_on()
        && let Ok(at) = io::Seek::stream_position(&mut cursor)
        && let Ok(Some(stream)) = read_zipfile_from_stream(&mut cursor)
    {
        let member = Listed { name: stream.name_raw().to_vec(), at, size: stream.size() };
        let inflated = data_start(file, at).and_then(|start| Deflated::of(&stream, file, start)?.inflate_if_small());
        member.read(scan, file, Ok(inflated.map_or(Content::Stream(stream), Content::Inflated)), false);
    }
}

/// The `zip` crate says this only of a member that it has from the directory.
fn data_start(file: &Region, header_at: u64) -> Option<u64> {
    let name_at = header_at.checked_add(LOCAL_HEADER_SIZE)?;
    let [name_size, extra_size] = [name_at - 4, name_at - 2].map(|at| little_endian(&file.peek(at, 2)));
    name_at.checked_add(name_size + extra_size)
}

impl Listed {
    /// A conda package unpacks to what these tar files hold.
    fn is_conda_part(&self) -> bool {
        (self.name.starts_with(b"pkg-") || self.name.starts_with(b"info-")) && self.name.ends_with(b".tar.zst")
    }

    fn read(&self, scan: &mut Scan, file: &Region, content: ZipResult<Content<impl Read>>, is_conda: bool) {
        let member = Member { name: &self.name, size: self.size, place: file.place(self.at) };
        if self.name.ends_with(b"/") && self.size == 0 {
            return;
        }
        let allowed = scan.budget.inflate(self.size).map_err(over_limit);
        match content {
            Ok(Content::Stream(stream)) if is_conda && self.is_conda_part() => {
                let origin = Origin { compressed_at: Some(member.place), size: Some(self.size) };
                let ending = allowed.and_then(|()| super::read(scan, &mut Exact::new(stream, self.size), origin));
                report_ending(scan, ending, member.place, &format!("`{:.160}`", String::from_utf8_lossy(&self.name)));
            }
            content => scan.member(member.name, member.place, member.size, |scan, compressed_at| {
                let place = compressed_at.unwrap_or(0);
                match content {
                    _ if allowed.is_err() => report_ending(scan, allowed, place, "the member"),
                    Ok(Content::Inflated(bytes)) => member.read_inflated(scan, bytes, compressed_at),
                    Ok(Content::Stream(stream)) => {
                        member.read_content(scan, &mut Exact::new(stream, self.size), compressed_at)
                    }
                    Err(error) => {
                        scan.report(rule_for(&error), place, format_args!("the member cannot be read: {error}"))
                    }
                }
            }),
        }
    }
}

/// A member that is encrypted, or compressed in an unusual way, is not damaged.
fn rule_for(error: &ZipError) -> Rule {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Rule::CarrierUnread,
        _ => Rule::CarrierMembersIntact,
    }
}
