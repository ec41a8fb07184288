//! Judging an inspector on a user's own files, against a second opinion.
//!
//! The command line walks the files, and this thread copies each piece that it finds to a scratch file. Other threads
//! have the piece read, ask the inspector, and keep only the verdict. So memory and scratch space do not grow with the
//! files.

mod shapes;
mod source;
mod spool;

use std::collections::HashSet;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::examiner::{Attempt, Examiner};
use super::schedule::{Progress, conclude, scope_of};
use super::threads::{job_count, on_threads};
use super::{CaseReport, CaseResult, ChangeKind, Error, Options, Report, UnreadFile};
use crate::adapter::{self, Inspector};
use crate::outcome::Claim;
use crate::recipe::TargetId;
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
    cases.extend(others.map(|title| Case::unopened(title, Claim::Inspect.into())));
    let suite = Suite::of_own_files(cases);
    let mut report = Report { not_run, unread, second_opinion: true, ..conclude(reports, &suite, examiner, options)? };
    report.changes.retain(|change| !(report.interrupted && change.kind == ChangeKind::Gone));
    Ok((report, suite))
}

/// A piece on its way to a worker.
struct Job {
    title: Title,
    copy: ScratchCopy,
    cases: Cases,
}

/// What is asked about a piece, with each case's place in the report.
enum Cases {
    Inspect(usize),
    Picks(Vec<(usize, Title, TargetId)>),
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
        while let Some(job) = next() {
            self.do_job(job).inspect_err(|_| self.is_over.store(true, Relaxed))?;
        }
        Ok(())
    }

    fn do_job(&self, Job { title, copy, cases }: Job) -> Result<(), adapter::Error> {
        let file = title.about.clone();
        let asked = match cases {
            Cases::Inspect(place) => {
                let case = case_of(self.files, title, &copy, (self.examiner.scope.claims(), None));
                case.map(|case| self.ask(place, &case))
            }
            Cases::Picks(picks) => source::read_for_picking(self.files, &copy).map(|reading| {
                picks.into_iter().try_for_each(|(place, title, device)| {
                    self.ask(place, &Case::of_picking(title, copy.path.clone(), copy.size, &reading, &device))
                })
            }),
        };
        asked.unwrap_or_else(|message| {
            self.done().unread.push(UnreadFile { file, message });
            Ok(())
        })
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
        let filter = &self.shared.options.filter;
        let titles = match &find {
            Find::Bundle(_, picks) => picks.iter().map(|(title, _)| title).collect(),
            _ => vec![&title],
        };
        let selected = titles.iter().filter(|title| filter.takes_id(&title.id)).count();
        if !matches!(find, Find::Unread(_)) {
            self.dealt.titles.extend(titles.into_iter().cloned());
        }
        match find {
            _ if selected == 0 => {}
            Find::Unread(file) => self.dealt.unread.push(file),
            _ if self.shared.is_over.load(Relaxed) => self.dealt.not_run += selected,
            Find::Unopened(needs) => self.ask_here(Some(Case::unopened(title, needs)))?,
            Find::Pair(target, device) => self.ask_here(Case::of_found_pair(title, &target, &device))?,
            Find::Piece(bytes) => {
                if let Some(copy) = self.spool.copy_if_new(bytes, Claim::Inspect)?
                    && let Some(place) = self.next_place()
                {
                    self.send(Job { title, copy, cases: Cases::Inspect(place) });
                }
            }
            Find::Bundle(bytes, picks) => {
                if let Some(copy) = self.spool.copy_if_new(bytes, Claim::Pick)? {
                    let picks = picks.into_iter().filter(|(title, _)| filter.takes_id(&title.id));
                    let placed =
                        picks.filter_map(|(title, device)| Some((self.next_place()?, title, device))).collect();
                    self.send(Job { title, copy, cases: Cases::Picks(placed) });
                }
            }
        }
        Ok(())
    }

    /// For a case without a file.
    fn ask_here(&mut self, case: Option<Case>) -> io::Result<()> {
        let Some((case, place)) = case.and_then(|case| Some((case, self.next_place()?))) else { return Ok(()) };
        self.shared.ask(place, &case).map_err(io::Error::other)
    }

    fn send(&self, job: Job) {
        // If no worker is left, their error is the one to report.
        let _ = self.sender.as_ref().map(|sender| sender.send(job));
    }

    /// Nothing if the next case belongs to another shard.
    fn next_place(&mut self) -> Option<usize> {
        self.dealt.selected += 1;
        Some(self.dealt.selected - 1).filter(|place| self.shared.options.shard.has(*place))
    }
}
