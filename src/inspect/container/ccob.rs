//! The compressed bundle.

use std::io::{self, BufRead, BufReader, Read};

use md5::{Digest, Md5};
use zstd::stream::raw::Operation;
use zstd::zstd_safe::{MAGIC_SKIPPABLE_MASK, MAGIC_SKIPPABLE_START, MAGICNUMBER};

use super::{Next, Run, bundle, text};
use crate::inspect::inflate::{self, Fault};
use crate::inspect::region::{Cursor, Region, little_endian};
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::{BUNDLE_MAGIC, CCOB_HASH_SIZE, CCOB_MAGIC, CCOB_ZLIB, CCOB_ZSTD, ccob_size_widths};

const LONGEST_HEADER: u64 = 32;
const INPUT_BUFFER: u64 = 128 << 10;

struct Header {
    method: u16,
    /// Version 1 has none.
    total_size: Option<u64>,
    inflated_size: u64,
    hash: u64,
    size: u64,
}

enum Unreadable {
    Cut,
    Version(u16),
}

impl Header {
    fn read(ccob: &Region) -> Result<Header, Unreadable> {
        let head = ccob.peek(0, LONGEST_HEADER);
        let mut rest = head.strip_prefix(CCOB_MAGIC).ok_or(Unreadable::Cut)?;
        let mut field = |width| rest.split_off(..width).map(little_endian).ok_or(Unreadable::Cut);
        let (version, method) = (field(2)? as u16, field(2)? as u16);
        let (total_width, inflated_width) = ccob_size_widths(version).ok_or(Unreadable::Version(version))?;
        let total_size = Some(field(total_width)?).filter(|_| total_width > 0);
        let (inflated_size, hash) = (field(inflated_width)?, field(CCOB_HASH_SIZE)?);
        Ok(Header { method, total_size, inflated_size, hash, size: (head.len() - rest.len()) as u64 })
    }

    /// The total size, if there is one and it can be true.
    fn end(&self, ccob: &Region) -> Option<u64> {
        self.total_size.filter(|total| (self.size..=ccob.len()).contains(total))
    }
}

/// Whether a search has found a header, and not four bytes that happen to spell the magic.
pub(super) fn is_plausible(ccob: &Region) -> bool {
    Header::read(ccob).is_ok_and(|header| matches!(header.method, CCOB_ZLIB | CCOB_ZSTD))
}

/// Adds up the headers of a run of compressed bundles, so that a bomb in many parts is refused before any is inflated.
pub(super) fn foresee(run: &Region) {
    let budget = run.budget();
    let (mut rest, mut total, mut count) = (run.clone(), 0u64, 0);
    while let Ok(header) = Header::read(&rest)
        && let Some(end) = header.end(&rest).filter(|_| count < budget.limits.entries)
    {
        // One that is too large by itself is refused alone.
        if budget.admits(header.inflated_size) {
            total = total.saturating_add(header.inflated_size);
        }
        count += 1;
        rest = rest.from(rest.first_nonzero(end).unwrap_or(rest.len()));
    }
    budget.foresee(run.place(0), total);
}

/// Reads the compressed bundle at the start of `ccob`, which reaches to the end of its container.
pub(super) fn read<'a>(scan: &mut Scan<'a>, ccob: &Region<'a>, index: u64) -> Next {
    let place = ccob.place(0);
    let header = match Header::read(ccob) {
        Ok(header) => header,
        Err(Unreadable::Cut) => {
            scan.report(Rule::CcobTotalSize, place, "the header of a compressed bundle is cut short");
            return Next::At(ccob.len());
        }
        Err(Unreadable::Version(version)) => {
            scan.report_version(Rule::CcobKnownVersion, place, "a compressed bundle", version.into());
            return Next::Search(1);
        }
    };
    match inflate(scan, ccob, &header) {
        Ok((plain, end)) => {
            scan.descend(place, None, |scan| read_inflated(scan, &plain, index));
            scan.inflated(plain.len());
            Next::At(end)
        }
        Err((rule, message, reached)) => {
            scan.report(rule, place, format_args!("compressed bundle: {message}"));
            let ends_there =
                |&end: &u64| ccob.first_nonzero(end).is_none_or(|next| Run::Bundles.starts(&ccob.from(next)));
            // A total size that has not been shown wrong, and that leads to the next bundle, is believed.
            let end = header.end(ccob).filter(|_| rule != Rule::CcobTotalSize).filter(ends_there);
            end.map_or(Next::Search(reached), Next::At)
        }
    }
}

