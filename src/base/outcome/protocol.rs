//! The messages of the stream transport.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{ClaimList, Claims, Form};

/// The version of the stream protocol.
pub const PROTOCOL: u32 = 1;

/// In the ID of an exported request, what marks a case's sound twin. No case's own ID can hold it.
#[cfg(feature = "runner")]
pub(crate) const TWIN_MARK: &str = "~twin";

/// One line on an inspector's standard input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "op", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Request {
    /// Asks who the inspector is and what it claims.
    #[non_exhaustive]
    Hello {
        /// The runner's protocol version.
        protocol: u32,
    },
    /// Asks for the outcome of a file.
    #[non_exhaustive]
    Inspect {
        /// The file. Its name says nothing about its case.
        path: PathBuf,
        /// Select only objects with one of these targets; all if empty.
        #[serde(default)]
        targets: Vec<String>,
        /// Say whether each object loads on this device.
        #[serde(default)]
        device: Option<String>,
    },
    /// Asks for the outcome of an ID.
    #[non_exhaustive]
    Parse {
        /// Which grammar applies.
        form: Form,
        /// The ID.
        text: String,
    },
    /// Asks which payload of a file's one bundle a device should load.
    #[non_exhaustive]
    Pick {
        /// The file. Its name says nothing about its case.
        path: PathBuf,
        /// The target ID of the device.
        device: String,
    },
    /// Asks whether code for a target runs on a device.
    #[non_exhaustive]
    Runs {
        /// The target ID of the code. It is valid.
        target: String,
        /// The target ID of the device. It is valid.
        device: String,
    },
}

/// The reply to `hello`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hello {
    /// The inspector's protocol version.
    pub protocol: u32,
    /// Its name, for reports.
    pub name: String,
    /// Its version, for reports.
    #[serde(default)]
    pub version: String,
    /// What it handles: claims, groups, profiles and `all`; `no-NAME` takes one away. Any other word is an error.
    pub claims: Vec<String>,
    /// The processors that it handles, as names or patterns such as `gfx11*`; all if there is none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub processors: Vec<String>,
}

impl Hello {
    /// The greeting of an inspector that speaks the current protocol. It also claims each trait of an input, unless
    /// [`Hello::without`] takes that away.
    pub fn new(name: &str, version: &str, claims: Claims) -> Hello {
        let (name, version) = (name.to_owned(), version.to_owned());
        Hello { protocol: PROTOCOL, name, version, claims: claims.names(), processors: Vec::new() }
    }

    /// Takes claims away, as `no-NAME` does.
    pub fn without(mut self, claims: impl Into<Claims>) -> Hello {
        self.claims.extend(ClaimList::default().without(claims.into()).words().map(str::to_owned));
        self
    }
}
