//! Choices drawn from bytes. When the bytes run out, each choice is its first and plainest.

use arbitrary::Unstructured;
use strum::VariantArray;

use super::Space;
use crate::outcome::Claim;

pub(super) struct Generator<'a, 'bytes> {
    pub space: Space,
    bytes: &'a mut Unstructured<'bytes>,
}

impl<'a, 'bytes> Generator<'a, 'bytes> {
    pub fn new(space: Space, bytes: &'a mut Unstructured<'bytes>) -> Self {
        Generator { space, bytes }
    }

    pub fn has(&self, claim: Claim) -> bool {
        self.space.claims.meets(claim)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.bytes.choose_index(limit).unwrap_or(0)
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == chances - 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn any<T: VariantArray + Copy>(&mut self) -> T {
        self.pick(T::VARIANTS)
    }

    /// One of the choices whose claim is made.
    pub fn claimed<T: Copy>(&mut self, choices: &[(Claim, T)]) -> Option<T> {
        let claims = self.space.claims;
        let mut claimed = choices.iter().filter(|(claim, _)| claims.contains(*claim));
        claimed.nth(self.below(claimed.clone().count())).map(|(_, choice)| *choice)
    }

    /// Draws a value one time in `chances`.
    pub fn rarely<T>(&mut self, chances: usize, draw: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.one_in(chances) { Some(draw(self)) } else { None }
    }

    /// Picks one of `counts`, and draws that many values.
    pub fn several<T>(&mut self, counts: &[usize], mut draw: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.pick(counts)).map(|_| draw(self)).collect()
    }
}

/// Enough bytes for any input, from SplitMix64, so that a seed means the same everywhere.
pub(crate) fn entropy(seed: u64, index: u64) -> Vec<u8> {
    const WORDS: u64 = 160;
    const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
    let start = mix(mix(seed).wrapping_add(index));
    let mut bytes = Vec::with_capacity(8 * WORDS as usize);
    for step in 1..=WORDS {
        bytes.extend(mix(start.wrapping_add(step.wrapping_mul(GOLDEN_GAMMA))).to_le_bytes());
    }
    bytes
}

fn mix(state: u64) -> u64 {
    let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ state >> 31
}
