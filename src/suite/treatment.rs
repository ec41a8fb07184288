//! Which inspectors a case is put to, and which of them it judges.

use super::case::Case;
use super::demands::Demands;
use crate::outcome::{Claim, Claims, Role};

/// What becomes of a case under some claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Treatment {
    /// It is not asked, for want of these claims.
    Skip(Claims),
    /// It is asked, and has no wrong answer for want of these claims. The inspector must only live through it.
    Survive(Claims),
    /// It is asked, and its answer is compared.
    Judge,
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
            self.treatment_of_damage(damage, is_container, claims)
        } else if unclaimed.is_empty() {
            Treatment::Judge
        } else if damage.is_some() {
            Treatment::Survive(unclaimed)
        } else {
            Treatment::Skip(unclaimed)
        }
    }

    /// The further claims with which it would be judged, if any would do. One claim can bring the need for the next: a
    /// damaged file needs its container to be asked at all, and then a claim that notices the damage.
    pub(crate) fn lacking(&self, claims: Claims) -> Option<Claims> {
        let mut more = Claims::default();
        loop {
            match self.treatment(claims | more) {
                Treatment::Judge => return Some(more),
                Treatment::Skip(next) | Treatment::Survive(next) if !(next - more).is_empty() => more = more | next,
                _ => return None,
            }
        }
    }

    /// What becomes of a damaged file under claims that do not cover all of its answer.
    fn treatment_of_damage(&self, damage: Claims, is_container: bool, claims: Claims) -> Treatment {
        if !is_container && !claims.contains(Claim::Status) {
            Treatment::Skip(Claim::Status.into())
        } else if self.must_be_noticed(claims) || self.must_be_recovered(claims) || self.shows_conflict(claims) {
            Treatment::Judge
        } else if damage.is_empty() || !self.content().expect.is_unsound() {
            Treatment::Survive(Claims::from(Claim::Status) - claims)
        } else {
            Treatment::Survive(damage - claims)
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
        self.content().input.is_id()
    }

    pub(crate) fn is_invalid_id(&self) -> bool {
        !self.content().expect.valid.allows(&true)
    }

    /// Whether each status is held to its word, and a damaged file to all of its answer. `claims` includes those implied,
    /// here and below.
    pub(crate) fn is_judged_in_full(&self, claims: Claims) -> bool {
        claims.contains(Claim::Status) && (self.demands.damage.unwrap_or_default() - claims).is_empty()
    }

    /// Whether the claims promise to notice its damage.
    pub(crate) fn must_be_noticed(&self, claims: Claims) -> bool {
        self.content().expect.is_unsound() && claims.meets(self.demands.damage.unwrap_or_default())
    }

    /// Whether the claims promise to list the sound code beside its damage.
    pub(crate) fn must_be_recovered(&self, claims: Claims) -> bool {
        claims.contains(Claim::Recovers) && self.content().expect.sound_objects().any(|object| !object.is_host())
    }

    /// To give each object's `consistency` is to set out to notice a conflict.
    pub(crate) fn shows_conflict(&self, claims: Claims) -> bool {
        self.demands.damage == Some(Claim::NoticesConflict.into())
            && (claims & self.content().expect.stated()).contains(Claim::Consistency)
    }
}
