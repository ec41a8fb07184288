//! LLVM's offload binary, in which the strings `triple` and `arch` take the place of an entry ID.

use super::{ContainerError, Next};
use crate::inspect::entry::{Entry, EntryDamage, Label};
use crate::inspect::error::FormatError;
use crate::inspect::region::{Extent, Region, little_endian};
use crate::spec::Rule;
use crate::spec::container::{
    OFFLOAD_ENTRY_SIZE, OFFLOAD_HEADER_SIZE, OFFLOAD_MAGIC, OFFLOAD_NO_IMAGE, OFFLOAD_OPENMP,
};

const TRIPLE_KEY: &[u8] = b"triple\0";
const ARCH_KEY: &[u8] = b"arch\0";

/// The size of a string record. That of version 2 ends with the length of the value.
fn string_record_size(version: u64) -> Option<u64> {
    match version {
        1 => Some(16),
        2 => Some(24),
        _ => None,
    }
}

/// Whether `binary` starts with a header, and not with four bytes that happen to spell the magic.
pub(in crate::inspector::inspect) fn is_plausible(binary: &Region) -> bool {
    binary.starts_with(OFFLOAD_MAGIC) && string_record_size(little_endian(&binary.peek(4, 4))).is_some()
}

/// An offload binary whose table of entries lies inside it.
pub(in crate::inspector::inspect) struct OffloadBinary<'a> {
    binary: Region<'a>,
    pub version: u64,
    string_record_size: u64,
    entries_at: u64,
    /// How many entries there are, with those that have no image.
    pub count: u64,
}

impl<'a> OffloadBinary<'a> {
    /// Reads the header at the start of `rest`, which reaches to the end of its container.
    pub fn read(rest: &Region<'a>) -> Result<OffloadBinary<'a>, ContainerError> {
        let place = rest.place(0);
        let Some([magic_and_version, size, entries_at, size_or_count]) = rest.u64s(0) else {
            let error = FormatError::new(Rule::OffloadInBounds, place, "the header of an offload binary is cut short");
            return Err(ContainerError { error, next: Next::At(rest.len()) });
        };
        let version = magic_and_version >> 32;
        let Some(string_record_size) = string_record_size(version) else {
            let error = FormatError::unknown_version(Rule::OffloadKnownVersion, place, "an offload binary", version);
            return Err(without_end(error));
        };
        if size < OFFLOAD_HEADER_SIZE || size > rest.len() {
            let message = format!("an offload binary has a size of {size}, and {} bytes are there", rest.len());
            return Err(without_end(FormatError::new(Rule::OffloadInBounds, place, message)));
        }
        let binary = rest.clip(0, size);
        // The last field is the size of the one entry in version 1, and the number of entries in version 2.
        let (count, table_size) = match version {
            1 => (1, size_or_count.max(OFFLOAD_ENTRY_SIZE)),
            _ => (size_or_count, size_or_count.saturating_mul(OFFLOAD_ENTRY_SIZE)),
        };
        if !binary.holds(entries_at, table_size) {
            let message = "the entries of an offload binary leave it";
            return Err(without_end(FormatError::new(Rule::OffloadInBounds, place, message)));
        }
        Ok(OffloadBinary { binary, version, string_record_size, entries_at, count })
    }

    pub fn size(&self) -> u64 {
        self.binary.len()
    }

    /// The entries that have an image.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'a>> {
        (0..self.count).filter_map(|index| self.entry(self.entries_at + index * OFFLOAD_ENTRY_SIZE))
    }

