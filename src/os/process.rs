//! Child processes on Unix: each leads a process group, is talked to under a deadline, and ends with its group.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, ioctl_fionread};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

/// The most standard output that one exchange may produce.
pub(crate) const MAX_STDOUT: usize = 64 << 20;
/// How much a process's resident memory may grow during one exchange. A limit on address space would be exact, but
/// sanitizers and some runtimes reserve terabytes.
pub(crate) const MAX_GROWTH: u64 = 2 << 30;
/// How much of the end of standard error is kept.
const STDERR_TAIL: usize = 2048;
/// The longest wait between looks for an exit or an interrupt. Neither need close a pipe.
const LONGEST_WAIT: Duration = Duration::from_millis(20);
/// The first wait for a process that has closed its pipes, and so is almost certainly exiting.
const SHORTEST_WAIT: Duration = Duration::from_micros(50);

/// The signal that asked this process to stop, or 0.
static INTERRUPT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Turns Ctrl-C, SIGTERM and SIGHUP into [`interrupted`]. Children have their own groups, so the terminal does not end them.
#[cfg(feature = "cli")]
pub(crate) fn catch_interrupts() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    // Under `nohup`, a run is meant to outlast its terminal.
    let ignored = status_field("self", "SigIgn:").and_then(|mask| u64::from_str_radix(&mask, 16).ok()).unwrap_or(0);
    let hangup = (ignored >> (SIGHUP - 1) & 1 == 0).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM].into_iter().chain(hangup) {
        signal_hook::flag::register_usize(signal, Arc::clone(&INTERRUPT), signal as usize)?;
    }
    Ok(())
}

/// Turns a write past `ulimit -f` into an error, so that the part which was written can be removed.
#[cfg(feature = "cli")]
pub(crate) fn catch_file_size_limit() -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).map(drop)
}

/// Standard input, which fails once this process has been [`interrupted`]. A plain read would go on waiting.
#[cfg(feature = "cli")]
pub(crate) struct InterruptibleStdin;

#[cfg(feature = "cli")]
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

/// Dies of the signal that was caught, if any, so that a calling shell stops too.
#[cfg(feature = "cli")]
pub(crate) fn resume_interrupt() -> io::Result<()> {
    match INTERRUPT.load(Ordering::Relaxed) {
        0 => Ok(()),
        signal => signal_hook::low_level::emulate_default_handler(signal as i32),
    }
}

/// Whether this process has been asked to stop.
pub(crate) fn interrupted() -> bool {
    INTERRUPT.load(Ordering::Relaxed) != 0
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
    Flooded,
    Swollen,
    Interrupted,
}

/// A child and all that it starts. Dropping it kills them.
pub(crate) struct Group {
    child: Child,
    /// Set once the leader is reaped. Its ID may then be reused, so the group is never signalled again.
    status: Option<ExitStatus>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    buffer: Box<[u8]>,
    max_growth: u64,
}

