//! One kernel's map.

use super::warnings::check_figures;
use super::{KernelRecord, NoteReader, Parsed};
use crate::inspect::code::msgpack::Token;
use crate::inspect::findings::{Findings, Quoted};
use crate::outcome::Kernel;
use crate::spec::Rule;
use crate::spec::figures::Figure;
use crate::spec::metadata::{KernelKey, Key};

impl NoteReader<'_, '_> {
    /// Reads a map of `count` pairs, and adds its kernel if that has a name.
    pub(super) fn kernel(&mut self, count: u64, place: u64) -> Parsed {
        let (mut name, mut symbol, mut required_size) = (None, None, None);
        let mut figures = Kernel { details: self.options.gives_details().then(Box::default), ..Kernel::default() };
        let seen = self.map(count, |this, key, value| {
            match (key, value) {
                (KernelKey::Name, Token::String(text)) => name = Some(text),
                (KernelKey::Symbol, Token::String(text)) => symbol = Some(text),
                (KernelKey::Kind, Token::String(text)) => this.check_kernel_kind(text, place),
                (KernelKey::UsesDynamicStack, _) => figures.uses_dynamic_stack = Some(matches!(value, Token::True)),
                (KernelKey::Args, Token::Array(count)) => {
                    figures.arg_count = Some(count);
                    this.arguments(count, figures.details.as_mut().map(|details| details.args.insert(Vec::new())))?;
                }
                (KernelKey::ReqdWorkgroupSize, Token::Array(count)) => required_size = Some(this.product(key, count)?),
                (_, Token::Array(count)) => this.array(key, count, |_, _, _| Ok(()))?,
                (_, Token::Integer(number)) => {
                    if let Some(figure) = Figure::with_key(key) {
                        *figures.figure_mut(figure) = Some(number);
                    }
                }
                _ => {}
            }
            Ok(())
        })?;
        let Some(name) = name else {
            // A name of the wrong type has had its finding.
            if seen & KernelKey::Name.bit() == 0 {
                self.findings.push(Rule::KernelNamed, place, "a kernel has no .name");
            }
            return Ok(());
        };
        self.require::<KernelKey>(seen, place, format_args!("kernel {}", Quoted(name)));
        check_figures(name, &figures, place, self.findings);
        let kernel = KernelRecord { name, symbol, place, figures };
        if kernel.figures.arg_count.is_some() {
            self.check_argument_bounds(&kernel);
        }
        check_workgroup(&kernel, required_size.unwrap_or(0), self.findings);
        self.merged.kernels.push(kernel);
        Ok(())
    }

    /// The product of an array of integers.
    fn product(&mut self, key: KernelKey, count: u64) -> Parsed<u64> {
        let mut product = 1u64;
        self.array(key, count, |_, _, value| {
            if let Token::Integer(factor) = value {
                product = product.saturating_mul(factor);
            }
            Ok(())
        })?;
        Ok(product)
    }
}

/// `required` is 0 if any size will do.
fn check_workgroup(kernel: &KernelRecord, required: u64, findings: &mut Findings) {
    let needed = required.max(1);
    if let Some(largest) = kernel.figures.max_flat_workgroup_size.filter(|largest| *largest < needed) {
        let name = Quoted(kernel.name);
        let message = format_args!("kernel {name} allows work-groups of at most {largest}, and needs {needed}");
        findings.push_unlaunchable(kernel.name, Rule::KernelWorkgroupSize, kernel.place, message);
    }
}
