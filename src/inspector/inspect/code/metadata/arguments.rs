//! The list of a kernel's arguments.

use std::borrow::Cow;

use super::{KernelRecord, NoteReader, Parsed, text};
use crate::inspect::code::msgpack::Token;
use crate::inspect::findings::Quoted;
use crate::inspect::region::Extent;
use crate::outcome::Argument;
use crate::spec::Rule;
use crate::spec::metadata::{ArgumentKey, KernelKey, VALUE_KINDS};

/// What listing an argument is charged: about the least that a whole one takes of the note.
const ARGUMENT_COST: u64 = 32;
/// All threads share the budget, so arguments are not charged one by one.
const CHARGED_AT_ONCE: usize = 64;

/// An argument whose kind still lies in the note.
#[derive(Clone, Copy, Default)]
struct RawArgument<'n> {
    offset: Option<u64>,
    size: Option<u64>,
    value_kind: Option<&'n [u8]>,
    /// The same, if the documents have it. A library has millions of arguments, which then need no copy of it.
    known_kind: Option<&'static str>,
}

/// The arguments that have been read without a finding. Kernels mostly repeat them, and a repeat needs no second check:
/// a MessagePack value delimits itself, so equal bytes are the whole of an equal value.
#[derive(Default)]
pub(super) struct ArgumentCache<'n> {
    /// The latest sound argument at each position.
    by_position: Vec<CachedArgument<'n>>,
    /// The latest list, if all of it is sound.
    list: Option<CachedList<'n>>,
    /// Where each argument of the latest list lies in the kernarg segment.
    extents: Vec<Extent>,
}

struct CachedArgument<'n> {
    bytes: &'n [u8],
    argument: RawArgument<'n>,
}

struct CachedList<'n> {
    count: u64,
    bytes: &'n [u8],
}

impl<'n> NoteReader<'_, 'n> {
    /// Checks an array of `count` arguments, and adds them to `list` if there is one.
    pub(super) fn arguments(&mut self, count: u64, mut list: Option<&mut Vec<Argument>>) -> Parsed {
        let (start, findings_before) = (self.reader.rest, self.findings.total());
        if list.is_none()
            && let Some(known) = &self.merged.arguments.list
            && known.count == count
            && let Some(rest) = start.strip_prefix(known.bytes)
        {
            self.reader.rest = rest;
            return Ok(());
        }
        self.merged.arguments.list = None;
        self.merged.arguments.extents.clear();
        self.enter()?;
        for index in 0..count as usize {
            let RawArgument { offset, size, value_kind, known_kind } = self.next_argument(index)?;
            // One without bytes is nowhere.
            if let (Some(offset), Some(size @ 1..)) = (offset, size) {
                self.merged.arguments.extents.push(Extent { offset, size });
            }
            if let Some(list) = &mut list {
                if index.is_multiple_of(CHARGED_AT_ONCE) {
                    let next = (count as usize - index).min(CHARGED_AT_ONCE);
                    self.object.charge(self.note.offset, next as u64 * ARGUMENT_COST)?;
                    list.reserve(next);
                }
                let value_kind = known_kind.map(Cow::Borrowed).or_else(|| value_kind.map(|kind| text(kind).into()));
                list.push(Argument { offset, size, value_kind });
            }
        }
        self.leave();
        if self.findings.total() == findings_before {
            self.merged.arguments.list = Some(CachedList { count, bytes: self.read_since(start) });
        }
        Ok(())
    }

    #[inline(always)]
    fn next_argument(&mut self, index: usize) -> Parsed<RawArgument<'n>> {
        let start = self.reader.rest;
        if let Some(known) = self.merged.arguments.by_position.get(index)
            && let Some(rest) = start.strip_prefix(known.bytes)
        {
            self.reader.rest = rest;
            return Ok(known.argument);
        }
        let (findings_before, mut argument) = (self.findings.total(), RawArgument::default());
        self.element(KernelKey::Args, |this, place, value| match value {
            Token::Map(count) => this.argument(count, place, &mut argument),
            _ => Ok(()),
        })?;
        if self.findings.total() == findings_before {
            let sound = CachedArgument { bytes: self.read_since(start), argument };
            match self.merged.arguments.by_position.get_mut(index) {
                Some(slot) => *slot = sound,
                None => self.merged.arguments.by_position.push(sound),
            }
        }
        Ok(argument)
    }

    /// The bytes that have been read since `start` was what was left.
    fn read_since(&self, start: &'n [u8]) -> &'n [u8] {
        &start[..start.len() - self.reader.rest.len()]
    }

    fn argument(&mut self, count: u64, place: u64, argument: &mut RawArgument<'n>) -> Parsed {
        let seen = self.map(count, |this, key, value| {
            match (key, value) {
                (ArgumentKey::Offset, Token::Integer(offset)) => argument.offset = Some(offset),
                (ArgumentKey::Size, Token::Integer(size)) => argument.size = Some(size),
                (ArgumentKey::ValueKind, Token::String(kind)) => {
                    argument.value_kind = Some(kind);
                    argument.known_kind = VALUE_KINDS.iter().map(|row| row.0).find(|known| known.as_bytes() == kind);
                }
                _ => {}
            }
            this.check_argument_value(key, value, place);
            Ok(())
        })?;
        self.require::<ArgumentKey>(seen, place, "an argument");
        Ok(())
    }

    /// Checks that the arguments of the latest list lie apart, inside the kernel's kernarg segment.
    pub(super) fn check_argument_bounds(&mut self, kernel: &KernelRecord) {
        // The metadata need not list them in order.
        let extents = &mut self.merged.arguments.extents;
        extents.sort_unstable();
        let (mut reached, limit) = (0, kernel.figures.kernarg_segment_size.unwrap_or(u64::MAX));
        for &Extent { offset, size } in &*extents {
            let problem = match offset.checked_add(size) {
                _ if offset < reached => format!("overlaps one that ends at {reached}"),
                Some(end) if end <= limit => {
                    reached = end;
                    continue;
                }
                _ => format!("leaves the kernarg segment of {limit} bytes"),
            };
            let name = Quoted(kernel.name);
            let message = format_args!("the argument of {size} bytes at offset {offset} of kernel {name} {problem}");
            return self.findings.push_unlaunchable(kernel.name, Rule::KernelArgumentBounds, kernel.place, message);
        }
    }
}
