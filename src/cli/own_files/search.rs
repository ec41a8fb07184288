//! Which pieces of a file an inspector is handed: the outermost that it claims.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{io, slice};

use super::titles::Titles;
use super::{KERNEL_DETAILS, devices};
use crate::inspect::{File, FileLocation, Found, Piece, Visitor};
use crate::os::interrupt::interrupted;
use crate::outcome::{Claim, Claims, FileStatus, Kind, ObjectStatus, Reading, Target, path_text};
use crate::recipe::TargetId;
use crate::run::UnreadFile;
use crate::run::files::{Find, Take};
use crate::spec::figures::Figure;

/// A reply is held whole, so a piece with more kernels is handed over in parts if the inspector claims those.
const MOST_KERNELS: u64 = 20_000;
const MOST_DETAILED_KERNELS: u64 = 4_000;
const FILE_OPERATIONS: [Claim; 2] = [Claim::Inspect, Claim::Pick];
/// What has entry IDs, and is no file with one binary bundle.
const WITHOUT_PICK: [Claim; 5] =
    [Claim::TextBundle, Claim::BundleSections, Claim::Archive, Claim::Wheel, Claim::Embedded];

pub(super) struct Search<'a> {
    /// With one operation on files at most.
    claims: Claims,
    /// Whether an earlier search has said what is damaged.
    pub is_repeat: bool,
    /// The targets that `runs` has been asked about.
    targets: HashSet<Target>,
    /// For the targets of each bundle so far, how many more bundles have had them.
    bundles: HashMap<Vec<Target>, usize>,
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
        let (titles, file, targets, bundles) =
            (Titles::new(paths), FileSoFar::default(), HashSet::new(), HashMap::new());
        Search { claims, is_repeat: false, targets, bundles, whole_size, titles, take, progress, file }
    }

    fn enter(&mut self, location: &FileLocation) {
        if self.file.location != *location {
            self.file = FileSoFar { location: location.clone(), ..FileSoFar::default() };
        }
    }

    /// Hands a piece over, unless it needs more than is claimed.
    fn offer(&mut self, piece: &Piece, needs: Claims) -> io::Result<bool> {
        if self.is_claimed(needs) {
            (self.take)(self.titles.of_piece(piece), Find::Piece(&mut piece.reader()))?;
            return Ok(true);
        }
        Ok(false)
    }

    /// As [`Search::offer`], for `pick`.
    fn offer_bundle(&mut self, piece: &Piece, reading: &Reading, needs: Claims) -> io::Result<bool> {
        let objects = &reading.outcome.objects;
        let is_one_bundle = objects.iter().all(|object| object.bundle == Some(0) && object.bundle_id.is_some());
        if !is_one_bundle || needs.meets(WITHOUT_PICK) || !self.is_claimed(needs) {
            return Ok(false);
        }
        let title = self.titles.of_piece(piece);
        let targets = Vec::from_iter(objects.iter().filter_map(|object| object.target.clone()));
        let mut devices = devices::near(&targets);
        // A library repeats its targets for each source file, so the later bundles take turns with the devices.
        let earlier = self.bundles.entry(targets).and_modify(|count| *count += 1).or_insert(0);
        if let Some(turn) = earlier.checked_sub(1).and_then(|turn| turn.checked_rem(devices.len())) {
            devices = vec![devices.swap_remove(turn)];
        }
        let picks = devices.into_iter().map(|device| (Titles::of_pick(&title, &device), device)).collect();
        (self.take)(title, Find::Bundle(&mut piece.reader(), picks))?;
        Ok(true)
    }

    fn offer_target(&mut self, target: &Target, file: &FileLocation) -> io::Result<()> {
        let is_new = self.claims.contains(Claim::Runs) && self.targets.insert(target.clone());
        let Some(id) = TargetId::spelling(&target.to_string()).filter(|_| is_new) else { return Ok(()) };
        for device in devices::near(slice::from_ref(target)) {
            (self.take)(Titles::of_pair(&id, &device, file), Find::Pair(id.clone(), device))?;
        }
        Ok(())
    }

    /// Otherwise it remembers what comes nearest.
    fn is_claimed(&mut self, needs: Claims) -> bool {
        if self.claims.contains(needs) {
            return true;
        }
        let lacking = |needs: &Claims| (*needs - self.claims).iter().count();
        self.file.nearest = self.file.nearest.into_iter().chain([needs]).min_by_key(lacking);
        false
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
        if !self.claims.meets(FILE_OPERATIONS) || !self.claims.meets(piece.format) || piece.size() == self.whole_size {
            return Ok(false);
        }
        let sound = self.survey(&piece).filter(|it| it.outcome.status == FileStatus::Complete && it.has_device_code());
        match sound.and_then(|reading| Some((reading.needs()?, reading))) {
            Some((needs, reading)) if self.claims.contains(Claim::Pick) => self.offer_bundle(&piece, &reading, needs),
            Some((needs, _)) => self.offer(&piece, needs),
            None => Ok(false),
        }
    }

    fn object(&mut self, found: Found<'_>) -> io::Result<()> {
        self.enter(found.location.file);
        let object = found.object();
        if let Some(target) = object.target.as_ref().filter(|_| object.status == ObjectStatus::Complete) {
            self.offer_target(target, found.location.file)?;
        }
        let Some(piece) = found.untaken().filter(|_| self.claims.meets(FILE_OPERATIONS)) else { return Ok(()) };
        if object.kind == Kind::Host || object.status != ObjectStatus::Complete || piece.size() == self.whole_size {
            return Ok(());
        }
        let is_alone = object.kind == Kind::Amdgpu && self.claims.contains(Claim::Inspect);
        let needs = object.version_claim() | if is_alone { Claim::Bare } else { Claim::Bundle };
        if !(is_alone && self.offer(&piece, needs)?) {
            // It may have all that it takes, and still be left out because its container is damaged or too large.
            let lacked = self.file.nearest.into_iter().chain([needs]).find(|needs| !self.claims.contains(*needs));
            self.file.left_out = self.file.left_out.or(lacked);
        }
        Ok(())
    }

    fn file(&mut self, file: File) -> io::Result<()> {
        self.enter(&file.location);
        if let Some(needs) = self.file.left_out.take() {
            let operation = self.claims & FILE_OPERATIONS;
            let mut title = self.titles.of_rest(&file.location);
            if operation.contains(Claim::Pick) {
                title.id += "/pick";
            }
            (self.take)(title, Find::Unopened(needs | operation))?;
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
        if self.is_repeat {
            return Ok(());
        }
        let members = location.members.iter().map(|member| format!("({member})"));
        let file = [path_text(&location.path).into_owned()].into_iter().chain(members).collect();
        (self.take)(self.titles.of_file(location), Find::Unread(UnreadFile { file, message }))
    }
}
