# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: llvm-readobj 14.0.6
level: should
claims:
- inspect
- bare
- v2
- v3
- v4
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
- reason: It believes an array length of four billion, and takes memory until it is stopped.
  cause: wrong
  cases:
  - damaged-object/v3-rel/huge-kernel-count
  - damaged-object/v4-dyn/huge-kernel-count
- reason: It calls the metadata of a PAL object invalid.
  cause: wrong
  cases:
  - corpus/raw-pal-gfx1030-llvm22
  - version/os-pal
- reason: It cannot decode metadata that has a MessagePack value of a type it lacks under a key it does not know.
  cause: wrong
  cases:
  - quirk/v3-dyn/vendor-keys
  - quirk/v3-rel/vendor-keys
  - quirk/v4-dyn/vendor-keys
  - quirk/v4-rel/vendor-keys
- reason: The processor is newer than this release.
  cause: older
  cases:
  - bare/v3/gfx1036
  - bare/v3/gfx1100
  - bare/v3/gfx1101
  - bare/v3/gfx1102
  - bare/v3/gfx1103
  - bare/v3/gfx1150
  - bare/v3/gfx1151
  - bare/v3/gfx1152
  - bare/v3/gfx1153
  - bare/v3/gfx1154
  - bare/v3/gfx1170
  - bare/v3/gfx1171
  - bare/v3/gfx1172
  - bare/v3/gfx1200
  - bare/v3/gfx1201
  - bare/v3/gfx1250
  - bare/v3/gfx1250-strict
  - bare/v3/gfx1251
  - bare/v3/gfx1310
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
  - bare/v3/gfx950
  - bare/v3/gfx950-sramecc-on
  - bare/v3/gfx950-sramecc-on-xnack-on
  - bare/v3/gfx950-xnack-on
  - bare/v4/gfx1036
  - bare/v4/gfx1100
  - bare/v4/gfx1101
  - bare/v4/gfx1102
  - bare/v4/gfx1103
  - bare/v4/gfx1150
  - bare/v4/gfx1151
  - bare/v4/gfx1152
  - bare/v4/gfx1153
  - bare/v4/gfx1154
  - bare/v4/gfx1170
  - bare/v4/gfx1171
  - bare/v4/gfx1172
  - bare/v4/gfx1200
  - bare/v4/gfx1201
  - bare/v4/gfx1250
  - bare/v4/gfx1250-strict
  - bare/v4/gfx1251
  - bare/v4/gfx1310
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
  - bare/v4/gfx950
  - bare/v4/gfx950-sramecc-off
  - bare/v4/gfx950-sramecc-off-xnack-off
  - bare/v4/gfx950-sramecc-off-xnack-on
  - bare/v4/gfx950-sramecc-on
  - bare/v4/gfx950-sramecc-on-xnack-off
  - bare/v4/gfx950-sramecc-on-xnack-on
  - bare/v4/gfx950-xnack-off
  - bare/v4/gfx950-xnack-on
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
  - damaged-object/v3-rel/code-past-end
  - damaged-object/v3-rel/elf32
  - damaged-object/v4-dyn/code-past-end
  - damaged-object/v4-dyn/elf32
