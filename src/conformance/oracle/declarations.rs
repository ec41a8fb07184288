//! What `e_flags` declares, and how an object's declarations combine.

use super::id::{self, ParsedTarget};
use super::{Accept, ExpectedTarget, RuleLog};
use crate::outcome::{Consistency, Setting, Target};
use crate::recipe::{Id, Object, Quirk};
use crate::spec::elf::*;
use crate::spec::versions::{V2, V4, V6};
use crate::spec::{Feature, PerFeature, Processor, Rule, Standing, Support, XnackInV2};

/// What one source says of the target: an entry ID, a note or the ELF header.
#[derive(Clone)]
pub(super) struct Declaration {
    pub target: ParsedTarget,
    pub settings: PerFeature<Setting>,
}

impl Declaration {
    pub fn of_id(target: ParsedTarget, is_before_v4: bool) -> Declaration {
        Declaration { settings: target.settings(is_before_v4), target }
    }

    /// What an entry ID or a note target declares; nothing if it is invalid or has no target.
    pub fn read(id: &Id, is_before_v4: bool, rules: &mut RuleLog) -> Option<Declaration> {
        Some(Declaration::of_id(id::read(id, rules).ok()??, is_before_v4))
    }

    fn of_header(processor: &Processor, settings: PerFeature<Setting>) -> Declaration {
        let support = processor.support();
        let settings =
            PerFeature::from_fn(
                |feature| if support[feature] == Support::No { Setting::Unsupported } else { settings[feature] },
            );
        let written = settings.map(Setting::explicit);
        Declaration {
            target: ParsedTarget { processor: processor.name.into(), support, written, is_plus_form: false },
            settings,
        }
    }

    fn expected(&self) -> ExpectedTarget {
        self.target.expected(self.settings)
    }

    pub fn means_the_same(&self, other: &Declaration) -> bool {
        self.target.processor == other.target.processor
            && self.settings.map(Setting::explicit) == other.settings.map(Setting::explicit)
    }

    fn conflicts_with(&self, other: &Declaration) -> bool {
        let mut pairs = self.target.written.values().zip(other.target.written.values());
        self.target.processor != other.target.processor
            || pairs.any(|pair| matches!(pair, (Some(a), Some(b)) if a != b))
    }
}

/// What the ELF header, or in v2 the ISA version note, declares.
pub(super) struct FromHeader {
    pub declaration: Option<Declaration>,
    /// `declared.flags`.
    pub spelling: Accept<Option<String>>,
    /// Whether the ISA version note names another processor than `e_flags`.
    pub contradicts_isa_note: bool,
}

impl FromHeader {
    pub fn silent() -> FromHeader {
        FromHeader { declaration: None, spelling: None.into(), contradicts_isa_note: false }
    }
}

pub(super) fn header(object: &Object, rules: &mut RuleLog) -> FromHeader {
    let (flags, version) = (object.flags(), object.hsa_version());
    let mach = (flags & MACH_MASK) as u8;
    let isa_note = if version == Some(V2) { object.processor() } else { None };
    if let Some(processor) = isa_note
        && mach < FIRST_AMDGCN_MACH
    {
        rules.uses(Rule::NoteV2Isa);
        return FromHeader { declaration: Some(isa_version_note(object, processor)), ..FromHeader::silent() };
    }
    let Some(processor) = Processor::with_mach(mach) else {
        rules.breaks(Rule::FlagsKnownProcessor);
        return FromHeader::silent();
    };

    let is_v4 = version.is_some_and(|version| version >= V4);
    let settings = PerFeature::from_fn(|feature| {
        if is_v4 {
            SETTINGS_V4[(flags >> feature.shift_v4() & 3) as usize]
        } else {
            on_if(flags & feature.bit_v3() != 0)
        }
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
    rules.uses_if(version == Some(V2), Rule::FlagsV2);
    rules.uses_if(is_disputed && settings != PerFeature::all(absent), Rule::FlagsFeaturesFit);
    if version.is_none() {
        rules.uses_locally(Rule::FlagsNonHsa);
    }
    rules.rests_on(Rule::FlagsProcessor);
    rules.rests_on(if is_v4 { Rule::FlagsFeaturesV4 } else { Rule::FlagsFeaturesV3 });

    let declaration = Declaration::of_header(processor, settings);
    let spelling = Accept::from(Some(Target::with(processor.name, declaration.settings).to_string()));
    FromHeader {
        spelling: if is_disputed { spelling.or(Some(processor.name.into())) } else { spelling },
        declaration: Some(declaration),
        contradicts_isa_note: isa_note.is_some_and(|named| named != processor),
    }
}

/// What a v2 object declares whose `e_flags` name no processor.
fn isa_version_note(object: &Object, processor: &Processor) -> Declaration {
    let has_xnack_stepping = V2_ISA_EXCEPTIONS.iter().any(|(_, name, xnack)| *xnack && *name == processor.name);
    let is_in_stepping = has_xnack_stepping
        && object.built_for().written()[Feature::Xnack] == Some(true)
        && !object.has(Quirk::EvenStepping);
    let has_xnack = processor.xnack_in_v2() == Some(XnackInV2::On) || is_in_stepping || object.flags() & XNACK_V2 != 0;
    Declaration::of_header(processor, PerFeature::from_fn(|feature| on_if(feature == Feature::Xnack && has_xnack)))
}

fn on_if(is_on: bool) -> Setting {
    if is_on { Setting::On } else { Setting::Off }
}

/// All that one object and its container declare.
pub(super) struct Declarations {
    /// By precedence: the container's, those of the notes, then the header's.
    pub all: Vec<Declaration>,
    pub header: FromHeader,
}

impl Declarations {
    /// The first declaration, with the features that the header supplies on an object older than v4.
    pub fn target(&self, is_before_v4: bool) -> Option<Declaration> {
        let mut first = self.all.first()?.clone();
        if let Some(header) = &self.header.declaration
            && is_before_v4
            && header.target.processor == first.target.processor
        {
            for feature in Feature::all().filter(|feature| first.target.written[*feature].is_none()) {
                first.settings[feature] = header.settings[feature];
            }
        }
        Some(first)
    }

    /// The setting of a feature in the first declaration that writes one.
    pub fn written(&self, feature: Feature) -> Option<bool> {
        self.all.iter().find_map(|declaration| declaration.target.written[feature])
    }

    /// `best` first. A reader may also take its target from any one source, even one that is silent.
    pub fn expected_targets(
        &self,
        best: Option<&Declaration>,
        has_silent_source: bool,
    ) -> Accept<Option<ExpectedTarget>> {
        let mut targets = Accept::from(best.map(Declaration::expected));
        for declaration in &self.all {
            targets.allow(Some(declaration.expected()));
        }
        if has_silent_source {
            targets.allow(None);
        }
        targets
    }

    pub fn consistency(&self) -> Consistency {
        match self.all.len() {
            _ if self.header.contradicts_isa_note || self.any_pair(Declaration::conflicts_with) => {
                Consistency::Conflict
            }
            0 => Consistency::Unknown,
            1 => Consistency::SingleSource,
            _ if self.any_pair(|a, b| !a.means_the_same(b)) => Consistency::ProcessorOnly,
            _ => Consistency::Consistent,
        }
    }

    fn any_pair(&self, test: fn(&Declaration, &Declaration) -> bool) -> bool {
        self.all.iter().any(|a| self.all.iter().any(|b| test(a, b)))
    }
}
