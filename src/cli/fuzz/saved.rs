//! The folder of `fuzz --out`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::cli::inspector::InspectorArgs;
use crate::cli::{output, shell};
use crate::run::CaseResult;
use crate::run::fuzz::{Group, Report};

/// A failure is saved as soon as it is found, so that not even SIGKILL loses it.
pub(super) struct SavedCases<'a> {
    folder: &'a Path,
    /// The files that this run made for cases that were not yet reduced.
    early: Mutex<BTreeSet<PathBuf>>,
}

impl SavedCases<'_> {
    pub fn new(folder: &Path) -> SavedCases<'_> {
        SavedCases { folder, early: Mutex::default() }
    }

    /// The fixture and the case file of a group, each with its path; none if the baseline lists the group.
    fn files(&self, group: &Group) -> Vec<(PathBuf, Vec<u8>)> {
        let mut files = Vec::new();
        if group.failure.result != CaseResult::Known {
            let name = group.case.id().rsplit('/').next().unwrap_or_default();
            if let Some(bytes) = group.case.fixture() {
                files.push((self.folder.join(format!("{name}.bin")), bytes.into_owned()));
            }
            files.push((self.folder.join(format!("{name}.yaml")), group.yaml.clone().into_bytes()));
        }
        files
    }

    pub fn save_early(&self, group: &Group) -> anyhow::Result<()> {
        for (path, content) in self.files(group) {
            // One that is there is from an earlier run of this seed, and may be reduced.
            if !path.exists() {
                output::write(&path, content)?;
                self.early.lock().unwrap_or_else(PoisonError::into_inner).insert(path);
            }
        }
        Ok(())
    }

    /// Writes the final groups, and then removes the early files that they stand for.
    pub fn save_reduced(self, report: &mut Report, inspector: &InspectorArgs) -> anyhow::Result<()> {
        let mut early = self.early.lock().unwrap_or_else(PoisonError::into_inner);
        for group in &mut report.groups {
            for (path, content) in self.files(group) {
                output::write(&path, content)?;
                early.remove(&path);
                group.failure.repeat = Some(self.repeat_command(group.case.id(), inspector));
            }
        }
        for path in early.iter() {
            fs::remove_file(path)?;
        }
        Ok(())
    }

    fn repeat_command(&self, id: &str, inspector: &InspectorArgs) -> String {
        let mut words = ["gfxconform", "run", "--suite"].map(OsString::from).to_vec();
        words.extend([self.folder.into(), "--case".into(), id.into()]);
        words.extend(inspector.arguments());
        shell::command(words)
    }
}
