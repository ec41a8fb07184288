//! What the unit tests of the readers share.

use super::budget::Budget;
use super::carrier::host::{HostFile, HostReader};
use super::entry::Entry;
use super::error::FormatError;
use super::limits::Limits;
use super::region::{Data, Region};
use crate::spec::Rule;

/// The bytes as a whole file, with the default limits.
pub fn region(bytes: &[u8]) -> Region<'_> {
    let size = bytes.len() as u64;
    let budget = Box::leak(Box::new(Budget::new(&Limits::DEFAULT, size)));
    Region::new(Data::Borrowed(bytes), size, budget, None)
}

pub fn bytes_of(region: &Region) -> Vec<u8> {
    region.peek(0, region.len()).into_owned()
}

pub fn u64s(numbers: &[u64]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn u32s(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn rule_at(error: &FormatError) -> (Rule, u64) {
    (error.rule, error.place)
}

/// The rule that the entry breaks, if any.
pub fn damage(entry: &Entry) -> Option<Rule> {
    entry.damage.as_ref().map(|damage| damage.rule)
}

/// What a reader makes of a host file, and the rule and place of each of its errors.
pub fn read_host(read: HostReader, bytes: &[u8]) -> (Option<HostFile>, Vec<(Rule, u64)>) {
    let mut errors = Vec::new();
    let result = read(&region(bytes), &mut |error| errors.push(rule_at(&error)));
    errors.extend(result.as_ref().err().map(rule_at));
    (result.ok().flatten(), errors)
}

/// A member of an `ar` archive: a header of 60 bytes, and the content padded to an even length.
pub fn ar_member(name: &str, content: &[u8]) -> Vec<u8> {
    let header = format!("{name:<16}{:<12}{:<6}{:<6}{:<8}{:<10}`\n", 0, 0, 0, 644, content.len());
    [header.as_bytes(), content, &b"\n"[..content.len() % 2]].concat()
}
