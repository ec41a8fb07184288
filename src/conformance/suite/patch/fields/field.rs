//! A tree of named fields, and how a format's tables are laid over bytes to build one.

use object::Endianness;

/// The most items that a list names, which bounds the memory that a file can ask for.
pub(super) const MAX_ITEMS: usize = 10_000;
/// A longer text in a string table is not taken for a name.
const MAX_NAME: usize = 4096;

/// Some bytes of the fixture.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    /// From the start of the fixture.
    pub offset: usize,
    pub bytes: &'a [u8],
    pub endian: Endianness,
}

impl<'a> Span<'a> {
    pub(super) fn len(self) -> u64 {
        self.bytes.len() as u64
    }

    /// What follows the first `count` bytes.
    pub(super) fn skip(self, count: u64) -> Option<Span<'a>> {
        self.slice(count, self.len().checked_sub(count)?)
    }

    pub(super) fn slice(self, start: u64, size: u64) -> Option<Span<'a>> {
        let start = usize::try_from(start).ok()?;
        let bytes = self.bytes.get(start..)?.get(..usize::try_from(size).ok()?)?;
        Some(Span { offset: self.offset + start, bytes, ..self })
    }

    /// The number that at most eight bytes hold.
    pub fn number(self) -> u64 {
        let append = |number: u64, byte: &u8| number << 8 | u64::from(*byte);
        match self.endian {
            Endianness::Big => self.bytes.iter().fold(0, append),
            Endianness::Little => self.bytes.iter().rfold(0, append),
        }
    }

    /// The text up to the first NUL; empty if that is not UTF-8.
    pub(super) fn text(self) -> &'a str {
        let end = self.bytes.iter().take(MAX_NAME).take_while(|byte| **byte != 0).count();
        str::from_utf8(&self.bytes[..end]).unwrap_or_default()
    }

    /// The name at an offset in a string table; empty if there is none.
    pub(super) fn text_at(self, offset: u64) -> &'a str {
        self.skip(offset).map_or("", Span::text)
    }
}

/// What a field's bytes hold.
#[derive(Clone, Copy)]
pub(crate) enum Holds {
    /// An unsigned number that fills them.
    Number,
    Bytes,
    /// A file of any format, as a payload, a section or a member may.
    File,
    /// One MessagePack value.
    MessagePack,
    Struct(&'static [Member]),
}

/// A member of a struct that has no padding, with its size in bytes.
#[derive(Clone, Copy)]
pub(crate) enum Member {
    Number(&'static str, u64),
    Bytes(&'static str, u64),
}

#[derive(Clone)]
pub(super) struct Field<'a> {
    /// Empty for an item of a list that has only its index.
    pub name: &'a str,
    pub shape: Shape<'a>,
}

#[derive(Clone)]
pub(super) enum Shape<'a> {
    Leaf(Span<'a>, Holds),
    /// Fields that belong together, and need not touch.
    Struct(Vec<Field<'a>>),
    List(Vec<Field<'a>>),
}

#[cfg(any(test, feature = "cli"))]
impl Shape<'_> {
    pub fn contains(&self, offset: usize) -> bool {
        match self {
            Shape::Leaf(span, _) => (span.offset..span.offset + span.bytes.len()).contains(&offset),
            Shape::Struct(fields) | Shape::List(fields) => fields.iter().any(|field| field.shape.contains(offset)),
        }
    }
}

/// A struct that is being read from front to back.
pub(super) struct Struct<'a> {
    /// Its name as an item of a list.
    pub name: &'a str,
    /// The bytes behind the members that have been read.
    pub rest: Span<'a>,
    fields: Vec<Field<'a>>,
}

impl<'a> Struct<'a> {
    pub fn at(start: Span<'a>) -> Struct<'a> {
        Struct { name: "", rest: start, fields: Vec::new() }
    }

    /// Reads members from `start`; nothing if they do not fit.
    pub fn read(start: Span<'a>, members: &[Member]) -> Option<Struct<'a>> {
        Struct::at(start).followed_by(members)
    }

    /// Reads up to `count` structs that follow one another, as far as they fit.
    pub fn read_table(mut start: Span<'a>, count: u64, members: &[Member]) -> Vec<Struct<'a>> {
        let mut table = Vec::new();
        for _ in 0..count.min(MAX_ITEMS as u64) {
            let Some(item) = Struct::read(start, members) else { break };
            start = item.rest;
            table.push(item);
        }
        table
    }

    pub fn followed_by(mut self, members: &[Member]) -> Option<Struct<'a>> {
        for member in members {
            match *member {
                Member::Number(name, size) => self.take(name, size, Holds::Number)?,
                Member::Bytes(name, size) => self.take(name, size, Holds::Bytes)?,
            };
        }
        Some(self)
    }

    /// Names the next `size` bytes.
    pub fn take(&mut self, name: &'a str, size: u64, holds: Holds) -> Option<Span<'a>> {
        let span = self.rest.slice(0, size)?;
        self.rest = self.rest.skip(size)?;
        self.add(name, Some(span), holds);
        Some(span)
    }

    /// Names bytes that lie elsewhere, if the file has them.
    pub fn add(&mut self, name: &'a str, span: Option<Span<'a>>, holds: Holds) {
        if let Some(span) = span {
            self.fields.push(Field { name, shape: Shape::Leaf(span, holds) });
        }
    }

    pub fn add_struct(&mut self, name: &'a str, inner: Struct<'a>) {
        self.fields.push(Field { name, shape: inner.into_shape() });
    }

    /// Adds a list, unless it is empty.
    pub fn add_list(&mut self, name: &'a str, items: Vec<Struct<'a>>) {
        if !items.is_empty() {
            let items = items.into_iter().map(|item| Field { name: item.name, shape: item.into_shape() });
            self.fields.push(Field { name, shape: Shape::List(items.collect()) });
        }
    }

    pub fn span(&self, name: &str) -> Option<Span<'a>> {
        match self.fields.iter().find(|field| field.name == name)?.shape {
            Shape::Leaf(span, _) => Some(span),
            Shape::Struct(_) | Shape::List(_) => None,
        }
    }

    /// The value of a member; 0 if this version of the struct lacks it.
    pub fn number(&self, name: &str) -> u64 {
        self.span(name).map_or(0, Span::number)
    }

    /// The part of `file` whose offset and size two members give.
    pub fn extent(&self, file: Span<'a>, offset: &str, size: &str) -> Option<Span<'a>> {
        file.slice(self.number(offset), self.number(size))
    }

    pub fn into_shape(self) -> Shape<'a> {
        Shape::Struct(self.fields)
    }
}

/// Reads items for as long as `read` finds another. Each starts at the `rest` of the one before it.
pub(super) fn sequence<'a>(
    mut start: Span<'a>,
    mut read: impl FnMut(Span<'a>) -> Option<Struct<'a>>,
) -> Vec<Struct<'a>> {
    let mut items = Vec::new();
    while items.len() < MAX_ITEMS
        && let Some(item) = read(start)
    {
        start = item.rest;
        items.push(item);
    }
    items
}
