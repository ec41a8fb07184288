//! Judging an inspector on a user's own files, against a second opinion.
//!
//! The command line walks the files, and this thread copies each piece that it finds to a scratch file. Other threads
//! have the piece read, ask the inspector, and keep only the verdict. So memory and scratch space do not grow with the
//! files.

mod shapes;
mod source;
mod spool;

use std::collections::HashSet;
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::examiner::{Attempt, Examiner};
use super::schedule::{Progress, conclude, scope_of};
use super::threads::{job_count, on_threads};
use super::{CaseReport, CaseResult, ChangeKind, Error, Options, Report, UnreadFile};
use crate::adapter::{self, Inspector};
use crate::outcome::Claims;
use crate::suite::{Case, Suite, Title};
pub(crate) use shapes::shapes;
pub(super) use source::case_of;
pub(crate) use source::{Find, OwnFiles, Take};
pub(super) use spool::{ScratchCopy, Spool};

/// The report, and the cases without their files.
pub(crate) fn run(
    files: &dyn OwnFiles,
    inspector: &dyn Inspector,
    options: &Options,
    progress: Progress,
) -> Result<(Report, Suite), Error> {
    let scope = &scope_of(&inspector.hello(), options.scope.as_ref(), options.baseline.as_ref())?;
    let examiner = Examiner { inspector, scope, level: options.filter.level() };
    let shared = Shared { files, examiner, options, progress, done: Mutex::default(), is_over: AtomicBool::new(false) };
    let (spool, (sender, receiver)) = (Spool::new().map_err(adapter::Error::Io)?, mpsc::sync_channel(1));
    let mut dealer = Dealer { shared: &shared, spool, sender: Some(sender), dealt: Dealt::default() };

    let (searched, worked) = thread::scope(|threads| {
        // The last worker to end closes the channel, so that nothing waits for it.
        let workers = threads.spawn(|| {
            let receiver = Mutex::new(receiver);
            on_threads(job_count(options.jobs), |_| shared.work(&receiver))
        });
        let searched = files.search(scope.claims(), &mut |title, find| dealer.take(title, find));
        dealer.sender = None;
        (searched, workers.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    worked?.into_iter().collect::<Result<(), _>>()?;
    if !adapter::interrupted() {
        searched.map_err(adapter::Error::Io)?;
    }

    let Dealt { titles, mut unread, not_run, .. } = dealer.dealt;
    let Done { mut reports, mut cases, unread: unsound, has_read } =
        shared.done.into_inner().unwrap_or_else(PoisonError::into_inner);
    unread.extend(unsound);
    reports.sort_unstable_by_key(|(place, _)| *place);
    let mut reports = Vec::from_iter(reports.into_iter().map(|(_, report)| report));
    // An oddity may be refused. That is no pass for an inspector that refuses everything.
    if !has_read {
        reports.iter_mut().filter(|report| report.result == CaseResult::Passed).for_each(CaseReport::withdraw_pass);
    }
    // A baseline must not take what was left out for what is gone.
    let asked = HashSet::<String>::from_iter(cases.iter().map(|case| case.id().to_owned()));
    let others = titles.into_iter().filter(|title| !asked.contains(&title.id));
    cases.extend(others.map(|title| Case::unopened(title, Claims::default())));
    let suite = Suite::of_own_files(cases);
    let mut report = Report { not_run, unread, second_opinion: true, ..conclude(reports, &suite, examiner, options)? };
    report.changes.retain(|change| !(report.interrupted && change.kind == ChangeKind::Gone));
    Ok((report, suite))
}

/// A piece on its way to a worker.
struct Job {
    /// Its place in the report.
    place: usize,
    title: Title,
    copy: ScratchCopy,
}

/// What all threads of a run share.
struct Shared<'a> {
    files: &'a dyn OwnFiles,
    examiner: Examiner<'a>,
    options: &'a Options,
    progress: Progress<'a>,
    done: Mutex<Done>,
    /// Whether no further piece is to be asked.
    is_over: AtomicBool,
}

#[derive(Default)]
struct Done {
    /// Each with its place.
    reports: Vec<(usize, CaseReport)>,
    cases: Vec<Case>,
    /// The pieces that are damaged once they stand alone.
    unread: Vec<UnreadFile>,
    /// Whether some answer was more than a refusal.
    has_read: bool,
}

impl Shared<'_> {
    fn work(&self, jobs: &Mutex<Receiver<Job>>) -> Result<(), adapter::Error> {
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        while let Some(Job { place, title, copy }) = next() {
            let file = title.about.clone();
            match case_of(self.files, title, &copy, self.examiner.scope.claims()) {
                Ok(case) => self.ask(place, &case).inspect_err(|_| self.is_over.store(true, Relaxed))?,
                Err(message) => self.done().unread.push(UnreadFile { file, message }),
            }
        }
        Ok(())
    }

    fn ask(&self, place: usize, case: &Case) -> Result<(), adapter::Error> {
        if !self.options.filter.takes(case) {
            return Ok(());
        }
        let Attempt { trial, has_read, .. } = match self.examiner.try_case(case) {
            Err(adapter::Error::Interrupted) => return Ok(()),
            result => result?,
        };
        let report = CaseReport::new(case, trial);
        if self.options.stops_at(&report, case) {
            self.is_over.store(true, Relaxed);
        }
        (self.progress)(case, &report, None);
        let mut done = self.done();
        done.has_read |= has_read;
        done.cases.push(case.without_file());
        done.reports.push((place, report));
        Ok(())
    }

    fn done(&self) -> MutexGuard<'_, Done> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Decides what becomes of each find.
struct Dealer<'a> {
    shared: &'a Shared<'a>,
    spool: Spool,
    sender: Option<SyncSender<Job>>,
    dealt: Dealt,
}

#[derive(Default)]
struct Dealt {
    /// Those of all cases, asked or not.
    titles: Vec<Title>,
    /// How many distinct cases the filter has taken.
    selected: usize,
    unread: Vec<UnreadFile>,
    not_run: usize,
}

impl Dealer<'_> {
    fn take(&mut self, title: Title, find: Find) -> io::Result<()> {
        let is_selected = self.shared.options.filter.takes_id(&title.id);
        if !matches!(find, Find::Unread(_)) {
            self.dealt.titles.push(title.clone());
        }
        match find {
            _ if !is_selected => {}
            Find::Unread(file) => self.dealt.unread.push(file),
            _ if self.shared.is_over.load(Relaxed) => self.dealt.not_run += 1,
            Find::Unopened(needs) => {
                if let Some(place) = self.next_place() {
                    self.shared.ask(place, &Case::unopened(title, needs)).map_err(io::Error::other)?;
                }
            }
            Find::Piece(bytes) => self.deal(title, bytes)?,
        }
        Ok(())
    }

    fn deal(&mut self, title: Title, bytes: &mut dyn Read) -> io::Result<()> {
        let Some(copy) = self.spool.copy_if_new(bytes)? else { return Ok(()) };
        let Some(place) = self.next_place() else { return Ok(()) };
        // If no worker is left, their error is the one to report.
        let _ = self.sender.as_ref().map(|sender| sender.send(Job { place, title, copy }));
        Ok(())
    }

    /// Nothing if the next case belongs to another shard.
    fn next_place(&mut self) -> Option<usize> {
        self.dealt.selected += 1;
        Some(self.dealt.selected - 1).filter(|place| self.shared.options.shard.has(*place))
    }
}
