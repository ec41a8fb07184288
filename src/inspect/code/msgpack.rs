//! Walks MessagePack without copying, and keeps the offsets that a deserialiser would lose.

use rmp::Marker;

#[derive(Clone, Copy)]
pub(super) enum Token<'n> {
    /// Not negative, in whatever encoding.
    Integer(u64),
    Boolean(bool),
    String(&'n [u8]),
    /// So many values follow.
    Array(u32),
    /// So many pairs follow.
    Map(u32),
    /// A value that no documented key takes, by name.
    Other(&'static str),
}

impl Token<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Token::Integer(_) => "an integer",
            Token::Boolean(_) => "a boolean",
            Token::String(_) => "a string",
            Token::Array(_) => "an array",
            Token::Map(_) => "a map",
            Token::Other(name) => name,
        }
    }

    fn children(self) -> Option<u64> {
        match self {
            Token::Array(count) => Some(count.into()),
            Token::Map(count) => Some(u64::from(count) * 2),
            _ => None,
        }
    }
}

/// Why the walk cannot go on.
#[derive(Clone, Copy)]
pub(super) enum Broken {
    Cut,
    Reserved,
    TooDeep,
    /// The file's budget is spent.
    Stopped,
}

pub(super) struct Reader<'n> {
    pub rest: &'n [u8],
}

impl<'n> Reader<'n> {
    #[inline(always)]
    pub fn token(&mut self) -> Result<Token<'n>, Broken> {
        let marker = *self.rest.split_off_first().ok_or(Broken::Cut)?;
        // Nearly all of the metadata is in these two, and the general case is too large to inline.
        match Marker::from_u8(marker) {
            Marker::FixStr(length) => self.take(length.into()).map(Token::String),
            Marker::FixPos(value) => Ok(Token::Integer(value.into())),
            marker => self.rare_token(marker),
        }
    }

    fn rare_token(&mut self, marker: Marker) -> Result<Token<'n>, Broken> {
        use Marker::*;
        // The width of the big-endian number that follows the marker: a value, a length or a count.
        let width = match marker {
            U8 | I8 | Str8 | Bin8 | Ext8 => 1,
            U16 | I16 | Str16 | Bin16 | Ext16 | Array16 | Map16 => 2,
            U32 | I32 | F32 | Str32 | Bin32 | Ext32 | Array32 | Map32 => 4,
            U64 | I64 | F64 => 8,
            _ => 0,
        };
        let bytes = self.take(width)?;
        let number = match marker {
            FixPos(number) | FixStr(number) | FixArray(number) | FixMap(number) => number.into(),
            FixExt1 => 1,
            FixExt2 => 2,
            FixExt4 => 4,
            FixExt8 => 8,
            FixExt16 => 16,
            _ => bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)),
        };
        let token = match marker {
            FixNeg(_) => Token::Other("a negative integer"),
            I8 | I16 | I32 | I64 if bytes[0].cast_signed() < 0 => Token::Other("a negative integer"),
            FixPos(_) | U8 | U16 | U32 | U64 | I8 | I16 | I32 | I64 => Token::Integer(number),
            True | False => Token::Boolean(marker == True),
            FixStr(_) | Str8 | Str16 | Str32 => Token::String(self.take(number)?),
            FixArray(_) | Array16 | Array32 => Token::Array(number as u32),
            FixMap(_) | Map16 | Map32 => Token::Map(number as u32),
            Bin8 | Bin16 | Bin32 => self.take(number).map(|_| Token::Other("binary data"))?,
            Ext8 | Ext16 | Ext32 | FixExt1 | FixExt2 | FixExt4 | FixExt8 | FixExt16 => {
                self.take(number + 1).map(|_| Token::Other("an extension"))?
            }
            F32 | F64 => Token::Other("a float"),
            Null => Token::Other("nil"),
            Reserved => return Err(Broken::Reserved),
        };
        // Each value takes a byte at least, so a count is never believed beyond the bytes that are there.
        if token.children() > Some(self.rest.len() as u64) { Err(Broken::Cut) } else { Ok(token) }
    }

    #[inline(always)]
    fn take(&mut self, length: u64) -> Result<&'n [u8], Broken> {
        usize::try_from(length).ok().and_then(|length| self.rest.split_off(..length)).ok_or(Broken::Cut)
    }

    /// Passes over what `token` holds, which may nest `depth` deep, itself included.
    pub fn skip(&mut self, token: Token, depth: u64) -> Result<(), Broken> {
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
        Err(Broken::TooDeep)
    }
}
