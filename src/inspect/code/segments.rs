//! Whether a loader could map a shared object's segments.

use crate::inspect::elf::{Segment, Tables};

/// Fails with what is wrong with the first loadable segment that is impossible, or if there is none.
pub(super) fn check(tables: &Tables) -> Result<(), String> {
    let mut segments = Vec::from_iter(tables.loadable());
    if segments.is_empty() {
        return Err("the shared object has no loadable segment".to_owned());
    }
    // One that takes no memory overlaps nothing.
    segments.retain(|segment| segment.memory_size > 0 || segment.size > 0);
    segments.sort_by_key(|segment| segment.address);
    for (index, segment) in segments.iter().enumerate() {
        let limit = segments.get(index + 1).map_or(u64::MAX, |next| next.address);
        if let Some(problem) = problem_of(segment, limit) {
            return Err(format!("the loadable segment at address {:#x} {problem}", segment.address));
        }
    }
    Ok(())
}

/// `limit` is the address of the next segment, or the last there is.
fn problem_of(segment: &Segment, limit: u64) -> Option<&'static str> {
    // 0 means the same as 1.
    let align = segment.align.max(1);
    if segment.size > segment.memory_size {
        Some("is larger in the file than in memory")
    } else if segment.memory_size > limit - segment.address {
        Some("runs into the next, or past the last address")
    } else if !align.is_power_of_two() {
        Some("has an alignment that is no power of two")
    } else if segment.size > 0 && segment.offset % align != segment.address % align {
        Some("has an offset and an address that differ modulo its alignment")
    } else {
        None
    }
}
