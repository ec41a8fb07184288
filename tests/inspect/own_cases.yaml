# Tests of the in-tree inspector alone: its words, offsets and thresholds, and what it salvages or cannot find. Another
# reader may do otherwise, so these are no part of the suite. `findings.rs` says what a `reference` holds.
schema: 1
anchors:
  - &damaged [partial, malformed]
  - &unreadable [malformed, partial]
  - &object raw-v5-gfx906-asm-no-target-llvm19.co
  - &bundles concatenated-bundles-llvm19.bin
  - &text text-bundle-preprocessed-llvm22.hipi
  - &elf host-object-v4-llvm14.o
  - &coff host-coff-object-llvm19.obj
  - &pe host-pe-two-bundles-llvm19.dll
cases:
  - id: altered/object/$row
    about: "A linked object is altered: $row."
    rules: [$row.rule, status.degree]
    needs: [bare, v5]
    for:
      row:
        elf-version-0: {rule: elf.in-bounds, patch: [{field: EI_VERSION, value: 0}], status: *unreadable, at: 0}
    corpus: *object
    patch: $row.patch
    expect:
      status: $row.status
      reference: {findings: [$row.rule], offset: $row.at, optional: [metadata.target-present, metadata.version, metadata.required-keys]}
  - id: altered/sound-object/$row
    about: "A linked object is altered, and stays sound: $row."
    rules: [$row.rule]
    needs: [bare, v5]
    for:
      row:
        section-ends-with-the-file: {rule: elf.in-bounds, patch: [{field: section/.comment/sh_size, value: 1168}], findings: []}
        empty-section-past-the-end: {rule: elf.in-bounds, patch: [{field: section/.comment/sh_offset, value: 99999}, {field: section/.comment/sh_size, value: 0}], findings: []}
        unused-section-header: {rule: elf.in-bounds, patch: [{field: section/.comment/sh_type, value: 0}, {field: section/.comment/sh_size, value: 99999}], findings: []}
        section-count-without-a-table: {rule: note.program-headers, patch: [{field: e_shoff, value: 0}], findings: []}
        note-section-retyped: {rule: note.program-headers, patch: [{field: section/.note/sh_type, value: 1}], findings: []}
        zeros-after-the-note: {rule: note.layout, patch: [{field: section/.note/sh_size, value: 272}], findings: []}
        descriptor-only-in-symtab: {rule: descriptor.present, patch: [{field: dynsym/by_hand.kd/st_name, value: 0}], findings: []}
        descriptor-without-bytes: {rule: elf.nobits, patch: [{field: section/.rodata/sh_type, value: 8}, {field: descriptor/by_hand/group_segment_fixed_size, value: 64}], findings: []}
        descriptor-index-elsewhere: {rule: descriptor.present, patch: [{field: dynsym/by_hand.kd/st_shndx, value: 0xffff}], findings: []}
        descriptor-differs: {rule: descriptor.agrees, patch: [{field: descriptor/by_hand/private_segment_fixed_size, value: 48}], findings: [descriptor.agrees], at: 960, says: [is 0 in the metadata and 48]}
        empty-symbol-tables: {rule: descriptor.no-symbols, patch: [{field: section/.dynsym/sh_size, value: 24}, {field: section/.symtab/sh_size, value: 24}], findings: [descriptor.no-symbols]}
    corpus: *object
    patch: $row.patch
    expect:
      status: complete
      objects: [{target: {processor: gfx906}, kernels: [by_hand]}]
      reference: {findings: $row.findings, offset: $row.at, says: $row.says, optional: [metadata.target-present, metadata.version]}
  - id: altered/missing-key-is-named
    about: A finding names the key that a kernel lacks, and no other.
    rules: [metadata.required-keys]
    fixture: {object: {omit: [.sgpr_count], kernels: [k]}}
    expect: {status: [complete, partial], reference: {says: ["kernel `k` lacks .sgpr_count"]}}
  - id: altered/required-size-omitted
    about: A required work-group size that the metadata leaves out cannot be too large.
    rules: [kernel.workgroup-size]
    fixture: {object: {omit: [.reqd_workgroup_size], kernels: [{name: k, reqd_workgroup_size: [128, 1, 3]}]}}
    expect: {status: complete}
  - id: altered/short-descriptor
    about: A descriptor of 32 bytes is not compared as if it had 64.
    rules: [descriptor.layout]
    needs: [bare, v5]
    corpus: *object
    patch: [{field: dynsym/by_hand.kd/st_size, value: 32}, {field: descriptor/by_hand/private_segment_fixed_size, value: 48}]
    expect:
      status: [complete, partial]
      reference: {findings: [descriptor.layout], optional: [metadata.target-present, metadata.version]}
  - id: altered/conflict-names-both
    about: A conflict says what each of the two sources declares.
    rules: [declared.conflict]
    needs: [bare, v5]
    corpus: raw-v5-gfx906-asm-note-says-gfx1100-llvm19.o
    patch: [{field: note/0/desc/amdhsa.target, at: 23, text: "1030"}]
    expect: {status: partial, objects: [{consistency: conflict}], reference: {says: ["the note says gfx1030, but e_flags says gfx906"]}}
  # The tag 21 is DT_DEBUG.
  - id: altered/no-section-headers/$row
    about: "An object without section headers is altered: $row."
    rules: [$row.rule]
    needs: [bare, v5]
    for:
      row:
        no-hash-at-all: {rule: note.program-headers, patch: [{field: dynamic/DT_GNU_HASH/d_tag, value: 21}, {field: dynamic/DT_HASH/d_tag, value: 21}], status: complete, findings: []}
        no-symbols: {rule: descriptor.no-symbols, patch: [{field: dynamic/DT_SYMTAB/d_tag, value: 21}], status: complete, findings: [descriptor.no-symbols]}
        names-unmapped: {rule: elf.in-bounds, patch: [{field: dynamic/DT_STRTAB/d_val, value: 2880}], status: partial, findings: [elf.in-bounds]}
    corpus: raw-v5-gfx90a-two-notes-no-section-headers-llvm22.co
    patch: $row.patch
    expect: {status: $row.status, objects: [{kernels: [fill, scale, clear]}], reference: {findings: $row.findings}}
  - id: altered/v2/$row
    about: "A v2 object is altered: $row."
    rules: [$row.rule]
    needs: [bare, v2]
    for:
      row:
        future-isa: {rule: target.unknown-processor, patch: [{field: e_flags, value: 0}, {field: note/1/desc/stepping, value: 15}], status: complete, findings: [target.unknown-processor], at: 588, object: {target: {processor: gfx80f}}}
        isa-0: {rule: flags.known-processor, patch: [{field: e_flags, value: 0}, {field: note/1/desc/major, value: 0}], status: complete, findings: [flags.known-processor], says: [its value is 0], object: {target: null}}
        flags-of-an-unknown-processor: {rule: flags.v2, patch: [{field: e_flags, value: 0x1d0}, {field: note/1/desc/major, value: 9}, {field: note/1/desc/stepping, value: 0}], status: complete, findings: [], object: {target: {processor: gfx900, xnack: on}}}
        second-isa-note: {rule: note.v2-isa, patch: [{field: note/2/n_type, value: 3}], status: complete, findings: [], object: {target: {processor: gfx803}}}
        second-isa-note-alone: {rule: note.v2-isa, patch: [{field: e_flags, value: 0}, {field: note/2/n_type, value: 3}], status: [complete, partial], findings: [], object: {target: {processor: gfx803}}}
    corpus: raw-v2-fiji-llvm14.o
    patch: $row.patch
    expect: {status: $row.status, objects: [$row.object], reference: {findings: $row.findings, offset: $row.at, says: $row.says}}
  - id: altered/r600/$row
    about: Outside HSA, the low processor values are the r600 family.
    rules: [elf.os-abi]
    needs: [bare, non-hsa]
    for: {row: {r600: {mach: 1, name: r600}, turks: {mach: 16, name: turks}}}
    corpus: raw-pal-gfx1030-llvm22.o
    patch: [{field: e_flags, value: $row.mach}]
    expect: {objects: [{code_object_version: null}], reference: {findings: [], objects: [{target: {processor: $row.name}}]}}

  # Two bundles, at 0 and 8192. The first has its device payload from 4096 to 7072.
  - id: altered/bundles/$row
    about: "The first of two bundles is altered, and the second is still read: $row."
    rules: [$row.rule, bundle.concatenated]
    needs: [bundle, concatenated, v5]
    for:
      row:
        count-past-any-room: {rule: bundle.table-in-bounds, patch: [{field: bundle/0/entry_count, value: 200001}], status: [partial, over-limit], at: 138, first: {kernels: [first]}}
        payload-like-a-record: {rule: bundle.table-in-bounds, patch: [{field: bundle/0/entry_count, value: 9999}, {field: bundle/0/entry/0/offset, value: 0}, {field: bundle/0/entry/1/offset, value: 138}, {field: bundle/0/entry/1/id, at: 31, u64: 1, times: 3}], status: partial, at: 138, first: {}, also: [entry.payload-known]}
        junk-like-a-magic: {rule: bundle.magic, patch: [{field: bundle/0/padding, at: 928, text: CCOX}], status: partial, at: 8000, first: {kernels: [first]}}
        junk-half-like-a-magic: {rule: bundle.zero-padding, patch: [{field: bundle/0/padding, at: 928, text: CCXX}], status: complete, at: 8000, first: {kernels: [first]}}
        start-of-a-magic: {rule: bundle.magic, patch: [{field: bundle/0/padding, at: 928, text: CC}], status: partial, at: 8000, first: {kernels: [first]}}
        magic-without-its-first-byte: {rule: bundle.magic, patch: [{field: bundle/0/padding, at: 928, text: COB}], status: partial, at: 8000, first: {kernels: [first]}}
        magic-inside-junk: {rule: bundle.magic, patch: [{field: bundle/0/padding, at: 928, text: "junk CCOB junk"}], status: partial, at: 8000, first: {kernels: [first]}}
        bundle-magic-inside-junk: {rule: bundle.magic, patch: [{field: bundle/0/padding, at: 928, text: "junk __CLANG_OFFLOAD_BUNDLE__"}, {field: bundle/0/padding, at: 957, u64: 1}], status: partial, at: 8000, first: {kernels: [first]}}
    corpus: *bundles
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
    patch: [{field: bundle/1/padding, text: x, times: $length.is}]
    expect: {status: [$length.status, partial], reference: {findings: [$length.rule], offset: 15264}}
  - id: altered/bundles/empty-entry-past-the-end
    about: An entry without bytes may have any offset.
    rules: [bundle.concatenated]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    patch: [{field: bundle/0/entry/0/offset, value: 999999}]
    expect: {status: complete, objects: [host, {kernels: [first]}, host, {kernels: [second]}], reference: {findings: []}}
  - id: altered/bundles/payload-ends-after-e-machine
    about: Twenty bytes show that a payload is ELF for another machine.
    rules: [entry.payload-known]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    cut: 4116
    patch: [{field: bundle/0/entry/1/size, value: 20}, {field: bundle/0/entry/1/payload/e_machine, value: 62}]
    expect: {status: [complete, partial, malformed], reference: {findings: [entry.payload-known], offset: 4096}}
  - id: altered/bundles/cut-payload-keeps-its-size
    about: An entry that is cut short is listed with the size that its record gives.
    rules: [bundle.entry-in-bounds]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    cut: 5000
    expect: {status: *damaged, reference: {findings: [bundle.entry-in-bounds], objects: [host, {offset: 4096, size: 2976}]}}
  - id: altered/mixed-bundles/total-covers-the-next
    about: A total size that takes in the next bundle does not hide it.
    rules: [ccob.total-size, bundle.concatenated]
    for: {c: {v2: {version: 2}}}
    fixture: {bundles: [{entries: [host], compress: $c}, {entries: [{object: {kernels: [a]}}], compress: $c}, {entries: [{object: {kernels: [b]}}], compress: $c}]}
    patch: [{field: bundle/0/total_size, value: 8192}]
    expect: {status: *damaged, reference: {findings: [ccob.total-size], objects: [{kernels: [a]}, {kernels: [b]}]}}
  # Written into an empty file: a version 2 header, then a zstd frame with one raw block, which starts with a bundle of no entries.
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

  # Two binaries, at 0 and 2896.
  - id: altered/offload/$row
    about: "The first of two offload binaries is altered, and the second is still read: $row."
    rules: [$row.rule]
    needs: [offload-binary1, v5]
    for:
      row:
        stray-magic-behind-damage: {rule: offload.in-bounds, patch: [{field: binary/0/size, value: 31}, {field: binary/0/entry/0/image/section/.text/contents, at: 600, bytes: [0x10, 0xff, 0x10, 0xad, 9, 0, 0, 0]}], first: [], at: 0}
    corpus: offload-binary1-two-llvm19.bin
    patch: $row.patch
    expect:
      status: partial
      objects: [$row.first..., {status: complete, kernels: [call_through]}]
      reference: {findings: [$row.rule], offset: $row.at, optional: [kernel.dynamic-stack]}

  - id: altered/host/$row
    about: "A host file is altered: $row."
    rules: [carrier.in-bounds, status.degree]
    needs: [$row.claim, v4, v5]
    for:
      row:
        coff-relocations-outside: {claim: coff, file: *coff, patch: [{field: section/.text/PointerToRelocations, value: 9403}], status: partial, at: 9403}
        pe-certificate-outside: {claim: pe, file: *pe, patch: [{field: directory/CertificateTable/VirtualAddress, value: 20000}, {field: directory/CertificateTable/Size, value: 481}], status: partial, at: 20000}
        pe-header-at-64-kib: {claim: pe, file: *pe, patch: [{field: e_lfanew, value: 65536}], status: [malformed, partial, no-code]}
        pe-header-outside: {claim: pe, file: *pe, patch: [{field: e_lfanew, value: 30000}], status: [malformed, partial, no-code]}
    corpus: $row.file
    patch: $row.patch
    expect: {status: $row.status, reference: {findings: [carrier.in-bounds], offset: $row.at}}
  - id: altered/sound-host/$row
    about: "A host file is altered, and is not damaged: $row."
    rules: [$row.rule]
    needs: [$row.claim, v4, v5]
    for:
      row:
        coff-relocations-end-the-file: {rule: carrier.in-bounds, claim: coff, file: *coff, patch: [{field: section/.text/PointerToRelocations, value: 9402}], status: complete}
        coff-with-optional-header: {rule: carrier.no-code, claim: coff, file: *coff, patch: [{field: SizeOfOptionalHeader, value: 999}], status: [no-code, malformed]}
        coff-uninitialised-past-the-end: {rule: carrier.nobits, claim: coff, file: *coff, patch: [{field: section/.hip_fatbin/SizeOfRawData, value: 99999}, {field: section/.hip_fatbin/PointerToRawData, value: 0}], status: no-code, findings: [carrier.nobits]}
        pe-certificate-not-counted: {rule: carrier.in-bounds, claim: pe, file: *pe, patch: [{field: NumberOfRvaAndSizes, value: 4}, {field: directory/CertificateTable/VirtualAddress, value: 20000}, {field: directory/CertificateTable/Size, value: 481}], status: complete}
        dos-program: {rule: carrier.no-code, claim: pe, file: *pe, patch: [{field: Signature, text: NE}], status: no-code}
        text-that-starts-with-mz: {rule: carrier.no-code, claim: pe, file: *pe, patch: [{field: e_lfanew, text: text}], status: no-code}
        elf-without-section-names: {rule: carrier.section-table, claim: host-elf, file: *elf, patch: [{field: e_shstrndx, value: 0}], status: complete, findings: [carrier.section-table]}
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
  - id: altered/archive/thin
    about: The members of a thin archive are elsewhere, so it is not reported as having no code.
    rules: [carrier.members-intact]
    fixture: {archive: {members: [{plain: empty}]}}
    patch: [{field: magic, text: "!<thin>"}]
    expect: {status: [malformed, partial, unsupported], reference: {findings: [carrier.members-intact], says: [thin archive]}}
  - id: altered/text/$row
    about: "A text bundle is altered: $row."
    rules: [$row.rule]
    needs: [text-bundle]
    for:
      row:
        unchanged-places: {rule: text.layout, patch: [{at: 0, text: " "}], status: complete, objects: [{kind: other, offset: 68, size: 358}, host]}
        end-comment-indented: {rule: text.end-marker, patch: [{field: entry/1/contents, at: 358, text: " "}], status: *damaged, findings: [text.end-marker]}
        first-start-cut: {rule: bundle.magic, cut: 5, status: [malformed, partial, no-code], findings: [bundle.magic], at: 1}
        only-a-comment-marker: {rule: carrier.no-code, cut: 4, status: no-code}
        other-comment: {rule: text.end-marker, patch: [{field: entry/1/end/prefix, text: " #"}], status: *damaged, findings: [text.end-marker]}
    corpus: *text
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
  - id: altered/wheel/$row
    about: "A wheel of two text files is altered: $row."
    rules: [carrier.members-intact]
    for:
      row:
        names-made-equal: {patch: [{field: member/m1.o/file_name, text: m0.o}, {field: directory/m1.o/file_name, text: m0.o}], says: [one name]}
    fixture: {wheel: {stored: true, members: [{plain: text}, {plain: text}]}}
    patch: $row.patch
    expect: {status: *unreadable, reference: {findings: [carrier.members-intact], says: $row.says}}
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
    patch: [{field: bundle/0/entry/0/id_length, value: $length.is}]
    expect:
      status: [$length.status, complete, partial, malformed, over-limit]
      reference: {findings: [], optional: [target.unknown-processor, target.processor-syntax, limit.resources]}
  # The metadata is overwritten with one key, `a`, whose value is nested arrays.
  - id: limit/metadata-$row-deep
    about: Metadata that nests $row deep gets an answer.
    rules: [limit.resources]
    for: {row: {"256": {arrays: 255, end: 258, status: partial, finding: metadata.well-formed}, "257": {arrays: 256, end: 259, status: over-limit, finding: limit.resources}}}
    fixture: {object: {type: rel, kernels: [{name: k, args: 9}]}}
    patch: [{field: note/0/desc, bytes: [0x81, 0xa1, 0x61]}, {field: note/0/desc, at: 3, u8: 0x91, times: $row.arrays}, {field: note/0/desc, at: $row.end, u8: 0}]
    expect:
      status: [$row.status, partial, malformed, over-limit]
      reference: {findings: [$row.finding], optional: [metadata.required-keys, metadata.target-present]}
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
    patch: [{field: note/2/desc, text: "A: ["}, {field: note/2/desc, at: 4, text: $row.text, times: $row.times}]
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
    patch: [{field: entry/0/start/id, at: 22, text: x, times: 5000}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources], says: ["Limits::id_length"]}}
  - id: limit/too-many-entries
    about: A bundle has room for the 200,001 entries that it claims.
    rules: [limit.resources]
    fixture: {bundle: {align: 4900000, entries: [gfx900]}}
    patch: [{field: bundle/0/entry_count, value: 200001}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources], optional: [bundle.table-in-bounds]}}
  - id: limit/too-many-offload-entries
    about: An offload binary has 200,001 empty entries.
    rules: [limit.resources]
    needs: [offload-binary2]
    for: {z: {sixteen-zeros: &zeros "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"}}
    fixture: {plain: empty}
    patch: [{at: 0, u64: 0x2ad10ff10}, {at: 8, u64: 8000072}, {at: 16, u64: 32}, {at: 24, u64: 200001}, {at: 32, text: $z$z$z$z$z$z$z$z, times: 62501}]
    expect: {status: [over-limit, complete, partial, malformed], reference: {findings: [limit.resources], says: ["Limits::entries"]}}
  - id: limit/too-many-kernels
    about: A note has room for the 4,000,001 kernels that it claims.
    rules: [limit.resources]
    needs: [bare, v5]
    for: {z: {sixteen-zeros: *zeros}}
    corpus: *object
    # The note section is moved to a new note at the end of the file.
    patch: [{field: section/.note/sh_offset, value: 2312}, {field: section/.note/sh_size, value: 4000084}, {at: 2312, u32: 7}, {at: 2316, u32: 4000064}, {at: 2320, u32: 32},
            {at: 2324, text: "AMDGPU\0\0"}, {at: 2332, text: $z$z$z$z, times: 62501},
            {at: 2332, u16: 0xae81}, {at: 2334, text: amdhsa.kernels}, {at: 2348, u8: 0xdd}, {at: 2349, u32: 0x01093d00}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources], says: ["Limits::kernels"]}}
  - id: limit/v2-many-nodes
    about: The YAML of a v2 object has over a million commas.
    rules: [limit.resources]
    fixture: {object: {version: 2, type: rel, kernels: [{name: k, args: 20000}]}}
    patch: [{field: note/2/desc, text: ",,,,,,,,,,,,,,,,,,,,", times: 55000}]
    expect: {status: [over-limit, partial, malformed], reference: {findings: [limit.resources], says: ["Limits::table_size"]}}
  - id: limit/inflated-in-parts
    about: Two small compressed bundles each claim to inflate to 300 MB.
    rules: [limit.resources]
    fixture: {bundles: [{entries: [host], compress: {version: 2}}, {entries: [host], compress: {version: 2}}]}
    patch: [{field: bundle/0/uncompressed_size, value: 300000000}, {field: bundle/1/uncompressed_size, value: 300000000}]
    expect: {status: [over-limit, malformed], reference: {findings: [limit.resources], offset: 0}}
  - id: large/many-findings
    about: Ten kernels have a dynamic stack.
    rules: [kernel.dynamic-stack]
    fixture: {object: {kernels: [{name: k, uses_dynamic_stack: true}], more_kernels: 9}}
    expect: {status: complete, reference: {says: ["kernel `k`", "kernel `k_7`", and 2 more]}}
  - id: damaged-object/missing-descriptor-keeps-kernels
    about: A kernel that cannot be launched lowers the status, and is still listed.
    rules: [descriptor.present]
    fixture: {object: {kernels: [a, b], defect: missing-descriptor}}
    expect: {status: partial, objects: [{status: partial, kernels: [a, b]}]}
  - id: kernels/no-symbols
    about: An object that is only a header and a note, as other projects' fixtures are, is complete.
    rules: [descriptor.no-symbols]
    fixture: {object: {type: rel, quirks: [no-symbols], kernels: [k]}}
    expect: {status: complete, objects: [{kernels: [k]}], reference: {findings: [descriptor.no-symbols]}}
  - id: kernels/no-symbols-no-kernels
    about: Without kernels, no descriptor is missed.
    rules: [descriptor.no-symbols]
    fixture: {object: {quirks: [no-symbols], kernels: []}}
    expect: {status: complete, objects: [{kernels: []}], reference: {findings: []}}
  - id: unread/7z
    about: A 7z archive is named, and is not taken for a file without code.
    rules: [carrier.unread]
    fixture: {plain: zeros}
    patch: [{at: 0, u64: 0x04001c27afbc7a37}]
    expect: {status: unsupported, objects: [], reference: {findings: [carrier.unread], says: [7z]}}
