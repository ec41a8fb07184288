//! Putting one case to an inspector.

use std::path::Path;

use super::judge::{Difference, judge};
use crate::adapter::{Error, Fault, Inspector, Question};
use crate::outcome::Claims;
use crate::spec::Level;
use crate::suite::Case;

/// What came of one case.
#[derive(Debug)]
pub(crate) enum Trial {
    /// It needs these claims, which the inspector lacks.
    Skipped(Claims),
    /// It passed if there are no differences.
    Answered { differences: Vec<Difference>, stderr: String },
    /// The inspector gave no answer, and is ready for the next case.
    Fault(Fault),
}

/// Asks and judges. An error means that no further case can be asked either.
pub(crate) fn try_case(inspector: &dyn Inspector, case: &Case, claims: Claims, level: Level) -> Result<Trial, Error> {
    let unclaimed = case.needs() - claims;
    if !unclaimed.is_empty() {
        return Ok(Trial::Skipped(unclaimed));
    }
    // The transport chooses the path.
    let (request, fixture) = (case.request(Path::new("")), case.fixture().unwrap_or_default());
    let question = Question::new(&request, &fixture).expect("a case never asks hello");
    match inspector.ask(question) {
        Ok(reply) => {
            Ok(Trial::Answered { differences: judge(case, &reply.outcome, claims, level), stderr: reply.stderr })
        }
        Err(Error::Fault(fault)) => Ok(Trial::Fault(fault)),
        Err(error) => Err(error),
    }
}
