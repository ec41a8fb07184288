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
- processor
- features
- lenient-ids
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
  bare/v5/gfx1100: d5612eee; objects.target=null
  bare/v5/gfx1101: 855fa125; objects.target=null
  bare/v5/gfx1102: 651f1f56; objects.target=null
  bare/v5/gfx1103: 9c972226; objects.target=null
  bare/v5/gfx1150: 1036565a; objects.target=null
  bare/v5/gfx1151: c5d9a933; objects.target=null
  bare/v5/gfx1152: 15f336c2; objects.target=null
  bare/v5/gfx1153: d68a6225; objects.target=null
  bare/v5/gfx1154: e3c45002; objects.target=null
  bare/v5/gfx1170: d0da87ae; objects.target=null
  bare/v5/gfx1171: 389f6abb; objects.target=null
  bare/v5/gfx1172: e0684e6a; objects.target=null
  bare/v5/gfx1200: 70754615; objects.target=null
  bare/v5/gfx1201: 5fa4e760; objects.target=null
  bare/v5/gfx1250: 4f9984ac; objects.target=null
  bare/v5/gfx1250-strict: 82090478; objects.target=null
  bare/v5/gfx1251: 90e3c663; objects.target=null
  bare/v5/gfx1310: 49377703; objects.target=null
  bare/v5/gfx941: 367ac2f2; objects.target=null
  bare/v5/gfx941-sramecc-off: cd4ffe8a; objects.target=null
  bare/v5/gfx941-sramecc-off-xnack-off: 660e055e; objects.target=null
  bare/v5/gfx941-sramecc-off-xnack-on: 28b7a4e1; objects.target=null
  bare/v5/gfx941-sramecc-on: 1df0f521; objects.target=null
  bare/v5/gfx941-sramecc-on-xnack-off: ba1bcd98; objects.target=null
  bare/v5/gfx941-sramecc-on-xnack-on: 6f34d0cf; objects.target=null
  bare/v5/gfx941-xnack-off: 2636488a; objects.target=null
  bare/v5/gfx941-xnack-on: 2cfca3b9; objects.target=null
  bare/v5/gfx942: 2851204f; objects.target=null
  bare/v5/gfx942-sramecc-off: 07328ac4; objects.target=null
  bare/v5/gfx942-sramecc-off-xnack-off: 06eee42d; objects.target=null
  bare/v5/gfx942-sramecc-off-xnack-on: 16bf3a19; objects.target=null
  bare/v5/gfx942-sramecc-on: f25c9dc7; objects.target=null
  bare/v5/gfx942-sramecc-on-xnack-off: b4629fcc; objects.target=null
  bare/v5/gfx942-sramecc-on-xnack-on: 2b420723; objects.target=null
  bare/v5/gfx942-xnack-off: 59bc1bf1; objects.target=null
  bare/v5/gfx942-xnack-on: 505d8bb2; objects.target=null
  bare/v5/gfx950: ac4137d7; objects.target=null
  bare/v5/gfx950-sramecc-off: ac211c57; objects.target=null
  bare/v5/gfx950-sramecc-off-xnack-off: 890bd7bf; objects.target=null
  bare/v5/gfx950-sramecc-off-xnack-on: 7aea39f6; objects.target=null
  bare/v5/gfx950-sramecc-on: dcf8fc34; objects.target=null
  bare/v5/gfx950-sramecc-on-xnack-off: 74e1a964; objects.target=null
  bare/v5/gfx950-sramecc-on-xnack-on: 7256c13f; objects.target=null
  bare/v5/gfx950-xnack-off: 050e48ce; objects.target=null
  bare/v5/gfx950-xnack-on: 5a100960; objects.target=null
  bare/v6/gfx10-1-generic: 9fad228f; objects.target=null
  bare/v6/gfx10-1-generic-xnack-off: 356746bd; objects.target=null
  bare/v6/gfx10-1-generic-xnack-on: 3d094f59; objects.target=null
  bare/v6/gfx10-3-generic: 834f9c17; objects.target=null
  bare/v6/gfx11-7-generic: f830ead6; objects.target=null
  bare/v6/gfx11-generic: 82d7b33a; objects.target=null
  bare/v6/gfx1100: 2a1a2d65; objects.target=null
  bare/v6/gfx1101: bbef175f; objects.target=null
  bare/v6/gfx1102: b477f8e6; objects.target=null
  bare/v6/gfx1103: 733d6971; objects.target=null
  bare/v6/gfx1150: 22b72a4b; objects.target=null
  bare/v6/gfx1151: ae4bc824; objects.target=null
  bare/v6/gfx1152: efa9b477; objects.target=null
  bare/v6/gfx1153: 6e37efcc; objects.target=null
  bare/v6/gfx1154: 540e4265; objects.target=null
  bare/v6/gfx1170: 589d0ae1; objects.target=null
  bare/v6/gfx1171: 01758483; objects.target=null
  bare/v6/gfx1172: 279e5cb5; objects.target=null
  bare/v6/gfx12-5-generic: 1b8fb05e; objects.target=null
  bare/v6/gfx12-generic: 3721d1ec; objects.target=null
  bare/v6/gfx1200: 80cf8d70; objects.target=null
  bare/v6/gfx1201: e984c385; objects.target=null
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
  bare/v6/gfx9-generic: 2c6960e8; objects.target=null
  bare/v6/gfx9-generic-xnack-off: d95b6d41; objects.target=null
  bare/v6/gfx9-generic-xnack-on: 64fdec04; objects.target=null
  bare/v6/gfx941: cebe0345; objects.target=null
  bare/v6/gfx941-sramecc-off: e283011d; objects.target=null
  bare/v6/gfx941-sramecc-off-xnack-off: 459f9b63; objects.target=null
  bare/v6/gfx941-sramecc-off-xnack-on: 46320a1b; objects.target=null
  bare/v6/gfx941-sramecc-on: 8b686cfd; objects.target=null
  bare/v6/gfx941-sramecc-on-xnack-off: a4f3f6e4; objects.target=null
  bare/v6/gfx941-sramecc-on-xnack-on: bb2a51bd; objects.target=null
  bare/v6/gfx941-xnack-off: d938c493; objects.target=null
  bare/v6/gfx941-xnack-on: c0d071e7; objects.target=null
  bare/v6/gfx942: cdca3f12; objects.target=null
  bare/v6/gfx942-sramecc-off: 15b362c8; objects.target=null
  bare/v6/gfx942-sramecc-off-xnack-off: 9508afc8; objects.target=null
  bare/v6/gfx942-sramecc-off-xnack-on: 4d3557e3; objects.target=null
  bare/v6/gfx942-sramecc-on: 7096ad6f; objects.target=null
  bare/v6/gfx942-sramecc-on-xnack-off: 557fb3d0; objects.target=null
  bare/v6/gfx942-sramecc-on-xnack-on: cf19894e; objects.target=null
  bare/v6/gfx942-xnack-off: e0f22745; objects.target=null
  bare/v6/gfx942-xnack-on: ffd594e6; objects.target=null
  bare/v6/gfx950: 624080e0; objects.target=null
  bare/v6/gfx950-sramecc-off: d9fc4a69; objects.target=null
  bare/v6/gfx950-sramecc-off-xnack-off: cbc3010b; objects.target=null
  bare/v6/gfx950-sramecc-off-xnack-on: 7abae6fc; objects.target=null
  bare/v6/gfx950-sramecc-on: 58170758; objects.target=null
  bare/v6/gfx950-sramecc-on-xnack-off: bd14c2b9; objects.target=null
  bare/v6/gfx950-sramecc-on-xnack-on: 262e5680; objects.target=null
  bare/v6/gfx950-xnack-off: fa55eed9; objects.target=null
  bare/v6/gfx950-xnack-on: 0c26c406; objects.target=null
  corpus/raw-v5-gfx942-sramecc-on-xnack-off-llvm18: 4292c043; objects.target=null
  corpus/raw-v6-amdgpu12.5-generic-llvm23: 4714ea21; objects.target=null
  corpus/raw-v6-gfx10-3-generic-llvm22: 5368f206; objects.target=null
  corpus/raw-v6-gfx1250-llvm22: e4bdf31f; objects.target=null
  corpus/raw-v6-gfx9-4-generic-sramecc-on-llvm22: dc115c15; objects.target=null
  corpus/raw-v6-gfx9-generic-xnack-off-llvm19: 9ba3273d; objects.target=null
  declared/note-before-flags: a06189b6; objects.target=null
  flags/generic-version/before-v6: f3dab762; objects.target=null
  flags/generic-version/later: a2a9f5ec; objects.target=null
  flags/generic-version/on-a-real-processor: dab739ea; objects.target=null
  flags/generic-version/zero: 0b0a275e; objects.target=null
  flags/processor/gfx12-generic: 83d58af6; objects.target=null
  flags/processor/gfx1250-as-clang-22: c95f10bd; objects.target=null
  flags/processor/gfx1250-as-documented: 87b565cf; objects.target=null
  flags/processor/gfx1250-as-later: 94e9acf8; objects.target=null
  flags/processor/gfx1310: 93c47365; objects.target=null
  flags/processor/gfx9-4-generic: 18e274cd; objects.target=null
  flags/processor/gfx942: 2e0559d8; objects.target=null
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
- descriptor/unlisted/v3
- descriptor/unlisted/v5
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
- version/os-mesa
- version/os-none
- version/os-pal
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
- altered/object/segment-without-memory
- altered/object/symbol-names-in-code
- altered/object/version-of-one-number
- args/misplaced/one-byte-of-overlap
- args/misplaced/one-byte-past-the-segment
- args/misplaced/overlap-out-of-order
- args/misplaced/past-4-gib
- args/misplaced/same-offset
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
- repeated-key/amdhsa.kernels
- repeated-key/amdhsa.target
- repeated-key/amdhsa.version
- repeated-key/args
- repeated-key/args.size
- repeated-key/name
- repeated-key/sgpr_count
- segments/no-loadable-segment
- segments/segment-larger-in-file
- segments/segment-misaligned
- segments/segment-odd-alignment
- segments/segments-overlap
- truncated/elf-header
- truncated/section-table
- version/future-101
- version/future-257
- version/future-7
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
