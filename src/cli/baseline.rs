//! The baseline options of `run` and `fuzz`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::output::{self, Outputs};
use super::own_files::ID_PREFIX;
use super::warn;
use crate::outcome::Escaped;
use crate::run::Baseline;
use crate::spec::Level;
use crate::suite::Suite;

#[derive(clap::Args)]
#[command(next_help_heading = "Baseline")]
#[group(skip)]
pub(super) struct BaselineArgs {
    /// Accept the failures that this file lists, and fail on a change from it
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// Record this run in a baseline, keeping the file's reasons, its comments, and what was not run
    #[arg(long, value_name = "FILE")]
    write_baseline: Option<PathBuf>,
}

/// What a run is about to record, so that a file is not made to lose what another sort of run put there.
#[derive(Clone, Copy)]
pub(super) enum Record<'a> {
    Cases(&'a Suite, Level),
    OwnFiles(Level),
    Kinds,
}

/// The baselines of a run, as they were before it.
pub(super) struct Baselines {
    /// The one to compare with.
    pub gate: Option<Baseline>,
    rewritten: Option<Baseline>,
}

impl Baselines {
    pub fn iter(&self) -> impl Iterator<Item = &Baseline> {
        self.gate.iter().chain(&self.rewritten)
    }
}

impl BaselineArgs {
    pub fn is_written(&self) -> bool {
        self.write_baseline.is_some()
    }

    /// The one to be written is checked now too, so that a bad file costs no time.
    pub fn prepare(&self, outputs: &mut Outputs, record: Record) -> anyhow::Result<Baselines> {
        let gate = self.baseline.as_deref().map(Baseline::load).transpose()?;
        let mut rewritten = None;
        if let Some(path) = &self.write_baseline {
            outputs.check_update(path)?;
            if output::has_content(path) {
                rewritten = Some(load_for_update(path, record)?);
            }
        }
        if let Some(path) = &self.baseline {
            outputs.guard.add_input(path);
        }
        Ok(Baselines { gate, rewritten })
    }

    /// Writes what `record_on` makes of the file as it is now, which another shard may have changed meanwhile.
    pub fn write(
        &self,
        record: Record,
        is_interrupted: bool,
        record_on: impl FnOnce(Option<&Baseline>) -> Baseline,
    ) -> anyhow::Result<Option<Baseline>> {
        let Some(path) = &self.write_baseline else { return Ok(None) };
        let name = path.to_string_lossy();
        if is_interrupted {
            warn(format_args!("the run was interrupted, so {} stays as it is", Escaped(&name)));
            return Ok(None);
        }
        let mut written = None;
        output::update(path, |present| {
            let previous = match present {
                Some(path) => Some(load_for_update(path, record)?),
                None => self.baseline.as_deref().map(Baseline::load).transpose()?,
            };
            Ok(Some(written.insert(record_on(previous.as_ref())).to_string()))
        })?;
        let _ = writeln!(io::stderr(), "Wrote the baseline {}", Escaped(&name));
        Ok(written)
    }
}

fn load_for_update(path: &Path, record: Record) -> anyhow::Result<Baseline> {
    let (previous, name) = (Baseline::load(path)?, path.to_string_lossy());
    if let Record::Cases(_, level) | Record::OwnFiles(level) = record {
        let is_foreign = |id: &&String| match record {
            Record::Cases(suite, _) => suite.case(id).is_none(),
            _ => !id.starts_with(ID_PREFIX),
        };
        let (total, foreign) = (previous.ids().count(), previous.ids().filter(is_foreign).count());
        ensure!(
            previous.level() <= level,
            "{} was written at level {}, and a run at level {level} would lose failures from it; write another file",
            Escaped(&name),
            previous.level()
        );
        ensure!(
            foreign * 2 <= total,
            "{} is the baseline of another suite, since this one lacks {foreign} of its {total} cases; write another file",
            Escaped(&name)
        );
    }
    Ok(previous)
}
