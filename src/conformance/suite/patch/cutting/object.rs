//! Cutting kernels and code out of a real code object. No symbol moves, so nothing has to be relocated.

use std::collections::HashSet;
use std::ops::Range;

use object::elf::{EM_AMDGPU, PT_LOAD, PT_NOTE, SHN_ABS, SHT_NOBITS, SHT_NOTE, STT_FUNC};

use super::{Test, fewest, range};
use crate::spec::descriptor::SYMBOL_SUFFIX;
use crate::spec::elf::NOTE_ALIGN;
use crate::spec::metadata::{KernelKey, Key, TopKey};
use crate::suite::patch::fields::{Node, Span};

const CODE_SECTION: &str = ".text";

pub(super) fn least(file: &[u8], test: Test) -> Vec<u8> {
    let elf = Node::of_file(file);
    let mut best = file.to_vec();
    if elf.number("e_machine") != Some(EM_AMDGPU.0.into()) {
        return best;
    }
    let mut try_file = |smaller: Option<Vec<u8>>, best: &mut Vec<u8>| {
        smaller.filter(|smaller| test(smaller)).map(|smaller| *best = smaller).is_some()
    };
    let count = elf.list("note").iter().map(|note| kernels_of(note).len()).sum();
    fewest(count, |kept| try_file(with_kernels(file, kept), &mut best));
    for cut in [without_room_of_notes, without_unused_code, with_blank_code] {
        try_file(cut(&best), &mut best);
    }
    best
}

fn kernels_of<'a>(note: &Node<'a>) -> Vec<Node<'a>> {
    note.get("desc").map(|metadata| metadata.list(TopKey::Kernels.name())).unwrap_or_default()
}

/// Writes a number into a field of a little-endian file.
fn set(file: &mut [u8], field: Span, value: u64) {
    file[range(field)].copy_from_slice(&value.to_le_bytes()[..field.bytes.len()]);
}

/// With only these kernels in its notes and among its symbols. They are counted through all notes.
fn with_kernels(original: &[u8], kept: &[usize]) -> Option<Vec<u8>> {
    let (elf, mut file) = (Node::of_file(original), original.to_vec());
    let (mut index, mut lost) = (0.., HashSet::new());
    for section in elf.list("section").iter().filter(|it| it.number("sh_type") == Some(SHT_NOTE.0.into())) {
        let (area, mut notes) = (range(section.span("contents")?), Vec::new());
        for note in elf.list("note").iter().filter(|it| it.span("name").is_some_and(|it| area.contains(&it.offset))) {
            let (staying, going): (Vec<_>, Vec<_>) = kernels_of(note)
                .into_iter()
                .partition(|_| index.next().is_some_and(|it| kept.binary_search(&it).is_ok()));
            lost.extend(going.iter().filter_map(|kernel| {
                let (symbol, _) =
                    rmp::decode::read_str_from_slice(kernel.span(KernelKey::Symbol.name())?.bytes).ok()?;
                symbol.strip_suffix(SYMBOL_SUFFIX)
            }));
            notes.extend(note_with(original, note, &staying)?);
        }
        set(&mut file, section.span("sh_size")?, notes.len() as u64);
        for segment in elf.list("segment").iter().filter(|it| it.number("p_type") == Some(PT_NOTE.0.into())) {
            if segment.number("p_offset") == Some(area.start as u64) {
                for size in ["p_filesz", "p_memsz"] {
                    set(&mut file, segment.span(size)?, notes.len() as u64);
                }
            }
        }
        notes.resize(area.len(), 0);
        file[area].copy_from_slice(&notes);
    }
    for symbol in ["dynsym", "symtab"].iter().flat_map(|table| elf.list(table)) {
        if lost.contains(symbol.name().trim_end_matches(SYMBOL_SUFFIX)) {
            // It keeps its place and its binding, on which the hash tables and the order of its own table rest.
            let (info, section) = (symbol.number("st_info")? & 0xf0, SHN_ABS.0.into());
            for (field, value) in
                [("st_name", 0), ("st_info", info), ("st_shndx", section), ("st_value", 0), ("st_size", 0)]
            {
                set(&mut file, symbol.span(field)?, value);
            }
        }
    }
    Some(file)
}

