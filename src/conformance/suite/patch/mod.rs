//! Changes to a fixture's bytes, for damage that no recipe names.

pub(crate) mod budget;
#[cfg(feature = "cli")]
pub(crate) mod changes;
#[cfg(feature = "cli")]
pub(crate) mod cutting;
pub(crate) mod fields;

use std::collections::BTreeSet;

use object::Endianness;

use crate::recipe::{Bundle, Recipe, record};
use crate::suite::input::CaseInput;
use crate::synth;
use budget::ExpansionBudget;
use fields::{Holds, Span};

record! {
    /// Bytes to overwrite. It has a place, given by `field`, `at` or both, and one value.
    pub struct Patch {
        /// A field of the unaltered file, such as `e_flags`, `section/.note/sh_size` or `bundle/0/entry/1/size`.
        pub field: Option<String>,
        /// The patch is to what this compressed bundle of the recipe inflates to, counted from 0. Its hash is mended.
        pub inflated: Option<usize>,
        /// The offset from the start of `field`, or else of the file.
        pub at: usize,
        /// The new value of a `field` that is a number, written in its width and byte order.
        pub value: Option<u64>,
        /// One byte.
        pub u8: Option<u8>,
        /// Two bytes, little-endian.
        pub u16: Option<u16>,
        /// Four bytes, little-endian.
        pub u32: Option<u32>,
        /// Eight bytes, little-endian.
        pub u64: Option<u64>,
        /// Text, as UTF-8.
        pub text: Option<String>,
        /// A list of bytes.
        pub bytes: Option<Vec<u8>>,
        /// How often the value is written in a row: once by default.
        pub times: Option<u16>,
    }
}

/// A case's `cut` and `patch`.
#[derive(Clone, Debug)]
pub(crate) struct Alteration {
    pub cut: Option<usize>,
    pub patches: Vec<Patch>,
}

/// A patch whose place and bytes have been worked out.
pub(crate) struct Overwrite {
    pub offset: usize,
    pub bytes: Vec<u8>,
    /// The byte order, if the bytes are one number.
    pub endian: Option<Endianness>,
}

impl Alteration {
    pub(crate) fn is_empty(&self) -> bool {
        self.cut.is_none() && self.patches.is_empty()
    }

    pub(crate) fn apply(&self, input: &CaseInput, budget: &mut ExpansionBudget) -> Result<Vec<u8>, String> {
        let original = self.with_inner_patches(input, budget)?;
        budget.spend(original.len())?;
        let mut file = self.kept(&original)?.to_vec();
        for patch in self.patches_in(None) {
            patch.resolve(&original, budget)?.apply(&mut file)?;
        }
        Ok(file)
    }

    pub(crate) fn patches_in(&self, inflated: Option<usize>) -> impl Iterator<Item = &Patch> {
        self.patches.iter().filter(move |patch| patch.inflated == inflated)
    }

    /// The file as it is built around the patches to its compressed bundles.
    pub(crate) fn with_inner_patches(
        &self,
        input: &CaseInput,
        budget: &mut ExpansionBudget,
    ) -> Result<Vec<u8>, String> {
        let mut input = input.clone();
        for index in BTreeSet::from_iter(self.patches.iter().filter_map(|patch| patch.inflated)) {
            let original = inflated(&input, index)?;
            let mut plain = original.clone();
            for patch in self.patches_in(Some(index)) {
                patch.resolve(&original, budget)?.apply(&mut plain)?;
            }
            compressed_bundle(&mut input, index)?.compress.get_or_insert_default().patched = Some(plain);
        }
        let fixture = input.fixture().map_err(|error| error.to_string())?;
        Ok(fixture.ok_or("`cut` and `patch` are for files, not IDs")?.into_owned())
    }

    /// What the cut leaves.
    pub(crate) fn kept<'a>(&self, original: &'a [u8]) -> Result<&'a [u8], String> {
        match self.cut {
            None => Ok(original),
            Some(length) if length < original.len() => Ok(&original[..length]),
            Some(length) => Err(format!("`cut: {length}` leaves all {} bytes", original.len())),
        }
    }
}

