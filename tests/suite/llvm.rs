//! LLVM 22 reads each well-formed fixture as its recipe says.
//!
//! A container is checked by having LLVM take out its parts, which must be the bytes of their own recipes.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use gfxconform::oracle::{self, ExpectedObject};
use gfxconform::outcome::{Consistency, FileStatus};
use gfxconform::recipe::*;
use gfxconform::spec::{Processor, Standing};
use gfxconform::suite::{Case, Filter};
use gfxconform::synth;
use rayon::prelude::*;
use serde_json::json;

use crate::common::descriptors::{self, Dump};
use crate::{SUITE, common, text};

const TOOLS: [&str; 5] =
    ["llvm-readobj-22", "clang-offload-bundler-22", "llvm-objcopy-22", "llvm-objdump-22", "llvm-ar-22"];

fn expected(recipe: &Recipe) -> Vec<ExpectedObject> {
    oracle::file(recipe, &Query::default()).unwrap().objects.unwrap()
}

fn is_documented(name: &str) -> bool {
    Processor::named(name).is_some_and(|it| it.standing == Standing::Documented && it.name == name)
}

/// LLVM's own reader refuses these notes or crashes on them, although the documents allow them.
fn has_refused_notes(object: &Object) -> bool {
    object.binary_size > 0
        || [Quirk::NotesAlignedTo8, Quirk::ExtensionValues, Quirk::VendorKeys]
            .iter()
            .any(|it| object.quirks.contains(it))
}

/// It has none for GFX6 and GFX7.
fn has_disassembler(processor: &str) -> bool {
    is_documented(processor) && !["gfx6", "gfx7"].iter().any(|it| processor.starts_with(it))
}

/// The disassembler needs a section, a symbol and an aligned descriptor without a reserved bit.
fn has_refused_descriptor(object: &Object) -> bool {
    use Quirk::*;
    let quirks = [NoSectionHeaders, DescriptorMisaligned, DescriptorSgprField, DescriptorWavefront];
    quirks.iter().any(|it| object.quirks.contains(it))
        || object.kernels.iter().flatten().any(|it| it.reserved_bit.is_some())
}

struct Reader<'a> {
    folder: &'a Path,
    case: &'a str,
    seen: &'a Mutex<HashSet<Vec<u8>>>,
    objects: Vec<(&'a str, Object, Vec<u8>)>,
}

