# yaml-language-server: $schema=../schemas/cases.schema.json
# Descriptors, decoded. A curated case states the stored words too, which were worked out from AMDGPUUsage's tables.
schema: 1
cases:
  - id: directives/largest/$row
    about: "A field has all its bits set, and its neighbours none: $row."
    rules: [descriptor.directives]
    for: {row: directives}
    fixture:
      object:
        target: $row.processor
        kernels: [{name: k, wavefront_size: $row.wave, arguments: [{offset: 0, size: 4096}], directives: $row.values}]
  - id: directives/bit-above/$row
    about: "The bit above a field is set, and is no part of it: $row."
    rules: [descriptor.directives]
    for: {row: bits-above-directives}
    fixture: {object: {target: $row.processor, kernels: [{name: k, wavefront_size: $row.wave, reserved_bit: $row.bit}]}}
  - id: directives/each/$processor
    about: The directives of $processor are those of its generation.
    rules: [descriptor.directives]
    for: {processor: processors}
    fixture: {object: {target: $processor}}

  - id: directives/stated/$row
    about: $row.about
    rules: [descriptor.directives]
    for:
      row:
        float-modes:
          about: The four modes have two bits each, from bit 12 of rsrc1.
          target: gfx906
          set: {float_round_mode_32: 1, float_round_mode_16_64: 2, float_denorm_mode_32: 0, float_denorm_mode_16_64: 3}
          words: {rsrc1: 0xc9000}
        clamp:
          about: Up to GFX11, bit 21 of rsrc1 is the DX10 clamp and bit 23 the IEEE mode.
          target: gfx1100
          set: {dx10_clamp: 1, ieee_mode: 1, workgroup_processor_mode: 1, memory_ordered: 0, forward_progress: 1}
          words: {rsrc1: 0xa0af0000}
        round-robin:
          about: On GFX12, bit 21 of rsrc1 turns on round-robin scheduling.
          target: gfx1201
          set: {round_robin_scheduling: 1, fp16_overflow: 1}
          words: {rsrc1: 0x442f0000}
        prefetch-of-six-bits:
          about: On GFX11 the prefetch size has six bits, above the shared VGPRs.
          target: gfx1100
          set: {inst_pref_size: 63, shared_vgpr_count: 10}
          words: {rsrc3: 0x3fa}
        prefetch-of-eight-bits:
          about: On GFX12 the prefetch size has eight bits.
          target: gfx1201
          set: {inst_pref_size: 200}
          words: {rsrc3: 0xc80}
        named-barriers:
          about: gfx1250 has up to four blocks of named barriers, from bit 14 of rsrc3.
          target: gfx1250
          wave: 32
          set: {named_barrier_count: 4, inst_pref_size: 0}
          words: {rsrc3: 0x10000}
        work-items:
          about: A kernel has work-item IDs in three dimensions, and its work-group's ID in Y alone.
          target: gfx90a
          set: {system_vgpr_workitem_id: 2, system_sgpr_workgroup_id_x: 0, system_sgpr_workgroup_id_y: 1, tg_split: 1}
          words: {rsrc2: 0x1100, rsrc3: 0x10000}
        exceptions:
          about: The seven exceptions start at bit 24 of rsrc2.
          target: gfx1030
          set: {exception_fp_ieee_invalid_op: 1, exception_fp_denorm_src: 0, exception_fp_ieee_div_zero: 1, exception_int_div_zero: 1}
          words: {rsrc2: 0x45000080}
        scratch-by-offset:
          about: Without architected flat scratch, bit 0 of rsrc2 gives the wavefront's offset.
          target: gfx90a
          set: {system_sgpr_private_segment_wavefront_offset: 1, user_sgpr_private_segment_buffer: 1, user_sgpr_flat_scratch_init: 1, user_sgpr_count: 6}
          words: {rsrc2: 0x8d, properties: 0x21}
        architected-scratch:
          about: From gfx942, the same bit has another name.
          target: gfx942
          set: {enable_private_segment: 1}
          words: {rsrc2: 0x81}
        sixteen-user-sgprs:
          about: A kernel has 16 user SGPRs, which takes the fifth bit of their count.
          target: gfx942
          set: {user_sgpr_count: 16}
          words: {rsrc2: 0xa0}
        thirty-two-user-sgprs:
          about: gfx1250 has 32 user SGPRs, which five bits would read as 0.
          target: gfx1250
          wave: 32
          set: {user_sgpr_count: 32}
          words: {rsrc2: 0xc0}
        preload:
          about: gfx942 preloads four words of its arguments.
          target: gfx942
          args: 4
          set: {user_sgpr_kernarg_preload_length: 4, user_sgpr_kernarg_preload_offset: 3, user_sgpr_count: 6}
          words: {rsrc2: 0x8c, properties: 8}
        most-preloaded:
          about: gfx1250 preloads 30 words beside the pointer to its arguments.
          target: gfx1250
          wave: 32
          args: 15
          set: {user_sgpr_kernarg_preload_length: 30, user_sgpr_kernarg_preload_offset: 0, user_sgpr_count: 32}
          words: {rsrc2: 0xc0, properties: 0x408}
    fixture: {object: {target: $row.target, kernels: [{name: k, args: $row.args, wavefront_size: $row.wave, directives: $row.set}]}}
    expect: {objects: [{kernels: [{name: k, descriptor: $row.words, directives: $row.set}]}]}

  - id: directives/registers/$row
    about: $row.about
    rules: [descriptor.granules, descriptor.directives]
    for:
      row:
        gfx803: {about: A kernel has all 256 VGPRs and 112 SGPRs., target: gfx803, vgprs: 256, sgprs: 112,
                 has: {next_free_vgpr: 256, next_free_sgpr: 112}}
        gfx900: {about: On GFX9 the documents round SGPRs up to 16 and LLVM to 8., target: gfx900, vgprs: 1, sgprs: 24,
                 has: {next_free_vgpr: 4, next_free_sgpr: [24, 32]}}
        gfx908: {about: gfx908 has blocks of 4 VGPRs., target: gfx908, vgprs: 256, agprs: 256, has: {next_free_vgpr: 256}}
        gfx90a: {about: The accumulator registers start behind 256 others., target: gfx90a, vgprs: 512, agprs: 256,
                 has: {next_free_vgpr: 512, accum_offset: 256, tg_split: 0}}
        gfx942: {about: The accumulator registers start behind 4 others., target: gfx942, vgprs: 260, agprs: 256,
                 has: {next_free_vgpr: 264, accum_offset: 4}}
        gfx950: {about: The accumulator registers start behind 256 others., target: gfx950, vgprs: 512, agprs: 256,
                 has: {next_free_vgpr: 512, accum_offset: 256}}
        gfx1030-wave64: {about: In wave64 a block has 4 VGPRs., target: gfx1030, vgprs: 256, has: {next_free_vgpr: 256, wavefront_size32: 0}}
        gfx1100-wave32: {about: In wave32 a block has 8 VGPRs., target: gfx1100, wave: 32, vgprs: 256, has: {next_free_vgpr: 256, wavefront_size32: 1}}
        gfx1201-wave64: {about: In wave64 a block has 4 VGPRs., target: gfx1201, vgprs: 256, has: {next_free_vgpr: 256, wavefront_size32: 0}}
        gfx1250: {about: A kernel has all 1024 VGPRs., target: gfx1250, wave: 32, vgprs: 1024, has: {next_free_vgpr: 1024, wavefront_size32: 1}}
    fixture: {object: {target: $row.target, kernels: [{name: k, wavefront_size: $row.wave, sgpr_count: $row.sgprs, vgpr_count: $row.vgprs, agpr_count: $row.agprs}]}}
    expect: {objects: [{kernels: [{name: k, directives: $row.has}]}]}
  - id: directives/sgpr-count-set/$processor
    about: A descriptor for $processor is decoded although its reserved SGPR count is set, as in much shipped code.
    rules: [descriptor.sgpr-field, descriptor.directives]
    for: {processor: [gfx1030, gfx1100, gfx1201]}
    fixture: {object: {target: $processor, quirks: [descriptor-sgpr-field], kernels: [{name: k, sgpr_count: 40}]}}
  - id: directives/all-sgprs
    about: The count of SGPRs has all its four bits set, which is more than a wave can have.
    rules: [descriptor.ranges, descriptor.granules]
    fixture: {object: {target: gfx803, kernels: [{name: k, sgpr_count: 128}]}}
  - id: directives/size/$row
    about: The $row has all 32 bits set, and the other sizes none.
    rules: [descriptor.directives, descriptor.fields]
    for:
      row:
        group-segment: {group: &most 4294967295, has: {group_segment_fixed_size: *most, private_segment_fixed_size: 0}}
        private-segment: {private: *most, has: {group_segment_fixed_size: 0, private_segment_fixed_size: *most, kernarg_size: 0}}
        kernarg-segment: {kernarg: *most, has: {private_segment_fixed_size: 0, kernarg_size: *most}}
    fixture:
      object:
        kernels: [{name: k, group_segment_fixed_size: $row.group, private_segment_fixed_size: $row.private, kernarg_segment_size: $row.kernarg}]
    expect: {objects: [{kernels: [{name: k, directives: $row.has}]}]}
  - id: directives/dynamic-stack/v$version
    about: The bit for a dynamic stack lies beside that for wave32, and has its meaning from v5 on.
    rules: [descriptor.directives]
    for: {version: {4: {number: 4, is: [1, 0]}, 5: {number: 5, is: 1}, 6: {number: 6, is: 1}}}
    fixture: {object: {version: $version.number, target: gfx1030, kernels: [{name: k, uses_dynamic_stack: true}]}}
    expect: {objects: [{kernels: [{name: k, directives: {uses_dynamic_stack: $version.is, wavefront_size32: 0}}]}]}
