# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: llvm-readobj-offloading 22.1.8
level: should
claims:
- inspect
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
- bundle-id
- notices-container
- offset
failures:
- reason: It does not find the end of a compressed bundle by its size, and fails on the bytes that follow.
  cause: wrong
  cases:
  - concatenated/hosted/ccob1-ccob1-page
  - concatenated/hosted/ccob1-ccob1-zlib-page
  - concatenated/hosted/ccob1-ccob2-page
  - concatenated/hosted/ccob1-ccob3-page
  - concatenated/hosted/ccob1-plain-none
  - concatenated/hosted/ccob1-plain-page
  - corpus-payloads/host-library-ccob1-plain-ccob3-llvm22
  - corpus/host-library-ccob1-plain-ccob3-llvm22
  - magic-inside/ccob2-zstd
  - magic-inside/ccob3-zstd
- reason: It gives offsets into inflated data as offsets into the file.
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
  - payload/hosted/compressed-v2
  - payload/hosted/compressed-v3
- reason: It passes over a damaged compressed bundle, and what follows it, without a word.
  cause: wrong
  cases:
  - damaged-ccob/between-others/broken-stream
  - damaged-ccob/between-others/inflated-too-large
  - damaged-ccob/between-others/inflated-too-small
  - damaged-ccob/between-others/not-a-bundle
  - damaged-ccob/between-others/unknown-method
- reason: It reads a NOBITS .hip_fatbin at its offset, where other data lies.
  cause: wrong
  cases:
  - no-code/debug-file
- reason: It takes a magic inside a payload for the start of another bundle, and fails.
  cause: wrong
  cases:
  - payload/hosted/elf-object/code-with-magics
  - payload/hosted/elf-object/magics
  - payload/hosted/elf/code-with-magics
  - payload/hosted/elf/magics
- reason: It takes an entry whose offset wraps around, and exits with 0.
  cause: wrong
  cases:
  - payload/wrapping-offset/elf
- reason: It takes any section that starts with the magic for a fat binary.
  cause: wrong
  cases:
  - carrier/with-decoys/elf
  - carrier/with-decoys/elf-big-endian
  - carrier/with-decoys/elf-object
  - carrier/with-decoys/elf32
  - no-code/magic-in-elf-data
- reason: Where plain and compressed bundles meet, it drops some, and exits with 0.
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
- reason: It passes over bytes that do not start a bundle.
  cause: by-design
  cases:
  - damaged-bundle/gap/broken-magic-at-the-end
  - damaged-bundle/gap/broken-magic-between
  - damaged-host/wiped-magic
  - damaged-host/wiped-magic-of-a-small-bundle
- reason: It reads only the sections that hold bundles, and does not check this.
  cause: by-design
  cases:
  - altered/host/elf-name-outside
