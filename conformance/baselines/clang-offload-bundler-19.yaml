# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: clang-offload-bundler 19.1.7
level: should
claims: inspect,bundle,text-bundle,bundle-sections,notices-container,host-entries,bundle-id,payload,versions,ccob1,notices-hash,ccob2,device,load-choice
failures:
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: gives no `size` for nearly every unknown processor, nearly every input for `gfx1250-strict` or `gfx950`
  cases:
  - bundled/v3/gfx1250-strict
  - bundled/v3/gfx950
  - bundled/v4/gfx1250-strict
  more: 54
  id: 1
- reason: It compares processors by name, and does not take generic code for a member of the family.
  cause: by-design
  summary: gets `load.verdict` wrong for most inputs under `flags.features-fit`, and some others
  cases:
  - load/generic-alone
  - load/generic-gfx900
  - load/generic-lacks-sramecc
  more: 36
  id: 2
- reason: Asked for any generic processor, it serves the first generic entry. Nor does it take generic code for a member of the family.
  cause: wrong
  summary: gets `load.verdict` wrong for most inputs under `flags.features-fit`, and some others
  cases:
  - loading/own-family/gfx1010
  - loading/own-family/gfx1011
  - loading/own-family/gfx1012
  more: 33
  id: 3
- reason: It appends a hyphen to an ID in the plus form, and so misses an entry that it lists.
  cause: wrong
  summary: gives no `size` for every target in the plus form
  cases:
  - bundled/v3/gfx1010-xnack-on
  - bundled/v3/gfx1011-xnack-on
  - bundled/v3/gfx1012-xnack-on
  more: 30
  id: 4
- reason: It cannot extract an entry whose processor it does not know.
  cause: older
  summary: gives no `size` for some inputs
  cases:
  - bundled/v3/gfx1153
  - bundled/v3/gfx1154
  - bundled/v3/gfx1170
  more: 13
  id: 5
- reason: The processor is newer than this release.
  cause: older
  summary: gives no `size` for nearly every unknown processor, nearly every input for `gfx1250-strict` or `gfx950`
  cases:
  - loading/own/gfx1153
  - loading/own/gfx1154
  - loading/own/gfx1170
  more: 7
  id: 6
- reason: Of two entries whose triples it takes for the same, it serves only the first.
  cause: by-design
  summary: gets `size` wrong for most inputs for `gfx12-generic`, and some others
  cases:
  - bundle/second-id/environment
  - bundle/second-id/unknown-environment
  - loading/not-generic/gfx1010
  more: 7
  id: 7
- reason: Sub-architectures are newer than this release.
  cause: older
  summary: gives no `size` for every `amdgpu` triple
  cases:
  - bundle/second-id/subarch
  - corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14
  - loading/spelt/amdgpu
  more: 6
  id: 8
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts some inputs that break `ccob.total-size`
  cases:
  - altered/ccob/total-ends-in-the-stream
  - altered/ccob/total-is-the-header
  - altered/ccob/total-one-too-large
  more: 5
  id: 9
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `bundle.entry-in-bounds`
  cases:
  - cut/bundle-100
  - cut/bundle-400
  - cut/bundle-63
  more: 3
  id: 10
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `bundle.table-in-bounds`
  cases:
  - altered/bundles/cut-inside-an-id
  - damaged-bundle/alone/cut-count
  - damaged-bundle/alone/cut-id
  more: 3
  id: 11
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  summary: 'crashes on some inputs under `bundle.entry-in-bounds`: ended with signal: 11 (SIGSEGV)'
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/plain/offset-past-end
  more: 3
  id: 12
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts some inputs that break `ccob.inflated-size`
  cases:
  - altered/ccob/inflated-100-mb
  - altered/ccob/inflated-far-too-large
  - damaged-ccob/v1-zlib/inflated-too-large
  more: 3
  id: 13
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: accepts every input that breaks `text.end-marker`
  cases:
  - altered/text/start-made-an-end
  - cut/text-100
  - cut/text-400
  more: 2
  id: 14
