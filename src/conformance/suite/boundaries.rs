//! Boundary values in any named field of a fixture. Such a file has no wrong answer, so it finds crashes and hangs.

use arbitrary::Unstructured;

use super::Case;
use super::formats::case_file::CaseSpec;
use super::formats::stated;
use super::input::CaseInput;
use super::patch::budget::ExpansionBudget;
use super::patch::fields::{Holds, Node, Span};
use super::patch::{Patch, inflated};
use crate::recipe::{Query, Recipe, RecipeError};
use crate::spec::Rule;

const PATCH_COUNTS: [usize; 6] = [1, 1, 1, 2, 3, 4];
/// The start of a MessagePack value that is, or that claims to hold, the most or the least of its kind.
const PACKED_EXTREMES: [&[u8]; 12] = [
    b"\xc0",
    b"\xff",
    b"\xa0",
    b"\x90",
    b"\xd9\xff",
    b"\xda\xff\xff",
    b"\xdb\xff\xff\xff\xff",
    b"\xc6\x7f\xff\xff\xff",
    b"\xdd\xff\xff\xff\xff",
    b"\xdf\x80\0\0\0",
    b"\xcf\xff\xff\xff\xff\xff\xff\xff\xff",
    b"\xd3\x80\0\0\0\0\0\0\0",
];
/// For names, and for the decimal numbers of an archive.
const FILLINGS: [u8; 6] = [0, 0xff, b'9', b'-', b' ', b'A'];

/// The rule that a crash is filed under, by the innermost step of its field's path that is one of these.
const RULES_BY_STEP: [(&str, Rule); 10] = [
    ("desc", Rule::MetadataWellFormed),
    ("note", Rule::NoteInBounds),
    ("descriptor", Rule::DescriptorPresent),
    ("dynsym", Rule::DescriptorPresent),
    ("symtab", Rule::DescriptorPresent),
    ("payload", Rule::ElfInBounds),
    ("section", Rule::ElfInBounds),
    ("segment", Rule::ElfInBounds),
    ("bundle", Rule::BundleTableInBounds),
    ("binary", Rule::OffloadInBounds),
];

/// One to four patches, in the file or inside one of its compressed bundles. There are none if it has no named field.
pub(crate) fn boundary_patches(recipe: &Recipe, random: &mut Unstructured) -> Vec<Patch> {
    let input = CaseInput::Recipe(Box::new(recipe.clone()));
    let compressed = recipe.clone().bundles_mut().iter().filter(|bundle| bundle.compress.is_some()).count();
    // Its header has a few fields, and what it holds has hundreds.
    let inside = (compressed > 0 && below(random, 4) > 0).then(|| below(random, compressed));
    let file = match inside {
        Some(index) => inflated(&input, index).ok(),
        None => input.fixture().ok().flatten().map(Into::into),
    };
    let file = file.unwrap_or_default();
    let (mut patches, mut trail) = (Vec::new(), vec![(String::new(), Node::of_file(&file))]);
    for _ in 0..pick(random, &PATCH_COUNTS) {
        // An offset and a size that stand side by side overflow only together.
        trail.truncate(if below(random, 2) == 0 { trail.len().saturating_sub(1).max(1) } else { 1 });
        let Some((span, holds)) = descend(&mut trail, random) else { continue };
        let path = Vec::from_iter(trail.iter().skip(1).map(|(step, _)| step.as_str())).join("/");
        patches.push(Patch { field: Some(path), inflated: inside, ..extreme(span, holds, file.len(), random) });
    }
    patches
}

/// Goes on from the end of a trail to a field that has bytes and no parts, or that is a MessagePack value.
fn descend<'a>(trail: &mut Vec<(String, Node<'a>)>, random: &mut Unstructured) -> Option<(Span<'a>, Holds)> {
    while let Some(part) = trail.last()?.1.some_part(|count| below(random, count)) {
        let is_packed = matches!(part.1.leaf(), Some((_, Holds::MessagePack)));
        trail.push(part);
        if is_packed && below(random, 4) == 0 {
            break;
        }
    }
    trail.get(1..)?.last()?.1.leaf().filter(|(span, _)| !span.bytes.is_empty())
}

fn extreme(field: Span, holds: Holds, file_size: usize, random: &mut Unstructured) -> Patch {
    match holds {
        Holds::Number => Patch { value: Some(boundary(field, file_size as u64, random)), ..Patch::default() },
        Holds::MessagePack => Patch { bytes: Some(pick(random, &PACKED_EXTREMES).to_vec()), ..Patch::default() },
        _ => {
            let times = field.bytes.len().try_into().unwrap_or(u16::MAX);
            Patch { bytes: Some(vec![pick(random, &FILLINGS)]), times: Some(times), ..Patch::default() }
        }
    }
}

/// A value at, or next to, the limit of some width or sign, the field's own value, or the end of the file.
fn boundary(field: Span, file_size: u64, random: &mut Unstructured) -> u64 {
    let (bits, old) = (8 * field.bytes.len() as u32, field.number());
    let power = |exponent: u32| 1u64.checked_shl(exponent).unwrap_or(0);
    let width = pick(random, &[7, 8, 15, 16, 31, 32, 63]).min(bits - 1);
    let rest = file_size.wrapping_sub(field.offset as u64);
    let near =
        pick(random, &[0, 0, power(width), power(width), power(bits - 1), old, file_size, rest, old.wrapping_neg()]);
    near.wrapping_add_signed(pick(random, &[0, 0, -1, -1, 1, -8])) & power(bits).wrapping_sub(1)
}

fn below(random: &mut Unstructured, limit: usize) -> usize {
    random.choose_index(limit).unwrap_or(0)
}

fn pick<T: Copy>(random: &mut Unstructured, choices: &[T]) -> T {
    choices[below(random, choices.len())]
}

impl CaseSpec {
    /// A nameless case whose file need only be survived.
    pub(crate) fn of_patches(file: (Recipe, Query), patches: Vec<Patch>) -> CaseSpec {
        let steps = patches.first().and_then(|patch| patch.field.as_deref()).unwrap_or_default().rsplit('/');
        let mut rules = steps.filter_map(|step| RULES_BY_STEP.iter().find(|(known, _)| *known == step));
        let rules = vec![rules.next().map_or(Rule::LimitResources, |(_, rule)| *rule)];
        CaseSpec { rules, patch: patches, any_answer: true, ..CaseSpec::of_file(file) }
    }

    pub(crate) fn of_file((recipe, Query { targets, device, pick }): (Recipe, Query)) -> CaseSpec {
        CaseSpec { fixture: Some(recipe), targets, device, pick, ..CaseSpec::default() }
    }
}

impl Case {
    /// It fails if the recipe's file lacks a field that a patch names.
    pub(crate) fn of_patches(file: (Recipe, Query), patches: Vec<Patch>) -> Result<Case, RecipeError> {
        let mut no_file = |_: &str| Err(String::new());
        let draft = stated::draft(CaseSpec::of_patches(file, patches), &mut no_file, &mut ExpansionBudget::default());
        draft.map(Case::built).map_err(|error| RecipeError::new(error.message))
    }
}
