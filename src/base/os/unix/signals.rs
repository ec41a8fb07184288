//! The signals that stop this process.

use std::io::{self, Read};
use std::sync::Arc;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

use super::child::status_field;
use crate::os::interrupt::{LONGEST_WAIT, interrupted};

pub(in crate::base::os) fn interrupting() -> impl Iterator<Item = i32> {
    // Under `nohup`, a run is meant to outlast its terminal.
    let ignored = status_field("self", "SigIgn:").and_then(|mask| u64::from_str_radix(&mask, 16).ok()).unwrap_or(0);
    let hangup = (ignored >> (SIGHUP - 1) & 1 == 0).then_some(SIGHUP);
    [SIGINT, SIGTERM].into_iter().chain(hangup)
}

pub(in crate::base::os) fn die_of(signal: i32) -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal)
}

/// Turns a write past `ulimit -f` into an error, so that the part which was written can be removed.
pub(crate) fn catch_file_size_limit() -> io::Result<()> {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}

/// Standard input, which fails once this process has been [`interrupted`]. A plain read would go on waiting.
pub(crate) struct InterruptibleStdin;

impl Read for InterruptibleStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (stdin, wait) = (io::stdin(), Timespec::try_from(LONGEST_WAIT).ok());
        while !interrupted() {
            if poll(&mut [PollFd::new(&stdin, PollFlags::IN)], wait.as_ref())? > 0 {
                return Ok(rustix::io::read(&stdin, buffer)?);
            }
        }
        Err(io::Error::other("interrupted"))
    }
}
