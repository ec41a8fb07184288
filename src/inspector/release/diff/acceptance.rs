//! Holds what a comparison has found against a baseline, and writes the baseline that accepts it.

use std::collections::{BTreeMap, HashSet};
use std::iter;

use indexmap::IndexMap;

use super::criterion::Criterion;
use super::devices::shortest_names;
use super::report::Loss;
use super::shortfalls::{Gaps, Shortfall};
use super::side::{BySide, Side};
use crate::gate::Baseline;
use crate::gate::baseline::audit::{Audit, Consulted, Gap, PartKind, Ruling, ShortPaths};
use crate::gate::gap::{BaselinePaths, PartNames};
use crate::gate::ledger::{ErrorKind, ErrorScope};
use crate::spec::Processor;

/// Why a kernel that could not be launched in the old build is no failure.
const ONLY_IN_OLD: &str = "it is in the old build";

/// What a baseline may accept of one comparison.
#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub losses: Vec<Shortfall>,
    pub gaps: Gaps,
    /// One for each problem of each build.
    pub errors: BySide<Vec<Option<ErrorScope>>>,
    /// Those of the units of each build.
    pub paths: BySide<Vec<BaselinePaths>>,
    /// Whether some targets were not compared, so that nothing is known of the losses on those.
    pub is_partial: bool,
}

/// What a baseline makes of the evidence.
pub(super) struct Rulings {
    pub losses: Vec<Loss>,
    /// For each problem of each build, why it is no failure, if it is none.
    pub errors: BySide<Vec<Option<String>>>,
    /// What it would have to add.
    new_gaps: Vec<Gap>,
}

impl Evidence {
    pub fn rulings(&self, baseline: &Baseline) -> Rulings {
        self.rule(&mut Audit::new(baseline))
    }

    /// Adds the gaps that `check` would find too, and then the losses that those do not explain.
    pub fn record(&self, mut baseline: Baseline) -> Baseline {
        // Once a gap is accepted, the old build may turn out to have served one more device, which shows further gaps.
        for is_last in [false, false, true] {
            let mut audit = Audit::new(&baseline);
            let mut new_gaps = self.rule(&mut audit).new_gaps;
            new_gaps.retain(|gap| is_last || !gap.is_loss);
            baseline = audit.baseline_with(new_gaps, is_last && !self.is_partial);
        }
        baseline
    }

    fn rule(&self, audit: &mut Audit) -> Rulings {
        let short_paths = BySide::from_fn(|side| {
            let of_errors = self.errors[side].iter().flatten().map(|scope| &scope.paths);
            ShortPaths::of(HashSet::<_>::from_iter(self.paths[side].iter().chain(of_errors)).into_iter())
        });
        let mut ruler = Ruler { audit, short_paths, new_gaps: Vec::new() };
        let errors = BySide::from_fn(|side| {
            self.errors[side].iter().map(|scope| ruler.rule_on_errors(scope.as_ref()?, side)).collect()
        });
        let mut unserved = HashSet::new();
        for gap in &self.gaps.old {
            unserved.extend(gap.devices.iter().filter(|device| ruler.open_parts(gap, Some(device)).is_err()));
        }
        // An accepted loss explains only an accepted gap.
        let (mut losses, mut explained) = (Vec::new(), BTreeMap::<bool, Explained>::new());
        for shortfall in &self.losses {
            for loss in ruler.rule_on(shortfall, &shortfall.devices) {
                explained.entry(loss.accepted.is_some()).or_default().add(shortfall, &loss.devices);
                losses.push(loss);
            }
        }
        let worse = self.gaps.worse.iter().map(|gap| (gap, gap.devices.clone()));
        let other = self
            .gaps
            .other
            .iter()
            .map(|gap| (gap, gap.devices.iter().filter(|it| !unserved.contains(it)).cloned().collect()));
        for (shortfall, devices) in worse.chain(other).filter(|(_, devices)| !Vec::is_empty(devices)) {
            let is_explained =
                |gap: &Loss| explained.get(&gap.accepted.is_some()).is_some_and(|it| it.has(shortfall, &gap.devices));
            losses.extend(ruler.rule_on(shortfall, &devices).into_iter().filter(|gap| !is_explained(gap)));
        }
        Rulings { losses, errors, new_gaps: ruler.new_gaps }
    }
}

/// One cause is one finding: a gap is not listed on the devices where its file or set has a loss that stands for it.
#[derive(Default)]
struct Explained(HashSet<(BaselinePaths, String)>);

