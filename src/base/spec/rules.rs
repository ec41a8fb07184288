//! The rule catalogue: each statement that the suite enforces, with its level and its source.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::documents::{self, Document, Link};
use super::figures::Figure;
use crate::outcome::spelling::suggestion;
use crate::outcome::{Claim, Claims, Severity};

/// How strongly a rule binds an inspector. Only `must` and `should` can fail.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// The cited section of LLVM's documents says so, about the very input.
    Must,
    /// Toolchains ship it, or a careful reader needs it.
    Should,
    /// Several answers are right, and the case lists them.
    May,
}

/// Where a rule comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Source {
    /// The document, source file or tool, with its version.
    pub document: &'static str,
    /// The section, or what was observed.
    pub section: &'static str,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.document, self.section)
    }
}

struct Row {
    id: &'static str,
    level: Level,
    severity: Option<Severity>,
    fields: &'static [Claims],
    document: Document,
    section: &'static str,
    text: &'static str,
}

macro_rules! rules {
    ($($name:ident $id:literal $level:ident $($severity:ident)? [$($field:ident),+] $document:ident $section:literal
       $text:literal)*) => {
        /// One statement that the suite enforces. Its [ID](Rule::id) is stable.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule { $(#[doc = $text] $name),* }

        const ALL: &[Rule] = &[$(Rule::$name),*];
        const ROWS: &[Row] = &[$(Row {
            id: $id,
            level: Level::$level,
            severity: rules!(@severity $($severity)?),
            fields: &[$(rules!(@field $field)),+],
            document: documents::$document,
            section: $section,
            text: $text,
        }),*];
    };
    (@field Figures) => { Figure::CLAIMS };
    (@field $claim:ident) => { Claims::of(Claim::$claim) };
    (@severity) => { None };
    (@severity $severity:ident) => { Some(Severity::$severity) };
}

