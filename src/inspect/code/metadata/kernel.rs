//! One kernel's map, with its arguments.

use super::warnings::check_figures;
use super::{Record, Step, Walk, text};
use crate::inspect::code::msgpack::{Broken, Token};
use crate::inspect::findings::{Findings, Quoted};
use crate::outcome::{Argument, Kernel};
use crate::spec::Rule;
use crate::spec::figures::Figure;
use crate::spec::metadata::{ArgumentKey, KernelKey, Key};

/// What listing an argument is charged: about the least that a whole one takes of the note.
const ARGUMENT_COST: u64 = 32;

/// An argument whose kind still lies in the note.
#[derive(Clone, Copy, Default)]
pub(super) struct Stored<'n> {
    offset: Option<u64>,
    size: Option<u64>,
    value_kind: Option<&'n [u8]>,
}

impl<'n> Walk<'_, 'n> {
    pub(super) fn kernel(&mut self, count: u64, place: u64) -> Step {
        let (mut name, mut symbol, mut required_size) = (None, None, None);
        let mut figures = Kernel { details: self.options.gives_details().then(Box::default), ..Kernel::default() };
        let seen = self.map(count, |walk, key, value| {
            match (key, value) {
                (KernelKey::Name, Token::String(text)) => name = Some(text),
                (KernelKey::Symbol, Token::String(text)) => symbol = Some(text),
                (KernelKey::Kind, Token::String(text)) => walk.check_kernel_kind(text, place),
                (KernelKey::UsesDynamicStack, _) => figures.uses_dynamic_stack = Some(matches!(value, Token::True)),
                (KernelKey::Args, Token::Array(count)) => {
                    figures.arg_count = Some(count);
                    walk.arguments(count, figures.details.as_mut().map(|it| it.args.insert(Vec::new())))?;
                }
                (KernelKey::ReqdWorkgroupSize, Token::Array(count)) => required_size = Some(walk.product(key, count)?),
                (_, Token::Array(count)) => walk.array(key, count, |_, _, _| Ok(()))?,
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
            if seen & KernelKey::Name.bit() == 0 {
                self.findings.push(Rule::KernelNamed, place, "a kernel has no .name");
            }
            return Ok(());
        };
        self.require::<KernelKey>(seen, place, format_args!("kernel {}", Quoted(name)));
        check_figures(name, &figures, place, self.findings);
        let kernel = Record { name, symbol, place, figures };
        if kernel.figures.arg_count.is_some() {
            check_spans(&kernel, &mut self.merged.spans, self.findings);
        }
        check_workgroup(&kernel, required_size.unwrap_or(0), self.findings);
        self.merged.kernels.push(kernel);
        Ok(())
    }

    fn product(&mut self, key: KernelKey, count: u64) -> Step<u64> {
        let mut product = 1u64;
        self.array(key, count, |_, _, value| {
            if let Token::Integer(factor) = value {
                product = product.saturating_mul(factor);
            }
            Ok(())
        })?;
        Ok(product)
    }

    fn arguments(&mut self, count: u64, mut list: Option<&mut Vec<Argument>>) -> Step {
        let (start, findings_before) = (self.reader.rest, self.findings.total());
        if let Some((known_count, known)) = self.merged.argument_list.filter(|_| list.is_none())
            && let Some(rest) = start.strip_prefix(known).filter(|_| known_count == count)
        {
            self.reader.rest = rest;
            return Ok(());
        }
        self.merged.argument_list = None;
        self.merged.spans.clear();
        self.enter()?;
        for index in 0..count as usize {
            let Stored { offset, size, value_kind } = self.next_argument(index)?;
            // One without bytes is nowhere.
            self.merged.spans.extend(offset.zip(size).filter(|(_, size)| *size > 0));
            if let Some(list) = &mut list {
                if !self.object.pay(self.note.offset, ARGUMENT_COST) {
                    return Err(Broken::Stopped);
                }
                list.push(Argument { offset, size, value_kind: value_kind.map(text) });
            }
        }
        self.depth -= 1;
        if self.findings.total() == findings_before {
            self.merged.argument_list = Some((count, &start[..start.len() - self.reader.rest.len()]));
        }
        Ok(())
    }

    #[inline(always)]
    fn next_argument(&mut self, index: usize) -> Step<Stored<'n>> {
        let start = self.reader.rest;
        // A MessagePack value delimits itself, so equal bytes are the whole of an equal value.
        if let Some((known, argument)) = self.merged.arguments.get(index)
            && let Some(rest) = start.strip_prefix(*known)
        {
            self.reader.rest = rest;
            return Ok(*argument);
        }
        let (before, mut argument) = (self.findings.total(), Stored::default());
        self.element(KernelKey::Args, |walk, place, value| match value {
            Token::Map(count) => walk.argument(count, place, &mut argument),
            _ => Ok(()),
        })?;
        if self.findings.total() == before {
            let faultless = (&start[..start.len() - self.reader.rest.len()], argument);
            match self.merged.arguments.get_mut(index) {
                Some(slot) => *slot = faultless,
                None => self.merged.arguments.push(faultless),
            }
        }
        Ok(argument)
    }

    fn argument(&mut self, count: u64, place: u64, argument: &mut Stored<'n>) -> Step {
        let seen = self.map(count, |walk, key, value| {
            match (key, value) {
                (ArgumentKey::Offset, Token::Integer(offset)) => argument.offset = Some(offset),
                (ArgumentKey::Size, Token::Integer(size)) => argument.size = Some(size),
                (ArgumentKey::ValueKind, Token::String(kind)) => argument.value_kind = Some(kind),
                _ => {}
            }
            walk.check_argument_value(key, value, place);
            Ok(())
        })?;
        self.require::<ArgumentKey>(seen, place, "an argument");
        Ok(())
    }
}

/// `spans` has the offset and the size of each argument, which the metadata need not list in order.
fn check_spans(kernel: &Record, spans: &mut [(u64, u64)], findings: &mut Findings) {
    spans.sort_unstable();
    let (mut reached, limit) = (0, kernel.figures.kernarg_segment_size.unwrap_or(u64::MAX));
    for &(offset, size) in &*spans {
        let fault = match offset.checked_add(size) {
            _ if offset < reached => format!("overlaps one that ends at {reached}"),
            Some(end) if end <= limit => {
                reached = end;
                continue;
            }
            _ => format!("leaves the kernarg segment of {limit} bytes"),
        };
        let name = Quoted(kernel.name);
        let message = format_args!("the argument of {size} bytes at offset {offset} of kernel {name} {fault}");
        return findings.push(Rule::KernelArgumentBounds, kernel.place, message);
    }
}

/// `required` is 0 if any size will do.
fn check_workgroup(kernel: &Record, required: u64, findings: &mut Findings) {
    let needed = required.max(1);
    if let Some(largest) = kernel.figures.max_flat_workgroup_size.filter(|largest| *largest < needed) {
        let name = Quoted(kernel.name);
        let message = format_args!("kernel {name} allows work-groups of at most {largest}, and needs {needed}");
        findings.push(Rule::KernelWorkgroupSize, kernel.place, message);
    }
}