symptoms:
  altered/host/elf-name-outside: 83ea9e18; status="complete"
  carrier/with-decoys/elf: 2b26b538; objects.length=1; status="partial"
  carrier/with-decoys/elf-big-endian: 1235f495; objects.length=1; status="partial"
  carrier/with-decoys/elf-object: 8b3068fc; objects.length=1; status="partial"
  carrier/with-decoys/elf32: df5fef99; objects.length=1; status="partial"
  ccob/in-elf/v1-zlib: f088dc4b; objects.offset=208; objects.offset=2832
  ccob/in-elf/v1-zstd: 50c4d707; objects.offset=256; objects.offset=4736
  ccob/in-elf/v2-zlib: 28bd54a7; objects.offset=256; objects.offset=3840
  ccob/in-elf/v2-zstd: 3ceef654; objects.offset=256; objects.offset=5120
  ccob/in-elf/v3-zlib: 4b52c7a8; objects.offset=208; objects.offset=4920
  ccob/in-elf/v3-zstd: f5f3ae49; objects.offset=256; objects.offset=3072
  concatenated/hosted/ccob1-ccob1-none: e1a2f803; objects.offset=200; objects.offset=256; objects.offset=3032
  concatenated/hosted/ccob1-ccob1-page: f350cb36; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob1-zlib-none: cbb4575d; objects.offset=144; objects.offset=200; objects.offset=4552
  concatenated/hosted/ccob1-ccob1-zlib-page: fdc6b5ff; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob2-none: 8de1dcbd; objects.offset=144; objects.offset=256; objects.offset=4864
  concatenated/hosted/ccob1-ccob2-page: defc283d; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob3-none: 785e0217; objects.offset=200; objects.offset=2840; objects.offset=4096
  concatenated/hosted/ccob1-ccob3-page: e21f5322; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-plain-none: b57bb365; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-plain-page: 71bb26b4; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-zlib-ccob1-none: e2980dbf; objects.offset=144; objects.offset=2496; objects.offset=256
  concatenated/hosted/ccob1-zlib-ccob1-page: 265b99a2; objects.offset=12288; objects.offset=256; objects.offset=4096
  concatenated/hosted/ccob1-zlib-ccob1-zlib-none: 04039c92; objects.offset=144; objects.offset=256; objects.offset=3840
  concatenated/hosted/ccob1-zlib-ccob1-zlib-page: ba7cb7a3; objects.offset=144; objects.offset=256; objects.offset=4864
  concatenated/hosted/ccob1-zlib-ccob2-none: 6166316e; objects.offset=192; objects.offset=200; objects.offset=4664
  concatenated/hosted/ccob1-zlib-ccob2-page: 279bf5b5; objects.offset=256; objects.offset=3072; objects.offset=4096
  concatenated/hosted/ccob1-zlib-ccob3-none: 9a6590bd; objects.offset=144; objects.offset=4096; objects.offset=8192
  concatenated/hosted/ccob1-zlib-ccob3-page: 2efa577e; objects.offset=200; objects.offset=4096; objects.offset=4544
  concatenated/hosted/ccob1-zlib-plain-none: 19544123; objects.length=2
  concatenated/hosted/ccob1-zlib-plain-page: 93e048dd; objects.length=2
  concatenated/hosted/ccob2-ccob1-none: 60ed1136; objects.offset=192; objects.offset=200; objects.offset=4584
  concatenated/hosted/ccob2-ccob1-page: 9edf34c9; objects.offset=192; objects.offset=256; objects.offset=3008
  concatenated/hosted/ccob2-ccob1-zlib-none: 5138ecf8; objects.offset=256; objects.offset=256; objects.offset=3072
  concatenated/hosted/ccob2-ccob1-zlib-page: a6db633e; objects.offset=192; objects.offset=256; objects.offset=3328
  concatenated/hosted/ccob2-ccob2-none: b1e194ff; objects.offset=200; objects.offset=4096; objects.offset=4904
  concatenated/hosted/ccob2-ccob2-page: 6f95e869; objects.offset=256; objects.offset=4096; objects.offset=8192
  concatenated/hosted/ccob2-ccob3-none: 26ac67d9; objects.offset=4096; objects.offset=4096; objects.offset=8192
  concatenated/hosted/ccob2-ccob3-page: 60042963; objects.offset=144; objects.offset=200; objects.offset=3592
  concatenated/hosted/ccob2-plain-none: 11818af2; objects.length=2
  concatenated/hosted/ccob2-plain-page: 30b54f73; objects.length=2
  concatenated/hosted/ccob3-ccob1-none: 1f5d6722; objects.offset=192; objects.offset=200; objects.offset=3016
  concatenated/hosted/ccob3-ccob1-page: 25c9f4cb; objects.offset=256; objects.offset=4096; objects.offset=8192
  concatenated/hosted/ccob3-ccob1-zlib-none: cf4535c1; objects.offset=144; objects.offset=200; objects.offset=5264
  concatenated/hosted/ccob3-ccob1-zlib-page: bf312c0b; objects.offset=192; objects.offset=200; objects.offset=4768
  concatenated/hosted/ccob3-ccob2-none: 620b9bfc; objects.offset=200; objects.offset=4096; objects.offset=4824
  concatenated/hosted/ccob3-ccob2-page: 1a133047; objects.offset=256; objects.offset=4096; objects.offset=4800
  concatenated/hosted/ccob3-ccob3-none: a150f270; objects.offset=144; objects.offset=256; objects.offset=4736
  concatenated/hosted/ccob3-ccob3-page: a1bb8b94; objects.offset=256; objects.offset=256; objects.offset=3840
  concatenated/hosted/ccob3-plain-none: 93fa79dd; objects.length=2
  concatenated/hosted/ccob3-plain-page: ecb7d6cd; objects.length=2
  concatenated/hosted/plain-ccob1-none: 176ffde7; objects.length=2
  concatenated/hosted/plain-ccob1-page: 65a9bd9c; objects.length=2
  concatenated/hosted/plain-ccob1-zlib-none: a9028820; objects.length=2
  concatenated/hosted/plain-ccob1-zlib-page: c36eb386; objects.length=2
  concatenated/hosted/plain-ccob2-none: 1844a53e; objects.length=2
  concatenated/hosted/plain-ccob2-page: ec61a9d1; objects.length=2
  concatenated/hosted/plain-ccob3-none: 2cd6da1c; objects.length=2
  concatenated/hosted/plain-ccob3-page: a982efd9; objects.length=2
  corpus-payloads/host-library-ccob1-plain-ccob3-llvm22: 6ee41c6f; objects.length=0; status="malformed"
  corpus/host-library-ccob1-plain-ccob3-llvm22: 41efadd2; objects.length=0; status="malformed"
  damaged-bundle/gap/broken-magic-at-the-end: 2b9afaff; status="complete"
  damaged-bundle/gap/broken-magic-between: 83ac4f4b; status="complete"
  damaged-ccob/between-others/broken-stream: 0ee4566a; status="complete"
  damaged-ccob/between-others/inflated-too-large: 7eb21f91; status="complete"
  damaged-ccob/between-others/inflated-too-small: 60fabe48; status="complete"
  damaged-ccob/between-others/not-a-bundle: 4f638eb3; status="complete"
  damaged-ccob/between-others/unknown-method: f6c2dfde; status="complete"
  damaged-host/wiped-magic: 5582d26b; status="no-code"
  damaged-host/wiped-magic-of-a-small-bundle: 00250878; status="no-code"
  magic-inside/ccob1-zlib: 5017c498; objects.length=2
  magic-inside/ccob2-zstd: 53152e97; objects.length=0; status="malformed"
  magic-inside/ccob3-zlib: 7658bf3b; objects.length=2
  magic-inside/ccob3-zstd: c235aed9; objects.length=0; status="malformed"
  no-code/debug-file: 5598c3db; objects.length=2
  no-code/magic-in-elf-data: dacb8f12; objects.length=1; status="partial"
  payload/hosted/compressed-v2: e3229d51; objects.offset=4096; objects.offset=8192
  payload/hosted/compressed-v3: cde4bcf3; objects.offset=200; objects.offset=2816
  payload/hosted/elf-object/code-with-magics: b3420c95; status="partial"
  payload/hosted/elf-object/magics: e31934a7; status="partial"
  payload/hosted/elf/code-with-magics: 05fb370d; status="partial"
  payload/hosted/elf/magics: 39a10b6b; status="partial"
  payload/wrapping-offset/elf: 9a28f595; status="complete"
