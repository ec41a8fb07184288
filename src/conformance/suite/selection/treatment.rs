//! Whether a case is put to an inspector, whether it is judged, and on what. Nothing else decides that.

use crate::oracle::{Expectation, ExpectedObject};
use crate::outcome::{Claim, ClaimGroup, Claims, ObjectStatus};
use crate::spec::Level;
use crate::suite::Scope;
use crate::suite::case::Case;
use crate::suite::draft::demands::Demands;

/// What becomes of a case in some scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Treatment {
    /// It is not asked, for want of these claims.
    Skip(Claims),
    /// It is asked, and has no wrong answer, perhaps for want of these claims. The inspector must live through it.
    Survive(Claims),
    /// It is asked, and its answer is compared.
    Judge,
}

/// What an inspector owes on a case that is judged.
#[derive(Clone, Debug)]
pub(crate) struct Duties {
    /// Each status must be the right word, and a damaged file get all of its answer.
    pub is_in_full: bool,
    /// It must complain of the damage.
    pub must_notice: bool,
    /// It must list the sound code beside the damage.
    pub must_recover: bool,
    /// It must list what conflicts: to give each object's `consistency` is to set out to notice that.
    pub must_show_conflict: bool,
    /// The places, among the right objects, of those outside its scope.
    pub outside: Vec<usize>,
}

impl Case {
    pub(crate) fn treatment(&self, scope: &Scope, level: Level) -> Treatment {
        let claims = scope.claims();
        let Demands { needs, shown_by, damage, .. } = self.demands;
        let unopened = needs - Claims::ANSWER - ClaimGroup::Traits - claims;
        // Text that is no container is damage only to a reader that says what any file is.
        let is_container = needs.meets(ClaimGroup::Containers);
        let shown_by = if is_container || self.is_id() { shown_by } else { shown_by & needs };
        let unclaimed = if shown_by.meets(claims) { needs - shown_by - claims } else { needs - claims };
        if !unopened.is_empty() {
            return Treatment::Skip(if damage.is_some() { unopened } else { unclaimed });
        } else if self.content().expect == Expectation::default() {
            return Treatment::Survive(Claims::default());
        }
        let duties = self.duties(scope);
        let by_claims = match damage {
            Some(damage) if !duties.is_in_full => self.treatment_of_damage(damage, is_container, &duties, claims),
            _ if unclaimed.is_empty() => Treatment::Judge,
            Some(_) => Treatment::Survive(unclaimed),
            None => Treatment::Skip(unclaimed),
        };
        match by_claims {
            Treatment::Judge if self.is_outside(scope, &duties) => Treatment::Survive(self.traits() - claims),
            Treatment::Judge if self.level() > level => Treatment::Survive(Claims::default()),
            treatment => treatment,
        }
    }

    pub(crate) fn duties(&self, scope: &Scope) -> Duties {
        let (claims, content) = (scope.claims(), self.content());
        let Demands { damage, damaged_field, .. } = self.demands;
        let is_read = damaged_field.is_empty() || claims.meets(damaged_field);
        let entries = content.traits.entries.iter().enumerate();
        Duties {
            is_in_full: is_read && claims.contains(damage.unwrap_or_default() | Claim::Status),
            must_notice: is_read && content.expect.is_unsound() && claims.meets(damage.unwrap_or_default()),
            must_recover: is_read
                && !content.is_pick
                && claims.contains(Claim::Recovers)
                && content.expect.sound_objects().any(|object| !object.is_host()),
            must_show_conflict: damage == Some(Claim::NoticesConflict.into())
                && (claims & content.expect.stated()).contains(Claim::Consistency),
            outside: entries.filter(|(_, traits)| !scope.covers(traits)).map(|(index, _)| index).collect(),
        }
    }

    /// The further claims with which it would be judged, if any would do. One claim can bring the need for the next: a
    /// damaged file needs its container to be asked at all, and then a claim that notices the damage.
    pub(crate) fn lacking(&self, scope: &Scope) -> Option<Claims> {
        let mut more = Claims::default();
        loop {
            match self.treatment(&scope.with_more(more), Level::May) {
                Treatment::Judge => return Some(more),
                Treatment::Skip(next) | Treatment::Survive(next) if !more.contains(next) => more = more | next,
                _ => return None,
            }
        }
    }

    /// What becomes of a damaged file under claims that do not cover all of its answer.
    fn treatment_of_damage(&self, damage: Claims, is_container: bool, duties: &Duties, claims: Claims) -> Treatment {
        if !is_container && !claims.contains(Claim::Status) {
            Treatment::Skip(Claim::Status.into())
        } else if duties.must_notice || duties.must_recover || duties.must_show_conflict {
            Treatment::Judge
        } else if damage.is_empty() || !self.content().expect.is_unsound() {
            Treatment::Survive((self.demands.damaged_field | Claim::Status) - claims)
        } else {
            Treatment::Survive((self.demands.damaged_field | damage) - claims)
        }
    }

    /// Whether a scope leaves nothing of it to judge. Where it covers some of a file's code, that code is judged.
    fn is_outside(&self, scope: &Scope, Duties { outside, .. }: &Duties) -> bool {
        let content = self.content();
        if !scope.covers(&content.traits.whole) {
            return true;
        } else if outside.is_empty() {
            return false;
        }
        // Without a list of its entries, the answer does not say what is owed for which.
        let Some(objects) = content.expect.objects.as_ref().filter(|it| it.len() == content.traits.entries.len())
        else {
            return true;
        };
        let (left_out, inside): (Vec<_>, Vec<_>) =
            objects.iter().enumerate().partition(|(index, _)| outside.binary_search(index).is_ok());
        // The answer to `pick` does not say which entry is damaged.
        let is_damaged = |object: &ExpectedObject| {
            content.is_pick || object.optional || !object.status.allows(&ObjectStatus::Complete)
        };
        let is_damage_left_out = self.demands.damage.is_some() && left_out.iter().any(|(_, object)| is_damaged(object));
        let picked = content.expect.entry.first().copied().flatten();
        let is_pick_left_out = left_out.iter().any(|(index, _)| Some(*index as u64) == picked);
        is_damage_left_out || is_pick_left_out || inside.iter().all(|(_, object)| object.is_host())
    }

    /// Whether the processors of a scope leave nothing of it to judge, whatever the claims.
    pub(crate) fn is_outside_processors(&self, scope: &Scope) -> bool {
        let scope = scope.meaning(Claims::all());
        self.is_outside(&scope, &self.duties(&scope))
    }

    /// Whether it may be read or refused.
    pub(crate) fn is_oddity(&self) -> bool {
        let expect = &self.content().expect;
        expect.valid.has_several() || !expect.is_unsound() && expect.status.iter().any(|status| !status.is_sound())
    }

    pub(crate) fn is_id(&self) -> bool {
        self.content().input.is_id()
    }

    pub(crate) fn is_invalid_id(&self) -> bool {
        !self.content().expect.valid.allows(&true)
    }
}
