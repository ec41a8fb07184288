//! One kernel of a user's file, with the choices that `kernels` and `launch` leave for a recipe's.

use crate::oracle::accept::absent_if;
use crate::oracle::{Accept, ExpectedArgument, ExpectedDescriptor, ExpectedDirectives, ExpectedKernel, launch};
use crate::outcome::{Anatomy, Argument, Kernel, KernelDetails};
use crate::recipe::Allocation;
use crate::spec::descriptor::{Layout, SYMBOL_SUFFIX};
use crate::spec::figures::Figure;
use crate::spec::versions::V2;
use crate::spec::{Processor, Rule, elf};

/// The object that kernels come from.
pub(super) struct Source {
    version: u32,
    layout: Option<Layout>,
    /// A reader may take the start of a short symbol for a descriptor, or not.
    has_odd_descriptor: bool,
}

impl Source {
    pub fn of(version: Option<u32>, anatomy: &Anatomy, broken: &[Rule]) -> Source {
        let processor =
            anatomy.code.as_ref().and_then(|code| Processor::with_mach((code.flags & elf::MACH_MASK) as u8));
        Source {
            version: version.unwrap_or(0),
            layout: processor.map(|processor| processor.layout),
            has_odd_descriptor: broken.contains(&Rule::DescriptorLayout),
        }
    }

    pub fn expect(&self, mut found: Kernel) -> ExpectedKernel {
        let mut right = ExpectedKernel {
            uses_dynamic_stack: absent_if(false, found.uses_dynamic_stack),
            arg_count: absent_if(false, found.arg_count),
            ..ExpectedKernel::default()
        };
        for figure in Figure::ALL.iter().copied() {
            *right.figure_mut(figure) = absent_if(false, *found.figure_mut(figure));
        }
        right.symbol = match found.symbol {
            // A reader may make the symbol of the name, as clang does.
            None => absent_if(true, None).or(Some([&found.name, SYMBOL_SUFFIX].concat())),
            symbol => symbol.into(),
        };
        right.name = found.name.into();
        if let Some(details) = found.details {
            self.expect_details(&mut right, *details);
        }
        right
    }

    fn expect_details(&self, right: &mut ExpectedKernel, found: KernelDetails) {
        let arguments = found.args.map(|list| list.into_iter().map(|argument| self.argument(argument)).collect());
        right.args = absent_if(false, arguments);
        right.code_size = Accept::any_of(found.code_size.map(Some));
        let Some(descriptor) = found.descriptor else { return };
        launch::allow_descriptor(right, &descriptor.words(), self.version);
        if self.has_odd_descriptor {
            return;
        }
        right.descriptor = Some(ExpectedDescriptor {
            group_segment_fixed_size: descriptor.group_segment_fixed_size.into(),
            private_segment_fixed_size: descriptor.private_segment_fixed_size.into(),
            kernarg_size: descriptor.kernarg_size.into(),
            entry_offset: descriptor.entry_offset.into(),
            rsrc1: descriptor.rsrc1.into(),
            rsrc2: descriptor.rsrc2.into(),
            rsrc3: descriptor.rsrc3.into(),
            properties: descriptor.properties.into(),
        })
        .into();
        if let Some((found, layout)) = found.directives.zip(self.layout) {
            right.directives = Some(ExpectedDirectives::of(found, layout, self.version)).into();
        }
        if let Some((found, layout)) = found.allocated_registers.zip(self.layout) {
            let allocated = Allocation { vgprs: found.vgprs, agprs: found.agprs, sgprs: found.sgprs.unwrap_or(0) };
            right.allocated_registers = Some(launch::expected_registers(allocated, layout)).into();
        }
    }

    fn argument(&self, Argument { offset, size, value_kind, .. }: Argument) -> ExpectedArgument {
        let value_kind = value_kind.map(String::from);
        let (offset, size, mut kind) = (absent_if(false, offset), absent_if(false, size), absent_if(false, value_kind));
        if self.version != V2 {
            return ExpectedArgument { offset, size, value_kind: kind };
        }
        // v2 has an alignment in place of an offset, and other words.
        if let Some(Some(word)) = kind.first() {
            kind.allow(Some(snake_case(word)));
        }
        ExpectedArgument { offset: offset.or(None), size, value_kind: kind }
    }
}

fn snake_case(word: &str) -> String {
    let mut snake = String::new();
    for letter in word.chars() {
        if letter.is_ascii_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
