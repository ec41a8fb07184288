//! Running the selected cases on several threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::causes::Inquiry;
use super::examiner::{Attempt, Examiner, Trial};
use super::threads::{job_count, on_threads};
use super::{Baseline, CaseReport, CaseResult, Identity, Report, Shard};
use crate::adapter::{self, Fault, FaultKind, Inspector};
use crate::outcome::Hello;
use crate::suite::{Case, Filter, Scope, Suite, Treatment};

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
    /// What to judge on, in place of what the inspector says in its hello.
    pub scope: Option<Scope>,
    /// The failures that are known.
    pub baseline: Option<Baseline>,
    /// How many cases to ask at once; by default, one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// Stop after the first failure that is not known.
    pub fail_fast: bool,
}

impl Options {
    /// Whether this is the failure that `fail_fast` waits for.
    pub(super) fn stops_at(&self, report: &CaseReport, case: &Case) -> bool {
        let is_known = |baseline: &Baseline| baseline.accepts(report, case, self.filter.level());
        self.fail_fast && report.result.is_failure() && !self.baseline.as_ref().is_some_and(is_known)
    }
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
        FaultKind::Crash => "crashed",
        FaultKind::Timeout => "timed out",
        FaultKind::ProtocolError => "broke the protocol",
    }
}

/// Judges an inspector on a suite. The report lists cases in the suite's order, however many threads ran.
pub fn run(suite: &Suite, inspector: &dyn Inspector, options: &Options) -> Result<Report, Error> {
    let scope = scope_of(&inspector.hello(), options.scope.as_ref(), options.baseline.as_ref())?;
    run_with_progress(&suite.fitted_to(&scope), inspector, options, &|_, _, _| ())
}

/// Hears of each case that is done, and of how many there are to run, if that is known.
pub(super) type Progress<'a> = &'a (dyn Fn(&Case, &CaseReport, Option<usize>) + Sync);

/// As [`run`], on the cases as they are. After an interrupt, the report has those that were done.
pub(crate) fn run_with_progress(
    suite: &Suite,
    inspector: &dyn Inspector,
    options: &Options,
    progress: Progress,
) -> Result<Report, Error> {
    let scope = &scope_of(&inspector.hello(), options.scope.as_ref(), options.baseline.as_ref())?;
    let examiner = Examiner { inspector, scope, level: options.filter.level() };
    let cases = options.shard.share(suite.select(&options.filter));
    let schedule = Schedule {
        suite,
        examiner,
        options,
        cases: &cases,
        done: Mutex::new(Vec::with_capacity(cases.len())),
        next: AtomicUsize::new(0),
        last: AtomicUsize::new(usize::MAX),
        faults: AtomicUsize::new(0),
        has_answered: AtomicBool::new(false),
        has_read: AtomicBool::new(false),
        can_answer: OnceLock::new(),
    };
    let jobs = job_count(options.jobs).min(cases.len());
    for result in on_threads(jobs, |_| schedule.work(progress).inspect_err(|_| schedule.stop_after(0)))? {
        result?;
    }
    schedule.withdraw_blind_refusals();

    let reports = schedule.into_reports();
    let not_run = cases.len() - reports.len();
    Ok(Report { not_run, ..conclude(reports, suite, examiner, options)? })
}

/// Compares the cases that were done with the baseline, finds their causes, and ends the inspector.
pub(super) fn conclude(
    cases: Vec<CaseReport>,
    suite: &Suite,
    examiner: Examiner,
    options: &Options,
) -> Result<Report, Error> {
    let mut report = Report::new(Identity::new(&examiner.inspector.hello(), examiner.scope), examiner.level, cases);
    if let Some(baseline) = &options.baseline {
        baseline.apply(&mut report, suite);
    }
    let case_of = |id: &str| Some(suite.case(id)?.with_content().into_owned());
    let causes = Inquiry::new(report.cases.iter(), examiner, &case_of).causes(Some(job_count(options.jobs)));
    report.explain(causes);
    report.crash_at_exit = examiner.finish()?.map(Into::into);
    report.interrupted = adapter::interrupted();
    Ok(report)
}

/// What to judge an inspector on: the scope that is `given`, or else its own as a baseline pins it.
pub(super) fn scope_of(
    hello: &Hello,
    given: Option<&Scope>,
    baseline: Option<&Baseline>,
) -> Result<Scope, adapter::Error> {
    if let Some(scope) = given {
        return Ok(scope.clone());
    }
    let own = Scope::from(adapter::claim_list(hello)?).with_processors(&hello.processors);
    let own = own.map_err(|error| adapter::Error::UnknownClaim(error.to_string()))?;
    Ok(baseline.map_or(own.clone(), |baseline| baseline.pin(own)))
}

/// What the threads of one run share.
struct Schedule<'a> {
    suite: &'a Suite,
    examiner: Examiner<'a>,
    options: &'a Options,
    cases: &'a [&'a Case],
    /// Each with the index of its case.
    done: Mutex<Vec<(usize, CaseReport)>>,
    /// The index of the next case that no thread has taken.
    next: AtomicUsize,
    /// The index of the last case that is wanted.
    last: AtomicUsize,
    /// How many faults there were before the first answer.
    faults: AtomicUsize,
    has_answered: AtomicBool,
    /// Whether some answer was more than a refusal.
    has_read: AtomicBool,
    /// The result of [`Schedule::probe`], which one thread works out for all.
    can_answer: OnceLock<bool>,
}

