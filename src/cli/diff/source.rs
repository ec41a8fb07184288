//! One side of a comparison, which is a build or a snapshot.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::{panic, thread};

use anyhow::Context;

use crate::cli::limits::LimitArgs;
use crate::cli::{files, release};
use crate::inspect::Input;
use crate::outcome::Escaped;
use crate::release::Snapshot;

/// So many bytes show whether a file is a snapshot.
const HEAD: u64 = 4096;

pub(super) enum Source {
    Snapshot(Snapshot),
    Build(Input<'static>),
}

impl Source {
    /// A snapshot is read at once, so that a bad one is found before the long work on a build.
    pub fn open(path: &Path) -> anyhow::Result<Source> {
        let on_disk = Source::Build(Input::Path(path.to_owned()));
        let mut source: Box<dyn Read> = if files::is_stdin(path) {
            Box::new(io::stdin())
        } else if path.is_file() {
            Box::new(File::open(path).with_context(|| name(path))?)
        } else {
            return Ok(on_disk);
        };
        let mut head = Vec::new();
        source.by_ref().take(HEAD).read_to_end(&mut head).with_context(|| name(path))?;
        let is_snapshot = Snapshot::is_start(&head);
        // Standard input cannot be rewound, so its head is put back in front.
        let whole = io::Cursor::new(head).chain(source);
        if is_snapshot {
            let snapshot = if files::is_stdin(path) { Snapshot::read(whole) } else { Snapshot::load(path) };
            snapshot.map(Source::Snapshot).with_context(|| format!("cannot read the snapshot {}", name(path)))
        } else if files::is_stdin(path) {
            Ok(Source::Build(Input::Stream(path.to_owned(), Box::new(whole))))
        } else {
            Ok(on_disk)
        }
    }

    pub fn read(self, limits: &LimitArgs) -> io::Result<Snapshot> {
        match self {
            Source::Snapshot(snapshot) => Ok(snapshot),
            Source::Build(input) => release::open(vec![input], limits).snapshot(),
        }
    }
}

/// Much of the reading of a build keeps only one core busy, so two are read side by side.
pub(super) fn read_both(old: Source, new: Source, limits: &LimitArgs) -> io::Result<(Snapshot, Snapshot)> {
    match (old, new) {
        (Source::Build(Input::Path(old)), new @ Source::Build(_)) => thread::scope(|scope| {
            let old = scope.spawn(|| release::open_with(vec![Input::Path(old)], limits, |_, _| ()).snapshot());
            let new = new.read(limits);
            Ok((old.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?, new?))
        }),
        (old, new) => Ok((old.read(limits)?, new.read(limits)?)),
    }
}

pub(super) fn name(path: &Path) -> String {
    Escaped(&path.to_string_lossy()).to_string()
}
