//! Comparing one kernel of a reply.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Judge, Mistake, Step};
use crate::oracle::{
    Accept, ExpectedArgument, ExpectedDescriptor, ExpectedDirectives, ExpectedKernel, ExpectedRegisters,
};
use crate::outcome::{Claim, Claims};
use crate::spec::Rule;
use crate::spec::directives::NAMES;
use crate::spec::figures::Figure;

impl Judge<'_> {
    pub(super) fn kernel(&mut self, right: &ExpectedKernel, got: &Value, are_counts_documented: bool) {
        self.field(got, "name", &right.name, Claim::KernelNames);
        self.optional_key(got, "symbol", &right.symbol, Claim::Symbol);
        for figure in Figure::ALL.iter().copied() {
            let is_count = matches!(figure, Figure::SgprCount | Figure::VgprCount);
            let weaker = (is_count && !are_counts_documented).then_some(Rule::KernelFigures);
            self.number(got, figure.field(), right.figure(figure), figure.claim(), weaker);
        }
        self.number(got, "arg_count", &right.arg_count, Claim::ArgCount, Some(Rule::KernelArguments));
        self.optional_key(got, "uses_dynamic_stack", &right.uses_dynamic_stack, Claim::UsesDynamicStack);
        self.field(got, "code_size", &right.code_size, Claim::CodeSize);
        self.compound(got, "args", &right.args, Claim::KernelArgs, |judge, right, got| judge.arguments(right, got));
        self.compound(got, "descriptor", &right.descriptor, Claim::Descriptor, Self::descriptor);
        self.compound(got, "directives", &right.directives, Claim::Directives, Self::directives);
        let registers = &right.allocated_registers;
        self.compound(got, "allocated_registers", registers, Claim::AllocatedRegisters, Self::registers);
    }

    /// A field that is null where the kernel's metadata lacks its key.
    fn optional_key<T: Serialize>(
        &mut self,
        got: &Value,
        key: &'static str,
        right: &Accept<Option<T>>,
        claim: impl Into<Claims>,
    ) {
        self.optional_field(got, key, right, claim.into(), Rule::KernelAbsentKeys);
    }

    /// `weaker` is the rule for a number of which the documents do not speak.
    fn number(
        &mut self,
        got: &Value,
        key: &'static str,
        right: &Accept<Option<u64>>,
        claim: Claim,
        weaker: Option<Rule>,
    ) {
        match weaker {
            Some(rule) if matches!(right.first(), Some(Some(_))) && self.claims.meets(claim) => {
                self.compare(got, key, right, Mistake::BeyondDocuments(claim.into(), rule));
            }
            _ => self.optional_key(got, key, right, claim),
        }
    }

    /// A list or a map that may be null. Its parts are compared one by one, so that further keys do no harm.
    fn compound<T: Serialize + PartialEq>(
        &mut self,
        parent: &Value,
        key: &'static str,
        right: &Accept<Option<T>>,
        claim: Claim,
        compare: fn(&mut Self, &T, &Value),
    ) {
        let Some(first) = right.first() else { return };
        let claim = self.claims & claim;
        if claim.is_empty() {
            return;
        }
        match (right.iter().flatten().next(), parent.get(key)) {
            (_, Some(Value::Null)) if right.allows(&None) => {}
            (Some(_), Some(got @ (Value::Array(_) | Value::Object(_)))) => self.inside(Step::Key(key), |judge| {
                judge.any_of(right.iter().flatten(), |judge, choice| compare(judge, choice, got));
            }),
            (Some(_), got) => self.differ(key, Mistake::Field(claim), json!(first), got),
            (None, got) => self.differ(key, Mistake::BeyondDocuments(claim, Rule::KernelAbsentKeys), Value::Null, got),
        }
    }

    fn arguments(&mut self, right: &[ExpectedArgument], got: &Value) {
        let Some(listed) = got.as_array().filter(|listed| listed.len() == right.len()) else {
            let length = got.as_array().map(|listed| json!(listed.len()));
            return self.differ(
                "length",
                Mistake::Field(Claim::KernelArgs.into()),
                json!(right.len()),
                length.as_ref(),
            );
        };
        let before = self.differences.len();
        for (index, (right, got)) in right.iter().zip(listed).enumerate() {
            self.inside(Step::Index(index), |judge| {
                judge.optional_key(got, "offset", &right.offset, Claim::KernelArgs.part("offset"));
                judge.optional_key(got, "size", &right.size, Claim::KernelArgs.part("size"));
                judge.optional_key(got, "value_kind", &right.value_kind, Claim::KernelArgs.part("value_kind"));
            });
            // One misplaced argument moves all that follow it.
            if self.differences.len() > before {
                break;
            }
        }
    }

    fn descriptor(&mut self, right: &ExpectedDescriptor, got: &Value) {
        for (key, word) in [
            ("group_segment_fixed_size", &right.group_segment_fixed_size),
            ("private_segment_fixed_size", &right.private_segment_fixed_size),
            ("kernarg_size", &right.kernarg_size),
            ("rsrc1", &right.rsrc1),
            ("rsrc2", &right.rsrc2),
            ("rsrc3", &right.rsrc3),
        ] {
            self.field(got, key, word, Claim::Descriptor.part(key));
        }
        self.field(got, "entry_offset", &right.entry_offset, Claim::Descriptor.part("entry_offset"));
        self.field(got, "properties", &right.properties, Claim::Descriptor.part("properties"));
    }

    /// One that is left out counts as 0, since LLVM's disassembler prints several only if they are set.
    fn directives(&mut self, right: &ExpectedDirectives, got: &Value) {
        for (index, right) in right.indexed() {
            let (name, claim) = (NAMES[index], Claim::Directives.part_at(index));
            let is_zero = got[name].is_null() && right.allows(&0);
            if !is_zero {
                self.field(got, name, &right, claim);
            }
        }
    }

    fn registers(&mut self, right: &ExpectedRegisters, got: &Value) {
        self.field(got, "vgprs", &right.vgprs, Claim::AllocatedRegisters.part("vgprs"));
        self.field(got, "agprs", &right.agprs, Claim::AllocatedRegisters.part("agprs"));
        self.field(got, "sgprs", &right.sgprs, Claim::AllocatedRegisters.part("sgprs"));
    }
}
