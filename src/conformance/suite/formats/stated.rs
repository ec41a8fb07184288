//! How one case of a case file is checked, and becomes a [`Draft`].

use std::mem;
use std::sync::Arc;

use serde_json::Value;

use super::case_file::{CaseSpec, check_id};
use super::compact::CompactTree;
use super::keyed_error::{KeyedError, from_tree};
use crate::oracle::{self, Expectation, Ruling};
use crate::outcome::{Claim, Form};
use crate::recipe::{KeyName, Placements, Query, is_default};
use crate::spec::{Level, Rule};
use crate::suite::draft::content::{self, Altered, CaseContent};
use crate::suite::draft::migrate;
use crate::suite::draft::vary;
use crate::suite::draft::{self, Draft};
use crate::suite::input::CaseInput;
use crate::suite::patch::Alteration;
use crate::suite::patch::budget::ExpansionBudget;
use crate::suite::{CORPUS, CURATED_TAG, GENERATED_TAG, suggestion};

/// A case as its file states it, with the variables filled in.
#[derive(Clone, Debug)]
pub(crate) struct StatedCase {
    pub spec: CompactTree,
    /// The bytes of its `file`.
    pub file: Option<Arc<[u8]>>,
}

impl StatedCase {
    pub fn draft_again(&self) -> Option<Draft> {
        let spec = read_spec(&self.spec.expand()).ok()?;
        let mut read_file = |_: &str| self.file.clone().ok_or_else(String::new);
        draft(spec, &mut read_file, &mut ExpansionBudget::default()).ok()
    }
}

/// Gives the bytes of the file that a case names.
type ReadFile<'a> = &'a mut dyn FnMut(&str) -> Result<Arc<[u8]>, String>;

pub(crate) fn read_spec(tree: &Value) -> Result<CaseSpec, KeyedError> {
    let spec: CaseSpec = from_tree(tree)?;
    check_id(&spec.id).map_err(|message| KeyedError::at("id", message))?;
    Ok(spec)
}

pub(crate) fn draft(
    mut spec: CaseSpec,
    read_file: ReadFile,
    budget: &mut ExpansionBudget,
) -> Result<Draft, KeyedError> {
    if spec.rules.iter().all(|rule| rule.level() == Level::May) {
        return Err(KeyedError::at("rules", "a case cites a `must` or `should` rule in `rules`"));
    }
    let query = Query { targets: mem::take(&mut spec.targets), device: spec.device.take(), pick: spec.pick };
    let (input, ruling) = take_input(&mut spec, &query, read_file)?;
    let alteration = Alteration { cut: spec.cut, patches: spec.patch };
    let is_altered = !alteration.is_empty();
    // The oracle sees only the recipe, so its answer does not hold for altered bytes.
    let (from_oracle, log, traits) = match ruling {
        Some(Ruling { expect, log, traits }) if !is_altered => (Some(expect), Some(log), Some(traits)),
        ruling => (None, None, ruling.map(|ruling| ruling.traits)),
    };
    let origin_tag = if spec.expect.is_some() { CURATED_TAG } else { GENERATED_TAG };
    let mut content = match (spec.expect, from_oracle) {
        (Some(_), _) if spec.any_answer => {
            return Err(KeyedError::at("expect", "`any_answer` stands in place of `expect`"));
        }
        (None, _) if spec.any_answer && !input.is_id() => CaseContent::new(input, Expectation::default()),
        (Some(mut stated), oracle) => {
            if let Some(oracle) = oracle.as_ref().filter(|_| stated.entry.is_stated()) {
                (stated.status, stated.objects) = (oracle.status.clone(), oracle.objects.clone());
                stated.add_picked_hashes();
            }
            CaseContent { oracle: oracle.map(Box::new), ..CaseContent::new(input, stated) }
        }
        (None, Some(oracle)) => draft::left_to_oracle(input, oracle, &query),
        (None, None) => {
            let message = "the oracle answers only for unaltered recipes, so this case needs `expect` or `any_answer`";
            return Err(KeyedError::at("id", message));
        }
    };
    if !spec.any_answer {
        check_expectation(&content, &query).map_err(|message| KeyedError::at("expect", message))?;
    }
    migrate::allow_usual_keys(&mut content);

    let mut draft = Draft::new(content, spec.rules, log.as_ref());
    let may_be_invalid = draft.content.expect.valid.iter().any(|is_valid| !is_valid);
    if draft.demands.damage.is_some() || may_be_invalid {
        draft.content.twin = draft.content.input.twin(is_altered);
    }
    let is_odd = draft.rules.iter().find(|rule| rule.level() != Level::May).is_some_and(|rule| rule.is_unshipped());
    if is_altered {
        draft.demands = draft.demands.with_damaged_key(patched_key(&alteration, &draft.rules));
        alter(&mut draft.content, alteration, budget).map_err(|message| KeyedError::at("patch", message))?;
    }
    draft.content.traits = traits.unwrap_or_else(|| draft.content.traits_of_file());
    // The oracle has not seen what a patch or an ID's text makes of an input.
    let is_typed = is_altered || log.is_none() && draft.content.input.is_id();
    draft.content.traits.whole.add_if(is_typed && is_odd, Claim::Unshipped);
    draft.ask(&query);
    if spec.any_field {
        draft.demands = draft.demands.without_fields();
    }
    draft.demands = draft.demands.needing(spec.needs);
    if let Some((group, _)) = spec.id.split_once('/') {
        draft.tags.push(group.to_owned());
    }
    draft.tags.push(origin_tag.to_owned());
    draft.tags.extend(spec.tags);
    Ok(Draft { id: spec.id, about: spec.about, ..draft })
}

