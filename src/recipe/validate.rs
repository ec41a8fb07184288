//! Refusing recipes that cannot be built, that have no single right answer, or that are too large.

use std::collections::HashSet;

use super::*;
use crate::spec::container::{TEXT_COMMENTS, ccob_size_widths};
use crate::spec::metadata::{KernelKey, TopKey, Type};
use crate::spec::{Processor, SPIRV_PROCESSOR, Support, elf};

/// The most bytes that a fixture may take, by a rough count.
const MAX_SIZE: u64 = 64 << 20;
const MAX_NESTING: u32 = 3;
const MAX_ID_PART: usize = 256;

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

impl Recipe {
    /// Checks that it can be built and has a right answer.
    pub fn validate(&self) -> Checked {
        Validator { size: 0 }.recipe(self, 0)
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
                any_id(id)
            }
        }
    }
}

impl Query {
    /// Checks that each target and the device are valid IDs.
    pub fn validate(&self) -> Checked {
        self.targets.iter().chain(&self.device).try_for_each(sound_target)?;
        let is_gpu = |name: &str| !name.ends_with("-generic") && name != SPIRV_PROCESSOR;
        require!(self.device.iter().all(|device| is_gpu(&device.processor)), "a device is a real processor");
        Ok(())
    }
}

/// The oracle takes a name outside the table on trust, so a name that is plainly none must not reach it.
fn processor_name(target: &TargetId) -> Checked {
    let name = target.processor.as_str();
    if name.contains([':', '+']) {
        let list = if name.contains(':') { name.replace(':', ", ") } else { name.replace('+', ", +") };
        return Err(RecipeError(format!("a recipe holds a target ID as parts: write [{list}] for `{name}`")));
    }
    let (number, variant) =
        name.strip_prefix("gfx").map_or(("", ""), |rest| rest.split_once('-').unwrap_or((rest, "")));
    let is_number = |text: &str| !text.is_empty() && !text.starts_with('0') && text.bytes().all(|c| c.is_ascii_digit());
    let is_plausible = match variant.strip_suffix("generic") {
        Some(minor) => is_number(number) && (minor.is_empty() || minor.strip_suffix('-').is_some_and(is_number)),
        None => {
            number.bytes().all(|c| matches!(c, b'0'..=b'9' | b'a'..=b'f'))
                && is_number(&number[..number.len().saturating_sub(2)])
                && variant.bytes().all(|c| c.is_ascii_lowercase())
                && !name.ends_with('-')
        }
    };
    let is_known = name.is_empty() || name == SPIRV_PROCESSOR || Processor::named(name).is_some();
    require!(is_known || is_plausible && name.len() <= MAX_ID_PART, "`{name}` is not the name of a processor");
    Ok(())
}

fn sound_target(target: &TargetId) -> Checked {
    processor_name(target)?;
    let written = target.written();
    let support = match Processor::named(&target.processor) {
        Some(processor) => [processor.sramecc, processor.xnack],
        None if target.processor == SPIRV_PROCESSOR => [Support::No; 2],
        None => [Support::Yes; 2],
    };
    let is_sound = !target.processor.is_empty()
        && written.iter().flatten().count() == target.parts.len()
        && target.parts.iter().all(|part| part.is_plus_form() == target.is_plus_form())
        && written.iter().zip(support).all(|(written, support)| written.is_none() || support != Support::No);
    require!(is_sound, "`{target}` is not a valid target ID; only `id` and `note` can hold mistakes");
    Ok(())
}

fn note_target(id: &Id) -> Checked {
    require!(id.kind.is_none() && id.suffix.is_none(), "a note target has no `kind` or `suffix`");
    require!(id.is_amdgpu(), "a note target has an AMDGPU architecture");
    any_id(id)
}

