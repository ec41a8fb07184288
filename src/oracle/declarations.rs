//! What `e_flags` declares, and how an object's declarations combine.

use super::id::Meaning;
use super::{Accept, RuleLog};
use crate::outcome::{Consistency, Setting, Target};
use crate::recipe::{Object, Quirk};
use crate::spec::elf::*;
use crate::spec::versions::{V4, V6};
use crate::spec::{Feature, PerFeature, Processor, Rule, Standing, Support};

/// What one source says.
#[derive(Clone)]
pub(super) struct Declaration {
    pub meaning: Meaning,
    pub settings: PerFeature<Setting>,
}

impl Declaration {
    pub fn of_id(meaning: Meaning, is_old: bool) -> Declaration {
        Declaration { settings: meaning.settings(is_old), meaning }
    }

    fn of_header(processor: &Processor, settings: PerFeature<Setting>) -> Declaration {
        let support = processor.support();
        let settings =
            PerFeature::from_fn(|it| if support[it] == Support::No { Setting::Unsupported } else { settings[it] });
        let written = settings.map(Setting::explicit);
        Declaration {
            meaning: Meaning { processor: processor.name.into(), support, written, is_plus_form: false },
            settings,
        }
    }

    pub fn means_the_same(&self, other: &Declaration) -> bool {
        self.meaning.processor == other.meaning.processor
            && self.settings.map(Setting::explicit) == other.settings.map(Setting::explicit)
    }

    fn conflicts_with(&self, other: &Declaration) -> bool {
        let mut pairs = self.meaning.written.values().zip(other.meaning.written.values());
        self.meaning.processor != other.meaning.processor
            || pairs.any(|pair| matches!(pair, (Some(a), Some(b)) if a != b))
    }
}

/// What the ELF header, or in v2 the ISA version note, declares.
pub(super) struct Header {
    pub declaration: Option<Declaration>,
    /// `declared.flags`.
    pub spelling: Accept<Option<String>>,
    /// Whether the ISA version note names another processor than `e_flags`.
    pub contradicts_isa_note: bool,
}

impl Header {
    pub fn silent() -> Header {
        Header { declaration: None, spelling: None.into(), contradicts_isa_note: false }
    }
}

pub(super) fn header(object: &Object, rules: &mut RuleLog) -> Header {
    let (flags, version) = (object.flags(), object.hsa_version());
    let mach = (flags & MACH_MASK) as u8;
    let on_if = |is_on| if is_on { Setting::On } else { Setting::Off };
    let isa_note = object.processor().filter(|_| version == Some(2));
    if let Some(processor) = isa_note.filter(|_| mach < FIRST_AMDGCN_MACH) {
        rules.uses(Rule::NoteV2Isa);
        let always_on =
            V2_ISA_EXCEPTIONS.iter().any(|(isa, name, xnack)| isa[0] == 8 && *xnack && *name == processor.name);
        let is_in_version = V2_ISA_EXCEPTIONS.iter().any(|(_, name, xnack)| *xnack && *name == processor.name)
            && object.built_for().written()[Feature::Xnack] == Some(true)
            && !object.has(Quirk::EvenStepping);
        let has_xnack = always_on || is_in_version || flags & XNACK_V2 != 0;
        let settings = PerFeature::from_fn(|feature| on_if(feature == Feature::Xnack && has_xnack));
        return Header { declaration: Some(Declaration::of_header(processor, settings)), ..Header::silent() };
    }
    let Some(processor) = Processor::with_mach(mach) else {
        rules.breaks(Rule::FlagsKnownProcessor);
        return Header::silent();
    };

    let is_v4 = version.is_some_and(|version| version >= V4);
    let settings = PerFeature::from_fn(|feature| match is_v4 {
        true => SETTINGS_V4[(flags >> feature.shift_v4() & 3) as usize],
        false => on_if(flags & feature.bit_v3() != 0),
    });
    let is_disputed = processor.support().values().any(|support| support == Support::Disputed);
    let absent = if is_v4 { Setting::Unsupported } else { Setting::Off };
    let misfits = processor.support().values().zip(settings.values()).any(|pair| match pair {
        (Support::No, setting) => setting != absent,
        (Support::Yes, setting) => setting == Setting::Unsupported,
        _ => false,
    });
    let is_versioned = version >= Some(V6) && flags >> GENERIC_VERSION_SHIFT > 0;
    rules.breaks_if(misfits, Rule::FlagsFeaturesFit);
    rules.breaks_if(version.is_some() && processor.is_generic() != is_versioned, Rule::FlagsGenericVersion);
    rules.uses_if(processor.standing != Standing::Documented, Rule::FlagsUndocumentedProcessor);
    rules.uses_if(version == Some(2), Rule::FlagsV2);
    rules.uses_if(is_disputed && settings != PerFeature::all(absent), Rule::FlagsFeaturesFit);
    if version.is_none() {
        rules.uses_locally(Rule::FlagsNonHsa);
    }
    rules.rests_on(Rule::FlagsProcessor);
    rules.rests_on(if is_v4 { Rule::FlagsFeaturesV4 } else { Rule::FlagsFeaturesV3 });

    let declaration = Declaration::of_header(processor, settings);
    let spelling = Accept::from(Some(Target::with(processor.name, declaration.settings).to_string()));
    Header {
        spelling: if is_disputed { spelling.or(Some(processor.name.into())) } else { spelling },
        declaration: Some(declaration),
        contradicts_isa_note: isa_note.is_some_and(|named| named != processor),
    }
}

/// The first declaration, with the features that the header supplies on an object older than v4.
pub(super) fn target(all: &[Declaration], header: &Header, is_old: bool) -> Option<Declaration> {
    let mut target = all.first()?.clone();
    let supplier = header.declaration.as_ref().filter(|it| is_old && it.meaning.processor == target.meaning.processor);
    for feature in Feature::all().filter(|feature| target.meaning.written[*feature].is_none()) {
        target.settings[feature] = supplier.map_or(target.settings[feature], |header| header.settings[feature]);
    }
    Some(target)
}

pub(super) fn consistency(all: &[Declaration], header: &Header) -> Consistency {
    let any_pair = |test: fn(&Declaration, &Declaration) -> bool| all.iter().any(|a| all.iter().any(|b| test(a, b)));
    match all.len() {
        _ if header.contradicts_isa_note || any_pair(Declaration::conflicts_with) => Consistency::Conflict,
        0 => Consistency::Unknown,
        1 => Consistency::SingleSource,
        _ if any_pair(|a, b| !a.means_the_same(b)) => Consistency::ProcessorOnly,
        _ => Consistency::Consistent,
    }
}
