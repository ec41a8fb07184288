# What it takes to launch a kernel: its arguments, its descriptor, its registers and its code.
schema: 1
anchors:
  - &damaged [partial, malformed]
  - &refusable [complete, partial, malformed]
cases:
  - id: args/$row
    about: $row.about
    rules: [kernel.argument-places, kernel.argument-bounds]
    for:
      row:
        struct-after-int:
          about: A struct of 24 bytes lies at offset 4, since its members need no more.
          args: [{offset: 0, size: 4, value_kind: by_value}, {offset: 4, size: 24, value_kind: by_value}]
        hidden-at-201:
          about: A hidden argument follows 201 bytes without padding.
          args: [{offset: 0, size: 201, value_kind: by_value}, {offset: 201, size: 8, value_kind: hidden_global_offset_x}]
        over-aligned:
          about: An argument of 4 bytes is aligned to 64.
          args: [{offset: 0, size: 1, value_kind: by_value}, {offset: 64, size: 4, value_kind: by_value}, {offset: 72, size: 8, value_kind: global_buffer}]
        bytes:
          about: Arguments of 1 and 2 bytes are packed.
          args: [{offset: 0, size: 1, value_kind: by_value}, {offset: 1, size: 1, value_kind: by_value}, {offset: 2, size: 2, value_kind: by_value}]
        empty-struct:
          about: An argument without bytes shares its offset with the next.
          args: [{offset: 0, size: 8, value_kind: global_buffer}, {offset: 8, size: 0, value_kind: by_value}, {offset: 8, size: 4, value_kind: by_value}]
        empty-inside-another:
          about: An argument without bytes overlaps nothing.
          args: [{offset: 0, size: 16, value_kind: by_value}, {offset: 8, size: 0, value_kind: by_value}]
        out-of-order:
          about: The list of arguments need not be in the order of their offsets.
          args: [{offset: 8, size: 8, value_kind: global_buffer}, {offset: 0, size: 4, value_kind: by_value}]
        visible-kinds:
          about: Each kind of visible argument is reported by its own word.
          args:
            - {offset: 0, size: 8, value_kind: global_buffer}
            - {offset: 8, size: 4, value_kind: dynamic_shared_pointer}
            - {offset: 16, size: 8, value_kind: sampler}
            - {offset: 24, size: 8, value_kind: image}
            - {offset: 32, size: 8, value_kind: pipe}
            - {offset: 40, size: 8, value_kind: queue}
        hidden-block-of-v5:
          about: The hidden arguments of v5 have sizes of 2, 4 and 8, with gaps between them.
          args:
            - {offset: 0, size: 4, value_kind: by_value}
            - {offset: 8, size: 4, value_kind: hidden_block_count_x}
            - {offset: 12, size: 4, value_kind: hidden_block_count_y}
            - {offset: 16, size: 4, value_kind: hidden_block_count_z}
            - {offset: 20, size: 2, value_kind: hidden_group_size_x}
            - {offset: 22, size: 2, value_kind: hidden_group_size_y}
            - {offset: 24, size: 2, value_kind: hidden_group_size_z}
            - {offset: 26, size: 2, value_kind: hidden_remainder_x}
            - {offset: 28, size: 2, value_kind: hidden_remainder_y}
            - {offset: 30, size: 2, value_kind: hidden_remainder_z}
            - {offset: 48, size: 8, value_kind: hidden_global_offset_x}
            - {offset: 56, size: 8, value_kind: hidden_global_offset_y}
            - {offset: 64, size: 8, value_kind: hidden_global_offset_z}
            - {offset: 72, size: 2, value_kind: hidden_grid_dims}
            - {offset: 80, size: 8, value_kind: hidden_printf_buffer}
            - {offset: 88, size: 8, value_kind: hidden_hostcall_buffer}
            - {offset: 96, size: 8, value_kind: hidden_multigrid_sync_arg}
            - {offset: 104, size: 8, value_kind: hidden_heap_v1}
            - {offset: 112, size: 8, value_kind: hidden_default_queue}
            - {offset: 120, size: 8, value_kind: hidden_completion_action}
            - {offset: 128, size: 4, value_kind: hidden_dynamic_lds_size}
            - {offset: 200, size: 4, value_kind: hidden_private_base}
            - {offset: 204, size: 4, value_kind: hidden_shared_base}
            - {offset: 208, size: 8, value_kind: hidden_queue_ptr}
    fixture: {object: {kernels: [{name: k, arguments: $row.args}]}}
    expect: {status: complete, objects: [{kernels: [{name: k, args: $row.args}]}]}
  - id: args/every-kind/v$version
    about: A kernel has each visible and each hidden kind of argument that v$version defines.
    rules: [kernel.argument-places]
    for: {version: [2, 3, 4, 5, 6]}
    fixture: {object: {version: $version, kernels: [{name: k, args: 7, hidden_args: true}]}}
  - id: args/each-kernel-its-own
    about: Two kernels have the same first argument, and differ in the second.
    rules: [kernel.argument-places]
    fixture:
      object:
        kernels:
          - {name: a, arguments: [{offset: 0, size: 4}, {offset: 4, size: 4}]}
          - {name: b, arguments: [{offset: 0, size: 4}, {offset: 8, size: 8}]}
          - {name: c, args: 0}
          - d
    expect: {objects: [{kernels: [{name: a, args: [{offset: 0}, {offset: 4}]}, {name: b, args: [{offset: 0}, {offset: 8}]}, {name: c, args: []}, {name: d, args: []}]}]}
  - id: args/segment-is-larger
    about: The kernarg segment may go on after the last argument, as clang's does for the hidden ones.
    rules: [kernel.required-figures, kernel.argument-bounds]
    fixture: {object: {kernels: [{name: k, arguments: [{offset: 0, size: 4}], kernarg_segment_size: 264}]}}
    expect: {status: complete, objects: [{kernels: [{name: k, kernarg_segment_size: 264}]}]}
  - id: args/misplaced/$row
    about: "An argument is where none can be: $row."
    rules: [kernel.argument-bounds]
    for:
      row:
        one-byte-of-overlap: {arguments: [{offset: 0, size: 8}, {offset: 7, size: 4}]}
        same-offset: {arguments: [{offset: 0, size: 4}, {offset: 0, size: 4}]}
        overlap-out-of-order: {arguments: [{offset: 16, size: 8}, {offset: 32, size: 8}, {offset: 0, size: 20}]}
        one-byte-past-the-segment: {arguments: [{offset: 0, size: 4}, {offset: 8, size: 8}], size: 15}
        past-4-gib: {arguments: [{offset: 4294967288, size: 16}], size: 64}
    fixture: {object: {kernels: [first, {name: k, arguments: $row.arguments, kernarg_segment_size: $row.size}]}}
    expect: {status: *damaged}
  - id: args/odd-value/$quirk
    about: "A kernel has a value that AMDGPUUsage does not allow: $quirk."
    rules: [kernel.known-values]
    for: {quirk: [unknown-kernel-kind, unknown-address-space, odd-pointee-align]}
    fixture: {object: {quirks: [$quirk], kernels: [{name: k, args: 2}]}}
    expect: {status: *refusable, objects: [{kernels: [{name: k, args: [{offset: 0}, {offset: 8}]}]}]}
  - id: args/known-values
    about: A kernel has a documented .kind, .address_space and .pointee_align.
    rules: [metadata.optional-keys, kernel.known-values]
    fixture: {object: {version: 4, quirks: [optional-keys], kernels: [{name: k, args: 2}]}}

  - id: workgroup/impossible/$row
    about: "No work-group has a size that the kernel allows: $row."
    rules: [kernel.workgroup-size]
    for:
      row:
        largest-is-0: {name: k, max_flat_workgroup_size: 0}
        one-too-few: {name: k, max_flat_workgroup_size: 255, reqd_workgroup_size: [8, 8, 4]}
        both-zero: {name: k, max_flat_workgroup_size: 0, reqd_workgroup_size: [0, 0, 0]}
        product-wraps: {name: k, reqd_workgroup_size: [2147483648, 2147483648, 4]}
    fixture: {object: {kernels: [$row]}}
    expect: {status: *damaged}
  - id: workgroup/possible/$row
    about: "The required work-group size fits the largest: $row."
    rules: [kernel.required-figures, kernel.workgroup-size]
    for:
      row:
        exactly: {largest: 256, required: [8, 8, 4]}
        one-item: {largest: 1}
        zeros-require-nothing: {largest: 64, required: [0, 0, 0]}
    fixture: {object: {kernels: [{name: k, max_flat_workgroup_size: $row.largest, reqd_workgroup_size: $row.required}]}}
    expect: {status: complete, objects: [{kernels: [{name: k, max_flat_workgroup_size: $row.largest}]}]}

  # rsrc1 is 0xf0000 for the denormal modes, with the blocks of SGPRs from bit 6 and those of VGPRs from bit 0. rsrc2 has
  # scratch in bit 0, the user SGPRs from bit 1, the work-group IDs from bit 7 and the work-item IDs from bit 11.
  - id: descriptor/fields
    about: Each field of a descriptor has a value that no other has.
    rules: [descriptor.fields, descriptor.entry, descriptor.reserved, descriptor.listed, elf.segments]
    fixture:
      object:
        target: gfx942
        kernels:
          - {name: k, args: 9, group_segment_fixed_size: 1024, private_segment_fixed_size: 48, sgpr_count: 22, vgpr_count: 32,
             dimensions: 3, dispatch_ptr: true}
    expect:
      status: complete
      objects:
        - kernels:
            - name: k
              descriptor: {group_segment_fixed_size: 1024, private_segment_fixed_size: 48, kernarg_size: 72, entry_offset: 256,
                           rsrc3: 7, rsrc1: 0xf0083, rsrc2: 0x1389, properties: 0xa}
  - id: descriptor/properties
    about: The properties have the wavefront size in bit 10 and the dynamic stack in bit 11, and end before the preload field.
    rules: [descriptor.fields]
    fixture: {object: {target: gfx1030, kernels: [{name: k, wavefront_size: 32, uses_dynamic_stack: true}]}}
    expect: {objects: [{kernels: [{name: k, descriptor: {properties: 0xc00, rsrc1: 0x400f0000}}]}]}
  - id: descriptor/entry-offset/$row
    about: $row.about
    rules: [descriptor.fields, descriptor.entry]
    for:
      row:
        positive: {about: The code follows the descriptors., a: 192, b: 768}
        negative: {about: The code lies before the descriptors., code_first: true, a: -832, b: -256}
        relocatable: {about: Until it is linked an object stores 0., type: rel, a: 0, b: 0}
    fixture: {object: {type: $row.type, code_first: $row.code_first, kernels: [{name: a, code_size: 300}, b]}}
    expect: {status: complete, objects: [{kernels: [{name: a, descriptor: {entry_offset: $row.a}}, {name: b, descriptor: {entry_offset: $row.b}}]}]}
  - id: descriptor/empty-last-kernel/$tables
    about: A kernel without instructions has its entry point at the very end of the code, as thousands that ship do.
    rules: [descriptor.entry, kernel.code-size]
    for: {tables: {sections: [], segments: [no-section-headers]}}
    fixture: {object: {quirks: $tables, kernels: [{name: a, code_size: 100}, {name: empty, code_size: 0}]}}
  - id: descriptor/bad-entry/$defect-$tables-$order
    about: "A kernel cannot be started: $defect."
    rules: [descriptor.entry]
    for:
      defect: [entry-unaligned, entry-before-code, entry-past-code]
      tables: {sections: [], segments: [no-section-headers]}
      order: {code-last: false, code-first: true}
    fixture: {object: {defect: $defect, quirks: $tables, code_first: $order, kernels: [{name: a, code_size: 200}, b]}}
    expect: {status: *damaged}
  - id: descriptor/kernarg-size-unstated
    about: A v3 descriptor has a kernarg size of 0 beside 72 in the metadata.
    rules: [descriptor.agrees]
    fixture: {object: {version: 3, quirks: [descriptor-no-kernarg-size], kernels: [{name: k, args: 9}]}}
    expect: {objects: [{kernels: [{name: k, kernarg_segment_size: 72, descriptor: {kernarg_size: 0}}]}]}
  - id: descriptor/by-symbol/$row
    about: $row.about
    rules: [kernel.symbol]
    for:
      row:
        mangled: {about: The symbols are mangled and the names are not., a: _Z1aPf, b: _Z1bPf}
        crossed: {about: Each kernel's name is that of the other one's symbols., a: b, b: a}
    fixture:
      object:
        kernels:
          - {name: a, link_name: $row.a, group_segment_fixed_size: 64, code_size: 12}
          - {name: b, link_name: $row.b, group_segment_fixed_size: 128, code_size: 20}
    expect:
      status: complete
      objects:
        - kernels:
            - {name: a, symbol: $row.a.kd, descriptor: {group_segment_fixed_size: 64}, code_size: 12}
            - {name: b, symbol: $row.b.kd, descriptor: {group_segment_fixed_size: 128}, code_size: 20}
  - id: descriptor/reserved/$row
    about: "A reserved bit of a descriptor is set: $row."
    rules: [descriptor.reserved]
    for:
      row:
        after-kernarg-size: {bit: 96, target: gfx900}
        after-entry-offset: {bit: 192, target: gfx900}
        before-rsrc3: {bit: 351, target: gfx942}
        rsrc3-on-gfx908: {bit: 352, target: gfx908}
        rsrc3-on-gfx90a: {bit: 358, target: gfx90a}
        priority: {bit: 394, target: gfx1100}
        wgp-mode-on-gfx9: {bit: 413, target: gfx906}
        lds-size: {bit: 431, target: gfx1201}
        properties: {bit: 463, target: gfx1030}
        preload-on-gfx906: {bit: 464, target: gfx906}
        last: {bit: 511, target: gfx1100}
    fixture: {object: {target: $row.target, kernels: [{name: k, args: 1, reserved_bit: $row.bit}]}}
  - id: descriptor/unlisted/v$version
    about: A v$version object has a descriptor for which its metadata has no kernel.
    rules: [descriptor.listed]
    for: {version: [3, 5]}
    fixture: {object: {version: $version, quirks: [unlisted-kernel]}}

  - id: registers/$row
    about: $row.about
    rules: [descriptor.granules, descriptor.registers]
    for:
      row:
        gfx803: {about: An SGPR count of 2 is 24 registers., target: gfx803, sgprs: 17, vgprs: 33, has: {vgprs: 36, sgprs: 24}}
        gfx900: {about: On GFX9 an SGPR count of 2 is 24 registers to LLVM and 32 by the formula of AMDGPUUsage., target: gfx900,
                 sgprs: 24, vgprs: 32, has: {vgprs: 32, sgprs: [24, 32]}}
        gfx900-none: {about: A count of 0 is one block., target: gfx900, sgprs: 0, vgprs: 0, has: {vgprs: 4, agprs: [0, null]}}
        gfx908: {about: gfx908 allocates as many AGPRs as VGPRs., target: gfx908, sgprs: 8, vgprs: 33, agprs: 16, has: {vgprs: 36, agprs: 36}}
        gfx90a: {about: gfx90a has blocks of 8 VGPRs., target: gfx90a, sgprs: 8, vgprs: 33, agprs: 0, has: {vgprs: 40, agprs: 4}}
        gfx950: {about: Of 136 VGPRs 128 are AGPRs., target: gfx950, sgprs: 8, vgprs: 136, agprs: 128, has: {vgprs: 136, agprs: 128}}
        gfx942-all: {about: A kernel has all 512 VGPRs and 112 SGPRs., target: gfx942, sgprs: 112, vgprs: 512, agprs: 256,
                     has: {vgprs: 512, agprs: 256, sgprs: 112}}
        gfx1030-wave64: {about: In wave64 GFX10 has blocks of 4 VGPRs and no SGPR count., target: gfx1030, sgprs: 40, vgprs: 33,
                         has: {vgprs: 36, sgprs: [null, 128]}}
        gfx1030-wave32: {about: In wave32 GFX10 has blocks of 8 VGPRs., target: gfx1030, wave: 32, sgprs: 40, vgprs: 33, has: {vgprs: 40}}
        gfx1100-wave32: {about: gfx1100 counts in blocks of 8 whatever it allocates by., target: gfx1100, wave: 32, sgprs: 40, vgprs: 25, has: {vgprs: 32}}
        gfx1250: {about: gfx1250 has blocks of 16 and up to 1024 VGPRs., target: gfx1250, wave: 32, sgprs: 40, vgprs: 1000, has: {vgprs: 1008}}
    fixture: {object: {target: $row.target, kernels: [{name: k, wavefront_size: $row.wave, sgpr_count: $row.sgprs, vgpr_count: $row.vgprs, agpr_count: $row.agprs}]}}
    expect: {status: complete, objects: [{kernels: [{name: k, allocated_registers: $row.has}]}]}
  - id: registers/each/$processor
    about: The descriptors of kernels for $processor.
    rules: [descriptor.granules, descriptor.fields, kernel.code-size]
    for: {processor: processors}
    fixture: {object: {target: $processor}}
  - id: registers/agprs/$processor
    about: Kernels for $processor with accumulator registers.
    rules: [descriptor.granules, kernel.required-figures]
    for: {processor: processors-with-agprs}
    fixture:
      object:
        target: $processor
        kernels: [{name: few, vgpr_count: 47, agpr_count: 3}, {name: most, vgpr_count: 204, agpr_count: 192}]
  - id: registers/sgpr-count-set/$processor
    about: A descriptor for $processor has the reserved SGPR count set, as most that ship have.
    rules: [descriptor.sgpr-field, descriptor.reserved]
    for: {processor: [gfx1030, gfx1100, gfx1201]}
    fixture: {object: {target: $processor, quirks: [descriptor-sgpr-field], kernels: [{name: k, sgpr_count: 40, wavefront_size: 32}]}}
    expect: {status: complete, objects: [{kernels: [{name: k, sgpr_count: 40, allocated_registers: {sgprs: [null, 128]}}]}]}
  - id: registers/too-few/$row
    about: The metadata counts more $row than the descriptor allocates.
    rules: [descriptor.registers]
    for: {row: {vgprs: {name: k, vgpr_count: 9}, agprs: {name: k, vgpr_count: 8, agpr_count: 5}, sgprs: {name: k, sgpr_count: 17}}}
    fixture: {object: {target: gfx942, quirks: [descriptor-few-registers], kernels: [$row]}}

  - id: code-size/$row
    about: Each kernel's code has the size of its own symbol, 0 included.
    rules: [kernel.code-size]
    for: {row: {linked: {version: 5}, relocatable: {version: 5, type: rel}, stripped: {version: 5, quirks: [stripped]}, v2: {version: 2}}}
    fixture: {object: {version: $row.version, type: $row.type, quirks: $row.quirks, kernels: [{name: a, code_size: 76}, {name: b, code_size: 0}, {name: c, code_size: 3000}]}}
    expect: {objects: [{kernels: [{name: a, code_size: 76}, {name: b, code_size: 0}, {name: c, code_size: 3000}]}]}
  - id: segments/$defect
    about: "A shared object cannot be mapped: $defect."
    rules: [elf.segments]
    for: {defect: [segment-larger-in-file, segment-misaligned, segment-odd-alignment, segments-overlap, no-loadable-segment]}
    fixture: {object: {defect: $defect}}
    expect: {status: *damaged}
  - id: segments/side-by-side
    about: A segment may end exactly where the next one starts.
    rules: [kernel.list, elf.segments]
    fixture: {object: {kernels: [{name: k, code_size: 256}]}}
    expect: {status: complete, objects: [{kernels: [k]}]}

  - id: isa-version/$row
    about: The version of $row.
    rules: [target.isa-version]
    for:
      row:
        gfx90a: {id: "gfx90a:xnack+", is: [9, 0, 10]}
        gfx90c: {id: gfx90c, is: [9, 0, 12]}
        gfx942: {id: gfx942, is: [9, 4, 2]}
        gfx1030: {id: gfx1030, is: [10, 3, 0]}
        gfx1151: {id: gfx1151, is: [11, 5, 1]}
        fiji: {id: fiji, is: [8, 0, 3]}
        gfx11-generic: {id: gfx11-generic, is: [null, [11, 0, 3], [11, 0, 0]]}
        gfx10-3-generic: {id: gfx10-3-generic, is: [null, [10, 3, 0]]}
    parse: {target: $row.id}
    expect: {valid: true, isa_version: $row.is}
  - id: isa-version/each/$processor
    about: The version of $processor in an entry ID.
    rules: [target.isa-version]
    for: {processor: processors}
    spell: {bundle: {kind: hipv4, target: $processor}}
  - id: isa-version/of-object/$row
    about: The version of a code object for $row.
    rules: [target.isa-version]
    for: {row: {gfx90a: {name: gfx90a, is: [9, 0, 10]}, gfx942: {name: gfx942, is: [9, 4, 2]}, gfx1030: {name: gfx1030, is: [10, 3, 0]}}}
    fixture: {object: {target: $row.name, kernels: [k]}}
    expect: {objects: [{isa_version: $row.is}]}
  - id: isa-version/of-each-object/$processor
    about: The version of a code object for $processor.
    rules: [target.isa-version]
    for: {processor: processors}
    fixture: {object: {target: $processor, kernels: [k]}}
  - id: isa-version/of-entries/v$version
    about: Each entry of a bundle of v$version has the version of its own processor, and the host's has none.
    rules: [target.isa-version]
    for: {version: [3, 4, 5, 6]}
    fixture: {bundle: {entries: [host, {object: {version: $version, target: gfx90c}}, {object: {version: $version, target: gfx1030}}]}}
    expect: {objects: [{kind: host, isa_version: null}, {isa_version: [9, 0, 12]}, {isa_version: [10, 3, 0]}]}

  - id: descriptor/user-sgprs/$row
    about: A descriptor counts as many user SGPRs as its processor allows, on $row.
    rules: [descriptor.user-sgprs]
    for:
      row:
        gfx942: {target: gfx942, wave: 64, count: 16, preload: 14, rsrc: 0xa0}
        gfx1250: {target: gfx1250, wave: 32, count: 32, preload: 30, rsrc: 0xc0}
    fixture:
      object:
        target: $row.target
        kernels: [{name: k, args: 15, wavefront_size: $row.wave, user_sgpr_count: $row.count, kernarg_preload_length: $row.preload}]
    expect: {status: complete, objects: [{kernels: [{name: k, descriptor: {rsrc2: $row.rsrc}}]}]}
  - id: descriptor/preload/$target-$row
    about: A kernel for $target preloads arguments, which is no reserved field and no part of its properties.
    rules: [descriptor.user-sgprs]
    for: {target: [gfx90a, gfx942, gfx950], row: {first: {length: 4, offset: 0}, later: {length: 2, offset: 256}}}
    fixture:
      object:
        target: $target
        kernels: [{name: k, arguments: [{offset: 0, size: 2048}], kernarg_preload_length: $row.length, kernarg_preload_offset: $row.offset}]
    expect: {status: complete, objects: [{kernels: [{name: k, descriptor: {properties: 8}}]}]}
  - id: descriptor/local/$type
    about: In an object of type $type, only `.symtab` has the descriptor of a kernel that is exported through an alias.
    rules: [descriptor.global]
    for: {type: [dyn, rel]}
    fixture: {object: {type: $type, quirks: [local-descriptor], kernels: [aliased, other]}}
  - id: descriptor/local/does-not-load
    about: An object whose descriptor is local does not load, so the generic one is the best.
    rules: [descriptor.global, load.runtime]
    fixture: {bundle: {entries: [host, {object: {target: gfx1100, quirks: [local-descriptor]}}, gfx11-generic]}}
    device: gfx1100
    needs: [load-verdict]
    expect: {status: [complete, partial, malformed], objects: [host, {load: {verdict: "no"}}, {load: {verdict: best}}]}