impl Reader<'_> {
    fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = Command::new(program).args(arguments).current_dir(self.folder).output().unwrap();
        assert!(output.status.success(), "{}: {program} {arguments:?}: {}", self.case, text(&output.stderr));
        output.stdout
    }

    fn same(&self, bytes: &[u8], recipe: &Recipe) {
        assert!(bytes == synth::bytes(recipe).unwrap(), "{}: LLVM takes out other bytes", self.case);
    }

    fn read(&mut self, recipe: &Recipe) {
        let bytes = synth::bytes(recipe).unwrap();
        if !self.seen.lock().unwrap().insert(bytes.clone()) {
            return;
        }
        fs::write(self.folder.join("file"), &bytes).unwrap();
        let objects = |entries: &[Entry]| entries.iter().flat_map(|it| it.object.clone()).map(Recipe::Object).collect();
        let parts: Vec<Recipe> = match recipe {
            Recipe::Object(object) => return self.objects.push((self.case, object.clone(), bytes)),
            Recipe::Bundle(bundle) => {
                self.bundle(bundle, recipe);
                objects(&bundle.entries)
            }
            // The bundler reads only the first of several.
            Recipe::Bundles(bundles) => {
                bundles.iter().cloned().map(|mut it| (it.gap.take(), Recipe::Bundle(it)).1).collect()
            }
            Recipe::Text(bundle) if bundle.quirks.is_empty() => {
                let kind = match bundle.comment.as_deref() {
                    Some("#") => "s",
                    Some(";") => "ll",
                    _ => "i",
                };
                return self.lists(kind, recipe);
            }
            Recipe::Offload(offload) => {
                self.offload(offload, recipe);
                objects(&offload.images)
            }
            Recipe::Host(host) => self.host(host),
            Recipe::Archive(archive) => {
                let names = self.run("llvm-ar-22", &["t", "file"]);
                assert_eq!(text(&names).lines().count(), archive.members.len(), "{}", self.case);
                for (name, member) in text(&names).lines().zip(&archive.members) {
                    self.same(&self.run("llvm-ar-22", &["p", "file", name]), member);
                }
                archive.members.clone()
            }
            Recipe::Wheel(wheel) => wheel.members.clone(),
            _ => Vec::new(),
        };
        parts.iter().for_each(|part| self.read(part));
    }

    fn lists(&self, kind: &str, recipe: &Recipe) {
        let listed = self.run("clang-offload-bundler-22", &["--list", "--input=file", "--type", kind]);
        let ids: BTreeSet<_> =
            expected(recipe).into_iter().map(|it| it.bundle_id.first().cloned().flatten().unwrap()).collect();
        assert_eq!(text(&listed).lines().map(String::from).collect::<BTreeSet<_>>(), ids, "{}", self.case);
    }

    fn bundle(&self, bundle: &Bundle, recipe: &Recipe) {
        self.lists("bc", recipe);
        // It unbundles by compatibility, and only the spellings that it writes itself.
        let right = expected(recipe);
        let processor = |it: &ExpectedObject| it.target.first()?.as_ref()?.processor.first().cloned();
        let wanted = bundle.entries.iter().zip(&right).rfind(|(entry, object)| {
            let id = object.bundle_id.first().unwrap().as_ref().unwrap();
            let is_alone = right.iter().filter(|other| processor(other) == processor(object)).count() == 1;
            let is_usual = bundle.entries.iter().all(|it| it.id == Id::default() || it.id == Entry::host().id)
                && id.starts_with("hipv4")
                && !id.contains("xnack+:")
                && !id.contains("+xnack");
            entry.object.is_some() && is_alone && is_usual && processor(object).is_some_and(|name| is_documented(&name))
        });
        if let Some((entry, object)) = wanted {
            let id = object.bundle_id.first().unwrap().as_ref().unwrap();
            self.run(
                "clang-offload-bundler-22",
                &["--unbundle", "--type=bc", "--input=file", "--output=out", "--targets", id],
            );
            self.same(&fs::read(self.folder.join("out")).unwrap(), &Recipe::Object(entry.object.clone().unwrap()));
        }
    }

    fn offload(&self, offload: &Offload, recipe: &Recipe) {
        // Version 2 is newer than LLVM 22; the corpus has a real one.
        if offload.version.unwrap_or(1) == 1 {
            let mut host = Host::default();
            host.offload = Some(offload.clone());
            fs::write(self.folder.join("file"), synth::bytes(&Recipe::Host(host)).unwrap()).unwrap();
            let dump = self.run("llvm-objdump-22", &["--offloading", "file"]);
            let listed: Vec<_> =
                text(&dump).lines().filter_map(|line| Some(line.strip_prefix("arch")?.trim())).collect();
            let right = expected(recipe)
                .into_iter()
                .map(|it| it.declared.bundle.first().cloned().flatten().unwrap_or_default());
            assert_eq!(listed, right.collect::<Vec<_>>(), "{}", self.case);
        }
    }

    fn host(&self, host: &Host) -> Vec<Recipe> {
        let headers = self.run("llvm-readobj-22", &["--sections", "file"]);
        let named = text(&headers).matches("Name: __CLANG_OFFLOAD_BUNDLE__").count();
        assert_eq!(named, host.sections.len(), "{}", self.case);
        let fatbin = Recipe::Bundles(host.fatbin.clone());
        if !host.fatbin.is_empty() {
            let dump = match host.format {
                HostFormat::Pe | HostFormat::Pe32 => "--dump-section=.hip_fat=out",
                HostFormat::MachO => "--dump-section=__HIP,__hip_fatbin=out",
                _ => "--dump-section=.hip_fatbin=out",
            };
            self.run("llvm-objcopy-22", &[dump, "file", "copy"]);
            self.same(&fs::read(self.folder.join("out")).unwrap(), &fatbin);
        }
        [fatbin].into_iter().chain(host.offload.clone().map(Recipe::Offload)).collect()
    }

    fn code_objects(&self) {
        let (refused, read): (Vec<_>, Vec<_>) = self.objects.iter().partition(|it| has_refused_notes(&it.1));
        for batch in read.chunks(200).chain(refused.chunks(200)) {
            let names: Vec<_> = (0..batch.len()).map(|index| format!("{index}.co")).collect();
            batch.iter().zip(&names).for_each(|((.., bytes), name)| fs::write(self.folder.join(name), bytes).unwrap());
            let notes = (!has_refused_notes(&batch[0].1)).then_some("--notes");
            let flags = ["--file-headers", "--symbols", "--dyn-symbols"].into_iter().chain(notes);
            let dump = self.run("llvm-readobj-22", &flags.chain(names.iter().map(String::as_str)).collect::<Vec<_>>());
            let dumps: Vec<_> = text(&dump).split("\nFile: ").skip(1).collect();
            assert_eq!(dumps.len(), batch.len());
            batch.iter().zip(dumps).for_each(|((case, object, _), dump)| check_object(case, object, dump));
        }
    }

    /// Returns how many descriptors the disassembler has decoded.
    fn descriptors(&self) -> usize {
        // It decodes all the files of one call for the processor of the first.
        let mut readable = BTreeMap::<_, Vec<_>>::new();
        for (case, object, bytes) in &self.objects {
            let right = expected(&Recipe::Object(object.clone())).remove(0);
            let flags = right.declared.flags.first().cloned().flatten().unwrap_or_default();
            if has_disassembler(flags.split(':').next().unwrap()) && right.code_object_version.first() > Some(&Some(2))
            {
                let kernels = right.kernels.unwrap_or_default();
                readable.entry(flags).or_default().push((*case, object, kernels, bytes));
            }
        }
        let mut count = 0;
        for batch in readable.values().flat_map(|same| same.chunks(200)) {
            let names: Vec<_> = (0..batch.len()).map(|index| format!("{index}.co")).collect();
            batch.iter().zip(&names).for_each(|((.., bytes), name)| fs::write(self.folder.join(name), bytes).unwrap());
            let arguments = ["-d", "-j", ".rodata"].into_iter().chain(names.iter().map(String::as_str));
            let printed = self.run("llvm-objdump-22", &Vec::from_iter(arguments));
            let dumps: Vec<_> = text(&printed).split(".co:\tfile format").skip(1).collect();
            assert_eq!(dumps.len(), batch.len());
            for ((case, object, kernels, _), dump) in batch.iter().zip(dumps) {
                let decoded = descriptors::decoded(dump);
                for kernel in kernels.iter().filter(|kernel| kernel.directives.first().is_some()) {
                    match decoded.get(kernel.symbol.first().unwrap().as_ref().unwrap()) {
                        Some(theirs) => descriptors::assert_same_directives(&json!(kernel.directives), theirs, case),
                        None => assert!(has_refused_descriptor(object), "{case}: {dump}"),
                    }
                }
                count += decoded.len();
            }
        }
        count
    }
}

