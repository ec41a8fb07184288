//! The tables against the `object` crate, and against values that a recipe states.

use object::{Object, ObjectSection, ObjectSymbol};
use serde_json::{Value, json};

use super::{enclosing, find};
use crate::suite::CORPUS;
use crate::synth;

fn built(recipe: Value) -> Vec<u8> {
    synth::bytes(&serde_json::from_value(recipe).unwrap()).unwrap()
}

fn number(file: &[u8], path: &str) -> u64 {
    find(file, path).unwrap().0.number()
}

#[test]
fn sections_and_symbols_lie_where_object_finds_them() {
    let hosts = ["elf32", "elf-big-endian", "coff", "pe32"]
        .map(|format| built(json!({"host": {"format": format, "fatbin": [{"entries": ["gfx906"]}]}})));
    let mut compared = 0;
    for bytes in CORPUS.files().map(|file| file.contents()).chain(hosts.iter().map(Vec::as_slice)) {
        let Ok(file) = object::File::parse(bytes) else { continue };
        for section in file.sections().filter(|section| section.file_range().is_some_and(|(_, size)| size > 0)) {
            let index = section.index().0 - usize::from(file.format() != object::BinaryFormat::Elf);
            let (contents, _) = find(bytes, &format!("section/{index}/contents")).unwrap();
            assert_eq!(contents.offset as u64, section.file_range().unwrap().0);
            compared += 1;
        }
        for symbol in file.dynamic_symbols().filter(|symbol| symbol.name().unwrap().ends_with(".kd")) {
            assert_eq!(number(bytes, &format!("dynsym/{}/st_value", symbol.name().unwrap())), symbol.address());
        }
    }
    assert!(compared > 300, "{compared}");
}

#[test]
fn a_path_leads_through_each_container_to_what_the_recipe_states() {
    let kernels = json!([{"name": "a"}, {"name": "b", "sgpr_count": 33, "group_segment_fixed_size": 1024}]);
    for file_type in ["dyn", "rel"] {
        let object = json!({"e_flags": 0x52f, "target": "gfx906", "type": file_type, "kernels": kernels});
        let bundle = json!({"entries": ["host", {"object": object}]});
        for (recipe, path) in [
            (json!({"bundles": [{"entries": [], "compress": {"version": 1}}, bundle]}), "bundle/1/entry/1/payload"),
            (json!({"offload": {"version": 2, "images": ["gfx900", {"object": object}]}}), "binary/0/entry/1/image"),
            (json!({"archive": {"members": [{"object": object}]}}), "member/m0.o/contents"),
            (json!({"wheel": {"stored": true, "members": [{"object": object}]}}), "member/0/contents"),
            (
                json!({"host": {"format": "elf-big-endian", "fatbin": [bundle]}}),
                "section/.hip_fatbin/contents/bundle/0/entry/hipv4-amdgcn-amd-amdhsa--gfx906/payload",
            ),
        ] {
            let file = built(recipe);
            assert_eq!(number(&file, &format!("{path}/e_flags")), 0x52f);
            assert_eq!(number(&file, &format!("{path}/descriptor/b/group_segment_fixed_size")), 1024);
            assert_eq!(number(&file, &format!("{path}/note/0/desc/amdhsa.kernels/1/.sgpr_count")), 33);
        }
    }
    assert_eq!(number(&built(json!({"kpack": {"entries": ["gfx906"]}})), "toc/format_version"), 1);
}

#[test]
fn the_name_of_an_offset_leads_back_to_it_however_the_file_is_damaged() {
    let mut named = 0;
    for file in CORPUS.files() {
        let mut bytes = file.contents().to_vec();
        for offset in (0..bytes.len()).step_by(131) {
            if let Some((path, span)) = enclosing(&bytes, offset) {
                assert_eq!(find(&bytes, &path).unwrap().0.offset, span.offset, "{path}");
                named += 1;
            }
            // From the back, so that the headers last.
            let last = bytes.len() - 1;
            bytes[last - offset] = 0xff;
        }
    }
    assert!(named > 1000, "{named}");
}
