//! A MessagePack tree that can hold repeated keys and raw bytes, written in any of the equivalent encodings.

use std::borrow::Cow;

use rmp::{Marker, encode};

use super::Built;
use crate::recipe::Encoding;

#[derive(Clone)]
pub(super) enum Pack<'a> {
    Integer(u64),
    Boolean(bool),
    String(Cow<'a, str>),
    Array(Vec<Pack<'a>>),
    Map(Map<'a>),
    /// Bytes that are written as they are.
    Raw(Vec<u8>),
}

pub(super) type Map<'a> = Vec<(&'a str, Pack<'a>)>;

impl<'a> Pack<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Pack<'a> {
        Pack::String(text.into())
    }

    pub fn write(&self, out: &mut Vec<u8>, encoding: Encoding) -> Built<()> {
        match self {
            Pack::Integer(value) => integer(out, *value, encoding)?,
            Pack::Boolean(value) => encode::write_bool(out, *value)?,
            Pack::String(text) => string(out, text, encoding)?,
            Pack::Array(items) => {
                if !wide_length(out, items.len(), encoding, [Marker::Array16, Marker::Array32]) {
                    encode::write_array_len(out, items.len() as u32)?;
                }
                for item in items {
                    item.write(out, encoding)?;
                }
            }
            Pack::Map(pairs) => {
                if !wide_length(out, pairs.len(), encoding, [Marker::Map16, Marker::Map32]) {
                    encode::write_map_len(out, pairs.len() as u32)?;
                }
                for (key, value) in pairs {
                    string(out, key, encoding)?;
                    value.write(out, encoding)?;
                }
            }
            Pack::Raw(bytes) => out.extend(bytes),
        }
        Ok(())
    }
}

fn integer(out: &mut Vec<u8>, value: u64, encoding: Encoding) -> Result<(), encode::ValueWriteError> {
    match encoding {
        Encoding::Wide8 if value <= u8::MAX.into() => encode::write_u8(out, value as u8),
        Encoding::Wide16 if value <= u16::MAX.into() => encode::write_u16(out, value as u16),
        Encoding::Wide32 => encode::write_u32(out, value as u32),
        Encoding::Wide64 => encode::write_u64(out, value),
        Encoding::Signed if value <= i8::MAX as u64 => encode::write_i8(out, value as i8),
        Encoding::Signed if value <= i16::MAX as u64 => encode::write_i16(out, value as i16),
        Encoding::Signed if value <= i32::MAX as u64 => encode::write_i32(out, value as i32),
        Encoding::Signed | Encoding::Signed64 => encode::write_i64(out, value as i64),
        _ => encode::write_uint(out, value).map(drop),
    }
}

fn string(out: &mut Vec<u8>, text: &str, encoding: Encoding) -> Result<(), encode::ValueWriteError> {
    if encoding == Encoding::Wide8 && text.len() <= u8::MAX.into() {
        out.extend([Marker::Str8.to_u8(), text.len() as u8]);
    } else if !wide_length(out, text.len(), encoding, [Marker::Str16, Marker::Str32]) {
        encode::write_str_len(out, text.len() as u32)?;
    }
    out.extend(text.as_bytes());
    Ok(())
}

/// Writes a length that is wider than it need be, which `rmp` will not, if the encoding asks for one. Returns whether
/// it did.
fn wide_length(out: &mut Vec<u8>, length: usize, encoding: Encoding, [bits16, bits32]: [Marker; 2]) -> bool {
    let (marker, width) = match encoding {
        Encoding::Wide16 if length <= u16::MAX.into() => (bits16, 2),
        Encoding::Wide32 => (bits32, 4),
        _ => return false,
    };
    out.push(marker.to_u8());
    out.extend(&(length as u32).to_be_bytes()[4 - width..]);
    true
}
