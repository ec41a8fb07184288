# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: clang-offload-bundler 19.1.7
level: should
claims:
- inspect
- device
- bundle
- ccob1
- ccob2
- text-bundle
- bundle-sections
- v2
- v3
- v4
- v5
- v6
- non-hsa
- host-entries
- bundle-id
- load-choice
- notices-container
- notices-hash
- payload
failures:
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  cases:
  - altered/bundles/cut-inside-an-id
  - cut/bundle-100
  - cut/bundle-400
  - cut/bundle-63
  - cut/bundle-64
  - cut/bundle-900
  - cut/ccob1-19
  - cut/ccob1-20
  - cut/text-63
  - cut/text-64
  - damaged-bundle/alone/cut-count
  - damaged-bundle/alone/cut-id
  - damaged-bundle/alone/cut-record
  - damaged-bundle/alone/huge-id-length
  - truncated/entry-table
  - truncated/only-payload
- reason: For compressed data that is no bundle it lists nothing, and exits with 0.
  cause: wrong
  cases:
  - damaged-ccob/v1-zlib/not-a-bundle
  - damaged-ccob/v1-zstd/not-a-bundle
  - damaged-ccob/v2-zlib/not-a-bundle
  - damaged-ccob/v2-zstd/not-a-bundle
- reason: It adds an offset and a size without a check for overflow.
  cause: wrong
  cases:
  - damaged-entry/plain/wrapping-size
- reason: It appends a hyphen to an ID in the plus form, and so misses an entry that it lists.
  cause: wrong
  cases:
  - bundled/v3/gfx1010-xnack-on
  - bundled/v3/gfx1011-xnack-on
  - bundled/v3/gfx1012-xnack-on
  - bundled/v3/gfx1013-xnack-on
  - bundled/v3/gfx801-xnack-on
  - bundled/v3/gfx810-xnack-on
  - bundled/v3/gfx900-xnack-on
  - bundled/v3/gfx902-xnack-on
  - bundled/v3/gfx904-xnack-on
  - bundled/v3/gfx906-sramecc-on
  - bundled/v3/gfx906-sramecc-on-xnack-on
  - bundled/v3/gfx906-xnack-on
  - bundled/v3/gfx908-sramecc-on
  - bundled/v3/gfx908-sramecc-on-xnack-on
  - bundled/v3/gfx908-xnack-on
  - bundled/v3/gfx909-xnack-on
  - bundled/v3/gfx90a-sramecc-on
  - bundled/v3/gfx90a-sramecc-on-xnack-on
  - bundled/v3/gfx90a-xnack-on
  - bundled/v3/gfx90c-xnack-on
  - bundled/v3/gfx940-sramecc-on
  - bundled/v3/gfx940-sramecc-on-xnack-on
  - bundled/v3/gfx940-xnack-on
  - bundled/v3/gfx941-sramecc-on
  - bundled/v3/gfx941-sramecc-on-xnack-on
  - bundled/v3/gfx941-xnack-on
  - bundled/v3/gfx942-sramecc-on
  - bundled/v3/gfx942-sramecc-on-xnack-on
  - bundled/v3/gfx942-xnack-on
  - bundled/v3/gfx950-sramecc-on
  - bundled/v3/gfx950-sramecc-on-xnack-on
  - bundled/v3/gfx950-xnack-on
  - corpus/bundle-v3-plus-form-llvm14
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/plain/offset-past-end
  - damaged-entry/plain/size-past-end
  - payload/wrapping-offset/bundle
  - truncated/last-payload
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  cases:
  - altered/ccob/inflated-100-mb
  - altered/ccob/inflated-far-too-large
  - altered/ccob/total-ends-in-the-stream
  - altered/ccob/total-is-the-header
  - altered/ccob/total-one-too-large
  - altered/ccob/total-one-too-small
  - damaged-ccob/v1-zlib/inflated-too-large
  - damaged-ccob/v1-zstd/inflated-too-large
  - damaged-ccob/v2-zlib/inflated-too-large
  - damaged-ccob/v2-zlib/total-too-large
  - damaged-ccob/v2-zlib/total-too-small
  - damaged-ccob/v2-zstd/inflated-too-large
  - damaged-ccob/v2-zstd/total-too-large
  - damaged-ccob/v2-zstd/total-too-small
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  cases:
  - altered/text/second-start-cut
  - altered/text/start-made-an-end
  - cut/text-100
  - cut/text-400
  - damaged-text/no-first-end
  - damaged-text/other-end
- reason: It does not verify the hash of a compressed bundle.
  cause: wrong
  cases:
  - altered/ccob/hash
  - damaged-ccob/v1-zlib/wrong-hash
  - damaged-ccob/v1-zstd/wrong-hash
  - damaged-ccob/v2-zlib/wrong-hash
  - damaged-ccob/v2-zstd/wrong-hash
