//! Reading and rewriting the baseline of gaps, which `check` and `diff` share.

use std::io;
use std::path::Path;

use anyhow::Context;

use super::output::{self, Outputs};
use super::{files, warn};
use crate::gate::Baseline;
use crate::outcome::Escaped;
use crate::store::saved;

/// The most bytes of a baseline or of a list of devices.
const LONGEST_TEXT: u64 = 16 << 20;

pub(super) fn read_text(path: &Path) -> io::Result<String> {
    if files::is_stdin(path) {
        saved::read_text(io::stdin(), LONGEST_TEXT)
    } else {
        saved::read_file(path, LONGEST_TEXT)
    }
}

pub(super) fn read(path: &Path) -> anyhow::Result<Baseline> {
    let baseline = read_text(path).map_err(anyhow::Error::from).and_then(|text| Ok(text.parse()?));
    baseline.with_context(|| format!("cannot read the baseline {}", Escaped(&path.to_string_lossy())))
}

/// A file that is no baseline will not be replaced, and that is better said before the work than after it.
pub(super) fn check_writable(path: &Path, outputs: &mut Outputs) -> anyhow::Result<()> {
    outputs.check_update(path)?;
    if output::has_content(path) {
        read(path)?;
    }
    Ok(())
}

/// `record` gets the file that is replaced, or else `given`, for its reasons. It returns the new baseline, and whether
/// that accepts all that a baseline can.
///
/// A release that fails for more has not shown all its gaps, and the entries for the rest would be dropped as stale. Then
/// the baseline is only returned.
pub(super) fn write(
    path: &Path,
    given: Option<&Baseline>,
    record: impl FnOnce(Option<&Baseline>) -> (Baseline, bool),
) -> anyhow::Result<Baseline> {
    let mut recorded = Baseline::default();
    output::update(path, |present| {
        let is_whole;
        (recorded, is_whole) = record(present.map(read).transpose()?.as_ref().or(given));
        if !is_whole {
            let name = path.to_string_lossy();
            warn(format_args!("{} is not written, since the release fails for more than its gaps", Escaped(&name)));
        }
        Ok(is_whole.then(|| recorded.to_string()))
    })?;
    Ok(recorded)
}

/// What a person has written beside an entry.
pub(super) fn reason(reason: &str) -> &str {
    if reason.trim().is_empty() { "the baseline gives no reason" } else { reason.trim() }
}
