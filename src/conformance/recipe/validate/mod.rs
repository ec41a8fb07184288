//! Refusing recipes that cannot be built, that have no single right answer, or that are too large.

pub(super) use id::is_plausible_processor;

use std::borrow::Cow;

use super::*;
use crate::spec::SPIRV_PROCESSOR;
use crate::spec::container::TEXT_COMMENTS;

/// The most bytes that a fixture may take, by a rough count.
const MAX_SIZE: u64 = 2 << 30;
/// The sections that a 16-bit index can name, less those that a fixture has anyway.
pub(crate) const MAX_MORE_SECTIONS: u32 = 65_000;
const MAX_REPEATED: u64 = 1 << 20;
const MAX_NESTING: u32 = 3;

/// Why a recipe cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(String);

type Checked = Result<(), RecipeError>;

impl RecipeError {
    pub(crate) fn new(cause: impl ToString) -> RecipeError {
        RecipeError(cause.to_string())
    }
}

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(RecipeError(format!($($message)*)));
        }
    };
}

mod id;
mod kernel;
mod object;
mod release;

use id::{any_id, note_target, processor_name, sound_target};
pub(crate) use object::fits_v2;

impl Recipe {
    /// Checks that it can be built and has a right answer.
    pub fn validate(&self) -> Checked {
        // The first pass bounds the copies, and the second checks them.
        Validator { size: 0 }.recipe(self, 0)?;
        match self.expanded() {
            Cow::Owned(expanded) => Validator { size: 0 }.recipe(&expanded, 0),
            Cow::Borrowed(_) => Ok(()),
        }
    }
}

#[cfg(feature = "generate")]
impl Object {
    pub(crate) fn validate(&self) -> Checked {
        Validator { size: 0 }.object(self)
    }
}

impl IdRecipe {
    /// Checks that the oracle can tell what it means.
    pub fn validate(&self) -> Checked {
        match self {
            IdRecipe::Target(target) => processor_name(target),
            IdRecipe::Note(id) => note_target(id),
            IdRecipe::Bundle(id) => {
                require!(id.kind.is_some(), "an entry ID needs a `kind`");
                require!(id.length == 0, "`length` is for the ID of an entry in a file");
                any_id(id)
            }
            IdRecipe::Repeated { id, repeat } => {
                require!(!matches!(**id, IdRecipe::Repeated { .. }), "an ID has one `repeat`");
                require!(repeat.added_bytes() <= MAX_REPEATED, "`repeat` adds at most {MAX_REPEATED} bytes");
                id.validate()
            }
        }
    }
}

impl Query {
    /// Checks that each target and the device are valid IDs.
    pub fn validate(&self) -> Checked {
        self.targets.iter().chain(&self.device).try_for_each(sound_target)?;
        if let Some(device) = &self.device {
            require!(!device.is_generic() && device.processor != SPIRV_PROCESSOR, "a device is a real processor");
        }
        require!(
            !self.pick || self.device.is_some() && self.targets.is_empty(),
            "`pick` has a `device` and no `targets`"
        );
        Ok(())
    }

    /// As [`Query::validate`], and that it can be asked about this file.
    pub(crate) fn validate_for(&self, recipe: &Recipe) -> Checked {
        require!(!self.pick || recipe.only_bundle().is_some(), "`pick` is for a file with one binary bundle");
        self.validate()
    }

    /// The request that stands for asking whether `target` runs on `device`.
    pub(crate) fn of_pair(target: &TargetId, device: &TargetId) -> Query {
        Query { targets: vec![target.clone()], device: Some(device.clone()), pick: false }
    }
}

/// Checks each part of a recipe, and adds up its size on the way.
struct Validator {
    /// A generous guess at the bytes of the parts so far.
    size: u64,
}

impl Validator {
    fn grow(&mut self, bytes: u64) -> Checked {
        self.size = self.size.saturating_add(bytes);
        require!(self.size <= MAX_SIZE, "the fixture would pass the limit of {} GiB", MAX_SIZE >> 30);
        Ok(())
    }

    /// Counts entries that are not written out yet.
    fn more_entries(&mut self, count: u32, align: Option<u32>) -> Checked {
        self.grow(u64::from(count).saturating_mul(16384 + u64::from(align.unwrap_or(0))))
    }

