//! The files of `--files`, as the in-tree inspector finds and reads them for the runner.

mod devices;
mod search;
mod titles;

use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fs, slice};

use super::files::{self, Progress, is_stdin};
use super::limits;
use crate::inspect::{self, Input, Options};
use crate::outcome::{Claim, ClaimGroup, Claims, Reading};
use crate::run::files::{OwnFiles, Take};
use crate::spec::figures::Figure;
use search::Search;
pub(super) use titles::ID_PREFIX;

/// The fields that a kernel has only if they are asked for.
const KERNEL_DETAILS: [Claim; 5] =
    [Claim::KernelArgs, Claim::Descriptor, Claim::Directives, Claim::AllocatedRegisters, Claim::CodeSize];

pub(super) struct Files {
    paths: Vec<PathBuf>,
    /// A copy of standard input, if that is among the paths and is to be searched twice.
    stdin: OnceLock<fs::File>,
    /// How many cases are done, for the progress bar.
    pub asked: AtomicU64,
}

impl Files {
    pub fn new(paths: &[PathBuf], is_searched_twice: bool) -> anyhow::Result<Files> {
        files::inputs(paths)?;
        let files = Files { paths: paths.to_vec(), stdin: OnceLock::new(), asked: AtomicU64::new(0) };
        if is_searched_twice {
            files.keep_stdin()?;
        }
        Ok(files)
    }

    fn keep_stdin(&self) -> io::Result<()> {
        if self.stdin.get().is_none() && self.paths.iter().any(|path| is_stdin(path)) {
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut io::stdin(), &mut copy)?;
            self.stdin.get_or_init(|| copy);
        }
        Ok(())
    }

    fn input(&self, path: &Path) -> io::Result<Input<'_>> {
        Ok(match self.stdin.get() {
            _ if !is_stdin(path) => Input::Path(path.into()),
            Some(mut copy) => copy.rewind().map(|()| Input::Stream(path.into(), Box::new(copy)))?,
            None => Input::stdin(),
        })
    }
}

/// The walk checks all of each file, so that damage is named wherever it lies.
fn walk(inputs: Vec<Input>, mut search: Search) -> io::Result<()> {
    inspect::walk(inputs, &Options::default().kernels(false).limits(limits::DEFAULT), &mut search)
}

impl OwnFiles for Files {
    fn search(&self, claims: Claims, take: Take) -> io::Result<()> {
        // A piece that is taken is not looked into, and `pick` may need one inside that of `inspect`.
        let for_picking = (claims - ClaimGroup::Operations - Claims::ANSWER) | Claim::Pick;
        let mut searches = vec![claims];
        if claims.contains([Claim::Inspect, Claim::Pick]) {
            self.keep_stdin()?;
            searches = vec![claims - Claim::Pick, for_picking];
        }
        for (index, claims) in searches.into_iter().enumerate() {
            let inputs = self.paths.iter().map(|path| self.input(path)).collect::<io::Result<_>>()?;
            let mut progress = Progress::new();
            let mut show = |done, total| {
                progress.bar.set_message(format!("{} asked", self.asked.load(Relaxed)));
                progress.advance(done, total);
            };
            let mut search = Search::new(&self.paths, claims, u64::MAX, take, &mut show);
            search.is_repeat = index > 0;
            walk(inputs, search)?;
        }
        Ok(())
    }

    fn search_inside(&self, piece: &Path, claims: Claims, take: Take) -> io::Result<()> {
        let (path, size) = (piece.to_owned(), piece.metadata()?.len());
        let claims = (claims - ClaimGroup::Operations) | Claim::Inspect;
        walk(vec![Input::Path(path.clone())], Search::new(slice::from_ref(&path), claims, size, take, &mut |_, _| ()))
    }

    fn read(&self, piece: &Path, fields: Claims) -> io::Result<Reading> {
        let options = Options::default().limits(limits::DEFAULT).kernels(fields.meets(Figure::KERNEL_CLAIMS));
        let options = options.details(fields.meets(KERNEL_DETAILS)).full(fields.meets(Claim::Payload.part("sha256")));
        inspect::reading(piece, options)
    }
}
