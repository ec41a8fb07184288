//! The folder of `fuzz --out`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use crate::cli::{shell, warn};
use crate::outcome::Escaped;
use crate::run::CaseResult;
use crate::run::fuzz::{Group, Report};
use crate::store::{Guard, Kind, cannot_write, holds, write_whole};
use crate::suite::Suite;

/// A failure is saved as soon as it is found, so that not even SIGKILL loses it.
pub(super) struct SavedCases<'a> {
    folder: &'a Path,
    guard: &'a Guard,
    /// The case files that this run made for cases that were not yet reduced.
    early: Mutex<BTreeSet<PathBuf>>,
}

impl<'a> SavedCases<'a> {
    pub fn new(folder: &'a Path, guard: &'a Guard) -> SavedCases<'a> {
        SavedCases { folder, guard, early: Mutex::default() }
    }

    /// The case file of a group; none if the baseline lists the group.
    fn path(&self, group: &Group) -> Option<PathBuf> {
        let name = group.case.id().rsplit('/').next().unwrap_or_default();
        (group.failure.result != CaseResult::Known).then(|| self.folder.join(format!("{name}.yaml")))
    }

    pub fn save_early(&self, group: &Group) -> io::Result<()> {
        // One that is there is from an earlier run of this seed, and may be reduced.
        if let Some(path) = self.path(group).filter(|path| !path.exists()) {
            self.save(group, &path)?;
            self.early.lock().unwrap_or_else(PoisonError::into_inner).insert(path);
        }
        Ok(())
    }

    /// Writes the final groups, and then removes the early files that they stand for. `inspector` has the arguments
    /// that name it.
    pub fn save_reduced(self, report: &mut Report, inspector: &[OsString]) -> io::Result<()> {
        let mut early = self.early.lock().unwrap_or_else(PoisonError::into_inner);
        for group in &mut report.groups {
            let Some(path) = self.path(group) else { continue };
            self.save(group, &path)?;
            early.remove(&path);
            group.failure.repeat = Some(self.repeat_command(group.case.id(), inspector));
        }
        for path in early.iter().filter(|path| self.check_case(path, None).is_ok()) {
            let fixture = fixture_path(path);
            if fixture.exists() && self.check_fixture(path, None).is_ok() {
                fs::remove_file(fixture)?;
            }
            if path.exists() {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// The name of a case has its seed and its number. So a file in the way is this very finding, which someone has
    /// worked on: it stays, and nothing is lost.
    fn save(&self, group: &Group, path: &Path) -> io::Result<()> {
        if let Err(error) = self.check_case(path, Some(&group.yaml)) {
            warn_of_kept(path, &error);
            return Ok(());
        }
        if let Some(bytes) = group.case.fixture() {
            let fixture = fixture_path(path);
            match self.check_fixture(path, Some(&bytes)) {
                Ok(()) => write_whole(&fixture, &bytes).map_err(|error| cannot_write(&fixture, error))?,
                Err(error) => warn_of_kept(&fixture, &error),
            }
        }
        write_whole(path, Kind::FoundCase.sealed(group.yaml.clone()).as_bytes()).map_err(|it| cannot_write(path, it))
    }

    /// One from an earlier release has no seal, and is ours if it is the `new` one.
    fn check_case(&self, path: &Path, new: Option<&str>) -> io::Result<()> {
        self.guard.check(path, || match new {
            Some(new) if holds(path, new.as_bytes()) => Ok(()),
            _ => Kind::FoundCase.check(path),
        })
    }

    /// A fixture is ours if it is the `new` one, or what the case file beside it describes.
    fn check_fixture(&self, case_file: &Path, new: Option<&[u8]>) -> io::Result<()> {
        let path = fixture_path(case_file);
        self.guard.check(&path, || {
            let suite = Suite::load(case_file).ok();
            let old = suite.as_ref().and_then(|suite| suite.cases().first()?.fixture());
            if old.as_deref().into_iter().chain(new).any(|own| holds(&path, own)) {
                return Ok(());
            }
            Err(io::Error::other("it is not the fixture of its case file"))
        })
    }

    fn repeat_command(&self, id: &str, inspector: &[OsString]) -> String {
        let mut words = ["gfxconform", "run", "--suite"].map(OsString::from).to_vec();
        words.extend([self.folder.into(), "--case".into(), id.into()]);
        words.extend_from_slice(inspector);
        shell::command(words)
    }
}

fn fixture_path(case_file: &Path) -> PathBuf {
    case_file.with_extension("bin")
}

fn warn_of_kept(path: &Path, reason: &io::Error) {
    warn(format_args!("{} stays as it is: {reason}", Escaped(&path.to_string_lossy())));
}
