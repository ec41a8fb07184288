//! The table of claims: what an inspector can say that it handles.

use super::{Claims, words};
use crate::spec::figures::Figure;

struct Row {
    role: Role,
    group: Option<ClaimGroup>,
    promise: &'static str,
}

macro_rules! claims {
    ($($name:ident $role:ident $(in $group:ident)? $text:literal)*) => {
        words! {
            /// One capability. A case that needs an unclaimed one is skipped, and an unclaimed field is not compared.
            pub enum Claim { $(#[doc = $text] $name),* }
        }

        const ROWS: &[Row] = &[$(Row { role: Role::$role, group: claims!(@group $($group)?), promise: $text }),*];
    };
    (@group) => { None };
    (@group $group:ident) => { Some(ClaimGroup::$group) };
}

// A row: name, role, group, promise. `Claim` has a released order, so a new one goes last. It joins no released group:
// that would ask more of every inspector that names the group.
claims! {
    Inspect Operation in Operations "Answers `inspect` requests."
    Select Operation in Operations "Honours `targets` in an `inspect` request."
    Device Operation in Operations "Honours `device` in an `inspect` request."
    ParseTarget Operation in Operations "Parses target IDs."
    ParseNote Operation in Operations "Parses note targets."
    ParseBundle Operation in Operations "Parses bundle entry IDs."

    Bare Container in Containers "Code objects outside any bundle."
    Bundle Container in Containers "Binary bundles that are a file of their own."
    Concatenated Container in Containers "Several bundles, one after another."
    Ccob1 Container in Containers "Compressed bundles of version 1."
    Ccob2 Container in Containers "Compressed bundles of version 2."
    Ccob3 Container in Containers "Compressed bundles of version 3."
    TextBundle Container in Containers "Text bundles."
    BundleSections Container in Containers "One section for each entry, as `-fgpu-rdc` writes."
    OffloadBinary1 Container in Containers "LLVM offload binaries of version 1."
    OffloadBinary2 Container in Containers "LLVM offload binaries of version 2."
    HostElf Container in Containers "Host ELF files, with the bundles in their `.hip_fatbin`."
    Coff Container in Containers "COFF objects, with the bundles in their `.hip_fatbin`."
    Pe Container in Containers "PE images, with the bundles in their `.hip_fat`."
    Archive Container in Containers "`.a` archives."
    Wheel Container in Containers "Wheels and other zip files."

    V2 Version in Versions "Code object v2."
    V3 Version in Versions "Code object v3."
    V4 Version in Versions "Code object v4."
    V5 Version in Versions "Code object v5."
    V6 Version in Versions "Code object v6."
    NonHsa Version in Versions "Code objects for PAL, Mesa or no operating system."

    Status Field in Fields "`status` of the file and of each object."
    Order Field in Fields "`objects` is in file order and `kernels` in note order; without this, any order passes."
    HostEntries Field in Fields "`objects` includes host entries; without this, they are ignored."
    BundleIndex Field in Fields "`bundle`."
    BundleId Field in Fields "`bundle_id`."
    Kind Field in Fields "`kind` of an object or of an entry ID."
    CodeObjectVersion Field in Fields "`code_object_version`."
    Processor Field in Fields "`target.processor`."
    Features Field in Fields "`target.sramecc` and `target.xnack`."
    DeclaredBundle Field in Fields "`declared.bundle`."
    DeclaredNote Field in Fields "`declared.note`."
    DeclaredFlags Field in Fields "`declared.flags`."
    Consistency Field in Fields "`consistency`."
    KernelNames Field in Fields "`kernels`, with each one's `name`."
    KernelFigures Field in Fields "Each kernel's `symbol`, sizes, register counts and `arg_count`."
    DynamicStack Field in Fields "Each kernel's `uses_dynamic_stack`."
    LoadChoice Field in Fields "Which object has the `load.verdict` `best`, by processor and features."
    LoadVerdict Field in Fields "Every `load.verdict`, by the runtime's whole rule."
    Canonical Field in Fields "`canonical` of an ID."
    Triple Field in Fields "`triple` of an ID."

    Reference Manner "Follows the in-tree inspector exactly: its rule IDs and offsets in findings, and the first of several right answers."

    NoticesContainer Notice in Notices "Does not call a file sound whose bundle table, compressed bundle, offload binary, text bundle or carrier is broken."
    NoticesHash Notice in Notices "Does not call a file sound whose compressed bundle has a wrong hash."
    NoticesElf Notice in Notices "Does not call a file sound if a code object's headers, tables or notes are broken."
    NoticesMetadata Notice in Notices "Does not call a file sound if a code object's metadata or descriptors are broken."
    NoticesId Notice in Notices "Does not call a file sound that holds an invalid ID."
    NoticesConflict Notice in Notices "Does not call a file sound whose declarations conflict."

    Recovers Manner "Still lists the sound neighbours of damage; without this, refusing the whole file is right."
    LenientIds Manner "Takes IDs apart without validating them, so that an invalid ID has no wrong answer."

    Payload Field in Details "The `size` and `sha256` of each payload."
    Offset Field in Details "The `offset` of each payload."
    KernelArgs Field in Details "Each kernel's `args`."
    Descriptor Field in Details "Each kernel's `descriptor`."
    AllocatedRegisters Field in Details "Each kernel's `allocated_registers`."
    CodeSize Field in Details "Each kernel's `code_size`."
    IsaVersion Field in Details "`isa_version` of an ID."

    MachO Container "Mach-O files, with the bundles in their `__hip_fatbin`."

    Symbol Field "Each kernel's `symbol`."
    ArgCount Field "Each kernel's `arg_count`."
    UsesDynamicStack Field "Each kernel's `uses_dynamic_stack`."
    KernargSegmentSize Field "Each kernel's `kernarg_segment_size`."
    KernargSegmentAlign Field "Each kernel's `kernarg_segment_align`."
    GroupSegmentFixedSize Field "Each kernel's `group_segment_fixed_size`."
    PrivateSegmentFixedSize Field "Each kernel's `private_segment_fixed_size`."
    WavefrontSize Field "Each kernel's `wavefront_size`."
    SgprCount Field "Each kernel's `sgpr_count`."
    VgprCount Field "Each kernel's `vgpr_count`."
    AgprCount Field "Each kernel's `agpr_count`."
    SgprSpillCount Field "Each kernel's `sgpr_spill_count`."
    VgprSpillCount Field "Each kernel's `vgpr_spill_count`."
    MaxFlatWorkgroupSize Field "Each kernel's `max_flat_workgroup_size`."

    OneKernel Manner "Reads only code objects with exactly one kernel, so that any other has no wrong answer."

    BigCoff Container "COFF objects in the big format, with the bundles in their `.hip_fatbin`."
    Kpack Container "kpack archives, and the split libraries whose code they hold."
    Embedded Container "Code objects and bundles in the ordinary data of a host file."
}

words! {
    /// The named sets of claims. Each keeps its members from release to release.
    pub enum ClaimGroup {
        /// What can be asked.
        Operations,
        /// What can be opened.
        Containers,
        /// Which code objects can be read.
        Versions,
        /// What is reported.
        Fields,
        /// What damage is noticed.
        Notices,
        /// What is reported of payloads, and for launching a kernel.
        Details,
    }
}

/// How a claim bears on a case, whatever group it is in.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub(crate) enum Role {
    Operation,
    Container,
    Version,
    Field,
    Notice,
    /// It changes how replies are judged.
    Manner,
}

impl Claim {
    /// Its group, if it is in one.
    pub const fn group(self) -> Option<ClaimGroup> {
        ROWS[self as usize].group
    }

    /// What it promises, in a sentence.
    pub fn description(self) -> &'static str {
        ROWS[self as usize].promise
    }

    pub(super) const fn role(self) -> Role {
        ROWS[self as usize].role
    }

    /// The claims for the single fields that it covers, if it stands for some.
    pub(super) fn parts(self) -> Claims {
        match self {
            Claim::KernelFigures => {
                // A figure that is added later stays out, or every inspector with this claim would fail for lack of it.
                let released = Figure::claims().iter().filter(|claim| *claim <= Claim::MaxFlatWorkgroupSize);
                released.chain([Claim::Symbol, Claim::ArgCount]).collect()
            }
            Claim::DynamicStack => Claim::UsesDynamicStack.into(),
            _ => Claims::default(),
        }
    }
}
