//! The target features (AMDGPUUsage 22.1.8: Target Features; Header).

use std::ops::{Index, IndexMut};

use strum::{EnumCount, VariantArray};

/// A feature that a target ID can set. The order is the canonical one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, VariantArray)]
pub(crate) enum Feature {
    Sramecc,
    Xnack,
}

struct Row {
    name: &'static str,
    /// The other ways in which the plus form writes it.
    old_names: &'static [&'static str],
    /// Its bit of `e_flags` in v3.
    bit_v3: u32,
    /// Where its two bits of `e_flags` start from v4.
    shift_v4: u32,
}

impl Feature {
    const fn row(self) -> Row {
        match self {
            Feature::Sramecc => Row { name: "sramecc", old_names: &["sram-ecc"], bit_v3: 0x200, shift_v4: 10 },
            Feature::Xnack => Row { name: "xnack", old_names: &[], bit_v3: 0x100, shift_v4: 8 },
        }
    }

    pub fn all() -> impl Iterator<Item = Feature> + Clone {
        Feature::VARIANTS.iter().copied()
    }

    /// Looks up a name of either form.
    pub fn named(name: &str) -> Option<Feature> {
        Feature::all().find(|feature| feature.name() == name || feature.row().old_names.contains(&name))
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn bit_v3(self) -> u32 {
        self.row().bit_v3
    }

    pub fn shift_v4(self) -> u32 {
        self.row().shift_v4
    }
}

/// A value for each feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PerFeature<T>([T; Feature::COUNT]);

impl<T> PerFeature<T> {
    pub fn from_fn(mut value: impl FnMut(Feature) -> T) -> PerFeature<T> {
        PerFeature(std::array::from_fn(|index| value(Feature::VARIANTS[index])))
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> PerFeature<U> {
        PerFeature(self.0.map(change))
    }
}

impl<T: Copy> PerFeature<T> {
    pub fn all(value: T) -> PerFeature<T> {
        PerFeature([value; Feature::COUNT])
    }

    pub fn iter(self) -> impl Iterator<Item = (Feature, T)> {
        Feature::all().zip(self.0)
    }

    pub fn values(self) -> impl Iterator<Item = T> {
        self.0.into_iter()
    }
}

impl<T> Index<Feature> for PerFeature<T> {
    type Output = T;

    fn index(&self, feature: Feature) -> &T {
        &self.0[feature as usize]
    }
}

impl<T> IndexMut<Feature> for PerFeature<T> {
    fn index_mut(&mut self, feature: Feature) -> &mut T {
        &mut self.0[feature as usize]
    }
}
