//! The lists that a matrix can name, drawn from the fact tables so that a new GPU or key joins the suite unasked.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use strum::VariantArray;

use crate::recipe::{KeyName, Part, TargetId, fits_v2};
use crate::spec::descriptor::{Agprs, Field, Layout};
use crate::spec::metadata::Type;
use crate::spec::shipped::WIDTH_BOUNDARIES;
use crate::spec::versions::{V2, V4, V6, VERSIONS};
use crate::spec::{Feature, PerFeature, Processor, Standing, Subarch, Support};

/// One value of a matrix's variable, and the label that stands for it in an ID.
pub(crate) struct Labelled {
    pub label: String,
    pub value: Value,
}

impl Labelled {
    /// A metadata key starts with a dot, which a part of an ID must not.
    pub fn by_text(text: &str, value: Value) -> Labelled {
        Labelled { label: text.trim_start_matches('.').to_owned(), value }
    }

    fn word(word: &str) -> Labelled {
        Labelled::by_text(word, word.into())
    }
}

type MakeList = fn() -> Vec<Labelled>;

const LISTS: &[(&str, MakeList)] = &[
    ("processors", || processors(|_| true)),
    ("devices", || processors(|processor| !processor.is_generic())),
    ("generics", || processors(Processor::is_generic)),
    ("processors-with-agprs", || processors(|processor| processor.layout.agprs() != Agprs::None)),
    ("aliases", aliases),
    ("subarches", subarches),
    ("family-members", family_members),
    ("next-devices", next_devices),
    ("feature-pairs", feature_pairs),
    ("directives", directives),
    ("bits-above-directives", bits_above_directives),
    ("boundaries", || boundaries(u32::MAX)),
    ("byte-boundaries", || boundaries(1 << 8)),
    ("keys", || keys(|_| true)),
    ("list-keys", || keys(|key| matches!(key.kind(), Type::Integers(_) | Type::Strings | Type::Maps))),
];

/// A built-in list. Beside those of [`LISTS`], each code object version has one of its targets.
pub(crate) fn named(name: &str) -> Result<Vec<Labelled>, String> {
    let mut known = Vec::new();
    for version in VERSIONS {
        let list = format!("targets-v{}", version.number);
        if list == name {
            return Ok(targets(version.number));
        }
        known.push(list);
    }
    for (list, rows) in LISTS {
        if *list == name {
            return Ok(rows());
        }
        known.push(list.to_string());
    }
    Err(format!("`{name}` is none of the built-in lists {}", known.join(", ")))
}

/// Each processor that a version can hold, in each feature state, with the rule that puts it in `e_flags`.
fn targets(version: u32) -> Vec<Labelled> {
    let mut rows = Vec::new();
    for processor in Processor::all().iter().filter(|processor| version >= V6 || !processor.is_generic()) {
        let is_documented = processor.standing == Standing::Documented;
        let rule = if is_documented { "flags.processor" } else { "flags.undocumented-processor" };
        for written in feature_states(processor, version) {
            let target = if version >= V4 {
                TargetId::new(processor.name, Part::colon_form(written))
            } else {
                TargetId::new(processor.name, Part::among(&Part::PLUS_FORM, written))
            };
            if version == V2 && (written[Feature::Sramecc].is_some() || !fits_v2(&target)) {
                continue;
            }
            rows.push(Labelled { label: label(&target), value: json!({"id": target, "rule": rule}) });
        }
    }
    rows
}

/// Such as `gfx90a-xnack-on`.
fn label(target: &TargetId) -> String {
    let mut label = target.processor.clone();
    for (feature, on) in target.written().iter() {
        if let Some(on) = on {
            label += &format!("-{}-{}", feature.name(), if on { "on" } else { "off" });
        }
    }
    label
}

/// Each way to write the features that a processor has. Before v4, one that is off is left out.
fn feature_states(processor: &Processor, version: u32) -> Vec<PerFeature<Option<bool>>> {
    let signs: &[bool] = if version >= V4 { &[true, false] } else { &[true] };
    let mut states = vec![PerFeature::all(None)];
    for feature in Feature::all().filter(|feature| processor.support()[*feature] == Support::Yes) {
        for mut state in states.clone() {
            for on in signs {
                state[feature] = Some(*on);
                states.push(state);
            }
        }
    }
    states
}

fn processors(keep: fn(&Processor) -> bool) -> Vec<Labelled> {
    let kept = Processor::all().iter().filter(|processor| keep(processor));
    kept.map(|processor| Labelled::word(processor.name)).collect()
}

fn aliases() -> Vec<Labelled> {
    Processor::all().iter().flat_map(|processor| processor.aliases).copied().map(Labelled::word).collect()
}

