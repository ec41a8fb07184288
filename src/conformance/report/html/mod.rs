//! The scoreboard: rules by inspectors, on one page that needs no other file.
//!
//! The page holds the reports as JSON, and its script does the counting, since every count follows the filters.

mod catalogue;
mod results;

use minijinja::Environment;
use minijinja::value::Serde;
use serde::Serialize;

use super::digest;
use crate::outcome::Escaped;
use crate::run::Report;
use catalogue::Catalogue;
use results::Results;

/// The script's modules, each after those that it imports. They share one scope on the page.
const MODULES: &[&str] = &[
    include_str!("script/data.js"),
    include_str!("script/address.js"),
    include_str!("script/tally.js"),
    include_str!("script/dom.js"),
    include_str!("script/copy.js"),
    include_str!("script/rules.js"),
    include_str!("script/filters.js"),
    include_str!("script/table.js"),
    include_str!("script/failures.js"),
    include_str!("script/claims.js"),
    include_str!("script/contract.js"),
    include_str!("script/dialog.js"),
    include_str!("script/main.js"),
];

#[derive(Serialize)]
struct Page {
    version: &'static str,
    /// A line for each report, for a viewer that runs no script.
    summaries: Vec<String>,
    style: &'static str,
    data: String,
    script: String,
}

/// `script/data.js` has the same types.
#[derive(Serialize)]
struct Data {
    #[serde(flatten)]
    catalogue: Catalogue,
    #[serde(flatten)]
    results: Results,
}

pub(crate) fn render(reports: &[Report]) -> anyhow::Result<String> {
    let data = serde_json::to_string(&Data { catalogue: Catalogue::new(), results: Results::of(reports) })?;
    let summary =
        |report: &Report| format!("{}: {}", Escaped(&report.inspector.title()), digest::counts(report.summary));
    let page = Page {
        version: env!("CARGO_PKG_VERSION"),
        summaries: reports.iter().map(summary).collect(),
        style: include_str!("style.css"),
        // Without a `<`, no text can end the script element or open a comment in it.
        data: data.replace('<', "\\u003c"),
        script: script(),
    };
    // The template's name ends in `.html`, so the engine escapes every value that is not marked safe.
    Ok(Environment::new().render_named_str("page.html", include_str!("page.html"), Serde(&page))?)
}

/// Joins the modules into one. Each import stands on a line of its own, and renames nothing.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
}
