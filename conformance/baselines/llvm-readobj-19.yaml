# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: llvm-readobj 19.1.7
level: should
claims:
- inspect
- bare
- v2
- v3
- v4
- v5
- v6
- non-hsa
- code-object-version
- processor
- features
- declared-note
- declared-flags
- kernel-names
- kernel-figures
- dynamic-stack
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
- reason: The processor is newer than this release.
  cause: older
  cases:
  - bare/v3/gfx1153
  - bare/v3/gfx1154
  - bare/v3/gfx1170
  - bare/v3/gfx1171
  - bare/v3/gfx1172
  - bare/v3/gfx1250
  - bare/v3/gfx1250-strict
  - bare/v3/gfx1251
  - bare/v3/gfx1310
  - bare/v3/gfx950
  - bare/v3/gfx950-sramecc-on
  - bare/v3/gfx950-sramecc-on-xnack-on
  - bare/v3/gfx950-xnack-on
  - bare/v4/gfx1153
  - bare/v4/gfx1154
  - bare/v4/gfx1170
  - bare/v4/gfx1171
  - bare/v4/gfx1172
  - bare/v4/gfx1250
  - bare/v4/gfx1250-strict
  - bare/v4/gfx1251
  - bare/v4/gfx1310
  - bare/v4/gfx950
  - bare/v4/gfx950-sramecc-off
  - bare/v4/gfx950-sramecc-off-xnack-off
  - bare/v4/gfx950-sramecc-off-xnack-on
  - bare/v4/gfx950-sramecc-on
  - bare/v4/gfx950-sramecc-on-xnack-off
  - bare/v4/gfx950-sramecc-on-xnack-on
  - bare/v4/gfx950-xnack-off
  - bare/v4/gfx950-xnack-on
  - bare/v5/gfx1153
  - bare/v5/gfx1154
  - bare/v5/gfx1170
  - bare/v5/gfx1171
  - bare/v5/gfx1172
  - bare/v5/gfx1250
  - bare/v5/gfx1250-strict
  - bare/v5/gfx1251
  - bare/v5/gfx1310
  - bare/v5/gfx950
  - bare/v5/gfx950-sramecc-off
  - bare/v5/gfx950-sramecc-off-xnack-off
  - bare/v5/gfx950-sramecc-off-xnack-on
  - bare/v5/gfx950-sramecc-on
  - bare/v5/gfx950-sramecc-on-xnack-off
  - bare/v5/gfx950-sramecc-on-xnack-on
  - bare/v5/gfx950-xnack-off
  - bare/v5/gfx950-xnack-on
  - bare/v6/gfx11-7-generic
  - bare/v6/gfx1153
  - bare/v6/gfx1154
  - bare/v6/gfx1170
  - bare/v6/gfx1171
  - bare/v6/gfx1172
  - bare/v6/gfx12-5-generic
  - bare/v6/gfx1250
  - bare/v6/gfx1250-strict
  - bare/v6/gfx1251
  - bare/v6/gfx13-generic
  - bare/v6/gfx1310
  - bare/v6/gfx9-4-generic
  - bare/v6/gfx9-4-generic-sramecc-off
  - bare/v6/gfx9-4-generic-sramecc-off-xnack-off
  - bare/v6/gfx9-4-generic-sramecc-off-xnack-on
  - bare/v6/gfx9-4-generic-sramecc-on
  - bare/v6/gfx9-4-generic-sramecc-on-xnack-off
  - bare/v6/gfx9-4-generic-sramecc-on-xnack-on
  - bare/v6/gfx9-4-generic-xnack-off
  - bare/v6/gfx9-4-generic-xnack-on
  - bare/v6/gfx950
  - bare/v6/gfx950-sramecc-off
  - bare/v6/gfx950-sramecc-off-xnack-off
  - bare/v6/gfx950-sramecc-off-xnack-on
  - bare/v6/gfx950-sramecc-on
  - bare/v6/gfx950-sramecc-on-xnack-off
  - bare/v6/gfx950-sramecc-on-xnack-on
  - bare/v6/gfx950-xnack-off
  - bare/v6/gfx950-xnack-on
  - corpus/raw-v6-amdgpu12.5-generic-llvm23
  - corpus/raw-v6-gfx1250-llvm22
  - corpus/raw-v6-gfx9-4-generic-sramecc-on-llvm22
  - flags/processor/gfx1250-as-clang-22
  - flags/processor/gfx1250-as-documented
  - flags/processor/gfx1250-as-later
  - flags/processor/gfx1310
  - flags/processor/gfx9-4-generic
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
  - altered/object/names-past-the-table
  - altered/object/section-one-byte-too-long
  - altered/object/segment-too-long
  - damaged-object/v3-rel/code-past-end
  - damaged-object/v3-rel/elf32
  - damaged-object/v4-dyn/code-past-end
  - damaged-object/v4-dyn/elf32
  - damaged-object/v5-dyn/code-past-end
  - damaged-object/v5-dyn/elf32
