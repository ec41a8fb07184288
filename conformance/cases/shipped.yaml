# yaml-language-server: $schema=../schemas/cases.schema.json
# The shapes of shipped libraries, with our own names. To keep the suite fast, one object of a bundle has the real
# count of kernels and the real size, and the others are small.
schema: 1
anchors:
  - &old-host {id: {kind: host, fields: 3}}
  - &templates {kernels: [{name: _Z10k_quantizeI6__halfLi4096EEvPT_, name_length: 105, args: 32, code_size: 22328}, {name: _Z6k_copy, name_length: 66, args: 8}], more_kernels: 149, quirks: [merged-constants]}
cases:
  - id: shipped/rocrand
    about: As in rocRAND 5.3, a v4 object of 1.8 MB has 80 kernels, and one processor has two entries.
    rules: [size.shipped]
    for: {k: {v4: [{name: _ZN3rng8generateIjEEvPT_m, name_length: 159, args: 5}]}}
    fixture:
      host:
        fatbin:
          - align: 4096
            entries:
              - *old-host
              - object: {version: 4, target: gfx1030, kernels: $k, more_kernels: 79, size: 1812792}
              - object: {version: 4, target: gfx803, kernels: $k}
              - object: {version: 4, target: [gfx900, xnack-], kernels: $k}
              - object: {version: 4, target: [gfx906, xnack-], kernels: $k}
              - object: {version: 4, target: [gfx908, xnack-], kernels: $k}
              - object: {version: 4, target: [gfx90a, xnack+], kernels: $k}
              - object: {version: 4, target: [gfx90a, xnack-], kernels: $k}
  - id: shipped/rocsparse
    about: As in rocSPARSE 5.3, 111 bundles of 7 objects follow one another.
    rules: [size.shipped, bundle.concatenated]
    fixture: {host: {fatbin: [{align: 4096, entries: [*old-host, {object: {version: 4, target: gfx1030}}], more_entries: 6, more_bundles: 110}]}}
  - id: shipped/cupy
    about: As in CuPy for ROCm 4.0, a v3 object has 417 kernels with names of 128 to 255 bytes, under a triple of three fields.
    rules: [size.shipped, triple.three-fields]
    fixture:
      host:
        fatbin:
          - align: 1
            entries:
              - *old-host
              - id: {fields: 3}
                object:
                  version: 3
                  target: gfx803
                  kernels: [{name: _ZN4prim4scanI, name_length: 255, args: 15}, {name: _ZN4prim6reduceI, name_length: 223, args: 2}]
                  more_kernels: 415
              - {id: {fields: 3}, object: {version: 3, target: gfx906}}
  - id: shipped/bitsandbytes-$row
    about: "As in bitsandbytes 0.50, two compressed bundles have v6 objects for many GPUs, in frames with a window of many MiB: $row."
    rules: [size.shipped, ccob.layout]
    for:
      row:
        rocm-7.0: {format: elf, version: 2, more: 14, size: 9000000}
        rocm-7.15: {format: elf, version: 3, more: 24, size: 17000000}
        windows: {format: pe, version: 3, more: 6, size: 918712}
    fixture:
      host:
        format: $row.format
        fatbin:
          - align: 4096
            compress: {version: $row.version, level: 3, window_log: 27}
            entries: [host, {object: {version: 6, target: gfx1030, size: $row.size, <<: *templates}}, {object: {version: 6, target: gfx950}}]
          - align: 4096
            compress: {version: $row.version, level: 3, window_log: 27}
            entries: [host, {object: {version: 6, target: gfx950}}]
            more_entries: $row.more
  - id: shipped/kernel-library
    about: As in a library of generated kernels, a bare object has 1,100 of them, and one name has 1,006 bytes.
    rules: [size.shipped, kernel.list]
    fixture: {object: {target: gfx942, kernels: [{name: fused, name_length: 1006}, {name: gemm, name_length: 100}], more_kernels: 1098}}
  - id: shipped/merged-constants
    about: As in bitsandbytes 0.50, the section of the descriptors has constants too, and so the flag SHF_MERGE.
    rules: [elf.merged-constants]
    fixture: {object: {target: gfx908, quirks: [merged-constants], kernels: [k]}}
    expect: {status: complete, objects: [{kernels: [k]}]}
