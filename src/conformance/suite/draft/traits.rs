//! The traits of a case whose input the oracle does not know: an ID as text, a corpus file, or a user's own file.

use std::collections::HashMap;
use std::sync::LazyLock;

use object::elf::{EM_AMDGPU, ET_REL};
use serde::Deserialize;

use super::content::CaseContent;
use crate::oracle::ExpectedObject;
use crate::outcome::{Claim, Form, Kind};
use crate::recipe::{InputTraits, Traits};
use crate::spec::elf;
use crate::suite::input::CaseInput;

/// What each corpus file holds, by its name. A case that alters one states too little of it.
static CORPUS: LazyLock<HashMap<String, Vec<ExpectedObject>>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        file: String,
        objects: Vec<Entry>,
    }
    #[derive(Deserialize)]
    struct Entry {
        bundle_id: Option<String>,
        kind: Kind,
        processor: Option<String>,
        note_target: Option<String>,
        kernels: Vec<String>,
    }

    let listing = |Entry { bundle_id, kind, processor, note_target, kernels }| {
        let mut object = ExpectedObject { bundle_id: bundle_id.into(), ..kind.into() };
        object.declared.flags = processor.into();
        object.declared.note = note_target.into();
        object.kernels = Some(kernels.into_iter().map(Into::into).collect());
        object
    };
    let files: Vec<File> =
        serde_json::from_str(include_str!("../../../../corpus/truth.json")).expect("a test loads it");
    let name = |path: &str| path.trim_start_matches("files/").to_owned();
    files.into_iter().map(|it| (name(&it.file), it.objects.into_iter().map(listing).collect())).collect()
});

impl CaseContent {
    /// The traits of its entries, from what is stated of them and from the ELF headers in the file.
    pub(crate) fn traits_of_file(&self) -> InputTraits {
        let corpus = match self.altered.as_ref().map_or(&self.input, |altered| &altered.original) {
            CaseInput::Corpus(file) => file.path().to_str().and_then(|name| CORPUS.get(name)),
            _ => None,
        };
        let bytes = self.input.fixture().ok().flatten().unwrap_or_default();
        let headers = headers(&bytes);
        let Some(objects) = corpus.or(self.expect.objects.as_ref()) else {
            let entries = headers.iter().map(|header| header.added_to(Traits::default())).collect();
            return InputTraits { entries, ..InputTraits::default() };
        };
        let is_code = |object: &ExpectedObject| !object.is_host() && object.kind.allows(&Kind::Amdgpu);
        // Compression hides headers, and those that remain cannot be told apart.
        let mut in_order = headers.iter().filter(|_| headers.len() == objects.iter().filter(|it| is_code(it)).count());
        let mut entries = Vec::new();
        for object in objects {
            let header = if is_code(object) { in_order.next() } else { None };
            entries.push(header.map_or(object.stated_traits(), |header| header.added_to(object.stated_traits())));
        }
        InputTraits { entries, ..InputTraits::default() }
    }

    /// Adds the traits of what it asks.
    pub(crate) fn add_traits_of_request(&mut self) {
        let traits = &mut self.traits.whole;
        if let CaseInput::Id(form, text) = &self.input {
            traits.add_id(*form, text);
            traits.add_if(!self.expect.valid.allows(&true), Claim::InvalidIds);
        }
        for target in self.targets.iter().chain(&self.device) {
            traits.add_id(Form::Target, target);
        }
    }
}

/// The header of an AMDGPU code object.
struct Header {
    is_relocatable: bool,
    is_v2: bool,
    flags: u32,
}

impl Header {
    fn read(bytes: &[u8]) -> Option<Header> {
        let header: &[u8; 52] = bytes.first_chunk()?;
        let half = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        (half(18) == EM_AMDGPU.0).then(|| Header {
            is_relocatable: half(16) == ET_REL.0,
            is_v2: header[7..9] == [elf::OSABI_HSA, 0],
            flags: u32::from(half(48)) | u32::from(half(50)) << 16,
        })
    }

    fn added_to(&self, mut traits: Traits) -> Traits {
        traits.add_header(self.is_relocatable, self.is_v2, self.flags);
        traits
    }
}

fn headers(bytes: &[u8]) -> Vec<Header> {
    memchr::memmem::find_iter(bytes, elf::MAGIC).filter_map(|start| Header::read(&bytes[start..])).collect()
}
