//! Asks each file and each set about each device.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::runtime::{Runtime, Served, Service, built_only_for, comes_near, is_meant};
use super::sets::{self, Member, Set, SetPath};
use super::split::Archives;
use super::survey::{Shipped, Survey, distinct};
use super::verdict::KnownAs;
use super::{Answer, Coverage, FileVerdict, Override, SetVerdict, Verdict};
use crate::id::Device;
use crate::inspect::{FileLocation, nested_name};
use crate::outcome::{SCHEMA, path_text, slashed_path};
use crate::spec::Processor;
use crate::spec::therock::{CLASSES, DATA_CENTER};

/// What stands for the kernels of a bundle that has none.
const NO_KERNELS: &str = "(no kernels)";

pub(super) struct Judge<'s> {
    survey: &'s Survey,
    roots: Vec<&'s Path>,
    archives: &'s Archives,
    runtime: Runtime,
    alone: HashSet<&'s FileLocation>,
    sets: Vec<Set<'s>>,
}

impl<'s> Judge<'s> {
    pub fn new(survey: &'s Survey, archives: &'s Archives, runtime: Runtime) -> Judge<'s> {
        let files = survey.shipped.iter().filter(|file| file.content.has_code() && !archives.is_in_use(file));
        let (alone, sets) = sets::group(files.collect());
        let alone = alone.into_iter().map(|file| &file.location).collect();
        Judge { survey, roots: survey.roots(), archives, runtime, alone, sets }
    }

    pub fn verdict(&self, devices: &[Device]) -> Verdict {
        let Survey { inputs, shipped, packages, inspected, unreadable } = self.survey;
        let is_listed = |file: &&Shipped| self.alone.contains(&file.location) || !file.content.errors.is_empty();
        // What is damaged may have held code.
        let filled_inputs = HashSet::<_>::from_iter(shipped.iter().map(|file| file.input));
        let filled_paths = HashSet::<_>::from_iter(shipped.iter().map(|file| &file.location.path));
        let empty_inputs = inputs.iter().zip(0..).filter(|(_, index)| !filled_inputs.contains(index)).map(|it| it.0);
        let empty_packages = packages.iter().filter(|package| !filled_paths.contains(package));
        let were_read = |paths: Vec<&std::path::PathBuf>| {
            let names = paths.into_iter().map(|path| path_text(path).into_owned());
            names.filter(|name| unreadable.iter().all(|it| it.path != *name)).collect()
        };
        Verdict {
            schema: SCHEMA,
            devices: devices.iter().map(Device::to_string).collect(),
            inspected: *inspected,
            files: shipped.iter().filter(is_listed).map(|file| self.file_verdict(file, devices)).collect(),
            sets: self.sets.iter().map(|set| self.set_verdict(set, devices)).collect(),
            without_code: were_read(distinct(empty_inputs.clone().chain(empty_packages))),
            inputs_without_code: were_read(empty_inputs.collect()),
            unreadable: unreadable.clone(),
            ..Verdict::default()
        }
    }

    fn file_verdict(&self, file: &Shipped, devices: &[Device]) -> FileVerdict {
        let (content, location) = (&file.content, &file.location);
        let path = path_text(&location.path).into_owned();
        let devices = if self.alone.contains(location) { devices } else { &[] };
        FileVerdict {
            known_as: self.known_as(file.input, &packages_around(location), &location.own_path()),
            path,
            member: location.member(),
            status: content.status,
            bundles: (content.units.len() + content.split().map_or(0, |split| split.indexes.len())) as u64,
            devices: devices.iter().map(|device| self.file_answer(file, device)).collect(),
            errors: content.errors.clone(),
            accepted: None,
        }
    }

    fn set_verdict(&self, set: &Set, devices: &[Device]) -> SetVerdict {
        let SetPath { packages, folder } = &set.path;
        let files = || set.members.iter().map(|member| member.file);
        let processors = BTreeSet::from_iter(files().flat_map(|file| file.content.processors.iter().cloned()));
        let folder = if folder.is_empty() { "." } else { folder };
        // Packages that differ in a GPU's name are shown as one only if there are several.
        let around = |file: &Shipped| Vec::from_iter(packages_around(&file.location).into_iter().take(packages.len()));
        let shown = BTreeSet::from_iter(files().map(around));
        let shown = shown.first().filter(|_| shown.len() == 1).unwrap_or(packages);
        SetVerdict {
            path: nested_name(shown),
            folder: folder.to_owned(),
            only_file: if let [only] = &set.members[..] { Some(only.file.location.own_path()) } else { None },
            files: set.members.len() as u64,
            objects: files().map(|file| file.content.offers().count() as u64).sum(),
            processors: processors.into_iter().collect(),
            devices: devices.iter().map(|device| self.set_answer(set, device)).collect(),
            known_as: self.known_as(set.members[0].file.input, packages, folder),
        }
    }

    /// A package's name and the directory of a build change from one release to the next, so `short` has neither.
    fn known_as(&self, input: usize, packages: &[String], path: &str) -> KnownAs {
        let short = match Path::new(path).strip_prefix(self.roots[input]).ok().filter(|_| packages.is_empty()) {
            Some(inside) if inside.as_os_str().is_empty() => ".".to_owned(),
            Some(inside) => slashed_path(inside),
            None => path.to_owned(),
        };
        KnownAs { short, full: [packages, &[path.to_owned()]].concat().join("/") }
    }

    /// The runtime chooses from each bundle on its own, so the worst one counts.
    fn file_answer(&self, file: &Shipped, device: &Device) -> Answer {
        let content = &file.content;
        let mut bundles: Vec<(Option<u64>, Served)> =
            content.units.iter().map(|unit| (unit.bundle, self.runtime.choose(unit, device))).collect();
        if let Some(split) = content.split() {
            let served = self.archives.serve(file, split, device, &self.runtime);
            bundles.extend(split.indexes.iter().copied().map(Some).zip(served));
        }
        let services = || bundles.iter().filter_map(|(_, served)| served.as_ref().ok());
        let mut answer = Answer::served(
            device.to_string(),
            Service {
                coverage: services().map(|it| it.coverage).max().unwrap_or(Coverage::Yes),
                settings: services().flat_map(|it| it.settings.iter().cloned()).collect(),
                releases: services().flat_map(|it| it.releases.iter().cloned()).collect(),
            },
        );
        let lacking = Vec::from_iter((0..bundles.len()).filter(|&at| bundles[at].1.is_err()));
        if let Some(reason) = bundles.iter().find_map(|(_, served)| served.as_ref().err()) {
            let parts = lacking.iter().filter(|_| lacking.len() < bundles.len()).map(|&at| self.kernels(file, at));
            answer.lack(reason.clone(), parts.collect());
            answer.lacking = lacking.iter().filter_map(|&at| bundles[at].0).collect();
        } else if let Some(feature) = contradiction(&answer.conditions) {
            answer.lack(format!("some of its code needs {feature}+, and some {feature}-"), Vec::new());
        }
        answer
    }

    /// The names of the bundle at this position: those of the file's own come first, then those that have moved.
    fn kernels(&self, file: &Shipped, position: usize) -> Arc<[String]> {
        let units = &file.content.units;
        match (units.get(position), file.content.split()) {
            (Some(unit), _) if !unit.kernels.is_empty() => unit.kernels.clone(),
            (None, Some(split)) => self.archives.kernels(split, split.indexes[position - units.len()]),
            _ => [NO_KERNELS.to_owned()].into(),
        }
    }

    /// Some file must load, and so must every file that is meant for the device.
    fn set_answer(&self, set: &Set, device: &Device) -> Answer {
        let is_concerned = |member: &&Member| {
            let content = &member.file.content;
            comes_near(content.offers(), device) || content.split().is_some() || member.is_named_for(device.processor())
        };
        let answers = set.members.iter().filter(is_concerned).map(|it| (it, self.file_answer(it.file, device)));
        let (loading, refused): (Vec<_>, Vec<_>) = answers.partition(|(_, answer)| answer.verdict != Coverage::No);
        let best = best_service(loading.iter().map(|(_, answer)| answer));
        let coverage = best.coverage;
        let is_needed = |(member, _): &&(&Member, Answer)| {
            member.is_named_for(device.processor())
                || member.file.content.offers().any(|it| is_meant(it, device, coverage))
        };
        let failing = Vec::from_iter(refused.iter().filter(is_needed));
        let reason_of = |(_, answer): &(&Member, Answer)| answer.reason.clone().unwrap_or_default();

        let mut answer = Answer { count: Some(loading.len() as u64), ..Answer::served(device.to_string(), best) };
        if loading.is_empty() {
            let processors = set.members.iter().flat_map(|it| &it.file.content.processors).map(String::as_str);
            let closest = failing.first().copied().or(refused.first());
            answer.lack(closest.map_or_else(|| built_only_for(processors), reason_of), Vec::new());
        } else if let Some(first) = failing.first() {
            answer.lack(reason_of(first), failing.iter().map(|(member, _)| [member.name.clone()].into()).collect());
        } else if coverage == Coverage::Yes
            && let Some((lost, common)) = set.census.lost(device.processor(), loading.iter().map(|(member, _)| *member))
        {
            let reason = format!("it has only {}, and the other GPUs have {common} files in common", loading.len());
            answer.lack(reason, lost.into_iter().map(|name| [name].into()).collect());
        }
        answer
    }

    /// The GPU of the same family that the most files and sets serve, if it has code where the device has none at all.
    pub fn override_for(&self, device: &Device, verdict: &Verdict) -> Option<Override> {
        let generic = Processor::named(device.processor())?.generic()?;
        // Each of these has instructions that the others of its family lack, and libraries use them.
        if CLASSES.iter().any(|(class, members)| *class == DATA_CENTER && members.contains(&device.processor())) {
            return None;
        }
        let name = device.to_string();
        let own = Vec::from_iter(verdict.answers().filter(|answer| answer.device == name));
        let is_empty = |answer: &Answer| answer.verdict == Coverage::No && answer.parts.is_empty();
        own.iter().find(|answer| is_empty(answer))?;
        let gaps_of = |row: &'static Processor| {
            let answers = self.answers(&row.name.parse().ok()?);
            own.iter().zip(&answers).find(|(own, other)| is_empty(own) && other.verdict == Coverage::Yes)?;
            Some((answers.iter().filter(|answer| answer.is_gap()).count(), row.name))
        };
        let siblings =
            Processor::all().iter().filter(|row| row.generic() == Some(generic) && row.name != device.processor());
        let (_, sibling) = siblings.filter_map(gaps_of).min_by_key(|(gaps, _)| *gaps)?;
        let [major, minor, stepping] = Processor::isa_version(sibling)?;
        Some(Override { device: name, sibling: sibling.to_owned(), version: format!("{major}.{minor}.{stepping}") })
    }

    /// In the order of a verdict.
    fn answers(&self, device: &Device) -> Vec<Answer> {
        let files = self.survey.shipped.iter().filter(|file| self.alone.contains(&file.location));
        let sets = self.sets.iter().map(|set| self.set_answer(set, device));
        files.map(|file| self.file_answer(file, device)).chain(sets).collect()
    }
}

/// The outermost first.
fn packages_around(file: &FileLocation) -> Vec<String> {
    let names = [path_text(&file.path).into_owned()].into_iter().chain(file.members.iter().cloned());
    names.take(file.members.len()).collect()
}

/// How the files that load serve a device together. The runtime must take all those that serve it best.
fn best_service<'a>(loading: impl Iterator<Item = &'a Answer> + Clone) -> Service {
    let coverage = loading.clone().map(|answer| answer.verdict).min().unwrap_or(Coverage::No);
    let settings = loading.clone().map(|answer| answer.conditions.clone()).reduce(|all, own| &all & &own);
    let best = loading.filter(|answer| answer.verdict == coverage);
    Service {
        coverage,
        settings: settings.unwrap_or_default(),
        releases: best.flat_map(|it| it.runtime_conditions.clone()).collect(),
    }
}

/// A feature that is needed both on and off.
fn contradiction(settings: &BTreeSet<String>) -> Option<&str> {
    settings.iter().filter_map(|setting| setting.strip_suffix('+')).find(|name| settings.contains(&format!("{name}-")))
}
