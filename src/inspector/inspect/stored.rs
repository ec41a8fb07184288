//! What each object takes of the compressed stream that it is in.

use std::collections::HashMap;

use crate::outcome::Object;

/// A compressed bundle, a frame of a kpack archive, or an `.aks2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CompressedStream {
    /// Tells it from the others of its file.
    pub index: u64,
    /// Its bytes in the file.
    pub size: u64,
}

/// What one object has of the bytes that a stream inflates to.
#[derive(Clone, Copy)]
pub(super) struct StreamPart {
    pub stream: CompressedStream,
    pub inflated_size: u64,
}

/// The bytes of a stream that have not been shared out.
struct Remainder {
    stored: u128,
    inflated: u128,
}

/// Divides each stream among its objects, in proportion to their sizes, so that the shares add up to it. Each part comes
/// with the index of its object.
pub(super) fn apportion(objects: &mut [Object], parts: &[(usize, StreamPart)]) {
    let mut remainders = HashMap::new();
    for (_, part) in parts {
        let whole = remainders.entry(part.stream).or_insert(Remainder { stored: part.stream.size.into(), inflated: 0 });
        whole.inflated += u128::from(part.inflated_size);
    }
    for (index, part) in parts {
        let Some(left) = remainders.get_mut(&part.stream) else { continue };
        // Each share is taken from what is left, so nothing is lost to rounding.
        let share = (left.stored * u128::from(part.inflated_size)).checked_div(left.inflated).unwrap_or(0);
        left.stored -= share;
        left.inflated -= u128::from(part.inflated_size);
        objects[*index].stored_size = u64::try_from(share).ok();
    }
}
