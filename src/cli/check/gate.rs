//! Decides, for each file and device, whether every bundle has code that loads.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::cli::files::Subject;
use crate::cli::inspect::all_findings;
use crate::id::{Device, EntryId, TargetId};
use crate::inspect::{Candidate, Report};
use crate::outcome::{FileStatus, Finding, Kind, Object, SCHEMA, Setting, Severity, Target};

/// What the runtime can do, beyond what the device decides.
#[derive(Clone, Copy)]
pub(super) struct Runtime {
    pub newest_version: Option<u32>,
    pub jit: bool,
}

/// How well a device is served, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Coverage {
    Yes,
    Generic,
    Jit,
    No,
}

/// How one file, or one set of bare code objects, serves one device.
#[derive(Serialize)]
pub(super) struct Answer {
    pub device: String,
    /// That of the bundle which serves it worst.
    pub verdict: Coverage,
    /// The indexes of the bundles that lack code for it.
    pub lacking: Vec<u64>,
    /// The settings that the code needs and the device leaves open.
    pub conditions: BTreeSet<String>,
    /// Why the first of them lacks it.
    pub reason: Option<String>,
}

/// A file with AMD code in bundles, or with an error.
#[derive(Serialize)]
pub(super) struct File {
    pub path: String,
    pub member: Option<String>,
    pub status: FileStatus,
    /// How many bundles have AMD entries.
    pub bundles: u64,
    /// Empty if there is no such bundle.
    pub devices: Vec<Answer>,
    pub errors: Vec<Finding>,
}

/// Bare code objects that are judged together.
#[derive(Serialize)]
pub(super) struct Set {
    /// Their wheel; null for all that are in none.
    pub path: Option<String>,
    pub objects: u64,
    pub devices: Vec<Answer>,
}

#[derive(Serialize)]
pub(super) struct Verdict {
    schema: u32,
    pub passed: bool,
    pub devices: Vec<String>,
    /// How many files and wheel members were read.
    pub inspected: u64,
    pub files: Vec<File>,
    pub sets: Vec<Set>,
}

/// An AMD entry, as far as the gate needs it.
struct Offer {
    candidate: Candidate,
    target: Option<Target>,
    version: Option<u32>,
}

pub(super) struct Gate {
    devices: Vec<Device>,
    runtime: Runtime,
    inspected: u64,
    files: Vec<File>,
    bare: BTreeMap<Option<String>, Vec<Offer>>,
}

impl Gate {
    pub fn new(devices: Vec<Device>, runtime: Runtime) -> Gate {
        Gate { devices, runtime, inspected: 0, files: Vec::new(), bare: BTreeMap::new() }
    }

    pub fn add(&mut self, subject: Subject, Report { outcome, candidates }: &Report) {
        self.inspected += 1;
        let path = subject.path.to_string_lossy().into_owned();
        let mut bundles: BTreeMap<u64, Vec<Offer>> = BTreeMap::new();
        for (object, candidate) in outcome.objects.iter().zip(candidates).filter(|(object, _)| is_for_amd(object)) {
            let offers = match object.bundle {
                Some(bundle) => bundles.entry(bundle).or_default(),
                None => self.bare.entry(subject.member.map(|_| path.clone())).or_default(),
            };
            offers.push(Offer {
                candidate: candidate.clone(),
                target: object.target.clone(),
                version: object.code_object_version,
            });
        }
        if bundles.is_empty() && outcome.status.is_sound() {
            return;
        }
        let errors = all_findings(outcome).map(|(_, finding)| finding).filter(|it| it.severity == Severity::Error);
        let groups: Vec<_> = bundles.iter().map(|(&index, offers)| (Some(index), offers.as_slice())).collect();
        self.files.push(File {
            path,
            member: subject.member.map(str::to_owned),
            status: outcome.status,
            bundles: bundles.len() as u64,
            devices: if groups.is_empty() { Vec::new() } else { self.answers(&groups) },
            errors: errors.cloned().collect(),
        });
    }

