//! Replies that were collected elsewhere, from the requests of an export.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Error, Fault, FaultKind, Gravity, Inspector, Question, Reply, reply};
use crate::outcome::{Claims, Escaped, Hello, TWIN_MARK, saved};

/// The most bytes in a file.
const MAX_SIZE: u64 = 1 << 30;

/// JSON lines, each a reply with the `id` of its request. The reply to `hello` needs none.
#[derive(Default)]
pub(crate) struct Answers {
    name: String,
    hello: Option<Hello>,
    by_id: HashMap<String, Line>,
    /// The numbers of the lines that are no reply.
    pub stray_lines: Vec<usize>,
    lacked_twin: AtomicBool,
}

struct Line {
    number: usize,
    text: Vec<u8>,
}

/// What tells the kinds of line apart.
#[derive(Default, Deserialize)]
struct LineKeys {
    id: Option<String>,
    protocol: Option<IgnoredAny>,
}

impl Answers {
    /// `name` stands for the inspector's, if there is no hello.
    pub(crate) fn read(name: &str, source: impl Read) -> Result<Answers, String> {
        let mut answers = Answers { name: name.to_owned(), ..Answers::default() };
        let mut source = BufReader::new(saved::decoded(source)).take(MAX_SIZE + 1);
        for (number, text) in (1..).zip(source.by_ref().split(b'\n')) {
            let text = text.map_err(|error| error.to_string())?;
            answers.add(number, text.trim_ascii()).map_err(|message| format!("line {number}: {message}"))?;
        }
        if source.limit() == 0 {
            return Err(format!("it is larger than {} GiB", MAX_SIZE >> 30));
        } else if answers.by_id.is_empty() {
            return Err("no line is a JSON object with the `id` of a request".to_owned());
        }
        Ok(answers)
    }

    fn add(&mut self, number: usize, text: &[u8]) -> Result<(), String> {
        if text.is_empty() || text.starts_with(b"#") {
            return Ok(());
        }
        match serde_json::from_slice(text).unwrap_or_default() {
            LineKeys { protocol: Some(_), .. } => {
                // A collector that restarts its parser after a crash may greet it each time.
                let hello = reply::read_hello(text).map_err(|message| Escaped(&message).to_string())?;
                if self.hello.as_ref().is_some_and(|earlier| *earlier != hello) {
                    return Err("this hello differs from an earlier one".to_owned());
                }
                self.hello = Some(hello);
            }
            LineKeys { id: Some(id), .. } => {
                if let Some(earlier) = self.by_id.get(&id).filter(|earlier| earlier.text != text) {
                    return Err(format!("`{}` has another answer on line {}", Escaped(&id), earlier.number));
                }
                self.by_id.insert(id, Line { number, text: text.to_vec() });
            }
            _ => self.stray_lines.push(number),
        }
        Ok(())
    }

    pub(crate) fn has_hello(&self) -> bool {
        self.hello.is_some()
    }

    /// The IDs of the cases that are answered, twins aside, each with its line.
    pub(crate) fn cases(&self) -> impl Iterator<Item = (usize, &str)> {
        let cases = self.by_id.iter().filter(|(id, _)| !id.contains(TWIN_MARK));
        cases.map(|(id, line)| (line.number, id.as_str()))
    }

    /// Whether a twin has been asked for in vain.
    pub(crate) fn lacked_twin(&self) -> bool {
        self.lacked_twin.load(Ordering::Relaxed)
    }
}

/// The parser may have crashed on it, so no claim excuses it.
fn unanswered() -> Error {
    Fault { gravity: Gravity::Fatal, ..Fault::new(FaultKind::ProtocolError, "the answers have no line for it") }.into()
}

impl Inspector for &Answers {
    fn hello(&self) -> Hello {
        self.hello.clone().unwrap_or_else(|| Hello::new(&self.name, "", Claims::default()))
    }

    fn ask(&self, _question: Question<'_>) -> Result<Reply, Error> {
        Err(unanswered())
    }

    fn ask_by_id(&self, id: &dyn Fn() -> String, question: Question<'_>) -> Result<Reply, Error> {
        let id = id();
        let Some(line) = self.by_id.get(&id) else {
            self.lacked_twin.fetch_or(id.contains(TWIN_MARK), Ordering::Relaxed);
            return Err(unanswered());
        };
        Ok(Reply::read(&line.text, question)?)
    }
}
