# Real compiler output, with its payloads as a separate reader cut them from the bundles' tables, and its kernels as
# llvm-readobj 22 and llvm-objdump 22 print them.
schema: 1
cases:
  - id: corpus-payloads/bundle-bitcode-llvm19
    about: The payloads of bundle-bitcode-llvm19.bc.
    rules: [payload.exact, payload.offset]
    needs: [bundle]
    corpus: bundle-bitcode-llvm19.bc
    expect:
      objects:
        - {offset: 139, size: 3640, sha256: "c39a7b0d263a0236c2bb24f24e9bcf51f888dae443bd63d383e05bcfd1f3499b"}
        - {offset: 3779, size: 3564, sha256: "0c53139f6a55fff6b80ea831099ed326000fbc3dddc1796ad0733d97590c04bd"}
  - id: corpus-payloads/bundle-openmp-amd-and-ptx-llvm19
    about: The payloads of bundle-openmp-amd-and-ptx-llvm19.bin.
    rules: [entry.foreign-target, payload.exact, payload.offset]
    needs: [bundle, v5]
    corpus: bundle-openmp-amd-and-ptx-llvm19.bin
    expect:
      objects:
        - host
        - {offset: 199, size: 2752, sha256: "5b65e9fab8cd8c124b8bdac12ccc9998083877c50b03d4903778be76eadd0c24"}
        - {offset: 2951, size: 458, sha256: "da0e582fe9b224e0bc7ab28124ec821c3d69fe2803226af6a9d81d430d7f6ac6"}
  - id: corpus-payloads/bundle-spirv-and-gfx900-llvm22
    about: The payloads of bundle-spirv-and-gfx900-llvm22.hipfb.
    rules: [payload.exact, payload.offset]
    needs: [bundle, v6]
    corpus: bundle-spirv-and-gfx900-llvm22.hipfb
    expect:
      objects:
        - host
        - {offset: 4096, size: 980, sha256: "ecd3b3837e1d7d19079daf114e8e723ffb414d12be10b8d31ec81401e8d04539"}
        - {offset: 8192, size: 3400, sha256: "c6189e292043ad23560e15b60c148025145a0c61fbf85df83e1c608e5c4ac013"}
  - id: corpus-payloads/bundle-v3-single-dash-llvm11
    about: The payloads of bundle-v3-single-dash-llvm11.hipfb.
    rules: [triple.three-fields, payload.exact, payload.offset]
    needs: [bundle, v3]
    corpus: bundle-v3-single-dash-llvm11.hipfb
    expect:
      objects:
        - host
        - {offset: 185, size: 3032, sha256: "9974e7ec6622e78b3fe14337d989bcf9426faf8791062a9ad20f8bf1471521fd"}
        - {offset: 3217, size: 3032, sha256: "777b435f20f0c0a1e89d6ee334de1e3ae1f476a50d827cc00cb752147ccfe2e5"}
  - id: corpus-payloads/bundle-v4-llvm14
    about: The payloads of bundle-v4-llvm14.hipfb.
    rules: [payload.exact, payload.offset]
    needs: [bundle, v4]
    corpus: bundle-v4-llvm14.hipfb
    expect:
      objects:
        - host
        - {offset: 4096, size: 3576, sha256: "f70305561889c28578dba82bd531bc9d854e82b61c7cc4c2c31962403957cabc"}
        - {offset: 8192, size: 3376, sha256: "2027e9a77c73a2350fb94d1eb84fbf30f7e5bd4929c38770f17428fcac616856"}
        - {offset: 12288, size: 4408, sha256: "572db236c79943593f4aded77d88b8e4f92e6d958d19d904d78c16406ccbe242"}
  - id: corpus-payloads/bundle-v6-generic-llvm22
    about: The payloads of bundle-v6-generic-llvm22.hipfb.
    rules: [payload.exact, payload.offset]
    needs: [bundle, v6]
    corpus: bundle-v6-generic-llvm22.hipfb
    expect:
      objects:
        - host
        - {offset: 4096, size: 3488, sha256: "8ad6d037c09e81c07d466f95c05cc8496079ca416404d6e2af108fcdd3ecad40"}
        - {offset: 8192, size: 3488, sha256: "91a709bc0736ab93dfd8db00e1a3b380653f2335eb22832a2d24d358830eb81e"}
        - {offset: 12288, size: 4448, sha256: "e62d5790ca688bf3517d94f36b11c7fca79beb0fc76be95816014d11dd9e24b6"}
  - id: corpus-payloads/ccob1-zstd-llvm18
    about: The payloads of ccob1-zstd-llvm18.hipfb.
    rules: [ccob.version-1, payload.inflated, payload.offset]
    needs: [bundle, ccob1, v5]
    corpus: ccob1-zstd-llvm18.hipfb
    expect:
      objects:
        - host
        - {offset: null, size: 2808, sha256: "78d49c32efde9da8d7048196bc3f24e7a147058322cc32cd9a764e46882c2dc7"}
        - {offset: null, size: 2592, sha256: "d59ede2a5fdd0ba327b32645abc5cfda8e8f427a52c697bcde6d2ef4bddb980b"}
  - id: corpus-payloads/ccob2-zlib-llvm22
    about: The payloads of ccob2-zlib-llvm22.hipfb.
    rules: [payload.inflated, payload.offset]
    needs: [bundle, ccob2, v5]
    corpus: ccob2-zlib-llvm22.hipfb
    expect:
      objects:
        - host
        - {offset: null, size: 3440, sha256: "f70b4430cfeae4ac8a07e5624ad04b903d6c00f46c47c3663dbd095dd66c96ca"}
        - {offset: null, size: 4016, sha256: "299c00d49a28743316402abe92cd313ff4be50a237cacede311e262c86ff2c6c"}
        - {offset: null, size: 4016, sha256: "d7a8793d7c58a43db2bc4099f934917c3c371bb0e16ef43e54e3bd21bbffeb66"}
  - id: corpus-payloads/ccob2-zstd-llvm19
    about: The payloads of ccob2-zstd-llvm19.hipfb.
    rules: [payload.inflated, payload.offset]
    needs: [bundle, ccob2, v5]
    corpus: ccob2-zstd-llvm19.hipfb
    expect:
      objects:
        - host
        - {offset: null, size: 3440, sha256: "9ff301ed865b9e774e02e8f8e646e9897fb0396db21daf6dfc869c813e9dca2e"}
        - {offset: null, size: 4016, sha256: "58156c181681deb175c0726439e93dee40a7ed8d3efff455ca65de89f520aa49"}
  - id: corpus-payloads/ccob3-zlib-llvm22
    about: The payloads of ccob3-zlib-llvm22.hipfb.
    rules: [payload.inflated, payload.offset]
    needs: [bundle, ccob3, v5]
    corpus: ccob3-zlib-llvm22.hipfb
    expect:
      objects:
        - host
        - {offset: null, size: 3440, sha256: "f70b4430cfeae4ac8a07e5624ad04b903d6c00f46c47c3663dbd095dd66c96ca"}
        - {offset: null, size: 4016, sha256: "299c00d49a28743316402abe92cd313ff4be50a237cacede311e262c86ff2c6c"}
        - {offset: null, size: 4016, sha256: "d7a8793d7c58a43db2bc4099f934917c3c371bb0e16ef43e54e3bd21bbffeb66"}
  - id: corpus-payloads/ccob3-zstd-llvm22
    about: The payloads of ccob3-zstd-llvm22.hipfb.
    rules: [payload.inflated, payload.offset]
    needs: [bundle, ccob3, v6]
    corpus: ccob3-zstd-llvm22.hipfb
    expect:
      objects:
        - host
        - {offset: null, size: 4832, sha256: "f1494b84ef5327f3497024d7da9c7c66bb3cf114132d174e22cf7166d66998b1"}
        - {offset: null, size: 5688, sha256: "8579db85f1b52cb83cc5b16ee959ccc22b78dc6857d5cde3bb6d6741426296a6"}
  - id: corpus-payloads/concatenated-bundles-llvm19
    about: The payloads of concatenated-bundles-llvm19.bin.
    rules: [bundle.concatenated, payload.exact, payload.offset]
    needs: [bundle, concatenated, v5]
    corpus: concatenated-bundles-llvm19.bin
    expect:
      objects:
        - host
        - {offset: 4096, size: 2976, sha256: "0394e90f1d2df1dc1ef177f1c1991fe34734ca69142b4be41cdfbaaeb8d868ea"}
        - host
        - {offset: 12288, size: 2976, sha256: "030db3d37ab80635600c3a55e5e41c57a4027fffaf06329281dbdb934a74b3f6"}
  - id: corpus-payloads/concatenated-ccob1-plain-ccob3-llvm22
    about: The payloads of concatenated-ccob1-plain-ccob3-llvm22.bin.
    rules: [ccob.version-1, payload.exact, payload.offset]
    needs: [bundle, concatenated, ccob1, ccob3, v5, v6]
    corpus: concatenated-ccob1-plain-ccob3-llvm22.bin
    expect:
      objects:
        - host
        - {offset: null, size: 2600, sha256: "402bf82db8b87d277fcf5556eb40cd047c1be69719a46692738a2b95175fbc90"}
        - host
        - {offset: 8192, size: 2976, sha256: "0394e90f1d2df1dc1ef177f1c1991fe34734ca69142b4be41cdfbaaeb8d868ea"}
        - host
        - {offset: null, size: 3432, sha256: "93ab9126e98e7adcb9f2ff2b0fbee1ab36daf06e525382e1c775410a26d43021"}
  - id: corpus-payloads/host-coff-object-llvm19
    about: The payloads of host-coff-object-llvm19.obj.
    rules: [carrier.windows, payload.exact, payload.offset]
    needs: [coff, v5]
    corpus: host-coff-object-llvm19.obj
    expect:
      objects:
        - host
        - {offset: 4994, size: 3440, sha256: "621825c020691ecf4547659829f838049cdc8fdeaf7cac1738534503e7a7fdaf"}
  - id: corpus-payloads/host-library-ccob1-plain-ccob3-llvm22
    about: The payloads of host-library-ccob1-plain-ccob3-llvm22.so.
    rules: [ccob.version-1, payload.exact, payload.offset]
    needs: [host-elf, concatenated, ccob1, ccob3, v5, v6]
    corpus: host-library-ccob1-plain-ccob3-llvm22.so
    expect:
      objects:
        - host
        - {offset: null, size: 2600, sha256: "402bf82db8b87d277fcf5556eb40cd047c1be69719a46692738a2b95175fbc90"}
        - host
        - {offset: 12288, size: 2976, sha256: "0394e90f1d2df1dc1ef177f1c1991fe34734ca69142b4be41cdfbaaeb8d868ea"}
        - host
        - {offset: null, size: 3432, sha256: "93ab9126e98e7adcb9f2ff2b0fbee1ab36daf06e525382e1c775410a26d43021"}
  - id: corpus-payloads/host-library-two-bundles-llvm19
    about: The payloads of host-library-two-bundles-llvm19.so.
    rules: [bundle.concatenated, payload.exact, payload.offset]
    needs: [host-elf, concatenated, v5]
    corpus: host-library-two-bundles-llvm19.so
    expect:
      objects:
        - host
        - {offset: 8192, size: 2976, sha256: "0394e90f1d2df1dc1ef177f1c1991fe34734ca69142b4be41cdfbaaeb8d868ea"}
        - host
        - {offset: 16384, size: 2976, sha256: "030db3d37ab80635600c3a55e5e41c57a4027fffaf06329281dbdb934a74b3f6"}
  - id: corpus-payloads/host-object-v4-llvm14
    about: The payloads of host-object-v4-llvm14.o.
    rules: [payload.exact, payload.offset]
    needs: [host-elf, v4]
    corpus: host-object-v4-llvm14.o
    expect:
      objects:
        - host
        - {offset: 8192, size: 2728, sha256: "849247b441bc35e5a64d725d5531ea3d52efe7b4bf61f3cc5dee7c99dbcf60ad"}
        - {offset: 12288, size: 2512, sha256: "0103ec68ca0edb89367a704bb0f1ad3b3fd9f4f043e5bd945f073576a691a10f"}
  - id: corpus-payloads/host-pe-two-bundles-llvm19
    about: The payloads of host-pe-two-bundles-llvm19.dll.
    rules: [carrier.windows, payload.exact, payload.offset]
    needs: [pe, concatenated, v5]
    corpus: host-pe-two-bundles-llvm19.dll
    expect:
      objects:
        - host
        - {offset: 8192, size: 3440, sha256: "621825c020691ecf4547659829f838049cdc8fdeaf7cac1738534503e7a7fdaf"}
        - host
        - {offset: 16384, size: 3192, sha256: "6cb8a18013715f318bf52f8691206258f5d335a668ba9854eff530ce3aa74231"}
  - id: corpus-launch/raw-v2-gfx900-xnack-llvm11
    about: The arguments, descriptors and code of raw-v2-gfx900-xnack-llvm11.o.
    rules: [note.v2-metadata, kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v2]
    corpus: raw-v2-gfx900-xnack-llvm11.o
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 300
              args:
                - {offset: [0, null], size: 8}
                - {offset: [8, null], size: 4}
                - {offset: [16, null], size: 8}
                - {offset: [24, null], size: 8}
                - {offset: [32, null], size: 8}
                - {offset: [40, null], size: 8}
                - {offset: [48, null], size: 8}
                - {offset: [56, null], size: 8}
                - {offset: [64, null], size: 8}
            - name: scale
              code_size: 320
              args:
                - {offset: [0, null], size: 8}
                - {offset: [8, null], size: 4}
                - {offset: [16, null], size: 8}
                - {offset: [24, null], size: 8}
                - {offset: [32, null], size: 8}
                - {offset: [40, null], size: 8}
                - {offset: [48, null], size: 8}
                - {offset: [56, null], size: 8}
                - {offset: [64, null], size: 8}
  - id: corpus-launch/raw-v3-gfx906-xnack-sramecc-llvm11
    about: The arguments, descriptors and code of raw-v3-gfx906-xnack-sramecc-llvm11.co.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v3]
    corpus: raw-v3-gfx906-xnack-sramecc-llvm11.co
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 44
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 0, entry_offset: 4352,
                           rsrc1: 0xaf0040, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
                - {offset: 16, size: 8, value_kind: hidden_global_offset_x}
                - {offset: 24, size: 8, value_kind: hidden_global_offset_y}
                - {offset: 32, size: 8, value_kind: hidden_global_offset_z}
                - {offset: 40, size: 8, value_kind: hidden_none}
                - {offset: 48, size: 8, value_kind: hidden_none}
                - {offset: 56, size: 8, value_kind: hidden_none}
                - {offset: 64, size: 8, value_kind: hidden_multigrid_sync_arg}
            - name: scale
              code_size: 64
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 0, entry_offset: 4544,
                           rsrc1: 0xaf0040, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
                - {offset: 16, size: 8, value_kind: hidden_global_offset_x}
                - {offset: 24, size: 8, value_kind: hidden_global_offset_y}
                - {offset: 32, size: 8, value_kind: hidden_global_offset_z}
                - {offset: 40, size: 8, value_kind: hidden_none}
                - {offset: 48, size: 8, value_kind: hidden_none}
                - {offset: 56, size: 8, value_kind: hidden_none}
                - {offset: 64, size: 8, value_kind: hidden_multigrid_sync_arg}
  - id: corpus-launch/raw-v3-gfx908-any-llvm14
    about: The arguments, descriptors and code of raw-v3-gfx908-any-llvm14.co.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v3]
    corpus: raw-v3-gfx908-any-llvm14.co
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 40
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4224,
                           rsrc1: 0xaf0000, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 4, sgprs: [8, 16]}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
            - name: scale
              code_size: 56
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4416,
                           rsrc1: 0xaf0000, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 4, sgprs: [8, 16]}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
  - id: corpus-launch/raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
    about: The arguments, descriptors and code of raw-v4-gfx90a-sramecc-off-xnack-on-llvm14.co.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v4]
    corpus: raw-v4-gfx90a-sramecc-off-xnack-on-llvm14.co
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 40
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4416,
                           rsrc1: 0xaf0040, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
            - name: scale
              code_size: 56
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4608,
                           rsrc1: 0xaf0040, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
  - id: corpus-launch/raw-v5-gfx1100-many-args-llvm19
    about: The arguments, descriptors and code of raw-v5-gfx1100-many-args-llvm19.o.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v5]
    corpus: raw-v5-gfx1100-many-args-llvm19.o
    expect:
      objects:
        - kernels:
            - name: many_args
              code_size: 264
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 312, entry_offset: 0,
                           rsrc1: 0x60af0103, rsrc2: 0xb9b, rsrc3: 0x0, properties: 0xc1a}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 8, value_kind: global_buffer}
                - {offset: 16, size: 4, value_kind: dynamic_shared_pointer}
                - {offset: 24, size: 8, value_kind: global_buffer}
                - {offset: 32, size: 8, value_kind: image}
                - {offset: 40, size: 8, value_kind: sampler}
                - {offset: 48, size: 2, value_kind: by_value}
                - {offset: 56, size: 4, value_kind: hidden_block_count_x}
                - {offset: 60, size: 4, value_kind: hidden_block_count_y}
                - {offset: 64, size: 4, value_kind: hidden_block_count_z}
                - {offset: 68, size: 2, value_kind: hidden_group_size_x}
                - {offset: 70, size: 2, value_kind: hidden_group_size_y}
                - {offset: 72, size: 2, value_kind: hidden_group_size_z}
                - {offset: 74, size: 2, value_kind: hidden_remainder_x}
                - {offset: 76, size: 2, value_kind: hidden_remainder_y}
                - {offset: 78, size: 2, value_kind: hidden_remainder_z}
                - {offset: 96, size: 8, value_kind: hidden_global_offset_x}
                - {offset: 104, size: 8, value_kind: hidden_global_offset_y}
                - {offset: 112, size: 8, value_kind: hidden_global_offset_z}
                - {offset: 120, size: 2, value_kind: hidden_grid_dims}
                - {offset: 128, size: 8, value_kind: hidden_printf_buffer}
                - {offset: 136, size: 8, value_kind: hidden_hostcall_buffer}
                - {offset: 144, size: 8, value_kind: hidden_multigrid_sync_arg}
                - {offset: 152, size: 8, value_kind: hidden_heap_v1}
                - {offset: 160, size: 8, value_kind: hidden_default_queue}
                - {offset: 168, size: 8, value_kind: hidden_completion_action}
                - {offset: 176, size: 4, value_kind: hidden_dynamic_lds_size}
                - {offset: 256, size: 8, value_kind: hidden_queue_ptr}
  - id: corpus-launch/raw-v5-gfx90a-two-notes-llvm22
    about: The arguments, descriptors and code of raw-v5-gfx90a-two-notes-llvm22.co.
    rules: [note.several, kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v5]
    corpus: raw-v5-gfx90a-two-notes-llvm22.co
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 40
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4480,
                           rsrc1: 0xaf0040, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
            - name: scale
              code_size: 56
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4672,
                           rsrc1: 0xaf0040, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
            - name: clear
              code_size: 28
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 8, entry_offset: 5888,
                           rsrc1: 0xaf0040, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
  - id: corpus-launch/raw-v5-gfx942-sramecc-on-xnack-off-llvm18
    about: The arguments, descriptors and code of raw-v5-gfx942-sramecc-on-xnack-off-llvm18.co.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v5]
    corpus: raw-v5-gfx942-sramecc-on-xnack-off-llvm18.co
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 40
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4288,
                           rsrc1: 0xaf0040, rsrc2: 0x84, rsrc3: 0x0, properties: 0x8}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
            - name: scale
              code_size: 56
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4480,
                           rsrc1: 0xaf0040, rsrc2: 0x84, rsrc3: 0x0, properties: 0x8}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
  - id: corpus-launch/raw-v6-gfx10-3-generic-llvm22
    about: The arguments, descriptors and code of raw-v6-gfx10-3-generic-llvm22.o.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v6]
    corpus: raw-v6-gfx10-3-generic-llvm22.o
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 44
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 0,
                           rsrc1: 0xe0af0000, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x409}
              allocated_registers: {vgprs: 8}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
            - name: scale
              code_size: 60
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 0,
                           rsrc1: 0xe0af0000, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x409}
              allocated_registers: {vgprs: 8}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
  - id: corpus-launch/raw-v6-gfx1250-llvm22
    about: The arguments, descriptors and code of raw-v6-gfx1250-llvm22.o.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v6]
    corpus: raw-v6-gfx1250-llvm22.o
    expect:
      objects:
        - kernels:
            - name: clear
              code_size: 40
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 8, entry_offset: 0,
                           rsrc1: 0xc00f0000, rsrc2: 0x84, rsrc3: 0x10, properties: 0x408}
              allocated_registers: {vgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
  - id: corpus-launch/raw-v6-gfx9-4-generic-sramecc-on-llvm22
    about: The arguments, descriptors and code of raw-v6-gfx9-4-generic-sramecc-on-llvm22.co.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v6]
    corpus: raw-v6-gfx9-4-generic-sramecc-on-llvm22.co
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 40
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4416,
                           rsrc1: 0xaf0040, rsrc2: 0x84, rsrc3: 0x0, properties: 0x8}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
            - name: scale
              code_size: 56
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4608,
                           rsrc1: 0xaf0040, rsrc2: 0x84, rsrc3: 0x0, properties: 0x8}
              allocated_registers: {vgprs: 8, agprs: 4, sgprs: 16}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
  - id: corpus-launch/raw-v6-gfx9-generic-xnack-off-llvm19
    about: The arguments, descriptors and code of raw-v6-gfx9-generic-xnack-off-llvm19.co.
    rules: [kernel.argument-places, descriptor.fields, descriptor.granules, kernel.code-size]
    needs: [bare, v6]
    corpus: raw-v6-gfx9-generic-xnack-off-llvm19.co
    expect:
      objects:
        - kernels:
            - name: fill
              code_size: 40
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4288,
                           rsrc1: 0xaf0000, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 4, sgprs: [8, 16]}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
            - name: scale
              code_size: 56
              descriptor: {group_segment_fixed_size: 0, private_segment_fixed_size: 0, kernarg_size: 12, entry_offset: 4480,
                           rsrc1: 0xaf0000, rsrc2: 0x8c, rsrc3: 0x0, properties: 0x9}
              allocated_registers: {vgprs: 4, sgprs: [8, 16]}
              args:
                - {offset: 0, size: 8, value_kind: global_buffer}
                - {offset: 8, size: 4, value_kind: by_value}