/// The bytes of a note whose list of kernels, if it has one, holds only these.
fn note_with(file: &[u8], note: &Node, kernels: &[Node]) -> Option<Vec<u8>> {
    let (size, old) = (note.span("n_descsz")?, note.span("desc")?);
    let mut contents = old.bytes.to_vec();
    if let Some(list) = note.get("desc")?.span(TopKey::Kernels.name()) {
        let mut shorter = Vec::new();
        rmp::encode::write_array_len(&mut shorter, kernels.len() as u32).ok()?;
        shorter.extend(kernels.iter().filter_map(Node::leaf).flat_map(|(kernel, _)| kernel.bytes));
        contents.splice(list.offset - old.offset..range(list).end - old.offset, shorter);
    }
    let start = note.span("n_namesz")?.offset;
    let mut bytes = [&file[start..old.offset], &contents].concat();
    set(&mut bytes, Span { offset: size.offset - start, ..size }, contents.len() as u64);
    bytes.resize(bytes.len().next_multiple_of(NOTE_ALIGN), 0);
    Some(bytes)
}

fn with_blank_code(original: &[u8]) -> Option<Vec<u8>> {
    let code = Node::of_file(original).get("section")?.get(CODE_SECTION)?.span("contents")?;
    let mut file = original.to_vec();
    file[range(code)].fill(0);
    Some(file)
}

/// Without the pages between the last note and the section behind it.
fn without_room_of_notes(file: &[u8]) -> Option<Vec<u8>> {
    let sections = Node::of_file(file).list("section");
    let notes = sections.iter().filter(|section| section.number("sh_type") == Some(SHT_NOTE.0.into()));
    let end = notes.filter_map(|section| Some(range(section.span("contents")?).end as u64)).max()?;
    let next = sections.iter().filter_map(|section| section.number("sh_offset")).filter(|start| *start >= end).min()?;
    without_pages(file, end..next, Kept::Behind)
}

/// Without the pages at either end of the code that no kernel's symbol covers.
fn without_unused_code(file: &[u8]) -> Option<Vec<u8>> {
    let elf = Node::of_file(file);
    let section = elf.get("section")?.get(CODE_SECTION)?;
    let (address, code) = (section.number("sh_addr")?, range(section.span("contents")?));
    let (offset, size) = (code.start as u64, code.len() as u64);
    let is_function = |symbol: &Node| symbol.number("st_info").is_some_and(|info| info & 0xf == u64::from(STT_FUNC.0));
    let functions = elf.list("dynsym").into_iter().filter(is_function).filter_map(|symbol| {
        let start = symbol.number("st_value")?.checked_sub(address)?.min(size);
        Some(start..start.saturating_add(symbol.number("st_size")?.max(1)).min(size))
    });
    let used = functions.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..size.min(1));
    let shorter = without_pages(file, offset + used.end..offset + size, Kept::InFront)?;
    without_pages(&shorter, offset..offset + used.start, Kept::Behind)
}

/// Which side of a hole in a segment keeps its addresses.
#[derive(PartialEq)]
enum Kept {
    InFront,
    Behind,
}

/// Takes as many whole pages as there are out of a range that lies in one loadable segment.
fn without_pages(original: &[u8], room: Range<u64>, kept: Kept) -> Option<Vec<u8>> {
    let elf = Node::of_file(original);
    let segment = elf.list("segment").into_iter().find(|it| {
        let bytes = it.number("p_offset").zip(it.number("p_filesz"));
        it.number("p_type") == Some(PT_LOAD.0.into())
            && bytes.is_some_and(|(start, size)| start <= room.start && room.end <= start.saturating_add(size))
    })?;
    let (first, page) = (segment.number("p_offset")?, segment.number("p_align")?.max(1));
    let lost = (room.end - room.start) / page * page;
    let hole = room.start..room.start + lost;

    let mut file = original.to_vec();
    let mut change = |holder: &Node, fields: &[&str], by: i64| {
        for field in fields.iter().filter_map(|field| holder.span(field)) {
            set(&mut file, field, field.number().wrapping_add_signed(by));
        }
    };
    for (table, offset, sizes, addresses) in [
        ("section", "sh_offset", &["sh_size"][..], &["sh_addr"][..]),
        ("segment", "p_offset", &["p_filesz", "p_memsz"], &["p_vaddr", "p_paddr"]),
    ] {
        for holder in elf.list(table) {
            let has_bytes = holder.number("sh_type") != Some(SHT_NOBITS.0.into());
            let (start, size) = (holder.number(offset)?, holder.number(sizes[0])? * u64::from(has_bytes));
            if start >= hole.end {
                change(&holder, &[offset], -lost.cast_signed());
            } else if start >= first && size > 0 {
                let spans_hole = start.saturating_add(size) >= hole.end;
                change(&holder, sizes, if spans_hole { -lost.cast_signed() } else { 0 });
                change(&holder, addresses, if kept == Kept::Behind { lost.cast_signed() } else { 0 });
            }
        }
    }
    change(&elf, &["e_shoff"], if elf.number("e_shoff")? >= hole.end { -lost.cast_signed() } else { 0 });
    Some([file.get(..hole.start as usize)?, file.get(hole.end as usize..)?].concat())
}
