//! One outcome for a package, from a command that prints one for each of its members.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::outcome::FileStatus;

#[derive(Deserialize)]
struct Member {
    /// Nothing for what is said of the package itself.
    member: Option<String>,
    status: Option<FileStatus>,
    message: Option<String>,
    objects: Vec<Map<String, Value>>,
}

/// Nothing unless all that is printed is outcomes, and the first names a `member`.
pub(super) fn joined(printed: &[u8]) -> Option<Value> {
    let mut lines = serde_json::Deserializer::from_slice(printed).into_iter::<Member>().map(Result::ok);
    let first = lines.next()?.filter(|first| first.member.is_some())?;
    let members: Vec<_> = [Some(first)].into_iter().chain(lines).collect::<Option<_>>()?;
    let message = members.iter().find_map(|member| member.message.as_ref());
    let mut outcome = json!({"status": status(&members), "message": message});

    let (mut objects, mut earlier_bundles) = (Vec::new(), 0u64);
    for member in members {
        let first_bundle = earlier_bundles;
        for mut object in member.objects {
            if let Some(bundle) = object.get("bundle").and_then(Value::as_u64) {
                let in_package = first_bundle.saturating_add(bundle);
                earlier_bundles = earlier_bundles.max(in_package.saturating_add(1));
                object.insert("bundle".to_owned(), json!(in_package));
            }
            // It counts from the start of the member.
            object.entry("offset").and_modify(|offset| *offset = Value::Null);
            objects.push(object);
        }
    }
    outcome["objects"] = json!(objects);
    Some(outcome)
}

fn status(members: &[Member]) -> Option<FileStatus> {
    use FileStatus::*;
    let has = |status| members.iter().any(|member| member.status == Some(status));
    let gravest = [OverLimit, Partial, Malformed, Unsupported, Complete, NoCode].into_iter().find(|it| has(*it))?;
    let has_read = members.iter().any(|member| member.status == Some(Complete) && !member.objects.is_empty());
    Some(if has_read && matches!(gravest, Malformed | Unsupported) { Partial } else { gravest })
}
