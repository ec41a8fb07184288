//! Packages as they are downloaded, whole and broken, and the public walk through them.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use gfxconform::inspect::{self, File, Found, Input, Options, Visitor};
use gfxconform::outcome::FileStatus;
use serde_json::{Value, json};
use zip::CompressionMethod;

use crate::common;
use crate::support::{
    assert_stopped_by, checked, code, command, each, fixture, folder_of, gzip, inspected, json_lines, library, passes,
    releases, sample, session, tar, wheel,
};

/// Each file's members and status, and the objects that it has.
fn listed(bytes: &[u8], flags: &str) -> Value {
    let folder = folder_of(&[("input.whl", bytes)]);
    let row = |line: &Value| json!([line["member"], line["status"], line["objects"].as_array().unwrap().len()]);
    let from_file: Value =
        json_lines(&folder, format!("inspect input.whl --json {flags}").trim()).0.iter().map(row).collect();

    let mut piped = command(&folder, format!("inspect - --json {flags}").trim());
    let output = piped.stdin(std::fs::File::open(folder.path().join("input.whl")).unwrap()).output().unwrap();
    let from_stream = serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(|line| row(&line.unwrap()));
    assert_eq!(from_stream.collect::<Value>(), from_file);
    from_file
}

fn shell(folder: &Path, script: &str) {
    let output = Command::new("sh").args(["-ec", script]).current_dir(folder).stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{script}\n{output:?}");
}

