//! What can be said of an input, in words that other inputs share.

use std::collections::BTreeSet;
use std::fmt;

use serde_json::{Value, json};

use crate::oracle::ExpectedObject;
use crate::outcome::{Claim, ClaimGroup, Claims, Kind, OffloadKind};
use crate::recipe::Method;
use crate::suite::{Case, CaseInput};

/// The keys of facts that do not come from a recipe. That of a claim is empty.
pub(super) const CLAIM: &str = "";
pub(super) const RULE: &str = "rule";
pub(super) const PROCESSOR: &str = "processor";
/// The keys of a recipe that say nothing beside other facts, or that differ in every case.
const SILENT_KEYS: [&str; 6] = ["target", "name", "link_name", "printf", "type", "version"];

/// The keys of sizes.
pub(super) const SIZES: [&str; 3] = [ENTRY_COUNT, KERNEL_COUNT, NAME_LENGTH];
const ENTRY_COUNT: &str = "entry count";
const KERNEL_COUNT: &str = "kernel count";
const NAME_LENGTH: &str = "name length";
/// The sizes from which a narrow or a signed field, or a form of MessagePack, no longer does.
const WIDTHS: [u64; 5] = [128, 256, 32_768, 65_536, 1 << 24];

/// One thing that an input has, such as `relocatable` or `method: zlib`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fact<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

impl Fact<'_> {
    pub fn claim(self) -> Option<Claim> {
        self.claims().iter().next()
    }

    /// The claim that it is, or the part of one; none if it is another fact.
    pub fn claims(self) -> Claims {
        let (name, part) = self.value.split_once('.').map_or((self.value, None), |(name, part)| (name, Some(part)));
        match (self.key == CLAIM).then(|| name.parse::<Claim>()) {
            Some(Ok(claim)) => part.map_or(claim.into(), |part| claim.part(part)),
            _ => Claims::default(),
        }
    }
}

impl fmt::Display for Fact<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.key == CLAIM { f.write_str(self.value) } else { write!(f, "{}: {}", self.key, self.value) }
    }
}

/// The facts of one input, each once. A run keeps them for every case, so they are one text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Facts(Box<str>);

#[derive(Default)]
struct Collector(BTreeSet<String>);

impl Facts {
    pub fn of(case: &Case) -> Facts {
        let (mut facts, content) = (Collector::default(), case.content());
        // To pick an entry, a selector need not understand those beside it.
        let picked = content.expect.entry.first().copied().flatten().and_then(|index| usize::try_from(index).ok());
        let is_telling = |index: usize| picked.is_none_or(|picked| picked == index);
        let entries = content.traits.entries.iter().enumerate().filter(|(index, _)| is_telling(*index));
        let parts = Vec::from_iter(entries.map(|(_, traits)| traits).chain([&content.traits.whole]));
        let traits: Claims = parts.iter().map(|traits| traits.claims).collect();
        let noticed_by = case.demands.damage.unwrap_or_default();
        for claim in ((case.needs() - Claims::ANSWER - ClaimGroup::Notices) | traits | noticed_by).iter() {
            facts.add(CLAIM, claim);
        }
        facts.add_all(CLAIM, noticed_by.names());
        facts.add_all(PROCESSOR, parts.iter().flat_map(|traits| &traits.processors));
        facts.add_all(RULE, &case.grounds);
        if case.is_choice() {
            facts.add_choice(case);
        }
        let mut ids = BTreeSet::new();
        let objects = content.expect.objects.iter().flatten().enumerate();
        for (_, object) in objects.filter(|(index, _)| is_telling(*index)) {
            facts.add_object(object);
            if !object.is_host() && object.bundle_id.iter().flatten().take(1).any(|id| !ids.insert(id)) {
                facts.add("entries", "of one ID");
            }
        }
        facts.add_size(ENTRY_COUNT, content.expect.objects.iter().flatten().count() as u64);
        match content.altered.as_ref().map_or(&content.input, |altered| &altered.original) {
            CaseInput::Recipe(recipe) => facts.add_tree("", &json!(recipe)),
            CaseInput::Id(_, text) => facts.add_id(text),
            _ => {}
        }
        Facts(Vec::from_iter(facts.0).join("\n").into())
    }