impl Schedule<'_> {
    /// Takes one case after another until none is left.
    fn work(&self, progress: Progress) -> Result<(), Error> {
        while !adapter::interrupted() {
            let index = self.next.fetch_add(1, Relaxed);
            if index >= self.cases.len() || index > self.last.load(Relaxed) {
                break;
            }
            let case = &*self.cases[index].with_content();
            let Attempt { trial, fault, .. } = match self.try_case(case) {
                Err(adapter::Error::Interrupted) => break,
                result => result?,
            };
            if let Some(fault) = fault
                && self.gives_up_after_fault()
                && !adapter::interrupted()
            {
                return Err(Error::NoAnswers { case: case.id().into(), fault });
            }
            let report = CaseReport::new(case, trial);
            if self.options.stops_at(&report, case) {
                self.stop_after(index);
            }
            progress(case, &report, Some(self.cases.len()));
            self.done.lock().unwrap_or_else(PoisonError::into_inner).push((index, report));
        }
        Ok(())
    }

    /// The reports in the order of their cases.
    fn into_reports(self) -> Vec<CaseReport> {
        let mut done = self.done.into_inner().unwrap_or_else(PoisonError::into_inner);
        // Other threads may have got past the failure that stopped the run.
        let last = self.last.into_inner();
        done.retain(|(index, _)| *index <= last);
        done.sort_unstable_by_key(|(index, _)| *index);
        done.into_iter().map(|(_, report)| report).collect()
    }

    fn try_case(&self, case: &Case) -> Result<Attempt, adapter::Error> {
        let attempt = self.examiner.try_case(case)?;
        if attempt.fault.is_none() && !matches!(attempt.trial, Trial::Skipped(_)) {
            self.has_answered.store(true, Relaxed);
        }
        self.has_read.fetch_or(attempt.has_read, Relaxed);
        Ok(attempt)
    }

    /// An oddity has no twin, and may be refused. That is no pass for an inspector that refuses everything.
    fn withdraw_blind_refusals(&self) {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        let mut passed = done.iter_mut().filter(|(_, report)| report.result == CaseResult::Passed).peekable();
        if !self.has_read.load(Relaxed) && passed.peek().is_some() && self.refuses_all_sound_input() {
            passed.for_each(|(_, report)| report.withdraw_pass());
        }
    }

    /// Asks the cases that must not be refused, selected or not, until one is read. A suite without any shows nothing.
    fn refuses_all_sound_input(&self) -> bool {
        let mut has_refused = false;
        for case in self.suite.cases().iter().map(Case::with_content) {
            if self.examiner.treatment(&case) != Treatment::Judge || self.examiner.may_refuse(&case) {
                continue;
            }
            match self.examiner.try_case(&case) {
                Ok(Attempt { has_read: true, .. }) | Err(_) => return false,
                Ok(Attempt { fault, .. }) => match fault.map(|fault| fault.kind) {
                    // Recorded answers may just lack this case.
                    Some(FaultKind::ProtocolError) => {}
                    // Each further one could take as long.
                    Some(FaultKind::Timeout) => return true,
                    Some(FaultKind::Crash) | None => has_refused = true,
                },
            }
        }
        has_refused
    }

    fn stop_after(&self, index: usize) {
        self.last.fetch_min(index, Relaxed);
    }

    /// Counts a fault, and says whether the inspector seems not to work at all.
    fn gives_up_after_fault(&self) -> bool {
        !self.has_answered.load(Relaxed)
            && self.faults.fetch_add(1, Relaxed) + 1 >= SUSPICIOUS_FAULTS
            && !self.can_answer.get_or_init(|| self.probe())
    }

    /// Looks for one case that gets an answer. Neighbouring cases are alike and can share one bug, so it takes a sample
    /// of the whole suite. A parser may refuse nearly all, so after a refusal it takes sample upon sample.
    fn probe(&self) -> bool {
        let asked: Vec<_> = self.suite.cases().iter().filter(|case| self.is_asked(case)).collect();
        let step = asked.len().div_ceil(PROBES).max(1);
        for start in 0..step {
            let sample: Vec<_> = asked.iter().skip(start).step_by(step).collect();
            // All at once, since each may take a whole time-out.
            let Ok(refusals) = on_threads(sample.len(), |index| self.refuses(sample[index])) else { break };
            if self.has_answered.load(Relaxed) || !refusals.contains(&true) {
                break;
            }
        }
        self.has_answered.load(Relaxed)
    }

    fn is_asked(&self, case: &Case) -> bool {
        !matches!(self.examiner.treatment(&case.with_content()), Treatment::Skip(_))
    }

    fn refuses(&self, case: &Case) -> bool {
        matches!(self.try_case(&case.with_content()), Ok(Attempt { fault: Some(fault), .. }) if fault.is_refusal())
    }
}
