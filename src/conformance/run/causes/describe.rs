//! A cause in words, and the claims that would put it out of scope.

use super::cover::{Cluster, Extent};
use super::evidence::Symptom;
use super::facts::{Fact, PROCESSOR, RULE};
use crate::adapter::FaultKind;
use crate::outcome::{Claim, ClaimGroup, Claims};

/// How many values of one key a sentence names.
const NAMED_VALUES: usize = 3;

impl Cluster<'_> {
    /// As [`Cluster::sentence`], where the answers are only the in-tree inspector's.
    pub fn disagreement(&self, field: &str) -> String {
        match self.symptom {
            Symptom::Fault(_) => self.sentence(field),
            Symptom::Wrong(_) => format!("disagrees on `{field}` for {}", self.inputs()),
            _ => format!("disagrees, and {}", self.sentence(field)),
        }
    }

    /// What goes wrong, and on which inputs. `field` is the path of the field that is wrong in its example.
    pub fn sentence(&self, field: &str) -> String {
        let inputs = self.inputs();
        match self.symptom {
            Symptom::Fault(FaultKind::Crash) => format!("crashes on {inputs}"),
            Symptom::Fault(FaultKind::Timeout) => format!("hangs on {inputs}"),
            Symptom::Fault(FaultKind::ProtocolError) => format!("gives no outcome for {inputs}"),
            Symptom::Refuses => format!("refuses {inputs}"),
            Symptom::FindsNothing => format!("finds nothing in {inputs}"),
            Symptom::Overlooks => format!("accepts {inputs}"),
            Symptom::ListsTooFew => format!("lists too few entries of {inputs}"),
            Symptom::ListsTooMany => format!("lists too many entries of {inputs}"),
            Symptom::Lacks(claim) => lack(claim).to_owned(),
            Symptom::Omits(fields) if let names @ [_, _, ..] = &fields.in_outline().names()[..] => {
                // Whoever sets out to refuse invalid IDs gives `valid`.
                let names = names.iter().map(|name| name.replace("invalid-ids", "valid"));
                format!("gives no {} for {inputs}", listed(names))
            }
            Symptom::Omits(_) => format!("gives no `{field}` for {inputs}"),
            Symptom::Wrong(_) => format!("gets `{field}` wrong for {inputs}"),
        }
    }

    fn inputs(&self) -> String {
        let (one, many) = match self.extent {
            Extent::All if self.facts.is_empty() && self.cases.len() == 1 => return "one input".to_owned(),
            Extent::All if self.cases.len() == 1 => ("the only", "input"),
            Extent::All => ("every", "input"),
            Extent::NearlyAll => ("nearly every", "input"),
            Extent::Mostly => ("most", "inputs"),
            Extent::Some if self.cases.len() == 1 => ("one", "input"),
            Extent::Some => ("some", "inputs"),
        };
        let breaks = if many == "inputs" { "break" } else { "breaks" };
        let mut kinds = Vec::new();
        for same_key in self.facts.chunk_by(|a, b| a.key == b.key && a.claim().is_none()) {
            let values = listed(same_key.iter().map(|fact| fact.value));
            kinds.push(match (same_key[0].claim(), same_key[0].key) {
                (Some(claim), _)
                    if self.extent > Extent::Mostly
                        && let Some(name) = claim.input() =>
                {
                    name.to_owned()
                }
                (Some(claim), _) if claim.group() == ClaimGroup::Notices => {
                    format!("{many} with the damage of {values}")
                }
                (Some(_), _) => format!("{many} under {values}"),
                (None, RULE) if self.symptom == Symptom::Overlooks => format!("{many} that {breaks} {values}"),
                (None, RULE) => format!("{many} under {values}"),
                (None, PROCESSOR) => format!("{many} for {values}"),
                (None, key) => format!("{many} with {key} {values}"),
            });
        }
        let kinds = if kinds.is_empty() { many.to_owned() } else { kinds.join(&format!(", {one} ")) };
        format!("{one} {kinds}{}", if self.extent == Extent::Mostly { ", and some others" } else { "" })
    }

    /// The claims, of those that are made, without which its cases would not fail.
    pub fn excess(&self, made: Claims) -> Claims {
        let of_inputs: Claims = self.facts.iter().map(|fact| fact.claims()).collect();
        let excess = match self.symptom {
            // An input outside the claims must be survived too.
            Symptom::Fault(_) => Claims::default(),
            Symptom::Lacks(claim) => claim,
            Symptom::Overlooks if self.is_about_scope() => of_inputs,
            _ if self.is_about_scope() => of_inputs - ClaimGroup::Notices,
            Symptom::Omits(fields) => fields,
            _ if self.extent == Extent::Some && of_inputs.meets(ClaimGroup::Traits) => of_inputs,
            // The part of a field is seldom what a parser is for.
            Symptom::Wrong(field) if field.iter().all(|claim| !field.contains(claim)) => field,
            _ => Claims::default(),
        };
        (excess & made).in_outline()
    }

    /// The processors without which its cases would not fail.
    pub fn excess_processors(&self) -> Vec<String> {
        let is_excess = |fact: &&Fact| fact.key == PROCESSOR && self.is_about_scope();
        match self.symptom {
            Symptom::Fault(_) | Symptom::Lacks(_) => Vec::new(),
            _ => self.facts.iter().filter(is_excess).map(|fact| fact.value.to_owned()).collect(),
        }
    }

    /// Whether the inspector plainly does not try, as opposed to getting it wrong.
    pub fn is_wholesale(&self) -> bool {
        match self.symptom {
            Symptom::Lacks(_) => true,
            Symptom::Omits(_) if self.facts.is_empty() => self.extent == Extent::All,
            Symptom::Refuses | Symptom::FindsNothing | Symptom::Overlooks | Symptom::Omits(_) => self.is_about_scope(),
            _ => false,
        }
    }
}

fn lack(claim: Claims) -> &'static str {
    match claim.iter().next() {
        Some(Claim::HostEntries) => "leaves out host entries, or gets them wrong",
        Some(Claim::Features) => "does not tell a feature that is `unsupported` from one that is `any` or `off`",
        Some(Claim::Recovers) => "loses the sound entries of a damaged file",
        _ if claim == Claim::Order.part("kernels") => "lists kernels in another order than their notes",
        _ => "lists entries in another order than the file",
    }
}

/// `a`, `b`, `c` or 4 more.
fn listed(values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut words: Vec<_> = values.into_iter().map(|value| format!("`{}`", value.as_ref())).collect();
    if words.len() > NAMED_VALUES + 1 {
        let more = words.split_off(NAMED_VALUES).len();
        words.push(format!("{more} more"));
    }
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}
