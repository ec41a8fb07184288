//! Telling gfxconform's own files by their content.
//!
//! A file's start shows its kind. One that people may type into also ends in a comment with its checksum, its *seal*.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use regex::bytes::RegexBuilder;
use sha2::{Digest, Sha256};

use super::saved;
use crate::outcome::Hex;

/// How many bytes show the kind of a file.
const HEAD: u64 = 4096;
/// The most bytes of a file with a seal.
const LONGEST: u64 = 1 << 30;
const SEAL: &str = "gfxconform replaces this file only while it has the checksum";

/// What an output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Report,
    Junit,
    RunSummary,
    DiffSummary,
    Scoreboard,
    Snapshot,
    FoundCase,
    Index,
    Requests,
    Checksums,
}

struct Traits {
    name: &'static str,
    /// A pattern for how it starts, without white space.
    start: &'static str,
    /// What opens and closes a comment, if it has a seal.
    comment: Option<[&'static str; 2]>,
}

const MARKUP: Option<[&str; 2]> = Some(["<!-- ", " -->"]);
const HASH: Option<[&str; 2]> = Some(["# ", ""]);

impl Kind {
    fn traits(self) -> Traits {
        let (name, start, comment) = match self {
            Kind::Report => ("report of `run`", r#"^\{"schema":\d+,"inspector":\{"name":"#, None),
            Kind::Junit => ("JUnit report of `run`", r#"^<\?xml[^>]*><testsuitesname="gfxconform""#, MARKUP),
            Kind::RunSummary => ("summary of `run`", r"^##gfxconform:`.*`(passed|failed)\d+passed,", MARKUP),
            Kind::DiffSummary => ("summary of `diff`", r"^##gfxconformdiff(passed|failed):", MARKUP),
            Kind::Scoreboard => ("scoreboard", r"^<!doctypehtml>.*<title>gfxconformscoreboard</title>", MARKUP),
            Kind::Snapshot => ("snapshot", r#"^\{"format":"gfxconform-snapshot","#, None),
            Kind::FoundCase => ("case file of `fuzz`", r"^schema:\d+cases:-id:fuzz/", HASH),
            Kind::Index => {
                ("index of an export", r#"^\{"schema":\d+,("revision":\d+,)?"cases":\[\{"id":.*"expect":"#, None)
            }
            Kind::Requests => ("list of requests", r#"^\{"op":"hello","protocol":\d+\}\{"id":"#, None),
            Kind::Checksums => ("list of checksums", r"^#gfxconformchecksums,format1:", None),
        };
        Traits { name, start, comment }
    }

    /// The text with its seal, if this kind has one.
    pub fn sealed(self, text: String) -> String {
        match self.traits().comment {
            Some([open, close]) => format!("{}\n\n{open}{SEAL} {}{close}\n", text.trim_end(), checksum(&text)),
            None => text,
        }
    }

    /// Fails unless gfxconform wrote the file as one of this kind, and nobody has typed into it.
    pub fn check(self, path: &Path) -> io::Result<()> {
        let Traits { name, start, comment } = self.traits();
        let mut head = Vec::new();
        saved::decoded(File::open(path)?).take(HEAD).read_to_end(&mut head)?;
        head.retain(|byte| !byte.is_ascii_whitespace());
        let pattern = RegexBuilder::new(start).unicode(false).build().map_err(io::Error::other)?;
        if !pattern.is_match(&head) {
            return Err(io::Error::other(format!("it exists, and is no {name}")));
        }
        let Some([open, _]) = comment else { return Ok(()) };
        let text = saved::read_file(path, LONGEST)?;
        match text.rsplit_once(&format!("{open}{SEAL}")) {
            Some((body, _)) if checksum(&self.sealed(body.to_owned())) == checksum(&text) => Ok(()),
            Some(_) => Err(edited()),
            // Earlier releases set no seal. Of what they wrote, it is case files that people work on.
            None if self == Kind::FoundCase => Err(io::Error::other("it has no checksum, and may have been edited")),
            None => Ok(()),
        }
    }
}

pub(super) fn edited() -> io::Error {
    io::Error::other("it has been edited since gfxconform wrote it")
}

/// Git and editors change line endings, and that is no edit.
fn checksum(text: &str) -> String {
    let mut hasher = Sha256::new();
    for line in text.trim_end().lines() {
        hasher.update(line);
        hasher.update("\n");
    }
    Hex(&hasher.finalize()[..4]).to_string()
}
