//! Recipes to bytes. The same recipe always gives the same bytes, and no fixture holds code that does anything.

mod archive;
mod big_coff;
mod bundle;
mod compressed;
mod elf;
mod host;
mod host_file;
mod kpack;
mod metadata;
mod msgpack;
mod notes;
mod object;
mod offload;
mod payload;
mod placed;
mod symbols;
mod text;

use crate::recipe::{Host, HostFormat, Plain, Recipe, RecipeError};
use crate::spec::container::{BUNDLE_MAGIC, CCOB_MAGIC, OFFLOAD_MAGIC};
use placed::Placed;

/// What goes wrong here is a library's refusal to write, which a valid recipe does not meet.
type Built<T = Vec<u8>> = Result<T, Box<dyn std::error::Error>>;

/// An offset or a size that no fixture reaches.
const FAR: u64 = 1 << 40;

/// Builds the file that a recipe describes.
pub fn bytes(recipe: &Recipe) -> Result<Vec<u8>, RecipeError> {
    recipe.validate()?;
    Ok(file(recipe)?.bytes)
}

/// Builds a recipe that is known to be valid. Its payloads can be looked up only if it is [expanded](Recipe::expanded).
pub(crate) fn file(recipe: &Recipe) -> Result<Placed, RecipeError> {
    any_file(&recipe.expanded()).map_err(|error| RecipeError::new(format_args!("the fixture cannot be built: {error}")))
}

/// A compressed bundle that inflates to these bytes.
#[cfg(feature = "cli")]
pub(crate) fn compress(plain: &[u8], compression: &crate::recipe::Compression) -> Option<Vec<u8>> {
    compressed::compressed(plain, compression).ok()
}

fn any_file(recipe: &Recipe) -> Built<Placed> {
    match recipe {
        Recipe::Object(object) => Ok(Placed::payload(object, object::code_object(object)?)),
        Recipe::Bundle(bundle) => bundle::concatenated(std::slice::from_ref(bundle)),
        Recipe::Bundles(bundles) => bundle::concatenated(bundles),
        Recipe::Text(text) => Ok(text::bundle(text)),
        Recipe::Offload(offload) => offload::concatenated(offload),
        Recipe::Host(host) => host::file(host),
        Recipe::Archive(archive) => archive::archive(archive),
        Recipe::Wheel(wheel) => archive::wheel(wheel),
        Recipe::Kpack(kpack) => kpack::archive(kpack),
        Recipe::Plain(Plain::Empty) => Ok(Placed::default()),
        Recipe::Plain(Plain::Text) => Ok(TEXT.to_vec().into()),
        Recipe::Plain(Plain::Zeros) => Ok(vec![0; 512].into()),
        Recipe::Plain(Plain::Magics) => Ok(magics().into()),
        Recipe::Plain(Plain::MachO) => host::file(&Host { format: HostFormat::MachO, ..Host::default() }),
    }
}

const TEXT: &[u8] = b"This is text.\nIt holds no code, and it is long enough to be taken for a header.\n";

/// Text with each magic in it, followed by what a reader that scans would take for a count of one.
fn magics() -> Vec<u8> {
    let one = &1u64.to_le_bytes();
    let ccob = [CCOB_MAGIC, b"\x03\0\x01\0"].concat();
    [b"strings:", BUNDLE_MAGIC.as_bytes(), one, &ccob, OFFLOAD_MAGIC, crate::spec::elf::MAGIC, TEXT].concat()
}

/// Bytes that hardly compress. Each has its high bit set, so they hold no magic.
fn noise(size: usize) -> Vec<u8> {
    let (mut bytes, mut state) = (Vec::with_capacity(size + 8), 0x9e37_79b9_7f4a_7c15_u64);
    while bytes.len() < size {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        bytes.put(state | 0x8080_8080_8080_8080, 8);
    }
    bytes.truncate(size);
    bytes
}

/// Building a file from front to back.
trait Append {
    /// Appends a little-endian number of `width` bytes.
    fn put(&mut self, value: u64, width: usize);
    /// Appends zeros up to a multiple.
    fn pad_to(&mut self, multiple: u64);
}

impl Append for Vec<u8> {
    fn put(&mut self, value: u64, width: usize) {
        self.extend_from_slice(&value.to_le_bytes()[..width]);
    }

    fn pad_to(&mut self, multiple: u64) {
        self.resize(self.len().next_multiple_of(multiple as usize), 0);
    }
}
