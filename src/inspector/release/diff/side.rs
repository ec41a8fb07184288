//! The two sides of a comparison, and a value for each.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy)]
pub(super) enum Side {
    Old,
    New,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Old, Side::New];

    pub fn other(self) -> Side {
        match self {
            Side::Old => Side::New,
            Side::New => Side::Old,
        }
    }
}

/// A value for the old build and one for the new, which a [`Side`] can index.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BySide<T> {
    pub old: T,
    pub new: T,
}

impl<T> BySide<T> {
    /// Makes the old value, and then the new one.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { old: value(Side::Old), new: value(Side::New) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Old => &self.old,
            Side::New => &self.new,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Old => &mut self.old,
            Side::New => &mut self.new,
        }
    }
}
