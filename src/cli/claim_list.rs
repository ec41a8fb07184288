//! Lists of claims on the command line.

use strum::VariantArray;

use crate::outcome::{Claim, ClaimGroup, ClaimList, Claims, PROFILES, unknown_claim};

/// The value of `--claims`.
#[derive(Clone)]
pub(super) struct ClaimsOption {
    pub text: String,
    pub list: ClaimList,
}

impl ClaimsOption {
    pub fn parse(text: &str) -> Result<ClaimsOption, String> {
        Ok(ClaimsOption { text: text.to_owned(), list: ClaimList::parse(text.split(',')).map_err(no_such_claim)? })
    }

    pub fn applied_to(&self, own: ClaimList) -> ClaimList {
        if self.list.is_relative() { own.followed_by(&self.list) } else { self.list.clone() }
    }
}

fn no_such_claim(word: &str) -> String {
    let mut message = format!("{}\nThe groups, profiles and claims are", unknown_claim(word));
    for group in ClaimGroup::VARIANTS {
        message += &format!("\n  {group}: {}", Claims::group(*group));
    }
    for (profile, claims) in PROFILES {
        message += &format!("\n  {profile}: {}", claims.iter().copied().collect::<Claims>());
    }
    let others = Claim::VARIANTS.iter().copied().filter(|claim| claim.group().is_none() && *claim != Claim::Reference);
    message + &format!("\n  in no group: {}", others.collect::<Claims>())
}
