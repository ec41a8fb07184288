//! Names for extracted objects: one plain part of a path, which every system takes.

use std::collections::{HashMap, HashSet};

use crate::outcome::{Kind, Object};

/// With the rest, a name stays well under the 255 bytes of file systems, and leaves room in Windows' paths of 260.
const LONGEST_SOURCE: usize = 100;
const LONGEST_TARGET: usize = 40;
/// Windows takes these for devices, with any extension.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];

/// The names so far, in lower case: Windows and macOS tell no cases apart.
#[derive(Default)]
pub(super) struct FileNames {
    taken: HashSet<String>,
    /// How often each stem has been asked for.
    repeats: HashMap<String, u64>,
}

impl FileNames {
    /// `SOURCE.PLACE.TARGET.EXTENSION`, with a number before the extension from the second use on.
    pub fn next(&mut self, route: &[String], object: &Object) -> String {
        let stem = stem(route, object);
        let extension = match object.kind {
            Kind::Amdgpu => "co",
            Kind::Spirv => "spv",
            Kind::Bitcode => "bc",
            _ => "bin",
        };
        let repeats = self.repeats.entry(stem.to_ascii_lowercase()).or_default();
        loop {
            *repeats += 1;
            let name =
                if *repeats == 1 { format!("{stem}.{extension}") } else { format!("{stem}.{repeats}.{extension}") };
            if self.taken.insert(name.to_ascii_lowercase()) {
                return name;
            }
        }
    }
}

/// `SOURCE.PLACE.TARGET`. The place is the index of the bundle, or the offset of an object in a program's data.
fn stem(route: &[String], object: &Object) -> String {
    let mut stem = source(route, object);
    match (object.bundle, object.offset) {
        (Some(bundle), _) => stem += &format!(".{bundle}"),
        (None, Some(offset)) if object.embedded_in.is_some() => stem += &format!(".{offset:#x}"),
        _ => {}
    }
    let mut target = match &object.target {
        Some(target) => portable(&target.to_string()),
        None => "unknown".to_owned(),
    };
    // A mark for what is cut off would not be portable.
    target.truncate(LONGEST_TARGET);
    format!("{stem}.{target}")
}

/// The path of the object's file, as one part of a path.
fn source(route: &[String], object: &Object) -> String {
    let parts = route.iter().chain(&object.member).map(|part| if part == "-" { "stdin" } else { part });
    let path = portable(&Vec::from_iter(parts).join("/"));
    // The end of a path says most.
    let end = &path[path.len().saturating_sub(LONGEST_SOURCE)..];
    if is_special(end) { format!("_{end}") } else { end.to_owned() }
}

/// The text in ASCII, with `_` for each character that some file system or shell treats specially.
fn portable(text: &str) -> String {
    text.replace(|character: char| !character.is_ascii_alphanumeric() && !"._+-".contains(character), "_")
}

/// Whether a name that starts so would be hidden, an option or a device.
fn is_special(start: &str) -> bool {
    let base = start.split('.').next().unwrap_or_default().to_ascii_lowercase();
    if let Some(name) = base.strip_suffix(|character: char| character.is_ascii_digit())
        && NUMBERED_DEVICES.contains(&name)
    {
        return true;
    }
    base.is_empty() || base.starts_with('-') || DEVICES.contains(&base.as_str())
}
