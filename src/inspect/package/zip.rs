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
use crate::inspect::region::Region;
use crate::inspect::scan::{PARALLEL, Scan};
use crate::spec::Rule;

/// A smaller member is inflated before another thread has woken.
const SMALLEST_AHEAD: u64 = 16 << 10;
/// A larger one that the walk comes to is streamed, since it may not have to be kept.
const LARGEST_AT_ONCE: u64 = 1 << 20;

/// A member, as the directory or its own header describes it.
struct Listed {
    name: Vec<u8>,
    at: u64,
    size: u64,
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
    let deflated = |(index, _): &(usize, Listed)| (!is_conda).then(|| Deflated::of(&mut zip, *index, file)).flatten();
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
            let small = deflated.filter(|member| member.size <= LARGEST_AT_ONCE);
            match inflated_ahead(index).or_else(|| small?.inflate(budget.memory.lease(member.size)?)) {
                Some(bytes) => member.read_inflated(scan, file, bytes),
                None => member.read(scan, file, zip.by_index(index), is_conda),
            }
        }
    };
    if large.iter().skip(1).map(|(_, member)| member.size).fold(0, u64::saturating_add) < PARALLEL {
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
        Listed { name: stream.name_raw().to_vec(), at, size: stream.size() }.read(scan, file, Ok(stream), false);
    }
}

impl Listed {
    /// A conda package unpacks to what these tar files hold.
    fn is_conda_part(&self) -> bool {
        (self.name.starts_with(b"pkg-") || self.name.starts_with(b"info-")) && self.name.ends_with(b".tar.zst")
    }

    fn read_inflated(&self, scan: &mut Scan, file: &Region, bytes: Buffer) {
        let member = Member { name: &self.name, size: self.size, place: file.place(self.at) };
        let allowed = scan.budget.inflate(self.size).map_err(over_limit);
        scan.member(member.name, member.place, member.size, |scan, compressed_at| match allowed {
            Ok(()) => member.read_inflated(scan, bytes, compressed_at),
            Err(_) => report_ending(scan, allowed, compressed_at.unwrap_or(0), "the member"),
        });
    }

    fn read(&self, scan: &mut Scan, file: &Region, stream: ZipResult<impl Read>, is_conda: bool) {
        let member = Member { name: &self.name, size: self.size, place: file.place(self.at) };
        if self.name.ends_with(b"/") && self.size == 0 {
            return;
        }
        let stream = stream.map(|stream| Exact::new(stream, self.size));
        let allowed = scan.budget.inflate(self.size).map_err(over_limit);
        match stream {
            Ok(mut stream) if is_conda && self.is_conda_part() => {
                let origin = Origin { compressed_at: Some(member.place), size: Some(self.size) };
                let ending = allowed.and_then(|()| super::read(scan, &mut stream, origin));
                report_ending(scan, ending, member.place, &format!("`{:.160}`", String::from_utf8_lossy(&self.name)));
            }
            stream => scan.member(member.name, member.place, member.size, |scan, compressed_at| {
                let place = compressed_at.unwrap_or(0);
                match stream {
                    _ if allowed.is_err() => report_ending(scan, allowed, place, "the member"),
                    Ok(mut stream) => member.read_content(scan, &mut stream, compressed_at),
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
