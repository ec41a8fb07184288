//! The items of a MessagePack array, and the values and keys of a map.

use object::Endianness;
use rmp::Marker;

use super::field::{Field, Holds, MAX_ITEMS, Shape, Span};

/// The name under which a map lists the text of its keys.
const KEYS: &str = "key";

pub(super) fn items(value: Span<'_>) -> Option<Shape<'_>> {
    let head = Head::read(value)?;
    let mut rest = value.skip(head.size)?;
    let mut items = Vec::new();
    for _ in 0..head.items.min(2 * MAX_ITEMS as u64) {
        let Some(item) = first_value(rest) else { break };
        rest = rest.skip(item.len())?;
        items.push(item);
    }
    if !matches!(head.marker, Marker::FixMap(_) | Marker::Map16 | Marker::Map32) {
        let items = items.into_iter().map(|item| Field { name: "", shape: Shape::Leaf(item, Holds::MessagePack) });
        return Some(Shape::List(items.collect()));
    }
    let (mut values, mut keys) = (Vec::new(), Vec::new());
    for [key, value] in items.as_chunks().0 {
        let head = Head::read(*key)?;
        if matches!(head.marker, Marker::FixStr(_) | Marker::Str8 | Marker::Str16 | Marker::Str32) {
            let text = key.skip(head.size)?;
            values.push(Field { name: text.text(), shape: Shape::Leaf(*value, Holds::MessagePack) });
            keys.push(Field { name: text.text(), shape: Shape::Leaf(text, Holds::Bytes) });
        }
    }
    values.push(Field { name: KEYS, shape: Shape::Struct(keys) });
    Some(Shape::Struct(values))
}

/// What a value's head counts, and how many of them it has.
#[cfg(test)]
pub(super) fn length(value: Span<'_>) -> Option<(&'static str, u64)> {
    use Marker::*;
    let head = Head::read(value)?;
    match head.marker {
        Str8 | Str16 | Str32 => Some(("string_length", head.data_size)),
        Array16 | Array32 => Some(("array_length", head.items)),
        Map16 | Map32 => Some(("map_length", head.items / 2)),
        _ => None,
    }
}

/// The value at the start of some bytes, with all that it holds.
fn first_value(start: Span<'_>) -> Option<Span<'_>> {
    let (mut size, mut unread) = (0, 1u64);
    while unread > 0 {
        let head = Head::read(start.skip(size)?)?;
        size += head.size + head.data_size;
        unread = (unread - 1).checked_add(head.items)?;
    }
    start.slice(0, size)
}

/// The marker of a value, and the length that follows some markers.
struct Head {
    marker: Marker,
    size: u64,
    /// How many bytes of its own follow.
    data_size: u64,
    /// How many values follow as its items, or as its keys and values.
    items: u64,
}

impl Head {
    fn read(value: Span<'_>) -> Option<Head> {
        use Marker::*;
        let marker = Marker::from_u8(*value.bytes.first()?);
        let length_size = match marker {
            Str8 | Bin8 | Ext8 => 1,
            Str16 | Bin16 | Ext16 | Array16 | Map16 => 2,
            Str32 | Bin32 | Ext32 | Array32 | Map32 => 4,
            _ => 0,
        };
        let length = match marker {
            FixStr(length) | FixArray(length) | FixMap(length) => length.into(),
            _ => Span { endian: Endianness::Big, ..value.slice(1, length_size)? }.number(),
        };
        let data_size = match marker {
            U8 | I8 => 1,
            U16 | I16 => 2,
            U32 | I32 | F32 => 4,
            U64 | I64 | F64 => 8,
            FixStr(_) | Str8 | Str16 | Str32 | Bin8 | Bin16 | Bin32 => length,
            // An extension value has a byte for its type.
            Ext8 | Ext16 | Ext32 => 1 + length,
            FixExt1 => 1 + 1,
            FixExt2 => 1 + 2,
            FixExt4 => 1 + 4,
            FixExt8 => 1 + 8,
            FixExt16 => 1 + 16,
            _ => 0,
        };
        let items = match marker {
            FixArray(_) | Array16 | Array32 => length,
            FixMap(_) | Map16 | Map32 => 2 * length,
            _ => 0,
        };
        Some(Head { marker, size: 1 + length_size, data_size, items })
    }
}
