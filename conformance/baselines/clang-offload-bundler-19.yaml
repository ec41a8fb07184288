# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: clang-offload-bundler 19.1.7
level: should
claims: inspect,bundle,text-bundle,bundle-sections,notices-container,host-entries,bundle-id,payload,versions,ccob1,notices-hash,ccob2,device,load-choice
failures:
- reason: Asked for a generic processor that it does not know, it serves another. Nor does it take generic code for a member of the family.
  cause: wrong
  cases:
  - loading/own-family/gfx1010
  - loading/own-family/gfx1011
  - loading/own-family/gfx1012
  - loading/own-family/gfx1013
  - loading/own-family/gfx1030
  - loading/own-family/gfx1031
  - loading/own-family/gfx1032
  - loading/own-family/gfx1033
  - loading/own-family/gfx1034
  - loading/own-family/gfx1035
  - loading/own-family/gfx1036
  - loading/own-family/gfx1100
  - loading/own-family/gfx1101
  - loading/own-family/gfx1102
  - loading/own-family/gfx1103
  - loading/own-family/gfx1150
  - loading/own-family/gfx1151
  - loading/own-family/gfx1152
  - loading/own-family/gfx1153
  - loading/own-family/gfx1154
  - loading/own-family/gfx1170
  - loading/own-family/gfx1171
  - loading/own-family/gfx1172
  - loading/own-family/gfx1200
  - loading/own-family/gfx1201
  - loading/own-family/gfx1250
  - loading/own-family/gfx1251
  - loading/own-family/gfx1310
  - loading/own-family/gfx900
  - loading/own-family/gfx902
  - loading/own-family/gfx904
  - loading/own-family/gfx906
  - loading/own-family/gfx909
  - loading/own-family/gfx90c
  - loading/own-family/gfx942
  - loading/own-family/gfx950
- reason: It compares processors by name, and does not take generic code for a member of the family.
  cause: by-design
  cases:
  - load/generic-alone
  - load/generic-gfx900
  - load/generic-lacks-sramecc
  - loading/generic/gfx1010
  - loading/generic/gfx1011
  - loading/generic/gfx1012
  - loading/generic/gfx1013
  - loading/generic/gfx1030
  - loading/generic/gfx1031
  - loading/generic/gfx1032
  - loading/generic/gfx1033
  - loading/generic/gfx1034
  - loading/generic/gfx1035
  - loading/generic/gfx1036
  - loading/generic/gfx1100
  - loading/generic/gfx1101
  - loading/generic/gfx1102
  - loading/generic/gfx1103
  - loading/generic/gfx1150
  - loading/generic/gfx1151
  - loading/generic/gfx1152
  - loading/generic/gfx1153
  - loading/generic/gfx1154
  - loading/generic/gfx1170
  - loading/generic/gfx1171
  - loading/generic/gfx1172
  - loading/generic/gfx1200
  - loading/generic/gfx1201
  - loading/generic/gfx1250
  - loading/generic/gfx1251
  - loading/generic/gfx1310
  - loading/generic/gfx900
  - loading/generic/gfx902
  - loading/generic/gfx904
  - loading/generic/gfx906
  - loading/generic/gfx909
  - loading/generic/gfx90c
  - loading/generic/gfx942
  - loading/generic/gfx950
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: gives no `size` for nearly every unknown processor, nearly every input for `gfx1250-strict` or `gfx950`
  cases:
  - bundled/v3/gfx1250-strict
  - bundled/v3/gfx950
  - bundled/v4/gfx1250-strict
  more: 54
  id: 2
- reason: It appends a hyphen to an ID in the plus form, and so misses an entry that it lists.
  cause: wrong
  summary: gives no `size` for every target in the plus form
  cases:
  - bundled/v3/gfx1010-xnack-on
  - bundled/v3/gfx1011-xnack-on
  - bundled/v3/gfx1012-xnack-on
  more: 30
  id: 3
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: gives no `size` for some inputs
  cases:
  - bundled/v3/gfx1153
  - bundled/v3/gfx1154
  - bundled/v3/gfx1170
  more: 13
  id: 4
