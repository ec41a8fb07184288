//! Judging an inspector on generated cases, and reducing each sort of failure to a small one.

mod causes;
mod coverage;
mod explore;
mod input;
mod reduce;
mod symptom;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::baseline::Label;
use super::examiner::{Examiner, Trial};
use super::reduce::Input;
use super::schedule::scope_of;
use super::threads::job_count;
use super::{Baseline, CaseReport, CaseResult, Cause, CrashAtExit, Identity};
use crate::adapter::{self, Inspector};
use crate::outcome::{Claims, SCHEMA};
use crate::recipe::{Recipe, RecipeError, is_default};
use crate::spec::Level;
use crate::suite::{Case, Scope};
use explore::MAX_UNANSWERED;
use input::Inputs;
use reduce::Reduction;
use symptom::FailureKind;

/// What to generate, and for how long.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// With the claims, it decides every case.
    pub seed: u64,
    /// Stop after this many cases: 10,000 by default.
    pub cases: u64,
    /// Stop after this long, reduction included. A reply that is under way is awaited.
    pub time: Option<Duration>,
    /// What to judge on, in place of what the inspector says in its hello.
    pub scope: Option<Scope>,
    /// The weakest level of rule that can fail.
    pub level: Level,
    /// How many cases to ask at once: by default, one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// The kinds of failure that are known.
    pub baseline: Option<Baseline>,
    /// Group a case under each of its wrong fields, and not only the first, as [`Report::baseline`] needs. A
    /// baseline implies it.
    pub every_symptom: bool,
    /// If there are any, half of the files start from one of these. Each is valid.
    pub(crate) shapes: Vec<Recipe>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            seed: 0,
            cases: 10_000,
            time: None,
            scope: None,
            level: Level::Should,
            jobs: None,
            baseline: None,
            every_symptom: false,
            shapes: Vec::new(),
        }
    }
}

/// What a run found, as `fuzz --json` prints it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The format version: 1.
    pub schema: u32,
    /// The seed.
    pub seed: u64,
    /// Who was judged.
    pub inspector: Identity,
    /// The weakest level of rule that could fail.
    pub level: Level,
    /// How many cases were generated, those outside the claims included. With the seed, it repeats the run.
    pub generated: u64,
    /// How many cases were asked.
    pub cases: u64,
    /// How many of them failed, in a known way or not.
    pub failed: u64,
    /// How many of them had no wrong answer, and did not crash or hang the inspector.
    pub survived: u64,
    /// Whether a signal ended the run early.
    pub interrupted: bool,
    /// The baseline's claims that the inspector no longer makes. Any fails the run.
    pub dropped_claims: Claims,
    /// Whether cases fail, and none passes by more than a refusal. It fails the run, whatever the baseline lists.
    #[serde(skip_serializing_if = "is_default")]
    pub nothing_passes: bool,
    /// How the inspector crashed when its input ended. It fails the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crash_at_exit: Option<CrashAtExit>,
    /// Why cases fail in a way that no baseline lists, the largest first. Each such case is in exactly one, as
    /// `fuzz/SEED-NUMBER`. An `example` may be the reduced case of a group.
    pub causes: Vec<Cause>,
    /// The failures by rule and symptom: new ones before known ones, and the most frequent first.
    pub groups: Vec<Group>,
    /// For versions, containers, spellings, damage and so on, how many cases had each sort.
    pub coverage: BTreeMap<&'static str, BTreeMap<String, u64>>,
}

/// Failures of one kind, with the smallest case that shows it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Group {
    /// The rule and the symptom, as a baseline lists them.
    pub kind: String,
    /// How many cases failed so.
    pub count: u64,
    /// The number of the first, from 0.
    pub first: u64,
    /// False if the first failed only once: asked again, it did not fail so.
    pub recurs: bool,
    /// How the reduced case fails; its result is `known` if the baseline lists the kind.
    pub failure: CaseReport,
    /// The reduced case.
    #[serde(skip)]
    pub case: Case,
    /// The reduced case as a case file.
    pub yaml: String,
    /// The numbers of its cases.
    #[serde(skip)]
    numbers: Vec<u64>,
}

