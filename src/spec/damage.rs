//! What it means for a file to break a rule: which claim notices it, or whether a reader may choose.

use super::Rule::{self, *};
use crate::outcome::Claim;

/// Each `notices-*` claim, with the rules whose breach it notices. Payloads that overlap can each be read as the table
/// says, so only `status` promises to report them.
#[rustfmt::skip]
const NOTICED: [(Claim, &[Rule]); 6] = [
    (Claim::NoticesContainer, &[
        BundleTableInBounds, BundleEntryInBounds, BundleMagic,
        CcobKnownVersion, CcobKnownMethod, CcobTotalSize, CcobInflatedSize, CcobStream,
        TextEndMarker, OffloadInBounds, OffloadKnownVersion, CarrierInBounds, CarrierMembersIntact,
        KpackIntact, KpackKnownVersion,
    ]),
    (Claim::NoticesHash, &[CcobHash]),
    (Claim::NoticesElf, &[ElfClass, ElfKnownVersion, ElfInBounds, ElfSegments, NoteInBounds]),
    (Claim::NoticesMetadata, &[
        NoteV2Intact, MetadataWellFormed, MetadataUniqueKeys, MetadataTypes, KernelNamed, DescriptorPresent,
        KernelArgumentBounds, KernelWorkgroupSize, DescriptorEntry,
    ]),
    (Claim::NoticesId, &[
        TargetProcessorSyntax, TargetFeatureSyntax, TargetFeatureOnce, TargetFeatureSupported,
        TripleSyntax, TripleSubarchKnown, TripleSubarchMatches, EntryKind,
    ]),
    (Claim::NoticesConflict, &[DeclaredConflict]),
];

/// Oddities that no compiler ships and that hide nothing. A strict reader calls them damage, and a tolerant one reads on.
#[rustfmt::skip]
const REFUSABLE: &[Rule] = &[
    EntryNoNul, EntryPayloadKnown, BundleUniqueIds, BundleZeroPadding, ElfType, FlagsGenericVersion, NoteMergeable,
    MetadataRequiredKeys, KernelArgumentKind, KernelPowerOfTwo, DescriptorNoSymbols, DescriptorLayout, DescriptorAgrees,
    ElfExtendedNumbering, NotePresent, NoteProgramHeaders, NoteSectionAlignment, MetadataExtensionValues,
    KernelKnownValues, DescriptorReserved, DescriptorRegisters, DescriptorListed,
];

impl Rule {
    /// The claim that notices a file which breaks this rule, if that is damage.
    pub(crate) fn noticed_by(self) -> Option<Claim> {
        NOTICED.iter().find(|(_, rules)| rules.contains(&self)).map(|(claim, _)| *claim)
    }

    /// Whether a file that breaks this rule may be called either sound or damaged.
    pub(crate) fn is_refusable(self) -> bool {
        REFUSABLE.contains(&self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::Severity;

    #[test]
    fn a_claim_notices_each_error_but_an_overlap_a_limit_or_an_unread_format() {
        for rule in Rule::all() {
            let is_damage = rule.severity() == Some(Severity::Error)
                && !matches!(rule, BundleNoOverlap | LimitResources | CarrierUnread);
            assert_eq!(rule.noticed_by().is_some(), is_damage, "{rule}");
        }
    }
}
