//! Choosing cases by ID, rule, tag and level.

use globset::{Glob, GlobSet, GlobSetBuilder};

use crate::spec::{Level, Rule};
use crate::suite::{Case, SuiteError, suggestion};

/// Which cases to take: those that match each sort of condition that is given. The default takes all.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    cases: Option<GlobSet>,
    /// The patterns that `cases` was made from.
    pub(crate) patterns: Vec<String>,
    rules: Vec<Rule>,
    tags: Vec<String>,
    level: Option<Level>,
}

/// A pattern also matches whatever continues it after `separator`.
fn globs(patterns: &[impl AsRef<str>], separator: char) -> Result<GlobSet, SuiteError> {
    let invalid = |error: globset::Error| SuiteError(error.to_string());
    let mut set = GlobSetBuilder::new();
    for pattern in patterns.iter().map(|pattern| pattern.as_ref().trim_end_matches(separator)) {
        set.add(Glob::new(pattern).map_err(invalid)?)
            .add(Glob::new(&format!("{pattern}{separator}*")).map_err(invalid)?);
    }
    set.build().map_err(invalid)
}

impl Filter {
    /// Takes cases with one of these IDs. A pattern may be a glob, or the leading parts of an ID.
    pub fn with_cases(self, patterns: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Filter, SuiteError> {
        let patterns: Vec<_> = patterns.into_iter().map(|pattern| pattern.as_ref().to_owned()).collect();
        let cases = if patterns.is_empty() { None } else { Some(globs(&patterns, '/')?) };
        Ok(Filter { cases, patterns, ..self })
    }

    /// Takes cases that cite one of these rules. A pattern may be a glob, or a group such as `ccob`.
    pub fn with_rules(mut self, patterns: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Filter, SuiteError> {
        for pattern in patterns {
            let set = globs(&[&pattern], '.')?;
            let before = self.rules.len();
            self.rules.extend(Rule::all().iter().filter(|rule| set.is_match(rule.id())));
            if self.rules.len() == before {
                let hint = suggestion(pattern.as_ref(), Rule::all().iter().map(|rule| rule.id()));
                return Err(SuiteError(format!("no rule matches `{}`{hint}", pattern.as_ref())));
            }
        }
        Ok(self)
    }

    /// Takes cases with one of these tags.
    pub fn with_tags(self, tags: impl IntoIterator<Item = impl Into<String>>) -> Filter {
        Filter { tags: tags.into_iter().map(Into::into).collect(), ..self }
    }

    /// Takes cases of this level or a stronger one.
    pub fn with_level(self, level: Level) -> Filter {
        Filter { level: Some(level), ..self }
    }

    /// The weakest level that counts: `should` by default.
    pub fn level(&self) -> Level {
        self.level.unwrap_or(Level::Should)
    }

    pub(crate) fn names_cases(&self) -> bool {
        self.cases.is_some()
    }

    pub(crate) fn takes_id(&self, id: &str) -> bool {
        self.cases.as_ref().is_none_or(|patterns| patterns.is_match(id))
    }

    pub(crate) fn takes(&self, case: &Case) -> bool {
        case.level() <= self.level()
            && self.takes_id(case.id())
            && (self.rules.is_empty() || case.rules().iter().any(|rule| self.rules.contains(rule)))
            && (self.tags.is_empty() || case.tags().iter().any(|tag| self.tags.contains(tag)))
    }
}
