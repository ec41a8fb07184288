//! The compressed bundle.

use std::collections::VecDeque;
use std::{io, iter};

use fast_md5::Md5;
use zstd::zstd_safe::MAGICNUMBER;

use super::{Next, Run, bundle, text};
use crate::inspect::entry::Context;
use crate::inspect::inflate::{self, Fault};
use crate::inspect::options::Depth;
use crate::inspect::region::{Region, little_endian};
use crate::inspect::scan::Scan;
use crate::inspect::stream::{Codec, Stream};
use crate::inspect::{Limits, codec, parallel};
use crate::spec::Rule;
use crate::spec::container::{BUNDLE_MAGIC, CCOB_HASH_SIZE, CCOB_MAGIC, CCOB_ZLIB, CCOB_ZSTD, ccob_size_widths};

const LONGEST_HEADER: u64 = 32;
/// The first byte of a zlib stream with the usual window. With the second, it is a multiple of 31.
const ZLIB_DEFLATE: u8 = 0x78;
/// So many bundles, of so many inflated bytes together, are inflated at once.
const BATCH: usize = 256;
const BATCH_SIZE: u64 = 16 << 20;
/// Large bundles may come to this, so that each core has some.
const LARGEST_BATCH_SIZE: u64 = 64 << 20;
/// A shallow reading looks for the table in so many bytes, which hold that of a thousand entries.
const FRONT: u64 = 64 << 10;

struct Header {
    version: u16,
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
        Ok(Header { version, method, total_size, inflated_size, hash, size: (head.len() - rest.len()) as u64 })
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

/// Whether ordinary data starts with a compressed bundle: with a header, and right behind it the start of its stream.
pub(super) fn is_embedded(ccob: &Region) -> bool {
    Header::read(ccob).is_ok_and(|header| {
        let is_inside = header.total_size.is_none() || header.end(ccob).is_some();
        let starts_stream = match (header.method, &*ccob.peek(header.size, 4)) {
            (CCOB_ZSTD, magic) => magic == MAGICNUMBER.to_le_bytes(),
            (CCOB_ZLIB, &[ZLIB_DEFLATE, flags, ..]) => u16::from_be_bytes([ZLIB_DEFLATE, flags]).is_multiple_of(31),
            _ => false,
        };
        is_inside && starts_stream
    })
}

/// The compressed bundles that follow one another from the start of `run`, as far as their total sizes lead.
fn chain<'a>(run: &Region<'a>) -> impl Iterator<Item = (Region<'a>, Header)> {
    let mut rest = run.clone();
    iter::from_fn(move || {
        let (ccob, header) = (rest.clone(), Header::read(&rest).ok()?);
        rest = ccob.from(ccob.first_nonzero(header.end(&ccob)?).unwrap_or(ccob.len()));
        Some((ccob, header))
    })
}

/// Adds up the headers of a run, so that a bomb in many parts is refused before any is inflated.
pub(super) fn foresee(run: &Region) {
    let budget = run.budget();
    let sizes = chain(run).zip(0..budget.limits.entries).map(|((_, header), _)| header.inflated_size);
    // One that is too large by itself is refused alone.
    budget.foresee(run.place(0), sizes.filter(|&size| budget.admits(size)).fold(0, u64::saturating_add));
}

struct Inflated<'a> {
    plain: Region<'a>,
    /// Absent unless all is checked.
    hash: Option<u64>,
    /// Where the stream ends.
    end: u64,
}

/// The rule that is broken, how, and how far the stream is sound.
type Inflation<'a> = Result<Inflated<'a>, (Rule, String, u64)>;

/// Bundles that have been inflated ahead of the walk, on all cores. Each is known by its distance from the run's end.
#[derive(Default)]
pub(super) struct Ahead<'a>(VecDeque<(u64, Inflation<'a>)>);

