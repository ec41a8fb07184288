//! The walk over a recipe's containers, and the status of the whole file.

use super::entry::{self, Holder, PredictedObject};
use super::rules::Checkpoint;
use super::{Accept, Expectation, ExpectedObject, RuleLog, composition, id, load};
use crate::outcome::{Claim, FileStatus, ObjectStatus};
use crate::recipe::{
    Archive, ArchiveDefect, Bundle, BundleDefect, Compression, CompressionDefect, Entry, EntryDefect, Gap, Host,
    HostDefect, HostFormat, HostQuirk, InputTraits, Kpack, KpackDefect, MAX_MORE_SECTIONS, Offload, OffloadDefect,
    Origin, Place, Placements, Query, Recipe, Text, TextDefect, TextQuirk, Traits,
};
use crate::spec::Rule;
use crate::spec::container::{KPACK_VERSION, OFFLOAD_OPENMP};
use crate::spec::shipped::{LONGEST_EXTRA, LONGEST_NAME, MOST_BUNDLES, MOST_ENTRIES, MOST_SECTIONS};

pub(super) fn expect(
    recipe: &Recipe,
    query: &Query,
    placements: &Placements,
    rules: &mut RuleLog,
) -> (Expectation, InputTraits) {
    let mut file = FilePrediction {
        query,
        placements,
        rules,
        objects: Vec::new(),
        next_bundle: Some(0),
        required_objects: None,
        allows_more_objects: false,
        has_bundle: false,
        lacks_magic: false,
        may_find_damage: false,
        may_find_code: false,
        traits: Traits::default(),
    };
    for target in query.targets.iter().chain(&query.device) {
        id::log_standing(&target.processor, file.rules);
    }
    file.recipe(recipe);
    // A reader may come to a part that the prediction leaves out behind damage.
    let may_meet_limit =
        file.rules.has_used(Rule::SizeBeyondShipped) || file.allows_more_objects && has_large_twin(recipe, placements);
    file.finish(may_meet_limit)
}

fn has_large_twin(recipe: &Recipe, placements: &Placements) -> bool {
    let (mut twin, mut rules) = (recipe.clone(), RuleLog::default());
    twin.repair();
    if twin != *recipe {
        expect(&twin, &Query::default(), placements, &mut rules);
    }
    rules.has_used(Rule::SizeBeyondShipped)
}

/// The answer for a file, as it grows container by container.
struct FilePrediction<'a> {
    query: &'a Query,
    placements: &'a Placements,
    rules: &'a mut RuleLog,
    objects: Vec<PredictedObject>,
    /// Nothing once a bundle is unreadable, since a reader may count it or not.
    next_bundle: Option<u64>,
    /// How many objects came before damage that leaves the rest of the list to the reader.
    required_objects: Option<usize>,
    /// Whether a reader may find more objects than can be asked of it.
    allows_more_objects: bool,
    has_bundle: bool,
    /// Whether a file ends inside its magic, and so may be taken for one of no known format.
    lacks_magic: bool,
    /// Whether there is damage in bundles that a reader need not look at.
    may_find_damage: bool,
    /// Whether it may find code there, which makes a damaged file `partial`.
    may_find_code: bool,
    /// Those of its containers.
    traits: Traits,
}

