//! From failed cases to their causes, so that a maintainer reads a list of bugs and not of rules.
//!
//! Each case that was asked leaves `evidence`: the `facts` of its input, its symptoms, and the parser's own `words`.
//! Failures are sorted by symptom and words, and then `cover`ed by the facts that the passing cases lack. Where no claim
//! accounts for some, `probe` reduces an example, and those that reduce to the same input are one cause. `describe` puts
//! each into words.

mod cover;
mod describe;
mod evidence;
mod facts;
mod probe;
mod words;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::CaseReport;
use super::examiner::Examiner;
use super::threads::on_threads;
use crate::adapter::FaultKind;
use crate::outcome::{ClaimList, Claims, shortened};
use crate::recipe::is_default;
use crate::suite::Case;
use cover::{Cluster, Extent, RARITY, SEPARATE_KEYS, Witnesses};
use evidence::Symptom;
pub(super) use evidence::{Evidence, Signature};
use probe::{Allowance, Reduced};

/// How many causes have an example reduced, and with how many questions each.
const MOST_PROBED: usize = 12;
const MOST_QUESTIONS: usize = 80;
/// The questions and the crashes of the run itself are at least this many times those of all probes.
const RUN_PER_PROBE: usize = 3;
/// How many characters of an input are kept.
const INPUT_LENGTH: usize = 1000;
/// How many characters of a message a summary quotes.
const QUOTE_LENGTH: usize = 160;

/// Failures that seem to come from one bug, or from one thing that the inspector does not try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cause {
    /// What goes wrong and on which inputs, in a sentence.
    pub summary: String,
    /// The IDs of its cases.
    pub cases: Vec<String>,
    /// What its inputs share and the passing ones lack: claims, and keys of a recipe with their values.
    pub traits: Vec<String>,
    /// The parser's own words on the example: the reply's `message`, or else the end of its standard error.
    pub message: Option<String>,
    /// The ID of its smallest case.
    pub example: String,
    /// The text of the ID that the example asks about, with the device of `runs`; or its recipe as JSON: a smaller one
    /// that fails so, if one was found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    /// The words for the list of claims that would put it out of scope, such as `no-relocatable`.
    #[serde(default)]
    pub claims: Vec<String>,
    /// The processors that would, if `--processors` left them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub processors: Vec<String>,
    /// Whether the inspector refuses or omits all that those stand for, as opposed to getting it wrong.
    #[serde(default)]
    pub wholesale: bool,
    /// Whether a failure that the baseline lists had hidden it, and is mended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uncovered: bool,
    /// The case that `run --out` has written for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved: Option<SavedCase>,
    /// Nothing in a stored report.
    #[serde(skip)]
    pub(super) signature: Option<Signature>,
}

/// A small case that shows a cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SavedCase {
    /// Its case file. The fixture and the right answer have the same name, with `.bin` and `.json`.
    pub path: String,
    /// The bytes of its fixture; null for an ID.
    pub size: Option<u64>,
    /// What it has of a file that was given with `--files`.
    pub holds: Holds,
}

crate::outcome::words! {
    /// What a saved case has of a user's file, beyond targets, counts and sizes.
    pub enum Holds {
        /// Nothing.
        Nothing,
        /// Some of its kernels' names.
        Names,
        /// Its own bytes.
        Bytes,
    }
}

/// The cases of a run, and the means to learn more of them.
pub(super) struct Inquiry<'a> {
    /// Those that were asked, in an order that does not depend on the number of jobs.
    reports: Vec<&'a CaseReport>,
    evidence: Vec<&'a Evidence>,
    examiner: Examiner<'a>,
    case_of: &'a (dyn Fn(&str) -> Option<Case> + Sync),
}

