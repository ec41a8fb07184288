//! Containers of entries: binary, compressed and text bundles, and offload binaries.

use super::shorthand;
use super::{Id, Object, Quirk, Repetition, TargetId};
use crate::outcome::{OffloadKind, words};
use crate::spec::SPIRV_PROCESSOR;
use crate::spec::container::ccob_size_widths;
use crate::spec::versions::V4;

record! {
    /// A binary bundle.
    pub struct Bundle {
        /// Its entries, in table order.
        #[serde(deserialize_with = "shorthand::list::<_, TargetId, Entry, _>")]
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<TargetId, Entry>>"))]
        pub entries: Vec<Entry>,
        /// How many more entries stand before the last: each of its sort, small, and for another processor.
        pub more_entries: u32,
        /// How many copies of it follow it.
        pub more_bundles: u32,
        /// Payloads start at multiples of this. Left out, it is 8; in a case file, it varies by case.
        pub align: Option<u32>,
        /// Whether the payloads lie in the reverse of table order.
        pub reversed: bool,
        /// How it is compressed.
        pub compress: Option<Compression>,
        /// What follows it: by default zeros up to a page if another bundle does, and otherwise nothing.
        pub gap: Option<Gap>,
        /// Damage.
        pub defect: Option<BundleDefect>,
    }
}

record! {
    /// An entry. A case file may write `host`, `amdgcnspirv`, or the target of a code object alone.
    pub struct Entry {
        /// Its ID.
        pub id: Id,
        /// The code object that it holds.
        pub object: Option<Object>,
        /// What it holds instead; by default nothing.
        pub payload: Option<Payload>,
        /// Noise follows `payload` up to this many bytes.
        pub size: u32,
        /// In a binary bundle, a part of its ID is repeated. That counts as damage, to which any answer is right.
        pub repeat: Option<Repetition>,
        /// Damage, in a binary bundle.
        pub defect: Option<EntryDefect>,
    }
}

words! {
    /// A payload that is no code object.
    pub enum Payload {
        /// The start of an LLVM bitcode module.
        Bitcode,
        /// The header of a SPIR-V module.
        Spirv,
        /// A few lines of text.
        Text,
        /// An ELF file for x86-64.
        HostElf,
        /// Text that holds the magic of each container.
        Magics,
        /// A few bytes, then many zeros.
        EndsInZeros,
    }
}

words! {
    /// Damage to one entry's record.
    pub enum EntryDefect {
        /// Its offset lies past the end.
        OffsetPastEnd,
        /// Its size is a terabyte.
        SizePastEnd,
        /// Its offset and size add up to more than 64 bits hold.
        WrappingSize,
        /// Its size runs into the next entry's payload.
        OverlapsNext,
        /// Its offset lies in the entry table.
        OverlapsTable,
        /// Its ID is 70,000 bytes long.
        LongId,
        /// Its offset is so near 2^64 that adding the offset of a section leads back to the start of the file.
        WrappingOffset,
    }
}

words! {
    /// Damage to a bundle as a whole. Nothing may follow such a bundle.
    pub enum BundleDefect {
        /// It ends inside its magic.
        CutMagic,
        /// It ends inside its entry count.
        CutCount,
        /// It ends inside its first record.
        CutRecord,
        /// It ends inside its first ID.
        CutId,
        /// It ends one byte before the end of its last payload.
        CutPayload,
        /// It claims 2^60 entries.
        HugeCount,
        /// Its first ID claims 2^60 bytes.
        HugeIdLength,
        /// 5,000 more entries point at its last payload.
        SharedPayload,
    }
}

words! {
    /// What follows a bundle.
    pub enum Gap {
        /// Nothing.
        None,
        /// Zeros up to a multiple of 8, as from clang 11.
        Eight,
        /// Zeros up to a page.
        Page,
        /// Three pages of zeros.
        Pages,
        /// A few bytes that are not zero.
        Junk,
        /// More than a page of bytes that are not zero.
        PageOfJunk,
        /// A bundle's header with one byte of its magic altered.
        BrokenMagic,
    }
}

