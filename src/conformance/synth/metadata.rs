//! The MessagePack metadata of v3 and later.

use std::iter::repeat;

use super::msgpack::{Map, Pack};
use super::{Built, noise};
use crate::recipe::{Argument, Defect, Encoding, HIDDEN_PREFIX, Kernel, KeyName, MetadataKey, Note, Object, Quirk};
use crate::spec::figures::Figure;
use crate::spec::metadata::{ArgumentKey, KernelKey, Key, TopKey, Type};
use crate::spec::versions::Version;

const VENDOR_KEY: &str = "example.extra";

/// The descriptor of one metadata note. Omissions, and quirks and defects of one place, fall on the first.
pub(super) fn encode(object: &Object, note: &Note, is_first: bool) -> Built {
    let version = object.hsa_version().unwrap_or(0);
    let writer = MetadataWriter { object, version };
    let other_version = if version == 3 { 5 } else { 3 };
    let stated = Version::metadata_of(if object.has(Quirk::OtherMetadataVersion) { other_version } else { version });
    let kernels = note.kernels.iter().enumerate().map(|(index, kernel)| writer.kernel(kernel, is_first && index == 0));
    let mut top = vec![
        (TopKey::Kernels, Pack::Array(kernels.collect())),
        (TopKey::Version, Pack::Array(stated.map(Pack::Integer).to_vec())),
    ];
    if let Some(target) = &note.note {
        top.push((TopKey::Target, Pack::text(target.to_string())));
    }
    if !note.printf.is_empty() {
        top.push((TopKey::Printf, Pack::Array(note.printf.iter().map(Pack::text).collect())));
    }
    let more_keys = if is_first { object.more_keys } else { 0 };
    let more_keys = Vec::from_iter((0..more_keys).map(|number| format!("acme.{number}")));
    let mut top = writer.map(top, is_first.then_some(MetadataKey::Top));
    let values = [Pack::Array(vec![Pack::Integer(0); more_keys.len()])].into_iter().chain(repeat(Pack::Integer(0)));
    top.splice(..0, more_keys.iter().map(String::as_str).zip(values));
    if is_first && object.binary_size > 0 {
        let mut binary = Vec::new();
        rmp::encode::write_bin(&mut binary, &noise(object.binary_size as usize))?;
        top.insert(0, ("acme", Pack::Raw(binary)));
    }

    let defect = object.defect.filter(|_| is_first);
    match defect {
        // 0xc1 is the one byte that MessagePack never uses, 0x91 an array of one, and 0xdd an array32.
        Some(Defect::ReservedByte) => top.push((VENDOR_KEY, Pack::Raw(vec![0xc1]))),
        Some(Defect::DeepMetadata) => top.push((VENDOR_KEY, Pack::Raw([vec![0x91; 100_000], vec![0]].concat()))),
        Some(Defect::RepeatedVendorKey) => top.extend([1, 2].map(|value| (VENDOR_KEY, Pack::Integer(value)))),
        Some(Defect::HugeKernelCount) => {
            top.retain(|(key, _)| *key != TopKey::Kernels.name());
            top.push((TopKey::Kernels.name(), Pack::Raw(vec![0xdd, 0xff, 0xff, 0xff, 0xff])));
        }
        _ => {}
    }
    let root = if defect == Some(Defect::NotAMap) { Pack::Array(vec![Pack::Map(top)]) } else { Pack::Map(top) };
    let mut bytes = written(&root, object.encoding)?;
    match defect {
        Some(Defect::CutMetadata) => bytes.truncate(bytes.len().saturating_sub(2)),
        Some(Defect::TrailingMetadata) => bytes.extend([0x80, 0x01]),
        _ => {}
    }
    Ok(bytes)
}

/// Metadata with a kernel that must never be reported.
pub(super) fn decoy() -> Built {
    written(&decoy_map(), Encoding::Shortest)
}

/// What PAL keeps in the same note: other keys, and a map with integer keys.
pub(super) fn pal() -> Built {
    let pipeline = Pack::Map(vec![(".registers", Pack::Raw(vec![0x82, 0xcd, 0x2e, 0x12, 0x01, 0x07, 0x00]))]);
    written(&Pack::Map(vec![("amdpal.pipelines", Pack::Array(vec![pipeline]))]), Encoding::Shortest)
}

fn written(root: &Pack, encoding: Encoding) -> Built {
    let mut bytes = Vec::with_capacity(1024);
    root.write(&mut bytes, encoding)?;
    Ok(bytes)
}

fn decoy_map() -> Pack<'static> {
    let mut kernel = vec![(KernelKey::Name.name(), Pack::text("decoy"))];
    kernel.extend([KernelKey::SgprCount, KernelKey::VgprCount].map(|key| (key.name(), Pack::Integer(999))));
    Pack::Map(vec![
        (TopKey::Kernels.name(), Pack::Array(vec![Pack::Map(kernel)])),
        (TopKey::Target.name(), Pack::text("amdgcn-amd-amdhsa--gfx701")),
    ])
}

