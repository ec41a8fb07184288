//! The claims that bear on a case.

use super::input::CaseInput;
use crate::oracle::{Expectation, RuleLog};
use crate::outcome::{Claim, Claims, Role};
use crate::recipe::parse_claim;
use crate::spec::{Level, Rule};

/// The claims that bear on a case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Demands {
    /// Its operation, containers and versions, and the field that best shows its rule.
    pub needs: Claims,
    /// The claims that can show one of its rules. Any one of them stands in for those among `needs`.
    pub shown_by: Claims,
    /// For a damaged file, the claims that notice it; none where it only strains a reader.
    pub damage: Option<Claims>,
}

impl Demands {
    /// `stated` has the fields that the answer states, and `log` is the oracle's, if it knows the input.
    pub(super) fn of(
        input: &CaseInput,
        rules: &[Rule],
        expect: &Expectation,
        stated: Claims,
        log: Option<&RuleLog>,
    ) -> Demands {
        let rule_fields = rules.iter().flat_map(|rule| rule.fields()).copied();
        let all_rule_fields: Claims = rule_fields.clone().collect();
        // The first field of a rule that the answer states shows the case best; failing that, any that it states.
        let best_field = rule_fields.clone().find(|field| stated.contains(*field)).or(stated.iter().next());
        let best_field = Claims::from_iter(best_field);
        let mut shown_by = (all_rule_fields.with_parts() & stated) | best_field;
        let scope = match input {
            CaseInput::Recipe(recipe) => recipe.needs() | Claim::Inspect,
            CaseInput::Corpus(_) | CaseInput::File(_) => Claim::Inspect.into(),
            // To parse is to say whether an ID is valid.
            CaseInput::Id(form, _) => {
                let shown_by =
                    if best_field.contains(Claim::Status) { Claims::default() } else { shown_by - Claim::Status };
                return Demands { needs: (best_field - Claim::Status) | parse_claim(*form), shown_by, damage: None };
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
        Demands { needs: scope | best_field, shown_by, damage }
    }

    /// Judged on whichever fields are claimed.
    pub(super) fn without_fields(self) -> Demands {
        Demands { needs: self.needs - Claims::of_role(Role::Field), shown_by: Claims::default(), ..self }
    }

    /// With further claims that are each needed.
    pub(super) fn needing(self, more: Claims) -> Demands {
        let shown_by = if more.meets(self.shown_by) { Claims::default() } else { self.shown_by };
        Demands { needs: self.needs | more, shown_by, ..self }
    }
}

/// The damage in a file that the oracle does not know: that of the rule which its case tests.
pub(super) fn stated_damage(rules: &[Rule], expect: &Expectation) -> Option<Claims> {
    if expect.status.first()?.is_sound() {
        return None;
    }
    let mut binding = rules.iter().filter(|rule| rule.level() != Level::May);
    Some(Claims::from_iter(binding.find_map(|rule| rule.noticed_by())))
}
