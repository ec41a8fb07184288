//! A case while it is being put together: which rules it cites, and which claims it needs.

pub(crate) mod content;
pub(crate) mod demands;
pub(crate) mod migrate;
pub(crate) mod traits;
pub(crate) mod vary;

use crate::oracle::{self, Expectation, RuleLog, Ruling};
use crate::outcome::{Claim, Form};
use crate::recipe::{Query, RecipeError, TargetId};
use crate::spec::{Level, Rule};
use crate::suite::input::CaseInput;
use content::{CaseContent, PendingPayloads};
use demands::Demands;

/// The fields of a [`Case`](crate::suite::Case), with its content at hand.
pub(crate) struct Draft {
    pub id: String,
    pub about: String,
    pub rules: Vec<Rule>,
    pub tags: Vec<String>,
    pub demands: Demands,
    pub grounds: Vec<Rule>,
    pub content: CaseContent,
}

impl Draft {
    /// A nameless case that needs only what its input and its rules do. `log` is the oracle's, if it knows the input.
    pub fn new(content: CaseContent, mut rules: Vec<Rule>, log: Option<&RuleLog>) -> Draft {
        let CaseContent { input, expect, pending_payloads, .. } = &content;
        let mut stated = expect.stated();
        if pending_payloads.is_some() && expect.sound_objects().next().is_some() {
            stated = stated | [Claim::Payload, Claim::Offset];
        }
        let demands =
            Demands::of(input, &rules, expect, stated, log).with_damaged_key(log.and_then(RuleLog::damaged_key));
        let mut grounds = grounds(&rules, log);
        // A `must` rule binds only on an input that the documents speak of.
        if grounds.first().is_some_and(|rule| rule.level() == Level::Must) {
            let weaker = match demands.damage {
                Some(_) => Some(Rule::StatusDamage),
                None => log.and_then(RuleLog::beyond_documents),
            };
            if let Some(weaker) = weaker {
                rules.retain(|rule| *rule != weaker);
                rules.insert(0, weaker);
                // The rule that the damage breaks stays the likeliest.
                grounds.insert(usize::from(demands.damage.is_some()), weaker);
            }
        }
        Draft { id: String::new(), about: String::new(), rules, tags: Vec::new(), demands, grounds, content }
    }

    /// A nameless case with the oracle's answer. It needs no field: whichever are claimed get compared.
    pub fn generated(input: CaseInput, Ruling { expect, log, traits }: Ruling) -> Draft {
        let mut rules = log.of_input();
        if rules.is_empty() {
            rules.push(Rule::StatusSound);
        }
        let draft = Draft::new(CaseContent { traits, ..CaseContent::new(input, expect) }, rules, Some(&log));
        Draft { demands: draft.demands.without_fields(), grounds: log.of_fields(), ..draft }
    }

    pub fn of_pair(target: &TargetId, device: &TargetId) -> Result<Draft, RecipeError> {
        let input = CaseInput::Id(Form::Target, target.to_string());
        let mut draft = Draft::generated(input, oracle::rule_on_pair(target, device)?);
        draft.ask(&Query { device: Some(device.clone()), ..Query::default() });
        Ok(draft)
    }

    /// Completes the request.
    pub fn ask(&mut self, query: &Query) {
        self.content.targets = query.targets.iter().map(ToString::to_string).collect();
        self.content.device = query.device.as_ref().map(ToString::to_string);
        self.content.is_pick = query.pick;
        match self.content.operation() {
            Claim::Inspect => self.demands.needs = self.demands.needs | query.needs(),
            choice @ (Claim::Pick | Claim::Runs) => self.demands = self.demands.for_choice(choice),
            _ => {}
        }
        self.content.add_traits_of_request();
    }
}

/// The content of a case that leaves its answer to the oracle, which has not been told of the payloads yet.
pub(crate) fn left_to_oracle(input: CaseInput, expect: Expectation, query: &Query) -> CaseContent {
    let mut content = CaseContent::new(input, expect);
    if matches!(content.input, CaseInput::Recipe(_)) && !query.pick {
        content.pending_payloads = Some(Box::new(PendingPayloads::new(query.clone())));
    }
    content
}

/// The rule that a case tests, then those that its input calls on. A further rule that it cites and that an input can
/// break is left out: the input is an example of keeping it.
pub(crate) fn grounds(cited: &[Rule], log: Option<&RuleLog>) -> Vec<Rule> {
    let mut binding = cited.iter().copied().filter(|rule| rule.level() != Level::May);
    let mut grounds = Vec::from_iter(binding.next());
    if let Some(log) = log {
        grounds.extend(log.of_fields());
    }
    grounds.extend(binding.filter(|rule| rule.severity().is_none()));
    grounds
}
