//! Scans containers for their entries.

use super::Scan;
use crate::inspect::budget::Stopped;
use crate::inspect::container::aks2::Aks2;
use crate::inspect::container::bundle::{self, BundleEntries, BundleRecord, BundleTable};
use crate::inspect::container::ccob::{self, CcobReader};
use crate::inspect::container::embedded::{Embedded, EmbeddedSearch};
use crate::inspect::container::kpack::{self, Kpack, Payloads};
use crate::inspect::container::offload::{self, OffloadBinary};
use crate::inspect::container::sequence::{Container, Family, Sequence};
use crate::inspect::container::text::TextBundle;
use crate::inspect::container::{ContainerError, Next};
use crate::inspect::error::FormatError;
use crate::inspect::format::HEAD;
use crate::inspect::region::{Extent, Region};
use crate::outcome::Claim;
use crate::spec::Rule;
use crate::spec::container::{ccob_claim, offload_claim};

/// The records of a bundle, as far as they can be read.
#[derive(Default)]
struct ReadRecords {
    records: Vec<BundleRecord>,
    is_whole: bool,
}

impl<'a> Scan<'a> {
    /// Reads every container in `region`. All its offload binaries count as one bundle, whose index is given if they lie
    /// in an offload binary themselves. Returns the first run of zeros that is more than padding.
    pub(super) fn read_sequence(
        &mut self,
        family: Family,
        region: &Region<'a>,
        mut offload_bundle: Option<u64>,
    ) -> Result<Option<Extent>, Stopped> {
        self.budget.check_stated_sizes(region.place(0), ccob::stated_sizes(region))?;
        let (mut sequence, mut ccobs) = (Sequence::new(family, region), CcobReader::new(self.options.depth));
        while let Some(container) = sequence.next_container() {
            let Some(container) = self.ok_or_report(container) else { continue };
            let next = match &container {
                Container::Bundle(rest) => self.read_new_bundle(rest)?,
                Container::Compressed(rest) => self.read_compressed_bundle(rest, &mut ccobs)?,
                Container::OffloadBinary(rest) => {
                    let index = self.shared_bundle(&mut offload_bundle, rest.place(0))?;
                    self.read_offload_binary(rest, index)?
                }
            };
            if let Container::Bundle(rest) | Container::Compressed(rest) = container {
                // A section may end in padding, whereas a file of one bundle ends with it.
                let has_tail = self.context.section.is_none() && next.offset() < rest.len();
                self.traits.is_concatenated |= has_tail || rest.len() < region.len();
            }
            sequence.pass(next);
        }
        Ok(sequence.void)
    }

    /// Zeros where a container should be are damage only to the gate: the library still registers what was there.
    pub(super) fn read_section_of_containers(
        &mut self,
        family: Family,
        section: &Region<'a>,
        is_elf: bool,
    ) -> Result<(), Stopped> {
        let Some(Extent { offset, size }) = self.read_sequence(family, section, None)? else { return Ok(()) };
        // Microsoft's linker leaves room for a section to grow.
        if self.context.is_linked && (is_elf || offset == 0) {
            let message = format!("its fat binary has {size} zeros in place of a bundle");
            self.report_to_gate(FormatError::new(Rule::BundleMagic, section.place(offset), message));
        }
        Ok(())
    }

    /// Reads what is whole in a program's ordinary data.
    pub(super) fn read_embedded(&mut self, data: Region<'a>) -> Result<(), Stopped> {
        let (mut search, mut ccobs) = (EmbeddedSearch::new(data), CcobReader::new(self.options.depth));
        let of_bundle = self.context.clone().needing(Claim::Bundle);
        while let Some(found) = search.next() {
            let size = match found {
                Embedded::CodeObject(object) => {
                    let size = object.len();
                    self.add_bare_object(object)?;
                    size
                }
                Embedded::Bundle(rest) => self.within(of_bundle.clone(), |scan| scan.read_new_bundle(&rest))?.offset(),
                Embedded::Compressed(rest) => {
                    self.within(of_bundle.clone(), |scan| scan.read_compressed_bundle(&rest, &mut ccobs))?.offset()
                }
            };
            search.pass(size);
        }
        Ok(())
    }

