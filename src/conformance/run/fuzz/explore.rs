//! The first stage of a fuzz run: asking about one generated case after another.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::symptom::FailureKind;
use super::{Error, Failure, Fuzzer};
use crate::adapter::{self, Fault};
use crate::run::CaseReport;
use crate::run::examiner::{Attempt, Trial};
use crate::run::threads::on_threads;
use crate::suite::Case;

/// After this many cases, a run ends in which none got an answer or a refusal.
pub(super) const MAX_UNANSWERED: u64 = 16;
/// After this many cases, a run ends in which none was within the claims.
const MAX_SKIPPED: u64 = 1024;
/// Causes are found from this many cases. A later failure has the cause of the first of its kind.
const EVIDENCE: u64 = 5000;
/// The share of the time limit that generating keeps once there is something to reduce.
const SHARE_OF_TIME: f64 = 0.7;

/// What the cases so far came to.
#[derive(Default)]
pub(super) struct Tally {
    /// For each kind of failure, how many there were and the first.
    pub failures: BTreeMap<FailureKind, Failure>,
    /// By their numbers, the cases that causes are found from.
    pub evidence: BTreeMap<u64, CaseReport>,
    pub coverage: Coverage,
    pub generated: u64,
    pub asked: u64,
    pub failed: u64,
    pub survived: u64,
    /// Whether a case has passed by more than a refusal.
    pub has_passed: bool,
    has_answer: bool,
    has_refusal: bool,
    last_fault: Option<Fault>,
}

impl Fuzzer<'_> {
    /// Threads take numbers from one counter and finish each that they take, so a run is a prefix of the seed's.
    pub(super) fn explore(&self) -> Result<Tally, Error> {
        let (next, tally) = (AtomicU64::new(0), Mutex::new(Tally::default()));
        // After an error, no number is left for the other threads.
        let work = |_| self.ask_cases(&next, &tally).inspect_err(|_| next.store(u64::MAX, Relaxed));
        for result in on_threads(self.jobs, work)? {
            result?;
        }
        let mut tally = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
        // An inspector that refuses everything would otherwise pass on the damaged files.
        match tally.last_fault.take() {
            Some(fault) if !tally.has_answer && tally.asked >= MAX_UNANSWERED => Err(Error::NoAnswers(fault)),
            _ => Ok(tally),
        }
    }

    /// The work of one thread.
    fn ask_cases(&self, next: &AtomicU64, tally: &Mutex<Tally>) -> Result<(), Error> {
        let mut time_limit = self.options.time;
        while time_limit.is_none_or(|limit| self.start.elapsed() < limit) && !adapter::interrupted() {
            let Some(number) = self.take_number(next) else { break };
            let case = self.inputs.get(number).into_case()?;
            let start = Instant::now();
            let Attempt { trial, fault, has_read } = match self.examiner.try_case(&case) {
                Err(adapter::Error::Interrupted) => break,
                result => result?,
            };
            let duration = start.elapsed();
            let evidence = (number < EVIDENCE).then(|| (number, self.numbered(&case, number, trial.clone())));
            let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
            tally.evidence.extend(evidence);
            tally.has_passed |= has_read && trial.is_passed();
            tally.count(&case, &trial, fault)?;
            self.note_failures(&mut tally, number, &case, &trial, duration)?;
            if !tally.failures.is_empty() {
                time_limit = self.options.time.map(|time| time.mul_f64(SHARE_OF_TIME));
            }
            drop(tally);
            self.progress.asked();
        }
        Ok(())
    }

    fn take_number(&self, next: &AtomicU64) -> Option<u64> {
        let successor = |number| if number < self.options.cases { Some(number + 1) } else { None };
        next.fetch_update(Relaxed, Relaxed, successor).ok()
    }

    fn note_failures(
        &self,
        tally: &mut Tally,
        number: u64,
        case: &Case,
        trial: &Trial,
        duration: Duration,
    ) -> Result<(), Error> {
        let mut kinds = FailureKind::all_of(case, trial);
        tally.failed += u64::from(!kinds.is_empty());
        // With a baseline all count, since a known first symptom must not hide a new second one.
        if self.options.baseline.is_none() && !self.options.every_symptom {
            kinds.truncate(1);
        }
        for (place, kind) in kinds.into_iter().enumerate() {
            let mut numbers = match tally.failures.get_mut(&kind) {
                Some(earlier) if earlier.first < number => {
                    earlier.numbers.push(number);
                    continue;
                }
                // Threads finish out of order, and the example is the case with the lowest number.
                Some(later) => std::mem::take(&mut later.numbers),
                None => Vec::new(),
            };
            numbers.push(number);
            let (input, trial) = (self.inputs.get(number), trial.clone());
            let failure = Failure { kind: kind.clone(), numbers, first: number, place, input, trial, duration };
            if failure.numbers.len() == 1 {
                self.progress.found(&self.group(failure.clone(), None)?);
            }
            tally.failures.insert(kind, failure);
        }
        Ok(())
    }
}

impl Tally {
    fn count(&mut self, case: &Case, trial: &Trial, fault: Option<Fault>) -> Result<(), Error> {
        self.generated += 1;
        if matches!(trial, Trial::Skipped(_)) {
            // Every object has some version, so this is a matter of the claims, and would go on for ever.
            return if self.asked == 0 && self.generated >= MAX_SKIPPED { Err(Error::NoClaims) } else { Ok(()) };
        }
        self.asked += 1;
        self.survived += u64::from(matches!(trial, Trial::Survived(_) | Trial::Unproven));
        self.coverage.count(case);
        self.has_answer |= fault.is_none();
        self.has_refusal |= fault.as_ref().is_some_and(Fault::is_refusal);
        match fault {
            Some(fault) if !self.has_answer && !self.has_refusal && self.asked >= MAX_UNANSWERED => {
                Err(Error::NoAnswers(fault))
            }
            fault => {
                self.last_fault = fault;
                Ok(())
            }
        }
    }
}
