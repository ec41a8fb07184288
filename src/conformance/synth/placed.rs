//! Bytes that remember which payloads lie in them.

use sha2::{Digest, Sha256};

use super::Append;
use crate::outcome::Hex;
use crate::recipe::{Origin, Place, Placement};

/// A file or a part of one. Offsets count from its own start.
#[derive(Default)]
pub(crate) struct Placed {
    pub bytes: Vec<u8>,
    pub payloads: Vec<(Origin, Placement)>,
}

/// Bytes without a payload.
impl From<Vec<u8>> for Placed {
    fn from(bytes: Vec<u8>) -> Placed {
        Placed { bytes, payloads: Vec::new() }
    }
}

impl Placed {
    /// Bytes that are one payload.
    pub(super) fn payload(origin: impl Into<Origin>, bytes: Vec<u8>) -> Placed {
        let sha256 = Hex(&Sha256::digest(&bytes)).to_string();
        let placement = Placement { place: Place::At(0), size: bytes.len() as u64, sha256 };
        Placed { bytes, payloads: vec![(origin.into(), placement)] }
    }

    /// Returns where the part starts.
    pub(super) fn append(&mut self, part: Placed) -> u64 {
        let start = self.bytes.len() as u64;
        self.bytes.extend(&part.bytes);
        self.adopt(part, Place::At(start));
        start
    }

    /// As [`Placed::append`], after zeros up to a multiple of `align`.
    pub(super) fn append_aligned(&mut self, part: Placed, align: u64) -> u64 {
        self.bytes.pad_to(align);
        self.append(part)
    }

    /// Takes over the payloads of a part whose bytes have been written at `place`.
    pub(super) fn adopt(&mut self, part: Placed, place: Place) {
        for (origin, mut payload) in part.payloads {
            payload.place = match (place, payload.place) {
                (Place::At(start), Place::At(offset)) => Place::At(start + offset),
                (Place::Compressed, _) | (_, Place::Compressed) => Place::Compressed,
                _ => Place::Unstated,
            };
            self.payloads.push((origin, payload));
        }
    }
}
