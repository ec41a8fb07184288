//! One case: a request, its fixture, and the right answer.

use std::borrow::Cow;
use std::path::Path;
use std::sync::OnceLock;

use super::draft::Draft;
use super::draft::content::{self, CaseContent};
use super::draft::demands::Demands;
use super::input::CaseInput;
use super::source::CaseSource;
use super::{CURATED_TAG, OPINION_TAG};
use crate::oracle::{self, Expectation};
use crate::outcome::{Claim, Claims, Request, TWIN_MARK};
use crate::recipe::{IdRecipe, Query, Recipe, RecipeError, TargetId};
use crate::spec::{Level, Rule};

/// One thing to ask an inspector, with the right answer and the rules that make it right.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) id: String,
    pub(crate) about: String,
    pub(crate) rules: Vec<Rule>,
    pub(crate) tags: Vec<String>,
    pub(crate) demands: Demands,
    /// The rules that a wrong field may be filed under, the likeliest first.
    pub(crate) grounds: Vec<Rule>,
    level: Level,
    body: Body,
}

#[derive(Clone, Debug)]
enum Body {
    Built(Box<CaseContent>),
    /// As a suite keeps it. The content is built once a caller borrows from it, and then stays.
    Deferred(CaseSource, OnceLock<Box<CaseContent>>),
}

impl Case {
    /// A nameless case for a recipe, with the oracle's answer, to give to [`judge`](crate::run::judge).
    pub fn of_recipe(recipe: Recipe, query: &Query) -> Result<Case, RecipeError> {
        let (bytes, ruling) = content::build(&recipe, query)?;
        let mut draft = Draft::generated(CaseInput::Recipe(Box::new(recipe)), ruling);
        draft.ask(query);
        draft.content.built = Some(bytes);
        Ok(Case::built(draft))
    }

    /// A nameless case for an ID, with the oracle's answer.
    pub fn of_id(id: &IdRecipe) -> Result<Case, RecipeError> {
        let mut draft = Draft::generated(CaseInput::Id(id.form(), id.to_string()), oracle::rule_on_id(id)?);
        draft.ask(&Query::default());
        Ok(Case::built(draft))
    }

    /// A nameless case that asks whether code for `target` runs on `device`, with the oracle's answer.
    pub fn of_pair(target: &TargetId, device: &TargetId) -> Result<Case, RecipeError> {
        Draft::of_pair(target, device).map(Case::built)
    }

    pub(super) fn built(draft: Draft) -> Case {
        Case::of_draft(draft, |content| Body::Built(Box::new(content)))
    }

    /// Drops the draft's content, which `source` gives again.
    pub(super) fn deferred(draft: Draft, source: CaseSource) -> Case {
        Case::of_draft(draft, |_| Body::Deferred(source, OnceLock::new()))
    }

    fn of_draft(draft: Draft, body: impl FnOnce(CaseContent) -> Body) -> Case {
        let Draft { id, about, rules, tags, demands, grounds, content } = draft;
        Case { level: level(&rules, &content), body: body(content), id, about, rules, tags, demands, grounds }
    }

    /// What a suite builds its content from.
    pub(super) fn source(&self) -> Option<&CaseSource> {
        match &self.body {
            Body::Deferred(source, _) => Some(source),
            Body::Built(_) => None,
        }
    }

