//! The rules that decide the answer for one recipe.

use crate::outcome::{Claims, Severity};
use crate::spec::{Level, Rule};

/// The rules that a recipe breaks, and those that it merely calls on.
#[derive(Default)]
pub(crate) struct RuleLog {
    pub(super) broken: Vec<Rule>,
    used: Vec<Rule>,
    /// Rules that decide a few fields and leave the others as the documents have them.
    local: Vec<Rule>,
    /// Rules that every input of its sort calls on, the outermost first.
    basic: Vec<Rule>,
}

impl RuleLog {
    pub(super) fn breaks(&mut self, rule: Rule) {
        self.broken.push(rule);
    }

    pub(super) fn breaks_if(&mut self, condition: bool, rule: Rule) {
        self.broken.extend(condition.then_some(rule));
    }

    pub(super) fn uses(&mut self, rule: Rule) {
        self.used.push(rule);
    }

    pub(super) fn uses_if(&mut self, condition: bool, rule: Rule) {
        self.used.extend(condition.then_some(rule));
    }

    pub(super) fn uses_locally(&mut self, rule: Rule) {
        self.local.push(rule);
    }

    pub(super) fn rests_on(&mut self, rule: Rule) {
        self.basic.push(rule);
    }

    /// The errors among those broken after the first `mark`.
    pub(super) fn errors_since(&self, mark: usize) -> impl Iterator<Item = Rule> + Clone {
        self.broken[mark..].iter().copied().filter(|rule| rule.severity() == Some(Severity::Error))
    }

    /// Whether a strict reader may take what was broken after the first `mark` for damage.
    pub(super) fn is_refusable_since(&self, mark: usize) -> bool {
        self.broken[mark..].iter().any(|rule| rule.is_refusable())
    }
}

#[cfg_attr(not(feature = "runner"), allow(dead_code))]
impl RuleLog {
    /// For a damaged file, the claims that notice it.
    pub(crate) fn damage(&self) -> Option<Claims> {
        self.errors_since(0).next().map(|_| self.errors_since(0).filter_map(Rule::noticed_by).collect())
    }

    /// The first rule that takes the input beyond LLVM's documents.
    pub(crate) fn beyond_documents(&self) -> Option<Rule> {
        self.particular(Level::Should).next()
    }

    /// What a reader that refuses the input may have broken, the likeliest first.
    pub(crate) fn of_input(&self) -> Vec<Rule> {
        let particular = self.particular(Level::Should).chain(self.particular(Level::Must));
        distinct(self.errors_since(0).chain(particular).chain(self.basic.iter().copied()))
    }

    /// What a reader that gets a field wrong may have broken, the likeliest first.
    pub(crate) fn of_fields(&self) -> Vec<Rule> {
        let weaker = self.particular(Level::Should).chain(self.local.iter().copied());
        let basic = self.basic.iter().copied().filter(|rule| !rule.is_about_listing());
        distinct(self.errors_since(0).chain(weaker).chain(self.particular(Level::Must)).chain(basic))
    }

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
