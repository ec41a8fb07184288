//! `gfxconform id`.

use std::io::{self, Write};

use super::columns::{ERROR, STRONG, severity_style, unless_closed};
use super::{Exit, print_json, stdout};
use crate::id;
use crate::outcome::{Escaped, Form, IdOutcome, OffloadKind, Setting};
use crate::spec::Processor;

const EXAMPLES: &str = "\
Examples:
  gfxconform id gfx90a:xnack+:sramecc-
  gfxconform id amdgpu9.00-amd-amdhsa--gfx900
  gfxconform id hip-amdgcn-amd-amdhsa--gfx906+xnack --as bundle --json";

/// Parse and explain a target ID, a note target or a bundle entry ID
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The ID
    text: String,
    /// The form to read it as: target, note or bundle [default: inferred]
    #[arg(long = "as", value_name = "FORM", value_parser = form)]
    form: Option<Form>,
    /// Print the outcome as JSON
    #[arg(long)]
    json: bool,
}

fn form(text: &str) -> Result<Form, &'static str> {
    text.parse().map_err(|_| "expected target, note or bundle")
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let form = args.form.unwrap_or_else(|| infer(&args.text));
    let outcome = id::outcome(form, &args.text);
    let mut out = stdout();
    let printed = if args.json { print_json(&outcome) } else { explain(&mut out, form, &args.text, &outcome) };
    unless_closed(printed.and_then(|()| out.flush()))?;
    Ok(Exit::success_if(outcome.valid))
}

/// Goes by the first fields alone, so that a faulty ID is faulted as what it was meant to be.
fn infer(text: &str) -> Form {
    let text = text.trim().to_lowercase();
    let fields: Vec<_> = text.split('-').collect();
    match fields[..] {
        [_] => Form::Target,
        [first, ..] if first.starts_with("gfx") || first.contains([':', '+']) => Form::Target,
        [first, ..] if first.parse::<OffloadKind>().is_ok() => Form::Bundle,
        [first, ..] if first.starts_with("amdg") => Form::Note,
        [_, "amd", ..] => Form::Note,
        [_, _] => Form::Target,
        _ => Form::Bundle,
    }
}

fn explain(out: &mut impl Write, form: Form, text: &str, outcome: &IdOutcome) -> io::Result<()> {
    let form = match form {
        Form::Target => "target ID",
        Form::Note => "note target",
        Form::Bundle => "bundle entry ID",
    };
    if outcome.valid {
        writeln!(out, "{STRONG}{}{STRONG:#} is a valid {form}", Escaped(text))?;
    } else {
        writeln!(out, "{STRONG}{}{STRONG:#} is {ERROR}not a valid{ERROR:#} {form}", Escaped(text))?;
    }
    for (name, value) in rows(outcome) {
        writeln!(out, "  {name:<9}  {value}")?;
    }
    for finding in &outcome.findings {
        let style = severity_style(finding.severity);
        let before = text.get(..finding.offset.unwrap_or(0) as usize).unwrap_or(text);
        let column = Escaped(before).to_string().chars().count();
        writeln!(out, "\n{style}{}{style:#} {}: {}", finding.severity, finding.rule, Escaped(&finding.message))?;
        writeln!(out, "  {}\n  {}{style}^{style:#} byte {}", Escaped(text), " ".repeat(column), before.len())?;
    }
    Ok(())
}

/// What a valid ID means, as names and values.
fn rows(outcome: &IdOutcome) -> Vec<(&'static str, String)> {
    let mut rows = Vec::new();
    if let Some(canonical) = &outcome.canonical {
        rows.push(("canonical", canonical.clone()));
    }
    if let Some(kind) = outcome.kind {
        rows.push(("kind", kind.to_string()));
    }
    if let Some(triple) = &outcome.triple {
        rows.push(("triple", triple.clone()));
    }
    if let Some(target) = &outcome.target {
        rows.push(("processor", describe_processor(&target.processor)));
        if let Some([major, minor, stepping]) = outcome.isa_version {
            rows.push(("version", format!("{major}.{minor}.{stepping}")));
        }
        for (feature, setting) in target.settings().iter() {
            rows.push((feature.name(), describe_setting(setting)));
        }
    }
    rows
}

fn describe_processor(name: &str) -> String {
    let Some(row) = Processor::named(name) else { return name.to_owned() };
    let members: Vec<_> =
        Processor::all().iter().filter(|gpu| gpu.generic() == Some(row)).map(|gpu| gpu.name).collect();
    let family = match row.generic() {
        Some(generic) => format!("; also runs {}", generic.name),
        None if members.is_empty() => String::new(),
        None => format!("; runs on {}", members.join(", ")),
    };
    format!("{name} (EF_AMDGPU_MACH {:#04x}{family})", row.mach)
}

fn describe_setting(setting: Setting) -> String {
    match setting {
        Setting::Any => "any: the code runs with it on or off".to_owned(),
        Setting::Unsupported => "unsupported: the processor lacks it".to_owned(),
        Setting::On | Setting::Off => format!("{setting}: the code runs only with it {setting}"),
    }
}