- reason: Without the last end marker, it lists the last entry for ever.
  cause: wrong
  cases:
  - cut/text-900
  - damaged-text/no-last-end
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  cases:
  - bundled/v3/gfx1153
  - bundled/v3/gfx1154
  - bundled/v3/gfx1170
  - bundled/v3/gfx1171
  - bundled/v3/gfx1172
  - bundled/v3/gfx1250
  - bundled/v3/gfx1250-strict
  - bundled/v3/gfx1251
  - bundled/v3/gfx1310
  - bundled/v3/gfx950
  - bundled/v4/gfx1153
  - bundled/v4/gfx1154
  - bundled/v4/gfx1170
  - bundled/v4/gfx1171
  - bundled/v4/gfx1172
  - bundled/v4/gfx1250
  - bundled/v4/gfx1250-strict
  - bundled/v4/gfx1251
  - bundled/v4/gfx1310
  - bundled/v4/gfx950
  - bundled/v4/gfx950-sramecc-off
  - bundled/v4/gfx950-sramecc-off-xnack-off
  - bundled/v4/gfx950-sramecc-off-xnack-on
  - bundled/v4/gfx950-sramecc-on
  - bundled/v4/gfx950-sramecc-on-xnack-off
  - bundled/v4/gfx950-sramecc-on-xnack-on
  - bundled/v4/gfx950-xnack-off
  - bundled/v4/gfx950-xnack-on
  - loading/own/gfx1010
  - loading/own/gfx1011
  - loading/own/gfx1012
  - loading/own/gfx1013
  - loading/own/gfx1030
  - loading/own/gfx1031
  - loading/own/gfx1032
  - loading/own/gfx1033
  - loading/own/gfx1034
  - loading/own/gfx1035
  - loading/own/gfx1036
  - loading/own/gfx1100
  - loading/own/gfx1101
  - loading/own/gfx1102
  - loading/own/gfx1103
  - loading/own/gfx1150
  - loading/own/gfx1151
  - loading/own/gfx1152
  - loading/own/gfx1200
  - loading/own/gfx1201
  - loading/own/gfx600
  - loading/own/gfx601
  - loading/own/gfx602
  - loading/own/gfx700
  - loading/own/gfx701
  - loading/own/gfx702
  - loading/own/gfx703
  - loading/own/gfx704
  - loading/own/gfx705
  - loading/own/gfx801
  - loading/own/gfx802
  - loading/own/gfx803
  - loading/own/gfx805
  - loading/own/gfx810
  - loading/own/gfx900
  - loading/own/gfx902
  - loading/own/gfx904
  - loading/own/gfx906
  - loading/own/gfx908
  - loading/own/gfx909
  - loading/own/gfx90a
  - loading/own/gfx90c
  - loading/own/gfx940
  - loading/own/gfx941
  - loading/own/gfx942
- reason: Sub-architectures are newer than this release.
  cause: older
  cases:
  - bundle/second-id/subarch
  - corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14
  - loading/spelt/amdgpu
  - loading/spelt/implied-processor
  - loading/spelt/major-subarch
  - loading/spelt/minor-subarch
  - respelt-entry/amdgpu
  - respelt-entry/implied
  - respelt-entry/implied-without-features
- reason: The processor is newer than this release.
  cause: older
  cases:
  - loading/own/gfx1153
  - loading/own/gfx1154
  - loading/own/gfx1170
  - loading/own/gfx1171
  - loading/own/gfx1172
  - loading/own/gfx1250
  - loading/own/gfx1250-strict
  - loading/own/gfx1251
  - loading/own/gfx1310
  - loading/own/gfx950
- reason: It compares processors as they are spelt.
  cause: by-design
  cases:
  - loading/spelt/plus-form
- reason: It does not know the kind hcc.
  cause: by-design
  cases:
  - loading/spelt/hcc
  - respelt-entry/hcc
  - respelt-entry/oldest-hcc
- reason: It keeps entries in a map, so it lists equal IDs once.
  cause: by-design
  cases:
  - bundle/equal-ids/as-written
- reason: It lists sections by their names, and does not check their bounds.
  cause: by-design
  cases:
  - altered/host/entry-section-too-long
- reason: It reads only the exact line ends that it writes.
  cause: by-design
  cases:
  - payload/text/crlf
  - text/all-at-once
  - text/crlf
  - text/trimmed
- reason: Of two entries whose triples it takes for the same, it serves only the first.
  cause: by-design
  cases:
  - bundle/second-id/environment
  - bundle/second-id/unknown-environment
