//! The sound cases against the tables: each length, count, offset and index passes each boundary that its width allows.
//! A new field of a table fails here until it has such a case, or a reason below.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::field::{Holds, Shape};
use super::{Parts, msgpack, whole};
use crate::outcome::FileStatus;
use crate::spec::shipped::WIDTH_BOUNDARIES;
use crate::suite::Suite;

/// Numbers that measure nothing: codes, flags, hashes and dates.
const CODES: &str = "EI_CLASS EI_DATA EI_VERSION EI_OSABI EI_ABIVERSION e_type e_machine e_version e_flags sh_type \
    sh_flags p_type p_flags st_info st_other d_tag n_type major minor stepping compute_pgm_rsrc1 compute_pgm_rsrc2 \
    compute_pgm_rsrc3 kernel_code_properties kernarg_preload version method hash image_kind offload_kind flags Machine \
    Magic TimeDateStamp Characteristics version_needed version_made_by compression_method last_mod_time last_mod_date \
    crc32 internal_attributes external_attributes";

/// Fields whose cases stop short, with the last boundary that they must reach, and why no further.
const SHORT: &[(&str, u32, &str)] = &[
    (
        "e_ehsize e_phentsize e_shentsize sh_entsize entry_size SizeOfOptionalHeader NumberOfRvaAndSizes \
         vendor_name_size architecture_name_size",
        0,
        "the format fixes it",
    ),
    ("e_entry disk_number_start PointerToLinenumbers NumberOfLinenumbers", 0, "a sound file has 0"),
    ("e_phoff entry_offset e_lfanew", 0, "every writer puts that table right after its header"),
    ("sh_addralign p_align", 256, "no reader needs an alignment beyond a page"),
    ("num_strings value_size", 0, "an image has a few keys, with short values"),
    ("entry_count", 256, "a reader may set a limit long before the next"),
    (
        "NumberOfSymbols NumberOfRelocations PointerToRelocations Size host:e_phnum host:sh_info host:st_name \
         host:st_shndx host:st_value host:st_size host:d_val host:n_namesz host:n_descsz host:p_offset host:p_vaddr host:p_paddr",
        0,
        "nothing leads through it to a bundle",
    ),
    ("sh_link sh_info", 256, "the tables name only the first 10,000 sections, and the cases go further"),
];

/// The largest value of each field, with the field's width in bytes.
type Largest = BTreeMap<String, (u64, usize)>;

fn record(largest: &mut Largest, name: String, value: (u64, usize)) {
    let known = largest.entry(name).or_default();
    *known = (known.0.max(value.0), known.1.max(value.1));
}

/// `prefix` sets the fields of a host's ELF file apart from those of a code object, which other code reads.
fn visit(name: &str, shape: Shape, mut prefix: &'static str, largest: &mut Largest) {
    match shape {
        Shape::Leaf(span, Holds::Number) => {
            record(largest, format!("{prefix}{name}"), (span.number(), span.bytes.len()))
        }
        Shape::Leaf(span, Holds::MessagePack) if let Some((form, length)) = msgpack::length(span) => {
            record(largest, form.to_owned(), (length, 4))
        }
        Shape::Leaf(span, Holds::File) => {
            let is_code = span.bytes.get(18..20) == Some(&object::elf::EM_AMDGPU.0.to_le_bytes());
            prefix = if span.bytes.starts_with(crate::spec::elf::MAGIC) && !is_code { "host:" } else { "" };
        }
        _ => {}
    }
    for field in Parts::of(shape).fields {
        visit(field.name, field.shape, prefix, largest);
    }
}

fn lists(names: &str, field: &str) -> bool {
    names.split_whitespace().any(|name| name == field || Some(name) == field.strip_prefix("host:"))
}

#[test]
fn each_field_that_measures_has_a_sound_case_past_each_boundary() {
    let suite = Suite::embedded().unwrap();
    let of_cases = suite.cases().par_iter().map(|case| {
        let (case, mut largest) = (case.with_content(), Largest::new());
        if let Some(bytes) = case.fixture().filter(|_| case.expectation().status.first() == Some(&FileStatus::Complete))
        {
            visit("", whole(&bytes), "", &mut largest);
        }
        largest
    });
    let mut largest = Largest::new();
    for (name, value) in of_cases.collect::<Vec<_>>().into_iter().flatten() {
        record(&mut largest, name, value);
    }
    assert!(largest.len() > 100, "{largest:?}");
    let mut missed = Vec::new();
    for (field, (value, width)) in largest.iter().filter(|(field, _)| !lists(CODES, field)) {
        let last = SHORT.iter().find(|(names, ..)| lists(names, field)).map_or(u32::MAX, |(_, last, _)| *last);
        let mut due = WIDTH_BOUNDARIES.into_iter().filter(|it| *it <= last && it.ilog2() < 8 * *width as u32);
        missed.extend(due.find(|boundary| *value < (*boundary).into()).map(|it| format!("{field}: {value} < {it}")));
    }
    assert_eq!(missed, [""; 0]);
}
