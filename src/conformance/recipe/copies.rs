//! Writing out the entries, bundles and members that a recipe only counts.

use std::borrow::Cow;
use std::collections::HashSet;
use std::iter::repeat_n;
use std::mem::take;

use super::{Bundle, Entry, Id, Kernel, Object, Plain, Recipe, TargetId};
use crate::spec::versions::V2;
use crate::spec::{Processor, Standing};

/// `gfx1400`, far from any processor that LLVM has named.
const FIRST_UNKNOWN_MAJOR: u32 = 14;

impl Recipe {
    /// The same file, with each `more_entries`, `more_bundles` and `more_members` written out.
    pub fn expanded(&self) -> Cow<'_, Recipe> {
        if !self.has_copies() {
            return Cow::Borrowed(self);
        }
        let mut recipe = self.clone();
        recipe.expand();
        Cow::Owned(recipe)
    }

    fn has_copies(&self) -> bool {
        let in_bundle = |bundle: &Bundle| bundle.more_entries > 0 || bundle.more_bundles > 0;
        match self {
            Recipe::Bundle(bundle) => in_bundle(bundle),
            Recipe::Bundles(bundles) => bundles.iter().any(in_bundle),
            Recipe::Offload(offload) => offload.more_entries > 0,
            Recipe::Kpack(kpack) => kpack.more_entries > 0,
            Recipe::Host(host) => {
                host.fatbin.iter().any(in_bundle)
                    || host.offload.iter().any(|offload| offload.more_entries > 0)
                    || host.embedded.iter().any(Recipe::has_copies)
            }
            Recipe::Archive(archive) | Recipe::Wheel(archive) => {
                archive.more_members > 0 || archive.members.iter().any(Recipe::has_copies)
            }
            Recipe::Object(_) | Recipe::Text(_) | Recipe::Plain(_) => false,
        }
    }

    fn expand(&mut self) {
        match self {
            Recipe::Bundle(bundle) if bundle.more_bundles == 0 => {
                add_entries(&mut bundle.entries, &mut bundle.more_entries)
            }
            Recipe::Bundle(bundle) => {
                *self = Recipe::Bundles(vec![take(bundle)]);
                self.expand();
            }
            Recipe::Bundles(bundles) => add_bundles(bundles),
            Recipe::Offload(offload) => add_entries(&mut offload.images, &mut offload.more_entries),
            Recipe::Kpack(kpack) => add_entries(&mut kpack.entries, &mut kpack.more_entries),
            Recipe::Host(host) => {
                add_bundles(&mut host.fatbin);
                if let Some(offload) = &mut host.offload {
                    add_entries(&mut offload.images, &mut offload.more_entries);
                }
                host.embedded.iter_mut().for_each(Recipe::expand);
            }
            Recipe::Archive(archive) | Recipe::Wheel(archive) => {
                archive.members.iter_mut().for_each(Recipe::expand);
                archive
                    .members
                    .splice(..0, repeat_n(Recipe::Plain(Plain::Text), take(&mut archive.more_members) as usize));
            }
            Recipe::Object(_) | Recipe::Text(_) | Recipe::Plain(_) => {}
        }
    }
}

fn add_bundles(bundles: &mut Vec<Bundle>) {
    for mut bundle in take(bundles) {
        add_entries(&mut bundle.entries, &mut bundle.more_entries);
        let copies = take(&mut bundle.more_bundles) as usize;
        bundles.extend(repeat_n(bundle, 1 + copies));
    }
}

/// They stand before the last entry, so that it is the one which a reader with too small a count loses.
fn add_entries(entries: &mut Vec<Entry>, count: &mut u32) {
    let taken: HashSet<_> = entries.iter().filter_map(|entry| Some(entry.full_id().target?.processor)).collect();
    let last = entries.pop();
    let payload = last.as_ref().and_then(|last| last.payload);
    // v2 can name only a few processors.
    let version = last.as_ref().and_then(|last| last.object.as_ref()?.hsa_version()).map(|version| version.max(V2 + 1));
    for name in processor_names().filter(|name| !taken.contains(name)).take(take(count) as usize) {
        let target = TargetId::new(name, []);
        entries.push(match payload {
            Some(_) => Entry { id: Id { target: Some(target), ..Id::default() }, payload, ..Entry::default() },
            None => small_object(target, version).into(),
        });
    }
    entries.extend(last);
}

fn small_object(target: TargetId, version: Option<u32>) -> Object {
    let object = Object { version, ..Object::from(target) };
    let wavefront_size = (!object.layout().has_wave64()).then_some(32);
    Object { kernels: Some(vec![Kernel { wavefront_size, ..Kernel::from("k".to_owned()) }]), ..object }
}

/// The documented GPUs, then well-formed names without end.
fn processor_names() -> impl Iterator<Item = String> {
    let documented = Processor::all().iter().filter(|row| row.standing == Standing::Documented && !row.is_generic());
    let unknown = (FIRST_UNKNOWN_MAJOR << 8..).map(|number| format!("gfx{}{:02x}", number >> 8, number & 0xff));
    documented.map(|row| row.name.to_owned()).chain(unknown)
}
