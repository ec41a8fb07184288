# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: clang 23.1.3
level: should
claims:
- parse-target
- processor
failures:
- reason: It takes an ID that ends in a colon.
  cause: wrong
  cases:
  - target-id/bad-feature/colon-after-feature
  - target-id/bad-feature/colon-alone
- reason: The processor is newer than this release.
  cause: older
  cases:
  - target-id/colon/gfx1250-strict
- reason: It takes amdgcnspirv only with another triple.
  cause: by-design
  cases:
  - target-id/spirv
- reason: It takes generic, which names no processor.
  cause: by-design
  cases:
  - target-id/bad-processor/placeholder
- reason: LLVM no longer supports gfx940 and gfx941.
  cause: by-design
  cases:
  - target-id/colon/gfx940
  - target-id/colon/gfx940-sramecc-off
  - target-id/colon/gfx940-sramecc-off-xnack-off
  - target-id/colon/gfx940-sramecc-off-xnack-on
  - target-id/colon/gfx940-sramecc-on
  - target-id/colon/gfx940-sramecc-on-xnack-off
  - target-id/colon/gfx940-sramecc-on-xnack-on
  - target-id/colon/gfx940-xnack-off
  - target-id/colon/gfx940-xnack-on
  - target-id/colon/gfx941
  - target-id/colon/gfx941-sramecc-off
  - target-id/colon/gfx941-sramecc-off-xnack-off
  - target-id/colon/gfx941-sramecc-off-xnack-on
  - target-id/colon/gfx941-sramecc-on
  - target-id/colon/gfx941-sramecc-on-xnack-off
  - target-id/colon/gfx941-sramecc-on-xnack-on
  - target-id/colon/gfx941-xnack-off
  - target-id/colon/gfx941-xnack-on
- reason: The plus form is not for the command line.
  cause: by-design
  cases:
  - target-id/plus/as-llvm-11
  - target-id/plus/both
  - target-id/plus/hyphen-alone
  - target-id/plus/hyphen-first
  - target-id/plus/lacks-sramecc
  - target-id/plus/sramecc
  - target-id/plus/xnack
symptoms:
  target-id/bad-feature/colon-after-feature: e3562eb3; valid=true
  target-id/bad-feature/colon-alone: 839e4bdd; valid=true
  target-id/bad-processor/placeholder: ac62100b; valid=true
  target-id/colon/gfx1250-strict: 7efce2bd; valid=false
  target-id/colon/gfx940: c3506bb3; valid=false
  target-id/colon/gfx940-sramecc-off: c17d2a55; valid=false
  target-id/colon/gfx940-sramecc-off-xnack-off: fc118f74; valid=false
  target-id/colon/gfx940-sramecc-off-xnack-on: 6c97523b; valid=false
  target-id/colon/gfx940-sramecc-on: c9213ad4; valid=false
  target-id/colon/gfx940-sramecc-on-xnack-off: 288ef766; valid=false
  target-id/colon/gfx940-sramecc-on-xnack-on: b6dda72d; valid=false
  target-id/colon/gfx940-xnack-off: 604383a4; valid=false
  target-id/colon/gfx940-xnack-on: da7f5109; valid=false
  target-id/colon/gfx941: b6a2f2bb; valid=false
  target-id/colon/gfx941-sramecc-off: b8eae04c; valid=false
  target-id/colon/gfx941-sramecc-off-xnack-off: 8944345e; valid=false
  target-id/colon/gfx941-sramecc-off-xnack-on: ac6094ab; valid=false
  target-id/colon/gfx941-sramecc-on: fdafe03b; valid=false
  target-id/colon/gfx941-sramecc-on-xnack-off: 1916a2a7; valid=false
  target-id/colon/gfx941-sramecc-on-xnack-on: 8115f3b9; valid=false
  target-id/colon/gfx941-xnack-off: ade74a81; valid=false
  target-id/colon/gfx941-xnack-on: d9c55820; valid=false
  target-id/plus/as-llvm-11: 3326484f; valid=false
  target-id/plus/both: 4e480cfe; valid=false
  target-id/plus/hyphen-alone: e36ccb83; valid=false
  target-id/plus/hyphen-first: dfb4fef5; valid=false
  target-id/plus/lacks-sramecc: 035e1b8d; valid=false
  target-id/plus/sramecc: 4145edff; valid=false
  target-id/plus/xnack: c345978c; valid=false
  target-id/spirv: a102cab4; valid=false
