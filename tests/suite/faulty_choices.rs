//! Selectors, matchers and descriptor readers that have the wrong idea of what a device can launch.

use gfxconform::id::Device;
use gfxconform::outcome::*;
use serde_json::{Value, json};

use crate::faulty::{Fault, Faulty, faulty, processor, verdict};

fn is_generic(processor: &str) -> bool {
    processor.ends_with("-generic")
}

fn is_same(object: &Object, device: &Target) -> bool {
    object.target.as_ref() == Some(device)
}

/// As a family is guessed from the start of a name.
fn shares_number(processor: &str, device: &Target) -> bool {
    processor.strip_suffix("-generic").is_some_and(|start| device.processor.starts_with(&start.replace('-', "")))
}

fn is_for(object: &Object, device: &Target) -> bool {
    object.target.as_ref().is_some_and(|target| device.to_string().parse::<Device>().unwrap().runs(target).is_ok())
}

fn misread(reply: &mut Value, name: &str, read: fn(u64) -> u64) {
    for object in reply["objects"].as_array_mut().unwrap() {
        for kernel in object["kernels"].as_array_mut().unwrap() {
            if let Some(value) = kernel.get_mut("directives").and_then(|directives| directives.get_mut(name)) {
                *value = json!(read(value.as_u64().unwrap()));
            }
        }
    }
}

pub const ALL: &[Faulty] = &[
    faulty(
        "pick: does not take gfx9-generic",
        "load.generic",
        Fault::Pick(|object, _, is_right| is_right && processor(object) != "gfx9-generic"),
    ),
    faulty(
        "pick: has a table of families from before gfx1152",
        "load.generic",
        Fault::Pick(|object, device, is_right| {
            is_right && !(is_generic(processor(object)) && device.processor == "gfx1152")
        }),
    ),
    faulty(
        "pick: guesses the family from the name",
        "target.undocumented-processor",
        Fault::Pick(|object, device, is_right| {
            is_right
                || !is_for(object, device)
                    && device.xnack == Setting::Unsupported
                    && shares_number(processor(object), device)
        }),
    ),
    faulty(
        "pick: takes only the same target",
        "load.features",
        Fault::Pick(|object, device, is_right| is_right && (is_same(object, device) || is_generic(processor(object)))),
    ),
    faulty(
        "pick: overlooks the features",
        "load.features",
        Fault::Pick(|object, device, is_right| {
            is_right || processor(object) == device.processor && !is_for(object, device)
        }),
    ),
    faulty(
        "pick: compares kinds as text",
        "load.hip-kinds",
        Fault::Pick(|object, _, is_right| {
            is_right && object.bundle_id.as_ref().is_some_and(|id| id.starts_with("hip-"))
        }),
    ),
    faulty(
        "pick: takes the first that fits",
        "load.preference",
        Fault::Pick(|object, _, is_right| {
            is_right || object.load.as_ref().is_some_and(|it| it.verdict == Verdict::Yes)
        }),
    ),
    faulty(
        "pick: takes an object that is not linked",
        "load.shared-object",
        Fault::Pick(|object, device, is_right| {
            is_right || is_for(object, device) && object.load.as_ref().is_some_and(|it| it.reason.contains("ET_DYN"))
        }),
    ),
    faulty(
        "runs: does not take gfx9-generic",
        "load.generic",
        Fault::Runs(|target, _, runs| runs && target.processor != "gfx9-generic"),
    ),
    faulty(
        "runs: has a table of families from before gfx1152",
        "load.generic",
        Fault::Runs(|target, device, runs| runs && !(is_generic(&target.processor) && device.processor == "gfx1152")),
    ),
    faulty(
        "runs: takes gfx11-generic for gfx1170",
        "target.undocumented-processor",
        Fault::Runs(|target, device, runs| {
            runs || target.processor == "gfx11-generic" && device.processor == "gfx1170"
        }),
    ),
    faulty(
        "runs: takes only the same target",
        "load.features",
        Fault::Runs(|target, device, runs| runs && (target == device || is_generic(&target.processor))),
    ),
    faulty(
        "runs: overlooks the features",
        "load.features",
        Fault::Runs(|target, device, runs| runs || target.processor == device.processor),
    ),
    faulty(
        "launch: reads five bits of the count of user SGPRs",
        "descriptor.directives",
        Fault::Json(|reply| misread(reply, "user_sgpr_count", |count| count & 31)),
    ),
    faulty(
        "launch: reads six bits of the prefetch size on GFX12",
        "descriptor.directives",
        Fault::Json(|reply| misread(reply, "inst_pref_size", |size| size & 63)),
    ),
    faulty(
        "launch: takes bytes 58 and 59 for reserved",
        "descriptor.directives",
        Fault::Json(|reply| misread(reply, "user_sgpr_kernarg_preload_length", |_| 0)),
    ),
    faulty(
        "launch: loads an object whose descriptor is local",
        "descriptor.global",
        Fault::Object(|_, object| {
            let is_local = object.load.as_ref().is_some_and(|load| load.reason.contains("local symbol"));
            verdict(object, is_local, Verdict::Best);
        }),
    ),
    faulty(
        "decimal: reads the major version of an object for gfx90a as 90",
        "target.isa-version",
        Fault::Object(|_, object| {
            object.isa_version = object.isa_version.map(|it| if it == [9, 0, 10] { [90, 0, 0] } else { it })
        }),
    ),
];
