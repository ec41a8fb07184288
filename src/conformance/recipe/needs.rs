//! The claims that an inspector must make to be given a recipe.

use super::{Bundle, Entry, Host, HostFormat, IdRecipe, Object, Offload, Query, Recipe};
use crate::outcome::{Claim, Claims, Form};
use crate::spec::container::{ccob_claim, offload_claim};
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
            Recipe::Host(host) => host.needs(),
            Recipe::Archive(archive) => archive.members.iter().map(Recipe::needs).collect::<Claims>() | Claim::Archive,
            Recipe::Wheel(wheel) => wheel.members.iter().map(Recipe::needs).collect::<Claims>() | Claim::Wheel,
            Recipe::Kpack(kpack) => kpack.entries.iter().map(Entry::needs).collect::<Claims>() | Claim::Kpack,
            Recipe::Plain(_) => Claims::default(),
        }
    }

    /// The bundle of a file that has just one, and no other code.
    pub(crate) fn only_bundle(&self) -> Option<&Bundle> {
        let bundles = match self {
            Recipe::Bundle(bundle) => std::slice::from_ref(bundle),
            Recipe::Bundles(bundles) => bundles,
            Recipe::Host(host) if host.holds_only_its_fatbin() => &host.fatbin,
            _ => return None,
        };
        bundles.first().filter(|bundle| bundles.len() == 1 && bundle.more_bundles == 0)
    }
}

impl Host {
    fn holds_only_its_fatbin(&self) -> bool {
        self.offload.is_none()
            && self.sections.is_empty()
            && self.embedded.is_empty()
            && self.quirks.is_empty()
            && !self.split
    }

    fn needs(&self) -> Claims {
        let only_sections = !self.sections.is_empty() && self.fatbin.is_empty() && self.offload.is_none();
        let format = match self.format {
            format if format.is_elf() && only_sections => Claim::BundleSections,
            format if format.is_elf() => Claim::HostElf,
            format if format.is_pe() => Claim::Pe,
            HostFormat::MachO => Claim::MachO,
            HostFormat::BigCoff => Claim::BigCoff,
            _ => Claim::Coff,
        };
        let mut needs = bundles(&self.fatbin) | format;
        for entry in &self.sections {
            needs = needs | entry.needs() | Claim::BundleSections;
        }
        if let Some(offload) = &self.offload {
            needs = needs | offload.needs();
        }
        for recipe in &self.embedded {
            needs = needs | (recipe.needs() - Claim::Bare) | Claim::Embedded;
        }
        if self.split { needs | Claim::Kpack } else { needs }
    }
}

fn bundles(list: &[Bundle]) -> Claims {
    let mut needs: Claims = list.iter().flat_map(|bundle| &bundle.entries).map(Entry::needs).collect();
    for compress in list.iter().filter_map(|bundle| bundle.compress.as_ref()) {
        needs = needs | ccob_claim(compress.header_version());
    }
    let is_concatenated = list.len() > 1 || list.iter().any(|bundle| bundle.gap.is_some() || bundle.more_bundles > 0);
    if is_concatenated { needs | Claim::Concatenated } else { needs }
}

impl Entry {
    fn needs(&self) -> Claims {
        self.object.iter().map(Object::needs).collect()
    }
}

impl Offload {
    fn needs(&self) -> Claims {
        self.images.iter().map(Entry::needs).collect::<Claims>() | offload_claim(self.header_version().into())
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
        if self.pick {
            return Claim::Pick.into();
        }
        let mut needs = Claims::from(Claim::Inspect);
        if !self.targets.is_empty() {
            needs = needs | Claim::Select;
        }
        if self.device.is_some() {
            needs = needs | Claim::Device;
        }
        needs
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
