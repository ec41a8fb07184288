//! Which rule a wrong answer breaks.

use crate::outcome::{Claim, Claims};
use crate::spec::{Level, Rule};
use crate::suite::Case;

/// What is wrong with a reply.
#[derive(Clone, Copy)]
pub(super) enum Mistake {
    /// It refuses a sound input, or lists nothing of it.
    Refusal,
    /// It takes a damaged file for sound.
    Unnoticed,
    /// It lists too many entries or too few.
    Listing,
    Field(Claim),
    /// A field whose right value rests on this rule, though a `must` rule may speak of the field.
    BeyondDocuments(Claim, Rule),
}

/// The rule is never weaker than the case, unless the documents are silent on that very field.
pub(super) fn rule(case: &Case, claims: Claims, mistake: Mistake) -> Rule {
    let binding = || case.rules().iter().copied().filter(|rule| rule.level() != Level::May);
    let grounds = || case.grounds.iter().copied();
    let first = case.tested_rule();
    match mistake {
        Mistake::Unnoticed => {
            grounds().find(|rule| rule.noticed_by().is_some_and(|claim| claims.contains(claim))).unwrap_or(first)
        }
        Mistake::Refusal | Mistake::Listing if case.demands.damage.is_some() => first,
        Mistake::Refusal if case.level() == Level::Should || first.is_shown_by(claims) => first,
        Mistake::Refusal => {
            binding().find(|rule| rule.level() == Level::Must && rule.is_shown_by(claims)).unwrap_or(first)
        }
        Mistake::Listing => {
            let mut listing = grounds().chain(binding()).filter(|rule| rule.is_about_listing());
            listing.find(|rule| rule.level() <= case.level()).unwrap_or(first)
        }
        Mistake::Field(Claim::Status) if case.demands.damage.is_some() => first,
        Mistake::Field(Claim::Status) if case.level() == Level::Must => first,
        Mistake::Field(claim) => {
            grounds().find(|rule| rule.is_shown_by(claim)).or(usual_rule(case, claim)).unwrap_or(first)
        }
        Mistake::BeyondDocuments(claim, weaker) => {
            let shown = grounds().find(|rule| rule.is_shown_by(claim));
            shown.filter(|rule| rule.level() == Level::Should && *rule != Rule::KernelFigures).unwrap_or(weaker)
        }
    }
}

/// The rule for a field that none of the case's own rules speaks of.
fn usual_rule(case: &Case, claim: Claim) -> Option<Rule> {
    let is_bare = case.needs().contains(Claim::Bare);
    Some(match claim {
        Claim::Processor if is_bare => Rule::FlagsProcessor,
        Claim::Features if is_bare && case.needs().meets([Claim::V2, Claim::V3]) => Rule::FlagsFeaturesV3,
        Claim::Features if is_bare => Rule::FlagsFeaturesV4,
        Claim::Processor => Rule::TargetProcessor,
        Claim::Features => Rule::TargetAbsentIsAny,
        Claim::Kind if case.is_id() => Rule::EntryKind,
        Claim::Kind => Rule::EntryPayloadKind,
        Claim::Status => Rule::StatusSound,
        Claim::Order => Rule::BundleOrder,
        Claim::BundleIndex => Rule::BundleConcatenated,
        Claim::BundleId | Claim::DeclaredBundle => Rule::EntryAsWritten,
        Claim::CodeObjectVersion => Rule::ElfVersion,
        Claim::DeclaredNote => Rule::MetadataTarget,
        Claim::DeclaredFlags => Rule::FlagsProcessor,
        Claim::Consistency => Rule::DeclaredConsistency,
        Claim::KernelNames => Rule::KernelList,
        _ if Claims::from(Claim::KernelFigures).with_parts().contains(claim) => Rule::KernelRequiredFigures,
        Claim::UsesDynamicStack => Rule::KernelDynamicStack,
        Claim::LoadChoice | Claim::LoadVerdict => Rule::LoadCandidates,
        Claim::Canonical => Rule::TargetCanonical,
        Claim::Triple => Rule::TripleFourFields,
        Claim::Payload => Rule::PayloadExact,
        Claim::Offset => Rule::PayloadOffset,
        Claim::KernelArgs => Rule::KernelArgumentPlaces,
        Claim::Descriptor => Rule::DescriptorFields,
        Claim::AllocatedRegisters => Rule::DescriptorGranules,
        Claim::CodeSize => Rule::KernelCodeSize,
        Claim::IsaVersion => Rule::TargetIsaVersion,
        _ => return None,
    })
}
