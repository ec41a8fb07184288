# yaml-language-server: $schema=../schemas/cases.schema.json
# The upper bits of each field, and values on the edge of a check. `scripts/mutants` shows what is missing here.
schema: 1
anchors:
  - &damaged [partial, malformed]
  - &too-large [partial, malformed, over-limit]
  - &read-or-refused [complete, partial, malformed]
  # The lower half keeps its sound value, so a reader that takes too few bits, or a sign, can miss the damage.
  - &bits-64 {upper-half: {at: 4, bytes: [1]}, top-bit: {at: 7, bytes: [0x80]}}
  - &bits-32 {upper-half: {at: 2, bytes: [0x10]}, top-bit: {at: 3, bytes: [0x80]}}
  - &bits-16 {upper-half: {at: 1, bytes: [0x70]}, top-bit: {at: 1, bytes: [0x80]}}
  - &code {object: {target: gfx906, kernels: [k]}}
  - &linked {object: {kernels: [k]}}
  - &unlinked {object: {type: rel, kernels: [k]}}
  - &segments {object: {quirks: [no-section-headers], kernels: [k]}}
  - &gnu-hash {object: {quirks: [no-section-headers, gnu-hash], kernels: [k]}}
  - &v2 {object: {version: 2, type: rel, kernels: [k]}}
  - &fatbin [{align: 8, entries: [*code]}]
  - &bundle {bundle: {align: 8, entries: [*code]}}
  - &ccob1 {bundle: {align: 8, entries: [*code], compress: {version: 1}}}
  - &ccob2 {bundle: {align: 8, entries: [*code], compress: {version: 2}}}
  - &ccob3 {bundle: {align: 8, entries: [*code], compress: {version: 3}}}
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
cases:
  - id: high-bits/$row/$bits
    about: "A length, count or offset of 64 bits leaves the file by its $bits alone: $row."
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
        ccob3-total-size: {rule: ccob.total-size, in: *ccob3, field: bundle/0/total_size}
        ccob3-inflated-size: {rule: ccob.inflated-size, in: *ccob3, field: bundle/0/uncompressed_size}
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
        host-e_shoff: {rule: carrier.in-bounds, in: *elf, field: e_shoff}
        host-sh_offset: {rule: carrier.in-bounds, in: *elf, field: section/.hip_fatbin/sh_offset}
        host-sh_size: {rule: carrier.in-bounds, in: *elf, field: section/.hip_fatbin/sh_size}
    fixture: $row.in
    patch: [{field: $row.field, at: $bits.at, bytes: $bits.bytes}]
    expect: {status: *too-large}
  - id: high-bits/$row/$bits
    about: "A length, count or offset of 32 bits leaves the file by its $bits alone: $row."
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
    patch: [{field: $row.field, at: $bits.at, bytes: $bits.bytes}]
    expect: {status: *too-large}
  - id: high-bits/$row/$bits
    about: "A size, count or index of 16 bits is wrong by its $bits alone: $row."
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
    patch: [{field: $row.field, at: $bits.at, bytes: $bits.bytes}]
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
