//! The first stage of a fuzz run: asking about one generated case after another.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::symptom::Kind;
use super::{Error, Finding, Fuzzer};
use crate::adapter::{self, Fault, Gravity};
use crate::run::schedule::on_threads;
use crate::run::worker::Trial;
use crate::suite::Case;

/// After this many cases, a run ends in which none got an answer or a refusal.
pub(super) const PATIENCE: u64 = 16;
/// The share of `--time` that generating keeps once there is something to reduce.
const SHARE_OF_TIME: f64 = 0.7;

/// What the cases so far came to.
#[derive(Default)]
pub(super) struct Tally {
    /// For each kind of failure, how many there were and the first.
    pub findings: BTreeMap<Kind, Finding>,
    pub coverage: Coverage,
    pub generated: u64,
    pub asked: u64,
    pub failed: u64,
    pub survived: u64,
    has_answer: bool,
    has_refusal: bool,
    last_fault: Option<Fault>,
}

impl Fuzzer<'_> {
    /// Threads take numbers from one counter and finish each that they take, so a run is a prefix of the seed's.
    pub(super) fn explore(&self) -> Result<Tally, Error> {
        let (next, tally) = (AtomicU64::new(0), Mutex::new(Tally::default()));
        let lock = || tally.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || -> Result<(), Error> {
            let mut time = self.options.time;
            while time.is_none_or(|time| self.start.elapsed() < time) && !adapter::interrupted() {
                let take = |number| (number < self.options.cases).then(|| number + 1);
                let Ok(number) = next.fetch_update(Relaxed, Relaxed, take) else { break };
                let (case, start) = (self.inputs.get(number).into_case()?, Instant::now());
                let (trial, fault) = match self.examiner.try_case(&case) {
                    Err(adapter::Error::Interrupted) => break,
                    result => result?,
                };
                let duration = start.elapsed();
                let mut tally = lock();
                tally.count(&case, &trial, fault)?;
                self.note_failures(&mut tally, number, (&case, &trial), duration)?;
                if !tally.findings.is_empty() {
                    time = self.options.time.map(|time| time.mul_f64(SHARE_OF_TIME));
                }
                drop(tally);
                self.progress.asked();
            }
            Ok(())
        };
        let results = on_threads(0..self.jobs, |_| work().inspect_err(|_| next.store(u64::MAX, Relaxed)));
        results.into_iter().collect::<Result<(), _>>()?;
        let mut tally = std::mem::take(&mut *lock());
        // An inspector that refuses everything would otherwise pass on the damaged files.
        match tally.last_fault.take() {
            Some(fault) if !tally.has_answer && tally.asked >= PATIENCE => Err(Error::NoAnswers(fault)),
            _ => Ok(tally),
        }
    }

    fn note_failures(
        &self,
        tally: &mut Tally,
        number: u64,
        (case, trial): (&Case, &Trial),
        duration: Duration,
    ) -> Result<(), Error> {
        let mut kinds = Kind::all_of(case, trial);
        tally.failed += u64::from(!kinds.is_empty());
        // A known first symptom must not hide a new second one.
        kinds.truncate(if self.options.baseline.is_some() || self.options.every_symptom { usize::MAX } else { 1 });
        for (place, kind) in kinds.into_iter().enumerate() {
            let finding = || Finding {
                kind: kind.clone(),
                count: 0,
                first: number,
                place,
                input: self.inputs.get(number),
                trial: trial.clone(),
                duration,
            };
            let is_new = !tally.findings.contains_key(&kind);
            let earliest = tally.findings.entry(kind.clone()).or_insert_with(finding);
            if number < earliest.first {
                *earliest = Finding { count: earliest.count, ..finding() };
            }
            earliest.count += 1;
            if is_new {
                self.progress.found(&self.group(earliest.clone(), None)?);
            }
        }
        Ok(())
    }
}

impl Tally {
    fn count(&mut self, case: &Case, trial: &Trial, fault: Option<Fault>) -> Result<(), Error> {
        self.generated += 1;
        if matches!(trial, Trial::Skipped(_)) {
            // Every object has some version, so this is a matter of the claims, and would go on for ever.
            return if self.asked == 0 && self.generated >= 64 * PATIENCE { Err(Error::NoClaims) } else { Ok(()) };
        }
        self.asked += 1;
        self.survived += u64::from(matches!(trial, Trial::Survived(_)));
        self.coverage.count(case);
        self.has_answer |= fault.is_none();
        self.has_refusal |= fault.as_ref().is_some_and(|fault| fault.gravity == Gravity::Refusal);
        match fault {
            Some(fault) if !self.has_answer && !self.has_refusal && self.asked >= PATIENCE => {
                Err(Error::NoAnswers(fault))
            }
            fault => {
                self.last_fault = fault;
                Ok(())
            }
        }
    }
}