fn check_object(case: &str, object: &Object, dump: &str) {
    let right = expected(&Recipe::Object(object.clone())).remove(0);
    let values = |key: &str| -> Vec<String> {
        let unquoted =
            |text: &str| text.trim().trim_start_matches("!str ").trim_matches(['\'', '"']).replace("''", "'");
        dump.lines().filter_map(|line| Some(unquoted(line.replacen("  - ", "    ", 1).strip_prefix(key)?))).collect()
    };
    let version = right.code_object_version.first().unwrap();
    assert_eq!(values("    ABIVersion:"), [version.map_or(0, |version| version - 2).to_string()], "{case}");
    let flags = right.declared.flags.first().unwrap().as_deref().unwrap_or_default();
    let mut parts = flags.split(':');
    if let Some(name) = parts.next().filter(|name| is_documented(name) && *version != Some(2)) {
        assert!(dump.contains(&format!("MACH_AMDGCN_{} ", name.to_uppercase().replace('-', "_"))), "{case}: {dump}");
        for (feature, is_on) in parts.map(|part| (part[..part.len() - 1].to_uppercase(), part.ends_with('+'))) {
            match version {
                Some(4..) => {
                    assert!(dump.contains(&format!("{feature}_{}_V4", if is_on { "ON" } else { "OFF" })), "{case}")
                }
                Some(_) => assert_eq!(dump.contains(&format!("{feature}_V3")), is_on, "{case}"),
                None => {}
            }
        }
    }
    let Some(version) = version.filter(|_| !has_refused_notes(object)) else { return };
    // Without symbols a reader need list no kernels, and the note still has them.
    let mut with_symbols = object.clone();
    with_symbols.quirks.retain(|quirk| ![Quirk::NoSymbols, Quirk::UnlistedKernel].contains(quirk));
    let kernels = expected(&Recipe::Object(with_symbols)).remove(0).kernels.unwrap();
    let names: Vec<_> = kernels.iter().map(|kernel| kernel.name.first().unwrap().clone()).collect();
    assert_eq!(values(if version == 2 { "    Name: '" } else { "    .name:" }), names, "{case}: {dump}");
    if version == 2 {
        return;
    }
    let counts = kernels.iter().filter_map(|kernel| kernel.vgpr_count.first().unwrap().map(|count| count.to_string()));
    assert_eq!(values("    .vgpr_count:"), counts.collect::<Vec<_>>(), "{case}");
    assert_eq!(values("amdhsa.target:").first(), right.declared.note.first().unwrap().as_ref(), "{case}");
    let is_plain = object.quirks.is_empty() && object.omit.is_empty();
    assert!(!is_plain || !dump.contains("Invalid AMDGPU Metadata"), "{case}: {dump}");
    let mut symbols = kernels.iter().flat_map(|kernel| kernel.symbol.first().unwrap());
    assert!(!is_plain || symbols.all(|symbol| dump.contains(&format!("Name: {symbol} "))), "{case}: {dump}");
    let arguments = kernels.iter().flat_map(|kernel| kernel.args.first().unwrap().iter().flatten());
    let offsets = arguments.filter_map(|argument| argument.offset.first().unwrap().map(|offset| offset.to_string()));
    assert_eq!(values("        .offset:"), offsets.collect::<Vec<_>>(), "{case}");
}

