//! Changes that make the written form of an input simpler. That form is the one description of its parts.

use serde_json::{Map, Value, json};

/// Left out, `kernels` and `align` would vary by case, and an entry without `object` is another test.
const KEPT_KEYS: [&str; 4] = ["kernels", "align", "name", "object"];
/// Beside those that start with `more_`, the keys whose numbers make a file large.
const SIZE_KEYS: [&str; 7] = ["name_length", "length", "size", "padding", "code_size", "args", "window_log"];
/// A list with more items loses them in shares, and a key that occurs more often is changed everywhere at once.
const FEW: usize = 4;
const SHARES: [usize; 3] = [2, 4, 8];

/// The lists that a recipe can count instead of writing them out: their key, the key of the count, and where that stands.
const COUNTED: [(&str, &str, Counter); 7] = [
    ("kernels", "more_kernels", Counter::BesideLast),
    ("entries", "more_entries", Counter::BesideLast),
    ("images", "more_entries", Counter::BesideLast),
    ("members", "more_members", Counter::BesideLast),
    ("fatbin", "more_bundles", Counter::InLast),
    ("bundles", "more_bundles", Counter::InLast),
    ("arguments", "args", Counter::Alone),
];

#[derive(Clone, Copy)]
pub(super) enum Counter {
    BesideLast,
    InLast,
    Alone,
}

