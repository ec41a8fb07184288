//! Whether this process has been asked to stop.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// The longest wait between looks for an interrupt, or for a child's exit. Neither need close a pipe.
pub(super) const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// The signal that asked this process to stop, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub(crate) fn interrupted() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Turns Ctrl-C and its like into [`interrupted`]. Children have their own groups, so the terminal does not end them.
#[cfg(feature = "cli")]
pub(crate) fn catch() -> std::io::Result<()> {
    static IS_CAUGHT: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
    if IS_CAUGHT.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    for signal in super::signals::interrupting() {
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    Ok(())
}

/// Dies of the signal that was caught, if any, so that a calling shell stops too.
#[cfg(feature = "cli")]
pub(crate) fn resume() -> std::io::Result<()> {
    match SIGNAL.load(Ordering::Relaxed) {
        0 => Ok(()),
        signal => super::signals::die_of(signal as i32),
    }
}
