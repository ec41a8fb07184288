//! The scan of one file: the one place that drives the readers of all formats.
//!
//! It turns their errors into findings, charges what they give to the budget, and descends into what nests. The entries
//! that it gathers are inspected in batches, and summed up in one outcome.

mod batch;
mod carriers;
mod containers;
mod listing;
mod members;
mod packages;
mod sink;
mod streams;
mod unknown;

use std::fmt::Display;
use std::io::Read;
use std::mem;

use super::budget::{Budget, Stopped};
use super::carrier::split::Split;
use super::entry::{Context, Entry};
use super::error::FormatError;
use super::findings::{Findings, Impact, LONGEST_NAME};
use super::limits::Limit;
use super::load::{self, Candidate};
use super::location::Location;
use super::options::Options;
use super::package::rpm::RpmFile;
use super::region::{Data, Region};
use super::stored::CompressedStream;
use super::tensile::Catalog;
use crate::outcome::{Anatomy, Claims, FileStatus, Outcome, Reading, name_text, shortened};
use crate::spec::Rule;
use batch::Queue;
use listing::Listing;
pub(super) use sink::{Sink, WalkPosition};
use streams::Origin;

/// An outcome, with what is needed to ask about further devices.
pub(super) struct Scanned {
    pub outcome: Outcome,
    /// One for each object, if loading is asked about.
    pub candidates: Vec<Candidate>,
    pub traits: Traits,
    anatomies: Vec<Anatomy>,
}

impl Scanned {
    pub fn into_reading(self) -> Reading {
        Reading { outcome: self.outcome, anatomies: self.anatomies, is_concatenated: self.traits.is_concatenated }
    }

    /// Whether it is of a sound package, which has said everything through its members.
    pub fn is_told_by_members(&self) -> bool {
        self.traits.is_opened && self.outcome.findings.is_empty() && self.outcome.objects.is_empty()
    }
}

/// What sort of file it is.
#[derive(Default)]
pub(crate) struct Traits {
    /// It is a host object, library or program, or holds one.
    pub is_program: bool,
    pub is_lfs_pointer: bool,
    /// It is a package whose members have been handed over as files of their own.
    pub is_opened: bool,
    /// A bundle is not alone in its file or section.
    is_concatenated: bool,
    pub split: Option<Split>,
    /// For a kpack archive, the target IDs that it says it serves.
    pub kpack_targets: Option<Vec<String>>,
    /// For the gate: its first bytes, inflated, if it has no known format.
    pub head: Option<Box<[u8]>>,
    /// For the gate: what it says, if it is an index or a shard of a Tensile library.
    pub catalog: Option<Catalog>,
}

pub(super) struct Scan<'a> {
    options: &'a Options,
    budget: &'a Budget,
    /// Absent if the caller wants one outcome for the whole file.
    walk: Option<WalkPosition<'a>>,
    /// What lies around the entries that are added now.
    context: Context,
    /// How many archives, packages and compressed bundles lie around them.
    nesting: u64,
    traits: Traits,
    /// Whether there is a container of code objects, which can be empty and still is no file without code.
    holds_container: bool,
    /// Whether the scan has come to the list of a package's members.
    is_package: bool,
    has_members: bool,
    /// What the header of an RPM package says of the files in its archive, until that is read.
    rpm_files: Vec<RpmFile>,
    bundle_count: u64,
    stream_count: u64,
    /// The outermost part of the input that has been read by offsets, which is nearly always all of it.
    file: Option<Region<'a>>,
    are_kernels_counted: bool,
    /// Those about carriers and containers. Each object has its own.
    findings: Findings,
    queue: Queue<'a>,
    listing: Listing,
}

