//! Groups of numbers, which become one as they are joined.

use std::collections::BTreeMap;

/// A disjoint-set forest. At first each number is a group of its own.
pub(crate) struct Partition {
    /// A root is its own parent, and the lowest number of its group.
    parents: Vec<usize>,
}

impl Partition {
    pub fn new(count: usize) -> Partition {
        Partition { parents: (0..count).collect() }
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other)] = one.min(other);
    }

    /// Each group in rising order, and the groups by their lowest numbers.
    pub fn groups(&mut self) -> impl Iterator<Item = Vec<usize>> + use<> {
        let mut by_root: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for number in 0..self.parents.len() {
            by_root.entry(self.root(number)).or_default().push(number);
        }
        by_root.into_values()
    }

    /// The lowest number of a group.
    fn root(&mut self, mut number: usize) -> usize {
        while self.parents[number] != number {
            // Halving the path keeps the trees flat.
            self.parents[number] = self.parents[self.parents[number]];
            number = self.parents[number];
        }
        number
    }
}
