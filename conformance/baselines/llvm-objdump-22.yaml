# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: llvm-objdump 22.1.8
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
- bundle-index
- bundle-id
- notices-container
- payload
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
- reason: It extracts the entries of a compressed bundle from the wrong place, and exits with 0.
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
  - damaged-host/elf/program-headers-past-end
symptoms:
  altered/host/elf-name-outside: 83ea9e18; status="complete"
  carrier/with-decoys/elf: 2b26b538; objects.length=0; status="malformed"
  carrier/with-decoys/elf-big-endian: 1235f495; objects.length=0; status="malformed"
  carrier/with-decoys/elf-object: 8b3068fc; objects.length=0; status="malformed"
  carrier/with-decoys/elf32: df5fef99; objects.length=0; status="malformed"
  ccob/in-elf/v1-zlib: b6b2c51e; objects.sha256=other; objects.sha256=other
  ccob/in-elf/v1-zstd: 1e09dffa; objects.sha256=other; objects.sha256=other
  ccob/in-elf/v2-zlib: 59cd4208; objects.sha256=other; objects.sha256=other
  ccob/in-elf/v2-zstd: b5b3f5fa; objects.sha256=other; objects.sha256=other
  ccob/in-elf/v3-zlib: 697d550e; objects.sha256=other; objects.sha256=other
  ccob/in-elf/v3-zstd: 631598ca; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-ccob1-none: e237832f; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-ccob1-page: c5aa2414; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob1-zlib-none: 38e92c8a; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-ccob1-zlib-page: bc83f0b0; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob2-none: 9253a91e; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-ccob2-page: 19e123f2; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-ccob3-none: ec35c1ea; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-ccob3-page: 9392f2fd; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-plain-none: 7a73c113; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-plain-page: 96b74df1; objects.length=0; status="malformed"
  concatenated/hosted/ccob1-zlib-ccob1-none: 601d2365; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-zlib-ccob1-page: 9ef35562; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-zlib-ccob1-zlib-none: edace217; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-zlib-ccob1-zlib-page: 6a7cbbfc; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-zlib-ccob2-none: 14f0165f; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-zlib-ccob2-page: 9cbe48b4; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-zlib-ccob3-none: 42d952d8; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-zlib-ccob3-page: 7af09e6d; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob1-zlib-plain-none: fc26fe37; objects.length=2
  concatenated/hosted/ccob1-zlib-plain-page: d40950c2; objects.length=2
  concatenated/hosted/ccob2-ccob1-none: 933fcc15; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob2-ccob1-page: fde77755; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob2-ccob1-zlib-none: 356f8657; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob2-ccob1-zlib-page: 38b0d096; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob2-ccob2-none: 659be358; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob2-ccob2-page: 39953b48; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob2-ccob3-none: a6da0ee6; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob2-ccob3-page: 2bd12b99; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob2-plain-none: 2fd7618b; objects.length=2
  concatenated/hosted/ccob2-plain-page: 8c4c180f; objects.length=2
  concatenated/hosted/ccob3-ccob1-none: e3056b7c; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob3-ccob1-page: b2d49b5b; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob3-ccob1-zlib-none: d1da3e72; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob3-ccob1-zlib-page: 5908fe30; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob3-ccob2-none: 93fc5761; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob3-ccob2-page: e9282b95; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob3-ccob3-none: 11f9a4df; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob3-ccob3-page: e067c347; objects.sha256=other; objects.sha256=other; objects.sha256=other
  concatenated/hosted/ccob3-plain-none: 86bfa8d0; objects.length=2
  concatenated/hosted/ccob3-plain-page: c2b4e44f; objects.length=2
  concatenated/hosted/plain-ccob1-none: aeea998a; objects.length=2
  concatenated/hosted/plain-ccob1-page: eba2c451; objects.length=2
  concatenated/hosted/plain-ccob1-zlib-none: dab7fc67; objects.length=2
  concatenated/hosted/plain-ccob1-zlib-page: e4b61d03; objects.length=2
  concatenated/hosted/plain-ccob2-none: 633dadb6; objects.length=2
  concatenated/hosted/plain-ccob2-page: e6cfd22f; objects.length=2
  concatenated/hosted/plain-ccob3-none: 4450c5af; objects.length=2
  concatenated/hosted/plain-ccob3-page: fdf59aa1; objects.length=2
  corpus-payloads/host-library-ccob1-plain-ccob3-llvm22: 63630acc; objects.length=0; status="malformed"
  corpus/host-library-ccob1-plain-ccob3-llvm22: 9fe14e10; objects.length=0; status="malformed"
  damaged-bundle/gap/broken-magic-at-the-end: 2b9afaff; status="complete"
  damaged-bundle/gap/broken-magic-between: 83ac4f4b; status="complete"
  damaged-ccob/between-others/broken-stream: 559205c4; status="complete"
  damaged-ccob/between-others/inflated-too-large: 93945a4e; status="complete"
  damaged-ccob/between-others/inflated-too-small: 3973f5ef; status="complete"
  damaged-ccob/between-others/not-a-bundle: 30e1e84c; status="complete"
  damaged-ccob/between-others/unknown-method: 7ea3ec1b; status="complete"
  damaged-host/elf/program-headers-past-end: a7ee0814; status="complete"
  damaged-host/wiped-magic: 5582d26b; status="no-code"
  damaged-host/wiped-magic-of-a-small-bundle: 00250878; status="no-code"
  magic-inside/ccob1-zlib: 2e917c68; objects.length=2
  magic-inside/ccob2-zstd: 2e917c68; objects.length=0; status="malformed"
  magic-inside/ccob3-zlib: 2e917c68; objects.length=2
  magic-inside/ccob3-zstd: 2e917c68; objects.length=0; status="malformed"
  no-code/debug-file: 5598c3db; objects.length=2
  payload/hosted/compressed-v2: b8e60f4b; objects.sha256=other; objects.sha256=other
  payload/hosted/compressed-v3: 3f9de7be; objects.sha256=other; objects.sha256=other
  payload/hosted/elf-object/code-with-magics: b3420c95; objects.length=0; status="malformed"
  payload/hosted/elf-object/magics: e31934a7; objects.length=0; status="malformed"
  payload/hosted/elf/code-with-magics: 05fb370d; objects.length=0; status="malformed"
  payload/hosted/elf/magics: 39a10b6b; objects.length=0; status="malformed"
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
- no-code/magic-in-elf-data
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
