//! One case: a request, its fixture, and the right answer.

use std::borrow::Cow;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::demands::Demands;
use super::source::Source;
use crate::oracle::{self, Expectation, Rules};
use crate::outcome::{Claim, Claims, Form, Request, TWIN_MARK};
use crate::recipe::{IdRecipe, Placements, Query, Recipe, RecipeError};
use crate::spec::{Level, Rule};
use crate::synth;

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
    body: Body,
}

#[derive(Clone, Debug)]
enum Body {
    Built(Box<Content>),
    /// As a suite keeps it. The content is built once a caller borrows from it, and then stays.
    Folded(Source, OnceLock<Box<Content>>),
}

/// What a case asks, and the right answer.
#[derive(Clone, Debug)]
pub(crate) struct Content {
    pub(crate) subject: Subject,
    pub(crate) targets: Vec<String>,
    pub(crate) device: Option<String>,
    pub(crate) expect: Expectation,
    /// Where `expect` is the oracle's and still lacks the payloads, what it takes to add them.
    pub(crate) unplaced: Option<Box<Unplaced>>,
    /// The fixture, where it had to be built anyway.
    pub(crate) built: Option<Vec<u8>>,
    /// The oracle's answer, where `expect` is a stated one. The in-tree inspector is held to both.
    pub(crate) oracle: Option<Box<Expectation>>,
    /// The same input without its fault. A refusal shows nothing unless this one is accepted.
    pub(crate) twin: Option<Subject>,
}

impl Content {
    pub(super) fn new(subject: Subject, expect: Expectation) -> Content {
        let (targets, device, unplaced, built, oracle, twin) = Default::default();
        Content { subject, targets, device, expect, unplaced, built, oracle, twin }
    }

    /// Builds the fixture once, and keeps only the answer that has its payloads.
    fn place(&mut self) {
        if let Subject::Recipe(recipe) = &self.subject
            && let Some(Ok((bytes, (answer, _)))) = self.unplaced.as_ref().map(|it| build(recipe, &it.query))
        {
            (self.expect, self.built, self.unplaced) = (answer, Some(bytes), None);
        }
    }
}

/// Only building a fixture tells its payloads, so a suite waits until they are asked for.
#[derive(Clone, Debug)]
pub(crate) struct Unplaced {
    query: Query,
    placed: OnceLock<Option<Expectation>>,
}

/// A recipe's file, and the oracle's answer with the payloads that were placed in it.
fn build(recipe: &Recipe, query: &Query) -> Result<(Vec<u8>, (Expectation, Rules)), RecipeError> {
    recipe.validate()?;
    query.validate()?;
    let file = synth::file(recipe).map_err(RecipeError::new)?;
    Ok((file.bytes, oracle::valid_file(recipe, query, &Placements::from_iter(file.payloads))))
}

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Recipe(Box<Recipe>),
    Corpus(&'static include_dir::File<'static>),
    File(Arc<[u8]>),
    Id(Form, String),
}

impl Subject {
    pub(crate) fn fixture(&self) -> Option<Cow<'_, [u8]>> {
        match self {
            // A recipe is validated before it becomes a case.
            Subject::Recipe(recipe) => Some(synth::file(recipe).unwrap_or_default().bytes.into()),
            Subject::Corpus(file) => Some(file.contents().into()),
            Subject::File(bytes) => Some(Cow::Borrowed(bytes)),
            Subject::Id(..) => None,
        }
    }

    /// Its sound twin, where one is known. For a file that is then cut or patched, that is the file as it is.
    pub(super) fn twin(&self, is_altered: bool) -> Option<Subject> {
        match self {
            Subject::Recipe(recipe) if !matches!(**recipe, Recipe::Plain(_)) => {
                let mut twin = recipe.clone();
                twin.mend();
                twin.validate().ok().map(|()| Subject::Recipe(twin))
            }
            Subject::Corpus(_) if is_altered => Some(self.clone()),
            Subject::Id(form, _) => {
                let text = match form {
                    Form::Target => "gfx906",
                    Form::Note => "amdgcn-amd-amdhsa--gfx906",
                    Form::Bundle => "hipv4-amdgcn-amd-amdhsa--gfx906",
                };
                Some(Subject::Id(*form, text.to_owned()))
            }
            _ => None,
        }
    }
}

