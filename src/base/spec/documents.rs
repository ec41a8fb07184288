//! The documents that rules cite, and where each can be read.

/// A document, a body of source code, or a kind of evidence.
pub(super) struct Document {
    /// Its name, with its version.
    pub title: &'static str,
    home: Home,
}

enum Home {
    /// A page made by Sphinx. A rule cites one of its headings.
    Sphinx(&'static str),
    /// Several pages or files. A rule mentions each by these words.
    Parts(&'static [(&'static str, &'static str)]),
    /// This project's `docs/outcomes.md`. A rule cites one of its headings.
    Contract,
    /// There is nothing to read: the rule says what was seen.
    Nowhere,
}

/// Some words of a rule's section, and what they lead to.
pub(crate) struct Link {
    pub words: &'static str,
    pub target: Target,
}

pub(crate) enum Target {
    Url(String),
    /// The section of `docs/outcomes.md` that has those words for its heading.
    Contract,
}

/// The address of a file at a fixed commit or tag.
macro_rules! github {
    ($repository:literal, $revision:literal, $path:literal) => {
        concat!("https://github.com/", $repository, "/blob/", $revision, "/", $path)
    };
}

// LLVM publishes its manuals for the first release of a series.
pub(super) const USAGE: Document = Document {
    title: "AMDGPUUsage, LLVM 22.1.8",
    home: Home::Sphinx("https://releases.llvm.org/22.1.0/docs/AMDGPUUsage.html"),
};
pub(super) const BUNDLER: Document = Document {
    title: "ClangOffloadBundler, Clang 22.1.8",
    home: Home::Sphinx("https://releases.llvm.org/22.1.0/tools/clang/docs/ClangOffloadBundler.html"),
};
pub(super) const ELF_ABI: Document = Document {
    title: "System V ABI",
    home: Home::Parts(&[
        ("Section header", "https://www.sco.com/developers/gabi/latest/ch4.sheader.html"),
        ("Program header", "https://www.sco.com/developers/gabi/latest/ch5.pheader.html"),
    ]),
};
// Sub-architectures and version 2 of the offload binary are newer than LLVM 22.
#[rustfmt::skip]
pub(super) const LLVM_SOURCE: Document = Document {
    title: "LLVM source, 22 and later",
    home: Home::Parts(&[
        ("Triple.cpp", github!("llvm/llvm-project", "a041ca81dbea", "llvm/lib/TargetParser/Triple.cpp")),
        ("AMDGPUTargetParser.cpp",
            github!("llvm/llvm-project", "a041ca81dbea", "llvm/lib/TargetParser/AMDGPUTargetParser.cpp")),
        ("OffloadBinary.h", github!("llvm/llvm-project", "a041ca81dbea", "llvm/include/llvm/Object/OffloadBinary.h")),
        ("MsgPackDocument.cpp",
            github!("llvm/llvm-project", "llvmorg-22.1.8", "llvm/lib/BinaryFormat/MsgPackDocument.cpp")),
        ("TargetParser.cpp", github!("llvm/llvm-project", "llvmorg-22.1.8", "llvm/lib/TargetParser/TargetParser.cpp")),
    ]),
};
const COMGR: &str = github!("ROCm/llvm-project", "5b32b415f1b3", "amd/comgr/src/comgr-metadata.cpp");
const CLR: &str = github!("ROCm/rocm-systems", "c69a272afdb2", "projects/clr/hipamd/src/hip_fatbin.cpp");
const ROCR: &str =
    github!("ROCm/rocm-systems", "1b1610fc", "projects/rocr-runtime/runtime/hsa-runtime/loader/executable.cpp");
pub(super) const ROCM_SOURCE: Document = Document {
    title: "ROCm source",
    home: Home::Parts(&[
        ("comgr-metadata.cpp", COMGR),
        ("comgr reads the entry ID", COMGR),
        ("CLR hip_fatbin.cpp", CLR),
        ("newer CLR", CLR),
        ("ROCr's loader", ROCR),
    ]),
};
pub(super) const KPACK: Document = Document {
    title: "ROCm/rocm-kpack e3483286",
    home: Home::Parts(&[
        ("runtime/src/toc_parser.cpp", github!("ROCm/rocm-kpack", "e3483286", "runtime/src/toc_parser.cpp")),
        ("runtime/src/archive.cpp", github!("ROCm/rocm-kpack", "e3483286", "runtime/src/archive.cpp")),
        ("compression.cpp", github!("ROCm/rocm-kpack", "e3483286", "runtime/src/compression.cpp")),
        ("ELF", github!("ROCm/rocm-kpack", "e3483286", "python/rocm_kpack/elf/kpack_transform.py")),
        ("PE", github!("ROCm/rocm-kpack", "e3483286", "python/rocm_kpack/coff/kpack_transform.py")),
    ]),
};
pub(super) const OBSERVED: Document = Document { title: "Toolchain output", home: Home::Nowhere };
pub(super) const CONTRACT: Document = Document { title: "gfxconform, docs/outcomes.md", home: Home::Contract };

impl Document {
    /// The links in what a rule cites of it, from left to right.
    pub(super) fn links(&self, section: &'static str) -> Vec<Link> {
        match self.home {
            Home::Sphinx(page) => {
                let anchor = section.to_lowercase().replace(' ', "-");
                vec![Link { words: section, target: Target::Url(format!("{page}#{anchor}")) }]
            }
            Home::Parts(parts) => {
                let mut mentioned: Vec<_> = parts.iter().filter(|(words, _)| mentions(section, words)).collect();
                mentioned.sort_by_key(|(words, _)| section.find(words));
                mentioned.iter().map(|(words, url)| Link { words, target: Target::Url((*url).to_owned()) }).collect()
            }
            Home::Contract => vec![Link { words: section, target: Target::Contract }],
            Home::Nowhere => Vec::new(),
        }
    }
}

/// `AMDGPUTargetParser.cpp` is no mention of `TargetParser.cpp`.
fn mentions(section: &str, words: &str) -> bool {
    section.split_once(words).is_some_and(|(before, _)| !before.ends_with(char::is_alphanumeric))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::Rule;

    fn urls(rule: Rule) -> Vec<String> {
        let url = |link: Link| if let Target::Url(url) = link.target { Some(url) } else { None };
        rule.links().into_iter().filter_map(url).collect()
    }

    #[test]
    fn each_source_but_an_observation_has_a_link() {
        for rule in Rule::all() {
            assert_eq!(rule.links().is_empty(), rule.source().document == OBSERVED.title, "{rule}");
        }
    }

    #[test]
    fn a_link_leads_to_the_very_section_or_file() {
        let plus_form = "https://releases.llvm.org/22.1.0/docs/AMDGPUUsage.html#code-object-v2-to-v3-target-id";
        assert_eq!(urls(Rule::TargetPlusForm), [plus_form]);
        assert_eq!(urls(Rule::LoadCandidates), [CLR, COMGR]);
        assert!(matches!(&urls(Rule::TripleImpliedProcessor)[..], [url] if url.ends_with("/AMDGPUTargetParser.cpp")));
    }
}
