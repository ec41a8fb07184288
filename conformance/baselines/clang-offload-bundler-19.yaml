# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: clang-offload-bundler 19.1.7
level: should
claims: inspect,bundle,text-bundle,bundle-sections,notices-container,host-entries,bundle-id,payload,versions,ccob1,notices-hash,ccob2,device,load-choice
failures:
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - altered/bundles/cut-inside-an-id
  - cut/bundle-100
  - cut/bundle-400
  more: 65
  id: 1
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: gives no `size` for nearly every unknown processor, nearly every input for `gfx1250-strict` or `gfx950`
  cases:
  - bundled/v3/gfx1250-strict
  - bundled/v3/gfx950
  - bundled/v4/gfx1250-strict
  more: 62
  id: 2
- reason: It compares processors by name, and does not take generic code for a member of the family.
  cause: by-design
  summary: gets `load.verdict` wrong for most inputs under `flags.features-fit`, and some others
  cases:
  - load/generic-alone
  - load/generic-gfx900
  - load/generic-lacks-sramecc
  more: 36
  id: 3
- reason: Asked for any generic processor, it serves the first generic entry. Nor does it take generic code for a member of the family.
  cause: wrong
  summary: gets `load.verdict` wrong for most inputs under `flags.features-fit`, and some others
  cases:
  - loading/own-family/gfx1010
  - loading/own-family/gfx1011
  - loading/own-family/gfx1012
  more: 33
  id: 4
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  summary: 'crashes on some inputs under `bundle.entry-in-bounds`: ended with signal: 11 (SIGSEGV)'
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/plain/offset-past-end
  more: 31
  id: 5
- reason: It appends a hyphen to an ID in the plus form, and so misses an entry that it lists.
  cause: wrong
  summary: gives no `size` for every target in the plus form
  cases:
  - bundled/v3/gfx1010-xnack-on
  - bundled/v3/gfx1011-xnack-on
  - bundled/v3/gfx1012-xnack-on
  more: 30
  id: 6
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - altered/ccob/inflated-100-mb
  - altered/ccob/inflated-far-too-large
  - altered/ccob/total-ends-in-the-stream
  more: 26
  id: 7
- reason: It adds an offset and a size without a check for overflow.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - damaged-entry/plain/wrapping-size
  - damaged-kind/amd-spirv/alone/wrapping-size
  - damaged-kind/amd-spirv/first/wrapping-size
  more: 18
  id: 8
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: gives no `size` for some inputs with wavefront_size `32`
  cases:
  - bundled/v3/gfx1153
  - bundled/v3/gfx1154
  - bundled/v3/gfx1170
  more: 13
  id: 9
- reason: The processor is newer than this release.
  cause: older
  summary: gives no `size` for nearly every unknown processor, nearly every input for `gfx1250-strict` or `gfx950`
  cases:
  - loading/own/gfx1153
  - loading/own/gfx1154
  - loading/own/gfx1170
  more: 7
  id: 10
- reason: Of two entries whose triples it takes for the same, it serves only the first.
  cause: by-design
  summary: gets `size` wrong for most inputs for `gfx12-generic`, and some others
  cases:
  - bundle/second-id/environment
  - bundle/second-id/unknown-environment
  - loading/not-generic/gfx1010
  more: 7
  id: 11
- reason: Sub-architectures are newer than this release.
  cause: older
  summary: gives no `size` for every `amdgpu` triple
  cases:
  - bundle/second-id/subarch
  - corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14
  - loading/spelt/amdgpu
  more: 6
  id: 12
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - altered/text/second-start-cut
  - altered/text/start-made-an-end
  - cut/text-100
  more: 3
  id: 13
- reason: It does not verify the hash of a compressed bundle.
  cause: wrong
  summary: accepts every input with the damage of `notices-hash`
  cases:
  - altered/ccob/hash
  - damaged-ccob/v1-zlib/wrong-hash
  - damaged-ccob/v1-zstd/wrong-hash
  more: 2
  id: 14
