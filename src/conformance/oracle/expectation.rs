//! What an outcome must be: a pattern with the outcome's own shape, in which a field may be left out.

use serde_json::Value;

use super::{Accept, ExpectedDirectives};
use crate::outcome::{Claim, Consistency, FileStatus, Form, Kind, ObjectStatus, OffloadKind, Setting, Verdict};
use crate::recipe::shorthand;
use crate::recipe::{Traits, record};
use crate::spec::figures::{Figure, with_figures};
use crate::spec::{Feature, PerFeature};

record! {
    /// The right outcome of a file or an ID. A field that is left out is not compared, and a list in place of a value
    /// means any of its items.
    pub struct Expectation {
        /// Of a file. Where it may be sound or not, an answer that it is not sound ends the comparison; so does a
        /// refusal of the whole file, where `malformed` is right.
        pub status: Accept<FileStatus>,
        /// Of a file: all its objects. A case file may write a kind alone, such as `host`.
        #[serde(deserialize_with = "shorthand::list::<_, Kind, ExpectedObject, _>")]
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<Kind, ExpectedObject>>"))]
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
        pub isa_version: Accept<Option<[u32; 3]>>,
        /// Of an ID.
        pub kind: Accept<Option<OffloadKind>>,
        /// Of an ID.
        pub triple: Accept<Option<String>>,
        /// Of `pick`: the index of the entry whose payload is right, or null for none. The suite works out `sha256`
        /// from it, and `objects` then only names the entries.
        pub entry: Accept<Option<u64>>,
        /// Of `pick`.
        pub sha256: Accept<Option<String>>,
        /// Of `runs`.
        pub runs: Accept<bool>,
        /// Any value, for an inspector's own tests. It is never compared.
        pub reference: Value,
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
        sha256: Accept<String>,
        kind: Accept<Kind>,
        status: Accept<ObjectStatus>,
        code_object_version: Accept<Option<u32>>,
        target: Accept<Option<ExpectedTarget>>,
        isa_version: Accept<Option<[u32; 3]>>,
        declared: ExpectedDeclared,
        consistency: Accept<Consistency>,
        load: ExpectedLoad,
        kernel_count: Accept<Option<u64>>,
        #[serde(deserialize_with = "shorthand::list::<_, String, ExpectedKernel, _>")]
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<String, ExpectedKernel>>"))]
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
    ExpectedArgument for Argument {
        offset: Accept<Option<u64>>,
        size: Accept<Option<u64>>,
        value_kind: Accept<Option<String>>,
    }
    ExpectedDescriptor for Descriptor {
        group_segment_fixed_size: Accept<u32>,
        private_segment_fixed_size: Accept<u32>,
        kernarg_size: Accept<u32>,
        entry_offset: Accept<i64>,
        rsrc1: Accept<u32>,
        rsrc2: Accept<u32>,
        rsrc3: Accept<u32>,
        properties: Accept<u16>,
    }
    ExpectedRegisters for Registers {
        vgprs: Accept<u64>,
        agprs: Accept<Option<u64>>,
        sgprs: Accept<Option<u64>>,
    }
}

macro_rules! declare_expected_kernel {
    ($($(#[$doc:meta])* $field:ident $name:ident $v2_key:expr;)*) => {
        patterns! {
            ExpectedKernel for Kernel {
                name: Accept<String>,
                symbol: Accept<Option<String>>,
                $($field: Accept<Option<u64>>,)*
                uses_dynamic_stack: Accept<Option<bool>>,
                arg_count: Accept<Option<u64>>,
                args: Accept<Option<Vec<ExpectedArgument>>>,
                descriptor: Accept<Option<ExpectedDescriptor>>,
                directives: Accept<Option<ExpectedDirectives>>,
                allocated_registers: Accept<Option<ExpectedRegisters>>,
                code_size: Accept<Option<u64>>,
            }
        }

        impl ExpectedKernel {
            pub(crate) fn figure(&self, figure: Figure) -> &Accept<Option<u64>> {
                match figure { $(Figure::$name => &self.$field),* }
            }

            pub(super) fn figure_mut(&mut self, figure: Figure) -> &mut Accept<Option<u64>> {
                match figure { $(Figure::$name => &mut self.$field),* }
            }
        }
    };
}
with_figures!(declare_expected_kernel);

impl ExpectedTarget {
    pub(super) fn with(processor: &str, setting: impl Fn(Feature) -> Accept<Setting>) -> ExpectedTarget {
        let processor = processor.to_owned().into();
        ExpectedTarget { processor, sramecc: setting(Feature::Sramecc), xnack: setting(Feature::Xnack) }
    }

    pub(crate) fn settings(&self) -> PerFeature<&Accept<Setting>> {
        PerFeature::from_fn(|feature| match feature {
            Feature::Sramecc => &self.sramecc,
            Feature::Xnack => &self.xnack,
        })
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

    /// The traits that show in the fields which it states.
    pub(crate) fn stated_traits(&self) -> Traits {
        let mut traits = Traits::default();
        let ExpectedDeclared { bundle, note, flags } = &self.declared;
        for (form, id) in
            [(Form::Bundle, &self.bundle_id), (Form::Target, bundle), (Form::Note, note), (Form::Target, flags)]
        {
            if let Some(Some(text)) = id.first() {
                traits.add_id(form, text);
            }
        }
        for name in self.target.iter().flatten().flat_map(|target| target.processor.iter()) {
            traits.add_processor(name);
        }
        let kind = self.kind.first().copied().unwrap_or(Kind::Amdgpu);
        traits.add_if(matches!(kind, Kind::Spirv | Kind::Bitcode), Claim::OtherArchitectures);
        let has_other_count = self.kernels.as_ref().is_some_and(|kernels| kernels.len() != 1);
        traits.add_if(kind == Kind::Amdgpu && has_other_count, Claim::KernelCounts);
        traits
    }
}

impl Expectation {
    /// States the hashes of its right entries, if `objects` has them all.
    pub(crate) fn add_picked_hashes(&mut self) {
        let hash = |index: u64| self.objects.as_ref()?.get(usize::try_from(index).ok()?)?.sha256.first().cloned();
        let hashes = self.entry.iter().map(|entry| entry.map_or(Some(None), |index| hash(index).map(Some)));
        self.sha256 = Accept::any_of(hashes.collect::<Option<Vec<_>>>().unwrap_or_default());
    }
}

#[cfg(feature = "runner")]
impl Expectation {
    /// Whether a file's stated statuses all say that something is wrong.
    pub(crate) fn is_unsound(&self) -> bool {
        self.status.is_stated() && !self.status.iter().any(|status| status.is_sound())
    }

    /// The objects that a reader which recovers from damage must list.
    pub(crate) fn sound_objects(&self) -> impl Iterator<Item = &ExpectedObject> {
        self.objects.iter().flatten().filter(|object| {
            let is_sound =
                object.status.allows(&ObjectStatus::Complete) || object.status.allows(&ObjectStatus::NotSelected);
            is_sound && !object.optional && object.consistency.first() != Some(&Consistency::Conflict)
        })
    }

    /// Without what is never compared.
    pub(crate) fn portable(&self) -> Expectation {
        let mut portable = Expectation { reference: Value::Null, ..self.clone() };
        for object in portable.objects.iter_mut().flatten() {
            (object.member, object.kernel_count) = Default::default();
        }
        portable
    }
}
