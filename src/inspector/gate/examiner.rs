//! Works out how one file or one set serves one device.
//!
//! A file serves it if each of its bundles does. A set does if its index leads to all that it names, each family has a
//! file that loads, and no file for the device fails or is missing.

use std::collections::{BTreeMap, BTreeSet};

use super::gap::{Fault, Part, PartNames, Refusal};
use super::gpu_name::{for_any_gpu, for_gpu};
use super::runtime::{LoadResult, Runtime, Service, must_load};
use super::sets::{Role, Set, SetMember, is_at_top};
use super::shipped::ShippedFile;
use super::split::Archives;
use super::tensile::Followed;
use super::verdict::{Answer, Coverage};
use crate::id::Device;

/// What stands for the kernels of a bundle that has none.
const NO_KERNELS: &str = "(no kernels)";

#[derive(Clone, Copy)]
pub(super) struct Examiner<'s> {
    pub archives: &'s Archives,
    pub runtime: Runtime,
}

/// How one file of a set serves a device.
struct Tried<'s> {
    member: &'s SetMember<'s>,
    result: LoadResult,
}

impl Examiner<'_> {
    pub fn file(&self, file: &ShippedFile, device: &Device) -> Answer {
        with_each_setting(device, |device| self.settled_file(file, device))
    }

    pub fn set(&self, set: &Set, device: &Device) -> Answer {
        with_each_setting(device, |device| self.settled_set(set, device))
    }

    /// A library has a bundle for each source file. The runtime chooses from each on its own, so the worst one counts.
    fn settled_file(&self, file: &ShippedFile, device: &Device) -> Answer {
        let mut service = Service::unconditional(Coverage::Yes);
        let (mut lacking, mut parts) = (Vec::new(), Vec::new());
        let mut take = |result: LoadResult, index: Option<u64>, names: &dyn Fn() -> PartNames| match result {
            Ok(of_bundle) => service.require(of_bundle),
            Err(refusal) => {
                lacking.extend(index);
                parts.push(Part { names: names(), refusal });
            }
        };
        for bundle in &file.content.bundles {
            let names = &bundle.kernels.names;
            let names = || if names.is_empty() { [NO_KERNELS.into()].into() } else { names.clone() };
            take(self.runtime.choose(bundle, device), bundle.index, &names);
        }
        if let Some(split) = file.content.split() {
            for (&index, result) in split.indexes.iter().zip(self.archives.load(file, split, device, &self.runtime)) {
                take(result, Some(index), &|| self.archives.names_of_bundle(split, index));
            }
        }
        let mut answer = Answer { lacking, ..Answer::new(service.coverage, service.runtime_conditions) };
        match parts.first() {
            Some(first) if parts.len() == file.content.bundle_count() => answer.set_whole_gap(first.refusal.clone()),
            _ => answer.set_gap(parts),
        }
        answer
    }

    /// Whether all of a file loads.
    fn load(&self, file: &ShippedFile, device: &Device) -> LoadResult {
        let answer = self.settled_file(file, device);
        match answer.refusal {
            Some(refusal) => Err(refusal),
            None => Ok(Service { coverage: answer.verdict, runtime_conditions: answer.runtime_conditions }),
        }
    }

    fn settled_set(&self, set: &Set, device: &Device) -> Answer {
        let members = set.members.iter().filter(|member| member.role != Role::Indexed && may_be_for(member, device));
        let tried = Vec::from_iter(members.map(|member| Tried { member, result: self.load(member.file, device) }));
        let mut services = Vec::from_iter(tried.iter().flat_map(|file| file.result.clone()));
        let (mut parts, mut libraries) = (Vec::new(), Vec::new());
        for (path, library) in &set.libraries {
            let followed = library.follow(device.processor(), &|file| self.load(file, device));
            let Some(Followed { services: loaded, parts: lacking }) = followed else { continue };
            services.extend(loaded);
            parts.extend(lacking.into_iter().map(|part| file_part(&format!("{path}{}", part.name()), part.refusal)));
            libraries.push(path.as_str());
        }
        let mut answer = combined(&services);
        let is_failing = |file: &&Tried| file.result.is_err() && is_required(file.member, device, answer.verdict);
        let failing = Vec::from_iter(tried.iter().filter(is_failing));

        let lacks_library = set.libraries.iter().any(|(path, _)| is_at_top(path)) && libraries.is_empty();
        if lacks_library {
            answer.set_whole_gap(built_only_for(set.members.iter().filter(|member| member.role == Role::Indexed)));
        } else if services.is_empty() && libraries.is_empty() {
            let closest = failing.first().copied().or(tried.first()).and_then(|file| file.result.clone().err());
            answer.set_whole_gap(closest.unwrap_or_else(|| built_only_for(set.members.iter())));
        } else {
            for Tried { member, result } in &failing {
                parts.extend(result.clone().err().map(|refusal| file_part(&member.name, refusal)));
            }
            // A file that is there and does not load has been named, and is not missing as well.
            let present =
                Vec::from_iter(tried.iter().filter(|file| file.result.is_ok()).chain(failing).map(|it| it.member));
            parts.extend(unserved_families(set, &present, device));
            for name in set.census.missing(device, present.iter().map(|member| member.name.as_str()).chain(libraries)) {
                let refusal = Refusal::new(Fault::Absent, "every other GPU has such a file");
                parts.push(Part::new([&for_gpu(name, device.processor()), name], refusal));
            }
            answer.set_gap(parts);
        }
        answer
    }
}