/// An array with nil, negative integers, floats, and binary data of each width.
fn every_other_type() -> Pack<'static> {
    let values: [&[u8]; 12] = [
        b"\xc0",
        b"\xc2",
        b"\xff",
        b"\xd0\x80",
        b"\xd1\x80\0",
        b"\xd2\x80\0\0\0",
        b"\xd3\x80\0\0\0\0\0\0\0",
        b"\xca\x3f\x80\0\0",
        b"\xcb\x3f\xf0\0\0\0\0\0\0",
        b"\xc4\x02\xc1\xc1",
        b"\xc5\0\x02\xc1\xc1",
        b"\xc6\0\0\0\x02\xc1\xc1",
    ];
    Pack::Array(values.map(|bytes| Pack::Raw(bytes.to_vec())).to_vec())
}

/// An array with an extension value of each width.
fn extensions() -> Pack<'static> {
    let fixed = (0xd4..=0xd8).map(|marker| [vec![marker, 1], vec![0xc1; 1 << (marker - 0xd4)]].concat());
    let counted = [&b"\xc7\x03"[..], b"\xc8\0\x03", b"\xc9\0\0\0\x03"].map(|head| [head, b"\x01\xc1\xc1\xc1"].concat());
    Pack::Array(fixed.chain(counted).map(Pack::Raw).collect())
}

/// The `.address_space` that clang writes for each kind of pointer.
const POINTER_SPACES: [(&str, &str); 2] = [("global_buffer", "global"), ("dynamic_shared_pointer", "local")];

fn integers(values: &[u64]) -> Pack<'static> {
    Pack::Array(values.iter().copied().map(Pack::Integer).collect())
}

/// A value of the right type, for a key that the recipe does not otherwise give.
fn sample(kind: Type) -> Pack<'static> {
    match kind {
        Type::Integer | Type::Flag => Pack::Integer(1),
        Type::Boolean => Pack::Boolean(false),
        Type::String => Pack::text("text"),
        Type::Integers(count) => integers(&vec![1; count as usize]),
        Type::Strings | Type::Maps => Pack::Array(Vec::new()),
    }
}

fn of_wrong_type(should_be_string: bool) -> Pack<'static> {
    if should_be_string { Pack::Integer(7) } else { Pack::text("7") }
}

/// Adds those of `more` whose keys the recipe has not given a value.
fn add_absent<'a, K: PartialEq>(pairs: &mut Vec<(K, Pack<'a>)>, more: impl IntoIterator<Item = (K, Pack<'a>)>) {
    for pair in more {
        if pairs.iter().all(|(key, _)| *key != pair.0) {
            pairs.push(pair);
        }
    }
}

struct MetadataWriter<'a> {
    object: &'a Object,
    version: u32,
}

