# A case file of format version 1, with each way to write a case. Later releases must read it unchanged.
schema: 1
anchors:
  - &plain {target: gfx900, kernels: [k]}
cases:
  - id: v1/stated
    about: A recipe with a stated answer.
    rules: [target.plus-form]
    tags: [stored]
    fixture: {bundle: {entries: [host, {id: {kind: hip}, object: {version: 3, target: [gfx906, +xnack], kernels: [k]}}]}}
    targets: [[gfx906, +xnack]]
    expect: {status: complete, objects: [host, {target: {processor: gfx906, xnack: on}, kernels: [k]}]}
  - id: v1/oracle-$version
    rules: [load.processor]
    for: {version: [4, 5]}
    fixture: {object: {<<: *plain, version: $version}}
    device: [gfx900, xnack-]
  - id: v1/damaged
    rules: [ccob.hash]
    any_field: true
    fixture: {bundle: {entries: [gfx900], compress: {version: 2, method: zlib, defect: wrong-hash}}}
  - id: v1/patched
    rules: [elf.known-version]
    needs: [bare]
    corpus: raw-v5-gfx906-asm-note-says-gfx1100-llvm19.o
    patch: [{at: 8, u8: 99}]
    expect: {status: [unsupported], objects: [{code_object_version: 101}]}
  - id: v1/text
    rules: [target.feature-once]
    parse: {target: "gfx90a:xnack+:xnack-"}
    expect: {valid: false, reference: {findings: [target.feature-once]}}
  - id: v1/parts
    rules: [triple.subarch]
    spell: {bundle: {kind: hipv4, arch: amdgpu9.00, target: gfx900}}
