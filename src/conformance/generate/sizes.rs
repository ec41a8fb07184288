//! Making one length, count or offset of a sound recipe large. Each is rare, since a large file takes long to ask.

use super::Generator;
use crate::outcome::Claim;
use crate::recipe::{Bundle, Compression, Host, Method, Object, Repetition};
use crate::spec::shipped::WIDTH_BOUNDARIES;

/// How many of the boundaries a count reaches. The others are for bytes, which cost less.
const COUNTED_BOUNDARIES: usize = 2;

impl Generator<'_, '_> {
    /// A number at one of the boundaries, or anywhere below twice that.
    fn near(&mut self, boundaries: &[u32]) -> u32 {
        let boundary = self.pick(boundaries);
        if self.one_in(2) { self.below(2 * boundary as usize) as u32 } else { boundary - self.below(2) as u32 }
    }

    pub fn length(&mut self) -> u32 {
        self.near(&WIDTH_BOUNDARIES)
    }

    pub fn count(&mut self) -> u32 {
        self.near(&WIDTH_BOUNDARIES[..COUNTED_BOUNDARIES])
    }

    pub fn enlarge_object(&mut self, object: &mut Object) {
        match self.below(11) {
            0 | 1 => object.padding = self.length(),
            2 | 3 => object.size = self.length(),
            4 => object.more_sections = self.count(),
            5 => object.more_segments = self.count(),
            6 => object.more_symbols = self.count(),
            7 => object.more_keys = self.count(),
            8 => object.other_note_size = self.length(),
            9 => object.binary_size = self.length(),
            _ => object.base_address = 4096 << self.below(24),
        }
    }

    pub fn enlarge_bundle(&mut self, bundle: &mut Bundle) {
        let entry = self.below(bundle.entries.len());
        match (self.below(16), bundle.entries.get_mut(entry)) {
            (0, _) => (bundle.more_entries, bundle.align) = (self.count(), Some(8)),
            (1..6, Some(entry)) if entry.id.is_host() && entry.id.fields.is_none() => entry.id.length = self.length(),
            (_, Some(entry)) if entry.payload.is_some() => entry.size = self.length(),
            (_, Some(entry)) => entry.object.iter_mut().for_each(|object| object.padding = self.length()),
            _ => {}
        }
    }

    pub fn tune_compression(&mut self, compression: &mut Compression) {
        // The higher levels take long to set up.
        compression.level = Some(self.pick(&[2, 3, 6]));
        if compression.method == Method::Zstd {
            compression.window_log = Some(10 + self.below(18) as u8);
            compression.no_content_size = self.one_in(2);
        }
    }

    pub fn enlarge_host(&mut self, host: &mut Host) {
        match self.below(4) {
            0 => host.more_sections = self.count(),
            1 => host.padding = self.length(),
            _ if self.has(Claim::Concatenated) => host.wrapper_stride = Some(self.pick(&[24, 64])),
            _ => {}
        }
    }

    /// A short part of an ID of `length` bytes, many times over. A pattern that backtracks needs an end that fails it.
    pub fn repetition(&mut self, length: usize) -> Repetition {
        let at = self.below(length);
        Repetition {
            at: at as u32,
            length: 1 + self.below((length - at).min(8)) as u32,
            times: self.pick(&[30, 300, 3000]),
            end: self.pick(&["", "!", "-", ":"]).to_owned(),
        }
    }
}
