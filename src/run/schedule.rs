//! Running the selected cases on several threads.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::worker::{Trial, try_case};
use super::{Baseline, CaseReport, Identity, Report, Shard};
use crate::adapter::{self, Fault, Inspector};
use crate::outcome::Claims;
use crate::suite::{Case, Filter, Suite};

/// How many faults, with no answer yet, raise the question whether the inspector works at all.
const SUSPICIOUS_FAULTS: usize = 3;
/// How many cases from all over the suite then settle it.
const PROBES: usize = 8;
/// How many characters of an inspector's name and version a report keeps.
const MAX_NAME: usize = 100;

/// How to run a suite. The default runs all of it, on every core.
#[derive(Default)]
#[non_exhaustive]
pub struct Options {
    /// Which cases to run, and at which level.
    pub filter: Filter,
    /// Which share of those cases to run.
    pub shard: Shard,
    /// Claims to judge on, in place of the inspector's own.
    pub claims: Option<Claims>,
    /// The failures that are known.
    pub baseline: Option<Baseline>,
    /// How many cases to ask at once; by default, one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// Stop after the first failure that is not known.
    pub fail_fast: bool,
}

/// Why a run has no report.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The inspector could not be asked.
    #[error(transparent)]
    Adapter(#[from] adapter::Error),
    /// The inspector failed on its first cases, and on a sample of the whole suite.
    #[error(
        "the inspector answered none of the first cases, nor a sample of the others; on {case} it {}: {fault}",
        verb(fault)
    )]
    #[non_exhaustive]
    NoAnswers {
        /// One of those cases.
        case: String,
        /// What happened on it.
        fault: Fault,
    },
}

fn verb(fault: &Fault) -> &'static str {
    match fault.kind {
        adapter::FaultKind::Crash => "crashed",
        adapter::FaultKind::Timeout => "timed out",
        adapter::FaultKind::ProtocolError => "broke the protocol",
    }
}

/// Judges an inspector on a suite. The report lists cases in the suite's order, however many threads ran.
pub fn run(suite: &Suite, inspector: &dyn Inspector, options: &Options) -> Result<Report, Error> {
    run_with_progress(suite, inspector, options, &|_| ())
}

/// As [`run`], calling `progress` with the number of cases to run each time that one is done.
pub(crate) fn run_with_progress(
    suite: &Suite,
    inspector: &dyn Inspector,
    options: &Options,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Report, Error> {
    let hello = inspector.hello();
    let claims = options.claims.unwrap_or_else(|| hello.known_claims());
    let cases = options.shard.share(suite.select(&options.filter));
    let schedule = Schedule {
        suite,
        inspector,
        options,
        claims,
        cases: &cases,
        next: AtomicUsize::new(0),
        last: AtomicUsize::new(usize::MAX),
        faults: AtomicUsize::new(0),
        has_answered: AtomicBool::new(false),
        can_answer: OnceLock::new(),
    };
    let jobs = options.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from).min(cases.len());
    let shares = on_threads(0..jobs, |_| schedule.work(progress).inspect_err(|_| schedule.stop_after(0)));

    let mut done: Vec<_> = shares.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
    // Other threads may have got past the failure that stopped the run.
    done.retain(|(index, _)| *index <= schedule.last.load(Relaxed));
    done.sort_unstable_by_key(|(index, _)| *index);
    let [name, version] = [hello.name, hello.version].map(|text| text.chars().take(MAX_NAME).collect());
    let identity = Identity { name, version, claims };
    let mut report = Report::new(identity, options.filter.level(), done.into_iter().map(|(_, case)| case).collect());
    report.not_run = cases.len() - report.cases.len();
    if let Some(baseline) = &options.baseline {
        baseline.apply(&mut report, suite);
    }
    Ok(report)
}

fn on_threads<T: Send, R: Send>(items: impl Iterator<Item = T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

/// What the threads of one run share.
struct Schedule<'a> {
    suite: &'a Suite,
    inspector: &'a dyn Inspector,
    options: &'a Options,
    claims: Claims,
    cases: &'a [&'a Case],
    next: AtomicUsize,
    /// The index of the last case that is wanted.
    last: AtomicUsize,
    faults: AtomicUsize,
    has_answered: AtomicBool,
    can_answer: OnceLock<bool>,
}

impl Schedule<'_> {
    fn work(&self, progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<(usize, CaseReport)>, Error> {
        let mut done = Vec::new();
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(case) = self.cases.get(index).filter(|_| index <= self.last.load(Relaxed)) else {
                return Ok(done);
            };
            let trial = self.try_case(case)?;
            let is_hopeless = matches!(trial, Trial::Fault(_)) && self.is_hopeless();
            if adapter::interrupted() {
                return Err(adapter::Error::Interrupted.into());
            }
            let report = match trial {
                Trial::Fault(fault) if is_hopeless => return Err(Error::NoAnswers { case: case.id().into(), fault }),
                trial => CaseReport::new(case, trial),
            };
            let is_known = || self.options.baseline.as_ref().is_some_and(|baseline| baseline.lists(case.id()));
            if self.options.fail_fast && report.result.is_failure() && !is_known() {
                self.stop_after(index);
            }
            done.push((index, report));
            progress(self.cases.len());
        }
    }

    fn try_case(&self, case: &Case) -> Result<Trial, adapter::Error> {
        let trial = try_case(self.inspector, case, self.claims, self.options.filter.level())?;
        if matches!(trial, Trial::Answered { .. }) {
            self.has_answered.store(true, Relaxed);
        }
        Ok(trial)
    }

    fn stop_after(&self, index: usize) {
        self.last.fetch_min(index, Relaxed);
    }

    /// Counts a fault, and says whether to give up. Neighbouring cases are alike and can share one bug, so only a
    /// sample of the whole suite can tell.
    fn is_hopeless(&self) -> bool {
        let probe = || {
            let claimed = self.suite.cases().iter().filter(|case| (case.needs() - self.claims).is_empty());
            let step = claimed.clone().count().div_ceil(PROBES).max(1);
            on_threads(claimed.step_by(step), |case| drop(self.try_case(case)));
            self.has_answered.load(Relaxed)
        };
        !self.has_answered.load(Relaxed)
            && self.faults.fetch_add(1, Relaxed) + 1 >= SUSPICIOUS_FAULTS
            && !self.can_answer.get_or_init(probe)
    }
}
