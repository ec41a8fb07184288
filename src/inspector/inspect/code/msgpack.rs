//! Walks MessagePack without copying, and keeps the offsets that a deserialiser would lose.

use rmp::Marker;

use crate::inspect::budget::Stopped;

const NEGATIVE: &str = "a negative integer";

// Every field, and `MsgpackError`, is a whole word: loading a word that was stored in parts stalls the processor.
#[repr(u64)]
#[derive(Clone, Copy)]
pub(super) enum Token<'n> {
    /// Not negative, in whatever encoding.
    Integer(u64),
    True,
    False,
    String(&'n [u8]),
    /// So many values follow.
    Array(u64),
    /// So many pairs follow.
    Map(u64),
    /// A value that no documented key takes, by name.
    Other(&'static str),
}

impl Token<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Token::Integer(_) => "an integer",
            Token::True | Token::False => "a boolean",
            Token::String(_) => "a string",
            Token::Array(_) => "an array",
            Token::Map(_) => "a map",
            Token::Other(name) => name,
        }
    }

    fn children(self) -> Option<u64> {
        match self {
            Token::Array(count) => Some(count),
            Token::Map(count) => Some(count * 2),
            _ => None,
        }
    }
}

/// Why the walk cannot go on.
#[repr(u64)]
#[derive(Clone, Copy)]
pub(super) enum MsgpackError {
    /// The bytes end inside a value.
    Cut,
    /// The byte 0xc1, which MessagePack never uses.
    Reserved,
    TooDeep,
    /// The file's budget is spent.
    Stopped,
}

impl From<Stopped> for MsgpackError {
    fn from(_: Stopped) -> MsgpackError {
        MsgpackError::Stopped
    }
}

/// Takes tokens off the front of the bytes that are left.
#[derive(Default)]
pub(super) struct Reader<'n> {
    pub rest: &'n [u8],
    pub has_met_extension: bool,
}

impl<'n> Reader<'n> {
    /// Inlined, because a token that is returned through memory costs more than reading it.
    #[inline(always)]
    pub fn token(&mut self) -> Result<Token<'n>, MsgpackError> {
        use Marker::*;
        let marker = Marker::from_u8(*self.rest.split_off_first().ok_or(MsgpackError::Cut)?);
        Ok(match marker {
            FixStr(length) => Token::String(self.take(length.into())?),
            FixPos(value) => Token::Integer(value.into()),
            FixArray(count) => Token::Array(count.into()),
            FixMap(count) => Token::Map(count.into()),
            True => Token::True,
            False => Token::False,
            I8 | I16 | I32 | I64 if self.rest.first().is_some_and(|byte| byte.cast_signed() < 0) => {
                self.number(marker)?;
                Token::Other(NEGATIVE)
            }
            U8 | U16 | U32 | U64 | I8 | I16 | I32 | I64 => Token::Integer(self.number(marker)?),
            Str8 | Str16 | Str32 => {
                let length = self.number(marker)?;
                Token::String(self.take(length)?)
            }
            Array16 | Array32 => Token::Array(self.count(marker)?),
            Map16 | Map32 => Token::Map(self.count(marker)?),
            _ => Token::Other(self.other(marker)?),
        })
    }

    /// Takes a short string, which is what nearly every key is, without the cost of a token.
    #[inline(always)]
    pub fn short_string(&mut self) -> Option<&'n [u8]> {
        let (&marker, rest) = self.rest.split_first()?;
        let Marker::FixStr(length) = Marker::from_u8(marker) else { return None };
        let string;
        (string, self.rest) = rest.split_at_checked(length.into())?;
        Some(string)
    }

    /// The big-endian number that follows a marker: a value, a length or a count.
    fn number(&mut self, marker: Marker) -> Result<u64, MsgpackError> {
        use Marker::*;
        let width = match marker {
            U8 | I8 | Str8 | Bin8 | Ext8 => 1,
            U16 | I16 | Str16 | Bin16 | Ext16 | Array16 | Map16 => 2,
            U64 | I64 => 8,
            _ => 4,
        };
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    /// Each value takes a byte at least, so a count is never believed beyond the bytes that are there.
    fn count(&mut self, marker: Marker) -> Result<u64, MsgpackError> {
        let count = self.number(marker)?;
        if count > self.rest.len() as u64 { Err(MsgpackError::Cut) } else { Ok(count) }
    }

    /// Passes over a value that no documented key takes, and names it.
    #[cold]
    fn other(&mut self, marker: Marker) -> Result<&'static str, MsgpackError> {
        use Marker::*;
        const EXTENSION: &str = "an extension";
        // An extension has a byte for its type.
        let (name, length) = match marker {
            FixNeg(_) => (NEGATIVE, 0),
            Null => ("nil", 0),
            F32 => ("a float", 4),
            F64 => ("a float", 8),
            Bin8 | Bin16 | Bin32 => ("binary data", self.number(marker)?),
            Ext8 | Ext16 | Ext32 => (EXTENSION, self.number(marker)? + 1),
            FixExt1 => (EXTENSION, 2),
            FixExt2 => (EXTENSION, 3),
            FixExt4 => (EXTENSION, 5),
            FixExt8 => (EXTENSION, 9),
            FixExt16 => (EXTENSION, 17),
            _ => return Err(MsgpackError::Reserved),
        };
        self.take(length)?;
        self.has_met_extension |= name == EXTENSION;
        Ok(name)
    }

    #[inline(always)]
    fn take(&mut self, length: u64) -> Result<&'n [u8], MsgpackError> {
        usize::try_from(length).ok().and_then(|length| self.rest.split_off(..length)).ok_or(MsgpackError::Cut)
    }

    /// Passes over what `token` holds, which may nest `depth` deep, itself included.
    pub fn skip(&mut self, token: Token, depth: u64) -> Result<(), MsgpackError> {
        // A stack of its own, so that the limit can be raised without overflowing the real one.
        let mut open = Vec::from_iter(token.children());
        while open.len() as u64 <= depth {
            match open.last_mut() {
                None => return Ok(()),
                Some(0) => _ = open.pop(),
                Some(left) => {
                    *left -= 1;
                    open.extend(self.token()?.children());
                }
            }
        }
        Err(MsgpackError::TooDeep)
    }
}

/// How many values there are, as far as they can be read and until there are more than `most`.
pub(in crate::inspector::inspect) fn count_values(bytes: &[u8], most: u64) -> u64 {
    let (mut reader, mut count) = (Reader { rest: bytes, ..Reader::default() }, 0);
    while count <= most && reader.token().is_ok() {
        count += 1;
    }
    count
}
