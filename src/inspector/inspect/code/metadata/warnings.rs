//! What is against the documents in a kernel's metadata, and does not keep it from being launched.

use super::NoteReader;
use crate::inspect::code::msgpack::Token;
use crate::inspect::findings::{Findings, Quoted};
use crate::outcome::Kernel;
use crate::spec::Rule;
use crate::spec::metadata::{ADDRESS_SPACES, ArgumentKey, KERNEL_KINDS, KernelKey, Key, VALUE_KINDS};

impl NoteReader<'_, '_> {
    pub(super) fn check_kernel_kind(&mut self, kind: &[u8], place: u64) {
        self.check_word(KernelKey::Kind, kind, KERNEL_KINDS, place);
    }

    pub(super) fn check_argument_value(&mut self, key: ArgumentKey, value: Token, place: u64) {
        match (key, value) {
            (ArgumentKey::ValueKind, Token::String(kind))
                if !VALUE_KINDS.iter().any(|&(name, since, _)| name.as_bytes() == kind && since <= self.version) =>
            {
                let message = format_args!("v{} has no .value_kind {}", self.version, Quoted(kind));
                self.findings.push(Rule::KernelArgumentKind, place, message);
            }
            (ArgumentKey::AddressSpace, Token::String(space)) => self.check_word(key, space, ADDRESS_SPACES, place),
            (ArgumentKey::PointeeAlign, Token::Integer(align)) if !align.is_power_of_two() => {
                let message = format_args!("{} is {align}, no power of two", key.name());
                self.findings.push(Rule::KernelKnownValues, place, message);
            }
            _ => {}
        }
    }

    fn check_word(&mut self, key: impl Key, word: &[u8], known: &[&str], place: u64) {
        if !known.iter().any(|known| known.as_bytes() == word) {
            let message = format_args!("{} is {}, and none of {}", key.name(), Quoted(word), known.join(", "));
            self.findings.push(Rule::KernelKnownValues, place, message);
        }
    }
}

/// The checks on a kernel's figures that every version shares.
pub(in crate::inspector::inspect::code) fn check_figures(
    name: &[u8],
    kernel: &Kernel,
    place: u64,
    findings: &mut Findings,
) {
    let name = Quoted(name);
    for (what, value) in
        [("kernarg alignment", kernel.kernarg_segment_align), ("wavefront size", kernel.wavefront_size)]
    {
        if let Some(value) = value.filter(|value| !value.is_power_of_two()) {
            findings.push(
                Rule::KernelPowerOfTwo,
                place,
                format_args!("the {what} of kernel {name} is {value}, no power of two"),
            );
        }
    }
    if kernel.uses_dynamic_stack == Some(true) {
        let size = kernel.private_segment_fixed_size.unwrap_or(0);
        let message = format_args!(
            "kernel {name} has a dynamic stack, so its private segment size of {size} is only a lower bound"
        );
        findings.push(Rule::KernelDynamicStack, place, message);
    }
}