    pub fn iter(&self) -> impl Iterator<Item = Fact<'_>> {
        self.0.lines().filter_map(|line| line.split_once('\t')).map(|(key, value)| Fact { key, value })
    }

    pub fn contains(&self, fact: Fact) -> bool {
        self.iter().any(|own| own == fact)
    }
}

impl Collector {
    fn add(&mut self, key: &str, value: impl fmt::Display) {
        self.0.insert(format!("{key}\t{value}"));
    }

    fn add_all(&mut self, key: &str, values: impl IntoIterator<Item = impl fmt::Display>) {
        values.into_iter().for_each(|value| self.add(key, value));
    }

    /// A small size says nothing.
    fn add_size(&mut self, key: &str, size: u64) {
        self.add_all(key, WIDTHS.iter().rfind(|width| **width <= size).map(|width| format!("{width}+")));
    }

    /// What the right answer says of an entry, which is all that is known of a file without a recipe.
    fn add_object(&mut self, object: &ExpectedObject) {
        self.add_all("entry", object.kind.first().filter(|kind| **kind != Kind::Amdgpu));
        for id in object.bundle_id.iter().chain(object.declared.note.iter()).flatten() {
            self.add_id(id);
        }
        if let Some(Some(target)) = object.target.first() {
            for (feature, setting) in target.settings().iter() {
                self.add_all(feature.name(), setting.first());
            }
        }
        self.add_all("consistency", object.consistency.first());
        if let Some(kernels) = object.kernels.as_ref().filter(|_| !object.is_host()) {
            self.add("kernels", ["none", "one"].get(kernels.len()).unwrap_or(&"several"));
            self.add_size(KERNEL_COUNT, kernels.len() as u64);
            let names = kernels.iter().filter_map(|kernel| kernel.name.first());
            self.add_size(NAME_LENGTH, names.map(String::len).max().unwrap_or(0) as u64);
            for kernel in kernels {
                self.add_all("wavefront_size", kernel.wavefront_size.first().copied().flatten());
                let arguments = kernel.args.first().into_iter().flatten().flatten();
                self.add_all("value_kind", arguments.filter_map(|argument| argument.value_kind.first()?.as_ref()));
                if kernel.arg_count.first() == Some(&Some(0)) {
                    self.add("args", "none");
                }
            }
        }
    }

    /// The device of `pick` or `runs`, and what is right for it.
    fn add_choice(&mut self, case: &Case) {
        let content = case.content();
        self.add_all("device", content.device.as_deref().and_then(|device| device.split(':').next()));
        self.add_all("the right answer", content.expect.sha256.first().filter(|it| it.is_none()).map(|_| "null"));
    }

    fn add_id(&mut self, text: &str) {
        if text.contains(':') {
            self.add("ID", "with a feature");
        }
        if let Some((kind, _)) = text.split_once('-').filter(|(kind, _)| kind.parse::<OffloadKind>().is_ok()) {
            self.add("kind", kind);
        }
    }

    /// Each word and each flag in the written form of a recipe, under its key. That form has no defaults.
    fn add_tree(&mut self, key: &str, tree: &Value) {
        match tree {
            _ if SILENT_KEYS.contains(&key) => {}
            Value::Object(fields) => {
                if key == "compress" && !fields.contains_key("method") {
                    self.add("method", Method::default());
                }
                for (inner, value) in fields {
                    match key {
                        // A defect of one key is written as a map.
                        "defect" => self.add(key, inner),
                        _ => self.add_tree(inner, value),
                    }
                }
            }
            Value::Array(items) => items.iter().for_each(|item| self.add_tree(key, item)),
            Value::String(word) => self.add(key, word.escape_debug()),
            Value::Bool(flag) => self.add(key, flag),
            Value::Number(number) if key == "align" => self.add(key, number),
            _ => {}
        }
    }
}