// A row: name, ID, level, the severity of the finding if an input can break it, the fields that show whether an
// inspector keeps it (the telling one first), source, statement.
rules! {
    TargetProcessor "target.processor" Must [Processor] BUNDLER "Target ID"
        "The processor is the whole name in front of the features. It includes no feature, and a prefix of the name is not the processor."
    TargetProcessorSyntax "target.processor-syntax" Should Error [Status] OBSERVED "the names that clang 11 to 23 take; AMDGPUUsage lists names and gives no pattern"
        "A processor is an alias, a generic name, or `gfx` with a decimal major number and one hexadecimal digit each for minor and stepping, all in lower case."
    TargetGenericName "target.generic-name" Must [Processor, Features, DeclaredBundle, BundleId] USAGE "Processors"
        "A processor name can contain hyphens, as `gfx10-3-generic` does, so an ID cannot be split at its last hyphen."
    TargetAlias "target.alias" Must [Processor, Canonical] USAGE "Target ID"
        "An alias such as `fiji` is another name for a processor, and an inspector reports the primary name."
    TargetUnknownProcessor "target.unknown-processor" Should Warning [Processor, Features, Status] OBSERVED "each LLVM release adds processors; bundlers 19 and 22 mangle those that they lack"
        "An inspector reports a well-formed processor that it does not know by its name, and not as damage to the file. It may refuse such an ID outside a file."
    TargetColonForm "target.colon-form" Must [Features, Processor, DeclaredBundle, BundleId] BUNDLER "Target ID"
        "In a target ID, `:name+` turns a feature on and `:name-` turns it off."
    TargetAbsentIsAny "target.absent-is-any" Must [Features] BUNDLER "Target ID"
        "In the colon form, an omitted feature is `any`, or `unsupported` if the processor lacks it."
    TargetPlusForm "target.plus-form" Must [Features, Processor, Status, DeclaredBundle, BundleId] USAGE "Code Object V2 to V3 Target ID"
        "In the plus form of v2 and v3, `+name` turns a feature on, and an omitted feature is off."
    TargetPlusSpelling "target.plus-spelling" Should [Features, Processor, Status, DeclaredBundle, BundleId] OBSERVED "LLVM 11 and 14 write `+xnack+sram-ecc`"
        "The plus form allows both spellings, `sram-ecc` and `sramecc`, and the features in either order."
    TargetFeatureSyntax "target.feature-syntax" Must Error [Status] USAGE "Target ID"
        "The only features are `sramecc` and `xnack`. In the colon form each has a sign, and an ID cannot mix the colon and plus forms."
    TargetFeatureOnce "target.feature-once" Must Error [Status] BUNDLER "Target ID"
        "A feature appears at most once in a target ID."
    TargetFeatureSupported "target.feature-supported" Must Error [Status] USAGE "Target ID"
        "A target ID names only features that its processor has."
    TargetDisputedFeatures "target.disputed-features" May [Features, Status] OBSERVED "clang 22 and 23 flag features on gfx125x that AMDGPUUsage denies"
        "On gfx125x and its generic processor, an omitted feature may be `any` or `unsupported`, and an ID that names one may be accepted or refused."
    TargetCanonical "target.canonical" Must Warning [Canonical, Features, Processor] USAGE "Target ID"
        "A target ID may give its features in any order. The canonical form has the processor's primary name and the features in alphabetical order."
    TargetCanonicalChoice "target.canonical-choice" May [Canonical] CONTRACT "The outcome of an ID"
        "The canonical spelling of a plus-form ID may use either form, and that of a sub-architecture may be `amdgcn`."
    TargetUndocumentedProcessor "target.undocumented-processor" Should [Processor, Features, Status, LoadChoice, LoadVerdict] OBSERVED "clang 19 and 23"
        "A processor that AMDGPUUsage 22 lacks, but that an earlier or later LLVM supports, is read like any other."
    TargetStoredForm "target.stored-form" Should [Processor, Features, Canonical, Status] OBSERVED "bundlers 14 to 22 store an ID as it was typed"
        "An entry ID or a note target with an alias, or with its features in another order, is still read."
    TargetIsaVersion "target.isa-version" Should [IsaVersion] LLVM_SOURCE "TargetParser.cpp, getIsaVersion"
        "After `gfx` come a decimal major version and one hexadecimal digit each for the minor version and the stepping. A generic processor has no version, or the one that LLVM gives it."

    TripleSyntax "triple.syntax" Must Error [Status] USAGE "Target Triples"
        "An AMDGPU triple is an architecture, a documented vendor and operating system, and an environment, joined by hyphens."
    TripleFourFields "triple.four-fields" Must [Processor, Triple, Features] BUNDLER "Bundle Entry ID"
        "In front of a target ID a triple has four fields, so an empty environment shows as two hyphens."
    TripleEnvironment "triple.environment" Should [Processor, Triple, Consistency, Features, DeclaredNote] OBSERVED "clang 23 writes `unknown`; `llvm` and `opencl` reach the note from clang 14"
        "The triple's environment is not part of the target ID, and `unknown` means the same as an empty one."
    TripleThreeFields "triple.three-fields" Should Warning [Processor, Triple, Features, DeclaredBundle, BundleId] OBSERVED "clang 11 and 14 write `hip-amdgcn-amd-amdhsa-gfx906`"
        "If a triple has only three fields, what follows it is the target ID, not the environment."
    TripleSubarch "triple.subarch" Should [Processor, Consistency, Triple, Features, Status, DeclaredNote, BundleId] LLVM_SOURCE "Triple.cpp; clang 23 output; since PR 211866 `TargetID::parse` refuses a bare `amdgpu`"
        "The architecture `amdgpu`, alone or with a sub-architecture that covers the processor, names the same target as `amdgcn`. Outside a file, an ID with `amdgpu` alone may be refused."
    TripleImpliedProcessor "triple.implied-processor" Should [Processor, Features, Status] LLVM_SOURCE "AMDGPUTargetParser.cpp"
        "After a sub-architecture the processor may be left out, and is then the one that the sub-architecture names."
    TripleSubarchKnown "triple.subarch-known" Should Error [Status] OBSERVED "clang 23 refuses `amdgpu9.0` and `amdgpu9.40`"
        "A sub-architecture must be one of a fixed list of strings. It is not parsed as a number."
    TripleSubarchMatches "triple.subarch-matches" Should Error [Status] LLVM_SOURCE "AMDGPUTargetParser.cpp; clang 23 output"
        "A minor sub-architecture allows only its own processor. A major one allows the members of its family and their generic processor."
    TripleSubarchGeneric "triple.subarch-generic" May Warning [Status] LLVM_SOURCE "AMDGPUTargetParser.cpp takes the pair and clang 23 refuses it"
        "A minor sub-architecture with its family's generic processor may be accepted or refused."
    TripleUnknownFields "triple.unknown-fields" Should [Processor, Triple, Status] OBSERVED "clang writes `unknown` for a vendor or a system that the command line left empty; LLVM's tests bundle the vendor `hsa`"
        "The vendor and the operating system may be `unknown` or empty, and the vendor may be `hsa`."

    EntryAsWritten "entry.as-written" Must [BundleId, DeclaredBundle] BUNDLER "Bundled Binary File Layout"
        "An entry ID has exactly as many bytes as its length field says, and an inspector reports it as written."
    EntryKind "entry.kind" Must Error [Status, Kind, Processor] BUNDLER "Bundle Entry ID"
        "An entry ID starts with an offload kind, such as `host`, `hip`, `hipv4` or `openmp`, and a hyphen."
    EntryHistoricKind "entry.historic-kind" Should [Kind, Processor, Status] ROCM_SOURCE "comgr-metadata.cpp takes `hcc`; Intel's compiler ships `sycl`"
        "The offload kinds `hcc` and `sycl` are read like the documented ones."
    EntryKindIsNoVersion "entry.kind-is-no-version" Should [CodeObjectVersion, Features] OBSERVED "the new driver of clang 22 writes `hip` on v6"
        "The offload kind does not determine the code object version."
    EntryHost "entry.host" Should [Kind, BundleId, Processor, Status] OBSERVED "bundlers 14 to 22 end a host ID in zero, one or two hyphens, and put it first, last or nowhere"
        "A host entry is recognised by its ID, in any spelling and at any position, and has no target."
    EntryForeignTarget "entry.foreign-target" Should [Kind, DeclaredBundle, Status, BundleId] BUNDLER "Target ID"
        "An entry for another architecture, SPIR-V included, is valid and has no AMDGPU features."
    EntryTrailingHyphen "entry.trailing-hyphen" Should Warning [Processor, Features, Status] OBSERVED "bundler 19 appends a hyphen to a target ID that it does not know"
        "A hyphen after an entry's target ID is not part of that ID."
    EntryHasTarget "entry.has-target" Should Warning [Processor, Status] OBSERVED "bundler 22 drops a target ID that it does not know"
        "If an AMDGPU entry ID has no target ID, an inspector takes the target from the payload."
    EntryNoNul "entry.no-nul" Should Warning [Processor, Status] ROCM_SOURCE "comgr-metadata.cpp"
        "NUL bytes at the end of an entry ID are not part of its target. An inspector may also refuse such a file."
    EntryColonFormV3 "entry.colon-form-v3" Should [Features, Status, Processor, DeclaredBundle, BundleId] OBSERVED "clang 14 writes the colon form for v2 and v3"
        "An inspector reads the colon form on v2 and v3 code objects too."
    EntryPlusFormV4 "entry.plus-form-v4" Should Warning [Processor, Features, Status] USAGE "Code Object V2 to V3 Target ID"
        "The plus form belongs to v2 and v3, but an inspector also reads it on a later code object."
    EntryPayloadKind "entry.payload-kind" Should [Kind, Status, BundleId, KernelNames] OBSERVED "clang 19 and 22 bundle bitcode, SPIR-V and PTX beside code objects"
        "A payload's magic gives its kind. One that is not a code object is not read as ELF, and the other entries are still listed."
    EntryPayloadKnown "entry.payload-known" Should Warning [Kind, Status] BUNDLER "Supported File Formats"
        "An AMDGPU entry whose payload has no known magic is listed as `other`, or reported as damage."

    BundleLayout "bundle.layout" Must [BundleId, KernelNames, Processor] BUNDLER "Bundled Binary File Layout"
        "A bundle starts with its magic, a count, and one record for each entry. An inspector lists every entry, wherever its payload lies."
    BundleOrder "bundle.order" Should [Order, BundleId] CONTRACT "The outcome of a file"
        "An inspector lists entries in the order of the entry table."
    BundleUniqueIds "bundle.unique-ids" Should Warning [BundleId, KernelNames, Status] BUNDLER "Bundled Code Object Composition"
        "The entry IDs of one bundle must differ. If two mean the same, an inspector refuses the bundle or lists both."
    BundleAnyNotMixed "bundle.any-not-mixed" Should Warning [Features, Status] BUNDLER "Bundled Code Object Composition"
        "For one processor, a feature is `any` in all of a bundle's entries or in none. An inspector still lists entries that break this."
    BundleTableInBounds "bundle.table-in-bounds" Should Error [Status] BUNDLER "Bundled Binary File Layout"
        "A bundle whose header or entry table is cut short is reported as damaged."
    BundleEntryInBounds "bundle.entry-in-bounds" Should Error [Status, KernelNames] OBSERVED "bundlers 14 and 22 crash on a payload that is cut short"
        "An entry whose payload extends past its container is malformed, and the other entries are still read."
    BundleNoOverlap "bundle.no-overlap" Should Error [Status] BUNDLER "Bundled Binary File Layout"
        "A payload that overlaps another, or the entry table, is reported as damage."
    BundleConcatenated "bundle.concatenated" Should [BundleId, BundleIndex, KernelNames] OBSERVED "lld 19 and 22 join one bundle for each source file"
        "Plain and compressed bundles can follow one another, with zeros between them. An inspector reads them all, and counts each one's offsets from its own magic."
    BundleEndsBySize "bundle.ends-by-size" Should [BundleId, BundleIndex, Status, KernelNames] OBSERVED "a shipped library has a magic inside its compressed bytes"
        "A bundle ends where its recorded sizes say. A magic inside it does not start another bundle."
    BundleZeroPadding "bundle.zero-padding" Should Warning [BundleId, Status, KernelNames] OBSERVED "lld 19 and 22 pad with zeros"
        "After padding that is not zero, an inspector does not silently drop the later bundles."
    BundleMagic "bundle.magic" Should Error [Status] BUNDLER "Bundled Binary File Layout"
        "Data that lacks the whole magic, in a place that must hold a bundle, is reported as damage."

    CcobLayout "ccob.layout" Must [BundleId, KernelNames, Status] BUNDLER "Compression and Decompression"
        "A compressed bundle holds one whole bundle. Its header has 32-bit sizes in version 2 and 64-bit sizes in version 3, and names zlib or zstd by LLVM's enumeration."
    CcobVersion1 "ccob.version-1" Should [BundleId, KernelNames, Status] OBSERVED "clang 18"
        "A compressed bundle of version 1 has no total size, and ends where its stream does."
    CcobKnownVersion "ccob.known-version" Should Error [Status] OBSERVED "bundlers 18 and 19 misread newer headers"
        "A compressed bundle of an unknown version is not reported as valid."
    CcobKnownMethod "ccob.known-method" Should Error [Status] BUNDLER "Compression and Decompression"
        "A bundle with an unknown compression method is refused, and is not reported as having no code."
    CcobTotalSize "ccob.total-size" Should Error [Status] BUNDLER "Compression and Decompression"
        "A compressed bundle's total size covers its header and its whole stream, and fits in the container."
    CcobInflatedSize "ccob.inflated-size" Should Error [Status] BUNDLER "Compression and Decompression"
        "A compressed bundle inflates to exactly the size that its header records."
    CcobStream "ccob.stream" Should Error [Status] BUNDLER "Compression and Decompression"
        "A stream that does not inflate, or that inflates to something other than a bundle, is reported as damage."
    CcobHash "ccob.hash" Should Error [Status, BundleId] BUNDLER "Compression and Decompression"
        "A compressed bundle's hash is the first 8 bytes of the MD5 of the inflated bundle. A wrong hash is reported as damage."

    TextLayout "text.layout" Must [BundleId, DeclaredBundle, Processor] BUNDLER "Bundled Text File Layout"
        "In a text bundle each entry lies between a start comment and an end comment that carry its ID."
    TextSavedForms "text.saved-forms" Should [BundleId, Status] BUNDLER "Bundled Text File Layout"
        "A text bundle with CRLF line ends, a byte-order mark, or other blank lines around its entries is refused or read correctly."
    TextEndMarker "text.end-marker" Should Error [Status] BUNDLER "Bundled Text File Layout"
        "An entry of a text bundle without its own end comment is malformed."

    SectionsLayout "sections.layout" Should [BundleId, Kind] OBSERVED "clang 14 and 22 with `-fgpu-rdc`"
        "A section whose name is the bundle magic and an entry ID is an entry. All such sections of a file form one bundle."

    OffloadLayout "offload.layout" Should [Processor, Kind, KernelNames, DeclaredBundle, Features] LLVM_SOURCE "OffloadBinary.h"
        "Offload binaries of versions 1 and 2 follow one another at multiples of 8 bytes. The `arch` string is the target ID, whatever the number of the offload kind."
    OffloadInBounds "offload.in-bounds" Should Error [Status] LLVM_SOURCE "OffloadBinary.h"
        "An offload binary whose size, entries, strings or image are out of bounds is reported as damaged."
    OffloadKnownVersion "offload.known-version" Should Error [Status] LLVM_SOURCE "OffloadBinary.h"
        "An offload binary of an unknown version is refused."

    CarrierElf "carrier.elf" Must [BundleId, KernelNames, Processor] BUNDLER "Bundle Entry ID"
        "A host ELF file holds its bundles in the section `.hip_fatbin`."
    CarrierWindows "carrier.windows" Should [BundleId, KernelNames, Processor] OBSERVED "clang 19 and lld-link 19"
        "COFF objects and PE images hold bundles too. A PE image cuts the section name to `.hip_fat` and pads its raw data."
    CarrierArchive "carrier.archive" Should [BundleId, KernelNames, Processor] BUNDLER "Archive Unbundling"
        "An inspector reads every member of an archive, in order, whatever its format."
    CarrierWheel "carrier.wheel" Should [BundleId, KernelNames, Processor] OBSERVED "Python wheels ship HIP libraries"
        "An inspector reads every member of a wheel, in order."
    CarrierNoCode "carrier.no-code" Should [Status, BundleId, KernelNames] OBSERVED "the HIP runtime library holds the magic as a string"
        "A file without device code is `no-code`, even if its ordinary data holds a magic."
    CarrierNobits "carrier.nobits" Should Warning [Status, BundleId, KernelNames] OBSERVED "llvm-objcopy 19 with `--only-keep-debug`"
        "A `.hip_fatbin` of type `SHT_NOBITS` has a size but no bytes. It holds no code, so nothing is read at its offset."
    CarrierWrappers "carrier.wrappers" Should Error [BundleId, KernelNames, Status] OBSERVED "the address sanitizer of clang 14 to 22 pads each record to 64 bytes"
        "The records of `.hipFatBinSegment` are known by their magic, and may lie more than 24 bytes apart. If one registers a bundle, a `.hip_fatbin` without bytes is damage."
    CarrierSectionTable "carrier.section-table" Should Warning [Status] BUNDLER "Bundle Entry ID"
        "A host ELF file without section headers is not damaged, and an inspector may still find its bundles."
    CarrierInBounds "carrier.in-bounds" Should Error [Status] CONTRACT "The outcome of a file"
        "A host file whose headers, sections or tables extend past its end is reported as damaged."
    CarrierMembersIntact "carrier.members-intact" Should Error [Status] CONTRACT "The outcome of a file"
        "An archive or wheel with a member that is cut short, altered or absent is reported as damaged, and the other members are still read."
    CarrierMachO "carrier.mach-o" Should [BundleId, KernelNames, Processor] OBSERVED "clang 23 for Darwin"
        "A Mach-O file holds its bundles in the section `__hip_fatbin`."
    CarrierEmbedded "carrier.embedded" Should [KernelNames, Processor, Payload] OBSERVED "ROCr 5.2 and Mojo ship code objects in `.rodata`"
        "A whole code object or bundle in a program's ordinary data is listed, at any alignment. Such an object ends where the last of its tables and sections does."
    CarrierUnread "carrier.unread" Should Error [Status] CONTRACT "The outcome of a file"
        "A container that an inspector recognises but cannot open is not reported as having no code."

    ElfClass "elf.class" Must Error [Status] USAGE "Header"
        "An HSA code object is ELF64 and little-endian."
    ElfType "elf.type" Should Warning [Processor, KernelNames, Status] USAGE "Header"
        "A code object is `ET_REL` or `ET_DYN`, with an entry point of 0. Any other is refused or read correctly."
    ElfVersion "elf.version" Must [CodeObjectVersion] USAGE "Header"
        "Under the HSA OS ABI, `EI_ABIVERSION` 0 to 4 means code object v2 to v6."
    ElfOsAbi "elf.os-abi" Must [CodeObjectVersion, Status] USAGE "Header"
        "Under an OS ABI other than HSA, `EI_ABIVERSION` is not a code object version."
    ElfKnownVersion "elf.known-version" Should Error [Status, CodeObjectVersion] CONTRACT "The outcome of a file"
        "A code object of a newer version is reported as `unsupported`, not `malformed`, and with its version."
    ElfInBounds "elf.in-bounds" Should Error [Status] USAGE "ELF Code Object"
        "A code object whose header, tables or sections extend past its end is reported as damaged."
    ElfNobits "elf.nobits" Must [KernelNames, Status] USAGE "Sections"
        "The `.bss` section takes no room in the file, so it can be larger than the file."
    ElfMergedConstants "elf.merged-constants" Should [KernelNames, Descriptor, Status] OBSERVED "half of the code objects of bitsandbytes 0.50"
        "A linker may merge constants into the section of the descriptors, which then has `SHF_MERGE` too."
    ElfExtendedNumbering "elf.extended-numbering" Should [KernelNames, BundleId, Status] ELF_ABI "Section header"
        "Counts and indexes that are too large for the ELF header are in section header 0. A small file that puts them there is refused or read correctly."
    ElfSegments "elf.segments" Should Error [Status] ELF_ABI "Program header"
        "A shared object has loadable segments that do not overlap, are no larger in the file than in memory, and have offsets and addresses that agree modulo their alignment, a power of two."

    FlagsProcessor "flags.processor" Must [Processor, DeclaredFlags] USAGE "Header"
        "From v3 on, the low byte of `e_flags` names the processor."
    FlagsUndocumentedProcessor "flags.undocumented-processor" Should [Processor, DeclaredFlags] OBSERVED "clang 19 and 23"
        "Some processor values that LLVM 22 calls reserved name retired or newer processors."
    FlagsKnownProcessor "flags.known-processor" Should Warning [KernelNames, Status, DeclaredFlags, Processor] OBSERVED "clang 14 to 22 write 0 without `-mcpu`; each release adds values"
        "If the processor value in `e_flags` is 0 or unknown to the inspector, it declares no target, and the rest of the object is still read."
    FlagsFeaturesV4 "flags.features-v4" Must [Features, DeclaredFlags] USAGE "Header"
        "From v4 on, xnack (mask 0x300) and sramecc (mask 0xc00) each have two bits, whose values 0 to 3 mean unsupported, any, off and on."
    FlagsFeaturesV3 "flags.features-v3" Must [Features, DeclaredFlags] USAGE "Header"
        "In v3, bit 0x100 is xnack and bit 0x200 is sramecc; a clear bit is off, and a set one is read as on."
    FlagsV2 "flags.v2" Should [Processor, Features, DeclaredFlags] OBSERVED "clang 11 and 14"
        "A v2 object whose `e_flags` has a low byte of 0x20 or more uses the v3 layout."
    FlagsFeaturesFit "flags.features-fit" Should Warning [Processor, Status] OBSERVED "clang 11 sets xnack on gfx803"
        "`e_flags` should set only features that the processor has, but an object with other bits set is still read."
    FlagsGenericVersion "flags.generic-version" Should Warning [Processor, Status, DeclaredFlags] USAGE "Generic Processor Versioning"
        "A generic processor needs v6, and a generic version of 1 or more in the top byte of `e_flags`; other processors have 0 there. An object that breaks this is refused or read correctly."
    FlagsNonHsa "flags.non-hsa" Should [Processor, Features, DeclaredFlags] OBSERVED "clang 22 for PAL and Mesa"
        "An object for PAL, Mesa or no operating system has the v3 layout of `e_flags`."

    NoteLayout "note.layout" Must [KernelNames, Status] USAGE "Note Records"
        "The `name` and `desc` fields of an ELF note are each padded to 4 bytes."
    NoteOwnerAndType "note.owner-and-type" Must [KernelNames, Status] USAGE "Code Object V3 and Above Note Records"
        "The metadata is the note with owner `AMDGPU` and type 32. An inspector skips other notes."
    NoteInBounds "note.in-bounds" Should Error [Status] USAGE "Note Records"
        "A note that extends past its section is reported as damage."
    NoteSeveral "note.several" Should [KernelNames, DeclaredNote, Status] OBSERVED "lld 22 keeps one note for each input"
        "A code object can have several metadata notes. An inspector lists the kernels of all of them, in note order."
    NoteMergeable "note.mergeable" Should Warning [KernelNames, Status] ROCM_SOURCE "comgr-metadata.cpp"
        "The notes of one object must agree on any `amdhsa.printf` table. If they differ, an inspector refuses the object or lists all its kernels."
    NoteProgramHeaders "note.program-headers" Should [KernelNames, Status] OBSERVED "llvm-objcopy 22 with `--strip-sections`"
        "An object without section headers is refused, or its notes are found through `PT_NOTE`. A note that is in both a section and a segment is read only once."
    NotePresent "note.present" Should Warning [Processor, KernelNames, Status] OBSERVED "the assembler of LLVM 19 needs no metadata"
        "An HSA code object without a metadata note is refused, or is given the target in its `e_flags`."
    NoteV2Isa "note.v2-isa" Must [Processor, Features] USAGE "Code Object V2 Note Records"
        "In v2, the ISA version note names the processor. An odd gfx90x stepping means that xnack is on."
    NoteV2Metadata "note.v2-metadata" Should [KernelNames, Figures] OBSERVED "clang 11 and 14 leave out the NUL that AMDGPUUsage gives the note"
        "In v2 the kernels are in a YAML note with owner `AMD` and type 10, with or without a final NUL."
    NoteV2Intact "note.v2-intact" Should Error [Status] USAGE "Code Object V2 Note Records"
        "A v2 note that cannot be decoded is reported as damage."
    NoteSectionAlignment "note.section-alignment" Should [KernelNames, Status] USAGE "Note Records"
        "Notes that are padded to 4 bytes in a section aligned to 8 are refused or read correctly."

    MetadataEncodings "metadata.encodings" Must [KernelNames, Figures, DeclaredNote, Status] USAGE "Code Object V3 Metadata"
        "The metadata is MessagePack. Its meaning does not depend on the encoded width of an integer, string, array or map, or on the order of keys."
    MetadataVendorKeys "metadata.vendor-keys" Must [KernelNames, Figures, DeclaredNote, Status] USAGE "Code Object V3 Metadata"
        "Any map in the metadata may have further keys, which an inspector skips."
    MetadataOptionalKeys "metadata.optional-keys" Must [KernelNames, Figures, Status] USAGE "Code Object V3 Metadata"
        "An inspector reads the metadata with or without its documented optional keys."
    MetadataDisputedKeys "metadata.disputed-keys" Should [KernelNames, Status] OBSERVED "clang 18 to 23 differ from AMDGPUUsage"
        "`.agpr_count` may be absent, `.workgroup_processor_mode` is an integer or a boolean, and the work-group limits have two spellings."
    MetadataWellFormed "metadata.well-formed" Should Error [Status] USAGE "Code Object V3 and Above Note Records"
        "A metadata note that is not exactly one MessagePack map is reported as damage."
    MetadataUniqueKeys "metadata.unique-keys" Should Error [Status] LLVM_SOURCE "MsgPackDocument.cpp, readFromBlob"
        "LLVM's reader refuses a map in which a key appears twice, so an inspector that gives each status calls it damaged."
    MetadataTypes "metadata.types" Should Error [Status] USAGE "Code Object V3 Metadata"
        "A documented key whose value has the wrong type is reported as damage, by an inspector that reads that key."
    MetadataRequiredKeys "metadata.required-keys" Should Warning [KernelNames, Figures, Status] USAGE "Code Object V3 Metadata"
        "Metadata that lacks a required key is reported as damage, or read without that value."
    MetadataTarget "metadata.target" Must [DeclaredNote] USAGE "Code Object V4 Metadata"
        "From v4 on, `amdhsa.target` names the code's target: a triple, and optionally a canonical target ID."
    MetadataTargetPresent "metadata.target-present" Should Warning [Processor, Features, DeclaredNote, Status] OBSERVED "hand-written kernels ship without it"
        "A note without `amdhsa.target`, as in v3, declares no target, and the object has the target in its `e_flags`."
    MetadataVersion "metadata.version" Should Warning [CodeObjectVersion, KernelNames, Status] OBSERVED "hand-written v4 to v6 kernels ship with [1, 0]"
        "If `amdhsa.version` contradicts `EI_ABIVERSION`, the ELF header decides the code object version."
    MetadataExtensionValues "metadata.extension-values" Should [KernelNames, Figures, DeclaredNote, Status] OBSERVED "no compiler writes one, and LLVM's reader takes none"
        "An inspector skips a MessagePack extension value under a vendor's key, or refuses the object."

    KernelList "kernel.list" Must [KernelNames] USAGE "Code Object V3 Metadata"
        "Each element of `amdhsa.kernels` is one kernel, named by its own `.name`; the list can be empty."
    KernelNamed "kernel.named" Should Error [Status] USAGE "Code Object V3 Metadata"
        "A kernel without `.name` is reported as damage."
    KernelFigures "kernel.figures" Should [Figures] OBSERVED "clang 14 to 23 write the counts for every processor; AMDGPUUsage defines them for GFX6 to GFX9"
        "On GFX10 and later too, a kernel's register counts come from its metadata, not from its descriptor."
    KernelAbsentKeys "kernel.absent-keys" Should [Figures, UsesDynamicStack] USAGE "Code Object V3 Metadata"
        "A kernel's metadata may lack a key. An inspector then reports null, 0, false or what the descriptor says, and no other value."
    KernelArguments "kernel.arguments" Should [Figures, Status] CONTRACT "Kernels"
        "`arg_count` is the length of `.args`, which lists the hidden arguments with the visible ones."
    KernelArgumentKind "kernel.argument-kind" Should Warning [KernelNames, Figures, Status] USAGE "Code Object V5 Metadata"
        "A `.value_kind` must be one that the code object version defines. A kernel with another is listed, or reported as damage."
    KernelPowerOfTwo "kernel.power-of-two" Should Warning [Figures, Status] USAGE "Code Object V3 Metadata"
        "`.kernarg_segment_align` and `.wavefront_size` are powers of two. Another value is reported as written, or as damage."
    KernelDynamicStack "kernel.dynamic-stack" Must Note [UsesDynamicStack, Figures] USAGE "Code Object V5 Metadata"
        "An inspector reports `.uses_dynamic_stack`. If it is true, `.private_segment_fixed_size` is only a lower bound, even if that is 0."
    KernelDynamicStackV4 "kernel.dynamic-stack-v4" Should [UsesDynamicStack, Figures] OBSERVED "clang 19 to 23 set the descriptor bit in v4 without the key; ROCm 5.3 ships v4 with the key"
        "Before v5, `.uses_dynamic_stack` is reported as the metadata or the descriptor has it, and is never inferred from the private segment size."
    KernelRequiredFigures "kernel.required-figures" Must [Figures] USAGE "Code Object V3 Metadata"
        "A kernel's metadata gives its symbol, its sizes and, for GFX6 to GFX9, its register counts."
    KernelSymbol "kernel.symbol" Must [Symbol, Descriptor, CodeSize, KernelNames] USAGE "Symbols"
        "`.name` is the kernel's name in the source. `.symbol` is the symbol of its descriptor, and the same name without `.kd` is the symbol of its code."
    KernelCodeSize "kernel.code-size" Should [CodeSize] OBSERVED "clang 11 to 23; hand-written and empty kernels ship with a size of 0"
        "A kernel's code size is the size of its function symbol, not that of the section or the distance to the next kernel."
    KernelArgumentPlaces "kernel.argument-places" Must [KernelArgs, Status] USAGE "Code Object V3 Metadata"
        "`.offset` and `.size` give the place of each argument, hidden ones included. An argument's alignment cannot be inferred from its size."
    KernelArgumentBounds "kernel.argument-bounds" Should Error [Status] USAGE "Code Object V3 Metadata"
        "An argument that overlaps another, or extends past the kernarg segment, is reported as damage."
    KernelWorkgroupSize "kernel.workgroup-size" Should Error [Status] USAGE "Code Object V3 Metadata"
        "A `.max_flat_workgroup_size` of 0, or below the product of `.reqd_workgroup_size`, is reported as damage."
    KernelKnownValues "kernel.known-values" Should Warning [KernelNames, KernelArgs, Status] USAGE "Code Object V3 Metadata"
        "`.kind` and `.address_space` have fixed sets of values, and `.pointee_align` is a power of two. A kernel with another value is listed, or reported as damage."

    DescriptorPresent "descriptor.present" Should Error [Status] USAGE "Symbols"
        "In an object with symbols, a kernel whose `.symbol` names no descriptor cannot be launched, and is reported as damage."
    DescriptorNoSymbols "descriptor.no-symbols" Should Warning [KernelNames, Status, Processor] CONTRACT "The outcome of a file"
        "An object with a metadata note and no symbols is refused, or its target is read correctly."
    DescriptorLayout "descriptor.layout" Should Warning [KernelNames, Status] USAGE "Code Object V3 Kernel Descriptor"
        "A descriptor has 64 bytes and is aligned to 64. A kernel whose descriptor differs is listed, or reported as damage."
    DescriptorAgrees "descriptor.agrees" Should Warning [Figures, UsesDynamicStack, Status] USAGE "Code Object V3 Kernel Descriptor"
        "A descriptor repeats the metadata's segment sizes, wavefront size and dynamic stack flag. If they differ, an inspector reports either value, or damage. A kernarg size of 0 means that it is not stated."
    DescriptorDynamicSymbols "descriptor.dynamic-symbols" Should [KernelNames, Figures, Status] OBSERVED "llvm-strip 22 on a linked object"
        "A stripped object has its kernels' symbols only in `.dynsym`."
    DescriptorFields "descriptor.fields" Must [Descriptor] USAGE "Code Object V3 Kernel Descriptor"
        "A descriptor has its three sizes at bytes 0, 4 and 8, a signed entry offset at 16, `rsrc3` at 44, `rsrc1` at 48, `rsrc2` at 52, and 16 bits of properties at 56."
    DescriptorDirectives "descriptor.directives" Must [Directives, Descriptor] USAGE "Code Object V3 Kernel Descriptor"
        "Each field that an `.amdhsa_` directive controls has the bits that the tables give it for the processor's generation, all of them and no others."
    DescriptorRanges "descriptor.ranges" Should [Directives, Descriptor, Status] USAGE "Code Object V3 Kernel Descriptor"
        "A field can hold more than the hardware allows, such as 31 user SGPRs. Such a value is reported as stored, or as damage."
    DescriptorGranules "descriptor.granules" Must [AllocatedRegisters, Directives] USAGE "Code Object V3 Kernel Descriptor"
        "A descriptor stores a register count as the number of blocks minus one. The size of a block depends on the processor and the wavefront size."
    DescriptorSgprField "descriptor.sgpr-field" Should [AllocatedRegisters, Descriptor, Directives, Status] OBSERVED "ROCm 4.0 to 7 ship GFX10 to GFX12 kernels with the reserved SGPR count set"
        "From GFX10 on, the descriptor's SGPR count has no meaning, and a value in it is not damage."
    DescriptorEntry "descriptor.entry" Should Error [Status] USAGE "Code Object V3 Kernel Descriptor"
        "An entry point that is not aligned to 256 bytes, or lies outside the code, is reported as damage. An empty kernel's entry point may be the end of the code."
    DescriptorReserved "descriptor.reserved" Should Warning [Descriptor, Directives, KernelNames, Status] USAGE "Code Object V3 Kernel Descriptor"
        "The reserved bits of a descriptor are 0. A descriptor with one set is reported as stored, or as damage."
    DescriptorRegisters "descriptor.registers" Should Warning [AllocatedRegisters, Figures, Status] USAGE "Code Object V3 Kernel Descriptor"
        "A descriptor allocates at least as many registers as the metadata counts. If it has fewer, an inspector reports both counts as stored, or damage."
    DescriptorListed "descriptor.listed" Should Warning [Processor, Status] USAGE "Code Object V3 Metadata"
        "Each descriptor belongs to a kernel in the metadata. An object with an unlisted descriptor is refused, or its target is read correctly."
    DescriptorUserSgprs "descriptor.user-sgprs" Must [Descriptor, Directives, KernelNames, Status] USAGE "Code Object V3 Kernel Descriptor"
        "From gfx1250 the count of user SGPRs has six bits, and from gfx90a bytes 58 and 59 say which arguments are preloaded. Neither is reserved there."
    DescriptorGlobal "descriptor.global" Should [KernelNames, Descriptor, Directives, LoadVerdict] ROCM_SOURCE "ROCr's loader and comgr 6.3.3, run; see docs/gating.md"
        "An object whose descriptor has a local symbol does not load. It is refused or read correctly."

    DeclaredPrecedence "declared.precedence" Should [Processor, Features] CONTRACT "Targets and declarations"
        "The entry ID, the note and `e_flags` each declare an object's target. If they differ, an inspector may report any one of them."
    DeclaredV3Omission "declared.v3-omission" Should [Features, Consistency, Status] OBSERVED "clang 11 and 14 label code `gfx906` whose feature bits are set"
        "In v2 and v3, an ID may omit a feature that `e_flags` sets. That is not a conflict."
    DeclaredConsistency "declared.consistency" Should [Consistency, Status] CONTRACT "Targets and declarations"
        "Declarations are compared by meaning. They are `consistent` if equal, `processor-only` if they differ only in omitted features, and `single-source` if there is only one."
    DeclaredConflict "declared.conflict" Should Error [Consistency, Status, DeclaredBundle, DeclaredNote, DeclaredFlags, KernelNames] ROCM_SOURCE "comgr reads the entry ID and newer CLR the ELF header"
        "Declarations conflict if they name different processors, or set a feature both on and off. The object is then `partial`, and all its declarations and kernels are still reported."

    SelectExact "select.exact" Should [Status, KernelNames] CONTRACT "Selection"
        "A requested target selects only objects with that same target. A prefix, a generic processor or other feature settings do not match."
    SelectSpelling "select.spelling" Should [Status, KernelNames] CONTRACT "Selection"
        "A requested target selects an object, with its kernels, if the object's target is written the same or means the same."

    LoadProcessor "load.processor" Must [LoadChoice, LoadVerdict, Pick, Runs] BUNDLER "Compatibility Rules for Target ID"
        "Code is compatible with a device that has the same processor."
    LoadFeatures "load.features" Must [LoadChoice, LoadVerdict, Pick, Runs] BUNDLER "Target ID"
        "Code with a feature on or off loads only on a device with the same setting. Code with `any` loads with either setting."
    LoadHipKinds "load.hip-kinds" Must [LoadChoice, LoadVerdict, Pick] BUNDLER "Bundle Entry ID"
        "`hip` and `hipv4` entries are interchangeable."
    LoadOmittedFeature "load.omitted-feature" Should [LoadVerdict] CONTRACT "Loading on a device"
        "If a device's ID omits a feature, code counts as loading if it loads with either setting."
    LoadGeneric "load.generic" Must [LoadChoice, LoadVerdict, Pick, Runs] USAGE "Generic Processor Versioning"
        "Generic code loads on each processor of its family, and on no other."
    LoadGenericVersion "load.generic-version" Must [LoadVerdict] USAGE "Generic Processor Versioning"
        "Generic code does not load on a processor that joined its family in a later generic version than the code has."
    LoadPreference "load.preference" Should [LoadVerdict, Pick] ROCM_SOURCE "CLR hip_fatbin.cpp"
        "In each bundle, code for the exact processor is preferred to generic code. Among equally good entries the first is taken, and `pick` may give any."
    LoadCandidates "load.candidates" Should [LoadVerdict, Pick] ROCM_SOURCE "CLR hip_fatbin.cpp; comgr-metadata.cpp"
        "Only valid HSA code objects in `hip`, `hipv4` and `hcc` entries load, and only on their own processor or family. Other offload kinds, bitcode, and damaged or conflicting objects do not."
    LoadSharedObject "load.shared-object" Must [LoadVerdict, Pick] USAGE "Header"
        "The HSA runtime's loader needs a code object of type `ET_DYN`."
    LoadSpirv "load.spirv" Should [LoadVerdict] ROCM_SOURCE "CLR hip_fatbin.cpp"
        "An `amdgcnspirv` entry is compiled at load time, for any device."
    LoadRuntime "load.runtime" Should [LoadVerdict] ROCM_SOURCE "ROCr's loader and comgr 6.3.3, run; see docs/gating.md"
        "The runtime does not load an object without section headers, `.symtab` or metadata, or with a relocation that names an undefined symbol. If it cannot find an entry by its ID, or such a relocation is in an OpenMP image, either verdict is accepted."

    StatusSound "status.sound" Should [Status] CONTRACT "The outcome of a file"
        "An undamaged file is `complete` and a well-formed ID is valid, even if there are warnings."
    StatusDegree "status.degree" May [Status] CONTRACT "The outcome of a file"
        "An inspector chooses how much of a damaged file it reads, so it may report `partial` or `malformed`."
    StatusDamage "status.damage" Should [Status] CONTRACT "The outcome of a file"
        "A file that holds what LLVM's documents forbid is reported as damaged. The documents themselves do not demand this report."

    LimitResources "limit.resources" Should Error [Status] CONTRACT "Limits"
        "An inspector answers, without a crash or a hang, even if the input asks for unbounded memory, depth or work."

    SizeContainerWidths "size.container-widths" Must [KernelNames, BundleId, Processor, Payload] BUNDLER "Bundled Binary File Layout"
        "Each length, count and offset of a container has the full width that its format gives it, and no sign."
    SizeObjectWidths "size.object-widths" Must [KernelNames, Processor, Descriptor, Figures, KernelArgs, CodeSize] USAGE "ELF Code Object"
        "Each length, count, offset and index of a code object has the full width that ELF or MessagePack gives it. A text may be empty, and a value may repeat."
    SizeShipped "size.shipped" Should [KernelNames, BundleId, Processor, Payload] OBSERVED "rocRAND, rocSPARSE, CuPy, JAX and bitsandbytes as Debian and PyPI ship them"
        "An inspector reads files as large as those that ship: names of 1,000 bytes, over 1,000 kernels in an object, over 100 bundles, and zstd windows over 16 MiB."
    SizeBeyondShipped "size.beyond-shipped" Should [KernelNames, BundleId, Processor, Payload] BUNDLER "Bundled Binary File Layout"
        "A sound file with a longer name or list than any that ships is read correctly, or reported as `over-limit`."

    PayloadExact "payload.exact" Must [Payload] BUNDLER "Bundled Binary File Layout"
        "A payload is exactly the bytes that its record's offset and size give, final zeros included. It does not end at a magic, at the next entry, or with its own section table."
    PayloadInflated "payload.inflated" Must [Payload] BUNDLER "Compression and Decompression"
        "The offsets in a compressed bundle refer to the inflated data, so its payloads are taken from there."
    PayloadOffset "payload.offset" Should [Offset] CONTRACT "The outcome of a file"
        "A payload's `offset` counts from the start of the file, not of its bundle, section or member. A compressed payload has no offset."

    KpackLayout "kpack.layout" Should [KernelNames, Processor, Payload, DeclaredBundle, Features] KPACK "runtime/src/toc_parser.cpp"
        "A kpack archive has one code object for each key and target ID in its `toc`. The `ordinal` there is the object's index among the `blobs` or the zstd frames."
    KpackIntact "kpack.intact" Should Error [Status] KPACK "runtime/src/archive.cpp; compression.cpp"
        "A kpack archive is reported as damaged if its table cannot be read, or does not lead to a payload of the recorded size."
    KpackKnownVersion "kpack.known-version" Should Error [Status] KPACK "runtime/src/archive.cpp"
        "A kpack archive of an unknown version is refused."
    KpackSplit "kpack.split" Should Note [Status, KernelNames] KPACK "its ELF and PE splitters, run"
        "A library with the section `.rocm_kpack_ref` (`.kpackrf` in PE) has its code in kpack archives. What is left of its `.hip_fatbin` is not damage."
}

