//! The compressed bundle: a header, and a zlib or zstd stream that inflates to one bundle.

use std::collections::VecDeque;
use std::{io, iter};

use fast_md5::Md5;
use zstd::zstd_safe::MAGICNUMBER;

use super::{ContainerError, Next, bundle};
use crate::inspect::error::FormatError;
use crate::inspect::inflate::{self, InflateError};
use crate::inspect::options::Depth;
use crate::inspect::parallel;
use crate::inspect::region::{Data, Region, little_endian};
use crate::inspect::stream::Stream;
use crate::outcome::Packing;
use crate::spec::Rule;
use crate::spec::container::{CCOB_HASH_SIZE, CCOB_MAGIC, CCOB_ZLIB, CCOB_ZSTD, ccob_size_widths};

/// What messages call it.
pub(in crate::inspector::inspect) const NAME: &str = "compressed bundle";
const LONGEST_HEADER: u64 = 32;
/// The first byte of a zlib stream with the usual window. With the second, it is a multiple of 31.
const ZLIB_DEFLATE: u8 = 0x78;
/// With this flag, the header of a zstd frame states no window.
const ZSTD_SINGLE_SEGMENT: u8 = 0x20;
/// The most bundles that are inflated at once, and the most bytes that they inflate to together.
const BATCH: usize = 256;
const BATCH_SIZE: u64 = 16 << 20;
/// Large bundles may come to this, so that each core has some.
const LARGEST_BATCH_SIZE: u64 = 64 << 20;
/// A shallow reading looks for the table in this many bytes, which hold that of a thousand entries.
const FRONT: u64 = 64 << 10;

/// A compressed bundle whose header has been read.
struct Ccob<'a> {
    /// From its start to the end of its container.
    region: Region<'a>,
    version: u16,
    method: u16,
    /// Version 1 has none.
    total_size: Option<u64>,
    inflated_size: u64,
    hash: u64,
    header_size: u64,
}

enum HeaderError {
    Cut,
    UnknownVersion(u16),
}

/// What a compressed bundle inflates to.
pub(in crate::inspector::inspect) struct Inflated<'a> {
    pub plain: Region<'a>,
    pub packing: Packing,
    /// Where the compressed bundle ends.
    pub end: u64,
    /// Present if the hash has been compared, and is wrong.
    pub hash_error: Option<FormatError>,
}

/// Why a stream does not give its bundle.
struct StreamError {
    error: FormatError,
    /// How far the compressed bundle is sound.
    reached: u64,
}

/// Whether a search has found a header, and not four bytes that happen to spell the magic.
pub(super) fn is_plausible(region: &Region) -> bool {
    Ccob::read(region).is_ok_and(|ccob| ccob.has_known_method())
}

/// Whether ordinary data starts with a compressed bundle: with a header, and right behind it the start of its stream.
pub(super) fn is_embedded(region: &Region) -> bool {
    let Ok(ccob) = Ccob::read(region) else { return false };
    let is_inside = ccob.total_size.is_none() || ccob.stated_end().is_some();
    let starts_stream = match (ccob.method, &*region.peek(ccob.header_size, 4)) {
        (CCOB_ZSTD, magic) => magic == MAGICNUMBER.to_le_bytes(),
        (CCOB_ZLIB, &[ZLIB_DEFLATE, flags, ..]) => u16::from_be_bytes([ZLIB_DEFLATE, flags]).is_multiple_of(31),
        _ => false,
    };
    is_inside && starts_stream
}

/// The inflated sizes that the headers state, for the compressed bundles that follow one another from the start.
pub(in crate::inspector::inspect) fn stated_sizes(region: &Region) -> impl Iterator<Item = u64> {
    let most = usize::try_from(region.limits().entries).unwrap_or(usize::MAX);
    chain(region).take(most).map(|ccob| ccob.inflated_size)
}

/// The compressed bundles that follow one another from the start of `region`, as far as their total sizes lead.
fn chain<'a>(region: &Region<'a>) -> impl Iterator<Item = Ccob<'a>> {
    let mut rest = region.clone();
    iter::from_fn(move || {
        let ccob = Ccob::read(&rest).ok()?;
        rest = rest.from(rest.first_nonzero(ccob.stated_end()?).unwrap_or(rest.len()));
        Some(ccob)
    })
}

