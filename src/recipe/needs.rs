//! The claims that an inspector must make to be given a recipe.

use super::{Bundle, Entry, HostFormat, IdRecipe, Object, Offload, Query, Recipe};
use crate::outcome::{Claim, Claims, Form};
use crate::spec::versions::Version;

impl Recipe {
    /// The containers and versions in it.
    pub fn needs(&self) -> Claims {
        match self {
            Recipe::Object(object) => object.needs() | Claim::Bare,
            Recipe::Bundle(bundle) => bundles(std::slice::from_ref(bundle)) | Claim::Bundle,
            Recipe::Bundles(list) => bundles(list) | Claim::Bundle,
            Recipe::Text(_) => Claim::TextBundle.into(),
            Recipe::Offload(offload) => offload.needs(),
            Recipe::Host(host) => {
                let only_sections = !host.sections.is_empty() && host.fatbin.is_empty() && host.offload.is_none();
                let format = match host.format {
                    format if format.is_elf() && only_sections => Claim::BundleSections,
                    format if format.is_elf() => Claim::HostElf,
                    format if format.is_pe() => Claim::Pe,
                    HostFormat::MachO => Claim::MachO,
                    HostFormat::BigCoff => Claim::BigCoff,
                    _ => Claim::Coff,
                };
                let sections = host.sections.iter().map(|entry| entry.needs() | Claim::BundleSections);
                sections.chain(host.offload.iter().map(Offload::needs)).collect::<Claims>()
                    | bundles(&host.fatbin)
                    | host.embedded.iter().map(|it| (it.needs() - Claim::Bare) | Claim::Embedded).collect::<Claims>()
                    | Claims::from_iter(host.split.then_some(Claim::Kpack))
                    | format
            }
            Recipe::Archive(archive) => archive.members.iter().map(Recipe::needs).collect::<Claims>() | Claim::Archive,
            Recipe::Wheel(wheel) => wheel.members.iter().map(Recipe::needs).collect::<Claims>() | Claim::Wheel,
            Recipe::Kpack(kpack) => kpack.entries.iter().map(Entry::needs).collect::<Claims>() | Claim::Kpack,
            Recipe::Plain(_) => Claims::default(),
        }
    }
}

fn bundles(list: &[Bundle]) -> Claims {
    let compression = list.iter().filter_map(|bundle| bundle.compress.as_ref()).map(|it| match it.header_version() {
        1 => Claim::Ccob1,
        3 => Claim::Ccob3,
        _ => Claim::Ccob2,
    });
    let is_run = list.len() > 1 || list.iter().any(|bundle| bundle.gap.is_some());
    let entries: Claims = list.iter().flat_map(|bundle| &bundle.entries).map(Entry::needs).collect();
    entries | compression.chain(is_run.then_some(Claim::Concatenated)).collect::<Claims>()
}

impl Entry {
    fn needs(&self) -> Claims {
        self.object.iter().map(Object::needs).collect()
    }
}

impl Offload {
    fn needs(&self) -> Claims {
        let version = if self.header_version() == 2 { Claim::OffloadBinary2 } else { Claim::OffloadBinary1 };
        self.images.iter().map(Entry::needs).collect::<Claims>() | version
    }
}

impl Object {
    fn needs(&self) -> Claims {
        match self.hsa_version() {
            Some(version) => Version::numbered(version).map(|known| known.claim).into_iter().collect(),
            None => Claim::NonHsa.into(),
        }
    }
}

impl Query {
    /// The operations that it asks for.
    pub fn needs(&self) -> Claims {
        let asked =
            [(true, Claim::Inspect), (!self.targets.is_empty(), Claim::Select), (self.device.is_some(), Claim::Device)];
        asked.into_iter().filter_map(|(is_asked, claim)| is_asked.then_some(claim)).collect()
    }
}

impl IdRecipe {
    /// The operation that parses it.
    pub fn needs(&self) -> Claims {
        parse_claim(self.form()).into()
    }
}

pub(crate) fn parse_claim(form: Form) -> Claim {
    match form {
        Form::Target => Claim::ParseTarget,
        Form::Note => Claim::ParseNote,
        Form::Bundle => Claim::ParseBundle,
    }
}
