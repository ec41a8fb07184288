# yaml-language-server: $schema=../schemas/cases.schema.json
# The upper bits of each field, and values on the edge of a check. `scripts/mutants` shows what is missing here.
schema: 1
anchors:
  - &damaged [partial, malformed]
  - &too-large [partial, malformed, over-limit]
  - &read-or-refused [complete, partial, malformed]
  # With the lower half as it was, a reader that takes too few bits sees no damage. One that takes a sign sees a small number.
  - &bits-64 {upper-half: {at: 4, bytes: [1]}, top-bit: {at: 7, bytes: [0x80]}, minus-2: {value: 0xfffffffffffffffe}}
  - &bits-32 {upper-half: {at: 2, bytes: [0x10]}, top-bit: {at: 3, bytes: [0x80]}, minus-2: {value: 0xfffffffe}}
  - &bits-16 {upper-half: {at: 1, bytes: [0x70]}, top-bit: {at: 1, bytes: [0x80]}, minus-2: {value: 0xfffe}}
  - &real raw-v5-gfx906-asm-no-target-llvm19.co
  - &code {object: {target: gfx906, kernels: [k]}}
  - &linked {object: {kernels: [k]}}
  - &unlinked {object: {type: rel, kernels: [k]}}
  - &segments {object: {quirks: [no-section-headers], kernels: [k]}}
  - &v2 {object: {version: 2, type: rel, kernels: [k]}}
  - &fatbin [{align: 8, entries: [*code]}]
  - &bundle {bundle: {align: 8, entries: [*code]}}
  - &ccob1 {bundle: {align: 8, entries: [*code], compress: {version: 1}}}
  - &ccob2 {bundle: {align: 8, entries: [*code], compress: {version: 2}}}
  - &ccob3 {bundle: {align: 8, entries: [*code], compress: {version: 3}}}
  - &zlib1 {bundle: {align: 8, entries: [*code], compress: {version: 1, method: zlib}}}
  - &zlib2 {bundle: {align: 8, entries: [*code], compress: {version: 2, method: zlib}}}
  - &zlib3 {bundle: {align: 8, entries: [*code], compress: {version: 3, method: zlib}}}
  - &offload1 {offload: {version: 1, images: [*code]}}
  - &offload2 {offload: {version: 2, images: [*code]}}
  - &kpack {kpack: {entries: [*code]}}
  - &elf {host: {format: elf, fatbin: *fatbin}}
  - &elf32 {host: {format: elf32, fatbin: *fatbin}}
  - &coff {host: {format: coff, fatbin: *fatbin}}
  - &pe {host: {format: pe, fatbin: *fatbin}}
  - &signed {host: {format: pe, quirks: [signed], fatbin: *fatbin}}
  - &signed32 {host: {format: pe32, quirks: [signed], fatbin: *fatbin}}
  - &big-coff {host: {format: big-coff, fatbin: *fatbin}}
  - &mach-o {host: {format: mach-o, fatbin: *fatbin}}
  - &wheel {wheel: {members: [*code]}}
  # The records at the end of a wheel, and all of ZIP64, have no names. With this one member, their offsets are fixed.
  - &page-of-code {object: {target: gfx906, kernels: [k], size: 4096}}
  - &zip32 {wheel: {stored: true, members: [*page-of-code]}}
  - &zip64 {wheel: {stored: true, zip64: true, members: [*page-of-code]}}
  - &extended32 {host: {format: elf32, quirks: [extended-numbering], fatbin: *fatbin}}
