# yaml-language-server: $schema=../schemas/cases.schema.json
# The ways in which ROCm software ships code outside a fat binary, and what its runtime loads.
schema: 1
anchors:
  - &first {object: {target: gfx1100, kernels: [first]}}
  - &second {object: {target: [gfx90a, xnack-], kernels: [second, third]}}
  - &fourth {object: {target: gfx1100, kernels: [fourth]}}
  - &listed-first {kind: amdgpu, target: {processor: gfx1100}, kernels: [first]}
  - &listed-second {kind: amdgpu, target: {processor: gfx90a, xnack: "off"}, kernels: [second, third]}
  - &listed-fourth {kind: amdgpu, target: {processor: gfx1100}, kernels: [fourth]}
  - &schemes {plain: {compress: false}, zstd: {compress: true}}
  - &no {load: {verdict: "no"}}
  - &best {load: {verdict: best}}
cases:
  - id: kpack/$scheme/$order
    about: Each key and target has its own object, found by its ordinal.
    rules: [kpack.layout, kpack.intact, kpack.known-version]
    for: {scheme: *schemes, order: {in-order: {reversed: false}, reversed: {reversed: true}}}
    fixture: {kpack: {entries: [*first, *second, *fourth], compress: $scheme.compress, reversed: $order.reversed}}
    expect: {status: complete, objects: [*listed-first, *listed-second, *listed-fourth]}
  - id: kpack/$scheme/payloads
    about: A payload is the bytes that its blob names, or that its frame inflates to.
    rules: [kpack.layout]
    for: {scheme: *schemes}
    needs: [payload]
    fixture:
      kpack:
        entries: [{object: {target: gfx942, quirks: [trailing-zeros]}}, {object: {target: gfx950, quirks: [magics-inside]}}]
        compress: $scheme.compress
        reversed: true
  - id: kpack/$scheme/empty
    about: An archive without entries is sound.
    rules: [kpack.layout, kpack.intact]
    for: {scheme: *schemes}
    fixture: {kpack: {compress: $scheme.compress}}
    expect: {status: [complete, no-code], objects: []}
  - id: kpack/generic-target
    about: A target ID of the table keeps its hyphens and its features.
    rules: [kpack.layout, target.generic-name]
    fixture: {kpack: {entries: [[gfx9-4-generic, sramecc+, xnack-]]}}
    expect:
      status: complete
      objects:
        - {target: {processor: gfx9-4-generic, sramecc: "on", xnack: "off"}, declared: {bundle: "gfx9-4-generic:sramecc+:xnack-"}}
  - id: kpack/in-a-wheel
    about: A wheel for one GPU holds an archive and no library.
    rules: [kpack.layout, carrier.wheel]
    fixture: {wheel: {members: [{kpack: {entries: [*first, *fourth], compress: true}}]}}
    expect: {status: complete, objects: [*listed-first, *listed-fourth]}
  - id: kpack/damaged/$defect
    about: An archive with the defect $defect has nothing that must be listed.
    rules: [kpack.intact, status.degree]
    for: {defect: [cut-header, cut-table, table-past-end]}
    fixture: {kpack: {entries: [*first], defect: $defect}}
    expect: {status: [malformed, partial]}
  - id: kpack/damaged/$row
    about: The last entry has the defect $row, and the first is still read.
    rules: [kpack.intact]
    for:
      row:
        ordinal-past-end: {defect: ordinal-past-end, compress: false}
        frame-past-end: {defect: ordinal-past-end, compress: true}
        payload-past-end: {defect: payload-past-end, compress: false}
        wrong-size: {defect: wrong-size, compress: true}
        broken-frame: {defect: broken-frame, compress: true}
    fixture: {kpack: {entries: [*first, *second], compress: $row.compress, defect: $row.defect}}
    expect: {status: partial, objects: [*listed-first, {status: [malformed, partial], optional: true}]}
  - id: kpack/version-2
    about: An archive from the future is not read as if it were of version 1.
    rules: [kpack.known-version]
    fixture: {kpack: {entries: [*first], version: 2}}
    expect: {status: [unsupported, malformed]}
  - id: kpack/mislabelled
    about: The table's target ID is a declaration, and can conflict with the code.
    rules: [declared.conflict, kpack.layout]
    fixture: {kpack: {entries: [{id: {target: gfx1100}, object: {target: gfx1030}}]}}
  - id: kpack/device/$scheme-$device
    about: On $device, each key of a $scheme archive has its own best object.
    rules: [kpack.layout, load.processor]
    for:
      scheme: *schemes
      device:
        gfx1100: {id: gfx1100, verdicts: [*best, *no, *best]}
        gfx90a-xnack-off: {id: [gfx90a, sramecc+, xnack-], verdicts: [*no, *best, *no]}
        gfx90a-xnack-on: {id: [gfx90a, sramecc+, xnack+], verdicts: [*no, *no, *no]}
    fixture: {kpack: {entries: [*first, *second, *fourth], compress: $scheme.compress}}
    device: $device.id
    expect: {status: complete, objects: $device.verdicts}
  - id: kpack/selected
    about: A selection keeps the objects of each key that have its target.
    rules: [kpack.layout, select.exact]
    fixture: {kpack: {entries: [*first, *second, *fourth], compress: true}}
    targets: [gfx1100]

  - id: wrappers/$format-$stride
    about: A library of format $format registers two bundles, with records $stride bytes apart.
    rules: [carrier.wrappers, bundle.concatenated]
    for: {format: [elf, pe], stride: [24, 64]}
    fixture: {host: {format: $format, wrapper_stride: $stride, fatbin: [{entries: [host, *first]}, {entries: [host, *fourth]}]}}
    expect: {status: complete, objects: [host, *listed-first, host, *listed-fourth]}
  - id: wrappers/split-and-padded
    about: Each record of a split library is rewritten, and they lie 64 bytes apart.
    rules: [carrier.wrappers, kpack.split]
    fixture: {host: {split: true, quirks: [nobits], wrapper_stride: 64, fatbin: [{entries: [host, *first], more_bundles: 1}]}}
    expect: {status: no-code, objects: []}
  - id: wrappers/stale/$library-$stride
    about: A $library library has no bytes in its fat binary, and the second record, at $stride, still registers a bundle.
    rules: [carrier.wrappers]
    for: {library: {split: true, whole: false}, stride: [24, 64]}
    fixture:
      host: {split: $library, quirks: [nobits], wrapper_stride: $stride, defect: stale-wrapper, fatbin: [{entries: [host, *first], more_bundles: 1}]}
    expect: {status: [malformed, partial]}

  - id: split/$format
    about: What a split library has left of its fat binary is no damage.
    rules: [kpack.split, bundle.magic]
    for: {format: [elf, pe, pe32]}
    fixture: {host: {format: $format, split: true, fatbin: [{entries: [host, *first]}]}}
    expect: {status: [no-code, complete], objects: [], more_objects: true}
  - id: split/nobits
    about: A large split library has no bytes left in its fat binary.
    rules: [kpack.split, carrier.nobits]
    fixture: {host: {split: true, quirks: [nobits], fatbin: [{entries: [host, *first]}]}}
    expect: {status: no-code, objects: []}
  - id: split/not-split
    about: A library without the marker keeps its code in its fat binary.
    rules: [kpack.split]
    needs: [kpack]
    fixture: {host: {format: pe, fatbin: [{entries: [host, *first]}]}}
    expect: {status: complete, objects: [host, *listed-first]}

  - id: embedded/objects/$format
    about: Three code objects lie unaligned in ordinary data, and the first two touch.
    rules: [carrier.embedded]
    for: {format: [elf, elf-object, coff, pe, mach-o]}
    fixture: {host: {format: $format, embedded: [*first, *second, *fourth]}}
    expect: {status: complete, objects: [*listed-first, *listed-second, *listed-fourth]}
  - id: embedded/size/$quirk
    about: An embedded object with the quirk $quirk ends with the last of its parts, and nothing inside it starts another.
    rules: [carrier.embedded]
    for: {quirk: [section-after-table, large-bss, magics-inside]}
    needs: [payload]
    fixture: {host: {embedded: [{object: {target: gfx942, quirks: [$quirk]}}, *first]}}
  - id: embedded/beside-a-fat-binary
    about: The objects of the fat binary are listed once, and those in ordinary data too.
    rules: [carrier.embedded]
    fixture: {host: {fatbin: [{entries: [host, *first]}], embedded: [*second]}}
    expect: {status: complete, objects: [host, *listed-first, *listed-second]}
  - id: embedded/stray-headers/$format
    about: An ELF header and a bundle's table with nothing behind them are no objects, and no damage.
    rules: [carrier.embedded, carrier.no-code]
    for: {format: [elf, pe]}
    fixture: {host: {format: $format, quirks: [decoy], embedded: [*first]}}
    expect: {status: complete, objects: [*listed-first]}
  - id: embedded/bundle/$form
    about: A program has a $form bundle in its data, to load by itself.
    rules: [carrier.embedded]
    for: {form: {plain: {}, zstd: {compress: {}}, zlib: {compress: {version: 2, method: zlib}}}}
    fixture: {host: {embedded: [{bundle: {entries: [host, *first, *second], compress: $form.compress}}, *fourth]}}
    expect: {status: complete, objects: [host, *listed-first, *listed-second, *listed-fourth]}

  - id: load/runtime/$quirk
    about: The runtime does not load an object with the quirk $quirk.
    rules: [load.runtime]
    for:
      quirk:
        stripped: {is: stripped}
        no-section-headers: {is: no-section-headers, or: [partial, malformed]}
        no-note: {is: no-note, or: [partial, malformed]}
    fixture: {bundle: {entries: [host, {object: {target: gfx1100, quirks: [$quirk.is]}}, gfx11-generic]}}
    device: gfx1100
    expect: {status: [complete, $quirk.or...], objects: [host, *no, *best]}
  - id: load/relocation/$row-$n
    about: An object loads only if each symbol that a relocation names is defined; here one is $row, after $n others.
    rules: [load.runtime]
    for: {row: {defined: {quirk: relocations, own: best, generic: "yes"}, undefined: {quirk: undefined-relocation, own: "no", generic: best}}, n: [0, 300]}
    fixture: {bundle: {entries: [{object: {target: gfx1100, quirks: [$row.quirk], more_symbols: $n}}, gfx11-generic]}}
    device: gfx1100
    expect: {status: complete, objects: [{load: {verdict: $row.own}}, {load: {verdict: $row.generic}}]}
  - id: load/runtime/v2-has-sramecc-off
    about: No v2 ISA version stands for sramecc on, whatever `e_flags` says.
    rules: [load.runtime]
    corpus: raw-v2-gfx906-isa-name-gfx907-llvm14.co
    needs: [bare, v2]
    device: [gfx906, sramecc-, xnack+]
    expect: {objects: [*best]}
  - id: load/runtime/openmp-bitcode
    about: OpenMP's runtime compiles the bitcode of a library for its own processor.
    rules: [load.runtime]
    fixture:
      host:
        offload: {offload_kind: 1, images: [{id: {target: gfx90a}, payload: bitcode}, {id: {target: gfx942}, payload: bitcode}]}
    device: [gfx90a, sramecc+, xnack-]
    expect: {objects: [{load: {verdict: jit}}, *no]}

  - id: entry-id/vendor-hsa
    about: LLVM's own tests bundle this vendor.
    rules: [triple.unknown-fields]
    fixture: {bundle: {entries: [{id: {vendor: hsa}, object: {target: gfx942, kernels: [first]}}]}}
    expect: {status: complete, objects: [{target: {processor: gfx942}, kernels: [first]}]}
  - id: unread/text
    about: Text that starts like a container's magic is none.
    rules: [carrier.no-code, carrier.unread]
    fixture: {plain: text}
    patch: [{at: 0, text: "7z KPAK"}]
    expect: {status: no-code, objects: []}
