//! What `check` says of the release as a whole, under the tables.
//!
//! In order: the paths without code, the conditions on the runtime, hints, stale entries of the baseline, the GPUs that
//! are served if none was asked about, and a last line that says why it has passed or failed.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use indexmap::IndexMap;

use super::rows::Row;
use crate::cli::columns::{ERROR, GOOD, STRONG, WARNING, counted, grouped};
use crate::gate::{Answer, Coverage, Override, Verdict};
use crate::outcome::Escaped;

/// So many items of a list are named.
const SHOWN: usize = 3;

pub(super) fn write(out: &mut impl Write, verdict: &Verdict, rows: &[Row]) -> io::Result<()> {
    if !verdict.without_code.is_empty() && verdict.has_code() {
        writeln!(out, "no AMD GPU code in {}", first_few(&verdict.without_code))?;
    }
    write_runtime_conditions(out, verdict, rows)?;
    for Override { device, sibling, version } in &verdict.overrides {
        writeln!(
            out,
            "hint: {device} might run the code for {sibling} with HSA_OVERRIDE_GFX_VERSION={version}. That is not \
             supported, and risks wrong results, crashes and hangs"
        )?;
    }
    for stale in &verdict.stale {
        writeln!(out, "{ERROR}stale{ERROR:#}: the baseline accepts {}, which is no gap", Escaped(stale))?;
    }
    if let Some(served) = &verdict.serves
        && verdict.has_code()
    {
        write_served(out, verdict, served)?;
        write_near_misses(out, verdict, rows)?;
    }
    if verdict.passed {
        writeln!(out, "{GOOD}passed{GOOD:#}: {}", describe_pass(verdict))
    } else {
        writeln!(out, "{ERROR}failed{ERROR:#}: {}", reasons_for_failure(verdict).join("; "))
    }
}

/// The devices that the conclusion is about: those that were asked about, or else those that are served.
fn subject_devices(verdict: &Verdict) -> &[String] {
    verdict.serves.as_ref().unwrap_or(&verdict.devices)
}

fn first_few(items: &[String]) -> String {
    let shown = Vec::from_iter(items.iter().take(SHOWN).map(|item| Escaped(item).to_string())).join(", ");
    match items.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {} more", grouped(more as u64)),
    }
}

/// Where one condition on the runtime applies.
#[derive(Default)]
struct ConditionScope<'r> {
    devices: BTreeSet<&'r str>,
    rows: Vec<String>,
}

fn write_runtime_conditions(out: &mut impl Write, verdict: &Verdict, rows: &[Row]) -> io::Result<()> {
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
    for (condition, scope) in scopes {
        write!(out, "{WARNING}condition{WARNING:#}")?;
        if scope.devices.len() < all_devices.len() {
            write!(out, " on {}", Vec::from_iter(scope.devices).join(", "))?;
        }
        writeln!(out, ": {condition} ({})", first_few(&scope.rows))?;
    }
    Ok(())
}

fn write_served(out: &mut impl Write, verdict: &Verdict, served: &[String]) -> io::Result<()> {
    let described = Vec::from_iter(served.iter().map(|device| describe_served(verdict, device)));
    let list = if served.is_empty() { "no GPU".to_owned() } else { described.join(", ") };
    writeln!(out, "{STRONG}serves{STRONG:#}: {list}")
}

/// `gfx942`, or with what limits it: `gfx942 (generic, if xnack-)`.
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
fn write_near_misses(out: &mut impl Write, verdict: &Verdict, rows: &[Row]) -> io::Result<()> {
    let has_one_package = rows.windows(2).all(|pair| pair[0].package == pair[1].package);
    let mut devices_by_rows: IndexMap<Vec<String>, Vec<&str>> = IndexMap::new();
    for miss in verdict.near_misses.iter().flatten() {
        let mut names = Vec::new();
        for row in rows.iter().filter(|row| Answer::has_gap(&row.answers, &miss.device)) {
            names.push(if has_one_package { row.name.clone() } else { row.full_name() });
        }
        devices_by_rows.entry(names).or_default().push(&miss.device);
    }
    devices_by_rows.sort_by_key(|names, _| names.len());
    for (names, devices) in devices_by_rows {
        writeln!(out, "{WARNING}near miss{WARNING:#}: {}, held back by {}", devices.join(", "), first_few(&names))?;
    }
    Ok(())
}

fn describe_pass(verdict: &Verdict) -> String {
    let devices = subject_devices(verdict);
    let files = counted(verdict.inspected, "file");
    let mut text = format!("all AMD GPU code in {files} serves {}", counted(devices.len() as u64, "device"));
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
    let devices = verdict.devices.iter().map(String::as_str);
    let lacking = Vec::from_iter(devices.filter(|device| Answer::has_gap(verdict.answers(), device)));
    if !lacking.is_empty() {
        reasons.push(format!("code is missing for {}", lacking.join(", ")));
    }
    let faulty = verdict.files.iter().filter(|file| file.is_faulty()).count();
    if faulty > 0 {
        reasons.push(format!("errors in {}", counted(faulty as u64, "file")));
    }
    if verdict.needs_code_in_each_input && verdict.has_code() && !verdict.inputs_without_code.is_empty() {
        reasons.push(format!("no AMD GPU code in {}", first_few(&verdict.inputs_without_code)));
    }
    if !verdict.stale.is_empty() {
        reasons.push("the baseline is stale; --write-baseline mends it".to_owned());
    }
    if !verdict.unreadable.is_empty() {
        reasons.push("not every path could be read".to_owned());
    }
    reasons
}
