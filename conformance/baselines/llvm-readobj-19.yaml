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
  - registers/agprs/gfx9-4-generic
  - registers/agprs/gfx950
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
  - altered/object/segment-without-memory
  - damaged-object/v3-rel/code-past-end
  - damaged-object/v3-rel/elf32
  - damaged-object/v4-dyn/code-past-end
  - damaged-object/v4-dyn/elf32
  - damaged-object/v5-dyn/code-past-end
  - damaged-object/v5-dyn/elf32
  - segments/segment-larger-in-file
  - segments/segment-misaligned
  - segments/segment-odd-alignment
  - segments/segments-overlap
symptoms:
  altered/object/names-past-the-table: 40f73b55; status="complete"
  altered/object/section-one-byte-too-long: d58ea6f2; status="complete"
  altered/object/segment-too-long: 83917a26; status="complete"
  altered/object/segment-without-memory: a7bd095a; status="complete"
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
  bare/v3/gfx1153: e6f6cbb0; objects.target=null
  bare/v3/gfx1154: c18905f7; objects.target=null
  bare/v3/gfx1170: 780bb5c0; objects.target=null
  bare/v3/gfx1171: 45e2a0b1; objects.target=null
  bare/v3/gfx1172: 404f5f7a; objects.target=null
  bare/v3/gfx1250: 9c52a9f5; objects.target=null
  bare/v3/gfx1250-strict: a82d25dd; objects.target=null
  bare/v3/gfx1251: 2bec8447; objects.target=null
  bare/v3/gfx1310: 044fb89e; objects.target=null
  bare/v3/gfx950: 446a146f; objects.target=null
  bare/v3/gfx950-sramecc-on: 2f5f62d4; objects.target=null
  bare/v3/gfx950-sramecc-on-xnack-on: 216933af; objects.target=null
  bare/v3/gfx950-xnack-on: 994135dd; objects.target=null
  bare/v4/gfx1153: 5e6b5fe1; objects.target=null
  bare/v4/gfx1154: 14b84204; objects.target=null
  bare/v4/gfx1170: 6f0c8ebb; objects.target=null
  bare/v4/gfx1171: 36b73b5d; objects.target=null
  bare/v4/gfx1172: c2e991fe; objects.target=null
  bare/v4/gfx1250: 5ef0ffdf; objects.target=null
  bare/v4/gfx1250-strict: dfb258dd; objects.target=null
  bare/v4/gfx1251: 6967e6db; objects.target=null
  bare/v4/gfx1310: de4aad90; objects.target=null
  bare/v4/gfx950: 6a1382e7; objects.target=null
  bare/v4/gfx950-sramecc-off: a37ce61b; objects.target=null
  bare/v4/gfx950-sramecc-off-xnack-off: e2bd56af; objects.target=null
  bare/v4/gfx950-sramecc-off-xnack-on: aa8ba644; objects.target=null
  bare/v4/gfx950-sramecc-on: 75402741; objects.target=null
  bare/v4/gfx950-sramecc-on-xnack-off: 09c53879; objects.target=null
  bare/v4/gfx950-sramecc-on-xnack-on: c801f842; objects.target=null
  bare/v4/gfx950-xnack-off: 376a57ad; objects.target=null
  bare/v4/gfx950-xnack-on: ee685561; objects.target=null
  bare/v5/gfx1153: d68a6225; objects.target=null
  bare/v5/gfx1154: e3c45002; objects.target=null
  bare/v5/gfx1170: d0da87ae; objects.target=null
  bare/v5/gfx1171: 389f6abb; objects.target=null
  bare/v5/gfx1172: e0684e6a; objects.target=null
  bare/v5/gfx1250: 4f9984ac; objects.target=null
  bare/v5/gfx1250-strict: 82090478; objects.target=null
  bare/v5/gfx1251: 90e3c663; objects.target=null
  bare/v5/gfx1310: 49377703; objects.target=null
  bare/v5/gfx950: ac4137d7; objects.target=null
  bare/v5/gfx950-sramecc-off: ac211c57; objects.target=null
  bare/v5/gfx950-sramecc-off-xnack-off: 890bd7bf; objects.target=null
  bare/v5/gfx950-sramecc-off-xnack-on: 7aea39f6; objects.target=null
  bare/v5/gfx950-sramecc-on: dcf8fc34; objects.target=null
  bare/v5/gfx950-sramecc-on-xnack-off: 74e1a964; objects.target=null
  bare/v5/gfx950-sramecc-on-xnack-on: 7256c13f; objects.target=null
  bare/v5/gfx950-xnack-off: 050e48ce; objects.target=null
  bare/v5/gfx950-xnack-on: 5a100960; objects.target=null
  bare/v6/gfx11-7-generic: f830ead6; objects.target=null
  bare/v6/gfx1153: 6e37efcc; objects.target=null
  bare/v6/gfx1154: 540e4265; objects.target=null
  bare/v6/gfx1170: 589d0ae1; objects.target=null
  bare/v6/gfx1171: 01758483; objects.target=null
  bare/v6/gfx1172: 279e5cb5; objects.target=null
  bare/v6/gfx12-5-generic: 1b8fb05e; objects.target=null
  bare/v6/gfx1250: b5e14205; objects.target=null
  bare/v6/gfx1250-strict: 6f2d2f38; objects.target=null
  bare/v6/gfx1251: ed94e33d; objects.target=null
  bare/v6/gfx13-generic: 352c6c38; objects.target=null
  bare/v6/gfx1310: b70f9f9b; objects.target=null
  bare/v6/gfx9-4-generic: fb103e5c; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-off: 6c348712; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-off-xnack-off: 637cdf3c; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-off-xnack-on: 6b67e94b; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-on: 6a8f660f; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-on-xnack-off: 1baa5e8c; objects.target=null
  bare/v6/gfx9-4-generic-sramecc-on-xnack-on: 08cda72d; objects.target=null
  bare/v6/gfx9-4-generic-xnack-off: 2d38507d; objects.target=null
  bare/v6/gfx9-4-generic-xnack-on: 627508a1; objects.target=null
  bare/v6/gfx950: 624080e0; objects.target=null
  bare/v6/gfx950-sramecc-off: d9fc4a69; objects.target=null
  bare/v6/gfx950-sramecc-off-xnack-off: cbc3010b; objects.target=null
  bare/v6/gfx950-sramecc-off-xnack-on: 7abae6fc; objects.target=null
  bare/v6/gfx950-sramecc-on: 58170758; objects.target=null
  bare/v6/gfx950-sramecc-on-xnack-off: bd14c2b9; objects.target=null
  bare/v6/gfx950-sramecc-on-xnack-on: 262e5680; objects.target=null
  bare/v6/gfx950-xnack-off: fa55eed9; objects.target=null
  bare/v6/gfx950-xnack-on: 0c26c406; objects.target=null
  corpus/raw-v6-amdgpu12.5-generic-llvm23: 4714ea21; objects.target=null
  corpus/raw-v6-gfx1250-llvm22: e4bdf31f; objects.target=null
  corpus/raw-v6-gfx9-4-generic-sramecc-on-llvm22: dc115c15; objects.target=null
  damaged-object/v3-rel/code-past-end: ad6b9a19; status="complete"
  damaged-object/v3-rel/elf32: 089b71b4; status="complete"
  damaged-object/v4-dyn/code-past-end: 07521d1d; status="complete"
  damaged-object/v4-dyn/elf32: f3156626; status="complete"
  damaged-object/v5-dyn/code-past-end: a4a4faf2; status="complete"
  damaged-object/v5-dyn/elf32: 2800293a; status="complete"
  flags/processor/gfx1250-as-clang-22: c95f10bd; objects.target=null
  flags/processor/gfx1250-as-documented: 87b565cf; objects.target=null
  flags/processor/gfx1250-as-later: 94e9acf8; objects.target=null
  flags/processor/gfx1310: 93c47365; objects.target=null
  flags/processor/gfx9-4-generic: 18e274cd; objects.target=null
  quirk/v3-dyn/documented-keys: b62c29c7; status="partial"
  quirk/v3-dyn/vendor-keys: 07d837c0; crash
  quirk/v3-rel/documented-keys: db3585af; status="partial"
  quirk/v3-rel/vendor-keys: a925ee15; crash
  quirk/v4-dyn/documented-keys: 85909934; status="partial"
  quirk/v4-dyn/vendor-keys: eefb65e4; crash
  quirk/v4-rel/documented-keys: 3c833e8f; status="partial"
  quirk/v4-rel/vendor-keys: 2d00aa35; crash
  quirk/v5-dyn/documented-keys: a3ec66b8; status="partial"
  quirk/v5-dyn/vendor-keys: 54118925; crash
  quirk/v5-rel/documented-keys: dc50204f; status="partial"
  quirk/v5-rel/vendor-keys: a06c31ca; crash
  quirk/v6-dyn/documented-keys: 257a0d38; status="partial"
  quirk/v6-dyn/vendor-keys: dab9c3ce; crash
  quirk/v6-rel/documented-keys: 7aa46371; status="partial"
  quirk/v6-rel/vendor-keys: da9c8ff7; crash
  registers/agprs/gfx9-4-generic: 4744df7b; objects.target=null
  registers/agprs/gfx950: 7f1f6a0e; objects.target=null
  segments/segment-larger-in-file: d7342703; status="complete"
  segments/segment-misaligned: 82ccdaeb; status="complete"
  segments/segment-odd-alignment: 343d541f; status="complete"
  segments/segments-overlap: 127a47d1; status="complete"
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
- args/bytes
- args/each-kernel-its-own
- args/empty-inside-another
- args/empty-struct
- args/every-kind/v2
- args/every-kind/v3
- args/every-kind/v4
- args/every-kind/v5
- args/every-kind/v6
- args/hidden-at-201
- args/hidden-block-of-v5
- args/known-values
- args/odd-value/odd-pointee-align
- args/odd-value/unknown-address-space
- args/odd-value/unknown-kernel-kind
- args/out-of-order
- args/over-aligned
- args/segment-is-larger
- args/struct-after-int
- args/visible-kinds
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
- corpus-launch/raw-v2-gfx900-xnack-llvm11
- corpus-launch/raw-v3-gfx906-xnack-sramecc-llvm11
- corpus-launch/raw-v3-gfx908-any-llvm14
- corpus-launch/raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
- corpus-launch/raw-v5-gfx1100-many-args-llvm19
- corpus-launch/raw-v5-gfx90a-two-notes-llvm22
- corpus-launch/raw-v5-gfx942-sramecc-on-xnack-off-llvm18
- corpus-launch/raw-v6-gfx10-3-generic-llvm22
- corpus-launch/raw-v6-gfx1250-llvm22
- corpus-launch/raw-v6-gfx9-4-generic-sramecc-on-llvm22
- corpus-launch/raw-v6-gfx9-generic-xnack-off-llvm19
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
- descriptor/by-symbol/crossed
- descriptor/by-symbol/mangled
- descriptor/fields
- descriptor/kernarg-size-unstated
- descriptor/reserved/after-entry-offset
- descriptor/reserved/after-kernarg-size
- descriptor/reserved/before-rsrc3
- descriptor/reserved/last
- descriptor/reserved/lds-size
- descriptor/reserved/preload-on-gfx906
- descriptor/reserved/priority
- descriptor/reserved/properties
- descriptor/reserved/rsrc3-on-gfx908
- descriptor/reserved/rsrc3-on-gfx90a
- descriptor/reserved/wgp-mode-on-gfx9
- descriptor/unlisted/v3
- descriptor/unlisted/v5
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
- registers/agprs/gfx908
- registers/agprs/gfx90a
- registers/agprs/gfx940
- registers/agprs/gfx941
- registers/agprs/gfx942
- registers/sgpr-count-set/gfx1030
- registers/sgpr-count-set/gfx1100
- registers/sgpr-count-set/gfx1201
- registers/too-few/agprs
- registers/too-few/sgprs
- registers/too-few/vgprs
- segments/no-loadable-segment
- segments/side-by-side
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
- workgroup/possible/exactly
- workgroup/possible/one-item
- workgroup/possible/zeros-require-nothing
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
- args/misplaced/one-byte-of-overlap
- args/misplaced/one-byte-past-the-segment
- args/misplaced/overlap-out-of-order
- args/misplaced/past-4-gib
- args/misplaced/same-offset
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
- descriptor/bad-entry/entry-before-code-sections-code-first
- descriptor/bad-entry/entry-before-code-sections-code-last
- descriptor/bad-entry/entry-before-code-segments-code-first
- descriptor/bad-entry/entry-before-code-segments-code-last
- descriptor/bad-entry/entry-past-code-sections-code-first
- descriptor/bad-entry/entry-past-code-sections-code-last
- descriptor/bad-entry/entry-past-code-segments-code-first
- descriptor/bad-entry/entry-past-code-segments-code-last
- descriptor/bad-entry/entry-unaligned-sections-code-first
- descriptor/bad-entry/entry-unaligned-sections-code-last
- descriptor/bad-entry/entry-unaligned-segments-code-first
- descriptor/bad-entry/entry-unaligned-segments-code-last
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
- workgroup/impossible/largest-is-0
- workgroup/impossible/one-too-few
- workgroup/impossible/product-wraps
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
