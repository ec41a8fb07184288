//! A real bundle, taken apart so that it can be put together with less.

use std::io::Read;

use crate::recipe::{Compression, Method};
use crate::spec::container::{BUNDLE_MAGIC, CCOB_ZLIB, PAGE};
use crate::suite::patch::fields::Node;
use crate::synth;

#[derive(Clone)]
pub(super) struct Unbundled {
    pub entries: Vec<RawEntry>,
    align: usize,
    compression: Option<Compression>,
}

#[derive(Clone)]
pub(super) struct RawEntry {
    id: Vec<u8>,
    pub payload: Vec<u8>,
}

impl Unbundled {
    /// Nothing unless the file is one bundle.
    pub fn of(file: &[u8]) -> Option<Unbundled> {
        let [bundle] = &Node::of_file(file).list("bundle")[..] else { return None };
        if let Some(stream) = bundle.span("stream") {
            let is_zlib = bundle.number("method")? == u64::from(CCOB_ZLIB);
            let (mut plain, method) = (Vec::new(), if is_zlib { Method::Zlib } else { Method::Zstd });
            match method {
                Method::Zlib => flate2::read::ZlibDecoder::new(stream.bytes).read_to_end(&mut plain).ok()?,
                Method::Zstd => zstd::Decoder::new(stream.bytes).ok()?.read_to_end(&mut plain).ok()?,
            };
            let compression =
                Compression { version: Some(bundle.number("version")? as u16), method, ..Default::default() };
            return Some(Unbundled { compression: Some(compression), ..Unbundled::of(&plain)? });
        }
        let (mut entries, mut offsets) = (Vec::new(), PAGE);
        for entry in bundle.list("entry") {
            let payload = entry.span("payload").map(|payload| payload.bytes.to_vec()).unwrap_or_default();
            offsets |= if payload.is_empty() { 0 } else { entry.number("offset")? };
            entries.push(RawEntry { id: entry.span("id")?.bytes.to_vec(), payload });
        }
        Some(Unbundled { entries, align: 1 << offsets.trailing_zeros(), compression: None })
    }

    pub fn keeping(&self, indexes: &[usize]) -> Unbundled {
        let entries = indexes.iter().map(|index| self.entries[*index].clone()).collect();
        Unbundled { entries, align: self.align, compression: self.compression.clone() }
    }

    pub fn file(&self) -> Option<Vec<u8>> {
        let mut table = [BUNDLE_MAGIC.as_bytes(), &(self.entries.len() as u64).to_le_bytes()].concat();
        let records: usize = self.entries.iter().map(|entry| 3 * size_of::<u64>() + entry.id.len()).sum();
        let mut file = vec![0; table.len() + records];
        for RawEntry { id, payload } in &self.entries {
            file.resize(file.len().next_multiple_of(self.align), 0);
            table.extend([file.len(), payload.len(), id.len()].into_iter().flat_map(|it| (it as u64).to_le_bytes()));
            table.extend(id);
            file.extend(payload);
        }
        file[..table.len()].copy_from_slice(&table);
        match &self.compression {
            Some(compression) => synth::compress(&file, compression),
            None => Some(file),
        }
    }
}
