//! The table of claims: what an inspector can say that it handles.

use super::words;
use crate::spec::directives;

struct Row {
    group: ClaimGroup,
    parts: &'static [&'static str],
    input: Option<&'static str>,
    promise: &'static str,
}

macro_rules! claims {
    ($($group:ident { $($name:ident $([$($parts:tt)*])? $(($input:literal))? $text:literal)* })*) => {
        words! {
            /// An operation, a trait of the input, a field of the answer, or a kind of damage that is noticed.
            pub enum Claim { $($(#[doc = $text] $name,)*)* }
        }

        const ROWS: &[Row] = &[$($(Row {
            group: ClaimGroup::$group,
            parts: claims!(@parts $($($parts)*)?),
            input: claims!(@input $($input)?),
            promise: $text,
        },)*)*];
    };
    (@parts $($part:literal)*) => { &[$($part),*] };
    (@parts $table:path) => { &$table };
    (@input) => { None };
    (@input $input:literal) => { Some($input) };
}

// A row: name, [its parts, which can be claimed alone], (what an input is called that needs it), promise.
claims! {
    Operations {
        Inspect ("file") "Answers `inspect` requests."
        Select ("request for targets") "Honours `targets` in an `inspect` request."
        Device ("request for a device") "Honours `device` in an `inspect` request."
        ParseTarget ("target ID") "Parses target IDs."
        ParseNote ("note target") "Parses note targets."
        ParseBundle ("entry ID") "Parses bundle entry IDs."
        Pick ("request to pick a payload") "Says which payload of a bundle a device should load."
        Runs ("pair of a target and a device") "Says whether code for a target runs on a device."
    }
    Containers {
        Bare ("bare code object") "Code objects outside any bundle."
        Bundle ("binary bundle") "Binary bundles that are a file of their own."
        Concatenated ("run of bundles") "Several bundles, one after another."
        Ccob1 ("compressed bundle of version 1") "Compressed bundles of version 1."
        Ccob2 ("compressed bundle of version 2") "Compressed bundles of version 2."
        Ccob3 ("compressed bundle of version 3") "Compressed bundles of version 3."
        TextBundle ("text bundle") "Text bundles."
        BundleSections ("object with a section for each entry") "One section for each entry, as `-fgpu-rdc` writes."
        OffloadBinary1 ("offload binary of version 1") "LLVM offload binaries of version 1."
        OffloadBinary2 ("offload binary of version 2") "LLVM offload binaries of version 2."
        HostElf ("host ELF file") "Host ELF files, with the bundles in their `.hip_fatbin`."
        Coff ("COFF object") "COFF objects, with the bundles in their `.hip_fatbin`."
        BigCoff ("big COFF object") "COFF objects in the big format, with the bundles in their `.hip_fatbin`."
        Pe ("PE image") "PE images, with the bundles in their `.hip_fat`."
        MachO ("Mach-O file") "Mach-O files, with the bundles in their `__hip_fatbin`."
        Archive ("`.a` archive") "`.a` archives."
        Wheel ("wheel") "Wheels and other zip files."
        Kpack ("kpack archive or split library") "kpack archives, and the split libraries whose code they hold."
        Embedded ("file with code in its ordinary data") "Code objects and bundles in the ordinary data of a host file."
    }
    Versions {
        V2 ("v2 object") "Code object v2."
        V3 ("v3 object") "Code object v3."
        V4 ("v4 object") "Code object v4."
        V5 ("v5 object") "Code object v5."
        V6 ("v6 object") "Code object v6."
        NonHsa ("object that is not for HSA") "Code objects for PAL, Mesa or no operating system."
    }
    Traits {
        Relocatable ("relocatable object") "Code objects that are not linked. `clang -c` and the assembler write them."
        GenericTargets ("generic target") "Generic processors such as `gfx11-generic`. Clang 19 and ROCm 6.4 on write them."
        Aliases ("alias") "Old names such as `fiji`. The bundler stores one if it is typed."
        PlusForm ("target in the plus form") "Targets such as `gfx906+xnack`. LLVM 11 to 14 write them for v2 and v3."
        SubarchTriples ("`amdgpu` triple") "Triples such as `amdgpu9.00-amd-amdhsa`. Clang 23 writes them."
        ShortTriples ("triple of three fields") "Triples without an environment field. Clang 11 to 14 write them."
        UnknownProcessors ("unknown processor") "Processors that our table lacks, and `e_flags` that name none. A newer LLVM writes the first, and clang without `-mcpu` the second."
        OtherKinds ("entry that is not for HIP") "Entries for neither HIP nor the host. OpenMP, SYCL and hcc write them."
        OtherArchitectures ("entry for another architecture") "Entries and IDs for NVIDIA, SPIR-V or bitcode. `amdgcnspirv`, `-fgpu-rdc` and OpenMP write them."
        KernelCounts ("object without exactly one kernel") "Code objects with no kernel or several. Every compiler of C++ writes them."
        InvalidIds ("invalid ID") "Invalid IDs in a `parse` request, which must be refused. People type them."
        Unshipped ("input that no toolchain writes") "What is legal, or harmless, and no known toolchain writes."
    }
    Fields {
        Status "The exact `status` of the file and of each object."
        Order ["objects" "kernels"] "`objects` is in file order and `kernels` in note order; without this, any order passes."
        HostEntries "`objects` includes host entries; without this, they are ignored."
        BundleIndex "`bundle`."
        BundleId "`bundle_id`."
        Kind "`kind` of an object or of an entry ID."
        CodeObjectVersion "`code_object_version`."
        Processor "`target.processor`."
        Features ["sramecc" "xnack" "unsupported"] "`target.sramecc` and `target.xnack`, with `unsupported` told from `any` and `off`."
        DeclaredBundle "`declared.bundle`."
        DeclaredNote "`declared.note`."
        DeclaredFlags "`declared.flags`."
        Consistency "`consistency`."
        KernelNames "`kernels`, with each one's `name`."
        Symbol "Each kernel's `symbol`."
        ArgCount "Each kernel's `arg_count`."
        KernargSegmentSize "Each kernel's `kernarg_segment_size`."
        KernargSegmentAlign "Each kernel's `kernarg_segment_align`."
        GroupSegmentFixedSize "Each kernel's `group_segment_fixed_size`."
        PrivateSegmentFixedSize "Each kernel's `private_segment_fixed_size`."
        WavefrontSize "Each kernel's `wavefront_size`."
        SgprCount "Each kernel's `sgpr_count`."
        VgprCount "Each kernel's `vgpr_count`."
        AgprCount "Each kernel's `agpr_count`."
        SgprSpillCount "Each kernel's `sgpr_spill_count`."
        VgprSpillCount "Each kernel's `vgpr_spill_count`."
        MaxFlatWorkgroupSize "Each kernel's `max_flat_workgroup_size`."
        UsesDynamicStack "Each kernel's `uses_dynamic_stack`."
        LoadChoice "Which object has the `load.verdict` `best`, by processor, family and features."
        LoadVerdict "Every `load.verdict`, by the runtime's whole rule."
        Canonical "`canonical` of an ID."
        Triple "`triple` of an ID."
    }
    Details {
        Payload ["size" "sha256"] "The `size` and `sha256` of each payload."
        Offset "The `offset` of each payload."
        KernelArgs ["offset" "size" "value_kind"] "Each kernel's `args`."
        Descriptor ["group_segment_fixed_size" "private_segment_fixed_size" "kernarg_size" "entry_offset" "rsrc1" "rsrc2" "rsrc3" "properties"] "Each kernel's `descriptor`."
        Directives [directives::NAMES] "Each kernel's `directives`."
        AllocatedRegisters ["vgprs" "agprs" "sgprs"] "Each kernel's `allocated_registers`."
        CodeSize "Each kernel's `code_size`."
        IsaVersion ["major" "minor" "stepping"] "`isa_version` of an ID and of each object."
    }
    Notices {
        NoticesContainer "Does not call a file sound whose bundle table, compressed bundle, offload binary, text bundle or carrier is broken."
        NoticesHash "Does not call a file sound whose compressed bundle has a wrong hash."
        NoticesElf ["tables" "segments" "notes"] "Does not call a file sound if a code object's header, tables, segments or notes are broken."
        NoticesMetadata ["encoding" "keys" "descriptors" "arguments" "workgroups"] "Does not call a file sound if a code object's metadata or descriptors are broken, or a kernel cannot be launched."
        NoticesId "Does not call a file sound that holds an invalid ID."
        NoticesConflict "Does not call a file sound whose declarations conflict."
    }
    Recovery {
        Recovers "Still lists the sound neighbours of damage; without this, refusing the whole file is right."
    }
}

words! {
    /// The sorts of claim. Each claim is of one, and its name stands for all of them in a list.
    #[derive(strum::EnumCount, strum::EnumMessage)]
    pub enum ClaimGroup {
        /// Requests that it answers.
        Operations,
        /// Containers that it opens.
        Containers,
        /// Code objects that it reads.
        Versions,
        /// Traits of an input, which are claimed unless they are taken away.
        Traits,
        /// Fields that it reports.
        Fields,
        /// Fields of a payload, and for launching a kernel.
        Details,
        /// Damage that it notices.
        Notices,
        /// What it reads past damage.
        Recovery,
    }
}

impl Claim {
    /// Its sort.
    pub const fn group(self) -> ClaimGroup {
        ROWS[self as usize].group
    }

    /// What it promises, in a sentence.
    pub fn description(self) -> &'static str {
        ROWS[self as usize].promise
    }

    /// Its parts, which can be claimed alone. Those of a field are its keys in an outcome.
    pub const fn parts(self) -> &'static [&'static str] {
        ROWS[self as usize].parts
    }

    /// What an input is called that needs it; nothing if it is about the answer.
    pub(crate) fn input(self) -> Option<&'static str> {
        ROWS[self as usize].input
    }
}
