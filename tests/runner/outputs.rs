//! The files that commands write.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;

use crate::sandbox::{Sandbox, eventually};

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
    let full = sandbox.shell("ulimit -f 1; gfxconform run --suite suite --write-baseline link.yaml").exits(2);
    assert!(full.stderr.contains("cannot write link.yaml") && full.stdout.contains("7 passed"), "{full:?}");
    assert_eq!((sandbox.read("real.yaml"), temporary_files(&sandbox)), (before, String::new()));

    sandbox.run("--write-baseline link.yaml").exits(0);
    assert!(sandbox.path("link.yaml").is_symlink() && sandbox.read("real.yaml").contains("small: bare/ gfx900"));
    assert_eq!(fs::metadata(sandbox.path("real.yaml")).unwrap().permissions().mode() & 0o777, 0o640);
}

fn temporary_files(sandbox: &Sandbox) -> String {
    sandbox.shell("find . -name '.?*'").exits(0).stdout
}

const LIBRARY: &str = "$REPO/corpus/files/ccob3-zstd-llvm22.hipfb";

/// Each option that writes one file, with whether a person could annotate that file.
fn single_outputs() -> [(String, bool); 6] {
    [
        ("run --suite suite --json-file".to_owned(), false),
        ("run --suite suite --junit".to_owned(), true),
        ("run --suite suite --markdown".to_owned(), true),
        ("report $REPO/tests/data/v1/report.json --out".to_owned(), true),
        (format!("diff {LIBRARY} {LIBRARY} --markdown"), true),
        (format!("diff {LIBRARY} --write-snapshot"), false),
    ]
}

#[test]
fn a_file_replaces_only_one_of_its_own_kind() {
    let sandbox = Sandbox::new();
    let mut commands = Vec::from(single_outputs().map(|(command, _)| command));
    commands.push("run --suite suite --write-baseline".to_owned());
    commands.push(format!("check {LIBRARY} --device gfx803 --write-baseline"));
    for (number, command) in commands.iter().enumerate() {
        sandbox.shell(&format!("touch {number} && gfxconform {command} {number}")).exits(0);
    }
    sandbox.write(&commands.len().to_string(), "## gfxconform: my notes\n");
    for (own, command) in commands.iter().enumerate() {
        for number in 0..=commands.len() {
            let before = sandbox.read(&number.to_string());
            sandbox.shell(&format!("gfxconform {command} {number}")).exits(if number == own { 0 } else { 2 });
            assert!(number == own || sandbox.read(&number.to_string()) == before);
        }
        sandbox.shell(&format!("chmod a-w {own} && gfxconform {command} {own}")).refuses("it is read-only");
        sandbox.shell(&format!("chmod u+w {own}")).exits(0);
    }
}

#[test]
fn what_a_person_typed_into_an_output_stays() {
    let sandbox = Sandbox::new();
    for (command, _) in single_outputs().into_iter().filter(|(_, is_annotated)| *is_annotated) {
        let write = format!("gfxconform {command} out");
        sandbox.shell(&format!("rm -f out && {write}")).exits(0);
        let text = sandbox.read("out");
        let (body, seal) = text.trim_end().rsplit_once('\n').unwrap();
        for edited in [format!("{text}Mine.\n"), format!("{body}Mine.\n{seal}\n")] {
            sandbox.write("out", &edited);
            sandbox.shell(&write).refuses("it has been edited");
            assert_eq!(sandbox.read("out"), edited);
        }
        // As Git checks it out on Windows, and as the last release wrote it.
        for unedited in [text.replace('\n', "\r\n"), body.to_owned()] {
            sandbox.write("out", unedited);
            sandbox.shell(&write).exits(0);
        }
    }
}

#[test]
fn no_file_of_a_build_is_replaced() {
    let sandbox = Sandbox::new();
    sandbox.shell(&format!("mkdir new && cp {LIBRARY} new/l.so && chmod u+w new/l.so && touch new/empty")).exits(0);
    for file in ["new/l.so", "new/empty"] {
        for command in
            ["diff new new --markdown", "diff new --write-snapshot", "check new --device gfx803 --write-baseline"]
        {
            sandbox.shell(&format!("gfxconform {command} {file}")).exits(2);
        }
    }
    sandbox.shell(&format!("cmp {LIBRARY} new/l.so && test ! -s new/empty")).exits(0);
    sandbox.shell("for _ in 1 2; do gfxconform diff new new --markdown new/diff.md || exit; done").exits(0);

    let extract = "gfxconform extract new --device gfx1100 --json --force --out";
    let written = sandbox.shell(&format!("{extract} out")).exits(0).json();
    let name = written["files"][0]["name"].as_str().unwrap();
    sandbox.shell(&format!("echo old > out/{name}; chmod a-w out/*; {extract} out")).refuses("it is read-only");
    sandbox.shell(&format!("cp new/l.so new/{name}; {extract} new")).refuses("would overwrite the input");
}

