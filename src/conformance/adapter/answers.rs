//! Replies that were collected elsewhere, from the requests of an export.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde::de::IgnoredAny;
use tempfile::SpooledTempFile;

use super::{Error, Fault, FaultKind, Gravity, Inspector, Question, Reply, reply};
use crate::os::process::MAX_STDOUT;
use crate::outcome::{Claims, Escaped, Form, Hello, TWIN_MARK, shortened};
use crate::store::saved;

/// The most bytes in a file.
pub(crate) const MAX_SIZE: u64 = 1 << 30;
/// The most bytes in a line, as in the reply of a program.
const MAX_LINE: u64 = MAX_STDOUT as u64;
/// How many characters of an unknown ID are kept.
const ID_LENGTH: usize = 200;

/// JSON lines, each a reply with the `id` of its request. The reply to `hello` needs none.
pub(crate) struct Answers {
    name: String,
    hello: Option<Hello>,
    by_id: HashMap<String, Line>,
    /// The text of those lines, which may be more than memory holds.
    texts: Mutex<SpooledTempFile>,
    /// The lines that are no reply.
    pub stray: Option<Unused>,
    /// The replies to cases that the suite lacks.
    pub foreign: Option<Unused>,
}

/// Lines that answer nothing.
pub(crate) struct Unused {
    pub count: u64,
    /// The number and the ID of the first.
    pub number: usize,
    pub id: String,
}

#[derive(Clone, Copy)]
struct Line {
    number: usize,
    /// Its place in [`Answers::texts`].
    start: u64,
    length: usize,
}

/// What tells the kinds of line apart.
#[derive(Default, Deserialize)]
struct LineKeys {
    id: Option<String>,
    protocol: Option<IgnoredAny>,
}

impl Answers {
    /// `name` stands for the inspector's, if there is no hello. `is_case` says whether the suite has an ID.
    pub(crate) fn read(name: &str, source: impl Read, is_case: &dyn Fn(&str) -> bool) -> Result<Answers, String> {
        let mut answers = Answers {
            name: name.to_owned(),
            hello: None,
            by_id: HashMap::new(),
            texts: Mutex::new(saved::spool()),
            stray: None,
            foreign: None,
        };
        let mut source = BufReader::new(saved::decoded(source)).take(MAX_SIZE + 1);
        let mut text = Vec::new();
        for number in 1.. {
            text.clear();
            let length = source.by_ref().take(MAX_LINE + 1).read_until(b'\n', &mut text);
            let length = length.map_err(|error| error.to_string())? as u64;
            if source.limit() == 0 {
                return Err(saved::too_large(MAX_SIZE).to_string());
            } else if length > MAX_LINE {
                return Err(format!("line {number}: {}", saved::too_large(MAX_LINE)));
            } else if length == 0 {
                break;
            }
            answers.add(number, text.trim_ascii(), is_case).map_err(|message| format!("line {number}: {message}"))?;
        }
        if answers.by_id.is_empty() && answers.foreign.is_none() {
            return Err("no line is a JSON object with the `id` of a request".to_owned());
        }
        Ok(answers)
    }

    fn add(&mut self, number: usize, text: &[u8], is_case: &dyn Fn(&str) -> bool) -> Result<(), String> {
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
            LineKeys { id: Some(id), .. } if is_request(&id, is_case) => self.add_reply(id, number, text)?,
            LineKeys { id: Some(id), .. } => count(&mut self.foreign, number, &id),
            _ => count(&mut self.stray, number, ""),
        }
        Ok(())
    }

    fn add_reply(&mut self, id: String, number: usize, text: &[u8]) -> Result<(), String> {
        if let Some(earlier) = self.by_id.get(&id) {
            let is_same = self.text_of(*earlier).map_err(|error| error.to_string())? == text;
            return if is_same { Ok(()) } else { Err(format!("`{id}` has another answer on line {}", earlier.number)) };
        }
        let start = self.keep(text).map_err(|error| error.to_string())?;
        self.by_id.insert(id, Line { number, start, length: text.len() });
        Ok(())
    }

    fn keep(&mut self, text: &[u8]) -> io::Result<u64> {
        let texts = self.texts.get_mut().unwrap_or_else(PoisonError::into_inner);
        let start = texts.seek(SeekFrom::End(0))?;
        texts.write_all(text)?;
        Ok(start)
    }

    fn text_of(&self, line: Line) -> io::Result<Vec<u8>> {
        let mut texts = self.texts.lock().unwrap_or_else(PoisonError::into_inner);
        let mut text = vec![0; line.length];
        texts.seek(SeekFrom::Start(line.start))?;
        texts.read_exact(&mut text)?;
        Ok(text)
    }

    pub(crate) fn has_hello(&self) -> bool {
        self.hello.is_some()
    }
}

/// Whether an export of the suite can have a request with this ID. All IDs of one form share a twin.
fn is_request(id: &str, is_case: &dyn Fn(&str) -> bool) -> bool {
    match id.strip_suffix(TWIN_MARK) {
        Some(owner) => is_case(owner) || owner.parse::<Form>().is_ok(),
        None => is_case(id),
    }
}

fn count(unused: &mut Option<Unused>, number: usize, id: &str) {
    unused.get_or_insert_with(|| Unused { count: 0, number, id: shortened(id, ID_LENGTH).into_owned() }).count += 1;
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
        let line = self.by_id.get(&id()).ok_or_else(unanswered)?;
        Ok(Reply::read(&self.text_of(*line).map_err(Error::Io)?, question)?)
    }
}
