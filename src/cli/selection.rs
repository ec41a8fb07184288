//! The flags that choose a suite and cases from it.

use std::path::PathBuf;

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::outcome::spelling::suggestion;
use crate::spec::Level;
use crate::suite::{Case, Filter, Suite};

#[derive(clap::Args)]
#[command(next_help_heading = "Cases")]
pub(super) struct Selection {
    /// Take cases from this folder or file, not from the built-in suite
    #[arg(long, value_name = "DIR")]
    pub suite: Option<PathBuf>,
    /// Only cases with this ID, group or glob; may be repeated
    #[arg(long = "case", value_name = "ID", value_delimiter = ',')]
    pub cases: Vec<String>,
    /// Only cases that cite this rule, group or glob; may be repeated
    #[arg(long = "rule", value_name = "RULE", value_delimiter = ',')]
    pub rules: Vec<String>,
    /// Only cases with this tag; may be repeated
    #[arg(long = "tag", value_name = "TAG", value_delimiter = ',')]
    pub tags: Vec<String>,
    /// The weakest rules that count
    #[arg(long, default_value = "should", value_parser = level_parser())]
    pub level: Level,
}

pub(super) fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["must", "should"]).try_map(|level| level.parse::<Level>())
}

impl Selection {
    /// Loads the suite. A pattern or a tag that matches nothing is an error, so that a typo cannot pass for success.
    pub fn load(&self) -> anyhow::Result<Suite> {
        let suite = match &self.suite {
            Some(path) => Suite::load(path)?,
            None => Suite::embedded_for(&Filter::default().with_cases(&self.cases)?)?,
        };
        self.check_matches(&suite)?;
        Ok(suite)
    }

    pub fn check_matches(&self, suite: &Suite) -> anyhow::Result<()> {
        for pattern in &self.cases {
            if suite.select(&Filter::default().with_cases([pattern])?).is_empty() {
                bail!("no case matches `{pattern}`{}", suggestion(pattern, suite.cases().iter().map(|case| case.id())));
            }
        }
        for tag in &self.tags {
            if !all_tags(suite).any(|known| known == tag) {
                bail!("no case has the tag `{tag}`{}", suggestion(tag, all_tags(suite)));
            }
        }
        Ok(())
    }

    pub fn filter(&self) -> anyhow::Result<Filter> {
        let filter = Filter::default().with_cases(&self.cases)?.with_rules(&self.rules)?;
        Ok(filter.with_tags(&self.tags).with_level(self.level))
    }
}

fn all_tags(suite: &Suite) -> impl Iterator<Item = &str> {
    suite.cases().iter().flat_map(Case::tags).map(String::as_str)
}
