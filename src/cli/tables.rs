//! The processor table and the grammar, as `list`, `export` and `init` give them to other languages.

use std::io::{self, Write};

use serde::Serialize;

use super::columns::{self, Cell};
use crate::id;
use crate::outcome::{Form, SCHEMA};
use crate::spec::descriptor::{ACCUM_GRANULE, Agprs, SGPR_GRANULE};
use crate::spec::{Processor, Standing, Subarch, Support};

/// What a pattern does not check.
const LEFT_TO_THE_TABLE: &str = "\
A match is well formed. To be valid, by `list --processors`:
  - each feature stands once, and the processor has it; amdgcnspirv has none;
  - a `subarch` is among the `subarchs` of the processor;
  - without a `processor`, the one whose `implied_by` has the `subarch` is meant. A note target needs one or the other.
A name that the table lacks is a newer GPU. In Python, write `(?P<` for each `(?<`.";

/// Every processor that this release knows.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct ProcessorTable {
    /// The format version: 1.
    schema: u32,
    /// The oldest first, and the generic ones last.
    pub processors: Vec<ProcessorRow>,
}

/// One processor.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Processor"))]
pub(super) struct ProcessorRow {
    /// Its primary name.
    pub name: &'static str,
    /// Its `EF_AMDGPU_MACH` value, which is the lowest byte of `e_flags`.
    mach: u8,
    /// Its other names.
    pub aliases: Vec<&'static str>,
    /// The features that its target ID may set, in canonical order.
    pub features: Vec<&'static str>,
    /// Whether LLVM's documents and releases disagree on those, so that a reader may also refuse them.
    features_disputed: bool,
    /// Its major and minor version and its stepping; null for a generic processor.
    pub isa_version: Option<[u32; 3]>,
    /// Whether it stands for a family, and is no device.
    is_generic: bool,
    /// The generic processor whose code runs on this device; null if there is none.
    pub generic: Option<&'static str>,
    /// What may follow `amdgpu` in its triple: its own sub-architecture, and then its family's.
    pub subarchs: Vec<String>,
    /// The sub-architectures that mean it where no processor is written.
    pub implied_by: Vec<String>,
    /// How its descriptors count registers.
    granules: Granules,
    /// The first major release of LLVM that has this name, of 5 and later; null if no release has it yet.
    first_llvm: Option<u8>,
    /// Whether LLVM has dropped it.
    retired: bool,
}

/// How many registers a block of a descriptor's count stands for. The count is one less than the blocks.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Granules {
    /// VGPRs in wave64; null if the processor has no such mode.
    vgprs_wave64: Option<u64>,
    /// VGPRs in wave32; null likewise.
    vgprs_wave32: Option<u64>,
    /// SGPRs; null from GFX10, where they are not counted.
    sgprs: Option<u64>,
    /// VGPRs in front of the accumulator registers; null unless the two share a file.
    accum_offset: Option<u64>,
}

/// The grammar of IDs, for other languages.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Grammar {
    /// The format version: 1.
    schema: u32,
    /// A regular expression for each form, which matches a whole ID. Its groups are written as `(?<name>…)`.
    patterns: Patterns,
}

/// They match the well-formed IDs. Features and sub-architectures are then checked against the processor table.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Patterns {
    /// A target ID. Its groups are `target`, `processor` and `features`.
    target: String,
    /// A note target. It also has `architecture`, `subarch`, `vendor`, `os` and `environment`.
    note: String,
    /// An entry ID. It also has `kind`, and for the host or another architecture `foreign_triple` and `foreign_target`.
    bundle: String,
}

impl ProcessorTable {
    pub fn new() -> ProcessorTable {
        ProcessorTable { schema: SCHEMA, processors: Processor::all().iter().map(ProcessorRow::of).collect() }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let rows = self.processors.iter().map(|row| row.texts().map(Cell::text));
        columns::write_rows(out, &HEADINGS, rows)
    }
}

const HEADINGS: [&str; 10] =
    ["PROCESSOR", "MACH", "ISA", "FEATURES", "GENERIC", "SUBARCHS", "VGPRS", "SGPRS", "LLVM", "ALIASES"];

