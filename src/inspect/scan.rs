//! Gathers what the walk through one file meets, reads the entries in batches, and sums up.

use std::fmt::Display;
use std::mem;
use std::sync::Arc;

use rayon::prelude::*;

use super::budget::Budget;
use super::entry::{Entry, Inspected};
use super::findings::{Findings, Harm};
use super::load::{self, Candidate};
use super::{Options, composition};
use crate::outcome::{FileStatus, ObjectStatus, Outcome};
use crate::spec::Rule;

/// Entries wait until they span this many bytes. They keep inflated data alive, and a batch is a step of progress.
const BATCH: u64 = 256 << 20;
const INFLATED_BATCH: u64 = 16 << 20;
/// A smaller batch is done before threads have started.
pub(super) const PARALLEL: u64 = 2 << 20;

/// Follows the inspection of one file.
pub(crate) trait Observer {
    /// The file has been read up to about this offset.
    fn progress(&self, offset: u64);
    /// Whether the members of a wheel count as files of their own.
    fn takes_members(&self) -> bool;
    /// Takes such a member. Returns whether to go on.
    fn member(&self, name: &str, report: Report) -> bool;
}

/// An outcome, with what is needed to ask about further devices.
pub(crate) struct Report {
    pub outcome: Outcome,
    /// One for each object.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub candidates: Vec<Candidate>,
}

pub(super) struct Scan<'a> {
    pub options: &'a Options,
    pub budget: &'a Budget,
    observer: Option<&'a dyn Observer>,
    /// The archive member that the walk is in.
    member: Option<Arc<str>>,
    depth: u64,
    bundles: u64,
    findings: Findings,
    waiting: Vec<Entry<'a>>,
    waiting_bytes: u64,
    inflated_bytes: u64,
    done: Vec<Inspected>,
}

impl<'a> Scan<'a> {
    pub fn new(options: &'a Options, budget: &'a Budget, observer: Option<&'a dyn Observer>) -> Scan<'a> {
        Scan {
            options,
            budget,
            observer,
            member: None,
            depth: 0,
            bundles: 0,
            findings: Findings::default(),
            waiting: Vec::new(),
            waiting_bytes: 0,
            inflated_bytes: 0,
            done: Vec::new(),
        }
    }

    /// The observer, if it takes the members of a wheel that is inside no other container.
    pub fn member_observer(&self) -> Option<&'a dyn Observer> {
        self.observer.filter(|observer| self.depth == 0 && observer.takes_members())
    }

    /// Reports something that concerns a carrier or a container.
    pub fn report(&mut self, rule: Rule, place: u64, message: impl Display) {
        if self.budget.stopped().is_none() {
            self.findings.push(rule, place, in_member(self.member.as_deref(), message));
        }
    }

    /// Reports a version that is not known. Only a newer one is `unsupported`: there never was a version 0.
    pub fn report_version(&mut self, rule: Rule, place: u64, what: &str, version: u64) {
        let harm = if version == 0 { Harm::Damage } else { Harm::NewerVersion };
        let message = format_args!("{what} has version {version}, which this release does not know");
        self.findings.push_as(harm, rule, place, in_member(self.member.as_deref(), message));
    }

    /// Takes the index of the next bundle.
    pub fn next_bundle(&mut self, place: u64) -> u64 {
        self.budget.entries(place, 1);
        self.bundles += 1;
        self.bundles - 1
    }

    /// Walks one container further in; into a member, if it has a name.
    pub fn descend(&mut self, place: u64, member: Option<&[u8]>, walk: impl FnOnce(&mut Scan<'a>)) {
        let limit = self.budget.limits.nesting;
        if self.depth >= limit {
            let message = format_args!("containers nest more than {limit} deep (--max-nesting)");
            return self.report(Rule::LimitResources, place, message);
        }
        let outer = self.member.clone();
        if let Some(name) = member.map(String::from_utf8_lossy) {
            self.member =
                Some(outer.as_ref().map_or_else(|| name.as_ref().into(), |it| format!("{it}({name})").into()));
        }
        self.depth += 1;
        walk(self);
        self.depth -= 1;
        self.member = outer;
    }

    /// Adds an entry that has been counted against the limit.
    pub fn add(&mut self, entry: Entry<'a>) {
        // Each object repeats the member's name.
        self.budget.read(entry.place, self.member.as_deref().map_or(0, str::len) as u64);
        self.waiting_bytes = self.waiting_bytes.saturating_add(entry.payload.len());
        self.waiting.push(Entry { member: self.member.clone(), ..entry });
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
        let (options, budget) = (self.options, self.budget);
        let going = || budget.stopped().is_none();
        let read = |entry: Entry| going().then(|| entry.inspect(options)).filter(|_| going());
        let waiting = mem::take(&mut self.waiting);
        let reached = waiting.last().map(|entry| entry.payload.place(entry.payload.len()));
        if self.waiting_bytes >= PARALLEL && waiting.len() > 1 {
            self.done.par_extend(waiting.into_par_iter().filter_map(read));
        } else {
            self.done.extend(waiting.into_iter().filter_map(read));
        }
        (self.waiting_bytes, self.inflated_bytes) = (0, 0);
        if let Some((observer, offset)) = self.observer.zip(reached) {
            observer.progress(offset);
        }
    }

    pub fn finish(mut self) -> Report {
        self.read_waiting();
        if let Some(stop) = self.budget.stopped() {
            self.findings.push(Rule::LimitResources, stop.place, &stop.message);
        }
        composition::check(&mut self.done);
        let mut outcome = Outcome { status: self.status(), findings: self.findings.into_list(), ..Outcome::default() };
        let candidates: Vec<_>;
        (outcome.objects, candidates) = self.done.into_iter().map(Inspected::finish).unzip();
        if let Some(device) = &self.options.device {
            for (object, load) in outcome.objects.iter_mut().zip(load::verdicts(&candidates, device)) {
                object.load = Some(load);
            }
        }
        Report { outcome, candidates }
    }

    fn status(&self) -> FileStatus {
        let harm = self.done.iter().map(|it| it.findings.harm()).fold(self.findings.harm(), Harm::max);
        let read = |it: &Inspected| matches!(it.object.status, ObjectStatus::Complete | ObjectStatus::Partial);
        match harm {
            Harm::OverLimit => FileStatus::OverLimit,
            Harm::None if self.done.is_empty() && self.bundles == 0 => FileStatus::NoCode,
            Harm::None => FileStatus::Complete,
            _ if self.done.iter().any(read) => FileStatus::Partial,
            Harm::NewerVersion => FileStatus::Unsupported,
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
