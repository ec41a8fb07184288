//! The AMDGPU code object: its header, notes and kernel descriptors.

mod descriptors;
mod flags;
mod loader;
mod metadata;
mod msgpack;
mod notes;
mod segments;
mod symbols;
mod v2;

use std::fmt::Display;

use object::elf::{ELFCLASS64, ELFDATA2LSB, ET_DYN, ET_REL, SHT_GNU_HASH, SHT_HASH, SHT_SYMTAB};

pub(super) use flags::Flags;
pub(super) use msgpack::count_values;

use super::Options;
use super::elf::{EI_ABIVERSION, EI_CLASS, EI_DATA, EI_OSABI, Elf, ElfError, Tables};
use super::findings::{Findings, Impact};
use super::options::Depth;
use super::region::{Extent, Region};
use crate::id::TargetId;
use crate::outcome::{CodeAnatomy, Kernel, ObjectStatus};
use crate::spec::descriptor::SYMBOL_SUFFIX;
use crate::spec::elf::{GENERIC_VERSION_SHIFT, MACH_MASK, OSABI_HSA};
use crate::spec::runtime::Restriction;
use crate::spec::versions::{LATEST, V2, V6};
use crate::spec::{Processor, Rule};
use descriptors::Descriptors;
use notes::Notes;

/// What a code object says of itself.
#[derive(Default)]
pub(super) struct Code {
    /// `complete`, unless it cannot be read at all.
    pub status: ObjectStatus,
    /// Only an HSA object has one.
    pub version: Option<u32>,
    /// Whether it is `ET_DYN`.
    pub shared: bool,
    pub generic_version: u8,
    pub flags: Option<Flags>,
    pub first_note_target: Option<String>,
    /// Each valid `amdhsa.target`.
    pub note_targets: Vec<TargetId>,
    pub kernel_count: Option<u64>,
    pub kernels: Vec<Kernel>,
    pub has_metadata: bool,
    /// What in the object itself keeps a loader from taking it. It is looked for only if loading is asked about.
    pub restrictions: Vec<Restriction>,
    /// Present if the options keep it.
    pub anatomy: Option<CodeAnatomy>,
}

impl Code {
    fn unreadable(version: Option<u32>, status: ObjectStatus) -> Code {
        Code { status, version, ..Code::default() }
    }
}

/// Reads a code object. `head` holds the bytes that have shown it to be one.
pub(super) fn read(object: &Region, head: &[u8], options: &Options, findings: &mut Findings) -> Code {
    // Under the HSA OS ABI, ABI version 0 is code object v2.
    let version = (head[EI_OSABI] == OSABI_HSA).then_some(u32::from(head[EI_ABIVERSION]) + V2);
    if version.is_some() && [head[EI_CLASS], head[EI_DATA]] != [ELFCLASS64.0, ELFDATA2LSB.0] {
        findings.push(
            Rule::ElfClass,
            object.place(EI_CLASS as u64),
            "an HSA code object must be ELF64 and little-endian",
        );
        return Code::unreadable(version, ObjectStatus::Malformed);
    }
    if let Some(number) = version
        && number > LATEST
    {
        let message = format_args!("code object v{number} is newer than v{LATEST}, the last that this release knows");
        findings.push_as(Impact::Unsupported, Rule::ElfKnownVersion, object.place(EI_ABIVERSION as u64), message);
        return Code::unreadable(version, ObjectStatus::Unsupported);
    }
    let elf = match Elf::read(object) {
        Ok(elf) => elf,
        Err(ElfError { offset, message }) => {
            findings.push(Rule::ElfInBounds, object.place(offset), message);
            return Code::unreadable(version, ObjectStatus::Malformed);
        }
    };
    check_type(&elf, object.place(0), findings);

    let generic_version = if version >= Some(V6) { (elf.flags >> GENERIC_VERSION_SHIFT) as u8 } else { 0 };
    let mut code = Code { version, shared: elf.file_type == ET_DYN, generic_version, ..Code::default() };
    code.anatomy = options.keeps_anatomy.then(|| anatomy(&elf, head[EI_OSABI]));
    let mut isa = None;
    match &elf.tables {
        Err(error) | Ok(Tables { segments_error: Some(error), .. }) => {
            findings.push(Rule::ElfInBounds, object.place(error.offset), error.message);
            code.status = ObjectStatus::Malformed;
        }
        Ok(tables) => isa = read_contents(object, &elf, tables, options, &mut code, findings),
    }
    code.flags = Flags::read(elf.flags, version, isa, object.place(flags::E_FLAGS), findings);
    code
}