/// Takes what the case asks about out of `spec`. Also gives the oracle's answer, if it has one.
fn take_input(
    spec: &mut CaseSpec,
    query: &Query,
    read_file: ReadFile,
) -> Result<(CaseInput, Option<Ruling>), KeyedError> {
    let given =
        [spec.fixture.is_some(), spec.file.is_some(), spec.corpus.is_some(), spec.spell.is_some(), spec.runs.is_some()];
    if given.into_iter().filter(|is_given| *is_given).count() + spec.parse.len() != 1 {
        let message = "a case has exactly one of `fixture`, `file`, `corpus`, `parse`, `spell` and `runs`";
        return Err(KeyedError::at("id", message));
    } else if (spec.spell.is_some() || !spec.parse.is_empty()) && !is_default(query) {
        return Err(KeyedError::at("expect", "`targets`, `device` and `pick` are for files, not IDs"));
    } else if query.pick {
        query.validate().map_err(|error| KeyedError::at("pick", error))?;
    }
    if let Some(mut recipe) = spec.fixture.take() {
        vary::vary(&mut recipe, &spec.id);
        recipe.validate().map_err(|error| KeyedError::at("fixture", error))?;
        let ruling = match query.validate() {
            // Its answer is a hash, which only building the file tells.
            Ok(()) if query.pick => {
                Some(content::build(&recipe, query).map_err(|error| KeyedError::at("pick", error))?.1)
            }
            Ok(()) => Some(oracle::rule_on_file(&recipe, query, &Placements::new())),
            // With a stated answer, a request may be any text.
            Err(_) if spec.expect.is_some() => None,
            Err(error) => return Err(KeyedError::at(if query.device.is_some() { "device" } else { "targets" }, error)),
        };
        Ok((CaseInput::Recipe(Box::new(recipe)), ruling))
    } else if let Some(id) = &spec.spell {
        let ruling = oracle::rule_on_id(id).map_err(|error| KeyedError::at("spell", error))?;
        Ok((CaseInput::Id(id.form(), id.to_string()), Some(ruling)))
    } else if let Some(target) = &spec.runs {
        let Query { device: Some(device), pick: false, targets } = query else {
            return Err(KeyedError::at("runs", "`runs` has a `device`, and no `pick`"));
        };
        if !targets.is_empty() {
            return Err(KeyedError::at("targets", "`targets` is for files"));
        }
        let ruling = oracle::rule_on_pair(target, device).map_err(|error| KeyedError::at("runs", error))?;
        Ok((CaseInput::Id(Form::Target, target.to_string()), Some(ruling)))
    } else if let Some((form, text)) = spec.parse.pop_first() {
        Ok((CaseInput::Id(form, text), None))
    } else if let Some(name) = &spec.corpus {
        let Some(file) = CORPUS.get_file(name) else {
            let hint = suggestion(name, CORPUS.files().filter_map(|file| file.path().to_str()));
            return Err(KeyedError::at("corpus", format!("the corpus has no file `{name}`{hint}")));
        };
        Ok((CaseInput::Corpus(file), None))
    } else {
        let name = spec.file.as_deref().unwrap_or_default();
        Ok((CaseInput::File(read_file(name).map_err(|message| KeyedError::at("file", message))?), None))
    }
}

