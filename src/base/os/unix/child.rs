//! A child that leads a process group, behind pipes that never block.
//!
//! `process-wrap` reaps a leader as soon as it sees it exit, and a kill after that could reach a stranger's group.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{self, Command, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, ioctl_fionread};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use crate::os::process::CHUNK;

/// A child and all that it starts. Dropping it kills them.
pub(crate) struct Child {
    leader: process::Child,
    /// Set once the leader is reaped. Its ID may then be reused, so the group is never signalled again.
    status: Option<ExitStatus>,
    buffer: Box<[u8]>,
    /// How many bytes of input it had left unread when the pipe broke, or when it ended.
    refused_input: u64,
}

impl Child {
    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        let leader = command.process_group(0).spawn()?;
        let child = Child { leader, status: None, buffer: vec![0; CHUNK].into(), refused_input: 0 };
        set_nonblocking(&child.leader.stdin)?;
        set_nonblocking(&child.leader.stdout)?;
        set_nonblocking(&child.leader.stderr)?;
        Ok(child)
    }

    /// Writes as much of `input` as the pipe takes now, and leaves the rest there.
    pub fn feed(&mut self, input: &mut &[u8]) -> io::Result<()> {
        let Some(stdin) = self.leader.stdin.as_mut().filter(|_| !input.is_empty()) else { return Ok(()) };
        match stdin.write(input) {
            Ok(written) => *input = &input[written..],
            Err(error) if is_not_ready(&error) => {}
            // Its exit status, or its silence, says more than this error does.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                self.refused_input = input.len() as u64;
                self.close_input();
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub fn close_input(&mut self) {
        self.leader.stdin = None;
    }

    pub fn unread_input(&self) -> Option<u64> {
        match &self.leader.stdin {
            Some(stdin) => ioctl_fionread(stdin).ok(),
            None => Some(self.refused_input),
        }
    }

    /// Whether both outputs have ended.
    pub fn is_silent(&self) -> bool {
        self.leader.stdout.is_none() && self.leader.stderr.is_none()
    }

    pub fn wait_for_pipes(&mut self, has_input: bool, wait: Duration) -> io::Result<()> {
        let mut pipes = Vec::new();
        if has_input && let Some(stdin) = &self.leader.stdin {
            pipes.push(PollFd::new(stdin, PollFlags::OUT));
        }
        if let Some(stdout) = &self.leader.stdout {
            pipes.push(PollFd::new(stdout, PollFlags::IN));
        }
        if let Some(stderr) = &self.leader.stderr {
            pipes.push(PollFd::new(stderr, PollFlags::IN));
        }
        match poll(&mut pipes, Some(&Timespec::try_from(wait).map_err(io::Error::other)?)) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// Appends what its outputs hold now.
    pub fn read(&mut self, stdout: &mut Vec<u8>, stderr: &mut Vec<u8>) -> io::Result<()> {
        stdout.extend_from_slice(read_some(&mut self.leader.stdout, &mut self.buffer)?);
        stderr.extend_from_slice(read_some(&mut self.leader.stderr, &mut self.buffer)?);
        Ok(())
    }

    /// The resident memory of the leader and its descendants in bytes, where `/proc` tells. The parser is often behind
    /// a wrapper.
    pub fn resident_size(&self) -> Option<u64> {
        let (mut waiting, mut total) = (vec![self.leader.id()], None);
        while let Some(process) = waiting.pop() {
            if let Some(kibibytes) = status_field(process, "VmRSS:").and_then(|text| text.parse::<u64>().ok()) {
                *total.get_or_insert(0) += kibibytes << 10;
            }
            waiting.extend(children_of(process));
        }
        total
    }

    /// Whether the leader has exited, so that all that it wrote can be read without waiting.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        // Looking without reaping keeps the group's ID ours.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(self.status.is_some() || waitid(WaitId::Pid(Pid::from_child(&self.leader)), options)?.is_some())
    }

    pub fn end(&mut self) -> io::Result<ExitStatus> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        // Either fails only if nothing is left to kill. The second is for a leader that has left its group.
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.kill();
        // Waiting closes the pipe, which then tells no more.
        self.refused_input = self.unread_input().unwrap_or(0);
        Ok(*self.status.insert(self.leader.wait()?))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// The code that a process chose to exit with; none if a signal killed it.
pub(crate) fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code()
}

/// The first word after `label` in what `/proc` tells of a process.
pub(super) fn status_field(process: impl std::fmt::Display, label: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once(label)?.1.split_whitespace().next()?.to_owned())
}

/// Each thread lists the children that it has started.
fn children_of(process: u32) -> Vec<u32> {
    let mut children = Vec::new();
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
    }
    children
}

fn set_nonblocking(pipe: &Option<impl AsFd>) -> io::Result<()> {
    if let Some(pipe) = pipe {
        ioctl_fionbio(pipe, true)?;
    }
    Ok(())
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