symptoms:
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
  bare/v3/gfx1036: 0d1a7826; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1100: 8ec10bc7; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1101: 2beb5d97; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1102: 80f8447f; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1103: ff5e7678; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1150: afb72fee; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1151: 0605e7d9; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1152: 3842191e; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1153: cfd045dc; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1154: b7b54d2f; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1170: 272c3629; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1171: 34f59e1e; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1172: 205e201e; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1200: 2f3ef7d5; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1201: 95fb2814; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1250: 05f4b6f2; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1250-strict: 78973a74; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1251: 935d5f6d; objects.declared.flags=null; objects.target=null
  bare/v3/gfx1310: b09a507f; objects.declared.flags=null; objects.target=null
  bare/v3/gfx940: 4bba9642; objects.declared.flags=null; objects.target=null
  bare/v3/gfx940-sramecc-on: 0b538afe; objects.declared.flags=null; objects.target=null
  bare/v3/gfx940-sramecc-on-xnack-on: b9b29f83; objects.declared.flags=null; objects.target=null
  bare/v3/gfx940-xnack-on: 2a7dcf93; objects.declared.flags=null; objects.target=null
  bare/v3/gfx941: f75bcbd5; objects.declared.flags=null; objects.target=null
  bare/v3/gfx941-sramecc-on: 26f0d5c2; objects.declared.flags=null; objects.target=null
  bare/v3/gfx941-sramecc-on-xnack-on: 568ec38d; objects.declared.flags=null; objects.target=null
  bare/v3/gfx941-xnack-on: 05833557; objects.declared.flags=null; objects.target=null
  bare/v3/gfx942: 65cb4146; objects.declared.flags=null; objects.target=null
  bare/v3/gfx942-sramecc-on: b0f18e48; objects.declared.flags=null; objects.target=null
  bare/v3/gfx942-sramecc-on-xnack-on: f463cb52; objects.declared.flags=null; objects.target=null
  bare/v3/gfx942-xnack-on: 52cf4371; objects.declared.flags=null; objects.target=null
  bare/v3/gfx950: 44664666; objects.declared.flags=null; objects.target=null
  bare/v3/gfx950-sramecc-on: 1ba10836; objects.declared.flags=null; objects.target=null
  bare/v3/gfx950-sramecc-on-xnack-on: 097deca6; objects.declared.flags=null; objects.target=null
  bare/v3/gfx950-xnack-on: 9176d20d; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1036: 49a7a4e5; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1100: f40fe245; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1101: 42619489; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1102: 7f0ccfb1; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1103: 32e6b86d; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1150: 1f6df217; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1151: 30e5d553; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1152: 532a39ad; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1153: 7e69daf8; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1154: d8cb3e5f; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1170: ddc4869d; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1171: 4bf4cbee; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1172: 1979af19; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1200: a6d01f58; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1201: a29530d3; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1250: f7bd5ca5; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1250-strict: 23f1d362; objects.declared.flags=null; objects.target=null
  bare/v4/gfx1251: 904738ed; objects.declared.flags=null; objects.target=null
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
  bare/v4/gfx942: 886a0ef9; objects.declared.flags=null; objects.target=null
  bare/v4/gfx942-sramecc-off: 022532ab; objects.declared.flags=null; objects.target=null
  bare/v4/gfx942-sramecc-off-xnack-off: b54394e3; objects.declared.flags=null; objects.target=null
  bare/v4/gfx942-sramecc-off-xnack-on: b100709b; objects.declared.flags=null; objects.target=null
  bare/v4/gfx942-sramecc-on: d57a3f55; objects.declared.flags=null; objects.target=null
  bare/v4/gfx942-sramecc-on-xnack-off: ccbd86c2; objects.declared.flags=null; objects.target=null
  bare/v4/gfx942-sramecc-on-xnack-on: 4e692036; objects.declared.flags=null; objects.target=null
  bare/v4/gfx942-xnack-off: 09f3e816; objects.declared.flags=null; objects.target=null
  bare/v4/gfx942-xnack-on: 56a51c83; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950: bd5da336; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-off: 14ebff63; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-off-xnack-off: e8a3471c; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-off-xnack-on: 03ea3f04; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-on: 6d1a4fa3; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-on-xnack-off: 4db84eae; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-sramecc-on-xnack-on: 207e9037; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-xnack-off: f9778d50; objects.declared.flags=null; objects.target=null
  bare/v4/gfx950-xnack-on: 53b3fa83; objects.declared.flags=null; objects.target=null
  corpus/raw-pal-gfx1030-llvm22: da3e5fcc; status="partial"
  damaged-object/v3-rel/code-past-end: 72e229bb; status="complete"
  damaged-object/v3-rel/elf32: 1a20aa8c; status="complete"
  damaged-object/v3-rel/huge-kernel-count: b024698f; crash
  damaged-object/v4-dyn/code-past-end: fa26faa0; status="complete"
  damaged-object/v4-dyn/elf32: a815b472; status="complete"
  damaged-object/v4-dyn/huge-kernel-count: fefa5823; crash
  quirk/v3-dyn/vendor-keys: b616b3eb; objects.kernels=[]; status="partial"
  quirk/v3-rel/vendor-keys: 4f2821b7; objects.kernels=[]; status="partial"
  quirk/v4-dyn/vendor-keys: 9095c5a8; objects.declared.note=null; objects.kernels=[]; status="partial"
  quirk/v4-rel/vendor-keys: 270e307c; objects.declared.note=null; objects.kernels=[]; status="partial"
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
  version/os-pal: 3965e959; status="partial"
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
- dynamic-stack/key-in-v4
- dynamic-stack/v4-twin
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
- flags/misfit/v3-sramecc-on-gfx900
- flags/misfit/v3-xnack-on-gfx803
- flags/misfit/v4-any-on-gfx1030
- flags/misfit/v4-unsupported-on-gfx900
- flags/unknown/nothing-else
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
- kernels/hidden-arguments/v3
- kernels/hidden-arguments/v4
- kernels/v2
- kernels/v2-dynamic-stack
- large/repeated-odd-argument
- metadata/has-target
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
- quirk/v3-dyn/documented-keys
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
- quirk/v3-rel/documented-keys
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
- quirk/v4-dyn/documented-keys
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
- quirk/v4-rel/documented-keys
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
- version/header-beats-metadata/v3
- version/header-beats-metadata/v4
- version/os-mesa
- version/os-none
- version/v2
- version/v3
- version/v4
survived:
- agreement/v4-sramecc/note-off.flags-on
- agreement/v4-sramecc/note-on.flags-off
- agreement/v4-sramecc/note-on.flags-plus-form
- altered/v2/deep-brackets
- altered/v2/nameless-kernel
- damaged-object/v2/broken-yaml
- damaged-object/v3-rel/cut-metadata
- damaged-object/v3-rel/missing-descriptor
- damaged-object/v3-rel/nameless-kernel
- damaged-object/v3-rel/not-a-map
- damaged-object/v3-rel/repeated-vendor-key
- damaged-object/v3-rel/reserved-byte
- damaged-object/v3-rel/trailing-metadata
- damaged-object/v3-rel/undefined-descriptor
- damaged-object/v4-dyn/cut-metadata
- damaged-object/v4-dyn/missing-descriptor
- damaged-object/v4-dyn/nameless-kernel
- damaged-object/v4-dyn/not-a-map
- damaged-object/v4-dyn/repeated-vendor-key
- damaged-object/v4-dyn/reserved-byte
- damaged-object/v4-dyn/trailing-metadata
- damaged-object/v4-dyn/undefined-descriptor
- declared/v2-isa-note-conflicts
- limit/v2-aliases
