# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: readelf 2.40
level: should
claims:
- inspect
- bare
- v3
- v4
- v5
- v6
- non-hsa
- code-object-version
- processor
- features
- declared-flags
failures:
- reason: The processor is newer than this release.
  cause: older
  cases:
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
  - bare/v5/gfx1100
  - bare/v5/gfx1101
  - bare/v5/gfx1102
  - bare/v5/gfx1103
  - bare/v5/gfx1150
  - bare/v5/gfx1151
  - bare/v5/gfx1152
  - bare/v5/gfx1153
  - bare/v5/gfx1154
  - bare/v5/gfx1170
  - bare/v5/gfx1171
  - bare/v5/gfx1172
  - bare/v5/gfx1200
  - bare/v5/gfx1201
  - bare/v5/gfx1250
  - bare/v5/gfx1250-strict
  - bare/v5/gfx1251
  - bare/v5/gfx1310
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
  - bare/v6/gfx11-7-generic
  - bare/v6/gfx11-generic
  - bare/v6/gfx1100
  - bare/v6/gfx1101
  - bare/v6/gfx1102
  - bare/v6/gfx1103
  - bare/v6/gfx1150
  - bare/v6/gfx1151
  - bare/v6/gfx1152
  - bare/v6/gfx1153
  - bare/v6/gfx1154
  - bare/v6/gfx1170
  - bare/v6/gfx1171
  - bare/v6/gfx1172
  - bare/v6/gfx12-5-generic
  - bare/v6/gfx12-generic
  - bare/v6/gfx1200
  - bare/v6/gfx1201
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
  - bare/v6/gfx9-generic
  - bare/v6/gfx9-generic-xnack-off
  - bare/v6/gfx9-generic-xnack-on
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
  - bare/v6/gfx950
  - bare/v6/gfx950-sramecc-off
  - bare/v6/gfx950-sramecc-off-xnack-off
  - bare/v6/gfx950-sramecc-off-xnack-on
  - bare/v6/gfx950-sramecc-on
  - bare/v6/gfx950-sramecc-on-xnack-off
  - bare/v6/gfx950-sramecc-on-xnack-on
  - bare/v6/gfx950-xnack-off
  - bare/v6/gfx950-xnack-on
  - corpus/raw-v5-gfx942-sramecc-on-xnack-off-llvm18
  - corpus/raw-v6-amdgpu12.5-generic-llvm23
  - corpus/raw-v6-gfx10-3-generic-llvm22
  - corpus/raw-v6-gfx1250-llvm22
  - corpus/raw-v6-gfx9-4-generic-sramecc-on-llvm22
  - corpus/raw-v6-gfx9-generic-xnack-off-llvm19
  - declared/note-before-flags
  - flags/generic-version/before-v6
  - flags/generic-version/later
  - flags/generic-version/on-a-real-processor
  - flags/generic-version/zero
  - flags/processor/gfx12-generic
  - flags/processor/gfx1250-as-clang-22
  - flags/processor/gfx1250-as-documented
  - flags/processor/gfx1250-as-later
  - flags/processor/gfx1310
  - flags/processor/gfx9-4-generic
  - flags/processor/gfx942