/// A cluster, with the case that stands for it.
struct Suspect<'a> {
    cluster: Cluster<'a>,
    example: usize,
    reduced: Option<Reduced>,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        reports: impl Iterator<Item = &'a CaseReport>,
        examiner: Examiner<'a>,
        case_of: &'a (dyn Fn(&str) -> Option<Case> + Sync),
    ) -> Inquiry<'a> {
        let (reports, evidence) = reports.filter_map(|report| Some((report, report.evidence.as_deref()?))).unzip();
        Inquiry { reports, evidence, examiner, case_of }
    }

    /// The causes of the failures that no baseline lists, the largest first. With `jobs`, the inspector is asked again.
    pub fn causes(&self, jobs: Option<usize>) -> Vec<Cause> {
        let suspect = |cluster| Suspect { example: self.smallest(&cluster), cluster, reduced: None };
        let mut suspects: Vec<_> = self.clusters().into_iter().map(suspect).collect();
        suspects.sort_by_key(|suspect| (Reverse(suspect.cluster.cases.len()), suspect.example));
        if let Some(jobs) = jobs {
            self.probe(&mut suspects, jobs);
        }
        let mut merged = Vec::<Suspect>::new();
        for suspect in suspects {
            if let Some(earlier) = merged.iter_mut().find(|earlier| earlier.has_the_cause_of(&suspect)) {
                earlier.cluster.absorb(suspect.cluster);
            } else if let Some(earlier) = merged.iter_mut().find(|it| self.follows_from(&suspect.cluster, &it.cluster))
            {
                earlier.cluster.add_cases(suspect.cluster.cases);
            } else {
                merged.push(suspect);
            }
        }
        merged.sort_by_key(|suspect| Reverse(suspect.cluster.cases.len()));
        merged.iter().map(|suspect| self.cause(suspect)).collect()
    }

    /// An inspector that passes over some sort of input also misses the damage in it, and what stands beside it.
    fn follows_from(&self, cluster: &Cluster, loss: &Cluster) -> bool {
        let follows = |case: &usize| {
            let evidence = self.evidence[*case];
            evidence.may_have_lost_input()
                && (!evidence.has_own_words || evidence.pattern == self.evidence[loss.cases[0]].pattern)
                && loss.facts.iter().any(|fact| evidence.facts.contains(*fact))
        };
        loss.symptom.is_loss() && cluster.cases.iter().all(follows)
    }

    fn clusters(&self) -> Vec<Cluster<'_>> {
        let mut clusters = Vec::new();
        for (symptom, failed) in self.by_symptom() {
            if let Symptom::Lacks(_) = symptom {
                clusters.push(Cluster { symptom, cases: failed, extent: Extent::All, facts: Vec::new() });
                continue;
            }
            let witnesses = Witnesses::new(&self.evidence, symptom, &failed);
            let mut by_words = BTreeMap::<_, Vec<_>>::new();
            for case in failed {
                by_words.entry(self.evidence[case].pattern.as_str()).or_default().push(case);
            }
            for failed in by_words.into_values() {
                let has_words = self.evidence[failed[0]].has_own_words;
                clusters.extend(witnesses.clusters(failed, has_words));
            }
        }
        clusters
    }

    /// Files each open failure under the commonest of its symptoms, since one bug often spoils several fields.
    fn by_symptom(&self) -> BTreeMap<Symptom, Vec<usize>> {
        let mut having = BTreeMap::<Symptom, Vec<usize>>::new();
        let failed = (0..self.reports.len()).filter(|case| self.reports[*case].is_open_failure());
        let (in_manner, mut failed): (Vec<_>, Vec<_>) = failed.partition(|case| self.evidence[*case].excess.is_some());
        for case in &failed {
            for symptom in &self.evidence[*case].symptoms {
                having.entry(*symptom).or_default().push(*case);
            }
        }
        let mut by_symptom = BTreeMap::<_, Vec<_>>::new();
        for case in in_manner {
            by_symptom.entry(Symptom::Lacks(self.evidence[case].excess.unwrap_or_default())).or_default().push(case);
        }
        // A bug that spoils many replies spoils a few in just such a way that a claim would excuse them.
        by_symptom.retain(|_, cases| {
            let is_common = |symptom| having.get(symptom).is_some_and(|all| all.len() > RARITY * cases.len());
            let is_by_chance = cases.iter().all(|case| self.evidence[*case].symptoms.iter().any(is_common));
            if is_by_chance {
                failed.append(cases);
            }
            !is_by_chance
        });
        failed.sort_unstable();
        // The fields that are never given are one cause, which must not swallow the others.
        let mut never_given = Claims::default();
        for symptom in having.keys() {
            if let Symptom::Omits(field) = symptom
                && !self.evidence.iter().any(|case| case.speaks_against(*symptom))
            {
                never_given = never_given | *field;
            }
        }
        for case in failed {
            let symptoms = self.evidence[case].symptoms.iter().copied();
            let own = symptoms.filter(|it| !matches!(it, Symptom::Omits(field) if never_given.contains(*field)));
            let chief = own.min_by_key(|symptom| Reverse(having.get(symptom).map(Vec::len)));
            by_symptom.entry(chief.unwrap_or(Symptom::Omits(never_given))).or_default().push(case);
        }
        by_symptom
    }

    /// The plainest case of a cluster that has its facts.
    fn smallest(&self, cluster: &Cluster) -> usize {
        let plainness = |case: &usize| {
            let Evidence { facts, size, symptoms, is_reduced, is_oddity, .. } = self.evidence[*case];
            let is_typical = cluster.facts.first().is_none_or(|fact| facts.contains(*fact));
            (
                !is_typical,
                !is_reduced,
                *is_oddity,
                symptoms.len(),
                facts.iter().filter(|fact| SEPARATE_KEYS.contains(&fact.key)).count(),
                *size,
            )
        };
        cluster.cases.iter().copied().min_by_key(plainness).unwrap_or_default()
    }

    /// Reduces an example of each of the largest causes that no claim accounts for.
    fn probe(&self, suspects: &mut [Suspect], jobs: usize) {
        let is_open = |suspect: &&mut Suspect| match suspect.cluster.symptom {
            Symptom::Fault(FaultKind::Timeout) | Symptom::Overlooks | Symptom::Lacks(_) => false,
            _ => !suspect.cluster.is_about_scope() && !suspect.cluster.is_wholesale(),
        };
        let mut open: Vec<_> = suspects.iter_mut().filter(is_open).take(MOST_PROBED).collect();
        let share = |total: usize| total / RUN_PER_PROBE / open.len().max(1);
        let faults = self.reports.iter().filter(|report| report.fault.is_some()).count();
        let allowance =
            Allowance { questions: share(self.reports.len()).min(MOST_QUESTIONS), faults: share(faults).max(1) };
        let threads = jobs.min(open.len());
        let work = |thread| {
            let own = open.iter().enumerate().skip(thread).step_by(threads);
            Vec::from_iter(own.map(|(index, suspect)| (index, self.reduced(suspect, allowance))))
        };
        for (index, reduced) in on_threads(threads, work).into_iter().flatten().flatten() {
            open[index].reduced = reduced;
        }
    }

    fn reduced(&self, Suspect { cluster, example, .. }: &Suspect, allowance: Allowance) -> Option<Reduced> {
        let case = (self.case_of)(&self.reports[*example].id)?;
        // A request for targets or for a device is no part of a recipe.
        let recipe = case.recipe().filter(|_| case.content().targets.is_empty() && case.content().device.is_none())?;
        probe::reduce(self.examiner, recipe, (self.evidence[*example], cluster.symptom), allowance)
    }

    fn cause(&self, Suspect { cluster, example, reduced }: &Suspect) -> Cause {
        let (report, evidence) = (self.reports[*example], self.evidence[*example]);
        let mut cluster = cluster.clone();
        // What sets one input apart is a guess, and the parser's own words say more.
        if cluster.cases.len() == 1 && evidence.has_own_words && !cluster.facts.iter().any(|it| it.claim().is_some()) {
            (cluster.facts, cluster.extent) = (Vec::new(), Extent::Some);
        }
        if let Some(reduced) = reduced.as_ref().filter(|_| cluster.extent == Extent::Some) {
            let is_shared = |fact: &_| cluster.cases.iter().all(|case| self.evidence[*case].facts.contains(*fact));
            let witnesses = Witnesses::new(&self.evidence, cluster.symptom, &cluster.cases);
            let flipping = reduced.flipping_facts().filter(|fact| witnesses.is_rare(*fact));
            let flipping = Vec::from_iter(flipping.filter(is_shared).take(1));
            if !flipping.is_empty() {
                cluster.facts = flipping;
            }
        }
        let field = field_of(report, cluster.symptom);
        let mut summary =
            if evidence.is_second_opinion { cluster.disagreement(&field) } else { cluster.sentence(&field) };
        match (&evidence.message, &report.fault) {
            (Some(message), _) if evidence.has_own_words => {
                summary += &format!(", saying '{}'", shortened(message, QUOTE_LENGTH));
            }
            (_, Some(fault)) if !fault.is_refusal() => summary += &format!(": {}", fault.message),
            _ => {}
        }
        let case = (self.case_of)(&report.id);
        let recipe = reduced.as_ref().map(|reduced| &reduced.recipe).or(case.as_ref().and_then(Case::recipe));
        let id_text = case.as_ref().and_then(|case| {
            let text = case.id_text()?;
            Some(case.content().device.as_ref().map_or(text.to_owned(), |device| format!("{text} on {device}")))
        });
        let input = id_text.or(recipe.map(|recipe| json!(recipe).to_string()));
        let excess = ClaimList::default().without(cluster.excess(self.examiner.scope.claims()));
        Cause {
            summary,
            cases: cluster.cases.iter().map(|case| self.reports[*case].id.clone()).collect(),
            traits: cluster.facts.iter().map(ToString::to_string).collect(),
            message: evidence.message.clone(),
            example: report.id.clone(),
            input: input.map(|text| shortened(&text, INPUT_LENGTH).into_owned()),
            claims: excess.words().map(str::to_owned).collect(),
            processors: cluster.excess_processors(),
            wholesale: cluster.is_wholesale(),
            uncovered: false,
            saved: None,
            signature: Some(evidence.signature(cluster.symptom)),
        }
    }
}

