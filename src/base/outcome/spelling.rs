//! Finding the name that a misspelt word may have meant.

/// No name is this long, and the work grows with the product of the two lengths.
const MAX_WORD: usize = 200;

/// How far a word may be from the name that is suggested for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tolerance {
    /// Two edits, from one name alone: `gfx90` is as near to six GPUs, and the wrong one would still be valid.
    Typo,
    /// Half of the letters, for names as long as the IDs of cases and rules.
    Resemblance,
}

impl Tolerance {
    /// How far `name` is from `word`, unless that is too far.
    fn distance(self, word: &str, name: &str) -> Option<f64> {
        let edits = strsim::damerau_levenshtein(word, name);
        match self {
            Tolerance::Typo => (edits <= 2 && edits < word.len()).then_some(edits as f64),
            Tolerance::Resemblance => {
                let letters = word.chars().count().max(name.chars().count()).max(1);
                (2 * edits <= letters).then_some(edits as f64 / letters as f64)
            }
        }
    }
}

/// The name that is nearest to `word`, if one is near enough.
pub(crate) fn nearest<S: AsRef<str>>(
    word: &str,
    names: impl IntoIterator<Item = S>,
    tolerance: Tolerance,
) -> Option<S> {
    let word = super::shortened(word, MAX_WORD).to_lowercase();
    let (mut best, mut best_distance, mut is_tied) = (None, f64::INFINITY, false);
    for name in names {
        if let Some(distance) = tolerance.distance(&word, name.as_ref())
            && distance <= best_distance
        {
            is_tied = distance == best_distance;
            (best, best_distance) = (Some(name), distance);
        }
    }
    if is_tied && tolerance == Tolerance::Typo { None } else { best }
}

/// The end of a message that offers a name, or nothing if there is none to offer.
pub(crate) fn did_you_mean(name: Option<&str>) -> String {
    match name {
        Some(name) => format!("; did you mean `{name}`?"),
        None => String::new(),
    }
}

/// The end of a message that offers the name which most resembles `word`, if one does.
pub(crate) fn suggestion<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    did_you_mean(nearest(word, names, Tolerance::Resemblance))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_is_at_most_two_edits_from_one_name() {
        let names = ["gfx900", "gfx902", "gfx1100"];
        assert_eq!(nearest("gfx1010", names, Tolerance::Typo), Some("gfx1100"));
        assert_eq!(nearest("gfx90", names, Tolerance::Typo), None);
        assert_eq!(nearest("gfx1100xyz", names, Tolerance::Typo), None);
    }

    #[test]
    fn a_long_name_may_differ_in_half_of_its_letters() {
        let names = ["target.plus-form", "entry.kind"];
        assert_eq!(nearest("Plus-Form", names, Tolerance::Resemblance), Some("target.plus-form"));
        assert_eq!(nearest("form", names, Tolerance::Resemblance), None);
    }
}