    fn recipe(&mut self, recipe: &Recipe, depth: u32) -> Checked {
        self.grow(8192)?;
        match recipe {
            Recipe::Object(object) => self.object(object),
            Recipe::Bundle(bundle) => self.bundles(std::slice::from_ref(bundle)),
            Recipe::Bundles(bundles) => self.bundles(bundles),
            Recipe::Text(text) => self.text(text),
            Recipe::Offload(offload) => self.offload(offload),
            Recipe::Host(host) => self.host(host),
            Recipe::Archive(archive) | Recipe::Wheel(archive) => {
                use ArchiveDefect::{AlteredMember, CutHeader, MissingMember};
                let misfits: &[_] = match recipe {
                    Recipe::Wheel(_) => &[CutHeader, MissingMember],
                    _ => &[AlteredMember],
                };
                require!(
                    archive.defect.is_none_or(|defect| !misfits.contains(&defect)),
                    "that `defect` is for the other format"
                );
                require!(depth < MAX_NESTING, "archives nest at most {MAX_NESTING} deep; see `defect: deep-nesting`");
                let added = u64::from(archive.name_length) + u64::from(archive.skipped_size());
                require!(added <= 65_000, "`name_length`, `extra_size` and `comment_size` add up to at most 65000");
                require!(
                    matches!(recipe, Recipe::Wheel(_)) || !archive.zip64 && archive.skipped_size() == 0,
                    "`zip64`, `extra_size` and `comment_size` are for a wheel"
                );
                let before = self.size;
                self.grow((archive.members.len() as u64 + u64::from(archive.more_members)) * (8192 + 2 * added))?;
                archive.members.iter().try_for_each(|member| self.recipe(member, depth + 1))?;
                // Each level copies all that is in it.
                let levels = u64::from(archive.nesting);
                self.grow(levels * (self.size - before + 128 * levels))
            }
            Recipe::Kpack(kpack) => self.kpack(kpack),
            Recipe::Plain(_) => Ok(()),
        }
    }

    fn host(&mut self, host: &Host) -> Checked {
        use {HostDefect::*, HostQuirk::*};
        let (is_elf, is_pe) = (host.format.is_elf(), host.format.is_pe());
        let has_fatbin = !host.fatbin.is_empty();
        let has_only_fatbin = host.sections.is_empty() && host.offload.is_none();
        for quirk in &host.quirks {
            let fits = match quirk {
                Decoy | LargeBss => true,
                Nobits => is_elf && has_fatbin && matches!(host.defect, None | Some(StaleWrapper)),
                NoSectionHeaders => host.format.is_elf_library() && host.quirks.len() == 1 && host.defect.is_none(),
                ExtendedNumbering => is_elf,
                // Entries in several sections could be listed in either order.
                ReversedSections => is_elf && has_only_fatbin && host.embedded.is_empty(),
                DirtyPadding | Signed => is_pe,
            };
            require!(fits, "the quirk `{quirk}` does not fit this host file");
        }
        if let Some(defect) = host.defect {
            let fits = match defect {
                CutHeader | CutEnd => true,
                FatbinPastEnd => is_elf && has_fatbin,
                CodePastEnd => is_elf,
                ProgramHeadersPastEnd => host.format.is_elf_library(),
                StaleWrapper => host.has(Nobits) && host.format == HostFormat::Elf,
                WipedMagic => {
                    host.fatbin.first().is_some_and(|first| first.compress.is_none() && !first.holds_magics())
                }
            };
            require!(fits, "the defect `{defect}` does not fit this host file");
        }
        require!(has_only_fatbin || !is_pe && host.format != HostFormat::MachO, "PE and Mach-O have only `fatbin`");
        require!(host.sections.iter().all(|entry| entry.id.suffix != Some(Suffix::Nul)), "a section name holds no NUL");
        let most_sections = match host.format {
            HostFormat::MachO => 0,
            _ if is_elf => u32::MAX,
            _ => MAX_MORE_SECTIONS,
        };
        require!(host.more_sections <= most_sections, "this format takes at most {most_sections} `more_sections`");
        self.grow(u64::from(host.padding) + 1024 * u64::from(host.more_sections))?;
        self.split_and_embedded(host)?;
        self.bundles(&host.fatbin)?;
        host.offload.iter().try_for_each(|offload| self.offload(offload))?;
        self.undamaged_entries(&host.sections)
    }

    fn text(&mut self, text: &Text) -> Checked {
        let comment = text.comment.as_deref();
        require!(
            comment.is_none_or(|comment| TEXT_COMMENTS.contains(&comment)),
            "`comment` is one of {TEXT_COMMENTS:?}"
        );
        require!(!text.entries.is_empty(), "a text bundle has an entry");
        require!(text.entries.iter().all(|entry| entry.id.suffix != Some(Suffix::Nul)), "a text bundle holds no NUL");
        self.grow(text.entries.len() as u64 * if text.quirks.contains(&TextQuirk::LongText) { 80_000 } else { 0 })?;
        self.undamaged_entries(&text.entries)
    }

    fn offload(&mut self, offload: &Offload) -> Checked {
        require!(!offload.images.is_empty(), "an offload binary has an image");
        require!(offload.version != Some(0), "offload binaries count their versions from 1");
        require!(
            offload.images.iter().all(has_plain_id),
            "an image has a plain triple and a target, and is not the host's"
        );
        self.more_entries(offload.more_entries, None)?;
        self.undamaged_entries(&offload.images)
    }