fn compressed_bundle(input: &mut CaseInput, index: usize) -> Result<&mut Bundle, String> {
    let CaseInput::Recipe(recipe) = input else { return Err("`inflated` is for a `fixture`".into()) };
    let mut compressed = recipe.bundles_mut().into_iter().filter(|bundle| bundle.compress.is_some());
    compressed.nth(index).ok_or_else(|| format!("`inflated: {index}` names no compressed bundle; they count from 0"))
}

/// What a compressed bundle of a recipe inflates to.
pub(crate) fn inflated(input: &CaseInput, index: usize) -> Result<Vec<u8>, String> {
    let bundle = compressed_bundle(&mut input.clone(), index)?.clone();
    let plain = Recipe::Bundle(Bundle { compress: None, gap: None, more_bundles: 0, ..bundle });
    synth::file(&plain).map(|file| file.bytes).map_err(|error| error.to_string())
}

impl Patch {
    /// A field is looked up in the unaltered file, so that no patch depends on what another has damaged.
    pub(crate) fn resolve(&self, original: &[u8], budget: &mut ExpansionBudget) -> Result<Overwrite, String> {
        let numbers = [
            self.u8.map(|value| vec![value]),
            self.u16.map(|value| value.to_le_bytes().into()),
            self.u32.map(|value| value.to_le_bytes().into()),
            self.u64.map(|value| value.to_le_bytes().into()),
        ];
        let strings = [self.text.clone().map(String::into_bytes), self.bytes.clone()];
        let has_width = numbers.iter().any(Option::is_some);
        let mut given: Vec<_> = numbers.into_iter().chain(strings).flatten().collect();
        if given.len() + usize::from(self.value.is_some()) != 1 {
            return Err("a patch has exactly one of `value`, `u8`, `u16`, `u32`, `u64`, `text` and `bytes`".into());
        }
        let endian = if has_width { Some(Endianness::Little) } else { None };
        let mut overwrite = Overwrite { offset: self.at, bytes: given.pop().unwrap_or_default(), endian };

        if let Some(path) = &self.field {
            // To find a field may take a pass over the file.
            budget.spend(original.len())?;
            let (field, holds) = fields::find(original, path)?;
            let size = field.bytes.len();
            match (holds, self.value) {
                (Holds::Number, Some(value)) if self.at == 0 => overwrite = number(field, path, value)?,
                (Holds::Number, Some(_)) => return Err(format!("`value` fills all of `{path}`, so it takes no `at`")),
                (Holds::Number, None) if has_width => {
                    return Err(format!("`{path}` is a number with a width of its own; give it a `value`"));
                }
                (_, Some(_)) => {
                    return Err(format!("`{path}` is not a number of fixed width; give it `bytes` or `text`"));
                }
                _ if self.at > size => return Err(format!("`at: {}` lies past the {size} bytes of `{path}`", self.at)),
                _ => overwrite.offset += field.offset,
            }
        } else if self.value.is_some() {
            return Err("`value` takes its width from a `field`; name one, or write `u8`, `u16`, `u32` or `u64`".into());
        }

        let times = usize::from(self.times.unwrap_or(1));
        budget.spend(overwrite.bytes.len().saturating_mul(times))?;
        if times != 1 {
            overwrite.bytes = overwrite.bytes.repeat(times);
            overwrite.endian = None;
        }
        Ok(overwrite)
    }
}

/// Writes a number over a whole field.
fn number(field: Span, path: &str, value: u64) -> Result<Overwrite, String> {
    let mut bytes = value.to_le_bytes().to_vec();
    if bytes.split_off(field.bytes.len()).iter().any(|byte| *byte != 0) {
        return Err(format!("{value} does not fit the {} bits of `{path}`", 8 * bytes.len()));
    }
    if field.endian == Endianness::Big {
        bytes.reverse();
    }
    Ok(Overwrite { offset: field.offset, bytes, endian: Some(field.endian) })
}

impl Overwrite {
    /// Returns the bytes that were there. It may extend the file, but not leave a gap.
    pub(crate) fn apply(&self, file: &mut Vec<u8>) -> Result<Vec<u8>, String> {
        if self.offset > file.len() {
            return Err(format!("the patch at {} lies past the file's {} bytes", self.offset, file.len()));
        }
        let end = file.len().min(self.offset + self.bytes.len());
        Ok(file.splice(self.offset..end, self.bytes.iter().copied()).collect())
    }
}
