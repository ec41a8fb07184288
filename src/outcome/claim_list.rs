//! The words of a list of claims, in `hello` and in `--claims`: claims, groups, profiles and their removal.

use super::Claim::{self, *};
use super::Claims;

/// The named sets of claims that fit a common sort of parser.
pub(crate) const PROFILES: [(&str, &[Claim]); 3] = [
    (
        "unbundler",
        &[Inspect, Bundle, V2, V3, V4, V5, V6, NonHsa, BundleId, HostEntries, Order, Payload, NoticesContainer],
    ),
    ("id-reader", &[ParseTarget, ParseNote, ParseBundle, LenientIds, Processor]),
    ("kernel-loader", &[Inspect, Bare, V3, V4, V5, V6, KernelNames]),
];

/// What one word does to the claims before it.
#[derive(Clone, Copy)]
pub(crate) enum ClaimEdit {
    Add(Claims),
    Remove(Claims),
}

impl ClaimEdit {
    pub(crate) fn named(word: &str) -> Option<ClaimEdit> {
        match word.strip_prefix("no-") {
            Some(name) => claims_named(name).map(ClaimEdit::Remove),
            None => claims_named(word).map(ClaimEdit::Add),
        }
    }

    pub(crate) fn apply(claims: Claims, edit: ClaimEdit) -> Claims {
        match edit {
            ClaimEdit::Add(more) => claims | more,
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
    if name == "all" {
        Some(Claims::all())
    } else if let Some((_, claims)) = PROFILES.iter().find(|(profile, _)| *profile == name) {
        Some(claims.iter().copied().collect())
    } else {
        name.parse().map(Claims::group).or_else(|_| name.parse::<Claim>().map(Claims::from)).ok()
    }
}
