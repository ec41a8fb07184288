//! The names of kernels, and finding them by what users type.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use crate::gate::names;
use crate::outcome::Escaped;
use crate::spec::descriptor::SYMBOL_SUFFIX;

/// A kernel's name, which is cheap to clone and is demangled at most once. In JSON it is the name as stored.
#[derive(Clone, Debug)]
pub struct KernelName(Arc<Spellings>);

#[derive(Debug)]
struct Spellings {
    stored: Arc<str>,
    demangled: OnceLock<Box<str>>,
}

impl KernelName {
    pub(super) fn new(stored: Arc<str>) -> KernelName {
        KernelName(Arc::new(Spellings { stored, demangled: OnceLock::new() }))
    }

    /// `.name`.
    pub fn stored(&self) -> &str {
        &self.0.stored
    }

    /// As its source has it; or as stored, if it is not mangled or cannot be demangled.
    pub fn demangled(&self) -> &str {
        self.0.demangled.get_or_init(|| names::demangled(self.stored()).into())
    }

    fn likeness(&self, pattern: &str) -> Likeness {
        let pattern = pattern.strip_suffix(SYMBOL_SUFFIX).filter(|_| pattern != self.stored()).unwrap_or(pattern);
        // Demanglers differ in where they put spaces.
        let letters = |text| str::bytes(text).filter(|&byte| byte != b' ');
        let anywhere = format!("*{pattern}*");
        if pattern == self.stored()
            || letters(pattern).eq(letters(self.demangled()))
            || is_function(self.demangled(), pattern)
        {
            Likeness::Whole
        } else if names::matches(&anywhere, self.stored()) || names::matches(&anywhere, self.demangled()) {
            Likeness::Part
        } else {
            Likeness::None
        }
    }
}

/// Whether `name` is that of the function in a signature, with or without its scopes and its template arguments.
fn is_function(signature: &str, name: &str) -> bool {
    let (mut depth, mut starts_name) = (0usize, true);
    for (at, character) in signature.char_indices() {
        let rest = signature[at..].strip_prefix(name).filter(|_| depth == 0 && starts_name);
        if rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['<', '('])) {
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

impl Serialize for KernelName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.stored())
    }
}

impl JsonSchema for KernelName {
    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    None,
    Part,
    Whole,
}

/// Holds each name against the patterns once: a release has most kernels for each of its targets.
pub(super) struct Search<'p> {
    patterns: &'p [String],
    seen: HashMap<Arc<str>, (KernelName, Box<[Likeness]>)>,
}

impl<'p> Search<'p> {
    pub fn new(patterns: &'p [String]) -> Search<'p> {
        Search { patterns, seen: HashMap::new() }
    }

    /// The name, unless it is certain not to be wanted.
    pub fn candidate(&mut self, stored: &str) -> Option<KernelName> {
        if !self.seen.contains_key(stored) {
            let name = KernelName::new(stored.into());
            let likeness = self.patterns.iter().map(|pattern| name.likeness(pattern)).collect();
            self.seen.insert(name.0.stored.clone(), (name, likeness));
        }
        let (name, likeness) = &self.seen[stored];
        (likeness.is_empty() || likeness.iter().any(|it| *it != Likeness::None)).then(|| name.clone())
    }

    /// Keeps, for each pattern, the candidates that are most like it. Names the patterns that have none in `unmatched`.
    pub fn conclude<'n>(self, selected: impl Iterator<Item = &'n KernelName>, unmatched: &mut Vec<String>) -> Wanted {
        if self.patterns.is_empty() {
            return Wanted(None);
        }
        let selected: HashSet<Arc<str>> = selected.map(|name| name.0.stored.clone()).collect();
        let mut wanted = HashSet::new();
        for (index, pattern) in self.patterns.iter().enumerate() {
            let likeness = |name: &Arc<str>| self.seen[name].1[index];
            match selected.iter().map(likeness).max() {
                None | Some(Likeness::None) => {
                    unmatched.push(format!("no selected code has a kernel named `{:.200}`", Escaped(pattern)));
                }
                Some(best) => wanted.extend(selected.iter().filter(|name| likeness(name) == best).cloned()),
            }
        }
        Wanted(Some(wanted))
    }
}

/// The names that a selection has come to mean, if it asks for any.
pub(super) struct Wanted(Option<HashSet<Arc<str>>>);

impl Wanted {
    pub fn is_everything(&self) -> bool {
        self.0.is_none()
    }

    pub fn has(&self, name: &KernelName) -> bool {
        self.0.as_ref().is_none_or(|names| names.contains(name.stored()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_whole_in_each_spelling_that_users_have() {
        let stored = "_ZN2ns5scaleIfNS_3tagIiEEEEvPT_";
        let name = KernelName::new(stored.into());
        let signature = "void ns::scale<float, ns::tag<int>>(float*)";
        for whole in [stored, &format!("{stored}.kd"), signature, "ns::scale", "scale"] {
            assert_eq!(name.likeness(whole), Likeness::Whole, "{whole}");
        }
        for part in ["scal", "cale", "tag", "float", "void", "ns", "scale<float", "sc*le", "5scaleIf"] {
            assert_eq!(name.likeness(part), Likeness::Part, "{part}");
        }
        assert_eq!(name.likeness("Scale"), Likeness::None);
    }
}