- reason: The processor is newer than this release.
  cause: older
  summary: gives no `size` for nearly every unknown processor, nearly every input for `gfx1250-strict` or `gfx950`
  cases:
  - loading/own/gfx1153
  - loading/own/gfx1154
  - loading/own/gfx1170
  more: 7
  id: 5
- reason: Of two entries whose triples it takes for the same, it serves only the first.
  cause: by-design
  summary: gets `size` wrong for some inputs
  cases:
  - bundle/second-id/environment
  - bundle/second-id/unknown-environment
  - loading/not-generic/gfx1010
  more: 7
  id: 6
- reason: Sub-architectures are newer than this release.
  cause: older
  summary: gives no `size` for every `amdgpu` triple
  cases:
  - bundle/second-id/subarch
  - corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14
  - loading/spelt/amdgpu
  more: 6
  id: 7
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts some inputs that break `ccob.total-size`
  cases:
  - altered/ccob/total-ends-in-the-stream
  - altered/ccob/total-is-the-header
  - altered/ccob/total-one-too-large
  more: 5
  id: 8
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `bundle.entry-in-bounds`
  cases:
  - cut/bundle-100
  - cut/bundle-400
  - cut/bundle-63
  more: 3
  id: 9
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `bundle.table-in-bounds`
  cases:
  - altered/bundles/cut-inside-an-id
  - damaged-bundle/alone/cut-count
  - damaged-bundle/alone/cut-id
  more: 3
  id: 10
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  summary: crashes on some inputs with the damage of `notices-container`, saying '12 clang-offload-bundler-19 0x0000560b3d98c2f1'
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/plain/offset-past-end
  more: 3
  id: 11
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts some inputs that break `ccob.inflated-size`
  cases:
  - altered/ccob/inflated-100-mb
  - altered/ccob/inflated-far-too-large
  - damaged-ccob/v1-zlib/inflated-too-large
  more: 3
  id: 12
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: accepts every input that breaks `text.end-marker`
  cases:
  - altered/text/start-made-an-end
  - cut/text-100
  - cut/text-400
  more: 2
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
  summary: accepts some inputs that break `ccob.stream`
  cases:
  - damaged-ccob/v1-zlib/not-a-bundle
  - damaged-ccob/v1-zstd/not-a-bundle
  - damaged-ccob/v2-zlib/not-a-bundle
  more: 1
  id: 15
- reason: It does not know the kind hcc.
  cause: by-design
  summary: gives no `size` for some inputs
  cases:
  - loading/spelt/hcc
  - respelt-entry/hcc
  - respelt-entry/oldest-hcc
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `text.end-marker`
  cases:
  - cut/text-63
  - cut/text-64
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts some inputs that break `ccob.stream`
  cases:
  - cut/ccob1-19
  - cut/ccob1-20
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
  summary: lists too few entries of nearly every input with quirks `trimmed`, and some others
  cases:
  - text/all-at-once
  - text/trimmed
- reason: It adds an offset and a size without a check for overflow.
  cause: wrong
  summary: accepts every input that breaks `bundle.entry-in-bounds`
  cases:
  - damaged-entry/plain/wrapping-size
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: accepts the only input that breaks `bundle.magic`
  cases:
  - altered/text/second-start-cut
- reason: It compares processors as they are spelt.
  cause: by-design
  summary: gives no `size` for every target in the plus form
  cases:
  - loading/spelt/plus-form
- reason: It keeps entries in a map, so it lists equal IDs once.
  cause: by-design
  summary: lists too few entries of nearly every input with quirks `trimmed`, and some others
  cases:
  - bundle/equal-ids/as-written
- reason: It lists sections by their names, and does not check their bounds.
  cause: by-design
  summary: accepts the only input that breaks `carrier.in-bounds`
  cases:
  - altered/host/entry-section-too-long
