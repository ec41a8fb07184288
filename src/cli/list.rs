//! `gfxconform list`.

use std::io::Write;

use serde::Serialize;
use serde_json::json;

use super::selection::Selection;
use super::tables::{Grammar, ProcessorTable};
use super::{Exit, print_json, stdout};
use crate::outcome::{Claims, Escaped, SCHEMA};
use crate::spec::{Level, Rule};
use crate::suite::Case;

const EXAMPLES: &str = "\
Examples:
  gfxconform list --case plus-form      The cases of one group
  gfxconform list --rule 'ccob.*'       The cases on compressed bundles
  gfxconform list --rules               Every rule, with how many cases cite it
  gfxconform list --processors          Every processor. VGPRS has the size of a block in wave64 and in wave32
  gfxconform list --grammar --json      A regular expression for each form of ID";

/// List the suite's cases or rules, the processors, or the grammar of IDs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// List the rules that the selected cases cite, not the cases
    #[arg(long = "rules")]
    lists_rules: bool,

    /// List the processors, with their machine values, aliases, features and families
    #[arg(long, conflicts_with_all = ["lists_rules", "grammar", "Selection"])]
    processors: bool,

    /// Give the grammar of IDs as regular expressions for Python, JavaScript and PCRE
    #[arg(long, conflicts_with_all = ["lists_rules", "Selection"])]
    grammar: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    selection: Selection,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let mut out = stdout();
    match args {
        Args { processors: true, json: true, .. } => print_json(&ProcessorTable::new())?,
        Args { processors: true, .. } => ProcessorTable::new().write(&mut out)?,
        Args { grammar: true, json: true, .. } => print_json(&Grammar::new())?,
        Args { grammar: true, .. } => Grammar::new().write(&mut out)?,
        _ => list_suite(&mut out, &args)?,
    }
    out.flush()?;
    Ok(Exit::Success)
}

fn list_suite(out: &mut impl Write, args: &Args) -> anyhow::Result<()> {
    let suite = args.selection.load()?;
    let cases = suite.select(&args.selection.filter()?);
    match (args.lists_rules, args.json) {
        (true, true) => {
            let rules: Vec<_> = cited_rules(&cases).into_iter().map(|(rule, count)| rule_json(rule, count)).collect();
            print_json(&json!({"schema": SCHEMA, "rules": rules}))?;
        }
        (true, false) => {
            for (rule, count) in cited_rules(&cases) {
                writeln!(out, "{rule:<29} {:<6} {count:>4}  {}", rule.level(), rule.text())?;
            }
        }
        (false, true) => print_json(&Listing { cases: cases.into_iter().map(case_json).collect(), schema: SCHEMA })?,
        (false, false) => {
            for case in cases {
                writeln!(out, "{:<56} {:<6} {}", case.id(), case.level(), Escaped(case.about()))?;
            }
        }
    }
    Ok(())
}

/// Each rule that one of the cases cites, with how many do.
fn cited_rules(cases: &[&Case]) -> Vec<(Rule, usize)> {
    let mut cited = Vec::new();
    for rule in Rule::all() {
        let count = cases.iter().filter(|case| case.rules().contains(rule)).count();
        if count > 0 {
            cited.push((*rule, count));
        }
    }
    cited
}

pub(super) fn rule_json(rule: Rule, cases: usize) -> serde_json::Value {
    let (level, severity) = (rule.level(), rule.severity());
    json!({"id": rule, "level": level, "severity": severity, "text": rule.text(), "source": rule.source(), "case_count": cases})
}

#[derive(Serialize)]
struct Listing<'c> {
    cases: Vec<CaseJson<'c>>,
    schema: u32,
}

#[derive(Serialize)]
pub(super) struct CaseJson<'c> {
    about: &'c str,
    id: &'c str,
    level: Level,
    needs: Claims,
    rules: &'c [Rule],
    tags: &'c [String],
    traits: Claims,
}

pub(super) fn case_json(case: &Case) -> CaseJson<'_> {
    let (about, id, level) = (case.about(), case.id(), case.level());
    CaseJson { about, id, level, needs: case.needs(), rules: case.rules(), tags: case.tags(), traits: case.traits() }
}
