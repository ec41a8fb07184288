//! What an inspector in this process is asked.

use super::{Form, Request};

/// A request, with a fixture's bytes in place of its path.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Question<'a> {
    /// Asks for the [`Outcome`](super::Outcome) of a file.
    #[non_exhaustive]
    Inspect {
        /// The whole file.
        bytes: &'a [u8],
        /// Select only objects with one of these targets; all if empty.
        targets: &'a [String],
        /// Say whether each object loads on this device.
        device: Option<&'a str>,
    },
    /// Asks for the [`IdOutcome`](super::IdOutcome) of an ID.
    #[non_exhaustive]
    Parse {
        /// Which grammar applies.
        form: Form,
        /// The ID.
        text: &'a str,
    },
    /// Asks for the [`PickOutcome`](super::PickOutcome) of a file with one bundle.
    #[non_exhaustive]
    Pick {
        /// The whole file.
        bytes: &'a [u8],
        /// The target ID of the device.
        device: &'a str,
    },
    /// Asks for the [`RunsOutcome`](super::RunsOutcome) of two valid target IDs.
    #[non_exhaustive]
    Runs {
        /// That of the code.
        target: &'a str,
        /// That of the device.
        device: &'a str,
    },
}

impl<'a> Question<'a> {
    /// What `request` asks, where `bytes` is the file that it names. `hello` is no question.
    pub fn new(request: &'a Request, bytes: &'a [u8]) -> Option<Question<'a>> {
        match request {
            Request::Hello { .. } => None,
            Request::Inspect { targets, device, .. } => {
                Some(Question::Inspect { bytes, targets, device: device.as_deref() })
            }
            Request::Parse { form, text } => Some(Question::Parse { form: *form, text }),
            Request::Pick { device, .. } => Some(Question::Pick { bytes, device }),
            Request::Runs { target, device } => Some(Question::Runs { target, device }),
        }
    }
}
