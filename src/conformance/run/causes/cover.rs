//! Sorting the failures that have one symptom by what their inputs share and the passing ones lack.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::evidence::{Evidence, Symptom};
use super::facts::{CLAIM, Fact, PROCESSOR, RULE, SIZES};
use crate::outcome::{Claim, ClaimGroup};
use crate::spec::{Processor, Rule};

/// A thing is rare beside another that is this many times as common, as a pass among failures with the same fact.
pub(super) const RARITY: usize = 4;
/// The keys whose values have nothing to do with each other. Those of any other key can be one cause together.
pub(super) const SEPARATE_KEYS: [&str; 5] = [CLAIM, RULE, "defect", "quirks", "omit"];

/// The traits that come down to a name which a table of processors lacks.
const NAME_TRAITS: [Claim; 4] =
    [Claim::Aliases, Claim::GenericTargets, Claim::UnknownProcessors, Claim::OtherArchitectures];

/// Failures that seem to have one cause.
#[derive(Clone, Debug)]
pub(super) struct Cluster<'a> {
    pub symptom: Symptom,
    /// Indexes into the evidence.
    pub cases: Vec<usize>,
    pub extent: Extent,
    /// Each of its inputs has one of these, but for a few that nothing else explains.
    pub facts: Vec<Fact<'a>>,
}

/// How many of the inputs with a cluster's facts have its symptom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    Some,
    /// Most of them, and so have fewer inputs of other sorts.
    Mostly,
    NearlyAll,
    All,
}

impl<'a> Cluster<'a> {
    pub fn add_cases(&mut self, cases: Vec<usize>) {
        self.cases.extend(cases);
        self.cases.sort_unstable();
    }

    pub fn absorb(&mut self, other: Cluster<'a>) {
        self.add_cases(other.cases);
        self.extent = self.extent.min(other.extent);
        for fact in other.facts {
            if !self.facts.contains(&fact) {
                self.facts.push(fact);
            }
        }
    }

    /// Whether a claim or `--processors` stands for each of its facts.
    pub fn is_about_scope(&self) -> bool {
        self.extent > Extent::Mostly
            && !self.facts.is_empty()
            && self.facts.iter().all(|fact| matches!(fact.key, CLAIM | PROCESSOR))
    }

    fn is_about_names(&self) -> bool {
        let is_name = |fact: &Fact| fact.key == PROCESSOR || fact.claims().meets(NAME_TRAITS);
        self.is_about_scope() && self.facts.iter().all(is_name)
    }
}

/// The cases that speak against a symptom, counted by their facts.
pub(super) struct Witnesses<'a> {
    evidence: &'a [&'a Evidence],
    symptom: Symptom,
    total: usize,
    by_fact: HashMap<Fact<'a>, usize>,
}

