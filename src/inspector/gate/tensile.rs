//! Follows the index of a Tensile library, as rocBLAS and hipBLASLt do on a GPU.
//!
//! The index names shards, each shard names kernels, and those must be in a code object that has the shard's name and
//! loads. The helpers must load too. A file to which nothing leads is not needed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};

use super::folder::Folder;
use super::gap::{Fault, Part, Refusal};
use super::gpu_name::{ANY_GPU, for_any_gpu, mentions_gpu, names_gpu};
use super::runtime::{LoadResult, Service};
use super::shipped::{FileKind, ShippedFile};
use super::split::without_wheel_root;
use crate::inspect::{Catalog, Reference, Referent};
use crate::names::file_name;
use crate::outcome::shortened;
use crate::spec::tensile::*;

/// So many characters of a kernel's name are quoted.
const NAME_LENGTH: usize = 80;

/// A folder with a Tensile catalog.
#[derive(Default)]
pub(super) struct Library<'s> {
    /// Its catalogs and its code, by name.
    files: BTreeMap<String, &'s ShippedFile>,
    /// The name of the folder.
    folder_name: String,
}

/// What the loader has come to on one GPU.
pub(super) struct Followed {
    /// One for each code object that it has loaded.
    pub services: Vec<Service>,
    /// What is missing or does not load, by names in the folder.
    pub parts: Vec<Part>,
}

/// The libraries among the files, by folder. A catalog that is in none of them is only a part of another package's.
pub(super) fn libraries<'s>(files: &[&'s ShippedFile]) -> BTreeMap<Folder, Library<'s>> {
    let mut libraries: BTreeMap<Folder, Library> = BTreeMap::new();
    for file in files.iter().filter(|file| file.content.is_catalog() && is_named_as_catalog(&file.location.own_path()))
    {
        let folder = Folder::of(file);
        libraries.insert(folder.clone(), Library { folder_name: folder.name().to_owned(), ..Library::default() });
    }
    if libraries.is_empty() {
        return libraries;
    }
    for file in files {
        if let Some(library) = libraries.get_mut(&Folder::of(file)) {
            library.files.insert(file_name(&file.location.own_path()).to_owned(), file);
        }
    }
    share_common_shards(&mut libraries);
    libraries
}

/// A release with a package for each GPU may keep the shards that they have in common in another package.
fn share_common_shards(libraries: &mut BTreeMap<Folder, Library>) {
    let installed =
        |folder: &Folder| (!folder.packages.is_empty()).then(|| without_wheel_root(&folder.path).to_owned());
    let with_code = libraries.iter().filter(|(_, library)| !library.has_only_shards());
    let with_code: HashSet<String> = with_code.filter_map(|(folder, _)| installed(folder)).collect();
    let mut common: HashMap<Option<String>, BTreeMap<String, &ShippedFile>> = HashMap::new();
    for (folder, library) in libraries.extract_if(.., |folder, library| {
        library.has_only_shards() && installed(folder).is_some_and(|path| with_code.contains(&path))
    }) {
        common.entry(installed(&folder)).or_default().extend(library.files);
    }
    for (folder, library) in libraries {
        for (name, file) in common.get(&installed(folder)).into_iter().flatten() {
            library.files.entry(name.clone()).or_insert(file);
        }
    }
}

impl<'s> Library<'s> {
    fn has_only_shards(&self) -> bool {
        let is_index = |stem: &str| index_stems(ANY_GPU).contains(&for_any_gpu(stem));
        self.files.keys().all(|name| catalog_stem(name).is_some_and(|stem| !is_index(stem)))
    }

    /// Whether only the index says what a file of the folder is for.
    pub fn governs(&self, name: &str) -> bool {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        name.starts_with(PREFIX) || name.starts_with(HELPERS_PREFIX) || self.catalog_file(stem).is_some()
    }

    pub fn processors(&self) -> Vec<String> {
        let code = self.files.iter().filter(|(name, _)| self.governs(name));
        Vec::from_iter(BTreeSet::from_iter(code.flat_map(|(_, file)| &file.content.processors).cloned()))
    }