fn any_id(id: &Id) -> Checked {
    let is_word = |text: &str| {
        text.len() <= MAX_ID_PART && text.bytes().all(|c| c.is_ascii_alphanumeric() || matches!(c, b'_' | b'.'))
    };
    let [arch, .., env] = id.triple();
    require!(!arch.is_empty() && id.triple().into_iter().all(is_word), "each field of `{id}` must be one word");
    require!(!env.starts_with("gfx"), "`{env}` is a processor, not an environment; use `fields: 3`");
    require!(id.fields.is_none_or(|fields| (1..=4).contains(&fields)), "a triple has 1 to 4 `fields`");
    let target = id.written_target();
    require!(target.is_some() || id.suffix != Some(Suffix::Hyphen), "`suffix: hyphen` follows a target ID");
    if id.is_amdgpu() {
        let has_processor = target.is_some_and(|target| !target.processor.is_empty());
        require!(id.field_count() == 4 || id.field_count() == 3 && has_processor, "`{id}` has too few `fields`");
        require!(id.suffix != Some(Suffix::Hyphen) || has_processor, "`suffix: hyphen` follows a processor");
        require!(target.is_none_or(|it| it.processor != SPIRV_PROCESSOR), "{SPIRV_PROCESSOR} needs `arch: spirv64`");
        // `:xnack` and a hyphen, or `GFX906` after three fields, would spell something valid.
        let has_mistake = target.is_some_and(|target| target.parts.iter().any(|part| part.setting().is_none()));
        require!(has_processor || !target.is_some_and(TargetId::is_plus_form), "the plus form needs a processor");
        let is_usual = id.field_count() == 4 && id.suffix.is_none();
        require!(!has_mistake || is_usual && has_processor, "a mistake needs a processor, 4 `fields` and no `suffix`");
        return target.map_or(Ok(()), processor_name);
    }
    let is_plain = |it: &TargetId| it.parts.is_empty() && is_word(&it.processor) && id.field_count() == 4;
    require!(target.is_none_or(|it| !id.is_host() && is_plain(it)), "`{id}` cannot have that target");
    require!(matches!(id.suffix, None | Some(Suffix::NoHyphen)), "only an AMDGPU entry takes that `suffix`");
    Ok(())
}

struct Validator {
    size: u64,
}

