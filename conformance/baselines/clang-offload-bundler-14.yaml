# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: clang-offload-bundler 14.0.6
level: should
claims:
- inspect
- bundle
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
- notices-container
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
  - cut/text-63
  - cut/text-64
  - damaged-bundle/alone/cut-count
  - damaged-bundle/alone/cut-id
  - damaged-bundle/alone/cut-record
  - damaged-bundle/alone/huge-id-length
  - truncated/entry-table
  - truncated/only-payload
- reason: It adds an offset and a size without a check for overflow.
  cause: wrong
  cases:
  - damaged-entry/plain/wrapping-size
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/plain/offset-past-end
  - damaged-entry/plain/size-past-end
  - payload/wrapping-offset/bundle
  - truncated/last-payload
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  cases:
  - altered/text/second-start-cut
  - altered/text/start-made-an-end
  - cut/text-100
  - cut/text-400
  - damaged-text/no-first-end
  - damaged-text/other-end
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
  - respelt-entry/amdgpu
  - respelt-entry/implied
  - respelt-entry/implied-without-features
- reason: It does not know the kind hcc.
  cause: by-design
  cases:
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
symptoms:
  altered/bundles/cut-inside-an-id: 5e8593ff; status="no-code"
  altered/host/entry-section-too-long: 2b9a5403; status="complete"
  altered/text/second-start-cut: acbbc3b5; status="complete"
  altered/text/start-made-an-end: 4c69aed0; status="complete"
  bundle/equal-ids/as-written: 993bcd03; objects.length=1
  bundle/second-id/subarch: 70ebf0fc; objects.sha256=null; objects.size=null
  corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14: 24bc4efa; objects.size=null; objects.size=null
  cut/bundle-100: 56e5a8db; status="no-code"
  cut/bundle-400: 7b0cd9fc; status="no-code"
  cut/bundle-63: 0480e2e6; status="no-code"
  cut/bundle-64: 3e7cb145; status="no-code"
  cut/bundle-900: e48d4788; status="no-code"
  cut/text-100: 81a0bda3; crash
  cut/text-400: c42648de; crash
  cut/text-63: 3aa676a8; status="no-code"
  cut/text-64: 163248c2; status="no-code"
  cut/text-900: 8410aca8; protocol-error
  damaged-bundle/alone/cut-count: b0f89075; status="no-code"
  damaged-bundle/alone/cut-id: 4344ee52; status="no-code"
  damaged-bundle/alone/cut-payload: 570b6be3; crash
  damaged-bundle/alone/cut-record: b04075e8; status="no-code"
  damaged-bundle/alone/huge-count: 565d5153; crash
  damaged-bundle/alone/huge-id-length: 6bf4d485; status="no-code"
  damaged-entry/plain/offset-past-end: 6269e2d6; crash
  damaged-entry/plain/size-past-end: 3cde1031; crash
  damaged-entry/plain/wrapping-size: 4bccb709; crash
  damaged-text/no-first-end: 8fed39b7; status="complete"
  damaged-text/no-last-end: 95cd67a8; protocol-error
  damaged-text/other-end: a2c9d1d3; status="complete"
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
- bundle/second-id/environment
- bundle/second-id/system
- bundle/second-id/unknown-environment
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
- corpus-payloads/bundle-bitcode-llvm19
- corpus-payloads/bundle-openmp-amd-and-ptx-llvm19
- corpus-payloads/bundle-spirv-and-gfx900-llvm22
- corpus-payloads/bundle-v3-single-dash-llvm11
- corpus-payloads/bundle-v4-llvm14
- corpus-payloads/bundle-v6-generic-llvm22
- corpus/bundle-bitcode-llvm19
- corpus/bundle-openmp-amd-and-ptx-llvm19
- corpus/bundle-spirv-and-gfx900-llvm22
- corpus/bundle-v3-colon-form-llvm14
- corpus/bundle-v3-plus-form-llvm14
- corpus/bundle-v3-single-dash-llvm11
- corpus/bundle-v4-llvm14
- corpus/bundle-v5-xnack-pair-llvm19
- corpus/bundle-v6-generic-llvm22
- corpus/rdc-sections-llvm14
- corpus/rdc-sections-llvm22
- corpus/text-bundle-asm-llvm19
- corpus/text-bundle-preprocessed-llvm22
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
- payload/control
- payload/elf-for-another-machine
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
- limit/long-id
- limit/shared-payload
- subarch-note/conflict/amdgcn
- subarch-note/conflict/amdgcn-with-env
- subarch-note/conflict/amdgpu
- subarch-note/conflict/amdgpu-with-env
- version/future-beside-current
