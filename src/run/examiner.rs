//! Putting one case to an inspector.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use serde_json::Value;

use super::judge::{Difference, complains, judge, lists_nothing, refusal};
use crate::adapter::{Error, Fault, Inspector, Question, Reply};
use crate::outcome::{Claim, ClaimEdit, Claims, Request};
use crate::recipe::RecipeError;
use crate::spec::Level;
use crate::suite::{Case, Treatment};

/// What an inspector's author may not have meant to promise. The first that lets a failed case pass is its hint.
const NARROWER_CLAIMS: [&str; 10] = [
    "lenient-ids",
    "no-host-entries",
    "no-order",
    "no-notices-hash",
    "no-notices-id",
    "no-notices-conflict",
    "no-notices-metadata",
    "no-notices-elf",
    "no-recovers",
    "no-notices-container",
];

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
    Answered { differences: Vec<Difference>, stderr: String, hint: Option<&'static str>, is_irregular: bool },
    /// The inspector gave no answer, and is ready for the next case.
    Fault(Fault),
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
        matches!(self, Trial::Answered { differences, .. } if differences.is_empty())
    }
}

/// An inspector, and what it is held to.
#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub inspector: &'a dyn Inspector,
    pub claims: Claims,
    pub level: Level,
}

impl Examiner<'_> {
    /// Asks and judges. An error means that no further case can be asked either.
    pub fn try_case(self, case: &Case) -> Result<Attempt, Error> {
        // If the answer is not to be judged, the claims that are lacking for that.
        let unjudged = match case.treatment(self.claims) {
            Treatment::Skip(unclaimed) => {
                let trial = Trial::Skipped(case.lacking(self.claims).unwrap_or(unclaimed));
                return Ok(Attempt { trial, fault: None, has_read: false });
            }
            Treatment::Survive(unclaimed) => Some(unclaimed),
            Treatment::Judge if case.level() > self.level => Some(Claims::default()),
            Treatment::Judge => None,
        };
        let answer =
            self.ask(&|| case.id().to_owned(), case.request(Path::new("")), case.try_fixture(), case.judges_objects())?;
        let fault = answer.as_ref().err().cloned();
        let is_read =
            answer.as_ref().is_ok_and(|reply| !(complains(case, &reply.outcome) && lists_nothing(&reply.outcome)));
        let trial = match (answer, unjudged) {
            (Err(fault), _) if fault.is_fatal(self.claims) => Trial::Fault(fault),
            (_, Some(unclaimed)) => Trial::Survived(unclaimed),
            (Ok(reply), None) => self.judged(case, reply)?,
            // An ordinary exit is a right answer wherever `malformed` is.
            (Err(fault), None) if fault.is_refusal() && self.may_refuse(case) => {
                self.judged(case, Reply { is_irregular: true, ..refusal().into() })?
            }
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

    /// Whether to refuse the whole input is no wrong answer.
    pub fn may_refuse(self, case: &Case) -> bool {
        self.passes(case, &refusal(), self.claims)
    }

    /// The request needs no path, since the transport chooses it.
    fn ask(
        self,
        id: &dyn Fn() -> String,
        request: Request,
        fixture: Result<Option<Cow<[u8]>>, RecipeError>,
        are_objects_judged: bool,
    ) -> Result<Result<Reply, Fault>, Error> {
        let fixture = fixture.map_err(|error| Error::Io(io::Error::other(error)))?.unwrap_or_default();
        let question = Question::new(&request, &fixture).expect("a case never asks hello");
        match self.inspector.ask_by_id(id, question.judging_objects(are_objects_judged)) {
            Err(Error::Fault(fault)) => Ok(Err(fault)),
            answer => answer.map(Ok),
        }
    }

    fn passes(self, case: &Case, reply: &Value, claims: Claims) -> bool {
        judge(case, reply, claims, self.level).is_empty()
    }

    fn judged(self, case: &Case, Reply { outcome, stderr, is_irregular }: Reply) -> Result<Trial, Error> {
        let differences = judge(case, &outcome, self.claims, self.level);
        // An inspector that rejects everything must not pass the damaged cases.
        if differences.is_empty()
            && let Some(trial) = self.objection_of_twin(case, &outcome)?
        {
            return Ok(trial);
        }
        let hint = if differences.is_empty() { None } else { self.hint(case, &outcome) };
        Ok(Trial::Answered { differences, stderr, hint, is_irregular })
    }

    /// Where a reply is right only because it complains: what becomes of the case, unless its sound twin is accepted.
    fn objection_of_twin(self, case: &Case, reply: &Value) -> Result<Option<Trial>, Error> {
        let Some(twin) = &case.content().twin else { return Ok(None) };
        if !complains(case, reply) || !lists_nothing(reply) && self.judges_list(case) {
            return Ok(None);
        }
        let request = case.request_for(twin, Path::new(""));
        Ok(match self.ask(&|| case.twin_id(twin), request, twin.fixture(), false)? {
            Ok(twin_reply) if !complains(case, &twin_reply.outcome) => None,
            Err(fault) if fault.is_fatal(self.claims) => {
                let message = format!("on the sound twin, which is asked next: {}", fault.message);
                Some(Trial::Fault(Fault { message, ..fault }))
            }
            _ => Some(Trial::Unproven),
        })
    }

    /// Whether the objects that a reply lists beside its complaint were compared, and so show that it read the file.
    fn judges_list(self, case: &Case) -> bool {
        let (claims, expect) = (self.claims.with_implied(), &case.content().expect);
        if case.is_judged_in_full(claims) {
            expect.objects.is_some() && expect.is_unsound()
        } else {
            case.must_be_recovered(claims) || case.shows_conflict(claims)
        }
    }

    /// The first of [`NARROWER_CLAIMS`] under which a wrong reply would pass.
    fn hint(self, case: &Case, reply: &Value) -> Option<&'static str> {
        for word in NARROWER_CLAIMS {
            let Some(edit) = ClaimEdit::named(word) else { continue };
            let claims = ClaimEdit::apply(self.claims, edit);
            if claims != self.claims && bears_on(word, case, reply) && self.passes(case, reply, claims) {
                return Some(word);
            }
        }
        None
    }
}

/// Whether a narrower claim is about this very failure. Most of them also give up `status`, which may be all that helps.
fn bears_on(word: &str, case: &Case, reply: &Value) -> bool {
    match (word.strip_prefix("no-").map(str::parse), case.demands.damage) {
        (Some(Ok(Claim::HostEntries | Claim::Order)), _) => true,
        (Some(Ok(Claim::Recovers)), damage) => damage.is_some(),
        (Some(Ok(notice)), Some(damage)) => damage.contains(notice) && !complains(case, reply),
        (Some(_), _) => false,
        (None, _) => case.is_id(),
    }
}
