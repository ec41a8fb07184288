//! What an inspector is judged on: its claims, and the processors that it handles.

use globset::{Glob, GlobMatcher};

use crate::outcome::{ClaimList, Claims};
use crate::recipe::Traits;
use crate::spec::Processor;
use crate::suite::{SuiteError, suggestion};

/// There is no table of the processors whose names start so.
const NVIDIA_PREFIX: &str = "sm_";

/// What an inspector sets out to do.
///
/// ```
/// use gfxconform::outcome::Claim;
/// use gfxconform::suite::Scope;
///
/// let scope = Scope::parse("kernel-loader,no-v3")?.with_processors(["gfx9*", "gfx11*"])?;
/// assert!(scope.claims().contains(Claim::GenericTargets) && !scope.claims().contains(Claim::Relocatable));
/// # Ok::<(), gfxconform::suite::SuiteError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scope {
    /// As it was given, by which a baseline knows it again.
    list: ClaimList,
    claims: Claims,
    /// None stands for every processor.
    processors: Vec<GlobMatcher>,
}

impl Scope {
    /// Reads a list of claims as `--claims` takes it.
    pub fn parse(list: &str) -> Result<Scope, SuiteError> {
        ClaimList::parse(list.split(',')).map(Scope::from).map_err(SuiteError)
    }

    /// Only the processors that match one of these names or globs; all if there is none. A pattern that matches no
    /// processor is an error, since a typo would leave cases unjudged.
    pub fn with_processors(self, patterns: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Scope, SuiteError> {
        let mut processors = Vec::new();
        for pattern in patterns {
            let pattern = pattern.as_ref().trim();
            let pattern = Processor::named(pattern).map_or(pattern, |processor| processor.name);
            let glob = Glob::new(pattern).map_err(|error| SuiteError(error.to_string()))?.compile_matcher();
            if !pattern.starts_with(NVIDIA_PREFIX) && !Processor::names().any(|name| glob.is_match(name)) {
                return Err(SuiteError(format!(
                    "no processor matches `{pattern}`{}",
                    suggestion(pattern, Processor::names())
                )));
            }
            processors.push(glob);
        }
        Ok(Scope { processors, ..self })
    }

    /// Its claims, with the traits that it does not take away and what `status` implies.
    pub fn claims(&self) -> Claims {
        self.claims
    }

    /// The patterns of its processors.
    pub fn processors(&self) -> impl Iterator<Item = &str> {
        self.processors.iter().map(|matcher| matcher.glob().glob())
    }

    pub(crate) fn list(&self) -> &ClaimList {
        &self.list
    }

    /// Words that come to its claims: its own, unless they have come to mean something else.
    #[cfg(feature = "cli")]
    pub(crate) fn words(&self) -> Vec<String> {
        let exact = ClaimList::exactly(self.claims);
        let list = if self.list.claims() == self.claims { &self.list } else { &exact };
        list.words().map(str::to_owned).collect()
    }

    /// The same list and processors, standing for other claims.
    pub(crate) fn meaning(&self, claims: Claims) -> Scope {
        Scope { claims, ..self.clone() }
    }

    pub(crate) fn with_more(&self, more: Claims) -> Scope {
        self.meaning((self.claims | more).with_implied())
    }

    pub(crate) fn has_processor(&self, name: &str) -> bool {
        self.processors.is_empty() || self.processors.iter().any(|glob| glob.is_match(name))
    }

    pub(crate) fn covers(&self, traits: &Traits) -> bool {
        self.claims.contains(traits.claims) && traits.processors.iter().all(|name| self.has_processor(name))
    }
}

impl From<ClaimList> for Scope {
    fn from(list: ClaimList) -> Scope {
        Scope { claims: list.claims(), list, processors: Vec::new() }
    }
}

/// These claims, every trait and every processor.
impl From<Claims> for Scope {
    fn from(claims: Claims) -> Scope {
        ClaimList::from(claims).into()
    }
}

impl From<&Scope> for Scope {
    fn from(scope: &Scope) -> Scope {
        scope.clone()
    }
}
