//! Judging an inspector on generated cases, and reducing each sort of failure to a small one.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{panic, thread};

use arbitrary::Unstructured;
use serde::Serialize;

use super::CaseReport;
use super::coverage::Coverage;
use super::worker::{Trial, try_case};
use crate::adapter::{self, FaultKind, Inspector};
use crate::generate::{Shrink, Space, entropy};
use crate::outcome::{Claim, ClaimGroup, Claims, SCHEMA};
use crate::recipe::{IdRecipe, Query, Recipe};
use crate::spec::{Level, Rule};
use crate::suite::{Case, CaseFile, CaseSpec};

/// How many sorts of failure are reduced. An inspector with more is better served by the suite first.
const MAX_REDUCED: usize = 64;
const MAX_ATTEMPTS: usize = 600;
/// Each attempt on a hang can cost a whole time-out.
const MAX_HANGS: usize = 4;
/// After this many cases, a run in which none got an answer ends.
const PATIENCE: u64 = 16;
/// Fields whose values are words from a short list, and so tell one fault from another.
const WORD_FIELDS: [&str; 7] = ["status", "kind", "consistency", "sramecc", "xnack", "verdict", "valid"];

/// What to generate, and for how long.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// With the claims, it decides every case.
    pub seed: u64,
    /// Stop after this many cases: 10,000 by default.
    pub cases: u64,
    /// Stop generating after this long.
    pub time: Option<Duration>,
    /// Judge on these claims, not the inspector's own.
    pub claims: Option<Claims>,
    /// The weakest level of rule that can fail.
    pub level: Level,
    /// How many cases to ask at once: by default, one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Default for Options {
    fn default() -> Options {
        Options { seed: 0, cases: 10_000, time: None, claims: None, level: Level::Should, jobs: None }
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
    /// How many cases were judged.
    pub cases: u64,
    /// How many of them failed.
    pub failed: u64,
    /// The failures by cause, the most frequent first.
    pub groups: Vec<Group>,
    /// For versions, containers, spellings, damage and so on, how many cases had each sort.
    pub coverage: BTreeMap<&'static str, BTreeMap<String, u64>>,
}

/// Failures that have one cause, with the smallest case that shows it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Group {
    /// How many cases failed so.
    pub count: u64,
    /// The number of the first, from 0.
    pub first: u64,
    /// How the reduced case fails.
    pub failure: CaseReport,
    /// The reduced case.
    #[serde(skip)]
    pub case: Case,
    /// The reduced case as a case file.
    pub yaml: String,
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
    #[error("the inspector answered none of the first {PATIENCE} cases: {0}")]
    NoAnswers(adapter::Fault),
    /// A generated input was refused, which is a bug in gfxconform.
    #[error("a generated case is unusable: {0}")]
    Generator(String),
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "most inputs are files, and none is stored")]
enum Input {
    File((Recipe, Query)),
    Id(IdRecipe),
}

impl Input {
    fn simpler(&self, claims: Claims) -> Vec<Input> {
        match self {
            Input::File(file) => file.simpler(claims).into_iter().map(Input::File).collect(),
            Input::Id(id) => id.simpler(claims).into_iter().map(Input::Id).collect(),
        }
    }

    fn into_case(self) -> Result<Case, Error> {
        let case = match self {
            Input::File((recipe, query)) => Case::of_recipe(recipe, &query),
            Input::Id(id) => Case::of_id(&id),
        };
        case.map_err(|error| Error::Generator(error.to_string()))
    }
}

/// What a failure looks like, whatever the input.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Symptom {
    Fault(FaultKind),
    Field(String),
}

/// The symptom, and the rule that it is filed under.
fn diagnose(trial: &Trial) -> Option<(Symptom, Option<Rule>)> {
    let difference = match trial {
        Trial::Skipped(_) => return None,
        Trial::Fault(fault) => return Some((Symptom::Fault(fault.kind), None)),
        Trial::Answered { differences, .. } => differences.first()?,
    };
    let mut field: String = difference.field.chars().filter(|c| !c.is_ascii_digit()).collect();
    if WORD_FIELDS.iter().any(|word| field.ends_with(word)) {
        field.extend(difference.got.iter().flat_map(|got| got.to_string().chars().take(20).collect::<Vec<_>>()));
    }
    Some((Symptom::Field(field), Some(difference.rule)))
}