#[test]
fn an_export_replaces_only_what_an_export_wrote() {
    let export = "gfxconform export --suite suite out --seeds seeds";
    for file in [
        "out/index.json",
        "out/requests.jsonl",
        "out/schemas/report.schema.json",
        "out/fixtures/small/bare/gfx900.bin",
        "out/gfxconform.sha256",
        "seeds/gfxconform.dict",
        "seeds/ids/small_id_gfx906",
    ] {
        let sandbox = Sandbox::new();
        sandbox.shell(&format!("mkdir -p $(dirname {file}) && echo mine > {file} && {export}")).refuses(file);
        assert_eq!(sandbox.shell("find out seeds -type f").stdout, format!("{file}\n"), "nothing else is written");

        sandbox.shell(&format!("rm {file} && {export} && {export} --case small/id && {export}")).exits(0);
        if !file.ends_with("sha256") {
            sandbox.shell(&format!("echo mine >> {file} && {export}")).refuses("it has been edited");
            assert!(sandbox.shell(&format!("tail -c 5 {file}")).stdout == "mine\n");
        }
    }
}

#[test]
fn a_folder_is_written_again_after_its_cases_have_changed() {
    let sandbox = Sandbox::new();
    sandbox.shell("cp -r $REPO/tests/data/v1/export out && chmod -R u+w out").exits(0);
    for version in ["version: 5", "version: 4"] {
        sandbox.write("suite/small.yaml", include_str!("small.yaml").replace("version: 4", version));
        sandbox.shell("gfxconform export --suite suite out --seeds seeds && cd out && sha256sum -c *.sha256").exits(0);
        sandbox.run_faulty("--keep kept", "wrong").exits(1);
        sandbox.shell("cmp kept/small/bare/gfx908.bin out/fixtures/small/bare/gfx908.bin").exits(0);
    }
    sandbox.write("kept/small/bare/gfx908.bin", "patched");
    let ran = sandbox.run_faulty("--keep kept", "wrong").exits(2);
    assert!(ran.stdout.contains("2 failed") && sandbox.read("kept/small/bare/gfx908.bin") == "patched", "{ran:?}");
}

#[test]
fn a_found_case_that_has_been_worked_on_stays() {
    let sandbox = Sandbox::new();
    let fuzz = "gfxconform fuzz --seed 1 --cases 300 --claims no-notices --out found -- python3 unbundler.py trusting";
    let listing = || sandbox.shell("cksum found/*").exits(0).stdout;
    sandbox.shell(fuzz).exits(1);
    let first = listing();
    // The second is the file as the last release wrote it.
    for keep in ["true", r"sed -i '/^$/d; /^# gfxconform/d' found/*.yaml"] {
        let ran = sandbox.shell(&format!("{keep}; {fuzz}")).exits(1);
        assert!(!ran.stderr.contains("warning") && listing() == first, "{ran:?}");
    }
    for edit in ["for f in found/*.bin; do echo >> $f; done", "sed -i 's/about: .*/about: Bug 12./' found/*.yaml"] {
        sandbox.shell(edit).exits(0);
        let edited = listing();
        assert!(sandbox.shell(fuzz).exits(1).stderr.contains("stays as it is") && listing() == edited);
    }
    sandbox.shell("gfxconform run --suite found -- python3 unbundler.py trusting").exits(1);
}

#[test]
fn a_signal_leaves_no_temporary_file_in_an_export() {
    for (arguments, folder) in [("--seeds out", "out/files"), ("out", "out/fixtures")] {
        let sandbox = Sandbox::new();
        let mut export = sandbox.command(&format!("exec gfxconform export {arguments}")).spawn().unwrap();
        eventually("nothing was written", || sandbox.path(folder).exists());
        sandbox.shell(&format!("kill -INT {}", export.id())).exits(0);
        let status = export.wait().unwrap();
        // The list of checksums shows that it ended in good order, even if it had finished first.
        assert!((status.signal() == Some(2) || status.success()) && sandbox.path("out/gfxconform.sha256").exists());
        assert_eq!(temporary_files(&sandbox), "");
    }
}
