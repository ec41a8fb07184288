//! Collects the findings of one object or file.

use std::fmt::{self, Display};

use crate::id::{IdError, Warning};
use crate::outcome::{Finding, Severity, name_text, shortened};
use crate::spec::Rule;
use crate::spec::runtime::LAUNCH_RULES;

/// This many findings of one rule are kept, and the others are counted.
const KEPT: u64 = 8;
/// The most characters of a name, and of a library's own error, that go into a message.
pub(super) const LONGEST_NAME: usize = 160;
pub(super) const LONGEST_CAUSE: usize = 200;

/// What a finding does to the status of its object or file, mildest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Impact {
    #[default]
    None,
    Unsupported,
    Damage,
    OverLimit,
}

impl Impact {
    pub fn of(rule: Rule) -> Impact {
        match rule {
            Rule::LimitResources => Impact::OverLimit,
            Rule::CarrierUnread => Impact::Unsupported,
            _ if rule.severity() == Some(Severity::Error) => Impact::Damage,
            _ => Impact::None,
        }
    }
}

#[derive(Default)]
pub(super) struct Findings {
    list: Vec<Finding>,
    counts: Vec<RuleCount>,
    total: u64,
    impact: Impact,
    /// The names of the kernels that cannot be launched.
    unlaunchable: Vec<String>,
}

/// How often one rule has been broken.
struct RuleCount {
    rule: Rule,
    count: u64,
    last_place: u64,
}

impl Findings {
    pub fn push(&mut self, rule: Rule, place: u64, message: impl Display) {
        self.push_as(Impact::of(rule), rule, place, message);
    }

    /// Adds a finding under one of the [`LAUNCH_RULES`].
    pub fn push_unlaunchable(&mut self, kernel: &[u8], rule: Rule, place: u64, message: impl Display) {
        self.unlaunchable.push(name_text(kernel).into_owned());
        self.push(rule, place, message);
    }

    pub fn unlaunchable(&self) -> &[String] {
        &self.unlaunchable
    }

    /// Whether no error is about more than the launch of one kernel.
    pub fn are_errors_of_launch_only(&self) -> bool {
        self.counts
            .iter()
            .all(|RuleCount { rule, .. }| Impact::of(*rule) == Impact::None || LAUNCH_RULES.contains(rule))
    }

    /// Adds a finding whose impact does not follow from its rule.
    #[cold]
    pub fn push_as(&mut self, impact: Impact, rule: Rule, place: u64, message: impl Display) {
        self.impact = self.impact.max(impact);
        self.total += 1;
        if self.count(rule, place) <= KEPT {
            self.list.push(Finding::new(rule, place, message.to_string()));
        }
    }

    /// Counts one more finding of `rule`, and returns how many there are now.
    fn count(&mut self, rule: Rule, place: u64) -> u64 {
        let Some(known) = self.counts.iter_mut().find(|known| known.rule == rule) else {
            self.counts.push(RuleCount { rule, count: 1, last_place: place });
            return 1;
        };
        known.count += 1;
        known.last_place = place;
        known.count
    }

    /// Adds the warnings on the ID that `what` names.
    pub fn warn(&mut self, warnings: Vec<Warning>, place: u64, what: &str) {
        for warning in warnings {
            self.push(warning.rule, place, format_args!("{what}: {}", warning.message));
        }
    }

    /// Adds why the ID that `what` names is not valid.
    pub fn push_id_error(&mut self, error: &IdError, place: u64, what: &str) {
        self.push(error.rule(), place, format_args!("{what}, byte {}: {}", error.offset(), error.message()));
    }

    /// The worst impact of the findings so far.
    pub fn impact(&self) -> Impact {
        self.impact
    }

    pub fn has_errors(&self) -> bool {
        self.impact != Impact::None
    }

    /// How many there have been, kept or not.
    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn into_list(mut self) -> Vec<Finding> {
        for RuleCount { rule, count, last_place } in self.counts {
            if count > KEPT {
                let more = count - KEPT;
                let sum = Finding::new(rule, last_place, format!("and {more} more, the last one here"));
                self.list.push(Finding { count: Some(more), ..sum });
            }
        }
        self.list.shrink_to_fit();
        self.list
    }
}

/// A name from the input, shortened for a message.
pub(super) struct Quoted<'a>(pub &'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", shortened(&String::from_utf8_lossy(self.0), LONGEST_NAME))
    }
}
