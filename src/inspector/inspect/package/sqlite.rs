//! Tells the SQLite databases in which libraries keep compiled kernels from all others. None is read further.

use std::io::{self, Read};

/// A database has its schema in its first pages.
const SCHEMA_SIZE: u64 = 256 << 10;
/// The names in a schema that show a database of kernels: MIOpen's column, and rocFFT's table.
const KERNEL_SCHEMAS: [&str; 2] = ["kernel_blob", "cache_v1"];

pub(in crate::inspector::inspect) fn holds_kernels(database: &mut dyn Read) -> io::Result<bool> {
    let mut front = Vec::new();
    database.take(SCHEMA_SIZE).read_to_end(&mut front)?;
    Ok(KERNEL_SCHEMAS.iter().any(|name| memchr::memmem::find(&front, name.as_bytes()).is_some()))
}