    fn entry(&self, at: u64) -> Option<Entry<'a>> {
        let [kinds_and_flags, strings_at, string_count, offset, size] = self.binary.u64s(at)?;
        // The first word is the image kind and the offload kind, of 16 bits each, and 32 bits of flags.
        let (offload_kind, flags) = ((kinds_and_flags >> 16) as u16, kinds_and_flags >> 32);
        if self.version > 1 && flags & OFFLOAD_NO_IMAGE != 0 {
            return None;
        }
        let (image, place) = (Extent { offset, size }, self.binary.place(at));
        let mut entry = Entry::within(&self.binary, image, Rule::OffloadInBounds, Label::None, place);
        entry.is_openmp = offload_kind == OFFLOAD_OPENMP;
        match self.label(strings_at, string_count) {
            Ok(label) => entry.label = label,
            Err(damage) => entry.damage = entry.damage.or(Some(damage)),
        }
        Some(entry)
    }

    fn label(&self, at: u64, count: u64) -> Result<Label, EntryDamage> {
        let binary = &self.binary;
        let table = binary.read(at, count.saturating_mul(self.string_record_size)).ok_or_else(strings_leave)?;
        let (mut triple, mut arch) = (String::new(), String::new());
        for record in table.chunks_exact(self.string_record_size as usize) {
            let (key_at, value_at) = (little_endian(&record[..8]), little_endian(&record[8..16]));
            let length = match &record[16..] {
                [] => binary.find(value_at, b"\0").ok_or_else(strings_leave)? - value_at,
                length => little_endian(length),
            };
            if !binary.holds(key_at, 1) || !binary.holds(value_at, length) {
                return Err(strings_leave());
            }
            let key = binary.peek(key_at, TRIPLE_KEY.len() as u64);
            if key.starts_with(TRIPLE_KEY) {
                triple = self.value(value_at, length)?;
            } else if key.starts_with(ARCH_KEY) {
                arch = self.value(value_at, length)?;
            }
        }
        Ok(Label::Offload { triple, arch })
    }

    fn value(&self, at: u64, length: u64) -> Result<String, EntryDamage> {
        if let Err(error) = self.binary.limits().check_id_length(length) {
            return Err(EntryDamage::readable(Rule::LimitResources, error.to_string()));
        }
        let value = self.binary.read(at, length).ok_or_else(strings_leave)?;
        Ok(String::from_utf8_lossy(&value).trim_end_matches('\0').to_owned())
    }
}

/// An error after which the size in the header is not believed.
fn without_end(error: FormatError) -> ContainerError {
    ContainerError { error, next: Next::Search(1) }
}

fn strings_leave() -> EntryDamage {
    EntryDamage::readable(Rule::OffloadInBounds, "the entry's strings leave the offload binary")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{bytes_of, damage, region, rule_at, u32s, u64s};

    /// The header, an OpenMP entry at 32, a string record at 72, its strings at 88, and an image at 100.
    fn binary(version: u32, strings_at: u64) -> Vec<u8> {
        let header = [OFFLOAD_MAGIC, &u32s(&[version]), &u64s(&[105, 32, 40])].concat();
        [&header[..], &u64s(&[0x1_0001, strings_at, 1, 100, 5]), &u64s(&[88, 93]), b"arch\0gfx90a\0image"].concat()
    }

    #[test]
    fn the_strings_label_the_image() {
        let bytes = binary(1, 72);
        let entries = Vec::from_iter(OffloadBinary::read(&region(&bytes)).unwrap().entries());
        let [entry] = &entries[..] else { panic!("version 1 has one entry") };
        assert_eq!(entry.label, Label::Offload { triple: String::new(), arch: "gfx90a".to_owned() });
        assert_eq!((entry.place, entry.is_openmp, bytes_of(&entry.payload)), (32, true, b"image".to_vec()));
    }

    #[test]
    fn strings_that_leave_the_binary_leave_the_image_readable() {
        let bytes = binary(1, 100);
        let entry = OffloadBinary::read(&region(&bytes)).unwrap().entries().next().unwrap();
        assert_eq!((damage(&entry), entry.is_readable()), (Some(Rule::OffloadInBounds), true));
    }

    #[test]
    fn only_a_later_version_is_too_new() {
        for (version, is_too_new) in [(0, false), (3, true)] {
            let error = OffloadBinary::read(&region(&binary(version, 72))).err().unwrap().error;
            assert_eq!((rule_at(&error), error.is_too_new), ((Rule::OffloadKnownVersion, 0), is_too_new));
        }
    }
}
