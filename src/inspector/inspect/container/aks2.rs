//! AOTriton's container: one xz stream of a directory and code objects (ROCm/aotriton 30ae9671).

use std::borrow::Cow;
use std::io::BufReader;

use crate::inspect::codec::Compression;
use crate::inspect::entry::{Entry, Label};
use crate::inspect::error::FormatError;
use crate::inspect::inflate;
use crate::inspect::region::{Extent, Region};
use crate::spec::Rule;

const HEADER_SIZE: u64 = 16;
/// The size of a record of the directory without its name.
const RECORD_SIZE: u64 = 20;
const RULE: Rule = Rule::CarrierMembersIntact;

/// A container that has been inflated.
pub(in crate::inspector::inspect) struct Aks2<'a> {
    directory: Region<'a>,
    payloads: Region<'a>,
    count: u64,
    is_shallow: bool,
    pub inflated_size: u64,
}

/// What the directory says of one kernel.
pub(in crate::inspector::inspect) struct Aks2Record<'d> {
    /// With the NUL that ends it.
    name: Cow<'d, [u8]>,
    payload: Extent,
}

impl Aks2Record<'_> {
    pub fn name(&self) -> &[u8] {
        self.name.strip_suffix(b"\0").unwrap_or(&self.name)
    }
}

impl<'a> Aks2<'a> {
    /// A shallow reading inflates only the directory.
    pub fn read(file: &Region<'a>, is_shallow: bool) -> Result<Aks2<'a>, FormatError> {
        let Some([_magic, inflated_size, count, directory_size]) = file.u32s(0) else {
            return Err(FormatError::new(RULE, file.place(0), "the AKS2 header is cut short"));
        };
        let open = || Compression::Xz.decoder(BufReader::new(file.from(HEADER_SIZE).cursor()), file.limits());
        let plain = inflate::region(file, inflated_size, is_shallow.then_some(directory_size), RULE, open)
            .map_err(|error| error.about("AKS2 container"))?;
        let (directory, payloads) = (plain.clip(0, directory_size), plain.from(directory_size));
        Ok(Aks2 { directory, payloads, count, is_shallow, inflated_size })
    }

    /// The records of the directory. None follows an error.
    pub fn records(&self) -> impl Iterator<Item = Result<Aks2Record<'_>, FormatError>> {
        let (mut at, mut index) = (0, 0);
        std::iter::from_fn(move || {
            if index == self.count {
                return None;
            }
            let Some(record) = self.record(at) else {
                let message = format!("the AKS2 directory ends after {index} of {} objects", self.count);
                index = self.count;
                return Some(Err(FormatError::new(RULE, self.directory.place(0), message)));
            };
            at += RECORD_SIZE + record.name.len() as u64;
            index += 1;
            Some(Ok(record))
        })
    }

    fn record(&self, at: u64) -> Option<Aks2Record<'_>> {
        let [_shared_memory, _threads, offset, size, name_length] = self.directory.u32s(at)?;
        let name = self.directory.read(at + RECORD_SIZE, name_length)?;
        Some(Aks2Record { name, payload: Extent { offset, size } })
    }

    /// Returns nothing for a kernel that failed to compile, which keeps its record and has no bytes.
    pub fn entry(&self, record: &Aks2Record) -> Option<Entry<'a>> {
        if record.payload.size == 0 {
            return None;
        }
        let entry = Entry::within(&self.payloads, record.payload, RULE, Label::None, self.directory.place(0));
        Some(if self.is_shallow { entry } else { entry.requiring_code(RULE) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{bytes_of, damage, region, rule_at, u32s};

    #[test]
    fn the_directory_names_each_payload() {
        let bytes = [&u32s(&[0, 64, 1, 2, 2])[..], b"k\0", &u32s(&[0, 64, 0, 0, 1]), b"\0"].concat();
        let (directory, payloads) = (region(&bytes), region(b"abc"));
        let aks2 = Aks2 { directory, payloads, count: 3, is_shallow: false, inflated_size: 0 };
        let records = Vec::from_iter(aks2.records());
        let [Ok(compiled), Ok(failed), Err(error)] = &records[..] else { panic!("two of three records are there") };
        let entry = aks2.entry(compiled).unwrap();
        assert_eq!((compiled.name(), &bytes_of(&entry.payload)[..]), (&b"k"[..], &b"bc"[..]));
        assert_eq!(damage(&entry), Some(Rule::CarrierMembersIntact), "the payload is no code object");
        assert!(aks2.entry(failed).is_none());
        assert_eq!(error.message, "the AKS2 directory ends after 2 of 3 objects");
    }

    #[test]
    fn a_cut_header_and_a_stream_that_is_no_xz_are_damage() {
        let whole = [b"AKS2", &u32s(&[9, 0, 0])[..], b"this is no xz stream"].concat();
        for bytes in [&whole[..15], &whole] {
            assert_eq!(rule_at(&Aks2::read(&region(bytes), false).err().unwrap()), (Rule::CarrierMembersIntact, 0));
        }
    }
}
