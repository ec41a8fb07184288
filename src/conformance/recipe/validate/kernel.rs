//! Which parts of a kernel's recipe go together.

use super::{Checked, RecipeError, Validator};
use crate::outcome::spelling::suggestion;
use crate::recipe::{Kernel, Object, value_kinds};
use crate::spec::descriptor::{Layout, PRELOAD_LENGTH, PRELOAD_OFFSET, SYMBOL_SUFFIX, WAVE32};
use crate::spec::directives::{Directive, NAMES};
use crate::spec::versions::V2;

/// Each pair of listed arguments is compared.
const MAX_LISTED_ARGUMENTS: usize = 1024;

impl Kernel {
    /// A generous guess at the bytes that it takes to build.
    pub(super) fn rough_size(&self) -> u64 {
        let arguments = u64::from(self.args.unwrap_or(0)) + self.arguments.len() as u64;
        let names = (self.name.len() + self.link_name.as_ref().map_or(0, String::len)) as u64;
        4096 + 8 * names.max(self.name_length.into()) + 512 * arguments + u64::from(self.code_bytes())
    }
}

impl Validator {
    pub(super) fn kernel(&self, kernel: &Kernel, object: &Object) -> Checked {
        let (name, version) = (&kernel.name, object.hsa_version().unwrap_or(0));
        for name in [name, kernel.code_symbol()] {
            require!(!name.is_empty() && !name.contains('\0'), "a kernel has a `name`, without NUL");
            require!(!name.ends_with(SYMBOL_SUFFIX), "the symbols of kernel `{name}` are ambiguous");
            require!(version != V2 || !name.contains(char::is_control), "a v2 name has no control character");
        }
        require!(kernel.code_bytes().is_multiple_of(4), "`code_size` is a multiple of 4");
        require!(matches!(kernel.dimensions, None | Some(1..=3)), "`dimensions` is 1 to 3");
        for (key, value, field) in [
            ("user_sgpr_count", kernel.user_sgpr_count.unwrap_or(0), object.layout().user_sgpr_count()),
            ("kernarg_preload_length", kernel.kernarg_preload_length, PRELOAD_LENGTH),
            ("kernarg_preload_offset", kernel.kernarg_preload_offset, PRELOAD_OFFSET),
        ] {
            require!(u64::from(value) <= field.max(), "`{key}` is at most {} on this processor", field.max());
        }
        for (name, value) in &kernel.directives {
            check_directive(name, *value, object.layout())?;
        }

        let is_counted = kernel.args.is_some() || kernel.hidden_args;
        require!(kernel.arguments.is_empty() || !is_counted, "`arguments` stands in place of `args` and `hidden_args`");
        require!(kernel.arguments.len() <= MAX_LISTED_ARGUMENTS, "`arguments` has at most {MAX_LISTED_ARGUMENTS}");
        for kind in kernel.arguments.iter().map(|argument| argument.kind()) {
            let is_known = value_kinds(version).any(|known| known.name == kind);
            require!(is_known, "v{version} has no `value_kind` `{kind}`");
        }
        let states_places = !kernel.arguments.is_empty() || kernel.kernarg_segment_size.is_some();
        let states_more = kernel.link_name.is_some() || kernel.reqd_workgroup_size.is_some();
        require!(
            version > V2
                || !(states_places || states_more || kernel.reserved_bit.is_some() || !kernel.directives.is_empty()),
            "kernel `{name}` has a key that needs the metadata and the descriptor of v3 or later"
        );
        require!(
            object.omit.is_empty() || !kernel.misplaces_arguments(version),
            "`omit` could hide the misplaced arguments of kernel `{name}`"
        );
        if let Some(bit) = kernel.reserved_bit.map(usize::from) {
            require!(
                object.layout().is_unnamed_bit(bit),
                "bit {bit} of a descriptor is not reserved on this processor"
            );
            require!(bit != WAVE32.first, "write the quirk `descriptor-wavefront` to set bit {bit}");
        }
        Ok(())
    }
}

fn check_directive(name: &str, value: u32, layout: Layout) -> Checked {
    let Some(directive) = Directive::named(name) else {
        return Err(RecipeError(format!("`{name}` is no directive{}", suggestion(name, NAMES))));
    };
    require!(directive.stands_alone(), "`{name}` follows from the kernel's other keys");
    let Some(field) = directive.field(layout) else {
        return Err(RecipeError(format!("this processor has no `{name}`")));
    };
    require!(u64::from(value) <= field.max(), "`{name}` is at most {} on this processor", field.max());
    Ok(())
}
