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
- processor
- features
- declared-note
- kernel-names
- kernel-figures
- dynamic-stack
- notices-elf
- lenient-ids
- kernel-args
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
  bare/v2-isa-note/gfx600: 09a0aa06; objects.target=null
  bare/v2-isa-note/gfx601: 66bdc0ac; objects.target=null
  bare/v2-isa-note/gfx602: e67d1be3; objects.target=null
  bare/v2-isa-note/gfx700: 89e215b3; objects.target=null
  bare/v2-isa-note/gfx701: 4b0eb49c; objects.target=null
  bare/v2-isa-note/gfx702: 88f938ac; objects.target=null
  bare/v2-isa-note/gfx703: e00f8aee; objects.target=null
  bare/v2-isa-note/gfx704: c4220562; objects.target=null
  bare/v2-isa-note/gfx705: 9e3e52de; objects.target=null
  bare/v2-isa-note/gfx801-xnack-on: 873e9e17; objects.target=null
  bare/v2-isa-note/gfx802: cda03938; objects.target=null
  bare/v2-isa-note/gfx803: 29c6cec7; objects.target=null
  bare/v2-isa-note/gfx805: 75e0953e; objects.target=null
  bare/v2-isa-note/gfx810-xnack-on: 9968ad6c; objects.target=null
  bare/v2-isa-note/gfx900: 33975b16; objects.target=null
  bare/v2-isa-note/gfx900-xnack-on: 4ce4afc6; objects.target=null
  bare/v2-isa-note/gfx902: d2c96789; objects.target=null
  bare/v2-isa-note/gfx902-xnack-on: f468a674; objects.target=null
  bare/v2-isa-note/gfx904: 5ac4295a; objects.target=null
  bare/v2-isa-note/gfx904-xnack-on: 1def40f5; objects.target=null
  bare/v2-isa-note/gfx906: 2dde2e92; objects.target=null
  bare/v2-isa-note/gfx906-xnack-on: d43acb51; objects.target=null
  bare/v2-isa-note/gfx90c: f7a75d27; objects.target=null
  bare/v3/gfx1036: 850f8a6b; objects.target=null
  bare/v3/gfx1100: ee1881ac; objects.target=null
  bare/v3/gfx1101: 84c5e27c; objects.target=null
  bare/v3/gfx1102: e58e3765; objects.target=null
  bare/v3/gfx1103: ca795586; objects.target=null
  bare/v3/gfx1150: d3803c38; objects.target=null
  bare/v3/gfx1151: 2cfa8a79; objects.target=null
  bare/v3/gfx1152: 4cb82415; objects.target=null
  bare/v3/gfx1153: e6f6cbb0; objects.target=null
  bare/v3/gfx1154: c18905f7; objects.target=null
  bare/v3/gfx1170: 780bb5c0; objects.target=null
  bare/v3/gfx1171: 45e2a0b1; objects.target=null
  bare/v3/gfx1172: 404f5f7a; objects.target=null
  bare/v3/gfx1200: a3873c56; objects.target=null
  bare/v3/gfx1201: a4c80f72; objects.target=null
  bare/v3/gfx1250: 9c52a9f5; objects.target=null
  bare/v3/gfx1250-strict: a82d25dd; objects.target=null
  bare/v3/gfx1251: 2bec8447; objects.target=null
  bare/v3/gfx1310: 044fb89e; objects.target=null
  bare/v3/gfx940: 955e70f6; objects.target=null
  bare/v3/gfx940-sramecc-on: 78e3e63e; objects.target=null
  bare/v3/gfx940-sramecc-on-xnack-on: 5c240f76; objects.target=null
  bare/v3/gfx940-xnack-on: cadd8f27; objects.target=null
  bare/v3/gfx941: 87b2ddf4; objects.target=null
  bare/v3/gfx941-sramecc-on: 3fe5bdc3; objects.target=null
  bare/v3/gfx941-sramecc-on-xnack-on: 62bad394; objects.target=null
  bare/v3/gfx941-xnack-on: fa3637ed; objects.target=null
  bare/v3/gfx942: 3ccd5b9d; objects.target=null
  bare/v3/gfx942-sramecc-on: b9c815a0; objects.target=null
  bare/v3/gfx942-sramecc-on-xnack-on: 819a19d1; objects.target=null
  bare/v3/gfx942-xnack-on: 77af23a1; objects.target=null
  bare/v3/gfx950: 446a146f; objects.target=null
  bare/v3/gfx950-sramecc-on: 2f5f62d4; objects.target=null
  bare/v3/gfx950-sramecc-on-xnack-on: 216933af; objects.target=null
  bare/v3/gfx950-xnack-on: 994135dd; objects.target=null
  bare/v4/gfx1036: ea6d098b; objects.target=null
  bare/v4/gfx1100: d638202e; objects.target=null
  bare/v4/gfx1101: 6ac4c201; objects.target=null
  bare/v4/gfx1102: 46bce3aa; objects.target=null
  bare/v4/gfx1103: ad481061; objects.target=null
  bare/v4/gfx1150: 286d156d; objects.target=null
  bare/v4/gfx1151: ab4df1e5; objects.target=null
  bare/v4/gfx1152: 0b7f4d7f; objects.target=null
  bare/v4/gfx1153: 5e6b5fe1; objects.target=null
  bare/v4/gfx1154: 14b84204; objects.target=null
  bare/v4/gfx1170: 6f0c8ebb; objects.target=null
  bare/v4/gfx1171: 36b73b5d; objects.target=null
  bare/v4/gfx1172: c2e991fe; objects.target=null
  bare/v4/gfx1200: 244547b6; objects.target=null
  bare/v4/gfx1201: 78bb2ba8; objects.target=null
  bare/v4/gfx1250: 5ef0ffdf; objects.target=null
  bare/v4/gfx1250-strict: dfb258dd; objects.target=null
  bare/v4/gfx1251: 6967e6db; objects.target=null
  bare/v4/gfx1310: de4aad90; objects.target=null
  bare/v4/gfx940: fbc7522f; objects.target=null
  bare/v4/gfx940-sramecc-off: 588518d4; objects.target=null
  bare/v4/gfx940-sramecc-off-xnack-off: b6dedb37; objects.target=null
  bare/v4/gfx940-sramecc-off-xnack-on: 094f3ee6; objects.target=null
  bare/v4/gfx940-sramecc-on: e2b3f8d1; objects.target=null
  bare/v4/gfx940-sramecc-on-xnack-off: 54f10b05; objects.target=null
  bare/v4/gfx940-sramecc-on-xnack-on: 84be920c; objects.target=null
  bare/v4/gfx940-xnack-off: 661a4133; objects.target=null
  bare/v4/gfx940-xnack-on: f4bdcdf4; objects.target=null
  bare/v4/gfx941: adeaf611; objects.target=null
  bare/v4/gfx941-sramecc-off: a2cb8fdc; objects.target=null
  bare/v4/gfx941-sramecc-off-xnack-off: 255119e7; objects.target=null
  bare/v4/gfx941-sramecc-off-xnack-on: 5992093e; objects.target=null
  bare/v4/gfx941-sramecc-on: e5b3fbe1; objects.target=null
  bare/v4/gfx941-sramecc-on-xnack-off: 462cc2d0; objects.target=null
  bare/v4/gfx941-sramecc-on-xnack-on: 61967c99; objects.target=null
  bare/v4/gfx941-xnack-off: de3463af; objects.target=null
  bare/v4/gfx941-xnack-on: 8249ac47; objects.target=null
  bare/v4/gfx942: bd9abdb2; objects.target=null
  bare/v4/gfx942-sramecc-off: ea7e6e17; objects.target=null
  bare/v4/gfx942-sramecc-off-xnack-off: 80ef60f9; objects.target=null
  bare/v4/gfx942-sramecc-off-xnack-on: 1401f883; objects.target=null
  bare/v4/gfx942-sramecc-on: 07883bfd; objects.target=null
  bare/v4/gfx942-sramecc-on-xnack-off: 7cb78595; objects.target=null
  bare/v4/gfx942-sramecc-on-xnack-on: 5ce5af41; objects.target=null
  bare/v4/gfx942-xnack-off: f58fdc72; objects.target=null
  bare/v4/gfx942-xnack-on: d2ec1844; objects.target=null
  bare/v4/gfx950: 6a1382e7; objects.target=null
  bare/v4/gfx950-sramecc-off: a37ce61b; objects.target=null
  bare/v4/gfx950-sramecc-off-xnack-off: e2bd56af; objects.target=null
  bare/v4/gfx950-sramecc-off-xnack-on: aa8ba644; objects.target=null
  bare/v4/gfx950-sramecc-on: 75402741; objects.target=null
  bare/v4/gfx950-sramecc-on-xnack-off: 09c53879; objects.target=null
  bare/v4/gfx950-sramecc-on-xnack-on: c801f842; objects.target=null
  bare/v4/gfx950-xnack-off: 376a57ad; objects.target=null
  bare/v4/gfx950-xnack-on: ee685561; objects.target=null
  corpus/raw-pal-gfx1030-llvm22: 80ea7f06; status="partial"
  damaged-object/v3-rel/code-past-end: ad6b9a19; status="complete"
  damaged-object/v3-rel/elf32: 089b71b4; status="complete"
  damaged-object/v3-rel/huge-kernel-count: 44818ab2; crash
  damaged-object/v4-dyn/code-past-end: 07521d1d; status="complete"
  damaged-object/v4-dyn/elf32: f3156626; status="complete"
  damaged-object/v4-dyn/huge-kernel-count: e72521cf; crash
  quirk/v3-dyn/vendor-keys: 07d837c0; objects.kernels=[]; status="partial"
  quirk/v3-rel/vendor-keys: a925ee15; objects.kernels=[]; status="partial"
  quirk/v4-dyn/vendor-keys: eefb65e4; objects.declared.note=null; objects.kernels=[]; status="partial"
  quirk/v4-rel/vendor-keys: 2d00aa35; objects.declared.note=null; objects.kernels=[]; status="partial"
  v2-isa/8.0.0: 331e4d9e; objects.target=null
  v2-isa/8.0.4: 6705e78e; objects.target=null
  v2-isa/stepping-0: d7f64733; objects.target=null
  v2-isa/stepping-1: 7720d9fa; objects.target=null
  v2-isa/stepping-7: 9b2d56dd; objects.target=null
  v2-isa/trap-handler-bit: d0ad2526; objects.target=null
  v2-isa/xnack-bit: 7921a8b9; objects.target=null
  version/future-101: ebf7e619; status="complete"
  version/future-257: 76c06a44; status="complete"
  version/future-7: 3764084b; status="complete"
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
- args/every-kind/v2
- args/every-kind/v3
- args/every-kind/v4
- args/known-values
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
- corpus-launch/raw-v2-gfx900-xnack-llvm11
- corpus-launch/raw-v3-gfx906-xnack-sramecc-llvm11
- corpus-launch/raw-v3-gfx908-any-llvm14
- corpus-launch/raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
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
- descriptor/kernarg-size-unstated
- descriptor/unlisted/v3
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
