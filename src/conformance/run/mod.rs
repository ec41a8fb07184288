//! Judging an inspector on a suite, and comparing the result with a baseline.
//!
//! To judge your own parser in your own tests, say what it handles and wrap it in a closure:
//!
//! ```
//! use gfxconform::adapter::{InProcess, Question};
//! use gfxconform::outcome::{Claim, Hello};
//! use gfxconform::{run, suite::Suite};
//! use serde_json::json;
//!
//! /// The parser under test. Its bug: only HSA objects have a code object version.
//! fn version(elf: &[u8]) -> Option<u32> {
//!     elf.get(8).map(|abi| u32::from(*abi) + 2)
//! }
//!
//! let claims = [Claim::Inspect, Claim::Bare, Claim::V4, Claim::V5, Claim::NonHsa, Claim::CodeObjectVersion];
//! let inspector = InProcess::new(Hello::new("mine", "0.1", claims.into()), |question| match question {
//!     Question::Inspect { bytes, .. } => json!({"objects": [{"code_object_version": version(bytes)}]}),
//!     _ => unreachable!("not claimed"),
//! });
//! let report = run::run(&Suite::embedded()?, &inspector, &run::Options::default())?;
//!
//! // In a test of your own: assert!(report.is_success(), "{report}");
//! assert!(report.summary.passed > 0);
//! assert_eq!(report.causes[0].traits, ["non-hsa"], "{report}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baseline;
mod causes;
pub(crate) mod examiner;
#[cfg(feature = "cli")]
pub(crate) mod examples;
#[cfg(feature = "cli")]
pub(crate) mod files;
#[doc(hidden)]
pub mod fuzz;
mod judge;
mod reduce;
mod results;
mod schedule;
mod shard;
mod threads;

#[cfg(test)]
pub(crate) use baseline::BaselineFile;
pub use baseline::{Baseline, BaselineError};
pub use causes::{Cause, Holds, SavedCase};
pub use judge::{Difference, judge};
pub use results::{
    CaseReport, CaseResult, CauseClass, Change, ChangeKind, CrashAtExit, Identity, Report, Summary, UnreadFile,
};
#[cfg(feature = "cli")]
pub(crate) use schedule::run_with_progress;
pub use schedule::{Error, Options, run};
pub use shard::{Shard, ShardError};