impl Case {
    /// A nameless case for a recipe, with the oracle's answer, to give to [`judge`](crate::run::judge).
    pub fn of_recipe(recipe: Recipe, query: &Query) -> Result<Case, RecipeError> {
        let (bytes, answer) = build(&recipe, query)?;
        let mut case = Case::generated(Subject::Recipe(Box::new(recipe)), answer).asking(query);
        case.content_mut().built = Some(bytes);
        Ok(case)
    }

    /// A nameless case for an ID, with the oracle's answer.
    pub fn of_id(id: &IdRecipe) -> Result<Case, RecipeError> {
        Ok(Case::generated(Subject::Id(id.form(), id.to_string()), oracle::id_with_rules(id)?))
    }

    /// It needs no field: whichever are claimed get compared.
    fn generated(subject: Subject, (expect, called): (Expectation, Rules)) -> Case {
        let mut rules = called.of_input();
        if rules.is_empty() {
            rules.push(Rule::StatusSound);
        }
        let mut case = Case::new(subject, rules, expect, Some(&called), None);
        (case.demands, case.grounds) = (case.demands.without_fields(), called.of_fields());
        case
    }

    /// A case without name, or needs beyond those of its subject and its rules. `called` is the oracle's word on an
    /// input that it knows, and `unplaced` the query of an answer of the oracle that lacks the payloads.
    pub(crate) fn new(
        subject: Subject,
        mut rules: Vec<Rule>,
        expect: Expectation,
        called: Option<&Rules>,
        unplaced: Option<&Query>,
    ) -> Case {
        let unplaced = unplaced.map(|query| Box::new(Unplaced { query: query.clone(), placed: OnceLock::new() }));
        let has_payloads = unplaced.is_some() && expect.sound_objects().next().is_some();
        let stated = if has_payloads { expect.stated() | [Claim::Payload, Claim::Offset] } else { expect.stated() };
        let demands = Demands::of(&subject, &rules, &expect, stated, called);
        let mut grounds = grounds(&rules, called);
        // A `must` rule binds only on an input that the documents speak of.
        if grounds.first().is_some_and(|rule| rule.level() == Level::Must) {
            let beyond = match demands.damage {
                Some(_) => Some(Rule::StatusDamage),
                None => called.and_then(Rules::beyond_documents),
            };
            if let Some(beyond) = beyond {
                rules.retain(|rule| *rule != beyond);
                rules.insert(0, beyond);
                grounds.insert(usize::from(demands.damage.is_some()), beyond);
            }
        }
        Case::nameless(rules, demands, grounds, Content { unplaced, ..Content::new(subject, expect) })
    }

    pub(super) fn nameless(rules: Vec<Rule>, demands: Demands, grounds: Vec<Rule>, content: Content) -> Case {
        let (id, about, tags) = Default::default();
        Case { id, about, rules, tags, demands, grounds, body: Body::Built(Box::new(content)) }
    }

    pub(crate) fn asking(mut self, query: &Query) -> Case {
        if !self.is_id() {
            self.demands.needs = self.needs() | query.needs();
            let content = self.content_mut();
            content.targets = query.targets.iter().map(ToString::to_string).collect();
            content.device = query.device.as_ref().map(ToString::to_string);
        }
        self
    }

    /// Without its content, which `source` gives again.
    pub(super) fn folded(self, source: Source) -> Case {
        Case { body: Body::Folded(source, OnceLock::new()), ..self }
    }