/// A device has xnack off unless it says otherwise. Its sramecc depends on the board, so there each setting is tried.
///
/// If only one is served, that becomes a condition, unless the other has code that is broken.
fn with_each_setting(device: &Device, examine: impl Fn(&Device) -> Answer) -> Answer {
    let usual = device.out_of_the_box();
    let mut answers = Vec::from_iter(usual.settled().into_iter().map(|variant| (examine(&variant), variant)));
    let is_served_in_part = answers.iter().any(|(answer, _)| answer.verdict == Coverage::No);
    answers.sort_by_key(|(answer, _)| match answer.verdict {
        Coverage::No if answer.is_broken() => (0, 0),
        Coverage::No => (2, if answer.is_whole_gap() { usize::MAX } else { answer.parts.len() }),
        // The worse of two that are served counts.
        served => (1, Coverage::No as usize - served as usize),
    });
    let (mut answer, variant) = answers.swap_remove(0);
    if is_served_in_part && answer.verdict != Coverage::No {
        let (stated, settled) = (usual.to_string(), variant.to_string());
        let added = settled.split(':').filter(|setting| !stated.split(':').any(|other| other == *setting));
        answer.conditions = added.map(str::to_owned).collect();
    }
    Answer { device: device.to_string(), ..answer }
}

/// Whether a file of a set is worth trying on a device. A split library does not show which GPUs it has code for.
fn may_be_for(member: &SetMember, device: &Device) -> bool {
    let content = &member.file.content;
    content.has_entry_for(device) || content.split().is_some() || member.is_named_for(device.processor())
}

/// Whether a file of a set must load on a device that the other files serve as well as `others`.
fn is_required(member: &SetMember, device: &Device, others: Coverage) -> bool {
    let mut entries = member.file.content.entries();
    member.is_named_for(device.processor()) || entries.any(|entry| must_load(entry, device, others))
}

/// How the files of a set that load serve a device together.
fn combined(services: &[Service]) -> Answer {
    let coverage = services.iter().map(|service| service.coverage).min().unwrap_or(Coverage::No);
    // The runtime must take all the files that serve the device best, and need not take their fallbacks.
    let best = services.iter().filter(|service| service.coverage == coverage);
    let conditions = best.flat_map(|service| &service.runtime_conditions).cloned().collect();
    Answer { count: Some(services.len() as u64), ..Answer::new(coverage, conditions) }
}

/// A part for each family that has none of the `present` files.
fn unserved_families(set: &Set, present: &[&SetMember], device: &Device) -> Vec<Part> {
    let family = |member: &SetMember| if let Role::InFamily(number) = member.role { Some(number) } else { None };
    let served: BTreeSet<usize> = present.iter().filter_map(|member| family(member)).collect();
    // In trees for GPUs, one can have nothing but a Tensile library.
    let is_needed = |member: &&SetMember| !member.is_by_product() && (set.libraries.is_empty() || !member.is_counted());
    let mut unserved: BTreeMap<usize, Vec<&SetMember>> = BTreeMap::new();
    for member in set.members.iter().filter(is_needed) {
        if let Some(number) = family(member).filter(|number| !served.contains(number)) {
            unserved.entry(number).or_default().push(member);
        }
    }
    let part = |members: Vec<&SetMember>| {
        let own = for_gpu(&for_any_gpu(&members[0].name), device.processor());
        let names = [own.as_str()].into_iter().chain(members.iter().map(|member| member.name.as_str()));
        Part::new(names, built_only_for(members.iter().copied()))
    };
    unserved.into_values().map(part).collect()
}

fn file_part(name: &str, refusal: Refusal) -> Part {
    Part::new([name, &for_any_gpu(name)], refusal)
}

fn built_only_for<'m>(members: impl Iterator<Item = &'m SetMember<'m>>) -> Refusal {
    Refusal::built_only_for(members.flat_map(|member| &member.file.content.processors).map(String::as_str))
}