symptoms:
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
  bare/v3/gfx1153: cfd045dc; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1154: b7b54d2f; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1170: 272c3629; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1171: 34f59e1e; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1172: 205e201e; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1250: 05f4b6f2; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1250-strict: 78973a74; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1251: 935d5f6d; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1310: b09a507f; objects.declared.flags=null; objects.target=null
  bare/v3/gfx950: 44664666; objects.declared.flags=null; objects.target=null
  bare/v3/gfx950-sramecc-on: 1ba10836; objects.declared.flags=null; objects.target=null
  bare/v3/gfx950-sramecc-on-xnack-on: 097deca6; objects.declared.flags=null; objects.target=null
  bare/v3/gfx950-xnack-on: 9176d20d; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1153: 7e69daf8; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1154: d8cb3e5f; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1170: ddc4869d; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1171: 4bf4cbee; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1172: 1979af19; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1250: f7bd5ca5; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1250-strict: 23f1d362; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1251: 904738ed; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1310: 1136f503; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950: bd5da336; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-off: 14ebff63; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-off-xnack-off: e8a3471c; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-off-xnack-on: 03ea3f04; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-on: 6d1a4fa3; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-on-xnack-off: 4db84eae; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-on-xnack-on: 207e9037; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-xnack-off: f9778d50; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-xnack-on: 53b3fa83; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1153: c8644688; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1154: 1cdb1ed4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1170: ef288ac4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1171: c916e69d; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1172: 7429fa0b; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1250: 34a6a4d1; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1250-strict: 476b06e9; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1251: dc127f62; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1310: dbf20347; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950: 4ca75444; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-off: 33f4e6d0; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-off-xnack-off: 4cf2f940; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-off-xnack-on: 2f09fa10; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-on: 0501cc38; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-on-xnack-off: ccdd7e97; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-on-xnack-on: 26cba8ac; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-xnack-off: 0724adc8; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-xnack-on: e9e49e3d; objects.declared.flags=null; objects.target=null
  bare/v6/gfx11-7-generic: fcc1ea40; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1153: 6b290b22; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1154: 51304ec8; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1170: 1de2641c; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1171: b3e0471e; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1172: 206d8aed; objects.declared.flags=null; objects.target=null
  bare/v6/gfx12-5-generic: a6ee3d32; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1250: a255dcd3; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1250-strict: e3b5600a; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1251: 3c757382; objects.declared.flags=null; objects.target=null
  bare/v6/gfx13-generic: 27f0a3fd; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1310: 4d491615; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic: 11422b0e; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-off: 64e5d7bf; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-off-xnack-off: 68a79b07; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-off-xnack-on: f8cb535c; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-on: e54b534c; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-on-xnack-off: b17e2c8c; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-on-xnack-on: 30776246; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic-xnack-off: 64a821b4; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-4-generic-xnack-on: 3ee0bc71; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950: b6cd89ff; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-off: 3724a81b; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-off-xnack-off: bf71ce50; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-off-xnack-on: 38cd3bcc; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-on: 36fe603d; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-on-xnack-off: 599e19b2; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-on-xnack-on: 04a2ebc9; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-xnack-off: dac97df1; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-xnack-on: 618c56b5; objects.declared.flags=null; objects.target=null
  corpus/raw-v6-amdgpu12.5-generic-llvm23: 3d786593; objects.target=null
  corpus/raw-v6-gfx1250-llvm22: 318e509b; objects.target=null
  corpus/raw-v6-gfx9-4-generic-sramecc-on-llvm22: b51003ff; objects.target=null
  damaged-object/v3-rel/code-past-end: 72e229bb; status="complete"
  damaged-object/v3-rel/elf32: 1a20aa8c; status="complete"
  damaged-object/v4-dyn/code-past-end: fa26faa0; status="complete"
  damaged-object/v4-dyn/elf32: a815b472; status="complete"
  damaged-object/v5-dyn/code-past-end: 85b35ef2; status="complete"
  damaged-object/v5-dyn/elf32: 257a4425; status="complete"
  flags/processor/gfx1250-as-clang-22: 83eb5976; objects.declared.flags=null; objects.target=null
  flags/processor/gfx1250-as-documented: de6b7c3d; objects.declared.flags=null; objects.target=null
  flags/processor/gfx1250-as-later: d00af629; objects.declared.flags=null; objects.target=null
  flags/processor/gfx1310: 1189d0f2; objects.declared.flags=null; objects.target=null
  flags/processor/gfx9-4-generic: 18187fb6; objects.declared.flags=null; objects.target=null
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
- bare/v3/gfx1200
- bare/v3/gfx1201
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
- bare/v3/gfx940
- bare/v3/gfx940-sramecc-on
- bare/v3/gfx940-sramecc-on-xnack-on
- bare/v3/gfx940-xnack-on
- bare/v3/gfx941
- bare/v3/gfx941-sramecc-on
- bare/v3/gfx941-sramecc-on-xnack-on
- bare/v3/gfx941-xnack-on
- bare/v3/gfx942
- bare/v3/gfx942-sramecc-on
- bare/v3/gfx942-sramecc-on-xnack-on
- bare/v3/gfx942-xnack-on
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
- bare/v4/gfx1200
- bare/v4/gfx1201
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
- bare/v4/gfx942
- bare/v4/gfx942-sramecc-off
- bare/v4/gfx942-sramecc-off-xnack-off
- bare/v4/gfx942-sramecc-off-xnack-on
- bare/v4/gfx942-sramecc-on
- bare/v4/gfx942-sramecc-on-xnack-off
- bare/v4/gfx942-sramecc-on-xnack-on
- bare/v4/gfx942-xnack-off
- bare/v4/gfx942-xnack-on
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
- bare/v5/gfx1200
- bare/v5/gfx1201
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
- bare/v5/gfx942
- bare/v5/gfx942-sramecc-off
- bare/v5/gfx942-sramecc-off-xnack-off
- bare/v5/gfx942-sramecc-off-xnack-on
- bare/v5/gfx942-sramecc-on
- bare/v5/gfx942-sramecc-on-xnack-off
- bare/v5/gfx942-sramecc-on-xnack-on
- bare/v5/gfx942-xnack-off
- bare/v5/gfx942-xnack-on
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
- bare/v6/gfx12-generic
- bare/v6/gfx1200
- bare/v6/gfx1201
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
- bare/v6/gfx942
- bare/v6/gfx942-sramecc-off
- bare/v6/gfx942-sramecc-off-xnack-off
- bare/v6/gfx942-sramecc-off-xnack-on
- bare/v6/gfx942-sramecc-on
- bare/v6/gfx942-sramecc-on-xnack-off
- bare/v6/gfx942-sramecc-on-xnack-on
- bare/v6/gfx942-xnack-off
- bare/v6/gfx942-xnack-on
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
- corpus/raw-v5-gfx940-retired-llvm19
- corpus/raw-v5-gfx942-sramecc-on-xnack-off-llvm18
- corpus/raw-v6-amdgpu9-family-gfx906-llvm23
- corpus/raw-v6-amdgpu9.00-llvm23
- corpus/raw-v6-gfx10-3-generic-llvm22
- corpus/raw-v6-gfx9-generic-xnack-off-llvm19
- corpus/raw-v6-gfx906-unknown-env-llvm23
- corpus/raw-v6-no-processor-llvm22
- cut/object-100
- cut/object-19
- cut/object-20
- cut/object-400
- cut/object-63
- cut/object-64
- cut/object-900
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
- flags/processor/gfx940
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
