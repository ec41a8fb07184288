//! `e_flags`, in the layout of each code object version.

use super::v2::Isa;
use crate::id::TargetId;
use crate::inspect::findings::Findings;
use crate::outcome::{Setting, Target};
use crate::spec::elf::{FIRST_AMDGCN_MACH, GENERIC_VERSION_SHIFT, MACH_MASK, SETTINGS_V4, XNACK_V2};
use crate::spec::versions::{V2, V4, V6};
use crate::spec::{Feature, PerFeature, Processor, R600_PROCESSORS, Rule, Support};

/// The offset of `e_flags` in an ELF64 header.
pub(super) const E_FLAGS: u64 = 48;

/// The target that `e_flags` declares, together with the ISA version note of v2.
pub(in crate::inspector::inspect) struct Flags {
    pub processor: TargetId,
    pub settings: PerFeature<Setting>,
    /// Whether `e_flags` itself names the processor.
    pub from_header: bool,
    /// The processor of an ISA version note that disagrees.
    pub contradicting_isa: Option<TargetId>,
}

impl Flags {
    /// Returns nothing, with a finding, if neither the bits nor the ISA version name a processor.
    pub(super) fn read(
        bits: u32,
        version: Option<u32>,
        isa: Option<Isa>,
        place: u64,
        findings: &mut Findings,
    ) -> Option<Flags> {
        let mach = (bits & MACH_MASK) as u8;
        if let Some(row) = Processor::with_mach(mach) {
            let contradicting_isa = isa.map(|isa| isa.processor).filter(|other| other.processor() != row.name);
            let written = features(bits, version);
            check_features(row, written, version, place, findings);
            check_generic_version(row, bits, version, place, findings);
            return Some(Flags { contradicting_isa, ..Flags::new(TargetId::of(row), written, true) });
        }
        if let Some(Isa { processor, xnack }) = isa {
            // The oldest toolchains name no processor in `e_flags`, and have the xnack bit in another place.
            let mut written = match mach {
                FIRST_AMDGCN_MACH.. => features(bits, Some(V2)),
                _ => PerFeature::from_fn(|feature| on_or_off(feature == Feature::Xnack && bits & XNACK_V2 != 0)),
            };
            if xnack {
                written[Feature::Xnack] = Setting::On;
            }
            return Some(Flags::new(processor, written, false));
        }
        // R600 has no HSA objects. Its processors are numbered from 1.
        if version.is_none()
            && let Some(index) = mach.checked_sub(1)
            && let Some(name) = R600_PROCESSORS.get(usize::from(index))
        {
            return Some(Flags::new(TargetId::foreign(name), PerFeature::all(Setting::Unsupported), true));
        }
        let message = match mach {
            0 => "e_flags names no processor: its value is 0".to_owned(),
            _ => format!("e_flags names processor {mach:#04x}, which is not in this release's table"),
        };
        findings.push(Rule::FlagsKnownProcessor, place, message);
        None
    }

    fn new(processor: TargetId, written: PerFeature<Setting>, from_header: bool) -> Flags {
        Flags { settings: processor.settings_with(written), processor, from_header, contradicting_isa: None }
    }

    pub fn target(&self) -> Target {
        Target::with(self.processor.processor(), self.settings)
    }
}

fn on_or_off(on: bool) -> Setting {
    if on { Setting::On } else { Setting::Off }
}

/// What the bits say of each feature, whatever the processor. Objects that are not HSA have the layout of v3.
fn features(bits: u32, version: Option<u32>) -> PerFeature<Setting> {
    PerFeature::from_fn(|feature| match version {
        Some(V4..) => SETTINGS_V4[(bits >> feature.shift_v4()) as usize % SETTINGS_V4.len()],
        _ => on_or_off(bits & feature.bit_v3() != 0),
    })
}

fn check_features(
    row: &Processor,
    written: PerFeature<Setting>,
    version: Option<u32>,
    place: u64,
    findings: &mut Findings,
) {
    let no_bits = if version >= Some(V4) { Setting::Unsupported } else { Setting::Off };
    for (feature, written) in written.iter() {
        let name = feature.name();
        let has = match row.support()[feature] {
            Support::No if written != no_bits => "lacks",
            Support::Yes if written == Setting::Unsupported => "has",
            _ => continue,
        };
        findings.push(
            Rule::FlagsFeaturesFit,
            place,
            format_args!("e_flags has {name} {written}, and {} {has} it", row.name),
        );
    }
}

fn check_generic_version(row: &Processor, bits: u32, version: Option<u32>, place: u64, findings: &mut Findings) {
    let Some(version) = version else { return };
    let problem = match (row.is_generic(), bits >> GENERIC_VERSION_SHIFT) {
        (true, _) if version < V6 => "needs code object v6",
        (true, 0) => "needs a generic version of 1 or more",
        (false, 1..) => "is not generic, and has a generic version",
        _ => return,
    };
    findings.push(Rule::FlagsGenericVersion, place, format_args!("{} {problem}", row.name));
}
