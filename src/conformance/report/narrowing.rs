//! The options that would leave out what an inspector refuses wholesale.

use std::collections::HashSet;

use crate::run::{Cause, Identity};
use crate::spec::Processor;

/// The line that ends a summary; nothing if nothing is refused wholesale. `given` is the value of `--claims`.
pub(crate) fn advice(causes: &[Cause], inspector: &Identity, given: Option<&str>) -> Option<String> {
    let wholesale = || causes.iter().filter(|cause| cause.wholesale);
    let mut seen = HashSet::new();
    let words: Vec<_> =
        wholesale().flat_map(|cause| &cause.claims).filter(|word| seen.insert(*word)).map(String::as_str).collect();
    let refused: HashSet<_> = wholesale().flat_map(|cause| &cause.processors).map(String::as_str).collect();
    if words.is_empty() && refused.is_empty() {
        return None;
    }
    let mut options = Vec::new();
    let words = Vec::from_iter(given.into_iter().chain(words));
    if !words.is_empty() {
        options.push(format!("--claims {}", words.join(",")));
    }
    if !refused.is_empty() {
        options.push(format!("--processors '{}'", patterns_without(&refused, inspector).join(",")));
    }
    Some(format!("To leave out what is refused wholesale: {}", options.join(" ")))
}

/// Short patterns for the processors that an inspector was judged on, but for some.
fn patterns_without(refused: &HashSet<&str>, inspector: &Identity) -> Vec<String> {
    let scope = inspector.scope();
    let (kept, left_out): (Vec<_>, Vec<_>) = Processor::names()
        .partition(|name| !refused.contains(name) && scope.as_ref().is_some_and(|scope| scope.has_processor(name)));
    let mut patterns = Vec::new();
    for name in &kept {
        // No pattern is shorter than a major version.
        let shortest = if name.starts_with("gfx1") { "gfx10".len() } else { "gfx9".len() };
        let mut prefixes = (shortest..name.len()).map(|length| &name[..length]);
        let pattern = match prefixes.find(|prefix| !left_out.iter().any(|other| other.starts_with(prefix))) {
            Some(prefix) if kept.iter().any(|other| other != name && other.starts_with(prefix)) => format!("{prefix}*"),
            _ => (*name).to_owned(),
        };
        if !patterns.contains(&pattern) {
            patterns.push(pattern);
        }
    }
    patterns
}
