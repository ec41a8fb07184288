//! A host object that is LLVM bitcode, as `-flto` makes it. Its bundle is a constant in the bit stream, and is not read.

use crate::inspect::error::FormatError;
use crate::inspect::region::Region;
use crate::spec::container::OFFLOAD_SECTION;

/// What the string table has if the module holds or registers device code: HIP's wrapper, or the new driver's image.
const MARKS: [&str; 3] = ["__hip_fatbin_wrapper", OFFLOAD_SECTION, "llvm.embedded.object"];

/// Fails if the module has device code.
pub(in crate::inspector::inspect) fn check(file: &Region) -> Result<(), FormatError> {
    let finders = MARKS.map(memchr::memmem::Finder::new);
    let longest = MARKS.iter().map(|mark| mark.len()).max().unwrap_or(0);
    match file.search(0, longest, |bytes| finders.iter().filter_map(|finder| finder.find(bytes)).min()) {
        Some(_) => Err(FormatError::unread(file.place(0), "host bitcode with a bundle inside")),
        None => Ok(()),
    }
}
