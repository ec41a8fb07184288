//! Translators for known outside tools.
//!
//! A translator only renames what its tool prints. It never repairs an answer, never reads the fixture itself, and
//! claims only what that version of the tool sets out to do, and so no field that it would have to work out.

mod bundler;
mod clang;
mod disassembler;
mod header;
mod job;
mod objdump;
mod readelf;
mod readobj;
mod roc_obj_ls;

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fmt, fs, io};

use serde_json::Value;

pub(crate) use self::job::FILE;
use self::job::Job;
use super::scratch::{Scratch, ScratchFile};
use super::{Error, Inspector, Invocations, Question, Reply, child};
use crate::os::process::Patience;
use crate::outcome::{Claim, Claims, Escaped, Form, Hello};

const TRANSLATORS: &[Translator] = &[
    readobj::TRANSLATOR,
    readobj::OFFLOADING,
    objdump::TRANSLATOR,
    objdump::IMAGES,
    disassembler::TRANSLATOR,
    bundler::TRANSLATOR,
    clang::TRANSLATOR,
    readelf::TRANSLATOR,
    roc_obj_ls::TRANSLATOR,
];

/// The major and minor version of a tool.
type Version = (u32, u32);

/// How to ask one tool.
struct Translator {
    name: &'static str,
    /// The usual name of the tool's program.
    program: &'static str,
    debian: Debian,
    /// The argument that prints its version. A tool without one is only asked for its help.
    version_flag: Option<&'static str>,
    /// The arguments of each way in which it is run. A translator may add what depends on the case.
    usage: &'static [&'static [&'static str]],
    /// What it sets out to do, as lists of claims, each with the versions that do.
    claims: &'static [(Range<Version>, &'static str)],
    translate: Translate,
    /// For a tool that can be asked to `pick`.
    pick: Option<Translate>,
}

