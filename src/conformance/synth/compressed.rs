//! The header and the stream of a compressed bundle.

use std::io::Write;

use zstd::zstd_safe::CParameter;

use super::{Append, Built, TEXT, magics};
use crate::recipe::{Compression, CompressionDefect, Method};
use crate::spec::container::*;

const ZSTD_SKIPPABLE_FRAME: u64 = 0x184d_2a50;
const ZSTD_WINDOW_DESCRIPTOR: usize = 5;

pub(super) fn compressed(plain: &[u8], compression: &Compression) -> Built {
    use CompressionDefect::*;
    let defect = compression.defect;
    let plain = if defect == Some(NotABundle) { TEXT } else { compression.patched.as_deref().unwrap_or(plain) };
    let mut stream = stream(plain, compression)?;
    match defect {
        Some(BrokenStream) => stream[0] ^= 0x55,
        Some(BytesAfterStream) => stream.extend(b"surplus bytes"),
        _ => {}
    }
    let version = compression.header_version();
    // A version from the future is written with the layout of 3.
    let (total_width, inflated_width) = ccob_size_widths(version).unwrap_or((8, 8));
    let header_size = CCOB_MAGIC.len() + 4 + total_width + inflated_width + CCOB_HASH_SIZE;
    let method = match (defect, compression.method) {
        (Some(UnknownMethod), _) => 7,
        (_, Method::Zstd) => CCOB_ZSTD,
        (_, Method::Zlib) => CCOB_ZLIB,
    };
    let total = match defect {
        Some(TotalTooLarge) => 1 << 28,
        Some(TotalTooSmall) => header_size - 1,
        _ => header_size + stream.len(),
    };
    let inflated = match defect {
        Some(InflatedTooLarge) => plain.len() as u64 + 1,
        Some(InflatedTooSmall) => plain.len() as u64 - 1,
        Some(InflatedHuge) => u64::MAX,
        _ => plain.len() as u64,
    };
    let mut hash = fast_md5::digest(plain);
    hash[CCOB_HASH_SIZE - 1] ^= u8::from(defect == Some(WrongHash));

    let mut bytes = CCOB_MAGIC.to_vec();
    bytes.put(version.into(), 2);
    bytes.put(method.into(), 2);
    bytes.put(total as u64, total_width);
    bytes.put(inflated, inflated_width);
    bytes.extend(&hash[..CCOB_HASH_SIZE]);
    bytes.extend(&stream);
    match defect {
        Some(CutHeader) => bytes.truncate(header_size - 1),
        Some(CutStream) => bytes.truncate(header_size + stream.len() / 2),
        _ => {}
    }
    Ok(bytes)
}

fn stream(plain: &[u8], compression: &Compression) -> Built {
    let level = compression.level.unwrap_or(1);
    if compression.method == Method::Zlib {
        // Stored blocks leave the bundle's own magic, and those of its payloads, in plain sight.
        let level = flate2::Compression::new(if compression.magics_inside { 0 } else { level.into() });
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), level);
        encoder.write_all(plain)?;
        return Ok(encoder.finish()?);
    }
    let mut compressor = zstd::bulk::Compressor::new(level.into())?;
    compressor.set_parameter(CParameter::WindowLog(compression.window_log.unwrap_or(0).into()))?;
    compressor.set_parameter(CParameter::ContentSizeFlag(!compression.no_content_size))?;
    let mut stream = compressor.compress(plain)?;
    if let Some(log) = compression.window_log.filter(|_| compression.no_content_size) {
        // zstd has shrunk the window to the content, which an encoder of a stream cannot.
        stream[ZSTD_WINDOW_DESCRIPTOR] = (log - 10) << 3;
    }
    if compression.magics_inside {
        // zstd passes over a skippable frame, so its content stays in plain sight.
        let content = magics();
        stream.put(ZSTD_SKIPPABLE_FRAME, 4);
        stream.put(content.len() as u64, 4);
        stream.extend(content);
    }
    Ok(stream)
}
