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
pub struct Job {
    words: Vec<String>,
    /// The exit code with which it succeeds.
    code: i32,
    /// A shell command that removes its output after each run, and is not timed.
    clean_up: Option<&'static str>,
}

impl Job {
    pub fn new(words: &[&str]) -> Job {
        Job { words: words.iter().map(|word| word.to_string()).collect(), code: 0, clean_up: None }
    }

    pub fn ours(arguments: &[&str]) -> Job {
        Job::new(&[&[GFXCONFORM], arguments].concat())
    }

    pub fn shell(script: &str) -> Job {
        Job::new(&["sh", "-c", script])
    }

    pub fn exiting(self, code: i32) -> Job {
        Job { code, ..self }
    }

    pub fn cleaned_by(self, script: &'static str) -> Job {
        Job { clean_up: Some(script), ..self }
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
        let output = self.command(&job.words).output().with_context(|| format!("cannot run {}", job.words[0]))?;
        ensure!(output.status.code() != Some(127), "{}", String::from_utf8_lossy(&output.stderr));
        Ok((output.status.code() == Some(job.code)).then(|| String::from_utf8_lossy(&output.stdout).into_owned()))
    }

    pub fn json(&self, job: &Job) -> Result<Value> {
        Ok(serde_json::from_str(&self.output(job)?.with_context(|| format!("`{}` failed", job.words.join(" ")))?)?)
    }

    pub fn clean_up(&self, job: &Job) -> Result<()> {
        job.clean_up.map_or(Ok(()), |script| self.output(&Job::shell(script)).map(drop))
    }

    fn time(&self, job: &Job) -> Result<f64> {
        let (mut total, mut runs) = (Duration::ZERO, 0);
        while total < ROUND {
            let start = Instant::now();
            let status = self.command(&job.words).stdout(Stdio::null()).stderr(Stdio::null()).status()?;
            total += start.elapsed();
            runs += 1;
            ensure!(status.code() == Some(job.code), "`{}` failed", job.words.join(" "));
            self.clean_up(job)?;
        }
        Ok(total.as_secs_f64() / f64::from(runs))
    }

    /// The peak resident memory of its largest process, in MiB. A child of this process would inherit our peak.
    fn memory(&self, job: &Job) -> Result<f64> {
        let words = [&Job::new(&["time", "--quiet", "--format=%M", "--output=memory"]).words[..], &job.words].concat();
        self.command(&words).stdout(Stdio::null()).stderr(Stdio::null()).status().context("cannot run GNU time")?;
        self.clean_up(job)?;
        Ok(fs::read_to_string(self.path("memory"))?.trim().parse::<f64>()? / 1024.0)
    }

    /// Prints the median time of a job that has no peer, if its output has the words that it `says`.
    pub fn alone(&self, work: &str, job: &Job, says: &str) -> Result<()> {
        let output = self.command(&job.words).output()?;
        let has_said = |text: &Vec<u8>| memchr::memmem::find(text, says.as_bytes()).is_some();
        ensure!([output.stdout, output.stderr].iter().any(has_said), "{work}: the output lacks `{says}`");
        let time = median((0..self.rounds).map(|_| self.time(job)).collect::<Result<_>>()?);
        println!("| {work} | {:.1} ms | {:.0} MiB | | | | |", time * 1e3, self.memory(job)?);
        Ok(())
    }

    /// Prints the medians of interleaved rounds. `ratio` words the comparison of the two times, in seconds.
    pub fn row(&self, sides: [(&str, &Job); 2], ratio: impl Fn(f64, f64) -> String) -> Result<()> {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..self.rounds {
            for (times, (_, job)) in times.iter_mut().zip(sides) {
                times.push(self.time(job)?);
            }
        }
        let medians = times.map(median);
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

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn faster_or_slower(ours: f64, theirs: f64) -> String {
    if ours < theirs { format!("{:.1}× faster", theirs / ours) } else { format!("{:.2}× the time", ours / theirs) }
}