symptoms:
  altered/bundles/cut-inside-an-id: 5e8593ff; status="no-code"
  altered/ccob/hash: 42db3baa; status="complete"
  altered/ccob/inflated-100-mb: 04ff4b05; status="complete"
  altered/ccob/inflated-far-too-large: 04ff4b05; status="complete"
  altered/ccob/total-ends-in-the-stream: fbf83e70; status="complete"
  altered/ccob/total-is-the-header: fbf83e70; status="complete"
  altered/ccob/total-one-too-large: fbf83e70; status="complete"
  altered/ccob/total-one-too-small: fbf83e70; status="complete"
  altered/host/entry-section-too-long: 2b9a5403; status="complete"
  altered/text/second-start-cut: acbbc3b5; status="complete"
  altered/text/start-made-an-end: 4c69aed0; status="complete"
  bundle/equal-ids/as-written: 993bcd03; objects.length=1
  bundle/second-id/environment: 719e3f73; objects.sha256=other; objects.size=4320
  bundle/second-id/subarch: 70ebf0fc; objects.sha256=null; objects.size=null
  bundle/second-id/unknown-environment: c0bb8a52; objects.sha256=other; objects.size=4496
  bundled/v3/gfx1010-xnack-on: 6fc5aaa3; objects.sha256=null; objects.size=null
  bundled/v3/gfx1011-xnack-on: fb29be60; objects.sha256=null; objects.size=null
  bundled/v3/gfx1012-xnack-on: a58219fa; objects.sha256=null; objects.size=null
  bundled/v3/gfx1013-xnack-on: df32efb7; objects.sha256=null; objects.size=null
  bundled/v3/gfx1153: a0f854ff; objects.sha256=null; objects.size=null
  bundled/v3/gfx1154: d759a801; objects.sha256=null; objects.size=null
  bundled/v3/gfx1170: b20c044a; objects.sha256=null; objects.size=null
  bundled/v3/gfx1171: 2a9cc3da; objects.sha256=null; objects.size=null
  bundled/v3/gfx1172: e3d76023; objects.sha256=null; objects.size=null
  bundled/v3/gfx1250: 6260d633; objects.sha256=null; objects.size=null
  bundled/v3/gfx1250-strict: 27892392; objects.sha256=null; objects.size=null
  bundled/v3/gfx1251: 33042d37; objects.sha256=null; objects.size=null
  bundled/v3/gfx1310: 1bd6b241; objects.sha256=null; objects.size=null
  bundled/v3/gfx801-xnack-on: dd441462; objects.sha256=null; objects.size=null
  bundled/v3/gfx810-xnack-on: 1fcbda9c; objects.sha256=null; objects.size=null
  bundled/v3/gfx900-xnack-on: 78549642; objects.sha256=null; objects.size=null
  bundled/v3/gfx902-xnack-on: ba327fd9; objects.sha256=null; objects.size=null
  bundled/v3/gfx904-xnack-on: 0bb9b2aa; objects.sha256=null; objects.size=null
  bundled/v3/gfx906-sramecc-on: a3907dae; objects.sha256=null; objects.size=null
  bundled/v3/gfx906-sramecc-on-xnack-on: 3ead3089; objects.sha256=null; objects.size=null
  bundled/v3/gfx906-xnack-on: fe362672; objects.sha256=null; objects.size=null
  bundled/v3/gfx908-sramecc-on: 4a05bb6b; objects.sha256=null; objects.size=null
  bundled/v3/gfx908-sramecc-on-xnack-on: b2905241; objects.sha256=null; objects.size=null
  bundled/v3/gfx908-xnack-on: b8e20125; objects.sha256=null; objects.size=null
  bundled/v3/gfx909-xnack-on: 8e4d7449; objects.sha256=null; objects.size=null
  bundled/v3/gfx90a-sramecc-on: 86c9ff1f; objects.sha256=null; objects.size=null
  bundled/v3/gfx90a-sramecc-on-xnack-on: 42c6b9e4; objects.sha256=null; objects.size=null
  bundled/v3/gfx90a-xnack-on: 84a5e014; objects.sha256=null; objects.size=null
  bundled/v3/gfx90c-xnack-on: f3e0ef70; objects.sha256=null; objects.size=null
  bundled/v3/gfx940-sramecc-on: 16b32a71; objects.sha256=null; objects.size=null
  bundled/v3/gfx940-sramecc-on-xnack-on: 7d0c2a7d; objects.sha256=null; objects.size=null
  bundled/v3/gfx940-xnack-on: b75cfb2f; objects.sha256=null; objects.size=null
  bundled/v3/gfx941-sramecc-on: 52a960a1; objects.sha256=null; objects.size=null
  bundled/v3/gfx941-sramecc-on-xnack-on: 86280c8c; objects.sha256=null; objects.size=null
  bundled/v3/gfx941-xnack-on: e9505d63; objects.sha256=null; objects.size=null
  bundled/v3/gfx942-sramecc-on: 0b3a85df; objects.sha256=null; objects.size=null
  bundled/v3/gfx942-sramecc-on-xnack-on: 0428f4f5; objects.sha256=null; objects.size=null
  bundled/v3/gfx942-xnack-on: 3c3cc340; objects.sha256=null; objects.size=null
  bundled/v3/gfx950: eff8bf83; objects.sha256=null; objects.size=null
  bundled/v3/gfx950-sramecc-on: 36762e81; objects.sha256=null; objects.size=null
  bundled/v3/gfx950-sramecc-on-xnack-on: dcecd02f; objects.sha256=null; objects.size=null
  bundled/v3/gfx950-xnack-on: a140c7bb; objects.sha256=null; objects.size=null
  bundled/v4/gfx1153: a4cad328; objects.sha256=null; objects.size=null
  bundled/v4/gfx1154: 8090a10a; objects.sha256=null; objects.size=null
  bundled/v4/gfx1170: d24a76fe; objects.sha256=null; objects.size=null
  bundled/v4/gfx1171: 0675fc2d; objects.sha256=null; objects.size=null
  bundled/v4/gfx1172: 0d1a973e; objects.sha256=null; objects.size=null
  bundled/v4/gfx1250: 149d9344; objects.sha256=null; objects.size=null
  bundled/v4/gfx1250-strict: a0031710; objects.sha256=null; objects.size=null
  bundled/v4/gfx1251: 493b51b1; objects.sha256=null; objects.size=null
  bundled/v4/gfx1310: 0a2692e7; objects.sha256=null; objects.size=null
  bundled/v4/gfx950: 165886b7; objects.sha256=null; objects.size=null
  bundled/v4/gfx950-sramecc-off: 35bd3148; objects.sha256=null; objects.size=null
  bundled/v4/gfx950-sramecc-off-xnack-off: 0ac610f4; objects.sha256=null; objects.size=null
  bundled/v4/gfx950-sramecc-off-xnack-on: cd7c5284; objects.sha256=null; objects.size=null
  bundled/v4/gfx950-sramecc-on: fd457a1c; objects.sha256=null; objects.size=null
  bundled/v4/gfx950-sramecc-on-xnack-off: 312d4d90; objects.sha256=null; objects.size=null
  bundled/v4/gfx950-sramecc-on-xnack-on: d780c13f; objects.sha256=null; objects.size=null
  bundled/v4/gfx950-xnack-off: 7e76b510; objects.sha256=null; objects.size=null
  bundled/v4/gfx950-xnack-on: 5ed0b7c2; objects.sha256=null; objects.size=null
  corpus/bundle-v3-plus-form-llvm14: 455feda3; objects.size=null; objects.size=null
  corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14: 24bc4efa; objects.size=null; objects.size=null
  cut/bundle-100: 56e5a8db; status="no-code"
  cut/bundle-400: 7b0cd9fc; status="no-code"
  cut/bundle-63: 0480e2e6; status="no-code"
  cut/bundle-64: 3e7cb145; status="no-code"
  cut/bundle-900: e48d4788; status="no-code"
  cut/ccob1-19: fbf83e70; status="no-code"
  cut/ccob1-20: fbf83e70; status="no-code"
  cut/text-100: 81a0bda3; status="complete"
  cut/text-400: c42648de; status="complete"
  cut/text-63: 3aa676a8; status="no-code"
  cut/text-64: 163248c2; status="no-code"
  cut/text-900: 8410aca8; protocol-error
  damaged-bundle/alone/cut-count: b0f89075; status="no-code"
  damaged-bundle/alone/cut-id: 4344ee52; status="no-code"
  damaged-bundle/alone/cut-payload: 570b6be3; crash
  damaged-bundle/alone/cut-record: b04075e8; status="no-code"
  damaged-bundle/alone/huge-count: 565d5153; crash
  damaged-bundle/alone/huge-id-length: 6bf4d485; status="no-code"
  damaged-ccob/v1-zlib/inflated-too-large: fbf83e70; status="complete"
  damaged-ccob/v1-zlib/not-a-bundle: fbf83e70; status="no-code"
  damaged-ccob/v1-zlib/wrong-hash: f34001bb; status="complete"
  damaged-ccob/v1-zstd/inflated-too-large: fbf83e70; status="complete"
  damaged-ccob/v1-zstd/not-a-bundle: fbf83e70; status="no-code"
  damaged-ccob/v1-zstd/wrong-hash: f34001bb; status="complete"
  damaged-ccob/v2-zlib/inflated-too-large: fbf83e70; status="complete"
  damaged-ccob/v2-zlib/not-a-bundle: fbf83e70; status="no-code"
  damaged-ccob/v2-zlib/total-too-large: fbf83e70; status="complete"
  damaged-ccob/v2-zlib/total-too-small: fbf83e70; status="complete"
  damaged-ccob/v2-zlib/wrong-hash: f34001bb; status="complete"
  damaged-ccob/v2-zstd/inflated-too-large: fbf83e70; status="complete"
  damaged-ccob/v2-zstd/not-a-bundle: fbf83e70; status="no-code"
  damaged-ccob/v2-zstd/total-too-large: fbf83e70; status="complete"
  damaged-ccob/v2-zstd/total-too-small: fbf83e70; status="complete"
  damaged-ccob/v2-zstd/wrong-hash: f34001bb; status="complete"
  damaged-entry/plain/offset-past-end: 6269e2d6; crash
  damaged-entry/plain/size-past-end: 3cde1031; crash
  damaged-entry/plain/wrapping-size: 4bccb709; status="complete"
  damaged-text/no-first-end: 8fed39b7; status="complete"
  damaged-text/no-last-end: 95cd67a8; protocol-error
  damaged-text/other-end: a2c9d1d3; status="complete"
  loading/own/gfx1010: 1e010769; objects.sha256=null; objects.size=null
  loading/own/gfx1011: 0a101a43; objects.sha256=null; objects.size=null
  loading/own/gfx1012: 80f16264; objects.sha256=null; objects.size=null
  loading/own/gfx1013: c25b4663; objects.sha256=null; objects.size=null
  loading/own/gfx1030: bd14a271; objects.sha256=null; objects.size=null
  loading/own/gfx1031: 6abc25cb; objects.sha256=null; objects.size=null
  loading/own/gfx1032: 31360d7d; objects.sha256=null; objects.size=null
  loading/own/gfx1033: 2abe0e4d; objects.sha256=null; objects.size=null
  loading/own/gfx1034: e48a45b0; objects.sha256=null; objects.size=null
  loading/own/gfx1035: ba57c9a5; objects.sha256=null; objects.size=null
  loading/own/gfx1036: 7ce31d6b; objects.sha256=null; objects.size=null
  loading/own/gfx1100: f16b4d87; objects.sha256=null; objects.size=null
  loading/own/gfx1101: e7ed471e; objects.sha256=null; objects.size=null
  loading/own/gfx1102: bd1306ae; objects.sha256=null; objects.size=null
  loading/own/gfx1103: 10d87108; objects.sha256=null; objects.size=null
  loading/own/gfx1150: 0a20663f; objects.sha256=null; objects.size=null
  loading/own/gfx1151: 2da89d35; objects.sha256=null; objects.size=null
  loading/own/gfx1152: d61a5327; objects.sha256=null; objects.size=null
  loading/own/gfx1153: 6adde720; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx1154: 51ffc4c2; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx1170: 9968accd; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx1171: c427dcf9; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx1172: 70ed36f4; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx1200: ec921907; objects.sha256=null; objects.size=null
  loading/own/gfx1201: 29e8f542; objects.sha256=null; objects.size=null
  loading/own/gfx1250: f71f4978; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx1250-strict: cc2c30fb; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx1251: a9feb83f; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx1310: 61210f5d; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/own/gfx600: c03e47f3; objects.sha256=null; objects.size=null
  loading/own/gfx601: 57fe00f6; objects.sha256=null; objects.size=null
  loading/own/gfx602: e39905ee; objects.sha256=null; objects.size=null
  loading/own/gfx700: 8aa58831; objects.sha256=null; objects.size=null
  loading/own/gfx701: 1e7ba819; objects.sha256=null; objects.size=null
  loading/own/gfx702: 6862758f; objects.sha256=null; objects.size=null
  loading/own/gfx703: 6fcb5508; objects.sha256=null; objects.size=null
  loading/own/gfx704: 58f33af3; objects.sha256=null; objects.size=null
  loading/own/gfx705: 172a5397; objects.sha256=null; objects.size=null
  loading/own/gfx801: 344cb7b7; objects.sha256=null; objects.size=null
  loading/own/gfx802: 3ff8343d; objects.sha256=null; objects.size=null
  loading/own/gfx803: adab9688; objects.sha256=null; objects.size=null
  loading/own/gfx805: 36d99d22; objects.sha256=null; objects.size=null
  loading/own/gfx810: b746b9cd; objects.sha256=null; objects.size=null
  loading/own/gfx900: 27fe565c; objects.sha256=null; objects.size=null
  loading/own/gfx902: a5cd9388; objects.sha256=null; objects.size=null
  loading/own/gfx904: 5360bb6e; objects.sha256=null; objects.size=null
  loading/own/gfx906: 29362c9f; objects.sha256=null; objects.size=null
  loading/own/gfx908: a407d95d; objects.sha256=null; objects.size=null
  loading/own/gfx909: a7f9ebc8; objects.sha256=null; objects.size=null
  loading/own/gfx90a: 6c4be69a; objects.sha256=null; objects.size=null
  loading/own/gfx90c: 4ffcb148; objects.sha256=null; objects.size=null
  loading/own/gfx940: 448f29f2; objects.sha256=null; objects.size=null
  loading/own/gfx941: 5610eb65; objects.sha256=null; objects.size=null
  loading/own/gfx942: d2ba27f1; objects.sha256=null; objects.size=null
  loading/own/gfx950: 8b74f61d; objects.load.verdict="no"; objects.sha256=null; objects.sha256=null; objects.size=null; objects.size=null
  loading/spelt/amdgpu: d0fd4226; objects.sha256=null; objects.size=null
  loading/spelt/hcc: 0adc417d; objects.load.verdict="no"; objects.sha256=null; objects.size=null
  loading/spelt/implied-processor: 2a392e75; objects.sha256=null; objects.size=null
  loading/spelt/major-subarch: 5a11d5ed; objects.sha256=null; objects.size=null
  loading/spelt/minor-subarch: 4aa19375; objects.sha256=null; objects.size=null
  loading/spelt/plus-form: 9651f482; objects.load.verdict="no"; objects.sha256=null; objects.size=null
  payload/text/crlf: ab48e929; objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx1100\r"; objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906\r"; objects.bundle_id="host-x86_64-unknown-linux-gnu-\r"
  payload/wrapping-offset/bundle: 7254bf41; crash
  respelt-entry/amdgpu: daea5036; objects.sha256=null; objects.size=null
  respelt-entry/hcc: 993834b2; objects.sha256=null; objects.size=null
  respelt-entry/implied: 78f6e10a; objects.sha256=null; objects.size=null
  respelt-entry/implied-without-features: eddc6ff2; objects.sha256=null; objects.size=null
  respelt-entry/oldest-hcc: c5e82efa; objects.sha256=null; objects.size=null
  text/all-at-once: e077e525; objects.length=1
  text/crlf: 11e39564; objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906:xnack-\r"; objects.bundle_id="host-x86_64-unknown-linux-gnu-\r"
  text/trimmed: 87f060c6; objects.length=1
  truncated/entry-table: 59801b21; status="no-code"
  truncated/last-payload: 919bbff3; crash
  truncated/only-payload: 6f2a81c5; status="no-code"
