//! The lists that a matrix can name, drawn from the fact tables so that a new GPU or key joins the suite unasked.

use serde_json::json;

use super::matrix::Row;
use crate::recipe::{KeyName, Part, TargetId, fits_v2};
use crate::spec::descriptor::Agprs;
use crate::spec::metadata::Type;
use crate::spec::versions::{V4, V6};
use crate::spec::{Feature, PerFeature, Processor, Standing, Support};

type List = (&'static str, fn() -> Vec<Row>);

const LISTS: &[List] = &[
    ("targets-v2", || targets(2)),
    ("targets-v3", || targets(3)),
    ("targets-v4", || targets(4)),
    ("targets-v6", || targets(6)),
    ("processors", || processors(|_| true)),
    ("devices", || processors(|processor| !processor.is_generic())),
    ("processors-with-agprs", || processors(|processor| processor.layout.agprs() != Agprs::None)),
    ("aliases", aliases),
    ("subarches", subarches),
    ("family-members", family_members),
    ("keys", || keys(|_| true)),
    ("list-keys", || keys(|key| matches!(key.kind(), Type::Integers(_) | Type::Strings | Type::Maps))),
];

pub(super) fn named(name: &str) -> Result<Vec<Row>, String> {
    let names = || LISTS.iter().map(|(name, _)| *name);
    let list = LISTS.iter().find(|(known, _)| *known == name).map(|(_, rows)| rows());
    list.ok_or_else(|| format!("`{name}` is none of the built-in lists {}", names().collect::<Vec<_>>().join(", ")))
}

/// Each processor that a version can hold, in each feature state, with the rule that puts it in `e_flags`.
fn targets(version: u32) -> Vec<Row> {
    let fits = |processor: &&Processor| version >= V6 || !processor.is_generic();
    let mut rows = Vec::new();
    for processor in Processor::all().iter().filter(fits) {
        for written in feature_states(processor, version) {
            let target = match version >= V4 {
                true => TargetId::new(processor.name, Part::colon_form(written)),
                false => TargetId::new(processor.name, Part::among(&Part::PLUS_FORM, written)),
            };
            if version == 2 && (written[Feature::Sramecc].is_some() || !fits_v2(&target)) {
                continue;
            }
            let mut label = processor.name.to_owned();
            for (feature, on) in written.iter() {
                label.extend(on.map(|on| format!("-{}-{}", feature.name(), if on { "on" } else { "off" })));
            }
            let is_documented = processor.standing == Standing::Documented;
            let rule = if is_documented { "flags.processor" } else { "flags.undocumented-processor" };
            rows.push((label, json!({"id": target, "rule": rule})));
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

fn processors(keep: fn(&Processor) -> bool) -> Vec<Row> {
    Processor::all().iter().filter(|it| keep(it)).map(|it| (it.name.to_owned(), json!(it.name))).collect()
}

fn aliases() -> Vec<Row> {
    Processor::all().iter().flat_map(|it| it.aliases).map(|alias| (alias.to_string(), json!(alias))).collect()
}

/// Each processor with its minor sub-architecture, and with its major one.
fn subarches() -> Vec<Row> {
    let rows = |processor: &Processor| {
        let subarches = [processor.subarch(), processor.family().map(str::to_owned)].into_iter().flatten();
        let row =
            |arch: String| (format!("{arch}-{}", processor.name), json!({"arch": arch, "processor": processor.name}));
        subarches.map(|subarch| row(format!("amdgpu{subarch}"))).collect::<Vec<_>>()
    };
    Processor::all().iter().flat_map(rows).collect()
}

fn family_members() -> Vec<Row> {
    let row = |device: &Processor| {
        let rule = if device.standing == Standing::Documented { "load.generic" } else { "load.preference" };
        Some((device.name.to_owned(), json!({"device": device.name, "generic": device.generic()?.name, "rule": rule})))
    };
    Processor::all().iter().filter_map(row).collect()
}

fn keys(keep: fn(&KeyName) -> bool) -> Vec<Row> {
    KeyName::all().filter(keep).map(|key| (key.to_string().trim_start_matches('.').to_owned(), json!(key))).collect()
}
