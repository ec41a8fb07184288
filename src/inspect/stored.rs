//! What each object takes of the compressed stream that it is in.

use std::collections::HashMap;

use crate::outcome::Object;

/// A compressed bundle, a frame of a kpack archive, or an `.aks2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Packed {
    /// Tells it from the others of its file.
    pub index: u64,
    /// Its bytes in the file.
    pub size: u64,
}

/// The index of an object, its stream, and the bytes that it has of what that inflates to.
pub(super) type Share = (usize, Packed, u64);

/// Divides each stream among its objects, in proportion to their sizes, so that the shares add up to it.
pub(super) fn apportion(objects: &mut [Object], shares: &[Share]) {
    // For each stream, its bytes and the inflated bytes that have not been shared out.
    let mut left: HashMap<Packed, (u128, u128)> = HashMap::new();
    for &(_, packed, size) in shares {
        left.entry(packed).or_insert((packed.size.into(), 0)).1 += u128::from(size);
    }
    for &(index, packed, size) in shares {
        let Some((stored, inflated)) = left.get_mut(&packed) else { continue };
        let share = (*stored * u128::from(size)).checked_div(*inflated).unwrap_or(0);
        *stored -= share;
        *inflated -= u128::from(size);
        objects[index].stored_size = u64::try_from(share).ok();
    }
}
