//! The limits on one file, and the messages about passing them.

use std::fmt::Display;
use std::io;

use super::error::FormatError;
use crate::spec::Rule;

/// The most work and memory that one file may take. Past any of these its status is `over-limit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The bytes that one compressed bundle or member of a package inflates to: 8 GiB.
    pub inflated_size: u64,
    /// All inflated bytes, as a multiple of the file's size: 1000. Any file may inflate to 512 MiB.
    pub inflation_ratio: u64,
    /// Archives, packages and compressed bundles inside one another: 8.
    pub nesting: u64,
    /// Maps and arrays inside one another in the metadata: 256.
    pub metadata_depth: u64,
    /// Entries, bundles and archive members together: 200,000.
    pub entries: u64,
    /// The bytes of an entry ID or an `amdhsa.target`: 4096.
    pub id_length: u64,
    /// Kernels: 4,000,000.
    pub kernels: u64,
    /// The bytes of one note section, symbol table, string table or other table: 256 MiB.
    pub table_size: u64,
    /// All bytes read, as a multiple of the file's inflated size: 4. Only parts that overlap come near it.
    pub read_ratio: u64,
    /// The bytes of the window of a zstd stream, or of the dictionary of an xz stream: 128 MiB.
    pub window_size: u64,
    /// What messages call the limits, where that is not the name of the field.
    pub(crate) names: &'static [(Limit, &'static str)],
}

impl Limits {
    pub(crate) const DEFAULT: Limits = Limits {
        inflated_size: 8 << 30,
        inflation_ratio: 1000,
        nesting: 8,
        metadata_depth: 256,
        entries: 200_000,
        id_length: 4096,
        kernels: 4_000_000,
        table_size: 256 << 20,
        read_ratio: 4,
        window_size: 128 << 20,
        names: &[],
    };

    /// The error for input that passes `limit`. Its message ends with the limit's name, so that a user can raise it.
    pub(super) fn exceeded(&self, limit: Limit, how: impl Display) -> OverLimit {
        match self.names.iter().find(|(named, _)| *named == limit) {
            Some((_, name)) => OverLimit(format!("{how} ({name})")),
            None => OverLimit(format!("{how} (Limits::{limit})")),
        }
    }

    pub(super) fn check_id_length(&self, length: u64) -> Result<(), OverLimit> {
        let limit = self.id_length;
        if length > limit {
            let how = format_args!("an ID has {length} bytes, and the limit is {limit}");
            return Err(self.exceeded(Limit::IdLength, how));
        }
        Ok(())
    }

    /// Checks the size of one compressed bundle or member, which is kept whole.
    pub(super) fn check_inflated_size(&self, size: u64) -> Result<(), OverLimit> {
        let limit = self.inflated_size;
        if size > limit {
            let how = format_args!("it inflates to {size} bytes, and the limit is {limit}");
            return Err(self.exceeded(Limit::InflatedSize, how));
        }
        Ok(())
    }

    pub(super) fn metadata_too_deep(&self) -> OverLimit {
        self.exceeded(Limit::MetadataDepth, format_args!("the metadata nests over {} deep", self.metadata_depth))
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::DEFAULT
    }
}

/// One of the [`Limits`]. It prints as the name of its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Limit {
    InflatedSize,
    InflationRatio,
    Nesting,
    MetadataDepth,
    Entries,
    IdLength,
    Kernels,
    TableSize,
    ReadRatio,
    WindowSize,
}

/// One part of a file is refused because it passes a limit. The rest of the file can still be read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct OverLimit(pub String);

impl OverLimit {
    pub fn at(self, place: u64) -> FormatError {
        FormatError::new(Rule::LimitResources, place, self.0)
    }

    /// Whether a stream has failed because of a limit. Any other failure is damage.
    pub fn is_cause_of(error: &io::Error) -> bool {
        error.kind() == io::ErrorKind::QuotaExceeded
    }
}

impl From<OverLimit> for io::Error {
    fn from(error: OverLimit) -> io::Error {
        io::Error::new(io::ErrorKind::QuotaExceeded, error)
    }
}