record! {
    /// The `CCOB` header and stream.
    pub struct Compression {
        /// 1 to 3, by default 3. Another is written with the layout of 3.
        pub version: Option<u16>,
        /// The method.
        pub method: Method,
        /// The level: 1 by default, up to 9 for zlib and 19 for zstd.
        pub level: Option<u8>,
        /// zstd: the window has 2 to this power bytes, 10 to 27. A frame that states its size asks for no more than that.
        pub window_log: Option<u8>,
        /// zstd: whether the frame leaves out the size of its content, which LLVM states.
        pub no_content_size: bool,
        /// Whether the compressed bytes hold each container's magic as plain text.
        pub magics_inside: bool,
        /// Damage.
        pub defect: Option<CompressionDefect>,
        /// What is compressed in place of the bundle, where a case's `patch` has altered that.
        #[serde(skip)]
        #[doc(hidden)]
        pub patched: Option<Vec<u8>>,
    }
}

words! {
    /// A compression method.
    #[derive(Default)]
    pub enum Method {
        /// zstd.
        #[default]
        Zstd,
        /// zlib.
        Zlib,
    }
}

words! {
    /// Damage to a compressed bundle.
    pub enum CompressionDefect {
        /// One bit of the hash is flipped.
        WrongHash,
        /// The method is 7.
        UnknownMethod,
        /// The inflated size is one too large.
        InflatedTooLarge,
        /// The inflated size is one too small.
        InflatedTooSmall,
        /// The inflated size is the largest that its field holds.
        InflatedHuge,
        /// The total size passes the end of the container.
        TotalTooLarge,
        /// The total size is less than the header's.
        TotalTooSmall,
        /// The total size takes in bytes after the stream.
        BytesAfterStream,
        /// The stream's first byte is altered.
        BrokenStream,
        /// The stream inflates to something else.
        NotABundle,
        /// The file ends inside the header.
        CutHeader,
        /// The file ends inside the stream.
        CutStream,
    }
}

record! {
    /// A text bundle.
    pub struct Text {
        /// The comment marker: `//` by default, `#` or `;`.
        pub comment: Option<String>,
        /// Its entries. Each holds a few lines of text, whatever its payload.
        #[serde(deserialize_with = "shorthand::list::<_, TargetId, Entry, _>")]
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<TargetId, Entry>>"))]
        pub entries: Vec<Entry>,
        /// How an editor saved it.
        pub quirks: Vec<TextQuirk>,
        /// Damage.
        pub defect: Option<TextDefect>,
    }
}

words! {
    /// How an editor saved a text bundle.
    pub enum TextQuirk {
        /// Lines end in CRLF.
        Crlf,
        /// It starts with a byte-order mark.
        ByteOrderMark,
        /// Blank lines stand between entries.
        BlankLines,
        /// It has no newline at its start or its end.
        Trimmed,
        /// Each entry's text is longer than 64 KiB.
        LongText,
    }
}

words! {
    /// Damage to a text bundle.
    #[allow(clippy::enum_variant_names, reason = "case files have these names")]
    pub enum TextDefect {
        /// The last entry has no end comment.
        NoLastEnd,
        /// The first entry has no end comment.
        NoFirstEnd,
        /// The last entry's end comment has another ID.
        OtherEnd,
    }
}

record! {
    /// A run of LLVM offload binaries: one for each image in version 1, and one for all in version 2.
    pub struct Offload {
        /// 1 by default, or 2. Another is written with the layout of 2.
        pub version: Option<u32>,
        /// The number that stands for the offload kind: 4 by default.
        pub offload_kind: Option<u16>,
        /// The images. The triple and the target of each ID become its strings.
        #[serde(deserialize_with = "shorthand::list::<_, TargetId, Entry, _>")]
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<TargetId, Entry>>"))]
        pub images: Vec<Entry>,
        /// How many more entries stand before the last: each of its sort, small, and for another processor.
        pub more_entries: u32,
        /// Damage to the last binary.
        pub defect: Option<OffloadDefect>,
    }
}

