# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: llvm-readobj 22.1.8
level: should
claims:
- inspect
- bare
- concatenated
- ccob1
- ccob2
- ccob3
- host-elf
- v2
- v3
- v4
- v5
- v6
- non-hsa
- order
- host-entries
- bundle-index
- bundle-id
- code-object-version
- processor
- features
- declared-note
- declared-flags
- kernel-names
- kernel-figures
- dynamic-stack
- notices-container
- notices-elf
failures:
- reason: It calls a boolean .workgroup_processor_mode invalid, though AMDGPUUsage gives that type.
  cause: wrong
  cases:
  - quirk/v3-dyn/documented-keys
  - quirk/v3-rel/documented-keys
  - quirk/v4-dyn/documented-keys
  - quirk/v4-rel/documented-keys
  - quirk/v5-dyn/documented-keys
  - quirk/v5-rel/documented-keys
  - quirk/v6-dyn/documented-keys
  - quirk/v6-rel/documented-keys
- reason: It crashes on MessagePack binary data under a key that it does not know.
  cause: wrong
  cases:
  - quirk/v3-dyn/vendor-keys
  - quirk/v3-rel/vendor-keys
  - quirk/v4-dyn/vendor-keys
  - quirk/v4-rel/vendor-keys
  - quirk/v5-dyn/vendor-keys
  - quirk/v5-rel/vendor-keys
  - quirk/v6-dyn/vendor-keys
  - quirk/v6-rel/vendor-keys
- reason: llvm-objdump does not find the end of a compressed bundle by its size, and fails on the bytes that follow.
  cause: wrong
  cases:
  - concatenated/hosted/ccob1-ccob1-page
  - concatenated/hosted/ccob1-ccob1-zlib-page
  - concatenated/hosted/ccob1-ccob2-page
  - concatenated/hosted/ccob1-ccob3-page
  - concatenated/hosted/ccob1-plain-none
  - concatenated/hosted/ccob1-plain-page
  - corpus/host-library-ccob1-plain-ccob3-llvm22
  - magic-inside/ccob2-zstd
  - magic-inside/ccob3-zstd
- reason: llvm-objdump drops a plain bundle that follows a compressed one, and exits with 0.
  cause: wrong
  cases:
  - concatenated/hosted/ccob1-zlib-plain-none
  - concatenated/hosted/ccob1-zlib-plain-page
  - concatenated/hosted/ccob2-plain-none
  - concatenated/hosted/ccob2-plain-page
  - concatenated/hosted/ccob3-plain-none
  - concatenated/hosted/ccob3-plain-page
  - concatenated/hosted/plain-ccob1-none
  - concatenated/hosted/plain-ccob1-page
  - concatenated/hosted/plain-ccob1-zlib-none
  - concatenated/hosted/plain-ccob1-zlib-page
  - concatenated/hosted/plain-ccob2-none
  - concatenated/hosted/plain-ccob2-page
  - concatenated/hosted/plain-ccob3-none
  - concatenated/hosted/plain-ccob3-page
  - magic-inside/ccob1-zlib
  - magic-inside/ccob3-zlib
- reason: llvm-objdump extracts the entries of a compressed bundle from the wrong place, and exits with 0.
  cause: wrong
  cases:
  - ccob/in-elf/v1-zlib
  - ccob/in-elf/v1-zstd
  - ccob/in-elf/v2-zlib
  - ccob/in-elf/v2-zstd
  - ccob/in-elf/v3-zlib
  - ccob/in-elf/v3-zstd
  - concatenated/hosted/ccob1-ccob1-none
  - concatenated/hosted/ccob1-ccob1-zlib-none
  - concatenated/hosted/ccob1-ccob2-none
  - concatenated/hosted/ccob1-ccob3-none
  - concatenated/hosted/ccob1-zlib-ccob1-none
  - concatenated/hosted/ccob1-zlib-ccob1-page
  - concatenated/hosted/ccob1-zlib-ccob1-zlib-none
  - concatenated/hosted/ccob1-zlib-ccob1-zlib-page
  - concatenated/hosted/ccob1-zlib-ccob2-none
  - concatenated/hosted/ccob1-zlib-ccob2-page
  - concatenated/hosted/ccob1-zlib-ccob3-none
  - concatenated/hosted/ccob1-zlib-ccob3-page
  - concatenated/hosted/ccob2-ccob1-none
  - concatenated/hosted/ccob2-ccob1-page
  - concatenated/hosted/ccob2-ccob1-zlib-none
  - concatenated/hosted/ccob2-ccob1-zlib-page
  - concatenated/hosted/ccob2-ccob2-none
  - concatenated/hosted/ccob2-ccob2-page
  - concatenated/hosted/ccob2-ccob3-none
  - concatenated/hosted/ccob2-ccob3-page
  - concatenated/hosted/ccob3-ccob1-none
  - concatenated/hosted/ccob3-ccob1-page
  - concatenated/hosted/ccob3-ccob1-zlib-none
  - concatenated/hosted/ccob3-ccob1-zlib-page
  - concatenated/hosted/ccob3-ccob2-none
  - concatenated/hosted/ccob3-ccob2-page
  - concatenated/hosted/ccob3-ccob3-none
  - concatenated/hosted/ccob3-ccob3-page
- reason: llvm-objdump passes over a damaged compressed bundle, and what follows it, without a word.
  cause: wrong
  cases:
  - damaged-ccob/between-others/broken-stream
  - damaged-ccob/between-others/inflated-too-large
  - damaged-ccob/between-others/inflated-too-small
  - damaged-ccob/between-others/not-a-bundle
  - damaged-ccob/between-others/unknown-method
- reason: llvm-objdump reads a NOBITS .hip_fatbin at its offset, where other data lies.
  cause: wrong
  cases:
  - no-code/debug-file
- reason: llvm-objdump takes any section that starts with the magic for a fat binary.
  cause: wrong
  cases:
  - carrier/with-decoys/elf
  - carrier/with-decoys/elf-big-endian
  - carrier/with-decoys/elf-object
  - carrier/with-decoys/elf32
- reason: The processor is newer than this release.
  cause: older
  cases:
  - bare/v3/gfx1154
  - bare/v3/gfx1170
  - bare/v3/gfx1171
  - bare/v3/gfx1172
  - bare/v3/gfx1250-strict
  - bare/v3/gfx1310
  - bare/v4/gfx1154
  - bare/v4/gfx1170
  - bare/v4/gfx1171
  - bare/v4/gfx1172
  - bare/v4/gfx1250-strict
  - bare/v4/gfx1310
  - bare/v5/gfx1154
  - bare/v5/gfx1170
  - bare/v5/gfx1171
  - bare/v5/gfx1172
  - bare/v5/gfx1250-strict
  - bare/v5/gfx1310
  - bare/v6/gfx11-7-generic
  - bare/v6/gfx1154
  - bare/v6/gfx1170
  - bare/v6/gfx1171
  - bare/v6/gfx1172
  - bare/v6/gfx12-5-generic
  - bare/v6/gfx1250-strict
  - bare/v6/gfx13-generic
  - bare/v6/gfx1310
  - corpus/raw-v6-amdgpu12.5-generic-llvm23
  - flags/processor/gfx1310
  - hosted/v6/gfx11-7-generic
  - hosted/v6/gfx1154
  - hosted/v6/gfx1170
  - hosted/v6/gfx1171
  - hosted/v6/gfx1172
  - hosted/v6/gfx12-5-generic
  - hosted/v6/gfx1250-strict
  - hosted/v6/gfx13-generic
  - hosted/v6/gfx1310
- reason: It has no word for a code object version that is too new.
  cause: by-design
  cases:
  - version/future-101
  - version/future-257
  - version/future-7
- reason: It prints the ISA version note of v2 as numbers, and names a processor only from e_flags.
  cause: by-design
  cases:
  - bare/v2-isa-note/gfx600
  - bare/v2-isa-note/gfx601
  - bare/v2-isa-note/gfx602
  - bare/v2-isa-note/gfx700
  - bare/v2-isa-note/gfx701
  - bare/v2-isa-note/gfx702
  - bare/v2-isa-note/gfx703
  - bare/v2-isa-note/gfx704
  - bare/v2-isa-note/gfx705
  - bare/v2-isa-note/gfx801-xnack-on
  - bare/v2-isa-note/gfx802
  - bare/v2-isa-note/gfx803
  - bare/v2-isa-note/gfx805
  - bare/v2-isa-note/gfx810-xnack-on
  - bare/v2-isa-note/gfx900
  - bare/v2-isa-note/gfx900-xnack-on
  - bare/v2-isa-note/gfx902
  - bare/v2-isa-note/gfx902-xnack-on
  - bare/v2-isa-note/gfx904
  - bare/v2-isa-note/gfx904-xnack-on
  - bare/v2-isa-note/gfx906
  - bare/v2-isa-note/gfx906-xnack-on
  - bare/v2-isa-note/gfx90c
  - v2-isa/8.0.0
  - v2-isa/8.0.4
  - v2-isa/stepping-0
  - v2-isa/stepping-1
  - v2-isa/stepping-7
  - v2-isa/trap-handler-bit
  - v2-isa/xnack-bit
- reason: It prints the header and the notes, and does not check this.
  cause: by-design
  cases:
  - altered/host/elf-name-outside
  - altered/object/names-past-the-table
  - altered/object/section-one-byte-too-long
  - altered/object/segment-too-long
  - damaged-host/elf/program-headers-past-end
  - damaged-object/v3-rel/code-past-end
  - damaged-object/v3-rel/elf32
  - damaged-object/v4-dyn/code-past-end
  - damaged-object/v4-dyn/elf32
  - damaged-object/v5-dyn/code-past-end
  - damaged-object/v5-dyn/elf32
