//! The MessagePack metadata of v3 and later: what its keys mean.

mod arguments;
mod kernel;
mod typed;
mod warnings;

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};

pub(super) use warnings::check_figures;

use super::Code;
use super::msgpack::{MsgpackError, Reader, Token};
use super::notes::{Note, Notes};
use crate::id::NoteTarget;
use crate::inspect::findings::Findings;
use crate::inspect::options::{Depth, Options};
use crate::inspect::region::Region;
use crate::outcome::Kernel;
use crate::spec::Rule;
use crate::spec::elf::{NT_METADATA, OWNER};
use crate::spec::metadata::{Key, TopKey};
use crate::spec::versions::{V4, Version};
use arguments::ArgumentCache;

/// Room is made for up to so many kernels on the word of their count.
const LIKELY_KERNELS: u64 = 1024;

/// A kernel whose names still lie in the note.
pub(super) struct KernelRecord<'n> {
    pub name: &'n [u8],
    pub symbol: Option<&'n [u8]>,
    pub place: u64,
    /// All but its names.
    pub figures: Kernel,
}

impl KernelRecord<'_> {
    pub fn into_kernel(self) -> Kernel {
        Kernel { name: text(self.name), symbol: self.symbol.map(text), ..self.figures }
    }
}

fn text(bytes: &[u8]) -> String {
    // Checking is several times faster than the lossy conversion.
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => String::from_utf8_lossy(bytes).into_owned(),
    }
}

/// What the notes of one object add up to.
#[derive(Default)]
struct Merged<'n> {
    kernels: Vec<KernelRecord<'n>>,
    /// The hash of the first `amdhsa.printf`.
    printf: Option<u64>,
    arguments: ArgumentCache<'n>,
}

/// Reads every metadata note, if there is one. The targets go to `code`.
pub(super) fn read<'n>(
    object: &Region,
    notes: &'n Notes,
    version: u32,
    options: &Options,
    code: &mut Code,
    findings: &mut Findings,
) -> Option<Vec<KernelRecord<'n>>> {
    let mut merged = None;
    notes.visit(object, OWNER, NT_METADATA, findings, |note, findings| {
        if note.kind == NT_METADATA {
            let reader = Reader { rest: note.descriptor, ..Reader::default() };
            let merged: &mut Merged = merged.get_or_insert_default();
            let earlier = merged.kernels.len();
            let mut reading = NoteReader { reader, note, object, version, options, merged, findings, depth: 0 };
            reading.note(code);
            if let Some(anatomy) = &mut code.anatomy {
                anatomy.has_extension |= reading.reader.has_met_extension;
                anatomy.kernels_by_note.push(merged.kernels.len().saturating_sub(earlier));
            }
        }
    });
    merged.map(|merged| merged.kernels)
}

/// Reads one metadata note.
struct NoteReader<'w, 'n> {
    reader: Reader<'n>,
    note: Note<'n>,
    object: &'w Region<'w>,
    version: u32,
    options: &'w Options,
    merged: &'w mut Merged<'n>,
    findings: &'w mut Findings,
    /// How many maps and arrays are open.
    depth: u64,
}

/// A value, or why the rest of the note cannot be read.
type Parsed<T = ()> = Result<T, MsgpackError>;

impl<'n> NoteReader<'_, 'n> {
    fn place(&self) -> u64 {
        self.object.place(self.note.offset + (self.note.descriptor.len() - self.reader.rest.len()) as u64)
    }

    fn report(&mut self, rule: Rule, message: impl Display) {
        self.findings.push(rule, self.place(), message);
    }

    fn note(&mut self, code: &mut Code) {
        let message = match self.top(code) {
            Ok(()) if self.reader.rest.is_empty() => return,
            Ok(()) => "more data follows the metadata's map",
            Err(MsgpackError::Cut) => "the metadata ends inside a MessagePack value",
            Err(MsgpackError::Reserved) => "the metadata has the byte 0xc1, which is no MessagePack",
            Err(MsgpackError::TooDeep) => {
                return self.report(Rule::LimitResources, self.object.limits().metadata_too_deep());
            }
            Err(MsgpackError::Stopped) => return,
        };
        self.report(Rule::MetadataWellFormed, message);
    }

    fn top(&mut self, code: &mut Code) -> Parsed {
        let place = self.place();
        let count = match self.reader.token()? {
            Token::Map(count) => count,
            other => {
                self.report(Rule::MetadataWellFormed, format_args!("the metadata is {}, not a map", other.name()));
                self.reader.rest = &[];
                return Ok(());
            }
        };
        let seen = self.map(count, |this, key, value| match (key, value) {
            (TopKey::Kernels, Token::Array(count)) => this.kernels(count),
            (TopKey::Printf, Token::Array(count)) => this.printf(count),
            (TopKey::Version, Token::Array(count)) => this.metadata_version(count),
            (TopKey::Target, Token::String(target)) => {
                this.target(target, code);
                Ok(())
            }
            _ => Ok(()),
        })?;
        self.require::<TopKey>(seen, place, "the metadata");
        if self.version >= V4 && seen & TopKey::Target.bit() == 0 {
            self.findings.push(Rule::MetadataTargetPresent, place, "the metadata has no amdhsa.target");
        }
        Ok(())
    }

    fn target(&mut self, bytes: &[u8], code: &mut Code) {
        // The reader stands behind the string. In inflated data, all bytes have one place.
        let length = bytes.len() as u64;
        let place =
            if self.object.file_offset().is_some() { self.place().saturating_sub(length) } else { self.place() };
        if let Err(error) = self.object.limits().check_id_length(length) {
            return self.findings.push(Rule::LimitResources, place, error);
        }
        let (target, mut warnings) = (text(bytes), Vec::new());
        match NoteTarget::parse(&target, &mut warnings) {
            Ok(id) => {
                self.findings.warn(warnings, place, "amdhsa.target");
                code.note_targets.push(id.into_target_id());
            }
            Err(error) => self.findings.push_id_error(&error, place, "amdhsa.target"),
        }
        code.first_note_target.get_or_insert(target);
    }

    fn metadata_version(&mut self, count: u64) -> Parsed {
        let mut found = Vec::new();
        self.array(TopKey::Version, count, |_, _, value| {
            if let Token::Integer(number) = value {
                found.push(number);
            }
            Ok(())
        })?;
        let (version, expected) = (self.version, Version::metadata_of(self.version));
        if found.len() == expected.len() && found != expected {
            self.report(
                Rule::MetadataVersion,
                format_args!("amdhsa.version is {found:?}, and v{version} has {expected:?}"),
            );
        }
        Ok(())
    }

    fn printf(&mut self, count: u64) -> Parsed {
        let mut table = DefaultHasher::new();
        self.array(TopKey::Printf, count, |_, _, value| {
            if let Token::String(format) = value {
                format.hash(&mut table);
            }
            Ok(())
        })?;
        if *self.merged.printf.get_or_insert(table.finish()) != table.finish() {
            self.report(Rule::NoteMergeable, "amdhsa.printf differs from an earlier note's");
        }
        Ok(())
    }

    fn kernels(&mut self, count: u64) -> Parsed {
        self.object.budget().charge_kernels(self.place(), count)?;
        if self.options.depth == Depth::KernelCounts {
            return Err(MsgpackError::Stopped);
        }
        self.merged.kernels.reserve(count.min(LIKELY_KERNELS) as usize);
        self.array(TopKey::Kernels, count, |this, place, value| match value {
            Token::Map(count) => this.kernel(count, place),
            _ => Ok(()),
        })
    }
}
