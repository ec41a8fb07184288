//! The folder of `run --keep`.

use std::io;
use std::path::Path;
use std::sync::OnceLock;

use super::output::Outputs;
use crate::store::{OutputFolder, cannot_write};
use crate::suite::Case;

pub(super) struct KeptFixtures<'a> {
    folder: OutputFolder<'a>,
    /// It must not cost the report, so it waits until the run is over.
    first_error: OnceLock<io::Error>,
}

impl<'a> KeptFixtures<'a> {
    /// `cases` are those that may fail, as far as they are known yet.
    pub fn open(path: &Path, outputs: &'a Outputs, cases: &[&Case]) -> anyhow::Result<KeptFixtures<'a>> {
        outputs.check_folder(path)?;
        for file in cases.iter().map(|case| path.join(name(case))) {
            outputs.guard.check_spares_inputs(&file).map_err(|error| cannot_write(&file, error))?;
        }
        Ok(KeptFixtures { folder: OutputFolder::open(path, &outputs.guard)?, first_error: OnceLock::new() })
    }

    pub fn keep(&self, case: &Case) {
        if let Some(bytes) = case.fixture()
            && let Err(error) = self.folder.write(&name(case), &bytes)
        {
            self.first_error.get_or_init(|| error);
        }
    }

    pub fn close(self) -> io::Result<()> {
        let closed = self.folder.close();
        self.first_error.into_inner().map_or(closed, Err)
    }
}

fn name(case: &Case) -> String {
    format!("{}.bin", case.id())
}