record:
  claims: inspect,device,bundle,ccob1,ccob2,text-bundle,bundle-sections,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,host-entries,bundle-id,load-choice,payload,notices-container,notices-hash
  cases:
    agreement: v2/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v3/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v5/ id-any.note-any.flags-other~ id-any.note-off.flags-on~ id-any.note-off.flags-other~ id-any.note-on.flags-off~ id-any.note-on.flags-other~ id-any.note-other.flags-any~ id-any.note-other.flags-off~ id-any.note-other.flags-on~ id-any.note-other.flags-other~ id-off.note-any.flags-on~ id-off.note-any.flags-other~ id-off.note-off.flags-on~ id-off.note-off.flags-other~ id-off.note-on.flags-any~ id-off.note-on.flags-off~ id-off.note-on.flags-on~ id-off.note-on.flags-other~ id-off.note-other.flags-any~ id-off.note-other.flags-off~ id-off.note-other.flags-on~ id-off.note-other.flags-other~ id-on.note-any.flags-off~ id-on.note-any.flags-other~ id-on.note-off.flags-any~ id-on.note-off.flags-off~ id-on.note-off.flags-on~ id-on.note-off.flags-other~ id-on.note-on.flags-off~ id-on.note-on.flags-other~ id-on.note-other.flags-any~ id-on.note-other.flags-off~ id-on.note-other.flags-on~ id-on.note-other.flags-other~ id-other.note-any.flags-any~ id-other.note-any.flags-off~ id-other.note-any.flags-on~ id-other.note-any.flags-other~ id-other.note-off.flags-any~ id-other.note-off.flags-off~ id-other.note-off.flags-on~ id-other.note-off.flags-other~ id-other.note-on.flags-any~ id-other.note-on.flags-off~ id-other.note-on.flags-on~ id-other.note-on.flags-other~ id-other.note-other.flags-any~ id-other.note-other.flags-off~ id-other.note-other.flags-on~
    altered: bundles/ cut-inside-an-id=;5e8593ff;status="no-code" ccob/ hash=;42db3baa;status="complete" inflated-0 inflated-100-mb=;04ff4b05 inflated-far-too-large=;04ff4b05 total-ends-in-the-stream=;fbf83e70 total-is-the-header=;fbf83e70 total-one-too-large=;fbf83e70 total-one-too-small=8;fbf83e70 version-0 host/ entry-section-too-long=;2b9a5403 text/ second-start-cut=;acbbc3b5 start-made-an-end=;4c69aed0
    bundle: equal-ids/ as-written=;0c0e82dc;objects.length=1 by-alias by-kind every-entry/ paged reversed unaligned host/ absent alone last three-fields two-hyphens with-an-object with-bitcode ./ other-kinds-are-not-equal second-id/ environment=;4e8572be;objects.sha256=other;objects.size=4320 subarch=;a3bb26d5;objects.sha256=null;objects.size=null system unknown-environment=;e61590d5;objects.sha256=other;objects.size=4496 ./ table-order
    bundled: v3/ gfx1010 gfx1010-xnack-on=;9bff827a;objects.sha256=null;objects.size=null gfx1011 gfx1011-xnack-on=;77bfde77 gfx1012 gfx1012-xnack-on=;0785afed gfx1013 gfx1013-xnack-on=3;8605c957 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=;4dfcf3b8 gfx1154=;2b1eca60 gfx1170=;10708bed gfx1171=4;3e6b49c9 gfx1172=4;6bcf925e gfx1200 gfx1201 gfx1250=4;1f96f201 gfx1250-strict=;3a4d3570 gfx1251=4;86751026 gfx1310=4;149acd9f gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on=3;0c442fea gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on=3;30980de7 gfx900 gfx900-xnack-on=3;24650bef gfx902 gfx902-xnack-on=3;320d16b8 gfx904 gfx904-xnack-on=3;90d22105 gfx906 gfx906-sramecc-on=3;5e85d268 gfx906-sramecc-on-xnack-on=3;53630033 gfx906-xnack-on=3;d7a1a7c6 gfx908 gfx908-sramecc-on=3;014ebea6 gfx908-sramecc-on-xnack-on=3;cbea5bdf gfx908-xnack-on=3;de0671ea gfx909 gfx909-xnack-on=3;aa63522b gfx90a gfx90a-sramecc-on=3;b673b1ad gfx90a-sramecc-on-xnack-on=3;aac54223 gfx90a-xnack-on=3;ab099a56 gfx90c gfx90c-xnack-on=3;5107ca08 gfx940 gfx940-sramecc-on=3;7ef51ae3 gfx940-sramecc-on-xnack-on=3;d3d32bd6 gfx940-xnack-on=3;95d46591 gfx941 gfx941-sramecc-on=3;49b7797d gfx941-sramecc-on-xnack-on=3;2b3ddc1c gfx941-xnack-on=3;2e01a8f9 gfx942 gfx942-sramecc-on=3;f3f8d0dd gfx942-sramecc-on-xnack-on=3;45862a43 gfx942-xnack-on=3;1ab5a2b9 gfx950=;81b7e2f8 gfx950-sramecc-on=3;39700c6d gfx950-sramecc-on-xnack-on=3;956e68bb gfx950-xnack-on=3;2d92bc38 v4/ gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=4;9ddc20f4 gfx1154=4;29c87069 gfx1170=4;019ad866 gfx1171=4;8f5cefb7 gfx1172=4;e6a6af2f gfx1200 gfx1201 gfx1250=4;b525ca2f gfx1250-strict=;127fdf62 gfx1251=4;3e8d9a63 gfx1310=4;19e89343 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940 gfx940-sramecc-off gfx940-sramecc-off-xnack-off gfx940-sramecc-off-xnack-on gfx940-sramecc-on gfx940-sramecc-on-xnack-off gfx940-sramecc-on-xnack-on gfx940-xnack-off gfx940-xnack-on gfx941 gfx941-sramecc-off gfx941-sramecc-off-xnack-off gfx941-sramecc-off-xnack-on gfx941-sramecc-on gfx941-sramecc-on-xnack-off gfx941-sramecc-on-xnack-on gfx941-xnack-off gfx941-xnack-on gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950=2;aef7ee1a gfx950-sramecc-off=2;e9144959 gfx950-sramecc-off-xnack-off=2;851478d7 gfx950-sramecc-off-xnack-on=2;aeaedff8 gfx950-sramecc-on=2;66d41666 gfx950-sramecc-on-xnack-off=2;68b6141a gfx950-sramecc-on-xnack-on=2;aa0532ac gfx950-xnack-off=2;da5821e4 gfx950-xnack-on=2;09db7e99
    ccob: v1-zlib v1-zstd v2-zlib v2-zstd
    corpus: bundle-bitcode-llvm19 bundle-id-says-gfx1100-payload-gfx900-llvm22~ bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-colon-form-llvm14 bundle-v3-plus-form-llvm14=3;455feda3;objects.size=null;objects.size=null bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v5-xnack-pair-llvm19 bundle-v6-amdgpu-subarch-ids-patched-llvm14=;24bc4efa bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19 rdc-sections-llvm14 rdc-sections-llvm22 text-bundle-asm-llvm19 text-bundle-preprocessed-llvm22
    corpus-payloads: bundle-bitcode-llvm19 bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19
    cut: bundle-100=;56e5a8db;status="no-code" bundle-19~ bundle-20~ bundle-400=;7b0cd9fc bundle-63=;0480e2e6 bundle-64=9;3e7cb145 bundle-900=9;e48d4788 ccob1-100 ccob1-19=;fbf83e70 ccob1-20=;fbf83e70 ccob1-400 ccob1-63 ccob1-64 ccob1-900 text-100=;81a0bda3;status="complete" text-19~ text-20~ text-400=;c42648de text-63=;3aa676a8;status="no-code" text-64=;163248c2 text-900=;8410aca8;protocol-error
    damaged-bundle: alone/ cut-count=;b0f89075;status="no-code" cut-id=;4344ee52 cut-magic~ cut-payload=;570b6be3;crash cut-record=10;b04075e8;status="no-code" huge-count=;b2b63565;crash huge-id-length=10;10988f12;status="no-code"
    damaged-ccob: v1-zlib/ broken-stream cut-stream inflated-too-large=;fbf83e70;status="complete" inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v1-zstd/ broken-stream cut-stream inflated-too-large=12;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v2-zlib/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=12;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" total-too-large=8;fbf83e70;status="complete" total-too-small=8;fbf83e70 unknown-method wrong-hash=14;f34001bb v2-zstd/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=12;fbf83e70 inflated-too-small not-a-bundle=15;fbf83e70;status="no-code" total-too-large=8;fbf83e70;status="complete" total-too-small=8;fbf83e70 unknown-method wrong-hash=14;f34001bb ./ version-4
    damaged-entry: plain/ offset-past-end=;eda99289;crash overlaps-next~ overlaps-table~ size-past-end=11;08b0cedd wrapping-size=;0913b80d;status="complete"
    damaged-object: between-others/ big-endian~ code-past-end~ cut-header~ cut-metadata~ cut-section-table~ elf32~ huge-kernel-count~ long-note~ long-note-name~ missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end~ repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~
    damaged-text: no-first-end=13;8fed39b7;status="complete" no-last-end=;95cd67a8;protocol-error other-end=13;a2c9d1d3;status="complete"
    declared: invalid-id-keeps-payload~ v3/ other-processor-supplies-nothing~ plus-against-clear-bit~ v4/ flags-name-another~ generic-is-another~ id-against-code~ note-against-flags~
    invalid-declaration: entry-no-sign~ entry-other-subarch~ entry-other-vendor~ entry-repeated~ entry-unknown-subarch~ entry-unsupported~ entry-upper-case~
    limit: inflated-size-32~ long-id~ shared-payload~
    load: any-on-xnack-on beside-an-old-host-id generic-alone=;92084a00;objects.load.verdict="no" generic-gfx900=;2d2d3f2e generic-lacks-sramecc=;0d7a561f generic-not-gfx908 generic-not-gfx90a hip-kind hipv4-kind last-entry mislabelled~ newer-version~ no-entry sramecc-off three-fields xnack-off
    loading: features/ sramecc-any.xnack-any.on-both-off sramecc-any.xnack-any.on-both-on sramecc-any.xnack-any.on-sramecc-only sramecc-any.xnack-any.on-xnack-only sramecc-any.xnack-off.on-both-off sramecc-any.xnack-off.on-both-on sramecc-any.xnack-off.on-sramecc-only sramecc-any.xnack-off.on-xnack-only sramecc-any.xnack-on.on-both-off sramecc-any.xnack-on.on-both-on sramecc-any.xnack-on.on-sramecc-only sramecc-any.xnack-on.on-xnack-only sramecc-off.xnack-any.on-both-off sramecc-off.xnack-any.on-both-on sramecc-off.xnack-any.on-sramecc-only sramecc-off.xnack-any.on-xnack-only sramecc-off.xnack-off.on-both-off sramecc-off.xnack-off.on-both-on sramecc-off.xnack-off.on-sramecc-only sramecc-off.xnack-off.on-xnack-only sramecc-off.xnack-on.on-both-off sramecc-off.xnack-on.on-both-on sramecc-off.xnack-on.on-sramecc-only sramecc-off.xnack-on.on-xnack-only sramecc-on.xnack-any.on-both-off sramecc-on.xnack-any.on-both-on sramecc-on.xnack-any.on-sramecc-only sramecc-on.xnack-any.on-xnack-only sramecc-on.xnack-off.on-both-off sramecc-on.xnack-off.on-both-on sramecc-on.xnack-off.on-sramecc-only sramecc-on.xnack-off.on-xnack-only sramecc-on.xnack-on.on-both-off sramecc-on.xnack-on.on-both-on sramecc-on.xnack-on.on-sramecc-only sramecc-on.xnack-on.on-xnack-only generic/ gfx1010=1;f7c1ba63;objects.load.verdict="no" gfx1011=1;3206ca6a gfx1012=1;0c6d2ed6 gfx1013=1;8ad43640 gfx1030=1;1a4dd32d gfx1031=1;d42b8bce gfx1032=1;4f355339 gfx1033=1;7599d0cc gfx1034=1;a77ebcdc gfx1035=1;5668c684 gfx1036=1;039af81b gfx1100=1;388b0799 gfx1101=1;9439d3b6 gfx1102=1;56b527a8 gfx1103=1;16937782 gfx1150=1;61f1ad5d gfx1151=1;9056cd10 gfx1152=1;df37caf7 gfx1153=1;1c5dcbbb gfx1154=1;450a18a6 gfx1170=1;a1b92d7d gfx1171=1;4c0a32c4 gfx1172=1;9a0bffd7 gfx1200=1;dfe3d116 gfx1201=1;bfaa7d4e gfx1250=1;bd4a663a gfx1251=1;c2bf62f4 gfx1310=1;7e14b3ac gfx900=1;230d459e gfx902=1;22d340d3 gfx904=1;49bd631e gfx906=1;d380e3f4 gfx909=1;e99dcd7a gfx90c=1;019cbf17 gfx942=1;d1d1b71d gfx950=1;16022dee not-generic/ gfx1010=;efd4f8ce;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3544;objects.size=3544;objects.size=3544 gfx1170=6;e0dd5891;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4600;objects.size=4600;objects.size=4600 gfx1250=6;770b357b;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4488;objects.size=4488;objects.size=4488 gfx803=6;dca3fd9d;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3448;objects.size=3448;objects.size=3448 gfx810=6;697b09e9;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4912;objects.size=4912;objects.size=4912 gfx908=6;00e4f1ae;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3800;objects.size=3800;objects.size=3800 gfx90a=6;dbd01e1c;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=2632;objects.size=2632;objects.size=2632 gfx942=6;30a9f0d2;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=2768;objects.size=2768;objects.size=2768 own-family/ gfx1010=1;25df4904;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d27a3d62 gfx1011=1;732c219c;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=e27f3a5d gfx1012=1;d1584298;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9f058858 gfx1013=1;d1d57239;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=7b6256f9 gfx1030=1;42292b34;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=56d6771c gfx1031=1;1b84188f;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6159b13d gfx1032=1;22add237;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=7df9e7f6 gfx1033=1;7b8aec72;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=48a6e4b4 gfx1034=1;620f0217;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=eb5667b3 gfx1035=1;2d398976;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=cc19f69c gfx1036=1;cffa6726;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=59ad44e6 gfx1100=1;1f7ef6c3;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bfc0d538 gfx1101=1;2271f388;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=45a01e39 gfx1102=1;14185607;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=63fb5c99 gfx1103=1;9070a7c6;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bcb7e205 gfx1150=1;de79c234;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=b8c27f1f gfx1151=1;9e94b46c;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d0022e1e gfx1152=1;a1f1cc6b;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9a88ca98 gfx1153=1;bd4c25c0;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=7b6256f9 gfx1154=1;74485fb0;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=050378c5 gfx1170=1;fa3a62bb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=3c80a711 gfx1171=1;7434795c;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9a88ca98 gfx1172=1;9d460748;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d31b0c39 gfx1200=1;5c281491;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=86efe354 gfx1201=1;75830d1c;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9055cde8 gfx1250=1;e9333ab5;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=39267695 gfx1251=1;59255c10;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6159b13d gfx1310=1;f0ee1788;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=2bfe7aea gfx900=1;cdc89336;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6821c4b6 gfx902=1;2158fcf8;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bf2f78c7 gfx904=1;71fcd75a;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=baa0928f gfx906=1;f38ad290;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=c0d41383 gfx909=1;3bf4907e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=0bd0fefb gfx90c=1;a7b689fd;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=799e9109 gfx942=1;f465166a;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=5fc33136 gfx950=1;890f5d4a;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9b35c3fd own/ gfx1010=2;380c0182;objects.sha256=null;objects.size=null gfx1011=2;1b71f7a5 gfx1012=2;07ae5cf3 gfx1013=2;8cd4f291 gfx1030=2;5ed17f69 gfx1031=2;268656c3 gfx1032=2;3ce29304 gfx1033=2;50c33142 gfx1034=2;b337f080 gfx1035=2;8d92c12f gfx1036=2;260f5e4a gfx1100=2;a191f6ee gfx1101=2;486341a9 gfx1102=2;ad8cc6be gfx1103=2;493037c4 gfx1150=2;0936b62e gfx1151=2;99d85b99 gfx1152=2;7b82c47b gfx1153=;8eb90859;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null gfx1154=;09caee76 gfx1170=;75aca3f0 gfx1171=5;b552325e gfx1172=5;3a1a9d34 gfx1200=2;ba44a0c4;objects.sha256=null;objects.size=null gfx1201=2;4dac0132 gfx1250=5;a4cc8861;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null gfx1250-strict=5;d55269a3 gfx1251=5;406c5d00 gfx1310=5;d871ce54 gfx600=2;9c511acb;objects.sha256=null;objects.size=null gfx601=2;aced4809 gfx602=2;ee009d70 gfx700=2;39ac05ab gfx701=2;0c038276 gfx702=2;09123c20 gfx703=2;974bb93b gfx704=2;247a81e8 gfx705=2;a0c723ef gfx801=2;1942807b gfx802=2;70ea2f6f gfx803=2;5d912fde gfx805=2;a74c05db gfx810=2;ad5082b7 gfx900=2;bf8f5764 gfx902=2;36427b76 gfx904=2;3ccbd20d gfx906=2;7e0223f3 gfx908=2;af2d4a97 gfx909=2;72e28298 gfx90a=2;23d5ee1d gfx90c=2;02879231 gfx940=2;fd74581e gfx941=2;d9cf4045 gfx942=2;e01a3bd1 gfx950=5;60ef8955;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null spelt/ alias amdgpu=;57d1548d;objects.sha256=null;objects.size=null features-reversed hcc=;4895eb04;objects.load.verdict="no";objects.sha256=null;objects.size=null hip implied-processor=7;425ea8f1;objects.sha256=null;objects.size=null llvm-environment major-subarch=7;c625368d minor-subarch=7;a8431eac plus-form=;63691fab;objects.load.verdict="no";objects.sha256=null;objects.size=null three-fields trailing-hyphen unknown-environment
    magic-inside: payload
    payload: bitcode bitcode-keeps-its-target bundle/bitcode/ packed padded reversed bundle/code-with-magics/ packed padded reversed bundle/code/ packed padded reversed bundle/ends-in-zeros/ packed padded reversed bundle/magics/ packed padded reversed bundle/no-section-table/ packed padded reversed bundle/section-after-table/ packed padded reversed bundle/zeros-after-table/ packed padded reversed compressed/v1-zlib/ code ends-in-zeros magics compressed/v1-zstd/ code ends-in-zeros magics compressed/v2-zlib/ code ends-in-zeros magics compressed/v2-zstd/ code ends-in-zeros magics ./ control elf-for-another-machine has-no-offset-when-compressed holds-each-magic keeps-its-zeros large not-cut-at-magic/ bundle ccob elf offload ./ nothing-for-amdgpu plain-spirv ptx sections/elf-object/ bitcode ends-in-zeros ./ spirv text-for-amdgpu text/ crlf=;738da5aa;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx1100\r";objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" long marked plain wrapping-offset/ bundle=11;4907f224;crash
    plus-form: entry-keeps-target
    respelt-entry: amdgpu=7;14bdccdd;objects.sha256=null;objects.size=null hcc=;19c85b89 implied=7;9bf8d15b implied-without-features=7;d8f3a5cf oldest-hcc=;d3bab181 opencl-env trailing-hyphen unknown-env
    sections: elf-object
    subarch-note: conflict/ amdgcn~ amdgcn-with-env~ amdgpu~ amdgpu-with-env~ match/ amdgcn amdgcn-with-env amdgpu amdgpu-with-env
    text: all-at-once=;e077e525;objects.length=1 blank-lines byte-order-mark crlf=;11e39564;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906:xnack-\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" hash long semicolon slashes trimmed=;87f060c6;objects.length=1
    truncated: ccob-stream entry-table=10;59801b21;status="no-code" last-payload=11;898bf67e;crash only-payload=9;47a8b45b;status="no-code"
    version: future-beside-current~
