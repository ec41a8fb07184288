//! Holds a verdict against a baseline, and writes the baseline that accepts it.

use super::Baseline;
use super::audit::{Audit, Consulted, Gap, PartKind, Review, Ruling, ShortPaths};
use super::clauses::covers;
use crate::gate::gap::{BaselinePaths, PartNames};
use crate::gate::verdict::{Answer, Coverage, FileVerdict, Verdict};

/// What a baseline makes of a verdict.
struct Rulings {
    /// One for each file with errors, in the verdict's order.
    of_errors: Vec<Ruling>,
    /// One for each answer that is `no`, likewise.
    of_answers: Vec<Ruling>,
    /// One for each entry.
    reviews: Vec<Review>,
}

impl Verdict {
    /// Accepts the gaps that a baseline lists. The verdict then fails on any other, and on an entry that is stale.
    pub fn accept(&mut self, baseline: &Baseline) {
        let Rulings { of_errors, of_answers, reviews } = self.rulings(baseline);
        self.stale = reviews.into_iter().flat_map(|review| review.stale).collect();
        for (file, ruling) in self.files.iter_mut().filter(|file| !file.errors.is_empty()).zip(of_errors) {
            (file.accepted, file.unlisted) = match ruling {
                Ruling::Accepted { reason } => (Some(reason), Vec::new()),
                Ruling::New { open } => (None, open.iter().map(|&index| file.unlaunchable[index].clone()).collect()),
            };
        }
        let gaps = self.answer_lists().flatten().filter(|answer| answer.verdict == Coverage::No);
        for (answer, ruling) in gaps.zip(of_answers) {
            match ruling {
                Ruling::Accepted { reason } => answer.accepted = Some(reason),
                Ruling::New { open } => {
                    answer.accepted = None;
                    answer.leave_open(open);
                }
            }
        }
        self.conclude();
    }

    fn rulings(&self, baseline: &Baseline) -> Rulings {
        let mut audit = Audit::new(baseline);
        let mut of_errors = Vec::new();
        for file in self.files_with_errors() {
            let kernels = Vec::from_iter(file.unlaunchable.iter().map(|name| PartNames::from([name.as_str().into()])));
            of_errors.push(audit.rule(&file.baseline_paths, None, &kernels, Consulted::Gaps));
        }
        let mut of_answers = Vec::new();
        for (paths, _, answer) in self.unserved() {
            let parts = answer.parts.iter().map(|part| &part.names);
            of_answers.push(audit.rule(paths, Some(&answer.device), parts, Consulted::Gaps));
        }
        let asked = Vec::from_iter(self.devices.iter().map(String::as_str).chain(self.answered_devices()));
        let is_asked = |device: &str| asked.iter().any(|asked| covers(device, asked));
        let reviews = audit.reviews(&|is_loss, device| !is_loss && device.is_none_or(is_asked));
        Rulings { of_errors, of_answers, reviews }
    }

    fn files_with_errors(&self) -> impl Iterator<Item = &FileVerdict> {
        self.files.iter().filter(|file| !file.errors.is_empty())
    }

    /// Each answer that is `no`, in the order of [`Verdict::answers`], with its paths and what its parts are.
    fn unserved(&self) -> impl Iterator<Item = (&BaselinePaths, PartKind, &Answer)> {
        let files = self.files.iter().map(|file| (&file.baseline_paths, PartKind::Kernels, &file.devices));
        let sets = self.sets.iter().map(|set| (&set.baseline_paths, PartKind::Files, &set.devices));
        let all = files.chain(sets).flat_map(|(paths, kind, answers)| answers.iter().map(move |it| (paths, kind, it)));
        all.filter(|(_, _, answer)| answer.verdict == Coverage::No)
    }
}

impl Baseline {
    /// The baseline that accepts the gaps of a verdict, the files that could not be read, and the kernels that cannot be
    /// launched; never other damage.
    ///
    /// It keeps the reasons and comments of `previous`, and what that says of devices which were not asked about.
    pub fn record(verdict: &Verdict, previous: Option<&Baseline>) -> Baseline {
        let empty = Baseline::default();
        let previous = previous.unwrap_or(&empty);
        let Rulings { of_errors, of_answers, reviews } = verdict.rulings(previous);
        let files = verdict.files.iter().map(|file| &file.baseline_paths);
        let short_paths = ShortPaths::of(files.chain(verdict.sets.iter().map(|set| &set.baseline_paths)));
        let mut gaps = Vec::new();
        for (file, ruling) in verdict.files_with_errors().zip(of_errors) {
            if let Ruling::New { open } = ruling
                && file.may_be_meant()
            {
                let kernels = open.iter().map(|&index| file.unlaunchable[index].as_str());
                gaps.push(Gap::new(short_paths.path_to_write(&file.baseline_paths), None, PartKind::Kernels, kernels));
            }
        }
        for ((paths, kind, answer), ruling) in verdict.unserved().zip(of_answers) {
            if let Ruling::New { open } = ruling {
                let parts = open.iter().map(|&index| answer.parts[index].name());
                gaps.push(Gap::new(short_paths.path_to_write(paths), Some(&answer.device), kind, parts));
            }
        }
        previous.revised(reviews, gaps)
    }
}