impl Validator {
    fn grow(&mut self, bytes: u64) -> Checked {
        self.size = self.size.saturating_add(bytes);
        require!(self.size <= MAX_SIZE, "the fixture would pass the limit of {} MiB", MAX_SIZE >> 20);
        Ok(())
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
                    archive.defect.is_none_or(|it| !misfits.contains(&it)),
                    "that `defect` is for the other format"
                );
                require!(depth < MAX_NESTING, "archives nest at most {MAX_NESTING} deep; see `defect: deep-nesting`");
                archive.members.iter().try_for_each(|member| self.recipe(member, depth + 1))
            }
            Recipe::Plain(_) => Ok(()),
        }
    }

    fn host(&mut self, host: &Host) -> Checked {
        use {HostDefect::*, HostQuirk::*};
        let (is_elf, is_pe) = (host.format.is_elf(), host.format.is_pe());
        let has_fatbin = !host.fatbin.is_empty();
        for quirk in &host.quirks {
            let fits = match quirk {
                Decoy | LargeBss => true,
                Nobits => is_elf && has_fatbin && host.defect.is_none(),
                NoSectionHeaders => host.format == HostFormat::Elf && host.quirks.len() == 1 && host.defect.is_none(),
                ExtendedNumbering => is_elf,
                DirtyPadding | Signed => is_pe,
            };
            require!(fits, "the quirk `{quirk}` does not fit this host file");
        }
        if let Some(defect) = host.defect {
            let fits = match defect {
                CutHeader | CutEnd => true,
                FatbinPastEnd => is_elf && has_fatbin,
                CodePastEnd => is_elf,
                ProgramHeadersPastEnd => host.format == HostFormat::Elf,
                WipedMagic => host.fatbin.first().is_some_and(|it| it.compress.is_none() && !has_magics(&it.entries)),
            };
            require!(fits, "the defect `{defect}` does not fit this host file");
        }
        require!(!is_pe || host.sections.is_empty() && host.offload.is_none(), "a PE image has only `fatbin`");
        require!(host.sections.iter().all(|it| it.id.suffix != Some(Suffix::Nul)), "a section name holds no NUL");
        self.bundles(&host.fatbin)?;
        host.offload.iter().try_for_each(|offload| self.offload(offload))?;
        self.sound_records(&host.sections)
    }

    fn text(&mut self, text: &Text) -> Checked {
        let comment = text.comment.as_deref();
        require!(comment.is_none_or(|it| TEXT_COMMENTS.contains(&it)), "`comment` is one of {TEXT_COMMENTS:?}");
        require!(!text.entries.is_empty(), "a text bundle has an entry");
        require!(text.entries.iter().all(|it| it.id.suffix != Some(Suffix::Nul)), "a text bundle holds no NUL");
        self.grow(text.entries.len() as u64 * if text.quirks.contains(&TextQuirk::LongText) { 80_000 } else { 0 })?;
        self.sound_records(&text.entries)
    }

    fn offload(&mut self, offload: &Offload) -> Checked {
        require!(!offload.images.is_empty(), "an offload binary has an image");
        require!(offload.version != Some(0), "offload binaries count their versions from 1");
        for id in offload.images.iter().map(|image| &image.id) {
            let is_plain = id.kind.is_none_or(|_| !id.is_host()) && id.suffix.is_none() && id.fields.is_none();
            require!(
                is_plain && (!id.is_amdgpu() || id.triple() == Id::default().triple()),
                "an image has a plain triple and a target, and is not the host's"
            );
        }
        self.sound_records(&offload.images)
    }

    fn sound_records(&mut self, entries: &[Entry]) -> Checked {
        require!(entries.iter().all(|entry| entry.defect.is_none()), "an entry has a `defect` only in a binary bundle");
        entries.iter().try_for_each(|entry| self.entry(entry))
    }

    fn bundles(&mut self, bundles: &[Bundle]) -> Checked {
        for (index, bundle) in bundles.iter().enumerate() {
            let is_last = index + 1 == bundles.len() && bundle.gap.is_none();
            require!(is_last || !bundle.must_be_last(), "nothing can follow a bundle with that damage");
            self.bundle(bundle)?;
        }
        Ok(())
    }

    fn bundle(&mut self, bundle: &Bundle) -> Checked {
        let entries = &bundle.entries;
        require!(bundle.align != Some(0), "`align` is at least 1");
        self.grow(16384 + u64::from(bundle.align.unwrap_or(0)) * entries.len() as u64)?;
        let damaged = entries.iter().filter(|entry| entry.defect.is_some()).count();
        let compression_defect = bundle.compress.as_ref().and_then(|compress| compress.defect);
        let defects = damaged + usize::from(bundle.defect.is_some()) + usize::from(compression_defect.is_some());
        require!(defects <= 1, "a bundle, its compression and its records have one `defect` among them");
        let is_future = |it: &Compression| ccob_size_widths(it.header_version()).is_none();
        let has_decoys = has_magics(entries) || bundle.compress.as_ref().is_some_and(|it| it.magics_inside);
        let is_damaged = defects > 0 || bundle.compress.as_ref().is_some_and(is_future);
        require!(!(has_decoys && is_damaged), "after damage a reader may search for a magic, so none may lie inside");
        if let Some(defect) = bundle.defect {
            self.grow(1 << 20)?;
            require!(bundle.compress.is_none(), "`{defect}` is for a plain bundle");
            let ends_in_code = entries.last().is_some_and(|entry| entry.object.is_some()) && !bundle.reversed;
            require!(ends_in_code, "`{defect}` needs a code object as the last entry and payload");
        }
        if let Some(compress) = &bundle.compress {
            use CompressionDefect::{BytesAfterStream, TotalTooLarge, TotalTooSmall};
            let needs_total = matches!(compress.defect, Some(BytesAfterStream | TotalTooLarge | TotalTooSmall));
            require!(!needs_total || compress.header_version() != 1, "version 1 has no total size");
            let is_skippable = compress.header_version() > 1 || compress.method == Method::Zlib;
            require!(!compress.magics_inside || is_skippable, "`magics_inside` needs a total size, or zlib");
            require!(compress.header_version() > 0, "compressed bundles count their versions from 1");
        }
        for (index, entry) in entries.iter().enumerate() {
            if let Some(defect) = entry.defect {
                self.grow(80_000)?;
                require!(entry.object.is_some() && !entry.id.is_host(), "`{defect}` is for an entry with an `object`");
                let has_next = entries.get(index + 1).is_some_and(|next| next.object.is_some()) && !bundle.reversed;
                require!(defect != EntryDefect::OverlapsNext || has_next, "`{defect}` needs an object after it");
            }
            self.entry(entry)?;
        }
        Ok(())
    }

    fn entry(&mut self, entry: &Entry) -> Checked {
        self.grow(2048)?;
        require!(
            entry.object.is_none() || entry.payload.is_none(),
            "an entry has an `object` or a `payload`, not both"
        );
        entry.object.iter().try_for_each(|object| self.object(object))?;
        any_id(&entry.full_id())
    }

    fn object(&mut self, object: &Object) -> Checked {
        sound_target(&object.built_for())?;
        require!(object.built_for().processor != SPIRV_PROCESSOR, "SPIR-V is a `payload`, not an `object`");
        let (version, notes) = (object.hsa_version(), object.notes());
        require!(version.is_none_or(|it| (2..=257).contains(&it)), "`version` is 2 to 6, or up to 257 from the future");
        require!(version.is_some() || object.version.is_none(), "only HSA has a `version`");
        require!(version != Some(2) || fits_v2(&object.built_for()), "v2 cannot name that target");
        let has_map = version.is_some_and(|version| version > 2) && !notes.is_empty();
        let uses_map = object.note.is_some() || !object.more_notes.is_empty() || !object.omit.is_empty();
        require!(has_map || !uses_map, "`note`, `more_notes` and `omit` need the metadata of v3 or later");
        let mut names = HashSet::new();
        self.grow(if object.defect == Some(Defect::DeepMetadata) { 1 << 17 } else { 4096 })?;
        for note in &notes {
            note.note.iter().try_for_each(note_target)?;
            self.grow(1024 + note.printf.iter().map(|text| text.len() as u64 + 8).sum::<u64>())?;
            for kernel in &note.kernels {
                let name = &kernel.name;
                self.grow(8192 + 8 * name.len() as u64 + 256 * u64::from(kernel.args.unwrap_or(0)))?;
                require!(!name.is_empty() && !name.contains('\0'), "a kernel has a `name`, without NUL");
                require!(names.insert(name) && !name.ends_with(".kd"), "the symbols of kernel `{name}` are ambiguous");
                require!(version != Some(2) || !name.contains(char::is_control), "a v2 name has no control character");
            }
        }
        let first = notes.first().and_then(|note| note.kernels.first());
        let first_has_args = first.is_some_and(|kernel| kernel.args.is_some_and(|args| args > 0))
            && !object.omits(MetadataKey::Kernel(KernelKey::Args));
        let holds = |key: KeyName| match key.0 {
            MetadataKey::Top(_) => has_map,
            MetadataKey::Kernel(_) => has_map && first.is_some(),
            MetadataKey::Argument(_) => has_map && first_has_args,
        };
        for key in &object.omit {
            require!(holds(*key), "there is no map to omit `{key}` from");
            require!(key.0 != MetadataKey::Kernel(KernelKey::Name), "write `defect: nameless-kernel` to omit `.name`");
            require!(key.0 != MetadataKey::Top(TopKey::Printf), "leave `printf` out to omit it");
        }

        let (is_v2, is_linked) = (version == Some(2), object.file_type != FileType::Rel);
        let has_sections = !object.has(Quirk::NoSectionHeaders);
        let has_descriptor = has_map
            && first.is_some()
            && !object.has(Quirk::NoSymbols)
            && !object.omits(MetadataKey::Kernel(KernelKey::Symbol));
        let descriptor_quirks = Quirk::DescriptorGroupSize..=Quirk::DescriptorShort;
        let on_descriptor = object.quirks.iter().filter(|quirk| descriptor_quirks.contains(quirk)).count();
        for quirk in &object.quirks {
            use Quirk::*;
            let fits = match quirk {
                EntryPoint | NoSymbols | LargeBss | NoNote | NotesAlignedTo8 | NoteSections | OtherNotes => true,
                NoSectionHeaders | Stripped | GnuHash => is_linked,
                ExtendedNumbering => has_sections,
                OtherMetadataVersion | ReversedKeys | VendorKeys | ExtensionValues => has_map,
                OptionalKeys | DocumentedKeys => has_map,
                UnknownValueKind | V5ValueKind => has_map && first_has_args && object.omit.is_empty(),
                ShortFlags | EvenStepping | OldStepping | NulAfterYaml => is_v2,
                _ => has_descriptor && on_descriptor == 1 && object.omit.is_empty(),
            };
            require!(fits, "the quirk `{quirk}` does not fit this object");
        }
        if let Some(defect) = object.defect {
            use Defect::*;
            let fits = match defect {
                Elf32 | BigEndian => version.is_some(),
                CutHeader => true,
                CutSectionTable => has_sections,
                ProgramHeadersPastEnd => is_linked,
                CodePastEnd => has_sections && !object.has(Quirk::NoSymbols),
                NotesPastEnd | LongNote | LongNoteName => !notes.is_empty(),
                CutMetadata | TrailingMetadata | NotAMap | ReservedByte | DeepMetadata | RepeatedVendorKey => has_map,
                HugeKernelCount => has_map,
                WrongType(key) | RepeatedKey(key) => holds(key),
                WrongElement(key) => holds(key) && matches!(key.kind(), Type::Integers(_) | Type::Strings | Type::Maps),
                NamelessKernel => has_map && first.is_some(),
                MissingDescriptor | UndefinedDescriptor => has_descriptor,
                BrokenYaml | CutIsaNote => is_v2 && !notes.is_empty(),
            };
            let is_current = version.is_none_or(|version| elf::VERSIONS.contains(&version));
            require!(fits && is_current, "the defect `{}` does not fit this object", <&str>::from(defect));
        }
        Ok(())
    }
}

fn has_magics(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| entry.payload == Some(Payload::Magics))
}

/// Whether the v2 ISA version note can name it (AMDGPUUsage: Code Object V2 Note Records).
pub(crate) fn fits_v2(target: &TargetId) -> bool {
    let xnack = target.written()[1] == Some(true);
    match Processor::named(&target.processor).map_or("", |processor| processor.name) {
        "gfx801" | "gfx810" => xnack,
        "gfx90c" => !xnack,
        name => name.len() == 6 && name <= "gfx906",
    }
}
