# Real compiler output with a few fields changed. `gfxconform explain CASE` shows the offset and the old value of each.
schema: 1
anchors:
  - &damaged [partial, malformed]
  - &unreadable [malformed, partial]
  # A reader that goes by the program headers finds the whole descriptor.
  - &sound-by-segments [partial, malformed, complete]
cases:
  - id: altered/object/$row
    about: "A linked object is altered: $row."
    rules: [$row.rule, status.degree]
    needs: [bare, v5]
    for:
      row:
        section-entry-size: {rule: elf.in-bounds, patch: [{field: e_shentsize, value: 32}], status: *unreadable}
        segment-entry-size: {rule: elf.in-bounds, patch: [{field: e_phentsize, value: 64}], status: *unreadable}
        one-section-too-many: {rule: elf.in-bounds, patch: [{field: e_shnum, value: 15}], status: *unreadable}
        names-past-the-table: {rule: elf.in-bounds, patch: [{field: e_shstrndx, value: 14}], status: *unreadable}
        section-one-byte-too-long: {rule: elf.in-bounds, patch: [{field: section/.comment/sh_size, value: 1169}], status: *damaged}
        segment-too-long: {rule: elf.in-bounds, patch: [{field: segment/2/p_filesz, value: 1289}], status: *damaged}
        segment-without-memory: {rule: elf.segments, patch: [{field: segment/2/p_memsz, value: 0}], status: *damaged}
        symbol-names-in-code: {rule: elf.in-bounds, patch: [{field: section/.dynsym/sh_link, value: 7}, {field: section/.symtab/sh_link, value: 7}], status: *damaged}
        class-32: {rule: elf.class, patch: [{field: EI_CLASS, value: 1}], status: *unreadable}
        note-one-word-too-long: {rule: note.in-bounds, patch: [{field: note/0/n_descsz, value: 248}], status: *damaged}
        half-a-note-follows: {rule: note.in-bounds, patch: [{field: section/.note/sh_size, value: 268}, {field: segment/7/p_filesz, value: 268}, {field: segment/7/p_memsz, value: 268}, {field: section/.note/contents, at: 264, u8: 1}], status: *damaged}
        metadata-one-byte-short: {rule: metadata.well-formed, patch: [{field: note/0/n_descsz, value: 240}], status: *damaged}
        metadata-one-byte-long: {rule: metadata.well-formed, patch: [{field: note/0/n_descsz, value: 242}], status: *damaged}
        metadata-is-a-number: {rule: metadata.well-formed, patch: [{field: note/0/desc, bytes: [7]}], status: *damaged}
        negative-count: {rule: metadata.types, patch: [{field: note/0/desc/amdhsa.kernels/0/.sgpr_count, bytes: [0xff]}], status: *damaged}
        nil-count: {rule: metadata.types, patch: [{field: note/0/desc/amdhsa.kernels/0/.sgpr_count, bytes: [0xc0]}], status: *damaged}
        negative-int8: {rule: metadata.types, patch: [{field: note/0/desc/amdhsa.version/1, bytes: [0xd0, 0xff]}, {field: note/0/n_descsz, value: 242}], status: *damaged}
        version-of-one-number: {rule: metadata.types, patch: [{field: note/0/desc/amdhsa.version, bytes: [0x91]}, {field: note/0/n_descsz, value: 240}], status: *damaged}
        key-renamed-to-another: {rule: metadata.unique-keys, patch: [{field: note/0/desc/amdhsa.kernels/0/key/.vgpr_count, text: .sgpr_count}], status: *damaged}
        name-key-misspelt: {rule: kernel.named, patch: [{field: note/0/desc/amdhsa.kernels/0/key/.name, text: .namx}], status: *damaged}
        descriptor-past-its-section: {rule: descriptor.present, patch: [{field: dynsym/by_hand.kd/st_value, value: 1024}, {field: symtab/by_hand.kd/st_value, value: 1024}], status: *damaged}
        descriptor-section-too-short: {rule: descriptor.present, patch: [{field: section/.rodata/sh_size, value: 63}], status: *sound-by-segments}
        descriptor-ends-past-its-section: {rule: descriptor.present, patch: [{field: section/.rodata/sh_addr, value: 928}, {field: section/.rodata/sh_offset, value: 928}, {field: section/.rodata/sh_size, value: 95}], status: *sound-by-segments}
        descriptor-in-no-section: {rule: descriptor.present, patch: [{field: dynsym/by_hand.kd/st_shndx, value: 99}, {field: symtab/by_hand.kd/st_shndx, value: 99}], status: *damaged}
        descriptor-is-a-function: {rule: descriptor.present, patch: [{field: dynsym/by_hand.kd/st_info, value: 0x12}, {field: symtab/by_hand.kd/st_info, value: 0x12}], status: *damaged}
    corpus: &object raw-v5-gfx906-asm-no-target-llvm19.co
    patch: $row.patch
    expect:
      status: $row.status
  - id: altered/sound-object/$row
    about: "A linked object is altered, and stays sound: $row."
    rules: [$row.rule]
    needs: [bare, v5]
    for:
      row:
        as-shipped: {rule: metadata.target-present, patch: [{field: note/0/desc/amdhsa.version/1, bytes: [2]}]}
        section-count-in-section-0: {rule: elf.extended-numbering, patch: [{field: e_shnum, value: 0}, {field: section/0/sh_size, value: 14}], or: *damaged}
        segment-count-in-section-0: {rule: elf.extended-numbering, patch: [{field: e_phnum, value: 0xffff}, {field: section/0/sh_info, value: 8}], or: *damaged}
        names-index-in-section-0: {rule: elf.extended-numbering, patch: [{field: e_shstrndx, value: 0xffff}, {field: section/0/sh_link, value: 12}], or: *damaged}
        wide-array-ends-the-note: {rule: metadata.well-formed, patch: [{field: note/0/desc/amdhsa.version, bytes: [0xdc, 0, 2, 1, 2]}, {field: note/0/n_descsz, value: 243}]}
    corpus: *object
    patch: $row.patch
    expect:
      status: [complete, $row.or...]
      objects: [{target: {processor: gfx906}, kernels: [by_hand]}]
  - id: altered/v4-dynamic-stack-bit
    about: Before v5 the descriptor's dynamic stack bit is not held against the metadata.
    rules: [descriptor.agrees, kernel.dynamic-stack-v4]
    fixture: {object: {version: 4, quirks: [descriptor-dynamic-stack], kernels: [{name: k, uses_dynamic_stack: false}]}}
  - id: altered/note-target
    about: The processor in amdhsa.target is in upper case.
    rules: [target.processor-syntax]
    needs: [bare, v5]
    corpus: raw-v5-gfx906-asm-note-says-gfx1100-llvm19.o
    patch: [{field: note/0/desc/amdhsa.target, at: 20, text: GFX}]
    expect:
      status: partial
      objects: [{target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--GFX1100}}]
  # The tag 21 is DT_DEBUG.
  - id: altered/no-section-headers/no-hash
    about: An object without section headers has DT_GNU_HASH and no DT_HASH.
    rules: [note.program-headers]
    needs: [bare, v5]
    corpus: raw-v5-gfx90a-two-notes-no-section-headers-llvm22.co
    patch: [{field: dynamic/DT_HASH/d_tag, value: 21}]
    expect: {status: [complete, partial, malformed], objects: [{kernels: [fill, scale, clear]}]}
  - id: altered/v2/nameless-kernel
    about: The key Name of a v2 kernel is misspelt.
    rules: [kernel.named]
    needs: [bare, v2]
    corpus: raw-v2-fiji-llvm14.o
    patch: [{field: note/3/desc, at: 43, text: X}]
    expect: {status: *damaged}
  - id: altered/v2/deep-brackets
    about: The YAML of a v2 object is nothing but open brackets.
    rules: [limit.resources, note.v2-intact]
    needs: [bare, v2]
    corpus: raw-v2-fiji-llvm14.o
    patch: [{field: note/3/desc, text: "[{", times: 300}]
    expect: {status: [over-limit, partial, malformed]}

  # Two bundles, at 0 and 8192. The first has its device payload from 4096 to 7072.
  - id: altered/bundles/$row
    about: "The first of two bundles is altered, and the second is still read: $row."
    rules: [$row.rule, bundle.concatenated]
    needs: [bundle, concatenated, v5]
    for:
      row:
        payload-past-the-end: {rule: bundle.entry-in-bounds, patch: [{field: bundle/0/entry/1/size, value: 11169}]}
        payload-starts-in-the-table: {rule: bundle.no-overlap, patch: [{field: bundle/0/entry/1/offset, value: 137}]}
        equal-starts: {rule: bundle.no-overlap, patch: [{field: bundle/0/entry/0/size, value: 1}]}
        count-too-large: {rule: bundle.table-in-bounds, patch: [{field: bundle/0/entry_count, value: 9999}]}
    corpus: &bundles concatenated-bundles-llvm19.bin
    patch: $row.patch
    expect: {status: partial, objects: [host, {status: complete, kernels: [second]}], more_objects: true}
  - id: altered/bundles/$row
    about: "Padding that is not zero hides no bundle without a word: $row."
    rules: [bundle.zero-padding, bundle.concatenated]
    needs: [bundle, concatenated, v5]
    for: {row: {junk: [{field: bundle/0/padding, at: 928, text: junk}], junk-to-the-next-bundle: [{field: bundle/0/padding, text: x, times: 1120}]}}
    corpus: *bundles
    patch: $row
    expect:
      status: [complete, partial, malformed]
      objects: [host, {kernels: [first]}, host, {bundle: 1, status: complete, kernels: [second]}]
  - id: altered/bundles/payload-is-an-elf-magic
    about: A payload that ends inside its ELF header is damaged, not of another kind.
    rules: [elf.in-bounds]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    cut: 4115
    patch: [{field: bundle/0/entry/1/size, value: 19}]
    expect: {status: *damaged}
  - id: altered/bundles/cut-inside-an-id
    about: A bundle ends inside the ID of its second entry.
    rules: [bundle.table-in-bounds]
    needs: [bundle]
    corpus: *bundles
    cut: 130
    expect: {status: *damaged}
  - id: altered/bundles/entry-kind
    about: An entry of an unknown kind is an error, and its payload is still read.
    rules: [entry.kind]
    needs: [bundle, concatenated, v5]
    corpus: *bundles
    patch: [{field: bundle/0/entry/1/id, text: hipv9}]
    expect:
      status: partial
      objects: [host, {bundle_id: hipv9-amdgcn-amd-amdhsa--gfx906, declared: {bundle: gfx906}, kernels: [first], optional: true}, host, {}]
  # A version 1 CCOB at 0, a plain bundle at 4096, a version 3 CCOB at 12288.
  - id: altered/mixed-bundles/$row
    about: "The first of three bundles is unreadable, and the others are still read: $row."
    rules: [$row.rule, bundle.concatenated]
    needs: [bundle, concatenated, ccob1, ccob3, v5, v6]
    for:
      row:
        version-9: {rule: ccob.known-version, patch: [{field: bundle/0/version, value: 9}]}
        method-9: {rule: ccob.known-method, patch: [{field: bundle/0/method, value: 9}]}
        stream: {rule: ccob.stream, patch: [{field: bundle/0/stream, bytes: [0, 0, 0, 0]}]}
    corpus: concatenated-ccob1-plain-ccob3-llvm22.bin
    patch: $row.patch
    expect:
      status: partial
      objects: [host, {kernels: [first]}, host, {kernels: [packed3]}]
      more_objects: true
  - id: altered/mixed-bundles/second-magic
    about: A compressed bundle is found behind one whose magic is lost, or the file is called damaged.
    rules: [bundle.zero-padding, bundle.concatenated]
    needs: [bundle, concatenated, ccob1, ccob3, v5, v6]
    corpus: concatenated-ccob1-plain-ccob3-llvm22.bin
    patch: [{field: bundle/1/magic, text: XXXX}]
    expect: {status: [complete, partial, malformed], objects: [host, {}, host, {kernels: [packed3]}], more_objects: true}
  - id: altered/mixed-bundles/last-magic/$row
    about: A last bundle with one wrong byte in its magic may be taken for damage or for junk, and hides no other.
    rules: [bundle.zero-padding, bundle.concatenated]
    needs: [bundle, concatenated, ccob1, ccob3, v5, v6]
    for: {row: {first-byte: XCOB, first-byte-zero: "\0COB", last-byte: CCOX}}
    corpus: concatenated-ccob1-plain-ccob3-llvm22.bin
    patch: [{field: bundle/2/magic, text: $row}]
    expect: {status: [complete, partial, malformed], objects: [host, {}, host, {kernels: [first]}], more_objects: true}
  - id: altered/ccob/$row
    about: "A compressed bundle of 1457 bytes that inflates to 12208 is altered: $row."
    rules: [$row.rule, status.degree]
    needs: [bundle, ccob2, v5]
    for:
      row:
        version-0: {rule: ccob.known-version, patch: [{field: bundle/0/version, value: 0}], status: [malformed, unsupported]}
        hash: {rule: ccob.hash, patch: [{field: bundle/0/hash, bytes: [0]}], status: *damaged}
        total-one-too-large: {rule: ccob.total-size, patch: [{field: bundle/0/total_size, value: 1458}], status: *unreadable}
        total-ends-in-the-stream: {rule: ccob.total-size, patch: [{field: bundle/0/total_size, value: 1400}], status: *unreadable}
        total-one-too-small: {rule: ccob.total-size, patch: [{field: bundle/0/total_size, value: 1456}], status: *unreadable}
        total-is-the-header: {rule: ccob.total-size, patch: [{field: bundle/0/total_size, value: 24}], status: *unreadable}
        inflated-far-too-large: {rule: ccob.inflated-size, patch: [{field: bundle/0/uncompressed_size, value: 2000000}], status: [malformed, partial, over-limit]}
        inflated-100-mb: {rule: ccob.inflated-size, patch: [{field: bundle/0/uncompressed_size, value: 100000000}], status: [malformed, partial, over-limit]}
        inflated-0: {rule: ccob.inflated-size, patch: [{field: bundle/0/uncompressed_size, value: 0}], status: *unreadable}
    corpus: ccob2-zstd-llvm19.hipfb
    patch: $row.patch
    expect: {status: $row.status}

  # Two binaries, at 0 and 2896.
  - id: altered/offload/$row
    about: "The first of two offload binaries is altered, and the second is still read: $row."
    rules: [$row.rule]
    needs: [offload-binary1, v5]
    for:
      row:
        version-0: {rule: offload.known-version, patch: [{field: binary/0/version, value: 0}]}
        size-below-the-header: {rule: offload.in-bounds, patch: [{field: binary/0/size, value: 31}]}
        size-ends-in-the-image: {rule: offload.in-bounds, patch: [{field: binary/0/size, value: 2000}]}
        entry-one-byte-out: {rule: offload.in-bounds, patch: [{field: binary/0/entry_offset, value: 2857}]}
        image-one-byte-out: {rule: offload.in-bounds, patch: [{field: binary/0/entry/0/image_size, value: 2753}]}
        key-outside: {rule: offload.in-bounds, patch: [{field: binary/0/entry/0/string/arch/key_offset, value: 2896}]}
    corpus: offload-binary1-two-llvm19.bin
    patch: $row.patch
    expect:
      status: partial
      objects: [{status: complete, kernels: [call_through]}]
      more_objects: true
  - id: altered/offload/v1-flags-mean-nothing
    about: In version 1 no flag marks an entry without an image.
    rules: [offload.layout]
    needs: [offload-binary1, v5]
    corpus: offload-binary1-two-llvm19.bin
    patch: [{field: binary/0/entry/0/flags, value: 1}]
    expect: {status: complete, objects: [{kernels: [clear]}, {kernels: [call_through]}]}
  - id: altered/offload/v2-$row
    about: In version 2, bit 0 of an entry's flags says that it has no image.
    rules: [offload.layout]
    needs: [offload-binary2, v5, v6]
    for: {row: {no-image: {flags: 1, first: []}, other-flag: {flags: 2, first: [{target: {processor: gfx906}}]}}}
    corpus: offload-binary2-two-entries-llvm23.bin
    patch: [{field: binary/0/entry/0/flags, value: $row.flags}]
    expect: {status: complete, objects: [$row.first..., {target: {processor: gfx90a}}]}
  - id: altered/offload/v2-value-too-long
    about: The recorded length of a string leaves the binary.
    rules: [offload.in-bounds]
    needs: [offload-binary2, v5, v6]
    corpus: offload-binary2-two-entries-llvm23.bin
    patch: [{field: binary/0/entry/0/string/triple/value_size, value: 7652}]
    expect: {status: *damaged}

  - id: altered/host/$row
    about: "A host file is altered: $row."
    rules: [carrier.in-bounds, status.degree]
    needs: [$row.claim, v4, v5]
    for:
      row:
        elf-name-outside: {claim: host-elf, file: &elf host-object-v4-llvm14.o, patch: [{field: section/.text/sh_name, value: 9999}], status: *damaged}
        elf-names-outside: {claim: host-elf, file: *elf, patch: [{field: section/.strtab/sh_offset, value: 99999}], status: *unreadable}
        elf-fatbin-too-long: {claim: host-elf, file: *elf, patch: [{field: section/.hip_fatbin/sh_size, value: 99999}], status: *damaged}
        entry-section-too-long: {claim: bundle-sections, file: rdc-sections-llvm22.o, patch: [{field: section/__CLANG_OFFLOAD_BUNDLE__hip-amdgcn-amd-amdhsa--gfx10-3-generic/sh_size, value: 99999}], status: *damaged}
        coff-name-outside: {claim: coff, file: &coff host-coff-object-llvm19.obj, patch: [{field: section/.hipFatBinSegment/Name, text: /9999}], status: *damaged}
        coff-symbols-outside: {claim: coff, file: *coff, patch: [{field: NumberOfSymbols, value: 52}], status: *unreadable}
        coff-too-many-sections: {claim: coff, file: *coff, patch: [{field: NumberOfSections, value: 239}], status: *unreadable}
        pe-raw-data-outside: {claim: pe, file: &pe host-pe-two-bundles-llvm19.dll, patch: [{field: section/.reloc/SizeOfRawData, value: 513}], status: *damaged}
    corpus: $row.file
    patch: $row.patch
    expect: {status: $row.status}
  - id: altered/sound-host/$row
    about: "A host file is altered, and is not damaged: $row."
    rules: [$row.rule]
    needs: [$row.claim, v4, v5]
    for:
      row:
        coff-for-arm64: {rule: status.sound, claim: coff, file: *coff, patch: [{field: Machine, value: 0xaa64}], status: complete}
        coff-fatbin-uninitialised: {rule: carrier.nobits, claim: coff, file: *coff, patch: [{field: section/.hip_fatbin/PointerToRawData, value: 0}], status: no-code}
        coff-fatbin-empty: {rule: carrier.no-code, claim: coff, file: *coff, patch: [{field: section/.hip_fatbin/SizeOfRawData, value: 0}, {field: section/.hip_fatbin/PointerToRawData, value: 0}], status: no-code}
        pe-fatbin-uninitialised: {rule: carrier.nobits, claim: pe, file: *pe, patch: [{field: section/.hip_fat/SizeOfRawData, value: 0}, {field: section/.hip_fat/PointerToRawData, value: 0}], status: [no-code, malformed, partial]}
        elf-count-in-section-0: {rule: elf.extended-numbering, claim: host-elf, file: *elf, patch: [{field: e_shnum, value: 0}, {field: section/0/sh_size, value: 18}], status: [complete, partial, malformed]}
    corpus: $row.file
    patch: $row.patch
    expect: {status: $row.status}
  - id: altered/archive/$row
    about: "An archive is altered: $row."
    rules: [carrier.members-intact]
    needs: [archive, host-elf, bundle-sections, v5]
    for:
      row:
        first-header: {patch: [{field: member/2/ar_size, text: size}]}
        second-header: {patch: [{field: member/3/ar_fmag, text: xx}]}
        symbol-past-the-end: {patch: [{field: symbol/5/member_offset, value: 0xff00}]}
    corpus: archive-fatbin-and-rdc-llvm19.a
    patch: $row.patch
    expect: {status: *damaged}
  - id: altered/text/$row
    about: "A text bundle is altered: $row."
    rules: [$row.rule]
    needs: [text-bundle]
    for:
      row:
        start-made-an-end: {rule: text.end-marker, patch: [{field: entry/1/start/marker, at: 27, text: "END__   "}], status: *damaged}
        second-start-cut: {rule: bundle.magic, cut: 510, status: *damaged}
    corpus: &text text-bundle-preprocessed-llvm22.hipi
    patch: $row.patch
    cut: $row.cut
    expect: {status: $row.status}
  - id: altered/wheel/$row
    about: "A wheel of two text files is altered: $row."
    rules: [carrier.members-intact]
    for:
      row:
        text-changed: {patch: [{field: member/m0.o/contents, at: 76, text: "!"}]}
        size-too-large: {patch: [{field: directory/m0.o/uncompressed_size, value: 81}]}
        size-too-small: {patch: [{field: directory/m0.o/uncompressed_size, value: 79}]}
    fixture: {wheel: {stored: true, members: [{plain: text}, {plain: text}]}}
    patch: $row.patch
    expect: {status: *unreadable}
  - id: altered/wheel/without-directory
    about: A wheel whose download broke off before its directory.
    rules: [carrier.members-intact]
    fixture: {wheel: {stored: true, members: [{bundle: {align: 8, entries: [host]}}, {bundle: {align: 8, entries: [host]}}]}}
    cut: 244
    expect: {status: *damaged}
  - id: altered/archive/long-names
    about: A long name is looked up in the archive's table of names.
    rules: [carrier.archive]
    fixture: {archive: {long_names: true, members: [{plain: text}, {object: {kernels: [k]}}]}}
    expect: {objects: [{member: member-with-a-long-name-1.o, kernels: [k]}]}
  - id: limit/v2-aliases
    about: The YAML of a v2 object has thousands of aliases, and does not end.
    rules: [limit.resources, note.v2-intact]
    fixture: {object: {version: 2, type: rel, kernels: [{name: k, args: 500}]}}
    patch: [{field: note/2/desc, text: "A: &a [1]\nB: ["}, {field: note/2/desc, at: 14, text: "*a,", times: 9000}]
    expect: {status: [over-limit, partial, malformed]}
  - id: limit/inflates-to-$row
    about: A compressed bundle claims to inflate to $row.
    rules: [limit.resources, ccob.inflated-size]
    for: {row: {8-gib: {size: 8589934592}, 9-gib: {size: 9663676416}}}
    fixture: {bundle: {entries: [host], compress: {version: 3}}}
    patch: [{field: bundle/0/uncompressed_size, value: $row.size}]
    expect: {status: [over-limit, malformed, partial]}
  - id: limit/inflated-hides-no-other
    about: The first of two compressed bundles claims to inflate to 4 GB.
    rules: [limit.resources, ccob.inflated-size]
    fixture: {bundles: [{entries: [host], compress: {version: 2}}, {entries: [{object: {kernels: [k]}}], compress: {version: 2}}]}
    patch: [{field: bundle/0/uncompressed_size, value: 4000000000}]
    expect: {status: [over-limit, partial, malformed]}
  - id: limit/member-of-a-wheel
    about: A member of a wheel claims to inflate to 4 GB.
    rules: [limit.resources, carrier.members-intact]
    fixture: {wheel: {stored: true, members: [{plain: text}, {plain: text}]}}
    patch: [{field: directory/m0.o/uncompressed_size, value: 4000000000}]
    expect: {status: [over-limit, malformed, partial]}

  - id: cut/$file-$length
    about: A real file of sort $file, cut to $length bytes, is never complete.
    rules: [$file.rule, status.degree]
    needs: $file.needs
    for:
      length: [63, 64, 100, 400, 900]
      file: &real-files
        object: {rule: elf.in-bounds, name: *object, needs: [bare, v5]}
        bundle: {rule: bundle.entry-in-bounds, name: bundle-v4-llvm14.hipfb, needs: [bundle, v4], unknown: no-code}
        ccob1: {rule: ccob.stream, name: ccob1-zstd-llvm18.hipfb, needs: [bundle, ccob1]}
        ccob3: {rule: ccob.total-size, name: ccob3-zlib-llvm22.hipfb, needs: [bundle, ccob3]}
        offload: {rule: offload.in-bounds, name: offload-binary2-two-entries-llvm23.bin, needs: [offload-binary2]}
        elf: {rule: carrier.in-bounds, name: *elf, needs: [host-elf]}
        coff: {rule: carrier.in-bounds, name: *coff, needs: [coff], unknown: no-code}
        pe: {rule: carrier.in-bounds, name: *pe, needs: [pe]}
        archive: {rule: carrier.members-intact, name: archive-fatbin-and-rdc-llvm19.a, needs: [archive]}
        text: {rule: text.end-marker, name: *text, needs: [text-bundle], unknown: no-code}
    corpus: $file.name
    cut: $length
    expect: {status: *unreadable}
  - id: cut/$file-$length
    about: A real file of sort $file is cut to $length bytes, which may be too few to tell its format.
    rules: [$file.rule, status.degree]
    needs: $file.needs
    for: {length: [19, 20], file: *real-files}
    corpus: $file.name
    cut: $length
    expect: {status: [malformed, partial, $file.unknown]}

  - id: large/$row
    about: "A fixture is larger than a reader's buffers: $row."
    rules: [$row.rule]
    for:
      row:
        compressed: {rule: ccob.layout, fixture: {bundle: {align: 1500000, compress: {}, entries: [gfx906, gfx1100]}}}
        compressed-zlib: {rule: ccob.layout, fixture: {bundle: {align: 1500000, compress: {method: zlib}, entries: [gfx906, gfx1100]}}}
        compressed-wrong-hash: {rule: ccob.hash, fixture: {bundle: {align: 1500000, compress: {method: zlib, defect: wrong-hash}, entries: [gfx906]}}}
        long-padding: {rule: bundle.concatenated, fixture: {bundles: [{entries: [gfx906], gap: pages}, {align: 700001, entries: [gfx1100], gap: pages}, {entries: [gfx900]}]}}
        many-arguments: {rule: kernel.arguments, fixture: {bundle: {entries: [{object: {kernels: [{name: a, args: 20000}, {name: b, args: 300}]}}, {object: {target: gfx906, kernels: [{name: c, args: 20000}]}}]}}}
    fixture: $row.fixture
  - id: large/many-kernels
    about: An object has more kernels than an 8-bit count or a depth limit reaches.
    rules: [kernel.list]
    fixture: {object: {quirks: [optional-keys], kernels: [{name: k, args: 1}], more_kernels: 300}}
  - id: large/long-name
    about: A kernel keeps a name of 280 bytes whole.
    rules: [kernel.dynamic-stack]
    for: {x: {forty: _ZN4long4name4with4many4parts4and4more4x}}
    fixture: {object: {kernels: [{name: $x$x$x$x$x$x$x, uses_dynamic_stack: true}]}}
    expect: {objects: [{kernels: [{name: $x$x$x$x$x$x$x, uses_dynamic_stack: true}]}]}
  - id: large/repeated-odd-argument
    about: A second kernel repeats the first one's arguments but for one.
    rules: [kernel.arguments]
    fixture: {object: {version: 4, quirks: [v5-value-kind], kernels: [{name: a, args: 3}, {name: b, args: 2}, {name: c, args: 4, hidden_args: true}]}}
  - id: large/many-members
    about: Ten members side by side are not nested.
    rules: [carrier.archive]
    for: {m: {objects: {object: {}}}}
    fixture: {archive: {members: [$m, $m, $m, $m, $m, $m, $m, $m, $m, $m]}}
