//! Changes to a fixture's bytes, for damage that no recipe names.

use super::matrix::Budget;
use crate::recipe::record;

record! {
    /// Bytes to overwrite: one little-endian number, or a text.
    pub struct Patch {
        /// The offset in the file.
        pub at: usize,
        /// One byte.
        pub u8: Option<u8>,
        /// Two bytes.
        pub u16: Option<u16>,
        /// Four bytes.
        pub u32: Option<u32>,
        /// Eight bytes.
        pub u64: Option<u64>,
        /// Text, as UTF-8.
        pub text: Option<String>,
        /// How often the value is written in a row: once by default.
        pub times: Option<u16>,
    }
}

/// A patch may extend the file, but not leave a gap.
pub(super) fn apply(
    patches: &[Patch],
    cut: Option<usize>,
    bytes: &mut Vec<u8>,
    budget: &mut Budget,
) -> Result<(), String> {
    budget.spend(bytes.len())?;
    if let Some(length) = cut {
        if length >= bytes.len() {
            return Err(format!("`cut: {length}` leaves all {} bytes", bytes.len()));
        }
        bytes.truncate(length);
    }
    for patch in patches {
        let values = [
            patch.u8.map(|value| vec![value]),
            patch.u16.map(|value| value.to_le_bytes().into()),
            patch.u32.map(|value| value.to_le_bytes().into()),
            patch.u64.map(|value| value.to_le_bytes().into()),
            patch.text.clone().map(String::into_bytes),
        ];
        let [value] = &Vec::from_iter(values.into_iter().flatten())[..] else {
            return Err("a patch has exactly one of `u8`, `u16`, `u32`, `u64` and `text`".into());
        };
        if patch.at > bytes.len() {
            return Err(format!("the patch at {} lies past the file's {} bytes", patch.at, bytes.len()));
        }
        let times = patch.times.unwrap_or(1).into();
        budget.spend(value.len().saturating_mul(times))?;
        bytes.splice(patch.at..bytes.len().min(patch.at + value.len() * times), value.repeat(times));
    }
    Ok(())
}
