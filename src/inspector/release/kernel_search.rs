//! Finds kernels by the names that users type.
//!
//! A pattern means the kernels that have it as their whole name, or else those that contain it. Which of the two applies
//! shows only when the whole release has been read. So a [`Search`] first passes every name that may be meant, and in
//! the end says which of them are [`Wanted`].

use std::collections::HashSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::KernelName;
use crate::names::Pattern;
use crate::outcome::{Escaped, shortened};
use crate::spec::descriptor::SYMBOL_SUFFIX;

/// So many characters of a pattern are quoted in a message.
const PATTERN_LENGTH: usize = 200;

/// How much of a name a pattern matches, from the worst up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    None,
    Part,
    Whole,
}

/// Holds each name against the patterns only once, since a release has most kernels for each of its targets.
pub(super) struct Search<'p> {
    patterns: &'p [String],
    /// For each pattern, what a name that contains it matches.
    parts: Vec<Pattern>,
    /// Whether only a pattern with `*` may match a part of a name.
    is_strict: bool,
    known: HashMap<Arc<str>, KnownName>,
}

struct KnownName {
    name: KernelName,
    /// One for each pattern.
    likenesses: Box<[Likeness]>,
}

/// The names that the patterns have come to mean.
pub(super) enum Wanted {
    /// There are no patterns.
    Everything,
    Names(HashSet<Arc<str>>),
}

impl<'p> Search<'p> {
    pub fn new(patterns: &'p [String]) -> Search<'p> {
        let parts = patterns.iter().map(|pattern| as_part(pattern)).collect();
        Search { patterns, parts, is_strict: false, known: HashMap::default() }
    }

    /// For a gate, which must not judge another kernel when the one that is named is gone.
    pub fn strict(self, is_strict: bool) -> Search<'p> {
        Search { is_strict, ..self }
    }

    /// The name, unless it is certain not to be wanted. Equal names share their text.
    pub fn candidate(&mut self, stored: &str) -> Option<KernelName> {
        let KnownName { name, likenesses } = match self.known.get(stored) {
            Some(known) => known,
            None => {
                let name = KernelName::new(stored.into());
                let patterns = self.patterns.iter().zip(&self.parts);
                let likenesses = patterns.map(|(pattern, part)| likeness(&name, pattern, part)).collect();
                self.known.entry(name.shared_text()).or_insert(KnownName { name, likenesses })
            }
        };
        let may_be_wanted = self.patterns.is_empty() || likenesses.iter().any(|&likeness| likeness != Likeness::None);
        if may_be_wanted { Some(name.clone()) } else { None }
    }

    /// Keeps, for each pattern, the candidates that are most like it. Names the patterns that have none in `unmatched`.
    ///
    /// `selected` has the candidates of the objects that are selected.
    pub fn conclude<'n>(self, selected: impl Iterator<Item = &'n KernelName>, unmatched: &mut Vec<String>) -> Wanted {
        if self.patterns.is_empty() {
            return Wanted::Everything;
        }
        let selected: HashSet<&str> = selected.map(KernelName::stored).collect();
        let candidates = Vec::from_iter(selected.into_iter().map(|name| &self.known[name]));
        let mut wanted = HashSet::new();
        for (index, pattern) in self.patterns.iter().enumerate() {
            let best = candidates.iter().map(|known| known.likenesses[index]).max().unwrap_or(Likeness::None);
            let is_only_part = best == Likeness::Part && self.is_strict && !pattern.contains('*');
            if best == Likeness::None || is_only_part {
                let pattern = Escaped(&shortened(pattern, PATTERN_LENGTH)).to_string();
                let hint =
                    if is_only_part { format!("; `*{pattern}*` takes those that contain it") } else { String::new() };
                unmatched.push(format!("no selected code has a kernel named `{pattern}`{hint}"));
                continue;
            }
            for known in candidates.iter().filter(|known| known.likenesses[index] == best) {
                wanted.insert(known.name.shared_text());
            }
        }
        Wanted::Names(wanted)
    }
}

impl Wanted {
    pub fn has(&self, name: &KernelName) -> bool {
        match self {
            Wanted::Everything => true,
            Wanted::Names(names) => names.contains(name.stored()),
        }
    }

    /// Whether an object with these kernels is wanted. Without patterns, even one that has no kernels is.
    pub fn has_object_with(&self, kernels: &[KernelName]) -> bool {
        matches!(self, Wanted::Everything) || kernels.iter().any(|kernel| self.has(kernel))
    }
}

/// Symbol tables and profilers show the name of a kernel's descriptor.
fn without_suffix(pattern: &str) -> &str {
    pattern.strip_suffix(SYMBOL_SUFFIX).unwrap_or(pattern)
}

fn as_part(pattern: &str) -> Pattern {
    Pattern::of_name(&format!("*{}*", without_suffix(pattern)))
}

fn likeness(name: &KernelName, pattern: &str, part: &Pattern) -> Likeness {
    if pattern == name.stored() {
        return Likeness::Whole;
    }
    let pattern = without_suffix(pattern);
    // Demanglers differ in where they put spaces.
    if pattern == name.stored()
        || without_spaces(pattern).eq(without_spaces(name.demangled()))
        || is_function(name.demangled(), pattern)
    {
        return Likeness::Whole;
    }
    if part.matches(name.stored()) || part.matches(name.demangled()) { Likeness::Part } else { Likeness::None }
}

fn without_spaces(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|&byte| byte != b' ')
}

/// Whether `name` is that of the function in a signature, with or without its scopes and its template arguments.
fn is_function(signature: &str, name: &str) -> bool {
    // Names inside brackets are those of template arguments and parameters.
    let mut depth = 0usize;
    let mut starts_name = true;
    for (at, character) in signature.char_indices() {
        if depth == 0
            && starts_name
            && let Some(rest) = signature[at..].strip_prefix(name)
            && (rest.is_empty() || rest.starts_with(['<', '(']))
        {
            return true;
        }
        match character {
            '<' | '(' => depth += 1,
            '>' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        starts_name = matches!(character, ' ' | ':');
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_whole_in_each_spelling_that_users_have() {
        let stored = "_ZN2ns5scaleIfNS_3tagIiEEEEvPT_";
        let name = KernelName::new(stored.into());
        let likeness = |name, pattern: &str| likeness(name, pattern, &as_part(pattern));
        let signature = "void ns::scale<float, ns::tag<int>>(float*)";
        for whole in [stored, &format!("{stored}.kd"), signature, "ns::scale", "scale"] {
            assert_eq!(likeness(&name, whole), Likeness::Whole, "{whole}");
        }
        for part in ["scal", "cale", "tag", "float", "void", "ns", "scale<float", "sc*le", "5scaleIf"] {
            assert_eq!(likeness(&name, part), Likeness::Part, "{part}");
        }
        assert_eq!(likeness(&name, "Scale"), Likeness::None);
    }
}
