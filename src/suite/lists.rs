//! The lists that a matrix can name, drawn from the fact tables so that a new GPU or key joins the suite unasked.

use serde_json::{Value, json};

use crate::recipe::{KeyName, Part, TargetId, fits_v2};
use crate::spec::descriptor::Agprs;
use crate::spec::metadata::Type;
use crate::spec::shipped::WIDTH_BOUNDARIES;
use crate::spec::versions::{V2, V4, V6, VERSIONS};
use crate::spec::{Feature, PerFeature, Processor, Standing, Subarch, Support};

/// One value of a matrix's variable, and the label that stands for it in an ID.
pub(super) struct Labelled {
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
    ("processors-with-agprs", || processors(|processor| processor.layout.agprs() != Agprs::None)),
    ("aliases", aliases),
    ("subarches", subarches),
    ("family-members", family_members),
    ("boundaries", || boundaries(u32::MAX)),
    ("byte-boundaries", || boundaries(1 << 8)),
    ("keys", || keys(|_| true)),
    ("list-keys", || keys(|key| matches!(key.kind(), Type::Integers(_) | Type::Strings | Type::Maps))),
];

/// A built-in list. Beside those of [`LISTS`], each code object version has one of its targets.
pub(super) fn named(name: &str) -> Result<Vec<Labelled>, String> {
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
            let mut label = processor.name.to_owned();
            for (feature, on) in written.iter() {
                if let Some(on) = on {
                    label += &format!("-{}-{}", feature.name(), if on { "on" } else { "off" });
                }
            }
            rows.push(Labelled { label, value: json!({"id": target, "rule": rule}) });
        }
    }
    rows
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

/// The number `n` on each side of each boundary up to `last`, and how many `more` than one that is.
fn boundaries(last: u32) -> Vec<Labelled> {
    let sides = WIDTH_BOUNDARIES.into_iter().filter(|boundary| *boundary <= last).flat_map(|it| [it - 1, it]);
    sides.map(|n| Labelled { label: n.to_string(), value: json!({"n": n, "more": n - 1}) }).collect()
}

fn keys(keep: fn(&KeyName) -> bool) -> Vec<Labelled> {
    KeyName::all().filter(keep).map(|key| Labelled::word(&key.to_string())).collect()
}