impl Rule {
    /// Every rule, in the catalogue's order.
    pub fn all() -> &'static [Rule] {
        ALL
    }

    /// Looks up a rule by its ID.
    pub fn with_id(id: &str) -> Option<Rule> {
        ALL.iter().copied().find(|rule| rule.id() == id)
    }

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The stable ID, such as `target.plus-form`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// How strongly it binds an inspector.
    pub fn level(self) -> Level {
        self.row().level
    }

    /// The statement.
    pub fn text(self) -> &'static str {
        self.row().text
    }

    /// Where the statement comes from.
    pub fn source(self) -> Source {
        Source { document: self.row().document.title, section: self.row().section }
    }

    /// Where its source can be read. What was only observed has no link.
    pub(crate) fn links(self) -> Vec<Link> {
        self.row().document.links(self.row().section)
    }

    /// The severity of the in-tree inspector's finding, if an input can break this rule.
    pub fn severity(self) -> Option<Severity> {
        self.row().severity
    }

    /// The fields that show whether an inspector keeps this rule, the most telling first.
    pub(crate) fn fields(self) -> &'static [Claims] {
        self.row().fields
    }

    /// Whether one of these claims can show that an inspector keeps this rule.
    pub(crate) fn is_shown_by(self, claims: impl Into<Claims>) -> bool {
        self.fields().iter().copied().collect::<Claims>().meets(claims)
    }

    /// The part of its ID before the dot.
    pub(crate) fn area(self) -> &'static str {
        self.id().split_once('.').map_or(self.id(), |(area, _)| area)
    }

    /// Whether it says which entries a file has, and not what one of them holds.
    pub(crate) fn is_about_listing(self) -> bool {
        matches!(self.area(), "bundle" | "ccob" | "text" | "sections" | "offload" | "carrier" | "kpack" | "size")
            || matches!(self, Rule::EntryHost | Rule::EntryPayloadKind)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rule, D::Error> {
        let id = String::deserialize(deserializer)?;
        Rule::with_id(&id).ok_or_else(|| {
            let hint = suggestion(&id, ALL.iter().map(|rule| rule.id()));
            de::Error::custom(format_args!("unknown rule `{id}`{hint}"))
        })
    }
}

#[cfg(test)]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::*;

    impl JsonSchema for Rule {
        fn schema_name() -> Cow<'static, str> {
            "Rule".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            let ids: Vec<_> = ALL.iter().map(|rule| rule.id()).collect();
            json_schema!({ "description": "A rule ID.", "type": "string", "enum": ids })
        }
    }
}
