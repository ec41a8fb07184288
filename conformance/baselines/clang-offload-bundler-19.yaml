# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: clang-offload-bundler 19.1.7
level: should
claims: inspect,bundle,text-bundle,bundle-sections,notices-container,host-entries,bundle-id,payload,versions,ccob1,notices-hash,ccob2,device,load-choice,pick
failures:
- reason: It compares processors by name, and does not take generic code for a member of the family.
  cause: by-design
  summary: 'refuses nearly every generic target, nearly every alias, saying ''clang-offload-bundler-19: error: Can''t find bundles for hipv4-amdgcn-amd-amdhsa--gfx1031'''
  cases:
  - pick/corpus/llvm22-generic
  - pick/family/gfx1010
  - pick/family/gfx1011
  more: 67
  id: 1
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - altered/bundles/cut-inside-an-id
  - cut/bundle-100
  - cut/bundle-400
  more: 65
  id: 2
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: gives no `size` for nearly every unknown processor, nearly every input for `gfx1250-strict` or `gfx950`
  cases:
  - bundled/v3/gfx1250-strict
  - bundled/v3/gfx950
  - bundled/v4/gfx1250-strict
  more: 62
  id: 3
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  summary: 'crashes on some inputs under `bundle.entry-in-bounds`: ended with signal: 11 (SIGSEGV)'
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/plain/offset-past-end
  more: 36
  id: 4
- reason: It compares processors by name, and does not take generic code for a member of the family.
  cause: by-design
  summary: gets `load.verdict` wrong for most inputs under `flags.features-fit`, and some others
  cases:
  - load/generic-alone
  - load/generic-gfx900
  - load/generic-lacks-sramecc
  more: 36
  id: 5
- reason: Asked for any generic processor, it serves the first generic entry. Nor does it take generic code for a member of the family.
  cause: wrong
  summary: gets `load.verdict` wrong for most inputs under `flags.features-fit`, and some others
  cases:
  - loading/own-family/gfx1010
  - loading/own-family/gfx1011
  - loading/own-family/gfx1012
  more: 33
  id: 6
- reason: It appends a hyphen to an ID in the plus form, and so misses an entry that it lists.
  cause: wrong
  summary: gives no `size` for every target in the plus form
  cases:
  - bundled/v3/gfx1010-xnack-on
  - bundled/v3/gfx1011-xnack-on
  - bundled/v3/gfx1012-xnack-on
  more: 31
  id: 7
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - altered/ccob/inflated-100-mb
  - altered/ccob/inflated-far-too-large
  - altered/ccob/total-ends-in-the-stream
  more: 26
  id: 8
- reason: It adds an offset and a size without a check for overflow.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - damaged-entry/plain/wrapping-size
  - damaged-kind/amd-spirv/alone/wrapping-size
  - damaged-kind/amd-spirv/first/wrapping-size
  more: 18
  id: 9
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: gives no `size` for some inputs with wavefront_size `32`
  cases:
  - bundled/v3/gfx1153
  - bundled/v3/gfx1154
  - bundled/v3/gfx1170
  more: 13
  id: 10
- reason: Sub-architectures are newer than this release.
  cause: older
  summary: gives no `size` for every `amdgpu` triple
  cases:
  - bundle/second-id/subarch
  - corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14
  - loading/spelt/amdgpu
  more: 9
  id: 11
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: 'refuses most inputs with device `gfx1153`, `gfx1154`, `gfx1170` or 7 more, and some others, saying ''clang-offload-bundler-19: error: Can''t find bundles for hipv4-amdgcn-amd-amdhsa--gfx1153-'''
  cases:
  - pick/own/gfx1153
  - pick/own/gfx1154
  - pick/own/gfx1170
  more: 7
  id: 12
- reason: The processor is newer than this release.
  cause: older
  summary: gives no `size` for nearly every unknown processor, nearly every input for `gfx1250-strict` or `gfx950`
  cases:
  - loading/own/gfx1153
  - loading/own/gfx1154
  - loading/own/gfx1170
  more: 7
  id: 13
- reason: Of two entries whose triples it takes for the same, it serves only the first.
  cause: by-design
  summary: gets `size` wrong for most inputs for `gfx12-generic`, and some others
  cases:
  - bundle/second-id/environment
  - bundle/second-id/unknown-environment
  - loading/not-generic/gfx1010
  more: 7
  id: 14
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - altered/text/second-start-cut
  - altered/text/start-made-an-end
  - cut/text-100
  more: 3
  id: 15
- reason: It does not verify the hash of a compressed bundle.
  cause: wrong
  summary: accepts every input with the damage of `notices-hash`
  cases:
  - altered/ccob/hash
  - damaged-ccob/v1-zlib/wrong-hash
  - damaged-ccob/v1-zstd/wrong-hash
  more: 2
  id: 16
- reason: For compressed data that is no bundle it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - damaged-ccob/v1-zlib/not-a-bundle
  - damaged-ccob/v1-zstd/not-a-bundle
  - damaged-ccob/v2-zlib/not-a-bundle
  more: 1
  id: 17
- reason: It does not know the kind hcc.
  cause: by-design
  summary: gives no `size` for some inputs with wavefront_size `32`
  cases:
  - loading/spelt/hcc
  - respelt-entry/hcc
  - respelt-entry/oldest-hcc
