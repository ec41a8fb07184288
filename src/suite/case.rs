//! One case: a request, its fixture, and the right answer.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use crate::oracle::{self, Expectation};
use crate::outcome::{Claim, ClaimGroup, Claims, Form, Request};
use crate::recipe::{IdRecipe, Query, Recipe, RecipeError, parse_claim};
use crate::spec::{Level, Rule};
use crate::synth;

/// One thing to ask an inspector, with the right answer and the rules that make it right.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) id: String,
    pub(crate) about: String,
    pub(crate) rules: Vec<Rule>,
    pub(crate) tags: Vec<String>,
    pub(crate) needs: Claims,
    pub(crate) subject: Subject,
    pub(crate) targets: Vec<String>,
    pub(crate) device: Option<String>,
    pub(crate) expect: Expectation,
    /// The oracle's answer, where `expect` is a stated one. The in-tree inspector is held to both.
    pub(crate) oracle: Option<Box<Expectation>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Recipe(Box<Recipe>),
    Corpus(&'static include_dir::File<'static>),
    File(Arc<[u8]>),
    Id(Form, String),
}

impl Case {
    /// A nameless case for a recipe, with the oracle's answer, to give to [`judge`](crate::run::judge).
    pub fn of_recipe(recipe: Recipe, query: &Query) -> Result<Case, RecipeError> {
        let answer = oracle::file_with_rules(&recipe, query)?;
        Ok(Case::generated(Subject::Recipe(Box::new(recipe)), answer, Rule::StatusSound).asking(query))
    }

    /// A nameless case for an ID, with the oracle's answer.
    pub fn of_id(id: &IdRecipe) -> Result<Case, RecipeError> {
        Ok(Case::generated(Subject::Id(id.form(), id.to_string()), oracle::id_with_rules(id)?, Rule::TargetProcessor))
    }

    /// It needs no field: whichever are claimed get compared.
    fn generated(subject: Subject, (expect, mut rules): (Expectation, Vec<Rule>), usual: Rule) -> Case {
        rules.retain(|rule| rule.level() != Level::May);
        rules.push(usual);
        let case = Case::new(subject, rules, expect);
        Case { needs: case.needs - Claims::group(ClaimGroup::Fields), ..case }
    }

    /// A case without name or needs beyond those of its subject and of its first rule.
    pub(crate) fn new(subject: Subject, rules: Vec<Rule>, expect: Expectation) -> Case {
        let stated = expect.stated();
        let telling = rules.iter().flat_map(|rule| rule.fields()).copied().find(|field| stated.contains(*field));
        let field: Claims = telling.or_else(|| stated.iter().next()).into_iter().collect();
        let needs = match &subject {
            Subject::Recipe(recipe) => recipe.needs() | Claim::Inspect | field,
            Subject::Corpus(_) | Subject::File(_) => field | Claim::Inspect,
            // To parse is to say whether an ID is valid.
            Subject::Id(form, _) => (field - Claim::Status) | parse_claim(*form),
        };
        let (id, about, tags, targets, device, oracle) = Default::default();
        Case { id, about, rules, tags, needs, subject, targets, device, expect, oracle }
    }

    pub(crate) fn asking(self, query: &Query) -> Case {
        if matches!(self.subject, Subject::Id(..)) {
            return self;
        }
        let targets = query.targets.iter().map(ToString::to_string).collect();
        let device = query.device.as_ref().map(ToString::to_string);
        Case { needs: self.needs | query.needs(), targets, device, ..self }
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

    /// The level of its first rule that can fail.
    pub fn level(&self) -> Level {
        self.rules.iter().map(|rule| rule.level()).find(|level| *level != Level::May).unwrap_or(Level::May)
    }

    /// The claims without which it is skipped.
    pub fn needs(&self) -> Claims {
        self.needs
    }

    /// The right answer.
    pub fn expectation(&self) -> &Expectation {
        &self.expect
    }

    /// The recipe of its fixture, if that is built from one.
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.subject {
            Subject::Recipe(recipe) => Some(recipe),
            _ => None,
        }
    }

    /// The file to inspect; nothing if the case asks to parse an ID.
    pub fn fixture(&self) -> Option<Cow<'_, [u8]>> {
        match &self.subject {
            // A recipe is validated before it becomes a case.
            Subject::Recipe(recipe) => Some(synth::file(recipe).unwrap_or_default().into()),
            Subject::Corpus(file) => Some(file.contents().into()),
            Subject::File(bytes) => Some(Cow::Borrowed(bytes)),
            Subject::Id(..) => None,
        }
    }

    /// What the inspector is asked, if the fixture is at `path`.
    pub fn request(&self, path: &Path) -> Request {
        match &self.subject {
            Subject::Id(form, text) => Request::Parse { form: *form, text: text.clone() },
            _ => Request::Inspect { path: path.into(), targets: self.targets.clone(), device: self.device.clone() },
        }
    }
}