    fn pass_damaged(&mut self, failure: ContainerError) -> Next {
        self.report(failure.error);
        failure.next
    }

    fn read_new_bundle(&mut self, bundle: &Region<'a>) -> Result<Next, Stopped> {
        let index = self.next_bundle(bundle.place(0))?;
        self.read_bundle(bundle, index)
    }

    fn read_bundle(&mut self, bundle: &Region<'a>, index: u64) -> Result<Next, Stopped> {
        let ReadRecords { records, is_whole } = self.read_records(bundle)?;
        let entries = BundleEntries::new(bundle, &records);
        let (end, mut is_intact) = (entries.end(), is_whole);
        let context = self.offer(Claim::Bundle, &bundle.clip(0, end), Some(index));
        self.within(context, |scan| {
            entries.into_iter().try_for_each(|entry| {
                is_intact &= entry.damage.is_none();
                scan.add(entry, Some(index))
            })
        })?;
        Ok(Next::after(end, is_intact))
    }

    fn read_records(&mut self, bundle: &Region) -> Result<ReadRecords, Stopped> {
        let mut read = ReadRecords::default();
        let Some(table) = self.ok_or_report(BundleTable::read(bundle)) else { return Ok(read) };
        self.report_if_any(table.check_count().err());
        for record in table {
            let Some(record) = self.ok_or_report(record) else { return Ok(read) };
            let place = bundle.place(record.at);
            self.budget.charge_entries(place, 1)?;
            if let Err(error) = self.budget.limits.check_id_length(record.id_length) {
                self.report(error.at(place));
                return Ok(read);
            }
            read.records.push(record);
        }
        Ok(ReadRecords { is_whole: true, ..read })
    }

    fn read_compressed_bundle(&mut self, rest: &Region<'a>, ccobs: &mut CcobReader<'a>) -> Result<Next, Stopped> {
        let place = rest.place(0);
        let index = self.next_bundle(place)?;
        let inflated = match ccobs.read(rest) {
            Ok(inflated) => inflated,
            Err(failure) => return Ok(self.pass_damaged(failure)),
        };
        self.report_if_any(inflated.hash_error);
        let (claim, whole) = (ccob_claim(inflated.packing.version), rest.clip(0, inflated.end));
        let mut context = self.offer(claim, &whole, Some(index)).needing(claim);
        (context.stream, context.enclosure.packing) = (self.next_stream(inflated.end).stream, Some(inflated.packing));
        let plain = &inflated.plain;
        self.within(context, |scan| scan.descend(place, None, |scan| scan.read_inflated_bundle(plain, index)))?;
        self.note_inflated(plain.len());
        Ok(Next::At(inflated.end))
    }

    /// Reads what a compressed bundle inflates to, which must be one bundle, binary or in text.
    fn read_inflated_bundle(&mut self, plain: &Region<'a>, index: u64) -> Result<(), Stopped> {
        if !bundle::has_magic(plain) {
            match TextBundle::read(plain) {
                Ok(Some(text)) => {
                    let context = self.offer(Claim::TextBundle, plain, Some(index)).needing(Claim::TextBundle);
                    self.within(context, |scan| scan.read_text_bundle(text, index))?
                }
                Ok(None) => self.report(wrong_content(plain, "what it inflates to is no bundle")),
                Err(error) => self.report(error),
            }
        } else if let Next::At(end) = self.read_bundle(plain, index)?
            && let Some(start) = plain.first_nonzero(end)
        {
            let rest = plain.from(start);
            let junk = Family::Bundles.junk(&rest, false);
            self.report(junk.error);
            if junk.size < rest.len() {
                self.report(wrong_content(plain, "it inflates to more than one bundle"));
            }
        }
        Ok(())
    }

    pub(super) fn read_text_file(&mut self, file: &Region<'a>) -> Result<(), Stopped> {
        let Some(Some(text)) = self.ok_or_report(TextBundle::read(file)) else {
            self.note_unknown(&file.peek(0, HEAD));
            return Ok(());
        };
        let index = self.next_bundle(text.place())?;
        self.read_text_bundle(text, index)
    }

