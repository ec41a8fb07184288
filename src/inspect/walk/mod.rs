//! The walk through files, directories, packages and streams.

mod location;
mod outlet;

use std::cell::OnceCell;
use std::collections::HashSet;
use std::fs;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

#[cfg(feature = "gate")]
pub(crate) use location::nested_name;
pub(crate) use location::resolve;
pub use location::{FileLocation, Location};
pub(super) use outlet::{Advancing, Post};
use outlet::{Outlet, ToVisitor};
use walkdir::WalkDir;

use super::budget::Budget;
use super::load::Candidate;
use super::package::{self, Origin};
use super::region::{Data, Region};
use super::scan::{Scan, Traits};
use super::{Options, carrier, open};
use crate::outcome::{Kernel, Object, Outcome};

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
        self.payload.free_cursor()
    }

    /// As [`Found::payload`], but within the file's limit on reading, which entries that overlap would multiply.
    #[cfg_attr(not(feature = "release"), allow(dead_code))]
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
    #[cfg_attr(not(feature = "gate"), allow(dead_code))]
    pub(crate) candidates: Vec<Candidate>,
    #[cfg_attr(not(feature = "gate"), allow(dead_code))]
    pub(crate) traits: Traits,
}

/// Follows a [`walk`]. An error from any of its methods ends the walk.
#[allow(unused_variables)]
pub trait Visitor {
    /// Takes each selected object, host entries included, before the file that holds it.
    fn object(&mut self, found: Found<'_>) -> io::Result<()> {
        Ok(())
    }

    /// Takes each file and each member of a package, with or without device code.
    fn file(&mut self, file: File) -> io::Result<()>;

    /// Takes a path that cannot be read. The walk goes on only if this is overridden.
    fn unreadable(&mut self, path: &Path, error: io::Error) -> io::Result<()> {
        Err(io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }

    /// Takes another name for a file that the walk reads elsewhere, if it is there.
    fn link(&mut self, link: &FileLocation, target: &FileLocation) -> io::Result<()> {
        Ok(())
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

/// One thing to do for an input.
enum Step<'r> {
    File(PathBuf, u64),
    Stream(PathBuf, Box<dyn Read + 'r>),
    Link(PathBuf, PathBuf),
    Unreadable(PathBuf, io::Error),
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
    let steps =
        inputs.into_iter().enumerate().flat_map(|(index, input)| steps(input).into_iter().map(move |it| (index, it)));
    let steps = Vec::from_iter(steps);
    let total = steps.iter().map(|(_, step)| if let Step::File(_, size) = step { *size } else { 0 }).sum();
    let mut done = 0;
    let on_disk = |path| FileLocation { path, members: Vec::new() };
    for (input, step) in steps {
        let reading = Reading { options, input, progress: (done, total) };
        match step {
            Step::Link(link, target) => visitor.link(&on_disk(link), &on_disk(target))?,
            Step::Unreadable(path, error) => visitor.unreadable(&path, error)?,
            Step::Stream(name, stream) => reading.run(visitor, on_disk(name), 0, |scan| read_stream(scan, stream))?,
            Step::File(path, listed_size) => {
                done += listed_size;
                match open(&path) {
                    Ok((file, size)) => reading.run(visitor, on_disk(path), size, |scan| {
                        carrier::read(scan, &Region::new(Data::File(file), size, scan.budget, None));
                    })?,
                    Err(error) => visitor.unreadable(&path, error)?,
                }
            }
        }
    }
    Ok(())
}

/// The reading of one file on disk, or of one stream.
struct Reading<'o> {
    options: &'o Options,
    input: usize,
    progress: (u64, u64),
}

impl Reading<'_> {
    fn run(
        self,
        visitor: &mut dyn Visitor,
        location: FileLocation,
        size: u64,
        read: impl FnOnce(&mut Scan),
    ) -> io::Result<()> {
        let Reading { options, input, progress } = self;
        let budget = Budget::new(&options.limits, size);
        let outlet = ToVisitor {
            visitor: (&mut *visitor as &mut dyn Visitor).into(),
            failure: OnceCell::new(),
            budget: &budget,
            input,
            progress,
        };
        let post =
            Post { outlet: &outlet, location: location.clone(), opens_packages: true, opens_inner_packages: true };
        let mut scan = Scan::new(options, &budget, Some(post));
        read(&mut scan);
        let report = scan.finish();
        if !budget.has_failed() {
            outlet.file(location.clone(), report);
        }
        outlet.failure.into_inner().map_or(Ok(()), Err)?;
        budget.into_failure().map_or(Ok(()), |error| visitor.unreadable(&location.path, error))
    }
}

fn read_stream(scan: &mut Scan, stream: impl Read) {
    let ending = package::read(scan, &mut Arriving { stream, budget: scan.budget }, Origin::default());
    package::report_ending(scan, ending, 0, "the stream");
}

/// A stream from outside. Its errors are not damage, and what it may inflate to grows with its length.
struct Arriving<'b, R> {
    stream: R,
    budget: &'b Budget,
}

impl<R: Read> Read for Arriving<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.stream.read(buffer) {
            Ok(count) => {
                self.budget.extend(count as u64);
                Ok(count)
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => self.read(buffer),
            Err(error) => {
                self.budget.fail(0, error);
                Err(io::Error::other("reading has stopped"))
            }
        }
    }
}

fn steps(input: Input) -> Vec<Step> {
    match input {
        Input::Stream(name, stream) => vec![Step::Stream(name, stream)],
        Input::Path(path) if path.is_dir() => steps_under(&path),
        Input::Path(path) => vec![Step::file(path)],
    }
}

/// The regular files under a directory, by name. A link to a file counts unless that file is already there.
fn steps_under(directory: &Path) -> Vec<Step<'static>> {
    let inside = fs::canonicalize(directory).unwrap_or_else(|_| directory.to_owned());
    let (mut steps, mut linked) = (Vec::new(), HashSet::new());
    for entry in WalkDir::new(directory).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() => steps.push(Step::file(entry.into_path())),
            Ok(entry) if entry.file_type().is_symlink() && entry.path().is_file() => {
                let Ok(target) = fs::canonicalize(entry.path()) else { continue };
                match target.strip_prefix(&inside) {
                    Ok(within) => steps.push(Step::Link(entry.into_path(), directory.join(within))),
                    Err(_) if linked.insert(target.clone()) => steps.push(Step::file(entry.into_path())),
                    Err(_) => {}
                }
            }
            Ok(_) => {}
            Err(error) => {
                let (path, message) = (error.path().unwrap_or(directory).to_owned(), error.to_string());
                steps.push(Step::Unreadable(path, error.into_io_error().unwrap_or_else(|| io::Error::other(message))));
            }
        }
    }
    steps
}

impl Step<'_> {
    fn file(path: PathBuf) -> Self {
        let size = fs::metadata(&path).map_or(0, |metadata| metadata.len());
        Step::File(path, size)
    }
}
