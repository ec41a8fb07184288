//! The parts of a name that a rebuild changes.

/// auditwheel adds 8 hexadecimal digits to the name of a library.
const SHORTEST_HEX_HASH: usize = 8;
/// Triton names a folder with 52 digits of base 32.
const SHORTEST_BASE32_HASH: usize = 32;
/// What stands for a hash in a [`stable`] name.
pub(crate) const ANY_HASH: &str = "{hash}";
/// What stands for a version in a [`stable`] name.
pub(crate) const ANY_VERSION: &str = "{version}";

/// A name without what a rebuild changes: `{hash}` stands for a hash, and `{version}` for numbers with dots.
pub(crate) fn stable(name: &str) -> String {
    let (mut result, mut rest) = (String::new(), name);
    while let Some(first) = rest.chars().next() {
        // A token is a word, or else one character.
        let (token, after) = rest.split_at(first_word(rest).len().max(first.len_utf8()));
        rest = after;
        // One number alone is a version only at the end of a shared library's name, as in `libx.so.4`.
        if is_number(token) && (strip_dotted_number(rest).is_some() || result.ends_with(".so.")) {
            while let Some(shorter) = strip_dotted_number(rest) {
                rest = shorter;
            }
            result += ANY_VERSION;
        } else if is_hash(token) {
            result += ANY_HASH;
        } else {
            result += token;
        }
    }
    result
}

/// The letters and digits with which a text starts.
pub(crate) fn first_word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len())]
}

/// Takes a dot and a number off the front.
fn strip_dotted_number(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('.')?;
    let word = first_word(rest);
    is_number(word).then_some(&rest[word.len()..])
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_hash(word: &str) -> bool {
    let is_hex = word.len() >= SHORTEST_HEX_HASH && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hex || word.len() >= SHORTEST_BASE32_HASH && word.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'2'..=b'7'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stable_name_has_no_hash_and_no_version() {
        assert_eq!(stable("x.libs/libggml-hip-0a1b2c3d.so.0.9.4"), "x.libs/libggml-hip-{hash}.so.{version}");
        assert_eq!(stable("rocm-7.0.2/é/liba.so.4"), "rocm-{version}/é/liba.so.{version}");
        assert_eq!(stable("libbitsandbytes_rocm72.cpython-312.so"), "libbitsandbytes_rocm72.cpython-312.so");
    }
}