/// Returns the plain bundle and the end of the stream; or the rule that is broken, how, and how far the stream is sound.
fn inflate<'a>(
    scan: &mut Scan<'a>,
    ccob: &Region<'a>,
    header: &Header,
) -> Result<(Region<'a>, u64), (Rule, String, u64)> {
    let refuse = |rule, message| (rule, message, header.size);
    let codec = match header.method {
        CCOB_ZLIB => Codec::Zlib(flate2::Decompress::new(true)),
        CCOB_ZSTD => {
            Codec::Zstd(zstd::stream::raw::Decoder::new().map_err(|it| refuse(Rule::CcobStream, it.to_string()))?)
        }
        method => {
            return Err(refuse(Rule::CcobKnownMethod, format!("method {method} is neither zlib (0) nor zstd (1)")));
        }
    };
    let end = match header.total_size {
        Some(total) => header.end(ccob).ok_or_else(|| {
            refuse(Rule::CcobTotalSize, format!("its total size is {total}, and {} bytes are there", ccob.len()))
        })?,
        None => ccob.len(),
    };
    let size = header.inflated_size;
    scan.budget.inflate(size).map_err(|message| refuse(Rule::LimitResources, message))?;

    let (mut stream, mut hash) = (Stream::new(codec, ccob.clip(header.size, end - header.size), size), Md5::new());
    let data = inflate::inflate(&mut stream, size, Some(&mut hash), scan.budget).map_err(|fault| match fault {
        Fault::Short(found) => refuse(Rule::CcobInflatedSize, format!("it inflates to {found} bytes, not {size}")),
        Fault::Long => refuse(Rule::CcobInflatedSize, format!("it inflates to more than {size} bytes")),
        Fault::Stream(error) if error.kind() == io::ErrorKind::UnexpectedEof && end < ccob.len() => {
            refuse(Rule::CcobTotalSize, format!("its stream goes on past its total size of {end}"))
        }
        Fault::Stream(error) => refuse(Rule::CcobStream, format!("its stream does not inflate: {error}")),
    })?;
    let reached = header.size + stream.consumed;
    if header.total_size.is_some_and(|total| total != reached) {
        return Err((
            Rule::CcobTotalSize,
            format!("its total size is {end}, and its stream ends at {reached}"),
            reached,
        ));
    }
    let found = little_endian(&hash.finalize()[..CCOB_HASH_SIZE]);
    if found != header.hash {
        let (recorded, found) = (header.hash.swap_bytes(), found.swap_bytes());
        let message =
            format_args!("compressed bundle: its hash is {recorded:016x}, and that of its content is {found:016x}");
        scan.report(Rule::CcobHash, ccob.place(header.size - CCOB_HASH_SIZE as u64), message);
    }
    Ok((Region::new(data, size, scan.budget, Some(ccob.place(0))), reached))
}

fn read_inflated<'a>(scan: &mut Scan<'a>, plain: &Region<'a>, index: u64) {
    if *plain.peek(0, BUNDLE_MAGIC.len() as u64) == *BUNDLE_MAGIC.as_bytes() {
        if let Next::At(end) = bundle::read(scan, plain, index)
            && let Some(junk) = plain.first_nonzero(end)
        {
            let rest = plain.from(junk);
            if Run::Bundles.junk(scan, &rest, false) < rest.len() {
                scan.report(Rule::CcobStream, plain.place(0), "compressed bundle: it inflates to more than one bundle");
            }
        }
    } else if !text::read(scan, plain, Some(index)) {
        scan.report(Rule::CcobStream, plain.place(0), "compressed bundle: what it inflates to is no bundle");
    }
}

enum Codec {
    Zlib(flate2::Decompress),
    Zstd(zstd::stream::raw::Decoder<'static>),
}

/// Inflates a stream that other data may follow, and counts its bytes.
struct Stream<'a> {
    codec: Codec,
    region: Region<'a>,
    input: BufReader<Cursor<'a>>,
    consumed: u64,
    ended: bool,
}

impl<'a> Stream<'a> {
    fn new(codec: Codec, region: Region<'a>, inflated_size: u64) -> Stream<'a> {
        // Version 1 does not say where it ends, and a small bundle should not read far into the next.
        let capacity = (inflated_size + LONGEST_HEADER).min(region.len()).min(INPUT_BUFFER);
        let input = BufReader::with_capacity(capacity as usize, region.cursor());
        Stream { codec, region, input, consumed: 0, ended: false }
    }

    /// A zstd stream is any number of frames, some of them skippable.
    fn frame_follows(&self) -> bool {
        let magic = little_endian(&self.region.peek(self.consumed, 4)) as u32;
        magic == MAGICNUMBER || magic & MAGIC_SKIPPABLE_MASK == MAGIC_SKIPPABLE_START
    }
}

impl Read for Stream<'_> {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        while !self.ended {
            let input = self.input.fill_buf()?;
            let (read, written, frame_ended) = match &mut self.codec {
                Codec::Zlib(zlib) => {
                    let before = (zlib.total_in(), zlib.total_out());
                    self.ended =
                        zlib.decompress(input, output, flate2::FlushDecompress::None)? == flate2::Status::StreamEnd;
                    ((zlib.total_in() - before.0) as usize, (zlib.total_out() - before.1) as usize, false)
                }
                Codec::Zstd(zstd) => {
                    let status = zstd.run_on_buffers(input, output)?;
                    (status.bytes_read, status.bytes_written, status.remaining == 0)
                }
            };
            self.input.consume(read);
            self.consumed += read as u64;
            self.ended |= frame_ended && !self.frame_follows();
            if written > 0 {
                return Ok(written);
            }
            if read == 0 && !frame_ended && !self.ended {
                return Err(io::Error::new(io::ErrorKind::UnexpectedEof, "it is cut short"));
            }
        }
        Ok(0)
    }
}
