//! What the command line finds in a user's files, and the case that a piece of one makes.

use std::io::{self, Read};
use std::path::Path;

use super::spool::ScratchCopy;
use crate::outcome::{Claim, Claims, Reading};
use crate::recipe::TargetId;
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
    /// A piece with one bundle, and the devices to pick for, each with the title of its case.
    Bundle(&'a mut dyn Read, Vec<(Title, TargetId)>),
    /// The target of some code, and a device.
    Pair(TargetId, TargetId),
    /// Code that is in no piece, since it takes these claims to get at it.
    Unopened(Claims),
    Unread(UnreadFile),
}

/// The case of a piece, or why there is none. With a device, it asks to pick.
pub(in crate::conformance::run) fn case_of(
    files: &dyn OwnFiles,
    title: Title,
    copy: &ScratchCopy,
    (claims, device): (Claims, Option<&TargetId>),
) -> Result<Case, String> {
    let (path, size) = (copy.path.clone(), copy.size);
    Ok(match device {
        Some(device) => Case::of_picking(title, path, size, &read_for_picking(files, copy)?, device),
        None => Case::of_reading(title, path, size, read(files, copy, claims)?, claims.meets(Figure::KERNEL_CLAIMS)),
    })
}

pub(super) fn read_for_picking(files: &dyn OwnFiles, copy: &ScratchCopy) -> Result<Reading, String> {
    read(files, copy, Claim::Payload.into())
}

fn read(files: &dyn OwnFiles, copy: &ScratchCopy, fields: Claims) -> Result<Reading, String> {
    let reading = files.read(&copy.path, fields).map_err(|error| error.to_string())?;
    reading.outcome.first_error().map_or(Ok(reading), Err)
}