impl Explained {
    fn add(&mut self, loss: &Shortfall, devices: &[String]) {
        for paths in &loss.new_paths {
            self.0.extend(devices.iter().map(|device| (paths.clone(), device.clone())));
        }
    }

    fn has(&self, gap: &Shortfall, devices: &[String]) -> bool {
        devices.iter().all(|device| self.0.contains(&(gap.paths.clone(), device.clone())))
    }
}

struct Ruler<'a, 'b> {
    audit: &'a mut Audit<'b>,
    short_paths: BySide<ShortPaths>,
    new_gaps: Vec<Gap>,
}

impl Ruler<'_, '_> {
    /// The baseline's reason, or the indexes of the parts that it does not accept.
    fn open_parts(&mut self, shortfall: &Shortfall, device: Option<&String>) -> Result<String, Vec<usize>> {
        let mut open = Vec::from_iter(0..shortfall.parts.len());
        for paths in iter::once(&shortfall.paths).chain(&shortfall.new_paths) {
            let parts = open.iter().map(|&index| &shortfall.parts[index]);
            match self.audit.rule(paths, device.map(String::as_str), parts, Consulted::GapsAndLosses) {
                Ruling::Accepted { reason } => return Ok(reason),
                Ruling::New { open: left } => open = left.into_iter().map(|index| open[index]).collect(),
            }
        }
        Err(open)
    }

    /// One loss for the devices on which the baseline makes the same of a shortfall.
    fn rule_on(&mut self, shortfall: &Shortfall, devices: &[String]) -> Vec<Loss> {
        let mut by_ruling: IndexMap<_, Vec<&String>> = IndexMap::new();
        for device in devices.iter().map(Some).chain(devices.is_empty().then_some(None)) {
            by_ruling.entry(self.open_parts(shortfall, device)).or_default().extend(device);
        }
        let Shortfall { criterion, paths, reason, kind, parts, .. } = shortfall;
        let is_loss = *criterion != Criterion::NewGaps;
        let mut losses = Vec::new();
        for (ruling, devices) in by_ruling {
            let devices = shortest_names(devices);
            let open = ruling.clone().err().unwrap_or_else(|| (0..parts.len()).collect());
            let missing =
                Vec::from_iter(open.iter().filter_map(|&index| parts[index].first()).map(|name| name.to_string()));
            if ruling.is_err() {
                let path = self.short_paths[if is_loss { Side::Old } else { Side::New }].path_to_write(paths);
                for device in devices.iter().map(|it| Some(it.as_str())).chain(devices.is_empty().then_some(None)) {
                    let gap = Gap::new(path.clone(), device, *kind, missing.iter().map(String::as_str));
                    self.new_gaps.push(Gap { is_loss, ..gap });
                }
            }
            let (path, reason) = (paths.short.clone(), reason.clone());
            losses.push(Loss { criterion: *criterion, path, devices, reason, missing, accepted: ruling.ok() });
        }
        losses
    }

    /// Why the errors of a file are no failure, if they are none.
    fn rule_on_errors(&mut self, ErrorScope { paths, kind }: &ErrorScope, side: Side) -> Option<String> {
        let (mut kernels, mut devices) = (&Vec::new(), vec![None]);
        let mut is_loss = matches!(side, Side::Old);
        match kind {
            // The file has been read whole, so nothing of the old build is unknown.
            ErrorKind::Unlaunchable(_) if is_loss => return Some(ONLY_IN_OLD.to_owned()),
            ErrorKind::Unlaunchable(names) => kernels = names,
            // To `check` that is a gap, on whichever devices it is asked about.
            ErrorKind::NoArchive => {
                (is_loss, devices) = (true, Processor::all().iter().map(|row| Some(row.name)).collect())
            }
            ErrorKind::Damage | ErrorKind::Unread => {}
        }
        let parts = Vec::from_iter(kernels.iter().map(|name| PartNames::from([name.as_str().into()])));
        let consulted = if is_loss { Consulted::GapsAndLosses } else { Consulted::Gaps };
        let mut unlisted = Vec::new();
        for device in devices {
            match self.audit.rule(paths, device, &parts, consulted) {
                Ruling::Accepted { reason } => return Some(reason),
                Ruling::New { open } => unlisted = open,
            }
        }
        if *kind != ErrorKind::Damage {
            let names = unlisted.iter().map(|&index| kernels[index].as_str());
            let gap = Gap::new(self.short_paths[side].path_to_write(paths), None, PartKind::Kernels, names);
            self.new_gaps.push(Gap { is_loss, ..gap });
        }
        None
    }
}
