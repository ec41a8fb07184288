//! Comparing the lists of a reply: its objects, and the kernels of each.

use serde_json::{Value, json};

use super::pairing::{Costs, Pairing};
use super::{Judge, Mistake, Step};
use crate::oracle::{Expectation, ExpectedKernel, ExpectedObject};
use crate::outcome::{Claim, Claims};
use crate::spec::figures::Figure;

/// Trying every pair takes quadratic time. Past so many, lists are sorted and compared side by side.
const MAX_PAIRS: usize = 10_000;
/// How many kernel names a difference quotes.
const MAX_NAMES: usize = 100;

/// An item of a reply's list.
#[derive(Clone, Copy)]
struct Item<'v> {
    /// Its place in the reply, before any item was left out or sorted.
    index: usize,
    value: &'v Value,
}

fn items(list: &[Value]) -> Vec<Item<'_>> {
    list.iter().enumerate().map(|(index, value)| Item { index, value }).collect()
}

/// Whether a reply may list more objects than the right answer does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extras {
    Allowed,
    Wrong,
}

impl Extras {
    pub(super) fn under(right: &Expectation) -> Extras {
        if right.more_objects { Extras::Allowed } else { Extras::Wrong }
    }
}

/// A right list and a reply's, whose lengths fit.
struct Lists<'l, T, F> {
    right: &'l [&'l T],
    got: &'l [Item<'l>],
    /// Which of the right items the reply may leave out.
    is_optional: Vec<bool>,
    extras: Extras,
    /// The claim that promises their order.
    order: Claims,
    compare: F,
}

impl Judge<'_> {
    pub(super) fn objects<'r>(
        &mut self,
        right: impl Iterator<Item = &'r ExpectedObject>,
        extras: Extras,
        reply: &Value,
    ) {
        let Some(got) = reply["objects"].as_array() else {
            return self.differ("objects", Mistake::Refusal, json!("a list"), reply.get("objects"));
        };
        let (mut right, mut got) = (Vec::from_iter(right), items(got));
        if !self.claims.contains(Claim::HostEntries) {
            right.retain(|object| !object.is_host());
            got.retain(|object| !is_host(object.value));
        }
        let order = Claim::Order.part("objects");
        if self.needs_sorting(right.len(), got.len(), order) {
            sort_objects(self.claims, &mut right, &mut got);
        }
        let required = right.iter().filter(|object| !object.optional).count();
        self.inside(Step::Key("objects"), |judge| {
            if got.len() < required {
                let mistake = if got.is_empty() { Mistake::Refusal } else { Mistake::Listing };
                judge.wrong_length(mistake, required, got.len());
            } else if got.len() > right.len() && extras == Extras::Wrong {
                judge.wrong_length(Mistake::Listing, right.len(), got.len());
            } else {
                let is_optional = right.iter().map(|object| object.optional).collect();
                judge.lists(Lists { right: &right, got: &got, is_optional, extras, order, compare: Self::object });
            }
        });
    }

    pub(super) fn kernels(&mut self, object: &ExpectedObject, got: &Value) {
        let Some(right) = &object.kernels else { return };
        if !self.claims.meets(Figure::KERNEL_CLAIMS) {
            return;
        }
        let mistake = Mistake::Field(Claim::KernelNames.into());
        let Some(listed) = got["kernels"].as_array() else {
            return self.differ("kernels", mistake, json!("a list"), got.get("kernels"));
        };
        if listed.len() == right.len() {
            self.inside(Step::Key("kernels"), |judge| judge.kernel_by_kernel(right, listed, is_before_gfx10(object)));
        } else if self.claims.contains(Claim::KernelNames) {
            let right_names = right.iter().take(MAX_NAMES).map(|kernel| json!(kernel.name)).collect();
            let names = listed.iter().take(MAX_NAMES).map(|kernel| kernel["name"].clone()).collect();
            self.differ("kernels", mistake, right_names, Some(&names));
        } else {
            self.inside(Step::Key("kernels"), |judge| judge.wrong_length(mistake, right.len(), listed.len()));
        }
    }

    fn kernel_by_kernel(&mut self, right: &[ExpectedKernel], listed: &[Value], are_counts_documented: bool) {
        let (mut right, mut got) = (Vec::from_iter(right), items(listed));
        let order = Claim::Order.part("kernels");
        if self.needs_sorting(right.len(), got.len(), order) {
            sort_kernels(self.claims, &mut right, &mut got);
        }
        self.lists(Lists {
            right: &right,
            got: &got,
            is_optional: vec![false; right.len()],
            extras: Extras::Wrong,
            order,
            compare: |judge: &mut Self, right: &ExpectedKernel, got: &Value| {
                judge.kernel(right, got, are_counts_documented)
            },
        });
    }

    fn needs_sorting(&self, right_length: usize, got_length: usize, order: Claims) -> bool {
        right_length * got_length > MAX_PAIRS && !self.claims.contains(order)
    }

    fn wrong_length(&mut self, mistake: Mistake, right: usize, got: usize) {
        self.differ("length", mistake, json!(right), Some(&json!(got)));
    }

    /// Compares two lists in order or, if the inspector promises none, in the pairing that fits best.
    fn lists<T>(&mut self, lists: Lists<T, impl Fn(&mut Self, &T, &Value)>) {
        let (rows, columns) = (lists.right.len(), lists.got.len());
        let side_by_side: Pairing = (0..rows).map(|row| (row < columns).then_some(row)).collect();
        if rows * columns > MAX_PAIRS {
            let is_whole = rows == columns && !lists.is_optional.contains(&true);
            let pairing = if is_whole { side_by_side } else { lists.required_in_order(self) };
            return lists.compare_paired(self, &pairing);
        }
        // The usual reply is right and in order, and needs no search.
        if columns >= rows && self.cost(|judge| lists.compare_paired(judge, &side_by_side)) == 0 {
            return;
        }
        let costs = lists.costs(self);
        let (in_order, in_any_order) = (costs.in_order(), costs.in_any_order());
        if costs.is_free(&in_order) {
            return;
        }
        if !self.claims.contains(lists.order) {
            lists.compare_paired(self, &in_any_order);
        } else if costs.is_free(&in_any_order) {
            // Every item is right, so the order alone is reported.
            let places: Vec<_> = in_any_order.into_iter().flatten().collect();
            let mut sorted = places.clone();
            sorted.sort_unstable();
            self.differ("order", Mistake::Field(lists.order), json!(sorted), Some(&json!(places)));
        } else {
            lists.compare_paired(self, &in_order);
        }
    }
}

