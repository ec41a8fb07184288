//! Makes inputs and runs the command.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{FileStatus, Finding, Outcome};
use serde_json::{Value, json};

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new("corpus/files").join(name)).unwrap()
}

/// The bytes of a recipe, written as in a case file.
pub fn fixture(recipe: Value) -> Vec<u8> {
    gfxconform::synth::bytes(&serde_json::from_value(recipe).unwrap()).unwrap()
}

pub fn wheel(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn inspected(bytes: &[u8]) -> Outcome {
    inspect::bytes(bytes, &Options::default())
}

pub fn findings(outcome: &Outcome) -> impl Iterator<Item = &Finding> + Clone {
    outcome.findings.iter().chain(outcome.objects.iter().flat_map(|object| &object.findings))
}

/// Asserts that the library refuses the bytes, and names this field of `Limits` as the reason.
pub fn assert_stopped_by(field: &str, bytes: &[u8]) {
    let (outcome, name) = (inspected(bytes), format!("(Limits::{field})"));
    assert_eq!(outcome.status, FileStatus::OverLimit);
    assert!(findings(&outcome).any(|finding| finding.message.ends_with(&name)), "{:?}", outcome.findings);
}

pub fn command(folder: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gfxconform"));
    command.current_dir(folder).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
    command
}

/// What a user would see of each command line: its output, its complaints and its exit code.
pub fn session(folder: impl AsRef<Path>, lines: &[&str]) -> String {
    let run = |arguments: &&str| {
        let output = command(&folder, arguments).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        format!("$ gfxconform {arguments}\n{stdout}{stderr}[exit {}]\n", output.status.code().unwrap())
    };
    Vec::from_iter(lines.iter().map(run)).join("\n")
}

/// The JSON lines that a command prints, and its exit code.
pub fn json_lines(folder: impl AsRef<Path>, arguments: &str) -> (Vec<Value>, i32) {
    let output = command(folder, arguments).output().unwrap();
    let lines =
        String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (lines, output.status.code().unwrap())
}

pub fn folder_of(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// A code object whose one kernel is `k`.
pub fn code(target: &str) -> Vec<u8> {
    code_with(target, &["k"])
}

/// A library with a bundle for each list of targets. The kernel of each has the name beside it.
pub fn library(bundles: &[(&str, &[&str])]) -> Vec<u8> {
    let entry = |kernel: &str, target: &str| json!({"object": {"target": Vec::from_iter(target.split(':')), "kernels": [kernel]}});
    let bundle = |(kernel, targets): &(&str, &[&str])| json!({"entries": Vec::from_iter(targets.iter().map(|it| entry(kernel, it)))});
    fixture(json!({"host": {"fatbin": Vec::from_iter(bundles.iter().map(bundle))}}))
}

/// The recipe of a bundle in which each target has these kernels.
pub fn bundle_of(targets: &[&str], kernels: Value) -> Value {
    let entry = |target: &&str| json!({"object": {"target": Vec::from_iter(target.split(':')), "kernels": kernels}});
    json!({"entries": Vec::from_iter(targets.iter().map(entry))})
}

/// A library of one such bundle.
pub fn library_of(targets: &[&str], kernels: Value) -> Vec<u8> {
    fixture(json!({"host": {"fatbin": [bundle_of(targets, kernels)]}}))
}

/// The one JSON object that a command prints. Its exit code must follow from `passed`.
pub fn result(folder: impl AsRef<Path>, arguments: &str) -> Value {
    let (mut lines, code) = json_lines(&folder, &format!("{arguments} --json"));
    assert_eq!(lines.len(), 1, "{arguments} exits with {code}");
    assert_eq!(code, i32::from(lines[0]["passed"] == false), "{arguments}");
    lines.remove(0)
}

/// One field of each item of a JSON list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub fn tar(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, bytes) in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, name, *bytes).unwrap();
    }
    builder.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The JSON of `check`, whose exit code must follow from it.
pub fn checked(folder: &tempfile::TempDir, arguments: &str) -> Value {
    result(folder, &format!("check {arguments}"))
}

pub fn passes(folder: &tempfile::TempDir, arguments: &str) -> bool {
    checked(folder, arguments)["passed"] == true
}

/// A copy of the small releases and of the layouts, with the colons that their names stand for.
pub fn releases() -> tempfile::TempDir {
    let root = Path::new("tests/data/releases/files");
    let files =
        walkdir::WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path()).filter(|it| it.is_file());
    let name = |path: &Path| path.strip_prefix(root).unwrap().to_str().unwrap().replace("%3A", ":");
    let files = Vec::from_iter(files.map(|path| (name(&path), fs::read(path).unwrap())));
    let (folder, layouts) = (folder_of(&borrowed(&files)), fs::read("tests/data/releases/layouts.tar.gz").unwrap());
    tar::Archive::new(flate2::read::GzDecoder::new(&layouts[..])).unpack(&folder).unwrap();
    folder
}

pub type Files = Vec<(String, Vec<u8>)>;

pub fn borrowed(files: &Files) -> Vec<(&str, &[u8])> {
    files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect()
}

/// A code object with these kernels.
pub fn code_with(target: &str, kernels: &[&str]) -> Vec<u8> {
    fixture(json!({"object": {"target": Vec::from_iter(target.split(':')), "kernels": kernels}}))
}

/// `count` files for each GPU, whose name takes the place of `@` in the path; their number takes that of `#`.
pub fn per_gpu(path: &str, counts: &[(&str, usize)]) -> Files {
    let mut files = Files::new();
    for &(gpu, count) in counts {
        let (path, bytes) = (path.replace('@', &gpu.replace(':', "-")), code(gpu));
        for index in 0..count {
            files.push((path.replace('#', &index.to_string()), bytes.clone()));
        }
    }
    files
}

/// The GPUs that the files serve, which must be the same on disk and in a package.
pub fn serves(files: &Files) -> Value {
    let on_disk = checked(&folder_of(&borrowed(files)), ".")["serves"].clone();
    let packaged = checked(&folder_of(&[("p", &gzip(&tar(&borrowed(files))))]), "p")["serves"].clone();
    assert_eq!(on_disk, packaged);
    on_disk
}
