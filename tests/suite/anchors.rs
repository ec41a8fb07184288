//! The scoreboard's links into LLVM's manuals, against the copies in Debian's packages.

use std::collections::BTreeSet;
use std::fs;

use crate::common::{repository, skip};
use crate::{gfxconform, text};

const RELEASE: &str = "https://releases.llvm.org/22.1.0/";
/// Each page under that address, the package that has it, and where.
const MANUALS: [(&str, &str, &str); 2] = [
    ("docs/AMDGPUUsage.html", "llvm-22-doc", "/usr/share/doc/llvm-22-doc/html/AMDGPUUsage.html"),
    (
        "tools/clang/docs/ClangOffloadBundler.html",
        "clang-22-doc",
        "/usr/share/doc/clang-22/html/ClangOffloadBundler.html",
    ),
];

#[test]
fn each_source_link_has_its_anchor_in_llvms_documents() {
    let page = gfxconform(&["report", &repository("tests/data/v1/report.json")]).stdout;
    let links = text(&page).split('"').filter(|word| word.starts_with("https://") && word.contains('#'));
    let mut unchecked: BTreeSet<_> = links.collect();
    for (address, package, path) in MANUALS {
        let Ok(manual) = fs::read_to_string(path) else { return skip(package) };
        let start = format!("{RELEASE}{address}#");
        let links = Vec::from_iter(unchecked.extract_if(.., |link| link.starts_with(&start)));
        assert!(!links.is_empty(), "no rule cites {address}");
        let is_broken = |link: &&str| !manual.contains(&format!(r#" id="{}""#, &link[start.len()..]));
        assert_eq!(Vec::from_iter(links.into_iter().filter(is_broken)), [""; 0]);
    }
    assert!(unchecked.is_empty(), "these lead into no known manual: {unchecked:?}");
}