words! {
    /// Damage to an offload binary. That of an entry applies to the last.
    pub enum OffloadDefect {
        /// The file ends inside the header.
        CutHeader,
        /// The file ends before its recorded size.
        Cut,
        /// The recorded size is 0.
        ZeroSize,
        /// The entries lie past the end.
        EntriesPastEnd,
        /// The string table lies past the end.
        StringsPastEnd,
        /// The value of `arch` lies past the end.
        ValuePastEnd,
        /// The image lies past the end.
        ImagePastEnd,
    }
}

impl Bundle {
    /// A plain bundle of these entries.
    pub fn of(entries: impl IntoIterator<Item = Entry>) -> Bundle {
        Bundle { entries: entries.into_iter().collect(), ..Bundle::default() }
    }

    /// Whether a magic lies inside a payload or the compressed stream, where a reader that searches would find it.
    pub(crate) fn holds_magics(&self) -> bool {
        self.entries.iter().any(Entry::holds_magics)
            || self.compress.as_ref().is_some_and(|compress| compress.magics_inside)
    }

    /// Whether damage makes its end unknowable, so that nothing may follow it.
    pub(crate) fn must_be_last(&self) -> bool {
        use CompressionDefect::{CutHeader, CutStream, InflatedHuge, TotalTooLarge, TotalTooSmall, WrongHash};
        if self.defect.is_some() {
            return true;
        }
        let Some(compress) = &self.compress else { return false };
        match (compress.header_version(), compress.defect) {
            (_, Some(CutHeader | CutStream | InflatedHuge | TotalTooLarge | TotalTooSmall)) => true,
            // Version 1 records no total size, so only a stream that inflates shows where it ends.
            (2 | 3, _) | (1, None | Some(WrongHash)) => false,
            _ => true,
        }
    }
}

impl Compression {
    pub(crate) fn header_version(&self) -> u16 {
        self.version.unwrap_or(3)
    }

    /// Whether its version is one that no reader knows.
    pub(crate) fn is_future(&self) -> bool {
        ccob_size_widths(self.header_version()).is_none()
    }
}

impl Offload {
    pub(crate) fn header_version(&self) -> u32 {
        self.version.unwrap_or(1)
    }
}

impl Entry {
    pub(crate) fn holds_magics(&self) -> bool {
        self.payload == Some(Payload::Magics)
            || self.object.as_ref().is_some_and(|object| object.has(Quirk::MagicsInside))
    }

    /// The empty host entry of a fat binary.
    pub fn host() -> Entry {
        Entry { id: Id { kind: Some(OffloadKind::Host), ..Id::default() }, ..Entry::default() }
    }

    /// The ID, with the kind and the target that the payload implies.
    pub(crate) fn full_id(&self) -> Id {
        let mut id = self.id.clone();
        let is_v4 = self.object.as_ref().and_then(Object::hsa_version) >= Some(V4);
        id.kind.get_or_insert(if is_v4 { OffloadKind::Hipv4 } else { OffloadKind::Hip });
        if let Some(object) = &self.object
            && !id.is_host()
        {
            id.target.get_or_insert_with(|| object.built_for().into_owned());
        }
        id.padded()
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.defect.is_some() || self.repeat.is_some()
    }

    pub(crate) fn has_bytes(&self) -> bool {
        self.object.is_some() || self.payload.is_some()
    }
}

impl From<Object> for Entry {
    fn from(object: Object) -> Entry {
        Entry { object: Some(object), ..Entry::default() }
    }
}

impl From<TargetId> for Entry {
    fn from(target: TargetId) -> Entry {
        match target.processor.as_str() {
            "host" if target.parts.is_empty() => Entry::host(),
            SPIRV_PROCESSOR => {
                let (kind, arch) = (Some(OffloadKind::Hipv4), Some("spirv64".to_owned()));
                let id = Id { kind, arch, target: Some(target), ..Id::default() };
                Entry { id, payload: Some(Payload::Spirv), ..Entry::default() }
            }
            _ => Object::from(target).into(),
        }
    }
}