/// Each string that comes first is a JSON pointer.
pub(super) enum Edit {
    Set(String, Value),
    RemoveKey(String, String),
    RemoveItems(String, std::ops::Range<usize>),
    /// Counts the list under a key of this map.
    Count(String, &'static (&'static str, &'static str, Counter)),
    /// Wherever the key is, it goes; or if it must stay, its list keeps one item and its number is the plainest.
    Everywhere(String),
}

/// The edits that take a large input a long way, the longest first. A small input has few.
pub(super) fn strides(tree: &Value) -> Vec<Edit> {
    let (mut keys, mut counts, mut shares, mut sizes) =
        (Vec::<(&str, usize)>::new(), Vec::new(), Vec::new(), Vec::new());
    for (place, node) in breadth_first(tree) {
        if let Some(items) = node.as_array().filter(|items| items.len() > FEW) {
            for share in SHARES.map(|shares| items.len().div_ceil(shares)) {
                let ranges = (0..items.len()).step_by(share).map(|start| start..items.len().min(start + share));
                shares.extend(ranges.map(|range| Edit::RemoveItems(place.clone(), range)));
            }
        }
        for (key, value) in node.as_object().into_iter().flatten() {
            match keys.iter_mut().find(|(known, _)| known == key) {
                Some((_, count)) => *count += 1,
                None => keys.push((key, 1)),
            }
            let is_long = value.as_array().is_some_and(|items| items.len() > FEW);
            let counted = COUNTED.iter().find(|(list, ..)| list == key && is_long);
            counts.extend(counted.map(|counted| Edit::Count(place.clone(), counted)));
            // The `size` of an argument takes no room.
            if (key.starts_with("more_") || SIZE_KEYS.contains(&key.as_str())) && node.get("offset").is_none() {
                let number = value.as_u64().unwrap_or(0);
                let smaller = (1..u64::BITS).map(|shift| number >> shift).take_while(|step| *step > 0);
                sizes.extend(smaller.map(|step| Edit::Set(format!("{place}/{key}"), json!(number - step))));
            }
        }
    }
    let common = keys.into_iter().filter(|(_, count)| *count > FEW).map(|(key, _)| Edit::Everywhere(key.to_owned()));
    // To lose half of the outermost list is the longest stride of all.
    let halves = Vec::from_iter(shares.drain(..shares.len().min(2)));
    halves.into_iter().chain(common).chain(counts).chain(shares).chain(sizes).collect()
}

/// The edits of one item, key or value: those of the top, and then those further in.
pub(super) fn steps(tree: &Value) -> Vec<Edit> {
    let mut edits = Vec::new();
    add_steps(tree, "", &mut edits);
    edits
}

fn add_steps(tree: &Value, place: &str, edits: &mut Vec<Edit>) {
    if let Value::Array(items) = tree {
        edits.extend((0..items.len()).map(|index| Edit::RemoveItems(place.to_owned(), index..index + 1)));
    } else if let Value::Object(map) = tree {
        let removable = map.keys().filter(|key| !KEPT_KEYS.contains(&key.as_str()));
        edits.extend(removable.map(|key| Edit::RemoveKey(place.to_owned(), key.clone())));
    }
    for (step, value) in children(tree) {
        let inner = format!("{place}/{step}");
        match (step.as_str(), value.as_str()) {
            ("align", _) => edits.push(Edit::Set(inner, json!(8))),
            ("name" | "link_name", Some(name)) => {
                let plainer = plainer_names(name, edits.len());
                edits.extend(plainer.into_iter().map(|name| Edit::Set(inner.clone(), json!(name))));
            }
            _ => add_steps(value, &inner, edits),
        }
    }
}

/// Another kernel may be called `k` already. `number` is that of no other name.
fn plainer_names(name: &str, number: usize) -> Vec<String> {
    let mut names = vec!["k".to_owned()];
    if !crate::recipe::is_own_name(name) {
        names.extend([format!("k{number}"), name.chars().take(name.chars().count() / 2).collect()]);
    }
    names
}

fn children(tree: &Value) -> Vec<(String, &Value)> {
    match tree {
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Value::Object(map) => map.iter().map(|(key, value)| (key.clone(), value)).collect(),
        _ => Vec::new(),
    }
}

/// The lists and maps of a tree, with their pointers.
fn breadth_first(tree: &Value) -> Vec<(String, &Value)> {
    let (mut nodes, mut done) = (vec![(String::new(), tree)], 0);
    while let Some((place, node)) = nodes.get(done).cloned() {
        let inner = children(node).into_iter().filter(|(_, child)| child.is_array() || child.is_object());
        nodes.extend(inner.map(|(step, child)| (format!("{place}/{step}"), child)));
        done += 1;
    }
    nodes
}

impl Edit {
    pub fn applied_to(&self, tree: &Value) -> Option<Value> {
        let mut tree = tree.clone();
        match self {
            Edit::Set(place, value) => *tree.pointer_mut(place)? = value.clone(),
            Edit::RemoveKey(place, key) => _ = tree.pointer_mut(place)?.as_object_mut()?.remove(key),
            Edit::RemoveItems(place, range) => _ = tree.pointer_mut(place)?.as_array_mut()?.drain(range.clone()),
            Edit::Count(place, counted) => count(tree.pointer_mut(place)?.as_object_mut()?, counted)?,
            Edit::Everywhere(key) => simplify_everywhere(&mut tree, key),
        }
        Some(tree)
    }
}

fn count(map: &mut Map<String, Value>, &(list, key, counter): &(&str, &str, Counter)) -> Option<()> {
    let mut items = std::mem::take(map.get_mut(list)?.as_array_mut()?);
    let mut last = items.pop()?;
    let (holder, more) = match counter {
        Counter::InLast => (last.as_object_mut()?, items.len()),
        Counter::BesideLast => (&mut *map, items.len()),
        Counter::Alone => {
            // Counted arguments lie where they will.
            map.remove("kernarg_segment_size");
            (&mut *map, items.len() + 1)
        }
    };
    let counted = holder.get(key).and_then(Value::as_u64).unwrap_or(0);
    holder.insert(key.to_owned(), json!(counted + more as u64));
    if !matches!(counter, Counter::Alone) {
        map[list] = json!([last]);
    }
    Some(())
}

fn simplify_everywhere(tree: &mut Value, key: &str) {
    match tree {
        Value::Array(items) => items.iter_mut().for_each(|item| simplify_everywhere(item, key)),
        Value::Object(map) => {
            match map.get_mut(key) {
                _ if !KEPT_KEYS.contains(&key) => _ = map.remove(key),
                Some(Value::Array(items)) => items.truncate(1),
                Some(align @ Value::Number(_)) => *align = json!(8),
                _ => {}
            }
            map.values_mut().for_each(|value| simplify_everywhere(value, key));
        }
        _ => {}
    }
}
