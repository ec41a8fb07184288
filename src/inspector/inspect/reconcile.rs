//! The one place where an object's entry ID, notes and `e_flags` meet.

use std::fmt;

use super::code::{Code, Flags};
use super::findings::Findings;
use crate::id::TargetId;
use crate::outcome::{Consistency, Setting, Target};
use crate::spec::versions::{V2, V4};
use crate::spec::{Feature, PerFeature, Rule};

/// Where a target is written. It prints as messages name it.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
enum DeclaredBy {
    #[strum(to_string = "the entry")]
    Entry,
    #[strum(to_string = "the note")]
    Note,
    #[strum(to_string = "e_flags")]
    Flags,
    #[strum(to_string = "the ISA version note")]
    IsaNote,
    #[strum(to_string = "the request")]
    Request,
}

/// What one source says of the target.
struct Declaration<'d> {
    source: DeclaredBy,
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
        let label = label.map(|id| Declaration::of_id(DeclaredBy::Entry, id, code));
        let notes = code.note_targets.iter().map(|id| Declaration::of_id(DeclaredBy::Note, id, code));
        let flags = code.flags.as_ref().map(Declaration::of_flags);
        Declarations { list: label.into_iter().chain(notes).chain(flags).collect(), code }
    }

    /// The first declaration. In v2 and v3, `e_flags` supplies the features that it omits.
    pub fn target(&self) -> Option<Target> {
        let first = self.list.first()?;
        let mut settings = first.settings;
        if let Some(flags) = &self.code.flags
            && is_before_v4(self.code)
            && flags.processor.processor() == first.processor
        {
            for feature in Feature::all() {
                if settings[feature] == Setting::Off && first.written[feature].is_none() {
                    settings[feature] = flags.settings[feature];
                }
            }
        }
        Some(first.with(settings))
    }

    /// The target, with each feature as any declaration writes it: what a device must offer.
    pub fn demands(&self) -> Option<Target> {
        let first = self.list.first()?;
        let mut settings = PerFeature::from_fn(|feature| self.writer(feature).unwrap_or(first).settings[feature]);
        // The loader goes by AMDGPUUsage's table of v2 ISA versions, each of which has sramecc off.
        if self.code.version == Some(V2) && settings[Feature::Sramecc] == Setting::On {
            settings[Feature::Sramecc] = Setting::Off;
        }
        Some(first.with(settings))
    }

    /// Whether a requested target means the same as the object's target, or as its entry's target ID alone.
    pub fn match_request(&self, request: &TargetId) -> bool {
        let request = Declaration::of_id(DeclaredBy::Request, request, self.code);
        let (Some(target), Some(first)) = (self.target(), self.list.first()) else { return false };
        request.means(&target.processor, target.settings())
            || first.source == DeclaredBy::Entry && request.means(first.processor, first.settings)
    }

    /// Compares the declarations, and reports a conflict.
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

    /// The first declaration that spells a feature out.
    fn writer(&self, feature: Feature) -> Option<&Declaration<'d>> {
        self.list.iter().find(|declaration| declaration.written[feature].is_some())
    }

    /// Describes the first two declarations that cannot both be true.
    fn conflict(&self) -> Option<String> {
        let first = self.list.first()?;
        if let Some(other) = self.list.iter().find(|other| other.processor != first.processor) {
            return Some(format!("{first}, but {other}"));
        }
        for feature in Feature::all() {
            let Some(writer) = self.writer(feature) else { continue };
            let opposite = writer.written[feature].map(|on| !on);
            if let Some(other) = self.list.iter().find(|other| other.written[feature] == opposite) {
                return Some(format!("{writer}, but {other}"));
            }
        }
        let isa = self.code.flags.as_ref()?.contradicting_isa.as_ref()?;
        Some(format!("e_flags says {}, but the ISA version note says {}", first.processor, isa.processor()))
    }
}

/// Whether it is v2 or v3, which have no `any`.
fn is_before_v4(code: &Code) -> bool {
    code.version.is_some_and(|version| version < V4)
}

impl<'d> Declaration<'d> {
    fn of_id(source: DeclaredBy, id: &'d TargetId, code: &Code) -> Declaration<'d> {
        let omitted = if is_before_v4(code) { Setting::Off } else { id.omitted() };
        Declaration {
            source,
            processor: id.processor(),
            written: id.written(),
            settings: id.settings_with(PerFeature::all(omitted)),
        }
    }

    fn of_flags(flags: &'d Flags) -> Declaration<'d> {
        Declaration {
            source: if flags.from_header { DeclaredBy::Flags } else { DeclaredBy::IsaNote },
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
            PerFeature::from_fn(
                |feature| if self.written[feature].is_some() { self.settings[feature] } else { Setting::Any },
            );
        write!(f, "{} says {}", self.source, self.with(written))
    }
}