- reason: It does not check the version in a compressed header.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - edge/unknown/ccob1-version
  - high-bits/ccob-version
- reason: Without the last end marker, it lists the last entry for ever.
  cause: wrong
  summary: 'gives no outcome for some inputs under `text.end-marker`: printed over 64 MiB'
  cases:
  - cut/text-900
  - damaged-text/no-last-end
- reason: It hands out code that is not linked too, as a build with relocatable device code needs.
  cause: by-design
  summary: gets `sha256` wrong for every input under `load.shared-object`
  cases:
  - pick/relocatable-alone
  - pick/relocatable-and-generic
- reason: It reads only the exact line ends that it writes.
  cause: by-design
  summary: gets `bundle_id` wrong for every input with quirks `crlf`
  cases:
  - payload/text/crlf
  - text/crlf
- reason: It reads only the exact line ends that it writes.
  cause: by-design
  summary: lists too few entries of most inputs with quirks `trimmed`, and some others
  cases:
  - text/all-at-once
  - text/trimmed
- reason: It compares processors as they are spelt.
  cause: by-design
  summary: gives no `size` for every target in the plus form
  cases:
  - loading/spelt/plus-form
- reason: It compares processors as they are spelt.
  cause: by-design
  summary: 'refuses nearly every generic target, nearly every alias, saying ''clang-offload-bundler-19: error: Can''t find bundles for hipv4-amdgcn-amd-amdhsa--gfx1031'''
  cases:
  - pick/spelt/alias
- reason: It keeps entries in a map, so it lists equal IDs once.
  cause: by-design
  summary: lists too few entries of most inputs with quirks `trimmed`, and some others
  cases:
  - bundle/equal-ids/as-written
- reason: It lists sections by their names, and does not check their bounds.
  cause: by-design
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - altered/host/entry-section-too-long
- reason: It takes a hyphen after a target ID for part of its last feature.
  cause: by-design
  summary: 'refuses most inputs with device `gfx1153`, `gfx1154`, `gfx1170` or 7 more, and some others, saying ''clang-offload-bundler-19: error: Can''t find bundles for hipv4-amdgcn-amd-amdhsa--gfx1153-'''
  cases:
  - pick/spelt/trailing-hyphen