impl<'a> Witnesses<'a> {
    /// Only the operations in which `failed` have the symptom count, since other code may serve another.
    pub fn new(evidence: &'a [&'a Evidence], symptom: Symptom, failed: &[usize]) -> Witnesses<'a> {
        let operations: BTreeSet<_> = failed.iter().map(|case| evidence[*case].operation).collect();
        let mut witnesses = Witnesses { evidence, symptom, total: 0, by_fact: HashMap::new() };
        for case in evidence.iter().filter(|it| operations.contains(&it.operation) && it.speaks_against(symptom)) {
            witnesses.total += 1;
            for fact in case.facts.iter() {
                *witnesses.by_fact.entry(fact).or_default() += 1;
            }
        }
        witnesses
    }

    /// Sorts failures that have the same words, or none.
    pub fn clusters(&self, mut failed: Vec<usize>, has_words: bool) -> Vec<Cluster<'a>> {
        if self.total == 0 && self.symptom != Symptom::Overlooks {
            return vec![Cluster { symptom: self.symptom, cases: failed, extent: Extent::All, facts: Vec::new() }];
        }
        let (mut of_scope, mut others) = (Vec::<Cluster>::new(), Vec::new());
        while let Some(cluster) = self.take_best(&mut failed, of_scope.is_empty() && others.is_empty()) {
            match of_scope.iter_mut().find(|earlier| earlier.is_about_names() && cluster.is_about_names()) {
                Some(earlier) if has_words || matches!(self.symptom, Symptom::Omits(_)) => earlier.absorb(cluster),
                _ if cluster.is_about_scope() => of_scope.push(cluster),
                _ => others.push(cluster),
            }
        }
        if self.symptom == Symptom::Overlooks {
            others.extend(self.by_damage(failed));
            return [of_scope, others].concat();
        }
        // Enough failures of any bug have something in common, so it takes more to call a few of them another bug.
        let of_processors = of_scope.iter().filter(|cluster| cluster.facts[0].key == PROCESSOR);
        let least = failed.len().max(of_processors.map(|cluster| cluster.cases.len()).sum::<usize>() / RARITY);
        let (mut apart, mut rest): (Vec<_>, Vec<_>) = of_scope.into_iter().partition(|cluster| {
            let is_of_trait = cluster.facts.iter().all(|fact| fact.claims().meets(ClaimGroup::Traits));
            cluster.is_wholesale() || is_of_trait && cluster.extent == Extent::All && cluster.cases.len() > least
        });
        rest.append(&mut others);
        let is_clean = |cluster: &Cluster| cluster.extent == Extent::All && cluster.cases.len() > failed.len();
        // A parser has many checks, and they all look alike if it does not say which one refuses.
        if !has_words && matches!(self.symptom, Symptom::Refuses | Symptom::Fault(_)) {
            apart.extend(rest.extract_if(.., |cluster| is_clean(cluster)));
        }
        if failed.is_empty() && rest.len() == 2 && apart.is_empty() && rest.iter().all(is_clean) {
            return rest;
        }
        apart.extend(self.joined(rest, failed));
        apart
    }

    /// One cluster of these and the failures that nothing explains. It keeps the facts of one that has most cases.
    fn joined(&self, mut clusters: Vec<Cluster<'a>>, mut others: Vec<usize>) -> Option<Cluster<'a>> {
        clusters.sort_by_key(|cluster| cluster.cases.len());
        let largest = clusters.pop();
        others.extend(clusters.into_iter().flat_map(|cluster| cluster.cases));
        match largest {
            Some(mut largest) if largest.cases.len() > others.len() => {
                // Less is known of a file without a recipe, so it may have the fact unseen.
                if others.iter().any(|case| self.evidence[*case].has_recipe || largest.is_about_scope()) {
                    largest.extent = Extent::Mostly;
                }
                largest.add_cases(others);
                Some(largest)
            }
            _ => {
                others.extend(largest.into_iter().flat_map(|cluster| cluster.cases));
                others.sort_unstable();
                (!others.is_empty()).then(|| self.unexplained(others))
            }
        }
    }

    /// Takes out the failures that have the fact, or the values of one key, which best tell them from the witnesses.
    fn take_best(&self, failed: &mut Vec<usize>, is_first: bool) -> Option<Cluster<'a>> {
        let mut candidates = BTreeMap::<_, Vec<Fact>>::new();
        for (fact, count) in self.counts(failed) {
            if count > RARITY * self.count(fact) && self.can_explain(fact) {
                let value = if SEPARATE_KEYS.contains(&fact.key) { fact.value } else { "" };
                candidates.entry((fact.key, value)).or_default().push(fact);
            }
        }
        let clusters = candidates.into_values().map(|facts| {
            let has_one = |case: &usize| self.evidence[*case].facts.iter().any(|fact| facts.contains(&fact));
            let cases: Vec<_> = failed.iter().copied().filter(has_one).collect();
            let against: usize = facts.iter().map(|fact| self.count(*fact)).sum();
            // Each further value is a further guess.
            let score = (2 * cases.len()).saturating_sub(2 * RARITY * against + facts.len() - 1);
            let extent = if against == 0 { Extent::All } else { Extent::NearlyAll };
            (score, Cluster { symptom: self.symptom, cases, extent, facts })
        });
        let mut clusters: Vec<_> = clusters.collect();
        clusters.sort_by_key(|(score, cluster)| (Reverse(*score), rank(cluster.facts[0])));
        // A list of processors can be fitted to almost anything, so a trait goes first even if it explains less.
        let is_of_processors = clusters.first()?.1.facts[0].key == PROCESSOR;
        let is_of_trait =
            |cluster: &Cluster| cluster.extent == Extent::All && cluster.facts[0].claims().meets(NAME_TRAITS);
        let place = clusters.iter().position(|(_, cluster)| is_of_processors && is_of_trait(cluster));
        let (_, best) = clusters.swap_remove(place.unwrap_or(0));
        // Nearly every input has something that no other has.
        if best.cases.len() == 1 && !is_first && !best.is_about_scope() {
            return None;
        }
        failed.retain(|case| best.cases.binary_search(case).is_err());
        Some(best)
    }

    fn can_explain(&self, fact: Fact<'a>) -> bool {
        let is_damage =
            fact.claim().is_some_and(|claim| claim.group() == ClaimGroup::Notices || claim == Claim::InvalidIds);
        match self.symptom {
            Symptom::Overlooks => is_damage,
            _ if fact.key == PROCESSOR => Processor::named(fact.value).is_some(),
            // Whoever reads one such container or version sets out to read them.
            _ if fact.claim().is_some_and(|claim| claim.group() != ClaimGroup::Traits) => self.count(fact) == 0,
            _ => true,
        }
    }

    /// Each kind of damage takes a check of its own.
    fn by_damage(&self, failed: Vec<usize>) -> Vec<Cluster<'a>> {
        let is_damage = |fact: &Fact| fact.key == RULE && Rule::with_id(fact.value).is_some_and(Rule::is_damage);
        let mut by_rule = BTreeMap::<_, Vec<_>>::new();
        for case in failed {
            by_rule.entry(self.evidence[case].facts.iter().find(is_damage)).or_default().push(case);
        }
        let cluster = |(rule, cases): (Option<Fact<'a>>, _)| {
            let extent = if rule.is_some_and(|rule| self.count(rule) == 0) { Extent::All } else { Extent::Some };
            Cluster { symptom: self.symptom, cases, extent, facts: Vec::from_iter(rule) }
        };
        by_rule.into_iter().map(cluster).collect()
    }

    /// With the rare fact that fits them best, if nearly all of them have one.
    fn unexplained(&self, cases: Vec<usize>) -> Cluster<'a> {
        let misses = self.counts(&cases).into_iter().map(|(fact, count)| (fact, cases.len() - count));
        let shared = misses.filter(|(fact, misses)| RARITY * misses < cases.len() && self.is_rare(*fact));
        let best = shared.min_by_key(|(fact, misses)| (RARITY * misses + self.count(*fact), rank(*fact)));
        let extent = match best {
            Some((fact, misses @ 1..)) if self.count(fact) < cases.len() - misses => Extent::Mostly,
            _ => Extent::Some,
        };
        Cluster { symptom: self.symptom, cases, extent, facts: Vec::from_iter(best.map(|(fact, _)| fact)) }
    }

    /// Whether few of the witnesses have a fact, so that it sets inputs apart.
    pub fn is_rare(&self, fact: Fact<'a>) -> bool {
        RARITY * self.count(fact) < self.total
    }

    fn count(&self, fact: Fact<'a>) -> usize {
        self.by_fact.get(&fact).copied().unwrap_or(0)
    }

    fn counts(&self, cases: &[usize]) -> BTreeMap<Fact<'a>, usize> {
        let mut counts = BTreeMap::new();
        for fact in cases.iter().flat_map(|case| self.evidence[*case].facts.iter()) {
            *counts.entry(fact).or_default() += 1;
        }
        counts
    }
}

/// Which of several facts that explain as much is named: the one that a user can do the most with.
fn rank(fact: Fact) -> u8 {
    match (fact.claim(), fact.key) {
        // It stands for many things that have nothing to do with each other.
        (Some(Claim::Unshipped), _) => 1,
        // A whole claim comes before its part, in the order of their names.
        (Some(_), _) => 0,
        (None, PROCESSOR) => 5,
        // Large files have much else in common.
        (None, key) if SIZES.contains(&key) => 4,
        (None, RULE) => 3,
        (None, _) => 2,
    }
}