- reason: LLVM no longer supports gfx940 and gfx941.
  cause: by-design
  cases:
  - bare/v3/gfx940
  - bare/v3/gfx940-sramecc-on
  - bare/v3/gfx940-sramecc-on-xnack-on
  - bare/v3/gfx940-xnack-on
  - bare/v3/gfx941
  - bare/v3/gfx941-sramecc-on
  - bare/v3/gfx941-sramecc-on-xnack-on
  - bare/v3/gfx941-xnack-on
  - bare/v4/gfx940
  - bare/v4/gfx940-sramecc-off
  - bare/v4/gfx940-sramecc-off-xnack-off
  - bare/v4/gfx940-sramecc-off-xnack-on
  - bare/v4/gfx940-sramecc-on
  - bare/v4/gfx940-sramecc-on-xnack-off
  - bare/v4/gfx940-sramecc-on-xnack-on
  - bare/v4/gfx940-xnack-off
  - bare/v4/gfx940-xnack-on
  - bare/v4/gfx941
  - bare/v4/gfx941-sramecc-off
  - bare/v4/gfx941-sramecc-off-xnack-off
  - bare/v4/gfx941-sramecc-off-xnack-on
  - bare/v4/gfx941-sramecc-on
  - bare/v4/gfx941-sramecc-on-xnack-off
  - bare/v4/gfx941-sramecc-on-xnack-on
  - bare/v4/gfx941-xnack-off
  - bare/v4/gfx941-xnack-on
  - bare/v5/gfx940
  - bare/v5/gfx940-sramecc-off
  - bare/v5/gfx940-sramecc-off-xnack-off
  - bare/v5/gfx940-sramecc-off-xnack-on
  - bare/v5/gfx940-sramecc-on
  - bare/v5/gfx940-sramecc-on-xnack-off
  - bare/v5/gfx940-sramecc-on-xnack-on
  - bare/v5/gfx940-xnack-off
  - bare/v5/gfx940-xnack-on
  - bare/v5/gfx941
  - bare/v5/gfx941-sramecc-off
  - bare/v5/gfx941-sramecc-off-xnack-off
  - bare/v5/gfx941-sramecc-off-xnack-on
  - bare/v5/gfx941-sramecc-on
  - bare/v5/gfx941-sramecc-on-xnack-off
  - bare/v5/gfx941-sramecc-on-xnack-on
  - bare/v5/gfx941-xnack-off
  - bare/v5/gfx941-xnack-on
  - bare/v6/gfx940
  - bare/v6/gfx940-sramecc-off
  - bare/v6/gfx940-sramecc-off-xnack-off
  - bare/v6/gfx940-sramecc-off-xnack-on
  - bare/v6/gfx940-sramecc-on
  - bare/v6/gfx940-sramecc-on-xnack-off
  - bare/v6/gfx940-sramecc-on-xnack-on
  - bare/v6/gfx940-xnack-off
  - bare/v6/gfx940-xnack-on
  - bare/v6/gfx941
  - bare/v6/gfx941-sramecc-off
  - bare/v6/gfx941-sramecc-off-xnack-off
  - bare/v6/gfx941-sramecc-off-xnack-on
  - bare/v6/gfx941-sramecc-on
  - bare/v6/gfx941-sramecc-on-xnack-off
  - bare/v6/gfx941-sramecc-on-xnack-on
  - bare/v6/gfx941-xnack-off
  - bare/v6/gfx941-xnack-on
  - corpus/raw-v5-gfx940-retired-llvm19
  - flags/processor/gfx940
  - hosted/v6/gfx940
  - hosted/v6/gfx940-sramecc-off
  - hosted/v6/gfx940-sramecc-off-xnack-off
  - hosted/v6/gfx940-sramecc-off-xnack-on
  - hosted/v6/gfx940-sramecc-on
  - hosted/v6/gfx940-sramecc-on-xnack-off
  - hosted/v6/gfx940-sramecc-on-xnack-on
  - hosted/v6/gfx940-xnack-off
  - hosted/v6/gfx940-xnack-on
  - hosted/v6/gfx941
  - hosted/v6/gfx941-sramecc-off
  - hosted/v6/gfx941-sramecc-off-xnack-off
  - hosted/v6/gfx941-sramecc-off-xnack-on
  - hosted/v6/gfx941-sramecc-on
  - hosted/v6/gfx941-sramecc-on-xnack-off
  - hosted/v6/gfx941-sramecc-on-xnack-on
  - hosted/v6/gfx941-xnack-off
  - hosted/v6/gfx941-xnack-on
- reason: llvm-objdump passes over bytes that do not start a bundle.
  cause: by-design
  cases:
  - damaged-bundle/gap/broken-magic-at-the-end
  - damaged-bundle/gap/broken-magic-between
  - damaged-host/wiped-magic
