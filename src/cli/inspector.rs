//! The arguments that say which inspector to judge.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{anyhow, bail};

use super::baseline::Baselines;
use super::scope::ScopeArgs;
use super::{in_tree, warn};
use crate::adapter::tools::{FILE, Tool, ToolError};
use crate::adapter::{self, Fault, FaultKind, Inspector, PerFile, Stream};
use crate::os;
use crate::outcome::{Claim, ClaimGroup, ClaimList, Claims, Escaped, Hello, shortened};
use crate::run::Baseline;
use crate::suite::Scope;

const DEFAULT_TIMEOUT: &str = "10s";
/// How much of a per-file command stands for its name in a report.
const NAME_LENGTH: usize = 60;
const PINNED: &str = "judging on the baseline's claims; --write-baseline without --baseline takes up the current ones";

#[derive(clap::Args)]
#[command(next_help_heading = "Inspector")]
pub(super) struct InspectorArgs {
    #[arg(long = "inspector", value_name = "NAME[=PROGRAM]", conflicts_with = "command", value_parser = parse_tool, help = tool_help())]
    tool: Option<Tool>,

    #[command(flatten)]
    pub scope: ScopeArgs,

    /// How long a program may take for one reply, such as 500ms or 1m
    #[arg(long, value_name = "TIME", default_value = DEFAULT_TIMEOUT, value_parser = parse_timeout)]
    timeout: Duration,

    /// How many cases to ask at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = parse_jobs)]
    pub jobs: Option<NonZeroUsize>,

    /// A program that speaks the stream protocol; or, where an argument is {}, one that prints the outcome of that file
    #[arg(last = true, value_name = "CMD")]
    command: Vec<OsString>,
}

impl InspectorArgs {
    /// Starts the inspector, and says what to judge it on. From now on Ctrl-C sets `os::interrupt::interrupted`.
    pub(super) fn start(&self, baselines: &Baselines) -> anyhow::Result<(Box<dyn Inspector>, Scope)> {
        os::interrupt::catch()?;
        let inspector: Box<dyn Inspector> = match (&self.tool, self.command.split_first()) {
            (Some(tool), _) => {
                let mut translated = tool.start(self.timeout).map_err(|error| with_tool_hint(error, tool))?;
                let scope = self.scope_of(&translated, baselines.gate.as_ref())?;
                translated.claims = scope.claims();
                return Ok((Box::new(translated), scope));
            }
            (None, Some((program, arguments))) => self.start_program(program, arguments, baselines)?,
            (None, None) => Box::new(in_tree::inspector(baselines)?),
        };
        let scope = self.scope_of(&*inspector, baselines.gate.as_ref())?;
        Ok((inspector, scope))
    }

    /// What to judge an inspector on.
    pub(super) fn scope_of(&self, inspector: &dyn Inspector, baseline: Option<&Baseline>) -> anyhow::Result<Scope> {
        let hello = inspector.hello();
        let own = if self.scope.needs_own_claims() { adapter::claim_list(&hello)? } else { ClaimList::default() };
        let scope = self.scope.scope(self.claims_after(own), &hello.processors)?;
        let Some(baseline) = baseline else { return Ok(scope) };
        let pinned = baseline.pin(scope.clone());
        if pinned.claims() != scope.claims() {
            let newer = ClaimList::from(scope.claims() - pinned.claims()).without(pinned.claims() - scope.claims());
            warn(format_args!("{PINNED}: {newer}"));
        }
        Ok(pinned)
    }

    fn claims_after(&self, own: ClaimList) -> ClaimList {
        let list = self.scope.claims_after(own);
        if !self.is_per_file() {
            return list;
        }
        // The per-file transport has one operation, whatever `all` says.
        let (claims, inspect) = (list.claims(), Claims::from(Claim::Inspect));
        list.without((claims & ClaimGroup::Operations) - inspect).followed_by(&(inspect - claims).into())
    }

    /// The claims that no adapter could add, since the transport cannot carry them.
    pub(super) fn unreachable_claims(&self) -> Claims {
        if self.is_per_file() || self.tool.is_some() {
            Claims::group(ClaimGroup::Operations) - Claim::Inspect
        } else {
            Claims::default()
        }
    }

