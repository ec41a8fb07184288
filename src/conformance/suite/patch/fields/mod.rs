//! The fields of a fixture, by the names that their formats give them, so that a patch needs no offset.
//!
//! A field is named by a path, such as `e_flags`, `section/.note/sh_size` or `bundle/0/entry/1/payload/e_machine`. Its
//! place is read from the headers of the unaltered fixture, with the tables in this module. Nothing here judges a file
//! or is shared with the inspector. Where the headers are damaged, the fields behind them have no names.

mod archives;
#[cfg(test)]
mod boundaries;
mod bundles;
mod coff;
mod elf;
mod field;
mod msgpack;
#[cfg(test)]
mod tests;

use object::Endianness;

use field::{Field, Shape, Struct};
pub(crate) use field::{Holds, Span};

use crate::outcome::shortened;
use crate::suite::suggestion;

const SEPARATOR: &str = "/";
/// How many levels a path has at most.
const MAX_DEPTH: usize = 32;
/// How much of a list of names an error shows.
const SHOWN_NAMES: usize = 400;
/// An item of a list with a longer name is shown by its index.
const LONGEST_SHOWN_NAME: usize = 100;

/// The field that a path names.
pub(crate) fn find<'a>(file: &'a [u8], path: &str) -> Result<(Span<'a>, Holds), String> {
    let mut shape = whole(file);
    let mut place = "the file".to_owned();
    let steps: Vec<_> = path.split(SEPARATOR).collect();
    if steps.len() > MAX_DEPTH {
        return Err(format!("a field's path has at most {MAX_DEPTH} parts"));
    }
    for (depth, step) in steps.iter().enumerate() {
        let mut parts = Parts::of(shape);
        let Some(index) = parts.position(step) else {
            let hint = match suggestion(step, parts.fields.iter().map(|field| field.name)) {
                hint if hint.is_empty() => format!("; {}", parts.summary()),
                hint => hint,
            };
            return Err(format!("{place} has no field `{step}`{hint}"));
        };
        shape = parts.fields.swap_remove(index).shape;
        place = format!("`{}`", steps[..=depth].join(SEPARATOR));
    }
    match shape {
        Shape::Leaf(span, holds) => Ok((span, holds)),
        group => Err(format!("{place} is not one field; {}", Parts::of(group).summary())),
    }
}

/// The path and the place of the innermost field that has the byte at `offset`.
#[cfg(any(test, feature = "cli"))]
pub(crate) fn enclosing(file: &[u8], offset: usize) -> Option<(String, Span<'_>)> {
    let mut shape = whole(file);
    let mut steps = Vec::new();
    let mut innermost = None;
    while steps.len() < MAX_DEPTH {
        let mut parts = Parts::of(shape);
        let Some(index) = parts.fields.iter().position(|field| field.shape.contains(offset)) else { break };
        let Some(step) = parts.step_to(index) else { break };
        steps.push(step);
        shape = parts.fields.swap_remove(index).shape;
        if let Shape::Leaf(span, _) = shape {
            innermost = Some((steps.join(SEPARATOR), span));
        }
    }
    innermost
}

/// A field with all that is in it, for going through a file without knowing its paths.
#[derive(Clone)]
pub(crate) struct Node<'a>(Field<'a>);

impl<'a> Node<'a> {
    pub fn of_file(file: &'a [u8]) -> Node<'a> {
        Node(Field { name: "", shape: whole(file) })
    }

    /// Its bytes and what they hold, unless it is only a group of fields.
    pub fn leaf(&self) -> Option<(Span<'a>, Holds)> {
        if let Shape::Leaf(span, holds) = self.0.shape { Some((span, holds)) } else { None }
    }

    /// One of its parts, with the step of a path that leads there. `choose` is told how many there are.
    pub fn some_part(&self, choose: impl FnOnce(usize) -> usize) -> Option<(String, Node<'a>)> {
        let mut parts = Parts::of(self.0.shape.clone());
        let index = choose(Some(parts.fields.len()).filter(|count| *count > 0)?);
        Some((parts.step_to(index)?, Node(parts.fields.swap_remove(index))))
    }
}

#[cfg(feature = "cli")]
impl<'a> Node<'a> {
    pub fn name(&self) -> &'a str {
        self.0.name
    }

