//! Patterns in which only `*` is special, since a demangled name is full of brackets and commas.

use std::sync::OnceLock;

use globset::{GlobBuilder, GlobSet};

/// It is compiled when it is first tried: a baseline has thousands of pointers that look like patterns.
pub(crate) struct Pattern {
    glob: String,
    /// Whether a `*` stays within one part of a path, as in a shell.
    is_path: bool,
    compiled: OnceLock<GlobSet>,
}

impl Pattern {
    pub fn of_name(text: &str) -> Pattern {
        let mut glob = String::new();
        for (index, piece) in text.split('*').enumerate() {
            // To a glob, two stars are more than one.
            if index > 0 && !glob.ends_with('*') {
                glob.push('*');
            }
            glob += &globset::escape(piece);
        }
        Pattern { glob, is_path: false, compiled: OnceLock::new() }
    }

    pub fn of_path(text: &str) -> Pattern {
        Pattern { is_path: true, ..Pattern::of_name(text) }
    }

    /// One that is too long to compile, at some hundred thousand characters, matches nothing.
    pub fn matches(&self, text: &str) -> bool {
        let compile = || {
            let glob = GlobBuilder::new(&self.glob).literal_separator(self.is_path).backslash_escape(false).build();
            glob.and_then(|glob| GlobSet::new([glob])).unwrap_or_default()
        };
        self.compiled.get_or_init(compile).is_match(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_star_is_special() {
        let matches = |pattern, text| Pattern::of_name(pattern).matches(text);
        assert!(matches("a*c*e", "abcde") && matches("*", "") && matches("ab", "ab") && matches("*", "a/\n"));
        assert!(!matches("a*a", "a") && !matches("a*c*c", "abc") && !matches("ab", "abc") && !matches("a/**/b", "a/b"));
        assert!(matches("*k<{a,b}>(int [2]?, é!)", "void k<{a,b}>(int [2]?, é!)") && !matches("*?", "a"));
        assert!(matches("*.", "a.") && matches("*.so", "a/b.so") && matches("*.so", ".so"));
    }

    #[test]
    fn in_a_path_it_stays_within_one_part() {
        assert!(Pattern::of_path("*/*.so").matches("a/b.so") && !Pattern::of_path("*.so").matches("a/b.so"));
    }
}
