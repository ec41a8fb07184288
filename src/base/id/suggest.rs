//! Suggests a spelling: repair the first fault, parse again, and offer only what comes out valid.

use strum::VariantArray;

use super::IdError;
use crate::outcome::spelling::{self, Tolerance};
use crate::outcome::{Form, OffloadKind};
use crate::spec::{Feature, Processor, Rule};

const MAX_REPAIRS: usize = 4;
/// A longer text is no slip of the pen.
const MAX_LENGTH: usize = 128;
/// The spelling to offer for each of a triple's first three fields.
const TRIPLE: [&str; 3] = ["amdgcn", "amd", "amdhsa"];

pub(super) fn repaired(error: &IdError) -> Option<String> {
    if error.text.len() > MAX_LENGTH {
        return None;
    }
    let mut error = error.clone();
    for _ in 0..MAX_REPAIRS {
        let text = repair(&error)?;
        match super::describe(error.form, &text) {
            Ok(_) => return Some(text),
            Err(next) => error = next,
        }
    }
    None
}

/// The text with its first fault mended, if there is a likely way.
fn repair(error: &IdError) -> Option<String> {
    let plain: String = error.text.split_whitespace().map(str::to_lowercase).collect();
    if plain != error.text {
        return Some(plain);
    }
    let (before, rest) = error.text.split_at_checked(error.offset())?;
    let replace = |length: usize, word: &str| Some(format!("{before}{word}{}", rest.get(length..)?));
    let field = rest.split('-').next()?;
    match error.rule() {
        Rule::EntryKind if super::triple::is_amdgpu(rest) => replace(0, "hipv4-"),
        Rule::EntryKind => {
            replace(field.len(), &nearest(field, OffloadKind::VARIANTS.iter().map(ToString::to_string))?)
        }
        Rule::TripleSyntax if rest.starts_with("gfx") => replace(0, "amdgcn-amd-amdhsa--"),
        Rule::TripleSyntax => {
            let index = before.matches('-').count().checked_sub(usize::from(error.form == Form::Bundle))?;
            replace(field.len(), TRIPLE.get(index)?)
        }
        // `amdgcn` goes with every processor.
        Rule::TripleSubarchKnown | Rule::TripleSubarchMatches => {
            Some(format!("{}amdgcn{}", before.strip_suffix("amdgpu")?, &rest[field.len()..]))
        }
        Rule::TargetProcessorSyntax => {
            let name = rest.split([':', '+']).next()?;
            replace(name.len(), processor_like(name)?)
        }
        Rule::TargetFeatureSyntax => {
            let start = error.text.find([':', '+']).map_or(before.len(), |start| start.min(before.len()));
            let (processor, features) = error.text.split_at(start);
            Some(format!("{processor}{}", colon_form(features)?))
        }
        Rule::TargetFeatureOnce | Rule::TargetFeatureSupported => {
            let separator = rest.chars().next()?;
            replace(rest[1..].find(separator).map_or(rest.len(), |next| next + 1), "")
        }
        _ => None,
    }
}

fn processor_like(name: &str) -> Option<&'static str> {
    let digits = name.trim_start_matches("gfx").replace(['.', '_'], "");
    for guess in [format!("gfx{digits}"), format!("gfx{digits}-generic")] {
        if let Some(row) = Processor::named(&guess) {
            return Some(row.name);
        }
    }
    nearest(name, Processor::all().iter().flat_map(|row| row.aliases.iter().copied().chain([row.name])))
}

/// Respells features written in any manner. A missing sign is taken for `+`.
fn colon_form(features: &str) -> Option<String> {
    let features = features.replace("sram-ecc", "sramecc").replace("sram_ecc", "sramecc");
    let mut respelt = String::new();
    // Each word comes with the character that ends it, which is its sign if it has one.
    for word in features.split_inclusive(is_punctuation) {
        if word.starts_with(is_punctuation) {
            continue;
        }
        let name = nearest(word.trim_end_matches(is_punctuation), Feature::all().map(Feature::name))?;
        let sign = if word.ends_with('-') { '-' } else { '+' };
        respelt += &format!(":{name}{sign}");
    }
    Some(respelt)
}

fn is_punctuation(character: char) -> bool {
    !character.is_alphanumeric()
}

fn nearest<S: AsRef<str>>(word: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    spelling::nearest(word, names, Tolerance::Typo)
}
