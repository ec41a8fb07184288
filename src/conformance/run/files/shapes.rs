//! The shapes of a user's files, for `fuzz` to start from.

use std::io;

use super::source::{Find, OwnFiles};
use super::spool::Spool;
use crate::outcome::{Claim, ClaimGroup, Claims};
use crate::recipe::{Extent, Likeness, Recipe};
use crate::run::UnreadFile;

const MOST_SHAPES: usize = 256;
/// A piece with more kernels gives its outline.
const MOST_KERNELS: u64 = 1000;

/// Recipes like the pieces that the claims cover, from all over the files; and the files that cannot be read whole.
pub(crate) fn shapes(files: &dyn OwnFiles, claims: Claims) -> io::Result<(Vec<Recipe>, Vec<UnreadFile>)> {
    let (mut spool, mut shapes, mut unread) = (Spool::new()?, Vec::new(), Vec::new());
    let (mut stride, mut met) = (1, 0..);
    let operation = if claims.contains(Claim::Inspect) { Claim::Inspect } else { Claim::Pick };
    files.search((claims - ClaimGroup::Operations) | operation, &mut |_, find| {
        match find {
            Find::Piece(bytes) | Find::Bundle(bytes, _) if met.next().is_some_and(|number| number % stride == 0) => {
                let Some(copy) = spool.copy_if_new(bytes, operation)? else { return Ok(()) };
                let reading = files.read(&copy.path, Recipe::FIELDS_TO_LIFT)?;
                let kernels: u64 = reading.outcome.objects.iter().filter_map(|object| object.kernel_count).sum();
                let extent = if kernels > MOST_KERNELS { Extent::Outline } else { Extent::Kernels };
                shapes
                    .extend(Recipe::like(&reading, Likeness { extent, keeps_names: false, has_optional_keys: false }));
            }
            Find::Unread(file) => unread.push(file),
            _ => {}
        }
        if shapes.len() == MOST_SHAPES {
            shapes = Vec::from_iter(shapes.drain(..).step_by(2));
            stride *= 2;
        }
        Ok(())
    })?;
    Ok((shapes, unread))
}
