# The bytes of each payload. Where no answer is stated, it is the size, hash and offset of what the generator placed.
schema: 1
anchors:
  # The hashes of these payloads are those that sha256sum gives.
  - &empty {size: 0, sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}
  - &zeros {size: 32, sha256: 2ed09616cd6ceafcbfc2c1642f654726edb692015642b05bf4d65e0d1b7e939a}
  - &magics {size: 136, sha256: 8a78477e9c58808bf0ac9d46513c595860ac0f6669d318457191a307f9c9b088}
  - &x86 {kind: openmp, arch: x86_64, vendor: unknown, os: linux, env: gnu}
  - &payloads
    code: {object: {target: gfx906}}
    code-with-magics: {object: {target: gfx906, quirks: [magics-inside]}}
    section-after-table: {object: {target: gfx906, quirks: [section-after-table]}}
    zeros-after-table: {object: {target: gfx906, quirks: [trailing-zeros]}}
    no-section-table: {object: {target: gfx906, quirks: [no-section-headers]}}
    bitcode: {id: {target: gfx906}, payload: bitcode}
    magics: {id: &ptx {kind: openmp, arch: nvptx64, vendor: nvidia, os: cuda, target: sm_70}, payload: magics}
    ends-in-zeros: {id: *ptx, payload: ends-in-zeros}