symptoms:
  altered/host/elf-name-outside: 83ea9e18; status="complete"
  altered/object/names-past-the-table: 40f73b55; status="complete"
  altered/object/section-one-byte-too-long: d58ea6f2; status="complete"
  altered/object/segment-too-long: 83917a26; status="complete"
  bare/v2-isa-note/gfx600: c5e45bc1; objects.target=null
  bare/v2-isa-note/gfx601: 2e82f7c7; objects.target=null
  bare/v2-isa-note/gfx602: a5b7ec43; objects.target=null
  bare/v2-isa-note/gfx700: 085d4ee2; objects.target=null
  bare/v2-isa-note/gfx701: 2d869469; objects.target=null
  bare/v2-isa-note/gfx702: 0e2d075d; objects.target=null
  bare/v2-isa-note/gfx703: 71f4ba2a; objects.target=null
  bare/v2-isa-note/gfx704: e1d37c22; objects.target=null
  bare/v2-isa-note/gfx705: b5e68112; objects.target=null
  bare/v2-isa-note/gfx801-xnack-on: 34a6bacd; objects.target=null
  bare/v2-isa-note/gfx802: c53871e3; objects.target=null
  bare/v2-isa-note/gfx803: 05ab5f9a; objects.target=null
  bare/v2-isa-note/gfx805: 4744de38; objects.target=null
  bare/v2-isa-note/gfx810-xnack-on: cbb3b38d; objects.target=null
  bare/v2-isa-note/gfx900: 4381956e; objects.target=null
  bare/v2-isa-note/gfx900-xnack-on: 0f6d1363; objects.target=null
  bare/v2-isa-note/gfx902: 21f09f99; objects.target=null
  bare/v2-isa-note/gfx902-xnack-on: b4a4b3dd; objects.target=null
  bare/v2-isa-note/gfx904: 2c3a140c; objects.target=null
  bare/v2-isa-note/gfx904-xnack-on: dcf2ce59; objects.target=null
  bare/v2-isa-note/gfx906: 760d7499; objects.target=null
  bare/v2-isa-note/gfx906-xnack-on: 8effb474; objects.target=null
  bare/v2-isa-note/gfx90c: 3597ae54; objects.target=null
  bare/v3/gfx1154: b7b54d2f; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1170: 272c3629; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1171: 34f59e1e; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1172: 205e201e; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1250-strict: 78973a74; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1310: b09a507f; objects.declared.flags=null; objects.target=null
  bare/v3/gfx940: 4bba9642; objects.declared.flags=null; objects.target=null
  bare/v3/gfx940-sramecc-on: 0b538afe; objects.declared.flags=null; objects.target=null
  bare/v3/gfx940-sramecc-on-xnack-on: b9b29f83; objects.declared.flags=null; objects.target=null
  bare/v3/gfx940-xnack-on: 2a7dcf93; objects.declared.flags=null; objects.target=null
  bare/v3/gfx941: f75bcbd5; objects.declared.flags=null; objects.target=null
  bare/v3/gfx941-sramecc-on: 26f0d5c2; objects.declared.flags=null; objects.target=null
  bare/v3/gfx941-sramecc-on-xnack-on: 568ec38d; objects.declared.flags=null; objects.target=null
  bare/v3/gfx941-xnack-on: 05833557; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1154: d8cb3e5f; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1170: ddc4869d; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1171: 4bf4cbee; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1172: 1979af19; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1250-strict: 23f1d362; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1310: 1136f503; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940: da0a47a1; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940-sramecc-off: b7b8bec7; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940-sramecc-off-xnack-off: 31b6a9c2; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940-sramecc-off-xnack-on: cf502f2d; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940-sramecc-on: e836bad2; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940-sramecc-on-xnack-off: 414de360; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940-sramecc-on-xnack-on: 7da78360; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940-xnack-off: 1266458f; objects.declared.flags=null; objects.target=null
  bare/v4/gfx940-xnack-on: 64bdc5fe; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941: 977d36ef; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941-sramecc-off: be412225; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941-sramecc-off-xnack-off: e599ef46; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941-sramecc-off-xnack-on: 5e2019e7; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941-sramecc-on: ac68a29b; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941-sramecc-on-xnack-off: ffafb106; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941-sramecc-on-xnack-on: 54847c3a; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941-xnack-off: 3a72ff2c; objects.declared.flags=null; objects.target=null
  bare/v4/gfx941-xnack-on: e0a23bf7; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1154: 1cdb1ed4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1170: ef288ac4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1171: c916e69d; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1172: 7429fa0b; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1250-strict: 476b06e9; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1310: dbf20347; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940: efc7a5a5; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940-sramecc-off: 66042419; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940-sramecc-off-xnack-off: f69255b0; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940-sramecc-off-xnack-on: d4b017c0; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940-sramecc-on: e69a50ef; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940-sramecc-on-xnack-off: bd73c3d4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940-sramecc-on-xnack-on: b7f13881; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940-xnack-off: e80dda4b; objects.declared.flags=null; objects.target=null
  bare/v5/gfx940-xnack-on: e15360a7; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941: 5bd914ce; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-off: 59ae9836; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-off-xnack-off: 0a228a88; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-off-xnack-on: 901fafb4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-on: e04b6762; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-on-xnack-off: ec31c802; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-on-xnack-on: b35a19c1; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-xnack-off: 3b639f33; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-xnack-on: be72640e; objects.declared.flags=null; objects.target=null
  bare/v6/gfx11-7-generic: fcc1ea40; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1154: 51304ec8; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1170: 1de2641c; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1171: b3e0471e; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1172: 206d8aed; objects.declared.flags=null; objects.target=null
  bare/v6/gfx12-5-generic: a6ee3d32; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1250-strict: e3b5600a; objects.declared.flags=null; objects.target=null
  bare/v6/gfx13-generic: 27f0a3fd; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1310: 4d491615; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940: 334fab19; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940-sramecc-off: f3816dc3; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940-sramecc-off-xnack-off: 8e68fdf3; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940-sramecc-off-xnack-on: 555c7def; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940-sramecc-on: 50f354df; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940-sramecc-on-xnack-off: 21760b44; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940-sramecc-on-xnack-on: 5630c8a2; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940-xnack-off: 03fe98e6; objects.declared.flags=null; objects.target=null
  bare/v6/gfx940-xnack-on: 500d5f49; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941: b0d57775; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-off: 8d901eca; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-off-xnack-off: 087a7e1a; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-off-xnack-on: 843b0c73; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-on: 95c9472d; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-on-xnack-off: da19ab36; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-on-xnack-on: 210bfdfe; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-xnack-off: ad0f9bad; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-xnack-on: 7d6934e7; objects.declared.flags=null; objects.target=null
  carrier/with-decoys/elf: 3f328a70; objects.length=0; status="malformed"
  carrier/with-decoys/elf-big-endian: b8e45b11; objects.length=0; status="malformed"
  carrier/with-decoys/elf-object: 63683220; objects.length=0; status="malformed"
  carrier/with-decoys/elf32: 812bf352; objects.length=0; status="malformed"
  ccob/in-elf/v1-zlib: 1238a8eb; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.note=null; objects.declared.note=null; more=8d7698ec
  ccob/in-elf/v1-zstd: 230d459f; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.note=null; objects.declared.note=null; more=8d7698ec
  ccob/in-elf/v2-zlib: 5bf94036; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.note=null; objects.declared.note=null; more=8d7698ec
  ccob/in-elf/v2-zstd: f0d03f8c; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.note=null; objects.declared.note=null; more=8d7698ec
  ccob/in-elf/v3-zlib: 7989a4cf; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.note=null; objects.declared.note=null; more=8d7698ec
  ccob/in-elf/v3-zstd: 66bb23b2; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.note=null; objects.declared.note=null; more=8d7698ec
  concatenated/hosted/ccob1-ccob1-none: 08b809fa; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-ccob1-page: 1cd1f897; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob1-zlib-none: 3202a20d; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-ccob1-zlib-page: 3b699785; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob2-none: d17f7948; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-ccob2-page: f802ed15; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob3-none: d22f4be9; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-ccob3-page: c119d600; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-plain-none: 03eb4b63; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-plain-page: 9c76f20e; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-zlib-ccob1-none: 0640f8e3; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-zlib-ccob1-page: e7c6756f; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-zlib-ccob1-zlib-none: fbf0f9bb; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-zlib-ccob1-zlib-page: e1100f8b; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-zlib-ccob2-none: 18d6da7a; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-zlib-ccob2-page: 29560520; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-zlib-ccob3-none: 7b7e5aae; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-zlib-ccob3-page: c764473a; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob1-zlib-plain-none: fc5d3e90; objects.length=2
  concatenated/hosted/ccob1-zlib-plain-page: 68a8b44b; objects.length=2
  concatenated/hosted/ccob2-ccob1-none: a5a3be6b; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob2-ccob1-page: 0514abb3; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob2-ccob1-zlib-none: d1bcb2e3; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob2-ccob1-zlib-page: be52608d; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob2-ccob2-none: cc0f8424; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob2-ccob2-page: e59694f3; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob2-ccob3-none: 65cf1318; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob2-ccob3-page: fca11046; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob2-plain-none: 2168e803; objects.length=2
  concatenated/hosted/ccob2-plain-page: bcd3718e; objects.length=2
  concatenated/hosted/ccob3-ccob1-none: 6e95001b; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob3-ccob1-page: 2831d435; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob3-ccob1-zlib-none: abc4c5d1; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob3-ccob1-zlib-page: 53685b40; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob3-ccob2-none: 54b04654; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob3-ccob2-page: adadc936; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob3-ccob3-none: b85acd10; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob3-ccob3-page: 69dd38a9; objects.code_object_version=null; objects.code_object_version=null; objects.code_object_version=null; objects.declared.flags=null; objects.declared.flags=null; objects.declared.flags=null; more=649c4c5b
  concatenated/hosted/ccob3-plain-none: 5732d55c; objects.length=2
  concatenated/hosted/ccob3-plain-page: 71f2e6f5; objects.length=2
  concatenated/hosted/plain-ccob1-none: d535d151; objects.length=2
  concatenated/hosted/plain-ccob1-page: 1dffe216; objects.length=2
  concatenated/hosted/plain-ccob1-zlib-none: fdbd02ca; objects.length=2
  concatenated/hosted/plain-ccob1-zlib-page: d204d70c; objects.length=2
  concatenated/hosted/plain-ccob2-none: 534b160a; objects.length=2
  concatenated/hosted/plain-ccob2-page: 808916aa; objects.length=2
  concatenated/hosted/plain-ccob3-none: 8fb65344; objects.length=2
  concatenated/hosted/plain-ccob3-page: d1eada69; objects.length=2
  corpus/host-library-ccob1-plain-ccob3-llvm22: 41efadd2; objects.length=0; status="malformed"
  corpus/raw-v5-gfx940-retired-llvm19: d8b1d216; objects.target=null
  corpus/raw-v6-amdgpu12.5-generic-llvm23: 3d786593; objects.target=null
  damaged-bundle/gap/broken-magic-at-the-end: 94e71076; status="complete"
  damaged-bundle/gap/broken-magic-between: 7e1fa0b1; status="complete"
  damaged-ccob/between-others/broken-stream: 5ffe2bab; status="complete"
  damaged-ccob/between-others/inflated-too-large: 3d8b9f86; status="complete"
  damaged-ccob/between-others/inflated-too-small: 02fb9479; status="complete"
  damaged-ccob/between-others/not-a-bundle: 43a66877; status="complete"
  damaged-ccob/between-others/unknown-method: 55e13a14; status="complete"
  damaged-host/elf/program-headers-past-end: eabaf576; status="complete"
  damaged-host/wiped-magic: d766c48b; status="no-code"
  damaged-object/v3-rel/code-past-end: 72e229bb; status="complete"
  damaged-object/v3-rel/elf32: 1a20aa8c; status="complete"
  damaged-object/v4-dyn/code-past-end: fa26faa0; status="complete"
  damaged-object/v4-dyn/elf32: a815b472; status="complete"
  damaged-object/v5-dyn/code-past-end: 85b35ef2; status="complete"
  damaged-object/v5-dyn/elf32: 257a4425; status="complete"
  flags/processor/gfx1310: 1189d0f2; objects.declared.flags=null; objects.target=null
  flags/processor/gfx940: a506fcee; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx11-7-generic: 29b2f626; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx1154: b6eb75b1; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx1170: 0c1a32b2; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx1171: c3c372a3; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx1172: 79230104; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx12-5-generic: 1b2302eb; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx1250-strict: b491b33c; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx13-generic: cb82d45a; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx1310: dc76c592; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940: 0fb74656; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940-sramecc-off: cf92c734; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940-sramecc-off-xnack-off: b012ff89; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940-sramecc-off-xnack-on: eb80d7a5; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940-sramecc-on: 82f35403; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940-sramecc-on-xnack-off: ddd759f7; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940-sramecc-on-xnack-on: 729417f6; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940-xnack-off: 1d93fc53; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx940-xnack-on: 8b7ae8ee; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941: de3f7565; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941-sramecc-off: 22b5b625; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941-sramecc-off-xnack-off: a356ca32; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941-sramecc-off-xnack-on: 2f2f5c04; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941-sramecc-on: 8f745659; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941-sramecc-on-xnack-off: 975cef25; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941-sramecc-on-xnack-on: 9cc9dcc3; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941-xnack-off: 758c3148; objects.declared.flags=null; objects.target=null
  hosted/v6/gfx941-xnack-on: 1409cae5; objects.declared.flags=null; objects.target=null
  magic-inside/ccob1-zlib: bae0d902; objects.length=2
  magic-inside/ccob2-zstd: a8e162f6; objects.length=0; status="malformed"
  magic-inside/ccob3-zlib: a50c1abe; objects.length=2
  magic-inside/ccob3-zstd: 7516c7a4; objects.length=0; status="malformed"
  no-code/debug-file: cfcc8ac0; objects.length=2
  quirk/v3-dyn/documented-keys: ac2c9ca5; status="partial"
  quirk/v3-dyn/vendor-keys: b616b3eb; crash
  quirk/v3-rel/documented-keys: 321bd2ec; status="partial"
  quirk/v3-rel/vendor-keys: 4f2821b7; crash
  quirk/v4-dyn/documented-keys: 9d228cad; status="partial"
  quirk/v4-dyn/vendor-keys: 9095c5a8; crash
  quirk/v4-rel/documented-keys: 6d733be9; status="partial"
  quirk/v4-rel/vendor-keys: 270e307c; crash
  quirk/v5-dyn/documented-keys: 1b8a7b8b; status="partial"
  quirk/v5-dyn/vendor-keys: 70f6a306; crash
  quirk/v5-rel/documented-keys: b8189851; status="partial"
  quirk/v5-rel/vendor-keys: 12604c61; crash
  quirk/v6-dyn/documented-keys: c63b1a21; status="partial"
  quirk/v6-dyn/vendor-keys: 938c43b6; crash
  quirk/v6-rel/documented-keys: f8350acf; status="partial"
  quirk/v6-rel/vendor-keys: 75cb18f3; crash
  v2-isa/8.0.0: 97262752; objects.target=null
  v2-isa/8.0.4: bae6025d; objects.target=null
  v2-isa/stepping-0: e65bc4d4; objects.target=null
  v2-isa/stepping-1: 1601243d; objects.target=null
  v2-isa/stepping-7: 8a854205; objects.target=null
  v2-isa/trap-handler-bit: 0dd51b2c; objects.target=null
  v2-isa/xnack-bit: 6d0e7733; objects.target=null
  version/future-101: 01c7cd35; status="complete"
  version/future-257: b8e404ec; status="complete"
  version/future-7: c02f65a5; status="complete"
