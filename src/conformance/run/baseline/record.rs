//! The part of a baseline that only the machine reads: how each case came out, on one line for each group of IDs.
//!
//! ```text
//! bare: v5/ gfx1100 gfx1101=1;6af4e135;objects.target=null gfx1102=1;1b01672a ./ cut~
//! ```
//!
//! The key is the first part of an ID, or `.` if it has no other. A word that ends in `/` is the middle of the IDs that
//! follow. A name alone has passed, and one with `~` was survived. After `=` stand the `id` of a failure's group, the
//! digest of its case, and its symptoms, unless they are those of the failure before it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Symptoms;

const NOTHING: &str = ".";

/// What only gfxconform reads.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(super) struct Record {
    /// What the list of claims came to, so that a group which grows asks no more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claims: Option<String>,
    /// How each case came out.
    cases: BTreeMap<String, String>,
}

/// How one case came out.
pub(super) enum Entry {
    Passed,
    Survived,
    /// It has no group if that lists it by name.
    Failed {
        group: Option<usize>,
        symptoms: Option<Symptoms>,
    },
}

impl Record {
    pub fn new(claims: Option<String>, entries: BTreeMap<&str, Entry>) -> Record {
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        for (id, entry) in &entries {
            let (key, rest) = id.split_once('/').unwrap_or((NOTHING, id));
            lines.entry(key).or_default().push((rest.rsplit_once('/').unwrap_or((NOTHING, rest)), entry));
        }
        let mut cases = BTreeMap::new();
        for (key, line) in lines {
            let (mut words, mut middle, mut earlier) = (Vec::new(), NOTHING, None);
            for ((own_middle, name), entry) in line {
                if std::mem::replace(&mut middle, own_middle) != own_middle {
                    words.push(format!("{middle}/"));
                }
                words.push(format!("{name}{}", entry.mark(&mut earlier)));
            }
            cases.insert(key.to_owned(), words.join(" "));
        }
        Record { claims, cases }
    }

    pub fn entries(&self) -> Result<BTreeMap<String, Entry>, String> {
        let mut entries = BTreeMap::new();
        for (key, line) in &self.cases {
            let (mut middle, mut earlier) = (NOTHING, Vec::new());
            for word in line.split_whitespace() {
                if let Some(folder) = word.strip_suffix('/').filter(|folder| !folder.contains('=')) {
                    middle = folder;
                    continue;
                }
                let (name, entry) = Entry::read(word, &mut earlier).ok_or_else(|| {
                    format!("under `record`, `{word}` in the line of `{key}` is not as it was written")
                })?;
                let parts = [key.as_str(), middle, name].into_iter().filter(|part| *part != NOTHING);
                entries.insert(Vec::from_iter(parts).join("/"), entry);
            }
        }
        Ok(entries)
    }
}

impl Entry {
    /// What follows its name. `earlier` has the last symptoms that the line spells out.
    fn mark<'e>(&'e self, earlier: &mut Option<&'e [String]>) -> String {
        let (group, symptoms) = match self {
            Entry::Passed => return String::new(),
            Entry::Survived => return "~".to_owned(),
            Entry::Failed { group, symptoms } => (group, symptoms),
        };
        let mut parts = vec![group.map(|group| group.to_string()).unwrap_or_default()];
        if let Some(Symptoms { case_digest, list }) = symptoms {
            parts.push(case_digest.clone());
            if earlier.replace(list) != Some(list) {
                parts.extend_from_slice(list);
            }
        }
        format!("={}", parts.join(";"))
    }

    fn read<'w>(word: &'w str, earlier: &mut Vec<String>) -> Option<(&'w str, Entry)> {
        let Some((name, mark)) = word.split_once('=') else {
            return Some(word.strip_suffix('~').map_or((word, Entry::Passed), |name| (name, Entry::Survived)));
        };
        let mut parts = mark.split(';');
        let group = parts.next().filter(|group| !group.is_empty()).map(str::parse).transpose().ok()?;
        let Some(case_digest) = parts.next() else { return Some((name, Entry::Failed { group, symptoms: None })) };
        let list: Vec<_> = parts.map(str::to_owned).collect();
        if !list.is_empty() {
            *earlier = list;
        }
        let symptoms = Symptoms::new(case_digest, earlier.clone())?;
        Some((name, Entry::Failed { group, symptoms: Some(symptoms) }))
    }
}