impl<'a> MetadataWriter<'a> {
    fn kernel(&self, kernel: &'a Kernel, is_first: bool) -> Pack<'a> {
        use KernelKey::*;
        let mut pairs = Vec::with_capacity(16);
        for figure in Figure::ALL {
            if let Some(value) = kernel.figure(*figure, self.version) {
                pairs.push((figure.key(), Pack::Integer(value.into())));
            }
        }
        if let Some(size) = kernel.reqd_workgroup_size {
            pairs.push((ReqdWorkgroupSize, integers(&size.map(u64::from))));
        }
        pairs.push((Symbol, Pack::text(kernel.symbol(self.version))));
        if let Some(value) = kernel.uses_dynamic_stack {
            pairs.push((UsesDynamicStack, Pack::Boolean(value)));
        }
        if !is_first || self.object.defect != Some(Defect::NamelessKernel) {
            pairs.push((Name, Pack::text(&kernel.name)));
        }
        if let Some(arguments) = kernel.all_arguments(self.version) {
            let maps = arguments
                .iter()
                .enumerate()
                .map(|(index, argument)| self.argument(argument, index, is_first && index == 0));
            pairs.push((Args, Pack::Array(maps.collect())));
        }
        if is_first && self.object.has(Quirk::UnknownKernelKind) {
            pairs.push((Kind, Pack::text("main")));
        }
        if self.object.has(Quirk::DocumentedKeys) {
            pairs.extend([MaxNumWorkGroupsX, MaxNumWorkGroupsY, MaxNumWorkGroupsZ].map(|key| (key, Pack::Integer(8))));
            pairs.push((WorkgroupProcessorMode, Pack::Boolean(false)));
        } else if self.object.has(Quirk::OptionalKeys) {
            // Each with the first version that has it.
            let optional = [
                (3, Language, Pack::text("OpenCL C")),
                (3, LanguageVersion, integers(&[2, 0])),
                (3, VecTypeHint, Pack::text("float4")),
                (3, DeviceEnqueueSymbol, Pack::text("handle")),
                (3, Kind, Pack::text("normal")),
                (3, ReqdWorkgroupSize, integers(&[kernel.max_workgroup().min(64).into(), 1, 1])),
                (3, WorkgroupSizeHint, integers(&[64, 1, 1])),
                (5, MaxNumWorkgroupsX, Pack::Integer(8)),
                (5, MaxNumWorkgroupsY, Pack::Integer(8)),
                (5, MaxNumWorkgroupsZ, Pack::Integer(8)),
                (5, UniformWorkGroupSize, Pack::Integer(1)),
                (5, WorkgroupProcessorMode, Pack::Integer(0)),
                (6, ClusterDims, integers(&[2, 1, 1])),
            ];
            let known = optional.into_iter().filter(|(since, ..)| *since <= self.version);
            add_absent(&mut pairs, known.map(|(_, key, value)| (key, value)));
        }
        Pack::Map(self.map(pairs, is_first.then_some(MetadataKey::Kernel)))
    }

    fn argument(&self, argument: &Argument, index: usize, is_first: bool) -> Pack<'a> {
        use ArgumentKey::*;
        let kind = self.object.value_kind(argument, is_first);
        let mut pairs = vec![
            (Offset, Pack::Integer(argument.offset.into())),
            (Size, Pack::Integer(argument.size.into())),
            (ValueKind, Pack::text(kind.to_owned())),
        ];
        if is_first && self.object.has(Quirk::UnknownAddressSpace) {
            pairs.push((AddressSpace, Pack::text("shared")));
        }
        if let Some((_, space)) = POINTER_SPACES.iter().find(|(pointer, _)| *pointer == kind) {
            add_absent(&mut pairs, [(AddressSpace, Pack::text(*space))]);
        }
        if is_first && self.object.has(Quirk::OddPointeeAlign) {
            pairs.push((PointeeAlign, Pack::Integer(12)));
        }
        let is_visible = !kind.starts_with(HIDDEN_PREFIX);
        if is_visible && self.object.has(Quirk::EmptyStrings) {
            pairs.extend([Name, TypeName].map(|key| (key, Pack::text(""))));
        } else if is_visible {
            // A reader that searches for `.name` finds this one before the kernel's.
            pairs.push((Name, Pack::text(format!("arg{index}"))));
        }
        if self.object.has(Quirk::OptionalKeys) {
            let strings = [(Access, "read_only"), (ActualAccess, "read_write"), (AddressSpace, "global")];
            let types = [(TypeName, "float*"), (ValueType, "f32")];
            add_absent(&mut pairs, strings.into_iter().chain(types).map(|(key, text)| (key, Pack::text(text))));
            pairs.extend([IsConst, IsPipe, IsRestrict, IsVolatile].map(|key| (key, Pack::Boolean(key == IsConst))));
            add_absent(&mut pairs, [(PointeeAlign, Pack::Integer(4))]);
        }
        Pack::Map(self.map(pairs, is_first.then_some(MetadataKey::Argument)))
    }

    /// Orders a map. `first` names its keys if it is the one on which omissions and defects fall.
    fn map<K: Key + PartialEq>(&self, mut pairs: Vec<(K, Pack<'a>)>, first: Option<fn(K) -> MetadataKey>) -> Map<'a> {
        if let Some(named) = first {
            pairs.retain(|(key, _)| !self.object.omits(named(*key)));
            self.damage(&mut pairs, named);
        }
        let mut map: Map = pairs.into_iter().map(|(key, value)| (key.name(), value)).collect();
        if self.object.has(Quirk::VendorKeys) {
            map.extend([(".a_vendor_map", decoy_map()), (".nam", Pack::text("decoy")), (".name2", every_other_type())]);
        }
        if self.object.has(Quirk::ExtensionValues) {
            map.push((".extensions", extensions()));
        }
        // LLVM writes the keys in order.
        map.sort_by_key(|(key, _)| *key);
        if self.object.has(Quirk::ReversedKeys) {
            map.reverse();
        }
        map
    }

    /// Applies a defect that names one of this map's keys.
    fn damage<K: Key + PartialEq>(&self, pairs: &mut Vec<(K, Pack<'a>)>, named: fn(K) -> MetadataKey) {
        let Some(defect @ (Defect::WrongType(name) | Defect::WrongElement(name) | Defect::RepeatedKey(name))) =
            self.object.defect
        else {
            return;
        };
        let Some(key) = K::ALL.iter().copied().find(|key| KeyName(named(*key)) == name) else { return };
        let present = pairs.iter().position(|(other, _)| *other == key).map(|index| pairs.remove(index).1);
        let value = present.unwrap_or_else(|| sample(key.kind()));
        match (defect, value) {
            (Defect::WrongElement(_), Pack::Array(mut items)) => {
                items.pop();
                items.push(of_wrong_type(key.kind() == Type::Strings));
                pairs.push((key, Pack::Array(items)));
            }
            (Defect::RepeatedKey(_), value) => pairs.extend([(key, value.clone()), (key, value)]),
            _ => pairs.push((key, of_wrong_type(key.kind() == Type::String))),
        }
    }
}
