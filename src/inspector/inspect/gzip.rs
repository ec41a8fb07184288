//! Gzip streams in a row, with one decoder for each thread, for the reason that [`super::codec::Deflate`] gives.
//! That also saves a quarter of the time on a wheel of small gzip files.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read};
use std::mem;

use flate2::bufread::GzDecoder;

/// The most input that waits in a decoder.
const FEED_SIZE: usize = 64 << 10;

thread_local! {
    static SPARE_DECODER: Cell<Option<GzDecoder<Feed>>> = const { Cell::new(None) };
}

/// Inflates every stream of `input`. Zeros may follow each, as bsdtar writes them to a pipe.
pub(super) struct Gzip<R> {
    input: R,
    /// Gone once the last stream has ended.
    decoder: Option<GzDecoder<Feed>>,
}

/// A decoder's input. It is a copy, since the decoder outlives what it reads.
#[derive(Default)]
struct Feed {
    bytes: VecDeque<u8>,
    has_input_ended: bool,
}

impl<R> Gzip<R> {
    pub fn new(input: R) -> Gzip<R> {
        let mut decoder = SPARE_DECODER.take().unwrap_or_else(|| GzDecoder::new(Feed::default()));
        decoder.reset(Feed::default());
        Gzip { input, decoder: Some(decoder) }
    }

    fn release_decoder(&mut self) {
        if let Some(decoder) = self.decoder.take() {
            SPARE_DECODER.set(Some(decoder));
        }
    }
}

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            match decoder.read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => decoder.get_mut().refill(&mut self.input)?,
                Ok(0) if !buffer.is_empty() => {
                    decoder.get_mut().skip_zeros(&mut self.input)?;
                    let rest = mem::take(decoder.get_mut());
                    if rest.bytes.is_empty() {
                        self.release_decoder();
                    } else {
                        decoder.reset(rest);
                    }
                }
                result => return result,
            }
        }
        Ok(0)
    }
}

impl<R> Drop for Gzip<R> {
    fn drop(&mut self) {
        self.release_decoder();
    }
}

impl Feed {
    fn refill(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        let available = input.fill_buf()?;
        let count = available.len().min(FEED_SIZE);
        self.bytes.extend(&available[..count]);
        self.has_input_ended = count == 0;
        input.consume(count);
        Ok(())
    }

    /// Afterwards it is empty only at the end of the input.
    fn skip_zeros(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        loop {
            let zeros = self.bytes.iter().take_while(|&&byte| byte == 0).count();
            self.bytes.consume(zeros);
            if !self.bytes.is_empty() || self.has_input_ended {
                return Ok(());
            }
            self.refill(input)?;
        }
    }
}

impl BufRead for Feed {
    /// After `WouldBlock`, a decoder takes up where it left off.
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.bytes.is_empty() && !self.has_input_ended {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.bytes.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.bytes.consume(count);
    }
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.bytes.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Write};

    use flate2::{Compression, GzBuilder};

    use super::*;

    fn stream(bytes: &[u8]) -> Vec<u8> {
        let header = GzBuilder::new().filename("k.co").comment("a comment").extra([1, 2, 0, 0]);
        let mut encoder = header.write(Vec::new(), Compression::fast());
        encoder.write_all(bytes).unwrap();
        encoder.finish().unwrap()
    }

    fn inflated(input: &[u8], step: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        Gzip::new(BufReader::with_capacity(step, input)).read_to_end(&mut bytes).map(|_| bytes)
    }

    #[test]
    fn streams_in_a_row_inflate_wherever_their_input_breaks() {
        let long = Vec::from_iter((0..100_000u32).flat_map(|number| number.wrapping_mul(number).to_le_bytes()));
        let input = [stream(b"first"), vec![0; FEED_SIZE + 1], stream(b""), stream(&long), vec![0; 3]].concat();
        for step in [1, 2, 7, FEED_SIZE, input.len()] {
            assert!(inflated(&input, step).unwrap() == [b"first", &long[..]].concat(), "{step}");
        }
    }

    #[test]
    fn damage_is_an_error_and_leaves_nothing_for_the_next_stream() {
        let sound = stream(b"sound");
        let mut altered = sound.clone();
        altered[sound.len() - 5] ^= 1;
        let followed_by_text = [&sound[..], b"no gzip stream"].concat();
        let cuts = (0..sound.len()).map(|size| &sound[..size]);
        for damaged in cuts.chain([&altered[..], &followed_by_text]) {
            assert!(inflated(damaged, 3).is_err(), "{damaged:?}");
            assert_eq!(inflated(&sound, 3).unwrap(), b"sound");
        }
    }
}