    /// The words of the command that name files.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        self.command.iter().map(Path::new).chain(self.tool.iter().filter_map(Tool::program)).filter(|it| it.is_file())
    }

    pub(super) fn is_per_file(&self) -> bool {
        self.command.iter().skip(1).any(|argument| PerFile::placeholder(argument).is_some())
    }

    fn start_program(
        &self,
        program: &OsString,
        arguments: &[OsString],
        baselines: &Baselines,
    ) -> anyhow::Result<Box<dyn Inspector>> {
        let mut command = Command::new(program);
        command.args(arguments);
        if self.is_per_file() {
            // It has no hello, so what it was judged on before is all that is known of it.
            let mut hello = Hello::new(&shortened(&self.short_command(), NAME_LENGTH), "", PerFile::claims());
            if let Some(scope) = baselines.iter().find_map(Baseline::scope) {
                hello.claims = scope.words();
                hello.processors = scope.processors().map(str::to_owned).collect();
            }
            return Ok(Box::new(PerFile::new(command, hello, self.timeout)?));
        }
        match Stream::start(command, self.timeout) {
            Ok(stream) => Ok(Box::new(stream)),
            Err(ref error @ adapter::Error::Hello { ref fault, .. }) => {
                bail!("{error}{}", hello_hint(fault, arguments))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The command without its `{}` and without the folders of its paths.
    fn short_command(&self) -> String {
        let mut words = Vec::new();
        for word in &self.command {
            if PerFile::placeholder(word).is_none() {
                words.push(Path::new(word).file_name().unwrap_or(word).to_string_lossy());
            }
        }
        words.join(" ")
    }

    /// The ways in which it is run, as shell commands; none for the in-tree inspector.
    pub(super) fn usage(&self) -> Vec<String> {
        let on_file =
            |word: &OsString| PerFile::placeholder(word).map_or(word.clone(), |it| [it, FILE].concat().into());
        let own = Some(Vec::from_iter(self.command.iter().map(on_file))).filter(|words| !words.is_empty());
        self.tool.iter().flat_map(Tool::usage).chain(own).map(super::shell::command).collect()
    }

    /// The arguments that name this inspector again, with the claims that it was judged on. They end a command line.
    pub(super) fn arguments(&self, judged_on: &Scope) -> Vec<OsString> {
        let mut arguments = Vec::<OsString>::new();
        if let Some(tool) = &self.tool {
            arguments.extend(["--inspector".into(), tool.to_string().into()]);
        }
        // These arguments name no baseline, which may have given a command its scope, or pinned a list's meaning.
        let is_from_baseline = judged_on.claims() != judged_on.list().claims()
            || self.is_per_file() && *judged_on.list() != self.claims_after(PerFile::claims().into());
        if is_from_baseline {
            arguments.extend(["--claims".into(), judged_on.words().join(",").into()]);
        } else if let Some(list) = &self.scope.claims {
            arguments.extend(["--claims".into(), list.to_string().into()]);
        }
        let processors = Vec::from_iter(judged_on.processors()).join(",");
        if !processors.is_empty() && (self.is_per_file() || !self.scope.processors.is_empty()) {
            arguments.extend(["--processors".into(), processors.into()]);
        }
        if parse_timeout(DEFAULT_TIMEOUT) != Ok(self.timeout) {
            arguments.extend(["--timeout".into(), humantime::format_duration(self.timeout).to_string().into()]);
        }
        if !self.command.is_empty() {
            arguments.push("--".into());
            arguments.extend_from_slice(&self.command);
        }
        arguments
    }
}

fn tool_names() -> String {
    Vec::from_iter(Tool::all().map(|tool| tool.name())).join(", ")
}

fn tool_help() -> String {
    format!("A known tool, and the program to run if that has another name: {}", tool_names())
}

/// Reads `NAME[=PROGRAM]`.
fn parse_tool(text: &str) -> Result<Tool, String> {
    let (name, program) = match text.split_once('=') {
        Some((name, program)) => (name, Some(program.into())),
        None => (text, None),
    };
    if let Some(tool) = Tool::all().find(|tool| tool.name() == name) {
        Ok(tool.with_program(program))
    } else if let Some(meant) = Tool::all().find(|tool| name.contains(tool.usual_program())) {
        Err(format!("to name a program, write {}={}", meant.name(), Escaped(name)))
    } else {
        Err(format!("the known tools are {}; any other program goes after `--`", tool_names()))
    }
}

/// Adds where to get a version of the tool that can be judged.
fn with_tool_hint(error: ToolError, tool: &Tool) -> anyhow::Error {
    let debian = tool.on_debian();
    let flag = format!("--inspector {}={}", tool.name(), debian.program);
    match error {
        ToolError::Missing(_) => anyhow!("{error}\nOn Debian it is in the package {}; then use {flag}", debian.package),
        ToolError::TooOld { .. } => anyhow!("{error}; name a later one, as in {flag}"),
        other => other.into(),
    }
}

/// The usual cause of a failed greeting.
fn hello_hint(fault: &Fault, arguments: &[OsString]) -> String {
    let has_word = |end: &str| arguments.iter().any(|word| word.to_string_lossy().ends_with(end));
    let is_served = has_word("gfxconform.serve") || has_word("serve.js");
    match (fault.kind, is_served) {
        (FaultKind::Timeout, true) => "\nIf it is slow to start, raise --timeout.".to_owned(),
        (FaultKind::Timeout, false) => {
            "\nIt must flush its output after each reply. If it is slow to start, raise --timeout.".to_owned()
        }
        (_, true) => String::new(),
        (_, false) => {
            let mut hint = "\nIf it reads one file and exits, give {} as the argument for that file.".to_owned();
            if has_word(".py") {
                hint += "\nIf it defines an `Adapter`, start it with `python -m gfxconform.serve FILE`.";
            } else if has_word("js") || has_word("ts") {
                hint += "\nIf it exports an `adapter`, start it with `node node_modules/gfxconform/serve.js FILE`.";
            }
            hint
        }
    }
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    match humantime::parse_duration(text) {
        Ok(Duration::ZERO) => Err("it must be more than zero".to_owned()),
        parsed => parsed.map_err(|error| error.to_string()),
    }
}

fn parse_jobs(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= 256).ok_or("it must be from 1 to 256")
}
