//! A small case for each cause of a run, which can be shared.
//!
//! A case of the suite is reduced as `fuzz` does it. A user's file is first lifted to a recipe; see `of_file`.

mod of_file;
mod pursuit;

use std::collections::HashMap;
use std::io;

use serde_json::json;

use super::examiner::Examiner;
use super::files::{Find, OwnFiles, Spool};
use super::reduce::Input;
use super::{Cause, Holds, Report};
use crate::adapter::{self, Inspector};
use crate::outcome::Hex;
use crate::spec::Rule;
use crate::suite::{Case, CaseFile, CaseSpec, Scope, Suite};
use pursuit::Pursuit;

/// The files of one case. Their names are `name` with an extension.
pub(crate) struct Example {
    pub name: String,
    pub case_file: String,
    /// Nothing for an ID.
    pub fixture: Option<Vec<u8>>,
    pub answer: String,
    pub holds: Holds,
}

pub(crate) const FIXTURE_EXTENSION: &str = "bin";

/// Is given each cause with its example, or with the reason why it has none.
type Save<'a> = &'a mut dyn FnMut(&mut Cause, Result<Example, String>);

/// `files` is present if the report is about them. After an interrupt, the remaining causes get no example.
pub(crate) fn for_each_cause(
    report: &mut Report,
    suite: &Suite,
    files: Option<&dyn OwnFiles>,
    (inspector, scope): (&dyn Inspector, &Scope),
    save: Save,
) -> io::Result<()> {
    let examiner = Examiner { inspector, scope, level: report.level };
    let mut waiting = HashMap::<_, _>::from_iter(report.causes.iter_mut().map(|cause| (cause.example.clone(), cause)));
    // Of a user's files, only the cases without a file are kept whole.
    let is_at_hand = |id: &String| suite.case(id).is_some_and(|case| files.is_none() || case.is_id());
    for (id, cause) in waiting.extract_if(|id, _| is_at_hand(id)).take_while(|_| !adapter::interrupted()) {
        let Some(case) = suite.case(&id) else { continue };
        let mut pursuit = Pursuit::of(cause, examiner);
        save(cause, of_case(case, &mut pursuit));
    }
    let Some(files) = files.filter(|_| !waiting.is_empty()) else { return Ok(()) };
    // The pieces were not kept, so they are searched for again.
    let spool = Spool::new()?;
    let searched = files.search(scope.claims(), &mut |title, find| {
        let (bytes, cases) = match find {
            Find::Piece(bytes) => (bytes, vec![(title, None)]),
            Find::Bundle(bytes, picks) => {
                (bytes, picks.into_iter().map(|(title, device)| (title, Some(device))).collect())
            }
            _ => return Ok(()),
        };
        let causes = cases.into_iter().filter_map(|(title, device)| Some((waiting.remove(&title.id)?, device)));
        let causes = Vec::from_iter(causes);
        if !causes.is_empty() {
            let piece = spool.copy(bytes)?;
            for (cause, device) in causes {
                let mut pursuit = Pursuit::of(cause, examiner);
                save(cause, of_file::example(files, &spool, (piece.clone(), device), &mut pursuit));
            }
        }
        if waiting.is_empty() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    });
    searched.or_else(|error| if error.kind() == io::ErrorKind::Interrupted { Ok(()) } else { Err(error) })
}

/// A case stays as it is unless the oracle's answer for its recipe shows the fault too.
fn of_case(case: &Case, pursuit: &mut Pursuit) -> Result<Example, String> {
    let input = case.recipe().cloned().zip(case.query()).map(Input::File);
    match input.and_then(|input| pursuit.reduced(input)) {
        Some((input, rule)) => Example::of_input(input, rule, format!("Reduced from {}.", case.id()), Holds::Nothing),
        None => Example::of(case, |fixture| case.restated(fixture), case.id().replace('/', "_"), Holds::Nothing),
    }
}

impl Example {
    fn of_input(input: Input, rule: Rule, about: String, holds: Holds) -> Result<Example, String> {
        let (case, spec) = (input.clone().into_case().map_err(|error| error.to_string())?, input.into_spec());
        let name = name_for(rule, json!(spec).to_string().as_bytes());
        let spec = CaseSpec { id: id_for(&name), about, rules: vec![rule], ..spec };
        Example::of(&case, |_| spec, name, holds)
    }

    /// `spec` is given the name of the fixture.
    fn of(case: &Case, spec: impl FnOnce(&str) -> CaseSpec, name: String, holds: Holds) -> Result<Example, String> {
        let fixture_name = format!("{name}.{FIXTURE_EXTENSION}");
        Ok(Example {
            case_file: CaseFile::text_of(&spec(&fixture_name))?,
            fixture: case.try_fixture().map_err(|error| error.to_string())?.map(Into::into),
            answer: case.answer_file(&fixture_name),
            name,
            holds,
        })
    }
}

/// It says nothing of the file that the case came from, and is the same for the same case.
fn name_for(rule: Rule, content: &[u8]) -> String {
    format!("{rule}-{}", Hex(&fast_md5::digest(content)[..4]))
}

fn id_for(name: &str) -> String {
    format!("found/{name}")
}
