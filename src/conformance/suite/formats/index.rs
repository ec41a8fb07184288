//! The index of an export, and how one of its cases becomes a [`Draft`] again.

use serde::{Deserialize, Serialize};

use crate::oracle::Expectation;
use crate::outcome::{Claims, Request};
use crate::recipe::{InputTraits, is_default};
use crate::spec::{Level, Rule};
use crate::suite::draft::content::CaseContent;
use crate::suite::draft::demands::{Demands, stated_damage};
use crate::suite::draft::migrate;
use crate::suite::draft::{Draft, grounds};
use crate::suite::input::CaseInput;

pub(crate) const INDEX: &str = "index.json";
/// Counts the changes that make answers in an earlier export too strict.
pub(crate) const REVISION: u32 = 2;

/// `index.json` of an exported suite.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Index"))]
pub(crate) struct Index<C = IndexedCase> {
    /// The format version: 1.
    pub(crate) schema: u32,
    /// Which release's fixtures these are; 1 if absent.
    #[serde(default)]
    pub(crate) revision: Option<u32>,
    /// The cases, in the order of their IDs.
    pub(crate) cases: Vec<C>,
}

/// One exported case.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct IndexedCase {
    /// Its stable ID.
    pub(crate) id: String,
    /// What it tests.
    pub(crate) about: String,
    /// Its fixture, relative to the index; null for an ID.
    pub(crate) file: Option<String>,
    /// What to ask. A `path` is that of `file`.
    pub(crate) request: Request,
    /// The right answer.
    pub(crate) expect: Expectation,
    /// The rules that make it right.
    pub(crate) rules: Vec<Rule>,
    /// The level of the rule that it tests.
    pub(crate) level: Level,
    /// Claims with which it can be judged.
    pub(crate) needs: Claims,
    /// The claims that can show its rules. Any one of them stands in for those among `needs`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shown_by: Claims,
    /// For a damaged file, the `notices-*` claims that cover the damage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) damage: Option<Claims>,
    /// Where the damage is to one key of the metadata, the claims for whose sake a reader reads that key.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) damaged_field: Claims,
    /// What its input has that an inspector may leave out.
    #[serde(default)]
    pub(crate) traits: Option<InputTraits>,
    /// Its tags.
    pub(crate) tags: Vec<String>,
    /// The same input without its fault. A refusal of the case earns a pass only if this is accepted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) twin: Option<Twin>,
}

/// A case's sound twin.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Twin {
    /// The ID of its request. Several cases may share it, and for a sound file it is the case's own.
    pub(crate) id: String,
    /// Its fixture, relative to the index; null for an ID.
    pub(crate) file: Option<String>,
    /// What to ask.
    pub(crate) request: Request,
}

/// What a suite keeps of an exported case.
#[derive(Clone, Debug)]
pub(crate) struct ExportedCase {
    /// The text of its [`IndexedCase`].
    pub json: Box<str>,
    pub input: CaseInput,
    pub twin: Option<CaseInput>,
    pub is_revision_1: bool,
}

impl ExportedCase {
    /// `indexed` is what `json` holds.
    pub fn draft(&self, indexed: IndexedCase) -> Draft {
        let IndexedCase {
            id,
            about,
            request,
            mut expect,
            rules,
            needs,
            shown_by,
            damage,
            damaged_field,
            traits,
            tags,
            ..
        } = indexed;
        if let CaseInput::File(bytes) = &self.input
            && self.is_revision_1
        {
            migrate::from_revision_1(&id, bytes, &mut expect);
        }
        let demands =
            Demands { needs, shown_by, damage: damage.or_else(|| stated_damage(&rules, &expect)), damaged_field };
        let mut content = CaseContent { twin: self.twin.clone(), ..CaseContent::new(self.input.clone(), expect) };
        content.is_pick = matches!(request, Request::Pick { .. });
        match request {
            Request::Inspect { targets, device, .. } => (content.targets, content.device) = (targets, device),
            Request::Pick { device, .. } | Request::Runs { device, .. } => content.device = Some(device),
            Request::Hello { .. } | Request::Parse { .. } => {}
        }
        // An export of an earlier release has none.
        content.traits = traits.unwrap_or_else(|| content.traits_of_file());
        content.add_traits_of_request();
        Draft { id, about, grounds: grounds(&rules, None), rules, tags, demands, content }
    }

    pub fn draft_again(&self) -> Option<Draft> {
        Some(self.draft(serde_json::from_str(&self.json).ok()?))
    }
}