type Translate = fn(&mut Job<'_>) -> Result<Value, Error>;

/// Where Debian has a recent version of a tool.
#[derive(Clone, Copy)]
pub(crate) struct Debian {
    pub package: &'static str,
    pub program: &'static str,
}

impl Translator {
    fn claims_of(&self, version: Version) -> Vec<String> {
        let lists = self.claims.iter().filter(|(versions, _)| versions.contains(&version));
        lists.flat_map(|(_, list)| list.split(',')).map(str::to_owned).collect()
    }
}

const fn since(major: u32, minor: u32) -> Range<Version> {
    (major, minor)..(u32::MAX, 0)
}

/// A known tool and the program to run for it. It prints as `NAME[=PROGRAM]`.
#[derive(Clone)]
pub(crate) struct Tool {
    translator: &'static Translator,
    program: Option<PathBuf>,
}

/// A known tool that cannot be judged.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ToolError {
    #[error(transparent)]
    Missing(Error),
    #[error("`{program}` does not say which version of {name} it is{}", super::quote_stderr(stderr))]
    NoVersion { program: String, name: &'static str, stderr: String },
    #[error("{name} {version} reads none of these formats")]
    TooOld { name: &'static str, version: String },
    #[error(transparent)]
    Other(#[from] Error),
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.translator.name)?;
        match &self.program {
            Some(program) => write!(f, "={}", program.display()),
            None => Ok(()),
        }
    }
}

impl Tool {
    /// Each known tool, under its usual program.
    pub(crate) fn all() -> impl Iterator<Item = Tool> {
        TRANSLATORS.iter().map(|translator| Tool { translator, program: None })
    }

    pub(crate) fn with_program(self, program: Option<PathBuf>) -> Tool {
        Tool { program, ..self }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.translator.name
    }

    pub(crate) fn usual_program(&self) -> &'static str {
        self.translator.program
    }

    pub(crate) fn on_debian(&self) -> Debian {
        self.translator.debian
    }

    pub(crate) fn program(&self) -> Option<&Path> {
        self.program.as_deref()
    }

    /// The ways in which it is run.
    pub(crate) fn usage(&self) -> Invocations {
        self.translator.usage.iter().map(|arguments| self.invocation(arguments)).collect()
    }

    /// With the program as its user named it.
    fn invocation(&self, arguments: &[&str]) -> Vec<OsString> {
        let program = self.program().unwrap_or(self.usual_program().as_ref());
        [program.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect()
    }

    /// Asks the tool for its version, which decides its claims.
    pub(crate) fn start(&self, timeout: Duration) -> Result<Translated, ToolError> {
        let &Translator { name, program, version_flag, .. } = self.translator;
        let mut program = self.program.clone().unwrap_or_else(|| program.into());
        if program.components().count() > 1 {
            // The tool runs in a scratch folder.
            program = std::path::absolute(program).map_err(Error::Io)?;
        }
        let output = match child::run(Command::new(&program).arg(version_flag.unwrap_or("-h")), timeout.into()) {
            Err(Error::Start { program, error }) if error.kind() == io::ErrorKind::NotFound => {
                return Err(ToolError::Missing(Error::Start { program, error }));
            }
            result => result?,
        };
        let banner = String::from_utf8_lossy(&output.stdout);
        let found = if version_flag.is_some() { find_version(&banner) } else { Some(("", (0, 0))) };
        let Some((text, version)) = found else {
            return Err(ToolError::NoVersion { program: program.display().to_string(), name, stderr: output.stderr });
        };
        let claims = self.translator.claims_of(version);
        if claims.is_empty() {
            return Err(ToolError::TooOld { name, version: Escaped(text).to_string() });
        }
        let hello = Hello { claims, ..Hello::new(name, text, Claims::default()) };
        let claims = super::claim_list(&hello)?.claims();
        Ok(Translated {
            tool: self.clone(),
            program,
            version,
            hello,
            abilities: claims,
            claims,
            timeout,
            scratch: Scratch::new()?,
        })
    }
}

/// The word after `version`, as LLVM's tools put it; else the last of the first line, as GNU's do.
fn find_version(text: &str) -> Option<(&str, Version)> {
    let word = match text.split_once(" version ").filter(|_| !text.starts_with("GNU ")) {
        Some((_, rest)) => rest.split_whitespace().next()?,
        None => text.lines().next()?.split_whitespace().last()?,
    };
    let mut numbers = word.split(|c: char| !c.is_ascii_digit()).map(str::parse);
    Some((word, (numbers.next()?.ok()?, numbers.next()?.ok()?)))
}

/// A known tool as an inspector.
pub(crate) struct Translated {
    tool: Tool,
    program: PathBuf,
    version: Version,
    hello: Hello,
    /// The translator's own claims.
    abilities: Claims,
    /// What it is judged on. The tool is not run for anything else.
    pub claims: Claims,
    timeout: Duration,
    scratch: Scratch,
}

impl Translated {
    /// `place_input` writes the file to inspect, which is `weight` bytes of work.
    fn translate(
        &self,
        translate: Translate,
        target_id: Option<&str>,
        weight: u64,
        place_input: impl FnOnce(PathBuf) -> io::Result<()>,
    ) -> Result<Reply, Error> {
        // Some tools write files beside their input.
        let folder = self.scratch.folder()?;
        place_input(folder.path().join(FILE)).map_err(Error::Io)?;
        let mut job = Job::new(self, folder.path(), target_id, Patience::for_input(self.timeout, weight));
        let outcome = translate(&mut job);
        job.conclude(outcome)
    }
}

impl Inspector for Translated {
    fn hello(&self) -> Hello {
        self.hello.clone()
    }

    fn ask(&self, question: Question<'_>) -> Result<Reply, Error> {
        let Translator { translate, pick, .. } = *self.tool.translator;
        match question {
            Question::Pick { bytes, device } if let Some(pick) = pick => {
                self.translate(pick, Some(device), bytes.len() as u64, |path| fs::write(path, bytes))
            }
            Question::Inspect { bytes, targets: [], device, .. } if self.abilities.contains(Claim::Inspect) => {
                self.translate(translate, device, bytes.len() as u64, |path| fs::write(path, bytes))
            }
            Question::Parse { form: Form::Target, text } if self.abilities.contains(Claim::ParseTarget) => {
                self.translate(translate, Some(text), 0, |_| Ok(()))
            }
            _ => Err(Error::FilesOnly),
        }
    }

    fn ask_about(&self, file: ScratchFile<'_>) -> Result<Reply, Error> {
        if !self.abilities.contains(Claim::Inspect) {
            return Err(Error::FilesOnly);
        }
        self.translate(self.tool.translator.translate, None, file.weight, |path| fs::copy(file.path, path).map(drop))
    }
}

#[cfg(test)]
mod tests {
    use super::find_version;

    #[test]
    fn versions_are_found_in_each_vendors_banner() {
        for (banner, expected) in [
            ("Debian LLVM version 14.0.6\n  Optimized build.", Some(("14.0.6", (14, 0)))),
            ("LLVM (http://llvm.org/):\n  LLVM version 23.0.0git\n", Some(("23.0.0git", (23, 0)))),
            ("Debian clang-offload-bundler version 22.1.8 (1~deb12u1)", Some(("22.1.8", (22, 1)))),
            ("GNU readelf (GNU Binutils for Debian) 2.40\nLicense version 3 or later", Some(("2.40", (2, 40)))),
            ("GNU readelf version 2.41-38.fc40\n", Some(("2.41-38.fc40", (2, 41)))),
            ("usage: something else", None),
        ] {
            assert_eq!(find_version(banner), expected, "{banner}");
        }
    }
}
