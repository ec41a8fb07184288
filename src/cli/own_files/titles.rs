//! What the cases of a user's files are called. An ID says where its piece lies, and nothing of where the input does,
//! so that a baseline holds on another machine.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::inspect::{FileLocation, Location, Piece};
use crate::outcome::{Claim, slashed_path};
use crate::recipe::TargetId;
use crate::suite::Title;

pub(in crate::cli) const ID_PREFIX: &str = "files/";
/// It leaves room in a case's ID for the prefix, a number and a device.
const LONGEST_ID: usize = 150;

pub(super) struct Titles<'a> {
    inputs: &'a [PathBuf],
    /// How often each ID has been given out, before it was numbered.
    given: HashMap<String, u64>,
}

impl<'a> Titles<'a> {
    pub fn new(inputs: &'a [PathBuf]) -> Titles<'a> {
        Titles { inputs, given: HashMap::new() }
    }

    pub fn of_piece(&mut self, piece: &Piece) -> Title {
        let Location { file, member, section, bundle, entry } = piece.location;
        let (mut parts, mut about) = (self.parts_of(file), String::new());
        parts.extend(member.map(str::to_owned));
        let place = [member.map(|it| format!("({it})")), Some(format!(", {} bytes.", piece.size()))];
        if piece.format.contains(Claim::Bare) && (bundle.is_some() || section.is_some()) {
            about = entry.map_or("A code object in ".to_owned(), |entry| format!("The entry {entry} in "));
        }
        match (bundle, section) {
            (Some(index), _) => {
                parts.push(index.to_string());
                about += &format!("{} {index} of ", if about.is_empty() { "Bundle" } else { "bundle" });
            }
            (None, Some(name)) => {
                parts.push(name.trim_start_matches('.').to_owned());
                about += &format!("{} {name} of ", if about.is_empty() { "The section" } else { "the section" });
            }
            (None, None) => {}
        }
        parts.extend(entry.map(|id| id.find("gfx").map_or(id, |at| &id[at..]).to_owned()));
        Title {
            id: self.numbered(&parts),
            about: format!("{about}{file}{}", String::from_iter(place.into_iter().flatten())),
        }
    }

    /// For picking from the piece that has this title.
    pub fn of_pick(piece: &Title, device: &TargetId) -> Title {
        Title {
            id: format!("{}/pick/{}", piece.id, label(device)),
            about: format!("{} Device: {device}.", piece.about),
        }
    }

    pub fn of_pair(target: &TargetId, device: &TargetId, file: &FileLocation) -> Title {
        Title {
            id: format!("{ID_PREFIX}runs/{}/{}", label(target), label(device)),
            about: format!("Whether {target}, as in {file}, runs on {device}."),
        }
    }

    /// For all of a file's code that is in no piece.
    pub fn of_rest(&mut self, file: &FileLocation) -> Title {
        let parts = [self.parts_of(file), vec!["rest".to_owned()]].concat();
        Title { id: self.numbered(&parts), about: format!("The code of {file} that lies outside the claims.") }
    }

    /// It names no case, so it takes no number.
    pub fn of_file(&self, file: &FileLocation) -> Title {
        Title { id: id_of(&self.parts_of(file)), about: file.to_string() }
    }

    /// The path from the folder that has the input, and then the members.
    fn parts_of(&self, file: &FileLocation) -> Vec<String> {
        let from_input = |input: &PathBuf| {
            let below = file.path.strip_prefix(input).ok()?;
            Some(Path::new(input.file_name().unwrap_or_default()).join(below))
        };
        let path = self.inputs.iter().find_map(from_input).unwrap_or_default();
        [slashed_path(&path)].into_iter().chain(file.members.iter().cloned()).collect()
    }

    /// A second piece with the same ID gets a number.
    fn numbered(&mut self, parts: &[String]) -> String {
        let mut id = id_of(parts);
        loop {
            let count = self.given.entry(id.clone()).or_default();
            *count += 1;
            if *count == 1 {
                return id;
            }
            id = format!("{id}.{count}");
        }
    }
}

/// What an ID cannot hold becomes `_`, and one that is too long loses its start.
fn id_of(parts: &[String]) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() || "._+-/".contains(c) { c } else { '_' };
    let joined = String::from_iter(parts.join("/").chars().map(plain));
    let names = joined[joined.len().saturating_sub(LONGEST_ID)..].split('/').filter(|name| !["", "."].contains(name));
    let names = names.map(|name| if name.starts_with(['.', '-']) { format!("_{}", &name[1..]) } else { name.into() });
    format!("{ID_PREFIX}{}", Vec::from_iter(names).join("/"))
}

/// A target ID as a part of a case's ID.
fn label(target: &TargetId) -> String {
    target.to_string().replace(':', ".")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::is_case_id;

    #[test]
    fn any_names_give_distinct_ids() {
        let mut titles = Titles::new(&[]);
        let long = "é/".repeat(300);
        let names = ["a b", "a_b", "a_b.2", "a:b", "../.kpack/-x", "./lib//y", &long, &long];
        let ids = Vec::from_iter(names.map(|name| titles.numbered(&[name.to_owned()])));
        assert_eq!(
            ids[..6],
            ["a_b", "a_b.2", "a_b.2.2", "a_b.3", "_./_kpack/_x", "lib/y"].map(|id| format!("files/{id}"))
        );
        assert!(ids.iter().all(|id| is_case_id(id)) && ids[6] != ids[7], "{ids:?}");
    }
}