#[test]
fn llvm_reads_each_well_formed_fixture_as_its_recipe_says() {
    if TOOLS.iter().any(|tool| common::tool(tool).is_none()) {
        return;
    }
    let seen = Mutex::default();
    let counts: Vec<_> = SUITE.cases().par_chunks(200).map(|cases| read_fixtures(cases, &seen)).collect();
    let [objects, descriptors] = [0, 1].map(|index| counts.iter().map(|it| it[index]).sum::<usize>());
    assert!(objects > 1000 && descriptors > 5000, "{objects} objects, {descriptors} descriptors");
}

/// Returns how many code objects were new, and how many of their descriptors were decoded.
fn read_fixtures(cases: &[Case], seen: &Mutex<HashSet<Vec<u8>>>) -> [usize; 2] {
    let folder = tempfile::tempdir().unwrap();
    let mut reader = Reader { folder: folder.path(), case: "", seen, objects: Vec::new() };
    for case in cases {
        let Some(recipe) = case.recipe() else { continue };
        let right = oracle::file(recipe, &Query::default()).unwrap();
        // A conflict is a fault of the labels, not of the layout.
        let has_conflict =
            right.objects.iter().flatten().any(|it| it.consistency.first() == Some(&Consistency::Conflict));
        // The bundler takes no bytes after a compressed stream.
        let has_surplus = json!(recipe).to_string().contains("bytes-after-stream");
        if (right.status.first() == Some(&FileStatus::Complete) || has_conflict) && !has_surplus {
            reader.case = case.id();
            reader.read(&recipe.expanded());
        }
    }
    reader.code_objects();
    [reader.objects.len(), reader.descriptors()]
}

#[test]
fn llvm_objdump_decodes_the_registers_of_each_processor_as_the_oracle_counts_them() {
    if descriptors::TOOLS.iter().any(|tool| common::tool(tool).is_none()) {
        return;
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    let ids = ["registers/each", "registers/agprs", "registers/gfx*", "descriptor/entry-offset", "bare/v5/gfx942"];
    let mut decoded = BTreeSet::new();
    for case in SUITE.select(&Filter::default().with_cases(ids).unwrap()) {
        let Some(recipe @ Recipe::Object(object)) = case.recipe() else { panic!("{}", case.id()) };
        fs::write(&file, case.fixture().unwrap()).unwrap();
        let (dump, processor) = (Dump::of(file.path()), object.target.as_ref().map_or("gfx900", |it| &it.processor));
        for kernel in expected(recipe).remove(0).kernels.unwrap().iter().map(|it| json!(it)) {
            let is_decoded = dump.assert_agrees(&kernel, case.id());
            assert!(is_decoded || !has_disassembler(processor), "{}", case.id());
            decoded.extend(is_decoded.then_some(processor));
            let registers = &kernel["allocated_registers"];
            assert!(kernel["vgpr_count"].as_u64() <= registers["vgprs"].as_u64(), "{}", case.id());
        }
    }
    assert!(decoded.len() >= 40, "{decoded:?}");
}

#[test]
fn llvm_objdump_refuses_the_bits_that_the_suite_calls_reserved() {
    if descriptors::TOOLS.iter().any(|tool| common::tool(tool).is_none()) {
        return;
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    let cases = SUITE.select(&Filter::default().with_cases(["descriptor/reserved"]).unwrap());
    let taken = cases.iter().filter(|case| {
        fs::write(&file, case.fixture().unwrap()).unwrap();
        !descriptors::printed("llvm-objdump-22", &["-d", "-j", ".rodata"], file.path()).contains("error decoding")
    });
    // It decodes the preload field on every processor, where AMDGPUUsage reserves it before gfx90a.
    assert_eq!(Vec::from_iter(taken.map(|case| case.id())), ["descriptor/reserved/preload-on-gfx906"]);
}