impl Group {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Group> {
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0).spawn()?;
        let buffer = vec![0; 64 << 10].into();
        let (status, stdout, stderr) = Default::default();
        let group = Group { child, status, stdout, stderr, buffer, max_growth: MAX_GROWTH };
        group.child.stdin.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        group.child.stdout.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        group.child.stderr.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        Ok(group)
    }

    /// Writes `input` while draining both outputs, so that neither side can block the other.
    pub(crate) fn exchange(&mut self, mut input: &[u8], until: Until, timeout: Duration) -> io::Result<Stop> {
        let start = Instant::now();
        let mut idle_wait = SHORTEST_WAIT;
        let (mut scanned, mut has_text) = (0, false);
        let mut first_size = None;
        loop {
            self.feed(&mut input)?;
            if until == Until::Exit && input.is_empty() {
                self.child.stdin = None;
            }
            let is_silent = self.child.stdout.is_none() && self.child.stderr.is_none();
            let wait = if is_silent { idle_wait } else { LONGEST_WAIT };
            self.wait_for_pipes(!input.is_empty(), wait.min(timeout.saturating_sub(start.elapsed())))?;
            if is_silent {
                idle_wait = (idle_wait * 2).min(LONGEST_WAIT);
            }

            // Asked before reading, so that all that it wrote before its exit is seen.
            let has_exited = self.has_exited()?;
            let has_more = self.drain()?;
            if until == Until::Line {
                let ends_line = |byte: &u8| {
                    has_text |= !byte.is_ascii_whitespace();
                    has_text && *byte == b'\n'
                };
                if self.stdout[scanned..].iter().any(ends_line) {
                    return Ok(Stop::Line);
                }
                scanned = self.stdout.len();
            }
            if self.stdout.len() > MAX_STDOUT {
                return Ok(Stop::Flooded);
            } else if has_exited && !has_more {
                return self.end().map(Stop::Exited);
            } else if interrupted() {
                return Ok(Stop::Interrupted);
            } else if start.elapsed() >= timeout {
                return Ok(Stop::TimedOut);
            } else if start.elapsed() >= LONGEST_WAIT
                && let Some(size) = self.resident_size()
                && size.saturating_sub(*first_size.get_or_insert(size)) > self.max_growth
            {
                return Ok(Stop::Swollen);
            }
        }
    }

    /// Reads what both outputs hold now, and says whether standard output held anything.
    pub(crate) fn drain(&mut self) -> io::Result<bool> {
        let fresh = read_some(&mut self.child.stdout, &mut self.buffer)?;
        let has_more = !fresh.is_empty();
        self.stdout.extend_from_slice(fresh);
        self.stderr.extend_from_slice(read_some(&mut self.child.stderr, &mut self.buffer)?);
        self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_TAIL));
        Ok(has_more)
    }

    /// How many bytes of its input it has not read; 0 where the system does not tell.
    pub(crate) fn unread_input(&self) -> u64 {
        self.child.stdin.as_ref().and_then(|pipe| ioctl_fionread(pipe).ok()).unwrap_or(0)
    }

    /// Standard output since the last call.
    pub(crate) fn take_stdout(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.stdout)
    }

    /// The end of standard error since the last call.
    pub(crate) fn take_stderr(&mut self) -> String {
        String::from_utf8_lossy(std::mem::take(&mut self.stderr).trim_ascii()).into_owned()
    }

    fn feed(&mut self, input: &mut &[u8]) -> io::Result<()> {
        let Some(stdin) = self.child.stdin.as_mut().filter(|_| !input.is_empty()) else { return Ok(()) };
        match stdin.write(input) {
            Ok(written) => *input = &input[written..],
            Err(error) if is_not_ready(&error) => {}
            // Its exit status, or its silence, says more than this error does.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.child.stdin = None,
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn wait_for_pipes(&self, has_input: bool, wait: Duration) -> io::Result<()> {
        let pipes = [
            self.child.stdin.as_ref().filter(|_| has_input).map(|pipe| (pipe.as_fd(), PollFlags::OUT)),
            self.child.stdout.as_ref().map(|pipe| (pipe.as_fd(), PollFlags::IN)),
            self.child.stderr.as_ref().map(|pipe| (pipe.as_fd(), PollFlags::IN)),
        ];
        let mut pipes: Vec<_> = pipes.into_iter().flatten().map(|(fd, on)| PollFd::from_borrowed_fd(fd, on)).collect();
        match poll(&mut pipes, Some(&Timespec::try_from(wait).map_err(io::Error::other)?)) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// The leader's resident memory in bytes, where `/proc` tells.
    fn resident_size(&self) -> Option<u64> {
        Some(status_field(self.child.id(), "VmRSS:")?.parse::<u64>().ok()? << 10)
    }

    /// Looks without reaping, which keeps the group's ID ours.
    fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(self.status.is_some() || waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    fn end(&mut self) -> io::Result<ExitStatus> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        // Either fails only if nothing is left to kill. The second is for a leader that has left its group.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        Ok(*self.status.insert(self.child.wait()?))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// The first word after `label` in what `/proc` tells of a process.
fn status_field(process: impl std::fmt::Display, label: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once(label)?.1.split_whitespace().next()?.to_owned())
}

/// One read that does not block. A pipe at its end becomes `None`.
fn read_some<'a>(pipe: &mut Option<impl Read>, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    match pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer)) {
        Ok(0) => *pipe = None,
        Ok(length) => return Ok(&buffer[..length]),
        Err(error) if is_not_ready(&error) => {}
        Err(error) => return Err(error),
    }
    Ok(&[])
}

fn is_not_ready(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_process_that_keeps_growing_is_stopped() {
        let script = r#"text=x; for round in $(seq 27); do text="$text$text"; sleep 0.02; done"#;
        let mut group = Group::spawn(Command::new("sh").args(["-c", script])).unwrap();
        group.max_growth = 8 << 20;
        assert!(matches!(group.exchange(&[], Until::Exit, Duration::MAX).unwrap(), Stop::Swollen));
    }
}