/// Why a run could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The inspector cannot be asked.
    #[error(transparent)]
    Inspector(#[from] adapter::Error),
    /// The claims leave nothing to generate.
    #[error(
        "nothing can be generated for these claims: they need a form of ID, or `inspect` with a container and a version"
    )]
    NoClaims,
    /// The inspector answered none of the first cases.
    #[error("the inspector answered none of the first {MAX_UNANSWERED} or more cases: {0}")]
    NoAnswers(adapter::Fault),
    /// A generated input was refused, which is a bug in gfxconform.
    #[error("a generated case is unusable: {0}")]
    Generator(String),
}

impl From<RecipeError> for Error {
    fn from(error: RecipeError) -> Error {
        Error::Generator(error.to_string())
    }
}

impl Report {
    /// Whether the run was whole, judged something, and found nothing that the baseline does not list.
    pub fn is_success(&self) -> bool {
        let is_known = |group: &Group| group.failure.result == CaseResult::Known;
        self.can_be_accepted() && self.dropped_claims.is_empty() && self.groups.iter().all(is_known)
    }

    /// The baseline that accepts what was found, beside all that `previous` holds.
    pub fn baseline(&self, previous: Option<&Baseline>) -> Baseline {
        let summary = |group| self.cause_of(group).map(|cause| cause.summary.clone()).unwrap_or_default();
        let kinds = self.groups.iter().map(|group| (group.kind.clone(), summary(group)));
        Baseline::record_kinds(kinds, &self.inspector, self.level, previous)
    }

    /// Whether a baseline that lists what was found would make the run a success.
    pub(crate) fn can_be_accepted(&self) -> bool {
        self.has_judged() && !self.interrupted && !self.nothing_passes && self.crash_at_exit.is_none()
    }

    pub(crate) fn has_judged(&self) -> bool {
        self.cases > self.survived
    }
}

/// Hears of a run as it goes, from several threads.
pub(crate) trait Progress: Sync {
    fn asked(&self) {}
    /// A kind of failure has its first case, which is not yet reduced.
    fn found(&self, _: &Group) {}
    fn reducing(&self, _done: usize, _of: usize) {}
}

impl Progress for () {}

/// The failures of one kind, and the best example so far.
#[derive(Clone)]
struct Failure {
    kind: FailureKind,
    /// Those of its cases, in no order.
    numbers: Vec<u64>,
    /// The number of the first.
    first: u64,
    /// Which of that case's symptoms it is.
    place: usize,
    input: Input,
    trial: Trial,
    duration: Duration,
}

struct Fuzzer<'a> {
    examiner: Examiner<'a>,
    options: &'a Options,
    inputs: Inputs,
    progress: &'a dyn Progress,
    jobs: usize,
    start: Instant,
}

/// Judges an inspector on generated cases. Unless time runs out, the report depends on the options and the inspector
/// alone, and not on `jobs`.
pub fn fuzz(inspector: &dyn Inspector, options: &Options) -> Result<Report, Error> {
    fuzz_with_progress(inspector, options, &())
}

