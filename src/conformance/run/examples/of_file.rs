//! From a piece of a user's file to a case that holds as little of it as will do.
//!
//! Best is a recipe with names of our own, then one with some of the user's names, and last the file itself, cut down.
//! Where no recipe of a whole piece shows the fault, one of a piece inside it may.

use std::{fs, io};

use super::pursuit::Pursuit;
use super::{Example, id_for, name_for};
use crate::outcome::Reading;
use crate::recipe::{Extent, Likeness, Query, Recipe, TargetId, is_own_name};
use crate::run::Holds;
use crate::run::files::{Find, OwnFiles, ScratchCopy, Spool, case_of};
use crate::run::reduce::Input;
use crate::suite::patch::cutting;
use crate::suite::{Case, Title};

/// A recipe is built in memory, once for each question. A larger piece is first taken apart.
const MOST_KERNELS: usize = 20_000;
const MOST_BYTES: u64 = 256 << 20;

const ABOUT_RECIPE: &str = "Reduced from the like of a real file, with none of its code.";
const ABOUT_CUT: &str = "Cut from a real file, whose bytes it holds. The answer is gfxconform's own reading.";

/// With a device, the question is what to pick for it.
pub(super) fn example(
    files: &dyn OwnFiles,
    spool: &Spool,
    (mut piece, device): (ScratchCopy, Option<TargetId>),
    pursuit: &mut Pursuit,
) -> Result<Example, String> {
    let mut attempt = Attempt { files, spool, pursuit, device };
    attempt.failing_case(&piece).ok_or("it did not fail so when it was asked again")?;
    loop {
        let reading = files.read(&piece.path, Recipe::FIELDS_TO_LIFT).map_err(|error| error.to_string())?;
        if let Some(example) = attempt.lifted(&reading) {
            return example;
        }
        match attempt.device.is_none().then(|| attempt.failing_part(&piece)).flatten() {
            Some(part) => piece = part,
            None => return attempt.cut(&piece),
        }
    }
}

struct Attempt<'a, 'p> {
    files: &'a dyn OwnFiles,
    spool: &'a Spool,
    pursuit: &'a mut Pursuit<'p>,
    device: Option<TargetId>,
}

impl Attempt<'_, '_> {
    fn failing_case(&mut self, piece: &ScratchCopy) -> Option<Case> {
        let title = Title { id: String::new(), about: ABOUT_CUT.to_owned() };
        self.case_of(title, piece).ok().filter(|case| self.pursuit.fails_alike(case))
    }

    fn case_of(&self, title: Title, piece: &ScratchCopy) -> Result<Case, String> {
        case_of(self.files, title, piece, (self.pursuit.claims(), self.device.as_ref()))
    }

    fn lifted(&mut self, reading: &Reading) -> Option<Result<Example, String>> {
        let mut tried = Vec::new();
        let (input, rule) = likenesses(reading).find_map(|likeness| {
            let recipe = Recipe::like(reading, likeness).filter(|recipe| !tried.contains(recipe))?;
            tried.push(recipe.clone());
            let query = Query { device: self.device.clone(), pick: self.device.is_some(), ..Query::default() };
            self.pursuit.reduced(Input::File((recipe, query)))
        })?;
        let holds = if has_foreign_names(&input) { Holds::Names } else { Holds::Nothing };
        Some(Example::of_input(input, rule, ABOUT_RECIPE.to_owned(), holds))
    }

    /// The first piece inside this one that fails alike.
    fn failing_part(&mut self, piece: &ScratchCopy) -> Option<ScratchCopy> {
        let (files, mut failing) = (self.files, None);
        // The search ends with an error once it has found one.
        let _ = files.search_inside(&piece.path, self.pursuit.claims(), &mut |_, find| {
            if let Find::Piece(bytes) = find {
                failing = Some(self.spool.copy(bytes)?).filter(|part| self.failing_case(part).is_some());
            }
            if failing.is_some() || self.pursuit.is_over() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
        });
        failing
    }

    fn cut(&mut self, piece: &ScratchCopy) -> Result<Example, String> {
        if piece.size > MOST_BYTES {
            return Err(format!("no recipe shows it, and its file has over {} MiB", MOST_BYTES >> 20));
        }
        let whole = fs::read(&*piece.path).map_err(|error| error.to_string())?;
        let least = cutting::least(&whole, &mut |mut bytes| {
            !self.pursuit.is_over() && self.spool.copy(&mut bytes).is_ok_and(|copy| self.failing_case(&copy).is_some())
        });
        let name = name_for(self.pursuit.rule, &least);
        let title = Title { id: id_for(&name), about: ABOUT_CUT.to_owned() };
        let copy = self.spool.copy(&mut &least[..]).map_err(|error| error.to_string())?;
        let case = self.case_of(title, &copy)?;
        Example::of(&case, |fixture| case.restated(fixture), name, Holds::Bytes)
    }
}

/// Those that give away least come first, and among them the smallest.
fn likenesses(reading: &Reading) -> impl Iterator<Item = Likeness> {
    let objects = &reading.outcome.objects;
    let has_few_kernels = objects.iter().map(|object| object.kernels.len()).sum::<usize>() <= MOST_KERNELS;
    let is_small = has_few_kernels && objects.iter().filter_map(|object| object.size).sum::<u64>() <= MOST_BYTES;
    let extents = [(Extent::Outline, true), (Extent::Kernels, has_few_kernels), (Extent::Sizes, is_small)];
    [(false, false), (false, true), (true, false), (true, true)].into_iter().flat_map(
        move |(keeps_names, has_optional_keys)| {
            extents.into_iter().filter(|(_, fits)| *fits).map(move |(extent, _)| Likeness {
                extent,
                keeps_names,
                has_optional_keys,
            })
        },
    )
}

fn has_foreign_names(input: &Input) -> bool {
    let Input::File((recipe, _)) = input else { return false };
    recipe.clone().objects_mut().into_iter().any(|object| {
        let of_later_notes = object.more_notes.iter().flat_map(|note| &note.kernels);
        let mut kernels = object.kernels.iter().flatten().chain(of_later_notes);
        kernels.any(|kernel| !kernel.link_name.iter().chain([&kernel.name]).all(|name| is_own_name(name)))
    })
}
