//! The default view of a file: a row for each target, and a line for each kind of finding.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{self, Write};

use indicatif::HumanBytes;

use crate::cli::columns::{self, Cell, FAINT, GOOD, PLAIN, STRONG, counted, severity_style, status_style};
use crate::outcome::{Escaped, Finding, Kind, Load, Object, ObjectStatus, Outcome, Severity, Verdict};
use crate::spec::Processor;

/// So many errors of one rule are shown; of warnings and notes, one.
const ERRORS_SHOWN: usize = 3;

pub(super) fn is_shown(object: &Object) -> bool {
    object.kind != Kind::Host && object.status != ObjectStatus::NotSelected
}

pub(super) fn write_heading(out: &mut impl Write, gap: bool, title: &dyn Display, outcome: &Outcome) -> io::Result<()> {
    if gap {
        writeln!(out)?;
    }
    let style = status_style(outcome.status);
    write!(out, "{STRONG}{title}{STRONG:#}: {style}{}{style:#}", outcome.status)?;
    let devices = || outcome.objects.iter().filter(|object| object.kind != Kind::Host);
    if !outcome.objects.is_empty() {
        let bundles: BTreeSet<_> = outcome.objects.iter().filter_map(|object| object.bundle).collect();
        let kernels = devices().filter_map(|object| object.kernel_count).sum();
        write!(out, "; ")?;
        if !bundles.is_empty() {
            write!(out, "{}, ", counted(bundles.len() as u64, "bundle"))?;
        }
        let kernels = if outcome.shallow.is_some() { "not read".to_owned() } else { counted(kernels, "kernel") };
        write!(out, "{}, {kernels}", counted(devices().count() as u64, "device object"))?;
    }
    if devices().any(|object| object.stored_size.is_some()) {
        let all = Vec::from_iter(devices());
        write!(out, "; {} compressed to {}", total(&all, |object| object.size), total(&all, Object::size_as_stored))?;
    }
    if devices().any(|object| object.status == ObjectStatus::NotSelected) {
        write!(out, "; {} selected", devices().filter(|object| is_shown(object)).count())?;
    }
    writeln!(out)?;
    if devices().next().is_some() && !devices().any(is_shown) {
        let targets: BTreeSet<_> = devices().filter_map(|object| Some(object.target.as_ref()?.to_string())).collect();
        let targets = Vec::from_iter(targets).join(", ");
        writeln!(out, "  --target is exact, and the file has {}; --device asks what loads", Escaped(&targets))?;
    }
    Ok(())
}

pub(super) fn write(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    let mut groups: BTreeMap<_, Vec<&Object>> = BTreeMap::new();
    for object in outcome.objects.iter().filter(|object| is_shown(object)) {
        let rank = object.target.as_ref().map_or(usize::MAX, |target| Processor::rank(&target.processor));
        groups.entry((rank, &object.target, object.kind)).or_default().push(object);
    }
    let is_compressed = groups.values().flatten().any(|object| object.stored_size.is_some());
    let rows: Vec<_> = groups.values().map(|objects| row(objects, is_compressed)).collect();
    let sizes: &[_] = if is_compressed { &["INFLATED", "STORED"] } else { &["SIZE"] };
    let headings = [&["TARGET", "CODE", "OBJECTS", "KERNELS"], sizes, &["FINDINGS", "LOADS"]].concat();
    columns::write_table(out, &headings, &rows)?;
    write_findings(out, outcome)
}

/// `v5` for an HSA code object, else the kind.
pub(super) fn code_name(object: &Object) -> String {
    object.code_object_version.map_or_else(|| object.kind.to_string(), |version| format!("v{version}"))
}

fn total(objects: &[&Object], size: fn(&Object) -> Option<u64>) -> HumanBytes {
    HumanBytes(objects.iter().filter_map(|object| size(object)).fold(0, u64::saturating_add))
}

fn row(objects: &[&Object], is_compressed: bool) -> Vec<Cell> {
    let codes: BTreeSet<_> = objects.iter().map(|object| code_name(object)).collect();
    let mut cells = vec![
        Cell::maybe(objects[0].target.as_ref()),
        Cell::text(Vec::from_iter(codes).join(",")),
        Cell::number(Some(objects.len() as u64)),
        Cell::number(objects.iter().filter_map(|object| object.kernel_count).reduce(u64::saturating_add)),
        Cell::text(total(objects, |object| object.size)).right(),
    ];
    cells.extend(is_compressed.then(|| Cell::text(total(objects, Object::size_as_stored)).right()));
    cells.push(findings_cell(objects));
    let loads: Vec<_> = objects.iter().filter_map(|object| object.load.as_ref()).collect();
    if let Some(best) = loads.iter().min_by_key(|load| load.verdict) {
        let alike = loads.iter().filter(|load| load.verdict == best.verdict).count();
        let share = if alike < loads.len() { format!(" ({alike} of {})", loads.len()) } else { String::new() };
        cells.push(Cell::text(format_args!("{}{share}: {}", best.verdict, best.reason)).styled(load_style(best)));
    }
    cells
}

pub(super) fn load_style(load: &Load) -> anstyle::Style {
    if load.verdict == Verdict::No { PLAIN } else { GOOD }
}

/// The count of the gravest kind.
fn findings_cell(objects: &[&Object]) -> Cell {
    let findings = || objects.iter().flat_map(|object| &object.findings);
    let Some(worst) = findings().map(|finding| finding.severity).min() else { return Cell::text("-") };
    let count = Finding::total(findings().filter(|finding| finding.severity == worst));
    Cell::text(counted(count, &worst.to_string())).styled(severity_style(worst))
}

fn write_findings(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    let mut by_rule: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (object, finding) in outcome.all_findings() {
        // Errors are shown even outside the selection, since they decide the status.
        if finding.severity == Severity::Error || object.is_none_or(|index| is_shown(&outcome.objects[index])) {
            by_rule.entry((finding.severity, &finding.rule)).or_default().push((object, finding));
        }
    }
    for ((severity, rule), findings) in by_rule {
        let shown = findings.len().min(if severity == Severity::Error { ERRORS_SHOWN } else { 1 });
        for &(object, finding) in &findings[..shown] {
            write_finding(out, "  ", finding, object.map(|index| (index, &outcome.objects[index])))?;
        }
        if findings.len() > shown {
            writeln!(
                out,
                "    {FAINT}and {} more of {rule}; --objects shows them{FAINT:#}",
                columns::grouped(Finding::total(findings[shown..].iter().map(|(_, finding)| *finding)))
            )?;
        }
    }
    Ok(())
}

pub(super) fn write_finding(
    out: &mut impl Write,
    indent: &str,
    finding: &Finding,
    object: Option<(usize, &Object)>,
) -> io::Result<()> {
    let style = severity_style(finding.severity);
    write!(out, "{indent}{style}{}{style:#} {}", finding.severity, finding.rule)?;
    finding.offset.iter().try_for_each(|offset| write!(out, " at {offset:#x}"))?;
    if let Some((index, object)) = object {
        object.bundle.iter().try_for_each(|_| write!(out, ", object {index}"))?;
        object.member.iter().try_for_each(|member| write!(out, " in {}", Escaped(member)))?;
    }
    writeln!(out, ": {}", Escaped(&finding.message))
}