/// What one thread saw: for each sort of failure, how many there were and the number of the first.
#[derive(Default)]
struct Tally {
    failures: BTreeMap<(Symptom, Option<Rule>), (u64, u64)>,
    coverage: Coverage,
    cases: u64,
}

impl Tally {
    fn add_failures(&mut self, sort: (Symptom, Option<Rule>), (count, first): (u64, u64)) {
        let total = self.failures.entry(sort).or_insert((0, first));
        *total = (total.0 + count, total.1.min(first));
    }
}

struct Fuzzer<'a> {
    inspector: &'a dyn Inspector,
    options: &'a Options,
    claims: Claims,
    reads_files: bool,
    reads_ids: bool,
}

/// Judges an inspector on generated cases. The report depends on the options and the inspector alone, not on `jobs`.
pub fn fuzz(inspector: &dyn Inspector, options: &Options) -> Result<Report, Error> {
    fuzz_with_progress(inspector, options, &|| true)
}

/// Calls `progress` before each case, and is interrupted when that returns false.
pub(crate) fn fuzz_with_progress(
    inspector: &dyn Inspector,
    options: &Options,
    progress: &(dyn Fn() -> bool + Sync),
) -> Result<Report, Error> {
    let claims = options.claims.unwrap_or_else(|| inspector.hello().known_claims());
    let has_some = |some: Claims| !(claims & some).is_empty();
    let reads_files = claims.contains(Claim::Inspect) && has_some(Claims::group(ClaimGroup::Containers));
    let reads_ids = has_some([Claim::ParseTarget, Claim::ParseNote, Claim::ParseBundle].into());
    let fuzzer = Fuzzer { inspector, options, claims, reads_files, reads_ids };
    if !reads_files && !reads_ids {
        return Err(Error::NoClaims);
    }
    fuzzer.check_answers()?;
    let tally = fuzzer.explore(progress)?;

    let mut sorts: Vec<_> = tally.failures.into_iter().collect();
    sorts.sort_by_key(|(_, (_, first))| *first);
    let mut groups = BTreeMap::<_, Group>::new();
    for (index, ((symptom, _), (count, first))) in sorts.into_iter().enumerate() {
        let attempts = if index < MAX_REDUCED { MAX_ATTEMPTS } else { 0 };
        let (input, trial) = fuzzer.reduce(fuzzer.input(first), &symptom, attempts)?;
        // Reduction strips what was incidental, so sorts that seemed apart now meet under one rule.
        let rule = diagnose(&trial).and_then(|(_, rule)| rule);
        let group = fuzzer.group(input, trial, first)?;
        groups.entry((symptom, rule)).or_insert(group).count += count;
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| (std::cmp::Reverse(group.count), group.first));
    let failed = groups.iter().map(|group| group.count).sum();
    Ok(Report {
        schema: SCHEMA,
        seed: options.seed,
        cases: tally.cases,
        failed,
        groups,
        coverage: tally.coverage.table(claims),
    })
}

