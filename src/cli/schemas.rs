//! The JSON Schemas in `conformance/schemas/`, derived from the types. Only this test derives them.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use schemars::{Schema, schema_for};

use super::tables::{Grammar, ProcessorTable};
use crate::outcome::{Hello, IdOutcome, Outcome, PickOutcome, Request, RunsOutcome};
use crate::run::{BaselineFile, Report};
use crate::suite::{CaseFile, CaseSpec, Index};
use crate::{gate, release};

/// Each schema, with its file name.
fn all() -> Vec<(&'static str, Schema)> {
    vec![
        ("request.schema.json", schema_for!(Request)),
        ("hello.schema.json", schema_for!(Hello)),
        ("outcome.schema.json", schema_for!(Outcome)),
        ("id-outcome.schema.json", schema_for!(IdOutcome)),
        ("pick-outcome.schema.json", schema_for!(PickOutcome)),
        ("runs-outcome.schema.json", schema_for!(RunsOutcome)),
        ("processors.schema.json", schema_for!(ProcessorTable)),
        ("grammar.schema.json", schema_for!(Grammar)),
        ("report.schema.json", schema_for!(Report)),
        ("baseline.schema.json", schema_for!(BaselineFile)),
        ("cases.schema.json", schema_for!(CaseFile<CaseSpec>)),
        ("index.schema.json", schema_for!(Index)),
        ("check.schema.json", schema_for!(gate::Verdict)),
        ("gaps.schema.json", schema_for!(gate::BaselineFile)),
        ("extract.schema.json", schema_for!(release::Extraction)),
        ("kernels.schema.json", schema_for!(release::KernelTable)),
        ("diff.schema.json", schema_for!(release::Diff)),
        ("snapshot.schema.json", schema_for!(release::SnapshotFile)),
    ]
}

#[test]
fn committed_schemas_match_the_types() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("conformance/schemas");
    let mut names = BTreeSet::new();
    for (name, schema) in all() {
        let text = serde_json::to_string_pretty(&schema).unwrap() + "\n";
        if env::var_os("UPDATE_SCHEMAS").is_some() {
            fs::write(folder.join(name), &text).unwrap();
        }
        let committed = fs::read_to_string(folder.join(name)).unwrap_or_default();
        assert!(committed == text, "{name} has drifted; run `UPDATE_SCHEMAS=1 cargo test --lib schemas`");
        names.insert(name.into());
    }
    assert_eq!(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect::<BTreeSet<_>>(), names);
}
