//! The scoreboard: rules by inspectors, on one page that needs no other file.

use std::collections::{BTreeMap, BTreeSet};

use minijinja::Environment;
use minijinja::value::Serde;
use serde::Serialize;

use super::digest;
use crate::outcome::{Claim, Claims, Escaped};
use crate::run::{CaseReport, CaseResult, Cause, Report};
use crate::spec::{Level, Rule};

#[derive(Serialize)]
struct Page<'a> {
    version: &'static str,
    columns: Vec<Column<'a>>,
    areas: Vec<Area>,
}

/// One inspector.
#[derive(Serialize)]
struct Column<'a> {
    name: String,
    version: String,
    level: Level,
    claims: Claims,
    total: Cell,
    failures: Vec<Failure<'a>>,
}

/// The rules whose IDs start alike.
#[derive(Serialize)]
struct Area {
    name: &'static str,
    cells: Vec<Cell>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    id: &'static str,
    level: Level,
    text: &'static str,
    source: String,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Cell {
    passed: usize,
    failed: usize,
    skipped: usize,
    /// The failures that no baseline puts down to age or design.
    unexcused: usize,
}

#[derive(Serialize)]
struct Failure<'a> {
    id: String,
    about: &'a str,
    rules: BTreeSet<Rule>,
    symptoms: Vec<String>,
    stderr: Vec<String>,
    cause: Option<Cause>,
    reason: Option<&'a str>,
    repeat: Option<String>,
}

/// The template's name ends in `.html`, so the engine escapes every value.
pub(crate) fn render(reports: &[Report]) -> Result<String, minijinja::Error> {
    let page = Page {
        version: env!("CARGO_PKG_VERSION"),
        columns: reports.iter().map(column).collect(),
        areas: areas(reports),
    };
    Environment::new().render_named_str("scoreboard.html", include_str!("scoreboard.html"), Serde(&page))
}

fn column(report: &Report) -> Column<'_> {
    let mut total = Cell::default();
    report.cases.iter().for_each(|case| total.count(case, true));
    Column {
        name: Escaped(&report.inspector.name).to_string(),
        version: Escaped(&report.inspector.version).to_string(),
        level: report.level,
        claims: report.inspector.claims,
        total,
        failures: report.cases.iter().filter(|case| case.result.is_failure()).map(failure).collect(),
    }
}

fn failure(case: &CaseReport) -> Failure<'_> {
    Failure {
        id: Escaped(&case.id).to_string(),
        about: case.about.as_deref().unwrap_or_default(),
        rules: counted_under(case),
        symptoms: digest::symptoms(case),
        stderr: digest::stderr(case),
        cause: case.cause,
        reason: case.reason.as_deref(),
        repeat: case.repeat.as_deref().map(|command| Escaped(command).to_string()),
    }
}

/// A case that passed or was skipped counts under each rule that it cites; one that failed, under those it broke.
fn counted_under(case: &CaseReport) -> BTreeSet<Rule> {
    if case.result.is_failure() {
        case.differences.iter().map(|difference| difference.rule).chain(case.blamed()).collect()
    } else {
        case.rules.iter().copied().collect()
    }
}

/// A pass says nothing of a rule that no claim can show. For a further rule of a case, only the telling field will do.
fn is_judged_on(rule: Rule, case: &CaseReport, claims: Claims) -> bool {
    let is_noticed = rule.noticed_by().is_some_and(|claim| claims.contains(claim));
    // To parse an ID is to say whether it is valid.
    let is_shown = || rule.is_shown_by(claims) || rule.fields() == [Claim::Status];
    is_noticed || claims.contains(rule.fields()[0]) || case.rules.first() == Some(&rule) && is_shown()
}

fn areas(reports: &[Report]) -> Vec<Area> {
    let empty = || vec![Cell::default(); reports.len()];
    let (mut by_rule, mut by_area) = (BTreeMap::new(), BTreeMap::new());
    for (index, report) in reports.iter().enumerate() {
        for case in &report.cases {
            let mut in_area = BTreeMap::new();
            for rule in counted_under(case) {
                let is_judged = is_judged_on(rule, case, report.inspector.claims);
                by_rule.entry(rule).or_insert_with(empty)[index].count(case, is_judged);
                *in_area.entry(rule.area()).or_default() |= is_judged;
            }
            for (area, is_judged) in in_area {
                by_area.entry(area).or_insert_with(empty)[index].count(case, is_judged);
            }
        }
    }
    let mut areas = Vec::<Area>::new();
    for (rule, cells) in by_rule {
        let name = rule.area();
        areas.extend(by_area.remove(name).map(|cells| Area { name, cells, rows: Vec::new() }));
        if let Some(area) = areas.iter_mut().find(|area| area.name == name) {
            let source = rule.source().to_string();
            area.rows.push(Row { id: rule.id(), level: rule.level(), text: rule.text(), source, cells });
        }
    }
    areas
}

impl Cell {
    fn count(&mut self, case: &CaseReport, is_judged: bool) {
        if case.result.is_failure() {
            self.failed += 1;
            self.unexcused += usize::from(matches!(case.cause, None | Some(Cause::Wrong)));
        } else if case.result == CaseResult::Passed && is_judged {
            self.passed += 1;
        } else {
            self.skipped += 1;
        }
    }
}
