//! The files that users keep from one run to the next.

use std::fs;
use std::sync::LazyLock;

use gfxconform::gate::{self, Gate, Verdict};
use gfxconform::inspect::Input;
use gfxconform::release::{self, Policy, Snapshot};
use gfxconform::run;
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

/// A release with a gap of each sort.
static GAPS: LazyLock<Verdict> = LazyLock::new(|| {
    let files = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/releases/files");
    let inputs =
        ["gutted.whl", "libwide.so", "split-one-gpu"].map(|name| Input::Path(format!("{files}/{name}").into()));
    Gate::default().devices(gate::devices("gfx90a,gfx942,gfx1100").unwrap()).check(inputs)
});

static KEPT: LazyLock<Snapshot> =
    LazyLock::new(|| Snapshot::read(&include_bytes!("../../tests/data/v1/snapshot.json")[..]).unwrap());

fn assert_printable(error: impl ToString) {
    let message = error.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

/// A baseline of cases or of gaps is refused in printable words, or what is written from it opens and says the same.
pub fn baselines(data: &[u8]) {
    let load = |text: &[u8]| {
        let path = FOLDER.path().join("baseline.yaml");
        fs::write(&path, text).unwrap();
        run::Baseline::load(&path)
    };
    match load(data) {
        Err(error) => assert_printable(error),
        Ok(baseline) => {
            let written = baseline.to_string();
            let again = load(written.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{written}"));
            let content = |text: &str| yaml_serde::from_str::<yaml_serde::Value>(text).unwrap();
            assert_eq!(content(&again.to_string()), content(&written));
        }
    }

    match String::from_utf8_lossy(data).parse::<gate::Baseline>() {
        Err(error) => assert_printable(error),
        Ok(previous) => {
            let written = gate::Baseline::record(&GAPS, Some(&previous)).to_string();
            let mut verdict = GAPS.clone();
            verdict.accept(&written.parse().unwrap_or_else(|error| panic!("{error}\n{written}")));
            assert!(verdict.answers().all(|answer| !answer.is_gap() || answer.accepted.is_some()), "{written}");
        }
    }
}

/// A snapshot is refused in printable words, or can be saved and compared.
pub fn snapshots(data: &[u8]) {
    match Snapshot::read(data) {
        Err(error) => assert_printable(error),
        Ok(snapshot) => {
            check_snapshot(&snapshot);
            let [forward, backward] = [(&snapshot, &*KEPT), (&*KEPT, &snapshot)]
                .map(|(old, new)| release::diff(old, new, &Policy::default()));
            assert_eq!((forward.old.totals, forward.new.totals), (backward.new.totals, backward.old.totals));
        }
    }
}

/// It reads back as it was written, and has lost nothing since itself.
pub(crate) fn check_snapshot(snapshot: &Snapshot) {
    let text = |snapshot: &Snapshot| {
        let mut text = Vec::new();
        snapshot.write(&mut text).unwrap();
        text
    };
    let again = Snapshot::read(text(snapshot).as_slice()).unwrap();
    assert_eq!(text(&again), text(snapshot));
    let diff = release::diff(snapshot, &again, &Policy::default());
    assert!(diff.targets_lost.is_empty() && diff.files_lost.is_empty(), "{diff:?}");
    assert!(diff.targets.iter().all(|it| it.kernels_lost.is_empty() && it.kernels_changed.is_empty()), "{diff:?}");
}
