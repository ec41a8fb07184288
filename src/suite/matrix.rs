//! Expanding a case with `for` into one case for each combination of its axes.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::lists;
use super::yaml::Fault;

const AXES: &str = "for";
/// After a variable in a list, asks for its items in its place.
const SPLICE: &str = "...";
const MAX_BYTES: usize = 256 << 20;

/// What a suite's expansions have used so far.
#[derive(Default)]
pub(super) struct Budget {
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, bytes: usize) -> Result<(), String> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MAX_BYTES { Err(format!("the suite expands past {} MiB", MAX_BYTES >> 20)) } else { Ok(()) }
    }
}

/// A label for IDs, and a value.
pub(super) type Row = (String, Value);

struct Axis {
    name: String,
    rows: Vec<Row>,
}

/// A case as it is written, which stands for one case for each combination of its axes.
pub(super) struct Matrix {
    template: Value,
    axes: Vec<Axis>,
}

impl Matrix {
    pub fn of(mut template: Value) -> Result<Matrix, Fault> {
        let fault = |message: String| Fault::at(AXES, message);
        let axes = match template.as_object_mut().and_then(|case| case.remove(AXES)) {
            None => Vec::new(),
            Some(Value::Object(axes)) => axes.into_iter().map(axis).collect::<Result<_, _>>().map_err(fault)?,
            Some(_) => return Err(fault("expected a map from each variable to its values".into())),
        };
        Ok(Matrix { template, axes })
    }

    pub fn len(&self) -> usize {
        self.axes.iter().fold(1, |count: usize, axis| count.saturating_mul(axis.rows.len()))
    }

    pub fn has_axes(&self) -> bool {
        !self.axes.is_empty()
    }

    /// The ID of one case, which is far cheaper than the case.
    pub fn id(&self, number: usize) -> Option<String> {
        let id = self.template.get("id")?.as_str()?;
        self.scope(number, &mut Budget::default()).text(id, true).ok()
    }

    pub fn case(&self, number: usize, budget: &mut Budget) -> Result<Cow<'_, Value>, Fault> {
        let Some(fields) = self.template.as_object().filter(|_| self.has_axes()) else {
            return Ok(Cow::Borrowed(&self.template));
        };
        let (mut scope, mut case) = (self.scope(number, budget), Map::new());
        for (key, value) in fields {
            let filled = match (key.as_str(), value) {
                ("id" | "about", Value::String(text)) => scope.text(text, true).map(|text| Some(text.into())),
                _ => scope.value(value),
            };
            case.extend(filled.map_err(|message| Fault::at(key, message))?.map(|value| (key.clone(), value)));
        }
        Ok(Cow::Owned(case.into()))
    }

    fn scope<'a>(&'a self, mut number: usize, budget: &'a mut Budget) -> Scope<'a> {
        let pick = |axis: &Axis| {
            let index = number % axis.rows.len();
            number /= axis.rows.len();
            index
        };
        Scope { picks: self.axes.iter().map(pick).collect(), axes: &self.axes, budget }
    }
}

fn axis((name, values): (String, Value)) -> Result<Axis, String> {
    let labelled = |value: Value| match scalar_text(&value) {
        Some(label) => Ok((label.trim_start_matches('.').to_owned(), value)),
        None => Err(format!("`{name}` has lists or maps as values; write it as a map from a label to each")),
    };
    let rows = match values {
        Value::String(list) => lists::named(&list)?,
        Value::Array(values) => values.into_iter().map(labelled).collect::<Result<_, _>>()?,
        Value::Object(rows) => rows.into_iter().collect(),
        _ => Vec::new(),
    };
    if rows.is_empty() { Err(format!("`{name}` needs a list or a map of values")) } else { Ok(Axis { name, rows }) }
}

fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Array(_) | Value::Object(_) => None,
        other => Some(other.to_string()),
    }
}

/// Roughly the memory that a value takes.
fn size(value: &Value) -> usize {
    32 + match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(map) => map.iter().map(|(key, value)| key.len() + size(value)).sum(),
        _ => 0,
    }
}

/// One combination.
struct Scope<'a> {
    axes: &'a [Axis],
    picks: Vec<usize>,
    budget: &'a mut Budget,
}

/// `$name` or `$name.column`, as found at the start of some text.
struct Variable<'a, 'text> {
    /// Nothing where this row lacks a column that another has.
    value: Option<&'a Value>,
    label: Option<&'a str>,
    rest: &'text str,
}

impl<'a> Scope<'a> {
    fn variable<'text>(&self, text: &'text str) -> Result<Variable<'a, 'text>, String> {
        let word = |text: &'text str| {
            text.split_at(text.find(|c: char| !c.is_ascii_alphabetic() && c != '_').unwrap_or(text.len()))
        };
        let (name, rest) = word(text);
        let Some((axis, pick)) = self.axes.iter().zip(&self.picks).find(|(axis, _)| axis.name == name) else {
            let hint = super::suggestion(name, self.axes.iter().map(|axis| axis.name.as_str()));
            return Err(format!("`${name}` is not a variable of `for`{hint}"));
        };
        let (label, value) = &axis.rows[*pick];
        match rest.strip_prefix('.').map(word).filter(|(column, _)| !column.is_empty() && value.is_object()) {
            None => Ok(Variable { value: Some(value), label: Some(label), rest }),
            Some((column, rest))
                if value.get(column).is_some() || axis.rows.iter().any(|(_, row)| row.get(column).is_some()) =>
            {
                Ok(Variable { value: value.get(column), label: None, rest })
            }
            Some((column, _)) => Err(format!("no value of `{name}` has the column `{column}`")),
        }
    }

    fn text(&mut self, text: &str, use_labels: bool) -> Result<String, String> {
        let mut pieces = text.split('$');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        self.budget.spend(text.len())?;
        for piece in pieces {
            let Variable { value, label, rest } = self.variable(piece)?;
            let label = label.filter(|_| use_labels).map(str::to_owned);
            let value = label.or_else(|| value.map_or(Some(String::new()), scalar_text));
            let value = value.ok_or_else(|| format!("`${piece}` is a list or a map, and cannot be part of a text"))?;
            self.budget.spend(value.len())?;
            filled.extend([&value, rest]);
        }
        Ok(filled)
    }

    /// The template with its variables filled in; nothing for a column that this row lacks.
    fn value(&mut self, template: &Value) -> Result<Option<Value>, String> {
        self.budget.spend(32)?;
        Ok(Some(match template {
            Value::String(text) => match text.strip_prefix('$').map(|name| self.variable(name)).transpose()? {
                Some(Variable { value, rest: "" | SPLICE, .. }) => {
                    self.budget.spend(value.map_or(0, size))?;
                    return Ok(value.cloned());
                }
                _ => self.text(text, false)?.into(),
            },
            Value::Array(items) => {
                let mut filled = Vec::new();
                for item in items {
                    let is_splice = item.as_str().is_some_and(|it| it.starts_with('$') && it.ends_with(SPLICE));
                    match self.value(item)? {
                        Some(Value::Array(spliced)) if is_splice => filled.extend(spliced),
                        value => filled.extend(value),
                    }
                }
                filled.into()
            }
            Value::Object(map) => {
                let mut filled = Map::new();
                for (key, value) in map {
                    self.budget.spend(key.len())?;
                    filled.extend(self.value(value)?.map(|value| (key.clone(), value)));
                }
                filled.into()
            }
            scalar => scalar.clone(),
        }))
    }
}
