//! The rules that decide the answer for one recipe.

use crate::outcome::Claims;
use crate::recipe::KeyName;
use crate::spec::{Level, Rule};

/// The rules that a recipe breaks, and those that it merely calls on, in the order in which the oracle met them.
#[derive(Default)]
pub(crate) struct RuleLog {
    broken: Vec<Rule>,
    used: Vec<Rule>,
    /// Rules that decide a few fields and leave the others as the documents have them.
    local: Vec<Rule>,
    /// Rules that every input of its sort calls on, the outermost first.
    basic: Vec<Rule>,
    /// The key of the metadata that has a wrong type, or that repeats.
    pub(super) damaged_key: Option<KeyName>,
}

/// A point in a [`RuleLog`], for asking what one part of a recipe has broken.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    broken: usize,
    used: usize,
}

impl Checkpoint {
    pub const START: Checkpoint = Checkpoint { broken: 0, used: 0 };
}

impl RuleLog {
    pub(super) fn breaks(&mut self, rule: Rule) {
        self.broken.push(rule);
    }

    pub(super) fn breaks_if(&mut self, condition: bool, rule: Rule) {
        if condition {
            self.breaks(rule);
        }
    }

    pub(super) fn uses(&mut self, rule: Rule) {
        self.used.push(rule);
    }

    pub(super) fn uses_if(&mut self, condition: bool, rule: Rule) {
        if condition {
            self.uses(rule);
        }
    }

    pub(super) fn uses_locally(&mut self, rule: Rule) {
        self.local.push(rule);
    }

    pub(super) fn rests_on(&mut self, rule: Rule) {
        self.basic.push(rule);
    }

    pub(super) fn has_used(&self, rule: Rule) -> bool {
        self.used.contains(&rule)
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { broken: self.broken.len(), used: self.used.len() }
    }

    pub(super) fn broken_since(&self, start: Checkpoint) -> &[Rule] {
        &self.broken[start.broken..]
    }

    pub(super) fn forget_broken_since(&mut self, start: Checkpoint) {
        self.broken.truncate(start.broken);
    }

    /// The broken rules whose severity is `error`.
    pub(super) fn errors(&self) -> impl Iterator<Item = Rule> {
        self.errors_since(Checkpoint::START)
    }

    pub(super) fn errors_since(&self, start: Checkpoint) -> impl Iterator<Item = Rule> {
        self.broken_since(start).iter().copied().filter(|rule| rule.is_damage())
    }

    pub(super) fn has_error_since(&self, start: Checkpoint) -> bool {
        self.errors_since(start).next().is_some()
    }

    /// Whether a strict reader may take what has been broken for damage.
    pub(super) fn is_refusable_since(&self, start: Checkpoint) -> bool {
        self.broken_since(start).iter().any(|rule| rule.is_refusable())
    }

    /// The rules that make the input one that no toolchain writes.
    pub(super) fn unshipped_since(&self, start: Checkpoint) -> impl Iterator<Item = Rule> {
        // To use an oddity's rule is to keep it.
        let used = self.used[start.used..].iter().filter(|rule| !rule.is_refusable());
        self.broken_since(start).iter().chain(used).copied().filter(|rule| rule.is_unshipped())
    }
}

impl RuleLog {
    /// For a damaged file, the claims that notice it.
    pub(crate) fn damage(&self) -> Option<Claims> {
        if !self.has_error_since(Checkpoint::START) {
            return None;
        }
        Some(self.errors().filter_map(Rule::noticed_by).collect())
    }

    /// The key of the metadata in which all of the damage lies.
    pub(crate) fn damaged_key(&self) -> Option<KeyName> {
        self.damaged_key.filter(|_| self.errors().count() == 1)
    }

    /// The first rule that takes the input beyond LLVM's documents.
    pub(crate) fn beyond_documents(&self) -> Option<Rule> {
        self.particular(Level::Should).next()
    }

    /// What a reader that refuses the input may have broken, the likeliest first.
    pub(crate) fn of_input(&self) -> Vec<Rule> {
        let particular = self.particular(Level::Should).chain(self.particular(Level::Must));
        distinct(self.errors().chain(particular).chain(self.basic.iter().copied()))
    }

    /// What a reader that gets a field wrong may have broken, the likeliest first.
    pub(crate) fn of_fields(&self) -> Vec<Rule> {
        let weaker = self.particular(Level::Should).chain(self.local.iter().copied());
        let basic = self.basic.iter().copied().filter(|rule| !rule.is_about_listing());
        distinct(self.errors().chain(weaker).chain(self.particular(Level::Must)).chain(basic))
    }

    /// The rules of a level that set this input apart from others of its sort.
    fn particular(&self, level: Level) -> impl Iterator<Item = Rule> {
        self.broken.iter().chain(&self.used).copied().filter(move |rule| rule.level() == level)
    }
}

fn distinct(rules: impl Iterator<Item = Rule>) -> Vec<Rule> {
    let mut list = Vec::new();
    for rule in rules {
        if !list.contains(&rule) {
            list.push(rule);
        }
    }
    list
}
