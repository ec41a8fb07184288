//! The format version of what the product writes and reads back. Each format has its migrations beside its types.

/// Refuses a format version that is not from 1 to `newest`. `document` is what the message calls the thing that has it.
pub(crate) fn check_schema(document: &str, found: impl Into<u64>, newest: u32) -> Result<(), String> {
    let found = found.into();
    if (1..=u64::from(newest)).contains(&found) {
        return Ok(());
    }
    let readable = if newest == 1 { "1".to_owned() } else { format!("1 to {newest}") };
    Err(format!("{document} has schema {found}, and this release reads {readable}"))
}
