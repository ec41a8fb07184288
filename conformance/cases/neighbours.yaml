# yaml-language-server: $schema=../schemas/cases.schema.json
# Damage in each kind of entry and container, and beside a sound entry. A reader often checks only the entries that it
# wants, and gives up early on a file that has none. A test names each defect that never has a sound neighbour.
schema: 1
anchors:
  - &sound {object: {target: gfx1100, kernels: [sound]}}
  - &kinds
    spirv: {id: {kind: hip, arch: spirv64, vendor: "", os: "", target: generic}, payload: spirv}
    amd-spirv: {id: {kind: hipv4, arch: spirv64, target: amdgcnspirv}, payload: spirv}
    bitcode: {id: {target: gfx906}, payload: bitcode}
    ptx: {id: {kind: openmp, arch: nvptx64, vendor: nvidia, os: cuda, target: sm_70}, payload: text}
    host: {id: {kind: host}, payload: host-elf}
  - &places {alone: {}, first: {after: *sound}, last: {before: *sound}}
cases:
  - id: damaged-kind/$kind/$place/$defect
    about: An entry of $kind with the defect $defect stands $place.
    rules: [$defect.rule, status.degree]
    for:
      kind: {<<: *kinds, code: {object: {target: gfx906}}}
      place: *places
      defect:
        offset-past-end: {rule: bundle.entry-in-bounds, is: offset-past-end}
        size-past-end: {rule: bundle.entry-in-bounds, is: size-past-end}
        wrapping-size: {rule: bundle.entry-in-bounds, is: wrapping-size}
        wrapping-offset: {rule: bundle.entry-in-bounds, is: wrapping-offset}
        overlaps-table: {rule: bundle.no-overlap, is: overlaps-table}
    fixture:
      bundle:
        align: 1
        entries: [$place.before, {id: $kind.id, payload: $kind.payload, object: $kind.object, defect: $defect.is}, $place.after]
  - id: damaged-kind/$kind/overlaps-next
    about: An entry of $kind runs into the code object behind it.
    rules: [bundle.no-overlap, status.degree]
    for: {kind: *kinds}
    fixture: {bundle: {entries: [{id: $kind.id, payload: $kind.payload, defect: overlaps-next}, gfx942, *sound]}}
  - id: damaged-kind/$kind/$place/cut-payload
    about: The file ends inside an entry of $kind that stands $place.
    rules: [bundle.entry-in-bounds, status.degree]
    for: {kind: *kinds, place: {alone: {}, last: {before: *sound}}}
    fixture: {bundle: {entries: [$place.before, $kind], defect: cut-payload}}
  - id: damaged-kind/$kind/in-a-library
    about: In a host library, an entry of $kind leaves the file.
    rules: [bundle.entry-in-bounds, status.degree]
    for: {kind: *kinds}
    fixture: {host: {fatbin: [{entries: [*sound, {id: $kind.id, payload: $kind.payload, defect: size-past-end}]}]}}
  - id: damaged-kind/bitcode/offload-v$version
    about: An image of bitcode leaves an offload binary of version $version.
    rules: [offload.in-bounds, status.degree]
    for: {version: [1, 2]}
    fixture: {offload: {version: $version, images: [*sound, {id: {target: gfx906}, payload: bitcode}], defect: image-past-end}}

  - id: beside/object/$defect
    about: An object with the defect $defect hides no neighbour.
    rules: [$defect.rule, status.degree]
    for:
      defect:
        program-headers-past-end: {rule: elf.in-bounds, is: program-headers-past-end}
        wrong-type: {rule: metadata.types, is: {wrong-type: .name}}
        wrong-element: {rule: metadata.types, is: {wrong-element: amdhsa.kernels}}
        repeated-key: {rule: metadata.unique-keys, is: {repeated-key: .name}}
        deep-metadata: {rule: limit.resources, is: deep-metadata}
        broken-yaml: {rule: note.v2-intact, is: broken-yaml, version: 2}
        cut-isa-note: {rule: note.v2-intact, is: cut-isa-note, version: 2}
        entry-unaligned: {rule: descriptor.entry, is: entry-unaligned}
        entry-before-code: {rule: descriptor.entry, is: entry-before-code}
        entry-past-code: {rule: descriptor.entry, is: entry-past-code}
        segment-larger-in-file: {rule: elf.segments, is: segment-larger-in-file}
        segment-misaligned: {rule: elf.segments, is: segment-misaligned}
        segment-odd-alignment: {rule: elf.segments, is: segment-odd-alignment}
        segments-overlap: {rule: elf.segments, is: segments-overlap}
        no-loadable-segment: {rule: elf.segments, is: no-loadable-segment}
    fixture: {bundle: {entries: [host, {object: {version: $defect.version, defect: $defect.is}}, *sound]}}
  - id: beside/$container/$defect
    about: In a container of the sort $container, an object with the defect $defect hides no neighbour.
    rules: [$defect.rule, status.degree]
    for:
      container: {offload-v1: {version: 1}, offload-v2: {version: 2}}
      defect: &layers
        cut-section-table: {rule: elf.in-bounds, is: cut-section-table}
        long-note: {rule: note.in-bounds, is: long-note}
        cut-metadata: {rule: metadata.well-formed, is: cut-metadata}
    fixture: {offload: {version: $container.version, images: [{object: {defect: $defect.is}}, *sound]}}
  - id: beside/kpack/$defect
    about: In a kpack archive, an object with the defect $defect hides no neighbour.
    rules: [$defect.rule, status.degree]
    for: {defect: *layers}
    fixture: {kpack: {compress: true, entries: [{object: {defect: $defect.is}}, *sound]}}
  - id: beside/compressed/$defect
    about: In a compressed bundle, an object with the defect $defect hides no neighbour.
    rules: [$defect.rule, status.degree]
    for: {defect: *layers}
    fixture: {bundle: {compress: {}, entries: [{object: {defect: $defect.is}}, *sound]}}
  - id: beside/bundle/$row
    about: A bundle with the defect $row hides none before it.
    rules: [$row.rule, status.degree]
    for:
      row:
        total-too-large: {rule: ccob.total-size, compress: {defect: total-too-large}}
        total-too-small: {rule: ccob.total-size, compress: {defect: total-too-small}}
        cut-header: {rule: ccob.total-size, compress: {defect: cut-header}}
        cut-stream: {rule: ccob.total-size, compress: {defect: cut-stream}}
        inflated-huge: {rule: limit.resources, compress: {defect: inflated-huge}}
        long-id: {rule: limit.resources, of_entry: long-id}
        shared-payload: {rule: bundle.no-overlap, defect: shared-payload}
    fixture: {bundles: [{entries: [*sound]}, {entries: [{object: {}, defect: $row.of_entry}], compress: $row.compress, defect: $row.defect}]}
  - id: beside/host/$defect
    about: In an archive, a host file with the defect $defect hides no member before it.
    rules: [$defect.rule, carrier.archive]
    for:
      defect:
        cut-header: {rule: carrier.in-bounds, is: cut-header}
        cut-end: {rule: carrier.in-bounds, is: cut-end}
        fatbin-past-end: {rule: carrier.in-bounds, is: fatbin-past-end}
        code-past-end: {rule: carrier.in-bounds, is: code-past-end}
        program-headers-past-end: {rule: carrier.in-bounds, is: program-headers-past-end}
        wiped-magic: {rule: bundle.magic, is: wiped-magic}
        stale-wrapper: {rule: carrier.wrappers, is: stale-wrapper, quirks: [nobits]}
    fixture: {archive: {members: [*sound, {host: {fatbin: [{entries: [gfx906]}], quirks: $defect.quirks, defect: $defect.is}}]}}
  - id: beside/wheel/kpack-$defect
    about: In a wheel, a kpack archive with the defect $defect hides no member before it.
    rules: [kpack.intact, carrier.wheel]
    for: {defect: [cut-header, cut-table, table-past-end]}
    fixture: {wheel: {members: [*sound, {kpack: {entries: [gfx906], defect: $defect}}]}}
  - id: beside/archive/cut-wheel
    about: In an archive, a wheel that is cut short hides no member before it.
    rules: [carrier.members-intact, carrier.archive]
    fixture: {archive: {members: [*sound, {wheel: {members: [{object: {}}], defect: cut-member}}]}}
  - id: beside/wheel/later-version-and-unnamed-code
    about: A wheel has an offload binary of a later version, and a bundle that only a search finds.
    rules: [offload.known-version, carrier.section-table]
    fixture: {wheel: {members: [{offload: {version: 3, images: [gfx906]}}, {host: {fatbin: [{entries: [gfx906]}], quirks: [no-section-headers]}}]}}