passed:
- target-id/alias/bonaire
- target-id/alias/carrizo
- target-id/alias/fiji
- target-id/alias/hainan
- target-id/alias/hawaii
- target-id/alias/iceland
- target-id/alias/kabini
- target-id/alias/kaveri
- target-id/alias/mullins
- target-id/alias/oland
- target-id/alias/pitcairn
- target-id/alias/polaris10
- target-id/alias/polaris11
- target-id/alias/stoney
- target-id/alias/tahiti
- target-id/alias/tonga
- target-id/alias/tongapro
- target-id/alias/verde
- target-id/bad-feature/colon-then-plus
- target-id/bad-feature/compiler-option
- target-id/bad-feature/hyphen-for-colon
- target-id/bad-feature/misspelt
- target-id/bad-feature/no-colon-between
- target-id/bad-feature/no-sign
- target-id/bad-feature/old-spelling
- target-id/bad-feature/plus-alone
- target-id/bad-feature/plus-then-colon
- target-id/bad-feature/plus-unknown
- target-id/bad-feature/plus-with-sign
- target-id/bad-feature/sign-first
- target-id/bad-feature/trailing-newline
- target-id/bad-feature/trailing-space
- target-id/bad-feature/two-colons
- target-id/bad-feature/two-signs
- target-id/bad-feature/unknown
- target-id/bad-feature/upper-case
- target-id/bad-feature/wavefront-size
- target-id/bad-processor/dotted
- target-id/bad-processor/empty
- target-id/bad-processor/features-alone
- target-id/bad-processor/leading-space
- target-id/bad-processor/major-alone
- target-id/bad-processor/misspelt-alias
- target-id/bad-processor/no-digits
- target-id/bad-processor/no-prefix
- target-id/bad-processor/not-hexadecimal
- target-id/bad-processor/nvidia
- target-id/bad-processor/right-aligned
- target-id/bad-processor/swapped-letters
- target-id/bad-processor/two-digits
- target-id/bad-processor/underscore-generic
- target-id/bad-processor/upper-case
- target-id/bad-processor/upper-case-stepping
- target-id/colon/gfx10-1-generic
- target-id/colon/gfx10-1-generic-xnack-off
- target-id/colon/gfx10-1-generic-xnack-on
- target-id/colon/gfx10-3-generic
- target-id/colon/gfx1010
- target-id/colon/gfx1010-xnack-off
- target-id/colon/gfx1010-xnack-on
- target-id/colon/gfx1011
- target-id/colon/gfx1011-xnack-off
- target-id/colon/gfx1011-xnack-on
- target-id/colon/gfx1012
- target-id/colon/gfx1012-xnack-off
- target-id/colon/gfx1012-xnack-on
- target-id/colon/gfx1013
- target-id/colon/gfx1013-xnack-off
- target-id/colon/gfx1013-xnack-on
- target-id/colon/gfx1030
- target-id/colon/gfx1031
- target-id/colon/gfx1032
- target-id/colon/gfx1033
- target-id/colon/gfx1034
- target-id/colon/gfx1035
- target-id/colon/gfx1036
- target-id/colon/gfx11-7-generic
- target-id/colon/gfx11-generic
- target-id/colon/gfx1100
- target-id/colon/gfx1101
- target-id/colon/gfx1102
- target-id/colon/gfx1103
- target-id/colon/gfx1150
- target-id/colon/gfx1151
- target-id/colon/gfx1152
- target-id/colon/gfx1153
- target-id/colon/gfx1154
- target-id/colon/gfx1170
- target-id/colon/gfx1171
- target-id/colon/gfx1172
- target-id/colon/gfx12-5-generic
- target-id/colon/gfx12-generic
- target-id/colon/gfx1200
- target-id/colon/gfx1201
- target-id/colon/gfx1250
- target-id/colon/gfx1251
- target-id/colon/gfx13-generic
- target-id/colon/gfx1310
- target-id/colon/gfx600
- target-id/colon/gfx601
- target-id/colon/gfx602
- target-id/colon/gfx700
- target-id/colon/gfx701
- target-id/colon/gfx702
- target-id/colon/gfx703
- target-id/colon/gfx704
- target-id/colon/gfx705
- target-id/colon/gfx801
- target-id/colon/gfx801-xnack-off
- target-id/colon/gfx801-xnack-on
- target-id/colon/gfx802
- target-id/colon/gfx803
- target-id/colon/gfx805
- target-id/colon/gfx810
- target-id/colon/gfx810-xnack-off
- target-id/colon/gfx810-xnack-on
- target-id/colon/gfx9-4-generic
- target-id/colon/gfx9-4-generic-sramecc-off
- target-id/colon/gfx9-4-generic-sramecc-off-xnack-off
- target-id/colon/gfx9-4-generic-sramecc-off-xnack-on
- target-id/colon/gfx9-4-generic-sramecc-on
- target-id/colon/gfx9-4-generic-sramecc-on-xnack-off
- target-id/colon/gfx9-4-generic-sramecc-on-xnack-on
- target-id/colon/gfx9-4-generic-xnack-off
- target-id/colon/gfx9-4-generic-xnack-on
- target-id/colon/gfx9-generic
- target-id/colon/gfx9-generic-xnack-off
- target-id/colon/gfx9-generic-xnack-on
- target-id/colon/gfx900
- target-id/colon/gfx900-xnack-off
- target-id/colon/gfx900-xnack-on
- target-id/colon/gfx902
- target-id/colon/gfx902-xnack-off
- target-id/colon/gfx902-xnack-on
- target-id/colon/gfx904
- target-id/colon/gfx904-xnack-off
- target-id/colon/gfx904-xnack-on
- target-id/colon/gfx906
- target-id/colon/gfx906-sramecc-off
- target-id/colon/gfx906-sramecc-off-xnack-off
- target-id/colon/gfx906-sramecc-off-xnack-on
- target-id/colon/gfx906-sramecc-on
- target-id/colon/gfx906-sramecc-on-xnack-off
- target-id/colon/gfx906-sramecc-on-xnack-on
- target-id/colon/gfx906-xnack-off
- target-id/colon/gfx906-xnack-on
- target-id/colon/gfx908
- target-id/colon/gfx908-sramecc-off
- target-id/colon/gfx908-sramecc-off-xnack-off
- target-id/colon/gfx908-sramecc-off-xnack-on
- target-id/colon/gfx908-sramecc-on
- target-id/colon/gfx908-sramecc-on-xnack-off
- target-id/colon/gfx908-sramecc-on-xnack-on
- target-id/colon/gfx908-xnack-off
- target-id/colon/gfx908-xnack-on
- target-id/colon/gfx909
- target-id/colon/gfx909-xnack-off
- target-id/colon/gfx909-xnack-on
- target-id/colon/gfx90a
- target-id/colon/gfx90a-sramecc-off
- target-id/colon/gfx90a-sramecc-off-xnack-off
- target-id/colon/gfx90a-sramecc-off-xnack-on
- target-id/colon/gfx90a-sramecc-on
- target-id/colon/gfx90a-sramecc-on-xnack-off
- target-id/colon/gfx90a-sramecc-on-xnack-on
- target-id/colon/gfx90a-xnack-off
- target-id/colon/gfx90a-xnack-on
- target-id/colon/gfx90c
- target-id/colon/gfx90c-xnack-off
- target-id/colon/gfx90c-xnack-on
- target-id/colon/gfx942
- target-id/colon/gfx942-sramecc-off
- target-id/colon/gfx942-sramecc-off-xnack-off
- target-id/colon/gfx942-sramecc-off-xnack-on
- target-id/colon/gfx942-sramecc-on
- target-id/colon/gfx942-sramecc-on-xnack-off
- target-id/colon/gfx942-sramecc-on-xnack-on
- target-id/colon/gfx942-xnack-off
- target-id/colon/gfx942-xnack-on
- target-id/colon/gfx950
- target-id/colon/gfx950-sramecc-off
- target-id/colon/gfx950-sramecc-off-xnack-off
- target-id/colon/gfx950-sramecc-off-xnack-on
- target-id/colon/gfx950-sramecc-on
- target-id/colon/gfx950-sramecc-on-xnack-off
- target-id/colon/gfx950-sramecc-on-xnack-on
- target-id/colon/gfx950-xnack-off
- target-id/colon/gfx950-xnack-on
- target-id/disputed/absent
- target-id/disputed/named
- target-id/features/both
- target-id/features/both-reversed-signs
- target-id/features/final-minus
- target-id/features/none-of-none
- target-id/features/none-of-one
- target-id/features/none-of-two
- target-id/features/one-of-one
- target-id/features/sramecc-alone
- target-id/features/xnack-on
- target-id/hyphenated/gfx10-1-generic-xnack-off
- target-id/hyphenated/gfx10-3-generic
- target-id/hyphenated/gfx11-generic
- target-id/hyphenated/gfx9-4-generic-both
- target-id/hyphenated/gfx9-generic
- target-id/name/gfx1030
- target-id/name/gfx1201
- target-id/name/gfx600
- target-id/name/gfx909
- target-id/name/gfx90a
- target-id/name/gfx90c
- target-id/name/gfx950
- target-id/repeated-feature/apart
- target-id/repeated-feature/equal
- target-id/repeated-feature/first-of-three
- target-id/repeated-feature/opposite
- target-id/repeated-feature/plus
- target-id/repeated-feature/two-spellings
- target-id/unknown/generic
- target-id/unknown/generic-minor
- target-id/unknown/hexadecimal
- target-id/unknown/plain
- target-id/unknown/variant
- target-id/unknown/with-feature
- target-id/unsupported-feature/alias
- target-id/unsupported-feature/first-of-a-plus-form
- target-id/unsupported-feature/generic
- target-id/unsupported-feature/middle-feature
- target-id/unsupported-feature/plus-form
- target-id/unsupported-feature/second-feature
- target-id/unsupported-feature/sramecc-on-gfx900
- target-id/unsupported-feature/xnack-off-gfx1030
- target-id/unsupported-feature/xnack-on-gfx1100
