//! The walk through files, directories, packages and streams.

mod piece;
mod sink;
mod steps;

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use super::budget::{Budget, Stopped};
use super::load::Candidate;
use super::location::{self, FileLocation, Location};
use super::region::{Data, Region};
use super::scan::{Scan, Sink, Traits, WalkPosition};
use super::{Options, open};
use crate::outcome::{Kernel, Object, Outcome};
pub use piece::Piece;
use sink::{Progress, VisitorSink};
use steps::Step;

/// Where a walk starts.
#[non_exhaustive]
pub enum Input<'r> {
    /// A file or a directory.
    Path(PathBuf),
    /// Bytes that can be read only once, with a name for them.
    Stream(PathBuf, Box<dyn Read + 'r>),
}

impl Input<'_> {
    /// Standard input, under the name `-`.
    pub fn stdin() -> Input<'static> {
        Input::Stream(location::STANDARD_INPUT.into(), Box::new(io::stdin()))
    }

    /// The path, or the name of the stream.
    pub fn name(&self) -> &Path {
        let (Input::Path(name) | Input::Stream(name, _)) = self;
        name
    }
}

/// An object, while its bytes are at hand.
pub struct Found<'f> {
    /// Where it lies.
    pub location: Location<'f>,
    object: &'f mut Object,
    payload: &'f Region<'f>,
    is_taken: bool,
}

impl Found<'_> {
    /// What it is. Its `findings`, `load` and `stored_size` can depend on its neighbours, and come with its [`File`].
    pub fn object(&self) -> &Object {
        self.object
    }

    /// Takes its kernels out of the file's outcome, so that the walk does not keep them to the end of the file.
    pub fn take_kernels(&mut self) -> Vec<Kernel> {
        std::mem::take(&mut self.object.kernels)
    }

    /// Its bytes, inflated. If its container is cut short, there are fewer than its `size`.
    pub fn payload(&self) -> impl Read + Seek {
        self.payload.uncharged_cursor()
    }

    /// Its payload as a bare code object, unless the visitor has taken a piece that holds it.
    #[cfg(feature = "cli")]
    pub(crate) fn untaken(&self) -> Option<Piece<'_>> {
        let piece = Piece { location: self.location, format: crate::outcome::Claim::Bare.into(), bytes: self.payload };
        (!self.is_taken).then_some(piece)
    }

    /// As [`Found::payload`], but within the file's limit on reading, which entries that overlap would multiply.
    pub(crate) fn metered_payload(&self) -> impl Read {
        self.payload.cursor()
    }
}

/// A file that has been read to its end. A sound package has no such record: its members have.
#[non_exhaustive]
pub struct File {
    /// Where it lies.
    pub location: FileLocation,
    /// The index of the input that led to it.
    pub input: usize,
    /// What it holds, and what is wrong with it.
    pub outcome: Outcome,
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) traits: Traits,
}

/// Follows a [`walk`]. An error from any of its methods ends the walk.
#[allow(unused_variables)]
pub trait Visitor {
    /// Takes each selected object, host entries included, before the file that holds it.
    fn object(&mut self, found: Found<'_>) -> io::Result<()> {
        Ok(())
    }

    /// Is offered each container before what is in it, and says whether it takes it. Then nothing in it is offered.
    #[doc(hidden)]
    fn piece(&mut self, piece: Piece<'_>) -> io::Result<bool> {
        Ok(false)
    }

    /// Takes each file and each member of a package, with or without device code.
    fn file(&mut self, file: File) -> io::Result<()>;

