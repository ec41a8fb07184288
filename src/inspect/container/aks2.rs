//! AOTriton's container: one xz stream of a directory and code objects (ROCm/aotriton 30ae9671).

use std::io::BufReader;

use crate::inspect::codec::Compression;
use crate::inspect::entry::{Entry, Label};
use crate::inspect::inflate;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;

const HEADER_SIZE: u64 = 16;
/// A record of the directory without its name.
const RECORD_SIZE: u64 = 20;

pub(in crate::inspect) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    scan.holds_container = true;
    let place = file.place(0);
    let Some([_, size, count, directory_size]) = file.half_words(0) else {
        return scan.report(Rule::CarrierMembersIntact, place, "the AKS2 header is cut short");
    };
    let xz = |limits: &_| Compression::Xz.decoder(BufReader::new(file.from(HEADER_SIZE).cursor()), limits);
    let only = scan.options.is_shallow().then_some(directory_size);
    let plain = match inflate::region(file, size, only, Rule::CarrierMembersIntact, xz) {
        Ok(plain) => plain,
        Err((rule, message)) => return scan.report(rule, place, format_args!("AKS2 container: {message}")),
    };
    let context = scan.next_stream(file.len());
    scan.within(context, |scan| {
        read_directory(scan, &plain.clip(0, directory_size), &plain.from(directory_size), count)
    });
    scan.inflated(size);
}

fn read_directory<'a>(scan: &mut Scan<'a>, directory: &Region, objects: &Region<'a>, count: u64) {
    let (place, mut at) = (directory.place(0), 0);
    for index in 0..count {
        let record = directory.half_words::<5>(at);
        let name = record.and_then(|[.., name_length]| directory.read(at + RECORD_SIZE, name_length));
        let (Some([_shared_memory, _threads, offset, size, _]), Some(name)) = (record, name) else {
            let message = format_args!("the AKS2 directory ends after {index} of {count} objects");
            scan.report(Rule::CarrierMembersIntact, place, message);
            break;
        };
        at += RECORD_SIZE + name.len() as u64;
        // A kernel that failed to compile keeps its record, and has no bytes.
        if scan.budget.entries(place, 1) && size > 0 {
            let entry = Entry::within(objects, (offset, size), Rule::CarrierMembersIntact, Label::None, place);
            let name = name.strip_suffix(b"\0").unwrap_or(&name);
            scan.descend(place, Some(name), |scan| {
                scan.add(entry.needing_code(Rule::CarrierMembersIntact, scan.options))
            });
        }
    }
}
