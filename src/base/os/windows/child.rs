//! A child in a job object. Its pipes cannot be polled, so each has a thread.

use std::io::{self, Read, Write};
use std::ops::Range;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{self, ChildStdin, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use win32job::{ExtendedLimitInfo, Job};

use crate::os::process::CHUNK;

/// Keeps Ctrl-C from the child, which would make a crash of the case that it is on.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// The `NTSTATUS` values of exceptions, such as an access violation. `exit(-1)` is above them.
const EXCEPTIONS: Range<u32> = 0x8000_0000..0xf000_0000;
/// What the C runtime's `abort` exits with, where it raises no exception.
const ABORTED: i32 = 3;
/// How many chunks may wait to be read. Then the child blocks, as on a full pipe.
const WAITING_CHUNKS: usize = 4;
/// How long the outputs may stay open after the leader's exit: only a process that left the job still holds them.
const LONGEST_ECHO: Duration = Duration::from_secs(1);

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// A child and all that it starts. Dropping it kills them.
pub(crate) struct Child {
    leader: process::Child,
    /// Closing it kills all that is in it, as does the end of this process.
    job: Option<Job>,
    exited_at: Option<Instant>,
    input: Option<Sender<Vec<u8>>>,
    /// Absent once both outputs have ended.
    outputs: Option<Receiver<Chunk>>,
    awaited: Option<Chunk>,
}

impl Child {
    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let leader = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        let mut child = Child { leader, job: None, exited_at: None, input: None, outputs: None, awaited: None };
        // A process that has already exited cannot be assigned.
        if let Err(error) = job.assign_process(child.handle())
            && child.leader.try_wait()?.is_none()
        {
            return Err(error.into());
        }
        child.job = Some(job);

        let (sender, receiver) = mpsc::sync_channel(WAITING_CHUNKS);
        child.outputs = Some(receiver);
        child.input = child.leader.stdin.take().map(start_writer).transpose()?;
        child.leader.stdout.take().map(|pipe| start_reader(pipe, Chunk::Stdout, sender.clone())).transpose()?;
        child.leader.stderr.take().map(|pipe| start_reader(pipe, Chunk::Stderr, sender)).transpose()?;
        Ok(child)
    }

    /// Takes all of `input`, to be written as the child reads.
    pub fn feed(&mut self, input: &mut &[u8]) -> io::Result<()> {
        if let Some(writer) = self.input.as_ref().filter(|_| !input.is_empty()) {
            // Its exit status, or its silence, says more than a broken pipe does.
            let _ = writer.send(std::mem::take(input).to_vec());
        }
        Ok(())
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn unread_input(&self) -> Option<u64> {
        None
    }

    /// Whether both outputs have ended.
    pub fn is_silent(&self) -> bool {
        self.outputs.is_none()
    }

    pub fn wait_for_pipes(&mut self, _has_input: bool, wait: Duration) -> io::Result<()> {
        match self.outputs.as_ref().map(|outputs| outputs.recv_timeout(wait)) {
            Some(Ok(chunk)) => self.awaited = Some(chunk),
            Some(Err(RecvTimeoutError::Timeout)) => {}
            Some(Err(RecvTimeoutError::Disconnected)) => self.outputs = None,
            None => thread::sleep(wait),
        }
        Ok(())
    }

    /// Appends what its outputs hold now.
    pub fn read(&mut self, stdout: &mut Vec<u8>, stderr: &mut Vec<u8>) -> io::Result<()> {
        let waiting = self.outputs.iter().flat_map(Receiver::try_iter).take(WAITING_CHUNKS);
        for chunk in self.awaited.take().into_iter().chain(waiting) {
            match chunk {
                Chunk::Stdout(bytes) => stdout.extend(bytes),
                Chunk::Stderr(bytes) => stderr.extend(bytes),
            }
        }
        Ok(())
    }

    /// The leader's working set in bytes.
    pub fn resident_size(&self) -> Option<u64> {
        Some(win32job::utils::get_process_memory_info(self.handle()).ok()?.working_set_size as u64)
    }

    /// Whether the leader has exited, so that all that it wrote can be read without waiting.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        if self.leader.try_wait()?.is_none() {
            return Ok(false);
        }
        // Only the end of the pipes shows that their threads have passed everything on, and its children hold them.
        self.job = None;
        Ok(self.is_silent() || self.exited_at.get_or_insert_with(Instant::now).elapsed() > LONGEST_ECHO)
    }

    pub fn end(&mut self) -> io::Result<ExitStatus> {
        self.job = None;
        // It fails only if nothing is left to kill.
        let _ = self.leader.kill();
        self.leader.wait()
    }

    fn handle(&self) -> isize {
        self.leader.as_raw_handle() as isize
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// The code that a process chose to exit with; none if it died of an exception, or aborted.
pub(crate) fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code().filter(|&code| code != ABORTED && !EXCEPTIONS.contains(&code.cast_unsigned()))
}

fn start_writer(mut pipe: ChildStdin) -> io::Result<Sender<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel::<Vec<u8>>();
    thread::Builder::new().spawn(move || receiver.iter().try_for_each(|bytes| pipe.write_all(&bytes)))?;
    Ok(sender)
}

fn start_reader(
    mut pipe: impl Read + Send + 'static,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let pass_on = move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(label(buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pass_on).map(drop)
}
