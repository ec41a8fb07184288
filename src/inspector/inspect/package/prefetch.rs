//! Inflates the next members of a zip file on other cores, while their caller reads them one by one.

use std::collections::VecDeque;
use std::mem;
use std::sync::{Arc, Mutex, PoisonError};

use super::deflated::Deflated;
use crate::inspect::memory::{Buffer, Lease, Memory};

/// The most members that are under way or waiting.
const WINDOW: usize = 64;

enum Job {
    Waiting(Lease),
    Done(Option<Buffer>),
}

pub(super) struct Prefetcher<'s, 'scope, 'a> {
    scope: &'s rayon::Scope<'scope>,
    memory: &'a Memory,
    /// Each with its index in the zip file.
    upcoming: VecDeque<(usize, Deflated<'a>)>,
    started: VecDeque<(usize, Arc<Mutex<Job>>)>,
}

impl<'s, 'scope, 'a: 'scope> Prefetcher<'s, 'scope, 'a> {
    pub fn new(scope: &'s rayon::Scope<'scope>, memory: &'a Memory, members: Vec<(usize, Deflated<'a>)>) -> Self {
        Prefetcher { scope, memory, upcoming: members.into(), started: VecDeque::new() }
    }

    /// The bytes of a member, if they have been inflated. Each member must be asked for, in order.
    pub fn take(&mut self, index: usize) -> Option<Buffer> {
        // The caller would only wait for this one, so it is not started.
        self.upcoming.pop_front_if(|(next, _)| *next == index);
        self.start_more();
        let (_, job) = self.started.pop_front_if(|(started, _)| *started == index)?;
        // One that no thread has begun is taken back, so the caller never depends on a free thread.
        let mut job = job.lock().unwrap_or_else(PoisonError::into_inner);
        match mem::replace(&mut *job, Job::Done(None)) {
            Job::Done(bytes) => bytes,
            Job::Waiting(_) => None,
        }
    }

    fn start_more(&mut self) {
        while self.started.len() < WINDOW
            && let Some(room) = self.upcoming.front().and_then(|(_, member)| self.memory.lease_ahead(member.size))
            && let Some((index, member)) = self.upcoming.pop_front()
        {
            let job = Arc::new(Mutex::new(Job::Waiting(room)));
            self.started.push_back((index, job.clone()));
            self.scope.spawn(move |_| {
                let mut job = job.lock().unwrap_or_else(PoisonError::into_inner);
                if let Job::Waiting(room) = mem::replace(&mut *job, Job::Done(None)) {
                    *job = Job::Done(member.inflate(room));
                }
            });
        }
    }
}