record:
  claims: inspect,device,pick,bundle,ccob1,ccob2,text-bundle,bundle-sections,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,host-entries,bundle-id,load-choice,payload,notices-container,notices-hash
  cases:
    agreement: v2/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v3/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v5/ id-any.note-any.flags-other~ id-any.note-off.flags-on~ id-any.note-off.flags-other~ id-any.note-on.flags-off~ id-any.note-on.flags-other~ id-any.note-other.flags-any~ id-any.note-other.flags-off~ id-any.note-other.flags-on~ id-any.note-other.flags-other~ id-off.note-any.flags-on~ id-off.note-any.flags-other~ id-off.note-off.flags-on~ id-off.note-off.flags-other~ id-off.note-on.flags-any~ id-off.note-on.flags-off~ id-off.note-on.flags-on~ id-off.note-on.flags-other~ id-off.note-other.flags-any~ id-off.note-other.flags-off~ id-off.note-other.flags-on~ id-off.note-other.flags-other~ id-on.note-any.flags-off~ id-on.note-any.flags-other~ id-on.note-off.flags-any~ id-on.note-off.flags-off~ id-on.note-off.flags-on~ id-on.note-off.flags-other~ id-on.note-on.flags-off~ id-on.note-on.flags-other~ id-on.note-other.flags-any~ id-on.note-other.flags-off~ id-on.note-other.flags-on~ id-on.note-other.flags-other~ id-other.note-any.flags-any~ id-other.note-any.flags-off~ id-other.note-any.flags-on~ id-other.note-any.flags-other~ id-other.note-off.flags-any~ id-other.note-off.flags-off~ id-other.note-off.flags-on~ id-other.note-off.flags-other~ id-other.note-on.flags-any~ id-other.note-on.flags-off~ id-other.note-on.flags-on~ id-other.note-on.flags-other~ id-other.note-other.flags-any~ id-other.note-other.flags-off~ id-other.note-other.flags-on~
    altered: bundles/ cut-inside-an-id=;5e8593ff;status="no-code" ccob/ hash=;42db3baa;status="complete" inflated-0 inflated-100-mb=;04ff4b05 inflated-far-too-large=;04ff4b05 total-ends-in-the-stream=;fbf83e70 total-is-the-header=8;fbf83e70 total-one-too-large=8;fbf83e70 total-one-too-small=8;fbf83e70 version-0 host/ entry-section-too-long=;2b9a5403 text/ second-start-cut=;acbbc3b5 start-made-an-end=;4c69aed0
    beside: object/ broken-yaml~ cut-isa-note~ deep-metadata~ entry-before-code~ entry-past-code~ entry-unaligned~ no-loadable-segment~ program-headers-past-end~ repeated-key~ segment-larger-in-file~ segment-misaligned~ segment-odd-alignment~ segments-overlap~ wrong-element~ wrong-type~
    bundle: equal-ids/ as-written=;0c0e82dc;objects.length=1 by-alias by-kind every-entry/ paged reversed unaligned host/ absent alone last three-fields two-hyphens with-an-object with-bitcode ./ other-kinds-are-not-equal second-id/ environment=;24150528;objects.sha256=other;objects.size=4576 subarch=;e2077023;objects.sha256=null;objects.size=null system unknown-environment=;c05730cd;objects.sha256=other;objects.size=4496 ./ table-order
    bundled: v3/ gfx1010 gfx1010-xnack-on=;1dca45d4;objects.sha256=null;objects.size=null gfx1011 gfx1011-xnack-on=;971833d5 gfx1012 gfx1012-xnack-on=;cbbe76e2 gfx1013 gfx1013-xnack-on=7;1cd38d94 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=;f71f4b16 gfx1154=;3d04c4ef gfx1170=;ee09ed1b gfx1171=10;ad155a51 gfx1172=10;8cb7ec5a gfx1200 gfx1201 gfx1250=10;43914258 gfx1250-strict=;736533b7 gfx1251=10;ca84615a gfx1310=10;873314b4 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on=7;1c9b360c gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on=7;ab6e9620 gfx900 gfx900-xnack-on=7;9676bd9d gfx902 gfx902-xnack-on=7;8dca201c gfx904 gfx904-xnack-on=7;1956620c gfx906 gfx906-sramecc-on=7;ca8252f3 gfx906-sramecc-on-xnack-on=7;df90607f gfx906-xnack-on=7;ec1850a8 gfx908 gfx908-sramecc-on=7;74bfe26d gfx908-sramecc-on-xnack-on=7;c091c8e5 gfx908-xnack-on=7;6b55e21c gfx909 gfx909-xnack-on=7;7f3d64ad gfx90a gfx90a-sramecc-on=7;9c12fc2f gfx90a-sramecc-on-xnack-on=7;d260a16e gfx90a-xnack-on=7;3caf31f1 gfx90c gfx90c-xnack-on=7;04b77630 gfx940 gfx940-sramecc-on=7;c9a6c9d7 gfx940-sramecc-on-xnack-on=7;50da648b gfx940-xnack-on=7;d0fc9bbf gfx941 gfx941-sramecc-on=7;c31849d2 gfx941-sramecc-on-xnack-on=7;d75aae97 gfx941-xnack-on=7;e15ae339 gfx942 gfx942-sramecc-on=7;000908a6 gfx942-sramecc-on-xnack-on=7;a15a83c6 gfx942-xnack-on=7;c4dadb58 gfx950=;6f1003e7 gfx950-sramecc-on=7;58ca7895 gfx950-sramecc-on-xnack-on=7;d7cca6e4 gfx950-xnack-on=7;f18251ad v4/ gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=10;d13a9bd4 gfx1154=10;2fb414d3 gfx1170=10;5da426ed gfx1171=10;bf6a0f6b gfx1172=10;f5c89d61 gfx1200 gfx1201 gfx1250=10;b0e9671a gfx1250-strict=;5f37f90c gfx1251=10;b09e91e0 gfx1310=10;4886b1fe gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940 gfx940-sramecc-off gfx940-sramecc-off-xnack-off gfx940-sramecc-off-xnack-on gfx940-sramecc-on gfx940-sramecc-on-xnack-off gfx940-sramecc-on-xnack-on gfx940-xnack-off gfx940-xnack-on gfx941 gfx941-sramecc-off gfx941-sramecc-off-xnack-off gfx941-sramecc-off-xnack-on gfx941-sramecc-on gfx941-sramecc-on-xnack-off gfx941-sramecc-on-xnack-on gfx941-xnack-off gfx941-xnack-on gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950=3;76522d14 gfx950-sramecc-off=3;cae97b75 gfx950-sramecc-off-xnack-off=3;21c67ee6 gfx950-sramecc-off-xnack-on=3;3faa6bd8 gfx950-sramecc-on=3;f4ff075c gfx950-sramecc-on-xnack-off=3;f7117b98 gfx950-sramecc-on-xnack-on=3;ac530ae9 gfx950-xnack-off=3;721f43ef gfx950-xnack-on=3;d3679025
    ccob: v1-zlib v1-zstd v2-zlib v2-zstd
    corpus: bundle-bitcode-llvm19 bundle-id-says-gfx1100-payload-gfx900-llvm22~ bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-colon-form-llvm14 bundle-v3-plus-form-llvm14=7;455feda3;objects.size=null;objects.size=null bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v5-xnack-pair-llvm19 bundle-v6-amdgpu-subarch-ids-patched-llvm14=;24bc4efa bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19 rdc-sections-llvm14 rdc-sections-llvm22 text-bundle-asm-llvm19 text-bundle-preprocessed-llvm22
    corpus-payloads: bundle-bitcode-llvm19 bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19
    cut: bundle-100=;56e5a8db;status="no-code" bundle-19~ bundle-20~ bundle-400=;7b0cd9fc bundle-63=2;0480e2e6 bundle-64=2;3e7cb145 bundle-900=2;e48d4788 ccob1-100 ccob1-19=2;fbf83e70 ccob1-20=2;fbf83e70 ccob1-400 ccob1-63 ccob1-64 ccob1-900 text-100=;81a0bda3;status="complete" text-19~ text-20~ text-400=15;c42648de text-63=2;3aa676a8;status="no-code" text-64=2;163248c2 text-900=;8410aca8;protocol-error
    damaged-bundle: alone/ cut-count=2;b0f89075;status="no-code" cut-id=2;4344ee52 cut-magic~ cut-payload=;aadb05fd;crash cut-record=2;b04075e8;status="no-code" huge-count=;4464a588;crash huge-id-length=2;5e37013e;status="no-code"
    damaged-ccob: v1-zlib/ broken-stream cut-stream inflated-too-large=8;fbf83e70;status="complete" inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v1-zstd/ broken-stream cut-stream inflated-too-large=8;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v2-zlib/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=8;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" total-too-large=8;fbf83e70;status="complete" total-too-small=8;fbf83e70 unknown-method wrong-hash=16;f34001bb v2-zstd/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=8;fbf83e70 inflated-too-small not-a-bundle=17;fbf83e70;status="no-code" total-too-large=8;fbf83e70;status="complete" total-too-small=8;fbf83e70 unknown-method wrong-hash=16;f34001bb ./ version-4
    damaged-entry: plain/ offset-past-end=;cf9cb019;crash overlaps-next~ overlaps-table~ size-past-end=4;ba7ddf33 wrapping-size=;a3c5dd37;status="complete"
    damaged-kind: amd-spirv/alone/ cut-payload=2;0f636953;status="no-code" offset-past-end=2;5047ae4f overlaps-table~ size-past-end=2;1eeaca35 wrapping-offset=2;5ecce1f5 wrapping-size=;2736760f;status="complete" amd-spirv/first/ offset-past-end=2;4c3b4191;status="no-code" overlaps-table~ size-past-end=2;3bda0b2c wrapping-offset=2;88d383ac wrapping-size=;a079aea9;status="complete" amd-spirv/last/ cut-payload=4;e78f9e76;crash offset-past-end=4;731f86e9 overlaps-table~ size-past-end=4;73b60a45 wrapping-offset=4;f3a7ef13 wrapping-size=9;d1d07a92;status="complete" amd-spirv/ overlaps-next~ bitcode/alone/ cut-payload=2;2fce5ea4;status="no-code" offset-past-end=2;1876ef38 overlaps-table~ size-past-end=2;6ef74149 wrapping-offset=2;514a428c wrapping-size=9;0f3c1927;status="complete" bitcode/first/ offset-past-end=2;fc8411a2;status="no-code" overlaps-table~ size-past-end=2;217be1ab wrapping-offset=2;b090a654 wrapping-size=9;d5ff5336;status="complete" bitcode/last/ cut-payload=4;cc61ea05;crash offset-past-end=4;f5b4e0ee overlaps-table~ size-past-end=4;cfc508e9 wrapping-offset=4;1f234e2f wrapping-size=9;6905a26a;status="complete" bitcode/ overlaps-next~ code/alone/ offset-past-end=2;2434fa6a;status="no-code" overlaps-table~ size-past-end=2;6c43ac8b wrapping-offset=2;d71fbbf7 wrapping-size=9;86ccac2c;status="complete" code/first/ offset-past-end=2;c24dad14;status="no-code" overlaps-table~ size-past-end=2;e2ef9334 wrapping-offset=2;fc2bdc14 wrapping-size=9;e2a85918;status="complete" code/last/ offset-past-end=4;4e6b033f;crash overlaps-table~ size-past-end=4;ce3862fe wrapping-offset=4;4c12e3e1 wrapping-size=9;d5c2d56b;status="complete" host/alone/ cut-payload=2;269eca39;status="no-code" offset-past-end=2;eb4420b7 overlaps-table~ size-past-end=2;64437024 wrapping-offset=2;7cf3ca9b wrapping-size=9;fb339d0a;status="complete" host/first/ offset-past-end=2;365a209b;status="no-code" overlaps-table~ size-past-end=2;2823e85c wrapping-offset=2;1231ece2 wrapping-size=9;4d142442;status="complete" host/last/ cut-payload=4;9e6cef39;crash offset-past-end=4;bfc05792 overlaps-table~ size-past-end=4;82a5c5ba wrapping-offset=4;877168c5 wrapping-size=9;eb6befd3;status="complete" host/ overlaps-next~ ptx/alone/ cut-payload=2;1e53cab2;status="no-code" offset-past-end=2;b8f9c62a overlaps-table~ size-past-end=2;a0931456 wrapping-offset=2;99189c63 wrapping-size=9;18ac2a7c;status="complete" ptx/first/ offset-past-end=2;6175aad0;status="no-code" overlaps-table~ size-past-end=2;6c1f93cc wrapping-offset=2;a88e7dd1 wrapping-size=9;466604c1;status="complete" ptx/last/ cut-payload=4;e380d230;crash offset-past-end=4;332eb714 overlaps-table~ size-past-end=4;abb0abd0 wrapping-offset=4;e15ad8e1 wrapping-size=9;866c6a8b;status="complete" ptx/ overlaps-next~ spirv/alone/ cut-payload=2;aaabc910;status="no-code" offset-past-end=2;1d74a978 overlaps-table~ size-past-end=2;a635a50b wrapping-offset=2;e50f03ca wrapping-size=9;643393e1;status="complete" spirv/first/ offset-past-end=2;c660482d;status="no-code" overlaps-table~ size-past-end=2;e10ec59b wrapping-offset=2;13659f4d wrapping-size=9;a3fb3540;status="complete" spirv/last/ cut-payload=4;b70198df;crash offset-past-end=4;8c7ea90d overlaps-table~ size-past-end=4;38be53c9 wrapping-offset=4;b7253f85 wrapping-size=9;800f4bcc;status="complete" spirv/ overlaps-next~
    damaged-object: between-others/ big-endian~ code-past-end~ cut-header~ cut-metadata~ cut-section-table~ elf32~ huge-kernel-count~ long-note~ long-note-name~ missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end~ repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~
    damaged-text: no-first-end=15;37f7be52;status="complete" no-last-end=;47a46add;protocol-error other-end=15;192a9e00;status="complete"
    declared: invalid-id-keeps-payload~ v3/ other-processor-supplies-nothing~ plus-against-clear-bit~ v4/ flags-name-another~ generic-is-another~ id-against-code~ note-against-flags~
    edge: unknown/ ccob1-version=;4920fcfc;status="complete"
    high-bits: ccob-method ccob-version=;4920fcfc;status="complete" ccob1-inflated-size/ minus-2=8;e97fb7cf top-bit=8;e97fb7cf upper-half=8;e97fb7cf ccob2-inflated-size/ minus-2=8;e97fb7cf top-bit=8;e97fb7cf upper-half=8;e97fb7cf ccob2-total-size/ minus-2=8;e97fb7cf top-bit=8;e97fb7cf upper-half=8;e97fb7cf empty-entry-count/ minus-2=2;1f6a3768;status="no-code" top-bit=2;2fca93ae upper-half=2;1fca3adb entry-count/ minus-2=4;81548f14;crash top-bit=4;95035e7c upper-half=4;4eb90ec3 entry-id-length/ minus-2=4;0bae4f9c top-bit=2;749a1cf2;status="no-code" upper-half=2;60ad516a entry-offset/ minus-2=9;8b121d71;status="complete" top-bit=2;1a290f83;status="no-code" upper-half=2;0dc2521c entry-size/ minus-2=9;207aac21;status="complete" top-bit=2;53245e97;status="no-code" upper-half=2;fdc6f511 first-id-length/ minus-2=4;a9cc2c37;crash top-bit=2;07cd4047;status="no-code" upper-half=2;7a3ff3e8 zlib1-inflated-size/ minus-2=8;e97fb7cf;status="complete" top-bit=8;e97fb7cf upper-half=8;e97fb7cf zlib2-inflated-size/ minus-2=8;e97fb7cf top-bit=8;e97fb7cf upper-half=8;e97fb7cf
    invalid-declaration: entry-no-sign~ entry-other-subarch~ entry-other-vendor~ entry-repeated~ entry-unknown-subarch~ entry-unsupported~ entry-upper-case~
    limit: inflated-size-32~ long-id~ repetitive-entry/ digits~ features~ fields~ hyphens~ ./ shared-payload~
    load: any-on-xnack-on beside-an-old-host-id generic-alone=;19c7ba7f;objects.load.verdict="no" generic-gfx900=;36c5fddb generic-lacks-sramecc=;4d2155a1 generic-not-gfx908 generic-not-gfx90a hip-kind hipv4-kind last-entry mislabelled~ newer-version~ no-entry sramecc-off three-fields xnack-off
    loading: features/ sramecc-any.xnack-any.on-both-off sramecc-any.xnack-any.on-both-on sramecc-any.xnack-any.on-sramecc-only sramecc-any.xnack-any.on-xnack-only sramecc-any.xnack-off.on-both-off sramecc-any.xnack-off.on-both-on sramecc-any.xnack-off.on-sramecc-only sramecc-any.xnack-off.on-xnack-only sramecc-any.xnack-on.on-both-off sramecc-any.xnack-on.on-both-on sramecc-any.xnack-on.on-sramecc-only sramecc-any.xnack-on.on-xnack-only sramecc-off.xnack-any.on-both-off sramecc-off.xnack-any.on-both-on sramecc-off.xnack-any.on-sramecc-only sramecc-off.xnack-any.on-xnack-only sramecc-off.xnack-off.on-both-off sramecc-off.xnack-off.on-both-on sramecc-off.xnack-off.on-sramecc-only sramecc-off.xnack-off.on-xnack-only sramecc-off.xnack-on.on-both-off sramecc-off.xnack-on.on-both-on sramecc-off.xnack-on.on-sramecc-only sramecc-off.xnack-on.on-xnack-only sramecc-on.xnack-any.on-both-off sramecc-on.xnack-any.on-both-on sramecc-on.xnack-any.on-sramecc-only sramecc-on.xnack-any.on-xnack-only sramecc-on.xnack-off.on-both-off sramecc-on.xnack-off.on-both-on sramecc-on.xnack-off.on-sramecc-only sramecc-on.xnack-off.on-xnack-only sramecc-on.xnack-on.on-both-off sramecc-on.xnack-on.on-both-on sramecc-on.xnack-on.on-sramecc-only sramecc-on.xnack-on.on-xnack-only generic/ gfx1010=5;df557076;objects.load.verdict="no" gfx1011=5;ffacab22 gfx1012=5;aade0351 gfx1013=5;e806d7f7 gfx1030=5;d09a955b gfx1031=5;7cf4b6d5 gfx1032=5;a89ef41b gfx1033=5;0febffdc gfx1034=5;c8af35de gfx1035=5;b963de6a gfx1036=5;ef630474 gfx1100=5;6115b75d gfx1101=5;c49d0648 gfx1102=5;2440dcbd gfx1103=5;264d2c3e gfx1150=5;e21caba8 gfx1151=5;df5a3734 gfx1152=5;46cdb5c8 gfx1153=5;54c54157 gfx1154=5;874e6e8d gfx1170=5;fec28e55 gfx1171=5;41d2182c gfx1172=5;24b43adf gfx1200=5;59019e3a gfx1201=5;fa4d3878 gfx1250=5;caa8ff6f gfx1251=5;f585631d gfx1310=5;3235d872 gfx900=5;5c7900f9 gfx902=5;96132cdf gfx904=5;ef24da9d gfx906=5;944ab620 gfx909=5;ce96dd8b gfx90c=5;f06ea246 gfx942=5;aca4ea67 gfx950=5;34b9afc1 not-generic/ gfx1010=;2adbbd83;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3800;objects.size=3800;objects.size=3800 gfx1170=14;5a0e72cf;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4856;objects.size=4856;objects.size=4856 gfx1250=14;0011566e;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4488;objects.size=4488;objects.size=4488 gfx803=14;66d41e8a;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3448;objects.size=3448;objects.size=3448 gfx810=14;02434f4d;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4912;objects.size=4912;objects.size=4912 gfx908=14;f5e8b032;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3800;objects.size=3800;objects.size=3800 gfx90a=14;14fbc859;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=2632;objects.size=2632;objects.size=2632 gfx942=14;d7f138b9;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=2768;objects.size=2768;objects.size=2768 own-family/ gfx1010=;4b72d34a;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d27a3d62 gfx1011=;f7da1fe7;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=e27f3a5d gfx1012=;ecd848dc;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9f058858 gfx1013=6;a8b4dd0e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=62fa05ac gfx1030=6;292cd330;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=56d6771c gfx1031=6;a1212d46;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6159b13d gfx1032=6;b2de2827;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=a219ff85 gfx1033=6;7353bd10;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=48a6e4b4 gfx1034=6;30bd1c66;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=1fc9e2ee gfx1035=6;e7ac53d4;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=cc19f69c gfx1036=6;d5d37308;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=59ad44e6 gfx1100=6;734b9c98;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=39267695 gfx1101=6;1fc230a4;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=45a01e39 gfx1102=6;9dc54eca;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=63fb5c99 gfx1103=6;939e59e2;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bcb7e205 gfx1150=6;30ae320c;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=b8c27f1f gfx1151=6;47166b9f;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d0022e1e gfx1152=6;3cef0d2c;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9a88ca98 gfx1153=6;3e131d64;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=7b6256f9 gfx1154=6;bee5d8cd;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=050378c5 gfx1170=6;c6a11afb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=3c80a711 gfx1171=6;c8c819e9;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9a88ca98 gfx1172=6;d5c90523;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d31b0c39 gfx1200=6;3fe78c1d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=86efe354 gfx1201=6;f4079591;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9055cde8 gfx1250=6;cb73a485;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=39267695 gfx1251=6;287f379e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=3248a672 gfx1310=6;4e6b0b37;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=2bfe7aea gfx900=6;3263d923;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6821c4b6 gfx902=6;af4612fb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bf2f78c7 gfx904=6;10fabfea;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6159b13d gfx906=6;295f22e4;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=c0d41383 gfx909=6;b1258044;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=0bd0fefb gfx90c=6;90d1f7e1;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=799e9109 gfx942=6;b436e1ea;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=5fc33136 gfx950=6;7145aae9;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=207f9fb7 own/ gfx1010=3;4b6f4763;objects.sha256=null;objects.size=null gfx1011=3;ccde2679 gfx1012=3;d0323939 gfx1013=3;209a6fa4 gfx1030=3;35b5db3b gfx1031=3;0ac6a008 gfx1032=3;0f37792c gfx1033=3;659765cf gfx1034=3;02bf43ec gfx1035=3;7bbcbb24 gfx1036=3;0e45342e gfx1100=3;c14d863b gfx1101=3;280d1ecf gfx1102=3;79caa8e5 gfx1103=3;c8b74c8d gfx1150=3;dd4beefa gfx1151=3;8891a89e gfx1152=3;4d9e2008 gfx1153=;821c861b;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null gfx1154=;b665ae47 gfx1170=;84386005 gfx1171=13;0d76cc07 gfx1172=13;264fbb69 gfx1200=3;d7cba208;objects.sha256=null;objects.size=null gfx1201=3;e6d57613 gfx1250=13;17d3b52c;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null gfx1250-strict=13;337b775d gfx1251=13;508046bd gfx1310=13;ddfff19e gfx600=3;c28af11e;objects.sha256=null;objects.size=null gfx601=3;3c6ebc9b gfx602=3;38f9c16b gfx700=3;93a9775d gfx701=3;ece839a1 gfx702=3;675249e2 gfx703=3;87b5a277 gfx704=3;ef303d89 gfx705=3;43b0f0e5 gfx801=3;e43dd8ec gfx802=3;e4c4fd1d gfx803=3;d1c8ee28 gfx805=3;4dcb63d6 gfx810=3;1b66fda7 gfx900=3;a3333a8f gfx902=3;acee9067 gfx904=3;861d11c9 gfx906=3;6f9c37b2 gfx908=3;066968ac gfx909=3;0a93407b gfx90a=3;d16d1582 gfx90c=3;f58ccf23 gfx940=3;170fb485 gfx941=3;81a5ca4f gfx942=3;82ddc3a6 gfx950=13;88a7cd9e;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null spelt/ alias amdgpu=;7627f228;objects.sha256=null;objects.size=null features-reversed hcc=;3af22cee;objects.load.verdict="no";objects.sha256=null;objects.size=null hip implied-processor=11;ac041ea7;objects.sha256=null;objects.size=null llvm-environment major-subarch=11;8f437eb6 minor-subarch=11;4fd6b3eb plus-form=;bbb7ccb9;objects.load.verdict="no";objects.sha256=null;objects.size=null three-fields trailing-hyphen unknown-environment
    magic-inside: payload
    payload: bitcode bitcode-keeps-its-target bundle/bitcode/ packed padded reversed bundle/code-with-magics/ packed padded reversed bundle/code/ packed padded reversed bundle/ends-in-zeros/ packed padded reversed bundle/magics/ packed padded reversed bundle/no-section-table/ packed padded reversed bundle/section-after-table/ packed padded reversed bundle/zeros-after-table/ packed padded reversed compressed/v1-zlib/ code ends-in-zeros magics compressed/v1-zstd/ code ends-in-zeros magics compressed/v2-zlib/ code ends-in-zeros magics compressed/v2-zstd/ code ends-in-zeros magics ./ control elf-for-another-machine has-no-offset-when-compressed holds-each-magic keeps-its-zeros large not-cut-at-magic/ bundle ccob elf offload ./ nothing-for-amdgpu plain-spirv ptx sections/elf-object/ bitcode ends-in-zeros ./ spirv text-for-amdgpu text/ crlf=;17ae9ea4;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx1100\r";objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" long marked plain wrapping-offset/ bundle=4;4784328b;crash
    pick: any-on-xnack-on bitcode-or-nothing code-after-spirv compressed/ v1-zlib v1-zstd v2-zlib v2-zstd corpus/ llvm11 llvm14 llvm14-other-setting llvm22-exact llvm22-generic=;1abb4ce1;sha256=null damaged-entry/ cut-payload=4;98345f37;crash offset-past-end=4;5ba20cfe size-past-end=4;62feb0d9 wrapping-offset=4;5ce2f4d5 wrapping-size damaged-table/ cut-count cut-id cut-record huge-count=4;f43f5ad0 huge-id-length ./ device-omits-xnack either-of-equals entries/ 127 24 300 ./ exact-after-generic exact-before-generic family/ gfx1010=;1f3db058;sha256=null gfx1011=;23187927 gfx1012=1;c490df7f gfx1013=1;0c2f162c gfx1030=1;3a974f98 gfx1031=1;65e167db gfx1032=1;4bb5bfab gfx1033=1;d0447eb8 gfx1034=1;299d2c0c gfx1035=1;5b9c730c gfx1036=1;5f6560f8 gfx1100=1;44a530ef gfx1101=1;503425b8 gfx1102=1;a91e3ab8 gfx1103=1;a54deb4f gfx1150=1;96bc239c gfx1151=1;d83db5bf gfx1152=1;b9725483 gfx1153=1;0137a419 gfx1154=1;a0a6e0d6 gfx1170 gfx1171 gfx1172 gfx1200=1;bed2beb9 gfx1201=1;827dc179 gfx1250 gfx1250-strict gfx1251 gfx1310 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900=1;29f0442d gfx902=1;af24b5f8 gfx904=1;b3a84a5a gfx906=1;6cb0ea27 gfx908 gfx909=1;a472b413 gfx90a gfx90c=1;47def92e gfx940 gfx941 gfx942=1;75b7a8c2 gfx950=1;5a0bb4d1 features/ sramecc-any.xnack-any.on-both-off sramecc-any.xnack-any.on-both-on sramecc-any.xnack-any.on-sramecc-only sramecc-any.xnack-any.on-xnack-only sramecc-any.xnack-off.on-both-off sramecc-any.xnack-off.on-both-on sramecc-any.xnack-off.on-sramecc-only sramecc-any.xnack-off.on-xnack-only sramecc-any.xnack-on.on-both-off sramecc-any.xnack-on.on-both-on sramecc-any.xnack-on.on-sramecc-only sramecc-any.xnack-on.on-xnack-only sramecc-off.xnack-any.on-both-off sramecc-off.xnack-any.on-both-on sramecc-off.xnack-any.on-sramecc-only sramecc-off.xnack-any.on-xnack-only sramecc-off.xnack-off.on-both-off sramecc-off.xnack-off.on-both-on sramecc-off.xnack-off.on-sramecc-only sramecc-off.xnack-off.on-xnack-only sramecc-off.xnack-on.on-both-off sramecc-off.xnack-on.on-both-on sramecc-off.xnack-on.on-sramecc-only sramecc-off.xnack-on.on-xnack-only sramecc-on.xnack-any.on-both-off sramecc-on.xnack-any.on-both-on sramecc-on.xnack-any.on-sramecc-only sramecc-on.xnack-any.on-xnack-only sramecc-on.xnack-off.on-both-off sramecc-on.xnack-off.on-both-on sramecc-on.xnack-off.on-sramecc-only sramecc-on.xnack-off.on-xnack-only sramecc-on.xnack-on.on-both-off sramecc-on.xnack-on.on-both-on sramecc-on.xnack-on.on-sramecc-only sramecc-on.xnack-on.on-xnack-only ./ first-entry four-settings generic-alone=1;5a4712e8 generic-by-prefix generic-where-own-differs=1;704100f6 generic-with-feature=1;2208be0c generic/ gfx1010=1;5c29f8a7 gfx1011=1;c07b1d88 gfx1012=1;5213f7f1 gfx1013=1;24d24a3e gfx1030=1;f82c0672 gfx1031=1;6cdcda67 gfx1032=1;afc056f7 gfx1033=1;83e5d42e gfx1034=1;15a375ed gfx1035=1;5e1ef6e9 gfx1036=1;ba0393fa gfx1100=1;c1e98fb3 gfx1101=1;4d77aa40 gfx1102=1;6aeafd87 gfx1103=1;c9391f85 gfx1150=1;a6bef101 gfx1151=1;e7233bea gfx1152=1;a6140a63 gfx1153=1;61010ed4 gfx1154=1;4a5e40ba gfx1170=1;1398444e gfx1171=1;5d4bae85 gfx1172=1;239b3b4c gfx1200=1;4d907028 gfx1201=1;8bd2b2fa gfx1250=1;5e8813ff gfx1251=1;1ffb6919 gfx1310=1;0dbcd5fe gfx900=1;807c65c9 gfx902=1;e2fe9fe2 gfx904=1;9741b471 gfx906=1;5f96b12a gfx909=1;1bbbf8c6 gfx90c=1;924fe73e gfx942=1;58751b3d gfx950=1;d55a1321 ./ hip-kind hipv4-kind host-alone last-entry layout/ far-payload host-last host-with-an-object large-payload no-host old-host-id reversed unaligned ./ longer-name no-entry not-nvidia not-openmp not-pal only-entry own/ gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=;f558dfa5 gfx1154=;013ed197 gfx1170=;c2ae340c gfx1171=12;79bfa92a gfx1172=12;d4ad479a gfx1200 gfx1201 gfx1250=12;a0a1c89d gfx1250-strict=12;03490802 gfx1251=12;157e8d9e gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90a gfx90c gfx940 gfx941 gfx942 gfx950=12;c9b6d731 ./ relocatable-alone=;4e549f8d;sha256=7e15866f relocatable-and-generic=;edd7b089 spelt/ alias=;e1a99c35;sha256=null features-reversed implied-processor=11;ad321103 major-subarch=11;ce862ae2 minor-subarch=11;ad10f345 plus-form=7;6c46a707 three-fields trailing-hyphen=;09619ad0 unknown-environment ./ spirv-or-nothing unknown-processor=12;cb4415af version/ v2 v3 v4 v5 v6 ./ wrong-setting-alone xnack-off xnack-on
    plus-form: entry-keeps-target
    respelt-entry: amdgpu=11;1b42096b;objects.sha256=null;objects.size=null hcc=;457f5b7c implied=11;4eb56007 implied-without-features=11;bc811b8e oldest-hcc=;3072f6d3 opencl-env trailing-hyphen unknown-env
    sections: elf-object
    size: entries/ 127=3;8eb805f7;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=9c22e7ce 128=3;3bdeaecf;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=59f85856 14-more 15-more 255=3;c95b3835;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=a183183c 256=3;e3b75412;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=78839d6d 26-more=3;a840e653;objects.sha256=null;objects.size=null 298-more=3;8bfbe1e7;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=5e27bb61 31-more=3;36d2a540;objects.sha256=null;objects.size=null table-past-a-page=3;39a37bc3 id/ 127 128 255 256 32767 32768 65535 65536 inflated/ v2-127 v2-128 v2-255 v2-256 v2-32767 v2-32768 v2-65535 v2-65536 v2-object-32768 v2-object-65536 large-object/ 32768 65536 offset/ 127 128 255 256 32767 32768 65535 65536 payload/ 127 128 255 256 32767 32768 65535 65536 repeated/ payload sections/ 32768 65536
    subarch-note: conflict/ amdgcn~ amdgcn-with-env~ amdgpu~ amdgpu-with-env~ match/ amdgcn amdgcn-with-env amdgpu amdgpu-with-env
    text: all-at-once=;e077e525;objects.length=1 blank-lines byte-order-mark crlf=;11e39564;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906:xnack-\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" hash long semicolon slashes trimmed=;87f060c6;objects.length=1
    truncated: ccob-stream entry-table=2;59801b21;status="no-code" last-payload=4;702fd5ab;crash only-payload=2;f9130122;status="no-code"
    version: future-beside-current~
