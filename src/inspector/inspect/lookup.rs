//! Whether HIP finds an entry of a bundle. It asks comgr for the device's name, and comgr compares text, not meaning.

use super::entry::{Entry, Label};
use crate::id::{Device, EntryId};
use crate::outcome::{Kind, OffloadKind};
use crate::spec::runtime::{LATE_MAPPED_DEVICE, LONGEST_TABLE, Restriction, UNMAPPED_DEVICES};
use crate::spec::{Feature, Processor, Rule, Support};

/// The first three fields of the triples that HIP asks for.
const NATIVE_TRIPLE: [&str; 3] = ["amdgcn", "amd", "amdhsa"];
const SPIRV_TRIPLE: [&str; 3] = ["spirv64", "amd", "amdhsa"];

/// How a runtime comes by an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// HIP asks for its entry ID.
    ById,
    /// HIP is handed it: by a program, or from a kpack archive.
    Directly,
    /// OpenMP's runtime takes it, and not HIP.
    OpenMp,
    /// Its entry is of another kind, or empty.
    Never,
}

impl Way {
    pub fn of(entry: &Entry, id: Option<&EntryId>, restrictions: &[Restriction]) -> Way {
        match id.map(EntryId::runtime) {
            None if entry.is_openmp => Way::OpenMp,
            None => Way::Directly,
            Some(_) if entry.size == 0 => Way::Never,
            Some(OffloadKind::Hip | OffloadKind::Hcc) => Way::ById,
            Some(_) if restrictions.contains(&Restriction::CompressedOpenMp) => Way::ById,
            Some(_) => Way::Never,
        }
    }
}

/// What an entry's ID and its bundle mean to the runtime.
pub(super) fn restrictions(entry: &Entry, kind: Kind, id: Option<&EntryId>) -> impl Iterator<Item = Restriction> {
    let spelling = match (&entry.label, kind) {
        (Label::Id(text), Kind::Amdgpu) => Spelling::of_native(text),
        (Label::Id(text), Kind::Spirv) => Spelling::of_spirv(text),
        _ => Spelling::default(),
    };
    let (compression, offload_kind) = (entry.context.enclosure.packing.map(|it| it.version), id.map(EntryId::kind));
    let is_plain = compression.is_none();
    Restriction::those_that_hold([
        (Restriction::SubarchId, spelling.has_amdgpu_triple),
        (Restriction::NoTargetId, spelling.lacks_target),
        (Restriction::OddId, spelling.is_odd),
        (Restriction::ForeignId, spelling.is_foreign),
        (Restriction::SpirvId, spelling.is_odd_for_spirv),
        (Restriction::LooseTriple, is_plain && (spelling.has_three_fields || spelling.has_unknown_environment)),
        (Restriction::CompressedShortTriple, !is_plain && spelling.has_three_fields),
        (Restriction::CompressedHcc, !is_plain && offload_kind == Some(OffloadKind::Hcc)),
        (Restriction::CompressedOpenMp, !is_plain && offload_kind == Some(OffloadKind::Openmp)),
        (Restriction::LongTable, is_plain && entry.table_size > LONGEST_TABLE),
        (Restriction::CompressedV3, compression >= Some(3)),
        (Restriction::Compressed, matches!(compression, Some(..3))),
        (Restriction::Spirv, kind == Kind::Spirv && !entry.is_openmp),
    ])
}

/// What keeps HIP from taking the generic code of a device's family.
pub(super) fn restrictions_on_generic_code(device: &Device, way: Way) -> impl Iterator<Item = Restriction> + use<> {
    let (name, is_for_hip) = (device.processor(), way != Way::OpenMp);
    let has_sramecc = |row: &Processor| row.support()[Feature::Sramecc] != Support::No;
    // HIP appends the device's features to the generic name.
    let asks_in_vain = |row: &Processor| has_sramecc(row) && !row.generic().is_some_and(has_sramecc);
    Restriction::those_that_hold([
        (Restriction::Generic, is_for_hip),
        (Restriction::GenericWithSramecc, way == Way::ById && Processor::named(name).is_some_and(asks_in_vain)),
        (Restriction::GenericOnGfx1250, is_for_hip && name == LATE_MAPPED_DEVICE),
        (Restriction::UnmappedGeneric, is_for_hip && UNMAPPED_DEVICES.contains(&name)),
    ])
}

/// How a valid entry ID is written.
#[derive(Default)]
struct Spelling {
    has_amdgpu_triple: bool,
    lacks_target: bool,
    is_odd: bool,
    is_foreign: bool,
    is_odd_for_spirv: bool,
    has_three_fields: bool,
    has_unknown_environment: bool,
}

impl Spelling {
    fn of_native(text: &str) -> Spelling {
        let mut warnings = Vec::new();
        let (Ok(id), written) = EntryId::parse(text, &mut warnings) else { return Spelling::default() };
        let warns = |rule| warnings.iter().any(|warning| warning.rule == rule);
        let is_alias =
            written.zip(id.target_id()).is_some_and(|(written, target)| !written.starts_with(target.processor()));
        let [architecture, vendor, system, environment, _] = fields(text);
        let ([_, native_vendor, native_system], has_three_fields) = (NATIVE_TRIPLE, warns(Rule::TripleThreeFields));
        Spelling {
            has_amdgpu_triple: architecture.starts_with("amdgpu"),
            lacks_target: warns(Rule::EntryHasTarget),
            is_odd: warns(Rule::EntryTrailingHyphen) || warns(Rule::EntryNoNul) || is_alias || system != native_system,
            is_foreign: vendor != native_vendor
                || !has_three_fields && !is_default(environment)
                || id.target_id().is_some_and(|target| target.is_plus_form()),
            has_three_fields,
            has_unknown_environment: environment == "unknown",
            ..Spelling::default()
        }
    }

    /// HIP asks for SPIR-V with either spelling of the environment.
    fn of_spirv(text: &str) -> Spelling {
        let [architecture, vendor, system, environment, target] = fields(text);
        let is_asked_for = [architecture, vendor, system] == SPIRV_TRIPLE
            && is_default(environment)
            && target == crate::spec::SPIRV_PROCESSOR;
        Spelling { is_odd_for_spirv: !is_asked_for, ..Spelling::default() }
    }
}

/// What follows the offload kind: the four fields of the triple, and the rest.
fn fields(id: &str) -> [&str; 5] {
    let mut fields = id.splitn(6, '-').skip(1);
    std::array::from_fn(|_| fields.next().unwrap_or_default())
}

fn is_default(environment: &str) -> bool {
    ["", "unknown"].contains(&environment)
}
