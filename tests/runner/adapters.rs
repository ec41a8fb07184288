//! The example adapters, and the documents that describe them.

use gfxconform::outcome::Claims;

use crate::common::tool;
use crate::sandbox::Sandbox;

const PAGE: &str = include_str!("../../docs/claims.md");

#[track_caller]
fn passes(sandbox: &Sandbox, arguments: &str) {
    let summary = &sandbox.shell(&format!("gfxconform run --json {arguments}")).exits(0).json()["summary"];
    assert!(summary["passed"].as_u64() >= Some(4), "{summary}");
}

#[test]
fn the_python_example_passes_what_it_claims() {
    passes(&Sandbox::new(), "-- python3 $REPO/conformance/adapters/stream.py");
}

#[test]
fn the_node_example_translates_its_command() {
    let (Some(_), Some(_)) = (tool("node"), tool("llvm-readobj-22")) else { return };
    passes(&Sandbox::new(), "--suite suite -- node $REPO/conformance/adapters/wrap.mjs llvm-readobj-22");
}

#[test]
fn the_node_example_reports_a_command_that_does_not_start() {
    let Some(_) = tool("node") else { return };
    Sandbox::new().run("-- node $REPO/conformance/adapters/wrap.mjs absent").refuses("absent ENOENT");
}

#[test]
fn the_manual_describes_every_claim() {
    for claim in Claims::all().iter() {
        assert!(PAGE.contains(&format!("`{claim}`")), "docs/claims.md lacks the claim {claim}");
    }
}
