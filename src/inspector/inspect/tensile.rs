//! The catalogs of a Tensile library: which shards and which kernels one names, and for which processors.
//!
//! A catalog is MessagePack, and can have hundreds of megabytes of selection logic. It is read as a stream, and only the
//! names are kept.

use std::io::{self, BufRead, ErrorKind, Read};
use std::sync::Arc;

use indexmap::IndexSet;
use rmp::Marker;

use super::error::FormatError;
use super::limits::{Limit, Limits, OverLimit};
use crate::spec::Rule;

/// Real catalogs nest about 20 deep. The reader recurses, so this is no limit that a user can raise.
const DEEPEST: u32 = 128;
/// A hardware predicate names one processor, or a few.
const MOST_PROCESSORS: usize = 256;
/// What each name is charged beside its text.
const NAME_COST: u64 = 64;

/// What an index or a shard leads to.
#[derive(Default)]
pub(crate) struct Catalog {
    pub references: Vec<Reference>,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Reference {
    pub name: Arc<str>,
    pub kind: Referent,
    /// Those that the nearest hardware predicate names. Without one, it is for all.
    pub processors: Option<Arc<[String]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Referent {
    Shard,
    AssemblyKernel,
    SourceKernel,
}

/// Whether a file starts as a catalog does: with a small map, and one of its two keys.
pub(super) fn may_start(head: &[u8]) -> bool {
    let Some((&marker, rest)) = head.split_first() else { return false };
    matches!(Marker::from_u8(marker), Marker::FixMap(_))
        && (rest.starts_with(b"\xa9solutions") || rest.starts_with(b"\xa7library"))
}

pub(super) fn read(stream: impl BufRead, limits: &Limits) -> Result<Catalog, FormatError> {
    let mut reader = Reader { stream, limits, at: 0, room: limits.table_size, text: Vec::new(), found: Vec::new() };
    reader.document().map_err(|error| damage(&error, reader.at))?;
    Ok(Catalog { references: IndexSet::<_>::from_iter(reader.found).into_iter().collect() })
}

/// The error for a catalog that can be read no further than `place`.
pub(super) fn damage(error: &io::Error, place: u64) -> FormatError {
    if OverLimit::is_cause_of(error) {
        return FormatError::new(Rule::LimitResources, place, error.to_string());
    }
    let cause = if error.kind() == ErrorKind::UnexpectedEof { "it is cut short".to_owned() } else { error.to_string() };
    FormatError::new(Rule::CarrierMembersIntact, place, format!("this Tensile catalog is damaged: {cause}"))
}

/// The start of a value. A string or binary data has yet to be read.
#[derive(Clone, Copy)]
enum Token {
    True,
    String(u64),
    Binary(u64),
    Array(u64),
    Map(u64),
    Other,
}

/// What one map says, of the keys that matter in any place.
#[derive(Default)]
struct Fields {
    is_placeholder: bool,
    is_processor: bool,
    value: Option<String>,
    name: Option<String>,
    kernel_name: Option<String>,
    /// Whether it, or a map further in, says so.
    is_source_kernel: bool,
    /// If it is a predicate, those that it and its operands name.
    processors: Vec<String>,
    /// Those that its own predicate names.
    only_for: Vec<String>,
}

struct Reader<'l, R> {
    stream: R,
    limits: &'l Limits,
    /// How many bytes have been read.
    at: u64,
    /// How many more bytes the names may take.
    room: u64,
    /// The latest string.
    text: Vec<u8>,
    found: Vec<Reference>,
}

impl<R: BufRead> Reader<'_, R> {
    fn document(&mut self) -> io::Result<()> {
        let Token::Map(count) = self.token()? else { return Err(io::Error::other("it is no MessagePack map")) };
        let mut has_library = false;
        for _ in 0..count {
            let (key, value) = (self.key()?, self.token()?);
            match (key, value) {
                (Key::Solutions, Token::Array(count)) => (0..count).try_for_each(|_| self.solution())?,
                // In the indexed layout, the solutions lie end to end in binary data.
                (Key::SolutionsBlob, Token::Binary(size)) => {
                    let end = self.at.saturating_add(size);
                    while self.at < end {
                        self.solution()?;
                    }
                }
                (Key::Solutions | Key::SolutionsBlob, _) => return Err(io::Error::other("its solutions are no list")),
                _ => _ = self.value(value, 1)?,
            }
            has_library |= key == Key::Library && matches!(value, Token::Map(_));
        }
        if !has_library {
            return Err(io::Error::other("it has no `library`"));
        }
        // Only at its end does a zlib stream check itself.
        if self.stream.fill_buf()?.is_empty() { Ok(()) } else { Err(io::Error::other("more follows its end")) }
    }

