//! Cutting entries, kernels and code out of a real file, for a fault that no recipe shows. What is left is still sound.

mod bundle;
mod object;

use std::ops::Range;

use bundle::Unbundled;

/// Says whether a file still shows the fault.
type Test<'a> = &'a mut dyn FnMut(&[u8]) -> bool;

/// The least of a code object, or of one plain or compressed bundle, that passes the test. Another file stays whole.
pub(crate) fn least(file: &[u8], test: Test) -> Vec<u8> {
    let Some(mut bundle) = Unbundled::of(file) else { return object::least(file, test) };
    let mut best = file.to_vec();
    let mut try_bundle = |bundle: &Unbundled| bundle.file().filter(|file| test(file)).map(|file| best = file).is_some();
    bundle = bundle.keeping(&fewest(bundle.entries.len(), |kept| try_bundle(&bundle.keeping(kept))));
    for index in 0..bundle.entries.len() {
        let mut trial = bundle.clone();
        bundle.entries[index].payload = object::least(&bundle.entries[index].payload, &mut |payload| {
            trial.entries[index].payload = payload.to_vec();
            try_bundle(&trial)
        });
    }
    best
}

/// The indexes of as few of `count` items as it finds that still pass the test.
fn fewest(count: usize, mut test: impl FnMut(&[usize]) -> bool) -> Vec<usize> {
    let (mut kept, mut share) = (Vec::from_iter(0..count), count);
    while share > 0 {
        let mut start = 0;
        while start < kept.len() {
            let mut rest = kept.clone();
            rest.drain(start..kept.len().min(start + share));
            if test(&rest) { kept = rest } else { start += share }
        }
        share /= 2;
    }
    kept
}

fn range(span: super::fields::Span) -> Range<usize> {
    span.offset..span.offset + span.bytes.len()
}
