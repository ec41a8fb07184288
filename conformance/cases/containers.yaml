# Sound bundles, and every file that can carry them.
schema: 1
anchors:
  - &host-id {kind: host, bundle_id: host-x86_64-unknown-linux-gnu-}
  - &one {entries: [host, {object: {target: gfx1100, kernels: [first]}}]}
  - &other {entries: [host, {object: {target: gfx1100, kernels: [second]}}]}
  - &listed-one [host, {bundle: 0, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, target: {processor: gfx1100}, kernels: [first]}]
  - &listed-two
    - {kind: host, bundle: 0}
    - {bundle: 0, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kernels: [first]}
    - {kind: host, bundle: 1}
    - {bundle: 1, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kernels: [second]}
cases:
  - id: bundle/every-entry/$layout
    about: Every entry is listed, with its own payload.
    rules: [bundle.layout, bundle.order, bundle.unique-ids, bundle.any-not-mixed, bundle.table-in-bounds,
            bundle.entry-in-bounds, bundle.no-overlap, bundle.magic, entry.payload-known]
    for: {layout: {paged: {align: 4096}, unaligned: {align: 1}, reversed: {align: 8, reversed: true}}}
    fixture:
      bundle:
        align: $layout.align
        reversed: $layout.reversed
        entries: [host, {object: {target: gfx906, kernels: [a]}}, {object: {target: gfx1030, kernels: [b]}}]
    expect:
      status: complete
      objects:
        - *host-id
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, target: {processor: gfx906}, kernels: [a]}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1030, target: {processor: gfx1030}, kernels: [b]}
  - id: bundle/table-order
    about: Entries are reported in table order, not sorted or by offset.
    rules: [bundle.order]
    fixture: {bundle: {reversed: true, entries: [gfx942, gfx1030, gfx900]}}
    expect:
      objects:
        - bundle_id: hipv4-amdgcn-amd-amdhsa--gfx942
        - bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1030
        - bundle_id: hipv4-amdgcn-amd-amdhsa--gfx900
  - id: bundle/host/$row
    about: The host entry is known by its ID, wherever it stands.
    rules: [entry.host]
    needs: [host-entries]
    for:
      row:
        last: {entries: [gfx900, host], kinds: [amdgpu, host]}
        absent: {entries: [gfx900], kinds: [amdgpu]}
        alone: {entries: [host], kinds: [host]}
        three-fields: {entries: [{id: {kind: host, fields: 3}}, gfx900], kinds: [host, amdgpu]}
        two-hyphens: {entries: [{id: {kind: host, env: ""}}, gfx900], kinds: [host, amdgpu]}
        with-an-object: {entries: [{id: {kind: host}, payload: host-elf}, gfx900], kinds: [host, amdgpu]}
        with-bitcode: {entries: [{id: {kind: host}, payload: bitcode}], kinds: [host]}
    fixture: {bundle: {entries: $row.entries}}
    expect: {status: complete, objects: $row.kinds}
  - id: bundle/no-entries
    about: A bundle may be empty.
    rules: [status.sound]
    fixture: {bundle: {}}
    expect: {status: [complete, no-code], objects: []}
  - id: bundle/equal-ids/$row
    about: Of two entries whose IDs mean the same, neither is dropped without a word.
    rules: [bundle.unique-ids]
    for:
      row:
        as-written: {id: {}, text: hipv4-amdgcn-amd-amdhsa--gfx803}
        by-kind: {id: {kind: hip}, text: hip-amdgcn-amd-amdhsa--gfx803}
        by-alias: {id: {target: fiji}, text: hipv4-amdgcn-amd-amdhsa--fiji}
    fixture: {bundle: {entries: [{object: {target: gfx803, kernels: [a]}}, {id: $row.id, object: {target: gfx803, kernels: [b]}}]}}
    expect: {status: [complete, partial, malformed], objects: [{bundle_id: hipv4-amdgcn-amd-amdhsa--gfx803, kernels: [a]}, {bundle_id: $row.text, kernels: [b]}]}
  - id: bundle/other-kinds-are-not-equal
    about: An openmp entry and a hip entry may have one target.
    rules: [bundle.unique-ids]
    fixture: {bundle: {entries: [gfx906, {id: {kind: openmp}, object: {target: gfx906}}]}}
    expect:
      objects: [{bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906}, {bundle_id: openmp-amdgcn-amd-amdhsa--gfx906}]
  - id: bundle/second-id/$id
    about: Two entries for one target, whose IDs differ by $id.
    rules: [bundle.unique-ids]
    for: {id: {environment: {env: llvm}, unknown-environment: {env: unknown}, system: {os: amdpal}, subarch: {arch: amdgpu9}}}
    fixture: {bundle: {entries: [gfx900, {id: $id, object: {}}]}}
  - id: bundle/feature-mix/$row
    about: Entries for one processor keep their own features.
    rules: [bundle.any-not-mixed]
    for:
      row:
        any-and-on: {entries: [gfx90a, [gfx90a, xnack+]], first: any, second: on}
        sramecc-differs: {entries: [[gfx90a, sramecc+, xnack-], [gfx90a, xnack+]], first: off, second: on}
        on-and-off: {entries: [[gfx90a, xnack+], [gfx90a, xnack-]], first: on, second: off}
        other-processors: {entries: [gfx908, [gfx90a, xnack-]], first: any, second: off}
        v3-has-no-any: {entries: [{object: {version: 3, target: gfx906}}, {object: {version: 3, target: [gfx906, xnack+]}}], first: off, second: on}
    fixture: {bundle: {entries: $row.entries}}
    expect: {status: complete, objects: [{target: {xnack: $row.first}}, {target: {xnack: $row.second}}]}

  - id: payload/$row
    about: A payload that is no code object is classified, is not read as ELF, and hides no neighbour.
    rules: [entry.payload-kind, $row.rule]
    for:
      row:
        spirv: {entry: amdgcnspirv, kind: spirv, rule: entry.foreign-target}
        plain-spirv: {entry: {id: {arch: spirv64, vendor: "", os: "", target: generic}, payload: spirv}, kind: spirv}
        bitcode: {entry: {id: {target: gfx906}, payload: bitcode}, kind: bitcode}
        ptx: {entry: {id: {kind: openmp, arch: nvptx64, vendor: nvidia, os: cuda, target: sm_70}, payload: text}, kind: other}
        elf-for-another-machine: {entry: {id: {kind: openmp, arch: x86_64, vendor: pc, os: linux, env: gnu}, payload: host-elf}, kind: other}
        text-for-amdgpu: {entry: {id: {target: gfx906}, payload: text}, kind: other, rule: entry.payload-known, or: [partial, malformed]}
        nothing-for-amdgpu: {entry: {id: {target: gfx906}}, kind: other, rule: entry.payload-known, or: [partial, malformed]}
        control: {entry: {object: {target: gfx906, kernels: []}}, kind: amdgpu}
    fixture: {bundle: {entries: [host, {object: {kernels: [before]}}, $row.entry, {object: {target: gfx1100, kernels: [after]}}]}}
    expect:
      status: [complete, $row.or...]
      objects: [host, {kind: amdgpu, kernels: [before]}, {kind: $row.kind, status: complete, kernels: []}, {kind: amdgpu, kernels: [after]}]
  - id: payload/bitcode-keeps-its-target
    about: Bitcode has the target of its entry ID, and no code object version.
    rules: [declared.precedence, entry.payload-kind]
    fixture: {bundle: {entries: [{id: {target: [gfx906, xnack+]}, payload: bitcode}]}}
    expect: {objects: [{code_object_version: null, target: {processor: gfx906, sramecc: any, xnack: on}, consistency: single-source}]}

  - id: concatenated/$gap
    about: A second bundle, with equal entry IDs, follows the first after the gap $gap.
    rules: [bundle.concatenated, bundle.zero-padding]
    for: {gap: {page: {is: page}, pages: {is: pages}, eight: {is: eight}, none: {is: none}, junk: {is: junk, or: [partial, malformed]}}}
    fixture: {bundles: [{<<: *one, gap: $gap.is}, *other]}
    expect: {status: [complete, $gap.or...], objects: *listed-two}
  - id: concatenated/zeros-at-the-end
    about: Zeros after the last bundle are padding.
    rules: [bundle.concatenated]
    fixture: {bundles: [{<<: *one, gap: page}]}
    expect: {status: complete, objects: *listed-one}
  - id: magic-inside/payload
    about: A payload that holds the magics starts nothing.
    rules: [bundle.ends-by-size]
    fixture: {bundle: {entries: [{id: {kind: host}, payload: magics}, {object: {target: gfx1100, kernels: [first]}}]}}
    expect: {status: complete, objects: *listed-one}
  - id: magic-inside/$stream
    about: Compressed bytes that hold the magics start nothing.
    rules: [bundle.ends-by-size]
    for:
      stream:
        ccob2-zstd: {version: 2, magics_inside: true}
        ccob3-zstd: {version: 3, magics_inside: true}
        ccob1-zlib: {version: 1, method: zlib, magics_inside: true}
        ccob3-zlib: {version: 3, method: zlib, magics_inside: true}
    fixture: {host: {fatbin: [{<<: *one, compress: $stream}, *other]}}
    expect: {status: complete, objects: *listed-two}
  - id: ccob/v$header-$method
    about: A compressed bundle lists what its plain form does.
    rules: [$header.rule, ccob.hash, ccob.known-version, ccob.known-method, ccob.total-size, ccob.inflated-size, ccob.stream]
    for:
      header: &headers {"1": {rule: ccob.version-1, version: 1}, "2": {rule: ccob.layout, version: 2}, "3": {rule: ccob.layout, version: 3}}
      method: [zlib, zstd]
    fixture: {bundle: {<<: *one, compress: {version: $header.version, method: $method}}}
    expect: {status: complete, objects: *listed-one}
  - id: ccob/in-$format/v$header-$method
    about: A compressed bundle in a host file of format $format.
    rules: [$header.rule]
    for: {header: *headers, method: [zlib, zstd], format: [elf, coff, pe]}
    fixture: {host: {format: $format, fatbin: [{entries: [host, gfx1100, [gfx90a, xnack-]], compress: {version: $header.version, method: $method}}]}}
  - id: concatenated/hosted/$first-$second-$gap
    about: A $first bundle and a $second one, with the gap $gap between.
    rules: [bundle.concatenated]
    for:
      first: &forms {plain: {}, ccob1-zlib: {as: {version: 1, method: zlib}}, ccob1: {as: {version: 1}}, ccob2: {as: {version: 2}}, ccob3: {as: {version: 3}}}
      second: *forms
      gap: [page, none]
    fixture: {host: {fatbin: [{entries: [host, gfx906], compress: $first.as, gap: $gap}, {entries: [host, gfx906, gfx1201], compress: $second.as}]}}

  - id: carrier/$format
    about: One bundle gives the same entries in a host file of format $format.
    rules: [$format.rule, carrier.in-bounds, carrier.nobits, carrier.section-table]
    for:
      format: &formats
        elf: {rule: carrier.elf, is: elf}
        elf-object: {rule: carrier.elf, is: elf-object}
        elf32: {rule: carrier.elf, is: elf32}
        elf-big-endian: {rule: carrier.elf, is: elf-big-endian}
        coff: {rule: carrier.windows, is: coff}
        pe: {rule: carrier.windows, is: pe}
        pe32: {rule: carrier.windows, is: pe32}
        big-coff: {rule: carrier.windows, is: big-coff}
    fixture: {host: {format: $format.is, fatbin: [*one]}}
    expect: {status: complete, objects: *listed-one}
  - id: carrier/with-decoys/$format
    about: Only the right section is read, beside decoys and a large .bss.
    rules: [$format.rule, carrier.no-code]
    for: {format: *formats}
    fixture: {host: {format: $format.is, quirks: [decoy, large-bss], fatbin: [{entries: [host, gfx942]}]}}
  - id: carrier/quirk/$row
    about: The bundle is found in a host file with the quirk $row.
    rules: [$row.rule]
    for:
      row:
        dirty-padding: {rule: carrier.windows, format: pe, quirk: dirty-padding}
        signed: {rule: carrier.windows, format: pe, quirk: signed}
        extended-numbering: {rule: carrier.elf, format: elf-object, quirk: extended-numbering, or: [partial, malformed]}
    fixture: {host: {format: $row.format, quirks: [$row.quirk], fatbin: [*one]}}
    expect: {status: [complete, $row.or...], objects: *listed-one}
  - id: no-code/$row
    about: There is no device code here, and nothing is damaged.
    rules: [$row.rule]
    for:
      row:
        empty-file: {rule: carrier.no-code, fixture: {plain: empty}}
        text: {rule: carrier.no-code, fixture: {plain: text}}
        zeros: {rule: carrier.no-code, fixture: {plain: zeros}}
        magics-in-text: {rule: carrier.no-code, fixture: {plain: magics}}
        elf: {rule: carrier.no-code, fixture: {host: {}}}
        magic-in-elf-data: {rule: carrier.no-code, fixture: {host: {quirks: [decoy]}}}
        magic-in-coff-data: {rule: carrier.no-code, fixture: {host: {format: coff, quirks: [decoy]}}}
        magic-in-pe-data: {rule: carrier.no-code, fixture: {host: {format: pe, quirks: [decoy]}}}
        empty-archive: {rule: carrier.no-code, fixture: {archive: {}}}
        archive: {rule: carrier.no-code, fixture: {archive: {members: [{host: {format: elf-object}}]}}}
        wheel: {rule: carrier.no-code, fixture: {wheel: {members: [{plain: text}]}}}
        debug-file: {rule: carrier.nobits, fixture: {host: {quirks: [nobits], fatbin: [*one]}}}
        no-section-headers: {rule: carrier.section-table, fixture: {host: {quirks: [no-section-headers]}}}
    fixture: $row.fixture
    expect: {status: no-code, objects: []}

  - id: sections/$format
    about: Each section named with the magic is an entry, and the host's comes last.
    rules: [sections.layout]
    for: {format: [elf-object, coff, big-coff]}
    fixture:
      host:
        format: $format
        sections: [{id: {target: gfx10-3-generic}, payload: bitcode}, {id: {target: [gfx906, xnack+]}, payload: bitcode}, host]
    expect:
      status: complete
      objects:
        - {bundle: 0, bundle_id: hip-amdgcn-amd-amdhsa--gfx10-3-generic, kind: bitcode}
        - {bundle: 0, bundle_id: "hip-amdgcn-amd-amdhsa--gfx906:xnack+", kind: bitcode, target: {xnack: on}}
        - *host-id
  - id: sections/beside-others
    about: A fat binary, offload binaries and per-target sections in one file.
    rules: [sections.layout, carrier.elf, offload.layout]
    fixture: {host: {format: elf-object, fatbin: [{entries: [host, gfx900]}], offload: {images: [gfx90a]}, sections: [gfx1100, host]}}
  - id: text/$row
    about: A text bundle, as the bundler writes it or as an editor saves it.
    rules: [$row.rule, text.end-marker]
    for:
      row:
        slashes: {rule: text.layout, comment: //}
        hash: {rule: text.layout, comment: "#"}
        semicolon: {rule: text.layout, comment: ;}
        long: {rule: text.layout, quirks: [long-text]}
        crlf: {rule: text.saved-forms, quirks: [crlf]}
        byte-order-mark: {rule: text.saved-forms, quirks: [byte-order-mark]}
        blank-lines: {rule: text.saved-forms, quirks: [blank-lines]}
        trimmed: {rule: text.saved-forms, quirks: [trimmed]}
        all-at-once: {rule: text.saved-forms, comment: "#", quirks: [crlf, byte-order-mark, blank-lines, trimmed]}
    fixture: {text: {comment: $row.comment, quirks: $row.quirks, entries: [{id: {target: [gfx906, xnack-]}}, host]}}
    expect:
      status: complete
      objects: [{bundle_id: "hip-amdgcn-amd-amdhsa--gfx906:xnack-", kind: other, target: {processor: gfx906, xnack: off}}, *host-id]
  - id: offload/$row
    about: The arch string of an offload binary is its target ID.
    rules: [offload.layout, offload.in-bounds, offload.known-version]
    for: {row: {v1-hip-3: {version: 1, kind: 3}, v1-hip-4: {version: 1, kind: 4}, v1-openmp: {version: 1, kind: 1}, v2: {version: 2, kind: 4}}}
    fixture:
      offload:
        version: $row.version
        offload_kind: $row.kind
        images: [{object: {target: [gfx90a, xnack+], kernels: [k]}}, {id: {target: gfx11-generic}, payload: bitcode}]
    expect:
      status: complete
      objects:
        - {bundle: 0, bundle_id: null, kind: amdgpu, declared: {bundle: "gfx90a:xnack+"}, target: {processor: gfx90a, xnack: on}, kernels: [k]}
        - {bundle: 0, bundle_id: null, kind: bitcode, target: {processor: gfx11-generic}}
  - id: offload/v$version/$image
    about: An offload binary of version $version in a host object, with an image of sort $image.
    rules: [offload.layout]
    for:
      version: [1, 2]
      image:
        object: gfx1100
        mislabelled: {id: {target: gfx1100}, object: {target: gfx906}}
        invalid-arch: {id: {target: [gfx1100, xnack+]}, object: {target: gfx1100}}
        no-arch: {id: {target: ""}, object: {target: gfx906}}
        spirv: amdgcnspirv
        generic-spirv: {id: {arch: spirv64, target: generic}, payload: spirv}
        ptx: {id: {arch: nvptx64, vendor: nvidia, os: cuda, target: sm_70}, payload: text}
    fixture: {host: {format: elf-object, offload: {version: $version, images: [gfx942, $image]}}}
  - id: members/$holder
    about: Every member is read, in order, and one without code hides none.
    rules: [$holder.rule, carrier.members-intact]
    for:
      holder:
        archive: {rule: carrier.archive, fixture: {archive: {members: &members [{host: {format: elf-object, fatbin: [*one]}}, {plain: magics}, {host: {format: elf-object, fatbin: [*other]}}]}}}
        archive-long-names: {rule: carrier.archive, fixture: {archive: {long_names: true, members: *members}}}
        wheel: {rule: carrier.wheel, fixture: {wheel: {members: *members}}}
        wheel-stored: {rule: carrier.wheel, fixture: {wheel: {stored: true, members: *members}}}
    fixture: $holder.fixture
    expect: {status: complete, objects: *listed-two}
  - id: archive/member/$member
    about: An archive whose second member is of sort $member.
    rules: [carrier.archive]
    for:
      member: &any-carrier
        object: {object: {target: gfx1030}}
        bundle: {bundle: {entries: [host, gfx1030]}}
        ccob: {bundle: {entries: [host, gfx1030], compress: {}}}
        coff: {host: {format: coff, fatbin: [{entries: [host, gfx1030]}]}}
        pe: {host: {format: pe, fatbin: [{entries: [host, gfx1030]}]}}
        sections: {host: {format: elf-object, sections: [{id: {target: gfx1030}, payload: bitcode}, host]}}
        offload: {offload: {images: [gfx1030]}}
        text: {text: {entries: [{id: {target: gfx1030}}]}}
        archive: {archive: {members: [{bundle: {entries: [gfx1030]}}]}}
    fixture: {archive: {members: [{plain: text}, $member]}}
  - id: wheel/member/$member
    about: A wheel whose second member is of sort $member.
    rules: [carrier.wheel]
    for: {member: *any-carrier}
    fixture: {wheel: {members: [{plain: text}, $member]}}
