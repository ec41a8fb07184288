//! Turns the mangled name of a C++ kernel into the one that its source has, spelt as `c++filt` does.

use std::borrow::Cow;
use std::fmt;

/// How each name starts in the Itanium C++ ABI, which device code uses on Windows too.
const MANGLED_PREFIX: &str = "_Z";
/// Substitutions let a short mangled name stand for an enormous one.
const LONGEST_DEMANGLED: usize = 1 << 16;
/// Each integer type that has a suffix for its literals, and that suffix.
const LITERAL_SUFFIXES: [(&str, &str); 5] =
    [("unsigned int", "u"), ("long", "l"), ("unsigned long", "ul"), ("long long", "ll"), ("unsigned long long", "ull")];

/// A kernel's name as its source has it, or as it is if it is not mangled.
pub(crate) fn demangled(name: &str) -> Cow<'_, str> {
    let mut text = BoundedText(String::new());
    // The demangler also reads bare types, and would turn a kernel named `f` into `float`.
    if name.starts_with(MANGLED_PREFIX)
        && let Ok(symbol) = cpp_demangle::Symbol::new(name)
        && symbol.structured_demangle(&mut text, &Default::default()).is_ok()
    {
        return with_literal_suffixes(&text.0).into();
    }
    name.into()
}

/// Writes `(unsigned int)2` as `2u`, as `c++filt` and the profilers do from which people copy names.
fn with_literal_suffixes(name: &str) -> String {
    let mut pieces = name.split('(');
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match CastLiteral::parse(piece) {
            Some(CastLiteral { number, suffix, rest }) => result.extend([number, suffix, rest]),
            None => result.extend(["(", piece]),
        }
    }
    result
}

/// An integer literal that the demangler has written with a cast.
struct CastLiteral<'t> {
    number: &'t str,
    suffix: &'static str,
    /// The text that follows the number.
    rest: &'t str,
}

impl<'t> CastLiteral<'t> {
    /// `text` starts behind the opening parenthesis, as in `unsigned int)2>`.
    fn parse(text: &'t str) -> Option<CastLiteral<'t>> {
        let (cast, value) = text.split_once(')')?;
        let (_, suffix) = LITERAL_SUFFIXES.iter().find(|(name, _)| *name == cast)?;
        let unsigned = value.strip_prefix('-').unwrap_or(value);
        let rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() == unsigned.len() {
            return None;
        }
        Some(CastLiteral { number: &value[..value.len() - rest.len()], suffix, rest })
    }
}

/// Text that refuses to grow past [`LONGEST_DEMANGLED`].
struct BoundedText(String);

impl fmt::Write for BoundedText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > LONGEST_DEMANGLED { Err(fmt::Error) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As `llvm-cxxfilt` 22 has it.
    #[test]
    fn literals_are_demangled_with_suffixes() {
        assert_eq!(demangled("_Z1kILj2ELln3ELm1ELs4EEvj"), "void k<2u, -3l, 1ul, (short)4>(unsigned int)");
    }
}
