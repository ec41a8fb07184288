//! The traits of an input that an inspector can leave out, from the text of its IDs and its ELF headers.

use super::validate::is_plausible_processor;
use crate::outcome::{Claim, Claims, Form, OffloadKind};
use crate::spec::{Processor, SPIRV_PROCESSOR, Subarch, elf};

record! {
    /// What an entry, an ID or a request has that an inspector may leave out.
    pub struct Traits {
        /// The claims for its traits.
        pub claims: Claims,
        /// The processors that it names, by their primary names.
        pub processors: Vec<String>,
    }
}

record! {
    /// The traits of an input.
    pub struct InputTraits {
        /// Those of its ID, its request and its containers.
        pub whole: Traits,
        /// Those of each entry or bare object, in the order of the right answer's objects.
        pub entries: Vec<Traits>,
    }
}

#[cfg(feature = "runner")]
impl InputTraits {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Traits> {
        [&self.whole].into_iter().chain(&self.entries)
    }

    pub(crate) fn processors(&self) -> std::collections::BTreeSet<&str> {
        self.iter().flat_map(|traits| &traits.processors).map(String::as_str).collect()
    }
}

impl Traits {
    pub(crate) fn add(&mut self, claim: Claim) {
        self.claims = self.claims | claim;
    }

    pub(crate) fn add_if(&mut self, condition: bool, claim: Claim) {
        if condition {
            self.add(claim);
        }
    }

    /// The text need not be valid: what cannot be made out adds nothing.
    pub(crate) fn add_id(&mut self, form: Form, text: &str) {
        match form {
            Form::Target => self.add_target(text),
            Form::Note => self.add_stored_target(text),
            Form::Bundle => self.add_entry_id(text),
        }
    }

    fn add_entry_id(&mut self, text: &str) {
        let Some((Ok(kind), rest)) = text.split_once('-').map(|(kind, rest)| (kind.parse(), rest)) else { return };
        if kind == OffloadKind::Host {
            return self.add_if(rest.matches('-').count() < 3, Claim::ShortTriples);
        }
        self.add_if(!matches!(kind, OffloadKind::Hip | OffloadKind::Hipv4), Claim::OtherKinds);
        if rest.is_empty() || rest.starts_with("amdg") {
            return self.add_stored_target(rest);
        }
        self.add(Claim::OtherArchitectures);
        // SPIR-V is one processor, whoever it is for.
        if rest.starts_with("spir") {
            self.add_name(SPIRV_PROCESSOR);
        } else if let Some(processor) = rest.splitn(5, '-').nth(4).filter(|name| !name.is_empty()) {
            self.add_name(processor);
        }
    }

    /// An AMDGPU triple, and the target ID behind it.
    fn add_stored_target(&mut self, text: &str) {
        let mut fields = text.splitn(4, '-');
        let (Some(architecture), Some(_), Some(_)) = (fields.next(), fields.next(), fields.next()) else { return };
        let rest = fields.next();
        let is_short = rest.is_none_or(|rest| rest.starts_with("gfx") || Processor::named(name_in(rest)).is_some());
        self.add_if(is_short, Claim::ShortTriples);
        let rest = rest.unwrap_or_default();
        let target = if is_short { rest } else { rest.split_once('-').map_or("", |(_, target)| target) };
        self.add_target(target);

        let Some(subarch) = architecture.strip_prefix("amdgpu") else { return };
        self.add(Claim::SubarchTriples);
        if name_in(target).is_empty()
            && let Some(Subarch::Minor(implied) | Subarch::Major(implied)) = Subarch::named(subarch)
        {
            self.add_processor(implied.name);
        }
    }

    fn add_target(&mut self, text: &str) {
        let name = name_in(text);
        self.add_if(text[name.len()..].starts_with('+'), Claim::PlusForm);
        self.add_if(Processor::named(name).is_some_and(|processor| processor.name != name), Claim::Aliases);
        self.add_processor(name);
    }

    /// One that the input means, however it is spelt.
    pub(crate) fn add_processor(&mut self, name: &str) {
        let listed = Processor::named(name);
        if name == SPIRV_PROCESSOR {
            self.add(Claim::OtherArchitectures);
        } else if listed.is_some() || is_plausible_processor(name) {
            self.add_if(listed.is_none(), Claim::UnknownProcessors);
            self.add_if(Processor::is_generic_name(name), Claim::GenericTargets);
        } else {
            return;
        }
        self.add_name(listed.map_or(name, |processor| processor.name));
    }

    fn add_name(&mut self, name: &str) {
        if self.processors.iter().all(|known| known != name) {
            self.processors.push(name.to_owned());
        }
    }

    /// In v2, a note names the processor where `e_flags` does not.
    pub(crate) fn add_header(&mut self, is_relocatable: bool, is_v2: bool, flags: u32) {
        self.add_if(is_relocatable, Claim::Relocatable);
        let mach = (flags & elf::MACH_MASK) as u8;
        match Processor::with_mach(mach) {
            Some(processor) => self.add_processor(processor.name),
            None => self.add_if(!is_v2 || mach >= elf::FIRST_AMDGCN_MACH, Claim::UnknownProcessors),
        }
    }
}

/// What stands in front of a target ID's features.
fn name_in(target: &str) -> &str {
    target.split([':', '+']).next().unwrap_or_default().trim_end_matches(['-', '\0'])
}
