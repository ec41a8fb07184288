# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: clang-offload-bundler 22.1.8
level: should
claims:
- inspect
- device
- bundle
- ccob1
- ccob2
- ccob3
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
- reason: Asked for a processor that it does not know, it serves any other that it does not know.
  cause: wrong
  cases:
  - loading/own/gfx1154
  - loading/own/gfx1170
  - loading/own/gfx1171
  - loading/own/gfx1172
  - loading/own/gfx1250-strict
  - loading/own/gfx1310
  - loading/own/gfx940
  - loading/own/gfx941
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  cases:
  - altered/bundles/cut-inside-an-id
  - cut/bundle-100
  - cut/bundle-400
  - cut/bundle-63
  - cut/bundle-64
  - cut/bundle-900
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
  - damaged-ccob/v3-zlib/not-a-bundle
  - damaged-ccob/v3-zstd/not-a-bundle
- reason: It adds an offset and a size without a check for overflow.
  cause: wrong
  cases:
  - damaged-entry/compressed/wrapping-size
  - damaged-entry/plain/wrapping-size
- reason: It allocates the inflated size that a header states, and aborts.
  cause: wrong
  cases:
  - limit/inflated-size-64
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/compressed/offset-past-end
  - damaged-entry/compressed/size-past-end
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
  - damaged-ccob/v3-zlib/inflated-too-large
  - damaged-ccob/v3-zlib/total-too-large
  - damaged-ccob/v3-zlib/total-too-small
  - damaged-ccob/v3-zstd/inflated-too-large
  - damaged-ccob/v3-zstd/total-too-large
  - damaged-ccob/v3-zstd/total-too-small
  - limit/inflates-to-8-gib
  - limit/inflates-to-9-gib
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
  - damaged-ccob/v3-zlib/wrong-hash
  - damaged-ccob/v3-zstd/wrong-hash
  - damaged-ccob/wrong-hash
  - large/compressed-wrong-hash
- reason: It drops the environment of the ID that it is asked for, and so misses an entry that it lists.
  cause: wrong
  cases:
  - loading/spelt/llvm-environment
  - respelt-entry/opencl-env
- reason: It refuses to be asked for an ID of three triple fields, though it lists it.
  cause: wrong
  cases:
  - corpus-payloads/bundle-v3-single-dash-llvm11
  - corpus/bundle-v3-plus-form-llvm14
- reason: It refuses to unbundle an entry that follows a host ID of three triple fields, as clang 14 writes it.
  cause: wrong
  cases:
  - corpus-payloads/bundle-v4-llvm14
  - corpus/bundle-v3-colon-form-llvm14
  - corpus/bundle-v4-llvm14
  - load/beside-an-old-host-id
- reason: It takes the processor after a three-field triple for the environment, and so misses the entry.
  cause: wrong
  cases:
  - load/three-fields
  - loading/spelt/three-fields
