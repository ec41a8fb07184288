//! Times two jobs in turn, and prints a row of a Markdown table.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub const GFXCONFORM: &str = env!("CARGO_BIN_EXE_gfxconform");

/// Jobs that are quicker than this are repeated within a round.
const ROUND: Duration = Duration::from_millis(100);

/// A command line, which runs in the benchmark's folder.
pub struct Job(Vec<String>);

impl Job {
    pub fn new(words: &[&str]) -> Job {
        Job(words.iter().map(|word| word.to_string()).collect())
    }

    pub fn ours(arguments: &[&str]) -> Job {
        Job::new(&[&[GFXCONFORM], arguments].concat())
    }

    pub fn shell(script: &str) -> Job {
        Job::new(&["sh", "-c", script])
    }
}

pub struct Bench {
    rounds: u32,
    folder: tempfile::TempDir,
    /// Rows whose two sides gave different answers.
    disputed: Cell<u32>,
}

impl Bench {
    pub fn new(rounds: u32) -> Result<Bench> {
        println!("| work | time | peak memory | against | time | peak memory | ratio |");
        println!("|---|--:|--:|---|--:|--:|---|");
        Ok(Bench { rounds, folder: tempfile::tempdir()?, disputed: Cell::new(0) })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, words: &[String]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder).stdin(Stdio::null());
        command
    }

    /// What a job prints, if it succeeds. A program that is not installed is an error.
    pub fn output(&self, job: &Job) -> Result<Option<String>> {
        let output = self.command(&job.0).output().with_context(|| format!("cannot run {}", job.0[0]))?;
        ensure!(output.status.code() != Some(127), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned()))
    }

    pub fn json(&self, job: &Job) -> Result<Value> {
        Ok(serde_json::from_str(&self.output(job)?.with_context(|| format!("`{}` failed", job.0.join(" ")))?)?)
    }

    fn time(&self, job: &Job) -> Result<f64> {
        let (start, mut runs) = (Instant::now(), 0);
        while start.elapsed() < ROUND {
            let status = self.command(&job.0).stdout(Stdio::null()).stderr(Stdio::null()).status()?;
            ensure!(status.success(), "`{}` failed", job.0.join(" "));
            runs += 1;
        }
        Ok(start.elapsed().as_secs_f64() / f64::from(runs))
    }

    /// The peak resident memory of its largest process, in MiB. A child of this process would inherit our peak.
    fn memory(&self, job: &Job) -> Result<f64> {
        let words = [&Job::new(&["time", "--format=%M", "--output=memory"]).0[..], &job.0].concat();
        self.command(&words).stdout(Stdio::null()).stderr(Stdio::null()).status().context("cannot run GNU time")?;
        Ok(fs::read_to_string(self.path("memory"))?.trim().parse::<f64>()? / 1024.0)
    }

    /// Prints the medians of interleaved rounds. `ratio` words the comparison of the two times, in seconds.
    pub fn row(&self, sides: [(&str, &Job); 2], ratio: impl Fn(f64, f64) -> String) -> Result<()> {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..self.rounds {
            for (times, (_, job)) in times.iter_mut().zip(sides) {
                times.push(self.time(job)?);
            }
        }
        let medians = times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        });
        for ((name, job), median) in sides.into_iter().zip(medians) {
            print!("| {name} | {:.1} ms | {:.0} MiB ", median * 1e3, self.memory(job)?);
        }
        println!("| {} |", ratio(medians[0], medians[1]));
        Ok(())
    }

    /// As [`Bench::row`], if the peer has given our answer. `None` is a peer that failed.
    pub fn race<T: PartialEq>(&self, sides: [(&str, &Job); 2], ours: T, theirs: Option<T>) -> Result<()> {
        let why_not = match theirs {
            Some(theirs) if theirs == ours => return self.row(sides, faster_or_slower),
            Some(_) => {
                self.disputed.set(self.disputed.get() + 1);
                "not timed: the answers differ"
            }
            None => "not timed: the peer fails",
        };
        println!("| {} | | | {} | | | {why_not} |", sides[0].0, sides[1].0);
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        ensure!(self.disputed.get() == 0, "the two sides of {} rows gave different answers", self.disputed.get());
        Ok(())
    }
}

fn faster_or_slower(ours: f64, theirs: f64) -> String {
    if ours < theirs { format!("{:.1}× faster", theirs / ours) } else { format!("{:.2}× the time", ours / theirs) }
}
