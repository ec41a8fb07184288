//! Inspectors that list everything rightly, and extract or launch it wrongly.

use gfxconform::outcome::*;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::faulty::{Asked, Fault, Faulty, faulty, found, give_up, processor};

fn take(object: &mut Object, bytes: &[u8]) {
    object.size = Some(bytes.len() as u64);
    object.sha256 = Some(Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect());
}

/// Ends a payload that lies in the file where `end` says.
fn cut(asked: &Asked, object: &mut Object, end: fn(&[u8]) -> Option<usize>) {
    let Some((offset, size)) = object.offset.zip(object.size).filter(|_| object.sha256.is_some()) else { return };
    let payload = &asked.bytes[offset as usize..][..size as usize];
    take(object, &payload[..end(payload).unwrap_or(usize::MAX).min(payload.len())]);
}

fn find(bytes: &[u8], magic: &[u8]) -> Option<usize> {
    bytes.windows(magic.len()).position(|window| window == magic)
}

fn details(object: &mut Object) -> impl Iterator<Item = &mut KernelDetails> {
    object.kernels.iter_mut().filter_map(|kernel| kernel.details.as_deref_mut())
}

/// Places each argument after the one before, at the alignment that `guess` gives it.
fn lay_out(object: &mut Object, guess: fn(&Argument) -> Option<u64>) {
    for arguments in details(object).filter_map(|it| it.args.as_mut()) {
        let mut end = 0u64;
        for argument in arguments {
            argument.offset = guess(argument).map(|align| end.next_multiple_of(align)).or(argument.offset);
            end = argument.offset.unwrap_or(0) + argument.size.unwrap_or(0);
        }
    }
}

fn recount(object: &mut Object, count: impl Fn(&Descriptor, &mut Registers)) {
    for KernelDetails { descriptor, allocated_registers, .. } in details(object) {
        descriptor.iter().zip(allocated_registers).for_each(|(descriptor, registers)| count(descriptor, registers));
    }
}

fn vgpr_blocks(descriptor: &Descriptor) -> u64 {
    u64::from(descriptor.rsrc1 & 63) + 1
}

