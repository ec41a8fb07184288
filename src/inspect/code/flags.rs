//! `e_flags`, in the layout of each code object version.

use super::V2;
use super::v2::Isa;
use crate::id::TargetId;
use crate::inspect::findings::Findings;
use crate::outcome::{Setting, Target};
use crate::spec::elf::{
    FIRST_AMDGCN_MACH, GENERIC_VERSION_SHIFT, MACH_MASK, SETTINGS_V4, SRAMECC_V3, SRAMECC_V4_SHIFT, V4, V6, XNACK_V2,
    XNACK_V3, XNACK_V4_SHIFT,
};
use crate::spec::{Processor, R600_PROCESSORS, Rule, Support};

/// The offset of `e_flags` in an ELF64 header.
pub(super) const E_FLAGS: u64 = 48;

/// The target that `e_flags` declares, together with the ISA version note of v2.
pub(in crate::inspect) struct Flags {
    pub processor: TargetId,
    pub settings: [Setting; 2],
    /// Whether `e_flags` itself names the processor.
    pub from_header: bool,
    /// The processor of an ISA version note that disagrees.
    pub contradicting_isa: Option<TargetId>,
}

impl Flags {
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
            let written = match mach {
                FIRST_AMDGCN_MACH.. => features(bits, Some(V2)),
                _ => [Setting::Off, on_or_off(bits & XNACK_V2 != 0)],
            };
            return Some(Flags::new(processor, [written[0], if xnack { Setting::On } else { written[1] }], false));
        }
        if let Some(name) =
            usize::from(mach).checked_sub(1).and_then(|it| R600_PROCESSORS.get(it)).filter(|_| version.is_none())
        {
            return Some(Flags::new(TargetId::foreign(name), [Setting::Unsupported; 2], true));
        }
        let message = match mach {
            0 => "e_flags names no processor: its value is 0".to_owned(),
            _ => format!("e_flags names processor {mach:#04x}, which is not in this release's table"),
        };
        findings.push(Rule::FlagsKnownProcessor, place, message);
        None
    }

    fn new(processor: TargetId, written: [Setting; 2], from_header: bool) -> Flags {
        Flags { settings: processor.settings_with(written), processor, from_header, contradicting_isa: None }
    }

    pub fn target(&self) -> Target {
        Target::new(self.processor.processor(), self.settings[0], self.settings[1])
    }
}

fn on_or_off(on: bool) -> Setting {
    if on { Setting::On } else { Setting::Off }
}

/// What the bits say of sramecc and xnack, whatever the processor. Objects that are not HSA have the layout of v3.
fn features(bits: u32, version: Option<u32>) -> [Setting; 2] {
    match version {
        Some(V4..) => {
            [SRAMECC_V4_SHIFT, XNACK_V4_SHIFT].map(|shift| SETTINGS_V4[(bits >> shift) as usize % SETTINGS_V4.len()])
        }
        _ => [SRAMECC_V3, XNACK_V3].map(|bit| on_or_off(bits & bit != 0)),
    }
}

fn check_features(row: &Processor, written: [Setting; 2], version: Option<u32>, place: u64, findings: &mut Findings) {
    let no_bits = if version >= Some(V4) { Setting::Unsupported } else { Setting::Off };
    for (name, support, written) in [("sramecc", row.sramecc, written[0]), ("xnack", row.xnack, written[1])] {
        let has = match support {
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
    let fault = match (row.is_generic(), bits >> GENERIC_VERSION_SHIFT) {
        (true, _) if version < V6 => "needs code object v6",
        (true, 0) => "needs a generic version of 1 or more",
        (false, 1..) => "is not generic, and has a generic version",
        _ => return,
    };
    findings.push(Rule::FlagsGenericVersion, place, format_args!("{} {fault}", row.name));
}
