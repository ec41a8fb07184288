//! What fails a comparison.
//!
//! A [`Policy`] takes a [`Diff`] that lists every difference, and fills in which criteria are met and whether it passes.

use std::collections::BTreeSet;

use super::criterion::Criterion;
use super::devices::devices_that_run;
use super::report::{Diff, TargetDiff};
use crate::gate::Baseline;
use crate::id::TargetId;

/// What to compare, and what fails. By default all targets are compared, and [`Criterion::DEFAULT`] fails.
#[derive(Clone, Debug)]
pub struct Policy {
    criteria: BTreeSet<Criterion>,
    most_growth: Option<f64>,
    targets: Vec<String>,
    pub(super) baseline: Baseline,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy {
            criteria: Criterion::DEFAULT.into(),
            most_growth: None,
            targets: Vec::new(),
            baseline: Baseline::default(),
        }
    }
}

impl Policy {
    /// Replaces the criteria.
    pub fn fail_on(self, criteria: impl IntoIterator<Item = Criterion>) -> Policy {
        Policy { criteria: criteria.into_iter().collect(), ..self }
    }

    /// Fails if the stored size of all code grows by more than so many percent.
    pub fn max_growth(self, percent: Option<f64>) -> Policy {
        Policy { most_growth: percent, ..self }
    }

    /// Adds a target to compare. Others may still take its place.
    pub fn target(mut self, target: TargetId) -> Policy {
        self.targets.push(target.to_string());
        self
    }

    /// Accepts the losses and the gaps that a baseline lists. What it lists in vain is no failure here.
    pub fn baseline(self, baseline: Baseline) -> Policy {
        Policy { baseline, ..self }
    }

    pub(super) fn has(&self, criterion: Criterion) -> bool {
        self.criteria.contains(&criterion)
    }

    /// The devices that run the targets to compare, unless all are compared.
    pub(super) fn devices(&self) -> Option<BTreeSet<String>> {
        let devices = self.targets.iter().flat_map(|target| devices_that_run(target));
        (!self.targets.is_empty()).then(|| devices.map(|device| device.to_string()).collect())
    }

    pub(super) fn compares(&self, target: &str) -> bool {
        self.targets.is_empty() || self.targets.iter().any(|wanted| wanted == target)
    }

    pub(super) fn judge(&self, diff: &mut Diff) {
        diff.failed_on = self.criteria.iter().copied().filter(|criterion| criterion.is_met(diff)).collect();
        diff.too_large = self.has_grown_too_much(diff);
        diff.unmatched = self.nothing_to_compare(diff);
        diff.passed = diff.is_sound() && diff.failed_on.is_empty() && !diff.too_large;
    }

    fn has_grown_too_much(&self, diff: &Diff) -> bool {
        let Some(percent) = self.most_growth else { return false };
        let (old, new) = (diff.old.totals.stored_size as f64, diff.new.totals.stored_size as f64);
        (new - old) * 100.0 > old * percent
    }

    /// A mistyped target or a wrong path must not pass because nothing differs.
    fn nothing_to_compare(&self, diff: &Diff) -> Vec<String> {
        let mut complaints = Vec::new();
        for wanted in &self.targets {
            if !diff.targets.iter().any(|present| present.target == *wanted) {
                complaints.push(format!("neither build has {wanted}"));
            }
        }
        for (build, name) in [(&diff.old, "old"), (&diff.new, "new")] {
            if build.files == 0 {
                complaints.push(format!("the {name} build has no AMD GPU code"));
            }
        }
        complaints
    }
}

impl Criterion {
    fn is_met(self, diff: &Diff) -> bool {
        diff.losses.iter().any(|loss| loss.criterion == self && loss.accepted.is_none())
            || diff.targets.iter().any(|target| self.is_met_on(target))
    }

    fn is_met_on(self, target: &TargetDiff) -> bool {
        match self {
            Criterion::NewSpills => !target.kernels_new_spilling.is_empty(),
            Criterion::Arguments => {
                let mut changes = target.kernels_changed.iter().flat_map(|kernel| &kernel.args);
                changes.any(|change| !change.only_hidden)
            }
            _ => self.measures().iter().any(|measure| target.increased.contains_key(measure.field())),
        }
    }
}
