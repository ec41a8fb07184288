# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: clang-offload-bundler 14.0.6
level: should
claims: inspect,bundle,text-bundle,bundle-sections,notices-container,host-entries,bundle-id,payload,versions
failures:
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input with the damage of `notices-container`
  cases:
  - altered/bundles/cut-inside-an-id
  - cut/bundle-100
  - cut/bundle-400
  more: 63
  id: 1
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  summary: crashes on some inputs under `bundle.entry-in-bounds`, saying 'clang-offload-bundler-14[0x405471]'
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/plain/offset-past-end
  more: 31
  id: 2
- reason: It adds an offset and a size without a check for overflow.
  cause: wrong
  summary: crashes on every input with defect `wrapping-size`, saying 'clang-offload-bundler-14[0x405471]'
  cases:
  - damaged-entry/plain/wrapping-size
  - damaged-kind/amd-spirv/alone/wrapping-size
  - damaged-kind/amd-spirv/first/wrapping-size
  more: 17
  id: 3
- reason: Sub-architectures are newer than this release.
  cause: older
  summary: gives no `size` for every `amdgpu` triple
  cases:
  - bundle/second-id/subarch
  - corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14
  - respelt-entry/amdgpu
  more: 2
  id: 4
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: accepts every input with the damage of `notices-container`
  cases:
  - altered/text/second-start-cut
  - altered/text/start-made-an-end
  - damaged-text/no-first-end
  more: 1
  id: 5
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: crashes on every input with defect `wrapping-size`, saying 'clang-offload-bundler-14[0x405471]'
  cases:
  - cut/text-100
  - cut/text-400
- reason: Without the last end marker, it lists the last entry for ever.
  cause: wrong
  summary: 'gives no outcome for some inputs under `text.end-marker`: printed over 64 MiB'
  cases:
  - cut/text-900
  - damaged-text/no-last-end
- reason: It does not know the kind hcc.
  cause: by-design
  summary: gives no `size` for every input with kind `hcc`
  cases:
  - respelt-entry/hcc
  - respelt-entry/oldest-hcc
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
  summary: accepts every input with the damage of `notices-container`
  cases:
  - high-bits/entry-offset/minus-2
- reason: It keeps entries in a map, so it lists equal IDs once.
  cause: by-design
  summary: lists too few entries of most inputs with quirks `trimmed`, and some others
  cases:
  - bundle/equal-ids/as-written
- reason: It lists sections by their names, and does not check their bounds.
  cause: by-design
  summary: accepts every input with the damage of `notices-container`
  cases:
  - altered/host/entry-section-too-long
