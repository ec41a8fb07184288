//! The ID and the header of one object.

use object::elf::{ET_DYN, ET_REL};

use crate::outcome::{self, Anatomy, CodeAnatomy, Kind, OffloadKind};
use crate::recipe::{Entry, FileType, Id, KeyName, MetadataKey, Object, Os, Payload, Quirk, TargetId};
use crate::spec::metadata::TopKey;
use crate::spec::versions::{V2, V4};
use crate::spec::{Rule, elf};

impl Entry {
    /// An entry that declares all that this one does, and has the usual kernel. Nothing if no recipe can say that.
    pub(crate) fn declaring(found: &outcome::Object, anatomy: &Anatomy) -> Option<Entry> {
        let mut entry = Entry::default();
        match (&anatomy.code, found.kind) {
            (Some(code), _) => entry.object = Some(header(found, code)?),
            (None, Kind::Spirv) => entry.payload = Some(Payload::Spirv),
            (None, Kind::Bitcode) => entry.payload = Some(Payload::Bitcode),
            (None, _) => entry.payload = (found.size != Some(0)).then_some(Payload::Text),
        }
        entry.id = match &found.bundle_id {
            Some(text) => Id::of_entry(text)?,
            None => Id {
                kind: anatomy.is_openmp.then_some(OffloadKind::Openmp),
                target: found.declared.bundle.as_deref().map_or(Some(TargetId::default()), TargetId::spelling),
                ..Id::default()
            },
        };
        if entry.object.as_ref().is_some_and(|object| entry.id.target.as_ref() == Some(&object.built_for())) {
            entry.id.target = None;
        }
        Some(entry)
    }
}

fn header(found: &outcome::Object, code: &CodeAnatomy) -> Option<Object> {
    let note = match &found.declared.note {
        Some(text) => Some(Id::of_note(text)?),
        None => None,
    };
    let of_outcome = found.target.as_ref().map(ToString::to_string);
    let built_for = found.declared.flags.as_ref().or(of_outcome.as_ref());
    let mut object = Object {
        target: built_for.and_then(|text| TargetId::spelling(text)),
        version: found.code_object_version,
        os: match code.os_abi {
            elf::OSABI_HSA => Os::Hsa,
            elf::OSABI_PAL => Os::Pal,
            elf::OSABI_MESA => Os::Mesa,
            _ => Os::None,
        },
        file_type: match code.file_type {
            number if number == ET_DYN.0 => FileType::Dyn,
            number if number == ET_REL.0 => FileType::Rel,
            _ => FileType::Exec,
        },
        ..Object::default()
    };
    object.e_flags = Some(code.flags).filter(|flags| *flags != object.flags());
    if found.findings.iter().any(|finding| finding.rule == Rule::NotePresent.id()) {
        object.quirks.push(Quirk::NoNote);
    } else if note.is_none() && object.version >= Some(V4) {
        object.omit.push(KeyName(MetadataKey::Top(TopKey::Target)));
    } else if object.version > Some(V2) {
        let usual = object.notes().into_iter().next().and_then(|first| first.note);
        object.note = note.filter(|note| Some(note) != usual.as_ref());
    }
    let quirks = [
        (code.sections == 0, Quirk::NoSectionHeaders),
        (code.has_merged_constants, Quirk::MergedConstants),
        (code.has_extension, Quirk::ExtensionValues),
    ];
    object.quirks.extend(quirks.into_iter().filter_map(|(has, quirk)| has.then_some(quirk)));
    Some(object)
}
