//! kpack archives, split libraries, and code in ordinary data.

use super::*;
use crate::spec::versions::LATEST;

impl Validator {
    pub(super) fn kpack(&mut self, kpack: &Kpack) -> Checked {
        use KpackDefect::*;
        require!(kpack.version != Some(0), "kpack archives count their versions from 1");
        require!(
            kpack.entries.iter().all(fits_kpack),
            "an entry of a kpack archive is a code object, with a target and no other part of an ID"
        );
        if let Some(defect) = kpack.defect {
            let fits = match defect {
                CutHeader | CutTable | TablePastEnd => true,
                OrdinalPastEnd => !kpack.entries.is_empty(),
                PayloadPastEnd => !kpack.entries.is_empty() && !kpack.compress,
                WrongSize | BrokenFrame => !kpack.entries.is_empty() && kpack.compress,
            };
            require!(fits && kpack.version.is_none(), "the defect `{defect}` does not fit this kpack archive");
        }
        self.more_entries(kpack.more_entries, None)?;
        self.undamaged_entries(&kpack.entries)
    }

    pub(super) fn split_and_embedded(&mut self, host: &Host) -> Checked {
        let is_library = host.format == HostFormat::Elf || host.format.is_pe();
        let registers_bundles = is_library && !host.fatbin.is_empty();
        require!(
            registers_bundles || !host.split && host.wrapper_stride.is_none(),
            "`split` and `wrapper_stride` are for an ELF64 or PE library with a `fatbin`"
        );
        if let Some(stride) = host.wrapper_stride {
            require!((24..=4096).contains(&stride) && stride.is_multiple_of(8), "`wrapper_stride` is 24, 32 … 4096");
            let is_stale = host.has(HostQuirk::Nobits) && !host.split && host.defect.is_none();
            require!(!is_stale, "write `defect: stale-wrapper` for records whose bundles are gone");
        }
        if !host.split && host.embedded.is_empty() {
            return Ok(());
        }
        let is_plain =
            matches!(host.defect, None | Some(HostDefect::StaleWrapper)) && !host.has(HostQuirk::NoSectionHeaders);
        require!(is_plain, "`split` and `embedded` need a sound host file with section headers");
        for recipe in &host.embedded {
            require!(
                is_findable(recipe),
                "`embedded` takes an `object` or a `bundle` that is sound, and ends where it says"
            );
            self.recipe(recipe, 0)?;
        }
        Ok(())
    }
}

fn fits_kpack(entry: &Entry) -> bool {
    let has_target = entry.full_id().written_target().is_some_and(|target| target.processor != "generic");
    entry.object.is_some() && entry.id.is_amdgpu() && has_plain_id(entry) && has_target
}

/// Whether a search must find it, and can tell its size.
fn is_findable(recipe: &Recipe) -> bool {
    match recipe {
        Recipe::Object(object) => {
            let has_no_end = object.has(Quirk::TrailingZeros) || object.has(Quirk::NoSectionHeaders);
            is_sound(object) && matches!(object.file_type, FileType::Dyn | FileType::Rel) && !has_no_end
        }
        Recipe::Bundle(Bundle { entries, compress, gap: None, defect: None, .. }) => {
            entries.iter().any(|entry| entry.object.is_some())
                && entries.iter().all(|entry| !entry.is_damaged() && entry.object.iter().all(is_sound))
                && compress.iter().all(|compress| compress.defect.is_none() && !compress.is_future())
        }
        _ => false,
    }
}

fn is_sound(object: &Object) -> bool {
    object.defect.is_none() && object.version <= Some(LATEST)
}
