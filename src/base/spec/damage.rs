//! What it means for a file to break a rule: which claim notices it, or whether a reader may choose.

use super::Rule::{self, *};
use crate::outcome::{Claim, Claims, Severity};

/// Each `notices-*` claim or part of one, with the rules whose breach it notices. Payloads that overlap can each be read as the table
/// says, and no document forbids a key to repeat, so only `status` promises to report those.
#[rustfmt::skip]
const NOTICED: &[(Claim, Option<&str>, &[Rule])] = &[
    (Claim::NoticesContainer, None, &[
        BundleTableInBounds, BundleEntryInBounds, BundleMagic,
        CcobKnownVersion, CcobKnownMethod, CcobTotalSize, CcobInflatedSize, CcobStream,
        TextEndMarker, OffloadInBounds, OffloadKnownVersion, CarrierInBounds, CarrierMembersIntact,
        CarrierWrappers, KpackIntact, KpackKnownVersion,
    ]),
    (Claim::NoticesHash, None, &[CcobHash]),
    (Claim::NoticesElf, Some("tables"), &[ElfClass, ElfKnownVersion, ElfInBounds]),
    (Claim::NoticesElf, Some("segments"), &[ElfSegments]),
    (Claim::NoticesElf, Some("notes"), &[NoteInBounds]),
    (Claim::NoticesMetadata, Some("encoding"), &[NoteV2Intact, MetadataWellFormed]),
    (Claim::NoticesMetadata, Some("keys"), &[MetadataTypes, KernelNamed]),
    (Claim::NoticesMetadata, Some("descriptors"), &[DescriptorPresent, DescriptorEntry]),
    (Claim::NoticesMetadata, Some("arguments"), &[KernelArgumentBounds]),
    (Claim::NoticesMetadata, Some("workgroups"), &[KernelWorkgroupSize]),
    (Claim::NoticesId, None, &[
        TargetProcessorSyntax, TargetFeatureSyntax, TargetFeatureOnce, TargetFeatureSupported,
        TripleSyntax, TripleSubarchKnown, TripleSubarchMatches, EntryKind,
    ]),
    (Claim::NoticesConflict, None, &[DeclaredConflict]),
];

/// Oddities that no compiler ships and that hide nothing. A strict reader calls them damage, and a tolerant one reads on.
#[rustfmt::skip]
const REFUSABLE: &[Rule] = &[
    EntryNoNul, EntryPayloadKnown, BundleUniqueIds, BundleZeroPadding, TextSavedForms, ElfType, FlagsGenericVersion,
    NoteMergeable,
    MetadataRequiredKeys, KernelArgumentKind, KernelPowerOfTwo, DescriptorNoSymbols, DescriptorLayout, DescriptorAgrees,
    ElfExtendedNumbering, NotePresent, NoteProgramHeaders, NoteSectionAlignment, MetadataExtensionValues,
    KernelKnownValues, DescriptorReserved, DescriptorRanges, DescriptorRegisters, DescriptorListed, DescriptorGlobal,
];

/// The oddities that some tool does write: the assembler, `llvm-objcopy --strip-sections`, and clang for an alias.
const SHIPPED_ODDITIES: &[Rule] = &[NotePresent, NoteProgramHeaders, DescriptorGlobal];
/// What no known toolchain writes, and a reader may not refuse.
const UNSHIPPED: &[Rule] =
    &[EntryPlusFormV4, BundleAnyNotMixed, MetadataEncodings, MetadataVendorKeys, SizeBeyondShipped];

impl Rule {
    /// The claim that notices a file which breaks this rule, if that is damage.
    pub(crate) fn noticed_by(self) -> Option<Claims> {
        let (claim, part, _) = NOTICED.iter().find(|(.., rules)| rules.contains(&self))?;
        Some(part.map_or(Claims::of(*claim), |part| claim.part(part)))
    }

    /// Whether an input that breaks this rule is damaged or invalid.
    pub(crate) fn is_damage(self) -> bool {
        self.severity() == Some(Severity::Error)
    }

    /// Whether a file that breaks this rule may be called either sound or damaged.
    pub(crate) fn is_refusable(self) -> bool {
        REFUSABLE.contains(&self)
    }

    /// Whether an input that calls on this rule, or breaks it, has the trait `unshipped`.
    pub(crate) fn is_unshipped(self) -> bool {
        UNSHIPPED.contains(&self) || self.is_refusable() && !SHIPPED_ODDITIES.contains(&self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_notices_each_error_but_an_overlap_a_repeated_key_a_limit_or_an_unread_format() {
        for rule in Rule::all() {
            let is_damage = rule.is_damage()
                && !matches!(rule, BundleNoOverlap | MetadataUniqueKeys | LimitResources | CarrierUnread);
            assert_eq!(rule.noticed_by().is_some_and(|claim| !claim.is_empty()), is_damage, "{rule}");
        }
    }
}