    fn solution(&mut self) -> io::Result<()> {
        let token = self.token()?;
        let Fields { kernel_name, name, is_source_kernel, only_for, .. } = self.value(token, 2)?;
        let name = kernel_name.or(name).ok_or_else(|| io::Error::other("a solution names no kernel"))?;
        let kind = if is_source_kernel { Referent::SourceKernel } else { Referent::AssemblyKernel };
        self.add(name, kind)?;
        self.restrict(self.found.len() - 1, only_for)
    }

    fn value(&mut self, token: Token, depth: u32) -> io::Result<Fields> {
        let mut fields = Fields::default();
        match token {
            Token::Array(_) | Token::Map(_) if depth >= DEEPEST => {
                return Err(OverLimit(format!("this Tensile catalog nests over {DEEPEST} deep")).into());
            }
            Token::Map(count) => return self.map(count, depth + 1),
            Token::Array(count) => {
                for _ in 0..count {
                    let element = self.token()?;
                    fields.absorb(self.value(element, depth + 1)?)?;
                }
            }
            Token::String(size) | Token::Binary(size) => self.skip(size)?,
            Token::True | Token::Other => {}
        }
        Ok(fields)
    }

    fn map(&mut self, count: u64, depth: u32) -> io::Result<Fields> {
        let (mut fields, first) = (Fields::default(), self.found.len());
        for _ in 0..count {
            match (self.key()?, self.token()?) {
                (Key::Type, Token::String(size)) => {
                    let text = self.string(size)?;
                    (fields.is_placeholder, fields.is_processor) = (text == b"Placeholder", text == b"Processor");
                }
                (Key::Value, Token::String(size)) => fields.value = Some(self.name(size)?),
                (Key::Name, Token::String(size)) => fields.name = Some(self.name(size)?),
                (Key::KernelName, Token::String(size)) => fields.kernel_name = Some(self.name(size)?),
                (Key::SourceKernel, Token::True) => fields.is_source_kernel = true,
                (Key::Value, token) => fields.absorb(self.value(token, depth)?)?,
                (Key::Predicate, token) => fields.only_for = self.value(token, depth)?.processors,
                (_, token) => fields.is_source_kernel |= self.value(token, depth)?.is_source_kernel,
            }
        }
        if fields.is_placeholder {
            let name = fields.value.take().ok_or_else(|| io::Error::other("a placeholder names no shard"))?;
            self.add(name, Referent::Shard)?;
        } else if fields.is_processor {
            fields.processors.extend(fields.value.take());
        }
        // A row's predicate holds for the library beside it.
        self.restrict(first, fields.only_for.clone())?;
        Ok(fields)
    }

    fn add(&mut self, name: String, kind: Referent) -> io::Result<()> {
        self.charge(name.len())?;
        self.found.push(Reference { name: name.into(), kind, processors: None });
        Ok(())
    }

    /// Says which processors the references from `first` on are for, unless a predicate further in has.
    fn restrict(&mut self, first: usize, processors: Vec<String>) -> io::Result<()> {
        if processors.is_empty() || first == self.found.len() {
            return Ok(());
        }
        processors.iter().try_for_each(|name| self.charge(name.len()))?;
        let processors: Arc<[String]> = processors.into();
        for reference in &mut self.found[first..] {
            reference.processors.get_or_insert_with(|| processors.clone());
        }
        Ok(())
    }

