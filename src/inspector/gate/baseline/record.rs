//! Works out the baseline that accepts some more gaps.
//!
//! An entry of the previous baseline stays as it is unless some of it is stale, and then what is left of it takes its
//! place. The gaps that no entry accepts are merged into as few new entries as will do, and added at the end.

use std::collections::{BTreeMap, BTreeSet};

use super::audit::{Audit, Gap, Review};
use super::text::{self, Revision};
use super::{Baseline, Entry};

impl Baseline {
    /// There is one review for each entry.
    pub(super) fn revised(&self, reviews: Vec<Review>, new_gaps: Vec<Gap>) -> Baseline {
        let mut revisions = Vec::new();
        for (entry, Review { standing, stale }) in self.entries.iter().zip(reviews) {
            revisions.push(if stale.is_empty() {
                Revision::Keep
            } else {
                Revision::Replace(merge(standing, entry.reason.as_deref()))
            });
        }
        // An empty reason is written out, for a person to fill in.
        text::rewrite(self, &revisions, &merge(new_gaps, Some("")))
    }
}

impl Audit<'_> {
    /// The baseline with some more gaps. With `drops_losses`, the losses that have accepted nothing are taken out.
    pub fn baseline_with(&self, new_gaps: Vec<Gap>, drops_losses: bool) -> Baseline {
        self.baseline.revised(self.reviews(&|is_loss, _| is_loss && drops_losses), new_gaps)
    }
}

/// A gap without its device.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GapOnAnyDevice {
    is_loss: bool,
    path: String,
    kernels: Vec<String>,
    files: Vec<String>,
    /// An entry for the errors of a file has no devices, so it cannot be merged with one that has.
    is_about_errors: bool,
}

/// Joins the devices that have the same gap, and then the paths that have the same gaps on the same devices.
fn merge(gaps: Vec<Gap>, reason: Option<&str>) -> Vec<Entry> {
    let mut devices_by_gap: BTreeMap<GapOnAnyDevice, Vec<String>> = BTreeMap::new();
    for Gap { is_loss, path, device, kernels, files } in gaps {
        let gap = GapOnAnyDevice { is_loss, path, kernels, files, is_about_errors: device.is_none() };
        let devices = devices_by_gap.entry(gap).or_default();
        if let Some(device) = device
            && !devices.contains(&device)
        {
            devices.push(device);
        }
    }
    let mut paths_by_entry: BTreeMap<Entry, BTreeSet<String>> = BTreeMap::new();
    for (GapOnAnyDevice { is_loss, path, kernels, files, .. }, devices) in devices_by_gap {
        let without_paths =
            Entry { reason: reason.map(str::to_owned), lost: is_loss, paths: Vec::new(), devices, kernels, files };
        paths_by_entry.entry(without_paths).or_default().insert(path);
    }
    paths_by_entry.into_iter().map(|(entry, paths)| Entry { paths: Vec::from_iter(paths), ..entry }).collect()
}
