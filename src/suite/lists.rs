//! The lists that a matrix can name, drawn from the fact tables so that a new GPU or key joins the suite unasked.

use serde_json::json;

use super::matrix::Row;
use crate::recipe::{KeyName, Part, TargetId, fits_v2};
use crate::spec::metadata::Type;
use crate::spec::{Processor, Standing, Support, elf};

type List = (&'static str, fn() -> Vec<Row>);

const LISTS: &[List] = &[
    ("targets-v2", || targets(2)),
    ("targets-v3", || targets(3)),
    ("targets-v4", || targets(4)),
    ("targets-v6", || targets(6)),
    ("processors", || processors(|_| true)),
    ("devices", || processors(|processor| !processor.is_generic())),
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
    let fits = |processor: &&Processor| version >= elf::V6 || !processor.is_generic();
    let mut rows = Vec::new();
    for processor in Processor::all().iter().filter(fits) {
        let states = |support: Support, [on, off, plus]: [Part; 3]| match support {
            Support::Yes if version >= elf::V4 => vec![None, Some(on), Some(off)],
            Support::Yes => vec![None, Some(plus)],
            _ => vec![None],
        };
        let sramecc = if version == 2 { Support::No } else { processor.sramecc };
        for sramecc in states(sramecc, [Part::SrameccOn, Part::SrameccOff, Part::PlusSramEcc]) {
            for xnack in states(processor.xnack, [Part::XnackOn, Part::XnackOff, Part::PlusXnack]) {
                let parts = if version >= elf::V4 { [sramecc, xnack] } else { [xnack, sramecc] };
                let target = TargetId::new(processor.name, parts.into_iter().flatten());
                if version == 2 && !fits_v2(&target) {
                    continue;
                }
                let mut label = processor.name.to_owned();
                for (name, written) in ["sramecc", "xnack"].into_iter().zip(target.written()) {
                    label.extend(written.map(|on| format!("-{name}-{}", if on { "on" } else { "off" })));
                }
                let is_documented = processor.standing == Standing::Documented;
                let rule = if is_documented { "flags.processor" } else { "flags.undocumented-processor" };
                rows.push((label, json!({"id": target, "rule": rule})));
            }
        }
    }
    rows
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
