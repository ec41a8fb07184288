//! The groupings and the wording that all formats share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::Value;

use crate::outcome::{Claims, Escaped, shortened};
use crate::run::{CaseReport, Cause, Change, ChangeKind, Difference, Holds, Report, SavedCase, Summary};

/// How many characters of a value are shown.
const VALUE_WIDTH: usize = 200;

/// What the changes that fail no run are listed under.
pub(super) const SUITE_CHANGES: &str =
    "The suite is newer than the baseline; these changes come from it, and do not fail";

pub(crate) const NOTHING_PASSES: &str = "No case passes, and a baseline of failures alone guards nothing";
pub(crate) const CRASH_AT_EXIT: &str = "The inspector crashed when its input ended";
#[cfg(feature = "cli")]
pub(super) const UNREAD: &str = "Not judged, since gfxconform itself cannot read all of it";

/// A cause in one line, with no control characters.
pub(crate) fn cause(cause: &Cause) -> String {
    let mut line = format!("{} ({})", cause.summary, cases(cause.cases.len()));
    if cause.uncovered {
        line += "; a listed failure had hidden this, and is mended";
    }
    let mut remedies = Vec::new();
    if !cause.claims.is_empty() {
        remedies.push(format!("add `{}`", cause.claims.join(",")));
    }
    if !cause.processors.is_empty() {
        remedies.push("give `--processors`".to_owned());
    }
    if !remedies.is_empty() {
        line += &format!("; if that is meant, {}", remedies.join(" and "));
    }
    Escaped(&line).to_string()
}

/// Where `run --out` has written a case, and whether it may be shared, with no control characters.
pub(super) fn saved(SavedCase { path, size, holds }: &SavedCase) -> String {
    let size = size.map(|size| format!(", with a fixture of {size} bytes")).unwrap_or_default();
    let warning = match holds {
        Holds::Nothing => "",
        Holds::Names => "; it holds kernel names from your file, which the fault needs",
        Holds::Bytes => "; no recipe shows the fault, so it holds bytes of your file",
    };
    format!("{}{size}{warning}", Escaped(path))
}

/// What a baseline cannot vouch for, if anything.
pub(super) fn unverified(report: &Report) -> Option<String> {
    let count = cases(Some(report.unverified.len()).filter(|count| *count > 0)?);
    Some(format!("Unverified: the baseline does not say how {count} failed, so any failure passes for known there"))
}

/// The IDs of the cases that depart from the baseline in each way.
pub(super) fn changes(list: &[Change]) -> BTreeMap<ChangeKind, Vec<&str>> {
    let mut changes = BTreeMap::<_, Vec<_>>::new();
    for change in list {
        changes.entry(change.kind).or_default().push(change.id.as_str());
    }
    changes
}

/// How many more cases would be judged with each of the smallest sets of further claims that would do anything.
pub(super) fn helpful_claims(report: &Report, unreachable: Claims) -> Vec<(String, usize)> {
    let mut by_size = BTreeMap::<usize, Vec<Claims>>::new();
    for case in &report.cases {
        if let Some(claims) = case.unclaimed
            && !claims.meets(unreachable)
        {
            by_size.entry(claims.iter().count()).or_default().push(claims);
        }
    }
    let smallest = by_size.into_values().next().unwrap_or_default();
    tally(smallest.iter().map(|claims| claims.in_outline().to_string().replace(',', "+")))
}

/// Why cases were not run, if some were not.
pub(super) fn early_end(report: &Report) -> Option<String> {
    if !report.interrupted && report.not_run == 0 {
        return None;
    }
    let cause = if report.interrupted { "Interrupted" } else { "Stopped at the first failure" };
    Some(format!("{cause}, with {} to go", cases(report.not_run)))
}

/// Counts equal items, the most frequent first.
fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

/// What went wrong in a case, a line for each thing, with no control characters.
pub(crate) fn symptoms(case: &CaseReport) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(fault) = &case.fault {
        lines.push(format!("{}: {}", fault.kind, fault.message));
    }
    lines.extend(case.differences.iter().map(difference));
    lines.iter().map(|line| Escaped(line).to_string()).collect()
}

fn difference(difference: &Difference) -> String {
    let got = match &difference.got {
        Some(got) => format!("got {}", shortened(&got.to_string(), VALUE_WIDTH)),
        None => "but it is missing".to_owned(),
    };
    let expected = match &difference.expected {
        Value::Array(choices) if difference.has_alternatives() => one_of(choices),
        Value::Array(items) => format!("[{}]", items.iter().map(part).collect::<Vec<_>>().join(",")),
        other => part(other),
    };
    format!("{}: expected {}, {got}", difference.field, shortened(&expected, VALUE_WIDTH))
}

/// A part of an expected value, as JSON. Inside a target, a descriptor or a list of names, any list is a choice.
fn part(expected: &Value) -> String {
    match expected {
        Value::Array(choices) if choices.len() > 1 => format!("({})", one_of(choices)),
        Value::Object(fields) => {
            let fields = fields.iter().map(|(key, field)| format!("{}:{}", Value::from(key.as_str()), part(field)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
        }
        other => other.to_string(),
    }
}

fn one_of(choices: &[Value]) -> String {
    let mut words: Vec<_> = choices.iter().map(Value::to_string).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("one of {} or {last}", words.join(", ")) }
}

/// The lines of a case's standard error, with no control characters.
pub(crate) fn stderr(case: &CaseReport) -> Vec<String> {
    lines(case.stderr.as_deref().unwrap_or_default())
}

/// The lines of what a program wrote, with no control characters.
pub(crate) fn lines(text: &str) -> Vec<String> {
    text.lines().map(|line| Escaped(&line.replace('\t', " ")).to_string()).collect()
}

pub(super) fn counts(summary: Summary) -> String {
    let Summary { passed, failed, skipped, known } = summary;
    let known = if known == 0 { String::new() } else { format!(", {known} known") };
    format!("{passed} passed, {failed} failed{known}, {skipped} skipped")
}

pub(crate) fn cases(count: usize) -> String {
    format!("{count} {}", if count == 1 { "case" } else { "cases" })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn alternatives_are_told_from_a_value_that_is_a_list() {
        for (field, expected, words) in [
            (
                "status",
                json!(["partial", "malformed", "over-limit"]),
                r#"one of "partial", "malformed" or "over-limit""#,
            ),
            ("objects[0].kernels[1].agpr_count", json!([0, null]), "one of 0 or null"),
            ("isa_version", json!([[9, 0, 10], null]), "one of [9,0,10] or null"),
            ("isa_version", json!([9, 0, 10]), "[9,0,10]"),
            ("objects[0].kernels", json!(["a", "b"]), r#"["a","b"]"#),
            ("objects[0].kernels", json!(["a", ["b", "c"]]), r#"["a",(one of "b" or "c")]"#),
            ("objects[0].kernels[0].args", json!([{"size": 4}, {"size": 8}]), r#"[{"size":4},{"size":8}]"#),
            ("objects.order", json!([0, 1]), "[0,1]"),
            ("target", json!({"xnack": ["any", "off"]}), r#"{"xnack":(one of "any" or "off")}"#),
            ("status", json!([]), "[]"),
        ] {
            let wrong = json!({"field": field, "expected": expected, "rule": "status.sound"});
            let wrong: Difference = serde_json::from_value(wrong).unwrap();
            assert_eq!(difference(&wrong), format!("{field}: expected {words}, but it is missing"));
        }
    }
}
