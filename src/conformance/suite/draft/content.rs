//! The large part of a case: what it asks, and the right answer.

use std::sync::OnceLock;

use crate::oracle::{self, Expectation, Ruling};
use crate::outcome::Claim;
use crate::recipe::{InputTraits, Placements, Query, Recipe, RecipeError, parse_claim};
use crate::suite::input::CaseInput;
use crate::suite::patch::Alteration;
use crate::synth;

/// What a case asks, and the right answer.
#[derive(Clone, Debug)]
pub(crate) struct CaseContent {
    pub input: CaseInput,
    pub targets: Vec<String>,
    /// With an ID, the question is whether that target runs on it.
    pub device: Option<String>,
    /// Whether the question is which payload the device should load.
    pub is_pick: bool,
    pub expect: Expectation,
    pub traits: InputTraits,
    /// The oracle's answer, where `expect` is a stated one.
    pub oracle: Option<Box<Expectation>>,
    /// The same input without its fault. A refusal shows nothing unless this one is accepted.
    pub twin: Option<CaseInput>,
    /// Where `input` has been cut or patched, what it was made from.
    pub altered: Option<Box<Altered>>,
    /// Where `expect` is the oracle's and still lacks the payloads, what it takes to add them.
    pub(crate) pending_payloads: Option<Box<PendingPayloads>>,
    /// The fixture, where it had to be built anyway.
    pub(crate) built: Option<Vec<u8>>,
}

/// How a cut or patched file was made.
#[derive(Clone, Debug)]
pub(crate) struct Altered {
    pub original: CaseInput,
    pub alteration: Alteration,
}

/// Only building a fixture tells the offsets and hashes of its payloads, so a suite waits until they are asked for.
#[derive(Clone, Debug)]
pub(crate) struct PendingPayloads {
    query: Query,
    /// Nothing inside if the fixture cannot be built, which whoever asks for the fixture is told.
    expect: OnceLock<Option<Expectation>>,
}

impl PendingPayloads {
    pub fn new(query: Query) -> PendingPayloads {
        PendingPayloads { query, expect: OnceLock::new() }
    }
}

impl CaseContent {
    pub(crate) fn new(input: CaseInput, expect: Expectation) -> CaseContent {
        CaseContent {
            input,
            targets: Vec::new(),
            device: None,
            is_pick: false,
            expect,
            traits: InputTraits::default(),
            oracle: None,
            twin: None,
            altered: None,
            pending_payloads: None,
            built: None,
        }
    }

    /// The claim for what it asks, without a selection or a device for `inspect`.
    pub(crate) fn operation(&self) -> Claim {
        match self.input {
            CaseInput::Id(..) if self.device.is_some() => Claim::Runs,
            CaseInput::Id(form, _) => parse_claim(form),
            _ if self.is_pick => Claim::Pick,
            _ => Claim::Inspect,
        }
    }

    /// Builds the fixture now, and keeps only the answer that has its payloads.
    pub(crate) fn add_payloads(&mut self) {
        if let (CaseInput::Recipe(recipe), Some(pending)) = (&self.input, &self.pending_payloads)
            && let Ok((bytes, ruling)) = build(recipe, &pending.query)
        {
            self.expect = ruling.expect;
            self.built = Some(bytes);
            self.pending_payloads = None;
        }
    }

    /// The right answer with its payloads, for which the fixture is built the first time.
    pub(crate) fn full_expectation(&self) -> &Expectation {
        let (CaseInput::Recipe(recipe), Some(pending)) = (&self.input, &self.pending_payloads) else {
            return &self.expect;
        };
        let full = pending.expect.get_or_init(|| Some(build(recipe, &pending.query).ok()?.1.expect));
        full.as_ref().unwrap_or(&self.expect)
    }
}

/// A recipe's file, and the oracle's answer with the payloads that were placed in it.
pub(crate) fn build(recipe: &Recipe, query: &Query) -> Result<(Vec<u8>, Ruling), RecipeError> {
    recipe.validate()?;
    query.validate_for(recipe)?;
    let recipe = &*recipe.expanded();
    let file = synth::file(recipe)?;
    Ok((file.bytes, oracle::rule_on_file(recipe, query, &Placements::from_iter(file.payloads))))
}
