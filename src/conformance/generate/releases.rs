//! Drawing kpack archives, split libraries, and programs with code in their ordinary data.

use super::Generator;
use crate::outcome::Claim;
use crate::recipe::{Entry, Host, HostFormat, Kpack, Recipe};

/// The libraries that can be split stand first.
const FORMATS: [(Claim, HostFormat); 5] = [
    (Claim::HostElf, HostFormat::Elf),
    (Claim::Pe, HostFormat::Pe),
    (Claim::HostElf, HostFormat::ElfObject),
    (Claim::Coff, HostFormat::Coff),
    (Claim::MachO, HostFormat::MachO),
];

impl Generator<'_, '_> {
    pub(super) fn kpack(&mut self) -> Recipe {
        let mut entries = self.several(&[1, 1, 2, 3], |generator| Entry::from(generator.object()));
        // An archive for one GPU has one key for each bundle of each library.
        if self.one_in(3) {
            entries.push(entries[0].clone());
        }
        let more_entries = self.rarely(512, Self::count).unwrap_or(0);
        Recipe::Kpack(Kpack {
            entries,
            more_entries,
            compress: self.one_in(2),
            reversed: self.one_in(3),
            ..Kpack::default()
        })
    }

    pub(super) fn split_library(&mut self) -> Recipe {
        match self.claimed(&FORMATS[..2]) {
            Some(format) => {
                let wrapper_stride = self.rarely(4, |_| 64);
                Recipe::Host(Host { format, fatbin: self.bundles(), split: true, wrapper_stride, ..Host::default() })
            }
            None => self.kpack(),
        }
    }

    pub(super) fn program_with_embedded_code(&mut self) -> Recipe {
        let format = self.claimed(&FORMATS).unwrap_or_default();
        let fatbin = if self.one_in(4) { self.bundles() } else { Vec::new() };
        let mut host = Host { format, fatbin, ..Host::default() };
        for part in self.several(&[1, 2, 3], Self::embedded_part) {
            host.embedded.push(part);
            if Recipe::Host(host.clone()).validate().is_err() {
                host.embedded.pop();
            }
        }
        Recipe::Host(host)
    }

    fn embedded_part(&mut self) -> Recipe {
        if self.has(Claim::Bundle) && self.one_in(4) {
            Recipe::Bundle(self.bundle())
        } else {
            Recipe::Object(self.object())
        }
    }
}
