//! `gfxconform explain`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use serde::Serialize;
use serde_json::{Value, json};

use super::list::{case_json, rule_json};
use super::scope::scope_of_processors;
use super::{Exit, print_json, stdout};
use crate::outcome::spelling::suggestion;
use crate::outcome::{Escaped, SCHEMA};
use crate::spec::Rule;
use crate::suite::{Case, CaseInput, FileChange, Filter, Suite};

const EXAMPLES: &str = "\
Examples:
  gfxconform explain plus-form/entry-keeps-target    A case: its input, its answer, and why
  gfxconform explain target.plus-form                A rule: its statement, its source and its cases";

const SHOWN_CASES: usize = 10;
/// The fields of an answer whose value is itself a list.
const LIST_FIELDS: [&str; 4] = ["objects", "kernels", "args", "isa_version"];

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

    /// Show the case as it is asked of an inspector that handles only these processors
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    processors: Vec<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let suite = match &args.suite {
        Some(path) => Suite::load(path)?,
        None => Suite::embedded_for(&Filter::default().with_cases([&args.id]).unwrap_or_default())?,
    };
    let suite = suite.fitted_to(&scope_of_processors(&args.processors)?);
    let mut out = stdout();
    if let Some(case) = suite.case(&args.id) {
        explain_case(&mut out, case, &suite, args.json)?;
    } else if let Some(rule) = Rule::with_id(&args.id) {
        explain_rule(&mut out, rule, &suite, args.json)?;
    } else {
        let known = suite.cases().iter().map(Case::id).chain(Rule::all().iter().map(|rule| rule.id()));
        bail!("`{}` is no case and no rule{}", Escaped(&args.id), suggestion(&args.id, known));
    }
    out.flush()?;
    Ok(Exit::Success)
}

/// The cases that cite a rule, those that test it first, and the curated first among equals.
fn citing(suite: &Suite, rule: Rule) -> Vec<&Case> {
    let mut cases: Vec<_> = suite.cases().iter().filter(|case| case.rules().contains(&rule)).collect();
    cases.sort_by_key(|case| (case.rules().first() != Some(&rule), !case.is_curated()));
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
    for case in cases.iter().take(SHOWN_CASES) {
        writeln!(out, "  {}", case.id())?;
    }
    if cases.len() > SHOWN_CASES {
        writeln!(out, "  and more: gfxconform list --rule {rule}")?;
    }
    Ok(())
}

fn write_rule(out: &mut impl Write, rule: Rule) -> std::io::Result<()> {
    writeln!(out, "{rule} ({})\n  {}\n  Source: {}", rule.level(), rule.text(), rule.source())
}

/// What a cut or patched fixture was made from, and how.
#[derive(Serialize)]
struct Derivation {
    original: Value,
    changes: Vec<FileChange>,
}

impl Derivation {
    fn of(case: &Case) -> anyhow::Result<Option<Derivation>> {
        let Some(altered) = &case.content().altered else { return Ok(None) };
        let changes = altered.alteration.changes(&altered.original).map_err(|message| anyhow!(message))?;
        Ok(Some(Derivation { original: fixture_json(&altered.original), changes }))
    }
}

fn fixture_json(input: &CaseInput) -> Value {
    match input {
        CaseInput::Recipe(recipe) => json!(recipe),
        CaseInput::Corpus(file) => json!({"corpus": file.path()}),
        CaseInput::File(bytes) => json!({"bytes": bytes.len()}),
        CaseInput::Spooled(file) => json!({"bytes": file.size}),
        CaseInput::Id(..) => Value::Null,
    }
}

fn explain_case(out: &mut impl Write, case: &Case, suite: &Suite, as_json: bool) -> anyhow::Result<()> {
    let fixture = fixture_json(&case.content().input);
    let derivation = Derivation::of(case)?;
    let request = json!(case.request(Path::new("FIXTURE")));
    let mut expect = json!(case.expectation().portable());
    if as_json {
        let rules: Vec<_> = case.rules().iter().map(|rule| rule_json(*rule, citing(suite, *rule).len())).collect();
        let case = case_json(case);
        let mut all = json!({"schema": SCHEMA, "case": case, "fixture": fixture, "request": request, "expect": expect, "rules": rules});
        if let Some(derivation) = derivation {
            all["altered"] = json!(derivation);
        }
        return Ok(print_json(&all)?);
    }
    write_heading(out, case)?;
    writeln!(out, "\nRequest\n  {}", Escaped(&request.to_string()))?;
    if let Some(Derivation { original, changes }) = derivation {
        write_tree(out, "Fixture", &original)?;
        writeln!(out, "\nChanges to it")?;
        for change in changes {
            writeln!(out, "  {}", Escaped(&change.to_string()))?;
        }
    } else if !fixture.is_null() {
        write_tree(out, "Fixture", &fixture)?;
    }
    spell_out_choices(&mut expect, "");
    write_tree(out, "Right answer", &expect)?;
    for rule in case.rules() {
        writeln!(out)?;
        write_rule(out, *rule)?;
    }
    Ok(())
}

fn write_heading(out: &mut impl Write, case: &Case) -> std::io::Result<()> {
    writeln!(out, "{} ({})\n  {}", case.id(), case.level(), Escaped(case.about()))?;
    writeln!(out, "  Needs: {}", case.needs().in_outline())?;
    let other_fields = case.demands.shown_by - case.needs();
    match case.demands.damage {
        Some(damage) if !damage.is_empty() && case.expectation().is_unsound() => {
            writeln!(out, "  Noticed by: {damage}")?
        }
        None if !other_fields.is_empty() => writeln!(out, "  Also shown by: {other_fields}")?,
        _ => {}
    }
    let traits = Vec::from_iter(
        case.traits().names().into_iter().chain(case.content().traits.processors().into_iter().map(str::to_owned)),
    );
    if !traits.is_empty() {
        writeln!(out, "  Traits: {}", Escaped(&traits.join(", ")))?;
    }
    writeln!(out, "  Tags: {}", Escaped(&case.tags().join(", ")))
}

fn write_tree(out: &mut impl Write, heading: &str, tree: &Value) -> anyhow::Result<()> {
    writeln!(out, "\n{heading}")?;
    for line in yaml_serde::to_string(tree)?.lines() {
        writeln!(out, "  {}", Escaped(line))?;
    }
    Ok(())
}

/// Turns each list of right values into `a or b`, or puts it under `any one of` if its values have parts. `field` is
/// the key of `tree`.
fn spell_out_choices(tree: &mut Value, field: &str) {
    match tree {
        Value::Object(fields) => {
            for (field, value) in fields {
                spell_out_choices(value, field);
            }
        }
        Value::Array(items) => {
            // No such field has lists or nulls as its items, so those are choices between whole lists.
            let is_one_value =
                LIST_FIELDS.contains(&field) && !items.iter().any(|item| item.is_array() || item.is_null());
            for item in items.iter_mut() {
                spell_out_choices(item, field);
            }
            if !is_one_value {
                *tree = match items.iter().map(one_line).collect::<Option<Vec<_>>>() {
                    Some(choices) => choices.join(" or ").into(),
                    None => json!({"any one of": items}),
                };
            }
        }
        _ => {}
    }
}

/// A value that has no named parts, as text.
fn one_line(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        Value::Object(_) => None,
        Value::Array(items) if items.iter().any(Value::is_object) => None,
        other => Some(other.to_string()),
    }
}