    /// Takes a path that cannot be read. The walk goes on only if this is overridden.
    fn unreadable(&mut self, path: &Path, error: io::Error) -> io::Result<()> {
        Err(io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }

    /// Takes another name for a file or a folder that the walk reads elsewhere, if it is there.
    fn link(&mut self, link: &FileLocation, target: &FileLocation) -> io::Result<()> {
        Ok(())
    }

    /// Takes a name in a package that keeps a file even if its other name is deleted. By default it is a link like any.
    fn hard_link(&mut self, link: &FileLocation, target: &FileLocation) -> io::Result<()> {
        self.link(link, target)
    }

    /// Takes the container images of a package, after its members. Each is the names of its layers, the lowest first.
    fn images(&mut self, package: &FileLocation, images: &[Vec<String>]) -> io::Result<()> {
        Ok(())
    }

    /// So many bytes of the files on disk have been read.
    fn progress(&mut self, done: u64, total: u64) {}

    /// Asked after each [`Visitor::progress`]. If it is true, the walk ends with an error of the kind `Interrupted`.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Reads everything under the inputs, in order, and tells the visitor. What a file is follows from its bytes.
///
/// ```
/// use std::io::{self, Read};
/// use gfxconform::inspect::{self, File, Found, Input, Options, Visitor};
///
/// struct Sizes(Vec<(Option<u64>, usize)>);
///
/// impl Visitor for Sizes {
///     fn object(&mut self, found: Found<'_>) -> io::Result<()> {
///         let size = found.payload().read_to_end(&mut Vec::new())?;
///         self.0.push((found.location.bundle, size));
///         Ok(())
///     }
///
///     fn file(&mut self, file: File) -> io::Result<()> {
///         println!("{}: {}", file.location, file.outcome.status);
///         Ok(())
///     }
/// }
///
/// let mut sizes = Sizes(Vec::new());
/// inspect::walk([Input::Path("corpus/files/ccob3-zstd-llvm22.hipfb".into())], &Options::default(), &mut sizes)?;
/// assert!(sizes.0.iter().any(|&(bundle, size)| bundle == Some(0) && size > 0));
/// # Ok::<(), io::Error>(())
/// ```
///
/// # Errors
///
/// The first error that the visitor returns. Damage is no error: it is in the outcome of a [`File`].
pub fn walk<'r>(
    inputs: impl IntoIterator<Item = Input<'r>>,
    options: &Options,
    visitor: &mut dyn Visitor,
) -> io::Result<()> {
    // All inputs are listed first, so that the progress has a total.
    let steps_by_input = Vec::from_iter(inputs.into_iter().map(|input| steps::of(input, options.is_for_gate)));
    let total = steps_by_input.iter().flatten().map(Step::size).sum();
    let mut walker = Walker { options, visitor, progress: Progress { done: 0, total } };
    for (input, steps) in steps_by_input.into_iter().enumerate() {
        for step in steps {
            let size = step.size();
            walker.take(step, input)?;
            walker.progress.done += size;
        }
    }
    Ok(())
}

struct Walker<'w> {
    options: &'w Options,
    visitor: &'w mut dyn Visitor,
    progress: Progress,
}

/// A file on disk with its size, or a stream.
enum Opened<'r> {
    File(std::fs::File, u64),
    Stream(Box<dyn Read + 'r>),
}

impl Walker<'_> {
    fn take(&mut self, step: Step, input: usize) -> io::Result<()> {
        match step {
            Step::File { path, .. } => match open(&path) {
                Ok((file, size)) => self.scan(on_disk(path), Opened::File(file, size), input),
                Err(error) => self.visitor.unreadable(&path, error),
            },
            Step::Stream { name, stream } => self.scan(on_disk(name), Opened::Stream(stream), input),
            Step::Link { link, target } => self.visitor.link(&on_disk(link), &on_disk(target)),
            Step::Unreadable { path, error } => self.visitor.unreadable(&path, error),
        }
    }

    fn scan(&mut self, location: FileLocation, opened: Opened, input: usize) -> io::Result<()> {
        let size = if let Opened::File(_, size) = opened { size } else { 0 };
        let budget = Budget::new(&self.options.limits, size);
        let sink = VisitorSink::new(self.visitor, &budget, input, self.progress);
        let scan = Scan::new(self.options, &budget, Some(WalkPosition::outermost(&sink, location.clone())));
        let scanned = match opened {
            Opened::File(file, size) => scan.run_on_data(Data::File(file), size),
            Opened::Stream(stream) => scan.run_on_stream(&mut InputStream { stream, budget: &budget }),
        };
        if !budget.has_failed() {
            sink.file(location.clone(), scanned);
        }
        sink.finish()?;
        match budget.into_failure() {
            Some(error) => self.visitor.unreadable(&location.path, error),
            None => Ok(()),
        }
    }
}

fn on_disk(path: PathBuf) -> FileLocation {
    FileLocation { path, members: Vec::new() }
}

/// A stream from outside. Its errors are not damage, and what it may inflate to grows with its length.
struct InputStream<'b, R> {
    stream: R,
    budget: &'b Budget,
}

impl<R: Read> Read for InputStream<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.stream.read(buffer) {
            Ok(count) => {
                self.budget.allow_inflating(count as u64);
                Ok(count)
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => self.read(buffer),
            Err(error) => {
                self.budget.fail(0, error);
                Err(Stopped.into())
            }
        }
    }
}
