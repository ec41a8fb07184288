//! Finds which of thousands of patterns with `*` may match a text, without trying each.
//!
//! A text that matches has every literal piece of the pattern. Each pattern is filed under the piece that the fewest
//! others share, and one pass over a text finds all the pieces in it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use aho_corasick::AhoCorasick;

use crate::names::Pattern;

pub(super) struct Patterns<'b> {
    searcher: Option<AhoCorasick>,
    /// In the order of the searcher's pieces.
    by_piece: Vec<Vec<(&'b str, Pattern)>>,
}

impl<'b> Patterns<'b> {
    /// Of `names`, only those with a `*` are taken.
    pub fn of(names: impl Iterator<Item = &'b str>, read: fn(&str) -> Pattern) -> Patterns<'b> {
        let patterns = BTreeSet::from_iter(names.filter(|name| name.contains('*')));
        let mut sharers = HashMap::<&str, usize>::new();
        for piece in patterns.iter().flat_map(|pattern| pieces(pattern)) {
            *sharers.entry(piece).or_default() += 1;
        }
        let mut filed = BTreeMap::<&str, Vec<_>>::new();
        for pattern in patterns {
            // The empty piece is in every text.
            let rarest = pieces(pattern).min_by_key(|piece| (sharers[piece], Reverse(piece.len()))).unwrap_or("");
            filed.entry(rarest).or_default().push((pattern, read(pattern)));
        }
        Patterns { searcher: AhoCorasick::new(filed.keys()).ok(), by_piece: filed.into_values().collect() }
    }

    /// Every pattern that matches one of the texts.
    pub fn matching(&self, texts: &[&str]) -> impl Iterator<Item = &'b str> {
        let matches = |pattern: &Pattern| texts.iter().any(|text| pattern.matches(text));
        self.candidates(texts).filter(move |(_, pattern)| matches(pattern)).map(|(text, _)| *text)
    }

    fn candidates(&self, texts: &[&str]) -> impl Iterator<Item = &(&'b str, Pattern)> {
        let found: BTreeSet<usize> = match &self.searcher {
            Some(searcher) => {
                let matches = texts.iter().flat_map(|text| searcher.find_overlapping_iter(text));
                matches.map(|found| found.pattern().as_usize()).collect()
            }
            None => (0..self.by_piece.len()).collect(),
        };
        found.into_iter().flat_map(|piece| &self.by_piece[piece])
    }
}

fn pieces(pattern: &str) -> impl Iterator<Item = &str> {
    pattern.split('*').filter(|piece| !piece.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_pattern_that_matches_is_missed_and_few_others_are_tried() {
        let shapes = ["lib/k@.*.so", "*/k@.*", "*k@.*", "lib/*.@.so", "l*b/k@.*o"];
        let mut all = Vec::from_iter((1000..3000).map(|number| shapes[number % 5].replace('@', &number.to_string())));
        all.extend(["*", "**", "*.so", "plain"].map(String::from));
        let patterns = Patterns::of(all.iter().map(String::as_str), Pattern::of_name);
        for number in (1000..3000).step_by(37) {
            let text = format!("lib/k{number}.{number}.so");
            let own = shapes[number % 5].replace('@', &number.to_string());
            let found = BTreeSet::from_iter(patterns.matching(&[&text]));
            assert_eq!(found, ["*", "**", "*.so", &own].into(), "{text}");
            assert_eq!(patterns.candidates(&[&text]).count(), 4, "{text}");
        }
    }
}
