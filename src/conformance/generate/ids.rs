//! Drawing IDs: targets, their spellings, and mistakes.

use super::Generator;
use crate::outcome::{Claim, Form, OffloadKind};
use crate::recipe::{Id, IdRecipe, Part, Suffix, TargetId};
use crate::spec::{Processor, Subarch, Support};

/// Drawn often, because they have features, and so that entries and requests meet.
const COMMON: [&str; 6] = ["gfx906", "gfx90a", "gfx900", "gfx942", "gfx9-4-generic", "gfx9-generic"];
const MISTAKES: [Part; 5] = [Part::NoSign, Part::NoFeature, Part::UnknownFeature, Part::OldSpelling, Part::UpperCase];

impl Generator<'_, '_> {
    /// A row of the table for which `fits` holds; gfx906 always does.
    pub fn processor(&mut self, fits: impl Fn(&Processor) -> bool) -> &'static Processor {
        let favoured = Vec::from_iter(self.space.favoured_processors().filter(|processor| fits(processor)));
        if !favoured.is_empty() && !self.one_in(8) {
            return self.pick(&favoured);
        }
        let all = Processor::all();
        let drawn = if self.one_in(2) { &all[self.below(all.len())] } else { row_of(self.pick(&COMMON)) };
        if fits(drawn) { drawn } else { row_of(COMMON[0]) }
    }

    fn unknown_processor(&mut self) -> String {
        let major = 14 + self.below(6);
        match self.below(4) {
            0 | 1 => format!("gfx{major}{:02x}", self.below(256)),
            2 => format!("gfx{major}-{}generic", self.pick(&["", "1-", "5-"])),
            _ => format!("gfx{major}50-lean"),
        }
    }

    /// The processor with some of its features, in canonical spelling.
    pub fn with_features(&mut self, processor: &Processor, is_plus_form: bool) -> TargetId {
        let written = processor.support().map(|support| self.setting(support));
        if !is_plus_form {
            return TargetId::new(processor.name, Part::colon_form(written));
        }
        let order = [Part::PlusXnack, self.pick(&[Part::PlusSramEcc, Part::PlusSramecc])];
        // The plus form cannot turn a feature off.
        TargetId::new(processor.name, Part::among(&order, written.map(|on| on.filter(|on| *on))))
    }

    fn setting(&mut self, support: Support) -> Option<bool> {
        let setting = self.pick(&[None, Some(true), Some(false)]);
        if support == Support::Yes { setting } else { None }
    }

    pub fn target(&mut self, is_plus_form: bool, fits: impl Fn(&Processor) -> bool) -> TargetId {
        let processor = self.processor(fits);
        self.with_features(processor, is_plus_form)
    }

    pub fn unknown_target(&mut self) -> TargetId {
        TargetId::new(
            self.unknown_processor(),
            self.rarely(2, |generator| generator.pick(&[Part::XnackOn, Part::SrameccOff])),
        )
    }

    /// The same target, perhaps by an alias or with its features in the other order.
    pub fn respelt(&mut self, mut target: TargetId) -> TargetId {
        let aliases = Processor::named(&target.processor).map_or(&[][..], |processor| processor.aliases);
        if !aliases.is_empty() && self.one_in(3) {
            target.processor = self.pick(aliases).to_owned();
        }
        if self.one_in(6) {
            target.parts.reverse();
        }
        target
    }

    /// A note target for `target`: most often as clang 22 writes it, else in one other way.
    pub fn note_id(&mut self, target: TargetId) -> Id {
        let row = Processor::named(&target.processor);
        let mut id = Id::default();
        let mut target = self.respelt(target);
        match self.below(16) {
            8 | 9 => id.env = Some(self.pick(&["unknown", "llvm", "opencl"]).to_owned()),
            10 => id.fields = Some(3),
            11 => id.arch = Some("amdgpu".to_owned()),
            12 => id.arch = row.and_then(Processor::subarch).map(Subarch::architecture),
            13 => id.arch = row.and_then(Processor::family).map(Subarch::architecture),
            14 => {
                id.arch = row.and_then(Processor::subarch).map(Subarch::architecture);
                if id.arch.is_some() && !target.is_plus_form() {
                    target.processor.clear();
                }
            }
            _ => {}
        }
        Id { target: Some(target), ..id }
    }

    pub fn entry_id(&mut self, target: TargetId) -> Id {
        use OffloadKind::{Hcc, Hip, Hipv4, Openmp};
        let mut id = self.note_id(target);
        id.kind = self.rarely(3, |generator| generator.pick(&[Hip, Hipv4, Hip, Hipv4, Openmp, Hcc]));
        if self.one_in(24) && id.target.as_ref().is_some_and(|target| !target.processor.is_empty()) {
            id.suffix = Some(self.pick(&[Suffix::Hyphen, Suffix::Nul]));
        }
        id
    }

    pub fn host_id(&mut self) -> Id {
        let (env, fields, suffix) = self.pick(&[
            (None, None, None),
            (Some(""), None, None),
            (None, Some(3), None),
            (None, None, Some(Suffix::NoHyphen)),
        ]);
        Id { kind: Some(OffloadKind::Host), env: env.map(str::to_owned), fields, suffix, ..Id::default() }
    }

    pub fn foreign_id(&mut self) -> Id {
        let (kind, [arch, vendor, os, processor]) = self.pick(&[
            (OffloadKind::Hipv4, ["spirv64", "amd", "amdhsa", "amdgcnspirv"]),
            (OffloadKind::Hip, ["spirv64", "", "", "generic"]),
            (OffloadKind::Openmp, ["nvptx64", "nvidia", "cuda", "sm_70"]),
        ]);
        let [arch, vendor, os] = [arch, vendor, os].map(|field| Some(field.to_owned()));
        Id { kind: Some(kind), arch, vendor, os, target: Some(TargetId::new(processor, [])), ..Id::default() }
    }

    fn invalid_target(&mut self) -> TargetId {
        let (processor, parts): (_, &[Part]) = match self.below(8) {
            0 => ("gfx90a", &[Part::XnackOn, Part::XnackOff]),
            1 => ("gfx906", &[Part::PlusSramecc, Part::PlusSramEcc]),
            2 => ("gfx906", &[Part::PlusXnack, Part::SrameccOn]),
            3 => (self.pick(&["gfx1100", "gfx803", "gfx10-3-generic"]), &[self.pick(&[Part::XnackOn, Part::XnackOff])]),
            4 => (self.pick(&["gfx900", "gfx1010", "gfx9-generic"]), &[Part::SrameccOn]),
            _ => (self.processor(|_| true).name, &[self.pick(&MISTAKES)]),
        };
        TargetId::new(processor, parts.iter().copied())
    }

    /// A note target or an entry ID with one fault.
    pub fn invalid_id(&mut self) -> Id {
        let mut id = Id { target: Some(TargetId::new("gfx908", [])), ..Id::default() };
        match self.below(8) {
            4 => id.vendor = Some("ati".to_owned()),
            5 => id.os = Some("linux".to_owned()),
            6 => id.arch = Some(self.pick(&["amdgpu9.0", "amdgpu9.40", "amdgpu5"]).to_owned()),
            7 => id.arch = Some(self.pick(&["amdgpu9", "amdgpu9.00", "amdgpu11.00"]).to_owned()),
            _ => id.target = Some(self.invalid_target()),
        }
        id
    }

    pub fn id_recipe(&mut self) -> IdRecipe {
        let id = self.short_id();
        if !(self.one_in(32) && self.space.damages_ids) {
            return id;
        }
        IdRecipe::Repeated { repeat: self.repetition(id.to_string().len()), id: Box::new(id) }
    }

    fn short_id(&mut self) -> IdRecipe {
        let forms =
            [(Claim::ParseTarget, Form::Target), (Claim::ParseNote, Form::Note), (Claim::ParseBundle, Form::Bundle)];
        let form = self.claimed(&forms).unwrap_or(Form::Target);
        let is_invalid = self.one_in(4) && self.space.damages_ids;
        let is_plus_form = self.one_in(4);
        let target = if self.one_in(12) { self.unknown_target() } else { self.target(is_plus_form, |_| true) };
        match form {
            Form::Target if is_invalid => IdRecipe::Target(self.invalid_target()),
            Form::Target => IdRecipe::Target(self.respelt(target)),
            Form::Note => IdRecipe::Note(if is_invalid { self.invalid_id() } else { self.note_id(target) }),
            Form::Bundle => {
                let id = match self.below(12) {
                    _ if is_invalid => self.invalid_id(),
                    10 => self.host_id(),
                    11 => self.foreign_id(),
                    _ => self.entry_id(target),
                };
                IdRecipe::Bundle(Id { kind: id.kind.or(Some(OffloadKind::Hipv4)), ..id })
            }
        }
    }
}

fn row_of(name: &str) -> &'static Processor {
    Processor::named(name).unwrap_or(&Processor::all()[0])
}