/// Reads the compressed bundles of one section or file. It inflates those that follow ahead of time, on all cores.
pub(in crate::inspector::inspect) struct CcobReader<'a> {
    depth: Depth,
    ready: VecDeque<Prefetched<'a>>,
}

struct Prefetched<'a> {
    /// The distance from its start to the end of the container, which tells it from the others.
    distance: u64,
    result: Result<Inflated<'a>, StreamError>,
}

impl<'a> CcobReader<'a> {
    pub fn new(depth: Depth) -> CcobReader<'a> {
        CcobReader { depth, ready: VecDeque::new() }
    }

    /// Reads the compressed bundle at the start of `region`, which reaches to the end of its container.
    pub fn read(&mut self, region: &Region<'a>) -> Result<Inflated<'a>, ContainerError> {
        let ccob = Ccob::read(region).map_err(|error| error.in_container(region))?;
        // After damage the caller can go another way than the chain.
        self.ready.retain(|ready| ready.distance <= region.len());
        if self.ready.is_empty() {
            self.prefetch(region);
        }
        let result = match self.ready.pop_front_if(|ready| ready.distance == region.len()) {
            Some(ready) => ready.result,
            None => ccob.inflate(self.depth),
        };
        result.map_err(|error| ContainerError { next: ccob.next_after(&error), error: error.error.about(NAME) })
    }

    fn prefetch(&mut self, region: &Region<'a>) {
        let (mut batch, mut size) = (Vec::new(), 0u64);
        for ccob in chain(region).take(BATCH) {
            let with_it = size.saturating_add(ccob.inflated_size);
            let fits = with_it <= BATCH_SIZE
                || with_it <= LARGEST_BATCH_SIZE && batch.len() < 2 * rayon::current_num_threads();
            if !fits {
                break;
            }
            size = with_it;
            batch.push(ccob);
        }
        let depth = self.depth;
        let results =
            parallel::map(&batch, size, |ccob| Prefetched { distance: ccob.region.len(), result: ccob.inflate(depth) });
        self.ready = results.into();
    }
}

impl HeaderError {
    fn in_container(self, region: &Region) -> ContainerError {
        let place = region.place(0);
        match self {
            HeaderError::Cut => ContainerError {
                error: FormatError::new(Rule::CcobTotalSize, place, "the header of a compressed bundle is cut short"),
                next: Next::At(region.len()),
            },
            HeaderError::UnknownVersion(version) => ContainerError {
                error: FormatError::unknown_version(
                    Rule::CcobKnownVersion,
                    place,
                    "a compressed bundle",
                    version.into(),
                ),
                next: Next::Search(1),
            },
        }
    }
}

/// Takes an integer of `width` bytes off the front of a header.
fn take_field(rest: &mut &[u8], width: usize) -> Result<u64, HeaderError> {
    rest.split_off(..width).map(little_endian).ok_or(HeaderError::Cut)
}

