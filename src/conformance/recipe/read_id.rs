//! From the text of an ID in a user's file back to its parts. Only parts that spell that very text will do.

use strum::VariantArray;

use super::{Id, IdRecipe, Part, Suffix, TargetId};
use crate::outcome::OffloadKind;
use crate::spec::Processor;

impl TargetId {
    pub(crate) fn spelling(text: &str) -> Option<TargetId> {
        let (processor, mut rest) = text.split_at(text.find([':', '+']).unwrap_or(text.len()));
        let mut target = TargetId::new(processor, []);
        while !rest.is_empty() {
            let mut features = Part::VARIANTS.iter().filter(|part| part.setting().is_some());
            let part = features.find(|part| rest.starts_with(part.spelling()))?;
            rest = &rest[part.spelling().len()..];
            target.parts.push(*part);
        }
        Some(target)
    }
}

impl Id {
    pub(super) fn of_entry(text: &str) -> Option<Id> {
        let (kind, rest) = text.split_once('-')?;
        Id::spelling(Some(kind.parse().ok()?), rest, text)
    }

    pub(super) fn of_note(text: &str) -> Option<Id> {
        Id::spelling(None, text, text)
    }

    /// Tries each way to divide `rest`, which is `text` without its kind.
    fn spelling(kind: Option<OffloadKind>, rest: &str, text: &str) -> Option<Id> {
        let endings =
            [(None, ""), (Some(Suffix::NoHyphen), ""), (Some(Suffix::Hyphen), "-"), (Some(Suffix::Nul), "\0\0")];
        let ways = (1..=4).rev().flat_map(|fields| endings.map(|ending| (fields, ending)));
        let ids = ways.filter_map(|(fields, (suffix, end))| Id::divided(kind, rest.strip_suffix(end)?, fields, suffix));
        ids.filter(|id| id.to_string() == text).find(|id| {
            let recipe = if kind.is_some() { IdRecipe::Bundle(id.clone()) } else { IdRecipe::Note(id.clone()) };
            recipe.validate().is_ok() && Processor::named(id.triple()[3]).is_none()
        })
    }

    /// It states only the fields that differ from the usual.
    fn divided(kind: Option<OffloadKind>, text: &str, fields: u8, suffix: Option<Suffix>) -> Option<Id> {
        let usual = Id { kind, ..Id::default() };
        let mut words = text.splitn(usize::from(fields) + 1, '-');
        let mut triple = words.by_ref().take(fields.into()).zip(usual.triple());
        let [arch, vendor, os, env] =
            std::array::from_fn(|_| triple.next().filter(|(word, usual)| word != usual).map(|(word, _)| word.into()));
        let target = TargetId::spelling(words.next().unwrap_or_default())?;
        let target = Some(target).filter(|target| !(usual.is_host() && target.is_empty()));
        Some(Id {
            kind,
            arch,
            vendor,
            os,
            env,
            fields: Some(fields).filter(|fields| *fields != 4),
            target,
            suffix,
            ..usual
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_divided_where_its_writer_did() {
        for (text, fields, target) in [
            ("hipv4-amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-", 4, "gfx90a:sramecc+:xnack-"),
            ("hip-amdgcn-amd-amdhsa-gfx10-3-generic", 3, "gfx10-3-generic"),
            ("hip-amdgcn-amd-amdhsa-fiji", 3, "fiji"),
            ("hip-amdgcn-amd-amdhsa--gfx906+xnack+sram-ecc", 4, "gfx906+xnack+sram-ecc"),
            ("hipv4-amdgcn-amd-amdhsa--gfx1400-", 4, "gfx1400"),
            ("host-x86_64-unknown-linux", 3, ""),
            ("host-x86_64-unknown-linux--", 4, ""),
            ("host-x86_64-unknown-linux-gnu", 4, ""),
        ] {
            let id = Id::of_entry(text).unwrap();
            let written = id.written_target().map(ToString::to_string).unwrap_or_default();
            assert_eq!((id.to_string().as_str(), id.field_count(), written.as_str()), (text, fields, target));
        }
        assert_eq!(Id::of_entry("hipv4-amdgcn-amd-amdhsa--gfx90a:xnack"), None);
    }
}
