//! Finds an object's notes.

use std::borrow::Cow;

use object::LittleEndian;
use object::elf::{FileHeader64, PT_NOTE, SHT_NOTE};
use object::read::elf::NoteIterator;

use crate::inspect::elf::{Section, Segment, Tables};
use crate::inspect::findings::Findings;
use crate::inspect::region::Region;
use crate::spec::Rule;
use crate::spec::elf::NOTE_ALIGN;

/// The bytes of the note sections.
pub(super) struct Notes<'r> {
    areas: Vec<NoteArea<'r>>,
    /// Whether every note section lies in the object.
    is_whole: bool,
}

/// One note section or segment.
struct NoteArea<'r> {
    offset: u64,
    bytes: Cow<'r, [u8]>,
}

pub(super) struct Note<'n> {
    pub kind: u32,
    pub descriptor: &'n [u8],
    /// Where the descriptor starts in the object.
    pub offset: u64,
}

impl<'r> Notes<'r> {
    pub fn read(object: &'r Region, tables: &Tables) -> Notes<'r> {
        let sections = tables.sections.iter().filter(|section| section.kind == SHT_NOTE);
        let mut extents = Vec::from_iter(sections.map(Section::extent));
        // The segments map the same bytes as the sections, so they are only a second route.
        if extents.is_empty() {
            extents.extend(tables.segments.iter().filter(|segment| segment.kind == PT_NOTE).map(Segment::extent));
        }
        let mut notes = Notes { areas: Vec::new(), is_whole: true };
        for extent in extents {
            match object.read(extent.offset, extent.size) {
                Some(bytes) => notes.areas.push(NoteArea { offset: extent.offset, bytes }),
                None => notes.is_whole = false,
            }
        }
        notes
    }

    /// Visits the notes of one owner, and warns if none is of type `metadata` although all could be read.
    pub fn visit<'n>(
        &'n self,
        object: &Region,
        owner: &[u8],
        metadata: u32,
        findings: &mut Findings,
        mut visit: impl FnMut(Note<'n>, &mut Findings),
    ) {
        // Damage that has its own finding may hide the metadata.
        let mut may_have_metadata = !self.is_whole;
        for NoteArea { offset: start, bytes: area } in &self.areas {
            // AMDGPU notes are padded to 4 bytes, whatever the alignment of their section.
            let notes = NoteIterator::<FileHeader64<LittleEndian>>::new(LittleEndian, NOTE_ALIGN as u64, area);
            let mut end = 0;
            for note in notes.into_iter().flatten().map_while(Result::ok) {
                // `object` gives no offsets, so they are taken from the addresses.
                let at = note.desc().as_ptr().addr().saturating_sub(area.as_ptr().addr());
                end = (at + note.desc().len()).next_multiple_of(NOTE_ALIGN);
                let kind = note.n_type(LittleEndian).0;
                if note.name() == owner {
                    may_have_metadata |= kind == metadata;
                    visit(Note { kind, descriptor: note.desc(), offset: start + at as u64 }, findings);
                }
            }
            // A section that is aligned to more than 4 can end in zeros.
            if area.iter().skip(end).any(|&byte| byte != 0) {
                findings.push(Rule::NoteInBounds, object.place(start + end as u64), "a note leaves its section");
                may_have_metadata = true;
            }
        }
        if !may_have_metadata {
            findings.push(Rule::NotePresent, object.place(0), "there is no metadata note");
        }
    }
}