/// The key of the metadata that a case about a wrong type or a repeated key patches.
fn patched_key(alteration: &Alteration, rules: &[Rule]) -> Option<KeyName> {
    if !matches!(
        rules.iter().find(|rule| **rule != Rule::StatusDamage)?,
        Rule::MetadataTypes | Rule::MetadataUniqueKeys
    ) {
        return None;
    }
    let path = alteration.patches.first()?.field.as_ref()?;
    let prefix = if path.contains("/.args/") { ".args" } else { "" };
    path.rsplit('/').find_map(|step| KeyName::all().find(|key| key.to_string() == format!("{prefix}{step}")))
}

fn alter(content: &mut CaseContent, alteration: Alteration, budget: &mut ExpansionBudget) -> Result<(), String> {
    let bytes = alteration.apply(&content.input, budget)?;
    let original = mem::replace(&mut content.input, CaseInput::File(bytes.into()));
    content.altered = Some(Box::new(Altered { original, alteration }));
    Ok(())
}

/// Refuses an expectation that would not be compared, since its case could never fail.
fn check_expectation(CaseContent { input, expect, .. }: &CaseContent, query: &Query) -> Result<(), &'static str> {
    let is_about_file = expect.status.is_stated() || expect.objects.is_some();
    let is_about_id = states_id_field(expect);
    let is_about_pick = expect.sha256.is_stated() || expect.entry.is_stated();
    if query.pick {
        if !expect.sha256.is_stated() || is_about_id || expect.runs.is_stated() {
            return Err("`pick` has `sha256`, or for an unaltered recipe the index of an `entry`");
        }
    } else if input.is_id() && query.device.is_some() {
        if !expect.runs.is_stated() || is_about_file || is_about_id || is_about_pick {
            return Err("the answer to `runs` has `runs` alone");
        }
    } else if is_about_pick || expect.runs.is_stated() {
        return Err("`entry` and `sha256` are for `pick`, and `runs` is for `runs`");
    } else if input.is_id() {
        if is_about_file || !is_about_id {
            return Err("an ID has `valid`, `canonical`, `target`, `isa_version`, `kind` and `triple`");
        }
    } else if is_about_id || !is_about_file {
        return Err("a file has `status` and `objects`");
    } else if query.device.is_none() && expect.stated().contains(Claim::LoadVerdict) {
        return Err("`load` needs a `device`");
    }
    Ok(())
}

fn states_id_field(Expectation { valid, canonical, target, isa_version, kind, triple, .. }: &Expectation) -> bool {
    valid.is_stated()
        || canonical.is_stated()
        || target.is_stated()
        || isa_version.is_stated()
        || kind.is_stated()
        || triple.is_stated()
}
