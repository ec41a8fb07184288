//! Gathers what the walk through one file meets, reads the entries in batches, and sums up.

mod batch;
mod listing;
mod members;

use std::fmt::Display;
use std::mem;

use super::Options;
use super::budget::Budget;
use super::carrier::Split;
use super::entry::{Context, Entry};
use super::findings::{Findings, Harm};
use super::load::{self, Candidate};
use super::region::Region;
use super::stored::Packed;
use super::walk::{Advancing, Post};
use crate::outcome::{FileStatus, Outcome, name_text};
use crate::spec::Rule;
use listing::Listing;

/// Entries wait until they span this many bytes. They keep inflated data alive, and a batch is a step of progress.
const BATCH: u64 = 256 << 20;
const INFLATED_BATCH: u64 = 16 << 20;
/// So many entries are read at a time, and then dropped.
const LONGEST_BATCH: usize = 4096;

/// An outcome, with what is needed to ask about further devices.
pub(crate) struct Report {
    pub outcome: Outcome,
    /// One for each object, if loading is asked about.
    #[cfg_attr(not(feature = "gate"), allow(dead_code))]
    pub candidates: Vec<Candidate>,
    pub traits: Traits,
}

impl Report {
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
    pub split: Option<Split>,
    /// For a kpack archive, the target IDs that it says it serves.
    pub kpack_targets: Option<Vec<String>>,
}

pub(super) struct Scan<'a> {
    pub options: &'a Options,
    pub budget: &'a Budget,
    pub context: Context,
    pub traits: Traits,
    /// Whether there is a container of code objects, which can be empty and still is no file without code.
    pub holds_container: bool,
    /// Whether the walk has come to the list of a package's members.
    pub is_package: bool,
    /// The outermost part of the input that has been read by offsets, which is nearly always all of it.
    pub file: Option<Region<'a>>,
    are_kernels_counted: bool,
    /// Absent if the caller wants one outcome for the whole file.
    post: Option<Post<'a>>,
    members: u64,
    depth: u64,
    bundles: u64,
    streams: u64,
    findings: Findings,
    waiting: Vec<Vec<Entry<'a>>>,
    waiting_bytes: u64,
    inflated_bytes: u64,
    listing: Listing,
}

impl<'a> Scan<'a> {
    pub fn new(options: &'a Options, budget: &'a Budget, post: Option<Post<'a>>) -> Scan<'a> {
        Scan {
            options,
            budget,
            context: Context::default(),
            traits: Traits::default(),
            holds_container: false,
            is_package: false,
            file: None,
            are_kernels_counted: false,
            post,
            members: 0,
            depth: 0,
            bundles: 0,
            streams: 0,
            findings: Findings::default(),
            waiting: Vec::new(),
            waiting_bytes: 0,
            inflated_bytes: 0,
            listing: Listing::default(),
        }
    }

    /// Whether the file's budget lasts, and whoever follows the walk wants more.
    pub fn goes_on(&self) -> bool {
        self.budget.stopped().is_none() && self.post.as_ref().is_none_or(|post| post.outlet.is_open())
    }

    /// The stream, with progress for whoever follows the walk.
    pub fn advancing<R>(&self, stream: R) -> Advancing<'a, R> {
        Advancing { stream, outlet: self.post.as_ref().map(|post| post.outlet), untold: 0 }
    }

    /// The worst that has been reported of the file's carriers and containers.
    pub fn harm(&self) -> Harm {
        self.findings.harm()
    }

    /// Reports something that concerns a carrier or a container.
    pub fn report(&mut self, rule: Rule, place: u64, message: impl Display) {
        if self.budget.stopped().is_none() {
            self.findings.push(rule, place, in_member(self.context.member.as_deref(), message));
        }
    }

    /// Reports a version that is not known. Only a newer one is `unsupported`: there never was a version 0.
    pub fn report_version(&mut self, rule: Rule, place: u64, what: &str, version: u64) {
        let harm = if version == 0 { Harm::Damage } else { Harm::Unsupported };
        let message = format_args!("{what} has version {version}, which this release does not know");
        self.findings.push_as(harm, rule, place, in_member(self.context.member.as_deref(), message));
    }

    /// Takes the index of the next bundle.
    pub fn next_bundle(&mut self, place: u64) -> u64 {
        self.budget.entries(place, 1);
        self.holds_container = true;
        self.bundles += 1;
        self.bundles - 1
    }

