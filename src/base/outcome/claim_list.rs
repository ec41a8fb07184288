//! The words for claims, in `hello`, in `--claims` and in stored files: claims, their parts, named sets, and `no-`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantArray;

use super::spelling::suggestion;
use super::{Claim, ClaimGroup, Claims, Escaped, shortened};

const ALL: &str = "all";
const REMOVAL: &str = "no-";
/// How many characters of an unknown word are shown.
const WORD_LENGTH: usize = 60;

/// The named sets that fit a common sort of parser, each with the words that it stands for.
pub(crate) const PROFILES: [(&str, &str); 4] = [
    ("unbundler", "inspect,bundle,versions,bundle-id,host-entries,order,payload,notices-container"),
    ("id-reader", "parse-target,parse-note,parse-bundle,processor,no-invalid-ids"),
    ("kernel-loader", "inspect,bare,v3,v4,v5,v6,kernel-names,no-relocatable"),
    ("selector", "pick,bundle,versions,no-relocatable"),
];

/// The other named sets, and the paths in an outcome that differ from the name of their claim.
#[rustfmt::skip]
const SETS: &[(&str, &str)] = &[
    ("kernel-figures", "symbol,arg-count,kernarg-segment-size,kernarg-segment-align,group-segment-fixed-size,\
        private-segment-fixed-size,wavefront-size,sgpr-count,vgpr-count,agpr-count,sgpr-spill-count,vgpr-spill-count,\
        max-flat-workgroup-size"),
    ("dynamic-stack", "uses-dynamic-stack"),
    ("lenient-ids", "no-invalid-ids"),
    ("one-kernel", "no-kernel-counts"),
    ("target.processor", "processor"), ("target.sramecc", "features.sramecc"), ("target.xnack", "features.xnack"),
    ("declared.bundle", "declared-bundle"), ("declared.note", "declared-note"), ("declared.flags", "declared-flags"),
    ("args", "kernel-args"), ("args.offset", "kernel-args.offset"), ("args.size", "kernel-args.size"),
    ("args.value-kind", "kernel-args.value-kind"), ("size", "payload.size"), ("sha256", "payload.sha256"),
];

/// What one word does to the claims before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Edit {
    add: Claims,
    remove: Claims,
}

impl Edit {
    fn named(word: &str) -> Option<Edit> {
        if let Some(name) = word.strip_prefix(REMOVAL).filter(|name| !name.starts_with(REMOVAL)) {
            return Edit::named(name).map(|Edit { add, remove }| Edit { add: remove, remove: add });
        }
        // A path in an outcome has underscores.
        let name = word.replace('_', "-");
        if let Some((_, words)) = PROFILES.iter().chain(SETS).find(|(set, _)| *set == name) {
            let edits: Vec<_> = words.split(',').map(Edit::named).collect::<Option<_>>()?;
            return Some(Edit {
                add: edits.iter().map(|edit| edit.add).collect(),
                remove: edits.iter().map(|edit| edit.remove).collect(),
            });
        }
        let add = match name.split_once('.') {
            Some((claim, part)) => claim.parse::<Claim>().ok()?.part(&part.replace('-', "_")),
            None if name == ALL => Claims::all(),
            None => name.parse().map(Claims::group).or_else(|_| name.parse().map(Claims::of)).ok()?,
        };
        (!add.is_empty()).then_some(Edit { add, ..Edit::default() })
    }

    fn apply(claims: Claims, Edit { add, remove }: Edit) -> Claims {
        (claims | add).giving_up(remove)
    }
}

/// To give each status is to notice each damage and to read past it, but for the IDs that are not validated.
fn implied_by_status(claims: Claims) -> Claims {
    let all = Claims::group(ClaimGroup::Notices) | Claim::Recovers;
    match (claims.contains(Claim::Status), claims.contains(Claim::InvalidIds)) {
        (true, true) => all,
        (true, false) => all - Claim::NoticesId,
        (false, _) => Claims::default(),
    }
}

impl Claims {
    /// With what `status` implies.
    pub(crate) fn with_implied(self) -> Claims {
        self | implied_by_status(self)
    }

