//! Finds an object's notes.

use std::borrow::Cow;

use object::LittleEndian;
use object::elf::{FileHeader64, PT_NOTE, SHT_NOTE};
use object::read::elf::NoteIterator;

use crate::inspect::elf::Tables;
use crate::inspect::findings::Findings;
use crate::inspect::region::Region;
use crate::spec::Rule;
use crate::spec::elf::NOTE_ALIGN;

/// The bytes of the note sections.
pub(super) struct Notes<'r> {
    areas: Vec<(u64, Cow<'r, [u8]>)>,
    /// Whether every note section lies in the object.
    whole: bool,
}

pub(super) struct Note<'n> {
    pub kind: u32,
    pub descriptor: &'n [u8],
    /// Where the descriptor starts in the object.
    pub offset: u64,
}

impl<'r> Notes<'r> {
    pub fn read(object: &'r Region, tables: &Tables) -> Notes<'r> {
        let sections = tables.sections.iter().filter(|it| it.kind == SHT_NOTE).map(|it| (it.offset, it.size));
        let mut ranges: Vec<_> = sections.collect();
        // The segments map the same bytes as the sections, so they are only a second route.
        if ranges.is_empty() {
            ranges.extend(tables.segments.iter().filter(|it| it.kind == PT_NOTE).map(|it| (it.offset, it.size)));
        }
        let areas: Vec<_> =
            ranges.iter().filter_map(|&(offset, size)| Some((offset, object.read(offset, size)?))).collect();
        Notes { whole: areas.len() == ranges.len(), areas }
    }

    /// Visits the notes of one owner, and warns if none is of type `metadata` although all could be read.
    pub fn visit<'n>(
        &'n self,
        object: &Region,
        (owner, metadata): (&[u8], u32),
        findings: &mut Findings,
        mut visit: impl FnMut(Note<'n>, &mut Findings),
    ) {
        let mut accounted_for = !self.whole;
        for (start, area) in &self.areas {
            let notes = NoteIterator::<FileHeader64<LittleEndian>>::new(LittleEndian, NOTE_ALIGN as u64, area);
            let mut end = 0;
            for note in notes.into_iter().flatten().map_while(Result::ok) {
                let at = note.desc().as_ptr().addr().saturating_sub(area.as_ptr().addr());
                end = (at + note.desc().len()).next_multiple_of(NOTE_ALIGN);
                let kind = note.n_type(LittleEndian).0;
                if note.name() == owner {
                    accounted_for |= kind == metadata;
                    visit(Note { kind, descriptor: note.desc(), offset: start + at as u64 }, findings);
                }
            }
            // A section that is aligned to more than 4 can end in zeros.
            if area.iter().skip(end).any(|&byte| byte != 0) {
                findings.push(Rule::NoteInBounds, object.place(start + end as u64), "a note leaves its section");
                accounted_for = true;
            }
        }
        if !accounted_for {
            findings.push(Rule::NotePresent, object.place(0), "there is no metadata note");
        }
    }
}
