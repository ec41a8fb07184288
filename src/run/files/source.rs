//! What the command line finds in a user's files, and the case that a piece of one makes.

use std::io::{self, Read};
use std::path::Path;

use super::spool::ScratchCopy;
use crate::outcome::{Claims, Reading};
use crate::run::UnreadFile;
use crate::spec::figures::Figure;
use crate::suite::{Case, Title};

/// The user's files, as the in-tree inspector sees them.
pub(crate) trait OwnFiles: Sync {
    /// Gives the outermost pieces that an inspector with these claims can be asked about, in the same order each time.
    fn search(&self, claims: Claims, take: Take) -> io::Result<()>;

    /// As [`OwnFiles::search`], for what lies inside one piece.
    fn search_inside(&self, piece: &Path, claims: Claims, take: Take) -> io::Result<()>;

    /// Reads one piece, with at least these fields.
    fn read(&self, piece: &Path, fields: Claims) -> io::Result<Reading>;
}

/// An error ends the search.
pub(crate) type Take<'a> = &'a mut dyn FnMut(Title, Find) -> io::Result<()>;

/// What a search comes upon.
pub(crate) enum Find<'a> {
    Piece(&'a mut dyn Read),
    /// Code that is in no piece, since it takes these claims to get at it.
    Unopened(Claims),
    Unread(UnreadFile),
}

/// The case of a piece, or why there is none.
pub(in crate::run) fn case_of(
    files: &dyn OwnFiles,
    title: Title,
    copy: &ScratchCopy,
    claims: Claims,
) -> Result<Case, String> {
    let reading = files.read(&copy.path, claims).map_err(|error| error.to_string())?;
    match reading.outcome.first_error() {
        Some(error) => Err(error),
        None => Ok(Case::of_reading(title, copy.path.clone(), copy.size, reading, claims.meets(Figure::KERNEL_CLAIMS))),
    }
}
