//! What the gate wants to know of a file in none of the formats for code: how it starts, and what an index says.

use std::io::{self, BufReader, Read};

use super::Scan;
use crate::inspect::budget::Stopped;
use crate::inspect::codec::{Compression, Metered};
use crate::inspect::error::FormatError;
use crate::inspect::region::Region;
use crate::inspect::tensile::{self, Catalog};
use crate::spec::tensile::{DEFLATED_EXTENSION, is_named_as_catalog};

impl<'a> Scan<'a> {
    /// Keeps the first bytes of a file that has turned out to have no known format, but not those of a part.
    pub(super) fn note_unknown(&mut self, head: &[u8]) {
        if self.options.is_for_gate && self.context.member.is_none() {
            self.traits.head.get_or_insert_with(|| head.into());
        }
    }

    pub(super) fn read_unknown_file(&mut self, file: &Region<'a>, head: &[u8]) -> Result<(), Stopped> {
        self.read_unknown(&mut file.cursor(), head);
        self.check_running()
    }

    /// `stream` starts with `head`. It is read only as far as it is of use.
    pub(super) fn read_unknown(&mut self, stream: &mut dyn Read, head: &[u8]) {
        self.note_unknown(head);
        let Some(walk) = self.walk.as_ref().filter(|_| self.options.is_for_gate && self.context.member.is_none())
        else {
            return;
        };
        let path = walk.location.own_path();
        if is_named_as_catalog(&path) {
            let catalog = self.read_catalog(stream, path.ends_with(DEFLATED_EXTENSION));
            self.traits.catalog = self.ok_or_report(catalog);
        } else if tensile::may_start(head) {
            // An index or a link can lead to a catalog of any name. If this is none, it is no concern of the gate's.
            self.traits.catalog = self.read_catalog(stream, false).ok();
        }
    }

    fn read_catalog(&self, stream: &mut dyn Read, is_deflated: bool) -> Result<Catalog, FormatError> {
        let (budget, compression) = (self.budget, Compression::Zlib);
        if !is_deflated {
            return tensile::read(BufReader::new(stream), &budget.limits);
        }
        let decoder = compression.decoder(BufReader::new(stream), &budget.limits);
        let decoder = decoder.map_err(|error: io::Error| tensile::damage(&error, 0))?;
        tensile::read(BufReader::new(Metered { decoder, compression, budget }), &budget.limits)
    }
}
