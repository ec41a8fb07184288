//! What `check` says of the release as a whole.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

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
    if let Some(served) = verdict.serves.as_ref().filter(|_| verdict.has_code()) {
        write_served(out, verdict, served, rows)?;
    }
    write_last_line(out, verdict)
}

fn first_few(items: &[String]) -> String {
    let shown = Vec::from_iter(items.iter().take(SHOWN).map(|item| Escaped(item).to_string())).join(", ");
    match items.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {} more", grouped(more as u64)),
    }
}

fn write_runtime_conditions(out: &mut impl Write, verdict: &Verdict, rows: &[Row]) -> io::Result<()> {
    let is_wanted = |answer: &&Answer| verdict.serves.as_ref().is_none_or(|served| served.contains(&answer.device));
    let mut holders: BTreeMap<&str, (BTreeSet<&str>, Vec<String>)> = BTreeMap::new();
    for row in rows {
        for answer in row.answers.iter().filter(is_wanted) {
            for condition in &answer.runtime_conditions {
                let (devices, names) = holders.entry(condition).or_default();
                devices.insert(&answer.device);
                names.extend(Some(row.name.clone()).filter(|name| names.last() != Some(name)));
            }
        }
    }
    let all = verdict.serves.as_ref().unwrap_or(&verdict.devices).len();
    for (condition, (devices, names)) in holders {
        let on =
            if devices.len() < all { format!(" on {}", Vec::from_iter(devices).join(", ")) } else { String::new() };
        writeln!(out, "{WARNING}condition{WARNING:#}{on}: {condition} ({})", first_few(&names))?;
    }
    Ok(())
}

fn write_served(out: &mut impl Write, verdict: &Verdict, served: &[String], rows: &[Row]) -> io::Result<()> {
    let answers = |device: &str| Vec::from_iter(verdict.answers().filter(|answer| answer.device == device));
    let describe = |device: &String| {
        let answers = answers(device);
        let coverage = answers.iter().map(|it| it.verdict).filter(|it| *it != Coverage::No).max();
        let settings = BTreeSet::from_iter(answers.iter().flat_map(|it| &it.conditions).map(|it| format!("if {it}")));
        let notes = coverage.filter(|it| *it != Coverage::Yes).map(|it| it.to_string()).into_iter().chain(settings);
        notes
            .reduce(|list, next| format!("{list}, {next}"))
            .map_or_else(|| device.clone(), |it| format!("{device} ({it})"))
    };
    let list =
        if served.is_empty() { "no GPU".to_owned() } else { Vec::from_iter(served.iter().map(describe)).join(", ") };
    writeln!(out, "{STRONG}serves{STRONG:#}: {list}")?;

    let has_one_package = rows.windows(2).all(|pair| pair[0].package == pair[1].package);
    // GPUs that the same rows hold back share a line, and the nearest misses come first.
    let mut misses: Vec<(Vec<String>, Vec<&str>)> = Vec::new();
    for device in verdict.near_misses.iter().flatten().map(|miss| miss.device.as_str()) {
        let lacks = |row: &&Row| row.answers.iter().any(|answer| answer.device == device && answer.is_gap());
        let name = |row: &Row| if has_one_package { row.name.clone() } else { row.full_name() };
        let holders = Vec::from_iter(rows.iter().filter(lacks).map(name));
        match misses.iter_mut().find(|(others, _)| *others == holders) {
            Some((_, devices)) => devices.push(device),
            None => misses.push((holders, vec![device])),
        }
    }
    misses.sort_by_key(|(holders, _)| holders.len());
    for (holders, devices) in misses {
        writeln!(out, "{WARNING}near miss{WARNING:#}: {}, held back by {}", devices.join(", "), first_few(&holders))?;
    }
    Ok(())
}

fn write_last_line(out: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    let inspected = counted(verdict.inspected, "file");
    let wanted = verdict.serves.as_ref().unwrap_or(&verdict.devices);
    if verdict.passed {
        let gaps =
            verdict.answers().filter(|answer| answer.accepted.is_some() && wanted.contains(&answer.device)).count();
        let accepted = gaps + verdict.files.iter().filter(|file| file.accepted.is_some()).count();
        let but = if accepted > 0 {
            format!(", but for {}", counted(accepted as u64, "accepted gap"))
        } else {
            String::new()
        };
        let devices = counted(wanted.len() as u64, "device");
        return writeln!(out, "{GOOD}passed{GOOD:#}: all AMD GPU code in {inspected} serves {devices}{but}");
    }
    let is_lacking = |device: &&String| verdict.answers().any(|answer| answer.is_gap() && answer.device == **device);
    let lacking = Vec::from_iter(verdict.devices.iter().filter(is_lacking).map(String::as_str));
    let faulty = verdict.files.iter().filter(|file| file.is_faulty()).count() as u64;
    let empty =
        if verdict.needs_code_in_each_input && verdict.has_code() { &verdict.inputs_without_code[..] } else { &[] };
    let faults = [
        (!verdict.has_code()).then(|| format!("no AMD GPU code was found in {inspected}")),
        (verdict.has_code() && wanted.is_empty()).then(|| "no GPU is served by the whole release".to_owned()),
        (!lacking.is_empty()).then(|| format!("code is missing for {}", lacking.join(", "))),
        (faulty > 0).then(|| format!("errors in {}", counted(faulty, "file"))),
        (!empty.is_empty()).then(|| format!("no AMD GPU code in {}", first_few(empty))),
        (!verdict.stale.is_empty()).then(|| "the baseline is stale; --write-baseline mends it".to_owned()),
        (!verdict.unreadable.is_empty()).then(|| "not every path could be read".to_owned()),
    ];
    writeln!(out, "{ERROR}failed{ERROR:#}: {}", Vec::from_iter(faults.into_iter().flatten()).join("; "))
}
