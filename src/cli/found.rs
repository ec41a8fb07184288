//! The folder of `run --out`.

use std::io;
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output::Outputs;
use super::warn;
use crate::adapter::Inspector;
use crate::outcome::{Escaped, path_text};
use crate::run::examples::{self, Example, FIXTURE_EXTENSION};
use crate::run::files::OwnFiles;
use crate::run::{Cause, Report, SavedCase};
use crate::store::OutputFolder;
use crate::suite::{Scope, Suite};

pub(super) struct FoundCases<'a> {
    path: &'a Path,
    folder: OutputFolder<'a>,
}

impl<'a> FoundCases<'a> {
    pub fn open(path: &'a Path, outputs: &'a Outputs) -> anyhow::Result<FoundCases<'a>> {
        outputs.check_folder(path)?;
        Ok(FoundCases { path, folder: OutputFolder::open(path, &outputs.guard)? })
    }

    /// Writes a case for each cause, and tells the cause where. One that cannot be written costs no other.
    pub fn save(
        self,
        report: &mut Report,
        suite: &Suite,
        files: Option<&dyn OwnFiles>,
        judged: (&dyn Inspector, &Scope),
    ) -> io::Result<()> {
        let style = ProgressStyle::with_template("{spinner} {pos} of {len} causes reduced, {elapsed}");
        let bar = ProgressBar::new(report.causes.len() as u64).with_finish(ProgressFinish::AndClear);
        let bar = bar.with_style(style.map_err(io::Error::other)?);
        let mut written = Vec::new();
        let reduced = examples::for_each_cause(report, suite, files, judged, &mut |cause, example| {
            match example {
                Ok(example) => written.push(self.write(cause, example)),
                Err(reason) => bar.suspend(|| warn(Escaped(&format!("{} is not saved: {reason}", cause.example)))),
            }
            bar.inc(1);
        });
        written.into_iter().chain([reduced, self.folder.close()]).collect()
    }

    /// The case file comes last, so that it names nothing absent.
    fn write(&self, cause: &mut Cause, Example { name, case_file, fixture, answer, holds }: Example) -> io::Result<()> {
        if let Some(bytes) = &fixture {
            self.folder.write(&format!("{name}.{FIXTURE_EXTENSION}"), bytes)?;
        }
        self.folder.write(&format!("{name}.json"), answer.as_bytes())?;
        let name = format!("{name}.yaml");
        self.folder.write(&name, case_file.as_bytes())?;
        let (path, size) = (path_text(&self.path.join(name)).into_owned(), fixture.map(|bytes| bytes.len() as u64));
        cause.saved = Some(SavedCase { path, size, holds });
        Ok(())
    }
}
