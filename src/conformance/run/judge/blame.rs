//! Which rule a wrong answer breaks.

use crate::outcome::{Claim, Claims};
use crate::spec::figures::Figure;
use crate::spec::{Level, Rule};
use crate::suite::Case;

/// What is wrong with a reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// It refuses a sound input, or lists nothing of it.
    Refusal,
    /// It takes a damaged file for sound.
    Unnoticed,
    /// It lists too many entries or too few.
    #[default]
    Listing,
    /// The field of this claim has a wrong value.
    Field(Claims),
    /// A field whose right value rests on this rule, though a `must` rule may speak of the field.
    BeyondDocuments(Claims, Rule),
}

impl Mistake {
    pub(super) const STATUS: Mistake = Mistake::Field(Claims::of(Claim::Status));

    /// The claim for the field that has a wrong value; none if the mistake is of another sort.
    pub(crate) fn field(self) -> Claims {
        match self {
            Mistake::Field(claim) | Mistake::BeyondDocuments(claim, _) => claim,
            _ => Claims::default(),
        }
    }
}

/// The rule is never weaker than the case, unless the documents are silent on that very field.
pub(super) fn rule(case: &Case, claims: Claims, mistake: Mistake) -> Rule {
    let is_damaged = case.demands.damage.is_some();
    let telling = match mistake {
        // Their one field shows every rule.
        _ if case.is_choice() => None,
        Mistake::Unnoticed => rule_that_notices(case, claims),
        // Whatever goes wrong around damage comes from the damage that the case tests.
        Mistake::Refusal | Mistake::Listing | Mistake::STATUS if is_damaged => None,
        Mistake::STATUS if case.level() == Level::Must => None,
        Mistake::Refusal => rule_against_refusal(case, claims),
        Mistake::Listing => rule_about_listing(case),
        Mistake::Field(claim) => rule_about_field(case, claim).or_else(|| usual_rule(case, claim.iter().next()?)),
        Mistake::BeyondDocuments(claim, weaker) => match rule_about_field(case, claim) {
            Some(rule) if rule.level() == Level::Should && rule != Rule::KernelFigures => Some(rule),
            _ => Some(weaker),
        },
    };
    telling.unwrap_or(case.tested_rule())
}

/// The rule for damage that these claims promise to notice.
fn rule_that_notices(case: &Case, claims: Claims) -> Option<Rule> {
    case.grounds.iter().copied().find(|rule| rule.noticed_by().is_some_and(|claim| claims.contains(claim)))
}

/// Another `must` rule of the case, where the one that it tests is about a field that is not claimed.
fn rule_against_refusal(case: &Case, claims: Claims) -> Option<Rule> {
    if case.level() == Level::Should || case.tested_rule().is_shown_by(claims) {
        return None;
    }
    case.rules().iter().copied().find(|rule| rule.level() == Level::Must && rule.is_shown_by(claims))
}

fn rule_about_listing(case: &Case) -> Option<Rule> {
    let binding = case.rules().iter().filter(|rule| rule.level() != Level::May);
    case.grounds.iter().chain(binding).copied().find(|rule| rule.is_about_listing() && rule.level() <= case.level())
}

fn rule_about_field(case: &Case, claim: Claims) -> Option<Rule> {
    case.grounds.iter().copied().find(|rule| rule.is_shown_by(claim))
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
        _ if Figure::CLAIMS.contains(claim) => Rule::KernelRequiredFigures,
        Claim::UsesDynamicStack => Rule::KernelDynamicStack,
        Claim::LoadChoice | Claim::LoadVerdict => Rule::LoadCandidates,
        Claim::Canonical => Rule::TargetCanonical,
        Claim::Triple => Rule::TripleFourFields,
        Claim::Payload => Rule::PayloadExact,
        Claim::Offset => Rule::PayloadOffset,
        Claim::KernelArgs => Rule::KernelArgumentPlaces,
        Claim::Descriptor => Rule::DescriptorFields,
        Claim::Directives => Rule::DescriptorDirectives,
        Claim::AllocatedRegisters => Rule::DescriptorGranules,
        Claim::CodeSize => Rule::KernelCodeSize,
        Claim::IsaVersion => Rule::TargetIsaVersion,
        _ => return None,
    })
}
