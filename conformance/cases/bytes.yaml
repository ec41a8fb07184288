# Real compiler output with a few bytes changed. Offsets come from each file's own headers, as llvm-readelf shows them.
schema: 1
anchors:
  - &damaged [partial, malformed]
  - &unreadable [malformed, partial]
cases:
  # Section headers start at 1416, the metadata at 532, the dynamic symbol of the descriptor at 824.
  - id: altered/object/$row
    about: "A linked object is altered: $row."
    rules: [$row.rule, status.degree]
    needs: [bare, v5]
    for:
      row:
        elf-version-0: {rule: elf.in-bounds, patch: [{at: 6, u8: 0}], status: *unreadable, at: 0}
        section-entry-size: {rule: elf.in-bounds, patch: [{at: 58, u16: 32}], status: *unreadable, at: 1416}
        segment-entry-size: {rule: elf.in-bounds, patch: [{at: 54, u16: 64}], status: *unreadable, at: 64}
        one-section-too-many: {rule: elf.in-bounds, patch: [{at: 60, u16: 15}], status: *unreadable, at: 1416}
        names-past-the-table: {rule: elf.in-bounds, patch: [{at: 62, u16: 14}], status: *unreadable}
        section-one-byte-too-long: {rule: elf.in-bounds, patch: [{at: 2088, u64: 1169}], status: *damaged, at: 1144, says: [section 10]}
        segment-too-long: {rule: elf.in-bounds, patch: [{at: 208, u64: 1289}], status: *damaged, at: 1024, says: [segment 2]}
        symbol-names-in-code: {rule: elf.in-bounds, patch: [{at: 1584, u32: 7}], status: *damaged}
        class-32: {rule: elf.class, patch: [{at: 4, u8: 1}], status: *unreadable, at: 4}
        note-one-word-too-long: {rule: note.in-bounds, patch: [{at: 516, u32: 248}], status: *damaged, at: 512}
        half-a-note-follows: {rule: note.in-bounds, patch: [{at: 1512, u64: 268}, {at: 776, u8: 1}], status: *damaged, at: 776}
        metadata-one-byte-short: {rule: metadata.well-formed, patch: [{at: 516, u32: 240}], status: *damaged, says: [ends inside]}
        metadata-one-byte-long: {rule: metadata.well-formed, patch: [{at: 516, u32: 242}], status: *damaged, at: 773, says: [more data]}
        metadata-is-a-number: {rule: metadata.well-formed, patch: [{at: 532, u8: 7}], status: *damaged, says: [an integer]}
        negative-count: {rule: metadata.types, patch: [{at: 705, u8: 0xff}], status: *damaged, says: [.sgpr_count, negative]}
        nil-count: {rule: metadata.types, patch: [{at: 705, u8: 0xc0}], status: *damaged, says: [nil]}
        negative-int8: {rule: metadata.types, patch: [{at: 770, u8: 0x92}, {at: 772, u16: 0xffd0}, {at: 516, u32: 242}], status: *damaged, says: [negative]}
        version-of-one-number: {rule: metadata.types, patch: [{at: 770, u8: 0x91}, {at: 516, u32: 240}], status: *damaged, says: [array of 2]}
        key-renamed-to-another: {rule: metadata.unique-keys, patch: [{at: 727, text: s}], status: *damaged, says: [.sgpr_count]}
        name-key-misspelt: {rule: kernel.named, patch: [{at: 655, text: x}], status: *damaged, at: 549}
        descriptor-past-its-section: {rule: descriptor.present, patch: [{at: 832, u64: 1024}], status: *damaged, at: 549}
        descriptor-section-too-short: {rule: descriptor.present, patch: [{at: 1832, u64: 63}], status: *damaged}
        descriptor-ends-past-its-section: {rule: descriptor.present, patch: [{at: 1816, u64: 928}, {at: 1824, u64: 928}, {at: 1832, u64: 95}], status: *damaged}
        descriptor-in-no-section: {rule: descriptor.present, patch: [{at: 830, u16: 99}], status: *damaged}
        descriptor-is-a-function: {rule: descriptor.present, patch: [{at: 828, u8: 0x12}, {at: 1252, u8: 0x12}], status: *damaged}
    corpus: &object raw-v5-gfx906-asm-no-target-llvm19.co
    patch: $row.patch
    expect:
      status: $row.status
      reference: {findings: [$row.rule], offset: $row.at, says: $row.says, optional: [metadata.target-present, metadata.version, metadata.required-keys]}
  - id: altered/sound-object/$row
    about: "A linked object is altered, and stays sound: $row."
    rules: [$row.rule]
    needs: [bare, v5]
    for:
      row:
        as-shipped: {rule: metadata.target-present, patch: [{at: 772, u8: 2}], findings: [metadata.target-present], at: 532}
        section-ends-with-the-file: {rule: elf.in-bounds, patch: [{at: 2088, u64: 1168}], findings: []}
        empty-section-past-the-end: {rule: elf.in-bounds, patch: [{at: 2080, u64: 99999}, {at: 2088, u64: 0}], findings: []}
        unused-section-header: {rule: elf.in-bounds, patch: [{at: 2060, u32: 0}, {at: 2088, u64: 99999}], findings: []}
        section-count-in-section-0: {rule: note.owner-and-type, patch: [{at: 60, u16: 0}, {at: 1448, u64: 14}], findings: []}
        segment-count-in-section-0: {rule: note.owner-and-type, patch: [{at: 56, u16: 0xffff}, {at: 1460, u32: 8}], findings: []}
        names-index-in-section-0: {rule: note.owner-and-type, patch: [{at: 62, u16: 0xffff}, {at: 1456, u32: 12}], findings: []}
        section-count-without-a-table: {rule: note.program-headers, patch: [{at: 40, u64: 0}], findings: []}
        note-section-retyped: {rule: note.program-headers, patch: [{at: 1484, u32: 1}], findings: []}
        wide-array-ends-the-note: {rule: metadata.well-formed, patch: [{at: 770, u32: 0x010200dc}, {at: 774, u8: 2}, {at: 516, u32: 243}], findings: []}
        zeros-after-the-note: {rule: note.layout, patch: [{at: 1512, u64: 272}], findings: []}
        descriptor-only-in-symtab: {rule: descriptor.present, patch: [{at: 824, u32: 0}], findings: []}
        descriptor-without-bytes: {rule: elf.nobits, patch: [{at: 1804, u32: 8}, {at: 960, u32: 64}], findings: []}
        descriptor-index-elsewhere: {rule: descriptor.present, patch: [{at: 830, u16: 0xffff}], findings: []}
        descriptor-differs: {rule: descriptor.agrees, patch: [{at: 964, u32: 48}], findings: [descriptor.agrees], at: 960, says: [is 0 in the metadata and 48]}
        empty-symbol-tables: {rule: descriptor.no-symbols, patch: [{at: 1576, u64: 24}, {at: 2152, u64: 24}], findings: [descriptor.no-symbols]}
    corpus: *object
    patch: $row.patch
    expect:
      status: complete
      objects: [{target: {processor: gfx906}, kernels: [by_hand]}]
      reference: {findings: $row.findings, offset: $row.at, says: $row.says, optional: [metadata.target-present, metadata.version]}
  - id: altered/v4-dynamic-stack-bit
    about: Before v5 the descriptor's dynamic stack bit is not held against the metadata.
    rules: [descriptor.agrees, kernel.dynamic-stack-v4]
    fixture: {object: {version: 4, quirks: [descriptor-dynamic-stack], kernels: [{name: k, uses_dynamic_stack: false}]}}
  - id: altered/missing-key-is-named
    about: A finding names the key that a kernel lacks, and no other.
    rules: [metadata.required-keys]
    fixture: {object: {omit: [.sgpr_count], kernels: [k]}}
    expect: {status: [complete, partial], reference: {says: ["kernel `k` lacks .sgpr_count"]}}
  - id: altered/short-descriptor
    about: A descriptor of 32 bytes is not compared as if it had 64.
    rules: [descriptor.layout]
    needs: [bare, v5]
    corpus: *object
    patch: [{at: 840, u64: 32}, {at: 964, u32: 48}]
    expect:
      status: [complete, partial]
      reference: {findings: [descriptor.layout], optional: [metadata.target-present, metadata.version]}
  - id: altered/conflict-names-both
    about: A conflict says what each of the two sources declares.
    rules: [declared.conflict]
    needs: [bare, v5]
    corpus: raw-v5-gfx906-asm-note-says-gfx1100-llvm19.o
    patch: [{at: 664, text: "1030"}]
    expect: {status: partial, objects: [{consistency: conflict}], reference: {says: ["the note says gfx1030, but e_flags says gfx906"]}}
  - id: altered/note-target
    about: The processor in amdhsa.target is in upper case.
    rules: [target.processor-syntax]
    needs: [bare, v5]
    corpus: raw-v5-gfx906-asm-note-says-gfx1100-llvm19.o
    patch: [{at: 661, text: GFX}]
    expect:
      status: partial
      objects: [{target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--GFX1100}}]
      reference: {findings: [target.processor-syntax], offset: 642, says: ["byte 19: expected a processor"]}
  # The dynamic table starts at 5696: SYMTAB, SYMENT, STRTAB, STRSZ, GNU_HASH, HASH. The tag 21 is DT_DEBUG.
  - id: altered/no-section-headers/$row
    about: "An object without section headers is altered: $row."
    rules: [$row.rule]
    needs: [bare, v5]
    for:
      row:
        no-hash: {rule: note.program-headers, patch: [{at: 5776, u64: 21}], status: complete, findings: []}
        no-hash-at-all: {rule: note.program-headers, patch: [{at: 5760, u64: 21}, {at: 5776, u64: 21}], status: complete, findings: []}
        no-symbols: {rule: descriptor.no-symbols, patch: [{at: 5696, u64: 21}], status: complete, findings: [descriptor.no-symbols]}
        names-unmapped: {rule: elf.in-bounds, patch: [{at: 5736, u64: 2880}], status: partial, findings: [elf.in-bounds]}
    corpus: raw-v5-gfx90a-two-notes-no-section-headers-llvm22.co
    patch: $row.patch
    expect: {status: $row.status, objects: [{kernels: [fill, scale, clear]}], reference: {findings: $row.findings}}
  # The ISA version is at 592, 596 and 600; the YAML starts at 676.
  - id: altered/v2/$row
    about: "A v2 object is altered: $row."
    rules: [$row.rule]
    needs: [bare, v2]
    for:
      row:
        future-isa: {rule: target.unknown-processor, patch: [{at: 48, u32: 0}, {at: 600, u32: 15}], status: complete, findings: [target.unknown-processor], at: 588, object: {target: {processor: gfx80f}}}
        isa-0: {rule: flags.known-processor, patch: [{at: 48, u32: 0}, {at: 592, u32: 0}], status: complete, findings: [flags.known-processor], says: [its value is 0], object: {target: null}}
        flags-of-an-unknown-processor: {rule: flags.v2, patch: [{at: 48, u32: 0x1d0}, {at: 592, u32: 9}, {at: 600, u32: 0}], status: complete, findings: [], object: {target: {processor: gfx900, xnack: on}}}
        second-isa-note: {rule: note.v2-isa, patch: [{at: 624, u32: 3}], status: complete, findings: [], object: {target: {processor: gfx803}}}
        second-isa-note-alone: {rule: note.v2-isa, patch: [{at: 48, u32: 0}, {at: 624, u32: 3}], status: [complete, partial], findings: [], object: {target: {processor: gfx803}}}
        nameless-kernel: {rule: kernel.named, patch: [{at: 719, text: X}], status: *damaged, findings: [kernel.named], at: 676, object: {}}
    corpus: raw-v2-fiji-llvm14.o
    patch: $row.patch
    expect: {status: $row.status, objects: [$row.object], reference: {findings: $row.findings, offset: $row.at, says: $row.says}}
  - id: altered/v2/deep-brackets
    about: The YAML of a v2 object is nothing but open brackets.
    rules: [limit.resources]
    needs: [bare, v2]
    corpus: raw-v2-fiji-llvm14.o
    patch: [{at: 676, text: "[{", times: 300}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources]}}
  - id: altered/r600/$row
    about: Outside HSA, the low processor values are the r600 family.
    rules: [elf.os-abi]
    needs: [bare, non-hsa]
    for: {row: {r600: {mach: 1, name: r600}, turks: {mach: 16, name: turks}}}
    corpus: raw-pal-gfx1030-llvm22.o
    patch: [{at: 48, u32: $row.mach}]
    expect: {objects: [{code_object_version: null}], reference: {findings: [], objects: [{target: {processor: $row.name}}]}}

  # Two bundles, at 0 and 8192. The first has its device record at 83 and its payload from 4096 to 7072.
  - id: altered/bundles/$row
    about: "The first of two bundles is altered, and the second is still read: $row."
    rules: [$row.rule, bundle.concatenated]
    needs: [bundle, concatenated, v5]
    for:
      row:
        payload-past-the-end: {rule: bundle.entry-in-bounds, patch: [{at: 91, u64: 11169}], status: partial, at: 83, first: {}}
        payload-starts-in-the-table: {rule: bundle.no-overlap, patch: [{at: 83, u64: 137}], status: partial, at: 83, first: {}, also: [entry.payload-known]}
        equal-starts: {rule: bundle.no-overlap, patch: [{at: 40, u64: 1}], status: partial, at: 32, first: {}}
        count-too-large: {rule: bundle.table-in-bounds, patch: [{at: 24, u64: 9999}], status: partial, at: 138, first: {kernels: [first]}}
        count-past-any-room: {rule: bundle.table-in-bounds, patch: [{at: 24, u64: 200001}], status: [partial, over-limit], at: 138, first: {kernels: [first]}}
        payload-like-a-record: {rule: bundle.table-in-bounds, patch: [{at: 24, u64: 9999}, {at: 32, u64: 0}, {at: 83, u64: 138}, {at: 138, u64: 1, times: 3}], status: partial, at: 138, first: {}, also: [entry.payload-known]}
        junk: {rule: bundle.zero-padding, patch: [{at: 8000, text: junk}], status: complete, at: 8000, first: {kernels: [first]}}
        junk-to-the-next-bundle: {rule: bundle.zero-padding, patch: [{at: 7072, text: x, times: 1120}], status: complete, at: 7072, first: {kernels: [first]}}
        junk-like-a-magic: {rule: bundle.magic, patch: [{at: 8000, text: CCOX}], status: partial, at: 8000, first: {kernels: [first]}}
        junk-half-like-a-magic: {rule: bundle.zero-padding, patch: [{at: 8000, text: CCXX}], status: complete, at: 8000, first: {kernels: [first]}}
        start-of-a-magic: {rule: bundle.magic, patch: [{at: 8000, text: CC}], status: partial, at: 8000, first: {kernels: [first]}}
        magic-without-its-first-byte: {rule: bundle.magic, patch: [{at: 8000, text: COB}], status: partial, at: 8000, first: {kernels: [first]}}
        magic-inside-junk: {rule: bundle.magic, patch: [{at: 8000, text: "junk CCOB junk"}], status: partial, at: 8000, first: {kernels: [first]}}
        bundle-magic-inside-junk: {rule: bundle.magic, patch: [{at: 8000, text: "junk __CLANG_OFFLOAD_BUNDLE__"}, {at: 8029, u64: 1}], status: partial, at: 8000, first: {kernels: [first]}}
    corpus: &bundles concatenated-bundles-llvm19.bin
    patch: $row.patch
    expect:
      status: $row.status
      objects: [host, $row.first, host, {bundle: 1, status: complete, kernels: [second]}]
      reference: {findings: [$row.rule], offset: $row.at, optional: $row.also}
  - id: altered/bundles/junk-of-$length-bytes
    about: Junk of a page or more is damage, and less is not.
    rules: [$length.rule]
    needs: [bundle, concatenated, v5]
    for: {length: {"4095": {is: 4095, rule: bundle.zero-padding, status: complete}, "4096": {is: 4096, rule: bundle.magic, status: partial}}}
    corpus: *bundles
    patch: [{at: 15264, text: x, times: $length.is}]
    expect: {status: [$length.status, partial], reference: {findings: [$length.rule], offset: 15264}}
  - id: altered/bundles/empty-entry-past-the-end
    about: An entry without bytes may have any offset.
    rules: [bundle.concatenated]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    patch: [{at: 32, u64: 999999}]
    expect: {status: complete, objects: [host, {kernels: [first]}, host, {kernels: [second]}], reference: {findings: []}}
  - id: altered/bundles/payload-is-an-elf-magic
    about: A payload that ends inside its ELF header is damaged, not of another kind.
    rules: [elf.in-bounds]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    cut: 4115
    patch: [{at: 91, u64: 19}]
    expect: {status: *damaged, reference: {findings: [elf.in-bounds], offset: 4096}}
  - id: altered/bundles/payload-ends-after-e-machine
    about: Twenty bytes show that a payload is ELF for another machine.
    rules: [entry.payload-known]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    cut: 4116
    patch: [{at: 91, u64: 20}, {at: 4114, u16: 62}]
    expect: {status: [complete, partial, malformed], reference: {findings: [entry.payload-known], offset: 4096}}
  - id: altered/bundles/cut-payload-keeps-its-size
    about: An entry that is cut short is listed with the size that its record gives.
    rules: [bundle.entry-in-bounds]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    cut: 5000
    expect: {status: *damaged, reference: {findings: [bundle.entry-in-bounds], objects: [host, {offset: 4096, size: 2976}]}}
  - id: altered/bundles/cut-inside-an-id
    about: A bundle ends inside the ID of its second entry.
    rules: [bundle.table-in-bounds]
    needs: [bundle]
    corpus: *bundles
    cut: 130
    expect: {status: *damaged, reference: {findings: [bundle.table-in-bounds], offset: 83, says: [after 1 of 2]}}
  - id: altered/bundles/entry-kind
    about: An entry of an unknown kind is an error, and its payload is still read.
    rules: [entry.kind]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    patch: [{at: 111, text: "9"}]
    expect:
      status: partial
      objects: [host, {bundle_id: hipv9-amdgcn-amd-amdhsa--gfx906, declared: {bundle: gfx906}, kernels: [first]}, host, {}]
      reference: {findings: [entry.kind], offset: 83}
  # A version 1 CCOB at 0, a plain bundle at 4096, a version 3 CCOB at 12288.
  - id: altered/mixed-bundles/$row
    about: "The first of three bundles is unreadable, and the others are still read: $row."
    rules: [$row.rule, bundle.concatenated]
    needs: [bundle, concatenated, ccob1, ccob3, v5, v6]
    for:
      row:
        version-9: {rule: ccob.known-version, patch: [{at: 4, u16: 9}]}
        method-9: {rule: ccob.known-method, patch: [{at: 6, u16: 9}]}
        stream: {rule: ccob.stream, patch: [{at: 20, u32: 0}]}
    corpus: concatenated-ccob1-plain-ccob3-llvm22.bin
    patch: $row.patch
    expect:
      status: partial
      objects: [host, {kernels: [first]}, host, {kernels: [packed3]}]
      reference: {findings: [$row.rule], offset: 0}
  - id: altered/mixed-bundles/second-magic
    about: A compressed bundle is found behind one whose magic is lost.
    rules: [bundle.magic, bundle.concatenated]
    needs: [bundle, concatenated, ccob1, ccob3, v5, v6]
    corpus: concatenated-ccob1-plain-ccob3-llvm22.bin
    patch: [{at: 4096, text: XXXX}]
    expect: {status: partial, objects: [host, {}, host, {kernels: [packed3]}], reference: {findings: [bundle.magic], offset: 4096}}
  - id: altered/mixed-bundles/total-covers-the-next
    about: A total size that takes in the next bundle does not hide it.
    rules: [ccob.total-size, bundle.concatenated]
    for: {c: {v2: {version: 2}}}
    fixture: {bundles: [{entries: [host], compress: $c}, {entries: [{object: {kernels: [a]}}], compress: $c}, {entries: [{object: {kernels: [b]}}], compress: $c}]}
    patch: [{at: 8, u32: 8192}]
    expect: {status: *damaged, reference: {findings: [ccob.total-size], objects: [{kernels: [a]}, {kernels: [b]}]}}
  # By hand: a version 2 header, then a zstd frame with one raw block, which starts with a bundle of no entries.
  - id: altered/ccob/$row
    about: "More than one bundle has been compressed: $row."
    rules: [ccob.stream]
    needs: [bundle, ccob2]
    for:
      row:
        junk-inside: {more: "junk", size: 36, total: 69, block: 289, hash: 0xffe2fa7ca9ed8476,
            status: [complete, partial, malformed, no-code], findings: [bundle.zero-padding]}
        second-bundle-inside: {more: "junk__CLANG_OFFLOAD_BUNDLE__\0\0\0\0\0\0\0\0", size: 68, total: 101, block: 545, hash: 0xfe1f658a6026d763,
            status: [malformed, partial, complete, no-code], findings: [ccob.stream, bundle.zero-padding]}
    fixture: {plain: empty}
    patch: [{at: 0, text: CCOB}, {at: 4, u32: 0x10002}, {at: 8, u32: $row.total}, {at: 12, u32: $row.size}, {at: 16, u64: $row.hash},
            {at: 24, u32: 0xfd2fb528}, {at: 28, u8: 0x20}, {at: 29, u8: $row.size}, {at: 30, u32: $row.block},
            {at: 33, text: "__CLANG_OFFLOAD_BUNDLE__\0\0\0\0\0\0\0\0"}, {at: 65, text: $row.more}]
    expect: {status: $row.status, reference: {findings: $row.findings}}
  - id: altered/ccob/$row
    about: "A compressed bundle of 1457 bytes that inflates to 12208 is altered: $row."
    rules: [$row.rule, status.degree]
    needs: [bundle, ccob2, v5]
    for:
      row:
        version-0: {rule: ccob.known-version, patch: [{at: 4, u16: 0}], status: [malformed, unsupported], at: 0}
        hash: {rule: ccob.hash, patch: [{at: 16, u8: 0}], status: partial, at: 16}
        total-one-too-large: {rule: ccob.total-size, patch: [{at: 8, u32: 1458}], status: *unreadable, at: 0}
        total-ends-in-the-stream: {rule: ccob.total-size, patch: [{at: 8, u32: 1400}], status: *unreadable, at: 0}
        total-one-too-small: {rule: ccob.total-size, patch: [{at: 8, u32: 1456}], status: *unreadable, at: 0, says: [goes on past]}
        total-is-the-header: {rule: ccob.total-size, patch: [{at: 8, u32: 24}], status: *unreadable, at: 0}
        inflated-far-too-large: {rule: ccob.inflated-size, patch: [{at: 12, u32: 2000000}], status: [malformed, partial, over-limit], at: 0, says: [12208 bytes]}
        inflated-100-mb: {rule: ccob.inflated-size, patch: [{at: 12, u32: 100000000}], status: [malformed, partial, over-limit], at: 0, says: [12208 bytes]}
        inflated-0: {rule: ccob.inflated-size, patch: [{at: 12, u32: 0}], status: *unreadable, at: 0}
    corpus: ccob2-zstd-llvm19.hipfb
    patch: $row.patch
    expect: {status: $row.status, reference: {findings: [$row.rule], offset: $row.at, says: $row.says}}

  # Two binaries, at 0 and 2896. The first has its entry at 32 and its two string records at 72.
  - id: altered/offload/$row
    about: "The first of two offload binaries is altered, and the second is still read: $row."
    rules: [$row.rule]
    needs: [offload-binary1, v5]
    for:
      row:
        version-0: {rule: offload.known-version, patch: [{at: 4, u32: 0}], first: [], at: 0}
        size-below-the-header: {rule: offload.in-bounds, patch: [{at: 8, u64: 31}], first: [], at: 0}
        stray-magic-behind-damage: {rule: offload.in-bounds, patch: [{at: 8, u64: 31}, {at: 1000, u64: 0x9ad10ff10}], first: [], at: 0}
        size-ends-in-the-image: {rule: offload.in-bounds, patch: [{at: 8, u64: 2000}], first: [{status: *unreadable}], at: 32}
        entry-one-byte-out: {rule: offload.in-bounds, patch: [{at: 16, u64: 2857}], first: [], at: 0}
        image-one-byte-out: {rule: offload.in-bounds, patch: [{at: 64, u64: 2753}], first: [{status: *unreadable}], at: 32}
        key-outside: {rule: offload.in-bounds, patch: [{at: 72, u64: 2896}], first: [{status: *damaged}], at: 32}
    corpus: offload-binary1-two-llvm19.bin
    patch: $row.patch
    expect:
      status: partial
      objects: [$row.first..., {status: complete, kernels: [call_through]}]
      reference: {findings: [$row.rule], offset: $row.at, optional: [kernel.dynamic-stack]}
  - id: altered/offload/v1-flags-mean-nothing
    about: In version 1 no flag marks an entry without an image.
    rules: [offload.layout]
    needs: [offload-binary1, v5]
    corpus: offload-binary1-two-llvm19.bin
    patch: [{at: 36, u32: 1}]
    expect: {status: complete, objects: [{kernels: [clear]}, {kernels: [call_through]}]}
  - id: altered/offload/v2-$row
    about: In version 2, bit 0 of an entry's flags says that it has no image.
    rules: [offload.layout]
    needs: [offload-binary2, v5, v6]
    for: {row: {no-image: {flags: 1, first: []}, other-flag: {flags: 2, first: [{target: {processor: gfx906}}]}}}
    corpus: offload-binary2-two-entries-llvm23.bin
    patch: [{at: 36, u32: $row.flags}]
    expect: {status: complete, objects: [$row.first..., {target: {processor: gfx90a}}]}
  - id: altered/offload/v2-value-too-long
    about: The recorded length of a string leaves the binary.
    rules: [offload.in-bounds]
    needs: [offload-binary2, v5, v6]
    corpus: offload-binary2-two-entries-llvm23.bin
    patch: [{at: 128, u64: 7652}]
    expect: {status: partial, reference: {findings: [offload.in-bounds], offset: 32}}

  # The section headers of the ELF object start at 16296, of the COFF object at 20, and of the DLL at 384.
  - id: altered/host/$row
    about: "A host file is altered: $row."
    rules: [carrier.in-bounds, status.degree]
    needs: [$row.claim, v4, v5]
    for:
      row:
        elf-name-outside: {claim: host-elf, file: &elf host-object-v4-llvm14.o, patch: [{at: 16424, u32: 9999}], status: partial}
        elf-names-outside: {claim: host-elf, file: *elf, patch: [{at: 16384, u64: 99999}], status: *unreadable}
        elf-fatbin-too-long: {claim: host-elf, file: *elf, patch: [{at: 16776, u64: 99999}], status: partial, at: 4096, also: [bundle.zero-padding, bundle.magic]}
        entry-section-too-long: {claim: bundle-sections, file: rdc-sections-llvm22.o, patch: [{at: 11280, u64: 99999}], status: partial, at: 2070}
        coff-name-outside: {claim: coff, file: &coff host-coff-object-llvm19.obj, patch: [{at: 260, text: /9999}], status: partial}
        coff-relocations-outside: {claim: coff, file: *coff, patch: [{at: 44, u32: 9403}], status: partial, at: 9403}
        coff-symbols-outside: {claim: coff, file: *coff, patch: [{at: 12, u32: 52}], status: *unreadable, at: 8619}
        coff-too-many-sections: {claim: coff, file: *coff, patch: [{at: 2, u16: 239}], status: *unreadable, at: 20}
        pe-raw-data-outside: {claim: pe, file: &pe host-pe-two-bundles-llvm19.dll, patch: [{at: 680, u32: 513}], status: partial, at: 19968}
        pe-certificate-outside: {claim: pe, file: *pe, patch: [{at: 288, u32: 20000}, {at: 292, u32: 481}], status: partial, at: 20000}
        pe-header-at-64-kib: {claim: pe, file: *pe, patch: [{at: 60, u32: 65536}], status: [malformed, partial, no-code]}
        pe-header-outside: {claim: pe, file: *pe, patch: [{at: 60, u32: 30000}], status: [malformed, partial, no-code]}
    corpus: $row.file
    patch: $row.patch
    expect: {status: $row.status, reference: {findings: [carrier.in-bounds], offset: $row.at, optional: $row.also}}
  - id: altered/sound-host/$row
    about: "A host file is altered, and is not damaged: $row."
    rules: [$row.rule]
    needs: [$row.claim, v4, v5]
    for:
      row:
        coff-relocations-end-the-file: {rule: carrier.in-bounds, claim: coff, file: *coff, patch: [{at: 44, u32: 9402}], status: complete}
        coff-for-arm64: {rule: status.sound, claim: coff, file: *coff, patch: [{at: 0, u16: 0xaa64}], status: complete}
        coff-with-optional-header: {rule: carrier.no-code, claim: coff, file: *coff, patch: [{at: 16, u16: 999}], status: [no-code, malformed]}
        coff-fatbin-uninitialised: {rule: carrier.nobits, claim: coff, file: *coff, patch: [{at: 240, u32: 0}], status: no-code, findings: [carrier.nobits]}
        coff-uninitialised-past-the-end: {rule: carrier.nobits, claim: coff, file: *coff, patch: [{at: 236, u64: 99999}], status: no-code, findings: [carrier.nobits]}
        coff-fatbin-empty: {rule: carrier.no-code, claim: coff, file: *coff, patch: [{at: 236, u64: 0}], status: no-code}
        pe-fatbin-uninitialised: {rule: carrier.nobits, claim: pe, file: *pe, patch: [{at: 640, u64: 0}], status: no-code, findings: [carrier.nobits]}
        pe-certificate-not-counted: {rule: carrier.in-bounds, claim: pe, file: *pe, patch: [{at: 252, u32: 4}, {at: 288, u32: 20000}, {at: 292, u32: 481}], status: complete}
        dos-program: {rule: carrier.no-code, claim: pe, file: *pe, patch: [{at: 120, text: NE}], status: no-code}
        text-that-starts-with-mz: {rule: carrier.no-code, claim: pe, file: *pe, patch: [{at: 60, text: text}], status: no-code}
        elf-count-in-section-0: {rule: status.sound, claim: host-elf, file: *elf, patch: [{at: 60, u16: 0}, {at: 16328, u64: 18}], status: complete}
        elf-without-section-names: {rule: carrier.section-table, claim: host-elf, file: *elf, patch: [{at: 62, u16: 0}], status: no-code, findings: [carrier.section-table]}
    corpus: $row.file
    patch: $row.patch
    expect: {status: $row.status, reference: {findings: [$row.findings...]}}
  - id: altered/big-coff/$row
    about: A COFF object in the big format, without sections.
    rules: [$row.rule]
    needs: [coff]
    for:
      row:
        empty: {rule: carrier.no-code, sections: 0, class: 0x4ba9baeed1baa1c7, status: no-code}
        cut: {rule: carrier.in-bounds, sections: 12, class: 0x4ba9baeed1baa1c7, status: *unreadable}
        other-class: {rule: carrier.no-code, sections: 12, class: 1, status: no-code}
    fixture: {plain: zeros}
    patch: [{at: 0, u64: 0x86640002ffff0000}, {at: 12, u64: $row.class}, {at: 20, u64: 0xb8dca46af6fa20af}, {at: 44, u32: $row.sections}]
    expect: {status: $row.status}
  # Member headers are at 306 and 14230.
  - id: altered/archive/$row
    about: "An archive is altered: $row."
    rules: [carrier.members-intact]
    needs: [archive, host-elf, bundle-sections, v5]
    for:
      row:
        first-header: {patch: [{at: 354, text: size}], objects: [{kind: bitcode}, host]}
        second-header: {patch: [{at: 14288, text: xx}], objects: [host, {kernels: [second]}]}
        symbol-past-the-end: {patch: [{at: 92, u32: 0xff0000}], objects: [host, {kernels: [second]}, {kind: bitcode}, host]}
    corpus: archive-fatbin-and-rdc-llvm19.a
    patch: $row.patch
    expect: {status: *damaged, reference: {findings: [carrier.members-intact], objects: $row.objects}}
  - id: altered/archive/thin
    about: The members of a thin archive are elsewhere, so it is not reported as having no code.
    rules: [carrier.members-intact]
    fixture: {archive: {members: [{plain: empty}]}}
    patch: [{at: 0, text: "!<thin>"}]
    expect: {status: [malformed, partial, unsupported], reference: {findings: [carrier.members-intact], says: [thin archive]}}
  - id: altered/text/$row
    about: "A text bundle is altered: $row."
    rules: [$row.rule]
    needs: [text-bundle]
    for:
      row:
        unchanged-places: {rule: text.layout, patch: [{at: 0, text: " "}], status: complete, objects: [{kind: other, offset: 68, size: 358}, host]}
        start-made-an-end: {rule: text.end-marker, patch: [{at: 522, text: "END__   "}], status: *damaged}
        end-comment-indented: {rule: text.end-marker, patch: [{at: 919, text: " "}], status: *damaged, findings: [text.end-marker]}
        second-start-cut: {rule: bundle.magic, cut: 510, status: *damaged, findings: [bundle.magic], at: 493}
        first-start-cut: {rule: bundle.magic, cut: 5, status: [malformed, partial, no-code], findings: [bundle.magic], at: 1}
        only-a-comment-marker: {rule: carrier.no-code, cut: 4, status: no-code}
        other-comment: {rule: text.end-marker, patch: [{at: 920, text: " #"}], status: *damaged, findings: [text.end-marker]}
    corpus: &text text-bundle-preprocessed-llvm22.hipi
    patch: $row.patch
    cut: $row.cut
    expect: {status: $row.status, objects: $row.objects, reference: {findings: $row.findings, offset: $row.at}}
  - id: altered/text/places-with-crlf
    about: With CRLF, an entry's text ends before both bytes of the line break.
    rules: [text.saved-forms]
    fixture: {text: {quirks: [crlf], entries: [{id: {target: gfx906}}]}}
    expect: {objects: [{bundle_id: hip-amdgcn-amd-amdhsa--gfx906, offset: 70, size: 25}]}
  - id: altered/magic/$row
    about: A file that ends inside a magic is cut short, and one that only starts like one has no code.
    rules: [$row.rule]
    for:
      row:
        elf: {rule: bundle.magic, text: "\x7fEL", status: [malformed, partial, no-code], findings: [bundle.magic]}
        almost-elf: {rule: carrier.no-code, text: "\x7fEX", status: no-code, findings: []}
        zeros: {rule: carrier.no-code, text: "\0\0", status: no-code, findings: []}
    fixture: {plain: empty}
    patch: [{at: 0, text: $row.text}]
    expect: {status: $row.status, reference: {findings: $row.findings}}
  # Stored members: the first has its header at 0, and the directory's first record follows the last member.
  - id: altered/wheel/$row
    about: "A wheel of two text files is altered: $row."
    rules: [carrier.members-intact]
    for:
      row:
        text-changed: {patch: [{at: 110, text: "!"}], says: [m0.o]}
        names-made-equal: {patch: [{at: 145, text: "0"}, {at: 325, text: "0"}], says: [one name]}
        size-too-large: {patch: [{at: 252, u32: 81}], says: ["has 80 bytes, not 81"]}
        size-too-small: {patch: [{at: 252, u32: 79}]}
    fixture: {wheel: {stored: true, members: [{plain: text}, {plain: text}]}}
    patch: $row.patch
    expect: {status: *unreadable, reference: {findings: [carrier.members-intact], says: $row.says}}
  - id: altered/wheel/without-directory
    about: A wheel whose download broke off before its directory.
    rules: [carrier.members-intact]
    fixture: {wheel: {stored: true, members: [{bundle: {align: 8, entries: [host]}}, {bundle: {align: 8, entries: [host]}}]}}
    cut: 244
    expect: {status: *damaged, reference: {findings: [carrier.members-intact], objects: [{member: m0.o}, {member: m1.o}]}}
  - id: altered/archive/long-names
    about: A long name is looked up in the archive's table of names.
    rules: [carrier.archive]
    fixture: {archive: {long_names: true, members: [{plain: text}, {object: {kernels: [k]}}]}}
    expect: {objects: [{member: member-with-a-long-name-1.o, kernels: [k]}]}
  - id: altered/archive/nested-names
    about: A member of a member is named by both.
    rules: [carrier.archive]
    fixture: {archive: {members: [{plain: text}, {archive: {members: [{object: {kernels: [k]}}]}}]}}
    expect: {objects: [{member: m1.o(m0.o), kernels: [k]}]}

  - id: limit/id-of-$length-bytes
    about: An entry ID of $length bytes gets an answer.
    rules: [limit.resources]
    for: {length: {"4096": {is: 4096, status: partial}, "4097": {is: 4097, status: over-limit}}}
    fixture: {bundle: {entries: [{object: {}, defect: long-id}]}}
    patch: [{at: 48, u64: $length.is}]
    expect:
      status: [$length.status, complete, partial, malformed, over-limit]
      reference: {findings: [], optional: [target.unknown-processor, target.processor-syntax, limit.resources]}
  # In these fixtures the metadata starts at 84, and is overwritten with one key, `a`, whose value is nested arrays.
  - id: limit/metadata-$row-deep
    about: Metadata that nests $row deep gets an answer.
    rules: [limit.resources]
    for: {row: {"256": {arrays: 255, end: 342, status: partial, finding: metadata.well-formed}, "257": {arrays: 256, end: 343, status: over-limit, finding: limit.resources}}}
    fixture: {object: {type: rel, kernels: [{name: k, args: 9}]}}
    patch: [{at: 84, u32: 0x9161a181}, {at: 87, u8: 0x91, times: $row.arrays}, {at: $row.end, u8: 0}]
    expect:
      status: [$row.status, partial, malformed, over-limit]
      reference: {findings: [$row.finding], optional: [metadata.required-keys, metadata.target-present]}
  - id: limit/v2-aliases
    about: The YAML of a v2 object has thousands of aliases.
    rules: [limit.resources]
    fixture: {object: {version: 2, type: rel, kernels: [{name: k, args: 500}]}}
    patch: [{at: 148, text: "A: &a [1]\nB: ["}, {at: 162, text: "*a,", times: 9000}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources]}}
  - id: limit/v2-$row
    about: "The YAML of a v2 object is overwritten, and only real nesting or aliases meet a limit: $row."
    rules: [limit.resources]
    for:
      row:
        lists-side-by-side: {text: "[1],", times: 300, status: partial, finding: note.v2-intact}
        256-deep: {text: "[", times: 255, status: partial, finding: note.v2-intact}
        brackets-closed-in-strings: {text: "[']',", times: 300, status: over-limit, finding: limit.resources}
        stars-without-an-anchor: {text: "*a,", times: 9000, status: partial, finding: note.v2-intact}
    fixture: {object: {version: 2, type: rel, kernels: [{name: k, args: 500}]}}
    patch: [{at: 148, text: "A: ["}, {at: 152, text: $row.text, times: $row.times}]
    expect: {status: [$row.status, over-limit, partial, malformed], reference: {findings: [$row.finding]}}
  - id: limit/many-entries-share-a-small-payload
    about: 5,000 entries that point at one small payload are all listed.
    rules: [limit.resources]
    fixture: {bundle: {align: 8, entries: [{object: {type: rel, kernels: [k]}}], defect: shared-payload}}
    expect: {status: [partial, over-limit, complete], reference: {findings: [bundle.no-overlap], optional: [bundle.unique-ids]}}
  - id: limit/many-entries-share-a-large-payload
    about: 5,000 entries point at one payload with a large note.
    rules: [limit.resources]
    fixture: {bundle: {entries: [{object: {kernels: [{name: k, args: 500}]}}], defect: shared-payload}}
    expect: {status: [over-limit, partial]}
  - id: limit/id-in-a-text-bundle
    about: The first ID of a text bundle has over 5,000 bytes.
    rules: [limit.resources]
    needs: [text-bundle]
    corpus: *text
    patch: [{at: 60, text: x, times: 5000}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources], says: [--max-id-length]}}
  - id: limit/too-many-entries
    about: A bundle has room for the 200,001 entries that it claims.
    rules: [limit.resources]
    fixture: {bundle: {align: 4900000, entries: [gfx900]}}
    patch: [{at: 24, u64: 200001}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources], optional: [bundle.table-in-bounds]}}
  - id: limit/too-many-offload-entries
    about: An offload binary has 200,001 empty entries.
    rules: [limit.resources]
    needs: [offload-binary2]
    for: {z: {sixteen-zeros: &zeros "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"}}
    fixture: {plain: empty}
    patch: [{at: 0, u64: 0x2ad10ff10}, {at: 8, u64: 8000072}, {at: 16, u64: 32}, {at: 24, u64: 200001}, {at: 32, text: $z$z$z$z$z$z$z$z, times: 62501}]
    expect: {status: [over-limit, complete, partial, malformed], reference: {findings: [limit.resources], says: [--max-entries]}}
  - id: limit/too-many-kernels
    about: A note has room for the 4,000,001 kernels that it claims.
    rules: [limit.resources]
    needs: [bare, v5]
    for: {z: {sixteen-zeros: *zeros}}
    corpus: *object
    # The note section is moved to a new note at the end of the file.
    patch: [{at: 1504, u64: 2312}, {at: 1512, u64: 4000084}, {at: 2312, u32: 7}, {at: 2316, u32: 4000064}, {at: 2320, u32: 32},
            {at: 2324, text: "AMDGPU\0\0"}, {at: 2332, text: $z$z$z$z, times: 62501},
            {at: 2332, u16: 0xae81}, {at: 2334, text: amdhsa.kernels}, {at: 2348, u8: 0xdd}, {at: 2349, u32: 0x01093d00}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources], says: [--max-kernels]}}
  - id: limit/v2-many-nodes
    about: The YAML of a v2 object has over a million commas.
    rules: [limit.resources]
    fixture: {object: {version: 2, type: rel, kernels: [{name: k, args: 20000}]}}
    patch: [{at: 148, text: ",,,,,,,,,,,,,,,,,,,,", times: 55000}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources], says: [--max-table-size]}}
  - id: limit/inflates-to-$row
    about: A compressed bundle claims to inflate to $row.
    rules: [limit.resources]
    for: {row: {8-gib: {size: 8589934592, says: --max-inflation-ratio}, 9-gib: {size: 9663676416, says: --max-inflated-size}}}
    fixture: {bundle: {entries: [host], compress: {version: 3}}}
    patch: [{at: 16, u64: $row.size}]
    expect: {status: [over-limit, malformed], reference: {findings: [limit.resources], says: [$row.says]}}
  - id: limit/inflated-in-parts
    about: Two small compressed bundles each claim to inflate to 300 MB.
    rules: [limit.resources]
    fixture: {bundles: [{entries: [host], compress: {version: 2}}, {entries: [host], compress: {version: 2}}]}
    patch: [{at: 12, u32: 300000000}, {at: 4108, u32: 300000000}]
    expect: {status: [over-limit, malformed], reference: {findings: [limit.resources], offset: 0}}
  - id: limit/inflated-hides-no-other
    about: A compressed bundle that claims to inflate to 4 GB hides no later one.
    rules: [limit.resources]
    fixture: {bundles: [{entries: [host], compress: {version: 2}}, {entries: [{object: {kernels: [k]}}], compress: {version: 2}}]}
    patch: [{at: 12, u32: 4000000000}]
    expect: {status: [over-limit, partial], reference: {findings: [limit.resources], objects: [{kernels: [k]}]}}
  - id: limit/member-of-a-wheel
    about: A member of a wheel claims to inflate to 4 GB.
    rules: [limit.resources]
    fixture: {wheel: {stored: true, members: [{plain: text}, {plain: text}]}}
    patch: [{at: 252, u32: 4000000000}]
    expect: {status: [over-limit, malformed], reference: {findings: [limit.resources]}}

  - id: cut/$file-$length
    about: A real file of sort $file, cut to $length bytes, is never complete.
    rules: [$file.rule, status.degree]
    needs: $file.needs
    for:
      length: [19, 20, 63, 64, 100, 400, 900]
      file:
        object: {rule: elf.in-bounds, name: *object, needs: [bare, v5]}
        bundle: {rule: bundle.entry-in-bounds, name: bundle-v4-llvm14.hipfb, needs: [bundle, v4]}
        ccob1: {rule: ccob.stream, name: ccob1-zstd-llvm18.hipfb, needs: [bundle, ccob1]}
        ccob3: {rule: ccob.total-size, name: ccob3-zlib-llvm22.hipfb, needs: [bundle, ccob3]}
        offload: {rule: offload.in-bounds, name: offload-binary2-two-entries-llvm23.bin, needs: [offload-binary2]}
        elf: {rule: carrier.in-bounds, name: *elf, needs: [host-elf]}
        coff: {rule: carrier.in-bounds, name: *coff, needs: [coff]}
        pe: {rule: carrier.in-bounds, name: *pe, needs: [pe]}
        archive: {rule: carrier.members-intact, name: archive-fatbin-and-rdc-llvm19.a, needs: [archive]}
        text: {rule: text.end-marker, name: *text, needs: [text-bundle]}
    corpus: $file.name
    cut: $length
    expect: {status: *unreadable}

  - id: large/$row
    about: "A fixture is larger than a reader's buffers: $row."
    rules: [$row.rule]
    for:
      row:
        compressed: {rule: ccob.layout, fixture: {bundle: {align: 1500000, compress: {}, entries: [gfx906, gfx1100]}}}
        compressed-wrong-hash: {rule: ccob.hash, fixture: {bundle: {align: 1500000, compress: {method: zlib, defect: wrong-hash}, entries: [gfx906]}}}
        long-padding: {rule: bundle.concatenated, fixture: {bundles: [{entries: [gfx906], gap: pages}, {align: 700001, entries: [gfx1100], gap: pages}, {entries: [gfx900]}]}}
        many-arguments: {rule: kernel.arguments, fixture: {bundle: {entries: [{object: {kernels: [{name: a, args: 20000}, {name: b, args: 300}]}}, {object: {target: gfx906, kernels: [{name: c, args: 20000}]}}]}}}
    fixture: $row.fixture
  - id: large/many-findings
    about: Ten kernels have a dynamic stack.
    rules: [kernel.dynamic-stack]
    fixture: {object: {kernels: [{name: k, uses_dynamic_stack: true}], more_kernels: 9}}
    expect: {status: complete, reference: {says: ["kernel `k`", "kernel `k_7`", and 2 more]}}
  - id: large/many-kernels
    about: An object has more kernels than an 8-bit count or a depth limit reaches.
    rules: [kernel.list]
    fixture: {object: {quirks: [optional-keys], kernels: [{name: k, args: 1}], more_kernels: 300}}
  - id: large/long-name
    about: A message shortens a long name.
    rules: [kernel.dynamic-stack]
    for: {x: {forty: _ZN4long4name4with4many4parts4and4more4x}}
    fixture: {object: {kernels: [{name: $x$x$x$x$x$x$x, uses_dynamic_stack: true}]}}
    expect: {objects: [{kernels: [{name: $x$x$x$x$x$x$x, uses_dynamic_stack: true}]}], reference: {says: ["`$x$x$x$x…`"]}}
  - id: large/repeated-odd-argument
    about: A second kernel repeats the first one's arguments but for one.
    rules: [kernel.arguments]
    fixture: {object: {version: 4, quirks: [v5-value-kind], kernels: [{name: a, args: 3}, {name: b, args: 2}, {name: c, args: 4, hidden_args: true}]}}
  - id: large/many-members
    about: Ten members side by side are not nested.
    rules: [carrier.archive]
    for: {m: {objects: {object: {}}}}
    fixture: {archive: {members: [$m, $m, $m, $m, $m, $m, $m, $m, $m, $m]}}
