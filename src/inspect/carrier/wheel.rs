//! Wheels and other zip files.

use std::io::{self, Read};

use zip::ZipArchive;
use zip::read::read_zipfile_from_stream;

use super::{Format, HEAD};
use crate::inspect::budget::Budget;
use crate::inspect::inflate::{self, Fault};
use crate::inspect::region::{Data, Region};
use crate::inspect::scan::Scan;
use crate::spec::Rule;

/// The bytes of a member; none if they are of no known format.
type Content = Result<Option<Data<'static>>, (Rule, String)>;

struct Member {
    name: Vec<u8>,
    at: u64,
    size: u64,
}

pub(super) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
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
        .map(|(index, it)| (index, Member { name: it.name_raw().to_vec(), at: it.header_start(), size: it.size() }))
        .collect();
    let sizes = members.iter().map(|(_, member)| member.size).filter(|&size| scan.budget.admits(size));
    scan.budget.foresee(file.place(0), sizes.fold(0, u64::saturating_add));
    scan.budget.entries(file.place(0), members.len() as u64);
    for (index, member) in members {
        let content = match zip.by_index(index) {
            Ok(stream) => content(stream, member.size, scan.budget),
            Err(error) => Err((Rule::CarrierMembersIntact, format!("the member cannot be read: {error}"))),
        };
        if !read_member(scan, file, &member, content) {
            return;
        }
    }
}

/// Goes by the header in front of each member, as far as a download that broke off reaches.
fn read_without_directory<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    let mut cursor = file.cursor();
    while let Ok(at) = io::Seek::stream_position(&mut cursor)
        && let Ok(Some(stream)) = read_zipfile_from_stream(&mut cursor)
    {
        let member = Member { name: stream.name_raw().to_vec(), at, size: stream.size() };
        let content = content(stream, member.size, scan.budget);
        if !scan.budget.entries(file.place(at), 1) || !read_member(scan, file, &member, content) {
            return;
        }
    }
}

/// Every member is inflated to its end, because only its checksum shows that it has been altered.
fn content(mut stream: impl Read, size: u64, budget: &Budget) -> Content {
    budget.inflate(size).map_err(|message| (Rule::LimitResources, message))?;
    let damaged = |fault| {
        let message = match fault {
            Fault::Short(found) => format!("the member has {found} bytes, not {size}"),
            Fault::Long => format!("the member has more than {size} bytes"),
            Fault::Stream(error) => format!("the member is damaged: {error}"),
        };
        (Rule::CarrierMembersIntact, message)
    };
    let mut head = Vec::new();
    stream.by_ref().take(HEAD).read_to_end(&mut head).map_err(|error| damaged(Fault::Stream(error)))?;
    let stream = head.as_slice().chain(stream);
    if Format::of(&head).is_some() {
        return inflate::inflate(stream, size, None, budget).map(Some).map_err(damaged);
    }
    match io::copy(&mut stream.take(size.saturating_add(1)), &mut io::sink()) {
        Ok(found) if found == size => Ok(None),
        Ok(found) if found < size => Err(damaged(Fault::Short(found))),
        Ok(_) => Err(damaged(Fault::Long)),
        Err(error) => Err(damaged(Fault::Stream(error))),
    }
}

/// Says whether to go on.
fn read_member<'a>(scan: &mut Scan<'a>, file: &Region<'a>, member: &Member, content: Content) -> bool {
    let place = file.place(member.at);
    if scan.budget.stopped().is_some() {
        return false;
    }
    let Some(observer) = scan.member_observer() else {
        scan.descend(place, Some(&member.name), |scan| read_content(scan, content, member.size, Some(place)));
        scan.inflated(member.size);
        return true;
    };
    observer.progress(place);
    let report = scan.budget.lend(member.size, |budget| {
        let mut own = Scan::new(scan.options, budget, None);
        own.descend(0, None, |own| read_content(own, content, member.size, None));
        own.finish()
    });
    let is_folder = member.name.ends_with(b"/") && member.size == 0;
    is_folder || observer.member(&String::from_utf8_lossy(&member.name), report)
}

fn read_content(scan: &mut Scan, content: Content, size: u64, compressed_at: Option<u64>) {
    match content {
        Ok(Some(data)) => super::read(scan, &Region::new(data, size, scan.budget, compressed_at)),
        Ok(None) => {}
        Err((rule, message)) => scan.report(rule, compressed_at.unwrap_or(0), message),
    }
}
