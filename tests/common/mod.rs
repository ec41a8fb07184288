//! Helpers that the integration tests share.

// Each test binary uses its own share.
#![allow(dead_code)]

pub mod descriptors;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

/// Finds an outside tool on `PATH`. Where it is absent the caller returns early; with `CI=true` that is a failure.
pub fn tool(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let found = env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file());
    if found.is_none() {
        skip(name);
    }
    found
}

/// Those of clang 22 and 23 that are there, as [`tool`] finds them, each with its release.
pub fn clangs() -> Vec<(u8, PathBuf)> {
    [22, 23].into_iter().filter_map(|release| Some((release, tool(&format!("clang-{release}"))?))).collect()
}

/// Finds Node.js as [`tool`] does, if `npm ci` has installed this package too.
pub fn node_with(package: &str) -> Option<PathBuf> {
    let is_installed = PathBuf::from(repository("node_modules")).join(package).is_dir();
    if !is_installed {
        skip(&format!("{package} (npm ci)"));
    }
    tool("node").filter(|_| is_installed)
}

/// Says that the current test is skipped for want of `missing`, or fails it under `CI=true`.
pub fn skip(missing: &str) {
    assert!(env::var("CI").as_deref() != Ok("true"), "{missing} is not installed, and CI must not skip a test");
    let test = std::thread::current();
    // The test harness captures `eprintln!`, and would hide this.
    writeln!(io::stderr().lock(), "skipped {}: {missing} is not installed", test.name().unwrap_or("a test")).unwrap();
}

/// The built `gfxconform` binary.
#[cfg(feature = "cli")]
pub const GFXCONFORM: &str = env!("CARGO_BIN_EXE_gfxconform");

/// A path in the repository.
pub fn repository(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}
