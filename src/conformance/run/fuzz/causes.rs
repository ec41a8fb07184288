//! The last stage of a fuzz run: finding the causes of its failures.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Fuzzer, Group, Report};
use crate::run::causes::Inquiry;
use crate::run::examiner::Trial;
use crate::run::{CaseReport, CaseResult, Cause};
use crate::suite::Case;

fn case_id(seed: u64, number: u64) -> String {
    format!("fuzz/{seed}-{number}")
}

impl Report {
    /// The cause of a group's first case.
    pub(crate) fn cause_of(&self, group: &Group) -> Option<&Cause> {
        let id = case_id(self.seed, group.first);
        self.causes.iter().find(|cause| cause.cases.contains(&id))
    }
}

impl Fuzzer<'_> {
    pub(super) fn numbered(&self, case: &Case, number: u64, trial: Trial) -> CaseReport {
        CaseReport { id: case_id(self.options.seed, number), ..CaseReport::new(case, trial) }
    }

    /// `evidence` has the first case of each group. The inspector is not asked again, since the groups are reduced.
    pub(super) fn causes(&self, mut evidence: BTreeMap<u64, CaseReport>, groups: &[Group]) -> Vec<Cause> {
        let open: Vec<_> = groups.iter().filter(|group| group.failure.is_open_failure()).collect();
        let numbers: HashSet<_> = open.iter().flat_map(|group| &group.numbers).collect();
        for (_, report) in
            evidence.iter_mut().filter(|(number, report)| report.result.is_failure() && !numbers.contains(number))
        {
            report.result = CaseResult::Known;
        }
        let number_of: HashMap<_, _> = evidence.iter().map(|(number, report)| (report.id.as_str(), *number)).collect();
        let case_of = |id: &str| match number_of.get(id) {
            Some(number) => self.inputs.get(*number).into_case().ok(),
            None => groups.iter().find(|group| group.case.id() == id).map(|group| group.case.clone()),
        };
        // The reduced cases take part, as the best examples.
        let reports = open.iter().map(|group| &group.failure).chain(evidence.values());
        let mut causes = Inquiry::new(reports, self.examiner, &case_of).causes(None);

        let mut owners = BTreeMap::new();
        for (index, cause) in causes.iter_mut().enumerate() {
            owners.extend(cause.cases.drain(..).filter_map(|id| Some((*number_of.get(id.as_str())?, index))));
        }
        for group in open {
            let Some(&owner) = owners.get(&group.first) else { continue };
            if !group.recurs && causes[owner].example == group.failure.id {
                causes[owner].summary += "; it did not fail so when asked again";
            }
            for number in &group.numbers {
                owners.entry(*number).or_insert(owner);
            }
        }
        for (number, owner) in owners {
            causes[owner].cases.push(case_id(self.options.seed, number));
        }
        causes.retain(|cause| !cause.cases.is_empty());
        causes.sort_by_key(|cause| Reverse(cause.cases.len()));
        causes
    }
}