impl Suspect<'_> {
    /// Whether both come down to the same facts, or to the same smallest input.
    fn has_the_cause_of(&self, other: &Suspect) -> bool {
        let (own, others) = (&self.cluster, &other.cluster);
        // A crash is a bug of its own, even on an input that is refused elsewhere.
        let is_apart = |symptom| matches!(symptom, Symptom::Fault(_) | Symptom::Overlooks | Symptom::Lacks(_));
        if own.symptom != others.symptom && (is_apart(own.symptom) || is_apart(others.symptom)) {
            return false;
        }
        let has_same_facts =
            own.extent.min(others.extent) > Extent::Mostly && !own.facts.is_empty() && own.facts == others.facts;
        let pair = self.reduced.as_ref().zip(other.reduced.as_ref());
        has_same_facts || pair.is_some_and(|(a, b)| own.symptom == others.symptom && a.is_like(b))
    }
}

/// The path of the field that shows a symptom, without the lists that lead to it.
fn field_of(report: &CaseReport, symptom: Symptom) -> String {
    let (Symptom::Omits(field) | Symptom::Wrong(field)) = symptom else { return String::new() };
    let difference =
        report.differences.iter().find(|it| it.mistake.field().meets(field)).or(report.differences.first());
    let path = difference.map(|difference| difference.field_without_indexes()).unwrap_or_default();
    let path = path.trim_start_matches("objects.");
    path.strip_prefix("kernels.").filter(|rest| *rest != "length").unwrap_or(path).to_owned()
}