passed:
- altered/ccob/inflated-0
- altered/ccob/version-0
- bundle/equal-ids/by-alias
- bundle/equal-ids/by-kind
- bundle/every-entry/paged
- bundle/every-entry/reversed
- bundle/every-entry/unaligned
- bundle/host/absent
- bundle/host/alone
- bundle/host/last
- bundle/host/three-fields
- bundle/host/two-hyphens
- bundle/host/with-an-object
- bundle/host/with-bitcode
- bundle/other-kinds-are-not-equal
- bundle/second-id/system
- bundle/table-order
- bundled/v3/gfx1010
- bundled/v3/gfx1011
- bundled/v3/gfx1012
- bundled/v3/gfx1013
- bundled/v3/gfx1030
- bundled/v3/gfx1031
- bundled/v3/gfx1032
- bundled/v3/gfx1033
- bundled/v3/gfx1034
- bundled/v3/gfx1035
- bundled/v3/gfx1036
- bundled/v3/gfx1100
- bundled/v3/gfx1101
- bundled/v3/gfx1102
- bundled/v3/gfx1103
- bundled/v3/gfx1150
- bundled/v3/gfx1151
- bundled/v3/gfx1152
- bundled/v3/gfx1200
- bundled/v3/gfx1201
- bundled/v3/gfx600
- bundled/v3/gfx601
- bundled/v3/gfx602
- bundled/v3/gfx700
- bundled/v3/gfx701
- bundled/v3/gfx702
- bundled/v3/gfx703
- bundled/v3/gfx704
- bundled/v3/gfx705
- bundled/v3/gfx801
- bundled/v3/gfx802
- bundled/v3/gfx803
- bundled/v3/gfx805
- bundled/v3/gfx810
- bundled/v3/gfx900
- bundled/v3/gfx902
- bundled/v3/gfx904
- bundled/v3/gfx906
- bundled/v3/gfx908
- bundled/v3/gfx909
- bundled/v3/gfx90a
- bundled/v3/gfx90c
- bundled/v3/gfx940
- bundled/v3/gfx941
- bundled/v3/gfx942
- bundled/v4/gfx1010
- bundled/v4/gfx1010-xnack-off
- bundled/v4/gfx1010-xnack-on
- bundled/v4/gfx1011
- bundled/v4/gfx1011-xnack-off
- bundled/v4/gfx1011-xnack-on
- bundled/v4/gfx1012
- bundled/v4/gfx1012-xnack-off
- bundled/v4/gfx1012-xnack-on
- bundled/v4/gfx1013
- bundled/v4/gfx1013-xnack-off
- bundled/v4/gfx1013-xnack-on
- bundled/v4/gfx1030
- bundled/v4/gfx1031
- bundled/v4/gfx1032
- bundled/v4/gfx1033
- bundled/v4/gfx1034
- bundled/v4/gfx1035
- bundled/v4/gfx1036
- bundled/v4/gfx1100
- bundled/v4/gfx1101
- bundled/v4/gfx1102
- bundled/v4/gfx1103
- bundled/v4/gfx1150
- bundled/v4/gfx1151
- bundled/v4/gfx1152
- bundled/v4/gfx1200
- bundled/v4/gfx1201
- bundled/v4/gfx600
- bundled/v4/gfx601
- bundled/v4/gfx602
- bundled/v4/gfx700
- bundled/v4/gfx701
- bundled/v4/gfx702
- bundled/v4/gfx703
- bundled/v4/gfx704
- bundled/v4/gfx705
- bundled/v4/gfx801
- bundled/v4/gfx801-xnack-off
- bundled/v4/gfx801-xnack-on
- bundled/v4/gfx802
- bundled/v4/gfx803
- bundled/v4/gfx805
- bundled/v4/gfx810
- bundled/v4/gfx810-xnack-off
- bundled/v4/gfx810-xnack-on
- bundled/v4/gfx900
- bundled/v4/gfx900-xnack-off
- bundled/v4/gfx900-xnack-on
- bundled/v4/gfx902
- bundled/v4/gfx902-xnack-off
- bundled/v4/gfx902-xnack-on
- bundled/v4/gfx904
- bundled/v4/gfx904-xnack-off
- bundled/v4/gfx904-xnack-on
- bundled/v4/gfx906
- bundled/v4/gfx906-sramecc-off
- bundled/v4/gfx906-sramecc-off-xnack-off
- bundled/v4/gfx906-sramecc-off-xnack-on
- bundled/v4/gfx906-sramecc-on
- bundled/v4/gfx906-sramecc-on-xnack-off
- bundled/v4/gfx906-sramecc-on-xnack-on
- bundled/v4/gfx906-xnack-off
- bundled/v4/gfx906-xnack-on
- bundled/v4/gfx908
- bundled/v4/gfx908-sramecc-off
- bundled/v4/gfx908-sramecc-off-xnack-off
- bundled/v4/gfx908-sramecc-off-xnack-on
- bundled/v4/gfx908-sramecc-on
- bundled/v4/gfx908-sramecc-on-xnack-off
- bundled/v4/gfx908-sramecc-on-xnack-on
- bundled/v4/gfx908-xnack-off
- bundled/v4/gfx908-xnack-on
- bundled/v4/gfx909
- bundled/v4/gfx909-xnack-off
- bundled/v4/gfx909-xnack-on
- bundled/v4/gfx90a
- bundled/v4/gfx90a-sramecc-off
- bundled/v4/gfx90a-sramecc-off-xnack-off
- bundled/v4/gfx90a-sramecc-off-xnack-on
- bundled/v4/gfx90a-sramecc-on
- bundled/v4/gfx90a-sramecc-on-xnack-off
- bundled/v4/gfx90a-sramecc-on-xnack-on
- bundled/v4/gfx90a-xnack-off
- bundled/v4/gfx90a-xnack-on
- bundled/v4/gfx90c
- bundled/v4/gfx90c-xnack-off
- bundled/v4/gfx90c-xnack-on
- bundled/v4/gfx940
- bundled/v4/gfx940-sramecc-off
- bundled/v4/gfx940-sramecc-off-xnack-off
- bundled/v4/gfx940-sramecc-off-xnack-on
- bundled/v4/gfx940-sramecc-on
- bundled/v4/gfx940-sramecc-on-xnack-off
- bundled/v4/gfx940-sramecc-on-xnack-on
- bundled/v4/gfx940-xnack-off
- bundled/v4/gfx940-xnack-on
- bundled/v4/gfx941
- bundled/v4/gfx941-sramecc-off
- bundled/v4/gfx941-sramecc-off-xnack-off
- bundled/v4/gfx941-sramecc-off-xnack-on
- bundled/v4/gfx941-sramecc-on
- bundled/v4/gfx941-sramecc-on-xnack-off
- bundled/v4/gfx941-sramecc-on-xnack-on
- bundled/v4/gfx941-xnack-off
- bundled/v4/gfx941-xnack-on
- bundled/v4/gfx942
- bundled/v4/gfx942-sramecc-off
- bundled/v4/gfx942-sramecc-off-xnack-off
- bundled/v4/gfx942-sramecc-off-xnack-on
- bundled/v4/gfx942-sramecc-on
- bundled/v4/gfx942-sramecc-on-xnack-off
- bundled/v4/gfx942-sramecc-on-xnack-on
- bundled/v4/gfx942-xnack-off
- bundled/v4/gfx942-xnack-on
- ccob/v1-zlib
- ccob/v1-zstd
- ccob/v2-zlib
- ccob/v2-zstd
- corpus-payloads/bundle-bitcode-llvm19
- corpus-payloads/bundle-openmp-amd-and-ptx-llvm19
- corpus-payloads/bundle-spirv-and-gfx900-llvm22
- corpus-payloads/bundle-v3-single-dash-llvm11
- corpus-payloads/bundle-v4-llvm14
- corpus-payloads/bundle-v6-generic-llvm22
- corpus-payloads/ccob1-zstd-llvm18
- corpus-payloads/ccob2-zlib-llvm22
- corpus-payloads/ccob2-zstd-llvm19
- corpus/bundle-bitcode-llvm19
- corpus/bundle-openmp-amd-and-ptx-llvm19
- corpus/bundle-spirv-and-gfx900-llvm22
- corpus/bundle-v3-colon-form-llvm14
- corpus/bundle-v3-single-dash-llvm11
- corpus/bundle-v4-llvm14
- corpus/bundle-v5-xnack-pair-llvm19
- corpus/bundle-v6-generic-llvm22
- corpus/ccob1-zstd-llvm18
- corpus/ccob2-zlib-llvm22
- corpus/ccob2-zstd-llvm19
- corpus/rdc-sections-llvm14
- corpus/rdc-sections-llvm22
- corpus/text-bundle-asm-llvm19
- corpus/text-bundle-preprocessed-llvm22
- cut/ccob1-100
- cut/ccob1-400
- cut/ccob1-63
- cut/ccob1-64
- cut/ccob1-900
- damaged-ccob/v1-zlib/broken-stream
- damaged-ccob/v1-zlib/cut-stream
- damaged-ccob/v1-zlib/inflated-too-small
- damaged-ccob/v1-zlib/unknown-method
- damaged-ccob/v1-zstd/broken-stream
- damaged-ccob/v1-zstd/cut-stream
- damaged-ccob/v1-zstd/inflated-too-small
- damaged-ccob/v1-zstd/unknown-method
- damaged-ccob/v2-zlib/broken-stream
- damaged-ccob/v2-zlib/bytes-after-stream
- damaged-ccob/v2-zlib/cut-header
- damaged-ccob/v2-zlib/cut-stream
- damaged-ccob/v2-zlib/inflated-too-small
- damaged-ccob/v2-zlib/unknown-method
- damaged-ccob/v2-zstd/broken-stream
- damaged-ccob/v2-zstd/bytes-after-stream
- damaged-ccob/v2-zstd/cut-header
- damaged-ccob/v2-zstd/cut-stream
- damaged-ccob/v2-zstd/inflated-too-small
- damaged-ccob/v2-zstd/unknown-method
- damaged-ccob/version-4
- load/any-on-xnack-on
- load/beside-an-old-host-id
- load/hip-kind
- load/hipv4-kind
- load/last-entry
- load/no-entry
- load/sramecc-off
- load/three-fields
- load/xnack-off
- loading/features/sramecc-any.xnack-any.on-both-off
- loading/features/sramecc-any.xnack-any.on-both-on
- loading/features/sramecc-any.xnack-any.on-sramecc-only
- loading/features/sramecc-any.xnack-any.on-xnack-only
- loading/features/sramecc-any.xnack-off.on-both-off
- loading/features/sramecc-any.xnack-off.on-both-on
- loading/features/sramecc-any.xnack-off.on-sramecc-only
- loading/features/sramecc-any.xnack-off.on-xnack-only
- loading/features/sramecc-any.xnack-on.on-both-off
- loading/features/sramecc-any.xnack-on.on-both-on
- loading/features/sramecc-any.xnack-on.on-sramecc-only
- loading/features/sramecc-any.xnack-on.on-xnack-only
- loading/features/sramecc-off.xnack-any.on-both-off
- loading/features/sramecc-off.xnack-any.on-both-on
- loading/features/sramecc-off.xnack-any.on-sramecc-only
- loading/features/sramecc-off.xnack-any.on-xnack-only
- loading/features/sramecc-off.xnack-off.on-both-off
- loading/features/sramecc-off.xnack-off.on-both-on
- loading/features/sramecc-off.xnack-off.on-sramecc-only
- loading/features/sramecc-off.xnack-off.on-xnack-only
- loading/features/sramecc-off.xnack-on.on-both-off
- loading/features/sramecc-off.xnack-on.on-both-on
- loading/features/sramecc-off.xnack-on.on-sramecc-only
- loading/features/sramecc-off.xnack-on.on-xnack-only
- loading/features/sramecc-on.xnack-any.on-both-off
- loading/features/sramecc-on.xnack-any.on-both-on
- loading/features/sramecc-on.xnack-any.on-sramecc-only
- loading/features/sramecc-on.xnack-any.on-xnack-only
- loading/features/sramecc-on.xnack-off.on-both-off
- loading/features/sramecc-on.xnack-off.on-both-on
- loading/features/sramecc-on.xnack-off.on-sramecc-only
- loading/features/sramecc-on.xnack-off.on-xnack-only
- loading/features/sramecc-on.xnack-on.on-both-off
- loading/features/sramecc-on.xnack-on.on-both-on
- loading/features/sramecc-on.xnack-on.on-sramecc-only
- loading/features/sramecc-on.xnack-on.on-xnack-only
- loading/spelt/alias
- loading/spelt/features-reversed
- loading/spelt/hip
- loading/spelt/llvm-environment
- loading/spelt/three-fields
- loading/spelt/trailing-hyphen
- loading/spelt/unknown-environment
- magic-inside/payload
- payload/bitcode
- payload/bitcode-keeps-its-target
- payload/bundle/bitcode/packed
- payload/bundle/bitcode/padded
- payload/bundle/bitcode/reversed
- payload/bundle/code-with-magics/packed
- payload/bundle/code-with-magics/padded
- payload/bundle/code-with-magics/reversed
- payload/bundle/code/packed
- payload/bundle/code/padded
- payload/bundle/code/reversed
- payload/bundle/ends-in-zeros/packed
- payload/bundle/ends-in-zeros/padded
- payload/bundle/ends-in-zeros/reversed
- payload/bundle/magics/packed
- payload/bundle/magics/padded
- payload/bundle/magics/reversed
- payload/bundle/no-section-table/packed
- payload/bundle/no-section-table/padded
- payload/bundle/no-section-table/reversed
- payload/bundle/section-after-table/packed
- payload/bundle/section-after-table/padded
- payload/bundle/section-after-table/reversed
- payload/bundle/zeros-after-table/packed
- payload/bundle/zeros-after-table/padded
- payload/bundle/zeros-after-table/reversed
- payload/compressed/v1-zlib/code
- payload/compressed/v1-zlib/ends-in-zeros
- payload/compressed/v1-zlib/magics
- payload/compressed/v1-zstd/code
- payload/compressed/v1-zstd/ends-in-zeros
- payload/compressed/v1-zstd/magics
- payload/compressed/v2-zlib/code
- payload/compressed/v2-zlib/ends-in-zeros
- payload/compressed/v2-zlib/magics
- payload/compressed/v2-zstd/code
- payload/compressed/v2-zstd/ends-in-zeros
- payload/compressed/v2-zstd/magics
- payload/control
- payload/elf-for-another-machine
- payload/has-no-offset-when-compressed
- payload/holds-each-magic
- payload/keeps-its-zeros
- payload/large
- payload/not-cut-at-magic/bundle
- payload/not-cut-at-magic/ccob
- payload/not-cut-at-magic/elf
- payload/not-cut-at-magic/offload
- payload/nothing-for-amdgpu
- payload/plain-spirv
- payload/ptx
- payload/sections/elf-object/bitcode
- payload/sections/elf-object/ends-in-zeros
- payload/spirv
- payload/text-for-amdgpu
- payload/text/long
- payload/text/marked
- payload/text/plain
- plus-form/entry-keeps-target
- respelt-entry/opencl-env
- respelt-entry/trailing-hyphen
- respelt-entry/unknown-env
- sections/elf-object
- subarch-note/match/amdgcn
- subarch-note/match/amdgcn-with-env
- subarch-note/match/amdgpu
- subarch-note/match/amdgpu-with-env
- text/blank-lines
- text/byte-order-mark
- text/hash
- text/long
- text/semicolon
- text/slashes
- truncated/ccob-stream
survived:
- agreement/v2/id-both-off.flags-both
- agreement/v2/id-both-off.flags-sramecc
- agreement/v2/id-both-off.flags-xnack
- agreement/v2/id-plus-sramecc.flags-none
- agreement/v2/id-plus-sramecc.flags-xnack
- agreement/v2/id-plus-xnack.flags-none
- agreement/v2/id-plus-xnack.flags-sramecc
- agreement/v2/id-xnack-on.flags-none
- agreement/v2/id-xnack-on.flags-sramecc
- agreement/v3/id-both-off.flags-both
- agreement/v3/id-both-off.flags-sramecc
- agreement/v3/id-both-off.flags-xnack
- agreement/v3/id-plus-sramecc.flags-none
- agreement/v3/id-plus-sramecc.flags-xnack
- agreement/v3/id-plus-xnack.flags-none
- agreement/v3/id-plus-xnack.flags-sramecc
- agreement/v3/id-xnack-on.flags-none
- agreement/v3/id-xnack-on.flags-sramecc
- agreement/v5/id-any.note-any.flags-other
- agreement/v5/id-any.note-off.flags-on
- agreement/v5/id-any.note-off.flags-other
- agreement/v5/id-any.note-on.flags-off
- agreement/v5/id-any.note-on.flags-other
- agreement/v5/id-any.note-other.flags-any
- agreement/v5/id-any.note-other.flags-off
- agreement/v5/id-any.note-other.flags-on
- agreement/v5/id-any.note-other.flags-other
- agreement/v5/id-off.note-any.flags-on
- agreement/v5/id-off.note-any.flags-other
- agreement/v5/id-off.note-off.flags-on
- agreement/v5/id-off.note-off.flags-other
- agreement/v5/id-off.note-on.flags-any
- agreement/v5/id-off.note-on.flags-off
- agreement/v5/id-off.note-on.flags-on
- agreement/v5/id-off.note-on.flags-other
- agreement/v5/id-off.note-other.flags-any
- agreement/v5/id-off.note-other.flags-off
- agreement/v5/id-off.note-other.flags-on
- agreement/v5/id-off.note-other.flags-other
- agreement/v5/id-on.note-any.flags-off
- agreement/v5/id-on.note-any.flags-other
- agreement/v5/id-on.note-off.flags-any
- agreement/v5/id-on.note-off.flags-off
- agreement/v5/id-on.note-off.flags-on
- agreement/v5/id-on.note-off.flags-other
- agreement/v5/id-on.note-on.flags-off
- agreement/v5/id-on.note-on.flags-other
- agreement/v5/id-on.note-other.flags-any
- agreement/v5/id-on.note-other.flags-off
- agreement/v5/id-on.note-other.flags-on
- agreement/v5/id-on.note-other.flags-other
- agreement/v5/id-other.note-any.flags-any
- agreement/v5/id-other.note-any.flags-off
- agreement/v5/id-other.note-any.flags-on
- agreement/v5/id-other.note-any.flags-other
- agreement/v5/id-other.note-off.flags-any
- agreement/v5/id-other.note-off.flags-off
- agreement/v5/id-other.note-off.flags-on
- agreement/v5/id-other.note-off.flags-other
- agreement/v5/id-other.note-on.flags-any
- agreement/v5/id-other.note-on.flags-off
- agreement/v5/id-other.note-on.flags-on
- agreement/v5/id-other.note-on.flags-other
- agreement/v5/id-other.note-other.flags-any
- agreement/v5/id-other.note-other.flags-off
- agreement/v5/id-other.note-other.flags-on
- corpus/bundle-id-says-gfx1100-payload-gfx900-llvm22
- cut/bundle-19
- cut/bundle-20
- cut/text-19
- cut/text-20
- damaged-bundle/alone/cut-magic
- damaged-entry/plain/overlaps-next
- damaged-entry/plain/overlaps-table
- damaged-object/between-others/big-endian
- damaged-object/between-others/code-past-end
- damaged-object/between-others/cut-header
- damaged-object/between-others/cut-metadata
- damaged-object/between-others/cut-section-table
- damaged-object/between-others/elf32
- damaged-object/between-others/huge-kernel-count
- damaged-object/between-others/long-note
- damaged-object/between-others/long-note-name
- damaged-object/between-others/missing-descriptor
- damaged-object/between-others/nameless-kernel
- damaged-object/between-others/not-a-map
- damaged-object/between-others/notes-past-end
- damaged-object/between-others/repeated-vendor-key
- damaged-object/between-others/reserved-byte
- damaged-object/between-others/trailing-metadata
- damaged-object/between-others/undefined-descriptor
- declared/invalid-id-keeps-payload
- declared/v3/other-processor-supplies-nothing
- declared/v3/plus-against-clear-bit
- declared/v4/flags-name-another
- declared/v4/generic-is-another
- declared/v4/id-against-code
- declared/v4/note-against-flags
- invalid-declaration/entry-no-sign
- invalid-declaration/entry-other-subarch
- invalid-declaration/entry-other-vendor
- invalid-declaration/entry-repeated
- invalid-declaration/entry-unknown-subarch
- invalid-declaration/entry-unsupported
- invalid-declaration/entry-upper-case
- limit/inflated-size-32
- limit/long-id
- limit/shared-payload
- load/mislabelled
- load/newer-version
- subarch-note/conflict/amdgcn
- subarch-note/conflict/amdgcn-with-env
- subarch-note/conflict/amdgpu
- subarch-note/conflict/amdgpu-with-env
- version/future-beside-current