impl<'a> Ccob<'a> {
    fn read(region: &Region<'a>) -> Result<Ccob<'a>, HeaderError> {
        let head = region.peek(0, LONGEST_HEADER);
        let mut rest = head.strip_prefix(CCOB_MAGIC).ok_or(HeaderError::Cut)?;
        let version = take_field(&mut rest, 2)? as u16;
        let method = take_field(&mut rest, 2)? as u16;
        let (total_width, inflated_width) = ccob_size_widths(version).ok_or(HeaderError::UnknownVersion(version))?;
        let total_size = if total_width > 0 { Some(take_field(&mut rest, total_width)?) } else { None };
        let inflated_size = take_field(&mut rest, inflated_width)?;
        let hash = take_field(&mut rest, CCOB_HASH_SIZE)?;
        let header_size = (head.len() - rest.len()) as u64;
        Ok(Ccob { region: region.clone(), version, method, total_size, inflated_size, hash, header_size })
    }

    fn has_known_method(&self) -> bool {
        matches!(self.method, CCOB_ZLIB | CCOB_ZSTD)
    }

    /// The total size, if there is one and it can be true.
    fn stated_end(&self) -> Option<u64> {
        self.total_size.filter(|total| (self.header_size..=self.region.len()).contains(total))
    }

    /// A total size that has not been shown wrong, and that leads to the next bundle or to the end, is believed.
    fn next_after(&self, failure: &StreamError) -> Next {
        match self.stated_end() {
            Some(end) if failure.error.rule != Rule::CcobTotalSize && self.is_boundary(end) => Next::At(end),
            _ => Next::Search(failure.reached),
        }
    }

    fn is_boundary(&self, offset: u64) -> bool {
        let Some(start) = self.region.first_nonzero(offset) else { return true };
        let next = self.region.from(start);
        next.starts_with(CCOB_MAGIC) || bundle::has_magic(&next)
    }

    fn error(&self, rule: Rule, message: String) -> FormatError {
        FormatError::new(rule, self.region.place(0), message)
    }

    fn inflate(&self, depth: Depth) -> Result<Inflated<'a>, StreamError> {
        let inflated = self.inflate_stream(depth).map_err(|error| StreamError { error, reached: self.header_size })?;
        match self.total_size {
            Some(total) if total != inflated.end => {
                let message = format!("its total size is {total}, and its stream ends at {}", inflated.end);
                Err(StreamError { error: self.error(Rule::CcobTotalSize, message), reached: inflated.end })
            }
            _ => Ok(inflated),
        }
    }

    fn inflate_stream(&self, depth: Depth) -> Result<Inflated<'a>, FormatError> {
        let end = self.check_header()?;
        let (budget, size) = (self.region.budget(), self.inflated_size);
        budget.charge_stream(size).map_err(|error| error.at(self.region.place(0)))?;
        let packed = self.region.clip(self.header_size, end - self.header_size);

