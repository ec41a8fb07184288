# One defect at a time, at each layer. Each is tried alone, and beside neighbours that it must not hide.
schema: 1
anchors:
  - &before {object: {target: gfx906, kernels: [before]}}
  - &after {object: {target: gfx1100, kernels: [after]}}
cases:
  - id: truncated/$row
    about: A file that is cut short is reported as damaged.
    rules: [$row.rule, status.degree]
    for:
      row:
        elf-header: {rule: elf.in-bounds, fixture: {object: {defect: cut-header}}}
        section-table: {rule: elf.in-bounds, fixture: {object: {type: rel, defect: cut-section-table}}}
        entry-table: {rule: bundle.table-in-bounds, fixture: {bundle: {entries: [host, gfx900], defect: cut-record}}}
        only-payload: {rule: bundle.entry-in-bounds, fixture: {bundle: {entries: [gfx900], defect: cut-payload}}}
        ccob-stream: {rule: ccob.total-size, fixture: {bundle: {entries: [gfx900], compress: {version: 2, defect: cut-stream}}}}
        host-library: {rule: carrier.in-bounds, fixture: {host: {fatbin: [{entries: [host, gfx900]}], defect: cut-end}}}
        offload-binary: {rule: offload.in-bounds, fixture: {offload: {images: [gfx900], defect: cut}}}
    fixture: $row.fixture
    expect: {status: [malformed, partial]}
  - id: truncated/last-payload
    about: The entry that is cut short is damaged, and the one before it is still read.
    rules: [bundle.entry-in-bounds, status.degree]
    fixture: {bundle: {entries: [host, *before, gfx1100], defect: cut-payload}}
    expect:
      status: partial
      objects: [host, {status: complete, kernels: [before]}, {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, status: [malformed, partial], optional: true}]
  - id: truncated/second-bundle
    about: A bundle that is cut short hides nothing before it.
    rules: [bundle.table-in-bounds]
    fixture: {host: {fatbin: [{entries: [*before]}, {entries: [gfx900], defect: cut-count}]}}
    expect: {status: partial, objects: [{status: complete, kernels: [before]}], more_objects: true}
  - id: damaged-ccob/wrong-hash
    about: A wrong hash is an error, whether or not the entries are listed.
    rules: [ccob.hash]
    fixture: {bundle: {entries: [*before], compress: {defect: wrong-hash}}}
    expect: {status: [partial, malformed]}
  - id: damaged-ccob/version-4
    about: A header from the future is refused, although the layout of version 3 would fit it.
    rules: [ccob.known-version]
    fixture: {bundle: {entries: [gfx900], compress: {version: 4}}}
    expect: {status: [unsupported, malformed], objects: []}
  - id: damaged-ccob/unknown-method-is-not-no-code
    about: A reader that cannot decompress says so.
    rules: [ccob.known-method]
    fixture: {host: {fatbin: [{entries: [gfx900], compress: {version: 2, defect: unknown-method}}]}}
    expect: {status: [malformed, unsupported], objects: []}
  - id: damaged-offload/version-3
    about: An offload binary from the future is refused.
    rules: [offload.known-version]
    fixture: {offload: {version: 3, images: [gfx900]}}
    expect: {status: [unsupported, malformed], objects: []}
  - id: damaged-object/not-selected-still-counts
    about: A selection does not hide damage elsewhere in the file.
    rules: [bundle.entry-in-bounds, select.exact]
    fixture: {bundle: {entries: [*before, {object: {}, defect: offset-past-end}]}}
    targets: [gfx906]
    expect: {status: partial}

  - id: damaged-object/$sort/$defect
    about: A bare $sort object with the defect $defect.
    rules: [$defect.rule, status.degree]
    for:
      sort: {v3-rel: {version: 3, type: rel}, v4-dyn: {version: 4, type: dyn}, v5-dyn: {version: 5, type: dyn}}
      defect: &object-defects
        elf32: {rule: elf.class, is: elf32}
        big-endian: {rule: elf.class, is: big-endian}
        cut-header: {rule: elf.in-bounds, is: cut-header}
        cut-section-table: {rule: elf.in-bounds, is: cut-section-table}
        code-past-end: {rule: elf.in-bounds, is: code-past-end}
        notes-past-end: {rule: elf.in-bounds, is: notes-past-end}
        long-note: {rule: note.in-bounds, is: long-note}
        long-note-name: {rule: note.in-bounds, is: long-note-name}
        cut-metadata: {rule: metadata.well-formed, is: cut-metadata}
        trailing-metadata: {rule: metadata.well-formed, is: trailing-metadata}
        not-a-map: {rule: metadata.well-formed, is: not-a-map}
        reserved-byte: {rule: metadata.well-formed, is: reserved-byte}
        huge-kernel-count: {rule: metadata.well-formed, is: huge-kernel-count}
        repeated-vendor-key: {rule: metadata.unique-keys, is: repeated-vendor-key}
        nameless-kernel: {rule: kernel.named, is: nameless-kernel}
        missing-descriptor: {rule: descriptor.present, is: missing-descriptor}
        undefined-descriptor: {rule: descriptor.present, is: undefined-descriptor}
    fixture: {object: {version: $sort.version, type: $sort.type, target: gfx906, defect: $defect.is}}
  - id: damaged-object/between-others/$defect
    about: An object with the defect $defect hides no neighbour.
    rules: [$defect.rule, status.degree]
    for: {defect: *object-defects}
    fixture: {bundle: {entries: [host, gfx906, {object: {version: 4, target: gfx90a, defect: $defect.is}}, gfx1100]}}
  - id: damaged-object/without-sections/$defect
    about: An object without section headers, and with the defect $defect.
    rules: [$defect.rule, status.degree]
    for:
      defect:
        program-headers-past-end: {rule: elf.in-bounds, is: program-headers-past-end}
        notes-past-end: {rule: elf.in-bounds, is: notes-past-end}
        long-note: {rule: note.in-bounds, is: long-note}
        missing-descriptor: {rule: descriptor.present, is: missing-descriptor}
    fixture: {object: {quirks: [no-section-headers], defect: $defect.is}}
  - id: damaged-object/program-headers-past-end
    about: The program headers of an object lie past its end.
    rules: [elf.in-bounds, status.degree]
    fixture: {object: {defect: program-headers-past-end}}
  - id: damaged-object/v2/$defect
    about: A v2 object with the defect $defect.
    rules: [note.v2-intact, status.degree]
    for: {defect: [broken-yaml, cut-isa-note]}
    fixture: {object: {version: 2, defect: $defect}}
  - id: wrong-type/$key
    about: $key has a value of another type.
    rules: [metadata.types, status.degree]
    for: {key: keys}
    fixture: {object: {version: 6, defect: {wrong-type: $key}}}
  - id: wrong-element/$key
    about: $key has an element of another type.
    rules: [metadata.types, status.degree]
    for: {key: list-keys}
    fixture: {object: {version: 6, defect: {wrong-element: $key}}}
  - id: repeated-key/$key
    about: $key appears twice.
    rules: [metadata.unique-keys, status.degree]
    for: {key: [amdhsa.kernels, amdhsa.target, amdhsa.version, .name, .args, .sgpr_count, .args.size]}
    fixture: {object: {defect: {repeated-key: $key}}}

  - id: damaged-entry/$form/$defect
    about: An entry with the defect $defect, in a $form bundle, hides no neighbour.
    rules: [$defect.rule, status.degree]
    for:
      form: {plain: {}, compressed: {as: {}}}
      defect:
        offset-past-end: {rule: bundle.entry-in-bounds, is: offset-past-end}
        size-past-end: {rule: bundle.entry-in-bounds, is: size-past-end}
        wrapping-size: {rule: bundle.entry-in-bounds, is: wrapping-size}
        overlaps-next: {rule: bundle.no-overlap, is: overlaps-next}
        overlaps-table: {rule: bundle.no-overlap, is: overlaps-table}
    fixture: {bundle: {compress: $form.as, entries: [host, gfx906, {object: {target: gfx90a}, defect: $defect.is}, gfx1100]}}
  - id: damaged-bundle/$place/$defect
    about: A bundle with the defect $defect, $place.
    rules: [$defect.rule, status.degree]
    for:
      place: &places {alone: [], second: [{entries: [host, gfx906]}]}
      defect:
        cut-magic: {rule: bundle.magic, is: cut-magic}
        cut-count: {rule: bundle.table-in-bounds, is: cut-count}
        cut-record: {rule: bundle.table-in-bounds, is: cut-record}
        cut-id: {rule: bundle.table-in-bounds, is: cut-id}
        cut-payload: {rule: bundle.entry-in-bounds, is: cut-payload}
        huge-count: {rule: bundle.table-in-bounds, is: huge-count}
        huge-id-length: {rule: bundle.table-in-bounds, is: huge-id-length}
    fixture: {bundles: [$place..., {entries: [host, gfx1030], defect: $defect.is}]}
  - id: damaged-bundle/gap/$gap-$place
    about: Data that is no bundle and no padding, $place.
    rules: [bundle.magic, bundle.zero-padding]
    for: {gap: [page-of-junk, broken-magic], place: {at-the-end: [], between: [{entries: [gfx1100]}]}}
    fixture: {host: {fatbin: [{entries: [host, gfx906], gap: $gap}, $place...]}}
  - id: damaged-ccob/v$version-$method/$defect
    about: A compressed bundle of version $version with $method and the defect $defect.
    rules: [$defect.rule, status.degree]
    for:
      version: [2, 3]
      method: [zlib, zstd]
      defect:
        <<: &stream-defects
          wrong-hash: {rule: ccob.hash, is: wrong-hash}
          unknown-method: {rule: ccob.known-method, is: unknown-method}
          inflated-too-large: {rule: ccob.inflated-size, is: inflated-too-large}
          inflated-too-small: {rule: ccob.inflated-size, is: inflated-too-small}
          broken-stream: {rule: ccob.stream, is: broken-stream}
          not-a-bundle: {rule: ccob.stream, is: not-a-bundle}
        total-too-large: {rule: ccob.total-size, is: total-too-large}
        total-too-small: {rule: ccob.total-size, is: total-too-small}
        bytes-after-stream: {rule: ccob.total-size, is: bytes-after-stream}
        cut-header: {rule: ccob.total-size, is: cut-header}
        cut-stream: {rule: ccob.total-size, is: cut-stream}
    fixture: {bundle: {entries: [host, gfx942], compress: {version: $version, method: $method, defect: $defect.is}}}
  - id: damaged-ccob/v1-$method/$defect
    about: A compressed bundle of version 1 with $method and the defect $defect.
    rules: [$defect.rule, status.degree]
    for:
      method: [zlib, zstd]
      defect: {<<: *stream-defects, cut-stream: {rule: ccob.stream, is: cut-stream}}
    fixture: {bundle: {entries: [host, gfx942], compress: {version: 1, method: $method, defect: $defect.is}}}
  - id: damaged-ccob/between-others/$defect
    about: A compressed bundle with the defect $defect hides no neighbour.
    rules: [$defect.rule]
    for: {defect: *stream-defects}
    fixture: {host: {fatbin: [{entries: [gfx906]}, {entries: [gfx90a], compress: {defect: $defect.is}}, {entries: [gfx1100], compress: {}}]}}
  - id: damaged-text/$defect
    about: A text bundle with the defect $defect.
    rules: [text.end-marker, status.degree]
    for: {defect: [no-last-end, no-first-end, other-end]}
    fixture: {text: {entries: [{id: {target: gfx906}}, {id: {target: gfx1030}}], defect: $defect}}
  - id: damaged-offload/v$version/$defect
    about: An offload binary of version $version with the defect $defect.
    rules: [offload.in-bounds, status.degree]
    for:
      version: [1, 2]
      defect: [cut-header, cut, zero-size, entries-past-end, strings-past-end, value-past-end, image-past-end]
    fixture: {offload: {version: $version, images: [gfx906, gfx1100], defect: $defect}}
  - id: damaged-host/$format/$defect-$content
    about: A host file of format $format with the defect $defect, and $content.
    rules: [carrier.in-bounds, status.degree]
    for:
      format: [elf, elf32, coff, big-coff, pe]
      defect: [cut-header, cut-end]
      content: {code: [{entries: [host, gfx906]}], no-code: []}
    fixture: {host: {format: $format, fatbin: $content, defect: $defect}}
  - id: damaged-host/elf/$defect
    about: A host library with the defect $defect.
    rules: [carrier.in-bounds, status.degree]
    for: {defect: [fatbin-past-end, code-past-end, program-headers-past-end]}
    fixture: {host: {fatbin: [{entries: [host, gfx906]}], defect: $defect}}
  - id: damaged-host/pe/cut-certificate
    about: A signed library that lost the end of its certificate.
    rules: [carrier.in-bounds, status.degree]
    fixture: {host: {format: pe, quirks: [signed], fatbin: [{entries: [host, gfx906]}], defect: cut-end}}
  - id: damaged-host/wiped-magic
    about: A .hip_fatbin that holds no bundle is damage, not the absence of code.
    rules: [bundle.magic, status.degree]
    fixture: {host: {fatbin: [{entries: [host, gfx906]}], defect: wiped-magic}}
  - id: damaged-host/wiped-magic-of-a-small-bundle
    about: However little a .hip_fatbin holds, it is no padding.
    rules: [bundle.magic, status.degree]
    fixture: {host: {fatbin: [{align: 8, entries: [host, {id: {target: gfx906}, payload: bitcode}]}], defect: wiped-magic}}
  - id: damaged-archive/$defect
    about: An archive with the defect $defect still lists its sound member.
    rules: [carrier.members-intact]
    for: {defect: [cut-member, cut-header, missing-member]}
    fixture: {archive: {members: [{object: {}}], defect: $defect}}
  - id: damaged-wheel/$defect
    about: A wheel with the defect $defect.
    rules: [carrier.members-intact, status.degree]
    for: {defect: [cut-member, altered-member]}
    fixture: {wheel: {members: [{object: {}}], defect: $defect}}
  - id: damaged-archive/member-hides-no-other
    about: A damaged member hides no later one.
    rules: [bundle.table-in-bounds, carrier.archive]
    fixture: {archive: {members: [{bundle: {entries: [gfx900], defect: cut-record}}, {object: {target: gfx1030}}]}}

  - id: limit/$row
    about: An input that asks for unbounded memory, depth or work gets an answer.
    rules: [limit.resources]
    for:
      row:
        deep-metadata: {object: {defect: deep-metadata}}
        long-id: {bundle: {entries: [{object: {}, defect: long-id}]}}
        inflated-size-64: {bundle: {entries: [gfx900], compress: {version: 3, defect: inflated-huge}}}
        inflated-size-32: {bundle: {entries: [gfx900], compress: {version: 2, defect: inflated-huge}}}
        nested-archives: {archive: {members: [{object: {}}], defect: deep-nesting}}
        endless-archives: {archive: {members: [{object: {}}], nesting: 1100}}
        endless-wheels: {wheel: {members: [{object: {}}], nesting: 1100}}
        shared-payload: {bundle: {entries: [{object: {kernels: [k]}}], defect: shared-payload}}
    fixture: $row
  - id: limit/repetitive-id/$row
    about: "An ID that repeats one part thousands of times gets an answer: $row."
    rules: [limit.resources]
    for:
      row:
        digits: {id: {target: gfx906}, repeat: {at: 3, length: 1, times: 20000, end: "!"}}
        features: {id: {target: [gfx906, xnack+]}, repeat: {at: 6, length: 7, times: 3000, end: ":"}}
        plus-features: {id: {target: [gfx906, +xnack]}, repeat: {at: 6, length: 6, times: 3000, end: "!"}}
        generic-parts: {id: {target: gfx10-3-generic}, repeat: {at: 5, length: 2, times: 10000, end: "!"}}
        note-hyphens: {id: {note: {target: gfx906}}, repeat: {at: 17, length: 1, times: 20000, end: "!"}}
        note-triples: {id: {note: {target: gfx906}}, repeat: {at: 0, length: 18, times: 1000, end: "!"}}
        entry-fields: {id: {bundle: {kind: hip, target: gfx906}}, repeat: {at: 10, length: 4, times: 5000, end: "!"}}
        entry-processors: {id: {bundle: {kind: hip, target: gfx906}}, repeat: {at: 22, length: 7, times: 3000, end: "!"}}
    spell: {repeated: $row}
  - id: limit/repetitive-entry/$row
    about: "An entry's ID repeats one part hundreds of times: $row."
    rules: [limit.resources]
    for: {row: {hyphens: {at: 23, length: 1}, fields: {at: 12, length: 4}, digits: {at: 28, length: 1}, features: {at: 31, length: 7}}}
    fixture: {bundle: {entries: [{object: {target: [gfx906, xnack+]}, repeat: {at: $row.at, length: $row.length, times: 500, end: "!"}}]}}
