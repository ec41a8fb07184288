//! Hints for the GPUs that have no code, where `HSA_OVERRIDE_GFX_VERSION` might let them run a sibling's.
//!
//! A sibling is another processor with the same generic processor. Each is judged as if it had been asked about, and the
//! one with the fewest gaps is suggested.

use super::devices::therock_class;
use super::judge::Judge;
use super::verdict::{Answer, Coverage, Override, Verdict};
use crate::id::Device;
use crate::spec::Processor;
use crate::spec::therock::DATA_CENTER;

/// At most one hint for each device. `verdict` is the judge's own on these devices.
pub(super) fn suggest(judge: &Judge, devices: &[Device], verdict: &Verdict) -> Vec<Override> {
    devices.iter().filter_map(|device| override_for(judge, device, verdict)).collect()
}

fn override_for(judge: &Judge, device: &Device, verdict: &Verdict) -> Option<Override> {
    // Each of these has instructions that the others of its family lack, and libraries use them.
    if therock_class(device.processor()) == Some(DATA_CENTER) {
        return None;
    }
    let name = device.to_string();
    let own_answers = Vec::from_iter(verdict.answers().filter(|answer| answer.device == name));
    if !own_answers.iter().any(|answer| answer.is_whole_gap()) {
        return None;
    }
    let sibling = best_sibling(judge, device, &own_answers)?;
    let [major, minor, stepping] = Processor::isa_version(sibling)?;
    Some(Override { device: name, sibling: sibling.to_owned(), version: format!("{major}.{minor}.{stepping}") })
}

/// Of the siblings that have their own code somewhere that the device has none, the first with the fewest gaps.
fn best_sibling(judge: &Judge, device: &Device, own_answers: &[&Answer]) -> Option<&'static str> {
    let generic = Processor::named(device.processor())?.generic()?;
    let (mut best, mut fewest_gaps) = (None, usize::MAX);
    for row in Processor::all() {
        if row.generic() != Some(generic) || row.name == device.processor() {
            continue;
        }
        let Ok(sibling) = row.name.parse() else { continue };
        let answers = judge.answers(&sibling);
        let mut pairs = own_answers.iter().zip(&answers);
        let helps = pairs.any(|(own, other)| own.is_whole_gap() && other.verdict == Coverage::Yes);
        let gaps = answers.iter().filter(|answer| answer.is_gap()).count();
        if helps && gaps < fewest_gaps {
            (best, fewest_gaps) = (Some(row.name), gaps);
        }
    }
    best
}
