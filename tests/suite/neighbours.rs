//! Each defect also stands beside a sound entry.

use std::collections::BTreeSet;

use gfxconform::oracle;
use gfxconform::recipe::Query;
use serde_json::{Value, json};

use crate::SUITE;

/// Each defect, with the key of the part that has it.
fn defects(key: &str, tree: &Value) -> Vec<String> {
    let key = if ["bundles", "fatbin"].contains(&key) { "bundle" } else { key };
    match tree {
        Value::Array(items) => items.iter().flat_map(|item| defects(key, item)).collect(),
        Value::Object(fields) => {
            let name = |defect: &Value| {
                defect.as_str().or(defect.as_object().map(|it| &**it.keys().next().unwrap())).map(str::to_owned)
            };
            let own = fields.get("defect").and_then(name).map(|name| format!("{key}: {name}"));
            fields.iter().flat_map(|(key, value)| defects(key, value)).chain(own).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn each_defect_has_a_case_in_which_a_reader_must_list_something_else() {
    let (mut all, mut accompanied) = (BTreeSet::new(), BTreeSet::new());
    for recipe in SUITE.cases().iter().filter_map(|case| case.recipe()) {
        let found = defects("", &json!(recipe));
        if !found.is_empty()
            && oracle::file(recipe, &Query::default()).unwrap().objects.is_some_and(|it| !it.is_empty())
        {
            accompanied.extend(found.clone());
        }
        all.extend(found);
    }
    assert!(all.len() > 80, "{all:?}");
    assert_eq!(Vec::from_iter(all.difference(&accompanied)), [""; 0]);
}