impl ProcessorRow {
    fn of(processor: &'static Processor) -> ProcessorRow {
        let (support, layout) = (processor.support(), processor.layout);
        let features = support.iter().filter(|(_, support)| *support != Support::No);
        let subarchs = processor.subarchs();
        let implies = |name: &&String| Subarch::named(name).is_some_and(|subarch| subarch.implied() == processor);
        ProcessorRow {
            name: processor.name,
            mach: processor.mach,
            aliases: processor.aliases.to_vec(),
            features: features.map(|(feature, _)| feature.name()).collect(),
            features_disputed: support.values().any(|support| support == Support::Disputed),
            isa_version: Processor::isa_version(processor.name),
            is_generic: processor.is_generic(),
            generic: processor.generic().map(|generic| generic.name),
            implied_by: subarchs.iter().filter(implies).cloned().collect(),
            subarchs,
            granules: Granules {
                vgprs_wave64: layout.has_wave64().then(|| layout.vgpr_granule(false)),
                vgprs_wave32: layout.has_wave32().then(|| layout.vgpr_granule(true)),
                sgprs: layout.counts_sgprs().then_some(SGPR_GRANULE),
                accum_offset: (layout.agprs() == Agprs::Unified).then_some(ACCUM_GRANULE),
            },
            first_llvm: processor.first_llvm,
            retired: processor.standing == Standing::Retired,
        }
    }

    /// What stands under each of the [`HEADINGS`].
    fn texts(&self) -> [String; HEADINGS.len()] {
        let Granules { vgprs_wave64, vgprs_wave32, sgprs, .. } = self.granules;
        let number = |number: Option<u64>| number.map_or("-".to_owned(), |number| number.to_string());
        let texts = [
            self.name.to_owned(),
            format!("{:#04x}", self.mach),
            self.isa_version.map(|[major, minor, stepping]| format!("{major}.{minor}.{stepping}")).unwrap_or_default(),
            self.features.join(" ") + if self.features_disputed { " (disputed)" } else { "" },
            self.generic.unwrap_or_default().to_owned(),
            self.subarchs.join(" "),
            format!("{}/{}", number(vgprs_wave64), number(vgprs_wave32)),
            number(sgprs),
            number(self.first_llvm.map(u64::from)) + if self.retired { " (retired)" } else { "" },
            self.aliases.join(" "),
        ];
        texts.map(|text| if text.is_empty() { "-".to_owned() } else { text })
    }
}

impl Grammar {
    pub fn new() -> Grammar {
        let [target, note, bundle] = [Form::Target, Form::Note, Form::Bundle].map(id::pattern);
        Grammar { schema: SCHEMA, patterns: Patterns { target, note, bundle } }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Patterns { target, note, bundle } = &self.patterns;
        writeln!(out, "target\n{target}\n\nnote\n{note}\n\nbundle\n{bundle}\n\n{LEFT_TO_THE_TABLE}")
    }
}

/// The name and the text of each as a file.
pub(super) fn files() -> serde_json::Result<[(&'static str, String); 2]> {
    Ok([
        ("processors.json", serde_json::to_string_pretty(&ProcessorTable::new())? + "\n"),
        ("grammar.json", serde_json::to_string_pretty(&Grammar::new())? + "\n"),
    ])
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;

    fn assert_committed(path: &str, text: &str) {
        if env::var_os("UPDATE_SCHEMAS").is_some() {
            fs::write(path, text).unwrap();
        }
        let is_current = fs::read_to_string(path).unwrap() == text;
        assert!(is_current, "{path} has drifted; run `UPDATE_SCHEMAS=1 cargo test --lib tables`");
    }

    #[test]
    fn the_committed_tables_are_the_current_ones() {
        for (name, text) in files().unwrap() {
            assert_committed(&format!("conformance/tables/{name}"), &text);
        }
        let line = |texts: &[String]| format!("| {} |\n", texts.join(" | "));
        let heading = line(&HEADINGS.map(str::to_lowercase)) + &"|---".repeat(HEADINGS.len()) + "|\n";
        let mut page = fs::read_to_string("docs/processors.md").unwrap().split(&heading).next().unwrap().to_owned();
        page += &heading;
        page.extend(ProcessorTable::new().processors.iter().map(|row| line(&row.texts())));
        assert_committed("docs/processors.md", &page);
    }
}