    /// The case with its content, which is dropped with the result. Whoever goes through a whole suite uses this, so
    /// that the suite does not come to hold the content of every case.
    pub(crate) fn with_content(&self) -> Cow<'_, Case> {
        let source = match &self.body {
            Body::Deferred(source, content) if content.get().is_none() => source,
            _ => return Cow::Borrowed(self),
        };
        let mut content = source.content();
        content.add_payloads();
        Cow::Owned(self.with_body(content))
    }

    pub(super) fn with_body(&self, content: CaseContent) -> Case {
        Case {
            id: self.id.clone(),
            about: self.about.clone(),
            rules: self.rules.clone(),
            tags: self.tags.clone(),
            demands: self.demands,
            grounds: self.grounds.clone(),
            level: self.level,
            body: Body::Built(Box::new(content)),
        }
    }

    pub(crate) fn content(&self) -> &CaseContent {
        match &self.body {
            Body::Built(content) => content,
            Body::Deferred(source, content) => content.get_or_init(|| Box::new(source.content())),
        }
    }

    /// The stable ID, such as `plus-form/v3-entry`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What it tests, in a sentence.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// The rules that make its answer right, the one that it tests first.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Its tags: the first part of its ID, `curated` or `generated`, and those that its file gives.
    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    /// Whether its file states its answer, as opposed to leaving it to the oracle.
    pub(crate) fn is_curated(&self) -> bool {
        self.tags.iter().any(|tag| tag == CURATED_TAG)
    }

    /// Whether it asks `pick` or `runs`, whose replies have one field.
    pub(crate) fn is_choice(&self) -> bool {
        self.needs().meets([Claim::Pick, Claim::Runs])
    }

    /// Whether its answer is what the in-tree inspector reads in a user's file.
    pub(crate) fn is_second_opinion(&self) -> bool {
        self.tags.iter().any(|tag| tag == OPINION_TAG)
    }

    /// It is `must` only if LLVM's documents speak of this very input, and some toolchain writes its like.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The rule that a refusal or a crash is filed under.
    pub(crate) fn tested_rule(&self) -> Rule {
        let specific = self.rules.iter().find(|rule| rule.level() != Level::May && **rule != Rule::StatusDamage);
        specific.or(self.rules.first()).copied().unwrap_or(Rule::StatusSound)
    }

    /// Claims with which it is judged. Another field may show its rules too, and a damaged file needs none.
    pub fn needs(&self) -> Claims {
        self.demands.needs
    }

    /// The traits of its input, any of which an inspector may leave out.
    pub fn traits(&self) -> Claims {
        self.content().traits.iter().map(|traits| traits.claims).collect()
    }

    /// The right answer.
    pub fn expectation(&self) -> &Expectation {
        self.content().full_expectation()
    }

    /// The right answer, as far as these claims need it.
    pub(crate) fn expectation_under(&self, claims: Claims) -> &Expectation {
        if claims.meets([Claim::Payload, Claim::Offset]) { self.expectation() } else { &self.content().expect }
    }

    /// The recipe of its fixture, if that is built from one.
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.content().input {
            CaseInput::Recipe(recipe) => Some(recipe),
            _ => None,
        }
    }

    /// The file to inspect; nothing if the case is about IDs.
    ///
    /// There is also nothing if a compressor or a writer fails on its recipe. A run and an export stop with that error,
    /// and [`synth::bytes`](crate::synth::bytes) gives it.
    pub fn fixture(&self) -> Option<Cow<'_, [u8]>> {
        self.try_fixture().ok().flatten()
    }

    /// As [`Case::fixture`], with the reason why a recipe cannot be built.
    pub(crate) fn try_fixture(&self) -> Result<Option<Cow<'_, [u8]>>, RecipeError> {
        let content = self.content();
        match &content.built {
            Some(bytes) => Ok(Some(Cow::Borrowed(bytes))),
            None => content.input.fixture(),
        }
    }

    /// The bytes of its file or of its ID.
    pub(crate) fn size(&self) -> usize {
        match &self.content().input {
            CaseInput::Id(_, text) => text.len(),
            CaseInput::Spooled(file) => file.size as usize,
            _ => self.fixture().map_or(0, |bytes| bytes.len()),
        }
    }

    /// The ID that it asks to parse.
    pub(crate) fn id_text(&self) -> Option<&str> {
        match &self.content().input {
            CaseInput::Id(_, text) => Some(text),
            _ => None,
        }
    }

    /// What the inspector is asked, if the fixture is at `path`.
    pub fn request(&self, path: &Path) -> Request {
        self.request_for(&self.content().input, path)
    }

    /// The ID under which its twin is asked about. A sound case is its own twin, and all IDs of one form share theirs.
    pub(crate) fn twin_id(&self, twin: &CaseInput) -> String {
        match twin {
            CaseInput::Id(form, _) => format!("{form}{TWIN_MARK}"),
            _ if twin.fixture() == self.try_fixture() => self.id.clone(),
            _ => format!("{}{TWIN_MARK}", self.id),
        }
    }

    pub(crate) fn request_for(&self, input: &CaseInput, path: &Path) -> Request {
        let CaseContent { targets, device, is_pick, .. } = self.content();
        match (input, device.clone()) {
            (CaseInput::Id(_, text), Some(device)) => Request::Runs { target: text.clone(), device },
            (CaseInput::Id(form, text), None) => Request::Parse { form: *form, text: text.clone() },
            (_, Some(device)) if *is_pick => Request::Pick { path: path.into(), device },
            (_, device) => Request::Inspect { path: path.into(), targets: targets.clone(), device },
        }
    }
}

fn level(rules: &[Rule], content: &CaseContent) -> Level {
    let of_rule = rules.iter().map(|rule| rule.level()).find(|level| *level != Level::May).unwrap_or(Level::May);
    let is_unshipped = content.traits.iter().any(|traits| traits.claims.contains(Claim::Unshipped));
    if is_unshipped { of_rule.max(Level::Should) } else { of_rule }
}