    /// There is nothing to follow if the library has nothing for the processor. `load` tries a file on the GPU.
    pub fn follow(&self, processor: &str, load: &dyn Fn(&ShippedFile) -> LoadResult) -> Option<Followed> {
        let mut loader = Loader { library: self, processor, load, loaded: IndexMap::new(), parts: IndexMap::new() };
        let stems = index_stems(processor);
        let is_meant = self.files.keys().any(|name| self.governs(name) && names_gpu(name, processor));
        let Some(index) = stems.iter().find(|stem| self.catalog_file(stem).is_some()) else {
            let name = format!("{}{CATALOG_EXTENSION}", stems[0]);
            loader.fail(&name, Fault::BrokenIndex, "this index is missing, and the library aborts without it");
            return is_meant.then(|| loader.finish());
        };
        if *index == PREFIX && !is_meant && !self.has_code_for(processor) {
            return None;
        }
        loader.follow(index);
        Some(loader.finish())
    }

    /// Whether a folder with one index for all its GPUs has code for this one.
    fn has_code_for(&self, processor: &str) -> bool {
        names_gpu(&self.folder_name, processor) || self.processors().iter().any(|other| other == processor)
    }

    fn catalog_file(&self, stem: &str) -> Option<(&String, &&'s ShippedFile)> {
        let extensions = [DEFLATED_EXTENSION, CATALOG_EXTENSION];
        extensions.iter().find_map(|extension| self.files.get_key_value(&format!("{stem}{extension}")))
    }
}

/// One walk through a library.
struct Loader<'l, 's> {
    library: &'l Library<'s>,
    processor: &'l str,
    load: &'l dyn Fn(&ShippedFile) -> LoadResult,
    /// The code objects that have loaded, by name, with their kernels.
    loaded: IndexMap<&'l str, (Service, HashSet<&'s str>)>,
    /// By name.
    parts: IndexMap<String, Part>,
}

impl<'l, 's> Loader<'l, 's> {
    fn follow(&mut self, index: &'l str) {
        let helpers = format!("{HELPERS_PREFIX}{}{SOURCE_EXTENSION}", self.processor);
        let helpers = self.load_first(&[helpers], "these helper kernels are missing");
        let (mut waiting, mut seen) = (vec![index], HashSet::from([index]));
        while let Some(stem) = waiting.pop() {
            let Some(catalog) = self.catalog(stem) else { continue };
            let references = Vec::from_iter(catalog.references.iter().filter(|it| self.applies(it, stem == PREFIX)));
            if stem == index && references.is_empty() {
                self.fail(&format!("{stem}{CATALOG_EXTENSION}"), Fault::BrokenIndex, "it has nothing for this GPU");
            }
            let names = |kind| references.iter().filter(move |it| it.kind == kind).map(|it| &*it.name);
            waiting.extend(names(Referent::Shard).rev().filter(|shard| seen.insert(shard)));
            for kind in [Referent::AssemblyKernel, Referent::SourceKernel] {
                let kernels = Vec::from_iter(names(kind));
                match kernels[..] {
                    [] => {}
                    _ if stem == index => self.find_in_every_file(stem, &kernels),
                    _ => self.find_in_file_of_shard(stem, kind, &kernels, helpers),
                }
            }
        }
    }

    /// In an index for several GPUs, a shard may say by its name alone which it is for.
    fn applies(&self, reference: &Reference, is_in_shared_index: bool) -> bool {
        let name = &reference.name;
        let is_named_for_it = !is_in_shared_index || !mentions_gpu(name) || names_gpu(name, self.processor);
        is_named_for_it && reference.processors.as_ref().is_none_or(|all| all.iter().any(|one| one == self.processor))
    }

