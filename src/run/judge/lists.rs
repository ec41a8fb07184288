//! Comparing the lists of a reply: its objects, and the kernels of each.

use serde_json::{Value, json};

use super::pairing::{Costs, Pairing};
use super::{Judge, Mistake, Step, kernel};
use crate::oracle::{ExpectedKernel, ExpectedObject};
use crate::outcome::Claim;

/// Past so many pairs of items, lists are compared side by side.
const MAX_PAIRS: usize = 10_000;
/// How many kernel names a difference quotes.
const MAX_NAMES: usize = 100;

/// An item of a reply, with its index there.
type Item<'v> = (usize, &'v Value);

impl Judge<'_> {
    pub(super) fn objects<'r>(
        &mut self,
        right: impl Iterator<Item = &'r ExpectedObject>,
        allows_more: bool,
        reply: &Value,
    ) {
        let Some(got) = reply["objects"].as_array() else {
            return self.differ("objects", Mistake::Refusal, json!("a list"), reply.get("objects"));
        };
        let with_hosts = self.claims.contains(Claim::HostEntries);
        let is_host =
            |it: &Value| it["kind"] == "host" || it["bundle_id"].as_str().is_some_and(|id| id.starts_with("host-"));
        let mut right: Vec<_> = right.filter(|object| with_hosts || !object.is_host()).collect();
        let mut got: Vec<_> = got.iter().enumerate().filter(|(_, object)| with_hosts || !is_host(object)).collect();
        if right.len() * got.len() > MAX_PAIRS && !self.claims.contains(Claim::Order) {
            self.sort_objects(&mut right, &mut got);
        }
        let is_optional: Vec<_> = right.iter().map(|object| object.optional).collect();
        let required = is_optional.iter().filter(|is_optional| !**is_optional).count();
        self.inside(Step::Key("objects"), |judge| {
            if got.len() < required || got.len() > right.len() && !allows_more {
                let mistake = if got.is_empty() { Mistake::Refusal } else { Mistake::Listing };
                let nearest = if got.len() < required { required } else { right.len() };
                judge.differ("length", mistake, json!(nearest), Some(&json!(got.len())));
            } else {
                judge.list(&right, &got, (is_optional, allows_more), &Self::object);
            }
        });
    }

    /// Puts both lists in one order, by those of the fields that tell objects apart which are claimed and stated.
    fn sort_objects(&self, right: &mut [&ExpectedObject], got: &mut [Item]) {
        let is_key = |claim, is_stated: fn(&ExpectedObject) -> bool| {
            self.claims.contains(claim) && right.iter().all(|object| is_stated(object))
        };
        let by_bundle = is_key(Claim::BundleIndex, |it| it.bundle.first().is_some());
        let by_id = is_key(Claim::BundleId, |it| it.bundle_id.first().is_some());
        let by_offset = is_key(Claim::Offset, |it| it.offset.first().is_some());
        let key = |bundle: Option<u64>, id: Option<&str>, offset: Option<u64>| {
            (bundle.filter(|_| by_bundle), id.filter(|_| by_id).map(str::to_owned), offset.filter(|_| by_offset))
        };
        right.sort_by_cached_key(|it| {
            let id = it.bundle_id.first().and_then(Option::as_deref);
            key(it.bundle.first().copied().flatten(), id, it.offset.first().copied().flatten())
        });
        got.sort_by_cached_key(|(_, it)| key(it["bundle"].as_u64(), it["bundle_id"].as_str(), it["offset"].as_u64()));
    }

    pub(super) fn kernels(&mut self, object: &ExpectedObject, got: &Value) {
        let claims = self.claims & kernel::claims();
        let Some(kernels) = object.kernels.as_ref().filter(|_| !claims.is_empty()) else { return };
        let mistake = Mistake::Field(Claim::KernelNames);
        let Some(listed) = got["kernels"].as_array() else {
            return self.differ("kernels", mistake, json!("a list"), got.get("kernels"));
        };
        if listed.len() == kernels.len() {
            let (mut right, mut listed) = (Vec::from_iter(kernels), Vec::from_iter(listed.iter().enumerate()));
            if right.len() * listed.len() > MAX_PAIRS && !self.claims.contains(Claim::Order) {
                right.sort_by_key(|kernel| kernel.name.first().filter(|_| claims.contains(Claim::KernelNames)));
                listed
                    .sort_by_key(|(_, kernel)| kernel["name"].as_str().filter(|_| claims.contains(Claim::KernelNames)));
            }
            let are_counts_documented = is_before_gfx10(object);
            let compare =
                |judge: &mut Self, right: &ExpectedKernel, got: &Value| judge.kernel(right, got, are_counts_documented);
            self.inside(Step::Key("kernels"), |judge| {
                judge.list(&right, &listed, (vec![false; right.len()], false), &compare)
            });
        } else if claims.contains(Claim::KernelNames) {
            let right_names = kernels.iter().take(MAX_NAMES).map(|kernel| json!(kernel.name)).collect();
            let names = listed.iter().take(MAX_NAMES).map(|kernel| kernel["name"].clone()).collect();
            self.differ("kernels", mistake, right_names, Some(&names));
        } else {
            let (right, got) = (json!(kernels.len()), json!(listed.len()));
            self.inside(Step::Key("kernels"), |judge| judge.differ("length", mistake, right, Some(&got)));
        }
    }

    /// Compares two lists whose lengths fit: in order or, if the inspector promises none, in the pairing that fits best.
    fn list<T>(
        &mut self,
        right: &[&T],
        got: &[Item],
        (is_optional, allows_more): (Vec<bool>, bool),
        compare: &dyn Fn(&mut Self, &T, &Value),
    ) {
        let check = |judge: &mut Self, right: &T, (index, got): Item| {
            judge.inside(Step::Index(index), |judge| compare(judge, right, got));
        };
        let check_all = |judge: &mut Self, pairing: &Pairing| {
            for (right, column) in right.iter().zip(pairing) {
                column.iter().for_each(|column| check(judge, right, got[*column]));
            }
        };
        let side_by_side: Pairing = (0..right.len()).map(|row| Some(row).filter(|_| row < got.len())).collect();
        if right.len() * got.len() > MAX_PAIRS {
            return check_all(self, &side_by_side);
        } else if got.len() >= right.len() && self.cost(|judge| check_all(judge, &side_by_side)) == 0 {
            return;
        }
        let row = |right: &&T| got.iter().map(|got| self.cost(|judge| check(judge, right, *got))).collect();
        let costs = Costs { of_pairs: right.iter().map(row).collect(), is_optional, allows_more };
        let (in_order, in_any_order) = (costs.in_order(), costs.in_any_order());
        if costs.is_free(&in_order) {
            return;
        }
        if !self.claims.contains(Claim::Order) {
            check_all(self, &in_any_order);
        } else if costs.is_free(&in_any_order) {
            let places: Vec<_> = in_any_order.into_iter().flatten().collect();
            let mut sorted = places.clone();
            sorted.sort_unstable();
            self.differ("order", Mistake::Field(Claim::Order), json!(sorted), Some(&json!(places)));
        } else {
            check_all(self, &in_order);
        }
    }
}

/// AMDGPUUsage defines the register counts for GFX6 to GFX9.
fn is_before_gfx10(object: &ExpectedObject) -> bool {
    let processor = object.target.first().and_then(|target| target.as_ref()?.processor.first());
    processor.is_some_and(|name| !name.starts_with("gfx1"))
}