passed:
- agreement/v4-sramecc/note-any.flags-any
- agreement/v4-sramecc/note-any.flags-off
- agreement/v4-sramecc/note-any.flags-on
- agreement/v4-sramecc/note-any.flags-plus-form
- agreement/v4-sramecc/note-off.flags-any
- agreement/v4-sramecc/note-off.flags-off
- agreement/v4-sramecc/note-off.flags-plus-form
- agreement/v4-sramecc/note-on.flags-any
- agreement/v4-sramecc/note-on.flags-on
- agreement/v4-sramecc/note-plus-form.flags-any
- agreement/v4-sramecc/note-plus-form.flags-off
- agreement/v4-sramecc/note-plus-form.flags-on
- agreement/v4-sramecc/note-plus-form.flags-plus-form
- altered/host/elf-fatbin-too-long
- altered/host/elf-names-outside
- altered/no-section-headers/no-hash
- altered/object/class-32
- altered/object/half-a-note-follows
- altered/object/note-one-word-too-long
- altered/object/one-section-too-many
- altered/object/section-entry-size
- altered/object/segment-entry-size
- altered/object/symbol-names-in-code
- altered/sound-object/as-shipped
- altered/sound-object/names-index-in-section-0
- altered/sound-object/section-count-in-section-0
- altered/sound-object/segment-count-in-section-0
- altered/v4-dynamic-stack-bit
- bare/v2/gfx600
- bare/v2/gfx601
- bare/v2/gfx602
- bare/v2/gfx700
- bare/v2/gfx701
- bare/v2/gfx702
- bare/v2/gfx703
- bare/v2/gfx704
- bare/v2/gfx705
- bare/v2/gfx801-xnack-on
- bare/v2/gfx802
- bare/v2/gfx803
- bare/v2/gfx805
- bare/v2/gfx810-xnack-on
- bare/v2/gfx900
- bare/v2/gfx900-xnack-on
- bare/v2/gfx902
- bare/v2/gfx902-xnack-on
- bare/v2/gfx904
- bare/v2/gfx904-xnack-on
- bare/v2/gfx906
- bare/v2/gfx906-xnack-on
- bare/v2/gfx90c
- bare/v3/gfx1010
- bare/v3/gfx1010-xnack-on
- bare/v3/gfx1011
- bare/v3/gfx1011-xnack-on
- bare/v3/gfx1012
- bare/v3/gfx1012-xnack-on
- bare/v3/gfx1013
- bare/v3/gfx1013-xnack-on
- bare/v3/gfx1030
- bare/v3/gfx1031
- bare/v3/gfx1032
- bare/v3/gfx1033
- bare/v3/gfx1034
- bare/v3/gfx1035
- bare/v3/gfx1036
- bare/v3/gfx1100
- bare/v3/gfx1101
- bare/v3/gfx1102
- bare/v3/gfx1103
- bare/v3/gfx1150
- bare/v3/gfx1151
- bare/v3/gfx1152
- bare/v3/gfx1153
- bare/v3/gfx1200
- bare/v3/gfx1201
- bare/v3/gfx1250
- bare/v3/gfx1251
- bare/v3/gfx600
- bare/v3/gfx601
- bare/v3/gfx602
- bare/v3/gfx700
- bare/v3/gfx701
- bare/v3/gfx702
- bare/v3/gfx703
- bare/v3/gfx704
- bare/v3/gfx705
- bare/v3/gfx801
- bare/v3/gfx801-xnack-on
- bare/v3/gfx802
- bare/v3/gfx803
- bare/v3/gfx805
- bare/v3/gfx810
- bare/v3/gfx810-xnack-on
- bare/v3/gfx900
- bare/v3/gfx900-xnack-on
- bare/v3/gfx902
- bare/v3/gfx902-xnack-on
- bare/v3/gfx904
- bare/v3/gfx904-xnack-on
- bare/v3/gfx906
- bare/v3/gfx906-sramecc-on
- bare/v3/gfx906-sramecc-on-xnack-on
- bare/v3/gfx906-xnack-on
- bare/v3/gfx908
- bare/v3/gfx908-sramecc-on
- bare/v3/gfx908-sramecc-on-xnack-on
- bare/v3/gfx908-xnack-on
- bare/v3/gfx909
- bare/v3/gfx909-xnack-on
- bare/v3/gfx90a
- bare/v3/gfx90a-sramecc-on
- bare/v3/gfx90a-sramecc-on-xnack-on
- bare/v3/gfx90a-xnack-on
- bare/v3/gfx90c
- bare/v3/gfx90c-xnack-on
- bare/v3/gfx942
- bare/v3/gfx942-sramecc-on
- bare/v3/gfx942-sramecc-on-xnack-on
- bare/v3/gfx942-xnack-on
- bare/v3/gfx950
- bare/v3/gfx950-sramecc-on
- bare/v3/gfx950-sramecc-on-xnack-on
- bare/v3/gfx950-xnack-on
- bare/v4/gfx1010
- bare/v4/gfx1010-xnack-off
- bare/v4/gfx1010-xnack-on
- bare/v4/gfx1011
- bare/v4/gfx1011-xnack-off
- bare/v4/gfx1011-xnack-on
- bare/v4/gfx1012
- bare/v4/gfx1012-xnack-off
- bare/v4/gfx1012-xnack-on
- bare/v4/gfx1013
- bare/v4/gfx1013-xnack-off
- bare/v4/gfx1013-xnack-on
- bare/v4/gfx1030
- bare/v4/gfx1031
- bare/v4/gfx1032
- bare/v4/gfx1033
- bare/v4/gfx1034
- bare/v4/gfx1035
- bare/v4/gfx1036
- bare/v4/gfx1100
- bare/v4/gfx1101
- bare/v4/gfx1102
- bare/v4/gfx1103
- bare/v4/gfx1150
- bare/v4/gfx1151
- bare/v4/gfx1152
- bare/v4/gfx1153
- bare/v4/gfx1200
- bare/v4/gfx1201
- bare/v4/gfx1250
- bare/v4/gfx1251
- bare/v4/gfx600
- bare/v4/gfx601
- bare/v4/gfx602
- bare/v4/gfx700
- bare/v4/gfx701
- bare/v4/gfx702
- bare/v4/gfx703
- bare/v4/gfx704
- bare/v4/gfx705
- bare/v4/gfx801
- bare/v4/gfx801-xnack-off
- bare/v4/gfx801-xnack-on
- bare/v4/gfx802
- bare/v4/gfx803
- bare/v4/gfx805
- bare/v4/gfx810
- bare/v4/gfx810-xnack-off
- bare/v4/gfx810-xnack-on
- bare/v4/gfx900
- bare/v4/gfx900-xnack-off
- bare/v4/gfx900-xnack-on
- bare/v4/gfx902
- bare/v4/gfx902-xnack-off
- bare/v4/gfx902-xnack-on
- bare/v4/gfx904
- bare/v4/gfx904-xnack-off
- bare/v4/gfx904-xnack-on
- bare/v4/gfx906
- bare/v4/gfx906-sramecc-off
- bare/v4/gfx906-sramecc-off-xnack-off
- bare/v4/gfx906-sramecc-off-xnack-on
- bare/v4/gfx906-sramecc-on
- bare/v4/gfx906-sramecc-on-xnack-off
- bare/v4/gfx906-sramecc-on-xnack-on
- bare/v4/gfx906-xnack-off
- bare/v4/gfx906-xnack-on
- bare/v4/gfx908
- bare/v4/gfx908-sramecc-off
- bare/v4/gfx908-sramecc-off-xnack-off
- bare/v4/gfx908-sramecc-off-xnack-on
- bare/v4/gfx908-sramecc-on
- bare/v4/gfx908-sramecc-on-xnack-off
- bare/v4/gfx908-sramecc-on-xnack-on
- bare/v4/gfx908-xnack-off
- bare/v4/gfx908-xnack-on
- bare/v4/gfx909
- bare/v4/gfx909-xnack-off
- bare/v4/gfx909-xnack-on
- bare/v4/gfx90a
- bare/v4/gfx90a-sramecc-off
- bare/v4/gfx90a-sramecc-off-xnack-off
- bare/v4/gfx90a-sramecc-off-xnack-on
- bare/v4/gfx90a-sramecc-on
- bare/v4/gfx90a-sramecc-on-xnack-off
- bare/v4/gfx90a-sramecc-on-xnack-on
- bare/v4/gfx90a-xnack-off
- bare/v4/gfx90a-xnack-on
- bare/v4/gfx90c
- bare/v4/gfx90c-xnack-off
- bare/v4/gfx90c-xnack-on
- bare/v4/gfx942
- bare/v4/gfx942-sramecc-off
- bare/v4/gfx942-sramecc-off-xnack-off
- bare/v4/gfx942-sramecc-off-xnack-on
- bare/v4/gfx942-sramecc-on
- bare/v4/gfx942-sramecc-on-xnack-off
- bare/v4/gfx942-sramecc-on-xnack-on
- bare/v4/gfx942-xnack-off
- bare/v4/gfx942-xnack-on
- bare/v4/gfx950
- bare/v4/gfx950-sramecc-off
- bare/v4/gfx950-sramecc-off-xnack-off
- bare/v4/gfx950-sramecc-off-xnack-on
- bare/v4/gfx950-sramecc-on
- bare/v4/gfx950-sramecc-on-xnack-off
- bare/v4/gfx950-sramecc-on-xnack-on
- bare/v4/gfx950-xnack-off
- bare/v4/gfx950-xnack-on
- bare/v5/gfx1010
- bare/v5/gfx1010-xnack-off
- bare/v5/gfx1010-xnack-on
- bare/v5/gfx1011
- bare/v5/gfx1011-xnack-off
- bare/v5/gfx1011-xnack-on
- bare/v5/gfx1012
- bare/v5/gfx1012-xnack-off
- bare/v5/gfx1012-xnack-on
- bare/v5/gfx1013
- bare/v5/gfx1013-xnack-off
- bare/v5/gfx1013-xnack-on
- bare/v5/gfx1030
- bare/v5/gfx1031
- bare/v5/gfx1032
- bare/v5/gfx1033
- bare/v5/gfx1034
- bare/v5/gfx1035
- bare/v5/gfx1036
- bare/v5/gfx1100
- bare/v5/gfx1101
- bare/v5/gfx1102
- bare/v5/gfx1103
- bare/v5/gfx1150
- bare/v5/gfx1151
- bare/v5/gfx1152
- bare/v5/gfx1153
- bare/v5/gfx1200
- bare/v5/gfx1201
- bare/v5/gfx1250
- bare/v5/gfx1251
- bare/v5/gfx600
- bare/v5/gfx601
- bare/v5/gfx602
- bare/v5/gfx700
- bare/v5/gfx701
- bare/v5/gfx702
- bare/v5/gfx703
- bare/v5/gfx704
- bare/v5/gfx705
- bare/v5/gfx801
- bare/v5/gfx801-xnack-off
- bare/v5/gfx801-xnack-on
- bare/v5/gfx802
- bare/v5/gfx803
- bare/v5/gfx805
- bare/v5/gfx810
- bare/v5/gfx810-xnack-off
- bare/v5/gfx810-xnack-on
- bare/v5/gfx900
- bare/v5/gfx900-xnack-off
- bare/v5/gfx900-xnack-on
- bare/v5/gfx902
- bare/v5/gfx902-xnack-off
- bare/v5/gfx902-xnack-on
- bare/v5/gfx904
- bare/v5/gfx904-xnack-off
- bare/v5/gfx904-xnack-on
- bare/v5/gfx906
- bare/v5/gfx906-sramecc-off
- bare/v5/gfx906-sramecc-off-xnack-off
- bare/v5/gfx906-sramecc-off-xnack-on
- bare/v5/gfx906-sramecc-on
- bare/v5/gfx906-sramecc-on-xnack-off
- bare/v5/gfx906-sramecc-on-xnack-on
- bare/v5/gfx906-xnack-off
- bare/v5/gfx906-xnack-on
- bare/v5/gfx908
- bare/v5/gfx908-sramecc-off
- bare/v5/gfx908-sramecc-off-xnack-off
- bare/v5/gfx908-sramecc-off-xnack-on
- bare/v5/gfx908-sramecc-on
- bare/v5/gfx908-sramecc-on-xnack-off
- bare/v5/gfx908-sramecc-on-xnack-on
- bare/v5/gfx908-xnack-off
- bare/v5/gfx908-xnack-on
- bare/v5/gfx909
- bare/v5/gfx909-xnack-off
- bare/v5/gfx909-xnack-on
- bare/v5/gfx90a
- bare/v5/gfx90a-sramecc-off
- bare/v5/gfx90a-sramecc-off-xnack-off
- bare/v5/gfx90a-sramecc-off-xnack-on
- bare/v5/gfx90a-sramecc-on
- bare/v5/gfx90a-sramecc-on-xnack-off
- bare/v5/gfx90a-sramecc-on-xnack-on
- bare/v5/gfx90a-xnack-off
- bare/v5/gfx90a-xnack-on
- bare/v5/gfx90c
- bare/v5/gfx90c-xnack-off
- bare/v5/gfx90c-xnack-on
- bare/v5/gfx942
- bare/v5/gfx942-sramecc-off
- bare/v5/gfx942-sramecc-off-xnack-off
- bare/v5/gfx942-sramecc-off-xnack-on
- bare/v5/gfx942-sramecc-on
- bare/v5/gfx942-sramecc-on-xnack-off
- bare/v5/gfx942-sramecc-on-xnack-on
- bare/v5/gfx942-xnack-off
- bare/v5/gfx942-xnack-on
- bare/v5/gfx950
- bare/v5/gfx950-sramecc-off
- bare/v5/gfx950-sramecc-off-xnack-off
- bare/v5/gfx950-sramecc-off-xnack-on
- bare/v5/gfx950-sramecc-on
- bare/v5/gfx950-sramecc-on-xnack-off
- bare/v5/gfx950-sramecc-on-xnack-on
- bare/v5/gfx950-xnack-off
- bare/v5/gfx950-xnack-on
- bare/v6/gfx10-1-generic
- bare/v6/gfx10-1-generic-xnack-off
- bare/v6/gfx10-1-generic-xnack-on
- bare/v6/gfx10-3-generic
- bare/v6/gfx1010
- bare/v6/gfx1010-xnack-off
- bare/v6/gfx1010-xnack-on
- bare/v6/gfx1011
- bare/v6/gfx1011-xnack-off
- bare/v6/gfx1011-xnack-on
- bare/v6/gfx1012
- bare/v6/gfx1012-xnack-off
- bare/v6/gfx1012-xnack-on
- bare/v6/gfx1013
- bare/v6/gfx1013-xnack-off
- bare/v6/gfx1013-xnack-on
- bare/v6/gfx1030
- bare/v6/gfx1031
- bare/v6/gfx1032
- bare/v6/gfx1033
- bare/v6/gfx1034
- bare/v6/gfx1035
- bare/v6/gfx1036
- bare/v6/gfx11-generic
- bare/v6/gfx1100
- bare/v6/gfx1101
- bare/v6/gfx1102
- bare/v6/gfx1103
- bare/v6/gfx1150
- bare/v6/gfx1151
- bare/v6/gfx1152
- bare/v6/gfx1153
- bare/v6/gfx12-generic
- bare/v6/gfx1200
- bare/v6/gfx1201
- bare/v6/gfx1250
- bare/v6/gfx1251
- bare/v6/gfx600
- bare/v6/gfx601
- bare/v6/gfx602
- bare/v6/gfx700
- bare/v6/gfx701
- bare/v6/gfx702
- bare/v6/gfx703
- bare/v6/gfx704
- bare/v6/gfx705
- bare/v6/gfx801
- bare/v6/gfx801-xnack-off
- bare/v6/gfx801-xnack-on
- bare/v6/gfx802
- bare/v6/gfx803
- bare/v6/gfx805
- bare/v6/gfx810
- bare/v6/gfx810-xnack-off
- bare/v6/gfx810-xnack-on
- bare/v6/gfx9-4-generic
- bare/v6/gfx9-4-generic-sramecc-off
- bare/v6/gfx9-4-generic-sramecc-off-xnack-off
- bare/v6/gfx9-4-generic-sramecc-off-xnack-on
- bare/v6/gfx9-4-generic-sramecc-on
- bare/v6/gfx9-4-generic-sramecc-on-xnack-off
- bare/v6/gfx9-4-generic-sramecc-on-xnack-on
- bare/v6/gfx9-4-generic-xnack-off
- bare/v6/gfx9-4-generic-xnack-on
- bare/v6/gfx9-generic
- bare/v6/gfx9-generic-xnack-off
- bare/v6/gfx9-generic-xnack-on
- bare/v6/gfx900
- bare/v6/gfx900-xnack-off
- bare/v6/gfx900-xnack-on
- bare/v6/gfx902
- bare/v6/gfx902-xnack-off
- bare/v6/gfx902-xnack-on
- bare/v6/gfx904
- bare/v6/gfx904-xnack-off
- bare/v6/gfx904-xnack-on
- bare/v6/gfx906
- bare/v6/gfx906-sramecc-off
- bare/v6/gfx906-sramecc-off-xnack-off
- bare/v6/gfx906-sramecc-off-xnack-on
- bare/v6/gfx906-sramecc-on
- bare/v6/gfx906-sramecc-on-xnack-off
- bare/v6/gfx906-sramecc-on-xnack-on
- bare/v6/gfx906-xnack-off
- bare/v6/gfx906-xnack-on
- bare/v6/gfx908
- bare/v6/gfx908-sramecc-off
- bare/v6/gfx908-sramecc-off-xnack-off
- bare/v6/gfx908-sramecc-off-xnack-on
- bare/v6/gfx908-sramecc-on
- bare/v6/gfx908-sramecc-on-xnack-off
- bare/v6/gfx908-sramecc-on-xnack-on
- bare/v6/gfx908-xnack-off
- bare/v6/gfx908-xnack-on
- bare/v6/gfx909
- bare/v6/gfx909-xnack-off
- bare/v6/gfx909-xnack-on
- bare/v6/gfx90a
- bare/v6/gfx90a-sramecc-off
- bare/v6/gfx90a-sramecc-off-xnack-off
- bare/v6/gfx90a-sramecc-off-xnack-on
- bare/v6/gfx90a-sramecc-on
- bare/v6/gfx90a-sramecc-on-xnack-off
- bare/v6/gfx90a-sramecc-on-xnack-on
- bare/v6/gfx90a-xnack-off
- bare/v6/gfx90a-xnack-on
- bare/v6/gfx90c
- bare/v6/gfx90c-xnack-off
- bare/v6/gfx90c-xnack-on
- bare/v6/gfx942
- bare/v6/gfx942-sramecc-off
- bare/v6/gfx942-sramecc-off-xnack-off
- bare/v6/gfx942-sramecc-off-xnack-on
- bare/v6/gfx942-sramecc-on
- bare/v6/gfx942-sramecc-on-xnack-off
- bare/v6/gfx942-sramecc-on-xnack-on
- bare/v6/gfx942-xnack-off
- bare/v6/gfx942-xnack-on
- bare/v6/gfx950
- bare/v6/gfx950-sramecc-off
- bare/v6/gfx950-sramecc-off-xnack-off
- bare/v6/gfx950-sramecc-off-xnack-on
- bare/v6/gfx950-sramecc-on
- bare/v6/gfx950-sramecc-on-xnack-off
- bare/v6/gfx950-sramecc-on-xnack-on
- bare/v6/gfx950-xnack-off
- bare/v6/gfx950-xnack-on
- carrier/elf
- carrier/elf-big-endian
- carrier/elf-object
- carrier/elf32
- carrier/quirk/extended-numbering
- concatenated/hosted/plain-plain-none
- concatenated/hosted/plain-plain-page
- corpus/host-debug-nobits-llvm19
- corpus/host-library-two-bundles-llvm19
- corpus/host-object-v4-llvm14
- corpus/host-object-v6-hip-kind-new-driver-llvm22
- corpus/raw-pal-gfx1030-llvm22
- corpus/raw-v2-fiji-llvm14
- corpus/raw-v2-gfx900-xnack-llvm11
- corpus/raw-v2-gfx906-isa-name-gfx907-llvm14
- corpus/raw-v3-gfx906-no-features-llvm11
- corpus/raw-v3-gfx906-xnack-llvm11
- corpus/raw-v3-gfx906-xnack-sramecc-llvm11
- corpus/raw-v3-gfx908-any-llvm14
- corpus/raw-v4-gfx1030-dynamic-stack-llvm19
- corpus/raw-v4-gfx90a-any-llvm14
- corpus/raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
- corpus/raw-v5-amdgpu9.0a-xnack-on-llvm23
- corpus/raw-v5-gfx1030-dynamic-stack-llvm19
- corpus/raw-v5-gfx1100-many-args-llvm19
- corpus/raw-v5-gfx1100-no-kernels-llvm22
- corpus/raw-v5-gfx906-asm-no-note-llvm19
- corpus/raw-v5-gfx906-asm-no-target-llvm19
- corpus/raw-v5-gfx90a-two-notes-any-and-xnack-on-llvm22
- corpus/raw-v5-gfx90a-two-notes-llvm22
- corpus/raw-v5-gfx90a-two-notes-no-section-headers-llvm22
- corpus/raw-v5-gfx942-sramecc-on-xnack-off-llvm18
- corpus/raw-v6-amdgpu9-family-gfx906-llvm23
- corpus/raw-v6-amdgpu9.00-llvm23
- corpus/raw-v6-gfx10-3-generic-llvm22
- corpus/raw-v6-gfx1250-llvm22
- corpus/raw-v6-gfx9-4-generic-sramecc-on-llvm22
- corpus/raw-v6-gfx9-generic-xnack-off-llvm19
- corpus/raw-v6-gfx906-unknown-env-llvm23
- corpus/raw-v6-no-processor-llvm22
- cut/elf-100
- cut/elf-19
- cut/elf-20
- cut/elf-400
- cut/elf-63
- cut/elf-64
- cut/elf-900
- cut/object-100
- cut/object-19
- cut/object-20
- cut/object-400
- cut/object-63
- cut/object-64
- cut/object-900
- damaged-bundle/gap/page-of-junk-at-the-end
- damaged-bundle/gap/page-of-junk-between
- damaged-host/elf/code-past-end
- damaged-host/elf/cut-end-code
- damaged-host/elf/cut-end-no-code
- damaged-host/elf/cut-header-code
- damaged-host/elf/cut-header-no-code
- damaged-host/elf/fatbin-past-end
- damaged-host/elf32/cut-end-code
- damaged-host/elf32/cut-end-no-code
- damaged-host/elf32/cut-header-code
- damaged-host/elf32/cut-header-no-code
- damaged-object/program-headers-past-end
- damaged-object/v2/cut-isa-note
- damaged-object/v3-rel/big-endian
- damaged-object/v3-rel/cut-header
- damaged-object/v3-rel/cut-section-table
- damaged-object/v3-rel/long-note
- damaged-object/v3-rel/long-note-name
- damaged-object/v3-rel/notes-past-end
- damaged-object/v4-dyn/big-endian
- damaged-object/v4-dyn/cut-header
- damaged-object/v4-dyn/cut-section-table
- damaged-object/v4-dyn/long-note
- damaged-object/v4-dyn/long-note-name
- damaged-object/v4-dyn/notes-past-end
- damaged-object/v5-dyn/big-endian
- damaged-object/v5-dyn/cut-header
- damaged-object/v5-dyn/cut-section-table
- damaged-object/v5-dyn/long-note
- damaged-object/v5-dyn/long-note-name
- damaged-object/v5-dyn/notes-past-end
- damaged-object/without-sections/long-note
- damaged-object/without-sections/notes-past-end
- damaged-object/without-sections/program-headers-past-end
- declared/note-before-flags
- dynamic-stack/control
- dynamic-stack/key-in-v4
- dynamic-stack/per-kernel
- dynamic-stack/v4-twin
- dynamic-stack/v5
- encoding/v3/shortest-reversed
- encoding/v3/shortest-sorted
- encoding/v3/signed-reversed
- encoding/v3/signed-sorted
- encoding/v3/signed64-reversed
- encoding/v3/signed64-sorted
- encoding/v3/wide16-reversed
- encoding/v3/wide16-sorted
- encoding/v3/wide32-reversed
- encoding/v3/wide32-sorted
- encoding/v3/wide64-reversed
- encoding/v3/wide64-sorted
- encoding/v3/wide8-reversed
- encoding/v3/wide8-sorted
- encoding/v4/shortest-reversed
- encoding/v4/shortest-sorted
- encoding/v4/signed-reversed
- encoding/v4/signed-sorted
- encoding/v4/signed64-reversed
- encoding/v4/signed64-sorted
- encoding/v4/wide16-reversed
- encoding/v4/wide16-sorted
- encoding/v4/wide32-reversed
- encoding/v4/wide32-sorted
- encoding/v4/wide64-reversed
- encoding/v4/wide64-sorted
- encoding/v4/wide8-reversed
- encoding/v4/wide8-sorted
- encoding/v5/shortest-reversed
- encoding/v5/shortest-sorted
- encoding/v5/signed-reversed
- encoding/v5/signed-sorted
- encoding/v5/signed64-reversed
- encoding/v5/signed64-sorted
- encoding/v5/wide16-reversed
- encoding/v5/wide16-sorted
- encoding/v5/wide32-reversed
- encoding/v5/wide32-sorted
- encoding/v5/wide64-reversed
- encoding/v5/wide64-sorted
- encoding/v5/wide8-reversed
- encoding/v5/wide8-sorted
- flags/generic-version/before-v6
- flags/generic-version/later
- flags/generic-version/on-a-real-processor
- flags/generic-version/zero
- flags/misfit/v3-sramecc-on-gfx900
- flags/misfit/v3-xnack-on-gfx803
- flags/misfit/v4-any-on-gfx1030
- flags/misfit/v4-unsupported-on-gfx900
- flags/misfit/v5-sramecc-unsupported-on-gfx90a
- flags/processor/gfx12-generic
- flags/processor/gfx1250-as-clang-22
- flags/processor/gfx1250-as-documented
- flags/processor/gfx1250-as-later
- flags/processor/gfx9-4-generic
- flags/processor/gfx942
- flags/unknown/nothing-else
- flags/unknown/reserved
- flags/unknown/unassigned
- flags/unknown/zero
- flags/v3/x02f
- flags/v3/x12c
- flags/v3/x12f
- flags/v3/x22f
- flags/v3/x32f
- flags/v4/x12c
- flags/v4/x22c
- flags/v4/x32c
- flags/v4/x53f
- flags/v4/xb3f
- flags/v4/xe3f
- hosted/v6/gfx10-1-generic
- hosted/v6/gfx10-1-generic-xnack-off
- hosted/v6/gfx10-1-generic-xnack-on
- hosted/v6/gfx10-3-generic
- hosted/v6/gfx1010
- hosted/v6/gfx1010-xnack-off
- hosted/v6/gfx1010-xnack-on
- hosted/v6/gfx1011
- hosted/v6/gfx1011-xnack-off
- hosted/v6/gfx1011-xnack-on
- hosted/v6/gfx1012
- hosted/v6/gfx1012-xnack-off
- hosted/v6/gfx1012-xnack-on
- hosted/v6/gfx1013
- hosted/v6/gfx1013-xnack-off
- hosted/v6/gfx1013-xnack-on
- hosted/v6/gfx1030
- hosted/v6/gfx1031
- hosted/v6/gfx1032
- hosted/v6/gfx1033
- hosted/v6/gfx1034
- hosted/v6/gfx1035
- hosted/v6/gfx1036
- hosted/v6/gfx11-generic
- hosted/v6/gfx1100
- hosted/v6/gfx1101
- hosted/v6/gfx1102
- hosted/v6/gfx1103
- hosted/v6/gfx1150
- hosted/v6/gfx1151
- hosted/v6/gfx1152
- hosted/v6/gfx1153
- hosted/v6/gfx12-generic
- hosted/v6/gfx1200
- hosted/v6/gfx1201
- hosted/v6/gfx1250
- hosted/v6/gfx1251
- hosted/v6/gfx600
- hosted/v6/gfx601
- hosted/v6/gfx602
- hosted/v6/gfx700
- hosted/v6/gfx701
- hosted/v6/gfx702
- hosted/v6/gfx703
- hosted/v6/gfx704
- hosted/v6/gfx705
- hosted/v6/gfx801
- hosted/v6/gfx801-xnack-off
- hosted/v6/gfx801-xnack-on
- hosted/v6/gfx802
- hosted/v6/gfx803
- hosted/v6/gfx805
- hosted/v6/gfx810
- hosted/v6/gfx810-xnack-off
- hosted/v6/gfx810-xnack-on
- hosted/v6/gfx9-4-generic
- hosted/v6/gfx9-4-generic-sramecc-off
- hosted/v6/gfx9-4-generic-sramecc-off-xnack-off
- hosted/v6/gfx9-4-generic-sramecc-off-xnack-on
- hosted/v6/gfx9-4-generic-sramecc-on
- hosted/v6/gfx9-4-generic-sramecc-on-xnack-off
- hosted/v6/gfx9-4-generic-sramecc-on-xnack-on
- hosted/v6/gfx9-4-generic-xnack-off
- hosted/v6/gfx9-4-generic-xnack-on
- hosted/v6/gfx9-generic
- hosted/v6/gfx9-generic-xnack-off
- hosted/v6/gfx9-generic-xnack-on
- hosted/v6/gfx900
- hosted/v6/gfx900-xnack-off
- hosted/v6/gfx900-xnack-on
- hosted/v6/gfx902
- hosted/v6/gfx902-xnack-off
- hosted/v6/gfx902-xnack-on
- hosted/v6/gfx904
- hosted/v6/gfx904-xnack-off
- hosted/v6/gfx904-xnack-on
- hosted/v6/gfx906
- hosted/v6/gfx906-sramecc-off
- hosted/v6/gfx906-sramecc-off-xnack-off
- hosted/v6/gfx906-sramecc-off-xnack-on
- hosted/v6/gfx906-sramecc-on
- hosted/v6/gfx906-sramecc-on-xnack-off
- hosted/v6/gfx906-sramecc-on-xnack-on
- hosted/v6/gfx906-xnack-off
- hosted/v6/gfx906-xnack-on
- hosted/v6/gfx908
- hosted/v6/gfx908-sramecc-off
- hosted/v6/gfx908-sramecc-off-xnack-off
- hosted/v6/gfx908-sramecc-off-xnack-on
- hosted/v6/gfx908-sramecc-on
- hosted/v6/gfx908-sramecc-on-xnack-off
- hosted/v6/gfx908-sramecc-on-xnack-on
- hosted/v6/gfx908-xnack-off
- hosted/v6/gfx908-xnack-on
- hosted/v6/gfx909
- hosted/v6/gfx909-xnack-off
- hosted/v6/gfx909-xnack-on
- hosted/v6/gfx90a
- hosted/v6/gfx90a-sramecc-off
- hosted/v6/gfx90a-sramecc-off-xnack-off
- hosted/v6/gfx90a-sramecc-off-xnack-on
- hosted/v6/gfx90a-sramecc-on
- hosted/v6/gfx90a-sramecc-on-xnack-off
- hosted/v6/gfx90a-sramecc-on-xnack-on
- hosted/v6/gfx90a-xnack-off
- hosted/v6/gfx90a-xnack-on
- hosted/v6/gfx90c
- hosted/v6/gfx90c-xnack-off
- hosted/v6/gfx90c-xnack-on
- hosted/v6/gfx942
- hosted/v6/gfx942-sramecc-off
- hosted/v6/gfx942-sramecc-off-xnack-off
- hosted/v6/gfx942-sramecc-off-xnack-on
- hosted/v6/gfx942-sramecc-on
- hosted/v6/gfx942-sramecc-on-xnack-off
- hosted/v6/gfx942-sramecc-on-xnack-on
- hosted/v6/gfx942-xnack-off
- hosted/v6/gfx942-xnack-on
- hosted/v6/gfx950
- hosted/v6/gfx950-sramecc-off
- hosted/v6/gfx950-sramecc-off-xnack-off
- hosted/v6/gfx950-sramecc-off-xnack-on
- hosted/v6/gfx950-sramecc-on
- hosted/v6/gfx950-sramecc-on-xnack-off
- hosted/v6/gfx950-sramecc-on-xnack-on
- hosted/v6/gfx950-xnack-off
- hosted/v6/gfx950-xnack-on
- kernels/absent-is-null
- kernels/argument-names
- kernels/descriptor-differs
- kernels/hidden-arguments/v3
- kernels/hidden-arguments/v4
- kernels/hidden-arguments/v5
- kernels/hidden-arguments/v6
- kernels/large-figures
- kernels/names/like-keys
- kernels/names/like-numbers
- kernels/names/longer-than-a-fixstr
- kernels/names/mangled
- kernels/names/more-than-a-fixarray
- kernels/names/none
- kernels/names/not-ascii
- kernels/names/prefixes
- kernels/names/unsorted
- kernels/odd-figure/alignment
- kernels/odd-figure/wavefront
- kernels/own-figures
- kernels/sgprs-from-metadata
- kernels/v2
- kernels/v2-dynamic-stack
- kernels/zero-is-not-null
- large/long-name
- large/many-kernels
- large/repeated-odd-argument
- metadata/has-target
- no-code/elf
- no-code/magic-in-elf-data
- notes/found/among-others
- notes/found/beside-a-large-bss
- notes/found/by-both-routes
- notes/found/by-program-headers
- notes/found/in-a-section-aligned-to-8
- notes/found/in-several-sections
- notes/found/in-several-segments
- notes/none
- notes/other-printf
- notes/several/equal-printf
- notes/several/first-is-empty
- notes/several/last-is-empty
- notes/several/three
- notes/several/two
- omitted-key/v3/amdhsa.kernels
- omitted-key/v3/amdhsa.version
- omitted-key/v3/args
- omitted-key/v3/args.offset
- omitted-key/v3/args.size
- omitted-key/v3/args.value_kind
- omitted-key/v3/group_segment_fixed_size
- omitted-key/v3/kernarg_segment_align
- omitted-key/v3/kernarg_segment_size
- omitted-key/v3/max_flat_workgroup_size
- omitted-key/v3/private_segment_fixed_size
- omitted-key/v3/sgpr_count
- omitted-key/v3/symbol
- omitted-key/v3/vgpr_count
- omitted-key/v3/wavefront_size
- omitted-key/v5/amdhsa.kernels
- omitted-key/v5/amdhsa.version
- omitted-key/v5/args
- omitted-key/v5/args.offset
- omitted-key/v5/args.size
- omitted-key/v5/args.value_kind
- omitted-key/v5/group_segment_fixed_size
- omitted-key/v5/kernarg_segment_align
- omitted-key/v5/kernarg_segment_size
- omitted-key/v5/max_flat_workgroup_size
- omitted-key/v5/private_segment_fixed_size
- omitted-key/v5/sgpr_count
- omitted-key/v5/symbol
- omitted-key/v5/vgpr_count
- omitted-key/v5/wavefront_size
- quirk/executable
- quirk/linked/dynsym-differing
- quirk/linked/dynsym-misaligned
- quirk/linked/dynsym-sound
- quirk/linked/gnu-hash-differing
- quirk/linked/gnu-hash-misaligned
- quirk/linked/gnu-hash-sound
- quirk/linked/hash-differing
- quirk/linked/hash-misaligned
- quirk/linked/hash-sound
- quirk/v2/no-note
- quirk/v2/no-section-headers
- quirk/v2/note-sections
- quirk/v2/nul-after-yaml
- quirk/v2/other-notes
- quirk/v3-dyn/descriptor-dynamic-stack
- quirk/v3-dyn/descriptor-group-size
- quirk/v3-dyn/descriptor-kernarg-size
- quirk/v3-dyn/descriptor-misaligned
- quirk/v3-dyn/descriptor-no-kernarg-size
- quirk/v3-dyn/descriptor-private-size
- quirk/v3-dyn/descriptor-short
- quirk/v3-dyn/descriptor-wavefront
- quirk/v3-dyn/entry-point
- quirk/v3-dyn/extended-numbering
- quirk/v3-dyn/extension-values
- quirk/v3-dyn/large-bss
- quirk/v3-dyn/no-note
- quirk/v3-dyn/no-symbols
- quirk/v3-dyn/notes-aligned-to-8
- quirk/v3-dyn/optional-keys
- quirk/v3-dyn/other-notes
- quirk/v3-dyn/unknown-value-kind
- quirk/v3-dyn/v5-value-kind
- quirk/v3-rel/descriptor-dynamic-stack
- quirk/v3-rel/descriptor-group-size
- quirk/v3-rel/descriptor-kernarg-size
- quirk/v3-rel/descriptor-misaligned
- quirk/v3-rel/descriptor-no-kernarg-size
- quirk/v3-rel/descriptor-private-size
- quirk/v3-rel/descriptor-short
- quirk/v3-rel/descriptor-wavefront
- quirk/v3-rel/entry-point
- quirk/v3-rel/extended-numbering
- quirk/v3-rel/extension-values
- quirk/v3-rel/large-bss
- quirk/v3-rel/no-note
- quirk/v3-rel/no-symbols
- quirk/v3-rel/notes-aligned-to-8
- quirk/v3-rel/optional-keys
- quirk/v3-rel/other-notes
- quirk/v3-rel/unknown-value-kind
- quirk/v3-rel/v5-value-kind
- quirk/v4-dyn/descriptor-dynamic-stack
- quirk/v4-dyn/descriptor-group-size
- quirk/v4-dyn/descriptor-kernarg-size
- quirk/v4-dyn/descriptor-misaligned
- quirk/v4-dyn/descriptor-no-kernarg-size
- quirk/v4-dyn/descriptor-private-size
- quirk/v4-dyn/descriptor-short
- quirk/v4-dyn/descriptor-wavefront
- quirk/v4-dyn/entry-point
- quirk/v4-dyn/extended-numbering
- quirk/v4-dyn/extension-values
- quirk/v4-dyn/large-bss
- quirk/v4-dyn/no-note
- quirk/v4-dyn/no-symbols
- quirk/v4-dyn/notes-aligned-to-8
- quirk/v4-dyn/optional-keys
- quirk/v4-dyn/other-notes
- quirk/v4-dyn/unknown-value-kind
- quirk/v4-dyn/v5-value-kind
- quirk/v4-rel/descriptor-dynamic-stack
- quirk/v4-rel/descriptor-group-size
- quirk/v4-rel/descriptor-kernarg-size
- quirk/v4-rel/descriptor-misaligned
- quirk/v4-rel/descriptor-no-kernarg-size
- quirk/v4-rel/descriptor-private-size
- quirk/v4-rel/descriptor-short
- quirk/v4-rel/descriptor-wavefront
- quirk/v4-rel/entry-point
- quirk/v4-rel/extended-numbering
- quirk/v4-rel/extension-values
- quirk/v4-rel/large-bss
- quirk/v4-rel/no-note
- quirk/v4-rel/no-symbols
- quirk/v4-rel/notes-aligned-to-8
- quirk/v4-rel/optional-keys
- quirk/v4-rel/other-notes
- quirk/v4-rel/unknown-value-kind
- quirk/v4-rel/v5-value-kind
- quirk/v5-dyn/descriptor-dynamic-stack
- quirk/v5-dyn/descriptor-group-size
- quirk/v5-dyn/descriptor-kernarg-size
- quirk/v5-dyn/descriptor-misaligned
- quirk/v5-dyn/descriptor-no-kernarg-size
- quirk/v5-dyn/descriptor-private-size
- quirk/v5-dyn/descriptor-short
- quirk/v5-dyn/descriptor-wavefront
- quirk/v5-dyn/entry-point
- quirk/v5-dyn/extended-numbering
- quirk/v5-dyn/extension-values
- quirk/v5-dyn/large-bss
- quirk/v5-dyn/no-note
- quirk/v5-dyn/no-symbols
- quirk/v5-dyn/notes-aligned-to-8
- quirk/v5-dyn/optional-keys
- quirk/v5-dyn/other-notes
- quirk/v5-dyn/unknown-value-kind
- quirk/v5-dyn/v5-value-kind
- quirk/v5-rel/descriptor-dynamic-stack
- quirk/v5-rel/descriptor-group-size
- quirk/v5-rel/descriptor-kernarg-size
- quirk/v5-rel/descriptor-misaligned
- quirk/v5-rel/descriptor-no-kernarg-size
- quirk/v5-rel/descriptor-private-size
- quirk/v5-rel/descriptor-short
- quirk/v5-rel/descriptor-wavefront
- quirk/v5-rel/entry-point
- quirk/v5-rel/extended-numbering
- quirk/v5-rel/extension-values
- quirk/v5-rel/large-bss
- quirk/v5-rel/no-note
- quirk/v5-rel/no-symbols
- quirk/v5-rel/notes-aligned-to-8
- quirk/v5-rel/optional-keys
- quirk/v5-rel/other-notes
- quirk/v5-rel/unknown-value-kind
- quirk/v5-rel/v5-value-kind
- quirk/v6-dyn/descriptor-dynamic-stack
- quirk/v6-dyn/descriptor-group-size
- quirk/v6-dyn/descriptor-kernarg-size
- quirk/v6-dyn/descriptor-misaligned
- quirk/v6-dyn/descriptor-no-kernarg-size
- quirk/v6-dyn/descriptor-private-size
- quirk/v6-dyn/descriptor-short
- quirk/v6-dyn/descriptor-wavefront
- quirk/v6-dyn/entry-point
- quirk/v6-dyn/extended-numbering
- quirk/v6-dyn/extension-values
- quirk/v6-dyn/large-bss
- quirk/v6-dyn/no-note
- quirk/v6-dyn/no-symbols
- quirk/v6-dyn/notes-aligned-to-8
- quirk/v6-dyn/optional-keys
- quirk/v6-dyn/other-notes
- quirk/v6-dyn/unknown-value-kind
- quirk/v6-dyn/v5-value-kind
- quirk/v6-rel/descriptor-dynamic-stack
- quirk/v6-rel/descriptor-group-size
- quirk/v6-rel/descriptor-kernarg-size
- quirk/v6-rel/descriptor-misaligned
- quirk/v6-rel/descriptor-no-kernarg-size
- quirk/v6-rel/descriptor-private-size
- quirk/v6-rel/descriptor-short
- quirk/v6-rel/descriptor-wavefront
- quirk/v6-rel/entry-point
- quirk/v6-rel/extended-numbering
- quirk/v6-rel/extension-values
- quirk/v6-rel/large-bss
- quirk/v6-rel/no-note
- quirk/v6-rel/no-symbols
- quirk/v6-rel/notes-aligned-to-8
- quirk/v6-rel/optional-keys
- quirk/v6-rel/other-notes
- quirk/v6-rel/unknown-value-kind
- quirk/v6-rel/v5-value-kind
- truncated/elf-header
- truncated/host-library
- truncated/second-bundle
- truncated/section-table
- version/header-beats-metadata/v3
- version/header-beats-metadata/v4
- version/header-beats-metadata/v5
- version/header-beats-metadata/v6
- version/os-mesa
- version/os-none
- version/os-pal
- version/v2
- version/v3
- version/v4
- version/v5
- version/v6
survived:
- agreement/v4-sramecc/note-off.flags-on
- agreement/v4-sramecc/note-on.flags-off
- agreement/v4-sramecc/note-on.flags-plus-form
- altered/note-target
- altered/object/descriptor-ends-past-its-section
- altered/object/descriptor-in-no-section
- altered/object/descriptor-is-a-function
- altered/object/descriptor-past-its-section
- altered/object/descriptor-section-too-short
- altered/object/key-renamed-to-another
- altered/object/metadata-is-a-number
- altered/object/metadata-one-byte-long
- altered/object/metadata-one-byte-short
- altered/object/name-key-misspelt
- altered/object/negative-count
- altered/object/negative-int8
- altered/object/nil-count
- altered/object/version-of-one-number
- altered/v2/deep-brackets
- altered/v2/nameless-kernel
- corpus/raw-v5-gfx906-asm-note-says-gfx1100-llvm19
- damaged-ccob/between-others/wrong-hash
- damaged-ccob/unknown-method-is-not-no-code
- damaged-object/v2/broken-yaml
- damaged-object/v3-rel/cut-metadata
- damaged-object/v3-rel/huge-kernel-count
- damaged-object/v3-rel/missing-descriptor
- damaged-object/v3-rel/nameless-kernel
- damaged-object/v3-rel/not-a-map
- damaged-object/v3-rel/repeated-vendor-key
- damaged-object/v3-rel/reserved-byte
- damaged-object/v3-rel/trailing-metadata
- damaged-object/v3-rel/undefined-descriptor
- damaged-object/v4-dyn/cut-metadata
- damaged-object/v4-dyn/huge-kernel-count
- damaged-object/v4-dyn/missing-descriptor
- damaged-object/v4-dyn/nameless-kernel
- damaged-object/v4-dyn/not-a-map
- damaged-object/v4-dyn/repeated-vendor-key
- damaged-object/v4-dyn/reserved-byte
- damaged-object/v4-dyn/trailing-metadata
- damaged-object/v4-dyn/undefined-descriptor
- damaged-object/v5-dyn/cut-metadata
- damaged-object/v5-dyn/huge-kernel-count
- damaged-object/v5-dyn/missing-descriptor
- damaged-object/v5-dyn/nameless-kernel
- damaged-object/v5-dyn/not-a-map
- damaged-object/v5-dyn/repeated-vendor-key
- damaged-object/v5-dyn/reserved-byte
- damaged-object/v5-dyn/trailing-metadata
- damaged-object/v5-dyn/undefined-descriptor
- damaged-object/without-sections/missing-descriptor
- declared/bare-conflict
- declared/second-note-conflicts
- declared/v2-isa-note-conflicts
- invalid-declaration/note-no-sign
- invalid-declaration/note-other-subarch
- invalid-declaration/note-other-vendor
- invalid-declaration/note-repeated
- invalid-declaration/note-unknown-subarch
- invalid-declaration/note-unsupported
- invalid-declaration/note-upper-case
- limit/deep-metadata
- limit/v2-aliases
- repeated-key/amdhsa.kernels
- repeated-key/amdhsa.target
- repeated-key/amdhsa.version
- repeated-key/args
- repeated-key/args.size
- repeated-key/name
- repeated-key/sgpr_count
- wrong-element/amdhsa.kernels
- wrong-element/amdhsa.printf
- wrong-element/amdhsa.version
- wrong-element/args
- wrong-element/cluster_dims
- wrong-element/language_version
- wrong-element/reqd_workgroup_size
- wrong-element/workgroup_size_hint
- wrong-type/agpr_count
- wrong-type/amdhsa.kernels
- wrong-type/amdhsa.printf
- wrong-type/amdhsa.target
- wrong-type/amdhsa.version
- wrong-type/args
- wrong-type/args.access
- wrong-type/args.actual_access
- wrong-type/args.address_space
- wrong-type/args.is_const
- wrong-type/args.is_pipe
- wrong-type/args.is_restrict
- wrong-type/args.is_volatile
- wrong-type/args.name
- wrong-type/args.offset
- wrong-type/args.pointee_align
- wrong-type/args.size
- wrong-type/args.type_name
- wrong-type/args.value_kind
- wrong-type/args.value_type
- wrong-type/cluster_dims
- wrong-type/device_enqueue_symbol
- wrong-type/group_segment_fixed_size
- wrong-type/kernarg_segment_align
- wrong-type/kernarg_segment_size
- wrong-type/kind
- wrong-type/language
- wrong-type/language_version
- wrong-type/max_flat_workgroup_size
- wrong-type/max_num_work_groups_x
- wrong-type/max_num_work_groups_y
- wrong-type/max_num_work_groups_z
- wrong-type/max_num_workgroups_x
- wrong-type/max_num_workgroups_y
- wrong-type/max_num_workgroups_z
- wrong-type/name
- wrong-type/private_segment_fixed_size
- wrong-type/reqd_workgroup_size
- wrong-type/sgpr_count
- wrong-type/sgpr_spill_count
- wrong-type/symbol
- wrong-type/uniform_work_group_size
- wrong-type/uses_dynamic_stack
- wrong-type/vec_type_hint
- wrong-type/vgpr_count
- wrong-type/vgpr_spill_count
- wrong-type/wavefront_size
- wrong-type/workgroup_processor_mode
- wrong-type/workgroup_size_hint
