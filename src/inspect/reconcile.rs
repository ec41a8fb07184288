//! The one place where an object's entry ID, notes and `e_flags` meet.

use std::fmt;

use super::code::{Code, Flags};
use super::findings::Findings;
use crate::id::TargetId;
use crate::outcome::{Consistency, Setting, Target};
use crate::spec::versions::{V2, V4};
use crate::spec::{Feature, PerFeature, Rule};

const ENTRY: &str = "the entry";

/// What one source says of the target.
struct Declaration<'d> {
    source: &'static str,
    processor: &'d str,
    /// The features that it spells out.
    written: PerFeature<Option<bool>>,
    /// What it means on this object.
    settings: PerFeature<Setting>,
}

/// The valid declarations of one object, in order of precedence.
pub(super) struct Declarations<'d> {
    list: Vec<Declaration<'d>>,
    code: &'d Code,
}

impl<'d> Declarations<'d> {
    pub fn new(label: Option<&'d TargetId>, code: &'d Code) -> Declarations<'d> {
        let label = label.map(|id| Declaration::of_id(ENTRY, id, code));
        let notes = code.note_targets.iter().map(|id| Declaration::of_id("the note", id, code));
        let flags = code.flags.as_ref().map(Declaration::of_flags);
        Declarations { list: label.into_iter().chain(notes).chain(flags).collect(), code }
    }

    /// The first declaration. In v2 and v3, `e_flags` supplies the features that it omits.
    pub fn target(&self) -> Option<Target> {
        let first = self.list.first()?;
        let supplier =
            self.code.flags.as_ref().filter(|it| is_old(self.code) && it.processor.processor() == first.processor);
        Some(first.with(PerFeature::from_fn(|feature| {
            match (first.settings[feature], first.written[feature], supplier) {
                (Setting::Off, None, Some(flags)) => flags.settings[feature],
                (setting, ..) => setting,
            }
        })))
    }

    /// The target, with each feature as any declaration writes it: what a device must offer.
    pub fn demands(&self) -> Option<Target> {
        let first = self.list.first()?;
        Some(first.with(PerFeature::from_fn(|feature| match self.writer(feature).unwrap_or(first).settings[feature] {
            // The loader goes by AMDGPUUsage's table of v2 ISA versions, each of which has sramecc off.
            Setting::On if feature == Feature::Sramecc && self.code.version == Some(V2) => Setting::Off,
            setting => setting,
        })))
    }

    /// Whether a requested target means the same as the object's target, or as its entry's target ID alone.
    pub fn mean(&self, request: &TargetId) -> bool {
        let request = Declaration::of_id("the request", request, self.code);
        let is_target = |it: Target| request.means(&it.processor, it.settings());
        self.target().is_some_and(is_target)
            || self.list.first().is_some_and(|it| it.source == ENTRY && request.means(it.processor, it.settings))
    }

    pub fn consistency(&self, place: u64, findings: &mut Findings) -> Consistency {
        if let Some(conflict) = self.conflict() {
            findings.push(Rule::DeclaredConflict, place, conflict);
            return Consistency::Conflict;
        }
        match self.list.as_slice() {
            [] => Consistency::Unknown,
            [_] => Consistency::SingleSource,
            [first, rest @ ..] if rest.iter().all(|other| first.means(other.processor, other.settings)) => {
                Consistency::Consistent
            }
            _ => Consistency::ProcessorOnly,
        }
    }

    fn writer(&self, feature: Feature) -> Option<&Declaration<'d>> {
        self.list.iter().find(|it| it.written[feature].is_some())
    }

    fn conflict(&self) -> Option<String> {
        let first = self.list.first()?;
        let other_processor = self.list.iter().find(|it| it.processor != first.processor).map(|other| (first, other));
        let on_against_off = |feature: Feature| {
            let writer = self.writer(feature)?;
            let opposite = writer.written[feature].map(|on| !on);
            self.list.iter().find(|it| it.written[feature] == opposite).map(|other| (writer, other))
        };
        if let Some((one, other)) = other_processor.or_else(|| Feature::all().find_map(on_against_off)) {
            return Some(format!("{one}, but {other}"));
        }
        let isa = self.code.flags.as_ref()?.contradicting_isa.as_ref()?;
        Some(format!("e_flags says {}, but the ISA version note says {}", first.processor, isa.processor()))
    }
}

/// Whether it is v2 or v3, which have no `any`.
fn is_old(code: &Code) -> bool {
    code.version.is_some_and(|version| version < V4)
}

impl<'d> Declaration<'d> {
    fn of_id(source: &'static str, id: &'d TargetId, code: &Code) -> Declaration<'d> {
        let omitted = if is_old(code) { Setting::Off } else { id.omitted() };
        Declaration {
            source,
            processor: id.processor(),
            written: id.written(),
            settings: id.settings_with(PerFeature::all(omitted)),
        }
    }

    fn of_flags(flags: &'d Flags) -> Declaration<'d> {
        Declaration {
            source: if flags.from_header { "e_flags" } else { "the ISA version note" },
            processor: flags.processor.processor(),
            written: flags.settings.map(Setting::explicit),
            settings: flags.settings,
        }
    }

    fn means(&self, processor: &str, settings: PerFeature<Setting>) -> bool {
        self.processor == processor && self.settings.map(Setting::explicit) == settings.map(Setting::explicit)
    }

    fn with(&self, settings: PerFeature<Setting>) -> Target {
        Target::with(self.processor, settings)
    }
}

impl fmt::Display for Declaration<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written =
            PerFeature::from_fn(|feature| self.written[feature].map_or(Setting::Any, |_| self.settings[feature]));
        write!(f, "{} says {}", self.source, self.with(written))
    }
}
