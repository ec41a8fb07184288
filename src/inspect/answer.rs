//! The in-tree inspector's side of the protocol.

use serde::Serialize;

use super::{Limits, Options};
use crate::id;
use crate::outcome::{Claims, Hello, IdOutcome, Outcome, Question, Request, path_text};

/// A reply of the in-tree inspector. It serializes as the protocol has it.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// Its name, version and claims.
    Hello(Hello),
    /// What a file holds.
    File(Outcome),
    /// What an ID means.
    Id(IdOutcome),
    /// The request could not be served.
    #[non_exhaustive]
    Refusal {
        /// Why not.
        error: String,
    },
}

/// The greeting of the in-tree inspector.
pub fn hello() -> Hello {
    Hello::new(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), Claims::all())
}

/// Answers a question about bytes or an ID. `InProcess::new(hello(), answer)` is an inspector that the runner can judge.
///
/// ```
/// use gfxconform::inspect::{self, Answer};
/// use gfxconform::outcome::{Question, Request};
///
/// let request: Request = serde_json::from_str(r#"{"op": "parse", "form": "target", "text": "fiji"}"#)?;
/// let Answer::Id(outcome) = inspect::answer(Question::new(&request, &[]).unwrap()) else { panic!() };
/// assert_eq!(outcome.canonical.as_deref(), Some("gfx803"));
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn answer(question: Question<'_>) -> Answer {
    answer_within(question, Limits::DEFAULT)
}

pub(crate) fn answer_within(question: Question<'_>, limits: Limits) -> Answer {
    match question {
        Question::Parse { form, text } => Answer::Id(id::outcome(form, text)),
        Question::Inspect { bytes, targets, device } => match Options::for_request(targets, device) {
            Ok(options) => Answer::File(super::bytes(bytes, &options.limits(limits))),
            Err(error) => Answer::Refusal { error: error.to_string() },
        },
    }
}

/// Answers a request of the stream protocol, reading the file that it names.
pub fn answer_request(request: &Request) -> Answer {
    answer_request_within(request, Limits::DEFAULT)
}

pub(crate) fn answer_request_within(request: &Request, limits: Limits) -> Answer {
    match request {
        Request::Hello { .. } => Answer::Hello(hello()),
        Request::Parse { form, text } => answer(Question::Parse { form: *form, text }),
        Request::Inspect { path, targets, device } => match Options::for_request(targets, device.as_deref()) {
            Ok(options) => match super::file(path, &options.limits(limits)) {
                Ok(outcome) => Answer::File(outcome),
                Err(error) => Answer::Refusal { error: format!("{}: {error}", path_text(path)) },
            },
            Err(error) => Answer::Refusal { error: error.to_string() },
        },
    }
}
