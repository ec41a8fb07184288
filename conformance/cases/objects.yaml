# Code objects: the header, notes, metadata, kernels and descriptors.
schema: 1
cases:
  - id: version/v$version
    about: EI_ABIVERSION gives code object v$version.
    rules: [elf.version, elf.known-version, elf.class, elf.in-bounds, elf.type, metadata.version, status.sound]
    for: {version: [2, 3, 4, 5, 6]}
    fixture: {object: {version: $version}}
    expect: {status: complete, objects: [{code_object_version: $version, kind: amdgpu, status: complete}]}
  - id: version/future-$version
    about: A newer object is unsupported, with its number.
    rules: [elf.known-version]
    for: {version: [7, 101, 257]}
    fixture: {object: {version: $version}}
    expect: {status: unsupported, objects: [{code_object_version: $version, status: unsupported}]}
  - id: version/future-beside-current
    about: A newer object hides no neighbour.
    rules: [elf.known-version]
    fixture: {bundle: {entries: [{object: {version: 7, target: gfx1201}}, {object: {kernels: [k]}}]}}
    expect: {status: partial, objects: [{status: unsupported, optional: true}, {status: complete, kernels: [k]}]}
  - id: version/header-beats-metadata/v$version
    about: amdhsa.version does not give the code object version.
    rules: [metadata.version, elf.version]
    for: {version: [3, 4, 5, 6]}
    fixture: {object: {version: $version, quirks: [other-metadata-version], kernels: [k]}}
    expect: {status: complete, objects: [{code_object_version: $version, kernels: [k]}]}
  - id: version/os-$os
    about: Only HSA has code object versions; the processor is still in e_flags.
    rules: [elf.os-abi, flags.non-hsa]
    for: {os: [pal, mesa, none]}
    fixture: {object: {os: $os, type: rel, target: [gfx906, +xnack]}}
    expect: {status: complete, objects: [{code_object_version: null, target: {processor: gfx906, xnack: on}, kernels: []}]}

  - id: dynamic-stack/v5
    about: A v5 kernel with a dynamic stack has a fixed size of 0, which is only a lower bound.
    rules: [kernel.dynamic-stack]
    fixture: {object: {version: 5, target: gfx1030, kernels: [{name: call, uses_dynamic_stack: true}]}}
    expect:
      status: complete
      objects: [{kernels: [{name: call, uses_dynamic_stack: true, private_segment_fixed_size: 0}]}]
  - id: dynamic-stack/v4-twin
    about: Its v4 twin has a guess of 16384 and no key, and only the descriptor's bit says why.
    rules: [kernel.dynamic-stack-v4, kernel.absent-keys]
    fixture:
      object: {version: 4, target: gfx1030, quirks: [descriptor-dynamic-stack], kernels: [{name: call, private_segment_fixed_size: 16384}]}
    expect:
      objects: [{kernels: [{name: call, uses_dynamic_stack: [null, false, true], private_segment_fixed_size: 16384}]}]
  - id: dynamic-stack/v4-large-and-fixed
    about: A large private segment is no sign of a dynamic stack.
    rules: [kernel.dynamic-stack-v4, kernel.absent-keys]
    fixture: {object: {version: 4, target: gfx1030, kernels: [{name: big, private_segment_fixed_size: 16384}]}}
    expect: {objects: [{kernels: [{name: big, uses_dynamic_stack: [null, false]}]}]}
  - id: dynamic-stack/control
    about: A false flag is false, and a size is then exact.
    rules: [kernel.dynamic-stack]
    fixture: {object: {version: 5, kernels: [{name: leaf, uses_dynamic_stack: false, private_segment_fixed_size: 16}]}}
    expect: {objects: [{kernels: [{name: leaf, uses_dynamic_stack: false, private_segment_fixed_size: 16}]}]}
  - id: dynamic-stack/per-kernel
    about: Each kernel has its own flag.
    rules: [kernel.dynamic-stack]
    fixture:
      object: {version: 6, kernels: [{name: a, uses_dynamic_stack: true, private_segment_fixed_size: 16}, b, {name: c, uses_dynamic_stack: false}]}
    expect:
      objects: [{kernels: [{name: a, uses_dynamic_stack: true}, {name: b, uses_dynamic_stack: false}, {name: c, uses_dynamic_stack: false}]}]
  - id: dynamic-stack/key-in-v4
    about: ROCm ships v4 objects that have the key.
    rules: [kernel.dynamic-stack-v4]
    fixture: {object: {version: 4, kernels: [{name: k, uses_dynamic_stack: false}]}}
    expect: {objects: [{kernels: [{name: k, uses_dynamic_stack: false}]}]}

  - id: kernels/own-figures
    about: Each kernel has its own figures.
    rules: [kernel.required-figures, kernel.power-of-two, descriptor.agrees, descriptor.layout, descriptor.present]
    fixture:
      object:
        target: gfx90a
        kernels:
          - {name: a, args: 2, group_segment_fixed_size: 1024, sgpr_count: 18, vgpr_count: 15, agpr_count: 3, sgpr_spill_count: 1, vgpr_spill_count: 2}
          - {name: b, args: 5, private_segment_fixed_size: 48, sgpr_count: 96, vgpr_count: 200, kernarg_segment_align: 16, max_flat_workgroup_size: 1024}
    expect:
      objects:
        - kernels:
            - {name: a, symbol: a.kd, arg_count: 2, kernarg_segment_size: 16, kernarg_segment_align: 8, group_segment_fixed_size: 1024,
               private_segment_fixed_size: 0, sgpr_count: 18, vgpr_count: 15, agpr_count: 3, sgpr_spill_count: 1, vgpr_spill_count: 2,
               wavefront_size: 64, max_flat_workgroup_size: 256}
            - {name: b, symbol: b.kd, arg_count: 5, kernarg_segment_size: 40, kernarg_segment_align: 16, group_segment_fixed_size: 0,
               private_segment_fixed_size: 48, sgpr_count: 96, vgpr_count: 200, max_flat_workgroup_size: 1024}
  - id: kernels/sgprs-from-metadata
    about: On gfx1030 the descriptor's scalar register field is 0, and .sgpr_count gives the count.
    rules: [kernel.figures]
    fixture: {object: {target: gfx1030, kernels: [{name: k, sgpr_count: 40, wavefront_size: 32}]}}
    expect: {objects: [{kernels: [{name: k, sgpr_count: 40, wavefront_size: 32}]}]}
  - id: kernels/absent-is-null
    about: An absent optional key is null or 0, and nothing else.
    rules: [kernel.absent-keys, metadata.disputed-keys]
    fixture: {object: {omit: [.sgpr_spill_count, .vgpr_spill_count, .args], kernels: [{name: k, sgpr_count: 9, vgpr_count: 5}]}}
    expect:
      objects: [{kernels: [{name: k, agpr_count: &absent [null, 0], sgpr_spill_count: *absent, vgpr_spill_count: *absent, arg_count: *absent}]}]
  - id: kernels/zero-is-not-null
    about: A key that is 0, and an empty argument list, are 0.
    rules: [kernel.required-figures]
    fixture: {object: {kernels: [{name: k, args: 0, agpr_count: 0, vgpr_spill_count: 0}]}}
    expect: {objects: [{kernels: [{name: k, agpr_count: 0, vgpr_spill_count: 0, arg_count: 0, kernarg_segment_size: 0}]}]}
  - id: kernels/large-figures
    about: A size can need all 32 bits.
    rules: [kernel.required-figures]
    fixture: {object: {kernels: [{name: k, private_segment_fixed_size: 4294967280, group_segment_fixed_size: 163840}]}}
    expect: {objects: [{kernels: [{name: k, private_segment_fixed_size: 4294967280, group_segment_fixed_size: 163840}]}]}
  - id: kernels/names/$row
    about: The kernels are the elements of the list, by their own names.
    rules: [kernel.list, kernel.named, note.present]
    for:
      row:
        none: []
        unsorted: [zeta, alpha, mid]
        prefixes: [k, kk, kkk]
        like-keys: [.name, amdhsa.kernels, .symbol]
        mangled: [_ZN6thrust4cuda6detail13kernel_agentINS_10plusIfEEEEvT_]
        like-numbers: ["1", "true", "null"]
        not-ascii: [größe, 核]
        longer-than-a-fixstr: [a_name_of_exactly_thirty_2_bytes, a_name_of_just_thirty_one_bytes]
        more-than-a-fixarray: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q]
    fixture: {object: {kernels: $row}}
    expect: {status: complete, objects: [{kernels: $row}]}
  - id: kernels/argument-names
    about: An argument's .name, which comes first in the bytes, is not a kernel's.
    rules: [kernel.list]
    fixture: {object: {kernels: [{name: k, args: 3}]}}
    expect: {objects: [{kernels: [k]}]}
  - id: kernels/hidden-arguments/$row
    about: Hidden arguments count with the visible ones.
    rules: [kernel.arguments, kernel.argument-kind]
    for: {row: {v3: {version: 3, count: 16}, v4: {version: 4, count: 16}, v5: {version: 5, count: 31}, v6: {version: 6, count: 31}}}
    fixture: {object: {version: $row.version, kernels: [{name: k, args: 7, hidden_args: true}]}}
    expect: {status: complete, objects: [{kernels: [{name: k, arg_count: $row.count}]}]}
  - id: kernels/odd-figure/$row
    about: A figure that should be a power of two is not rounded.
    rules: [kernel.power-of-two]
    for:
      row:
        alignment: {kernel: &odd-alignment {name: k, kernarg_segment_align: 12}, right: *odd-alignment}
        # The descriptor can only say 32 or 64.
        wavefront: {kernel: {name: k, wavefront_size: 48}, right: {name: k, wavefront_size: [48, 64]}}
    fixture: {object: {kernels: [$row.kernel]}}
    expect: {status: [complete, partial, malformed], objects: [{kernels: [$row.right]}]}
  - id: kernels/descriptor-differs
    about: Where the descriptor differs, its size or that of the metadata is reported.
    rules: [descriptor.agrees]
    fixture: {object: {quirks: [descriptor-group-size], kernels: [{name: k, group_segment_fixed_size: 256}]}}
    expect: {status: [complete, partial, malformed], objects: [{kernels: [{name: k, group_segment_fixed_size: [256, 272]}]}]}
  - id: kernels/v2
    about: In v2 the kernels are in YAML, under other names.
    rules: [note.v2-metadata, note.v2-intact]
    fixture:
      object: {version: 2, kernels: [{name: fill, args: 2, sgpr_count: 10, vgpr_count: 3, group_segment_fixed_size: 64}, "it's"]}
    expect:
      objects:
        - kernels:
            - {name: fill, symbol: fill@kd, arg_count: 2, kernarg_segment_size: 16, sgpr_count: 10, vgpr_count: 3, group_segment_fixed_size: 64}
            - "it's"
  - id: kernels/v2-dynamic-stack
    about: v2 calls the flag IsDynamicCallStack.
    rules: [kernel.dynamic-stack-v4]
    fixture: {object: {version: 2, kernels: [{name: k, uses_dynamic_stack: true}]}}
    expect: {objects: [{kernels: [{name: k, uses_dynamic_stack: true}]}]}
  - id: v2-isa/$row
    about: The ISA version note names the processor, and may fix xnack.
    rules: [$row.rule, note.v2-isa]
    for:
      row:
        stepping-7: {object: {version: 2, target: [gfx906, +xnack], e_flags: 0}, target: {processor: gfx906, sramecc: off, xnack: on}}
        stepping-1: {object: {version: 2, target: [gfx900, +xnack], e_flags: 0}, target: {processor: gfx900, xnack: on}}
        stepping-0: {object: {version: 2, target: gfx900, e_flags: 0}, target: {processor: gfx900, xnack: off}}
        trap-handler-bit: {object: {version: 2, target: gfx902, e_flags: 2}, target: {processor: gfx902, xnack: off}}
        xnack-bit: {rule: flags.v2, object: {version: 2, target: [gfx900, +xnack], quirks: [short-flags, even-stepping]}, target: {processor: gfx900, xnack: on}}
        8.0.0: {object: {version: 2, target: gfx802, quirks: [short-flags, old-stepping]}, target: {processor: gfx802}}
        8.0.4: {object: {version: 2, target: gfx803, quirks: [short-flags, old-stepping]}, target: {processor: gfx803}}
    fixture: {object: $row.object}
    expect: {status: complete, objects: [{target: $row.target, declared: {note: null}}]}

  - id: notes/several/$row
    about: The kernels are those of all the notes.
    rules: [note.several, note.mergeable]
    for:
      row:
        two: {first: [a], more: [{kernels: [b]}], all: [a, b]}
        three: {first: [c, a], more: [{kernels: [d]}, {kernels: [b, e]}], all: [c, a, d, b, e]}
        first-is-empty: {first: [], more: [{kernels: [a]}, {kernels: [b]}], all: [a, b]}
        last-is-empty: {first: [a], more: [{}], all: [a]}
        equal-printf: {first: [a], printf: ["1:1:4:%d"], more: [{kernels: [b], printf: ["1:1:4:%d"]}], all: [a, b]}
    fixture: {object: {kernels: $row.first, printf: $row.printf, more_notes: $row.more}}
    expect: {status: complete, objects: [{kernels: $row.all, consistency: consistent}]}
  - id: notes/other-printf
    about: Where the printf tables of two notes differ, no kernel is dropped without a word.
    rules: [note.mergeable]
    fixture: {object: {kernels: [a], printf: ["1:0:one"], more_notes: [{kernels: [b], printf: ["1:0:two"]}]}}
    expect: {status: [complete, partial, malformed], objects: [{kernels: [a, b]}]}
  - id: notes/found/$row
    about: The notes are found, and each kernel is listed once.
    rules: [$row.rule, note.layout, note.in-bounds]
    for:
      row:
        by-both-routes: {rule: note.program-headers, quirks: []}
        by-program-headers: {rule: note.program-headers, quirks: [no-section-headers], or: &refused [partial, malformed]}
        in-several-sections: {rule: note.several, quirks: [note-sections]}
        in-several-segments: {rule: note.program-headers, quirks: [note-sections, no-section-headers], or: *refused}
        in-a-section-aligned-to-8: {rule: note.section-alignment, quirks: [notes-aligned-to-8], or: *refused}
        among-others: {rule: note.owner-and-type, quirks: [other-notes]}
        beside-a-large-bss: {rule: elf.nobits, quirks: [large-bss]}
    fixture: {object: {quirks: $row.quirks, kernels: [first]}}
    expect: {status: [complete, $row.or...], objects: [{kernels: [first]}]}
  - id: notes/none
    about: Hand-written assembly may have no metadata.
    rules: [note.present]
    fixture: {object: {target: gfx906, quirks: [no-note]}}
    expect: {status: [complete, partial, malformed], objects: [{target: {processor: gfx906}, declared: {note: null}, kernels: []}]}
  - id: metadata/has-target
    about: amdhsa.target is reported whole, as written.
    rules: [metadata.target, metadata.target-present, metadata.required-keys, metadata.types, metadata.unique-keys,
            metadata.well-formed, limit.resources]
    fixture: {object: {version: 4, target: [gfx90a, xnack+, sramecc-], note: {env: unknown, target: [gfx90a, sramecc-, xnack+]}}}
    expect: {objects: [{declared: {note: "amdgcn-amd-amdhsa-unknown-gfx90a:sramecc-:xnack+"}}]}

  - id: encoding/v$version/$encoding-$keys
    about: MessagePack in the $encoding encoding, with $keys keys.
    rules: [metadata.encodings]
    for:
      version: [3, 4, 5]
      encoding: [shortest, wide8, wide16, wide32, wide64, signed, signed64]
      keys: {sorted: [optional-keys], reversed: [optional-keys, reversed-keys]}
    fixture: {object: {version: $version, encoding: $encoding, quirks: $keys}}
  - id: quirk/v$version-$type/$quirk
    about: A v$version object of type $type with the quirk $quirk.
    rules: [$quirk.rule]
    for:
      version: [3, 4, 5, 6]
      type: [dyn, rel]
      quirk:
        entry-point: {rule: elf.type, is: entry-point}
        extended-numbering: {rule: elf.extended-numbering, is: extended-numbering}
        no-symbols: {rule: descriptor.no-symbols, is: no-symbols}
        large-bss: {rule: elf.nobits, is: large-bss}
        no-note: {rule: note.present, is: no-note}
        notes-aligned-to-8: {rule: note.section-alignment, is: notes-aligned-to-8}
        other-notes: {rule: note.owner-and-type, is: other-notes}
        vendor-keys: {rule: metadata.vendor-keys, is: vendor-keys}
        extension-values: {rule: metadata.extension-values, is: extension-values}
        optional-keys: {rule: metadata.optional-keys, is: optional-keys}
        documented-keys: {rule: metadata.disputed-keys, is: documented-keys}
        unknown-value-kind: {rule: kernel.argument-kind, is: unknown-value-kind}
        v5-value-kind: {rule: kernel.argument-kind, is: v5-value-kind}
        descriptor-group-size: {rule: descriptor.agrees, is: descriptor-group-size}
        descriptor-private-size: {rule: descriptor.agrees, is: descriptor-private-size}
        descriptor-kernarg-size: {rule: descriptor.agrees, is: descriptor-kernarg-size}
        descriptor-no-kernarg-size: {rule: descriptor.agrees, is: descriptor-no-kernarg-size}
        descriptor-wavefront: {rule: descriptor.agrees, is: descriptor-wavefront}
        descriptor-dynamic-stack: {rule: descriptor.agrees, is: descriptor-dynamic-stack}
        descriptor-misaligned: {rule: descriptor.layout, is: descriptor-misaligned}
        descriptor-short: {rule: descriptor.layout, is: descriptor-short}
    fixture: {object: {version: $version, type: $type, target: gfx1030, quirks: [$quirk.is]}}
  - id: quirk/linked/$tables-$descriptor
    about: A linked object whose symbols are found by $tables, with a $descriptor descriptor.
    rules: [$tables.rule, descriptor.agrees]
    for:
      tables:
        dynsym: {rule: descriptor.dynamic-symbols, quirks: [stripped]}
        hash: {rule: note.program-headers, quirks: [no-section-headers]}
        gnu-hash: {rule: note.program-headers, quirks: [no-section-headers, gnu-hash]}
      descriptor: {sound: [], differing: [descriptor-private-size], misaligned: [descriptor-misaligned]}
    fixture: {object: {quirks: [$tables.quirks..., $descriptor...], more_notes: [{kernels: [later]}]}}
  - id: quirk/v2/$quirk
    about: A v2 object with the quirk $quirk.
    rules: [note.v2-metadata]
    for: {quirk: [nul-after-yaml, other-notes, no-section-headers, note-sections, no-symbols, no-note]}
    fixture: {object: {version: 2, target: gfx803, quirks: [$quirk]}}
  - id: quirk/executable
    about: An ET_EXEC code object is still read.
    rules: [elf.type]
    fixture: {object: {type: exec}}
  - id: omitted-key/v$version/$key
    about: The metadata of a v$version object lacks $key.
    rules: [metadata.required-keys, kernel.absent-keys]
    for:
      version: [3, 5]
      key: [amdhsa.version, amdhsa.kernels, .symbol, .kernarg_segment_size, .kernarg_segment_align, .group_segment_fixed_size,
            .private_segment_fixed_size, .wavefront_size, .sgpr_count, .vgpr_count, .max_flat_workgroup_size, .args,
            .args.size, .args.offset, .args.value_kind]
    fixture: {object: {version: $version, omit: [$key]}}