- reason: For compressed data that is no bundle it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts nearly every input with the damage of `notices-container`
  cases:
  - damaged-ccob/v1-zlib/not-a-bundle
  - damaged-ccob/v1-zstd/not-a-bundle
  - damaged-ccob/v2-zlib/not-a-bundle
  more: 1
  id: 15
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
record:
  claims: inspect,device,bundle,ccob1,ccob2,text-bundle,bundle-sections,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,host-entries,bundle-id,load-choice,payload,notices-container,notices-hash
  cases:
    agreement: v2/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v3/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v5/ id-any.note-any.flags-other~ id-any.note-off.flags-on~ id-any.note-off.flags-other~ id-any.note-on.flags-off~ id-any.note-on.flags-other~ id-any.note-other.flags-any~ id-any.note-other.flags-off~ id-any.note-other.flags-on~ id-any.note-other.flags-other~ id-off.note-any.flags-on~ id-off.note-any.flags-other~ id-off.note-off.flags-on~ id-off.note-off.flags-other~ id-off.note-on.flags-any~ id-off.note-on.flags-off~ id-off.note-on.flags-on~ id-off.note-on.flags-other~ id-off.note-other.flags-any~ id-off.note-other.flags-off~ id-off.note-other.flags-on~ id-off.note-other.flags-other~ id-on.note-any.flags-off~ id-on.note-any.flags-other~ id-on.note-off.flags-any~ id-on.note-off.flags-off~ id-on.note-off.flags-on~ id-on.note-off.flags-other~ id-on.note-on.flags-off~ id-on.note-on.flags-other~ id-on.note-other.flags-any~ id-on.note-other.flags-off~ id-on.note-other.flags-on~ id-on.note-other.flags-other~ id-other.note-any.flags-any~ id-other.note-any.flags-off~ id-other.note-any.flags-on~ id-other.note-any.flags-other~ id-other.note-off.flags-any~ id-other.note-off.flags-off~ id-other.note-off.flags-on~ id-other.note-off.flags-other~ id-other.note-on.flags-any~ id-other.note-on.flags-off~ id-other.note-on.flags-on~ id-other.note-on.flags-other~ id-other.note-other.flags-any~ id-other.note-other.flags-off~ id-other.note-other.flags-on~
    altered: bundles/ cut-inside-an-id=;5e8593ff;status="no-code" ccob/ hash=;42db3baa;status="complete" inflated-0 inflated-100-mb=;04ff4b05 inflated-far-too-large=;04ff4b05 total-ends-in-the-stream=;fbf83e70 total-is-the-header=7;fbf83e70 total-one-too-large=7;fbf83e70 total-one-too-small=7;fbf83e70 version-0 host/ entry-section-too-long=;2b9a5403 text/ second-start-cut=;acbbc3b5 start-made-an-end=;4c69aed0
    beside: object/ broken-yaml~ cut-isa-note~ deep-metadata~ entry-before-code~ entry-past-code~ entry-unaligned~ no-loadable-segment~ program-headers-past-end~ repeated-key~ segment-larger-in-file~ segment-misaligned~ segment-odd-alignment~ segments-overlap~ wrong-element~ wrong-type~
    bundle: equal-ids/ as-written=;0c0e82dc;objects.length=1 by-alias by-kind every-entry/ paged reversed unaligned host/ absent alone last three-fields two-hyphens with-an-object with-bitcode ./ other-kinds-are-not-equal second-id/ environment=;e6b016d8;objects.sha256=other;objects.size=4576 subarch=;3eb0928c;objects.sha256=null;objects.size=null system unknown-environment=;f4e377df;objects.sha256=other;objects.size=4496 ./ table-order
    bundled: v3/ gfx1010 gfx1010-xnack-on=;3053e14e;objects.sha256=null;objects.size=null gfx1011 gfx1011-xnack-on=;920863c7 gfx1012 gfx1012-xnack-on=;6433f8c4 gfx1013 gfx1013-xnack-on=6;220c4e2b gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=;1c07602e gfx1154=;31ea2e4d gfx1170=;75c10846 gfx1171=9;e7ea5c7a gfx1172=9;c906f2a8 gfx1200 gfx1201 gfx1250=9;1dc24f2b gfx1250-strict=;e22d6b97 gfx1251=9;138e8e12 gfx1310=9;6970702b gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on=6;87b6a451 gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on=6;21a0230b gfx900 gfx900-xnack-on=6;b37fa679 gfx902 gfx902-xnack-on=6;b131c339 gfx904 gfx904-xnack-on=6;652d783d gfx906 gfx906-sramecc-on=6;0f887ade gfx906-sramecc-on-xnack-on=6;2d207d56 gfx906-xnack-on=6;32f8c9d0 gfx908 gfx908-sramecc-on=6;dd81ea7f gfx908-sramecc-on-xnack-on=6;47000f9d gfx908-xnack-on=6;ba42901c gfx909 gfx909-xnack-on=6;db81f8ef gfx90a gfx90a-sramecc-on=6;0042d32f gfx90a-sramecc-on-xnack-on=6;4f5dbd71 gfx90a-xnack-on=6;57de9efa gfx90c gfx90c-xnack-on=6;2cd96c3f gfx940 gfx940-sramecc-on=6;c18658f7 gfx940-sramecc-on-xnack-on=6;db00972a gfx940-xnack-on=6;522d38a0 gfx941 gfx941-sramecc-on=6;a0b1b1e6 gfx941-sramecc-on-xnack-on=6;e8fabe07 gfx941-xnack-on=6;1def9979 gfx942 gfx942-sramecc-on=6;98a02b9d gfx942-sramecc-on-xnack-on=6;cf61c967 gfx942-xnack-on=6;457c248c gfx950=;ab987ffc gfx950-sramecc-on=6;7a5986e6 gfx950-sramecc-on-xnack-on=6;d3b73d97 gfx950-xnack-on=6;322f993d v4/ gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=9;39828977 gfx1154=9;706af37d gfx1170=9;eb9f9b08 gfx1171=9;d63882f1 gfx1172=9;0efe57fb gfx1200 gfx1201 gfx1250=9;ff85df5d gfx1250-strict=;d312ffb9 gfx1251=9;9244bf22 gfx1310=9;51d3b707 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940 gfx940-sramecc-off gfx940-sramecc-off-xnack-off gfx940-sramecc-off-xnack-on gfx940-sramecc-on gfx940-sramecc-on-xnack-off gfx940-sramecc-on-xnack-on gfx940-xnack-off gfx940-xnack-on gfx941 gfx941-sramecc-off gfx941-sramecc-off-xnack-off gfx941-sramecc-off-xnack-on gfx941-sramecc-on gfx941-sramecc-on-xnack-off gfx941-sramecc-on-xnack-on gfx941-xnack-off gfx941-xnack-on gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950=2;87bdd206 gfx950-sramecc-off=2;f90af43a gfx950-sramecc-off-xnack-off=2;f1719f3b gfx950-sramecc-off-xnack-on=2;870b20db gfx950-sramecc-on=2;7975ea5c gfx950-sramecc-on-xnack-off=2;e01616d9 gfx950-sramecc-on-xnack-on=2;573035dd gfx950-xnack-off=2;70205306 gfx950-xnack-on=2;295bdb6f
    ccob: v1-zlib v1-zstd v2-zlib v2-zstd
    corpus: bundle-bitcode-llvm19 bundle-id-says-gfx1100-payload-gfx900-llvm22~ bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-colon-form-llvm14 bundle-v3-plus-form-llvm14=6;455feda3;objects.size=null;objects.size=null bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v5-xnack-pair-llvm19 bundle-v6-amdgpu-subarch-ids-patched-llvm14=;24bc4efa bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19 rdc-sections-llvm14 rdc-sections-llvm22 text-bundle-asm-llvm19 text-bundle-preprocessed-llvm22
    corpus-payloads: bundle-bitcode-llvm19 bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19
    cut: bundle-100=;56e5a8db;status="no-code" bundle-19~ bundle-20~ bundle-400=;7b0cd9fc bundle-63=1;0480e2e6 bundle-64=1;3e7cb145 bundle-900=1;e48d4788 ccob1-100 ccob1-19=1;fbf83e70 ccob1-20=1;fbf83e70 ccob1-400 ccob1-63 ccob1-64 ccob1-900 text-100=;81a0bda3;status="complete" text-19~ text-20~ text-400=13;c42648de text-63=1;3aa676a8;status="no-code" text-64=1;163248c2 text-900=;8410aca8;protocol-error
    damaged-bundle: alone/ cut-count=1;b0f89075;status="no-code" cut-id=1;4344ee52 cut-magic~ cut-payload=;aadb05fd;crash cut-record=1;b04075e8;status="no-code" huge-count=;4464a588;crash huge-id-length=1;5e37013e;status="no-code"
    damaged-ccob: v1-zlib/ broken-stream cut-stream inflated-too-large=7;fbf83e70;status="complete" inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v1-zstd/ broken-stream cut-stream inflated-too-large=7;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v2-zlib/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=7;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" total-too-large=7;fbf83e70;status="complete" total-too-small=7;fbf83e70 unknown-method wrong-hash=14;f34001bb v2-zstd/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=7;fbf83e70 inflated-too-small not-a-bundle=15;fbf83e70;status="no-code" total-too-large=7;fbf83e70;status="complete" total-too-small=7;fbf83e70 unknown-method wrong-hash=14;f34001bb ./ version-4
    damaged-entry: plain/ offset-past-end=;1e6c21eb;crash overlaps-next~ overlaps-table~ size-past-end=5;27bc2c49 wrapping-size=;8999b46d;status="complete"
    damaged-kind: amd-spirv/alone/ cut-payload=1;0f636953;status="no-code" offset-past-end=1;5047ae4f overlaps-table~ size-past-end=1;1eeaca35 wrapping-offset=1;5ecce1f5 wrapping-size=;2736760f;status="complete" amd-spirv/first/ offset-past-end=1;85d774cf;status="no-code" overlaps-table~ size-past-end=1;bb844cbb wrapping-offset=1;84be15d2 wrapping-size=;896c0901;status="complete" amd-spirv/last/ cut-payload=5;b2d9df19;crash offset-past-end=5;25b2203c overlaps-table~ size-past-end=5;921f9cac wrapping-offset=5;66cd46ed wrapping-size=8;90ef5b27;status="complete" amd-spirv/ overlaps-next~ bitcode/alone/ cut-payload=1;2fce5ea4;status="no-code" offset-past-end=1;1876ef38 overlaps-table~ size-past-end=1;6ef74149 wrapping-offset=1;514a428c wrapping-size=8;0f3c1927;status="complete" bitcode/first/ offset-past-end=1;dd4944eb;status="no-code" overlaps-table~ size-past-end=1;cb8c2f7d wrapping-offset=1;9f656ad0 wrapping-size=8;fa4ac7f9;status="complete" bitcode/last/ cut-payload=5;c11848f3;crash offset-past-end=5;9809b3f8 overlaps-table~ size-past-end=5;b120c87f wrapping-offset=5;281d1101 wrapping-size=8;c58cb232;status="complete" bitcode/ overlaps-next~ code/alone/ offset-past-end=1;2434fa6a;status="no-code" overlaps-table~ size-past-end=1;6c43ac8b wrapping-offset=1;d71fbbf7 wrapping-size=8;86ccac2c;status="complete" code/first/ offset-past-end=1;4859e88c;status="no-code" overlaps-table~ size-past-end=1;5678f36e wrapping-offset=1;be1050cf wrapping-size=8;1911f0ee;status="complete" code/last/ offset-past-end=5;58a9998c;crash overlaps-table~ size-past-end=5;64b6e560 wrapping-offset=5;f9b57013 wrapping-size=8;2e02862c;status="complete" host/alone/ cut-payload=1;269eca39;status="no-code" offset-past-end=1;eb4420b7 overlaps-table~ size-past-end=1;64437024 wrapping-offset=1;7cf3ca9b wrapping-size=8;fb339d0a;status="complete" host/first/ offset-past-end=1;3adff0ce;status="no-code" overlaps-table~ size-past-end=1;7ab1eb22 wrapping-offset=1;27dd1c49 wrapping-size=8;f2b07af0;status="complete" host/last/ cut-payload=5;852be2a6;crash offset-past-end=5;4eed0de3 overlaps-table~ size-past-end=5;405618fc wrapping-offset=5;955954d1 wrapping-size=8;892d2ae4;status="complete" host/ overlaps-next~ ptx/alone/ cut-payload=1;1e53cab2;status="no-code" offset-past-end=1;b8f9c62a overlaps-table~ size-past-end=1;a0931456 wrapping-offset=1;99189c63 wrapping-size=8;18ac2a7c;status="complete" ptx/first/ offset-past-end=1;a843027d;status="no-code" overlaps-table~ size-past-end=1;5c898525 wrapping-offset=1;0a420118 wrapping-size=8;a9b0409a;status="complete" ptx/last/ cut-payload=5;2d45634f;crash offset-past-end=5;b33119e5 overlaps-table~ size-past-end=5;7ea5219a wrapping-offset=5;d579e2b6 wrapping-size=8;8c04b5ee;status="complete" ptx/ overlaps-next~ spirv/alone/ cut-payload=1;aaabc910;status="no-code" offset-past-end=1;1d74a978 overlaps-table~ size-past-end=1;a635a50b wrapping-offset=1;e50f03ca wrapping-size=8;643393e1;status="complete" spirv/first/ offset-past-end=1;b817653a;status="no-code" overlaps-table~ size-past-end=1;628b2224 wrapping-offset=1;3414ebda wrapping-size=8;1313e209;status="complete" spirv/last/ cut-payload=5;8dd54a95;crash offset-past-end=5;9d701267 overlaps-table~ size-past-end=5;72e9e6e2 wrapping-offset=5;bfdc29ef wrapping-size=8;f1a6c474;status="complete" spirv/ overlaps-next~
    damaged-object: between-others/ big-endian~ code-past-end~ cut-header~ cut-metadata~ cut-section-table~ elf32~ huge-kernel-count~ long-note~ long-note-name~ missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end~ repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~
    damaged-text: no-first-end=13;8fed39b7;status="complete" no-last-end=;95cd67a8;protocol-error other-end=13;a2c9d1d3;status="complete"
    declared: invalid-id-keeps-payload~ v3/ other-processor-supplies-nothing~ plus-against-clear-bit~ v4/ flags-name-another~ generic-is-another~ id-against-code~ note-against-flags~
    edge: unknown/ ccob1-version=;4920fcfc;status="complete"
    high-bits: ccob-method ccob-version=;4920fcfc;status="complete" ccob1-inflated-size/ minus-2=7;e97fb7cf top-bit=7;e97fb7cf upper-half=7;e97fb7cf ccob2-inflated-size/ minus-2=7;e97fb7cf top-bit=7;e97fb7cf upper-half=7;e97fb7cf ccob2-total-size/ minus-2=7;e97fb7cf top-bit=7;e97fb7cf upper-half=7;e97fb7cf empty-entry-count/ minus-2=1;1f6a3768;status="no-code" top-bit=1;2fca93ae upper-half=1;1fca3adb entry-count/ minus-2=5;81548f14;crash top-bit=5;95035e7c upper-half=5;4eb90ec3 entry-id-length/ minus-2=5;0bae4f9c top-bit=1;749a1cf2;status="no-code" upper-half=1;60ad516a entry-offset/ minus-2=8;8b121d71;status="complete" top-bit=1;1a290f83;status="no-code" upper-half=1;0dc2521c entry-size/ minus-2=8;207aac21;status="complete" top-bit=1;53245e97;status="no-code" upper-half=1;fdc6f511 first-id-length/ minus-2=5;a9cc2c37;crash top-bit=1;07cd4047;status="no-code" upper-half=1;7a3ff3e8 zlib1-inflated-size/ minus-2=7;e97fb7cf;status="complete" top-bit=7;e97fb7cf upper-half=7;e97fb7cf zlib2-inflated-size/ minus-2=7;e97fb7cf top-bit=7;e97fb7cf upper-half=7;e97fb7cf
    invalid-declaration: entry-no-sign~ entry-other-subarch~ entry-other-vendor~ entry-repeated~ entry-unknown-subarch~ entry-unsupported~ entry-upper-case~
    limit: inflated-size-32~ long-id~ repetitive-entry/ digits~ features~ fields~ hyphens~ ./ shared-payload~
    load: any-on-xnack-on beside-an-old-host-id generic-alone=;19c7ba7f;objects.load.verdict="no" generic-gfx900=;36c5fddb generic-lacks-sramecc=;4d2155a1 generic-not-gfx908 generic-not-gfx90a hip-kind hipv4-kind last-entry mislabelled~ newer-version~ no-entry sramecc-off three-fields xnack-off
    loading: features/ sramecc-any.xnack-any.on-both-off sramecc-any.xnack-any.on-both-on sramecc-any.xnack-any.on-sramecc-only sramecc-any.xnack-any.on-xnack-only sramecc-any.xnack-off.on-both-off sramecc-any.xnack-off.on-both-on sramecc-any.xnack-off.on-sramecc-only sramecc-any.xnack-off.on-xnack-only sramecc-any.xnack-on.on-both-off sramecc-any.xnack-on.on-both-on sramecc-any.xnack-on.on-sramecc-only sramecc-any.xnack-on.on-xnack-only sramecc-off.xnack-any.on-both-off sramecc-off.xnack-any.on-both-on sramecc-off.xnack-any.on-sramecc-only sramecc-off.xnack-any.on-xnack-only sramecc-off.xnack-off.on-both-off sramecc-off.xnack-off.on-both-on sramecc-off.xnack-off.on-sramecc-only sramecc-off.xnack-off.on-xnack-only sramecc-off.xnack-on.on-both-off sramecc-off.xnack-on.on-both-on sramecc-off.xnack-on.on-sramecc-only sramecc-off.xnack-on.on-xnack-only sramecc-on.xnack-any.on-both-off sramecc-on.xnack-any.on-both-on sramecc-on.xnack-any.on-sramecc-only sramecc-on.xnack-any.on-xnack-only sramecc-on.xnack-off.on-both-off sramecc-on.xnack-off.on-both-on sramecc-on.xnack-off.on-sramecc-only sramecc-on.xnack-off.on-xnack-only sramecc-on.xnack-on.on-both-off sramecc-on.xnack-on.on-both-on sramecc-on.xnack-on.on-sramecc-only sramecc-on.xnack-on.on-xnack-only generic/ gfx1010=3;9b1d3a9b;objects.load.verdict="no" gfx1011=3;70a8aa00 gfx1012=3;e2fe69f5 gfx1013=3;71a855b9 gfx1030=3;eb9c0559 gfx1031=3;9500f6af gfx1032=3;651ebe30 gfx1033=3;3d236984 gfx1034=3;2ca7c65d gfx1035=3;3beb2ca4 gfx1036=3;37e298ae gfx1100=3;5d7d61eb gfx1101=3;209fc7e2 gfx1102=3;efdaac1b gfx1103=3;b800a426 gfx1150=3;4080a4fb gfx1151=3;134900d3 gfx1152=3;c9501966 gfx1153=3;d6ffffd4 gfx1154=3;9f2bb0df gfx1170=3;cdbeceb7 gfx1171=3;f19d1a17 gfx1172=3;65a45f1b gfx1200=3;f433404f gfx1201=3;d0e26a81 gfx1250=3;9d40bdee gfx1251=3;229ef575 gfx1310=3;ec599582 gfx900=3;75e8b632 gfx902=3;12bed13a gfx904=3;194e96f4 gfx906=3;f85fcaa0 gfx909=3;8725a47f gfx90c=3;66fa4ed2 gfx942=3;a3a17aee gfx950=3;05fc56f8 not-generic/ gfx1010=;2544c0a2;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3800;objects.size=3800;objects.size=3800 gfx1170=11;8c8f20f0;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4856;objects.size=4856;objects.size=4856 gfx1250=11;a976db73;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4488;objects.size=4488;objects.size=4488 gfx803=11;7b4e79ed;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3448;objects.size=3448;objects.size=3448 gfx810=11;dd737c25;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4912;objects.size=4912;objects.size=4912 gfx908=11;410d701f;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3800;objects.size=3800;objects.size=3800 gfx90a=11;aa805a16;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=2632;objects.size=2632;objects.size=2632 gfx942=11;b55ce624;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=2768;objects.size=2768;objects.size=2768 own-family/ gfx1010=;7f1f785e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d27a3d62 gfx1011=;0f9ed6eb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=e27f3a5d gfx1012=;421944a9;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9f058858 gfx1013=4;078b00eb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=62fa05ac gfx1030=4;581a7341;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=56d6771c gfx1031=4;01039320;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6159b13d gfx1032=4;99a49b67;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=a219ff85 gfx1033=4;7d49b2f8;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=48a6e4b4 gfx1034=4;c87d134d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=1fc9e2ee gfx1035=4;4d1c8245;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=cc19f69c gfx1036=4;874f59ac;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=59ad44e6 gfx1100=4;fc82f393;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=39267695 gfx1101=4;922ef64f;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=45a01e39 gfx1102=4;14d08b9d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=63fb5c99 gfx1103=4;90dc2ca5;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bcb7e205 gfx1150=4;7479e73d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=b8c27f1f gfx1151=4;3befeb79;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d0022e1e gfx1152=4;36812cb3;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9a88ca98 gfx1153=4;8a7339d1;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=7b6256f9 gfx1154=4;9da0261b;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=050378c5 gfx1170=4;c814e5b1;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=3c80a711 gfx1171=4;27def151;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9a88ca98 gfx1172=4;4bf06ad2;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d31b0c39 gfx1200=4;df0cf467;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=86efe354 gfx1201=4;6946fcfb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9055cde8 gfx1250=4;c42cbf59;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=39267695 gfx1251=4;7ccdd894;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=3248a672 gfx1310=4;06bf6217;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=2bfe7aea gfx900=4;7cd64b75;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6821c4b6 gfx902=4;5b69af41;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bf2f78c7 gfx904=4;692be719;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6159b13d gfx906=4;e83c7d21;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=c0d41383 gfx909=4;871cb751;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=0bd0fefb gfx90c=4;0cb1ce06;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=799e9109 gfx942=4;205ef08e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=5fc33136 gfx950=4;d2d49975;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=207f9fb7 own/ gfx1010=2;4ec3006b;objects.sha256=null;objects.size=null gfx1011=2;119ddf79 gfx1012=2;75c5c698 gfx1013=2;d3605435 gfx1030=2;8b00984a gfx1031=2;df0cf938 gfx1032=2;708a7eb1 gfx1033=2;4cd994ec gfx1034=2;2a5225aa gfx1035=2;4bed9887 gfx1036=2;9557f4c8 gfx1100=2;e18fc738 gfx1101=2;bac5cd07 gfx1102=2;a34fc72b gfx1103=2;d6d0a103 gfx1150=2;d50b2ac4 gfx1151=2;80680a26 gfx1152=2;e693b3e3 gfx1153=;088289cd;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null gfx1154=;84b2c1ca gfx1170=;2217a4c2 gfx1171=10;4c1cc498 gfx1172=10;57bafb79 gfx1200=2;b670192d;objects.sha256=null;objects.size=null gfx1201=2;230d8537 gfx1250=10;61e3cdce;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null gfx1250-strict=10;d717fbb1 gfx1251=10;efbbb034 gfx1310=10;594ad920 gfx600=2;061a3ef3;objects.sha256=null;objects.size=null gfx601=2;83bf85a9 gfx602=2;7e8d3080 gfx700=2;279b1730 gfx701=2;4ca47f9a gfx702=2;37ca9fca gfx703=2;211176aa gfx704=2;c5e9dfce gfx705=2;b9489be8 gfx801=2;5eb3b251 gfx802=2;20e23147 gfx803=2;b95c705d gfx805=2;c352c872 gfx810=2;704b4f15 gfx900=2;1366f95d gfx902=2;bb437f74 gfx904=2;9d9e0c8e gfx906=2;39cfc4ff gfx908=2;20346668 gfx909=2;9718db93 gfx90a=2;3369f4f8 gfx90c=2;470ccea1 gfx940=2;5d21e14f gfx941=2;0f36aa5c gfx942=2;5d52919b gfx950=10;68c18e22;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null spelt/ alias amdgpu=;c725d772;objects.sha256=null;objects.size=null features-reversed hcc=;9afc4def;objects.load.verdict="no";objects.sha256=null;objects.size=null hip implied-processor=12;21dcfa2c;objects.sha256=null;objects.size=null llvm-environment major-subarch=12;a0c1745a minor-subarch=12;20c5c917 plus-form=;798bc8f3;objects.load.verdict="no";objects.sha256=null;objects.size=null three-fields trailing-hyphen unknown-environment
    magic-inside: payload
    payload: bitcode bitcode-keeps-its-target bundle/bitcode/ packed padded reversed bundle/code-with-magics/ packed padded reversed bundle/code/ packed padded reversed bundle/ends-in-zeros/ packed padded reversed bundle/magics/ packed padded reversed bundle/no-section-table/ packed padded reversed bundle/section-after-table/ packed padded reversed bundle/zeros-after-table/ packed padded reversed compressed/v1-zlib/ code ends-in-zeros magics compressed/v1-zstd/ code ends-in-zeros magics compressed/v2-zlib/ code ends-in-zeros magics compressed/v2-zstd/ code ends-in-zeros magics ./ control elf-for-another-machine has-no-offset-when-compressed holds-each-magic keeps-its-zeros large not-cut-at-magic/ bundle ccob elf offload ./ nothing-for-amdgpu plain-spirv ptx sections/elf-object/ bitcode ends-in-zeros ./ spirv text-for-amdgpu text/ crlf=;738da5aa;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx1100\r";objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" long marked plain wrapping-offset/ bundle=5;4bf9586c;crash
    plus-form: entry-keeps-target
    respelt-entry: amdgpu=12;eba06372;objects.sha256=null;objects.size=null hcc=;f2f03a20 implied=12;2216fbb2 implied-without-features=12;959f5c5d oldest-hcc=;7d48f0b8 opencl-env trailing-hyphen unknown-env
    sections: elf-object
    size: entries/ 127=2;8ef78b4c;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=9c22e7ce 128=2;a0b7076f;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=59f85856 14-more 15-more 255=2;478bfc93;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=a183183c 256=2;7db846d9;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=78839d6d 26-more=2;e3f12f2a;objects.sha256=null;objects.size=null 298-more=2;c9a6877e;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;objects.sha256=null;more=5e27bb61 31-more=2;c83cf680;objects.sha256=null;objects.size=null table-past-a-page=2;92d9efc1 id/ 127 128 255 256 32767 32768 65535 65536 inflated/ v2-127 v2-128 v2-255 v2-256 v2-32767 v2-32768 v2-65535 v2-65536 v2-object-32768 v2-object-65536 large-object/ 32768 65536 offset/ 127 128 255 256 32767 32768 65535 65536 payload/ 127 128 255 256 32767 32768 65535 65536 repeated/ payload sections/ 32768 65536
    subarch-note: conflict/ amdgcn~ amdgcn-with-env~ amdgpu~ amdgpu-with-env~ match/ amdgcn amdgcn-with-env amdgpu amdgpu-with-env
    text: all-at-once=;e077e525;objects.length=1 blank-lines byte-order-mark crlf=;11e39564;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906:xnack-\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" hash long semicolon slashes trimmed=;87f060c6;objects.length=1
    truncated: ccob-stream entry-table=1;59801b21;status="no-code" last-payload=5;702fd5ab;crash only-payload=1;f9130122;status="no-code"
    version: future-beside-current~
