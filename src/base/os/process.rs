//! Child processes: each is talked to under a deadline, and ends with all that it has started.

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::interrupt::{LONGEST_WAIT, interrupted};
use super::system::child::Child;
pub(crate) use super::system::child::exit_code;

/// The most standard output that an exchange about a small input may produce.
pub(crate) const MAX_STDOUT: usize = 64 << 20;
/// How much the resident memory of a process and its descendants may grow during one exchange. A limit on address
/// space would be exact, but sanitizers and some runtimes reserve terabytes.
const MAX_GROWTH: u64 = 2 << 30;
/// How much is read from a pipe at once.
pub(super) const CHUNK: usize = 64 << 10;
/// The first wait for a process that has closed its pipes, and so is almost certainly exiting.
const SHORTEST_WAIT: Duration = Duration::from_micros(50);

/// Each further so many bytes of input earn the time of a small one again.
const BYTES_PER_SHARE: u64 = 16 << 20;

/// What one exchange may take.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    pub time: Duration,
    /// Bytes of standard output.
    pub output: usize,
    /// By how many bytes its memory may grow.
    pub growth: u64,
}

impl From<Duration> for Patience {
    fn from(time: Duration) -> Patience {
        Patience { time, output: MAX_STDOUT, growth: MAX_GROWTH }
    }
}

impl Patience {
    /// For work on so many bytes, where `time` is that for a small input.
    pub(crate) fn for_input(time: Duration, size: u64) -> Patience {
        Patience {
            time: time.saturating_mul(u32::try_from(1 + size / BYTES_PER_SHARE).unwrap_or(u32::MAX)),
            output: MAX_STDOUT.saturating_add(size.try_into().unwrap_or(usize::MAX)),
            // A reader may hold its input, and a copy of what is in it.
            growth: MAX_GROWTH.saturating_add(size.saturating_mul(2)),
        }
    }
}

/// What an exchange waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// A whole line that is not blank.
    Line,
    /// The exit of the process, whose input is closed first.
    Exit,
}

/// Why an exchange ended.
pub(crate) enum Stop {
    Line,
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
    Interrupted,
}

/// Looks for the end of a line that is not blank, in output that grows.
#[derive(Default)]
struct LineSearch {
    searched: usize,
    has_text: bool,
}

impl LineSearch {
    fn ends_in(&mut self, output: &[u8]) -> bool {
        let fresh = &output[std::mem::replace(&mut self.searched, output.len())..];
        let text = if self.has_text { fresh } else { fresh.trim_ascii_start() };
        self.has_text |= !text.is_empty();
        text.contains(&b'\n')
    }
}

/// A child and all that it starts. Dropping it kills them. Its standard error, which has no limit, is written to an `E`.
pub(crate) struct Group<E> {
    child: Child,
    stdout: Vec<u8>,
    stderr: E,
}

impl<E: Write + Default> Group<E> {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Group<E>> {
        let child = Child::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        Ok(Group { child, stdout: Vec::new(), stderr: E::default() })
    }

    /// Writes `input` while draining both outputs, so that neither side can block the other.
    pub(crate) fn exchange(&mut self, mut input: &[u8], until: Until, patience: Patience) -> io::Result<Stop> {
        let (start, timeout) = (Instant::now(), patience.time);
        let mut idle_wait = SHORTEST_WAIT;
        let mut line = LineSearch::default();
        let mut first_size = None;
        loop {
            self.child.feed(&mut input)?;
            if until == Until::Exit && input.is_empty() {
                self.child.close_input();
            }
            let is_silent = self.child.is_silent();
            let wait = if is_silent { idle_wait } else { LONGEST_WAIT };
            self.child.wait_for_pipes(!input.is_empty(), wait.min(timeout.saturating_sub(start.elapsed())))?;
            if is_silent {
                idle_wait = (idle_wait * 2).min(LONGEST_WAIT);
            }

            // Asked before reading, so that all that it wrote before its exit is seen.
            let has_exited = self.child.has_exited()?;
            let has_more = self.drain()?;
            if until == Until::Line && line.ends_in(&self.stdout) {
                return Ok(Stop::Line);
            }
            if self.stdout.len() > patience.output {
                return Ok(Stop::TooMuchOutput);
            } else if has_exited && !has_more {
                return self.child.end().map(Stop::Exited);
            } else if interrupted() {
                return Ok(Stop::Interrupted);
            } else if start.elapsed() >= timeout {
                return Ok(Stop::TimedOut);
            } else if start.elapsed() >= LONGEST_WAIT
                && let Some(size) = self.child.resident_size()
                && size.saturating_sub(*first_size.get_or_insert(size)) > patience.growth
            {
                return Ok(Stop::TooMuchMemory);
            }
        }
    }

    /// Reads what both outputs hold now, and says whether standard output held anything.
    pub(crate) fn drain(&mut self) -> io::Result<bool> {
        let (before, mut stderr) = (self.stdout.len(), Vec::new());
        self.child.read(&mut self.stdout, &mut stderr)?;
        self.stderr.write_all(&stderr)?;
        Ok(self.stdout.len() > before)
    }

    /// How many bytes of its input it has not read; 0 where the system does not tell.
    pub(crate) fn unread_input(&self) -> u64 {
        self.child.unread_input().unwrap_or(0)
    }

    /// Standard output since the last call.
    pub(crate) fn take_stdout(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.stdout)
    }

    /// What has become of standard error since the last call.
    pub(crate) fn take_stderr(&mut self) -> E {
        std::mem::take(&mut self.stderr)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_process_that_keeps_growing_is_stopped_even_behind_a_wrapper() {
        let growing = r#"text=x; for round in $(seq 27); do text="$text$text"; sleep 0.02; done"#;
        for script in [growing.to_owned(), format!("( ({growing}); true ); true")] {
            let mut group = Group::<io::Sink>::spawn(Command::new("sh").args(["-c", &script])).unwrap();
            let patience = Patience { growth: 8 << 20, ..Duration::MAX.into() };
            assert!(matches!(group.exchange(&[], Until::Exit, patience).unwrap(), Stop::TooMuchMemory));
        }
    }
}
