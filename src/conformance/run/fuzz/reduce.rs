//! The second stage of a fuzz run: making the first failure of each kind small.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::symptom::FailureKind;
use super::{Error, Failure, Fuzzer};
use crate::adapter::{self, FaultKind};
use crate::run::examiner::{Attempt, Trial};
use crate::run::reduce::Step;
use crate::run::threads::on_threads;
use crate::suite::Case;

/// How many kinds of failure are reduced. An inspector with more is better served by the suite first.
const MAX_REDUCED: usize = 64;
const MAX_ATTEMPTS: usize = 600;
/// Each attempt on a hang can cost a whole time-out.
const MAX_HANGS: usize = 4;

/// How far the reduction of a failure got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reduction {
    /// No simpler input fails so.
    Finished,
    /// It ran out of time or attempts, or was not begun.
    Unfinished,
    /// The very input did not fail so again.
    NotRepeated,
}

/// What one reduction may still spend.
struct Allowance {
    attempts: usize,
    hangs: usize,
    end: Option<Instant>,
    /// How long the failing input took, and so what another attempt may take.
    duration: Duration,
}

impl Allowance {
    fn is_spent(&self) -> bool {
        let is_late = self.end.is_some_and(|end| end.saturating_duration_since(Instant::now()) <= self.duration);
        self.attempts == 0 || self.hangs == 0 || is_late || adapter::interrupted()
    }
}

impl Fuzzer<'_> {
    /// Keeps the order of the failures. Those that the baseline lists need no reduction.
    pub(super) fn reduce_all(&self, failures: Vec<Failure>) -> Result<Vec<(Failure, Reduction)>, Error> {
        let new = failures.iter().enumerate().filter(|(_, failure)| self.known(&failure.kind).is_none());
        let queue: Vec<_> = new.take(MAX_REDUCED).collect();
        let next = AtomicUsize::new(0);
        let shares = on_threads(self.jobs.min(queue.len()), |_| self.reduce_from(&queue, &next))?;

        let mut results: Vec<_> = failures.into_iter().map(|failure| (failure, Reduction::Unfinished)).collect();
        for share in shares {
            for (index, result) in share? {
                results[index] = result;
            }
        }
        Ok(results)
    }

    /// The work of one thread. Each failure comes with its index among all, and so does each result.
    fn reduce_from(
        &self,
        queue: &[(usize, &Failure)],
        next: &AtomicUsize,
    ) -> Result<BTreeMap<usize, (Failure, Reduction)>, Error> {
        let mut reduced = BTreeMap::new();
        loop {
            let turn = next.fetch_add(1, Relaxed);
            let Some(&(index, failure)) = queue.get(turn) else { return Ok(reduced) };
            self.progress.reducing(turn, queue.len());
            let end = self.deadline(queue.len() - turn);
            let allowance = Allowance { attempts: MAX_ATTEMPTS, hangs: MAX_HANGS, end, duration: failure.duration };
            reduced.insert(index, self.reduce(failure.clone(), allowance)?);
        }
    }

    /// When a reduction must end, so that each of those that are `waiting` gets its share of the time that is left.
    fn deadline(&self, waiting: usize) -> Option<Instant> {
        let time_left = self.options.time?.saturating_sub(self.start.elapsed());
        let rounds = waiting.div_ceil(self.jobs) as u32;
        Instant::now().checked_add(time_left / rounds)
    }

    /// Takes each simpler input that has the same symptom, until none has or the allowance is spent.
    fn reduce(&self, mut failure: Failure, mut allowance: Allowance) -> Result<(Failure, Reduction), Error> {
        let case = failure.input.clone().into_case()?;
        if allowance.is_spent() {
            return Ok((failure, Reduction::Unfinished));
        } else if self.attempt(&case, &failure.kind, &mut allowance)?.is_none() {
            return Ok((failure, if adapter::interrupted() { Reduction::Unfinished } else { Reduction::NotRepeated }));
        }
        let is_finished = failure.input.reduce(self.examiner.scope.claims(), |simpler| {
            if allowance.is_spent() {
                return Ok::<_, Error>(Step::GiveUp);
            }
            let Some(found) = self.attempt(simpler, &failure.kind, &mut allowance)? else { return Ok(Step::Differs) };
            (failure.kind, failure.trial) = found;
            Ok(Step::FailsAlike)
        })?;
        Ok((failure, if is_finished { Reduction::Finished } else { Reduction::Unfinished }))
    }

    /// How a case fails, if it has the symptom of `wanted`.
    fn attempt(
        &self,
        case: &Case,
        wanted: &FailureKind,
        allowance: &mut Allowance,
    ) -> Result<Option<(FailureKind, Trial)>, Error> {
        let Attempt { trial, .. } = match self.examiner.try_case(case) {
            Err(adapter::Error::Interrupted) => return Ok(None),
            result => result?,
        };
        allowance.attempts -= 1;
        allowance.hangs -= usize::from(matches!(&trial, Trial::Fault(fault) if fault.kind == FaultKind::Timeout));
        let kind = FailureKind::all_of(case, &trial).into_iter().find(|kind| kind.symptom == wanted.symptom);
        Ok(kind.map(|kind| (kind, trial)))
    }
}
