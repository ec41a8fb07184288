//! Walks maps and arrays against the tables of documented keys: each key once, with its type, and none missing.

use std::collections::HashSet;
use std::fmt::{self, Display};

use super::{NoteReader, Parsed};
use crate::inspect::code::msgpack::{MsgpackError, Token};
use crate::inspect::findings::Quoted;
use crate::spec::Rule;
use crate::spec::metadata::{Key, Type};

impl<'n> NoteReader<'_, 'n> {
    /// Walks a map. `visit` gets each documented key once, if its value has the right type, and must walk an array.
    /// Returns the [`Key::bit`] of each key that is there.
    #[inline(always)]
    pub(super) fn map<K: Key>(
        &mut self,
        count: u64,
        mut visit: impl FnMut(&mut Self, K, Token<'n>) -> Parsed,
    ) -> Parsed<u64> {
        self.enter()?;
        let (mut seen, mut others) = (0, None);
        for _ in 0..count {
            let name = match self.reader.short_string() {
                Some(name) => Token::String(name),
                None => self.reader.token()?,
            };
            let key = if let Token::String(name) = name { K::named(name) } else { None };
            let Some(key) = key.filter(|key| seen & key.bit() == 0) else {
                self.pass_over(name, key.is_some(), others.get_or_insert_default())?;
                continue;
            };
            seen |= key.bit();
            let value = self.reader.token()?;
            if fits(key.kind(), value) { visit(self, key, value)? } else { self.mistyped(key, value, false)? }
        }
        self.leave();
        Ok(seen)
    }

    /// Passes over a key that is repeated or not documented, and its value.
    #[cold]
    fn pass_over(&mut self, key: Token<'n>, repeated: bool, others: &mut HashSet<&'n [u8]>) -> Parsed {
        if let Token::String(name) = key
            && (repeated || !others.insert(name))
        {
            self.report(Rule::MetadataUniqueKeys, format_args!("the key {} appears twice in a map", Quoted(name)));
        }
        self.skip(key)?;
        let value = self.reader.token()?;
        self.skip(value)
    }

    /// Walks the array of `key`. `visit` gets each element of the right type with its place, and must walk a map.
    pub(super) fn array(
        &mut self,
        key: impl Key,
        count: u64,
        mut visit: impl FnMut(&mut Self, u64, Token<'n>) -> Parsed,
    ) -> Parsed {
        self.enter()?;
        for _ in 0..count {
            self.element(key, &mut visit)?;
        }
        self.leave();
        Ok(())
    }

    /// Reads one element of the array of `key`. `visit` gets it if it has the right type.
    #[inline(always)]
    pub(super) fn element(&mut self, key: impl Key, visit: impl FnOnce(&mut Self, u64, Token<'n>) -> Parsed) -> Parsed {
        let (place, value) = (self.place(), self.reader.token()?);
        match (key.kind(), value) {
            (Type::Maps, Token::Map(_))
            | (Type::Strings, Token::String(_))
            | (Type::Integers(_), Token::Integer(_)) => visit(self, place, value),
            _ => self.mistyped(key, value, true),
        }
    }

    /// Reports a value of the wrong type, and passes over it.
    #[cold]
    fn mistyped(&mut self, key: impl Key, value: Token, is_element: bool) -> Parsed {
        let expected = fmt::from_fn(|f| match key.kind() {
            Type::Integer => f.write_str("an integer"),
            Type::Boolean => f.write_str("a boolean"),
            Type::Flag => f.write_str("an integer or a boolean"),
            Type::String => f.write_str("a string"),
            Type::Integers(count) => write!(f, "an array of {count} integers"),
            Type::Strings => f.write_str("an array of strings"),
            Type::Maps => f.write_str("an array of maps"),
        });
        let verb = if is_element { "holds" } else { "is" };
        self.report(
            Rule::MetadataTypes,
            format_args!("{} must be {expected}, and {verb} {}", key.name(), value.name()),
        );
        self.skip(value)
    }

    /// Reports the required keys that are not among those `seen` in the map of `owner`.
    #[inline(always)]
    pub(super) fn require<K: Key>(&mut self, seen: u64, place: u64, owner: impl Display) {
        let missing = K::REQUIRED & !seen;
        if missing != 0 {
            let names = K::ALL.iter().filter(|key| missing & key.bit() != 0).map(|key| key.name());
            let names = fmt::from_fn(|f| f.write_str(&Vec::from_iter(names.clone()).join(", ")));
            self.findings.push(Rule::MetadataRequiredKeys, place, format_args!("{owner} lacks {names}"));
        }
    }

    /// Opens a map or an array.
    pub(super) fn enter(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > self.object.limits().metadata_depth { Err(MsgpackError::TooDeep) } else { Ok(()) }
    }

    pub(super) fn leave(&mut self) {
        self.depth -= 1;
    }

    fn skip(&mut self, token: Token) -> Parsed {
        self.reader.skip(token, self.object.limits().metadata_depth - self.depth)
    }
}

#[inline(always)]
fn fits(kind: Type, value: Token) -> bool {
    match (kind, value) {
        (Type::Integers(length), Token::Array(count)) => count == u64::from(length),
        (Type::Integer | Type::Flag, Token::Integer(_))
        | (Type::Boolean | Type::Flag, Token::True | Token::False)
        | (Type::String, Token::String(_))
        | (Type::Strings | Type::Maps, Token::Array(_)) => true,
        _ => false,
    }
}
