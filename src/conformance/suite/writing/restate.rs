//! Any case as one of a case file again, and its answer as a file of its own.

use std::path::Path;

use serde_json::json;

use crate::outcome::{Claims, SCHEMA};
use crate::recipe::{Query, TargetId};
use crate::suite::formats::case_file::CaseSpec;
use crate::suite::formats::stated;
use crate::suite::input::CaseInput;
use crate::suite::source::CaseSource;
use crate::suite::{Case, OPINION_TAG};

impl Case {
    /// What it asks beyond its file, unless that is not valid.
    pub(crate) fn query(&self) -> Option<Query> {
        let content = self.content();
        let targets = content.targets.iter().map(|text| TargetId::spelling(text)).collect::<Option<_>>()?;
        let device = content.device.as_deref().map_or(Some(None), |text| TargetId::spelling(text).map(Some))?;
        Some(Query { targets, device, pick: content.is_pick })
    }

    /// Where no recipe or corpus has its bytes, it names them as `fixture`, beside the case file.
    pub(crate) fn restated(&self, fixture: &str) -> CaseSpec {
        if let Some(CaseSource::Stated(stated)) = self.source()
            && let Ok(spec @ CaseSpec { file: None, .. }) = stated::read_spec(&stated.spec.expand())
        {
            return spec;
        }
        let Query { targets, device, pick } = self.query().unwrap_or_default();
        let expect = Some(self.expectation().portable()).filter(|expect| *expect != Default::default());
        let mut spec = CaseSpec { targets, device, pick, any_answer: expect.is_none(), expect, ..CaseSpec::default() };
        (spec.id, spec.about, spec.rules) = (self.id.clone(), self.about.clone(), self.rules.clone());
        (spec.needs, spec.any_field) = (self.needs() - Claims::ANSWER, true);
        spec.tags.extend(self.is_second_opinion().then(|| OPINION_TAG.to_owned()));
        match &self.content().input {
            CaseInput::Id(_, text) if spec.device.is_some() => spec.runs = TargetId::spelling(text),
            CaseInput::Id(form, text) => _ = spec.parse.insert(*form, text.clone()),
            _ => spec.file = Some(fixture.to_owned()),
        }
        spec
    }

    /// The request and the right answer, as an export's index has them.
    pub(crate) fn answer_file(&self, fixture: &str) -> String {
        let (request, expect) = (self.request(Path::new(fixture)), self.expectation().portable());
        format!("{:#}\n", json!({"schema": SCHEMA, "request": request, "expect": expect}))
    }
}