/// Reads what the tables lead to into `code`. Returns the ISA version, which only v2 has.
fn read_contents(
    object: &Region,
    elf: &Elf,
    tables: &Tables,
    options: &Options,
    code: &mut Code,
    findings: &mut Findings,
) -> Option<v2::Isa> {
    check_bounds(object, tables, findings);
    code.kernel_count = Some(0);
    // Of an object that is not for HSA, such as one for PAL or Mesa, no more is read.
    let version = code.version?;
    if code.shared
        && !findings.has_errors()
        && let Err(message) = segments::check(tables)
    {
        findings.push(Rule::ElfSegments, object.place(0), message);
    }
    let mut isa = None;
    if version == V2 {
        isa = v2::read(object, tables, options, code, findings);
    } else {
        let layout = Processor::with_mach((elf.flags & MACH_MASK) as u8).map(|row| row.layout);
        let descriptors = Descriptors { object, tables, version, layout, is_linked: elf.file_type != ET_REL };
        read_kernels(&descriptors, options, code, findings);
    }
    if code.shared && (options.judges_loading() || options.keeps_anatomy) {
        code.restrictions = loader::restrictions(object, elf, tables, code);
    }
    if let Some(anatomy) = &mut code.anatomy {
        anatomy.is_refused_by_runtime = !code.restrictions.is_empty();
    }
    isa
}

fn anatomy(elf: &Elf, os_abi: u8) -> CodeAnatomy {
    let sections = elf.tables.as_ref().map_or(&[][..], |tables| &tables.sections);
    let has = |kind| sections.iter().any(|section| section.kind == kind);
    CodeAnatomy {
        file_type: elf.file_type.0,
        os_abi,
        flags: elf.flags,
        sections: sections.len(),
        has_symtab: has(SHT_SYMTAB),
        has_hash: has(SHT_HASH),
        has_gnu_hash: has(SHT_GNU_HASH),
        has_merged_constants: sections.iter().any(|section| section.is_loaded && section.is_merged),
        ..CodeAnatomy::default()
    }
}

fn check_type(elf: &Elf, place: u64, findings: &mut Findings) {
    if elf.file_type != ET_DYN && elf.file_type != ET_REL {
        findings.push(Rule::ElfType, place, format_args!("e_type is {}, not ET_REL or ET_DYN", elf.file_type.0));
    } else if elf.entry != 0 {
        findings.push(Rule::ElfType, place, format_args!("e_entry is {:#x}, not 0", elf.entry));
    }
}

fn check_bounds(object: &Region, tables: &Tables, findings: &mut Findings) {
    for (index, section) in tables.sections.iter().enumerate() {
        if section.has_bytes() {
            check_extent(object, format_args!("section {index}"), section.extent(), findings);
        }
    }
    for (index, segment) in tables.segments.iter().enumerate() {
        check_extent(object, format_args!("segment {index}"), segment.extent(), findings);
    }
}

fn check_extent(object: &Region, part: impl Display, Extent { offset, size }: Extent, findings: &mut Findings) {
    if !object.holds(offset, size) {
        let message =
            format_args!("{part} has {size} bytes at offset {offset}, and the object ends at {}", object.len());
        findings.push(Rule::ElfInBounds, object.place(offset), message);
    }
}

/// Reads the metadata of v3 and later, and compares it with the descriptors.
fn read_kernels(descriptors: &Descriptors, options: &Options, code: &mut Code, findings: &mut Findings) {
    let Descriptors { object, tables, version, .. } = *descriptors;
    let notes = Notes::read(object, tables);
    let Some(mut kernels) = metadata::read(object, &notes, version, options, code, findings) else { return };
    if options.depth == Depth::KernelCounts {
        return;
    }
    code.has_metadata = true;
    descriptors.read(&mut kernels, findings);
    code.kernel_count = Some(kernels.len() as u64);
    if options.count_kernels_only {
        return;
    }
    // The symbol of a kernel's code is that of its descriptor without `.kd`.
    let names = kernels.iter().map(|kernel| kernel.symbol?.strip_suffix(SYMBOL_SUFFIX.as_bytes()));
    let sizes = if options.gives_details() { symbols::sizes(object, tables, names) } else { Vec::new() };
    code.kernels = kernels.into_iter().map(metadata::KernelRecord::into_kernel).collect();
    add_code_sizes(&mut code.kernels, sizes);
}

fn add_code_sizes(kernels: &mut [Kernel], sizes: Vec<Option<u64>>) {
    for (kernel, size) in kernels.iter_mut().zip(sizes) {
        kernel.details.get_or_insert_default().code_size = size;
    }
}