    /// The case with its content, which is dropped with the result. Whoever goes through a whole suite uses this.
    pub(crate) fn unfolded(&self) -> Cow<'_, Case> {
        let Body::Folded(source, kept) = &self.body else { return Cow::Borrowed(self) };
        if kept.get().is_some() {
            return Cow::Borrowed(self);
        }
        // The suite may have added to these.
        let mut case = Case { tags: self.tags.clone(), demands: self.demands, ..source.case() };
        case.content_mut().place();
        Cow::Owned(case)
    }

    pub(crate) fn content(&self) -> &Content {
        match &self.body {
            Body::Built(content) => content,
            Body::Folded(source, kept) => kept.get_or_init(|| source.case().into_content()),
        }
    }

    pub(super) fn content_mut(&mut self) -> &mut Content {
        match self.body {
            Body::Built(ref mut content) => content,
            Body::Folded(ref source, _) => {
                self.body = source.case().body;
                self.content_mut()
            }
        }
    }

    fn into_content(self) -> Box<Content> {
        match self.body {
            Body::Built(content) => content,
            Body::Folded(source, _) => source.case().into_content(),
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

    /// The level of its first rule that can fail. It is `must` only if LLVM's documents speak of this very input.
    pub fn level(&self) -> Level {
        self.rules.iter().map(|rule| rule.level()).find(|level| *level != Level::May).unwrap_or(Level::May)
    }

    /// The rule that a refusal or a crash is filed under.
    pub(crate) fn tested_rule(&self) -> Rule {
        let is_telling = |rule: &Rule| rule.level() != Level::May && *rule != Rule::StatusDamage;
        self.rules.iter().copied().find(is_telling).or(self.rules.first().copied()).unwrap_or(Rule::StatusSound)
    }

    /// Claims with which it is judged. Another field may show its rules too, and a damaged file needs none.
    pub fn needs(&self) -> Claims {
        self.demands.needs
    }

    /// Whether it holds only the in-tree inspector to an answer, and so is no part of the portable suite.
    pub(crate) fn is_in_tree_only(&self) -> bool {
        self.needs().contains(Claim::Reference)
    }

    /// The right answer.
    pub fn expectation(&self) -> &Expectation {
        let placed = self.content().unplaced.as_ref().zip(self.recipe()).and_then(|(unplaced, recipe)| {
            unplaced.placed.get_or_init(|| build(recipe, &unplaced.query).ok().map(|(_, (answer, _))| answer)).as_ref()
        });
        placed.unwrap_or(&self.content().expect)
    }

    /// The right answer, as far as these claims need it.
    pub(crate) fn expectation_under(&self, claims: Claims) -> &Expectation {
        if claims.meets([Claim::Payload, Claim::Offset, Claim::Reference]) {
            self.expectation()
        } else {
            &self.content().expect
        }
    }

    /// Whether a verdict on it can depend on the objects of a reply, beyond there being any.
    pub(crate) fn judges_objects(&self) -> bool {
        let Content { expect, oracle, .. } = self.content();
        let states_any = |answer: &Expectation| answer.objects.is_some() || answer.reference != Default::default();
        states_any(expect) || oracle.as_deref().is_some_and(states_any)
    }

    /// The recipe of its fixture, if that is built from one.
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.content().subject {
            Subject::Recipe(recipe) => Some(recipe),
            _ => None,
        }
    }

    /// The file to inspect; nothing if the case asks to parse an ID.
    pub fn fixture(&self) -> Option<Cow<'_, [u8]>> {
        let Content { built, subject, .. } = self.content();
        built.as_deref().map(Cow::Borrowed).or_else(|| subject.fixture())
    }

    /// Its recipe or its ID, as JSON.
    #[cfg(feature = "cli")]
    pub(crate) fn input_in_a_line(&self) -> String {
        match &self.content().subject {
            Subject::Id(form, text) => serde_json::json!({form.to_string(): text}).to_string(),
            _ => serde_json::json!(self.recipe()).to_string(),
        }
    }

    /// What the inspector is asked, if the fixture is at `path`.
    pub fn request(&self, path: &Path) -> Request {
        self.request_for(&self.content().subject, path)
    }

    /// The ID under which its twin is asked about. A sound case is its own twin, and all IDs of one form share theirs.
    pub(crate) fn twin_id(&self, twin: &Subject) -> String {
        match twin {
            Subject::Id(form, _) => format!("{form}{TWIN_MARK}"),
            _ if twin.fixture() == self.fixture() => self.id.clone(),
            _ => format!("{}{TWIN_MARK}", self.id),
        }
    }

    pub(crate) fn request_for(&self, subject: &Subject, path: &Path) -> Request {
        let Content { targets, device, .. } = self.content();
        match subject {
            Subject::Id(form, text) => Request::Parse { form: *form, text: text.clone() },
            _ => Request::Inspect { path: path.into(), targets: targets.clone(), device: device.clone() },
        }
    }
}

/// The rule that a case tests, then those that its input calls on. A further rule that it cites and that an input can
/// break is left out: the input is an example of keeping it.
pub(super) fn grounds(cited: &[Rule], called: Option<&Rules>) -> Vec<Rule> {
    let mut binding = cited.iter().copied().filter(|rule| rule.level() != Level::May);
    let mut grounds = Vec::from_iter(binding.next());
    grounds.extend(called.map(Rules::of_fields).unwrap_or_default());
    grounds.extend(binding.filter(|rule| rule.severity().is_none()));
    grounds
}
