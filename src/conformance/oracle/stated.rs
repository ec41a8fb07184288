//! Which fields an expectation states, as the claims with which they are compared.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Accept, Expectation, ExpectedDirectives, ExpectedKernel, ExpectedObject, ExpectedTarget};
use crate::outcome::Claim::{self, *};
use crate::outcome::Claims;
use crate::spec::figures::Figure;

impl Expectation {
    /// The claims for the fields that it states.
    pub(crate) fn stated(&self) -> Claims {
        // The other fields then only explain the answer.
        if self.sha256.is_stated() || self.entry.is_stated() {
            return Pick.into();
        }
        self.objects.iter().flatten().map(of_object).collect::<Claims>()
            | of(&self.status, Status)
            | of(&self.valid, Status)
            | of(&self.canonical, Canonical)
            | of_target(&self.target)
            | of(&self.isa_version, IsaVersion)
            | of(&self.kind, Kind)
            | of(&self.triple, Triple)
            | of(&self.runs, Runs)
    }
}

fn of<T>(field: &Accept<T>, claims: impl Into<Claims>) -> Claims {
    if field.is_stated() { claims.into() } else { Claims::default() }
}

fn of_object(object: &ExpectedObject) -> Claims {
    let kernels = match &object.kernels {
        Some(kernels) => kernels.iter().map(of_kernel).collect::<Claims>() | KernelNames,
        None => Claims::default(),
    };
    kernels
        | of(&object.bundle, BundleIndex)
        | of(&object.bundle_id, Order.part("objects") | BundleId)
        | of(&object.size, Payload.part("size"))
        | of(&object.sha256, Payload.part("sha256"))
        | of(&object.offset, Offset)
        | of(&object.kind, Kind)
        | of(&object.status, Status)
        | of(&object.code_object_version, CodeObjectVersion)
        | of_target(&object.target)
        | of(&object.isa_version, IsaVersion)
        | of(&object.declared.bundle, DeclaredBundle)
        | of(&object.declared.note, DeclaredNote)
        | of(&object.declared.flags, DeclaredFlags)
        | of(&object.consistency, Consistency)
        | of(&object.load.verdict, [LoadChoice, LoadVerdict])
}

fn of_target(target: &Accept<Option<ExpectedTarget>>) -> Claims {
    let Some(Some(target)) = target.first() else { return of(target, Processor) };
    target.settings().iter().map(|(feature, setting)| of(setting, Features.part(feature.name()))).collect::<Claims>()
        | of(&target.processor, Processor)
}

fn of_kernel(kernel: &ExpectedKernel) -> Claims {
    Figure::ALL.iter().map(|figure| of(kernel.figure(*figure), figure.claim())).collect::<Claims>()
        | of(&kernel.symbol, Symbol)
        | of(&kernel.arg_count, ArgCount)
        | of(&kernel.uses_dynamic_stack, UsesDynamicStack)
        | of(&kernel.args, KernelArgs)
        | of_parts(&kernel.descriptor, Descriptor)
        | of_directives(&kernel.directives)
        | of_parts(&kernel.allocated_registers, AllocatedRegisters)
        | of(&kernel.code_size, CodeSize)
}

fn of_directives(directives: &Accept<Option<ExpectedDirectives>>) -> Claims {
    let Some(Some(stated)) = directives.first() else { return of(directives, Directives) };
    stated.indexed().map(|(index, _)| Directives.part_at(index)).collect()
}

/// A pattern is written without the keys that it leaves open.
fn of_parts<T: Serialize>(field: &Accept<Option<T>>, claim: Claim) -> Claims {
    match field.first().map(|pattern| json!(pattern)) {
        Some(Value::Object(parts)) => parts.keys().map(|key| claim.part(key)).collect(),
        _ => of(field, claim),
    }
}