    fn catalog(&mut self, stem: &str) -> Option<&'s Catalog> {
        match self.library.catalog_file(stem) {
            Some((_, file)) if let FileKind::Catalog(Some(catalog)) = &file.content.kind => return Some(catalog),
            Some((name, _)) => self.fail(name, Fault::BrokenIndex, "it cannot be read"),
            None => {
                let is_deflated =
                    self.library.files.keys().next_back().is_some_and(|it| it.ends_with(DEFLATED_EXTENSION));
                let name = format!("{stem}{}", if is_deflated { DEFLATED_EXTENSION } else { CATALOG_EXTENSION });
                self.fail(&name, Fault::BrokenIndex, "the index names this shard, and it is missing");
            }
        }
        None
    }

    /// A kernel may also be among the helpers, since the loader searches all that it has loaded.
    fn find_in_file_of_shard(&mut self, stem: &str, kind: Referent, kernels: &[&str], helpers: Option<&str>) {
        let (assembly, source) = (format!("{stem}{ASSEMBLY_EXTENSION}"), format!("{stem}{SOURCE_EXTENSION}"));
        // hipBLASLt has only assembly, and rocBLAS's fallbacks are source whether or not they say so.
        let names = match kind {
            _ if stem.ends_with(FALLBACK) => vec![format!("{stem}_{}{SOURCE_EXTENSION}", self.processor), assembly],
            Referent::SourceKernel => vec![source],
            _ if stem.contains(FALLBACK) => vec![assembly, source],
            _ => vec![assembly],
        };
        if let Some(file) = self.load_first(&names, "a shard has its kernels in this file, and it is missing") {
            self.require(kernels, &Vec::from_iter([file].into_iter().chain(helpers)), file);
        }
    }

    /// For the kernels of an index itself, the loader takes every code object that has the GPU in its name.
    fn find_in_every_file(&mut self, index: &str, kernels: &[&str]) {
        let library = self.library;
        for (name, file) in &library.files {
            if file.content.has_code() && library.governs(name) && names_gpu(name, self.processor) {
                match self.load_file(name, file) {
                    Err(Refusal { fault, reason }) if fault != Fault::OtherSetting => self.fail(name, fault, reason),
                    _ => {}
                }
            }
        }
        let usual = format!("{PREFIX}_{}{ASSEMBLY_EXTENSION}", self.processor);
        let blamed = if index.ends_with(self.processor) { format!("{index}{ASSEMBLY_EXTENSION}") } else { usual };
        self.require(kernels, &Vec::from_iter(self.loaded.keys().copied()), &blamed);
    }

    /// Blames a file unless each kernel is in one of the `loaded` files.
    fn require(&mut self, kernels: &[&str], loaded: &[&str], blamed: &str) {
        let mut absent = IndexSet::<&str>::from_iter(kernels.iter().copied());
        let needed = absent.len();
        for (_, present) in loaded.iter().map(|&file| &self.loaded[file]) {
            // Either may be long, so the shorter is walked.
            if present.len() < absent.len() {
                present.iter().for_each(|kernel| _ = absent.swap_remove(kernel));
            } else {
                absent.retain(|kernel| !present.contains(kernel));
            }
        }
        let Some(first) = absent.iter().min() else { return };
        let (count, first) = (absent.len(), shortened(first, NAME_LENGTH));
        let state = if self.library.files.contains_key(blamed) { "lacks" } else { "is missing, with" };
        let reason = format!("it {state} {count} of the {needed} kernels that the index leads to, such as {first}");
        self.fail(blamed, Fault::BrokenIndex, reason);
    }

    /// Loads the first of some names that loads, each with any setting of xnack. Otherwise the first is to blame.
    fn load_first(&mut self, names: &[String], if_missing: &str) -> Option<&'l str> {
        let (library, mut refused) = (self.library, Vec::new());
        for (stem, extension) in names.iter().filter_map(|name| name.rsplit_once('.')) {
            for variant in XNACK_VARIANTS {
                let Some((name, file)) = library.files.get_key_value(&format!("{stem}{variant}.{extension}")) else {
                    continue;
                };
                match self.load_file(name, file) {
                    Ok(()) => return Some(name),
                    Err(refusal) => refused.push((name, refusal)),
                }
            }
        }
        match refused.into_iter().min_by_key(|(_, refusal)| refusal.fault == Fault::OtherSetting) {
            Some((name, Refusal { fault: Fault::Absent, reason })) => self.fail(name, Fault::BrokenIndex, reason),
            Some((name, Refusal { fault, reason })) => self.fail(name, fault, reason),
            None => self.fail(&names[0], Fault::BrokenIndex, if_missing),
        }
        None
    }

    fn load_file(&mut self, name: &'l str, file: &'s ShippedFile) -> Result<(), Refusal> {
        if !self.loaded.contains_key(name) {
            self.loaded.insert(name, ((self.load)(file)?, file.content.kernel_names().collect()));
        }
        Ok(())
    }

    fn fail(&mut self, name: &str, fault: Fault, reason: impl Into<String>) {
        self.parts.entry(name.to_owned()).or_insert_with(|| Part::new([name], Refusal::new(fault, reason)));
    }

    fn finish(self) -> Followed {
        let services = self.loaded.into_values().map(|(service, _)| service).collect();
        Followed { services, parts: self.parts.into_values().collect() }
    }
}
