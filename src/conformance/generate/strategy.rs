//! A [`Space`] as a proptest strategy.

use std::fmt::Debug;

use arbitrary::Unstructured;
use proptest::prelude::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::{Pace, Shrink, Space, entropy};
use crate::outcome::Claims;

#[derive(Debug)]
pub(super) struct Drawn<T> {
    space: Space,
    draw: fn(Space, &mut Unstructured) -> T,
}

impl<T> Drawn<T> {
    pub fn new(space: Space, draw: fn(Space, &mut Unstructured) -> T) -> Drawn<T> {
        Drawn { space, draw }
    }
}

impl<T: Shrink + Clone + Debug> Strategy for Drawn<T> {
    type Tree = Shrinking<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let seed = any::<u64>().new_tree(runner)?.current();
        let drawn = (self.draw)(self.space, &mut Unstructured::new(&entropy(seed, 0)));
        Ok(Shrinking {
            claims: self.space.claims,
            failing: drawn.clone(),
            current: drawn,
            untried: Vec::new().into_iter(),
        })
    }
}

pub(super) struct Shrinking<T> {
    claims: Claims,
    failing: T,
    current: T,
    untried: std::vec::IntoIter<T>,
}

impl<T: Shrink + Clone + Debug> ValueTree for Shrinking<T> {
    type Value = T;

    fn current(&self) -> T {
        self.current.clone()
    }

    /// The current input fails, so those one step simpler are tried next.
    fn simplify(&mut self) -> bool {
        self.failing = self.current.clone();
        self.untried =
            Vec::from_iter(self.failing.simpler(self.claims, Pace::Any).into_iter().filter_map(|make| make()))
                .into_iter();
        self.complicate()
    }

    /// The current input passes, so the next simplification of the last failing one is tried.
    fn complicate(&mut self) -> bool {
        let next = self.untried.next();
        let has_next = next.is_some();
        self.current = next.unwrap_or_else(|| self.failing.clone());
        has_next
    }
}