cases:
  - id: high-bits/$row/$bits
    about: "A length, count or offset of 64 bits leaves the file: $row, with $bits."
    rules: [$row.rule, status.degree]
    for:
      bits: *bits-64
      row:
        e_phoff: {rule: elf.in-bounds, in: *linked, field: e_phoff}
        e_shoff: {rule: elf.in-bounds, in: *unlinked, field: e_shoff}
        sh_offset: {rule: elf.in-bounds, in: *unlinked, field: section/.text/sh_offset}
        sh_size: {rule: elf.in-bounds, in: *unlinked, field: section/.text/sh_size}
        p_offset: {rule: elf.in-bounds, in: *segments, field: segment/1/p_offset}
        p_filesz: {rule: elf.in-bounds, in: *segments, field: segment/1/p_filesz}
        st_value: {rule: descriptor.present, in: *unlinked, field: symtab/k.kd/st_value}
        entry-point: {rule: descriptor.entry, in: *linked, field: descriptor/k/kernel_code_entry_byte_offset}
        entry-count: {rule: bundle.table-in-bounds, in: *bundle, field: bundle/0/entry_count}
        entry-offset: {rule: bundle.entry-in-bounds, in: *bundle, field: bundle/0/entry/0/offset}
        entry-size: {rule: bundle.entry-in-bounds, in: *bundle, field: bundle/0/entry/0/size}
        entry-id-length: {rule: bundle.table-in-bounds, in: *bundle, field: bundle/0/entry/0/id_length}
        first-id-length: {rule: bundle.table-in-bounds, in: {bundle: {align: 8, entries: [*code, host]}}, field: bundle/0/entry/0/id_length}
        ccob3-total-size: {rule: ccob.total-size, in: *ccob3, field: bundle/0/total_size}
        ccob3-inflated-size: {rule: ccob.inflated-size, in: *ccob3, field: bundle/0/uncompressed_size}
        zlib3-inflated-size: {rule: ccob.inflated-size, in: *zlib3, field: bundle/0/uncompressed_size}
        empty-entry-count: {rule: bundle.table-in-bounds, in: {bundle: {entries: []}}, field: bundle/0/entry_count}
        offload-size: {rule: offload.in-bounds, in: *offload1, field: binary/0/size}
        offload-entry-offset: {rule: offload.in-bounds, in: *offload1, field: binary/0/entry_offset}
        offload-entry-size: {rule: offload.in-bounds, in: *offload1, field: binary/0/entry_size}
        offload-entry-count: {rule: offload.in-bounds, in: *offload2, field: binary/0/entry_count}
        offload-string-offset: {rule: offload.in-bounds, in: *offload1, field: binary/0/entry/0/string_offset}
        offload-string-count: {rule: offload.in-bounds, in: *offload1, field: binary/0/entry/0/num_strings}
        offload-image-offset: {rule: offload.in-bounds, in: *offload1, field: binary/0/entry/0/image_offset}
        offload-image-size: {rule: offload.in-bounds, in: *offload1, field: binary/0/entry/0/image_size}
        offload1-key: {rule: offload.in-bounds, in: *offload1, field: binary/0/entry/0/string/arch/key_offset}
        offload1-value: {rule: offload.in-bounds, in: *offload1, field: binary/0/entry/0/string/arch/value_offset}
        offload2-key: {rule: offload.in-bounds, in: *offload2, field: binary/0/entry/0/string/arch/key_offset}
        offload2-value: {rule: offload.in-bounds, in: *offload2, field: binary/0/entry/0/string/arch/value_offset}
        offload2-value-size: {rule: offload.in-bounds, in: *offload2, field: binary/0/entry/0/string/arch/value_size}
        kpack-table: {rule: kpack.intact, in: *kpack, field: toc_offset}
        host-e_phoff: {rule: carrier.in-bounds, in: *elf, field: e_phoff}
        host-e_shoff: {rule: carrier.in-bounds, in: *elf, field: e_shoff}
        host-sh_offset: {rule: carrier.in-bounds, in: *elf, field: section/.hip_fatbin/sh_offset}
        host-sh_size: {rule: carrier.in-bounds, in: *elf, field: section/.hip_fatbin/sh_size}
    fixture: $row.in
    patch: [{field: $row.field, at: $bits.at, bytes: $bits.bytes, value: $bits.value}]
    expect: {status: *too-large}
  - id: high-bits/$row/$bits
    about: "A length, count or offset of 32 bits leaves the file: $row, with $bits."
    rules: [$row.rule, status.degree]
    for:
      bits: *bits-32
      row:
        sh_link: {rule: elf.in-bounds, in: *unlinked, field: section/.symtab/sh_link}
        st_name: {rule: descriptor.present, in: *unlinked, field: symtab/k.kd/st_name}
        n_namesz: {rule: note.in-bounds, in: *linked, field: note/0/n_namesz}
        n_descsz: {rule: note.in-bounds, in: *linked, field: note/0/n_descsz}
        ccob1-inflated-size: {rule: ccob.inflated-size, in: *ccob1, field: bundle/0/uncompressed_size}
        ccob2-total-size: {rule: ccob.total-size, in: *ccob2, field: bundle/0/total_size}
        ccob2-inflated-size: {rule: ccob.inflated-size, in: *ccob2, field: bundle/0/uncompressed_size}
        zlib1-inflated-size: {rule: ccob.inflated-size, in: *zlib1, field: bundle/0/uncompressed_size}
        zlib2-inflated-size: {rule: ccob.inflated-size, in: *zlib2, field: bundle/0/uncompressed_size}
        elf32-names-index: {rule: carrier.in-bounds, in: *extended32, field: section/0/sh_link}
        elf32-section-count: {rule: carrier.in-bounds, in: *extended32, field: section/0/sh_size}
        host-sh_name: {rule: carrier.in-bounds, in: *elf, field: section/.hip_fatbin/sh_name}
        elf32-e_shoff: {rule: carrier.in-bounds, in: *elf32, field: e_shoff}
        elf32-sh_name: {rule: carrier.in-bounds, in: *elf32, field: section/.hip_fatbin/sh_name}
        elf32-sh_offset: {rule: carrier.in-bounds, in: *elf32, field: section/.hip_fatbin/sh_offset}
        elf32-sh_size: {rule: carrier.in-bounds, in: *elf32, field: section/.hip_fatbin/sh_size}
        coff-symbols: {rule: carrier.in-bounds, in: *coff, field: PointerToSymbolTable}
        coff-symbol-count: {rule: carrier.in-bounds, in: *coff, field: NumberOfSymbols}
        coff-data-size: {rule: carrier.in-bounds, in: *coff, field: section/.hip_fatbin/SizeOfRawData}
        coff-data: {rule: carrier.in-bounds, in: *coff, field: section/.hip_fatbin/PointerToRawData}
        pe-data-size: {rule: carrier.in-bounds, in: *pe, field: section/.hip_fat/SizeOfRawData}
        pe-certificates: {rule: carrier.in-bounds, in: *signed, field: directory/4/VirtualAddress}
        pe-certificates-size: {rule: carrier.in-bounds, in: *signed, field: directory/4/Size}
        pe32-certificates-size: {rule: carrier.in-bounds, in: *signed32, field: directory/4/Size}
        wheel-header: {rule: carrier.members-intact, in: *wheel, field: directory/0/local_header_offset}
        wheel-size: {rule: carrier.members-intact, in: *wheel, field: directory/0/uncompressed_size}
    fixture: $row.in
    patch: [{field: $row.field, at: $bits.at, bytes: $bits.bytes, value: $bits.value}]
    expect: {status: *too-large}
  - id: high-bits/$row/$bits
    about: "A size, count or index of 16 bits is too large: $row, with $bits."
    rules: [$row.rule, status.degree]
    for:
      bits: *bits-16
      row:
        e_phentsize: {rule: elf.in-bounds, in: *linked, field: e_phentsize}
        e_phnum: {rule: elf.in-bounds, in: *linked, field: e_phnum}
        e_shentsize: {rule: elf.in-bounds, in: *unlinked, field: e_shentsize}
        e_shnum: {rule: elf.in-bounds, in: *unlinked, field: e_shnum}
        e_shstrndx: {rule: elf.in-bounds, in: *unlinked, field: e_shstrndx}
        st_shndx: {rule: descriptor.present, in: *unlinked, field: symtab/k.kd/st_shndx}
        host-e_phnum: {rule: carrier.in-bounds, in: {host: {fatbin: [{entries: [{object: {kernels: [{name: k, code_size: 80000}]}}]}]}}, field: e_phnum}
        host-e_phentsize: {rule: carrier.in-bounds, in: *elf, field: e_phentsize}
        elf32-e_shentsize: {rule: carrier.in-bounds, in: *elf32, field: e_shentsize}
        elf32-e_shnum: {rule: carrier.in-bounds, in: *elf32, field: e_shnum}
        elf32-e_shstrndx: {rule: carrier.in-bounds, in: *elf32, field: e_shstrndx}
        coff-sections: {rule: carrier.in-bounds, in: *coff, field: NumberOfSections}
        pe-optional-header: {rule: carrier.in-bounds, in: *pe, field: SizeOfOptionalHeader}
        isa-vendor-size: {rule: note.v2-intact, in: *v2, field: note/1/desc/vendor_name_size}
        isa-architecture-size: {rule: note.v2-intact, in: *v2, field: note/1/desc/architecture_name_size}
        wheel-name: {rule: carrier.members-intact, in: *wheel, field: directory/0/file_name_length}
        wheel-extra: {rule: carrier.members-intact, in: *wheel, field: directory/0/extra_field_length}
        wheel-local-name: {rule: carrier.members-intact, in: *wheel, field: member/0/file_name_length}
        wheel-local-extra: {rule: carrier.members-intact, in: *wheel, field: member/0/extra_field_length}
    fixture: $row.in
    patch: [{field: $row.field, at: $bits.at, bytes: $bits.bytes, value: $bits.value}]
    expect: {status: *too-large}
  - id: high-bits/$row
    about: "A version or a method is unknown, although its lower half is known: $row."
    rules: [$row.rule]
    for:
      row:
        ccob-version: {rule: ccob.known-version, in: *ccob2, field: bundle/0/version, at: 1}
        ccob-method: {rule: ccob.known-method, in: *ccob2, field: bundle/0/method, at: 1}
        offload-version: {rule: offload.known-version, in: *offload1, field: binary/0/version, at: 2}
        kpack-version: {rule: kpack.known-version, in: *kpack, field: version, at: 2}
        wheel-method: {rule: carrier.unread, in: *wheel, field: directory/0/compression_method, at: 1}
    fixture: $row.in
    patch: [{field: $row.field, at: $row.at, bytes: [1]}]
    expect: {status: [unsupported, malformed, partial]}
  - id: edge/unknown/$row
    about: "A version or a method is unknown, although it lies next to the one that the data has: $row."
    rules: [$row.rule]
    for:
      row:
        ccob1-version: {rule: ccob.known-version, in: *ccob1, patch: {field: bundle/0/version, value: 0}}
        ccob3-version: {rule: ccob.known-version, in: *ccob3, patch: {field: bundle/0/version, value: 0}}
        kpack-version: {rule: kpack.known-version, in: *kpack, patch: {field: version, value: 0}}
        kpack-scheme: {rule: kpack.intact, in: {kpack: {compress: true, entries: [*code]}}, patch: {field: toc/compression_scheme, at: 15, text: m}}
        wheel-method: {rule: carrier.unread, in: *wheel, patch: {field: directory/0/compression_method, value: 7}}
    fixture: $row.in
    patch: [$row.patch]
    expect: {status: [unsupported, malformed, partial]}
  # These have no names, so `at` is where the upper half of the field starts.
  - id: high-bits/$row/$bits
    about: "A length, count or offset of 32 bits leaves the file: $row, with $bits."
    rules: [$row.rule, status.degree]
    for:
      bits: {upper-half: [0x10, 0], top-bit: [0, 0x80]}
      row:
        big-coff-sections: {rule: carrier.in-bounds, in: *big-coff, at: 46}
        big-coff-symbols: {rule: carrier.in-bounds, in: *big-coff, at: 50}
        big-coff-symbol-count: {rule: carrier.in-bounds, in: *big-coff, at: 54}
        mach-o-ncmds: {rule: carrier.in-bounds, in: *mach-o, at: 18}
        mach-o-cmdsize: {rule: carrier.in-bounds, in: *mach-o, at: 38}
        mach-o-nsects: {rule: carrier.in-bounds, in: *mach-o, at: 98}
        mach-o-offset: {rule: carrier.in-bounds, in: *mach-o, at: 234}
        mach-o-stroff: {rule: carrier.in-bounds, in: *mach-o, at: 282}
        mach-o-strsize: {rule: carrier.in-bounds, in: *mach-o, at: 286}
        kpack-frames: {rule: kpack.intact, in: &zstd-kpack {kpack: {compress: true, entries: [*code]}}, at: 66}
        kpack-frame-size: {rule: kpack.intact, in: *zstd-kpack, at: 70}
        kpack-first-frame-size: {rule: kpack.intact, in: {kpack: {compress: true, entries: [*code, gfx900]}}, at: 70}
    fixture: $row.in
    patch: [{at: $row.at, bytes: $bits}]
    expect: {status: *too-large}
  - id: high-bits/mach-o-size/$bits
    about: The size of a Mach-O section, which has 64 bits, leaves the file, with $bits.
    rules: [carrier.in-bounds, status.degree]
    for: {bits: {upper-half: 1, top-bit: 0x80000000}}
    fixture: *mach-o
    patch: [{at: 228, u32: $bits}]
    expect: {status: *damaged}
  - id: high-bits/coff-strings/$bits
    about: The string table of a COFF object leaves the file, with $bits.
    rules: [carrier.in-bounds, status.degree]
    needs: [coff, v5]
    for: {bits: {upper-half: 0x10, top-bit: 0x8000}}
    corpus: host-coff-object-llvm19.obj
    patch: [{at: 9269, u16: $bits}]
    expect: {status: *damaged}
  - id: high-bits/archive-$row/$bits
    about: "The index of an archive, which is big-endian, leaves the file: $row, with $bits."
    rules: [carrier.members-intact, status.degree]
    needs: [archive, host-elf, bundle-sections, v5]
    for: {bits: {upper-half: [0, 0x10], top-bit: [0x80, 0]}, row: {count: 68, first-offset: 72}}
    corpus: archive-fatbin-and-rdc-llvm19.a
    patch: [{at: $row, bytes: $bits}]
    expect: {status: *damaged}
  - id: high-bits/$row
    about: "A segment cannot be mapped: $row."
    rules: [elf.segments, status.degree]
    needs: [bare, v5]
    for:
      row:
        p_memsz/upper-half: {field: segment/1/p_memsz, value: 0x100000400}
        p_memsz/top-bit: {field: segment/1/p_memsz, value: 0x8000000000000400}
        p_offset/ahead: {field: segment/2/p_offset, value: 0x404}
        p_align/upper-half: {field: segment/1/p_align, value: 0x100001000}
        p_align/negated: {field: segment/2/p_align, value: 0xfffffffffffff000}
        p_align/top-bit: {field: segment/2/p_align, value: 0x8000000000000000}
    corpus: *real
    patch: [$row]
    expect: {status: *damaged}
  - id: high-bits/$row
    about: "A type of the processor's or the system's own has the lower half of a common one, and is skipped: $row."
    rules: [status.sound]
    needs: [bare, v5]
    for:
      row:
        sh_type/like-symtab: {field: section/.comment/sh_type, value: 0x70000002}
        sh_type/like-note: {field: section/.comment/sh_type, value: 0x70000007}
        p_type/like-load: {field: segment/5/p_type, value: 0x60000001}
    corpus: *real
    patch: [$row]
    expect: {status: complete, objects: [{kernels: [by_hand]}]}
  - id: high-bits/mach-o-cmd/$row
    about: "A load command of an unknown type is skipped: $row."
    rules: [carrier.mach-o]
    for: {row: {like-symtab: 0x10002, like-segment: 0x10019}}
    fixture: *mach-o
    patch: [{at: 288, u32: $row}, {at: 304, u32: 0x7fffffff}, {at: 352, u32: 0x7fffffff}]
    expect: {status: *read-or-refused, objects: [{kernels: [k]}]}
  - id: high-bits/host-segments/$format/$row
    about: "The program headers of a host file leave it: $row."
    rules: [carrier.in-bounds, status.degree]
    for:
      format: {elf: {name: elf, size: 56}, elf32: {name: elf32, size: 32}}
      row:
        offset-upper-half: {offset: 0x100040, count: 1, extended: 0}
        offset-top-bit: {offset: 0x80000040, count: 1, extended: 0}
        count-upper-half: {offset: 64, count: 0x7001, extended: 0}
        count-top-bit: {offset: 64, count: 0x8001, extended: 0}
        extended-upper-half: {offset: 64, count: 0xffff, extended: 0x100001}
        extended-top-bit: {offset: 64, count: 0xffff, extended: 0x80000001}
    fixture: {host: {format: $format.name, fatbin: *fatbin}}
    patch:
      - {field: e_phoff, value: $row.offset}
      - {field: e_phentsize, value: $format.size}
      - {field: e_phnum, value: $row.count}
      - {field: section/0/sh_info, value: $row.extended}
    expect: {status: *too-large}
  - id: high-bits/host-segments/extended-in-a-large-file
    about: A host file has room for 65,535 program headers, but section 0 counts more.
    rules: [carrier.in-bounds, elf.extended-numbering, status.degree]
    fixture: {host: {padding: 3700000, fatbin: *fatbin}}
    patch: [{field: e_phnum, value: 0xffff}, {field: section/0/sh_info, value: 0x100001}]
    expect: {status: *too-large}
  - id: high-bits/elf32-e_phentsize/$size
    about: The one program header of a 32-bit host file is larger than the file, by its $size.
    rules: [carrier.in-bounds, status.degree]
    for: {size: {upper-half: 0x7020, top-bit: 0x8020}}
    fixture: *elf32
    patch: [{field: e_phoff, value: 64}, {field: e_phentsize, value: $size}, {field: e_phnum, value: 1}]
    expect: {status: *too-large}
  - id: high-bits/wheel-end/$row
    about: "The end of a wheel is wrong in its upper bits, and the wheel is read all the same or refused: $row."
    rules: [carrier.members-intact, carrier.wheel]
    for:
      row:
        count: {in: *zip32, patch: [{at: 4188, u32: 0x80018001}]}
        offset: {in: *zip32, patch: [{at: 4199, u8: 0x80}]}
        zip64-count: {in: *zip64, patch: [{at: 4251, u8: 0x80}, {at: 4259, u8: 0x80}, {at: 4304, u32: 0xffffffff}]}
        zip64-locator: {in: *zip64, patch: [{at: 4291, u8: 0x80}]}
    fixture: $row.in
    patch: $row.patch
    expect: {status: *read-or-refused, objects: [{kernels: [k]}]}
  - id: high-bits/zip64/$row
    about: "An offset of 64 bits leaves a wheel: $row."
    rules: [carrier.members-intact, status.degree]
    for:
      row:
        directory: [{at: 4272, u8: 1}, {at: 4312, u32: 0xffffffff}]
        directory-top-bit: [{at: 4275, u8: 0x80}, {at: 4312, u32: 0xffffffff}]
        # The extra field then holds the offset in place of a size.
        header: [{at: 4170, u32: 4096}, {at: 4192, u32: 0xffffffff}, {at: 4212, u64: 0x8000000000000000}]
    fixture: *zip64
    patch: $row
    expect: {status: *too-large}
  - id: high-bits/address
    about: The addresses of an object have their top bit set.
    rules: [size.object-widths]
    fixture: {object: {base_address: 0x8000000000000000, kernels: [k]}}
  - id: high-bits/generic-version/0
    about: Generic code of the version 0 does not load, although the bit below its version is set.
    rules: [flags.generic-version, load.generic-version]
    needs: [load-verdict]
    fixture: {object: {target: gfx11-generic, kernels: [k]}}
    patch: [{field: e_flags, at: 2, bytes: [0x80, 0]}]
    device: gfx1100
    expect: {status: *read-or-refused, objects: [{load: {verdict: "no"}}]}
  - id: high-bits/relocated-symbol/$index
    about: "A relocation names a symbol past the table, so the object does not load: $index."
    rules: [load.runtime]
    needs: [load-verdict]
    for: {index: {next: 4, upper-half: 0x10001, top-bit: 0x80000001}}
    fixture: {object: {target: gfx906, quirks: [relocations], kernels: [k]}}
    patch: [{field: section/.rela.dyn/contents, at: 12, u32: $index}]
    device: gfx906
    expect: {status: *read-or-refused, objects: [{load: {verdict: "no"}}]}
  - id: high-bits/n_type
    about: A note whose type has only the lower half of 32 is not the metadata.
    rules: [note.present, note.owner-and-type]
    fixture: *linked
    patch: [{field: note/0/n_type, value: 0x10020}]
    expect: {status: *read-or-refused, objects: [{kernels: []}]}
  - id: high-bits/isa-$row
    about: An ISA version is that of gfx803 but for the upper half of its $row, so the code is not for gfx803.
    rules: [load.candidates, note.v2-isa]
    for: {row: [major, minor, stepping]}
    fixture: {object: {version: 2, target: gfx803, quirks: [short-flags], kernels: [k]}}
    patch: [{field: note/1/desc/$row, at: 2, bytes: [1]}]
    device: gfx803
    expect: {status: *read-or-refused, objects: [{load: {verdict: "no"}}]}
  - id: high-bits/descriptor/$target
    about: Each word of a descriptor is reported as stored, and a register count has only its own bits.
    rules: [descriptor.reserved, descriptor.fields, descriptor.granules]
    needs: [descriptor]
    for:
      target:
        gfx803: {name: gfx803, registers: {vgprs: 256, sgprs: 128}}
        gfx90a: {name: gfx90a, registers: {vgprs: 512, agprs: 256, sgprs: 128}}
        gfx1100: {name: gfx1100, registers: {vgprs: 512}}
    fixture: {object: {target: $target.name, kernels: [k]}}
    patch:
      - {field: descriptor/k/compute_pgm_rsrc1, value: 0xffffffff}
      - {field: descriptor/k/compute_pgm_rsrc2, value: 0xfffffffe}
      - {field: descriptor/k/compute_pgm_rsrc3, value: 0xffffff7f}
      - {field: descriptor/k/kernel_code_properties, value: 0xffff}
    expect:
      status: *read-or-refused
      objects:
        - kernels:
            - descriptor: {rsrc1: 0xffffffff, rsrc2: 0xfffffffe, rsrc3: 0xffffff7f, properties: 0xffff}
              allocated_registers: $target.registers
  - id: high-bits/kernarg-size
    about: A descriptor's kernarg size has its top bit set, and is reported as stored or as damage.
    rules: [descriptor.agrees, descriptor.fields]
    needs: [descriptor]
    fixture: *code
    patch: [{field: descriptor/k/kernarg_size, value: 0x80000000}]
    expect: {status: *read-or-refused, objects: [{kernels: [{descriptor: {kernarg_size: 0x80000000}}]}]}
  - id: high-bits/accum-offset
    about: A descriptor's AGPRs would start behind the last register that it allocates, so it has none.
    rules: [descriptor.registers, descriptor.granules]
    needs: [allocated-registers]
    fixture: {object: {target: gfx90a, kernels: [{name: k, vgpr_count: 8, agpr_count: 0}]}}
    patch: [{field: descriptor/k/compute_pgm_rsrc3, value: 0x3f}]
    expect: {status: *read-or-refused, objects: [{kernels: [{allocated_registers: {agprs: [0, null]}}]}]}
  - id: high-bits/e_flags
    about: The unused bits of e_flags are no part of the features.
    rules: [flags.features-fit, flags.features-v4]
    fixture: *code
    patch: [{field: e_flags, value: 0xfff52f}]
    expect: {status: *read-or-refused, objects: [{target: {processor: gfx906, sramecc: any, xnack: any}}]}
  - id: high-bits/virtual-size
    about: A section of an image is over 2 GiB in memory, and its raw data is read or refused.
    rules: [carrier.in-bounds, carrier.windows]
    fixture: *pe
    patch: [{field: section/.hip_fat/VirtualSize, at: 3, bytes: [0x80]}]
    expect: {status: *read-or-refused, objects: [{kernels: [k]}]}
  - id: high-bits/e_lfanew
    about: The offset of an image's signature leaves the file in its upper half. It is damaged, or a program for DOS.
    rules: [carrier.in-bounds, status.degree]
    fixture: *pe
    patch: [{at: 62, u8: 1}]
    expect: {status: [partial, malformed, no-code]}
  - id: high-bits/st_size
    about: A function symbol of over 4 GiB is reported with that size, or as damage.
    rules: [kernel.code-size]
    fixture: *unlinked
    patch: [{field: symtab/k/st_size, value: 0x100000004}]
    expect: {status: *read-or-refused, objects: [{kernels: [{code_size: 0x100000004}]}]}
  - id: high-bits/generic-version/$version
    about: Generic code of the version $version loads on a processor that joined its family in version 1.
    rules: [load.generic-version]
    for: {version: [2, 128, 255]}
    fixture: {object: {target: gfx11-generic, kernels: [k]}}
    patch: [{field: e_flags, at: 3, bytes: [$version]}]
    device: gfx1100
    expect: {objects: [{load: {verdict: best}}]}
  - id: high-bits/e_type
    about: A file whose type has only the lower byte of ET_DYN does not load.
    rules: [elf.type, load.shared-object]
    needs: [load-verdict]
    fixture: {object: {target: gfx906, kernels: [k]}}
    patch: [{field: e_type, value: 0xfe03}]
    device: gfx906
    expect: {status: *read-or-refused, objects: [{load: {verdict: "no"}}]}

  - id: edge/$row
    about: "A file is damaged in a way that a check which is almost right lets through: $row."
    rules: [$row.rule, status.degree]
    for:
      row:
        class-0: {rule: elf.class, in: *linked, patch: [{field: EI_CLASS, value: 0}]}
        class-3: {rule: elf.class, in: *linked, patch: [{field: EI_CLASS, value: 3}]}
        byte-order-0: {rule: elf.class, in: *linked, patch: [{field: EI_DATA, value: 0}]}
        byte-order-3: {rule: elf.class, in: *linked, patch: [{field: EI_DATA, value: 3}]}
        descriptor-one-byte-short: {rule: descriptor.present, in: *unlinked, patch: [{field: section/.rodata/sh_size, value: 63}]}
        # The same three bytes as [1, 2], so the note stays whole.
        version-of-one-number: {rule: metadata.types, in: *linked, patch: [{field: note/0/desc/amdhsa.version, bytes: [0x91, 0xcc, 1]}]}
        version-of-three-numbers: {rule: metadata.types, in: {object: {encoding: wide16, kernels: [k]}}, patch: [{field: note/0/desc/amdhsa.version, bytes: [0xdc, 0, 3, 1, 0xcc, 2, 0xcd, 0, 0]}]}
        name-is-binary: {rule: metadata.types, in: {object: {encoding: wide8, kernels: [k]}}, patch: [{field: note/0/desc/amdhsa.kernels/0/.name, bytes: [0xc4]}]}
        text-is-nil: {rule: metadata.types, in: {object: {printf: [""]}}, patch: [{field: note/0/desc/amdhsa.printf, bytes: [0x91, 0xc0]}]}
        short-program-headers: {rule: elf.in-bounds, in: *linked, patch: [{field: e_phentsize, value: 32}]}
        isa-names-two-bytes-long: {rule: note.v2-intact, in: *v2, patch: [{field: note/1/desc/vendor_name_size, value: 6}]}
        last-byte-of-inflated-magic: {rule: ccob.stream, in: *ccob3, patch: [{inflated: 0, field: bundle/0/magic, at: 23, text: x}]}
        hash-lowest: {rule: ccob.hash, in: *ccob3, patch: [{field: bundle/0/hash, bytes: [0], times: 8}]}
        hash-highest: {rule: ccob.hash, in: *ccob3, patch: [{field: bundle/0/hash, bytes: [0xff], times: 8}]}
        hash-last-bytes: {rule: ccob.hash, in: *ccob3, patch: [{field: bundle/0/hash, at: 6, bytes: [0, 0]}]}
        crc-lowest: {rule: carrier.members-intact, in: *wheel, patch: [{field: member/0/crc32, value: 0}, {field: directory/0/crc32, value: 0}]}
        crc-highest: {rule: carrier.members-intact, in: *wheel, patch: [{field: member/0/crc32, value: 0xffffffff}, {field: directory/0/crc32, value: 0xffffffff}]}
        zstd-after-its-magic: {rule: ccob.stream, in: {bundle: {entries: [*code], compress: {method: zstd}}}, patch: [{field: bundle/0/stream, at: 4, bytes: [0xff], times: 16}]}
        zlib-after-its-header: {rule: ccob.stream, in: {bundle: {entries: [*code], compress: {method: zlib}}}, patch: [{field: bundle/0/stream, at: 2, bytes: [0xff], times: 16}]}
        total-size-with-padding: {rule: ccob.total-size, in: {bundles: [{entries: [*code], align: 8, compress: {method: zstd}, gap: page}, {entries: [*code]}]}, patch: [{field: bundle/0/total_size, value: 4096}]}
        offload-string-without-end: {rule: offload.in-bounds, in: {offload: {version: 1, images: [{id: {target: gfx906}, payload: text, size: 256}]}}, patch: [{field: binary/0/entry/0/string/feature/value_offset, value: 439}]}
        mach-o-command-of-7-bytes: {rule: carrier.in-bounds, in: *mach-o, patch: [{at: 292, u32: 7}]}
        offload-of-no-size: {rule: offload.in-bounds, in: *offload2, patch: [{field: binary/0/size, value: 0}, {field: binary/0/entry_count, value: 0}]}
        mach-o-command-of-no-size: {rule: carrier.in-bounds, in: *mach-o, patch: [{at: 36, u32: 0}]}
        coff-name-without-a-number: {rule: carrier.in-bounds, in: *coff, patch: [{field: section/.hip_fatbin/Name, at: 1, text: x}]}
        certificates-in-the-last-directory: {rule: carrier.in-bounds, in: *signed, patch: [{field: NumberOfRvaAndSizes, value: 5}, {field: directory/4/Size, value: 99999}]}
    fixture: $row.in
    patch: $row.patch
    expect: {status: *damaged}
  - id: edge/$row
    about: "The layout of a linked object is damaged: $row."
    rules: [$row.rule, status.degree]
    needs: [bare, v5]
    for:
      row:
        segment-leaves-the-file: {rule: elf.in-bounds, patch: [{field: segment/3/p_filesz, value: 0xb00}]}
        descriptor-before-its-section: {rule: descriptor.present, patch: [{field: section/.rodata/sh_addr, value: 0x440}, {field: section/.rodata/sh_size, value: 128}]}
    corpus: *real
    patch: $row.patch
    expect: {status: *damaged}
  - id: edge/further-segment/$row
    about: "An object has a further loadable segment of zeros: $row."
    rules: [elf.segments]
    needs: [bare, v5]
    for: {row: {unaligned: {address: 0x10001, align: 0}, 4-gib-away: {address: 0x100000000, align: 0x1000}}}
    corpus: *real
    patch:
      - {field: segment/6/p_type, value: 1}
      - {field: segment/6/p_vaddr, value: $row.address}
      - {field: segment/6/p_memsz, value: 16}
      - {field: segment/6/p_align, value: $row.align}
    expect: {status: complete, objects: [{kernels: [by_hand]}]}
  - id: edge/offload-shorter-than-its-header
    about: An offload binary without entries says that it has 31 bytes.
    rules: [offload.in-bounds, status.degree]
    fixture: *offload2
    cut: 32
    patch: [{field: binary/0/size, value: 31}, {field: binary/0/entry_count, value: 0}]
    expect: {status: *damaged}
  - id: edge/signature/$row/$value
    about: "A signature inside a file has a $value first byte: $row."
    rules: [carrier.members-intact, status.degree]
    for:
      value: {lower: 0x20, higher: 0x7a}
      row:
        archive-header: {in: {archive: {members: [*code, *code]}}, field: member/m1.o/ar_fmag}
        wheel-header: {in: &two-members {wheel: {members: [*code, *code]}}, field: member/1/signature}
        wheel-directory: {in: *two-members, field: directory/1/signature}
    fixture: $row.in
    patch: [{field: $row.field, bytes: [$value]}]
    expect: {status: *damaged}
  - id: edge/isa-against-flags/$stepping
    about: The e_flags of a v2 object name gfx803, and its ISA version note has the stepping $stepping.
    rules: [declared.conflict, note.v2-isa]
    for: {stepping: [2, 5]}
    fixture: {object: {version: 2, type: rel, target: gfx803}}
    patch: [{field: note/1/desc/stepping, value: $stepping}]
    expect: {status: *damaged}
  - id: edge/well-formed-$format
    about: An HSA code object is laid out throughout as $format.
    rules: [elf.class, status.degree]
    needs: [bare, v5]
    for: {format: [elf32, elf-big-endian]}
    fixture: {host: {format: $format}}
    patch: [{field: e_machine, value: 224}, {field: EI_OSABI, value: 64}, {field: EI_ABIVERSION, value: 3}, {field: e_flags, value: 0x41}]
    expect: {status: [malformed, partial, unsupported]}
  - id: edge/e_version/$version
    about: The runtime does not load an object whose e_version is $version.
    rules: [load.runtime]
    needs: [load-verdict]
    for: {version: [0, 2, 65537]}
    fixture: *code
    patch: [{field: e_version, value: $version}]
    device: gfx906
    expect: {status: *read-or-refused, objects: [{load: {verdict: "no"}}]}
  - id: edge/offload-first-key-outside
    about: The strings of one entry leave an offload binary, and the next entry is still read.
    rules: [offload.in-bounds]
    needs: [offload-binary2, v5, v6]
    corpus: offload-binary2-two-entries-llvm23.bin
    patch: [{field: binary/0/entry/0/string/arch/key_offset, value: 99999}]
    expect: {status: partial, objects: [{status: complete, target: {processor: gfx90a}}], more_objects: true}
  - id: edge/deep-$row
    about: "The metadata is thousands of maps, each inside the last: $row."
    rules: [limit.resources, metadata.well-formed]
    for: {row: {maps: [0x81, 0xa0], keys: [0x81, 0x81]}}
    fixture: {object: {kernels: [{name: k, args: 1000}]}}
    patch: [{field: note/0/desc, bytes: $row, times: 5000}]
    expect: {status: *too-large}
  - id: edge/sound/$row
    about: "A file is sound, although a check which is almost right refuses it or passes over its code: $row."
    rules: [$row.rule]
    for:
      row:
        member-with-a-dot-first: {rule: carrier.archive, in: {archive: {members: [*code]}}, patch: [{field: member/m0.o/ar_name, text: .}]}
        zip64-without-short-numbers: {rule: carrier.wheel, in: *zip64, patch: [{at: 4304, bytes: [0xff], times: 12}]}
        # LC_BUILD_VERSION with seven tools, and the fixture's last command as two.
        mach-o-build-version: {rule: carrier.mach-o, in: *mach-o, patch: [{at: 288, u32: 0x32}, {at: 296, u32: 1}, {at: 308, u32: 7}, {at: 312, u64: 0x000f000000000400, times: 7}]}
        mach-o-command-of-8-bytes: {rule: carrier.mach-o, in: *mach-o, patch: [{at: 16, u32: 4}, {at: 288, u64: 0x080000000a}, {at: 296, u64: 0x480000001c}, {at: 304, u32: 12}]}
        mach-o-uuid: {rule: carrier.mach-o, in: *mach-o, patch: [{at: 16, u32: 4}, {at: 288, u64: 0x180000001b}, {at: 296, bytes: [0xab], times: 16}, {at: 312, u64: 0x380000001c}, {at: 320, u32: 12}]}
        four-data-directories: {rule: carrier.windows, in: *pe, patch: [{field: NumberOfRvaAndSizes, value: 4}, {field: directory/4/Size, value: 99999}]}
        inactive-section: {rule: elf.nobits, in: *unlinked, patch: [{field: section/.note.GNU-stack/sh_type, value: 0}, {field: section/.note.GNU-stack/sh_offset, value: 99999}]}
    fixture: $row.in
    patch: $row.patch
    expect: {status: complete, objects: [{kernels: [k]}]}
  - id: edge/zip64-field-last/$size-$tag
    about: In a wheel's directory, an extra field of $size bytes with the ID $tag stands before the one with the 64-bit sizes.
    rules: [carrier.wheel, size.beyond-shipped]
    for:
      size: {"300": {n: 300, tag: 4504, size: 4506, contents: 4508, next: 4808}, "40000": {n: 40000, tag: 44204, size: 44206, contents: 44208, next: 84208}}
      tag: {zero: 0, fe01: 0xfe01}
    fixture: {wheel: {stored: true, zip64: true, extra_size: $size.n, members: [*page-of-code]}}
    patch:
      - {at: $size.tag, u16: $tag}
      - {at: $size.size, u16: $size.n}
      - {at: $size.contents, text: x, times: 16}
      - {at: $size.next, bytes: [1, 0, 16, 0, 0, 16, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0]}
    expect: {status: [complete, over-limit], objects: [{kernels: [k]}]}
  - id: edge/long-member-name
    about: The name of a wheel's member has 32,768 bytes.
    rules: [size.beyond-shipped, carrier.wheel]
    fixture: {wheel: {name_length: 32768, members: [*code]}}
  - id: edge/program-headers-last
    about: The program headers of a host file end with the file.
    rules: [carrier.elf]
    needs: [host-elf, v4]
    corpus: host-object-v4-llvm14.o
    patch: [{field: e_phoff, value: 17448}, {field: e_phentsize, value: 56}, {field: e_phnum, value: 1}, {at: 17448, bytes: [0], times: 56}]
    expect: {status: complete}
  - id: edge/note-name/$size
    about: Before the metadata stands a note whose name and contents have $size bytes each.
    rules: [note.layout, note.owner-and-type]
    for: {size: [5, 6, 7, 8]}
    fixture: {object: {other_note_size: $size, kernels: [k]}}
  - id: edge/not-a-big-coff
    about: A file of no known format has high bytes where a big COFF object has its class.
    rules: [carrier.no-code]
    fixture: {plain: zeros}
    patch: [{at: 12, bytes: [0xff], times: 48}]
    expect: {status: no-code}
  - id: edge/embedded-first
    about: A bundle starts an ordinary section.
    rules: [carrier.embedded]
    needs: [embedded]
    fixture: {host: {format: coff, fatbin: *fatbin}}
    patch: [{field: section/.hip_fatbin/Name, text: ".rdata\0\0"}]
    expect: {status: complete, objects: [{bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kernels: [k]}]}
  - id: edge/isa-version-of-f
    about: A later processor has the last hexadecimal digit as its minor version and its stepping.
    rules: [target.isa-version]
    spell: {target: gfx9ff}
  - id: edge/signed-$format
    about: A signed image of format $format is sound.
    rules: [carrier.windows]
    for: {format: [pe, pe32]}
    fixture: {host: {format: $format, quirks: [signed], fatbin: *fatbin}}
  - id: edge/bitcode/$row
    about: "Bitcode is compiled at load time only for OpenMP, and in a linked library: not for $row."
    rules: [load.candidates]
    needs: [load-verdict]
    for:
      row:
        no-kind: {host: {offload: {offload_kind: 0, images: &bitcode [{id: {target: gfx90a}, payload: bitcode}]}}}
        hip: {host: {offload: {offload_kind: 4, images: *bitcode}}}
        upper-half: {host: {offload: {offload_kind: 0x101, images: *bitcode}}}
        an-object-file: {host: {format: elf-object, offload: {offload_kind: 1, images: *bitcode}}}
        a-fat-binary: {host: {fatbin: [{entries: *bitcode}]}}
        a-bare-binary: {offload: {offload_kind: 1, images: *bitcode}}
    fixture: $row
    device: [gfx90a, sramecc+, xnack-]
    expect: {objects: [{load: {verdict: "no"}}]}
  - id: edge/not-compiled-at-load/$row
    about: "Only SPIR-V and bitcode are compiled at load time: not $row."
    rules: [load.candidates]
    needs: [load-verdict]
    for:
      row:
        text-for-spirv: {bundle: {entries: [{id: {arch: spirv64, target: amdgcnspirv}, payload: text}]}}
        text-for-openmp: {host: {offload: {offload_kind: 1, images: [{id: {target: gfx906}, payload: text}]}}}
        code-for-openmp: {host: {offload: {offload_kind: 1, images: [*code]}}}
    fixture: $row
    device: gfx906
  - id: edge/undefined-symbol-for-openmp
    about: OpenMP's runtime may define a symbol that a relocation names. The image behind it loads in any case.
    rules: [load.runtime]
    fixture: {offload: {offload_kind: 1, images: [{object: {target: gfx906, quirks: [undefined-relocation]}}, {object: {target: gfx9-generic}}]}}
    device: gfx906

  # The list of one text, 12 bytes in all, becomes a list of the value and a text that fills the rest.
  - id: edge/vendor-value/$row
    about: A vendor's key holds a MessagePack value of the form $row.
    rules: [metadata.vendor-keys, metadata.encodings]
    for:
      row:
        nil: [0xc0, 0xa9]
        lowest-fixint: [0xe0, 0xa9]
        highest-fixint: [0x7f, 0xa9]
        float32: [0xca, 0x3f, 0xc1, 0xc1, 0xc1, 0xa5]
        float64: [0xcb, 0x3f, 0xc1, 0xc1, 0xc1, 0xc1, 0xc1, 0xc1, 0xc1, 0xa1]
        bin8: [0xc4, 1, 0xc1, 0xa7]
        bin16: [0xc5, 0, 1, 0xc1, 0xa6]
        bin32: [0xc6, 0, 0, 0, 1, 0xc1, 0xa4]
    fixture: {object: {printf: [xxxxxxxxxx], kernels: [k]}}
    patch:
      - {field: note/0/desc/key/amdhsa.printf, text: vendor}
      - {field: note/0/desc/amdhsa.printf, bytes: [0x92, $row...]}
    expect: {status: complete, objects: [{kernels: [k]}]}
  - id: high-bits/messagepack/$row/$bits
    about: "A MessagePack count of 32 bits leaves the note: $row, with $bits."
    rules: [metadata.well-formed, status.degree]
    for: {bits: {upper-half: [0, 0x10], top-bit: [0x80, 0]}, row: {bin32: 0xc6, str32: 0xdb, array32: 0xdd, map32: 0xdf}}
    fixture: {object: {printf: [xxxxxxxxxx], kernels: [k]}}
    patch:
      - {field: note/0/desc/key/amdhsa.printf, text: vendor}
      - {field: note/0/desc/amdhsa.printf, bytes: [0x92, $row, $bits..., 0, 0, 0xa5]}
    expect: {status: *too-large}
  - id: high-bits/messagepack/negative-$row
    about: A size is a negative $row.
    rules: [metadata.types, status.degree]
    for:
      row:
        int8: {n: 200, bytes: [0xd0]}
        int16: {n: 40000, bytes: [0xd1]}
        int32: {n: 2147483648, bytes: [0xd2]}
        int64: {n: 0, bytes: [0xd3, 0x80], encoding: wide64}
    fixture: {object: {encoding: $row.encoding, kernels: [{name: k, private_segment_fixed_size: $row.n}]}}
    patch: [{field: note/0/desc/amdhsa.kernels/0/.private_segment_fixed_size, bytes: $row.bytes}]
    needs: [private-segment-fixed-size]
    expect: {status: *damaged}
  - id: high-bits/messagepack/$row
    about: "An integer of 64 bits has more than its lower half: $row."
    rules: [$row.rule, status.degree]
    for:
      row:
        far-uint64: {rule: kernel.argument-bounds, bytes: [0xcf, 1]}
        far-int64: {rule: kernel.argument-bounds, bytes: [0xd3, 1]}
    fixture: {object: {encoding: wide64, kernels: [{name: k, args: 1}]}}
    patch: [{field: note/0/desc/amdhsa.kernels/0/.args/0/.offset, bytes: $row.bytes}]
    needs: [kernel-args]
    expect: {status: *too-large}