    /// The context of what a compressed stream of `size` bytes inflates to.
    pub fn next_stream(&mut self, size: u64) -> Context {
        self.streams += 1;
        Context { packed: Some(Packed { index: self.streams, size }), ..self.context.clone() }
    }

    /// Walks one container further in; into a member, if it has a name.
    pub fn descend(&mut self, place: u64, member: Option<&[u8]>, walk: impl FnOnce(&mut Scan<'a>)) {
        let limit = self.budget.limits.nesting;
        if self.depth >= limit {
            let message = format_args!("containers nest more than {limit} deep (--max-nesting)");
            return self.report(Rule::LimitResources, place, message);
        }
        let mut context = self.context.clone();
        if let Some(name) = member.map(name_text) {
            context.member =
                Some(context.member.map_or_else(|| name.as_ref().into(), |it| format!("{it}({name})").into()));
        }
        self.depth += 1;
        self.within(context, walk);
        self.depth -= 1;
    }

    /// Gives the entries that `walk` adds this context.
    pub fn within(&mut self, context: Context, walk: impl FnOnce(&mut Scan<'a>)) {
        let outer = mem::replace(&mut self.context, context);
        walk(self);
        self.context = outer;
    }

    /// Adds an entry that has been counted against the limit.
    pub fn add(&mut self, entry: Entry<'a>) {
        // Each object repeats the names of its member and its section.
        let names = [&self.context.member, &self.context.section].map(|name| name.as_deref().map_or(0, str::len));
        self.budget.read(entry.place, names.iter().sum::<usize>() as u64);
        self.waiting_bytes = self.waiting_bytes.saturating_add(entry.payload.len());
        let entry = Entry { context: self.context.clone(), ..entry };
        match self.waiting.last_mut().filter(|batch| batch.len() < LONGEST_BATCH) {
            Some(batch) => batch.push(entry),
            None => self.waiting.push(vec![entry]),
        }
        if self.waiting_bytes >= BATCH {
            self.read_waiting();
        }
    }

    /// Notes that the entries of `size` inflated bytes have been added.
    pub fn inflated(&mut self, size: u64) {
        self.inflated_bytes += size;
        if self.inflated_bytes >= INFLATED_BATCH {
            self.read_waiting();
        }
    }

    fn read_waiting(&mut self) {
        (self.waiting_bytes, self.inflated_bytes) = (0, 0);
        for batch in mem::take(&mut self.waiting) {
            self.read_batch(&batch);
        }
    }

    fn read_batch(&mut self, batch: &[Entry<'a>]) {
        for (entry, inspected) in batch.iter().zip(self.inspect_batch(batch)) {
            let Some(mut inspected) = inspected else { continue };
            self.budget.reach(entry.payload.place(entry.payload.len()));
            if let Some(post) = self.post.as_ref().filter(|_| inspected.selected) {
                post.outlet.object(&post.location, entry, &mut inspected.object);
            }
            self.listing.add(inspected, self.options);
        }
    }

    pub fn finish(mut self) -> Report {
        self.read_waiting();
        if let Some(stop) = self.budget.stopped() {
            self.findings.push(Rule::LimitResources, stop.place, &stop.message);
        }
        let (status, shallow) = (self.status(), self.options.is_shallow().then_some(true));
        let (objects, candidates) = self.listing.finish();
        let mut outcome =
            Outcome { status, shallow, findings: self.findings.into_list(), objects, ..Outcome::default() };
        if let Some(device) = &self.options.device {
            for (object, load) in outcome.objects.iter_mut().zip(load::verdicts(&candidates, device)) {
                object.load = Some(load);
            }
        }
        Report { outcome, candidates, traits: self.traits }
    }

    fn status(&self) -> FileStatus {
        match self.findings.harm().max(self.listing.harm) {
            Harm::OverLimit => FileStatus::OverLimit,
            Harm::None if self.listing.is_empty() && !self.holds_container => FileStatus::NoCode,
            Harm::None => FileStatus::Complete,
            _ if self.listing.has_readable => FileStatus::Partial,
            Harm::Unsupported => FileStatus::Unsupported,
            Harm::Damage => FileStatus::Malformed,
        }
    }
}

fn in_member(member: Option<&str>, message: impl Display) -> impl Display {
    std::fmt::from_fn(move |f| match member {
        Some(member) => write!(f, "in `{member:.160}`: {message}"),
        None => message.fmt(f),
    })
}
