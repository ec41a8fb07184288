//! What the scoreboard says of the suite, whatever the reports: tasks, areas, rules, their sources, and claims.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::{EnumMessage, VariantArray};

use super::tasks::{TASKS, Task};
use crate::outcome::{Claim, ClaimGroup, Claims};
use crate::spec::areas::AREAS;
use crate::spec::documents::Target;
use crate::spec::{Level, Rule};

/// The page carries the sections that rules cite, so that they are of the release that drew it.
const CONTRACT: &str = include_str!("../../../../docs/outcomes.md");

#[derive(Serialize)]
pub(super) struct Catalogue {
    tasks: &'static [Task],
    areas: Vec<Area>,
    /// In the order of [`Rule`], whose number is an index here.
    rules: Vec<RuleRow>,
    #[serde(rename = "claimGroups")]
    groups: Vec<GroupRow>,
    /// Markdown, by its heading.
    contract: BTreeMap<&'static str, &'static str>,
}

#[derive(Serialize)]
struct Area {
    name: &'static str,
    meaning: &'static str,
    formats: &'static [Claim],
}

#[derive(Serialize)]
struct RuleRow {
    id: &'static str,
    area: &'static str,
    level: Level,
    text: &'static str,
    document: &'static str,
    section: &'static str,
    /// Words of the section, and their address. Those without one are a heading in `contract`.
    links: Vec<(&'static str, Option<String>)>,
}

#[derive(Serialize)]
struct GroupRow {
    heading: &'static str,
    claims: Vec<ClaimRow>,
}

#[derive(Serialize)]
struct ClaimRow {
    name: Claim,
    promise: &'static str,
    /// What an input is called that needs it.
    noun: Option<&'static str>,
    /// Whether it is a thing that a tool reads, as opposed to a trait of one.
    #[serde(rename = "isReadable")]
    is_readable: bool,
}

impl Catalogue {
    pub(super) fn new() -> Catalogue {
        Catalogue {
            tasks: TASKS,
            areas: AREAS.iter().map(|&(name, meaning, formats)| Area { name, meaning, formats }).collect(),
            rules: Rule::all().iter().copied().map(rule_row).collect(),
            groups: ClaimGroup::VARIANTS.iter().copied().map(group_row).collect(),
            contract: CONTRACT.split("\n## ").skip(1).filter_map(heading_and_body).collect(),
        }
    }
}

fn rule_row(rule: Rule) -> RuleRow {
    let address = |target| match target {
        Target::Url(url) => Some(url),
        Target::Contract => None,
    };
    RuleRow {
        id: rule.id(),
        area: rule.area(),
        level: rule.level(),
        text: rule.text(),
        document: rule.source().document,
        section: rule.source().section,
        links: rule.links().into_iter().map(|link| (link.words, address(link.target))).collect(),
    }
}

fn group_row(group: ClaimGroup) -> GroupRow {
    let heading = group.get_documentation().unwrap_or_default().trim_end_matches('.');
    GroupRow { heading, claims: Claims::group(group).iter().map(claim_row).collect() }
}

fn claim_row(name: Claim) -> ClaimRow {
    // That a tool reads files goes without saying.
    let is_readable = name != Claim::Inspect && name.group() != ClaimGroup::Traits;
    ClaimRow { name, promise: name.description(), noun: name.input(), is_readable }
}

fn heading_and_body(section: &str) -> Option<(&str, &str)> {
    section.split_once('\n').map(|(heading, body)| (heading.trim(), body.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_contract_has_each_section_that_a_rule_cites() {
        let Catalogue { rules, contract, .. } = Catalogue::new();
        let cited: Vec<_> = rules.iter().flat_map(|rule| &rule.links).filter(|(_, url)| url.is_none()).collect();
        assert!(!cited.is_empty());
        for (heading, _) in cited {
            assert!(contract.contains_key(heading), "{heading}");
        }
    }
}
