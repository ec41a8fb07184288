//! The claims that bear on a case.

use crate::oracle::{Expectation, RuleLog};
use crate::outcome::{Claim, ClaimGroup, Claims};
use crate::recipe::{KeyName, parse_claim};
use crate::spec::{Level, Rule};
use crate::suite::input::CaseInput;

/// The claims that bear on a case.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Demands {
    /// Its operation, containers and versions, and the field that best shows its rule.
    pub needs: Claims,
    /// The claims that can show one of its rules. Any one of them stands in for those among `needs`.
    pub shown_by: Claims,
    /// For a damaged file, the claims that notice it; none where it only strains a reader.
    pub damage: Option<Claims>,
    /// Where the damage is to one key of the metadata, the fields for which a reader reads that key.
    pub damaged_field: Claims,
}

impl Demands {
    /// `stated` has the fields that the answer states, and `log` is the oracle's, if it knows the input.
    pub(crate) fn of(
        input: &CaseInput,
        rules: &[Rule],
        expect: &Expectation,
        stated: Claims,
        log: Option<&RuleLog>,
    ) -> Demands {
        let rule_fields = rules.iter().flat_map(|rule| rule.fields()).copied();
        let all_rule_fields: Claims = rule_fields.clone().collect();
        // The first field of a rule that the answer states shows the case best; failing that, any that it states.
        let stated_fields = rule_fields.map(|field| field & stated).find(|field| !field.is_empty());
        let best_field = stated_fields.or(stated.iter().next().map(|claim| stated & claim)).unwrap_or_default();
        let mut shown_by = (all_rule_fields & stated) | best_field;
        // One of a kernel's figures stands for all.
        let best_field = Claims::from_iter(best_field.iter().next()) & best_field;
        let scope = match input {
            CaseInput::Recipe(recipe) => recipe.needs() | Claim::Inspect,
            CaseInput::Corpus(_) | CaseInput::File(_) | CaseInput::Spooled(_) => Claim::Inspect.into(),
            // To parse is to say whether an ID is valid.
            CaseInput::Id(form, _) => {
                let shown_by =
                    if best_field.contains(Claim::Status) { Claims::default() } else { shown_by - Claim::Status };
                let needs = (best_field - Claim::Status) | parse_claim(*form);
                return Demands { needs, shown_by, ..Demands::default() };
            }
        };
        let damage = match log {
            Some(log) => log.damage(),
            None => stated_damage(rules, expect),
        };
        if damage.is_none() {
            // A false alarm shows in whatever notices the damage that this input is just short of.
            shown_by = shown_by | rules.iter().filter_map(|rule| rule.noticed_by()).collect::<Claims>();
        }
        if expect.objects.is_some() && rules.iter().any(|rule| rule.is_about_listing()) {
            // Whoever lists entries can lose one or invent one.
            shown_by = shown_by | (all_rule_fields & [Claim::BundleId, Claim::KernelNames]);
        }
        Demands { needs: scope | best_field, shown_by, damage, ..Demands::default() }
    }

    /// With the damage, if it has any, in the value of this key.
    pub(crate) fn with_damaged_key(self, key: Option<KeyName>) -> Demands {
        Demands { damaged_field: self.damage.and(key).map(KeyName::read_for).unwrap_or_default(), ..self }
    }

    /// Judged on whichever fields are claimed.
    pub(crate) fn without_fields(self) -> Demands {
        Demands { needs: self.needs - Claims::ANSWER, shown_by: Claims::default(), ..self }
    }

    /// For `pick` or `runs`, whose one field comes with the operation.
    pub(crate) fn for_choice(self, operation: Claim) -> Demands {
        let demands = self.without_fields();
        Demands { needs: (demands.needs - ClaimGroup::Operations) | operation, ..demands }
    }

    /// With further claims that are each needed.
    pub(crate) fn needing(self, more: Claims) -> Demands {
        let shown_by = if more.meets(self.shown_by) { Claims::default() } else { self.shown_by };
        Demands { needs: self.needs | more, shown_by, ..self }
    }
}

/// The damage in a file that the oracle does not know: that of the rule which its case tests.
pub(crate) fn stated_damage(rules: &[Rule], expect: &Expectation) -> Option<Claims> {
    if expect.status.first()?.is_sound() {
        return None;
    }
    let mut binding = rules.iter().filter(|rule| rule.level() != Level::May);
    Some(Claims::from_iter(binding.find_map(|rule| rule.noticed_by())))
}