    pub fn finish(self, all_read: bool) -> Verdict {
        let set = |(path, offers): (&Option<String>, &Vec<Offer>)| Set {
            path: path.clone(),
            objects: offers.len() as u64,
            devices: self.answers(&[(None, offers)]),
        };
        let sets = self.bare.iter().map(set).collect();
        let devices = self.devices.iter().map(Device::to_string).collect();
        let verdict =
            Verdict { schema: SCHEMA, passed: false, devices, inspected: self.inspected, files: self.files, sets };
        let served = verdict.has_code() && verdict.answers().all(|answer| answer.verdict != Coverage::No);
        Verdict { passed: all_read && served && verdict.damaged() == 0, ..verdict }
    }

    /// The runtime chooses from each group on its own, so the worst group counts.
    fn answers(&self, groups: &[(Option<u64>, &[Offer])]) -> Vec<Answer> {
        let answer = |device: &Device| {
            let (lacking, conditions) = Default::default();
            let mut answer =
                Answer { device: device.to_string(), verdict: Coverage::Yes, lacking, conditions, reason: None };
            for &(index, offers) in groups {
                match self.choose(offers, device) {
                    Ok((coverage, conditions)) => {
                        answer.verdict = answer.verdict.max(coverage);
                        answer.conditions.extend(conditions);
                    }
                    Err(reason) => {
                        answer.verdict = Coverage::No;
                        answer.lacking.extend(index);
                        answer.reason.get_or_insert(reason);
                    }
                }
            }
            answer
        };
        self.devices.iter().map(answer).collect()
    }

    /// How the best of `offers` loads, and the settings that all which load need; or why none does.
    fn choose(&self, offers: &[Offer], device: &Device) -> Result<(Coverage, Vec<String>), String> {
        let results: Vec<_> = offers.iter().map(|offer| self.load(offer, device)).collect();
        let loading = || results.iter().flatten();
        if let Some((coverage, conditions)) = loading().min_by_key(|(coverage, _)| coverage) {
            let needed_by_all = |condition: &&String| loading().all(|(_, others)| others.contains(condition));
            return Ok((*coverage, conditions.iter().filter(needed_by_all).cloned().collect()));
        }
        // The reason to give is that of code which comes close.
        let is_close =
            |target: &Target| device.runs(&Target::new(&target.processor, Setting::Any, Setting::Any)).is_ok();
        let close = offers
            .iter()
            .zip(results)
            .find(|(offer, _)| offer.target.as_ref().is_none_or(is_close) || offer.candidate.on(device).is_ok());
        if let Some((_, Err(reason))) = close {
            return Err(reason);
        }
        let mut seen = BTreeSet::new();
        let names = offers.iter().filter_map(|offer| Some(offer.target.as_ref()?.processor.as_str()));
        Err(format!("built only for {}", Vec::from_iter(names.filter(|name| seen.insert(*name))).join(", ")))
    }

    fn load(&self, offer: &Offer, device: &Device) -> Result<(Coverage, Vec<String>), String> {
        let fit = offer.candidate.on(device)?;
        match (fit, offer.version.zip(self.runtime.newest_version)) {
            (_, Some((version, newest))) if version > newest => {
                Err(format!("it is code object v{version}, and the runtime takes up to v{newest}"))
            }
            (Some(fit), _) => Ok((if fit.generic { Coverage::Generic } else { Coverage::Yes }, fit.conditions)),
            (None, _) if self.runtime.jit => Ok((Coverage::Jit, Vec::new())),
            (None, _) => Err("it is SPIR-V, and --no-jit is given".to_owned()),
        }
    }
}

impl Verdict {
    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.files.iter().flat_map(|file| &file.devices).chain(self.sets.iter().flat_map(|set| &set.devices))
    }

    pub fn has_code(&self) -> bool {
        self.answers().next().is_some()
    }

    pub fn damaged(&self) -> u64 {
        self.files.iter().filter(|file| !file.status.is_sound()).count() as u64
    }
}

fn is_for_amd(object: &Object) -> bool {
    object.kind == Kind::Amdgpu
        || object.target.as_ref().is_some_and(|target| target.processor.parse::<TargetId>().is_ok())
        || object.bundle_id.as_ref().is_some_and(|id| id.parse::<EntryId>().is_ok_and(|id| id.is_amdgpu()))
}