symptoms:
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
  bare/v5/gfx1100: fa692485; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1101: 3bdc7044; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1102: f5060af8; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1103: 6839cca2; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1150: 5f36d748; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1151: ca0524c7; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1152: 7f77655d; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1153: c8644688; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1154: 1cdb1ed4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1170: ef288ac4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1171: c916e69d; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1172: 7429fa0b; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1200: 73141a25; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1201: c2cf120c; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1250: 34a6a4d1; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1250-strict: 476b06e9; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1251: dc127f62; objects.declared.flags=null; objects.target=null
  bare/v5/gfx1310: dbf20347; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941: 5bd914ce; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-off: 59ae9836; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-off-xnack-off: 0a228a88; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-off-xnack-on: 901fafb4; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-on: e04b6762; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-on-xnack-off: ec31c802; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-sramecc-on-xnack-on: b35a19c1; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-xnack-off: 3b639f33; objects.declared.flags=null; objects.target=null
  bare/v5/gfx941-xnack-on: be72640e; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942: 9ccef0cc; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942-sramecc-off: 73f93472; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942-sramecc-off-xnack-off: ba193b31; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942-sramecc-off-xnack-on: 5be1ffd3; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942-sramecc-on: 50cf779f; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942-sramecc-on-xnack-off: c8bf642f; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942-sramecc-on-xnack-on: de9d5635; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942-xnack-off: 45ab4cfb; objects.declared.flags=null; objects.target=null
  bare/v5/gfx942-xnack-on: 3c0752a3; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950: 4ca75444; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-off: 33f4e6d0; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-off-xnack-off: 4cf2f940; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-off-xnack-on: 2f09fa10; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-on: 0501cc38; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-on-xnack-off: ccdd7e97; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-sramecc-on-xnack-on: 26cba8ac; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-xnack-off: 0724adc8; objects.declared.flags=null; objects.target=null
  bare/v5/gfx950-xnack-on: e9e49e3d; objects.declared.flags=null; objects.target=null
  bare/v6/gfx10-1-generic: 7d178dcd; objects.declared.flags=null; objects.target=null
  bare/v6/gfx10-1-generic-xnack-off: f65c8625; objects.declared.flags=null; objects.target=null
  bare/v6/gfx10-1-generic-xnack-on: b0e2bc12; objects.declared.flags=null; objects.target=null
  bare/v6/gfx10-3-generic: 1d2524be; objects.declared.flags=null; objects.target=null
  bare/v6/gfx11-7-generic: fcc1ea40; objects.declared.flags=null; objects.target=null
  bare/v6/gfx11-generic: e315ed54; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1100: e6465202; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1101: 7bdcd6f4; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1102: 037bfcb3; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1103: ce029d34; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1150: b4abb61c; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1151: 1965bfbe; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1152: c509824c; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1153: 6b290b22; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1154: 51304ec8; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1170: 1de2641c; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1171: b3e0471e; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1172: 206d8aed; objects.declared.flags=null; objects.target=null
  bare/v6/gfx12-5-generic: a6ee3d32; objects.declared.flags=null; objects.target=null
  bare/v6/gfx12-generic: 368ef802; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1200: 9843bfb7; objects.declared.flags=null; objects.target=null
  bare/v6/gfx1201: 5939b8d3; objects.declared.flags=null; objects.target=null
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
  bare/v6/gfx9-generic: 9e07a714; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-generic-xnack-off: f9831df1; objects.declared.flags=null; objects.target=null
  bare/v6/gfx9-generic-xnack-on: f9f727f1; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941: b0d57775; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-off: 8d901eca; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-off-xnack-off: 087a7e1a; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-off-xnack-on: 843b0c73; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-on: 95c9472d; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-on-xnack-off: da19ab36; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-sramecc-on-xnack-on: 210bfdfe; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-xnack-off: ad0f9bad; objects.declared.flags=null; objects.target=null
  bare/v6/gfx941-xnack-on: 7d6934e7; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942: 394f9872; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942-sramecc-off: cac4cbf7; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942-sramecc-off-xnack-off: 5396248b; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942-sramecc-off-xnack-on: 16daae62; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942-sramecc-on: bcea66d9; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942-sramecc-on-xnack-off: 25c30765; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942-sramecc-on-xnack-on: a3de9e14; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942-xnack-off: f3ba9a70; objects.declared.flags=null; objects.target=null
  bare/v6/gfx942-xnack-on: bee1d082; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950: b6cd89ff; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-off: 3724a81b; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-off-xnack-off: bf71ce50; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-off-xnack-on: 38cd3bcc; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-on: 36fe603d; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-on-xnack-off: 599e19b2; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-sramecc-on-xnack-on: 04a2ebc9; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-xnack-off: dac97df1; objects.declared.flags=null; objects.target=null
  bare/v6/gfx950-xnack-on: 618c56b5; objects.declared.flags=null; objects.target=null
  corpus/raw-v5-gfx942-sramecc-on-xnack-off-llvm18: 8a4ef66a; objects.target=null
  corpus/raw-v6-amdgpu12.5-generic-llvm23: 3d786593; objects.target=null
  corpus/raw-v6-gfx10-3-generic-llvm22: bb9e1973; objects.target=null
  corpus/raw-v6-gfx1250-llvm22: 318e509b; objects.target=null
  corpus/raw-v6-gfx9-4-generic-sramecc-on-llvm22: b51003ff; objects.target=null
  corpus/raw-v6-gfx9-generic-xnack-off-llvm19: 17091f2f; objects.target=null
  declared/note-before-flags: 7a6f0197; objects.target=null
  flags/generic-version/before-v6: 75764cb7; objects.target=null
  flags/generic-version/later: 2739b19c; objects.target=null
  flags/generic-version/on-a-real-processor: 5fc9436a; objects.target=null
  flags/generic-version/zero: 15a37287; objects.target=null
  flags/processor/gfx12-generic: 1c66072b; objects.declared.flags=null; objects.target=null
  flags/processor/gfx1250-as-clang-22: 83eb5976; objects.declared.flags=null; objects.target=null
  flags/processor/gfx1250-as-documented: de6b7c3d; objects.declared.flags=null; objects.target=null
  flags/processor/gfx1250-as-later: d00af629; objects.declared.flags=null; objects.target=null
  flags/processor/gfx1310: 1189d0f2; objects.declared.flags=null; objects.target=null
  flags/processor/gfx9-4-generic: 18187fb6; objects.declared.flags=null; objects.target=null
  flags/processor/gfx942: a803b1bd; objects.declared.flags=null; objects.target=null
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
- altered/sound-object/as-shipped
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
- corpus/raw-pal-gfx1030-llvm22
- corpus/raw-v3-gfx906-no-features-llvm11
- corpus/raw-v3-gfx906-xnack-llvm11
- corpus/raw-v3-gfx906-xnack-sramecc-llvm11
- corpus/raw-v3-gfx908-any-llvm14
- corpus/raw-v4-gfx90a-any-llvm14
- corpus/raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
- corpus/raw-v5-amdgpu9.0a-xnack-on-llvm23
- corpus/raw-v5-gfx906-asm-no-note-llvm19
- corpus/raw-v5-gfx906-asm-no-target-llvm19
- corpus/raw-v5-gfx940-retired-llvm19
- corpus/raw-v6-amdgpu9-family-gfx906-llvm23
- corpus/raw-v6-amdgpu9.00-llvm23
- corpus/raw-v6-gfx906-unknown-env-llvm23
- corpus/raw-v6-no-processor-llvm22
- flags/misfit/v3-sramecc-on-gfx900
- flags/misfit/v3-xnack-on-gfx803
- flags/misfit/v4-any-on-gfx1030
- flags/misfit/v4-unsupported-on-gfx900
- flags/misfit/v5-sramecc-unsupported-on-gfx90a
- flags/processor/gfx940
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
- notes/none
- quirk/executable
- quirk/v3-dyn/entry-point
- quirk/v3-dyn/no-note
- quirk/v3-dyn/no-symbols
- quirk/v3-rel/entry-point
- quirk/v3-rel/no-note
- quirk/v3-rel/no-symbols
- quirk/v4-dyn/entry-point
- quirk/v4-dyn/no-note
- quirk/v4-dyn/no-symbols
- quirk/v4-rel/entry-point
- quirk/v4-rel/no-note
- quirk/v4-rel/no-symbols
- quirk/v5-dyn/entry-point
- quirk/v5-dyn/no-note
- quirk/v5-dyn/no-symbols
- quirk/v5-rel/entry-point
- quirk/v5-rel/no-note
- quirk/v5-rel/no-symbols
- quirk/v6-dyn/entry-point
- quirk/v6-dyn/no-note
- quirk/v6-dyn/no-symbols
- quirk/v6-rel/entry-point
- quirk/v6-rel/no-note
- quirk/v6-rel/no-symbols
- version/header-beats-metadata/v3
- version/header-beats-metadata/v4
- version/header-beats-metadata/v5
- version/header-beats-metadata/v6
- version/os-mesa
- version/os-none
- version/os-pal
- version/v3
- version/v4
- version/v5
- version/v6
survived:
- agreement/v4-sramecc/note-off.flags-on
- agreement/v4-sramecc/note-on.flags-off
- agreement/v4-sramecc/note-on.flags-plus-form
- altered/note-target
- altered/object/class-32
- altered/object/descriptor-ends-past-its-section
- altered/object/descriptor-in-no-section
- altered/object/descriptor-is-a-function
- altered/object/descriptor-past-its-section
- altered/object/descriptor-section-too-short
- altered/object/half-a-note-follows
- altered/object/key-renamed-to-another
- altered/object/metadata-is-a-number
- altered/object/metadata-one-byte-long
- altered/object/metadata-one-byte-short
- altered/object/name-key-misspelt
- altered/object/names-past-the-table
- altered/object/negative-count
- altered/object/negative-int8
- altered/object/nil-count
- altered/object/note-one-word-too-long
- altered/object/one-section-too-many
- altered/object/section-entry-size
- altered/object/section-one-byte-too-long
- altered/object/segment-entry-size
- altered/object/segment-too-long
- altered/object/symbol-names-in-code
- altered/object/version-of-one-number
- corpus/raw-v5-gfx906-asm-note-says-gfx1100-llvm19
- cut/object-100
- cut/object-19
- cut/object-20
- cut/object-400
- cut/object-63
- cut/object-64
- cut/object-900
- damaged-object/program-headers-past-end
- damaged-object/v3-rel/big-endian
- damaged-object/v3-rel/code-past-end
- damaged-object/v3-rel/cut-header
- damaged-object/v3-rel/cut-metadata
- damaged-object/v3-rel/cut-section-table
- damaged-object/v3-rel/elf32
- damaged-object/v3-rel/huge-kernel-count
- damaged-object/v3-rel/long-note
- damaged-object/v3-rel/long-note-name
- damaged-object/v3-rel/missing-descriptor
- damaged-object/v3-rel/nameless-kernel
- damaged-object/v3-rel/not-a-map
- damaged-object/v3-rel/notes-past-end
- damaged-object/v3-rel/repeated-vendor-key
- damaged-object/v3-rel/reserved-byte
- damaged-object/v3-rel/trailing-metadata
- damaged-object/v3-rel/undefined-descriptor
- damaged-object/v4-dyn/big-endian
- damaged-object/v4-dyn/code-past-end
- damaged-object/v4-dyn/cut-header
- damaged-object/v4-dyn/cut-metadata
- damaged-object/v4-dyn/cut-section-table
- damaged-object/v4-dyn/elf32
- damaged-object/v4-dyn/huge-kernel-count
- damaged-object/v4-dyn/long-note
- damaged-object/v4-dyn/long-note-name
- damaged-object/v4-dyn/missing-descriptor
- damaged-object/v4-dyn/nameless-kernel
- damaged-object/v4-dyn/not-a-map
- damaged-object/v4-dyn/notes-past-end
- damaged-object/v4-dyn/repeated-vendor-key
- damaged-object/v4-dyn/reserved-byte
- damaged-object/v4-dyn/trailing-metadata
- damaged-object/v4-dyn/undefined-descriptor
- damaged-object/v5-dyn/big-endian
- damaged-object/v5-dyn/code-past-end
- damaged-object/v5-dyn/cut-header
- damaged-object/v5-dyn/cut-metadata
- damaged-object/v5-dyn/cut-section-table
- damaged-object/v5-dyn/elf32
- damaged-object/v5-dyn/huge-kernel-count
- damaged-object/v5-dyn/long-note
- damaged-object/v5-dyn/long-note-name
- damaged-object/v5-dyn/missing-descriptor
- damaged-object/v5-dyn/nameless-kernel
- damaged-object/v5-dyn/not-a-map
- damaged-object/v5-dyn/notes-past-end
- damaged-object/v5-dyn/repeated-vendor-key
- damaged-object/v5-dyn/reserved-byte
- damaged-object/v5-dyn/trailing-metadata
- damaged-object/v5-dyn/undefined-descriptor
- damaged-object/without-sections/long-note
- damaged-object/without-sections/missing-descriptor
- damaged-object/without-sections/notes-past-end
- damaged-object/without-sections/program-headers-past-end
- declared/bare-conflict
- declared/second-note-conflicts
- invalid-declaration/note-no-sign
- invalid-declaration/note-other-subarch
- invalid-declaration/note-other-vendor
- invalid-declaration/note-repeated
- invalid-declaration/note-unknown-subarch
- invalid-declaration/note-unsupported
- invalid-declaration/note-upper-case
- limit/deep-metadata
- repeated-key/amdhsa.kernels
- repeated-key/amdhsa.target
- repeated-key/amdhsa.version
- repeated-key/args
- repeated-key/args.size
- repeated-key/name
- repeated-key/sgpr_count
- truncated/elf-header
- truncated/section-table
- version/future-101
- version/future-257
- version/future-7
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