    /// Who gives up a part of what `status` implies keeps the rest, and can no longer give every status.
    pub(crate) fn giving_up(self, less: Claims) -> Claims {
        if less.meets(implied_by_status(self)) { self.with_implied() - less - Claim::Status } else { self - less }
    }
}

/// The words of a list, in their order. Each names something. `Display` joins them by commas.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClaimList(Vec<(String, Edit)>);

impl ClaimList {
    /// The error says which word names nothing.
    pub(crate) fn parse(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<ClaimList, String> {
        let mut list = Vec::new();
        for word in words {
            let word = word.as_ref().trim();
            list.push((word.to_owned(), Edit::named(word).ok_or_else(|| unknown_claim(word))?));
        }
        Ok(ClaimList(list))
    }

    /// The list that comes to just these claims: it also takes away each trait that they lack.
    pub(crate) fn exactly(claims: Claims) -> ClaimList {
        ClaimList::from(claims).without(Claims::group(ClaimGroup::Traits) - claims)
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(word, _)| word.as_str())
    }

    /// Whether it starts by taking a claim away, and so from another list.
    pub(crate) fn is_relative(&self) -> bool {
        self.words().next().is_some_and(|word| word.starts_with(REMOVAL))
    }

    /// It replaces an inspector's `own` list, unless it is relative.
    pub(crate) fn in_place_of(&self, own: ClaimList) -> ClaimList {
        if self.is_relative() { own.followed_by(self) } else { self.clone() }
    }

    pub(crate) fn followed_by(mut self, other: &ClaimList) -> ClaimList {
        self.0.extend_from_slice(&other.0);
        self
    }

    pub(crate) fn without(self, claims: Claims) -> ClaimList {
        let removals = claims.names().into_iter().map(|name| format!("{REMOVAL}{name}"));
        self.followed_by(&ClaimList::parse(removals).unwrap_or_default())
    }

    /// What it comes to, starting from every trait.
    pub(crate) fn claims(&self) -> Claims {
        self.0.iter().map(|(_, edit)| *edit).fold(ClaimGroup::Traits.into(), Edit::apply).with_implied()
    }
}

impl From<Claims> for ClaimList {
    fn from(claims: Claims) -> ClaimList {
        ClaimList::parse(claims.names()).unwrap_or_default()
    }
}

impl fmt::Display for ClaimList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.words()).join(","))
    }
}

/// Every name that a list may hold, with or without `no-`.
fn all_names() -> Vec<String> {
    let mut names = Claims::all().names();
    for claim in Claim::VARIANTS {
        names.extend(claim.parts().iter().flat_map(|part| claim.part(part).names()));
    }
    names.extend(ClaimGroup::VARIANTS.iter().map(ClaimGroup::to_string));
    names.extend(PROFILES.iter().chain(SETS).map(|(name, _)| *name).chain([ALL]).map(str::to_owned));
    names
}

/// Says that a word of a list names nothing, and what it may have meant.
fn unknown_claim(word: &str) -> String {
    let name = word.strip_prefix(REMOVAL).unwrap_or(word);
    let meant = suggestion(name, all_names().iter().map(String::as_str));
    format!("`{}` is no claim{meant}", Escaped(&shortened(name, WORD_LENGTH)))
}

/// The words of a stored list. Files of earlier releases may have `reference`, which asked for more than any claim.
pub(crate) fn stored_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ClaimList, D::Error> {
    let words = Vec::<String>::deserialize(deserializer)?;
    ClaimList::parse(words.iter().filter(|word| *word != "reference")).map_err(de::Error::custom)
}

impl Serialize for Claims {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}

/// As a set: all that its words add.
impl<'de> Deserialize<'de> for Claims {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Claims, D::Error> {
        Ok(stored_list(deserializer)?.0.into_iter().map(|(_, edit)| edit.add).collect())
    }
}

#[cfg(test)]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::*;

    impl JsonSchema for Claims {
        fn schema_name() -> Cow<'static, str> {
            "Claims".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            json_schema!({"description": "Claims, by the names of `--claims`.", "type": "array", "items": {"type": "string"}})
        }
    }
}
