//! The scoreboard: inspectors by task and by rule, on one page that needs no other file.
//!
//! The page holds the reports as JSON, and its script does the counting, since every count follows the filters.

mod catalogue;
mod results;
mod tasks;

use serde::Serialize;
use strum::VariantArray;

use crate::outcome::Escaped;
use crate::run::{CauseClass, Report, Summary};
use catalogue::Catalogue;
use results::Results;

/// The script's modules, each after those that it imports. They share one scope on the page.
const MODULES: &[&str] = &[
    include_str!("script/data.js"),
    include_str!("script/address.js"),
    include_str!("script/search.js"),
    include_str!("script/tally.js"),
    include_str!("script/dom.js"),
    include_str!("script/copy.js"),
    include_str!("script/rules.js"),
    include_str!("script/filters.js"),
    include_str!("script/claims.js"),
    include_str!("script/failures.js"),
    include_str!("script/tasks.js"),
    include_str!("script/table.js"),
    include_str!("script/contract.js"),
    include_str!("script/dialog.js"),
    include_str!("script/main.js"),
];

/// `script/data.js` has the same types.
#[derive(Serialize)]
struct Data {
    #[serde(flatten)]
    catalogue: Catalogue,
    #[serde(flatten)]
    results: Results,
}

pub(crate) fn render(reports: &[Report]) -> serde_json::Result<String> {
    let data = serde_json::to_string(&Data { catalogue: Catalogue::new(), results: Results::of(reports) })?;
    let totals: String = reports.iter().map(|report| format!("<li>{}</li>", as_text(&totals(report)))).collect();
    Ok(format!(
        include_str!("page.html"),
        version = env!("CARGO_PKG_VERSION"),
        rust_version = env!("CARGO_PKG_RUST_VERSION"),
        style = include_str!("style.css"),
        totals = totals,
        // Without a `<`, no text can end the script element or open a comment in it.
        data = data.replace('<', "\\u003c"),
        script = script(),
    ))
}

/// A line for a viewer that runs no script. A failure that a baseline lists is a failure all the same.
fn totals(report: &Report) -> String {
    let Summary { passed, skipped, .. } = report.summary;
    let failures = Vec::from_iter(report.cases.iter().filter(|case| case.result.is_failure()));
    let of_class = |class: &CauseClass| match failures.iter().filter(|case| case.cause == Some(*class)).count() {
        0 => None,
        count => Some(format!("{count} {}", class.to_string().replace('-', " "))),
    };
    let classes = Vec::from_iter(CauseClass::VARIANTS.iter().filter_map(of_class)).join(", ");
    let classes = if classes.is_empty() { classes } else { format!(" ({classes})") };
    let ours = if results::is_ours(report) { " (ours)" } else { "" };
    let (title, failed) = (report.inspector.title(), failures.len());
    format!("{}{ours}: {passed} passed, {failed} failed{classes}, {skipped} skipped", Escaped(&title))
}

/// For the content of an element.
fn as_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Joins the modules into one. Each import stands on a line of its own, and renames nothing.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
}
