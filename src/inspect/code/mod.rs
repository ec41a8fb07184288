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

use object::elf::{ELFCLASS64, ELFDATA2LSB, ET_DYN, ET_REL};

pub(super) use flags::Flags;
pub(super) use msgpack::count_values;

use super::Options;
use super::elf::{EI_ABIVERSION, EI_CLASS, EI_DATA, EI_OSABI, Elf, Fault, Tables};
use super::findings::{Findings, Harm};
use super::options::Depth;
use super::region::Region;
use crate::id::TargetId;
use crate::outcome::{Kernel, ObjectStatus};
use crate::spec::descriptor::SYMBOL_SUFFIX;
use crate::spec::elf::{GENERIC_VERSION_SHIFT, MACH_MASK, OSABI_HSA};
use crate::spec::runtime::Hindrance;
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
    pub hindrances: Vec<Hindrance>,
}

/// Reads a code object. `head` holds the bytes that have shown it to be one.
pub(super) fn read(object: &Region, head: &[u8], options: &Options, findings: &mut Findings) -> Code {
    let version = (head[EI_OSABI] == OSABI_HSA).then(|| u32::from(head[EI_ABIVERSION]) + V2);
    let unreadable = |status| Code { status, version, ..Code::default() };
    if version.is_some() && [head[EI_CLASS], head[EI_DATA]] != [ELFCLASS64.0, ELFDATA2LSB.0] {
        findings.push(
            Rule::ElfClass,
            object.place(EI_CLASS as u64),
            "an HSA code object must be ELF64 and little-endian",
        );
        return unreadable(ObjectStatus::Malformed);
    }
    if let Some(version) = version.filter(|version| *version > LATEST) {
        let message = format_args!("code object v{version} is newer than v{LATEST}, the last that this release knows");
        findings.push_as(Harm::Unsupported, Rule::ElfKnownVersion, object.place(EI_ABIVERSION as u64), message);
        return unreadable(ObjectStatus::Unsupported);
    }
    let elf = match Elf::read(object) {
        Ok(elf) => elf,
        Err(Fault(offset, message)) => {
            findings.push(Rule::ElfInBounds, object.place(offset), message);
            return unreadable(ObjectStatus::Malformed);
        }
    };
    check_type(&elf, object.place(0), findings);

    let generic_version = if version >= Some(V6) { (elf.flags >> GENERIC_VERSION_SHIFT) as u8 } else { 0 };
    let mut code = Code { version, shared: elf.file_type == ET_DYN, generic_version, ..Code::default() };
    let mut isa = None;
    match &elf.tables {
        Err(Fault(offset, message)) | Ok(Tables { segments_fault: Some(Fault(offset, message)), .. }) => {
            findings.push(Rule::ElfInBounds, object.place(*offset), message);
            code.status = ObjectStatus::Malformed;
        }
        Ok(tables) => {
            check_bounds(object, tables, findings);
            if code.shared && version.is_some() && findings.harm() == Harm::None {
                segments::fault(tables).inspect(|fault| findings.push(Rule::ElfSegments, object.place(0), fault));
            }
            code.kernel_count = Some(0);
            match version {
                Some(V2) => isa = v2::read(object, tables, options, &mut code, findings),
                Some(version) => {
                    let layout = Processor::with_mach((elf.flags & MACH_MASK) as u8).map(|row| row.layout);
                    let is_linked = elf.file_type != ET_REL;
                    read_kernels(
                        &Descriptors { object, tables, version, layout, is_linked },
                        options,
                        &mut code,
                        findings,
                    );
                }
                None => {}
            }
            if code.shared && version.is_some() && options.judges_loading() {
                code.hindrances = loader::hindrances(object, &elf, tables, &code);
            }
        }
    }
    code.flags = Flags::read(elf.flags, version, isa, object.place(flags::E_FLAGS), findings);
    code
}

fn check_type(elf: &Elf, place: u64, findings: &mut Findings) {
    if elf.file_type != ET_DYN && elf.file_type != ET_REL {
        findings.push(Rule::ElfType, place, format_args!("e_type is {}, not ET_REL or ET_DYN", elf.file_type.0));
    } else if elf.entry != 0 {
        findings.push(Rule::ElfType, place, format_args!("e_entry is {:#x}, not 0", elf.entry));
    }
}

fn check_bounds(object: &Region, tables: &Tables, findings: &mut Findings) {
    let sections = tables.sections.iter().enumerate().filter(|(_, section)| section.leaves(object));
    let segments = tables.segments.iter().enumerate().filter(|(_, it)| !object.holds(it.offset, it.size));
    let sections = sections.map(|(index, it)| ("section", index, it.offset, it.size));
    for (what, index, offset, size) in
        sections.chain(segments.map(|(index, it)| ("segment", index, it.offset, it.size)))
    {
        let message =
            format_args!("{what} {index} has {size} bytes at offset {offset}, and the object ends at {}", object.len());
        findings.push(Rule::ElfInBounds, object.place(offset), message);
    }
}

/// Reads the metadata of v3 and later, and holds it against the descriptors.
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
    let names = kernels.iter().map(|kernel| kernel.symbol?.strip_suffix(SYMBOL_SUFFIX.as_bytes()));
    let sizes = if options.gives_details() { symbols::sizes(object, tables, names) } else { Vec::new() };
    code.kernels = kernels.into_iter().map(metadata::Record::into_kernel).collect();
    add_code_sizes(&mut code.kernels, sizes);
}

fn add_code_sizes(kernels: &mut [Kernel], sizes: Vec<Option<u64>>) {
    for (kernel, size) in kernels.iter_mut().zip(sizes) {
        kernel.details.get_or_insert_default().code_size = size;
    }
}
