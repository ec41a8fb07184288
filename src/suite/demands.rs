//! Which inspectors a case is put to, and which of them it judges.

use super::{Case, Subject};
use crate::oracle::{Expectation, Rules};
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

/// What becomes of a case under some claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Treatment {
    /// It is not asked, for want of these claims.
    Skip(Claims),
    /// It is asked, and has no wrong answer for want of these claims. The inspector must only live through it.
    Survive(Claims),
    Judge,
}

impl Demands {
    pub(super) fn of(
        subject: &Subject,
        rules: &[Rule],
        expect: &Expectation,
        stated: Claims,
        called: Option<&Rules>,
    ) -> Demands {
        let fields = || rules.iter().flat_map(|rule| rule.fields()).copied();
        let telling: Claims =
            fields().find(|field| stated.contains(*field)).or(stated.iter().next()).into_iter().collect();
        let mut shown_by = (fields().collect::<Claims>().with_parts() & stated) | telling;
        let scope = match subject {
            Subject::Recipe(recipe) => recipe.needs() | Claim::Inspect,
            Subject::Corpus(_) | Subject::File(_) => Claim::Inspect.into(),
            // To parse is to say whether an ID is valid.
            Subject::Id(form, _) => {
                let shown_by =
                    if telling.contains(Claim::Status) { Claims::default() } else { shown_by - Claim::Status };
                return Demands { needs: (telling - Claim::Status) | parse_claim(*form), shown_by, damage: None };
            }
        };
        let damage = called.map_or_else(|| stated_damage(rules, expect), Rules::damage);
        if damage.is_none() {
            // A false alarm shows in whatever notices the damage that this input is just short of.
            shown_by = shown_by | rules.iter().filter_map(|rule| rule.noticed_by()).collect::<Claims>();
        }
        if expect.objects.is_some() && rules.iter().any(|rule| rule.is_about_listing()) {
            // Whoever lists entries can lose one or invent one.
            shown_by = shown_by | (fields().collect::<Claims>() & [Claim::BundleId, Claim::KernelNames]);
        }
        Demands { needs: scope | telling, shown_by, damage }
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
    let mut binding = rules.iter().filter(|rule| rule.level() != Level::May);
    let is_damaged = expect.status.first().is_some_and(|status| !status.is_sound());
    is_damaged.then(|| binding.find_map(|rule| rule.noticed_by()).into_iter().collect())
}

impl Case {
    pub(crate) fn treatment(&self, claims: Claims) -> Treatment {
        let claims = claims.with_implied();
        let Demands { needs, shown_by, damage } = self.demands;
        let scope = needs - Claims::of_role(Role::Field) - Claim::Reference;
        // Text that is no container is damage only to a reader that says what any file is.
        let is_container = needs.meets(Claims::of_role(Role::Container));
        let shown_by = if is_container || self.is_id() { shown_by } else { shown_by & needs };
        let is_shown = shown_by.meets(claims);
        let unclaimed = if is_shown { needs - shown_by - claims } else { needs - claims };

        if !(scope - claims).is_empty() {
            Treatment::Skip(if damage.is_some() { scope - claims } else { unclaimed })
        } else if self.is_in_tree_only() && !claims.contains(Claim::Reference) {
            Treatment::Survive(Claim::Reference.into())
        } else if self.is_excused_by(claims) {
            Treatment::Survive(Claims::default())
        } else if let Some(damage) = damage.filter(|_| !self.is_judged_in_full(claims)) {
            let wanted =
                if damage.is_empty() || !self.content().expect.is_unsound() { Claim::Status.into() } else { damage };
            if !is_container && !claims.contains(Claim::Status) {
                Treatment::Skip(Claim::Status.into())
            } else if self.must_be_noticed(claims) || self.must_be_recovered(claims) || self.shows_conflict(claims) {
                Treatment::Judge
            } else {
                Treatment::Survive(wanted - claims)
            }
        } else if unclaimed.is_empty() {
            Treatment::Judge
        } else if damage.is_some() {
            Treatment::Survive(unclaimed)
        } else {
            Treatment::Skip(unclaimed)
        }
    }

    /// Whether the claims say that the inspector does not set out to read such an input.
    fn is_excused_by(&self, claims: Claims) -> bool {
        let mut kernel_lists =
            self.content().expect.objects.iter().flatten().filter_map(|object| object.kernels.as_ref());
        claims.contains(Claim::LenientIds) && self.is_invalid_id()
            || claims.contains(Claim::OneKernel) && kernel_lists.any(|kernels| kernels.len() != 1)
    }

    pub(crate) fn is_id(&self) -> bool {
        matches!(self.content().subject, Subject::Id(..))
    }

    pub(crate) fn is_invalid_id(&self) -> bool {
        !self.content().expect.valid.allows(&true)
    }

    /// Whether each status is held to its word, and a damaged file to all of its answer. `claims` includes those implied,
    /// here and below.
    pub(crate) fn is_judged_in_full(&self, claims: Claims) -> bool {
        claims.contains(Claim::Status) && (self.demands.damage.unwrap_or_default() - claims).is_empty()
    }

    pub(crate) fn must_be_noticed(&self, claims: Claims) -> bool {
        self.content().expect.is_unsound() && claims.meets(self.demands.damage.unwrap_or_default())
    }

    pub(crate) fn must_be_recovered(&self, claims: Claims) -> bool {
        claims.contains(Claim::Recovers) && self.content().expect.sound_objects().any(|object| !object.is_host())
    }

    /// To give each object's `consistency` is to set out to notice a conflict.
    pub(crate) fn shows_conflict(&self, claims: Claims) -> bool {
        self.demands.damage == Some(Claim::NoticesConflict.into())
            && (claims & self.content().expect.stated()).contains(Claim::Consistency)
    }
}