pub(crate) fn fuzz_with_progress(
    inspector: &dyn Inspector,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report, Error> {
    let hello = inspector.hello();
    let scope = &scope_of(&hello, options.scope.as_ref(), options.baseline.as_ref())?;
    let (claims, level) = (scope.claims(), options.level);
    let (examiner, inputs) = (Examiner { inspector, scope, level }, Inputs::new(options.seed, &options.shapes, scope)?);
    let fuzzer = Fuzzer { examiner, options, inputs, progress, jobs: job_count(options.jobs), start: Instant::now() };
    let tally = fuzzer.explore()?;

    let mut failures: Vec<_> = tally.failures.into_values().collect();
    failures.sort_by_key(|failure| (failure.first, failure.place));
    let mut evidence = tally.evidence;
    for Failure { first, input, trial, .. } in &failures {
        evidence.insert(*first, fuzzer.numbered(&input.clone().into_case()?, *first, trial.clone()));
    }
    let groups = fuzzer.groups(fuzzer.reduce_all(failures)?)?;
    let causes = fuzzer.causes(evidence, &groups);
    let crash_at_exit = examiner.finish()?.map(Into::into);
    Ok(Report {
        schema: SCHEMA,
        seed: options.seed,
        inspector: Identity::new(&hello, scope),
        level,
        generated: tally.generated,
        cases: tally.asked,
        failed: tally.failed,
        survived: tally.survived,
        interrupted: adapter::interrupted(),
        dropped_claims: options.baseline.iter().map(|baseline| baseline.dropped_claims(claims)).collect(),
        nothing_passes: tally.failed > 0 && !tally.has_passed,
        crash_at_exit,
        causes,
        groups,
        coverage: tally.coverage.table(claims),
    })
}

impl Fuzzer<'_> {
    fn known(&self, kind: &FailureKind) -> Option<&Label> {
        self.options.baseline.as_ref()?.known_kind(&kind.name())
    }

    /// Merges the failures that are of one kind once they are reduced. Each group's example is its best reduced one.
    fn groups(&self, mut reduced: Vec<(Failure, Reduction)>) -> Result<Vec<Group>, Error> {
        reduced.sort_by_key(|(failure, reduction)| (*reduction, failure.first));
        // Reduction strips what was incidental, so kinds that seemed apart now meet under one rule.
        let mut groups = BTreeMap::<_, Group>::new();
        for (failure, reduction) in reduced {
            let symptom = failure.kind.symptom.clone();
            let group = self.group(failure, Some(reduction))?;
            // A failure that does not recur is no matter of its input's rules.
            let key = if group.recurs { group.kind.clone() } else { symptom };
            let merge = |first: &mut Group| {
                first.count += group.count;
                first.numbers.extend(&group.numbers);
            };
            groups.entry((key, group.failure.result)).and_modify(merge).or_insert(group);
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|group| (group.failure.result == CaseResult::Known, Reverse(group.count), group.first));
        Ok(groups)
    }

    /// The group of one failure, whose case gets a name and the rule that it breaks.
    fn group(&self, failure: Failure, reduction: Option<Reduction>) -> Result<Group, Error> {
        let Failure { mut kind, numbers, first, place, input, mut trial, .. } = failure;
        let mut case = input.clone().into_case()?;
        if reduction == Some(Reduction::Unfinished) && self.known(&kind).is_none() {
            // Its rule may be an incidental one, which reduction would have stripped.
            let mut others =
                case.rules().iter().chain(&case.grounds).map(|rule| FailureKind { rule: *rule, ..kind.clone() });
            kind = others.find(|other| self.known(other).is_some()).unwrap_or(kind);
        }
        // The difference that the group is about comes first.
        if let Trial::Answered(answer) = &mut trial {
            answer.differences.sort_by_key(|difference| symptom::symptom(difference) != kind.symptom);
        }
        let seed = self.options.seed;
        // One case can be the first of several kinds.
        let suffix = if place == 0 { String::new() } else { format!("-{place}") };
        case.id = format!("fuzz/{}-{seed}-{first}{suffix}", kind.rule);
        case.about = match reduction {
            Some(Reduction::Finished) => format!("Reduced from case {first} of seed {seed}."),
            _ => format!("From case {first} of seed {seed}, not fully reduced."),
        };
        case.rules = vec![kind.rule];
        let mut failure = CaseReport::new(&case, trial);
        failure.evidence.iter_mut().for_each(|evidence| evidence.is_reduced = true);
        if let Some(label) = self.known(&kind) {
            failure.result = CaseResult::Known;
            label.explain(&mut failure);
        }
        let recurs = reduction != Some(Reduction::NotRepeated);
        let (count, yaml) = (numbers.len() as u64, input.into_yaml(&case)?);
        Ok(Group { kind: kind.name(), count, first, recurs, failure, yaml, case, numbers })
    }
}