impl<'a> Ahead<'a> {
    fn take(&mut self, ccob: &Region<'a>, header: &Header, depth: Depth) -> Inflation<'a> {
        // After damage the walk can go another way than the chain.
        self.0.retain(|(distance, _)| *distance <= ccob.len());
        if self.0.is_empty() {
            let (mut count, mut total) = (0, 0u64);
            let fits = |(_, header): &(Region, Header)| {
                (count, total) = (count + 1, total.saturating_add(header.inflated_size));
                total <= BATCH_SIZE || total <= LARGEST_BATCH_SIZE && count <= 2 * rayon::current_num_threads()
            };
            let batch: Vec<_> = chain(ccob).take(BATCH).take_while(fits).collect();
            let work = |(ccob, header): &(Region<'a>, Header)| (ccob.len(), inflate(ccob, header, depth));
            let size: u64 = batch.iter().map(|(_, header)| header.inflated_size).sum();
            self.0 = parallel::map(&batch, size, work).into();
        }
        self.0
            .pop_front_if(|(distance, _)| *distance == ccob.len())
            .map_or_else(|| inflate(ccob, header, depth), |it| it.1)
    }
}

/// Reads the compressed bundle at the start of `ccob`, which reaches to the end of its container.
pub(super) fn read<'a>(scan: &mut Scan<'a>, ccob: &Region<'a>, index: u64, ahead: &mut Ahead<'a>) -> Next {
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
    match ahead.take(ccob, &header, scan.options.depth) {
        Ok(Inflated { plain, hash, end }) => {
            if let Some(hash) = hash.filter(|hash| *hash != header.hash) {
                let (recorded, found) = (header.hash.swap_bytes(), hash.swap_bytes());
                let message = format_args!(
                    "compressed bundle: its hash is {recorded:016x}, and that of its content is {found:016x}"
                );
                scan.report(Rule::CcobHash, ccob.place(header.size - CCOB_HASH_SIZE as u64), message);
            }
            let context = Context { compression: Some(header.version), ..scan.next_stream(end) };
            scan.within(context, |scan| scan.descend(place, None, |scan| read_inflated(scan, &plain, index)));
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

fn codec_of(header: &Header, limits: &Limits) -> Result<Codec, (Rule, String)> {
    match header.method {
        CCOB_ZLIB => Ok(Codec::Deflate(codec::Deflate::new(true))),
        CCOB_ZSTD => {
            codec::zstd_decoder(limits).map(Codec::Zstd).map_err(|error| (Rule::CcobStream, error.to_string()))
        }
        method => Err((Rule::CcobKnownMethod, format!("method {method} is neither zlib (0) nor zstd (1)"))),
    }
}

/// What a stream inflates to, with only the front there; if that has the whole of a sound table.
fn table_alone<'a>(ccob: &Region<'a>, header: &Header, packed: Region<'a>) -> Option<Region<'a>> {
    let (budget, size) = (ccob.budget(), header.inflated_size);
    let (stream, front) = (Stream::new(codec_of(header, &budget.limits).ok()?, packed, FRONT), size.min(FRONT));
    let data = inflate::front(stream, front, None, budget).ok()?;
    let plain = Region::new(data, front, budget, Some(ccob.place(0))).into_front_of(size);
    bundle::end_of_sound_table(&plain).filter(|&end| end <= front)?;
    budget.grow(size - front);
    Some(plain)
}

fn inflate<'a>(ccob: &Region<'a>, header: &Header, depth: Depth) -> Inflation<'a> {
    let budget = ccob.budget();
    let refuse = |rule, message| (rule, message, header.size);
    let codec = codec_of(header, &budget.limits).map_err(|(rule, message)| refuse(rule, message))?;
    let end = match header.total_size {
        Some(total) => header.end(ccob).ok_or_else(|| {
            refuse(Rule::CcobTotalSize, format!("its total size is {total}, and {} bytes are there", ccob.len()))
        })?,
        None => ccob.len(),
    };
    let size = header.inflated_size;
    budget.inflate(size).map_err(|message| refuse(Rule::LimitResources, message))?;

    let packed = ccob.clip(header.size, end - header.size);
    // Only its stream tells where a bundle of version 1 ends.
    if depth == Depth::Tables
        && header.total_size.is_some()
        && let Some(plain) = table_alone(ccob, header, packed.clone())
    {
        return Ok(Inflated { plain, hash: None, end });
    }
    let new_hash = || (depth == Depth::Everything).then(Md5::new);
    let inflated = |data, hash: Option<Md5>, end| Inflated {
        plain: Region::new(data, size, budget, Some(ccob.place(0))),
        hash: hash.map(|hash| little_endian(&hash.finalize()[..CCOB_HASH_SIZE])),
        end,
    };
    if header.method == CCOB_ZSTD && header.total_size.is_some() {
        let mut hash = new_hash();
        if let Some(data) = inflate::zstd_in_place(&packed, size, hash.as_mut()) {
            return Ok(inflated(data, hash, end));
        }
    }
    let (mut stream, mut hash) = (Stream::new(codec, packed, size), new_hash());
    let data = inflate::inflate(&mut stream, size, hash.as_mut(), budget).map_err(|fault| {
        let (rule, message) = match &fault {
            Fault::Stream(error) if error.kind() == io::ErrorKind::UnexpectedEof && end < ccob.len() => {
                (Rule::CcobTotalSize, format!("its stream goes on past its total size of {end}"))
            }
            Fault::Stream(_) => fault.explain(size, Rule::CcobStream, budget),
            Fault::Short(_) | Fault::Long => fault.explain(size, Rule::CcobInflatedSize, budget),
        };
        refuse(rule, message)
    })?;
    let reached = header.size + stream.consumed;
    if header.total_size.is_some_and(|total| total != reached) {
        return Err((
            Rule::CcobTotalSize,
            format!("its total size is {end}, and its stream ends at {reached}"),
            reached,
        ));
    }
    Ok(inflated(data, hash, reached))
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
