//! Splitting a run between machines.

use std::str::FromStr;

/// One of several equal shares of the selected cases, written `I/N` with `I` from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

/// Text that is no [`Shard`].
#[derive(Debug, thiserror::Error)]
#[error("a shard is I/N with I from 1 to N, such as 1/4")]
#[non_exhaustive]
pub struct ShardError;

impl Shard {
    /// Deals cases in turn, so that a slow family is spread over all shards.
    pub(super) fn share<T>(self, items: Vec<T>) -> Vec<T> {
        items.into_iter().enumerate().filter(|(place, _)| self.has(*place)).map(|(_, item)| item).collect()
    }

    /// Whether it gets the item at this place, counted from 0.
    pub(super) fn has(self, place: usize) -> bool {
        place % self.count == self.index - 1
    }
}

/// The only shard of one: everything.
impl Default for Shard {
    fn default() -> Shard {
        Shard { index: 1, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Shard, ShardError> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => Ok(Shard { index, count }),
            _ => Err(ShardError),
        }
    }
}
