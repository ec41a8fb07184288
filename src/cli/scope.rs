//! The arguments that say what an inspector sets out to do.

use anyhow::Context;
use strum::VariantArray;

use crate::outcome::{ClaimGroup, ClaimList, Claims, PROFILES};
use crate::suite::Scope;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct ScopeArgs {
    /// The inspector's claims, joined by commas: names, parts such as descriptor.rsrc1, profiles (unbundler, id-reader,
    /// kernel-loader, selector), groups (operations, containers, versions, traits, fields, details, notices) or `all`.
    /// `no-NAME` takes one away, from the inspector's own if it comes first [default: its own; for a command with {}, the baseline's]
    #[arg(long, value_name = "LIST", value_parser = parse_claims)]
    pub claims: Option<ClaimList>,

    /// The processors that it handles, as names or patterns joined by commas, such as 'gfx9*,gfx11*' [default: its own, or all]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub processors: Vec<String>,
}

impl ScopeArgs {
    /// Whether the inspector's own claims play a part.
    pub fn needs_own_claims(&self) -> bool {
        self.claims.as_ref().is_none_or(ClaimList::is_relative)
    }

    pub fn claims_after(&self, own: ClaimList) -> ClaimList {
        self.claims.as_ref().map_or(own.clone(), |list| list.in_place_of(own))
    }

    /// `own` has the processors that the inspector itself names.
    pub fn scope(&self, claims: ClaimList, own: &[String]) -> anyhow::Result<Scope> {
        let (source, patterns) = if self.processors.is_empty() {
            ("in the inspector's hello", own)
        } else {
            ("--processors", &self.processors[..])
        };
        Scope::from(claims).with_processors(patterns).map_err(|error| anyhow::anyhow!("{source}: {error}"))
    }
}

/// Every claim, on the processors of `--processors`.
pub(super) fn scope_of_processors(patterns: &[String]) -> anyhow::Result<Scope> {
    Scope::from(Claims::all()).with_processors(patterns).context("--processors")
}

pub(super) fn parse_claims(text: &str) -> Result<ClaimList, String> {
    ClaimList::parse(text.split(',')).map_err(|mut message| {
        message += "\nThe groups, profiles and claims are";
        for group in ClaimGroup::VARIANTS {
            message += &format!("\n  {group}: {}", Claims::group(*group));
        }
        for (profile, words) in PROFILES {
            message += &format!("\n  {profile}: {words}");
        }
        message
    })
}
