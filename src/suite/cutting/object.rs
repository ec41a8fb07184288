//! Cutting kernels and code out of a real code object. No address changes, so nothing has to be relocated.

use std::collections::HashSet;
use std::ops::Range;

use object::elf::{EM_AMDGPU, PT_LOAD, PT_NOTE, SHT_NOTE, STT_FUNC};

use super::{Test, fewest, range};
use crate::spec::descriptor::SYMBOL_SUFFIX;
use crate::spec::elf::NOTE_ALIGN;
use crate::spec::metadata::{KernelKey, Key, TopKey};
use crate::suite::fields::{Node, Span};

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
    for cut in [without_unused_code, with_blank_code] {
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
                ["p_filesz", "p_memsz"]
                    .iter()
                    .try_for_each(|size| Some(set(&mut file, segment.span(size)?, notes.len() as u64)))?;
            }
        }
        notes.resize(area.len(), 0);
        file[area].copy_from_slice(&notes);
    }
    for symbol in ["dynsym", "symtab"].iter().flat_map(|table| elf.list(table)) {
        if lost.contains(symbol.name().trim_end_matches(SYMBOL_SUFFIX)) {
            symbol.parts().iter().filter_map(Node::leaf).for_each(|(field, _)| set(&mut file, field, 0));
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

/// Without the pages at either end of the code that no kernel's symbol covers.
fn without_unused_code(original: &[u8]) -> Option<Vec<u8>> {
    let elf = Node::of_file(original);
    let section = elf.get("section")?.get(CODE_SECTION)?;
    let (address, offset, size) =
        (section.number("sh_addr")?, section.number("sh_offset")?, section.number("sh_size")?);
    let is_its_own = |it: &Node| it.number("p_type") == Some(PT_LOAD.0.into()) && it.number("p_offset") == Some(offset);
    let segment = elf.list("segment").into_iter().find(|it| is_its_own(it) && it.number("p_filesz") == Some(size))?;
    let page = segment.number("p_align")?.max(1);

    let is_function = |symbol: &Node| symbol.number("st_info").is_some_and(|info| info & 0xf == u64::from(STT_FUNC.0));
    let functions = elf.list("dynsym").into_iter().filter(is_function).filter_map(|symbol| {
        let start = symbol.number("st_value")?.checked_sub(address)?;
        Some(start..start.saturating_add(symbol.number("st_size")?.max(1)).min(size))
    });
    let used = functions.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..size.min(1));
    let (head, tail) = (used.start.min(used.end) / page * page, (size - used.end) / page * page);

    let mut file = original.to_vec();
    for (holder, start) in [(&section, "sh_addr"), (&segment, "p_vaddr"), (&segment, "p_paddr")] {
        set(&mut file, holder.span(start)?, holder.number(start)?.checked_add(head)?);
    }
    for (holder, length) in [(&section, "sh_size"), (&segment, "p_filesz"), (&segment, "p_memsz")] {
        set(&mut file, holder.span(length)?, holder.number(length)?.checked_sub(head + tail)?);
    }
    let of_tables = [("section", "sh_offset"), ("segment", "p_offset")].into_iter();
    let of_tables =
        of_tables.flat_map(|(table, field)| elf.list(table).into_iter().filter_map(move |it| it.span(field)));
    for field in of_tables.chain(elf.span("e_shoff")).filter(|field| field.number() >= offset + size) {
        set(&mut file, field, field.number() - head - tail);
    }
    let bytes = |range: Range<u64>| range.start as usize..range.end as usize;
    file.get(bytes(offset..offset + size))?;
    file.drain(bytes(offset + size - tail..offset + size));
    file.drain(bytes(offset..offset + head));
    Some(file)
}
