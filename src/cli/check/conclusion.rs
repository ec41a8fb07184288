//! What `check` says of the release as a whole, under the tables.
//!
//! In order: what was not counted, the conditions on the runtime, hints, stale entries of the baseline, the GPUs that are
//! served if none was asked about, and a last line that says why it has passed or failed.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use super::prose;
use super::rows::{self, Row};
use crate::cli::columns::{ERROR, GOOD, PLAIN, STRONG, WARNING, counted, grouped};
use crate::gate::gap::Fault;
use crate::gate::{Answer, Coverage, Override, Verdict};

/// So many lines of one kind are shown.
const SHOWN: usize = 3;
/// So many characters go to a list of files or devices in a sentence.
const LIST_LENGTH: usize = 90;

pub(super) fn lines(verdict: &Verdict, rows: &[Row]) -> Vec<String> {
    let mut lines = Vec::from_iter(remarks(verdict).iter().flat_map(|text| prose::lines(0, PLAIN, "", text)));
    lines.extend(runtime_conditions(verdict, rows));
    lines.extend(hint(&verdict.overrides));
    for stale in verdict.stale.iter().take(SHOWN) {
        lines.extend(prose::lines(0, ERROR, "stale", &format!(": the baseline accepts {stale}, which is no gap")));
    }
    if let Some(served) = verdict.serves.as_ref().filter(|_| verdict.has_code()) {
        let described = Vec::from_iter(served.iter().map(|device| describe_served(verdict, device)));
        let list = if served.is_empty() { "no GPU".to_owned() } else { prose::list(&described, 3 * prose::WIDTH) };
        lines.extend(prose::lines(0, STRONG, "serves", &format!(": {list}")));
        lines.extend(near_misses(verdict, rows));
    }
    let (style, word, text) = match verdict.passed {
        true => (GOOD, "passed", describe_pass(verdict)),
        false => (ERROR, "failed", reasons_for_failure(verdict).join("; ")),
    };
    lines.extend(prose::lines(0, style, word, &format!(": {text} (judged for ROCm {})", verdict.rocm)));
    lines
}

/// What is no failure, and yet may surprise.
fn remarks(verdict: &Verdict) -> Vec<String> {
    let mut remarks = Vec::new();
    if !verdict.without_code.is_empty() && verdict.has_code() {
        remarks.push(format!("no AMD GPU code in {}", short_list(&verdict.without_code)));
    }
    if !verdict.runtimes.is_empty() {
        remarks.push(format!("not counted: the runtime's own kernels in {}", short_list(&verdict.runtimes)));
    }
    let of_files = verdict.files.iter().filter(|file| !file.devices.is_empty()).map(|file| file.uneven_kernels);
    let uneven: u64 = of_files.chain(verdict.sets.iter().map(|set| set.uneven_kernels)).sum();
    if uneven > 0 {
        remarks.push(format!("no failure: {} that only some targets of a bundle have", counted(uneven, "kernel")));
    }
    remarks
}

fn hint(overrides: &[Override]) -> Vec<String> {
    let describe = |Override { device, sibling, version }: &Override| {
        format!("{device} might run the code for {sibling} with HSA_OVERRIDE_GFX_VERSION={version}")
    };
    if overrides.is_empty() {
        return Vec::new();
    }
    let hints = prose::list(&Vec::from_iter(overrides.iter().map(describe)), 2 * LIST_LENGTH);
    prose::lines(
        0,
        PLAIN,
        "hint",
        &format!(": {hints}. That is not supported, and risks wrong results, crashes and hangs"),
    )
}

/// The devices that the conclusion is about: those that were asked about, or else those that are served.
fn subject_devices(verdict: &Verdict) -> &[String] {
    verdict.serves.as_ref().unwrap_or(&verdict.devices)
}

fn short_list(items: &[impl AsRef<str>]) -> String {
    prose::list(items, LIST_LENGTH)
}

/// Where one condition on the runtime applies.
#[derive(Default)]
struct ConditionScope<'r> {
    devices: BTreeSet<&'r str>,
    rows: Vec<String>,
}

fn runtime_conditions(verdict: &Verdict, rows: &[Row]) -> Vec<String> {
    let all_devices = subject_devices(verdict);
    let mut scopes: BTreeMap<&str, ConditionScope> = BTreeMap::new();
    for row in rows {
        for answer in row.answers.iter().filter(|answer| all_devices.contains(&answer.device)) {
            for condition in &answer.runtime_conditions {
                let scope = scopes.entry(condition).or_default();
                scope.devices.insert(&answer.device);
                if scope.rows.last() != Some(&row.name) {
                    scope.rows.push(row.name.clone());
                }
            }
        }
    }
    let mut lines = Vec::new();
    for (condition, ConditionScope { devices, rows }) in scopes {
        let devices = Vec::from_iter(devices);
        let on =
            if devices.len() < all_devices.len() { format!(" on {}", short_list(&devices)) } else { String::new() };
        lines.extend(prose::lines(0, WARNING, "condition", &format!("{on}: {condition} ({})", short_list(&rows))));
    }
    lines
}

