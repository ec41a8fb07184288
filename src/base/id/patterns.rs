//! The grammar as regular expressions, for other languages. `tests/grammar/patterns.rs` holds them to the PEGs.
//!
//! They use only what Python, JavaScript and PCRE read alike. No endless repetition holds another, or borders on one
//! over the same characters, so a backtracking engine takes linear time.

use crate::outcome::Form;
use crate::spec::{Processor, SPIRV_PROCESSOR};

/// `$` would also match in front of a last line break, but for JavaScript.
const END: &str = r"(?![\s\S])";
const WORD_END: &str = "(?![A-Za-z0-9])";
const FIELD: &str = "[A-Za-z0-9_.]";
const GENERIC: &str = "gfx[0-9]+(?:-[0-9]+)?-generic";
const PLUS_NAME: &str = "(?:sramecc|sram-ecc|xnack)";
const DEVICE_KINDS: &str = "hipv4|hip|openmp|hcc|sycl";

/// A regular expression that matches just the well-formed IDs of a form, with groups written as `(?<name>…)`. What an ID
/// must also mean is left to the processor table.
///
/// ```
/// let pattern = gfxconform::id::pattern(gfxconform::outcome::Form::Target);
/// assert!(pattern.contains("(?<processor>") && pattern.contains("(?<features>"));
/// ```
pub fn pattern(form: Form) -> String {
    match form {
        Form::Target => format!("^{}{END}", target(false)),
        Form::Note => format!("^{}{END}", amdgpu("", END)),
        Form::Bundle => {
            let end = format!(r"\x00*{END}");
            let (amdgpu, foreign) = (amdgpu("-?", &end), foreign(&end));
            // The kind is captured ahead, since no name may stand for two groups.
            format!(
                "^(?=(?<kind>host|{DEVICE_KINDS})-)\
                 (?:(?:{DEVICE_KINDS})-{amdgpu}|(?:host-|(?:{DEVICE_KINDS})-(?!amdgcn|amdgpu)){foreign}){end}"
            )
        }
    }
}

/// The names that do not start with `gfx`.
fn other_names() -> String {
    let aliases = Processor::all().iter().flat_map(|processor| processor.aliases).copied();
    Vec::from_iter([SPIRV_PROCESSOR].into_iter().chain(aliases)).join("|")
}

fn target(may_lack_processor: bool) -> String {
    let numbered = format!("(?!{GENERIC})gfx[0-9]+[0-9a-f]{{2}}(?:-(?!{PLUS_NAME}{WORD_END})[a-z][a-z0-9]*)?");
    let mut processor = format!("(?<processor>{GENERIC}|{numbered}|{})", other_names());
    if may_lack_processor {
        processor = format!("(?:{processor}|(?=:))");
    }
    format!(r"(?<target>{processor}(?<features>(?::(?:sramecc|xnack)[+\-])+|(?:\+{PLUS_NAME})+)?)")
}

/// An AMDGPU triple and what follows it. `suffix` may follow a target ID, and `end` is that of the whole text.
fn amdgpu(suffix: &str, end: &str) -> String {
    let architecture = format!("(?<architecture>amdgcn|amdgpu(?<subarch>[0-9]{FIELD}*)?)");
    let triple = format!("{architecture}-(?<vendor>amd|mesa|hsa|unknown|)-(?<os>amdhsa|amdpal|mesa3d|unknown|)");
    let environment = format!("(?<environment>(?![Gg][Ff][Xx]|(?:{}){WORD_END}){FIELD}+)", other_names());
    // After three fields, the processor follows at once.
    format!("{triple}(?:-(?:{environment}?(?:-|(?={end}))|(?=[a-z]))(?:{}{suffix})?)?", target(true))
}

/// The rest of an entry ID for the host or another architecture.
fn foreign(end: &str) -> String {
    let triple = format!("(?<foreign_triple>{FIELD}+(?:(?:-{FIELD}*){{3}}|(?:-{FIELD}*){{0,2}}(?={end})))");
    format!(r"{triple}(?:-(?:(?<foreign_target>{FIELD}[A-Za-z0-9_.\-]*)|-)?)?")
}
