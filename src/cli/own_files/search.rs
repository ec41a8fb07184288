//! Which pieces of a file an inspector is handed: the outermost that it claims.

use std::io;
use std::path::{Path, PathBuf};

use super::KERNEL_DETAILS;
use super::titles::Titles;
use crate::inspect::{File, FileLocation, Found, Piece, Visitor};
use crate::os::interrupt::interrupted;
use crate::outcome::{Claim, Claims, FileStatus, Kind, ObjectStatus, Reading, path_text};
use crate::run::UnreadFile;
use crate::run::files::{Find, Take};
use crate::spec::figures::Figure;

/// A reply is held whole, so a piece with more kernels is handed over in parts if the inspector claims those.
const MOST_KERNELS: u64 = 20_000;
const MOST_DETAILED_KERNELS: u64 = 4_000;

pub(super) struct Search<'a> {
    claims: Claims,
    /// A piece of just this size is the one that is being searched.
    whole_size: u64,
    titles: Titles<'a>,
    take: Take<'a>,
    progress: &'a mut dyn FnMut(u64, u64),
    /// What is known of the file that is being read.
    file: FileSoFar,
}

#[derive(Default)]
struct FileSoFar {
    location: FileLocation,
    /// The needs of the piece that came nearest to being taken.
    nearest: Option<Claims>,
    /// What it takes to get at the first object that is in no piece.
    left_out: Option<Claims>,
}

impl<'a> Search<'a> {
    pub fn new(
        paths: &'a [PathBuf],
        claims: Claims,
        whole_size: u64,
        take: Take<'a>,
        progress: &'a mut dyn FnMut(u64, u64),
    ) -> Search<'a> {
        Search { claims, whole_size, titles: Titles::new(paths), take, progress, file: FileSoFar::default() }
    }

    fn enter(&mut self, location: &FileLocation) {
        if self.file.location != *location {
            self.file = FileSoFar { location: location.clone(), ..FileSoFar::default() };
        }
    }

    /// Hands a piece over, unless it needs more than is claimed.
    fn offer(&mut self, piece: &Piece, needs: Claims) -> io::Result<bool> {
        if self.claims.contains(needs) {
            (self.take)(self.titles.of_piece(piece), Find::Piece(&mut piece.reader()))?;
            return Ok(true);
        }
        let lacking = |needs: &Claims| (*needs - self.claims).iter().count();
        self.file.nearest = self.file.nearest.into_iter().chain([needs]).min_by_key(lacking);
        Ok(false)
    }

    /// Nothing if it is better handed over in parts.
    fn survey(&self, piece: &Piece) -> Option<Reading> {
        let most_kernels = match self.claims {
            claims if claims.meets(KERNEL_DETAILS) => MOST_DETAILED_KERNELS,
            claims if claims.meets(Figure::KERNEL_CLAIMS) => MOST_KERNELS,
            _ => u64::MAX,
        };
        if self.claims.contains(Claim::Bare) {
            return Some(piece.survey(most_kernels));
        }
        let whole = piece.survey(u64::MAX);
        let kernels: u64 = whole.outcome.objects.iter().filter_map(|object| object.kernel_count).sum();
        let in_other_containers = whole.needs()?.meets([Claim::BundleSections, Claim::TextBundle]);
        let has_bundles = !in_other_containers
            && whole.outcome.objects.iter().all(|object| object.bundle_id.is_some())
            && whole.outcome.objects.iter().any(|object| object.bundle > Some(0));
        (kernels <= most_kernels || !(has_bundles && self.claims.contains(Claim::Bundle))).then_some(whole)
    }
}

impl Visitor for Search<'_> {
    fn piece(&mut self, piece: Piece<'_>) -> io::Result<bool> {
        self.enter(piece.location.file);
        if !self.claims.meets(piece.format) || piece.size() == self.whole_size {
            return Ok(false);
        }
        let sound = self.survey(&piece).filter(|it| it.outcome.status == FileStatus::Complete && it.has_device_code());
        sound.and_then(|reading| reading.needs()).map_or(Ok(false), |needs| self.offer(&piece, needs))
    }

    fn object(&mut self, found: Found<'_>) -> io::Result<()> {
        self.enter(found.location.file);
        let (object, Some(piece)) = (found.object(), found.untaken()) else { return Ok(()) };
        if object.kind == Kind::Host || object.status != ObjectStatus::Complete || piece.size() == self.whole_size {
            return Ok(());
        }
        let needs = object.version_claim() | if object.kind == Kind::Amdgpu { Claim::Bare } else { Claim::Bundle };
        if !(object.kind == Kind::Amdgpu && self.offer(&piece, needs)?) {
            // It may have all that it takes, and still be left out because its container is damaged or too large.
            let lacked = self.file.nearest.into_iter().chain([needs]).find(|needs| !self.claims.contains(*needs));
            self.file.left_out = self.file.left_out.or(lacked);
        }
        Ok(())
    }

    fn file(&mut self, file: File) -> io::Result<()> {
        self.enter(&file.location);
        if let Some(needs) = self.file.left_out.take() {
            (self.take)(self.titles.of_rest(&file.location), Find::Unopened(needs))?;
        }
        file.outcome.first_error().map_or(Ok(()), |message| self.unread(&file.location, message))
    }

    fn unreadable(&mut self, path: &Path, error: io::Error) -> io::Result<()> {
        self.unread(&FileLocation { path: path.into(), members: Vec::new() }, error.to_string())
    }

    fn progress(&mut self, done: u64, total: u64) {
        (self.progress)(done, total);
    }

    fn is_cancelled(&self) -> bool {
        interrupted()
    }
}

impl Search<'_> {
    fn unread(&mut self, location: &FileLocation, message: String) -> io::Result<()> {
        let members = location.members.iter().map(|member| format!("({member})"));
        let file = [path_text(&location.path).into_owned()].into_iter().chain(members).collect();
        (self.take)(self.titles.of_file(location), Find::Unread(UnreadFile { file, message }))
    }
}