/// `gfx942`, or with what limits it: `gfx942 (generic, if sramecc-)`.
fn describe_served(verdict: &Verdict, device: &str) -> String {
    let mut worst = Coverage::Yes;
    let mut settings = BTreeSet::new();
    for answer in verdict.answers().filter(|answer| answer.device == device) {
        // A device that is served can still have a gap, which the baseline accepts.
        if answer.verdict != Coverage::No {
            worst = worst.max(answer.verdict);
        }
        settings.extend(&answer.conditions);
    }
    let mut notes = Vec::new();
    if worst != Coverage::Yes {
        notes.push(worst.to_string());
    }
    notes.extend(settings.iter().map(|setting| format!("if {setting}")));
    if notes.is_empty() { device.to_owned() } else { format!("{device} ({})", notes.join(", ")) }
}

/// GPUs that the same rows hold back share a line, and the nearest misses come first.
fn near_misses(verdict: &Verdict, rows: &[Row]) -> Vec<String> {
    let name_of = rows::naming(rows);
    let mut devices_by_rows: IndexMap<Vec<String>, Vec<&str>> = IndexMap::new();
    for miss in verdict.near_misses.iter().flatten() {
        let names = rows.iter().filter(|row| Answer::has_gap(&row.answers, &miss.device)).map(name_of).collect();
        devices_by_rows.entry(names).or_default().push(&miss.device);
    }
    devices_by_rows.sort_by_key(|names, _| names.len());
    let mut lines = Vec::new();
    for (names, devices) in devices_by_rows.iter().take(SHOWN) {
        let text = format!(": {}, held back by {}", short_list(devices), short_list(names));
        lines.extend(prose::lines(0, WARNING, "near miss", &text));
    }
    let further = Vec::from_iter(devices_by_rows.values().skip(SHOWN).flatten());
    if !further.is_empty() {
        lines.extend(prose::lines(0, WARNING, "further off", &format!(": {}", short_list(&further))));
    }
    lines
}

fn describe_pass(verdict: &Verdict) -> String {
    let devices = subject_devices(verdict);
    let files = match verdict.inspected {
        all if all == verdict.with_code => counted(all, "file"),
        all => format!("{} of {}", grouped(verdict.with_code), counted(all, "file")),
    };
    let mut text = format!("the AMD GPU code in {files} serves {}", counted(devices.len() as u64, "device"));
    let accepted_gaps =
        verdict.answers().filter(|answer| answer.accepted.is_some() && devices.contains(&answer.device));
    let accepted_errors = verdict.files.iter().filter(|file| file.accepted.is_some());
    let accepted = accepted_gaps.count() + accepted_errors.count();
    if accepted > 0 {
        text += &format!(", but for {}", counted(accepted as u64, "accepted gap"));
    }
    text
}

fn reasons_for_failure(verdict: &Verdict) -> Vec<String> {
    let mut reasons = Vec::new();
    if !verdict.has_code() {
        reasons.push(format!("no AMD GPU code was found in {}", counted(verdict.inspected, "file")));
    } else if subject_devices(verdict).is_empty() {
        reasons.push("no GPU is served by the whole release".to_owned());
    }
    // Where no GPU was asked about, only a broken index fails for one.
    let kinds: &[(&str, &[Fault])] = match verdict.serves {
        Some(_) => &[("code is missing for", &[Fault::BrokenIndex])],
        None => &[
            ("code is missing for", &[Fault::Absent, Fault::OtherSetting, Fault::BrokenIndex]),
            ("code does not load on", &[Fault::Unloadable]),
        ],
    };
    for (words, faults) in kinds {
        let devices = verdict.devices_with(faults);
        reasons.extend((!devices.is_empty()).then(|| format!("{words} {}", short_list(&devices))));
    }
    let faulty = verdict.files.iter().filter(|file| file.is_faulty());
    let (damaged, unlaunchable): (Vec<_>, Vec<_>) = faulty.partition(|file| file.unlaunchable.is_empty());
    for (words, files) in [("a kernel cannot be launched in", unlaunchable), ("errors in", damaged)] {
        reasons.extend((!files.is_empty()).then(|| format!("{words} {}", counted(files.len() as u64, "file"))));
    }
    if verdict.needs_code_in_each_input && verdict.has_code() && !verdict.inputs_without_code.is_empty() {
        reasons.push(format!("no AMD GPU code in {}", short_list(&verdict.inputs_without_code)));
    }
    if !verdict.stale.is_empty() {
        let count = counted(verdict.stale.len() as u64, "place");
        reasons.push(format!("the baseline is stale in {count}, which --write-baseline mends"));
    }
    if !verdict.unreadable.is_empty() {
        reasons.push("not every path could be read".to_owned());
    }
    reasons
}