pub const ALL: &[Faulty] = &[
    faulty(
        "extract: ends a payload at the bundle magic",
        "payload.exact",
        Fault::Object(|asked, object| cut(asked, object, |bytes| find(bytes, b"__CLANG_OFFLOAD_BUNDLE__"))),
    ),
    faulty(
        "extract: ends a payload at CCOB",
        "payload.exact",
        Fault::Object(|asked, object| cut(asked, object, |bytes| find(bytes, b"CCOB"))),
    ),
    faulty(
        "extract: ends a code object with its section table",
        "payload.exact",
        Fault::Object(|asked, object| {
            cut(asked, object, |elf| {
                let table = u64::from_le_bytes(elf.strip_prefix(b"\x7fELF\x02")?.get(35..43)?.try_into().ok()?);
                (table > 0 && *elf.get(60)? > 0).then(|| (table as usize).saturating_add(64 * usize::from(elf[60])))
            })
        }),
    ),
    faulty(
        "extract: takes final zeros for padding",
        "payload.exact",
        Fault::Object(|asked, object| cut(asked, object, |bytes| bytes.ends_with(&[0; 20]).then_some(4))),
    ),
    faulty(
        "extract: ends a payload at the next entry",
        "payload.exact",
        Fault::File(|asked, outcome| {
            for index in 1..outcome.objects.len() {
                let [this, next] = &mut outcome.objects[index - 1..=index] else { unreachable!() };
                let range = this.offset.zip(next.offset).filter(|_| this.bundle == next.bundle && this.size > Some(0));
                if let Some(bytes) = range.and_then(|(start, end)| asked.bytes.get(start as usize..end as usize)) {
                    take(this, bytes);
                }
            }
        }),
    ),
    faulty(
        "extract: copies from a compressed bundle without inflating it",
        "payload.inflated",
        Fault::Object(|asked, object| {
            if object.offset.is_none() && object.member.is_none() {
                take(object, &asked.bytes[..asked.bytes.len().min(object.size.unwrap_or(0) as usize)]);
            }
        }),
    ),
    faulty(
        "extract: lets an offset wrap",
        "bundle.entry-in-bounds",
        Fault::File(|asked, outcome| {
            if found(outcome, "bundle.entry-in-bounds") && find(asked.bytes, &(-4096i64).to_le_bytes()).is_some() {
                outcome.status = FileStatus::Complete;
            }
        }),
    ),
    faulty(
        "extract: counts an offset from its bundle",
        "payload.offset",
        Fault::Object(|asked, object| {
            let before = object.offset.map(|offset| &asked.bytes[..offset as usize]);
            let bundle = before.and_then(|it| it.windows(24).rposition(|window| window == b"__CLANG_OFFLOAD_BUNDLE__"));
            object.offset = object.offset.map(|offset| offset - bundle.unwrap_or(0) as u64);
        }),
    ),
    faulty(
        "args: aligns a struct to 8 by its size",
        "kernel.argument-places",
        Fault::Object(|_, object| lay_out(object, |argument| (argument.size > Some(8)).then_some(8))),
    ),
    faulty(
        "args: aligns hidden arguments to 8",
        "kernel.argument-places",
        Fault::Object(|_, object| {
            lay_out(object, |it| {
                let is_hidden = it.value_kind.as_ref().is_some_and(|kind| kind.starts_with("hidden_"));
                (is_hidden && it.size == Some(8) && it.offset.is_some_and(|offset| offset % 8 > 0)).then_some(8)
            })
        }),
    ),
    faulty(
        "args: refuses an odd offset",
        "kernel.argument-places",
        Fault::File(|_, outcome| {
            let mut arguments = outcome.objects.iter_mut().flat_map(details).flat_map(|it| it.args.iter().flatten());
            let is_odd = arguments.any(|argument| argument.offset.is_some_and(|offset| offset % 2 == 1));
            drop(arguments);
            give_up(outcome, is_odd && outcome.status.is_sound(), FileStatus::Malformed);
        }),
    ),
    faulty(
        "descriptor: reads each resource word 4 bytes early",
        "descriptor.fields",
        Fault::Object(|_, object| {
            for it in details(object).filter_map(|it| it.descriptor.as_mut()) {
                (it.rsrc3, it.rsrc1, it.rsrc2) = (0, it.rsrc3, it.rsrc1);
            }
        }),
    ),
    faulty(
        "descriptor: reads the entry offset without its sign",
        "descriptor.fields",
        Fault::Json(|reply| {
            let offset = reply.pointer_mut("/objects/0/kernels/0/descriptor/entry_offset");
            offset.into_iter().for_each(|offset| *offset = json!(offset.as_i64().unwrap().cast_unsigned()));
        }),
    ),
    faulty(
        "descriptor: has blocks of 4 VGPRs on gfx950 too",
        "descriptor.granules",
        Fault::Object(|_, object| {
            if processor(object) == "gfx950" {
                recount(object, |descriptor, registers| registers.vgprs = 4 * vgpr_blocks(descriptor));
            }
        }),
    ),
    faulty(
        "descriptor: overlooks the wavefront size",
        "descriptor.granules",
        Fault::Object(|_, object| {
            if processor(object).starts_with("gfx10") {
                recount(object, |descriptor, registers| registers.vgprs = 4 * vgpr_blocks(descriptor));
            }
        }),
    ),
    faulty(
        "descriptor: has blocks of 16 SGPRs, so that a count of 2 is 48",
        "descriptor.granules",
        Fault::Object(|_, object| recount(object, |_, registers| registers.sgprs = registers.sgprs.map(|it| 2 * it))),
    ),
    faulty(
        "descriptor: trusts a kernarg size of 0",
        "descriptor.agrees",
        Fault::Object(|_, object| {
            for kernel in &mut object.kernels {
                if kernel.details.iter().flat_map(|it| &it.descriptor).any(|it| it.kernarg_size == 0) {
                    kernel.kernarg_segment_size = kernel.kernarg_segment_size.and(Some(0));
                }
            }
        }),
    ),
    faulty(
        "descriptor: looks for the name with .kd after it",
        "kernel.symbol",
        Fault::Object(|_, object| {
            for kernel in object.kernels.iter_mut().filter(|it| it.symbol != Some(format!("{}.kd", it.name))) {
                kernel.details.iter_mut().for_each(|details| details.descriptor = None);
            }
        }),
    ),
    faulty(
        "descriptor: takes the gap to the next kernel for the size of the code",
        "kernel.code-size",
        Fault::Object(|_, object| {
            details(object).for_each(|it| it.code_size = it.code_size.map(|size| size.next_multiple_of(256)));
        }),
    ),
    faulty(
        "decimal: reads the stepping as a decimal digit",
        "target.isa-version",
        Fault::Id(|_, outcome| outcome.isa_version.iter_mut().for_each(|version| version[2] %= 10)),
    ),
    faulty(
        "silence: passes over the code objects in ordinary data",
        "carrier.embedded",
        Fault::File(|_, outcome| outcome.objects.retain(|object| object.embedded_in.is_none())),
    ),
    faulty(
        "silence: takes a kpack archive for a file without code",
        "kpack.layout",
        Fault::File(|asked, outcome| give_up(outcome, asked.bytes.starts_with(b"KPAK"), FileStatus::NoCode)),
    ),
    faulty(
        "split: takes what is left of a split library's fat binary for damage",
        "kpack.split",
        Fault::Bytes(|bytes| {
            if let Some(at) = bytes.windows(8).position(|window| window == b".kpackrf") {
                bytes[at] = b'_';
            }
        }),
    ),
];
