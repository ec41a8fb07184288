//! cpio archives in the "new ASCII" format, which RPM uses.

use std::collections::HashMap;
use std::io::{self, Read};

use super::member::{Member, unpacked_name};
use super::{read_part, report_unread};
use crate::inspect::scan::Scan;

/// Without checksums, and with them.
const MAGICS: [&[u8]; 2] = [b"070701", b"070702"];
const TRAILER: &[u8] = b"TRAILER!!!";
pub(in crate::inspect) const HEADER_SIZE: u64 = 110;
const ALIGN: u64 = 4;
/// No file system takes a longer path.
const LONGEST_PATH: u64 = 64 << 10;
const TYPE_MASK: u64 = 0o170_000;
const REGULAR: u64 = 0o100_000;
const SYMBOLIC_LINK: u64 = 0o120_000;

pub(super) fn read(scan: &mut Scan, stream: &mut dyn Read, place: u64) -> io::Result<()> {
    scan.is_package = true;
    // Of the names of one file only the last has its bytes.
    let mut earlier_names: HashMap<u64, Vec<Vec<u8>>> = HashMap::new();
    while scan.goes_on() {
        let mut header = [0; HEADER_SIZE as usize];
        read_part(stream, &mut header, "a cpio header")?;
        let (magic, fields) = header.split_at(MAGICS[0].len());
        if !MAGICS.contains(&magic) && !scan.has_members() {
            report_unread(scan, place, "a cpio archive of another format");
            return Ok(());
        }
        let number = |field| u64::from_str_radix(str::from_utf8(field).ok()?, 16).ok();
        let fields: Option<Vec<u64>> = fields.chunks(8).map(number).collect();
        let Some(&[inode, mode, _, _, names, _, size, .., name_size, _]) = fields.as_deref() else {
            return Err(io::Error::other("a cpio header has a field that is no number"));
        };
        let name = read_path(stream, name_size, HEADER_SIZE)?;
        if name == TRAILER {
            return Ok(());
        }
        let member = Member { name: unpacked_name(&name), size, place };
        match mode & TYPE_MASK {
            SYMBOLIC_LINK => scan.link(member.name, &read_path(stream, size, 0)?, false, place),
            REGULAR if size == 0 && names > 1 && earlier_names.get(&inode).map_or(0, Vec::len) as u64 + 1 < names => {
                scan.budget.entries(place, 1);
                earlier_names.entry(inode).or_default().push(member.name.to_vec());
            }
            REGULAR => {
                member.read_in_stream(scan, stream.take(size))?;
                skip_padding(stream, size)?;
                for other in earlier_names.remove(&inode).unwrap_or_default() {
                    scan.link(&other, member.name, true, place);
                }
            }
            _ => super::drain(&mut stream.take(size.next_multiple_of(ALIGN)))?,
        }
    }
    Ok(())
}

/// Reads a name or the target of a link, with its padding. `start` is the length of what stands in front of it.
fn read_path(stream: &mut dyn Read, size: u64, start: u64) -> io::Result<Vec<u8>> {
    if size > LONGEST_PATH {
        return Err(io::Error::other(format!("a path in the cpio archive has {size} bytes")));
    }
    let mut path = vec![0; size as usize];
    read_part(stream, &mut path, "a path")?;
    skip_padding(stream, start + size)?;
    path.truncate(memchr::memchr(0, &path).unwrap_or(path.len()));
    Ok(path)
}

fn skip_padding(stream: &mut dyn Read, length: u64) -> io::Result<()> {
    super::drain(&mut stream.take(length.next_multiple_of(ALIGN) - length))
}
