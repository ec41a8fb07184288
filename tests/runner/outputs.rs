//! The files that commands write.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::sandbox::Sandbox;

#[test]
fn a_bad_output_is_refused_before_the_inspector_starts() {
    let sandbox = Sandbox::new();
    sandbox.run("--write-baseline known.yaml --json-file report.json").exits(0);
    sandbox.write("adapter", "touch started; gfxconform serve");
    sandbox.shell("ln -s known.yaml link && ln known.yaml twin && gfxconform export --suite suite exported").exits(0);
    let inputs = || {
        ["known.yaml", "adapter", "suite/small.yaml", "report.json", "exported/index.json"]
            .map(|name| sandbox.read(name))
    };
    let before = inputs();
    for (options, reason) in [
        ("run --suite suite --junit faulty.py/out.xml", "cannot write faulty.py/out.xml"),
        ("run --suite suite --markdown suite", "it is a folder"),
        ("run --suite suite --keep faulty.py", "is no folder"),
        ("run --suite suite --write-baseline absent/", "it names a folder"),
        ("run --suite suite --junit out --json-file ./new/../out", "another output has the same path"),
        ("run --suite suite --write-baseline known.yaml --junit link", "another output has the same path"),
        ("run --suite suite --baseline known.yaml --json-file link", "would overwrite the input known.yaml"),
        ("run --suite suite --baseline known.yaml --markdown twin", "would overwrite the input known.yaml"),
        ("run --suite suite --json-file suite/small.yaml", "would overwrite the input"),
        ("run --suite suite --junit adapter", "would overwrite the input adapter"),
        ("run --suite exported --keep exported/fixtures", "would overwrite the input"),
        ("fuzz --out faulty.py/found", "cannot write faulty.py/found"),
        ("fuzz --write-baseline adapter", "would overwrite the input adapter"),
    ] {
        sandbox.shell(&format!("gfxconform {options} -- sh adapter")).refuses(reason);
    }
    sandbox.shell("gfxconform report report.json --out report.json").refuses("would overwrite the input");
    sandbox.shell("gfxconform export --suite exported exported").refuses("would overwrite the input");
    assert!(!sandbox.path("started").exists() && inputs() == before);
}

#[test]
fn a_stream_is_appended_to() {
    let sandbox = Sandbox::new();
    let run = "gfxconform run --suite suite --markdown";
    sandbox.shell(&format!("(echo first; {run} /dev/stdout) > a; echo first > b; {run} /dev/fd/3 3>> b")).exits(0);
    assert!(
        sandbox.read("a").starts_with("first\n## gfxconform") && sandbox.read("a").ends_with("0 failed, 0 skipped\n")
    );
    assert!(sandbox.read("b").starts_with("first\n## gfxconform"));
}

#[test]
fn a_file_behind_a_link_is_replaced_whole_and_keeps_its_mode() {
    let sandbox = Sandbox::new();
    sandbox.shell("ln -s real.yaml link.yaml").exits(0);
    sandbox.run("--write-baseline link.yaml --case small/id").exits(0);
    fs::set_permissions(sandbox.path("real.yaml"), fs::Permissions::from_mode(0o640)).unwrap();
    let before = sandbox.read("real.yaml");

    // A limit on the size of files stands in for a full disk.
    let full =
        sandbox.shell("trap '' XFSZ; ulimit -f 1; gfxconform run --suite suite --write-baseline link.yaml").exits(2);
    assert!(full.stderr.contains("cannot write link.yaml") && full.stdout.contains("7 passed"), "{full:?}");
    assert_eq!(sandbox.read("real.yaml"), before);

    sandbox.run("--write-baseline link.yaml").exits(0);
    assert!(sandbox.path("link.yaml").is_symlink() && sandbox.read("real.yaml").contains("small/bare/gfx900"));
    assert_eq!(fs::metadata(sandbox.path("real.yaml")).unwrap().permissions().mode() & 0o777, 0o640);
}
