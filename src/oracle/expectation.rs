//! What an outcome must be: a pattern with the outcome's own shape, in which a field may be left out.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::outcome::{Consistency, FileStatus, Kind, ObjectStatus, OffloadKind, Setting, Verdict};
use crate::recipe::record;
use crate::recipe::shorthand::{self, Either};
use crate::spec::Rule;

/// The right values of one field: none stated, one, or a list of which any will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accept<T> {
    first: Option<T>,
    others: Vec<T>,
}

impl<T> Accept<T> {
    /// The first right value, if one is stated.
    pub fn first(&self) -> Option<&T> {
        self.first.as_ref()
    }

    /// Every right value.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.first.iter().chain(&self.others)
    }

    /// Whether more than one value is right.
    pub(crate) fn has_several(&self) -> bool {
        !self.others.is_empty()
    }
}

impl<T: PartialEq> Accept<T> {
    /// Whether this value is right. Any is, if none is stated.
    pub fn allows(&self, value: &T) -> bool {
        self.first.is_none() || self.iter().any(|right| right == value)
    }

    pub(crate) fn or(mut self, other: T) -> Accept<T> {
        if !self.allows(&other) {
            self.others.push(other);
        }
        self
    }
}

impl<T> Default for Accept<T> {
    fn default() -> Accept<T> {
        Accept { first: None, others: Vec::new() }
    }
}

impl<T> From<T> for Accept<T> {
    fn from(value: T) -> Accept<T> {
        Accept { first: Some(value), others: Vec::new() }
    }
}

impl<T: Serialize> Serialize for Accept<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.has_several() { serializer.collect_seq(self.iter()) } else { self.first.serialize(serializer) }
    }
}

impl<'de, T: DeserializeOwned + PartialEq> Deserialize<'de> for Accept<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Accept<T>, D::Error> {
        let list = match Value::deserialize(deserializer)? {
            list @ Value::Array(_) => list,
            one => Value::Array(vec![one]),
        };
        let mut values = Vec::<T>::deserialize(list).map_err(de::Error::custom)?.into_iter();
        let first = values.next().ok_or_else(|| de::Error::custom("a list of right values cannot be empty"))?;
        Ok(values.fold(Accept::from(first), Accept::or))
    }
}

impl<T: JsonSchema> JsonSchema for Accept<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Accept_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let one = generator.subschema_for::<T>();
        json_schema!({"anyOf": [one, {"type": "array", "items": one, "minItems": 1}]})
    }
}

record! {
    /// The right outcome of a file or an ID. A field that is left out is not compared, and a list in place of a value
    /// means any of its items.
    pub struct Expectation {
        /// Of a file. Where it may be sound or not, an answer that it is not sound ends the comparison; so does a
        /// refusal of the whole file, where `malformed` is right.
        pub status: Accept<FileStatus>,
        /// Of a file: all its objects. A case file may write a kind alone, such as `host`.
        #[serde(deserialize_with = "shorthand::list::<_, Kind, ExpectedObject, _>")]
        #[schemars(with = "Vec<Either<Kind, ExpectedObject>>")]
        pub objects: Option<Vec<ExpectedObject>>,
        /// Whether there may be further objects, anywhere in the list, because damage leaves them to the reader.
        pub more_objects: bool,
        /// Of an ID. Where both are right and the answer is false, nothing else is compared.
        pub valid: Accept<bool>,
        /// Of an ID.
        pub canonical: Accept<Option<String>>,
        /// Of an ID.
        pub target: Accept<Option<ExpectedTarget>>,
        /// Of an ID.
        pub kind: Accept<Option<OffloadKind>>,
        /// Of an ID.
        pub triple: Accept<Option<String>>,
        /// What only the in-tree inspector is held to.
        pub reference: Reference,
    }
}

