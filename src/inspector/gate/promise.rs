//! Holds a file to its name. Packaging breaks files in ways that leave no damaged format behind, only another thing.

use super::extensions::{self, Promise};
use crate::inspect::File;
use crate::names::{self, file_name};
use crate::outcome::FileStatus;
use crate::spec::tensile::is_named_as_catalog;

/// What a linker script starts with. Its comment can be longer than the head of a file.
const SCRIPT_WORDS: [&[u8]; 8] = [b"/*", b"#", b"INPUT", b"GROUP", b"OUTPUT_", b"SEARCH_DIR", b"INCLUDE", b"EXTERN"];
/// Libraries in formats that never hold AMD GPU code: WebAssembly, Mach-O of 32 bits, and XCOFF.
const FOREIGN_MAGICS: [&[u8]; 5] = [b"\0asm", b"\xce\xfa\xed\xfe", b"\xfe\xed\xfa", b"\x01\xdf", b"\x01\xf7"];
/// The layers of a saved image have these names, and an empty one is only zeros.
const LAYER_NAMES: [&str; 2] = ["layer.tar", "{hash}.tar"];

/// What a file is that has none of the formats which may hold code.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stranger {
    Empty,
    Zeros,
    WebPage,
    /// A linker script, or a library for a system without AMD GPUs.
    Library,
    Other,
}

impl Stranger {
    fn of(head: &[u8]) -> Stranger {
        let text = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head).trim_ascii_start();
        if text.is_empty() {
            Stranger::Empty
        } else if head.iter().all(|&byte| byte == 0) {
            Stranger::Zeros
        } else if text.starts_with(b"<") {
            Stranger::WebPage
        } else if SCRIPT_WORDS.iter().chain(&FOREIGN_MAGICS).any(|start| text.starts_with(start)) {
            Stranger::Library
        } else {
            Stranger::Other
        }
    }
}

/// Why a file is not what its name promises, if it is not.
pub(super) fn broken_by(file: &File) -> Option<String> {
    let (path, traits) = (file.location.own_path(), &file.traits);
    let promise = extensions::promise(&path)?;
    if file.outcome.status != FileStatus::NoCode || traits.catalog.is_some() {
        return None;
    }
    // A checkout without Git LFS leaves a few lines of text under the name of each large file.
    if traits.is_lfs_pointer {
        return Some("it is a Git LFS pointer, in place of the file itself".to_owned());
    }
    if promise == Promise::Code {
        let is_catalog = is_named_as_catalog(&path);
        let what = if is_catalog { "a Tensile catalog, and is none" } else { "GPU code, and holds none" };
        return Some(format!("it is named as {what}"));
    }
    let what = match Stranger::of(traits.head.as_deref()?) {
        Stranger::Empty => "is empty",
        Stranger::Zeros if LAYER_NAMES.contains(&&*names::stable(file_name(&path))) => return None,
        Stranger::Zeros => "starts with zeros",
        Stranger::WebPage => "is a web page",
        Stranger::Other if promise == Promise::Binary => "is in no such format",
        Stranger::Library | Stranger::Other => return None,
    };
    Some(format!("it is named as a library or a package, and {what}"))
}