impl<'a> Scan<'a> {
    pub fn new(options: &'a Options, budget: &'a Budget, walk: Option<WalkPosition<'a>>) -> Scan<'a> {
        Scan {
            options,
            budget,
            walk,
            context: Context::default(),
            nesting: 0,
            traits: Traits::default(),
            holds_container: false,
            is_package: false,
            has_members: false,
            rpm_files: Vec::new(),
            bundle_count: 0,
            stream_count: 0,
            file: None,
            are_kernels_counted: false,
            findings: Findings::default(),
            queue: Queue::default(),
            listing: Listing::default(),
        }
    }

    /// Scans a file of `size` bytes that can be read at any offset.
    pub fn run_on_data(self, data: Data<'a>, size: u64) -> Scanned {
        let file = Region::new(data, size, self.budget, None);
        self.run_on_region(&file)
    }

    pub fn run_on_region(self, file: &Region<'a>) -> Scanned {
        self.run(|scan| scan.read_file(file))
    }

    /// Scans a file that can be read only once.
    pub fn run_on_stream(mut self, stream: &mut dyn Read) -> Scanned {
        let ending = self.read_stream(stream, Origin::default());
        self.report_ending(ending, 0, "the stream");
        self.finish()
    }

    fn run(mut self, read: impl FnOnce(&mut Self) -> Result<(), Stopped>) -> Scanned {
        match read(&mut self) {
            // What was read before a stop counts, and the budget has the reason.
            Ok(()) | Err(Stopped) => self.finish(),
        }
    }

    /// Fails once the file's budget is spent, or whoever follows the walk wants no more.
    fn check_running(&self) -> Result<(), Stopped> {
        match &self.walk {
            Some(walk) if !walk.sink.is_open() => Err(Stopped),
            _ => self.budget.check_running(),
        }
    }

    /// Makes a finding of a reader's error. After a stop every read fails, so such errors are dropped.
    fn report(&mut self, error: FormatError) {
        if self.budget.is_stopped() {
            return;
        }
        let impact = if error.is_too_new { Impact::Unsupported } else { Impact::of(error.rule) };
        let message = in_member(self.context.member.as_deref(), &error.message);
        self.findings.push_as(impact, error.rule, error.place, message);
    }

    /// Reports what breaks a release, though the device code that the file has is sound.
    fn report_to_gate(&mut self, error: FormatError) {
        if self.options.is_for_gate {
            self.report(error);
        }
    }

    /// The value that a reader gives; or nothing, once its error has been reported.
    fn ok_or_report<T>(&mut self, result: Result<T, FormatError>) -> Option<T> {
        result.map_err(|error| self.report(error)).ok()
    }

    fn report_if_any(&mut self, error: Option<FormatError>) {
        if let Some(error) = error {
            self.report(error);
        }
    }

    /// Charges one more bundle, and returns its index.
    fn next_bundle(&mut self, place: u64) -> Result<u64, Stopped> {
        self.budget.charge_entries(place, 1)?;
        self.holds_container = true;
        self.bundle_count += 1;
        Ok(self.bundle_count - 1)
    }

    /// The index of a bundle that several parts make up. The first of them takes it, and leaves it in `index`.
    fn shared_bundle(&mut self, index: &mut Option<u64>, place: u64) -> Result<u64, Stopped> {
        match *index {
            Some(index) => Ok(index),
            None => Ok(*index.insert(self.next_bundle(place)?)),
        }
    }

    /// The context of what a compressed stream of `size` bytes inflates to.
    fn next_stream(&mut self, size: u64) -> Context {
        self.stream_count += 1;
        Context { stream: Some(CompressedStream { index: self.stream_count, size }), ..self.context.clone() }
    }

    /// Runs `read` one level further in; inside a member, if there is a name. Past the limit it reports that instead.
    fn descend<E>(
        &mut self,
        place: u64,
        member: Option<&[u8]>,
        read: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let limits = &self.budget.limits;
        if self.nesting >= limits.nesting {
            let how = format_args!("containers nest more than {} deep", limits.nesting);
            self.report(limits.exceeded(Limit::Nesting, how).at(place));
            return Ok(());
        }
        let mut context = self.context.clone();
        if let Some(name) = member.map(name_text) {
            context.member = Some(match context.member {
                Some(outer) => format!("{outer}({name})").into(),
                None => name.as_ref().into(),
            });
        }
        self.nesting += 1;
        let result = self.within(context, read);
        self.nesting -= 1;
        result
    }

    /// Gives the entries that `read` adds this context.
    fn within<T>(&mut self, context: Context, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = mem::replace(&mut self.context, context);
        let result = read(self);
        self.context = outer;
        result
    }

    /// Offers a part that could be a file of its own to whoever follows the walk, and gives the context inside it.
    fn offer(&self, format: impl Into<Claims>, bytes: &Region<'a>, bundle: Option<u64>) -> Context {
        let mut context = self.context.clone();
        if let Some(walk) = self.walk.as_ref().filter(|_| !context.is_taken) {
            let (file, member, section) = (&walk.location, context.member.as_deref(), context.section.as_deref());
            let location = Location { file, member, section, bundle, entry: None };
            context.is_taken = walk.sink.piece(location, format.into(), bytes);
        }
        context
    }

    /// Adds an entry that has been charged to the budget.
    fn add(&mut self, entry: Entry<'a>, bundle: Option<u64>) -> Result<(), Stopped> {
        // Each object repeats the names of its member and its section.
        let names = [&self.context.member, &self.context.section].map(|name| name.as_deref().map_or(0, str::len));
        self.budget.charge_read(entry.place, names.iter().sum::<usize>() as u64)?;
        self.enqueue(Entry { bundle, context: self.context.clone(), ..entry });
        Ok(())
    }

    fn finish(mut self) -> Scanned {
        self.inspect_queue();
        if let Some(stop) = self.budget.stop() {
            self.findings.push(Rule::LimitResources, stop.place, &stop.message);
        }
        let (status, shallow) = (self.status(), self.options.is_shallow().then_some(true));
        let anatomies = mem::take(&mut self.listing.anatomies);
        let (mut objects, candidates) = self.listing.finish();
        if let Some(device) = &self.options.device {
            for (object, load) in objects.iter_mut().zip(load::verdicts(&candidates, device)) {
                object.load = Some(load);
            }
        }
        let outcome = Outcome { status, shallow, findings: self.findings.into_list(), objects, ..Outcome::default() };
        Scanned { outcome, candidates, traits: self.traits, anatomies }
    }

    fn status(&self) -> FileStatus {
        match self.findings.impact().max(self.listing.impact) {
            Impact::OverLimit => FileStatus::OverLimit,
            Impact::None if self.listing.is_empty() && !self.holds_container => FileStatus::NoCode,
            Impact::None => FileStatus::Complete,
            _ if self.listing.has_readable => FileStatus::Partial,
            Impact::Unsupported => FileStatus::Unsupported,
            Impact::Damage => FileStatus::Malformed,
        }
    }
}

fn in_member(member: Option<&str>, message: impl Display) -> impl Display {
    std::fmt::from_fn(move |f| match member {
        Some(member) => write!(f, "in `{}`: {message}", shortened(member, LONGEST_NAME)),
        None => message.fmt(f),
    })
}
