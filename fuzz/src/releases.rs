//! The readers of packages and of archives of code objects, with the commands that stand on them.

use std::io::Write;
use std::ops::Range;

use gfxconform::gate::{self, Gate};
use gfxconform::inspect::{self, Input, Options};
use gfxconform::outcome::{FileStatus, Outcome};
use gfxconform::release::Release;
use lzma_rust2::{XzOptions, XzWriter};

use crate::outcomes::checked;
use crate::stored::check_snapshot;

const TAR_BLOCK: usize = 512;
const TAR_CHECKSUM: Range<usize> = 148..156;
const TAR_MAGIC_AT: usize = 257;
const AKS2_HEADER_SIZE: usize = 16;

/// Zip, tar, deb and rpm files, images and compressed files. Each tar header gets its checksum, so that a change counts.
pub fn packages(data: &[u8]) {
    let mut bytes = data.to_vec();
    let magics = data.windows(5).enumerate().filter(|(_, window)| window == b"ustar");
    for start in magics.filter_map(|(at, _)| at.checked_sub(TAR_MAGIC_AT)) {
        if let Some(header) = bytes.get_mut(start..start + TAR_BLOCK) {
            header[TAR_CHECKSUM].fill(b' ');
            let sum: u32 = header.iter().copied().map(u32::from).sum();
            header[TAR_CHECKSUM].copy_from_slice(format!("{sum:06o}\0 ").as_bytes());
        }
    }
    release(&bytes);
}

/// kpack archives, split libraries and `.aks2` files. The last come uncompressed, for the same reason.
pub fn archives(data: &[u8]) {
    match data.split_at_checked(AKS2_HEADER_SIZE) {
        Some((header, plain)) if header.starts_with(b"AKS2") => {
            let mut writer = XzWriter::new(header.to_vec(), XzOptions::with_preset(0)).unwrap();
            writer.write_all(plain).unwrap();
            release(&writer.finish().unwrap());
        }
        _ => release(data),
    }
}

/// A Tensile index is an error that names it, or is followed. By itself it never passes, since it has no helpers.
pub fn catalogs(data: &[u8]) {
    let input = Input::Stream("TensileLibrary_lazy_gfx942.dat".into(), Box::new(data));
    let verdict = Gate::default().devices(gate::devices("gfx942").unwrap()).check([input]);
    assert!(!verdict.passed && verdict.unreadable.is_empty());
    assert!(verdict.answers().any(|answer| answer.is_gap()) || !verdict.files.is_empty());
}

/// A shallow reading of a sound file lists the same; a gate that passes has read all; and a snapshot can be read back.
fn release(bytes: &[u8]) {
    let (deep, shallow) = (checked(bytes), inspect::bytes(bytes, &Options::default().shallow(true)));
    let entries = |outcome: &Outcome| {
        let objects = outcome.objects.iter();
        Vec::from_iter(objects.map(|it| (it.member.clone(), it.bundle, it.bundle_id.clone(), it.offset, it.size)))
    };
    if deep.status.is_sound() {
        assert_eq!((shallow.status, entries(&shallow)), (deep.status, entries(&deep)));
    }

    let input = || [Input::Stream("input".into(), Box::new(bytes))];
    let verdict = Gate::default().devices(gate::devices("gfx1100,gfx90a:xnack-").unwrap()).check(input());
    assert!(verdict.unreadable.is_empty());
    if verdict.passed {
        assert!(verdict.files.iter().all(|file| file.errors.is_empty()) && verdict.answers().all(|it| !it.is_gap()));
        assert_ne!(deep.status, FileStatus::NoCode);
    }
    check_snapshot(&Release::new(input()).snapshot().unwrap());
}