#[test]
fn what_the_usual_tools_pack_is_read() {
    if ["tar", "xz", "zstd", "bzip2", "dpkg-deb", "rpmbuild"].into_iter().any(|name| common::tool(name).is_none()) {
        return;
    }
    let spec = "Name: p\nVersion: 1\nRelease: 1\nSummary: p\nLicense: MIT\nAutoReqProv: no\n%define __os_install_post %{nil}\n\
                %description\np\n%install\ncp -a %{here}/root/usr %{buildroot}\n%files\n/usr/*\n";
    let folder = folder_of(&[
        ("root/usr/lib/libk.so", &library(&[("k", &["gfx942", "gfx1100"])])),
        ("root/usr/a/k_gfx942.co", &code("gfx942")),
        ("root/usr/b/k_gfx1100.co", &code("gfx1100")),
        ("root/DEBIAN/control", b"Package: p\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: p\n"),
        ("p.spec", spec.as_bytes()),
    ]);
    shell(
        folder.path(),
        r#"
        ln root/usr/a/k_gfx942.co root/usr/b/ && ln -s ../b/k_gfx1100.co root/usr/a/ && mkdir out
        for end in tar tar.gz tar.xz tar.zst tar.bz2; do tar -caf out/p.$end -C root ./usr; done
        for format in v7 pax; do tar --format=$format -cf out/$format -C root usr; done
        for method in none gzip xz zstd; do dpkg-deb -Z$method -b root out/$method.deb; done
        for payload in w6.gzdio w6.xzdio w3.zstdio w9.bzdio w0.ufdio; do
          rpmbuild -bb p.spec -D "here $PWD" -D "_topdir $PWD/rpm" -D "_binary_payload $payload" -D "_build_id_links none"
          mv rpm/RPMS/*/*.rpm out/$payload.rpm
        done"#,
    );
    let packages =
        Vec::from_iter(std::fs::read_dir(folder.path().join("out")).unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(packages.len(), 16);
    for package in packages {
        let (name, bytes) = (package.display(), std::fs::read(&package).unwrap());
        let verdict = checked(&folder, &name.to_string());
        assert_eq!(
            (&verdict["serves"], &verdict["files"][0]["member"]),
            (&json!(["gfx942", "gfx1100"]), &json!("usr/lib/libk.so")),
            "{name}"
        );
        assert_eq!(inspected(&bytes).objects.len(), 4, "{name}");
        assert!(listed(&bytes, "").as_array().unwrap().contains(&json!(["usr/lib/libk.so", "complete", 2])), "{name}");
        let content_end = bytes.iter().rposition(|&byte| byte != 0).unwrap();
        let mut cuts = (600..content_end).step_by(content_end / 97).chain((512..content_end).step_by(512));
        assert_eq!(cuts.find(|&length| inspected(&bytes[..length]).status.is_sound()), None, "{name}");
    }
}

#[test]
fn what_rpmbuild_6_packs_is_read_with_its_links() {
    let folder = releases();
    let verdict = checked(&folder, "format-6-links.rpm");
    assert_eq!((&verdict["passed"], &verdict["serves"]), (&json!(true), &json!(["gfx942", "gfx1100"])));
    let bytes = std::fs::read(folder.path().join("format-6-links.rpm")).unwrap();
    assert!(inspected(&bytes).status.is_sound());
    assert_eq!((100..bytes.len()).step_by(61).find(|&length| inspected(&bytes[..length]).status.is_sound()), None);
}

#[test]
fn a_tar_file_is_told_from_a_format_that_its_first_name_or_its_magic_resembles() {
    for name in ["MZ/k", "CCOB", "__CLANG_OFFLOAD_BUNDLE__", "KPAK", "BZh91AY&SY", "Icon\r"] {
        let mut archive = tar(&[(name, &code("gfx942"))]);
        assert_eq!(listed(&archive, ""), json!([[name, "complete", 1]]));
        archive[150] ^= 1;
        assert_eq!(inspected(&archive).status, FileStatus::Malformed, "{name} with a wrong checksum");
    }
    // Here the magic lands in a segment's physical address, and in the padding before a bundle's first payload.
    for (mut bytes, objects) in [(code("gfx942"), 1), (sample("bundle-spirv-and-gfx900-llvm22.hipfb"), 3)] {
        bytes[257..][..6].copy_from_slice(b"ustar\0");
        assert_eq!(inspected(&bytes).objects.len(), objects);
    }
}

#[test]
fn a_zip_member_can_have_any_usual_method() {
    for method in [CompressionMethod::Stored, CompressionMethod::Bzip2, CompressionMethod::Zstd, CompressionMethod::Xz]
    {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("k", zip::write::SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(&code("gfx942")).unwrap();
        assert_eq!(listed(&zip.finish().unwrap().into_inner(), ""), json!([["k", "complete", 1]]), "{method}");
    }
    let mut unknown = wheel(&[("k", &code("gfx942"))]);
    let directory = unknown.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
    (unknown[8], unknown[directory + 10]) = (97, 97);
    assert_eq!(listed(&unknown, ""), json!([["k", "unsupported", 0]]));
}

#[test]
fn members_that_are_inflated_ahead_keep_their_order_and_their_damage() {
    let contents = Vec::from_iter((0..12).map(|index| {
        let padded = [code("gfx942"), vec![0; 300_000 + index]].concat();
        if index % 3 == 2 { tar(&[("k", &padded)]) } else { padded }
    }));
    let names = Vec::from_iter((0..12).map(|index| format!("m{index}")));
    let mut bytes =
        wheel(&Vec::from_iter(names.iter().zip(&contents).map(|(name, it)| (name.as_str(), it.as_slice()))));
    let records = Vec::from_iter(memchr::memmem::find_iter(&bytes, b"PK\x01\x02"));
    // In the directory: a checksum, a size that is too large, and one that is too small.
    bytes[records[4] + 16] ^= 1;
    bytes[records[6] + 26] += 1;
    bytes[records[7] + 26] -= 1;
    let row = |(index, name): (usize, _)| match index {
        4 | 6 | 7 => json!([name, "malformed", 0]),
        _ if index % 3 == 2 => json!([format!("{name}(k)"), "complete", 1]),
        _ => json!([name, "complete", 1]),
    };
    assert_eq!(listed(&bytes, ""), names.iter().enumerate().map(row).collect::<Value>());
}

#[test]
fn packages_open_inside_one_another_and_a_wheel_keeps_its_lines() {
    let inner = tar(&[("lib/k.co", &code("gfx942"))]);
    let conda = wheel(&[("metadata.json", b"{}"), ("pkg-p-1.tar.zst", &zstd::encode_all(&inner[..], 1).unwrap())]);
    assert_eq!(listed(&conda, ""), json!([["metadata.json", "no-code", 0], ["lib/k.co", "complete", 1]]));
    assert_eq!(listed(&gzip(&tar(&[("a.tgz", &gzip(&inner))])), ""), json!([["a.tgz(lib/k.co)", "complete", 1]]));
    assert_eq!(listed(&[gzip(&code("gfx942")), vec![0; 99]].concat(), ""), json!([[null, "complete", 1]]));

    let nested = wheel(&[("inner.zip", &wheel(&[("a/k.co", &code("gfx942")), ("b/k_gfx950.co", &code("gfx950"))]))]);
    assert_eq!(
        listed(&nested, ""),
        json!([["inner.zip(a/k.co)", "complete", 1], ["inner.zip(b/k_gfx950.co)", "complete", 1]])
    );
    assert!(!passes(&folder_of(&[("no-extension", &nested)]), "no-extension --device gfx942"));
}

#[test]
fn a_wheel_lists_the_same_members_with_and_without_its_directory() {
    let whole = wheel(&[("p/", b""), ("p/__init__.py", b""), ("p/k.co", &code("gfx942"))]);
    let members = [json!(["p/__init__.py", "no-code", 0]), json!(["p/k.co", "complete", 1])];
    assert_eq!(listed(&whole, ""), json!(members));
    let directory = whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    assert_eq!(listed(&whole[..directory], ""), json!([members[0], members[1], [null, "malformed", 0]]));
}

#[test]
fn a_cut_or_oversized_package_names_the_member_and_hides_nothing_before_it() {
    let large = [code("gfx950"), vec![7; 1 << 20]].concat();
    let whole = tar(&[("first", &code("gfx942")), ("large", &large), ("last", &code("gfx900"))]);
    let cut = json!([["first", "complete", 1], ["large", "malformed", 0], [null, "malformed", 0]]);
    assert_eq!(listed(&whole[..whole.len() / 2], ""), cut);
    let compressed = gzip(&whole);
    assert_eq!(listed(&compressed[..compressed.len() / 2], ""), cut);
    let oversized = json!([["first", "complete", 1], ["large", "over-limit", 0], ["last", "complete", 1]]);
    assert_eq!(listed(&compressed, "--max-inflated-size 1M"), oversized);
    let long_name = tar(&[(&"n".repeat(4097), b""), ("last", &code("gfx900"))]);
    assert_eq!(listed(&long_name, ""), json!([["last", "complete", 1], [null, "over-limit", 0]]));

    let mut limits = inspect::Limits::default();
    limits.entries = 2;
    assert_eq!(inspect::bytes(&compressed, &Options::default().limits(limits)).objects.len(), 1);
    assert_eq!(listed(&whole, "--max-entries 1"), json!([["first", "complete", 1], [null, "over-limit", 0]]));
}

#[test]
fn a_bomb_of_unstated_size_or_depth_ends() {
    let frame = zstd::encode_all(io::repeat(0).take(64 << 20), 1).unwrap();
    let mut header = tar::Header::new_gnu();
    header.set_size(1 << 40);
    header.set_cksum();
    let start =
        [&tar(&[("first", &code("gfx942"))])[..512 + code("gfx942").len().next_multiple_of(512)], header.as_bytes()]
            .concat();
    let outcome = inspected(&[zstd::encode_all(&start[..], 1).unwrap(), frame.repeat(20)].concat());
    assert_eq!((outcome.status, outcome.objects.len()), (FileStatus::OverLimit, 1));
    assert!(outcome.findings[0].message.ends_with("(Limits::inflation_ratio)"));

    assert_eq!(inspected(&(0..20).fold(code("gfx942"), |bytes, _| gzip(&bytes))).status, FileStatus::OverLimit);
}

#[test]
fn a_large_zstd_window_is_a_limit_with_a_flag() {
    let plain = fixture(json!({"bundle": {"entries": ["gfx942"]}}));
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.window_log(28).unwrap();
    encoder.write_all(&plain).unwrap();
    let stream = encoder.finish().unwrap();
    let mut ccob = fixture(json!({"bundle": {"entries": ["gfx942"], "compress": {}}}));
    ccob.splice(32.., stream.clone());
    ccob[8..16].copy_from_slice(&(32 + stream.len() as u64).to_le_bytes());
    for bytes in [stream, ccob] {
        assert_eq!(listed(&bytes, ""), json!([[null, "over-limit", 0]]));
        assert_stopped_by("window_size", &bytes);
        assert!(session(folder_of(&[("input", &bytes)]), &["inspect input"]).contains("(--max-window-size)"));
        assert_eq!(listed(&bytes, "--max-window-size 256M"), json!([[null, "complete", 1]]));
    }
}

#[test]
fn an_image_is_what_its_layers_leave() {
    let [narrow, wide] = [&["gfx942"][..], &["gfx942", "gfx1100"]].map(|targets| library(&[("k", targets)]));
    let lower = tar(&[("opt/old/l.so", &narrow), ("lib/l.so", &narrow), ("k/t_gfx942.co", &code("gfx942"))]);
    for (mark, is_hidden) in
        [("opt/.wh.old", true), ("opt/old/.wh..wh..opq", true), ("opt/old/l.so", true), ("opt/.wh.o", false)]
    {
        let upper = gzip(&tar(&[(mark, b"INPUT(-lk)"), ("lib/l.so", &wide), ("k/t_gfx1100.co", &code("gfx1100"))]));
        let docker = json!([{"Layers": ["blobs/sha256/b", "blobs/sha256/a"]}]).to_string();
        let oci = json!({"layers": [{"digest": "sha256:b"}, {"digest": "sha256:a"}]}).to_string();
        for (name, manifest) in [("manifest.json", docker), ("blobs/sha256/m", oci)] {
            let members = [("blobs/sha256/a", &upper[..]), (name, manifest.as_bytes()), ("blobs/sha256/b", &lower)];
            let folder = folder_of(&[("whole", &tar(&members)), ("part", &tar(&members[..2]))]);
            assert_eq!(passes(&folder, "whole --device gfx942,gfx1100"), is_hidden, "{mark} {name}");
            assert!(!passes(&folder, "part --device gfx1100"), "a layer is missing");
        }
    }
}

#[test]
fn images_that_are_saved_together_are_judged_apart() {
    let [narrow, wide] =
        [&["gfx942"][..], &["gfx942", "gfx1100"]].map(|targets| tar(&[("lib/l.so", &library(&[("k", targets)]))]));
    let saved = |images: Value| {
        let manifest = images.to_string();
        let members = [("a/layer.tar", &narrow[..]), ("b/layer.tar", &wide), ("manifest.json", manifest.as_bytes())];
        checked(&folder_of(&[("saved", &tar(&members))]), "saved --device gfx1100")
    };
    let [base, derived] = [json!({"Layers": ["a/layer.tar"]}), json!({"Layers": ["a/layer.tar", "b/layer.tar"]})];

    let alone = saved(json!([derived]));
    assert_eq!((&alone["passed"], each(&alone["files"], "member")), (&json!(true), json!(["lib/l.so"])));
    let both = saved(json!([base, derived]));
    assert_eq!(both["passed"], false, "the base image has no code for gfx1100");
    assert_eq!(each(&both["files"], "member"), json!(["image 1(lib/l.so)", "image 2(lib/l.so)"]));
    assert_eq!(saved(json!([{"Layers": ["b/layer.tar", "c/layer.tar"]}]))["passed"], false, "a layer is missing");
}

#[test]
fn each_part_of_a_universal_file_is_read() {
    let part = fixture(json!({"host": {"format": "mach-o", "fatbin": [{"entries": ["gfx942"]}]}}));
    let header = [0xcafe_babe, 1, 7, 3, 28, part.len() as u32, 0].map(u32::to_be_bytes);
    let whole = [header.as_flattened(), &part].concat();
    assert_eq!((inspected(&whole).objects.len(), inspected(&whole[..99]).status), (1, FileStatus::Malformed));
    assert_eq!(inspected(b"\xca\xfe\xba\xbe\0\0\0\x34 a Java class").status, FileStatus::NoCode);
}

#[derive(Default)]
struct Collector(Vec<(Value, Vec<u8>)>);

impl Visitor for Collector {
    fn object(&mut self, found: Found<'_>) -> io::Result<()> {
        let (at, mut payload) = (found.location, Vec::new());
        found.payload().read_to_end(&mut payload)?;
        assert_eq!(found.object().size, Some(payload.len() as u64));
        self.0.push((json!([at.file.members, at.member, at.section, at.bundle, at.entry]), payload));
        Ok(())
    }

    fn file(&mut self, _: File) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn the_walk_gives_each_object_with_its_location_and_its_bytes() {
    let object = json!({"object": {"target": "gfx942", "kernels": ["k"]}});
    let host = json!({"host": {"fatbin": [{"entries": [object], "compress": {}}], "embedded": [object]}});
    let archive = fixture(json!({"archive": {"members": [host]}}));
    let package =
        tar(&[("p.whl", &wheel(&[("l.a", &archive)])), ("k.kpack", &fixture(json!({"kpack": {"entries": [object]}})))]);
    let locations = [
        json!([["p.whl", "l.a"], "m0.o", ".hip_fatbin", 0, "hipv4-amdgcn-amd-amdhsa--gfx942"]),
        json!([["p.whl", "l.a"], "m0.o", ".data", null, null]),
        json!([["k.kpack"], "lib/libfixture.so#0", null, 0, "gfx942"]),
    ];
    let folder = folder_of(&[("p", &package)]);
    for input in [Input::Path(folder.path().into()), Input::Stream("s".into(), Box::new(&package[..]))] {
        let mut collector = Collector::default();
        inspect::walk([input], &Options::default(), &mut collector).unwrap();
        assert_eq!(collector.0, locations.clone().map(|location| (location, code("gfx942"))));
    }
    let missing = inspect::walk([Input::Path("missing".into())], &Options::default(), &mut Collector::default());
    assert_eq!(missing.unwrap_err().kind(), io::ErrorKind::NotFound);
}