    fn read_text_bundle(&mut self, text: TextBundle<'_, 'a>, index: u64) -> Result<(), Stopped> {
        for entry in text {
            let Some(entry) = self.ok_or_report(entry) else { continue };
            self.budget.charge_entries(entry.place, 1)?;
            self.add(entry, Some(index))?;
        }
        Ok(())
    }

    fn read_offload_binary(&mut self, rest: &Region<'a>, index: u64) -> Result<Next, Stopped> {
        let binary = match OffloadBinary::read(rest) {
            Ok(binary) => binary,
            Err(failure) => return Ok(self.pass_damaged(failure)),
        };
        self.budget.charge_entries(rest.place(0), binary.count)?;
        let mut is_intact = true;
        for entry in binary.entries() {
            // An image that leaves the binary casts doubt on the size in the header.
            is_intact &= entry.is_readable();
            if entry.damage.is_none() && offload::is_plausible(&entry.payload) {
                let inner = &entry.payload;
                self.descend(entry.place, None, |scan| {
                    scan.read_sequence(Family::OffloadBinaries, inner, Some(index)).map(drop)
                })?;
            } else {
                let context = self.context.clone().needing(offload_claim(binary.version));
                self.within(context, |scan| scan.add(entry, Some(index)))?;
            }
        }
        Ok(Next::after(binary.size(), is_intact))
    }

    pub(super) fn read_kpack(&mut self, file: &Region<'a>) -> Result<(), Stopped> {
        self.holds_container = true;
        let Some(kpack) = self.ok_or_report(Kpack::read(file)) else { return Ok(()) };
        self.report_if_any(kpack.frames_error);
        self.traits.kpack_targets = Some(kpack.targets);
        for (key, records) in kpack.records {
            let index = self.next_bundle(kpack.payloads.place)?;
            for (target, record) in records {
                self.read_kpack_record(&kpack.payloads, &key, target, &record, index)?;
            }
        }
        Ok(())
    }

    fn read_kpack_record(
        &mut self,
        payloads: &Payloads<'a>,
        key: &str,
        target: String,
        record: &kpack::Record,
        index: u64,
    ) -> Result<(), Stopped> {
        let place = payloads.place;
        if let Err(error) = self.budget.limits.check_id_length(target.len() as u64) {
            self.report(error.at(place));
            return Ok(());
        }
        self.budget.charge_entries(place, 1)?;
        let entry = payloads.entry(target, record, self.options.is_shallow());
        let (context, inflated_size) = match payloads.frame_size(record) {
            Some(size) => (self.next_stream(size), entry.payload.len()),
            None => (self.context.clone(), 0),
        };
        self.within(context, |scan| scan.descend(place, Some(key.as_bytes()), |scan| scan.add(entry, Some(index))))?;
        self.note_inflated(inflated_size);
        Ok(())
    }

    pub(super) fn read_aks2(&mut self, file: &Region<'a>) -> Result<(), Stopped> {
        self.holds_container = true;
        let Some(aks2) = self.ok_or_report(Aks2::read(file, self.options.is_shallow())) else { return Ok(()) };
        let context = self.next_stream(file.len());
        self.within(context, |scan| scan.read_aks2_records(&aks2, file.place(0)))?;
        self.note_inflated(aks2.inflated_size);
        Ok(())
    }

    fn read_aks2_records(&mut self, aks2: &Aks2<'a>, place: u64) -> Result<(), Stopped> {
        for record in aks2.records() {
            let Some(record) = self.ok_or_report(record) else { break };
            self.budget.charge_entries(place, 1)?;
            if let Some(entry) = aks2.entry(&record) {
                self.descend(place, Some(record.name()), |scan| scan.add(entry, None))?;
            }
        }
        Ok(())
    }
}

fn wrong_content(plain: &Region, message: &'static str) -> FormatError {
    FormatError::new(Rule::CcobStream, plain.place(0), message).about(ccob::NAME)
}
