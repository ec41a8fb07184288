//! Whether a loader could map a shared object's segments.

use crate::inspect::elf::Tables;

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
        let overruns = segment.memory_size > limit - segment.address;
        if let Some(problem) = segment.problem().or(overruns.then_some("runs into the next, or past the last address"))
        {
            return Err(format!("the loadable segment at address {:#x} {problem}", segment.address));
        }
    }
    Ok(())
}
