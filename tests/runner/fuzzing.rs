//! `fuzz` loses nothing, and gates on a baseline.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use crate::sandbox::{Sandbox, eventually};

fn found(sandbox: &Sandbox) -> usize {
    let files = fs::read_dir(sandbox.path("found")).into_iter().flatten().flatten();
    files.filter(|file| file.path().extension().is_some_and(|it| it == "yaml")).count()
}

#[test]
fn a_signal_loses_neither_the_seed_nor_a_finding() {
    for (name, number) in [("-INT", 2), ("-TERM", 15), ("-HUP", 1), ("-KILL", 9)] {
        let sandbox = Sandbox::new();
        let line = "exec env --default-signal=HUP gfxconform fuzz --seed 7 --time 10m --out found \
                    -- python3 unbundler.py trusting > out.txt";
        let mut fuzzer = sandbox.command(line).spawn().unwrap();
        eventually("nothing was saved", || found(&sandbox) > 0);
        sandbox.shell(&format!("kill {name} {}", fuzzer.id())).exits(0);
        assert_eq!(fuzzer.wait().unwrap().signal(), Some(number));
        let stdout = sandbox.read("out.txt");
        assert!(stdout.starts_with("Seed 7\n"), "{stdout}");
        assert_eq!(stdout.contains("FAIL ") && stdout.contains("Interrupted: "), number != 9, "{stdout}");
        sandbox.shell("gfxconform run --suite found -- python3 unbundler.py trusting").exits(1);
    }
}

#[test]
fn time_that_is_up_leaves_a_failure_unreduced() {
    let sandbox = Sandbox::new();
    sandbox.write("slow", r#"echo >> asked; sleep 1; kill -SEGV $$"#);
    let report = sandbox
        .shell("gfxconform fuzz --json --seed 1 -j 1 --time 900ms --claims kernel-loader -- sh slow {}")
        .exits(1)
        .json();
    assert!(report["groups"][0]["yaml"].as_str().unwrap().contains("not fully reduced"));
    assert_eq!(sandbox.read("asked").len(), 1);
}

#[test]
fn a_crash_that_does_not_recur_is_a_crash() {
    let sandbox = Sandbox::new();
    sandbox
        .write("once", r#"echo >> asked; [ $(wc -l < asked) = 3 ] && kill -SEGV $$; gfxconform inspect --json "$1""#);
    let stdout = sandbox.shell("gfxconform fuzz --seed 1 -j 1 --cases 5 -- sh once {}").exits(1).stdout;
    assert!(
        stdout.contains("FAIL crashes on")
            && stdout.contains("did not fail so when asked again")
            && stdout.contains("SIGSEGV"),
        "{stdout}"
    );
}

#[test]
fn the_summary_fits_a_screen() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "renames",
        "gfxconform serve | sed -u 's/\"\\(xnack\\|kind\\|name\\|valid\\)\":/\"_\":/g; 1s/\"_\"/\"name\"/'",
    );
    let stdout = sandbox.shell("gfxconform fuzz --seed 1 --cases 40 -- sh renames").exits(1).stdout;
    assert!(stdout.lines().count() <= 24 && stdout.contains("FAIL gives no `valid`, `kind`, "), "{stdout}");
}

#[test]
fn only_a_new_kind_of_failure_fails_a_baseline() {
    let sandbox = Sandbox::new();
    let fuzz = |options: &str, edit: &str| {
        sandbox.write(
            "adapter",
            format!("gfxconform serve | sed -u 's/\"code_object_version\":4/\"code_object_version\":5/; {edit}'"),
        );
        sandbox.shell(&format!(
            "gfxconform fuzz --json --cases 100 --claims kernel-loader,code-object-version {options} -- sh adapter"
        ))
    };
    fuzz("--seed 1", "").exits(1);
    fuzz("--seed 1 --write-baseline known.yaml", "").exits(0);
    sandbox.write("known.yaml", sandbox.read("known.yaml").replace("''", "See #7"));
    for seed in 1..4 {
        let report = fuzz(&format!("--seed {seed} --baseline known.yaml --out found"), "").exits(0).json();
        assert_eq!((&report["groups"][0]["failure"]["reason"], found(&sandbox)), (&"See #7".into(), 0));
    }
    // The new symptom stands only behind the known one.
    let hidden = r#"t worse; b; :worse; s/"name":"/"name":"x/"#;
    let report = fuzz("--seed 1 --baseline known.yaml --out found", hidden).exits(1).json();
    assert_eq!(report["groups"][0]["kind"], "kernel.list objects.kernels.name");
    assert_eq!(found(&sandbox), 1);
    fuzz("--seed 2 --write-baseline known.yaml", "s/\"code_object_version\":3/\"code_object_version\":null/").exits(0);
    assert!(sandbox.read("known.yaml").contains("'See #7'"));
}
