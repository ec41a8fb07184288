//! Putting one case to an inspector.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use serde_json::Value;

use super::judge::{Comparison, Difference, compare, complains, lists_nothing, refusal};
use crate::adapter::{Error, Fault, Inspector, Invocations, Question, Reply, ScratchFile};
use crate::outcome::{Claim, Claims, Request};
use crate::recipe::RecipeError;
use crate::spec::Level;
use crate::suite::{Case, CaseInput, Scope, Treatment};

/// Starts the message of a fault that a case's twin brought on.
pub(super) const ON_TWIN: &str = "on the sound twin, which is asked next: ";

/// What came of one case.
#[derive(Clone, Debug)]
pub(crate) enum Trial {
    /// It needs these claims, which the inspector lacks.
    Skipped(Claims),
    /// The inspector lived through it, and was not judged on its answer, perhaps for want of these claims.
    Survived(Claims),
    /// It was rightly refused, but so is sound input, and so that shows nothing.
    Unproven,
    /// It passed if there are no differences.
    Answered(Answer),
    /// The inspector gave no answer, and is ready for the next case.
    Fault(Fault),
}

/// What the judge made of a reply.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub differences: Vec<Difference>,
    /// The fields that have a right value somewhere, other than null.
    pub given: Claims,
    pub complains: bool,
    pub lists_nothing: bool,
    /// The reply's `message`.
    pub message: Option<String>,
    pub stderr: String,
    pub invocations: Invocations,
    /// A claim without which a wrong reply would pass.
    pub excess: Option<Claims>,
}

/// A trial, with the fault if there was no reply. A fault is given even where it is no failure.
pub(super) struct Attempt {
    pub trial: Trial,
    pub fault: Option<Fault>,
    /// Whether the inspector read the input or its twin, and did not just refuse.
    pub has_read: bool,
}

impl Trial {
    pub fn is_passed(&self) -> bool {
        matches!(self, Trial::Answered(answer) if answer.differences.is_empty())
    }
}

/// An inspector, and what it is held to.
#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub inspector: &'a dyn Inspector,
    pub scope: &'a Scope,
    pub level: Level,
}

