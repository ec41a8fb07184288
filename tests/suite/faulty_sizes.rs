//! Inspectors that are right on every small file, and on every descriptor and library that is like the usual ones.

use gfxconform::outcome::*;

use crate::faulty::{Asked, Fault, Faulty, faulty, found, give_up, positions, processor};

fn number(bytes: &[u8], at: usize, width: usize) -> u64 {
    bytes.iter().skip(at).take(width).rev().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

fn has(asked: &Asked, needle: &[u8]) -> bool {
    !positions(asked.bytes, needle).is_empty()
}

/// Keeps the low `kept` bytes of a field of `width` bytes, in a file that starts with `magic`.
fn narrow(bytes: &mut [u8], magic: &[u8], at: usize, width: usize, kept: usize) {
    if bytes.starts_with(magic) {
        bytes.iter_mut().take(at + width).skip(at + kept).for_each(|byte| *byte = 0);
    }
}

fn refuse_sound(outcome: &mut Outcome, is_wrong: bool) {
    give_up(outcome, is_wrong && outcome.status.is_sound(), FileStatus::Malformed);
}

const BUNDLE: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";

pub const ALL: &[Faulty] = &[
    faulty(
        "size: reads the length of a str8 with a sign",
        "size.object-widths",
        Fault::Object(|_, object| object.kernels.retain(|kernel| !(128..256).contains(&kernel.name.len()))),
    ),
    faulty(
        "size: copies a name into 512 bytes",
        "size.shipped",
        Fault::Object(|_, object| {
            for kernel in &mut object.kernels {
                kernel.name.truncate(kernel.name.floor_char_boundary(511));
            }
        }),
    ),
    faulty(
        "size: takes an empty string for the end of the metadata",
        "size.object-widths",
        Fault::File(|asked, outcome| refuse_sound(outcome, has(asked, b".name\xa0"))),
    ),
    faulty(
        "size: reads e_shoff in 16 bits",
        "size.object-widths",
        Fault::Bytes(|bytes| narrow(bytes, b"\x7fELF\x02\x01\x01\x40", 40, 8, 2)),
    ),
    faulty(
        "size: reads a host's e_shnum in 8 bits",
        "size.container-widths",
        Fault::Bytes(|bytes| narrow(bytes, b"\x7fELF\x02\x01\x01\0", 60, 2, 1)),
    ),
    faulty(
        "size: reads the inflated size of version 2 in 16 bits",
        "size.container-widths",
        Fault::Bytes(|bytes| narrow(bytes, b"CCOB\x02\0", 12, 4, 2)),
    ),
    faulty(
        "size: reads the entry table from the first 4 KiB",
        "size.beyond-shipped",
        Fault::File(|asked, outcome| {
            let table: usize = outcome.objects.iter().flat_map(|it| &it.bundle_id).map(|id| 24 + id.len()).sum();
            let has_many = asked.bytes.starts_with(BUNDLE) && number(asked.bytes, BUNDLE.len(), 8) > 8;
            refuse_sound(outcome, has_many && table > 4096);
        }),
    ),
    faulty(
        "size: has a zstd window of 8 MiB",
        "size.shipped",
        Fault::File(|asked, outcome| {
            let is_large = |at: &usize| match number(asked.bytes, at + 4, 1) {
                // A single segment is its own window.
                0xa0 => number(asked.bytes, at + 5, 4) > 8 << 20,
                0 => 10 + (number(asked.bytes, at + 5, 1) >> 3) > 23,
                _ => false,
            };
            refuse_sound(outcome, positions(asked.bytes, b"\x28\xb5\x2f\xfd").iter().any(is_large));
        }),
    ),
    faulty(
        "launch: keeps five bits of the count of user SGPRs on gfx1250",
        "descriptor.user-sgprs",
        Fault::Object(|_, object| {
            if processor(object).starts_with("gfx125") {
                let details = object.kernels.iter_mut().flat_map(|kernel| &mut kernel.details);
                details.flat_map(|it| &mut it.descriptor).for_each(|descriptor| descriptor.rsrc2 &= !0x40);
            }
        }),
    ),
    faulty(
        "launch: takes the preload field for reserved",
        "descriptor.user-sgprs",
        Fault::File(|asked, outcome| {
            let details = outcome.objects.iter().flat_map(|it| &it.kernels).flat_map(|kernel| &kernel.details);
            let preloads = details.flat_map(|it| &it.descriptor).any(|it| {
                let before =
                    [&it.rsrc1.to_le_bytes()[..], &it.rsrc2.to_le_bytes(), &it.properties.to_le_bytes()].concat();
                positions(asked.bytes, &before).iter().any(|at| number(asked.bytes, at + before.len(), 2) > 0)
            });
            refuse_sound(outcome, preloads);
        }),
    ),
    faulty(
        "launch: loads an object whose descriptor is local",
        "descriptor.global",
        Fault::Object(|_, object| {
            for load in object.load.iter_mut().filter(|load| load.reason.contains("local")) {
                load.verdict = Verdict::Best;
            }
        }),
    ),
    faulty(
        "wrapper: steps through the records by 24 bytes",
        "carrier.wrappers",
        Fault::File(|asked, outcome| {
            if let [first, second, ..] = positions(asked.bytes, b"FPIH\x01\0\0\0")[..]
                && second - first != 24
            {
                outcome.objects.retain(|object| object.bundle == Some(0));
            }
        }),
    ),
    faulty(
        "wrapper: takes each record of a library without bundles for rewritten",
        "carrier.wrappers",
        Fault::File(|_, outcome| give_up(outcome, found(outcome, "carrier.wrappers"), FileStatus::NoCode)),
    ),
];