impl<'a, T, F: Fn(&mut Judge<'a>, &T, &Value)> Lists<'_, T, F> {
    fn compare_item(&self, judge: &mut Judge<'a>, right: &T, got: Item) {
        judge.inside(Step::Index(got.index), |judge| (self.compare)(judge, right, got.value));
    }

    fn compare_paired(&self, judge: &mut Judge<'a>, pairing: &Pairing) {
        for (right, column) in self.right.iter().zip(pairing) {
            if let Some(column) = column {
                self.compare_item(judge, right, self.got[*column]);
            }
        }
    }

    /// Gives each required item the next that fits it, in linear time. It ends with the first that none fits.
    fn required_in_order(&self, judge: &mut Judge<'a>) -> Pairing {
        let required = Vec::from_iter((0..self.right.len()).filter(|row| !self.is_optional[*row]));
        let (mut pairing, mut next) = (vec![None; self.right.len()], 0);
        for (done, row) in required.iter().copied().enumerate() {
            // Each later one needs an item too.
            let candidates = next..=self.got.len() - (required.len() - done);
            let mut cost =
                |column: &usize| judge.cost(|judge| self.compare_item(judge, self.right[row], self.got[*column]));
            let Some(column) = candidates.clone().find(|column| cost(column) == 0) else {
                pairing[row] = candidates.min_by_key(cost);
                break;
            };
            (pairing[row], next) = (Some(column), column + 1);
        }
        pairing
    }

    fn costs(&self, judge: &mut Judge<'a>) -> Costs {
        let mut of_pairs = Vec::new();
        for right in self.right {
            let mut row = Vec::new();
            for got in self.got {
                row.push(judge.cost(|judge| self.compare_item(judge, right, *got)));
            }
            of_pairs.push(row);
        }
        Costs { of_pairs, is_optional: self.is_optional.clone(), allows_more: self.extras == Extras::Allowed }
    }
}

/// An inspector may claim either of the two fields that tell a host entry.
fn is_host(object: &Value) -> bool {
    object["kind"] == "host" || object["bundle_id"].as_str().is_some_and(|id| id.starts_with("host-"))
}

/// Puts both lists in one order, by those of the fields that tell objects apart which are claimed and stated.
fn sort_objects(claims: Claims, right: &mut [&ExpectedObject], got: &mut [Item]) {
    // Each sort is stable, so the last decides first.
    if claims.contains(Claim::Processor) && right.iter().all(|object| object.optional || object.target.is_stated()) {
        right.sort_by_key(|object| object.target.iter().flatten().find_map(|target| target.processor.first()));
        got.sort_by_cached_key(|object| object.value["target"]["processor"].as_str());
    }
    if claims.contains(Claim::Offset) && right.iter().all(|object| object.optional || object.offset.first().is_some()) {
        right.sort_by_key(|object| object.offset.first());
        got.sort_by_cached_key(|object| object.value["offset"].as_u64());
    }
    if claims.contains(Claim::BundleId)
        && right.iter().all(|object| object.optional || object.bundle_id.first().is_some())
    {
        right.sort_by_key(|object| object.bundle_id.first());
        got.sort_by_cached_key(|object| object.value["bundle_id"].as_str());
    }
    if claims.contains(Claim::BundleIndex)
        && right.iter().all(|object| object.optional || object.bundle.first().is_some())
    {
        right.sort_by_key(|object| object.bundle.first());
        got.sort_by_cached_key(|object| object.value["bundle"].as_u64());
    }
}

/// As [`sort_objects`], for kernels.
fn sort_kernels(claims: Claims, right: &mut [&ExpectedKernel], got: &mut [Item]) {
    if claims.meets(Claim::Descriptor.part("entry_offset")) {
        right.sort_by_key(|kernel| kernel.descriptor.iter().flatten().find_map(|it| it.entry_offset.first()));
        got.sort_by_key(|kernel| kernel.value["descriptor"]["entry_offset"].as_i64());
    }
    if claims.contains(Claim::Symbol) {
        right.sort_by_key(|kernel| kernel.symbol.first());
        got.sort_by_key(|kernel| kernel.value["symbol"].as_str());
    }
    if claims.contains(Claim::KernelNames) {
        right.sort_by_key(|kernel| kernel.name.first());
        got.sort_by_key(|kernel| kernel.value["name"].as_str());
    }
}

/// AMDGPUUsage defines the register counts for GFX6 to GFX9.
fn is_before_gfx10(object: &ExpectedObject) -> bool {
    let Some(Some(target)) = object.target.first() else { return false };
    // The processor may be newer than the table, so its name has to tell.
    target.processor.first().is_some_and(|name| !name.starts_with("gfx1"))
}
