//! Running the binary in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{GFXCONFORM, repository};

/// The cases of the small suite on which `faulty.py` misbehaves.
pub const SPOILED: [&str; 2] = ["small/bare/gfx908", "small/id/gfx908"];
/// How many cases the small suite has.
pub const CASES: u64 = 7;

/// A working folder with the small suite in `suite`, the faulty inspector, and its own folder for temporary files.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Sandbox {
        let sandbox = Sandbox(TempDir::new().unwrap());
        for folder in ["suite", "tmp"] {
            fs::create_dir(sandbox.path(folder)).unwrap();
        }
        sandbox.write("suite/small.yaml", include_str!("small.yaml"));
        sandbox.write("faulty.py", include_str!("faulty.py"));
        sandbox.write("unbundler.py", include_str!("unbundler.py"));
        sandbox
    }

    /// With `narrow.py`, and the fixtures of `release.yaml` in `dist`.
    pub fn with_release() -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.write("narrow.py", include_str!("narrow.py"));
        let export = "gfxconform export --suite $REPO/tests/runner/release.yaml exported";
        sandbox.shell(&format!("{export} && mv exported/fixtures/release dist")).exits(0);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A shell command, with `gfxconform` on the path and the repository in `$REPO`.
    pub fn command(&self, line: &str) -> Command {
        let binaries = PathBuf::from(GFXCONFORM).with_file_name("");
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(&self.0).env("REPO", repository("."));
        command.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
        command.env("TMPDIR", self.path("tmp")).env("CHILDREN", self.path("children")).env("NO_COLOR", "1");
        command
    }

    pub fn shell(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }

    /// `gfxconform run` on the small suite.
    pub fn run(&self, arguments: &str) -> Ran {
        self.shell(&format!("gfxconform run --suite suite {arguments}"))
    }

    /// As `run`, with the faulty inspector.
    pub fn run_faulty(&self, options: &str, mode: &str) -> Ran {
        self.run(&format!("{options} -- python3 faulty.py {mode}"))
    }
}

/// A finished command.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Ran {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that the job could not be done, for this reason.
    #[track_caller]
    pub fn refuses(self, reason: &str) {
        let ran = self.exits(2);
        assert!(ran.stderr.contains(reason), "{}", ran.stderr);
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// The cases of a JSON report that have this result.
pub fn with_result<'a>(report: &'a Value, result: &str) -> Vec<&'a Value> {
    report["cases"].as_array().unwrap().iter().filter(|case| case["result"] == result).collect()
}

pub fn ids<'a>(cases: impl IntoIterator<Item = &'a Value>) -> Vec<&'a str> {
    cases.into_iter().map(|case| case["id"].as_str().unwrap()).collect()
}

/// Waits for something that another process does.
#[track_caller]
pub fn eventually(what: &str, is_done: impl Fn() -> bool) {
    let done = (0..3000).any(|_| is_done() || (sleep(Duration::from_millis(20)), false).1);
    assert!(done, "{what}");
}

/// A text as Windows PowerShell saves it.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}
