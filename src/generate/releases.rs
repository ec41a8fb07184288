//! Drawing kpack archives, split libraries, and programs with code in their ordinary data.

use super::Dice;
use super::files::changed_if_valid;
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

impl Dice<'_, '_> {
    pub(super) fn kpack(&mut self) -> Recipe {
        let mut entries = self.several(&[1, 1, 2, 3], |dice| Entry::from(dice.object()));
        // An archive for one GPU has one key for each bundle of each library.
        entries.extend(entries.first().cloned().filter(|_| self.one_in(3)));
        Recipe::Kpack(Kpack { entries, compress: self.one_in(2), reversed: self.one_in(3), ..Kpack::default() })
    }

    pub(super) fn split_library(&mut self) -> Recipe {
        match self.claimed(&FORMATS[..2]) {
            Some(format) => Recipe::Host(Host { format, fatbin: self.bundles(), split: true, ..Host::default() }),
            None => self.kpack(),
        }
    }

    pub(super) fn program_with_embedded_code(&mut self) -> Recipe {
        let format = self.claimed(&FORMATS).unwrap_or_default();
        let fatbin = if self.one_in(4) { self.bundles() } else { Vec::new() };
        let embedded = self.several(&[1, 2, 3], |dice| match dice.has(Claim::Bundle) && dice.one_in(4) {
            true => Recipe::Bundle(dice.bundle()),
            false => Recipe::Object(dice.object()),
        });
        let embed = |program, part| {
            changed_if_valid(program, |program| {
                if let Recipe::Host(host) = program {
                    host.embedded.push(part);
                }
            })
        };
        embedded.into_iter().fold(Recipe::Host(Host { format, fatbin, ..Host::default() }), embed)
    }
}
