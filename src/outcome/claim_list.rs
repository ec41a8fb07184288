//! The words of a list of claims, in `hello` and in `--claims`: claims, groups, profiles and their removal.

use strum::VariantArray;

use super::Claim::{self, *};
use super::spelling::suggestion;
use super::{ClaimGroup, Claims, Escaped, shortened};

const ALL: &str = "all";
/// How many characters of an unknown word are shown.
const WORD_LENGTH: usize = 60;

/// The named sets of claims that fit a common sort of parser.
pub(crate) const PROFILES: [(&str, &[Claim]); 3] = [
    (
        "unbundler",
        &[Inspect, Bundle, V2, V3, V4, V5, V6, NonHsa, BundleId, HostEntries, Order, Payload, NoticesContainer],
    ),
    ("id-reader", &[ParseTarget, ParseNote, ParseBundle, LenientIds, Processor]),
    ("kernel-loader", &[Inspect, Bare, V3, V4, V5, V6, KernelNames]),
];

/// The words of a list, in their order.
#[derive(Clone, Default)]
pub(crate) struct ClaimList(Vec<ClaimEdit>);

impl ClaimList {
    /// The error is the first word that names nothing.
    pub(crate) fn parse<'w>(words: impl IntoIterator<Item = &'w str>) -> Result<ClaimList, &'w str> {
        let words = words.into_iter().map(str::trim);
        words.map(|word| ClaimEdit::named(word).ok_or(word)).collect::<Result<_, _>>().map(ClaimList)
    }

    /// Whether it starts by taking a claim away, and so from another list.
    pub(crate) fn is_relative(&self) -> bool {
        matches!(self.0.first(), Some(ClaimEdit::Remove(_)))
    }

    pub(crate) fn followed_by(mut self, other: &ClaimList) -> ClaimList {
        self.0.extend(&other.0);
        self
    }

    pub(crate) fn without(mut self, claims: Claims) -> ClaimList {
        self.0.push(ClaimEdit::Remove(claims));
        self
    }

    pub(crate) fn claims(&self) -> Claims {
        self.0.iter().copied().fold(Claims::default(), ClaimEdit::apply)
    }

    /// The claims under a baseline that was written with `pinned`. `all` grows, and an upgrade must turn no gate red,
    /// so it stays within those until the list asks for more by any other word.
    pub(crate) fn claims_pinned_to(&self, pinned: Claims) -> Claims {
        use ClaimGroup::{Containers, Fields, Operations, Versions};
        // `all` has never meant less, so a baseline that lacks these was written for another list.
        let least = Claims::from_iter([Operations, Containers, Versions, Fields].map(Claims::group));
        let all_then = ClaimEdit::Add((least | pinned) & Claims::all());
        let edits = self.0.iter().map(|edit| if let ClaimEdit::AddAll = edit { all_then } else { *edit });
        let claims = edits.fold(Claims::default(), ClaimEdit::apply);
        if (claims - pinned.with_implied()).is_empty() { claims } else { self.claims() }
    }
}

impl From<Claims> for ClaimList {
    fn from(claims: Claims) -> ClaimList {
        ClaimList(vec![ClaimEdit::Add(claims)])
    }
}

/// Says that a word of a list names nothing, and what it may have meant.
pub(crate) fn unknown_claim(word: &str) -> String {
    let name = word.strip_prefix("no-").unwrap_or(word);
    let names =
        Claim::VARIANTS.iter().map(Claim::to_string).chain(ClaimGroup::VARIANTS.iter().map(ClaimGroup::to_string));
    let names = Vec::from_iter(names.chain(PROFILES.map(|(profile, _)| profile.to_owned())));
    let meant = suggestion(name, names.iter().map(String::as_str));
    format!("`{}` is no claim{meant}", Escaped(&shortened(name, WORD_LENGTH)))
}

/// What one word does to the claims before it.
#[derive(Clone, Copy)]
pub(crate) enum ClaimEdit {
    Add(Claims),
    AddAll,
    Remove(Claims),
}

impl ClaimEdit {
    pub(crate) fn named(word: &str) -> Option<ClaimEdit> {
        match word.strip_prefix("no-") {
            Some(name) => claims_named(name).map(ClaimEdit::Remove),
            None if word == ALL => Some(ClaimEdit::AddAll),
            None => claims_named(word).map(ClaimEdit::Add),
        }
    }

    pub(crate) fn apply(claims: Claims, edit: ClaimEdit) -> Claims {
        match edit {
            ClaimEdit::Add(more) => claims | more,
            ClaimEdit::AddAll => claims | Claims::all(),
            ClaimEdit::Remove(less) => {
                let mut claims = claims;
                for broad in Claims::BROAD.into_iter().filter(|broad| !less.contains(*broad)) {
                    // It promises all that it implies, so it gives way to the parts that remain.
                    let implied = (claims & [broad, LenientIds]).with_implied() - LenientIds;
                    if less.meets(implied) {
                        claims = (claims | implied) - broad;
                    }
                }
                claims - less.with_parts()
            }
        }
    }
}

fn claims_named(name: &str) -> Option<Claims> {
    if name == ALL {
        Some(Claims::all())
    } else if let Some((_, claims)) = PROFILES.iter().find(|(profile, _)| *profile == name) {
        Some(claims.iter().copied().collect())
    } else {
        name.parse().map(Claims::group).or_else(|_| name.parse::<Claim>().map(Claims::from)).ok()
    }
}