- reason: Without the last end marker, it lists the last entry for ever.
  cause: wrong
  cases:
  - cut/text-900
  - damaged-text/no-last-end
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
  corpus-payloads/bundle-v3-single-dash-llvm11: 8646c619; objects.sha256=null; objects.size=null
  corpus-payloads/bundle-v4-llvm14: 0004c073; objects.sha256=null; objects.size=null
  corpus/bundle-v3-colon-form-llvm14: 4eadb03e; objects.size=null; objects.size=null
  corpus/bundle-v3-plus-form-llvm14: 455feda3; objects.size=4392
  corpus/bundle-v4-llvm14: 6c353157; objects.size=null
  corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14: 24bc4efa; objects.size=null; objects.size=null
  cut/bundle-100: 56e5a8db; status="no-code"
  cut/bundle-400: 7b0cd9fc; status="no-code"
  cut/bundle-63: 0480e2e6; status="no-code"
  cut/bundle-64: 3e7cb145; status="no-code"
  cut/bundle-900: e48d4788; status="no-code"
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
  damaged-ccob/v3-zlib/inflated-too-large: fbf83e70; status="complete"
  damaged-ccob/v3-zlib/not-a-bundle: fbf83e70; status="no-code"
  damaged-ccob/v3-zlib/total-too-large: fbf83e70; status="complete"
  damaged-ccob/v3-zlib/total-too-small: fbf83e70; status="complete"
  damaged-ccob/v3-zlib/wrong-hash: f34001bb; status="complete"
  damaged-ccob/v3-zstd/inflated-too-large: fbf83e70; status="complete"
  damaged-ccob/v3-zstd/not-a-bundle: fbf83e70; status="no-code"
  damaged-ccob/v3-zstd/total-too-large: fbf83e70; status="complete"
  damaged-ccob/v3-zstd/total-too-small: fbf83e70; status="complete"
  damaged-ccob/v3-zstd/wrong-hash: f34001bb; status="complete"
  damaged-ccob/wrong-hash: 42db3baa; status="complete"
  damaged-entry/compressed/offset-past-end: 90c539aa; crash
  damaged-entry/compressed/size-past-end: 64d7899a; crash
  damaged-entry/compressed/wrapping-size: 89c68781; status="complete"
  damaged-entry/plain/offset-past-end: 6269e2d6; crash
  damaged-entry/plain/size-past-end: 3cde1031; crash
  damaged-entry/plain/wrapping-size: 4bccb709; status="complete"
  damaged-text/no-first-end: 8fed39b7; status="complete"
  damaged-text/no-last-end: 95cd67a8; protocol-error
  damaged-text/other-end: a2c9d1d3; status="complete"
  large/compressed-wrong-hash: f34001bb; status="complete"
  limit/inflated-size-64: 1f9f1ffc; crash
  limit/inflates-to-8-gib: e36d17a6; status="complete"
  limit/inflates-to-9-gib: e36d17a6; status="complete"
  load/beside-an-old-host-id: 4500859b; objects.load.verdict="no"
  load/three-fields: c1ff8032; objects.load.verdict="no"
  loading/own/gfx1154: 51ffc4c2; objects.load.verdict="best"; objects.sha256=other; objects.size=3872
  loading/own/gfx1170: 9968accd; objects.load.verdict="best"; objects.sha256=other; objects.size=4224
  loading/own/gfx1171: c427dcf9; objects.load.verdict="best"; objects.sha256=other; objects.size=3160
  loading/own/gfx1172: 70ed36f4; objects.load.verdict="best"; objects.sha256=other; objects.size=4576
  loading/own/gfx1250-strict: cc2c30fb; objects.load.verdict="best"; objects.sha256=other; objects.size=2744
  loading/own/gfx1310: 61210f5d; objects.load.verdict="best"; objects.sha256=other; objects.size=3368
  loading/own/gfx940: 448f29f2; objects.load.verdict="best"; objects.sha256=other; objects.size=2544
  loading/own/gfx941: 5610eb65; objects.load.verdict="best"; objects.sha256=other; objects.size=4888
  loading/spelt/amdgpu: d0fd4226; objects.sha256=null; objects.size=null
  loading/spelt/hcc: 0adc417d; objects.load.verdict="no"; objects.sha256=null; objects.size=null
  loading/spelt/implied-processor: 2a392e75; objects.sha256=null; objects.size=null
  loading/spelt/llvm-environment: ef54a8eb; objects.load.verdict="no"; objects.sha256=null; objects.size=null
  loading/spelt/major-subarch: 5a11d5ed; objects.sha256=null; objects.size=null
  loading/spelt/minor-subarch: 4aa19375; objects.sha256=null; objects.size=null
  loading/spelt/plus-form: 9651f482; objects.load.verdict="no"
  loading/spelt/three-fields: 504640d1; objects.load.verdict="no"
  payload/text/crlf: ab48e929; objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx1100\r"; objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906\r"; objects.bundle_id="host-x86_64-unknown-linux-gnu-\r"
  payload/wrapping-offset/bundle: 7254bf41; crash
  respelt-entry/amdgpu: daea5036; objects.sha256=null; objects.size=null
  respelt-entry/hcc: 993834b2; objects.sha256=null; objects.size=null
  respelt-entry/implied: 78f6e10a; objects.sha256=null; objects.size=null
  respelt-entry/implied-without-features: eddc6ff2; objects.sha256=null; objects.size=null
  respelt-entry/oldest-hcc: c5e82efa; objects.sha256=null; objects.size=null
  respelt-entry/opencl-env: 1d3a44af; objects.sha256=null; objects.size=null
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
- bundled/v3/gfx1010-xnack-on
- bundled/v3/gfx1011
- bundled/v3/gfx1011-xnack-on
- bundled/v3/gfx1012
- bundled/v3/gfx1012-xnack-on
- bundled/v3/gfx1013
- bundled/v3/gfx1013-xnack-on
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
- bundled/v3/gfx1153
- bundled/v3/gfx1154
- bundled/v3/gfx1170
- bundled/v3/gfx1171
- bundled/v3/gfx1172
- bundled/v3/gfx1200
- bundled/v3/gfx1201
- bundled/v3/gfx1250
- bundled/v3/gfx1250-strict
- bundled/v3/gfx1251
- bundled/v3/gfx1310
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
- bundled/v3/gfx801-xnack-on
- bundled/v3/gfx802
- bundled/v3/gfx803
- bundled/v3/gfx805
- bundled/v3/gfx810
- bundled/v3/gfx810-xnack-on
- bundled/v3/gfx900
- bundled/v3/gfx900-xnack-on
- bundled/v3/gfx902
- bundled/v3/gfx902-xnack-on
- bundled/v3/gfx904
- bundled/v3/gfx904-xnack-on
- bundled/v3/gfx906
- bundled/v3/gfx906-sramecc-on
- bundled/v3/gfx906-sramecc-on-xnack-on
- bundled/v3/gfx906-xnack-on
- bundled/v3/gfx908
- bundled/v3/gfx908-sramecc-on
- bundled/v3/gfx908-sramecc-on-xnack-on
- bundled/v3/gfx908-xnack-on
- bundled/v3/gfx909
- bundled/v3/gfx909-xnack-on
- bundled/v3/gfx90a
- bundled/v3/gfx90a-sramecc-on
- bundled/v3/gfx90a-sramecc-on-xnack-on
- bundled/v3/gfx90a-xnack-on
- bundled/v3/gfx90c
- bundled/v3/gfx90c-xnack-on
- bundled/v3/gfx940
- bundled/v3/gfx940-sramecc-on
- bundled/v3/gfx940-sramecc-on-xnack-on
- bundled/v3/gfx940-xnack-on
- bundled/v3/gfx941
- bundled/v3/gfx941-sramecc-on
- bundled/v3/gfx941-sramecc-on-xnack-on
- bundled/v3/gfx941-xnack-on
- bundled/v3/gfx942
- bundled/v3/gfx942-sramecc-on
- bundled/v3/gfx942-sramecc-on-xnack-on
- bundled/v3/gfx942-xnack-on
- bundled/v3/gfx950
- bundled/v3/gfx950-sramecc-on
- bundled/v3/gfx950-sramecc-on-xnack-on
- bundled/v3/gfx950-xnack-on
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
- bundled/v4/gfx1153
- bundled/v4/gfx1154
- bundled/v4/gfx1170
- bundled/v4/gfx1171
- bundled/v4/gfx1172
- bundled/v4/gfx1200
- bundled/v4/gfx1201
- bundled/v4/gfx1250
- bundled/v4/gfx1250-strict
- bundled/v4/gfx1251
- bundled/v4/gfx1310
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
- bundled/v4/gfx950
- bundled/v4/gfx950-sramecc-off
- bundled/v4/gfx950-sramecc-off-xnack-off
- bundled/v4/gfx950-sramecc-off-xnack-on
- bundled/v4/gfx950-sramecc-on
- bundled/v4/gfx950-sramecc-on-xnack-off
- bundled/v4/gfx950-sramecc-on-xnack-on
- bundled/v4/gfx950-xnack-off
- bundled/v4/gfx950-xnack-on
- ccob/v1-zlib
- ccob/v1-zstd
- ccob/v2-zlib
- ccob/v2-zstd
- ccob/v3-zlib
- ccob/v3-zstd
- corpus-payloads/bundle-bitcode-llvm19
- corpus-payloads/bundle-openmp-amd-and-ptx-llvm19
- corpus-payloads/bundle-spirv-and-gfx900-llvm22
- corpus-payloads/bundle-v6-generic-llvm22
- corpus-payloads/ccob1-zstd-llvm18
- corpus-payloads/ccob2-zlib-llvm22
- corpus-payloads/ccob2-zstd-llvm19
- corpus-payloads/ccob3-zlib-llvm22
- corpus-payloads/ccob3-zstd-llvm22
- corpus/bundle-bitcode-llvm19
- corpus/bundle-openmp-amd-and-ptx-llvm19
- corpus/bundle-spirv-and-gfx900-llvm22
- corpus/bundle-v3-single-dash-llvm11
- corpus/bundle-v5-xnack-pair-llvm19
- corpus/bundle-v6-generic-llvm22
- corpus/ccob1-zstd-llvm18
- corpus/ccob2-zlib-llvm22
- corpus/ccob2-zstd-llvm19
- corpus/ccob3-zlib-llvm22
- corpus/ccob3-zstd-llvm22
- corpus/rdc-sections-llvm14
- corpus/rdc-sections-llvm22
- corpus/text-bundle-asm-llvm19
- corpus/text-bundle-preprocessed-llvm22
- cut/ccob1-100
- cut/ccob1-19
- cut/ccob1-400
- cut/ccob1-63
- cut/ccob1-64
- cut/ccob1-900
- cut/ccob3-100
- cut/ccob3-19
- cut/ccob3-20
- cut/ccob3-400
- cut/ccob3-63
- cut/ccob3-64
- cut/ccob3-900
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
- damaged-ccob/v3-zlib/broken-stream
- damaged-ccob/v3-zlib/bytes-after-stream
- damaged-ccob/v3-zlib/cut-header
- damaged-ccob/v3-zlib/cut-stream
- damaged-ccob/v3-zlib/inflated-too-small
- damaged-ccob/v3-zlib/unknown-method
- damaged-ccob/v3-zstd/broken-stream
- damaged-ccob/v3-zstd/bytes-after-stream
- damaged-ccob/v3-zstd/cut-header
- damaged-ccob/v3-zstd/cut-stream
- damaged-ccob/v3-zstd/inflated-too-small
- damaged-ccob/v3-zstd/unknown-method
- damaged-ccob/version-4
- large/compressed
- large/compressed-zlib
- load/any-on-xnack-on
- load/hip-kind
- load/hipv4-kind
- load/last-entry
- load/no-entry
- load/sramecc-off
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
- loading/own/gfx1153
- loading/own/gfx1200
- loading/own/gfx1201
- loading/own/gfx1250
- loading/own/gfx1251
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
- loading/own/gfx942
- loading/own/gfx950
- loading/spelt/alias
- loading/spelt/features-reversed
- loading/spelt/hip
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
- payload/compressed/v3-zlib/code
- payload/compressed/v3-zlib/ends-in-zeros
- payload/compressed/v3-zlib/magics
- payload/compressed/v3-zstd/code
- payload/compressed/v3-zstd/ends-in-zeros
- payload/compressed/v3-zstd/magics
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
- damaged-entry/compressed/overlaps-next
- damaged-entry/compressed/overlaps-table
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