    /// Entries outside a binary bundle, which have no record that could be damaged.
    fn undamaged_entries(&mut self, entries: &[Entry]) -> Checked {
        require!(
            entries.iter().all(|entry| !entry.is_damaged()),
            "an entry has a `defect` or a `repeat` only in a binary bundle"
        );
        entries.iter().try_for_each(|entry| self.entry(entry))
    }

    fn bundles(&mut self, bundles: &[Bundle]) -> Checked {
        for (index, bundle) in bundles.iter().enumerate() {
            let is_last = index + 1 == bundles.len() && bundle.gap.is_none();
            require!(is_last || !bundle.must_be_last(), "nothing can follow a bundle with that damage");
            let before = self.size;
            self.bundle(bundle)?;
            self.grow((self.size - before).saturating_mul(bundle.more_bundles.into()))?;
        }
        Ok(())
    }

    fn bundle(&mut self, bundle: &Bundle) -> Checked {
        let entries = &bundle.entries;
        require!(bundle.align != Some(0), "`align` is at least 1");
        self.grow(16384 + u64::from(bundle.align.unwrap_or(0)) * entries.len() as u64)?;
        self.more_entries(bundle.more_entries, bundle.align)?;
        let damaged = entries.iter().filter(|entry| entry.is_damaged()).count();
        let compression_defect = bundle.compress.as_ref().and_then(|compress| compress.defect);
        let defects = damaged + usize::from(bundle.defect.is_some()) + usize::from(compression_defect.is_some());
        require!(defects <= 1, "a bundle, its compression and its records have one `defect` among them");
        let is_damaged = defects > 0 || bundle.compress.as_ref().is_some_and(Compression::is_future);
        require!(
            !(bundle.holds_magics() && is_damaged),
            "after damage a reader may search for a magic, so none may lie inside"
        );
        if let Some(defect) = bundle.defect {
            self.grow(1 << 20)?;
            require!(bundle.compress.is_none(), "`{defect}` is for a plain bundle");
            let ends_in_bytes = entries.last().is_some_and(Entry::has_bytes) && !bundle.reversed;
            require!(ends_in_bytes, "`{defect}` needs a last entry whose bytes lie last");
        }
        if let Some(compress) = &bundle.compress {
            use CompressionDefect::{BytesAfterStream, TotalTooLarge, TotalTooSmall};
            let needs_total = matches!(compress.defect, Some(BytesAfterStream | TotalTooLarge | TotalTooSmall));
            require!(!needs_total || compress.header_version() != 1, "version 1 has no total size");
            let is_skippable = compress.header_version() > 1 || compress.method == Method::Zlib;
            require!(!compress.magics_inside || is_skippable, "`magics_inside` needs a total size, or zlib");
            require!(compress.header_version() > 0, "compressed bundles count their versions from 1");
            let is_zstd = compress.method == Method::Zstd;
            let highest = if is_zstd { 19 } else { 9 };
            require!(compress.level.is_none_or(|level| (1..=highest).contains(&level)), "`level` is 1 to {highest}");
            require!(matches!(compress.window_log, None | Some(10..=27)), "`window_log` is 10 to 27");
            let shapes_frame = compress.window_log.is_some() || compress.no_content_size;
            require!(is_zstd || !shapes_frame, "`window_log` and `no_content_size` are for zstd");
        }
        for (index, entry) in entries.iter().enumerate() {
            if let Some(defect) = entry.defect {
                self.grow(80_000)?;
                require!(entry.has_bytes(), "`{defect}` is for an entry with an `object` or a `payload`");
                let has_next = entries.get(index + 1).is_some_and(Entry::has_bytes) && !bundle.reversed;
                require!(defect != EntryDefect::OverlapsNext || has_next, "`{defect}` needs a payload after it");
            }
            self.grow(entry.repeat.as_ref().map_or(0, Repetition::added_bytes))?;
            self.entry(entry)?;
        }
        Ok(())
    }

    fn entry(&mut self, entry: &Entry) -> Checked {
        self.grow(2048 + u64::from(entry.size) + 8 * u64::from(entry.id.length))?;
        require!(
            entry.size == 0 || entry.payload.is_some(),
            "an entry's `size` is for a `payload`; an `object` has its own"
        );
        require!(
            entry.object.is_none() || entry.payload.is_none(),
            "an entry has an `object` or a `payload`, not both"
        );
        entry.object.iter().try_for_each(|object| self.object(object))?;
        any_id(&entry.full_id())
    }
}

/// Whether a target ID alone says all that its ID does, as in a container without entry IDs.
fn has_plain_id(Entry { id, .. }: &Entry) -> bool {
    let is_plain = !id.is_host() && id.suffix.is_none() && id.fields.is_none() && id.length == 0;
    is_plain && (!id.is_amdgpu() || id.triple() == Id::default().triple())
}