    fn charge(&mut self, length: usize) -> io::Result<()> {
        self.room = self.room.checked_sub(length as u64 + NAME_COST).ok_or_else(|| {
            let how = format_args!("the names in this Tensile catalog take over {} bytes", self.limits.table_size);
            self.limits.exceeded(Limit::TableSize, how)
        })?;
        Ok(())
    }
}

impl Fields {
    /// Takes over what an element or an operand says.
    fn absorb(&mut self, inner: Fields) -> io::Result<()> {
        self.is_source_kernel |= inner.is_source_kernel;
        self.processors.extend(inner.processors);
        if self.processors.len() > MOST_PROCESSORS {
            return Err(OverLimit(format!("a predicate names over {MOST_PROCESSORS} processors")).into());
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Solutions,
    SolutionsBlob,
    Library,
    Predicate,
    Type,
    Value,
    Name,
    KernelName,
    SourceKernel,
    Other,
}

/// MessagePack from a stream.
impl<R: BufRead> Reader<'_, R> {
    fn key(&mut self) -> io::Result<Key> {
        let size = match self.token()? {
            Token::String(size) => size,
            Token::True | Token::Other => return Ok(Key::Other),
            _ => return Err(io::Error::other("a key is neither a string nor a number")),
        };
        Ok(match self.string(size)? {
            b"solutions" => Key::Solutions,
            b"solutions_blob" => Key::SolutionsBlob,
            b"library" => Key::Library,
            b"predicate" | b"hardwarePredicate" => Key::Predicate,
            b"type" => Key::Type,
            b"value" => Key::Value,
            b"name" => Key::Name,
            b"kernelName" => Key::KernelName,
            b"sourceKernel" => Key::SourceKernel,
            _ => Key::Other,
        })
    }

    fn token(&mut self) -> io::Result<Token> {
        use Marker::*;
        let marker = Marker::from_u8(self.number(1)? as u8);
        // The bytes of the value itself, or of its length.
        let width = match marker {
            U8 | I8 | Str8 | Bin8 => 1,
            U16 | I16 | Str16 | Bin16 | Array16 | Map16 => 2,
            U32 | I32 | F32 | Str32 | Bin32 | Array32 | Map32 => 4,
            U64 | I64 | F64 => 8,
            FixPos(_) | FixNeg(_) | FixStr(_) | FixArray(_) | FixMap(_) | Null | True | False => 0,
            _ => return Err(io::Error::other(format!("no catalog has a value of type {:#x}", marker.to_u8()))),
        };
        let number = self.number(width)?;
        Ok(match marker {
            True => Token::True,
            FixStr(size) => Token::String(size.into()),
            FixArray(count) => Token::Array(count.into()),
            FixMap(count) => Token::Map(count.into()),
            Str8 | Str16 | Str32 => Token::String(number),
            Bin8 | Bin16 | Bin32 => Token::Binary(number),
            Array16 | Array32 => Token::Array(number),
            Map16 | Map32 => Token::Map(number),
            _ => Token::Other,
        })
    }

    fn number(&mut self, width: usize) -> io::Result<u64> {
        let mut bytes = [0; 8];
        for byte in &mut bytes[8 - width..] {
            self.stream.read_exact(std::slice::from_mut(byte))?;
            self.at += 1;
        }
        Ok(u64::from_be_bytes(bytes))
    }

    fn string(&mut self, size: u64) -> io::Result<&[u8]> {
        if size > self.limits.id_length {
            let how = format_args!("a name has {size} bytes, and the limit is {}", self.limits.id_length);
            return Err(self.limits.exceeded(Limit::IdLength, how).into());
        }
        self.text.resize(size as usize, 0);
        self.stream.read_exact(&mut self.text)?;
        self.at += size;
        Ok(&self.text)
    }

    fn name(&mut self, size: u64) -> io::Result<String> {
        Ok(String::from_utf8_lossy(self.string(size)?).into_owned())
    }

    fn skip(&mut self, size: u64) -> io::Result<()> {
        let skipped = io::copy(&mut self.stream.by_ref().take(size), &mut io::sink())?;
        self.at += skipped;
        if skipped < size { Err(ErrorKind::UnexpectedEof.into()) } else { Ok(()) }
    }
}
