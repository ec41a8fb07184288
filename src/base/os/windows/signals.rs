//! Ctrl-C and Ctrl-Break, which the C runtime gives as signals.

use std::io::{self, Read};

use signal_hook::consts::{SIGBREAK, SIGINT};

use crate::os::interrupt::interrupted;

/// `STATUS_CONTROL_C_EXIT`, the exit code of a process that does not catch them.
const CONTROL_C_EXIT: u32 = 0xc000_013a;

pub(in crate::base::os) fn interrupting() -> impl Iterator<Item = i32> {
    [SIGINT, SIGBREAK].into_iter()
}

pub(in crate::base::os) fn die_of(_signal: i32) -> io::Result<()> {
    std::process::exit(CONTROL_C_EXIT.cast_signed())
}

/// Windows has no such limit.
pub(crate) fn catch_file_size_limit() -> io::Result<()> {
    Ok(())
}

/// Standard input, which fails once this process has been [`interrupted`]. Ctrl-C ends a read from the console, and
/// the program that writes to a pipe.
pub(crate) struct InterruptibleStdin;

impl Read for InterruptibleStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = io::stdin().read(buffer)?;
        if interrupted() { Err(io::Error::other("interrupted")) } else { Ok(length) }
    }
}
