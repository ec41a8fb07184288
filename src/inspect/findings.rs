//! Collects the findings of one object or file.

use std::fmt::{self, Display};

use crate::id::Warning;
use crate::outcome::{Finding, Severity};
use crate::spec::Rule;

/// So many findings of one rule are kept, and the others are counted.
const KEPT: u64 = 8;
/// So many characters of a name go into a message.
const QUOTED: usize = 160;

/// The worst that the errors so far say, mildest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Harm {
    #[default]
    None,
    Unsupported,
    Damage,
    OverLimit,
}

#[derive(Default)]
pub(super) struct Findings {
    list: Vec<Finding>,
    /// For each rule: how often it was broken, and where last.
    counts: Vec<(Rule, u64, u64)>,
    total: u64,
    harm: Harm,
}

impl Findings {
    pub fn push(&mut self, rule: Rule, place: u64, message: impl Display) {
        let harm = match rule.severity() {
            _ if rule == Rule::LimitResources => Harm::OverLimit,
            _ if rule == Rule::CarrierUnread => Harm::Unsupported,
            Some(Severity::Error) => Harm::Damage,
            _ => Harm::None,
        };
        self.push_as(harm, rule, place, message);
    }

    #[cold]
    pub fn push_as(&mut self, harm: Harm, rule: Rule, place: u64, message: impl Display) {
        self.harm = self.harm.max(harm);
        self.total += 1;
        let index = self.counts.iter().position(|count| count.0 == rule).unwrap_or_else(|| {
            self.counts.push((rule, 0, 0));
            self.counts.len() - 1
        });
        let (_, count, last) = &mut self.counts[index];
        (*count, *last) = (*count + 1, place);
        if *count <= KEPT {
            self.list.push(Finding::new(rule, place, message.to_string()));
        }
    }

    /// Adds the warnings on the ID that `what` names.
    pub fn warn(&mut self, warnings: Vec<Warning>, place: u64, what: &str) {
        for warning in warnings {
            self.push(warning.rule, place, format_args!("{what}: {}", warning.message));
        }
    }

    pub fn harm(&self) -> Harm {
        self.harm
    }

    /// How many there have been, kept or not.
    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn into_list(mut self) -> Vec<Finding> {
        for (rule, count, last) in self.counts.into_iter().filter(|count| count.1 > KEPT) {
            let more = count - KEPT;
            let sum = Finding::new(rule, last, format!("and {more} more, the last one here"));
            self.list.push(Finding { count: Some(more), ..sum });
        }
        self.list.shrink_to_fit();
        self.list
    }
}

/// A name from the input, shortened for a message.
pub(super) struct Quoted<'a>(pub &'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shown, more) = self.0.split_at(self.0.len().min(QUOTED));
        write!(f, "`{}{}`", String::from_utf8_lossy(shown), if more.is_empty() { "" } else { "…" })
    }
}
