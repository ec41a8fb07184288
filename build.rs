//! Rebuilds when an embedded file is added or removed, which `include_dir!` alone does not notice.

fn main() {
    println!("cargo::rerun-if-changed=conformance/cases");
    println!("cargo::rerun-if-changed=conformance/schemas");
    println!("cargo::rerun-if-changed=conformance/starters");
    println!("cargo::rerun-if-changed=corpus/files");
}