record! {
    /// What only the in-tree inspector is held to. Where `findings` is stated, it must also give the first of several
    /// right values. The oracle states none of this.
    pub struct Reference {
        /// The rules of its findings, on the file and on all objects, in any order.
        pub findings: Option<Vec<Rule>>,
        /// Further rules that it may report.
        pub optional: Vec<Rule>,
        /// Whether the damage leaves it free to find more, and to give any right value.
        pub open: bool,
        /// The offset of its first finding under the first of those rules.
        pub offset: Option<u64>,
        /// Texts that each appear in a finding's message or a reason for loading.
        pub says: Vec<String>,
        /// Its objects, where other readers may list less.
        #[serde(deserialize_with = "shorthand::list::<_, Kind, ExpectedObject, _>")]
        #[schemars(with = "Vec<Either<Kind, ExpectedObject>>")]
        pub objects: Option<Vec<ExpectedObject>>,
    }
}

/// Declares patterns whose fields have the names and meanings of those of an outcome type.
macro_rules! patterns {
    ($($name:ident for $outcome:ident { $($(#[$meta:meta])* $field:ident: $type:ty,)* } $(=> { $($more:tt)* })?)*) => {$(
        record! {
            #[doc = concat!("The right values of an outcome's `", stringify!($outcome), "`.")]
            pub struct $name {
                $(#[doc = concat!("The right `", stringify!($field), "`.")] $(#[$meta])* pub $field: $type,)*
                $($($more)*)?
            }
        }
    )*};
}

patterns! {
    ExpectedObject for Object {
        bundle: Accept<Option<u64>>,
        bundle_id: Accept<Option<String>>,
        member: Accept<Option<String>>,
        offset: Accept<Option<u64>>,
        size: Accept<Option<u64>>,
        kind: Accept<Kind>,
        status: Accept<ObjectStatus>,
        code_object_version: Accept<Option<u32>>,
        target: Accept<Option<ExpectedTarget>>,
        declared: ExpectedDeclared,
        consistency: Accept<Consistency>,
        load: ExpectedLoad,
        kernel_count: Accept<Option<u64>>,
        #[serde(deserialize_with = "shorthand::list::<_, String, ExpectedKernel, _>")]
        #[schemars(with = "Vec<Either<String, ExpectedKernel>>")]
        kernels: Option<Vec<ExpectedKernel>>,
    } => {
        /// Whether a reader may leave it out, because it is damaged.
        pub optional: bool,
    }
    ExpectedTarget for Target {
        processor: Accept<String>,
        sramecc: Accept<Setting>,
        xnack: Accept<Setting>,
    }
    ExpectedDeclared for Declared {
        bundle: Accept<Option<String>>,
        note: Accept<Option<String>>,
        flags: Accept<Option<String>>,
    }
    ExpectedLoad for Load {
        verdict: Accept<Verdict>,
    }
    ExpectedKernel for Kernel {
        name: Accept<String>,
        symbol: Accept<Option<String>>,
        kernarg_segment_size: Accept<Option<u64>>,
        kernarg_segment_align: Accept<Option<u64>>,
        group_segment_fixed_size: Accept<Option<u64>>,
        private_segment_fixed_size: Accept<Option<u64>>,
        uses_dynamic_stack: Accept<Option<bool>>,
        wavefront_size: Accept<Option<u64>>,
        sgpr_count: Accept<Option<u64>>,
        vgpr_count: Accept<Option<u64>>,
        agpr_count: Accept<Option<u64>>,
        sgpr_spill_count: Accept<Option<u64>>,
        vgpr_spill_count: Accept<Option<u64>>,
        max_flat_workgroup_size: Accept<Option<u64>>,
        arg_count: Accept<Option<u64>>,
    }
}

impl From<Kind> for ExpectedObject {
    fn from(kind: Kind) -> ExpectedObject {
        ExpectedObject { kind: kind.into(), ..ExpectedObject::default() }
    }
}

impl From<String> for ExpectedKernel {
    fn from(name: String) -> ExpectedKernel {
        ExpectedKernel { name: name.into(), ..ExpectedKernel::default() }
    }
}

impl ExpectedObject {
    pub(crate) fn is_host(&self) -> bool {
        self.kind.first() == Some(&Kind::Host) || self.bundle_id.iter().flatten().any(|id| id.starts_with("host-"))
    }
}

#[cfg(feature = "runner")]
impl Expectation {
    /// The claims for the fields that it states.
    pub(crate) fn stated(&self) -> crate::outcome::Claims {
        use crate::outcome::{Claim::*, Claims};
        use crate::recipe::is_default;
        fn of<T>(field: &Accept<T>, claim: impl Into<Claims>) -> Claims {
            if field.first.is_some() { claim.into() } else { Claims::default() }
        }
        let of_target = |target: &Accept<Option<ExpectedTarget>>| match target.first() {
            Some(Some(it)) => of(&it.processor, Processor) | of(&it.sramecc, Features) | of(&it.xnack, Features),
            _ => of(target, Processor),
        };
        let of_kernel = |kernel: &ExpectedKernel| {
            let figures = is_default(&kernel.symbol) && kernel.figures().iter().all(|(_, figure)| is_default(*figure));
            of(&kernel.uses_dynamic_stack, DynamicStack)
                | (!figures).then_some(KernelFigures).into_iter().collect::<Claims>()
        };
        let of_object = |it: &ExpectedObject| {
            let kernels =
                it.kernels.iter().map(|kernels| kernels.iter().map(of_kernel).collect::<Claims>() | KernelNames);
            kernels.collect::<Claims>()
                | of(&it.bundle, BundleIndex)
                | of(&it.bundle_id, [BundleId, Order])
                | of(&it.kind, Kind)
                | of(&it.status, Status)
                | of(&it.code_object_version, CodeObjectVersion)
                | of_target(&it.target)
                | of(&it.declared.bundle, DeclaredBundle)
                | of(&it.declared.note, DeclaredNote)
                | of(&it.declared.flags, DeclaredFlags)
                | of(&it.consistency, Consistency)
                | of(&it.load.verdict, [LoadChoice, LoadVerdict])
        };
        self.objects.iter().flatten().map(of_object).collect::<Claims>()
            | of(&self.status, Status)
            | of(&self.valid, Status)
            | of(&self.canonical, Canonical)
            | of_target(&self.target)
            | of(&self.kind, Kind)
            | of(&self.triple, Triple)
    }

    /// Whether a file's stated statuses all say that something is wrong.
    pub(crate) fn is_unsound(&self) -> bool {
        self.status.first().is_some() && !self.status.iter().any(|status| status.is_sound())
    }

    /// The objects that a reader which recovers from damage must list.
    pub(crate) fn sound_objects(&self) -> impl Iterator<Item = &ExpectedObject> {
        self.objects.iter().flatten().filter(|object| {
            let is_sound =
                object.status.allows(&ObjectStatus::Complete) || object.status.allows(&ObjectStatus::NotSelected);
            is_sound && !object.optional && object.consistency.first() != Some(&Consistency::Conflict)
        })
    }

    /// Without what only the in-tree inspector is held to.
    pub(crate) fn portable(&self) -> Expectation {
        let mut portable = Expectation { reference: Reference::default(), ..self.clone() };
        for object in portable.objects.iter_mut().flatten() {
            (object.member, object.offset, object.size, object.kernel_count) = Default::default();
        }
        portable
    }
}

#[cfg(feature = "runner")]
impl ExpectedKernel {
    pub(crate) fn figures(&self) -> [(&'static str, &Accept<Option<u64>>); 12] {
        macro_rules! named {
            ($($field:ident),*) => { [$((stringify!($field), &self.$field)),*] };
        }
        named!(
            kernarg_segment_size,
            kernarg_segment_align,
            group_segment_fixed_size,
            private_segment_fixed_size,
            wavefront_size,
            sgpr_count,
            vgpr_count,
            agpr_count,
            sgpr_spill_count,
            vgpr_spill_count,
            max_flat_workgroup_size,
            arg_count
        )
    }
}