    pub fn parts(&self) -> Vec<Node<'a>> {
        Parts::of(self.0.shape.clone()).fields.into_iter().map(Node).collect()
    }

    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        self.parts().into_iter().find(|part| part.name() == name)
    }

    /// The items of the list with this name; none if there is no such list.
    pub fn list(&self, name: &str) -> Vec<Node<'a>> {
        self.get(name).map(|list| list.parts()).unwrap_or_default()
    }

    pub fn span(&self, name: &str) -> Option<Span<'a>> {
        Some(self.get(name)?.leaf()?.0)
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        self.span(name).map(Span::number)
    }
}

fn whole(file: &[u8]) -> Shape<'_> {
    Shape::Leaf(Span { offset: 0, bytes: file, endian: Endianness::Little }, Holds::File)
}

/// The fields one level below a field. Only the levels on a path are read.
struct Parts<'a> {
    fields: Vec<Field<'a>>,
    /// Whether they also answer to their indexes.
    is_list: bool,
}

impl<'a> Parts<'a> {
    fn of(shape: Shape<'a>) -> Parts<'a> {
        let inner = match shape {
            Shape::Struct(fields) => return Parts { fields, is_list: false },
            Shape::List(fields) => return Parts { fields, is_list: true },
            Shape::Leaf(span, Holds::File) => file_fields(span).map(Struct::into_shape),
            Shape::Leaf(span, Holds::Struct(members)) => Struct::read(span, members).map(Struct::into_shape),
            Shape::Leaf(span, Holds::MessagePack) => msgpack::items(span),
            Shape::Leaf(_, Holds::Number | Holds::Bytes) => None,
        };
        Parts::of(inner.unwrap_or(Shape::Struct(Vec::new())))
    }

    fn position(&self, step: &str) -> Option<usize> {
        match step.parse::<usize>() {
            Ok(index) if self.is_list => Some(index).filter(|index| *index < self.fields.len()),
            _ if step.is_empty() => None,
            _ => self.fields.iter().position(|field| field.name == step),
        }
    }

    /// A field's name if that leads to it, and otherwise its index in a list. A damaged key of a map has neither.
    fn step_to(&self, index: usize) -> Option<String> {
        let name = self.fields[index].name;
        let is_usable =
            name.len() <= LONGEST_SHOWN_NAME && !name.contains(SEPARATOR) && self.position(name) == Some(index);
        if is_usable { Some(name.to_owned()) } else { self.is_list.then(|| index.to_string()) }
    }

    fn summary(&self) -> String {
        if self.fields.is_empty() {
            return "it has no named parts, so give the place with `at`".to_owned();
        }
        let shown = self.fields.len().min(SHOWN_NAMES);
        let steps: Vec<_> = (0..shown).filter_map(|index| self.step_to(index)).collect();
        format!("it has {}", shortened(&steps.join(", "), SHOWN_NAMES))
    }
}

/// The top-level fields of a file, or of a payload, section or member. Each reader first tests for its own magic.
fn file_fields(file: Span<'_>) -> Option<Struct<'_>> {
    const READERS: [fn(Span<'_>) -> Option<Struct<'_>>; 9] = [
        elf::file,
        bundles::binary,
        bundles::text,
        bundles::offload_binaries,
        archives::ar,
        archives::zip,
        archives::kpack,
        coff::pe_image,
        coff::object,
    ];
    // What lies inside a big-endian file has a byte order of its own.
    let file = Span { endian: Endianness::Little, ..file };
    READERS.iter().find_map(|read| read(file))
}