passed:
- altered/host/elf-fatbin-too-long
- altered/host/elf-names-outside
- carrier/elf
- carrier/elf-big-endian
- carrier/elf-object
- carrier/elf32
- carrier/quirk/extended-numbering
- concatenated/hosted/plain-plain-none
- concatenated/hosted/plain-plain-page
- corpus-payloads/host-library-two-bundles-llvm19
- corpus-payloads/host-object-v4-llvm14
- corpus/host-debug-nobits-llvm19
- corpus/host-library-two-bundles-llvm19
- corpus/host-object-v4-llvm14
- cut/elf-100
- cut/elf-19
- cut/elf-20
- cut/elf-400
- cut/elf-63
- cut/elf-64
- cut/elf-900
- damaged-bundle/gap/page-of-junk-at-the-end
- damaged-bundle/gap/page-of-junk-between
- damaged-ccob/unknown-method-is-not-no-code
- damaged-host/elf/code-past-end
- damaged-host/elf/cut-end-code
- damaged-host/elf/cut-end-no-code
- damaged-host/elf/cut-header-code
- damaged-host/elf/cut-header-no-code
- damaged-host/elf/fatbin-past-end
- damaged-host/elf/program-headers-past-end
- damaged-host/elf32/cut-end-code
- damaged-host/elf32/cut-end-no-code
- damaged-host/elf32/cut-header-code
- damaged-host/elf32/cut-header-no-code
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
- hosted/v6/gfx11-7-generic
- hosted/v6/gfx11-generic
- hosted/v6/gfx1100
- hosted/v6/gfx1101
- hosted/v6/gfx1102
- hosted/v6/gfx1103
- hosted/v6/gfx1150
- hosted/v6/gfx1151
- hosted/v6/gfx1152
- hosted/v6/gfx1153
- hosted/v6/gfx1154
- hosted/v6/gfx1170
- hosted/v6/gfx1171
- hosted/v6/gfx1172
- hosted/v6/gfx12-5-generic
- hosted/v6/gfx12-generic
- hosted/v6/gfx1200
- hosted/v6/gfx1201
- hosted/v6/gfx1250
- hosted/v6/gfx1250-strict
- hosted/v6/gfx1251
- hosted/v6/gfx13-generic
- hosted/v6/gfx1310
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
- no-code/elf
- payload/hosted/elf-object/bitcode
- payload/hosted/elf-object/code
- payload/hosted/elf-object/ends-in-zeros
- payload/hosted/elf-object/no-section-table
- payload/hosted/elf-object/section-after-table
- payload/hosted/elf-object/zeros-after-table
- payload/hosted/elf/bitcode
- payload/hosted/elf/code
- payload/hosted/elf/ends-in-zeros
- payload/hosted/elf/no-section-table
- payload/hosted/elf/section-after-table
- payload/hosted/elf/zeros-after-table
- truncated/host-library
- truncated/second-bundle
survived:
- damaged-ccob/between-others/wrong-hash