cases:
  - id: payload/keeps-its-zeros
    about: A payload of 4 bytes and 28 zeros has 32 bytes, although padding follows it.
    rules: [payload.exact, payload.offset]
    fixture: {bundle: {align: 256, entries: [host, {id: *ptx, payload: ends-in-zeros}, {id: *x86, payload: ends-in-zeros}]}}
    expect: {objects: [{<<: *empty, kind: host}, {<<: *zeros, offset: 256}, {<<: *zeros, offset: 512}]}
  - id: payload/holds-each-magic
    about: A payload does not end where a magic occurs in it.
    rules: [payload.exact, bundle.ends-by-size]
    fixture: {bundle: {align: 256, entries: [{id: *ptx, payload: magics}, {id: *x86, payload: ends-in-zeros}]}}
    expect: {objects: [{<<: *magics, offset: 256}, {<<: *zeros, offset: 512}]}
  - id: payload/not-cut-at-magic/$magic
    about: A payload of 32 bytes is not cut to 4 by the $magic magic that follows those.
    rules: [payload.exact, bundle.ends-by-size]
    for:
      magic:
        bundle: {text: __CLANG_OFFLOAD_BUNDLE__, hash: fbdeb93e6633fd966868c39d423e4fd7730ebfb0d0b4c731e964d30ca15d1ef3}
        ccob: {text: CCOB, hash: 22d3fbe17ff7af827ea4823824d348271a23a6aa1f1501f47edf9016b583fadc}
        elf: {text: "\x7fELF", hash: ff27b62be68810fec3900339a92fe4a642d300a29ec9381823de18680e6092ca}
        offload: {bytes: [0x10, 0xff, 0x10, 0xad], hash: d4d4a33049190f2e92ba713824a1eec0bdd886dd3ead54455049c6ab9f7b8640}
    fixture: {bundle: {align: 256, entries: [{id: *ptx, payload: ends-in-zeros}]}}
    patch: [{field: bundle/0/entry/0/payload, at: 4, text: $magic.text, bytes: $magic.bytes}]
    expect: {objects: [{size: 32, sha256: $magic.hash}]}
  - id: payload/from-its-own-bundle
    about: The offsets of a second bundle count from its own magic, and those of an outcome from the start of the file.
    rules: [payload.offset, payload.exact, bundle.concatenated]
    fixture: {bundles: [{align: 128, entries: [{id: *ptx, payload: magics}]}, {align: 128, entries: [{id: *ptx, payload: ends-in-zeros}]}]}
    expect: {objects: [{<<: *magics, offset: 128}, {<<: *zeros, offset: 4224}]}
  - id: payload/has-no-offset-when-compressed
    about: A payload is taken from the inflated bundle, and has no offset in the file.
    rules: [payload.inflated, payload.offset]
    fixture: {bundle: {compress: {version: 2}, entries: [{id: *ptx, payload: ends-in-zeros}]}}
    expect: {objects: [{<<: *zeros, offset: null}]}

  - id: payload/bundle/$payload/$layout
    about: "The bytes of an entry between others: $payload, with payloads $layout."
    rules: [payload.exact, payload.offset, bundle.layout]
    for:
      payload: *payloads
      layout: {packed: {align: 1}, padded: {align: 4096}, reversed: {align: 64, reversed: true}}
    fixture: {bundle: {align: $layout.align, reversed: $layout.reversed, entries: [host, gfx900, $payload, gfx1100]}}
  - id: payload/last/$payload
    about: "The bytes of the last entry of a bundle that another follows: $payload."
    rules: [payload.exact, payload.offset, bundle.concatenated]
    for: {payload: *payloads}
    fixture: {bundles: [{entries: [host, $payload]}, {entries: [host, gfx1100]}]}
  - id: payload/compressed/v$version-$method/$payload
    about: "The bytes of an entry of a $method bundle of version $version: $payload."
    rules: [payload.inflated, payload.exact, payload.offset]
    for:
      version: [1, 2, 3]
      method: [zstd, zlib]
      payload: {code: gfx906, magics: {id: *ptx, payload: magics}, ends-in-zeros: {id: *ptx, payload: ends-in-zeros}}
    fixture: {bundle: {compress: {version: $version, method: $method}, entries: [host, $payload, gfx1100]}}
  - id: payload/hosted/$format/$payload
    about: "The bytes of an entry of the second bundle in a $format file: $payload."
    rules: [payload.exact, payload.offset]
    for: {format: [elf, elf-object, coff, pe, mach-o], payload: *payloads}
    fixture: {host: {format: $format, fatbin: [{entries: [host, gfx900]}, {entries: [host, $payload]}]}}
  - id: payload/hosted/compressed-v$version
    about: The bytes of the entries of a compressed bundle of version $version in a library.
    rules: [payload.inflated, payload.exact, payload.offset]
    for: {version: [2, 3]}
    fixture: {host: {fatbin: [{compress: {version: $version}, entries: [host, gfx906, gfx1100]}]}}
  - id: payload/offload-v$version/$payload
    about: "The bytes of an image of an offload binary of version $version: $payload."
    rules: [payload.exact, payload.offset, offload.layout]
    for: {version: [1, 2], payload: *payloads}
    fixture: {offload: {version: $version, images: [$payload, gfx1100]}}
  - id: payload/sections/$format/$payload
    about: "The bytes of an entry that has a section of its own: $payload."
    rules: [payload.exact, payload.offset, sections.layout]
    for:
      format: [elf-object, coff]
      payload: {bitcode: {id: {target: gfx906}, payload: bitcode}, ends-in-zeros: {id: *ptx, payload: ends-in-zeros}}
    fixture: {host: {format: $format, sections: [$payload, gfx1100, host]}}
  - id: payload/text/$row
    about: The text of an entry runs from the line after its start comment to the line break before its end comment.
    rules: [payload.exact, payload.offset, text.layout]
    for: {row: {plain: [], long: [long-text], marked: [byte-order-mark], crlf: [crlf]}}
    fixture: {text: {quirks: $row, entries: [{id: {target: gfx906}}, {id: {target: gfx1100}}, host]}}
  - id: payload/bare/$quirk
    about: A bare code object is its own payload, to its last byte.
    rules: [payload.exact, payload.offset]
    for: {quirk: [magics-inside, section-after-table, trailing-zeros]}
    fixture: {object: {quirks: [$quirk]}}
  - id: payload/members/$row
    about: "The bytes of payloads in the members of a file: $row."
    rules: [payload.exact, payload.offset]
    for:
      row:
        archive: {archive: {members: &members [{plain: text}, {object: {}}, {host: {format: elf-object, fatbin: [{entries: [host, gfx906]}]}}]}}
        wheel: {wheel: {members: *members}}
        stored-wheel: {wheel: {stored: true, members: *members}}
    fixture: $row
  - id: payload/large
    about: A payload of half a megabyte is taken whole.
    rules: [payload.exact, kernel.code-size]
    fixture: {bundle: {entries: [{object: {kernels: [{name: k, code_size: 540000}]}}, gfx1100]}}
  - id: payload/wrapping-offset/$format
    about: An entry's offset wraps around 64 bits when that of its section is added.
    rules: [bundle.entry-in-bounds]
    for: {format: [elf, pe]}
    fixture: {host: {format: $format, fatbin: [{entries: [host, {object: {}, defect: wrapping-offset}, gfx1100]}]}}
  - id: payload/wrapping-offset/bundle
    about: An entry's offset lies just below 2^64, and is negative to a reader that takes it for signed.
    rules: [bundle.entry-in-bounds]
    fixture: {bundle: {entries: [host, {object: {}, defect: wrapping-offset}, gfx1100]}}

  - id: mach-o/$row
    about: A Mach-O object has its bundles in __hip_fatbin.
    rules: [carrier.mach-o]
    for: {row: {plain: [], beside-decoys: [decoy], beside-a-large-bss: [large-bss]}}
    fixture: {host: {format: mach-o, quirks: $row, fatbin: [{entries: [host, {object: {kernels: [k]}}]}]}}
    expect: {status: complete, objects: [host, {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx900, kernels: [k]}]}
  - id: mach-o/$defect
    about: A Mach-O object is cut short.
    rules: [carrier.in-bounds]
    for: {defect: [cut-header, cut-end]}
    fixture: {host: {format: mach-o, defect: $defect, fatbin: [{entries: [host, gfx900]}]}}
  - id: no-code/mach-o
    about: A Mach-O object without device code is not damaged.
    rules: [carrier.no-code]
    fixture: {plain: mach-o}
    expect: {status: no-code, objects: []}