/// Each processor with its minor sub-architecture, and with its major one.
fn subarches() -> Vec<Labelled> {
    let mut rows = Vec::new();
    for processor in Processor::all() {
        for subarch in [processor.subarch().as_deref(), processor.family()].into_iter().flatten() {
            let arch = Subarch::architecture(subarch);
            let label = format!("{arch}-{}", processor.name);
            rows.push(Labelled { label, value: json!({"arch": arch, "processor": processor.name}) });
        }
    }
    rows
}

/// Each device that a generic processor covers, with that one and the other generic processors.
fn family_members() -> Vec<Labelled> {
    let mut rows = Vec::new();
    for device in Processor::all() {
        let Some(generic) = device.generic() else { continue };
        let others = Processor::all().iter().filter(|other| other.is_generic() && *other != generic);
        let others = Vec::from_iter(others.map(|other| other.name));
        let value = json!({"device": device.name, "generic": generic.name, "others": others, "rule": "load.generic"});
        rows.push(Labelled { label: device.name.to_owned(), value });
    }
    rows
}

/// Each device, and the one that follows it in the table.
fn next_devices() -> Vec<Labelled> {
    let devices = Vec::from_iter(Processor::all().iter().filter(|processor| !processor.is_generic()));
    let row =
        |pair: &[&Processor]| Labelled::by_text(pair[0].name, json!({"device": pair[0].name, "next": pair[1].name}));
    devices.windows(2).map(row).collect()
}

/// Each device that has features, in each setting, with each setting of the code for it and for its family.
fn feature_pairs() -> Vec<Labelled> {
    let mut rows = Vec::new();
    for processor in Processor::all().iter().filter(|it| !it.is_generic() && it.xnack == Support::Yes) {
        for built_for in [processor].into_iter().chain(processor.generic()) {
            for written in feature_states(built_for, V4) {
                let target = TargetId::new(built_for.name, Part::colon_form(written));
                rows.extend(TargetId::each_device(processor).map(|device| Labelled {
                    label: format!("{}/{}", label(&device), label(&target)),
                    value: json!({"target": target, "device": device}),
                }));
            }
        }
    }
    rows
}

/// The first processor that has each layout of the descriptor, with a name that lets another stand in for it.
fn generations() -> impl Iterator<Item = (String, &'static Processor)> {
    let named =
        |layout| Processor::all().iter().filter(|it| it.layout == layout).find_map(|it| Some((it.subarch()?, it)));
    Layout::VARIANTS.iter().copied().filter_map(named)
}

fn generation_row(label: String, processor: &Processor, key: &str, value: Value) -> Labelled {
    let wave = if processor.layout.has_wave64() { 64 } else { 32 };
    Labelled { label, value: json!({"processor": processor.name, "wave": wave, key: value}) }
}

/// In each generation, each directive that a recipe can set: with all its bits, and those on each side of it with none.
fn directives() -> Vec<Labelled> {
    let mut rows = Vec::new();
    for (generation, processor) in generations() {
        let free = Vec::from_iter(processor.layout.directives().filter(|(directive, _)| directive.stands_alone()));
        for (directive, field) in &free {
            let touches =
                |other: &Field| other.first + other.width == field.first || other.first == field.first + field.width;
            // The count of user SGPRs is even, and must cover those that are enabled.
            let beside =
                free.iter().filter(|(_, other)| touches(other) && *other != processor.layout.user_sgpr_count());
            let mut values = BTreeMap::from_iter(beside.map(|(other, _)| (other.name, 0)));
            values.insert(directive.name, field.max());
            rows.push(generation_row(format!("{generation}/{}", directive.name), processor, "values", json!(values)));
        }
    }
    rows
}

/// In each generation, each bit that lies just above a directive and belongs to none.
fn bits_above_directives() -> Vec<Labelled> {
    let mut rows = Vec::new();
    for (generation, processor) in generations() {
        for (directive, field) in processor.layout.directives() {
            let bit = field.first + field.width;
            if processor.layout.is_unnamed_bit(bit) {
                rows.push(generation_row(format!("{generation}/{}", directive.name), processor, "bit", json!(bit)));
            }
        }
    }
    rows
}

/// The number `n` on each side of each boundary up to `last`, and how many `more` than one that is.
fn boundaries(last: u32) -> Vec<Labelled> {
    let sides = WIDTH_BOUNDARIES.into_iter().filter(|boundary| *boundary <= last).flat_map(|it| [it - 1, it]);
    sides.map(|n| Labelled { label: n.to_string(), value: json!({"n": n, "more": n - 1}) }).collect()
}

fn keys(keep: fn(&KeyName) -> bool) -> Vec<Labelled> {
    KeyName::all().filter(keep).map(|key| Labelled::word(&key.to_string())).collect()
}