        // Only its stream tells where a bundle of version 1 ends, so that takes neither shortcut.
        if self.total_size.is_some() {
            if depth == Depth::Tables
                && let Some(plain) = self.inflate_table(&packed)
            {
                return Ok(Inflated { plain, packing: self.packing(), end, hash_error: None });
            }
            let mut hash = hasher(depth);
            if self.method == CCOB_ZSTD
                && let Some(data) = inflate::zstd_in_place(&packed, size, hash.as_mut())
            {
                return Ok(self.inflated(data, hash, end));
            }
        }
        let mut hash = hasher(depth);
        let mut stream = self.stream(packed, size).map_err(|error| self.error(Rule::CcobStream, error.to_string()))?;
        let data =
            inflate::exactly(&mut stream, size, hash.as_mut(), budget).map_err(|error| self.explain(error, end))?;
        Ok(self.inflated(data, hash, self.header_size + stream.consumed()))
    }

    /// Returns how far the stream may reach.
    fn check_header(&self) -> Result<u64, FormatError> {
        if !self.has_known_method() {
            let message = format!("method {} is neither zlib (0) nor zstd (1)", self.method);
            return Err(self.error(Rule::CcobKnownMethod, message));
        }
        let there = self.region.len();
        match (self.total_size, self.stated_end()) {
            (None, _) => Ok(there),
            (Some(_), Some(end)) => Ok(end),
            (Some(total), None) => {
                Err(self.error(Rule::CcobTotalSize, format!("its total size is {total}, and {there} bytes are there")))
            }
        }
    }

    fn stream(&self, packed: Region<'a>, wanted: u64) -> io::Result<Stream<'a>> {
        if self.method == CCOB_ZLIB { Ok(Stream::zlib(packed, wanted)) } else { Stream::zstd(packed, wanted) }
    }

    /// Inflates only the front of the bundle, if that has the whole of a sound table.
    fn inflate_table(&self, packed: &Region<'a>) -> Option<Region<'a>> {
        let (budget, size) = (self.region.budget(), self.inflated_size);
        let front = size.min(FRONT);
        let data = inflate::front(self.stream(packed.clone(), FRONT).ok()?, front, None, budget).ok()?;
        let plain = self.region.inflated(data, front).into_front_of(size);
        if bundle::end_of_sound_table(&plain)? > front {
            return None;
        }
        budget.allow_reading(size - front);
        Some(plain)
    }

    fn explain(&self, error: InflateError, end: u64) -> FormatError {
        let rule = match &error {
            InflateError::Stream(error) if error.kind() == io::ErrorKind::UnexpectedEof && end < self.region.len() => {
                return self.error(Rule::CcobTotalSize, format!("its stream goes on past its total size of {end}"));
            }
            InflateError::Stream(_) => Rule::CcobStream,
            InflateError::Short(_) | InflateError::Long => Rule::CcobInflatedSize,
        };
        error.explain(&self.region, self.inflated_size, rule)
    }

    fn inflated(&self, data: Data<'a>, hash: Option<Md5>, end: u64) -> Inflated<'a> {
        let hash_error = hash.and_then(|hash| self.check_hash(hash).err());
        Inflated { plain: self.region.inflated(data, self.inflated_size), packing: self.packing(), end, hash_error }
    }

    fn packing(&self) -> Packing {
        let is_zlib = self.method == CCOB_ZLIB;
        let window_log = match *self.region.peek(self.header_size, 6) {
            [_, _, _, _, flags, window] if !is_zlib && flags & ZSTD_SINGLE_SEGMENT == 0 => Some(10 + (window >> 3)),
            _ => None,
        };
        Packing { version: self.version, is_zlib, window_log }
    }

    fn check_hash(&self, hash: Md5) -> Result<(), FormatError> {
        let found = little_endian(&hash.finalize()[..CCOB_HASH_SIZE]);
        if found == self.hash {
            return Ok(());
        }
        // A digest is shown in the order of its bytes, as `md5sum` does.
        let (recorded, found) = (self.hash.swap_bytes(), found.swap_bytes());
        let message = format!("its hash is {recorded:016x}, and that of its content is {found:016x}");
        let place = self.region.place(self.header_size - CCOB_HASH_SIZE as u64);
        Err(FormatError::new(Rule::CcobHash, place, message).about(NAME))
    }
}

/// The hash is compared only if everything is checked.
fn hasher(depth: Depth) -> Option<Md5> {
    (depth == Depth::Everything).then(Md5::new)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{bytes_of, region, rule_at, u32s};

    /// The start of the MD5 of `abc`, from RFC 1321.
    const HASH: &[u8] = b"\x90\x01\x50\x98\x3c\xd2\x4f\xb0";
    /// A zlib stream of 14 bytes: `abc` in a stored block, and its Adler-32.
    const STREAM: &[u8] = b"\x78\x01\x01\x03\0\xfc\xffabc\x02\x4d\x01\x27";

    fn version_2(total_size: u32, inflated_size: u32, hash: &[u8]) -> Vec<u8> {
        [b"CCOB\x02\0\0\0", &u32s(&[total_size, inflated_size])[..], hash, STREAM].concat()
    }

    fn read(bytes: &[u8]) -> Result<Inflated<'_>, ContainerError> {
        CcobReader::new(Depth::Everything).read(&region(bytes))
    }

    #[test]
    fn version_1_ends_where_its_stream_does() {
        let bytes = [b"CCOB\x01\0\0\0\x03\0\0\0", HASH, STREAM, b"more"].concat();
        let inflated = read(&bytes).unwrap();
        assert_eq!((bytes_of(&inflated.plain), inflated.end, inflated.hash_error), (b"abc".to_vec(), 34, None));
    }

    #[test]
    fn a_wrong_hash_leaves_the_content_readable() {
        let bytes = version_2(38, 3, &[0; 8]);
        let inflated = read(&bytes).unwrap();
        assert_eq!(rule_at(&inflated.hash_error.unwrap()), (Rule::CcobHash, 16));
        assert_eq!(bytes_of(&inflated.plain), b"abc");
    }

    #[test]
    fn an_error_says_how_to_get_past_the_bundle() {
        for (bytes, rule, next) in [
            (version_2(38, 4, HASH), Rule::CcobInflatedSize, Next::At(38)),
            (version_2(39, 3, HASH), Rule::CcobTotalSize, Next::Search(24)),
            (b"CCOB\x09\0\0\0".to_vec(), Rule::CcobKnownVersion, Next::Search(1)),
            (b"CCOB\x02".to_vec(), Rule::CcobTotalSize, Next::At(5)),
        ] {
            let failure = read(&bytes).err().unwrap();
            assert_eq!((rule_at(&failure.error), failure.next), ((rule, 0), next));
        }
    }
}
