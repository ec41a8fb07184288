//! An inspector's standard error: its end, to be shown, and the signs in it of how the inspector died.
//!
//! Many runtimes end a crashed program with an ordinary exit code, and only their report tells that from a refusal. A
//! report can be far longer than what is kept, so each line is looked at as it passes.

use std::io::{self, Write};
use std::sync::LazyLock;

use regex::bytes::{RegexSet, RegexSetBuilder};

use crate::outcome::shortened;

/// How many bytes of the end are kept.
const TAIL: usize = 2048;
/// How many bytes of a line are looked at, and how many characters of it are quoted.
const LINE: usize = 1024;
const QUOTE: usize = 200;

/// What a line shows, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    /// The last line of a sanitizer's report that says anything, with the place of the fault.
    SanitizerSummary,
    /// A memory error or undefined behaviour. It is a crash even if the program goes on, as it does under UBSan.
    Sanitizer,
    /// A panic, or a module or a name that is not there. It is a crash unless the program catches it and answers.
    Panic,
    /// An exception, if the program then ends without an answer.
    StackTrace,
}

/// Each sign with a pattern for its lines, the gravest first. Colours may stand between the parts of a report.
const PATTERNS: &[(Sign, &str)] = &[
    (Sign::SanitizerSummary, r"SUMMARY: \w+Sanitizer: "),
    (Sign::Sanitizer, r"(ERROR|WARNING): \w+Sanitizer: "),
    // UBSan, Go's race detector, Valgrind.
    (Sign::Sanitizer, r"(:\d+:\d+|<unknown>):\S* runtime error: "),
    (Sign::Sanitizer, r"^WARNING: DATA RACE$"),
    (Sign::Sanitizer, r"^==\d+== Invalid (read|write|free)"),
    // Rust, Go, LLVM, Node.js.
    (Sign::Panic, r"thread '.*' (\(\d+\) )?panicked at "),
    (Sign::Panic, r"^panic: |^goroutine \d+ .*\[.*\]:$"),
    (Sign::Panic, r"^PLEASE submit a bug report to "),
    (Sign::Panic, r"^ReferenceError: |^ +code: '(ERR_)?MODULE_NOT_FOUND'"),
    // Python; Node.js, Java and .NET; Deno and PHP; Ruby; Julia and Lua.
    (Sign::StackTrace, r"Traceback \(most recent call last\):$"),
    (Sign::StackTrace, r"^Node\.js v\d|^Exception in thread |^Unhandled exception"),
    (Sign::StackTrace, r"\bUncaught "),
    (Sign::StackTrace, r":\d+:in [`']"),
    (Sign::StackTrace, r"^(Stacktrace|stack traceback):$"),
];

static MATCHER: LazyLock<RegexSet> = LazyLock::new(|| {
    let patterns = PATTERNS.iter().map(|(_, pattern)| pattern);
    RegexSetBuilder::new(patterns).unicode(false).build().expect("a test builds these patterns")
});

/// Python's missing modules and names. They count only as the last line, since a traceback also shows those that were
/// caught.
const LAST_LINES: [&str; 4] = ["NameError: ", "UnboundLocalError: ", "ImportError: ", "ModuleNotFoundError: "];

/// Standard error as it is written.
#[derive(Default)]
pub(super) struct StderrWatch {
    tail: Vec<u8>,
    /// The start of the line that has not ended yet.
    line: Vec<u8>,
    gravest: Option<(Sign, String)>,
}

/// What is left of standard error.
pub(super) struct Stderr {
    pub tail: String,
    /// The gravest sign, with its first line.
    pub sign: Option<(Sign, String)>,
}

impl Write for StderrWatch {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            // A map of memory follows the summary, and would push the stack traces out.
            if let Some((Sign::SanitizerSummary, _)) = self.gravest {
                break;
            }
            self.tail.extend_from_slice(piece);
            self.line.extend(piece.iter().take(LINE - self.line.len()));
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
        self.tail.drain(..self.tail.len().saturating_sub(TAIL));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl StderrWatch {
    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        let line = line.trim_ascii_end();
        if !line.is_empty()
            && let Some(index) = MATCHER.matches(line).iter().next()
        {
            self.note(PATTERNS[index].0, &String::from_utf8_lossy(line));
        }
    }

    fn note(&mut self, sign: Sign, line: &str) {
        if self.gravest.as_ref().is_none_or(|(gravest, _)| sign < *gravest) {
            self.gravest = Some((sign, shortened(line.trim(), QUOTE).into_owned()));
        }
    }

    pub fn finish(mut self) -> Stderr {
        self.end_line();
        let tail = String::from_utf8_lossy(self.tail.trim_ascii()).into_owned();
        if let Some(last) = tail.lines().last().filter(|last| LAST_LINES.iter().any(|start| last.starts_with(start))) {
            self.note(Sign::Panic, last);
        }
        Stderr { tail, sign: self.gravest }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Written in pieces that end anywhere, and followed by more than is kept.
    fn sign(report: &str) -> Option<Sign> {
        let mut watch = StderrWatch::default();
        for piece in format!("{report}\r\n{}", "  more\n".repeat(TAIL)).as_bytes().chunks(7) {
            watch.write_all(piece).unwrap();
        }
        watch.finish().sign.map(|(sign, _)| sign)
    }

    #[test]
    fn the_report_of_each_runtime_is_recognised() {
        for (report, expected) in [
            ("==7==ERROR: AddressSanitizer: SEGV\nSUMMARY: AddressSanitizer: SEGV a.cpp:3", Sign::SanitizerSummary),
            ("==7==ERROR: LeakSanitizer: detected memory leaks", Sign::Sanitizer),
            ("==7==WARNING: MemorySanitizer: use-of-uninitialized-value", Sign::Sanitizer),
            ("a.cpp:3:14: runtime error: signed integer overflow", Sign::Sanitizer),
            ("\x1b[1ma.cpp:3:14:\x1b[1m\x1b[31m runtime error: \x1b[1m\x1b[0mshift", Sign::Sanitizer),
            ("==7== Invalid read of size 8", Sign::Sanitizer),
            ("thread 'main' panicked at src/main.rs:2:5:", Sign::Panic),
            ("thread '<unnamed>' (4711) panicked at src/main.rs:2:5:", Sign::Panic),
            ("panic: runtime error: index out of range [8] with length 3", Sign::Panic),
            ("fatal error: stack overflow\n\ngoroutine 1 gp=0xc000002380 m=0 [running]:", Sign::Panic),
            ("ReferenceError: x is not defined\nNode.js v20.1.0", Sign::Panic),
            ("Traceback (most recent call last):\nImportError: caught\nValueError: cut", Sign::StackTrace),
            ("Exception in thread \"main\" java.nio.BufferUnderflowException", Sign::StackTrace),
            ("a.rb:3:in `read': cut (EOFError)", Sign::StackTrace),
        ] {
            assert_eq!(sign(report), Some(expected), "{report}");
        }
    }

    #[test]
    fn a_complaint_is_no_report() {
        for complaint in [
            "fatal error: the file is cut",
            "runtime error: no bundle",
            "error: no need to panic: the file is cut",
            "built with AddressSanitizer",
            "==7==WARNING: AddressSanitizer failed to allocate 0xffffffff bytes",
        ] {
            assert_eq!(sign(complaint), None, "{complaint}");
        }
    }
}
