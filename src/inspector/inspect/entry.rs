//! One entry of a container, as its reader gives it.

use std::sync::Arc;

use super::elf;
use super::region::{Extent, Region};
use super::stored::CompressedStream;
use crate::outcome::{Claims, Enclosure};
use crate::spec::Rule;

/// What a container calls an entry.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// A bare code object.
    None,
    /// An entry ID.
    Id(String),
    /// The entry ID in a text bundle, whose payload has no magic.
    TextId(String),
    /// The strings of an offload binary. A kpack archive has only the second.
    Offload { triple: String, arch: String },
}

/// What a container has found wrong with an entry.
pub(super) struct EntryDamage {
    pub rule: Rule,
    pub message: String,
    /// Whether the payload can still be read.
    is_readable: bool,
}

impl EntryDamage {
    pub fn readable(rule: Rule, message: impl Into<String>) -> EntryDamage {
        EntryDamage { rule, message: message.into(), is_readable: true }
    }

    pub fn unreadable(rule: Rule, message: impl Into<String>) -> EntryDamage {
        EntryDamage { rule, message: message.into(), is_readable: false }
    }
}

/// What lies around an entry in its file.
#[derive(Clone, Default)]
pub(super) struct Context {
    /// The archive member, with those that hold it.
    pub member: Option<Arc<str>>,
    pub section: Option<Arc<str>>,
    /// Whether that section is ordinary data.
    pub is_embedded: bool,
    /// Whether that section is the fat binary, which goes to the runtime as it is.
    pub is_in_fatbin: bool,
    /// Whether the host file is a program or a shared library.
    pub is_linked: bool,
    pub enclosure: Enclosure,
    pub stream: Option<CompressedStream>,
    /// Whether the walk's visitor has taken a piece that holds it.
    pub is_taken: bool,
}

impl Context {
    /// The context inside a further container, which it takes these claims to open.
    pub fn needing(mut self, claims: impl Into<Claims>) -> Context {
        self.enclosure.needs = self.enclosure.needs | claims.into();
        self
    }

    /// The context inside a container for which there is no claim.
    pub fn unclaimable(mut self) -> Context {
        self.enclosure.is_unclaimable = true;
        self
    }

    /// Whether the host file is an object, from whose sections a linker takes the device code.
    pub fn awaits_link(&self) -> bool {
        self.section.is_some() && !self.is_linked && !self.is_embedded && !self.is_in_fatbin
    }
}

pub(super) struct Entry<'a> {
    /// The index of its bundle in the file. The scan sets this and the context.
    pub bundle: Option<u64>,
    pub context: Context,
    /// The bytes of its bundle's header and entry table.
    pub table_size: u64,
    /// Whether an offload binary says that it is for OpenMP.
    pub is_openmp: bool,
    pub label: Label,
    /// Where the container describes it.
    pub place: u64,
    /// As much of it as is there.
    pub payload: Region<'a>,
    /// The size that the container gives.
    pub size: u64,
    pub damage: Option<EntryDamage>,
}

impl<'a> Entry<'a> {
    pub fn new(label: Label, place: u64, payload: Region<'a>) -> Entry<'a> {
        let (context, size) = (Context::default(), payload.len());
        Entry { bundle: None, context, table_size: 0, is_openmp: false, label, place, size, payload, damage: None }
    }

    /// The entry whose payload is at `extent` of `container`. If that leaves the container, it is damage under `rule`.
    pub fn within(container: &Region<'a>, extent: Extent, rule: Rule, label: Label, place: u64) -> Entry<'a> {
        let Extent { offset, size } = extent;
        let mut entry = Entry { size, ..Entry::new(label, place, container.clip(offset, size)) };
        if !container.holds(offset, size) {
            let end = container.len();
            let message = format!("the payload has {size} bytes at offset {offset}, and its container ends at {end}");
            entry.damage = Some(EntryDamage::unreadable(rule, message));
        }
        entry
    }

    /// For a container of nothing but code objects, where any other payload is damage under `rule`.
    pub fn requiring_code(mut self, rule: Rule) -> Entry<'a> {
        if self.damage.is_none() && !elf::is_amdgpu(&self.payload.peek(0, elf::IDENTIFYING_SIZE)) {
            self.damage = Some(EntryDamage::unreadable(rule, "the payload is no code object"));
        }
        self
    }

    /// Whether the payload can be read, whatever is wrong with the entry.
    pub fn is_readable(&self) -> bool {
        self.damage.as_ref().is_none_or(|damage| damage.is_readable)
    }
}