impl Fuzzer<'_> {
    fn input(&self, number: u64) -> Input {
        let (space, bytes) = (Space::within(self.claims), entropy(self.options.seed, number));
        let bytes = &mut Unstructured::new(&bytes);
        match self.reads_ids && (!self.reads_files || number % 4 == 3) {
            true => Input::Id(space.id(bytes)),
            false => Input::File(space.queried_recipe(bytes)),
        }
    }

    fn ask(&self, case: &Case) -> Result<Trial, Error> {
        Ok(try_case(self.inspector, case, self.claims, self.options.level)?)
    }

    fn check_answers(&self) -> Result<(), Error> {
        let mut last = Error::NoClaims;
        for number in 0..PATIENCE {
            match self.ask(&self.input(number).into_case()?)? {
                Trial::Answered { .. } => return Ok(()),
                Trial::Fault(fault) => last = Error::NoAnswers(fault),
                Trial::Skipped(_) => {}
            }
        }
        Err(last)
    }

    /// Threads take numbers from one counter and finish each that they take, so a run is always a prefix of the seed's.
    fn explore(&self, progress: &(dyn Fn() -> bool + Sync)) -> Result<Tally, Error> {
        let (next, start) = (AtomicU64::new(0), Instant::now());
        let work = || -> Result<Tally, Error> {
            let mut tally = Tally::default();
            while self.options.time.is_none_or(|time| start.elapsed() < time) {
                let take = |number| (number < self.options.cases).then(|| number + 1);
                let Ok(number) = next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take) else { break };
                if !progress() {
                    return Err(adapter::Error::Interrupted.into());
                }
                let case = self.input(number).into_case()?;
                let trial = self.ask(&case)?;
                if !matches!(trial, Trial::Skipped(_)) {
                    tally.cases += 1;
                    tally.coverage.count(&case);
                }
                diagnose(&trial).into_iter().for_each(|sort| tally.add_failures(sort, (1, number)));
            }
            Ok(tally)
        };
        let work_or_stop_all = || work().inspect_err(|_| next.store(u64::MAX, Ordering::Relaxed));
        let jobs = self.options.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let tallies: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..jobs).map(|_| scope.spawn(work_or_stop_all)).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
                .collect()
        });
        tallies.into_iter().try_fold(Tally::default(), |mut total, tally| {
            let tally = tally?;
            total.cases += tally.cases;
            total.coverage.absorb(&tally.coverage);
            tally.failures.into_iter().for_each(|(sort, failures)| total.add_failures(sort, failures));
            Ok(total)
        })
    }

    /// Takes each simpler input that has the same symptom, until none has or the attempts run out.
    fn reduce(&self, mut input: Input, symptom: &Symptom, mut attempts: usize) -> Result<(Input, Trial), Error> {
        let mut trial = self.ask(&input.clone().into_case()?)?;
        let mut hangs = 0;
        // Steps before this one have been tried on a larger input, so they wait for the next round.
        let mut resume = 0;
        'input: loop {
            let mut candidates: Vec<_> = input.simpler(self.claims).into_iter().enumerate().collect();
            let middle = resume.min(candidates.len());
            candidates.rotate_left(middle);
            for (step, candidate) in candidates {
                if attempts == 0 || hangs == MAX_HANGS {
                    break 'input;
                }
                attempts -= 1;
                let attempt = self.ask(&candidate.clone().into_case()?)?;
                let seen = diagnose(&attempt).map(|(symptom, _)| symptom);
                hangs += usize::from(seen == Some(Symptom::Fault(FaultKind::Timeout)));
                if seen.as_ref() == Some(symptom) {
                    (input, trial, resume) = (candidate, attempt, step);
                    continue 'input;
                }
            }
            break;
        }
        Ok((input, trial))
    }

    fn group(&self, input: Input, trial: Trial, first: u64) -> Result<Group, Error> {
        let mut case = input.clone().into_case()?;
        let blamed = diagnose(&trial).and_then(|(_, rule)| rule).unwrap_or(case.rules[0]);
        case.id = format!("fuzz/{blamed}-{}-{first}", self.options.seed);
        case.about = format!("Reduced from case {first} of seed {}.", self.options.seed);
        case.rules = vec![blamed];
        let mut spec = CaseSpec {
            id: case.id.clone(),
            about: case.about.clone(),
            rules: case.rules.clone(),
            ..CaseSpec::default()
        };
        // The inspector that failed it must not skip it.
        spec.any_field = true;
        match input {
            Input::File((recipe, query)) => {
                (spec.fixture, spec.targets, spec.device) = (Some(recipe), query.targets, query.device)
            }
            Input::Id(id) => spec.spell = Some(id),
        }
        let yaml = CaseFile::text_of(&spec).map_err(Error::Generator)?;
        Ok(Group { count: 0, first, failure: CaseReport::new(&case, trial), case, yaml })
    }
}
