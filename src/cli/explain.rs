//! `gfxconform explain`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::bail;
use serde_json::{Value, json};

use super::list::{case_json, rule_json};
use super::{Exit, print_json, stdout};
use crate::outcome::{Escaped, SCHEMA};
use crate::spec::Rule;
use crate::suite::{Case, Filter, Subject, Suite, suggestion};

const EXAMPLES: &str = "\
Examples:
  gfxconform explain plus-form/entry-keeps-target    A case: its input, its answer, and why
  gfxconform explain target.plus-form                A rule: its statement, its source and its cases";

const SHOWN_CASES: usize = 10;

/// Say why a case's answer is right, or what a rule says
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The ID of a case or of a rule
    #[arg(value_name = "CASE-OR-RULE")]
    id: String,

    /// Look in this folder or file, not in the built-in suite
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let suite = match &args.suite {
        Some(path) => Suite::load(path)?,
        None => Suite::embedded_for(&Filter::default().with_cases([&args.id]).unwrap_or_default())?,
    };
    let mut out = stdout();
    if let Some(case) = suite.case(&args.id) {
        explain_case(&mut out, case, &suite, args.json)?;
    } else if let Some(rule) = Rule::with_id(&args.id) {
        explain_rule(&mut out, rule, &suite, args.json)?;
    } else {
        let known = suite.all_cases().map(Case::id).chain(Rule::all().iter().map(|rule| rule.id()));
        bail!("`{}` is no case and no rule{}", Escaped(&args.id), suggestion(&args.id, known));
    }
    out.flush()?;
    Ok(Exit::Success)
}

/// The cases that cite a rule, those that test it first, and the curated first among equals.
fn citing(suite: &Suite, rule: Rule) -> Vec<&Case> {
    let mut cases: Vec<_> = suite.cases().iter().filter(|case| case.rules().contains(&rule)).collect();
    cases.sort_by_key(|case| (case.rules().first() != Some(&rule), !case.tags().iter().any(|tag| tag == "curated")));
    cases
}

fn explain_rule(out: &mut impl Write, rule: Rule, suite: &Suite, as_json: bool) -> anyhow::Result<()> {
    let cases = citing(suite, rule);
    if as_json {
        let ids: Vec<_> = cases.iter().map(|case| case.id()).collect();
        return Ok(print_json(&json!({"schema": SCHEMA, "rule": rule_json(rule, ids.len()), "cases": ids}))?);
    }
    write_rule(out, rule)?;
    if let Some(severity) = rule.severity() {
        writeln!(out, "  The in-tree inspector reports an input that breaks it with the severity `{severity}`.")?;
    }
    writeln!(out, "\nCases that cite it: {}", cases.len())?;
    cases.iter().take(SHOWN_CASES).try_for_each(|case| writeln!(out, "  {}", case.id()))?;
    if cases.len() > SHOWN_CASES {
        writeln!(out, "  and more: gfxconform list --rule {rule}")?;
    }
    Ok(())
}

fn write_rule(out: &mut impl Write, rule: Rule) -> std::io::Result<()> {
    writeln!(out, "{rule} ({})\n  {}\n  Source: {}", rule.level(), rule.text(), rule.source())
}

fn explain_case(out: &mut impl Write, case: &Case, suite: &Suite, as_json: bool) -> anyhow::Result<()> {
    let fixture = match &case.content().subject {
        Subject::Recipe(recipe) => json!(recipe),
        Subject::Corpus(file) => json!({"corpus": file.path()}),
        Subject::File(bytes) => json!({"bytes": bytes.len()}),
        Subject::Id(..) => Value::Null,
    };
    let request = json!(case.request(Path::new("FIXTURE")));
    let expect = if case.is_in_tree_only() { json!(case.expectation()) } else { json!(case.expectation().portable()) };
    if as_json {
        let rules: Vec<_> = case.rules().iter().map(|rule| rule_json(*rule, citing(suite, *rule).len())).collect();
        let case = case_json(case);
        let all = json!({"schema": SCHEMA, "case": case, "fixture": fixture, "request": request, "expect": expect, "rules": rules});
        return Ok(print_json(&all)?);
    }
    writeln!(out, "{} ({})\n  {}", case.id(), case.level(), Escaped(case.about()))?;
    writeln!(out, "  Needs: {}", case.needs())?;
    let other_fields = case.demands.shown_by - case.needs();
    match case.demands.damage {
        _ if case.is_in_tree_only() => {
            writeln!(out, "  It is a test of the in-tree inspector; any other need only survive it.")?
        }
        Some(damage) if !damage.is_empty() && case.expectation().is_unsound() => {
            writeln!(out, "  Noticed by: {damage}")?
        }
        None if !other_fields.is_empty() => writeln!(out, "  Also shown by: {other_fields}")?,
        _ => {}
    }
    writeln!(out, "  Tags: {}", Escaped(&case.tags().join(", ")))?;
    writeln!(out, "\nRequest\n  {}", Escaped(&request.to_string()))?;
    for (heading, tree) in
        [("Fixture", fixture), ("Right answer (a list in place of a value means any of its items)", expect)]
    {
        if !tree.is_null() {
            writeln!(out, "\n{heading}")?;
            yaml_serde::to_string(&tree)?.lines().try_for_each(|line| writeln!(out, "  {}", Escaped(line)))?;
        }
    }
    for rule in case.rules() {
        writeln!(out)?;
        write_rule(out, *rule)?;
    }
    Ok(())
}
