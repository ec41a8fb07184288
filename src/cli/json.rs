//! Printing JSON.

use std::io::{self, BufWriter, Write};

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::ser::{Error, SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// About so many kernels are put into text at a time.
const BATCH: usize = 4096;

pub(super) fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// A value with a long list, which is put into text on all cores. For a large library that takes as long as reading it.
pub(super) struct WithList<'a, H, T> {
    /// The value without the items.
    pub head: &'a H,
    pub key: &'a str,
    pub items: &'a [T],
    /// About how many kernels an item's text is as long as.
    pub weight: fn(&T) -> usize,
}

impl<H: Serialize, T: Serialize + Sync> Serialize for WithList<'_, H, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let head = serde_json::to_string(self.head).map_err(Error::custom)?;
        let fields: IndexMap<&str, &RawValue> = serde_json::from_str(&head).map_err(Error::custom)?;
        let mut map = serializer.serialize_map(None)?;
        for (key, value) in fields {
            if key == self.key {
                map.serialize_entry(key, &List(self.items, self.weight))?;
            } else {
                map.serialize_entry(key, value)?;
            }
        }
        map.end()
    }
}

struct List<'a, T>(&'a [T], fn(&T) -> usize);

impl<T: Serialize + Sync> Serialize for List<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (List(items, weight), mut list) = (self, serializer.serialize_seq(None)?);
        let mut rest = *items;
        while !rest.is_empty() {
            let mut size = 0;
            let fitting = rest.iter().take_while(|item| {
                size += weight(item);
                size <= BATCH
            });
            let batch;
            (batch, rest) = rest.split_at(fitting.count().max(1));
            // One large item is not held as text, and a few small ones start no threads.
            if batch.len() == 1 || size < BATCH / 4 {
                batch.iter().try_for_each(|item| list.serialize_element(item))?;
                continue;
            }
            for text in batch.par_iter().map(to_raw_value).collect::<Vec<_>>() {
                list.serialize_element(&text.map_err(Error::custom)?)?;
            }
        }
        list.end()
    }
}