- reason: It does not verify the hash of a compressed bundle.
  cause: wrong
  summary: accepts every input with the damage of `notices-hash`
  cases:
  - altered/ccob/hash
  - damaged-ccob/v1-zlib/wrong-hash
  - damaged-ccob/v1-zstd/wrong-hash
  more: 2
  id: 15
- reason: For compressed data that is no bundle it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts some inputs that break `ccob.stream`
  cases:
  - damaged-ccob/v1-zlib/not-a-bundle
  - damaged-ccob/v1-zstd/not-a-bundle
  - damaged-ccob/v2-zlib/not-a-bundle
  more: 1
  id: 16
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
  summary: lists too few entries of most inputs with quirks `trimmed`, and some others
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
  summary: lists too few entries of most inputs with quirks `trimmed`, and some others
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
    altered: bundles/ cut-inside-an-id=;5e8593ff;status="no-code" ccob/ hash=;42db3baa;status="complete" inflated-0 inflated-100-mb=;04ff4b05 inflated-far-too-large=;04ff4b05 total-ends-in-the-stream=;fbf83e70 total-is-the-header=;fbf83e70 total-one-too-large=;fbf83e70 total-one-too-small=9;fbf83e70 version-0 host/ entry-section-too-long=;2b9a5403 text/ second-start-cut=;acbbc3b5 start-made-an-end=;4c69aed0
    bundle: equal-ids/ as-written=;0c0e82dc;objects.length=1 by-alias by-kind every-entry/ paged reversed unaligned host/ absent alone last three-fields two-hyphens with-an-object with-bitcode ./ other-kinds-are-not-equal second-id/ environment=;e6b016d8;objects.sha256=other;objects.size=4576 subarch=;3eb0928c;objects.sha256=null;objects.size=null system unknown-environment=;f4e377df;objects.sha256=other;objects.size=4496 ./ table-order
    bundled: v3/ gfx1010 gfx1010-xnack-on=;3053e14e;objects.sha256=null;objects.size=null gfx1011 gfx1011-xnack-on=;920863c7 gfx1012 gfx1012-xnack-on=;6433f8c4 gfx1013 gfx1013-xnack-on=4;220c4e2b gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=;1c07602e gfx1154=;31ea2e4d gfx1170=;75c10846 gfx1171=5;e7ea5c7a gfx1172=5;c906f2a8 gfx1200 gfx1201 gfx1250=5;1dc24f2b gfx1250-strict=;e22d6b97 gfx1251=5;138e8e12 gfx1310=5;6970702b gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on=4;87b6a451 gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on=4;21a0230b gfx900 gfx900-xnack-on=4;b37fa679 gfx902 gfx902-xnack-on=4;b131c339 gfx904 gfx904-xnack-on=4;652d783d gfx906 gfx906-sramecc-on=4;0f887ade gfx906-sramecc-on-xnack-on=4;2d207d56 gfx906-xnack-on=4;32f8c9d0 gfx908 gfx908-sramecc-on=4;dd81ea7f gfx908-sramecc-on-xnack-on=4;47000f9d gfx908-xnack-on=4;ba42901c gfx909 gfx909-xnack-on=4;db81f8ef gfx90a gfx90a-sramecc-on=4;0042d32f gfx90a-sramecc-on-xnack-on=4;4f5dbd71 gfx90a-xnack-on=4;57de9efa gfx90c gfx90c-xnack-on=4;2cd96c3f gfx940 gfx940-sramecc-on=4;c18658f7 gfx940-sramecc-on-xnack-on=4;db00972a gfx940-xnack-on=4;522d38a0 gfx941 gfx941-sramecc-on=4;a0b1b1e6 gfx941-sramecc-on-xnack-on=4;e8fabe07 gfx941-xnack-on=4;1def9979 gfx942 gfx942-sramecc-on=4;98a02b9d gfx942-sramecc-on-xnack-on=4;cf61c967 gfx942-xnack-on=4;457c248c gfx950=;ab987ffc gfx950-sramecc-on=4;7a5986e6 gfx950-sramecc-on-xnack-on=4;d3b73d97 gfx950-xnack-on=4;322f993d v4/ gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153=5;39828977 gfx1154=5;706af37d gfx1170=5;eb9f9b08 gfx1171=5;d63882f1 gfx1172=5;0efe57fb gfx1200 gfx1201 gfx1250=5;ff85df5d gfx1250-strict=;d312ffb9 gfx1251=5;9244bf22 gfx1310=5;51d3b707 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940 gfx940-sramecc-off gfx940-sramecc-off-xnack-off gfx940-sramecc-off-xnack-on gfx940-sramecc-on gfx940-sramecc-on-xnack-off gfx940-sramecc-on-xnack-on gfx940-xnack-off gfx940-xnack-on gfx941 gfx941-sramecc-off gfx941-sramecc-off-xnack-off gfx941-sramecc-off-xnack-on gfx941-sramecc-on gfx941-sramecc-on-xnack-off gfx941-sramecc-on-xnack-on gfx941-xnack-off gfx941-xnack-on gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950=1;87bdd206 gfx950-sramecc-off=1;f90af43a gfx950-sramecc-off-xnack-off=1;f1719f3b gfx950-sramecc-off-xnack-on=1;870b20db gfx950-sramecc-on=1;7975ea5c gfx950-sramecc-on-xnack-off=1;e01616d9 gfx950-sramecc-on-xnack-on=1;573035dd gfx950-xnack-off=1;70205306 gfx950-xnack-on=1;295bdb6f
    ccob: v1-zlib v1-zstd v2-zlib v2-zstd
    corpus: bundle-bitcode-llvm19 bundle-id-says-gfx1100-payload-gfx900-llvm22~ bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-colon-form-llvm14 bundle-v3-plus-form-llvm14=4;455feda3;objects.size=null;objects.size=null bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v5-xnack-pair-llvm19 bundle-v6-amdgpu-subarch-ids-patched-llvm14=;24bc4efa bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19 rdc-sections-llvm14 rdc-sections-llvm22 text-bundle-asm-llvm19 text-bundle-preprocessed-llvm22
    corpus-payloads: bundle-bitcode-llvm19 bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19
    cut: bundle-100=;56e5a8db;status="no-code" bundle-19~ bundle-20~ bundle-400=;7b0cd9fc bundle-63=;0480e2e6 bundle-64=10;3e7cb145 bundle-900=10;e48d4788 ccob1-100 ccob1-19=;fbf83e70 ccob1-20=;fbf83e70 ccob1-400 ccob1-63 ccob1-64 ccob1-900 text-100=;81a0bda3;status="complete" text-19~ text-20~ text-400=;c42648de text-63=;3aa676a8;status="no-code" text-64=;163248c2 text-900=;8410aca8;protocol-error
    damaged-bundle: alone/ cut-count=;b0f89075;status="no-code" cut-id=;4344ee52 cut-magic~ cut-payload=;aadb05fd;crash cut-record=11;b04075e8;status="no-code" huge-count=;4464a588;crash huge-id-length=11;5e37013e;status="no-code"
    damaged-ccob: v1-zlib/ broken-stream cut-stream inflated-too-large=;fbf83e70;status="complete" inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v1-zstd/ broken-stream cut-stream inflated-too-large=13;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v2-zlib/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=13;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" total-too-large=9;fbf83e70;status="complete" total-too-small=9;fbf83e70 unknown-method wrong-hash=15;f34001bb v2-zstd/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=13;fbf83e70 inflated-too-small not-a-bundle=16;fbf83e70;status="no-code" total-too-large=9;fbf83e70;status="complete" total-too-small=9;fbf83e70 unknown-method wrong-hash=15;f34001bb ./ version-4
    damaged-entry: plain/ offset-past-end=;1e6c21eb;crash overlaps-next~ overlaps-table~ size-past-end=12;27bc2c49 wrapping-size=;8999b46d;status="complete"
    damaged-object: between-others/ big-endian~ code-past-end~ cut-header~ cut-metadata~ cut-section-table~ elf32~ huge-kernel-count~ long-note~ long-note-name~ missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end~ repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~
    damaged-text: no-first-end=14;8fed39b7;status="complete" no-last-end=;95cd67a8;protocol-error other-end=14;a2c9d1d3;status="complete"
    declared: invalid-id-keeps-payload~ v3/ other-processor-supplies-nothing~ plus-against-clear-bit~ v4/ flags-name-another~ generic-is-another~ id-against-code~ note-against-flags~
    invalid-declaration: entry-no-sign~ entry-other-subarch~ entry-other-vendor~ entry-repeated~ entry-unknown-subarch~ entry-unsupported~ entry-upper-case~
    limit: inflated-size-32~ long-id~ shared-payload~
    load: any-on-xnack-on beside-an-old-host-id generic-alone=;19c7ba7f;objects.load.verdict="no" generic-gfx900=;36c5fddb generic-lacks-sramecc=;4d2155a1 generic-not-gfx908 generic-not-gfx90a hip-kind hipv4-kind last-entry mislabelled~ newer-version~ no-entry sramecc-off three-fields xnack-off
    loading: features/ sramecc-any.xnack-any.on-both-off sramecc-any.xnack-any.on-both-on sramecc-any.xnack-any.on-sramecc-only sramecc-any.xnack-any.on-xnack-only sramecc-any.xnack-off.on-both-off sramecc-any.xnack-off.on-both-on sramecc-any.xnack-off.on-sramecc-only sramecc-any.xnack-off.on-xnack-only sramecc-any.xnack-on.on-both-off sramecc-any.xnack-on.on-both-on sramecc-any.xnack-on.on-sramecc-only sramecc-any.xnack-on.on-xnack-only sramecc-off.xnack-any.on-both-off sramecc-off.xnack-any.on-both-on sramecc-off.xnack-any.on-sramecc-only sramecc-off.xnack-any.on-xnack-only sramecc-off.xnack-off.on-both-off sramecc-off.xnack-off.on-both-on sramecc-off.xnack-off.on-sramecc-only sramecc-off.xnack-off.on-xnack-only sramecc-off.xnack-on.on-both-off sramecc-off.xnack-on.on-both-on sramecc-off.xnack-on.on-sramecc-only sramecc-off.xnack-on.on-xnack-only sramecc-on.xnack-any.on-both-off sramecc-on.xnack-any.on-both-on sramecc-on.xnack-any.on-sramecc-only sramecc-on.xnack-any.on-xnack-only sramecc-on.xnack-off.on-both-off sramecc-on.xnack-off.on-both-on sramecc-on.xnack-off.on-sramecc-only sramecc-on.xnack-off.on-xnack-only sramecc-on.xnack-on.on-both-off sramecc-on.xnack-on.on-both-on sramecc-on.xnack-on.on-sramecc-only sramecc-on.xnack-on.on-xnack-only generic/ gfx1010=2;9b1d3a9b;objects.load.verdict="no" gfx1011=2;70a8aa00 gfx1012=2;e2fe69f5 gfx1013=2;71a855b9 gfx1030=2;eb9c0559 gfx1031=2;9500f6af gfx1032=2;651ebe30 gfx1033=2;3d236984 gfx1034=2;2ca7c65d gfx1035=2;3beb2ca4 gfx1036=2;37e298ae gfx1100=2;5d7d61eb gfx1101=2;209fc7e2 gfx1102=2;efdaac1b gfx1103=2;b800a426 gfx1150=2;4080a4fb gfx1151=2;134900d3 gfx1152=2;c9501966 gfx1153=2;d6ffffd4 gfx1154=2;9f2bb0df gfx1170=2;cdbeceb7 gfx1171=2;f19d1a17 gfx1172=2;65a45f1b gfx1200=2;f433404f gfx1201=2;d0e26a81 gfx1250=2;9d40bdee gfx1251=2;229ef575 gfx1310=2;ec599582 gfx900=2;75e8b632 gfx902=2;12bed13a gfx904=2;194e96f4 gfx906=2;f85fcaa0 gfx909=2;8725a47f gfx90c=2;66fa4ed2 gfx942=2;a3a17aee gfx950=2;05fc56f8 not-generic/ gfx1010=;2544c0a2;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3800;objects.size=3800;objects.size=3800 gfx1170=7;8c8f20f0;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4856;objects.size=4856;objects.size=4856 gfx1250=7;a976db73;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4488;objects.size=4488;objects.size=4488 gfx803=7;7b4e79ed;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3448;objects.size=3448;objects.size=3448 gfx810=7;dd737c25;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=4912;objects.size=4912;objects.size=4912 gfx908=7;410d701f;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=3800;objects.size=3800;objects.size=3800 gfx90a=7;aa805a16;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=2632;objects.size=2632;objects.size=2632 gfx942=7;b55ce624;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.size=2768;objects.size=2768;objects.size=2768 own-family/ gfx1010=;7f1f785e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d27a3d62 gfx1011=;0f9ed6eb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=e27f3a5d gfx1012=;421944a9;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9f058858 gfx1013=3;078b00eb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=62fa05ac gfx1030=3;581a7341;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=56d6771c gfx1031=3;01039320;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6159b13d gfx1032=3;99a49b67;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=a219ff85 gfx1033=3;7d49b2f8;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=48a6e4b4 gfx1034=3;c87d134d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=1fc9e2ee gfx1035=3;4d1c8245;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=cc19f69c gfx1036=3;874f59ac;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=59ad44e6 gfx1100=3;fc82f393;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=39267695 gfx1101=3;922ef64f;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=45a01e39 gfx1102=3;14d08b9d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=63fb5c99 gfx1103=3;90dc2ca5;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bcb7e205 gfx1150=3;7479e73d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=b8c27f1f gfx1151=3;3befeb79;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d0022e1e gfx1152=3;36812cb3;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9a88ca98 gfx1153=3;8a7339d1;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=7b6256f9 gfx1154=3;9da0261b;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=050378c5 gfx1170=3;c814e5b1;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=3c80a711 gfx1171=3;27def151;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9a88ca98 gfx1172=3;4bf06ad2;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=d31b0c39 gfx1200=3;df0cf467;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=86efe354 gfx1201=3;6946fcfb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=9055cde8 gfx1250=3;c42cbf59;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=39267695 gfx1251=3;7ccdd894;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=3248a672 gfx1310=3;06bf6217;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=2bfe7aea gfx900=3;7cd64b75;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6821c4b6 gfx902=3;5b69af41;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=bf2f78c7 gfx904=3;692be719;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=6159b13d gfx906=3;e83c7d21;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=c0d41383 gfx909=3;871cb751;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=0bd0fefb gfx90c=3;0cb1ce06;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=799e9109 gfx942=3;205ef08e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=5fc33136 gfx950=3;d2d49975;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=207f9fb7 own/ gfx1010=1;4ec3006b;objects.sha256=null;objects.size=null gfx1011=1;119ddf79 gfx1012=1;75c5c698 gfx1013=1;d3605435 gfx1030=1;8b00984a gfx1031=1;df0cf938 gfx1032=1;708a7eb1 gfx1033=1;4cd994ec gfx1034=1;2a5225aa gfx1035=1;4bed9887 gfx1036=1;9557f4c8 gfx1100=1;e18fc738 gfx1101=1;bac5cd07 gfx1102=1;a34fc72b gfx1103=1;d6d0a103 gfx1150=1;d50b2ac4 gfx1151=1;80680a26 gfx1152=1;e693b3e3 gfx1153=;088289cd;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null gfx1154=;84b2c1ca gfx1170=;2217a4c2 gfx1171=6;4c1cc498 gfx1172=6;57bafb79 gfx1200=1;b670192d;objects.sha256=null;objects.size=null gfx1201=1;230d8537 gfx1250=6;61e3cdce;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null gfx1250-strict=6;d717fbb1 gfx1251=6;efbbb034 gfx1310=6;594ad920 gfx600=1;061a3ef3;objects.sha256=null;objects.size=null gfx601=1;83bf85a9 gfx602=1;7e8d3080 gfx700=1;279b1730 gfx701=1;4ca47f9a gfx702=1;37ca9fca gfx703=1;211176aa gfx704=1;c5e9dfce gfx705=1;b9489be8 gfx801=1;5eb3b251 gfx802=1;20e23147 gfx803=1;b95c705d gfx805=1;c352c872 gfx810=1;704b4f15 gfx900=1;1366f95d gfx902=1;bb437f74 gfx904=1;9d9e0c8e gfx906=1;39cfc4ff gfx908=1;20346668 gfx909=1;9718db93 gfx90a=1;3369f4f8 gfx90c=1;470ccea1 gfx940=1;5d21e14f gfx941=1;0f36aa5c gfx942=1;5d52919b gfx950=6;68c18e22;objects.load.verdict="no";objects.sha256=null;objects.sha256=null;objects.size=null;objects.size=null spelt/ alias amdgpu=;c725d772;objects.sha256=null;objects.size=null features-reversed hcc=;9afc4def;objects.load.verdict="no";objects.sha256=null;objects.size=null hip implied-processor=8;21dcfa2c;objects.sha256=null;objects.size=null llvm-environment major-subarch=8;a0c1745a minor-subarch=8;20c5c917 plus-form=;798bc8f3;objects.load.verdict="no";objects.sha256=null;objects.size=null three-fields trailing-hyphen unknown-environment
    magic-inside: payload
    payload: bitcode bitcode-keeps-its-target bundle/bitcode/ packed padded reversed bundle/code-with-magics/ packed padded reversed bundle/code/ packed padded reversed bundle/ends-in-zeros/ packed padded reversed bundle/magics/ packed padded reversed bundle/no-section-table/ packed padded reversed bundle/section-after-table/ packed padded reversed bundle/zeros-after-table/ packed padded reversed compressed/v1-zlib/ code ends-in-zeros magics compressed/v1-zstd/ code ends-in-zeros magics compressed/v2-zlib/ code ends-in-zeros magics compressed/v2-zstd/ code ends-in-zeros magics ./ control elf-for-another-machine has-no-offset-when-compressed holds-each-magic keeps-its-zeros large not-cut-at-magic/ bundle ccob elf offload ./ nothing-for-amdgpu plain-spirv ptx sections/elf-object/ bitcode ends-in-zeros ./ spirv text-for-amdgpu text/ crlf=;738da5aa;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx1100\r";objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" long marked plain wrapping-offset/ bundle=12;4bf9586c;crash
    plus-form: entry-keeps-target
    respelt-entry: amdgpu=8;eba06372;objects.sha256=null;objects.size=null hcc=;f2f03a20 implied=8;2216fbb2 implied-without-features=8;959f5c5d oldest-hcc=;7d48f0b8 opencl-env trailing-hyphen unknown-env
    sections: elf-object
    subarch-note: conflict/ amdgcn~ amdgcn-with-env~ amdgpu~ amdgpu-with-env~ match/ amdgcn amdgcn-with-env amdgpu amdgpu-with-env
    text: all-at-once=;e077e525;objects.length=1 blank-lines byte-order-mark crlf=;11e39564;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906:xnack-\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" hash long semicolon slashes trimmed=;87f060c6;objects.length=1
    truncated: ccob-stream entry-table=11;59801b21;status="no-code" last-payload=12;702fd5ab;crash only-payload=10;f9130122;status="no-code"
    version: future-beside-current~
