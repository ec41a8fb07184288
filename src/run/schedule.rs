//! Running the selected cases on several threads.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use super::worker::{Examiner, Trial};
use super::{Baseline, CaseReport, Identity, Report, Shard};
use crate::adapter::{self, Fault, Gravity, Inspector};
use crate::outcome::Claims;
use crate::suite::{Case, Filter, Suite, Treatment};

/// How many faults, with no answer yet, raise the question whether the inspector works at all.
const SUSPICIOUS_FAULTS: usize = 3;
/// How many cases from all over the suite then settle it, unless it refuses them.
const PROBES: usize = 8;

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
    /// The inspector failed on its first cases and on a sample of the whole suite, or refused every case.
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
    run_with_progress(suite, inspector, options, &|_, _| ())
}

/// Hears of each case that is done, and of how many there are to run.
type Progress<'a> = &'a (dyn Fn(&CaseReport, usize) + Sync);

/// As [`run`]. After an interrupt, the report has the cases that were done.
pub(crate) fn run_with_progress(
    suite: &Suite,
    inspector: &dyn Inspector,
    options: &Options,
    progress: Progress,
) -> Result<Report, Error> {
    let identity = Identity::of(inspector, options.claims);
    let cases = options.shard.share(suite.select(&options.filter));
    let schedule = Schedule {
        suite,
        examiner: Examiner { inspector, claims: identity.claims, level: options.filter.level() },
        options,
        cases: &cases,
        done: Mutex::new(Vec::with_capacity(cases.len())),
        next: AtomicUsize::new(0),
        last: AtomicUsize::new(usize::MAX),
        faults: AtomicUsize::new(0),
        has_answered: AtomicBool::new(false),
        can_answer: OnceLock::new(),
    };
    let jobs = job_count(options.jobs).min(cases.len());
    let shares = on_threads(0..jobs, |_| schedule.work(progress).inspect_err(|_| schedule.stop_after(0)));
    shares.into_iter().collect::<Result<(), _>>()?;

    let mut done = schedule.done.into_inner().unwrap_or_else(PoisonError::into_inner);
    // Other threads may have got past the failure that stopped the run.
    done.retain(|(index, _)| *index <= schedule.last.load(Relaxed));
    done.sort_unstable_by_key(|(index, _)| *index);
    let mut report = Report::new(identity, options.filter.level(), done.into_iter().map(|(_, case)| case).collect());
    (report.not_run, report.interrupted) = (cases.len() - report.cases.len(), adapter::interrupted());
    if let Some(baseline) = &options.baseline {
        baseline.apply(&mut report, suite);
    }
    Ok(report)
}

pub(super) fn job_count(asked: Option<NonZeroUsize>) -> usize {
    asked.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from)
}

pub(super) fn on_threads<T: Send, R: Send>(items: impl Iterator<Item = T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

/// What the threads of one run share.
struct Schedule<'a> {
    suite: &'a Suite,
    examiner: Examiner<'a>,
    options: &'a Options,
    cases: &'a [&'a Case],
    /// Each with the index of its case.
    done: Mutex<Vec<(usize, CaseReport)>>,
    next: AtomicUsize,
    /// The index of the last case that is wanted.
    last: AtomicUsize,
    faults: AtomicUsize,
    has_answered: AtomicBool,
    can_answer: OnceLock<bool>,
}

impl Schedule<'_> {
    fn work(&self, progress: Progress) -> Result<(), Error> {
        while !adapter::interrupted() {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(case) = self.cases.get(index).filter(|_| index <= self.last.load(Relaxed)) else { break };
            let case = &*case.unfolded();
            let (trial, fault) = match self.try_case(case) {
                Err(adapter::Error::Interrupted) => break,
                result => result?,
            };
            if let Some(fault) = fault.filter(|_| self.is_hopeless() && !adapter::interrupted()) {
                return Err(Error::NoAnswers { case: case.id().into(), fault });
            }
            let report = CaseReport::new(case, trial);
            let is_known = || {
                self.options
                    .baseline
                    .as_ref()
                    .is_some_and(|it| it.accepts(&report, case, self.examiner.level, self.examiner.claims))
            };
            if self.options.fail_fast && report.result.is_failure() && !is_known() {
                self.stop_after(index);
            }
            progress(&report, self.cases.len());
            self.done.lock().unwrap_or_else(PoisonError::into_inner).push((index, report));
        }
        Ok(())
    }

    fn try_case(&self, case: &Case) -> Result<(Trial, Option<Fault>), adapter::Error> {
        let (trial, fault) = self.examiner.try_case(case)?;
        if fault.is_none() && !matches!(trial, Trial::Skipped(_)) {
            self.has_answered.store(true, Relaxed);
        }
        Ok((trial, fault))
    }

    fn stop_after(&self, index: usize) {
        self.last.fetch_min(index, Relaxed);
    }

    /// Counts a fault, and says whether to give up.
    fn is_hopeless(&self) -> bool {
        !self.has_answered.load(Relaxed)
            && self.faults.fetch_add(1, Relaxed) + 1 >= SUSPICIOUS_FAULTS
            && !self.can_answer.get_or_init(|| self.probe())
    }

    /// Looks for one case that gets an answer. Neighbouring cases are alike and can share one bug, so it takes a sample
    /// of the whole suite. A parser may refuse nearly all, so after a refusal it takes sample upon sample.
    fn probe(&self) -> bool {
        let is_asked = |case: &&Case| !matches!(case.unfolded().treatment(self.examiner.claims), Treatment::Skip(_));
        let asked: Vec<_> = self.suite.cases().iter().filter(is_asked).collect();
        let step = asked.len().div_ceil(PROBES).max(1);
        let refuses = |case: &&Case| matches!(self.try_case(&case.unfolded()), Ok((_, Some(fault))) if fault.gravity == Gravity::Refusal);
        for start in 0..step {
            let refusals = on_threads(asked.iter().skip(start).step_by(step), refuses);
            if self.has_answered.load(Relaxed) || !refusals.contains(&true) {
                break;
            }
        }
        self.has_answered.load(Relaxed)
    }
}
