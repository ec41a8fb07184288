//! The names of the kernels in each bundle of a file, gathered while the walk shows its objects.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use foldhash::fast::RandomState;

use super::gap::PartNames;
use crate::outcome::Kernel;

/// Keeps each name once. A Tensile library has all of its long names in a shard and again in a code object.
#[derive(Default)]
pub(super) struct Interner(HashSet<Arc<str>, RandomState>);

impl Interner {
    pub fn get(&mut self, name: &str) -> Arc<str> {
        if let Some(known) = self.0.get(name) {
            return known.clone();
        }
        let name = Arc::<str>::from(name);
        self.0.insert(name.clone());
        name
    }
}

/// By the index of the bundle.
#[derive(Default)]
pub(super) struct KernelNames(HashMap<Option<u64>, OfBundle>);

#[derive(Default)]
struct OfBundle {
    objects: u32,
    /// Those of its first object. Most objects have just these, in this order, which saves looking them up.
    first: Vec<Arc<str>>,
    objects_like_first: u32,
    /// How many of the other objects have each name.
    others: HashMap<Arc<str>, u32, RandomState>,
}

/// The kernels of one bundle.
#[derive(Default)]
pub(super) struct BundleKernels {
    /// Those that best tell it from the file's other bundles come first: its index changes with each build.
    pub names: PartNames,
    /// How many of them some of its objects lack.
    pub uneven: u64,
}

impl KernelNames {
    pub fn add(&mut self, bundle: Option<u64>, kernels: &[Kernel], interner: &mut Interner) {
        let (known, names) = (self.0.entry(bundle).or_default(), kernels.iter().map(|kernel| kernel.name.as_str()));
        if known.objects == 0 {
            known.first = names.clone().map(|name| interner.get(name)).collect();
        }
        known.objects += 1;
        if names.clone().eq(known.first.iter().map(|name| &**name)) {
            known.objects_like_first += 1;
            return;
        }
        for name in names {
            match known.others.get_mut(name) {
                Some(count) => *count += 1,
                None => _ = known.others.insert(interner.get(name), 1),
            }
        }
    }

    pub fn finish(mut self) -> HashMap<Option<u64>, BundleKernels> {
        // A template's kernel can be in many bundles, and then identifies none of them.
        let mut occurrences: HashMap<Arc<str>, u64, RandomState> = HashMap::default();
        for OfBundle { first, objects_like_first, others, .. } in self.0.values_mut() {
            for name in first.drain(..) {
                *others.entry(name).or_default() += *objects_like_first;
            }
            for name in others.keys() {
                *occurrences.entry(name.clone()).or_default() += 1;
            }
        }
        let mut bundles = HashMap::new();
        for (index, OfBundle { objects, others: counts, .. }) in self.0 {
            let uneven = counts.values().filter(|&&count| index.is_some() && count < objects).count() as u64;
            let mut names = Vec::from_iter(counts.into_keys());
            names.sort_by_cached_key(|name| (occurrences[name], name.len(), name.clone()));
            bundles.insert(index, BundleKernels { names: names.into(), uneven });
        }
        bundles
    }
}
