//! The in-tree inspector's side of the protocol.

use std::path::Path;

use serde::Serialize;

use super::scan::Scanned;
use super::{Limits, Options, load};
use crate::id::{self, Device};
use crate::outcome::{Claims, Hello, IdOutcome, Outcome, PickOutcome, Question, Request, RunsOutcome, path_text};
use crate::spec::SPIRV_PROCESSOR;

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
    /// Which payload a device should load.
    Pick(PickOutcome),
    /// Whether a target runs on a device.
    Runs(RunsOutcome),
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
    let answer = match question {
        Question::Parse { form, text } => Ok(Answer::Id(id::outcome(form, text))),
        Question::Runs { target, device } => runs(target, device),
        Question::Inspect { bytes, targets, device } => {
            options(targets, device, limits).map(|options| Answer::File(super::bytes(bytes, &options)))
        }
        Question::Pick { bytes, device } => pick(device, limits, |options| Ok(super::scan_bytes(bytes, options))),
    };
    answer.unwrap_or_else(|error| Answer::Refusal { error })
}

/// Answers a request of the stream protocol, reading the file that it names.
pub(crate) fn answer_request(request: &Request, limits: Limits) -> Answer {
    let scan = |path: &Path, options: &Options| {
        super::scan_file(path, options).map_err(|error| format!("{}: {error}", path_text(path)))
    };
    let answer = match request {
        Request::Hello { .. } => Ok(Answer::Hello(hello())),
        Request::Parse { form, text } => Ok(Answer::Id(id::outcome(*form, text))),
        Request::Runs { target, device } => runs(target, device),
        Request::Inspect { path, targets, device } => options(targets, device.as_deref(), limits)
            .and_then(|options| Ok(Answer::File(scan(path, &options)?.outcome))),
        Request::Pick { path, device } => pick(device, limits, |options| scan(path, options)),
    };
    answer.unwrap_or_else(|error| Answer::Refusal { error })
}

fn options(targets: &[String], device: Option<&str>, limits: Limits) -> Result<Options, String> {
    Ok(Options::for_request(targets, device).map_err(|error| error.to_string())?.limits(limits))
}

fn runs(target: &str, device: &str) -> Result<Answer, String> {
    let target = id::requested(target).map_err(|error| error.to_string())?.target();
    let device = device.parse::<Device>().map_err(|error| error.to_string())?;
    let mismatch = device.runs(&target).err().filter(|_| target.processor != SPIRV_PROCESSOR);
    Ok(Answer::Runs(RunsOutcome { runs: Some(mismatch.is_none()), message: mismatch.map(|it| it.to_string()) }))
}

fn pick(
    device: &str,
    limits: Limits,
    scan: impl FnOnce(&Options) -> Result<Scanned, String>,
) -> Result<Answer, String> {
    let device = device.parse::<Device>().map_err(|error| error.to_string())?;
    let options = Options::default().device(device.clone()).limits(limits).kernels(false).full(true);
    let Scanned { outcome, candidates, .. } = scan(&options)?;
    let (objects, message) = (&outcome.objects, outcome.first_error());
    let is_one_bundle = objects.windows(2).all(|pair| pair[0].bundle.is_some() && pair[0].bundle == pair[1].bundle);
    if !is_one_bundle && message.is_none() {
        return Err("`pick` is for a file with one bundle; `inspect` with a `device` takes any".to_owned());
    }
    let sha256 = load::pick(&candidates, &device).and_then(|index| objects.get(index)?.sha256.clone());
    Ok(Answer::Pick(PickOutcome { sha256, message }))
}
