//! What fails a comparison.

use std::collections::BTreeSet;

use super::{Diff, TargetDiff};
use crate::id::TargetId;
use crate::outcome::words;
use crate::release::Measure;

words! {
    /// A kind of change that can fail a comparison. Each on a number is met if it has gone up for some kernel.
    pub enum Criterion {
        /// A library or a set has lost a target.
        LostTargets,
        /// A file has no counterpart.
        LostFiles,
        /// A kernel is gone from a target that is still there.
        LostKernels,
        /// Spills of vector registers.
        VgprSpills,
        /// A new kernel spills vector registers.
        NewSpills,
        /// Spills of scalar registers.
        SgprSpills,
        /// Scratch, or a kernel has come to need a dynamic stack.
        Scratch,
        /// A kernel has come to need a dynamic stack.
        DynamicStack,
        /// LDS.
        Lds,
        /// Vector, accumulator or scalar registers.
        Registers,
        /// The arguments that a caller passes are laid out otherwise.
        Arguments,
    }
}

/// What to compare, and what fails. By default all targets are compared, and a lost one fails.
#[derive(Clone, Debug)]
pub struct Policy {
    criteria: BTreeSet<Criterion>,
    most_growth: Option<f64>,
    targets: Vec<String>,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { criteria: [Criterion::LostTargets].into(), most_growth: None, targets: Vec::new() }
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

    pub(super) fn compares(&self, target: &str) -> bool {
        self.targets.is_empty() || self.targets.iter().any(|it| it == target)
    }

    pub(super) fn judge(&self, diff: &mut Diff) {
        diff.failed_on = self.criteria.iter().copied().filter(|criterion| criterion.is_met(diff)).collect();
        let [old, new] = [&diff.old, &diff.new].map(|build| build.totals.stored_size as f64);
        diff.too_large = self.most_growth.is_some_and(|percent| (new - old) * 100.0 > old * percent);
        let is_listed = |target: &String| diff.targets.iter().any(|it| it.target == *target);
        diff.unmatched =
            self.targets.iter().filter(|it| !is_listed(it)).map(|it| format!("neither build has {it}")).collect();
        for (build, name) in [(&diff.old, "old"), (&diff.new, "new")] {
            diff.unmatched.extend((build.files == 0).then(|| format!("the {name} build has no AMD GPU code")));
        }
        let is_whole = diff.old.problems.is_empty() && diff.new.problems.is_empty();
        diff.passed = is_whole && diff.unmatched.is_empty() && diff.failed_on.is_empty() && !diff.too_large;
    }
}

impl Criterion {
    /// The numbers that it is about.
    pub(crate) fn measures(self) -> &'static [Measure] {
        match self {
            Criterion::VgprSpills => &[Measure::VGPR_SPILLS],
            Criterion::SgprSpills => &[Measure::SGPR_SPILLS],
            Criterion::Scratch => &[Measure::SCRATCH, Measure::DYNAMIC_STACK],
            Criterion::DynamicStack => &[Measure::DYNAMIC_STACK],
            Criterion::Lds => &[Measure::LDS],
            Criterion::Registers => &[Measure::VGPRS, Measure::AGPRS, Measure::SGPRS],
            _ => &[],
        }
    }

    fn is_met(self, diff: &Diff) -> bool {
        match self {
            Criterion::LostTargets => !diff.targets_lost.is_empty(),
            Criterion::LostFiles => !diff.files_lost.is_empty(),
            _ => diff.targets.iter().any(|target| self.is_met_on(target)),
        }
    }

    fn is_met_on(self, target: &TargetDiff) -> bool {
        match self {
            Criterion::LostKernels => !target.kernels_lost.is_empty(),
            Criterion::NewSpills => !target.kernels_new_spilling.is_empty(),
            Criterion::Arguments => target.kernels_changed.iter().flat_map(|it| &it.args).any(|it| !it.only_hidden),
            _ => self.measures().iter().any(|measure| target.increased.contains_key(measure.field())),
        }
    }
}