impl FilePrediction<'_> {
    fn recipe(&mut self, recipe: &Recipe) {
        match recipe {
            Recipe::Object(object) => {
                let mut predicted = entry::bare(object, self.rules);
                self.place(&mut predicted, object.into());
                self.add(vec![predicted]);
            }
            Recipe::Bundle(bundle) => self.file_of_bundles(std::slice::from_ref(bundle)),
            Recipe::Bundles(bundles) => self.file_of_bundles(bundles),
            Recipe::Text(text) => self.text(text),
            Recipe::Offload(offload) => self.offload(offload, false),
            Recipe::Host(host) => self.host(host),
            Recipe::Archive(archive) => self.archive(archive, Rule::CarrierArchive),
            Recipe::Wheel(wheel) => self.archive(wheel, Rule::CarrierWheel),
            Recipe::Kpack(kpack) => self.kpack(kpack),
            Recipe::Plain(_) => self.rules.uses(Rule::CarrierNoCode),
        }
    }

    /// Records damage for which a reader may leave out a container's entries, or salvage any of them.
    fn damage_container(&mut self, rule: Rule) {
        self.rules.breaks(rule);
        self.allow_more_objects();
    }

    fn allow_more_objects(&mut self) {
        (self.next_bundle, self.allows_more_objects) = (None, true);
    }

    /// Records damage after which no later container need be found.
    fn damage_rest_of_file(&mut self, rule: Rule) {
        self.damage_container(rule);
        self.required_objects.get_or_insert(self.objects.len());
    }

    /// Adds objects among which a loader chooses one.
    fn add(&mut self, mut group: Vec<PredictedObject>) {
        if let Some(device) = &self.query.device {
            load::choose(&mut group, device, self.rules);
        }
        self.objects.extend(group);
    }

    fn add_bundle(&mut self, mut group: Vec<PredictedObject>) {
        let index = match self.next_bundle {
            Some(index) => Accept::from(Some(index)),
            None => Accept::default(),
        };
        for predicted in &mut group {
            predicted.expected.bundle = index.clone();
        }
        self.next_bundle = self.next_bundle.map(|index| index + 1);
        self.has_bundle = true;
        composition::check(&group, self.rules);
        self.add(group);
    }

    /// `cut` is the index of an entry whose payload is cut short.
    fn entries(&mut self, entries: &[Entry], holder: Holder, cut: Option<usize>) -> Vec<PredictedObject> {
        self.rules.uses_if(entries.iter().any(Entry::holds_magics), Rule::BundleEndsBySize);
        self.rules.uses_if(holder == Holder::Bundle && entries.len() > MOST_ENTRIES, Rule::SizeBeyondShipped);
        let mut group = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let mut predicted = entry::entry(entry, holder, cut == Some(index), self.rules);
            self.place(&mut predicted, entry.into());
            group.push(predicted);
        }
        group
    }

    /// States where a sound object's payload lies, and what it holds.
    fn place(&self, predicted: &mut PredictedObject, origin: Origin) {
        if predicted.expected.optional {
            return;
        }
        let Some(payload) = self.placements.get(&origin) else { return };
        predicted.expected.size = Some(payload.size).into();
        predicted.expected.sha256 = payload.sha256.clone().into();
        predicted.expected.offset = match payload.place {
            // An entry without bytes may have any offset.
            _ if payload.size == 0 => Accept::default(),
            Place::At(offset) => Some(offset).into(),
            Place::Compressed => None.into(),
            Place::Unstated => Accept::default(),
        };
    }

    fn file_of_bundles(&mut self, bundles: &[Bundle]) {
        self.lacks_magic |= bundles.first().is_some_and(|first| first.defect == Some(BundleDefect::CutMagic));
        self.bundles(bundles);
    }

    fn bundles(&mut self, bundles: &[Bundle]) {
        // A magic inside a payload explains an extra entry better than a second bundle does, so it is cited first.
        self.rules.uses_if(bundles.iter().any(Bundle::holds_magics), Rule::BundleEndsBySize);
        self.rules.uses_if(bundles.len() > 1, Rule::BundleConcatenated);
        self.rules.uses_if(bundles.len() > MOST_BUNDLES, Rule::SizeBeyondShipped);
        for bundle in bundles {
            if bundle.compress.as_ref().is_none_or(|compression| self.inflates(compression)) {
                self.bundle(bundle);
            }
            match bundle.gap {
                Some(Gap::Junk | Gap::PageOfJunk) => self.rules.breaks(Rule::BundleZeroPadding),
                // No document says that junk which looks like a bundle is one. A reader may count it as such.
                Some(Gap::BrokenMagic) => {
                    self.rules.breaks(Rule::BundleZeroPadding);
                    self.allow_more_objects();
                }
                _ => {}
            }
        }
    }

    /// Whether a reader gets at the bundle inside.
    fn inflates(&mut self, compression: &Compression) -> bool {
        use CompressionDefect::*;
        self.rules.uses(if compression.header_version() == 1 { Rule::CcobVersion1 } else { Rule::CcobLayout });
        self.rules.uses_locally(Rule::PayloadInflated);
        // Such a frame may ask for any window, however little it holds.
        self.rules.uses_if(compression.no_content_size && compression.window_log > Some(23), Rule::SizeBeyondShipped);
        self.traits.add_if(compression.no_content_size, Claim::Unshipped);
        let has_total = compression.header_version() > 1;
        let refusal = match compression.defect {
            _ if compression.is_future() => Rule::CcobKnownVersion,
            None => return true,
            Some(WrongHash) => Rule::CcobHash,
            Some(UnknownMethod) => Rule::CcobKnownMethod,
            Some(InflatedTooLarge | InflatedTooSmall) => Rule::CcobInflatedSize,
            Some(BytesAfterStream) => {
                // They hide nothing, and are to a bundle what junk is to padding.
                self.rules.breaks(Rule::BundleZeroPadding);
                return true;
            }
            Some(InflatedHuge) => {
                self.rules.breaks(Rule::LimitResources);
                return true;
            }
            Some(CutStream) if !has_total => Rule::CcobStream,
            Some(TotalTooLarge | TotalTooSmall | CutHeader | CutStream) => Rule::CcobTotalSize,
            Some(BrokenStream | NotABundle) => Rule::CcobStream,
        };
        self.damage_container(refusal);
        false
    }

    fn bundle(&mut self, bundle: &Bundle) {
        use BundleDefect::*;
        self.rules.rests_on(Rule::BundleLayout);
        self.traits.add_if(bundle.reversed, Claim::Unshipped);
        let has_defect = |defect| bundle.entries.iter().any(|entry| entry.defect == Some(defect));
        match bundle.defect {
            Some(CutMagic) => return self.damage_container(Rule::BundleMagic),
            Some(CutCount | CutRecord | CutId | HugeIdLength) => {
                return self.damage_container(Rule::BundleTableInBounds);
            }
            Some(HugeCount) => return self.damage_rest_of_file(Rule::BundleTableInBounds),
            Some(SharedPayload) => return self.damage_rest_of_file(Rule::BundleNoOverlap),
            _ if has_defect(EntryDefect::LongId) || bundle.entries.iter().any(|entry| entry.repeat.is_some()) => {
                return self.damage_rest_of_file(Rule::LimitResources);
            }
            Some(CutPayload) | None => {}
        }
        let cut = bundle.defect.and(bundle.entries.len().checked_sub(1));
        let out_of_bounds = [
            EntryDefect::OffsetPastEnd,
            EntryDefect::SizePastEnd,
            EntryDefect::WrappingSize,
            EntryDefect::WrappingOffset,
        ];
        self.rules.breaks_if(cut.is_some() || out_of_bounds.into_iter().any(has_defect), Rule::BundleEntryInBounds);
        let mut group = self.entries(&bundle.entries, Holder::Bundle, cut);
        let overlapping = bundle.entries.iter().position(|entry| entry.defect == Some(EntryDefect::OverlapsNext));
        if let Some(overlapped) = overlapping.and_then(|index| group.get_mut(index + 1)) {
            // A reader may blame both.
            overlapped.allow_partial();
            overlapped.expected.optional = true;
        }
        self.add_bundle(group);
    }

    fn text(&mut self, text: &Text) {
        let is_resaved = text.quirks.iter().any(|quirk| *quirk != TextQuirk::LongText);
        self.rules.breaks_if(is_resaved, Rule::TextSavedForms);
        self.rules.uses(Rule::TextLayout);
        self.rules.breaks_if(text.defect.is_some(), Rule::TextEndMarker);
        let last = text.entries.len() - 1;
        let cut = text.defect.map(|defect| if defect == TextDefect::NoFirstEnd { 0 } else { last });
        let mut group = self.entries(&text.entries, Holder::Text, cut);
        if text.quirks.contains(&TextQuirk::Crlf) {
            // The last carriage return may count as the payload's or as the end comment's.
            for predicted in &mut group {
                (predicted.expected.size, predicted.expected.sha256) = Default::default();
            }
        }
        self.add_bundle(group);
    }

    /// `is_linked` says that they lie in a library, and are no input to a link.
    fn offload(&mut self, offload: &Offload, is_linked: bool) {
        use OffloadDefect::*;
        self.rules.uses(Rule::OffloadLayout);
        let (version, count) = (offload.header_version(), offload.images.len());
        if version > 2 {
            return self.damage_container(Rule::OffloadKnownVersion);
        }
        let intact = match offload.defect {
            None => count,
            Some(CutHeader | Cut | ZeroSize | EntriesPastEnd) if version == 2 => 0,
            Some(_) => count - 1,
        };
        let is_for_openmp = offload.offload_kind == Some(OFFLOAD_OPENMP);
        let mut group = self.entries(&offload.images[..intact], Holder::Offload { is_for_openmp }, None);
        if is_for_openmp {
            for predicted in &mut group {
                predicted.traits.add(Claim::OtherKinds);
                if is_linked {
                    predicted.compile_at_load_time();
                }
            }
        }
        if !group.is_empty() {
            self.add_bundle(group);
        }
        if offload.defect.is_some() {
            self.damage_rest_of_file(Rule::OffloadInBounds);
        }
    }

    fn kpack(&mut self, kpack: &Kpack) {
        use KpackDefect::{CutHeader, CutTable, TablePastEnd};
        self.rules.uses(Rule::KpackLayout);
        if kpack.header_version() != KPACK_VERSION {
            return self.damage_container(Rule::KpackKnownVersion);
        } else if matches!(kpack.defect, Some(CutHeader | CutTable | TablePastEnd)) {
            return self.damage_container(Rule::KpackIntact);
        }
        self.rules.breaks_if(kpack.defect.is_some(), Rule::KpackIntact);
        // A reader may count each key as a bundle, or none.
        (self.next_bundle, self.has_bundle) = (None, true);
        let keys = kpack.keys();
        for (index, entries) in keys.iter().enumerate() {
            let lost = if kpack.defect.is_some() && index + 1 == keys.len() { Some(entries.len() - 1) } else { None };
            let mut group = self.entries(entries, Holder::Offload { is_for_openmp: false }, lost);
            for predicted in &mut group {
                predicted.expected.bundle = Accept::default();
            }
            self.add(group);
        }
    }

    /// Lets a reader list what this part of a file holds, or not.
    fn leave_to_reader(&mut self, part: Recipe) {
        let (found, _) = expect(&part, &Query::default(), self.placements, &mut RuleLog::default());
        self.may_find_damage |= found.status.iter().any(|status| !status.is_sound());
        self.allow_more_code();
    }

    fn allow_more_code(&mut self) {
        self.may_find_code = true;
        self.allow_more_objects();
    }

    fn host(&mut self, host: &Host) {
        match host.format {
            format if format.is_elf() => self.rules.rests_on(Rule::CarrierElf),
            HostFormat::MachO => self.rules.uses(Rule::CarrierMachO),
            _ => self.rules.uses(Rule::CarrierWindows),
        }
        self.rules.breaks_if(host.has(HostQuirk::ExtendedNumbering), Rule::ElfExtendedNumbering);
        self.traits
            .add_if(host.has(HostQuirk::ExtendedNumbering) || host.has(HostQuirk::DirtyPadding), Claim::Unshipped);
        let is_library = host.format.is_elf_library() || host.format.is_pe();
        self.rules.uses_if(is_library && host.more_sections > MOST_SECTIONS, Rule::SizeBeyondShipped);
        self.rules.uses_if(host.more_sections > MAX_MORE_SECTIONS, Rule::ElfExtendedNumbering);
        self.rules.uses_if(host.wrapper_stride.is_some(), Rule::CarrierWrappers);
        let has_named_code = !host.fatbin.is_empty() || host.offload.is_some() || !host.sections.is_empty();
        self.rules.uses_if(!has_named_code && host.embedded.is_empty(), Rule::CarrierNoCode);
        self.rules.uses_if(host.split, Rule::KpackSplit);
        self.rules.uses_if(host.has(HostQuirk::Decoy), Rule::CarrierNoCode);
        match host.defect {
            _ if host.has(HostQuirk::NoSectionHeaders) => {
                // Nothing names the bundles, and a reader may find them all the same.
                if has_named_code {
                    self.leave_to_reader(Recipe::Host(Host { quirks: Vec::new(), ..host.clone() }));
                }
                return self.rules.breaks(Rule::CarrierSectionTable);
            }
            Some(HostDefect::StaleWrapper) => self.damage_container(Rule::CarrierWrappers),
            _ if host.has(HostQuirk::Nobits) => self.rules.breaks(Rule::CarrierNobits),
            // The runtime ignores what is left, and a reader may list what of it is whole.
            _ if host.split && host.format.is_pe() => self.allow_more_code(),
            _ if host.split => self.leave_to_reader(Recipe::Bundles(host.fatbin.clone())),
            Some(HostDefect::CutHeader) => return self.damage_container(Rule::CarrierInBounds),
            Some(HostDefect::CutEnd) => return self.damage_rest_of_file(Rule::CarrierInBounds),
            Some(HostDefect::WipedMagic) => return self.damage_rest_of_file(Rule::BundleMagic),
            Some(HostDefect::FatbinPastEnd) => self.damage_container(Rule::CarrierInBounds),
            Some(HostDefect::CodePastEnd | HostDefect::ProgramHeadersPastEnd) => {
                // The bundles are inside the damaged file, and no neighbours of it.
                return self.damage_rest_of_file(Rule::CarrierInBounds);
            }
            None => self.bundles(&host.fatbin),
        }
        if let Some(offload) = &host.offload {
            self.offload(offload, host.format.is_elf_library());
        }
        if !host.sections.is_empty() {
            self.rules.uses(Rule::SectionsLayout);
            let group = self.entries(&host.sections, Holder::Bundle, None);
            self.add_bundle(group);
        }
        self.rules.uses_if(!host.embedded.is_empty(), Rule::CarrierEmbedded);
        for recipe in &host.embedded {
            self.recipe(recipe);
        }
    }

    fn archive(&mut self, archive: &Archive, rule: Rule) {
        self.rules.uses(rule);
        let is_large = archive.skipped_size() > LONGEST_EXTRA || archive.name_length as usize > LONGEST_NAME;
        self.rules.uses_if(is_large, Rule::SizeBeyondShipped);
        self.rules.breaks_if(archive.nesting > 0, Rule::LimitResources);
        match archive.defect {
            Some(ArchiveDefect::DeepNesting) => self.rules.breaks(Rule::LimitResources),
            // A zip file's directory is at its end.
            Some(ArchiveDefect::CutMember) if rule == Rule::CarrierWheel => {
                return self.damage_rest_of_file(Rule::CarrierMembersIntact);
            }
            _ => {}
        }
        for member in &archive.members {
            self.recipe(member);
        }
        match archive.defect {
            Some(ArchiveDefect::AlteredMember) => self.damage_rest_of_file(Rule::CarrierMembersIntact),
            Some(ArchiveDefect::DeepNesting) | None => {}
            Some(_) => self.rules.breaks(Rule::CarrierMembersIntact),
        }
    }

    fn status(&self, has_sound_code: bool) -> Accept<FileStatus> {
        use FileStatus::*;
        let errors: Vec<_> = self.rules.errors().collect();
        let Some(first_error) = errors.first() else { return self.sound_status() };
        if errors.contains(&Rule::LimitResources) {
            // The input is sound to a reader that has room for it.
            return Accept::any_of([OverLimit, Partial, Malformed, Complete]);
        }
        let status = Accept::from(if self.objects.iter().any(is_read) {
            Partial
        } else if errors.iter().all(is_about_future_version) {
            Unsupported
        } else {
            Malformed
        });
        let status = if self.may_find_code { status.or(Partial) } else { status };
        if *first_error == Rule::BundleNoOverlap && self.required_objects.is_some() {
            // Thousands of entries share a payload, which a reader may meet with a limit.
            status.or(Partial).or(OverLimit)
        } else if has_sound_code {
            status
        } else if errors.iter().all(|rule| *rule == Rule::ElfKnownVersion) {
            status.or(Unsupported)
        } else if errors.iter().all(|rule| is_about_future_version(rule) || *rule == Rule::CcobKnownMethod) {
            status.or(Unsupported).or(Malformed)
        } else {
            status.or(Partial).or(Malformed)
        }
    }

    fn sound_status(&self) -> Accept<FileStatus> {
        use FileStatus::*;
        let status = if !self.objects.is_empty() {
            Accept::from(Complete)
        } else if self.has_bundle {
            Accept::from(Complete).or(NoCode)
        } else if self.allows_more_objects {
            Accept::from(NoCode).or(Complete)
        } else {
            Accept::from(NoCode)
        };
        if self.rules.is_refusable_since(Checkpoint::START) { status.or(Partial).or(Malformed) } else { status }
    }

    fn finish(mut self, may_meet_limit: bool) -> (Expectation, InputTraits) {
        // A reader that may refuse an oddity, or meet a limit, may do so beside damage too, and so need list nothing.
        let may_refuse = may_meet_limit || self.rules.is_refusable_since(Checkpoint::START);
        let has_sound_code = self.objects.iter().any(is_sound_code) && !may_refuse;
        let mut status = self.status(has_sound_code);
        if self.lacks_magic && self.rules.errors().count() == 1 {
            for sound in self.sound_status().iter() {
                status.allow(*sound);
            }
        }
        if may_meet_limit {
            status.allow(FileStatus::OverLimit);
        }
        if self.may_find_damage {
            use FileStatus::{Malformed, OverLimit, Partial, Unsupported};
            status = status.or(Partial).or(Malformed).or(Unsupported).or(OverLimit);
        }

        self.objects.truncate(self.required_objects.unwrap_or(usize::MAX));
        if !self.query.targets.is_empty() {
            self.rules.uses(Rule::SelectSpelling);
            for predicted in &mut self.objects {
                load::select(predicted, &self.query.targets);
            }
        }
        // With no sound code beside the damage, there is nothing that a reader must list. An object of a later version
        // must still be listed, unless the reader may meet a limit before it.
        let is_damaged = self.rules.errors().any(|rule| rule != Rule::ElfKnownVersion || may_meet_limit);
        let (objects, entries): (Vec<ExpectedObject>, _) =
            self.objects.into_iter().map(|predicted| (predicted.expected, predicted.traits)).unzip();
        let objects = if has_sound_code || !is_damaged { Some(objects) } else { None };
        let more_objects = self.allows_more_objects && objects.is_some();
        let has_odd_container = self.rules.unshipped_since(Checkpoint::START).any(Rule::is_about_listing);
        self.traits.add_if(has_odd_container, Claim::Unshipped);
        let expect = Expectation { status, more_objects, objects, ..Expectation::default() };
        (expect, InputTraits { whole: self.traits, entries })
    }
}

fn is_read(predicted: &PredictedObject) -> bool {
    matches!(predicted.status(), Some(ObjectStatus::Complete | ObjectStatus::Partial))
}

fn is_sound_code(predicted: &PredictedObject) -> bool {
    !predicted.expected.optional
        && !predicted.expected.is_host()
        && predicted.status() != Some(ObjectStatus::Unsupported)
}

fn is_about_future_version(rule: &Rule) -> bool {
    matches!(rule, Rule::ElfKnownVersion | Rule::CcobKnownVersion | Rule::OffloadKnownVersion | Rule::KpackKnownVersion)
}
