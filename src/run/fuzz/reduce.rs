//! The second stage of a fuzz run: making the first failure of each kind small.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::symptom::Kind;
use super::{Error, Finding, Fuzzer};
use crate::adapter::{self, FaultKind};
use crate::run::schedule::on_threads;
use crate::run::worker::Trial;
use crate::spec::{Level, Rule};
use crate::suite::Case;

/// How many kinds of failure are reduced. An inspector with more is better served by the suite first.
const MAX_REDUCED: usize = 64;
const MAX_ATTEMPTS: usize = 600;
/// Each attempt on a hang can cost a whole time-out.
const MAX_HANGS: usize = 4;

/// How far the reduction of a finding got.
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
    /// Keeps the order of the findings. Those that the baseline lists need no reduction.
    pub(super) fn reduce_all(&self, findings: Vec<Finding>) -> Result<Vec<(Finding, Reduction)>, Error> {
        let wanted = findings.iter().enumerate().filter(|(_, finding)| self.known(&finding.kind).is_none());
        let (wanted, next): (Vec<_>, _) = (wanted.take(MAX_REDUCED).collect(), AtomicUsize::new(0));
        let work = |_| -> Result<Vec<_>, Error> {
            let mut reduced = Vec::new();
            loop {
                let turn = next.fetch_add(1, Relaxed);
                let Some((index, finding)) = wanted.get(turn) else { return Ok(reduced) };
                self.progress.reducing(turn, wanted.len());
                // Each gets its share of the time that is left.
                let rounds = (wanted.len() - turn).div_ceil(self.jobs) as u32;
                let share = self.options.time.map(|time| time.saturating_sub(self.start.elapsed()) / rounds);
                let end = share.and_then(|share| Instant::now().checked_add(share));
                let allowance = Allowance { attempts: MAX_ATTEMPTS, hangs: MAX_HANGS, end, duration: finding.duration };
                reduced.push((*index, self.reduce((*finding).clone(), allowance)?));
            }
        };
        let shares = on_threads(0..self.jobs.min(wanted.len()), work).into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut results: Vec<_> = findings.into_iter().map(|finding| (finding, Reduction::Unfinished)).collect();
        for (index, result) in shares.into_iter().flatten() {
            results[index] = result;
        }
        Ok(results)
    }

    /// Takes each simpler input that has the same symptom, until none has or the allowance is spent.
    fn reduce(&self, mut finding: Finding, mut allowance: Allowance) -> Result<(Finding, Reduction), Error> {
        let mut case = finding.input.clone().into_case()?;
        if allowance.is_spent() {
            return Ok((finding, Reduction::Unfinished));
        } else if self.attempt(&case, &finding.kind, &mut allowance)?.is_none() {
            return Ok((finding, if adapter::interrupted() { Reduction::Unfinished } else { Reduction::NotRepeated }));
        }
        // Steps before this one have been tried on a larger input, so they wait for the next round.
        let mut resume = 0;
        'input: loop {
            let mut candidates: Vec<_> = finding.input.simpler(self.examiner.claims).into_iter().enumerate().collect();
            let middle = resume.min(candidates.len());
            candidates.rotate_left(middle);
            for (step, input) in candidates {
                if allowance.is_spent() {
                    return Ok((finding, Reduction::Unfinished));
                }
                let simpler = input.clone().into_case()?;
                // Leaving out a part can make an oddity of its own, which would then get the blame.
                if oddities(&simpler).all(|rule| case.rules().contains(&rule))
                    && let Some((kind, trial)) = self.attempt(&simpler, &finding.kind, &mut allowance)?
                {
                    (finding, case, resume) = (Finding { kind, input, trial, ..finding }, simpler, step);
                    continue 'input;
                }
            }
            return Ok((finding, Reduction::Finished));
        }
    }

    /// How a case fails, if it has the symptom of `wanted`.
    fn attempt(&self, case: &Case, wanted: &Kind, allowance: &mut Allowance) -> Result<Option<(Kind, Trial)>, Error> {
        let (trial, fault) = match self.examiner.try_case(case) {
            Err(adapter::Error::Interrupted) => return Ok(None),
            result => result?,
        };
        allowance.attempts -= 1;
        allowance.hangs -= usize::from(fault.is_some_and(|fault| fault.kind == FaultKind::Timeout));
        let kind = Kind::all_of(case, &trial).into_iter().find(|kind| kind.symptom == wanted.symptom);
        Ok(kind.map(|kind| (kind, trial)))
    }
}

/// The rules that take an input beyond the documents.
fn oddities(case: &Case) -> impl Iterator<Item = Rule> {
    case.rules().iter().copied().filter(|rule| rule.level() == Level::Should && rule.severity().is_some())
}
