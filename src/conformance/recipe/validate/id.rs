//! The IDs whose meaning the oracle can tell from their parts.

use super::{Checked, RecipeError};
use crate::recipe::{Id, Suffix, TargetId};
use crate::spec::{PerFeature, Processor, SPIRV_PROCESSOR, Support};

const MAX_ID_PART: usize = 256;

/// The oracle takes a name outside the table on trust, so a name that is plainly none must not reach it.
pub(super) fn processor_name(target: &TargetId) -> Checked {
    let name = target.processor.as_str();
    if name.contains([':', '+']) {
        let list = if name.contains(':') { name.replace(':', ", ") } else { name.replace('+', ", +") };
        return Err(RecipeError(format!("a recipe holds a target ID as parts: write [{list}] for `{name}`")));
    }
    let is_known = name.is_empty() || name == SPIRV_PROCESSOR || Processor::named(name).is_some();
    require!(
        is_known || is_plausible_processor(name) && name.len() <= MAX_ID_PART,
        "`{name}` is not the name of a processor"
    );
    Ok(())
}

/// Whether a name has the shape of `gfx1400`, `gfx1450-lean`, `gfx14-generic` or `gfx14-1-generic`.
pub(in crate::conformance::recipe) fn is_plausible_processor(name: &str) -> bool {
    let Some(rest) = name.strip_prefix("gfx") else { return false };
    let (number, variant) = rest.split_once('-').unwrap_or((rest, ""));
    if let Some(minor) = variant.strip_suffix("generic") {
        return is_decimal(number) && (minor.is_empty() || minor.strip_suffix('-').is_some_and(is_decimal));
    }
    // The last two digits are hexadecimal.
    number.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
        && is_decimal(&number[..number.len().saturating_sub(2)])
        && variant.bytes().all(|byte| byte.is_ascii_lowercase())
        && !name.ends_with('-')
}

fn is_decimal(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_word(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.'))
}

pub(super) fn sound_target(target: &TargetId) -> Checked {
    processor_name(target)?;
    let written = target.written();
    let support = match Processor::named(&target.processor) {
        Some(processor) => processor.support(),
        None if target.processor == SPIRV_PROCESSOR => PerFeature::all(Support::No),
        None => PerFeature::all(Support::Yes),
    };
    let is_sound = !target.processor.is_empty()
        && written.values().flatten().count() == target.parts.len()
        && target.parts.iter().all(|part| part.is_plus_form() == target.is_plus_form())
        && written.iter().all(|(feature, on)| on.is_none() || support[feature] != Support::No);
    require!(is_sound, "`{target}` is not a valid target ID; only `id` and `note` can hold mistakes");
    Ok(())
}

pub(super) fn note_target(id: &Id) -> Checked {
    require!(id.kind.is_none() && id.suffix.is_none(), "a note target has no `kind` or `suffix`");
    require!(id.length == 0, "`length` is for the ID of an entry in a file");
    require!(id.is_amdgpu(), "a note target has an AMDGPU architecture");
    any_id(id)
}

pub(super) fn any_id(id: &Id) -> Checked {
    let [arch, .., env] = id.triple();
    require!(!arch.is_empty() && id.triple().into_iter().all(is_word), "each field of `{id}` must be one word");
    require!(!env.starts_with("gfx"), "`{env}` is a processor, not an environment; use `fields: 3`");
    require!(id.fields.is_none_or(|fields| (1..=4).contains(&fields)), "a triple has 1 to 4 `fields`");
    require!(id.length == 0 || id.field_count() == 4, "`length` pads the fourth of the `fields`");
    let target = id.written_target();
    require!(target.is_some() || id.suffix != Some(Suffix::Hyphen), "`suffix: hyphen` follows a target ID");
    if id.is_amdgpu() { amdgpu_id(id) } else { foreign_id(id) }
}

fn amdgpu_id(id: &Id) -> Checked {
    let target = id.written_target();
    let has_processor = target.is_some_and(|target| !target.processor.is_empty());
    require!(id.field_count() == 4 || id.field_count() == 3 && has_processor, "`{id}` has too few `fields`");
    require!(id.suffix != Some(Suffix::Hyphen) || has_processor, "`suffix: hyphen` follows a processor");
    require!(
        target.is_none_or(|target| target.processor != SPIRV_PROCESSOR),
        "{SPIRV_PROCESSOR} needs `arch: spirv64`"
    );
    // `:xnack` and a hyphen, or `GFX906` after three fields, would spell something valid.
    let has_mistake = target.is_some_and(|target| target.parts.iter().any(|part| part.setting().is_none()));
    require!(has_processor || !target.is_some_and(TargetId::is_plus_form), "the plus form needs a processor");
    let is_usual = id.field_count() == 4 && id.suffix.is_none();
    require!(!has_mistake || is_usual && has_processor, "a mistake needs a processor, 4 `fields` and no `suffix`");
    target.into_iter().try_for_each(processor_name)
}

/// The ID of the host, or of another architecture.
fn foreign_id(id: &Id) -> Checked {
    if let Some(target) = id.written_target() {
        let is_plain = target.parts.is_empty() && is_word(&target.processor) && id.field_count() == 4;
        require!(!id.is_host() && is_plain, "`{id}` cannot have that target");
    }
    require!(matches!(id.suffix, None | Some(Suffix::NoHyphen)), "only an AMDGPU entry takes that `suffix`");
    Ok(())
}
