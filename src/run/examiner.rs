//! Putting one case to an inspector.

use std::borrow::Cow;
use std::path::Path;

use serde_json::Value;

use super::judge::{Difference, complains, judge, refusal};
use crate::adapter::{Error, Fault, Gravity, Inspector, Question, Reply};
use crate::outcome::{Claim, ClaimEdit, Claims, Request};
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
    /// It passed if there are no differences.
    Answered { differences: Vec<Difference>, stderr: String, hint: Option<&'static str>, is_irregular: bool },
    /// The inspector gave no answer, and is ready for the next case.
    Fault(Fault),
}

/// An inspector, and what it is held to.
#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub inspector: &'a dyn Inspector,
    pub claims: Claims,
    pub level: Level,
}

impl Examiner<'_> {
    /// Asks and judges. Also gives the fault, if there was no reply, even where that is no failure. An error means
    /// that no further case can be asked either.
    pub fn try_case(self, case: &Case) -> Result<(Trial, Option<Fault>), Error> {
        let unjudged = match case.treatment(self.claims) {
            Treatment::Skip(unclaimed) => return Ok((Trial::Skipped(unclaimed), None)),
            Treatment::Survive(unclaimed) => Some(unclaimed),
            Treatment::Judge => (case.level() > self.level).then(Claims::default),
        };
        let answer =
            self.ask(&|| case.id().to_owned(), case.request(Path::new("")), case.fixture(), case.judges_objects())?;
        let fault = answer.as_ref().err().cloned();
        let trial = match (answer, unjudged) {
            (Err(fault), _) if fault.gravity == Gravity::Fatal => Trial::Fault(fault),
            (_, Some(unclaimed)) => Trial::Survived(unclaimed),
            (Ok(reply), None) => self.judged(case, reply)?,
            (Err(fault), None) if fault.gravity == Gravity::Refusal && self.passes(case, &refusal(), self.claims) => {
                self.judged(case, Reply { is_irregular: true, ..refusal().into() })?
            }
            (Err(fault), None) => Trial::Fault(fault),
        };
        Ok((trial, fault))
    }

    /// The request needs no path, since the transport chooses it.
    fn ask(
        self,
        id: &dyn Fn() -> String,
        request: Request,
        fixture: Option<Cow<[u8]>>,
        are_objects_judged: bool,
    ) -> Result<Result<Reply, Fault>, Error> {
        let fixture = fixture.unwrap_or_default();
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
        if differences.is_empty() && self.complains_of_anything(case, &outcome)? {
            return Ok(Trial::Survived(Claims::default()));
        }
        let hint = if differences.is_empty() { None } else { self.hint(case, &outcome) };
        Ok(Trial::Answered { differences, stderr, hint, is_irregular })
    }

    /// Whether a reply that is right only by its complaint would be given for the sound twin too.
    fn complains_of_anything(self, case: &Case, reply: &Value) -> Result<bool, Error> {
        let claims = self.claims.with_implied();
        let has_listed = reply["objects"].as_array().is_some_and(|objects| !objects.is_empty());
        let is_list_judged = match case.is_judged_in_full(claims) {
            true => case.content().expect.objects.is_some() && case.content().expect.is_unsound(),
            false => case.must_be_recovered(claims) || case.shows_conflict(claims),
        };
        match &case.content().twin {
            Some(twin) if complains(case, reply) && !(has_listed && is_list_judged) => {
                let answer =
                    self.ask(&|| case.twin_id(twin), case.request_for(twin, Path::new("")), twin.fixture(), false)?;
                Ok(answer.map_or(true, |reply| complains(case, &reply.outcome)))
            }
            _ => Ok(false),
        }
    }

    fn hint(self, case: &Case, reply: &Value) -> Option<&'static str> {
        let helps = |word: &&str| {
            let claims = ClaimEdit::named(word).map(|edit| ClaimEdit::apply(self.claims, edit));
            // Most of these words also give up `status`, which may be all that helps.
            let is_apt = match word.strip_prefix("no-").and_then(|name| name.parse::<Claim>().ok()) {
                Some(Claim::HostEntries | Claim::Order) => true,
                Some(Claim::Recovers) => case.demands.damage.is_some(),
                Some(notice) => {
                    case.demands.damage.is_some_and(|damage| damage.contains(notice)) && !complains(case, reply)
                }
                None => case.is_id(),
            };
            is_apt && claims.is_some_and(|claims| claims != self.claims && self.passes(case, reply, claims))
        };
        NARROWER_CLAIMS.into_iter().find(helps)
    }
}
