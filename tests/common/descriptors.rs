//! What LLVM's tools say of the descriptors and the symbols of code objects.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

pub const TOOLS: [&str; 2] = ["llvm-objdump-22", "llvm-readobj-22"];

/// One code object.
pub struct Dump {
    is_linked: bool,
    /// The address and the size of each symbol.
    symbols: HashMap<String, (i64, u64)>,
    directives: Decoded,
}

/// The `.amdhsa_` directives of each descriptor that could be decoded, by its symbol.
pub type Decoded = HashMap<String, HashMap<String, u64>>;

/// Reads what `llvm-objdump -d` has printed of one file.
pub fn decoded(disassembly: &str) -> Decoded {
    let mut directives = HashMap::new();
    for block in disassembly.split("\n.amdhsa_kernel ").skip(1) {
        let mut lines = block.lines();
        let symbol = format!("{}.kd", lines.next().unwrap());
        let pairs = lines.filter_map(|line| line.trim().strip_prefix(".amdhsa_")?.split_once(' '));
        directives.insert(symbol, pairs.map(|(key, value)| (key.to_owned(), value.parse().unwrap())).collect());
    }
    directives
}

/// Each side has the other's directives, with the same values. Ours may be lists, of which LLVM's value is the first.
#[track_caller]
pub fn assert_same_directives(ours: &Value, theirs: &HashMap<String, u64>, context: &str) {
    let ours = ours.as_object().unwrap_or_else(|| panic!("{context}: no directives"));
    for (name, value) in ours {
        let value = value.get(0).unwrap_or(value).as_u64().unwrap();
        let is_unprinted = match name.as_str() {
            // The second is printed from v5 on.
            "user_sgpr_count" | "uses_dynamic_stack" => true,
            "user_sgpr_kernarg_preload_length" | "user_sgpr_kernarg_preload_offset" => value == 0,
            "shared_vgpr_count" => theirs["wavefront_size32"] == 1,
            _ => false,
        };
        assert_eq!(theirs.get(name).copied().or(is_unprinted.then_some(value)), Some(value), "{context}: {name}");
    }
    // These are not stored; and it decodes the last where AMDGPUUsage reserves its bits.
    let may_be_extra = |name: &str| {
        name.starts_with("reserve_")
            || name == "next_free_sgpr" && theirs.contains_key("wavefront_size32")
            || name.starts_with("user_sgpr_kernarg_preload_") && !theirs.contains_key("accum_offset")
    };
    assert_eq!(theirs.keys().find(|name| !ours.contains_key(*name) && !may_be_extra(name)), None, "{context}");
}

pub fn printed(program: &str, arguments: &[&str], file: &Path) -> String {
    String::from_utf8(Command::new(program).args(arguments).arg(file).output().unwrap().stdout).unwrap()
}

impl Dump {
    pub fn of(file: &Path) -> Dump {
        let arguments = ["--elf-output-style=JSON", "--file-header", "--symbols", "--dyn-symbols"];
        let tables: Value = serde_json::from_str(&printed(TOOLS[1], &arguments, file)).unwrap();
        let mut symbols = HashMap::new();
        for symbol in ["Symbols", "DynamicSymbols"].iter().filter_map(|table| tables[0][table].as_array()).flatten() {
            let symbol = &symbol["Symbol"];
            let place = (symbol["Value"].as_i64().unwrap(), symbol["Size"].as_u64().unwrap());
            symbols.insert(symbol["Name"]["Name"].as_str().unwrap().to_owned(), place);
        }
        let directives = decoded(&printed(TOOLS[0], &["-d", "-j", ".rodata"], file));
        Dump { is_linked: !tables[0]["ElfHeader"]["Type"].to_string().contains("Relocatable"), symbols, directives }
    }

    /// Holds a kernel, written as in an outcome, against the dump. Returns whether LLVM could decode its descriptor.
    #[track_caller]
    pub fn assert_agrees(&self, kernel: &Value, context: &str) -> bool {
        let symbol = kernel["symbol"].as_str().unwrap();
        let (code_at, code_size) = self.symbols[symbol.trim_end_matches(".kd").trim_end_matches("@kd")];
        assert_eq!(kernel["code_size"], code_size, "{context}");
        let (descriptor, registers) = (&kernel["descriptor"], &kernel["allocated_registers"]);
        let Some((descriptor_at, _)) = self.symbols.get(symbol) else { return false };
        assert_eq!(descriptor["entry_offset"], if self.is_linked { code_at - descriptor_at } else { 0 }, "{context}");

        let Some(directives) = self.directives.get(symbol) else { return false };
        assert_same_directives(&kernel["directives"], directives, context);
        let bits =
            |field: &str, first: u32, width: u32| descriptor[field].as_u64().map(|it| it >> first & ((1 << width) - 1));
        let first = |value: &Value| value.get(0).unwrap_or(value).as_u64();
        let has_unified_agprs = directives.contains_key("accum_offset");
        for (directive, ours) in [
            ("group_segment_fixed_size", bits("group_segment_fixed_size", 0, 32)),
            ("private_segment_fixed_size", bits("private_segment_fixed_size", 0, 32)),
            ("kernarg_size", bits("kernarg_size", 0, 32)),
            ("next_free_vgpr", first(&registers["vgprs"])),
            // From GFX10 it prints the 8 that assembles to a count of 0.
            ("next_free_sgpr", first(&registers["sgprs"]).or(Some(8))),
            ("accum_offset", first(&registers["vgprs"]).zip(first(&registers["agprs"])).map(|(all, acc)| all - acc)),
            ("inst_pref_size", bits("rsrc3", 4, 8).filter(|_| !has_unified_agprs)),
            ("float_denorm_mode_32", bits("rsrc1", 16, 2)),
            ("float_denorm_mode_16_64", bits("rsrc1", 18, 2)),
            ("memory_ordered", bits("rsrc1", 30, 1)),
            ("system_sgpr_workgroup_id_x", bits("rsrc2", 7, 1)),
            ("system_sgpr_workgroup_id_z", bits("rsrc2", 9, 1)),
            ("system_vgpr_workitem_id", bits("rsrc2", 11, 2)),
            ("user_sgpr_dispatch_ptr", bits("properties", 1, 1)),
            ("user_sgpr_kernarg_segment_ptr", bits("properties", 3, 1)),
            ("wavefront_size32", bits("properties", 10, 1)),
            ("uses_dynamic_stack", bits("properties", 11, 1)),
        ] {
            // It prints only the directives that the processor and the version have.
            assert!(directives.get(directive).is_none_or(|theirs| ours == Some(*theirs)), "{context}: {directive}");
        }
        directives.contains_key("next_free_vgpr")
    }
}
