//! A closure as an inspector.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;

use super::{Error, Fault, FaultKind, Inspector, Question, Reply};
use crate::outcome::Hello;

/// An inspector in this process: a closure from a question to anything that serializes as an outcome.
///
/// No file is written. A panic is that case's crash; a hang is not caught. [`run`](crate::run) has an example.
pub struct InProcess<F> {
    hello: Hello,
    answer: F,
}

impl<F: Fn(Question<'_>) -> T + Sync, T: Serialize> InProcess<F> {
    /// An inspector that is asked only what `hello` claims.
    pub fn new(hello: Hello, answer: F) -> InProcess<F> {
        InProcess { hello, answer }
    }
}

impl<F: Fn(Question<'_>) -> T + Sync, T: Serialize> Inspector for InProcess<F> {
    fn hello(&self) -> Hello {
        self.hello.clone()
    }

    fn ask(&self, question: Question<'_>) -> Result<Reply, Error> {
        let answer = catch_unwind(AssertUnwindSafe(|| (self.answer)(question))).map_err(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Fault::new(FaultKind::Crash, format!("panicked: {}", text.unwrap_or("no message")))
        })?;
        let outcome =
            serde_json::to_value(answer).map_err(|error| Fault::new(FaultKind::ProtocolError, error.to_string()))?;
        Ok(outcome.into())
    }
}