record:
  claims: inspect,bundle,text-bundle,bundle-sections,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,host-entries,bundle-id,payload,notices-container
  cases:
    agreement: v2/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v3/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v5/ id-any.note-any.flags-other~ id-any.note-off.flags-on~ id-any.note-off.flags-other~ id-any.note-on.flags-off~ id-any.note-on.flags-other~ id-any.note-other.flags-any~ id-any.note-other.flags-off~ id-any.note-other.flags-on~ id-any.note-other.flags-other~ id-off.note-any.flags-on~ id-off.note-any.flags-other~ id-off.note-off.flags-on~ id-off.note-off.flags-other~ id-off.note-on.flags-any~ id-off.note-on.flags-off~ id-off.note-on.flags-on~ id-off.note-on.flags-other~ id-off.note-other.flags-any~ id-off.note-other.flags-off~ id-off.note-other.flags-on~ id-off.note-other.flags-other~ id-on.note-any.flags-off~ id-on.note-any.flags-other~ id-on.note-off.flags-any~ id-on.note-off.flags-off~ id-on.note-off.flags-on~ id-on.note-off.flags-other~ id-on.note-on.flags-off~ id-on.note-on.flags-other~ id-on.note-other.flags-any~ id-on.note-other.flags-off~ id-on.note-other.flags-on~ id-on.note-other.flags-other~ id-other.note-any.flags-any~ id-other.note-any.flags-off~ id-other.note-any.flags-on~ id-other.note-any.flags-other~ id-other.note-off.flags-any~ id-other.note-off.flags-off~ id-other.note-off.flags-on~ id-other.note-off.flags-other~ id-other.note-on.flags-any~ id-other.note-on.flags-off~ id-other.note-on.flags-on~ id-other.note-on.flags-other~ id-other.note-other.flags-any~ id-other.note-other.flags-off~ id-other.note-other.flags-on~
    altered: bundles/ cut-inside-an-id=;5e8593ff;status="no-code" host/ entry-section-too-long=;2b9a5403;status="complete" text/ second-start-cut=;acbbc3b5 start-made-an-end=;4c69aed0
    beside: object/ broken-yaml~ cut-isa-note~ deep-metadata~ entry-before-code~ entry-past-code~ entry-unaligned~ no-loadable-segment~ program-headers-past-end~ repeated-key~ segment-larger-in-file~ segment-misaligned~ segment-odd-alignment~ segments-overlap~ wrong-element~ wrong-type~
    bundle: equal-ids/ as-written=;0c0e82dc;objects.length=1 by-alias by-kind every-entry/ paged reversed unaligned host/ absent alone last three-fields two-hyphens with-an-object with-bitcode ./ other-kinds-are-not-equal second-id/ environment subarch=;e2077023;objects.sha256=null;objects.size=null system unknown-environment ./ table-order
    bundled: v3/ gfx1010 gfx1010-xnack-on gfx1011 gfx1011-xnack-on gfx1012 gfx1012-xnack-on gfx1013 gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154 gfx1170 gfx1171 gfx1172 gfx1200 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx1310 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on gfx900 gfx900-xnack-on gfx902 gfx902-xnack-on gfx904 gfx904-xnack-on gfx906 gfx906-sramecc-on gfx906-sramecc-on-xnack-on gfx906-xnack-on gfx908 gfx908-sramecc-on gfx908-sramecc-on-xnack-on gfx908-xnack-on gfx909 gfx909-xnack-on gfx90a gfx90a-sramecc-on gfx90a-sramecc-on-xnack-on gfx90a-xnack-on gfx90c gfx90c-xnack-on gfx940 gfx940-sramecc-on gfx940-sramecc-on-xnack-on gfx940-xnack-on gfx941 gfx941-sramecc-on gfx941-sramecc-on-xnack-on gfx941-xnack-on gfx942 gfx942-sramecc-on gfx942-sramecc-on-xnack-on gfx942-xnack-on gfx950 gfx950-sramecc-on gfx950-sramecc-on-xnack-on gfx950-xnack-on v4/ gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154 gfx1170 gfx1171 gfx1172 gfx1200 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx1310 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940 gfx940-sramecc-off gfx940-sramecc-off-xnack-off gfx940-sramecc-off-xnack-on gfx940-sramecc-on gfx940-sramecc-on-xnack-off gfx940-sramecc-on-xnack-on gfx940-xnack-off gfx940-xnack-on gfx941 gfx941-sramecc-off gfx941-sramecc-off-xnack-off gfx941-sramecc-off-xnack-on gfx941-sramecc-on gfx941-sramecc-on-xnack-off gfx941-sramecc-on-xnack-on gfx941-xnack-off gfx941-xnack-on gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950 gfx950-sramecc-off gfx950-sramecc-off-xnack-off gfx950-sramecc-off-xnack-on gfx950-sramecc-on gfx950-sramecc-on-xnack-off gfx950-sramecc-on-xnack-on gfx950-xnack-off gfx950-xnack-on
    corpus: bundle-bitcode-llvm19 bundle-id-says-gfx1100-payload-gfx900-llvm22~ bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-colon-form-llvm14 bundle-v3-plus-form-llvm14 bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v5-xnack-pair-llvm19 bundle-v6-amdgpu-subarch-ids-patched-llvm14=;24bc4efa;objects.size=null;objects.size=null bundle-v6-generic-llvm22 rdc-sections-llvm14 rdc-sections-llvm22 text-bundle-asm-llvm19 text-bundle-preprocessed-llvm22
    corpus-payloads: bundle-bitcode-llvm19 bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-single-dash-llvm11 bundle-v4-llvm14 bundle-v6-generic-llvm22
    cut: bundle-100=;56e5a8db;status="no-code" bundle-19~ bundle-20~ bundle-400=;7b0cd9fc bundle-63=1;0480e2e6 bundle-64=1;3e7cb145 bundle-900=1;e48d4788 text-100=;81a0bda3;crash text-19~ text-20~ text-400=;c42648de text-63=1;3aa676a8;status="no-code" text-64=1;163248c2 text-900=;8410aca8;protocol-error
    damaged-bundle: alone/ cut-count=1;b0f89075;status="no-code" cut-id=1;4344ee52 cut-magic~ cut-payload=;aadb05fd;crash cut-record=1;b04075e8;status="no-code" huge-count=;4464a588;crash huge-id-length=1;5e37013e;status="no-code"
    damaged-entry: plain/ offset-past-end=;cf9cb019;crash overlaps-next~ overlaps-table~ size-past-end=2;ba7ddf33 wrapping-size=;a3c5dd37
    damaged-kind: amd-spirv/alone/ cut-payload=1;0f636953;status="no-code" offset-past-end=1;5047ae4f overlaps-table~ size-past-end=1;1eeaca35 wrapping-offset=1;5ecce1f5 wrapping-size=;2736760f;crash amd-spirv/first/ offset-past-end=1;4c3b4191;status="no-code" overlaps-table~ size-past-end=1;3bda0b2c wrapping-offset=1;88d383ac wrapping-size=;a079aea9;crash amd-spirv/last/ cut-payload=2;e78f9e76 offset-past-end=2;731f86e9 overlaps-table~ size-past-end=2;73b60a45 wrapping-offset=2;f3a7ef13 wrapping-size=3;d1d07a92 amd-spirv/ overlaps-next~ bitcode/alone/ cut-payload=1;2fce5ea4;status="no-code" offset-past-end=1;1876ef38 overlaps-table~ size-past-end=1;6ef74149 wrapping-offset=1;514a428c wrapping-size=3;0f3c1927;crash bitcode/first/ offset-past-end=1;fc8411a2;status="no-code" overlaps-table~ size-past-end=1;217be1ab wrapping-offset=1;b090a654 wrapping-size=3;d5ff5336;crash bitcode/last/ cut-payload=2;cc61ea05 offset-past-end=2;f5b4e0ee overlaps-table~ size-past-end=2;cfc508e9 wrapping-offset=2;1f234e2f wrapping-size=3;6905a26a bitcode/ overlaps-next~ code/alone/ offset-past-end=1;2434fa6a;status="no-code" overlaps-table~ size-past-end=1;6c43ac8b wrapping-offset=1;d71fbbf7 wrapping-size=3;86ccac2c;crash code/first/ offset-past-end=1;c24dad14;status="no-code" overlaps-table~ size-past-end=1;e2ef9334 wrapping-offset=1;fc2bdc14 wrapping-size=3;e2a85918;crash code/last/ offset-past-end=2;4e6b033f overlaps-table~ size-past-end=2;ce3862fe wrapping-offset=2;4c12e3e1 wrapping-size=3;d5c2d56b host/alone/ cut-payload=1;269eca39;status="no-code" offset-past-end=1;eb4420b7 overlaps-table~ size-past-end=1;64437024 wrapping-offset=1;7cf3ca9b wrapping-size=3;fb339d0a;crash host/first/ offset-past-end=1;365a209b;status="no-code" overlaps-table~ size-past-end=1;2823e85c wrapping-offset=1;1231ece2 wrapping-size=3;4d142442;crash host/last/ cut-payload=2;9e6cef39 offset-past-end=2;bfc05792 overlaps-table~ size-past-end=2;82a5c5ba wrapping-offset=2;877168c5 wrapping-size=3;eb6befd3 host/ overlaps-next~ ptx/alone/ cut-payload=1;1e53cab2;status="no-code" offset-past-end=1;b8f9c62a overlaps-table~ size-past-end=1;a0931456 wrapping-offset=1;99189c63 wrapping-size=3;18ac2a7c;crash ptx/first/ offset-past-end=1;6175aad0;status="no-code" overlaps-table~ size-past-end=1;6c1f93cc wrapping-offset=1;a88e7dd1 wrapping-size=3;466604c1;crash ptx/last/ cut-payload=2;e380d230 offset-past-end=2;332eb714 overlaps-table~ size-past-end=2;abb0abd0 wrapping-offset=2;e15ad8e1 wrapping-size=3;866c6a8b ptx/ overlaps-next~ spirv/alone/ cut-payload=1;aaabc910;status="no-code" offset-past-end=1;1d74a978 overlaps-table~ size-past-end=1;a635a50b wrapping-offset=1;e50f03ca wrapping-size=3;643393e1;crash spirv/first/ offset-past-end=1;c660482d;status="no-code" overlaps-table~ size-past-end=1;e10ec59b wrapping-offset=1;13659f4d wrapping-size=3;a3fb3540;crash spirv/last/ cut-payload=2;b70198df offset-past-end=2;8c7ea90d overlaps-table~ size-past-end=2;38be53c9 wrapping-offset=2;b7253f85 wrapping-size=3;800f4bcc spirv/ overlaps-next~
    damaged-object: between-others/ big-endian~ code-past-end~ cut-header~ cut-metadata~ cut-section-table~ elf32~ huge-kernel-count~ long-note~ long-note-name~ missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end~ repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~
    damaged-text: no-first-end=;37f7be52;status="complete" no-last-end=;47a46add;protocol-error other-end=5;192a9e00;status="complete"
    declared: invalid-id-keeps-payload~ v3/ other-processor-supplies-nothing~ plus-against-clear-bit~ v4/ flags-name-another~ generic-is-another~ id-against-code~ note-against-flags~
    high-bits: empty-entry-count/ minus-2=1;1f6a3768;status="no-code" top-bit=1;2fca93ae upper-half=1;1fca3adb entry-count/ minus-2=2;81548f14;crash top-bit=2;95035e7c upper-half=2;4eb90ec3 entry-id-length/ minus-2=2;0bae4f9c top-bit=1;749a1cf2;status="no-code" upper-half=1;60ad516a entry-offset/ minus-2=;8b121d71;status="complete" top-bit=1;1a290f83;status="no-code" upper-half=1;0dc2521c entry-size/ minus-2=3;207aac21;crash top-bit=1;53245e97;status="no-code" upper-half=1;fdc6f511 first-id-length/ minus-2=2;a9cc2c37;crash top-bit=1;07cd4047;status="no-code" upper-half=1;7a3ff3e8
    invalid-declaration: entry-no-sign~ entry-other-subarch~ entry-other-vendor~ entry-repeated~ entry-unknown-subarch~ entry-unsupported~ entry-upper-case~
    limit: long-id~ repetitive-entry/ digits~ features~ fields~ hyphens~ ./ shared-payload~
    magic-inside: payload
    payload: bitcode bitcode-keeps-its-target bundle/bitcode/ packed padded reversed bundle/code-with-magics/ packed padded reversed bundle/code/ packed padded reversed bundle/ends-in-zeros/ packed padded reversed bundle/magics/ packed padded reversed bundle/no-section-table/ packed padded reversed bundle/section-after-table/ packed padded reversed bundle/zeros-after-table/ packed padded reversed ./ control elf-for-another-machine holds-each-magic keeps-its-zeros large not-cut-at-magic/ bundle ccob elf offload ./ nothing-for-amdgpu plain-spirv ptx sections/elf-object/ bitcode ends-in-zeros ./ spirv text-for-amdgpu text/ crlf=;17ae9ea4;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx1100\r";objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" long marked plain wrapping-offset/ bundle=2;4784328b;crash
    plus-form: entry-keeps-target
    respelt-entry: amdgpu=;1b42096b;objects.sha256=null;objects.size=null hcc=;457f5b7c implied=4;4eb56007 implied-without-features=4;bc811b8e oldest-hcc=;3072f6d3 opencl-env trailing-hyphen unknown-env
    sections: elf-object
    size: entries/ 127 128 14-more 15-more 255 256 26-more 298-more 31-more table-past-a-page id/ 127 128 255 256 32767 32768 65535 65536 large-object/ 32768 65536 offset/ 127 128 255 256 32767 32768 65535 65536 payload/ 127 128 255 256 32767 32768 65535 65536 repeated/ payload sections/ 32768 65536
    subarch-note: conflict/ amdgcn~ amdgcn-with-env~ amdgpu~ amdgpu-with-env~ match/ amdgcn amdgcn-with-env amdgpu amdgpu-with-env
    text: all-at-once=;e077e525;objects.length=1 blank-lines byte-order-mark crlf=;11e39564;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906:xnack-\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" hash long semicolon slashes trimmed=;87f060c6;objects.length=1
    truncated: entry-table=1;59801b21;status="no-code" last-payload=2;702fd5ab;crash only-payload=1;f9130122;status="no-code"
    version: future-beside-current~