impl Examiner<'_> {
    pub fn treatment(self, case: &Case) -> Treatment {
        case.treatment(self.scope, self.level)
    }

    /// Asks and judges. An error means that no further case can be asked either.
    pub fn try_case(self, case: &Case) -> Result<Attempt, Error> {
        // If the answer is not to be judged, the claims that are lacking for that.
        let unjudged = match self.treatment(case) {
            Treatment::Skip(unclaimed) => {
                let trial = Trial::Skipped(case.lacking(self.scope).unwrap_or(unclaimed));
                return Ok(Attempt { trial, fault: None, has_read: false });
            }
            Treatment::Survive(unclaimed) => Some(unclaimed),
            Treatment::Judge => None,
        };
        let answer = match &case.content().input {
            CaseInput::Spooled(file) if !case.content().is_pick => {
                reply_or_fault(self.inspector.ask_about(ScratchFile { path: &file.path, weight: file.weight }))?
            }
            _ => self.ask(&|| case.id().to_owned(), case.request(Path::new("")), case.try_fixture())?,
        };
        let fault = answer.as_ref().err().cloned();
        let is_read =
            answer.as_ref().is_ok_and(|reply| !(complains(case, &reply.outcome) && lists_nothing(&reply.outcome)));
        let trial = match (answer, unjudged) {
            (Err(fault), _) if fault.is_fatal(self.scope.claims()) => Trial::Fault(fault),
            (_, Some(unclaimed)) => Trial::Survived(unclaimed),
            (Ok(reply), None) => self.judged(case, reply)?,
            // An ordinary exit is a right answer wherever `malformed` is.
            (Err(fault), None) if fault.is_refusal() && self.may_refuse(case) => self.judged(case, refusal().into())?,
            (Err(fault), None) => Trial::Fault(fault),
        };
        let has_read = is_read || trial.is_passed() && case.content().twin.is_some();
        Ok(Attempt { trial, fault, has_read })
    }

    /// Says that no further question will come, and gives the inspector's crash if it crashes then.
    pub fn finish(self) -> Result<Option<Fault>, Error> {
        match self.inspector.finish() {
            Err(Error::Fault(fault)) => Ok(Some(fault)),
            Ok(()) | Err(Error::Interrupted) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Whether to refuse the whole input is no wrong answer to a case that is judged.
    pub fn may_refuse(self, case: &Case) -> bool {
        compare(case, &refusal(), self.scope, self.level).differences.is_empty()
    }

    /// The request needs no path, since the transport chooses it.
    fn ask(
        self,
        id: &dyn Fn() -> String,
        request: Request,
        fixture: Result<Option<Cow<[u8]>>, RecipeError>,
    ) -> Result<Result<Reply, Fault>, Error> {
        let fixture = fixture.map_err(|error| Error::Io(io::Error::other(error)))?.unwrap_or_default();
        let question = Question::new(&request, &fixture).expect("a case never asks hello");
        reply_or_fault(self.inspector.ask_by_id(id, question))
    }

    fn judged(self, case: &Case, Reply { outcome, stderr, invocations }: Reply) -> Result<Trial, Error> {
        let Comparison { differences, given } = compare(case, &outcome, self.scope, self.level);
        // An inspector that rejects everything must not pass the damaged cases.
        if differences.is_empty()
            && let Some(trial) = self.objection_of_twin(case, &outcome)?
        {
            return Ok(trial);
        }
        Ok(Trial::Answered(Answer {
            excess: if differences.is_empty() { None } else { self.excess(case, &outcome, &differences) },
            complains: complains(case, &outcome),
            lists_nothing: lists_nothing(&outcome),
            message: outcome["message"].as_str().map(str::to_owned),
            differences,
            given,
            stderr,
            invocations,
        }))
    }

    /// Where a reply is right only because it complains: what becomes of the case, unless its sound twin is accepted.
    fn objection_of_twin(self, case: &Case, reply: &Value) -> Result<Option<Trial>, Error> {
        let Some(twin) = &case.content().twin else { return Ok(None) };
        if !complains(case, reply) || !lists_nothing(reply) && self.judges_list(case) {
            return Ok(None);
        }
        let request = case.request_for(twin, Path::new(""));
        Ok(match self.ask(&|| case.twin_id(twin), request, twin.fixture())? {
            Ok(twin_reply) if !complains(case, &twin_reply.outcome) => None,
            Err(fault) if fault.is_fatal(self.scope.claims()) => {
                let message = format!("{ON_TWIN}{}", fault.message);
                Some(Trial::Fault(Fault { message, ..fault }))
            }
            _ => Some(Trial::Unproven),
        })
    }

    /// Whether the objects that a reply lists beside its complaint were compared, and so show that it read the file.
    fn judges_list(self, case: &Case) -> bool {
        let (duties, expect) = (case.duties(self.scope), &case.content().expect);
        if duties.is_in_full {
            expect.objects.is_some() && expect.is_unsound()
        } else {
            duties.must_recover || duties.must_show_conflict
        }
    }

    /// Some claims are on the manner of a reply, and its author may not have meant them: the first without which a wrong
    /// reply would pass.
    fn excess(self, case: &Case, reply: &Value, differences: &[Difference]) -> Option<Claims> {
        let order = ["objects", "kernels"].map(|list| Claim::Order.part(list));
        let mut manners = vec![Claim::HostEntries.into(), Claim::Features.part("unsupported"), order[0], order[1]];
        manners.push(Claim::Order.into());
        // Without it nothing beside damage is compared, so a wrong field would pass too.
        let loses_entries = differences.iter().any(|difference| difference.mistake.field().is_empty());
        if loses_entries && case.demands.damage.is_some() && complains(case, reply) {
            manners.push(Claim::Recovers.into());
        }
        manners.into_iter().filter(|manner| self.scope.claims().contains(*manner)).find(|manner| {
            let scope = self.scope.meaning(self.scope.claims().giving_up(*manner));
            compare(case, reply, &scope, self.level).differences.is_empty()
        })
    }
}

/// Sets a fault, which costs one case, apart from the errors that end a run.
fn reply_or_fault(answer: Result<Reply, Error>) -> Result<Result<Reply, Fault>, Error> {
    match answer {
        Err(Error::Fault(fault)) => Ok(Err(fault)),
        answer => answer.map(Ok),
    }
}
