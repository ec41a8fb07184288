//! What a reply would take in memory once it is parsed, which can be over a hundred times its length.

/// What any reply may take. A right one of the built-in suite takes up to half of it.
const FLOOR: usize = 256 << 20;
/// What it may take beyond that for each byte of the file, since a compressed library has many kernels; and at most.
const PER_FIXTURE_BYTE: usize = 256;
const CEILING: usize = 3 << 29;

/// About what a map, a list and each key or further item take, in the JSON tree or in the check of its schema.
const MAP: usize = 640;
const LIST: usize = 320;
const ITEM: usize = 32;

/// Refuses a reply that has far more values than any outcome of its file.
pub(super) fn check(json: &[u8], fixture_size: usize) -> Result<(), String> {
    let limit = fixture_size.saturating_mul(PER_FIXTURE_BYTE).saturating_add(FLOOR).min(CEILING);
    if json.len() <= limit / MAP || footprint(json) <= limit {
        return Ok(());
    }
    Err(format!("the reply has too many values: reading them would take over {} MiB", limit >> 20))
}

/// Without the text of its strings, which takes no more than it does in the reply.
fn footprint(json: &[u8]) -> usize {
    let (mut bytes, mut is_in_string, mut footprint) = (json.iter(), false, 0usize);
    while let Some(byte) = bytes.next() {
        match (byte, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'{', false) => footprint = footprint.saturating_add(MAP),
            (b'[', false) => footprint = footprint.saturating_add(LIST),
            (b',' | b':', false) => footprint = footprint.saturating_add(ITEM),
            _ => {}
        }
    }
    footprint
}
