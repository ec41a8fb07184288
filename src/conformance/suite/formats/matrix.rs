//! Expanding a case with `for` into one case for each combination of its axes.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::keyed_error::KeyedError;
use super::lists::{self, Labelled};
use crate::suite::patch::budget::ExpansionBudget;

const AXES: &str = "for";
/// After a variable in a list, asks for its items in its place.
const SPLICE: &str = "...";
/// Roughly the memory of a JSON value, without what it points to.
const VALUE_SIZE: usize = 32;

/// A variable, and the values that it takes.
struct Axis {
    name: String,
    rows: Vec<Labelled>,
}

/// A case as it is written, which stands for one case for each combination of its axes.
pub(crate) struct Matrix {
    template: Value,
    axes: Vec<Axis>,
}

impl Matrix {
    pub fn of(mut template: Value) -> Result<Matrix, KeyedError> {
        let mut axes = Vec::new();
        match template.as_object_mut().and_then(|case| case.remove(AXES)) {
            None => {}
            Some(Value::Object(variables)) => {
                for (name, values) in variables {
                    axes.push(Axis::new(name, values).map_err(|message| KeyedError::at(AXES, message))?);
                }
            }
            Some(_) => return Err(KeyedError::at(AXES, "expected a map from each variable to its values")),
        }
        Ok(Matrix { template, axes })
    }

    pub fn len(&self) -> usize {
        self.axes.iter().map(|axis| axis.rows.len()).fold(1, usize::saturating_mul)
    }

    pub fn has_axes(&self) -> bool {
        !self.axes.is_empty()
    }

    /// The ID of one case, which is far cheaper than the case.
    pub fn id(&self, number: usize) -> Option<String> {
        let id = self.template.get("id")?.as_str()?;
        self.combination(number, &mut ExpansionBudget::default()).text(id, Fill::Labels).ok()
    }

    pub fn case(&self, number: usize, budget: &mut ExpansionBudget) -> Result<Cow<'_, Value>, KeyedError> {
        let Some(fields) = self.template.as_object().filter(|_| self.has_axes()) else {
            return Ok(Cow::Borrowed(&self.template));
        };
        let mut combination = self.combination(number, budget);
        let mut case = Map::new();
        for (key, template) in fields {
            if let Some(value) = combination.field(key, template).map_err(|message| KeyedError::at(key, message))? {
                case.insert(key.clone(), value);
            }
        }
        Ok(Cow::Owned(case.into()))
    }

    /// Reads `number` as digits, one for each axis, with the first axis changing fastest.
    fn combination<'a>(&'a self, mut number: usize, budget: &'a mut ExpansionBudget) -> Combination<'a> {
        let mut picks = Vec::new();
        for axis in &self.axes {
            picks.push(&axis.rows[number % axis.rows.len()]);
            number /= axis.rows.len();
        }
        Combination { picks, axes: &self.axes, budget }
    }
}

impl Axis {
    fn new(name: String, values: Value) -> Result<Axis, String> {
        let mut rows = Vec::new();
        match values {
            Value::String(list) => rows = lists::named(&list)?,
            Value::Object(map) => rows.extend(map.into_iter().map(|(label, value)| Labelled { label, value })),
            Value::Array(values) => {
                for value in values {
                    let Some(text) = scalar_text(&value) else {
                        return Err(format!(
                            "`{name}` has lists or maps as values; write it as a map from a label to each"
                        ));
                    };
                    rows.push(Labelled::by_text(&text, value));
                }
            }
            _ => {}
        }
        if rows.is_empty() {
            return Err(format!("`{name}` needs a list or a map of values"));
        }
        Ok(Axis { name, rows })
    }

    fn has_column(&self, column: &str) -> bool {
        self.rows.iter().any(|row| row.value.get(column).is_some())
    }
}

/// Splits the name of a variable or a column off the start of a text.
fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphabetic() && c != '_').unwrap_or(text.len()))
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
    VALUE_SIZE
        + match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(size).sum(),
            Value::Object(map) => map.iter().map(|(key, value)| key.len() + size(value)).sum(),
            _ => 0,
        }
}

/// What `$name` stands for inside a text.
#[derive(Clone, Copy)]
enum Fill {
    Labels,
    Values,
}

/// One row of each axis.
struct Combination<'a> {
    axes: &'a [Axis],
    picks: Vec<&'a Labelled>,
    budget: &'a mut ExpansionBudget,
}

/// `$name` or `$name.column`, as found at the start of some text.
struct Variable<'a, 'text> {
    /// Nothing where this row lacks a column that another has.
    value: Option<&'a Value>,
    label: Option<&'a str>,
    rest: &'text str,
}

impl<'a> Combination<'a> {
    fn variable<'text>(&self, text: &'text str) -> Result<Variable<'a, 'text>, String> {
        let (name, rest) = split_name(text);
        let Some(index) = self.axes.iter().position(|axis| axis.name == name) else {
            let hint = crate::suite::suggestion(name, self.axes.iter().map(|axis| axis.name.as_str()));
            return Err(format!("`${name}` is not a variable of `for`{hint}"));
        };
        let Labelled { label, value } = self.picks[index];
        let (column, after_column) = split_name(rest.strip_prefix('.').unwrap_or_default());
        if column.is_empty() || !value.is_object() {
            return Ok(Variable { value: Some(value), label: Some(label), rest });
        }
        let value = value.get(column);
        if value.is_none() && !self.axes[index].has_column(column) {
            return Err(format!("no value of `{name}` has the column `{column}`"));
        }
        Ok(Variable { value, label: None, rest: after_column })
    }

    /// A field of the case, with its variables filled in.
    fn field(&mut self, key: &str, template: &Value) -> Result<Option<Value>, String> {
        match (key, template) {
            ("id" | "about", Value::String(text)) => Ok(Some(self.text(text, Fill::Labels)?.into())),
            _ => self.value(template),
        }
    }

    fn text(&mut self, text: &str, fill: Fill) -> Result<String, String> {
        let mut pieces = text.split('$');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        self.budget.spend(text.len())?;
        for piece in pieces {
            let Variable { value, label, rest } = self.variable(piece)?;
            let replacement = match (fill, label, value) {
                (Fill::Labels, Some(label), _) => label.to_owned(),
                (_, _, None) => String::new(),
                (_, _, Some(value)) => scalar_text(value)
                    .ok_or_else(|| format!("`${piece}` is a list or a map, and cannot be part of a text"))?,
            };
            self.budget.spend(replacement.len())?;
            filled.extend([&replacement, rest]);
        }
        Ok(filled)
    }

    /// The template with its variables filled in; nothing for a column that this row lacks.
    fn value(&mut self, template: &Value) -> Result<Option<Value>, String> {
        self.budget.spend(VALUE_SIZE)?;
        Ok(Some(match template {
            Value::String(text) => {
                // A variable that stands alone keeps its type.
                if let Some(name) = text.strip_prefix('$')
                    && let Variable { value, rest: "" | SPLICE, .. } = self.variable(name)?
                {
                    self.budget.spend(value.map_or(0, size))?;
                    return Ok(value.cloned());
                }
                self.text(text, Fill::Values)?.into()
            }
            Value::Array(items) => {
                let mut filled = Vec::new();
                for item in items {
                    let is_splice = item.as_str().is_some_and(|text| text.starts_with('$') && text.ends_with(SPLICE));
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
                    if let Some(value) = self.value(value)? {
                        filled.insert(key.clone(), value);
                    }
                }
                filled.into()
            }
            scalar => scalar.clone(),
        }))
    }
}
