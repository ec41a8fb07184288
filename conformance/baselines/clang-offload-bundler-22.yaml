# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: clang-offload-bundler 22.1.8
level: should
claims: inspect,bundle,text-bundle,bundle-sections,notices-container,host-entries,bundle-id,payload,versions,ccob1,notices-hash,ccob2,device,load-choice,ccob3
failures:
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `bundle.entry-in-bounds`
  cases:
  - cut/bundle-100
  - cut/bundle-400
  - cut/bundle-63
  more: 48
  id: 1
- reason: Asked for a generic processor that it does not know, it serves another. Nor does it take generic code for a member of the family.
  cause: wrong
  summary: gets `load.verdict` wrong for most inputs under `target.generic-name`, and some others
  cases:
  - loading/own-family/gfx1010
  - loading/own-family/gfx1011
  - loading/own-family/gfx1012
  more: 33
  id: 2
- reason: It crashes on a table whose later entries, or their payloads, lie outside the file.
  cause: wrong
  summary: 'crashes on some inputs under `bundle.entry-in-bounds`: ended with signal: 11 (SIGSEGV)'
  cases:
  - damaged-bundle/alone/cut-payload
  - damaged-bundle/alone/huge-count
  - damaged-entry/compressed/offset-past-end
  more: 33
  id: 3
- reason: It compares processors by name, and does not take generic code for a member of the family.
  cause: by-design
  summary: gets `load.verdict` wrong for most inputs under `target.generic-name`, and some others
  cases:
  - load/generic-alone
  - load/generic-gfx900
  - load/generic-lacks-sramecc
  more: 32
  id: 4
- reason: It adds an offset and a size without a check for overflow.
  cause: wrong
  summary: accepts every input that breaks `bundle.entry-in-bounds`
  cases:
  - damaged-entry/compressed/wrapping-size
  - damaged-entry/plain/wrapping-size
  - damaged-kind/amd-spirv/alone/wrapping-size
  more: 19
  id: 5
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts some inputs that break `ccob.inflated-size`
  cases:
  - altered/ccob/inflated-100-mb
  - altered/ccob/inflated-far-too-large
  - damaged-ccob/v1-zlib/inflated-too-large
  more: 19
  id: 6
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts some inputs that break `ccob.total-size`
  cases:
  - altered/ccob/total-ends-in-the-stream
  - altered/ccob/total-is-the-header
  - altered/ccob/total-one-too-large
  more: 15
  id: 7
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `bundle.table-in-bounds`
  cases:
  - altered/bundles/cut-inside-an-id
  - damaged-bundle/alone/cut-count
  - damaged-bundle/alone/cut-id
  more: 10
  id: 8
- reason: It does not verify the hash of a compressed bundle.
  cause: wrong
  summary: accepts every input with the damage of `notices-hash`
  cases:
  - altered/ccob/hash
  - damaged-ccob/v1-zlib/wrong-hash
  - damaged-ccob/v1-zstd/wrong-hash
  more: 9
  id: 9
- reason: Sub-architectures are newer than this release.
  cause: older
  summary: gives no `size` for every `amdgpu` triple
  cases:
  - bundle/second-id/subarch
  - corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14
  - loading/spelt/amdgpu
  more: 6
  id: 10
- reason: Asked for a processor that it does not know, it serves any other that it does not know.
  cause: wrong
  summary: gets `load.verdict` wrong for most inputs under `target.generic-name`, and some others
  cases:
  - loading/own/gfx1154
  - loading/own/gfx1170
  - loading/own/gfx1171
  more: 5
  id: 11
- reason: For compressed data that is no bundle it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts some inputs that break `ccob.stream`
  cases:
  - damaged-ccob/v1-zlib/not-a-bundle
  - damaged-ccob/v1-zstd/not-a-bundle
  - damaged-ccob/v2-zlib/not-a-bundle
  more: 4
  id: 12
- reason: Asked for a processor that it does not know, it serves any other that it does not know.
  cause: wrong
  summary: gets `sha256` wrong for most inputs with entry count `128+` or `256+`, and some others
  cases:
  - size/entries/127
  - size/entries/128
  - size/entries/255
  more: 2
  id: 13
- reason: It allocates the inflated size that a header states, and aborts.
  cause: wrong
  summary: crashes on some inputs under `ccob.inflated-size`, saying 'Allocation failed'
  cases:
  - high-bits/ccob3-inflated-size/minus-2
  - high-bits/ccob3-inflated-size/top-bit
  - high-bits/zlib3-inflated-size/minus-2
  more: 2
  id: 14
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: accepts every input that breaks `text.end-marker`
  cases:
  - altered/text/start-made-an-end
  - cut/text-100
  - cut/text-400
  more: 2
  id: 15
- reason: It refuses to unbundle an entry that follows a host ID of three triple fields, as clang 14 writes it.
  cause: wrong
  summary: gives no `size` for some inputs
  cases:
  - corpus-payloads/bundle-v4-llvm14
  - corpus/bundle-v3-colon-form-llvm14
  - corpus/bundle-v4-llvm14
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `text.end-marker`
  cases:
  - cut/text-63
  - cut/text-64
- reason: It does not check the sizes in a compressed header.
  cause: wrong
  summary: accepts every input that breaks `limit.resources`
  cases:
  - limit/inflates-to-8-gib
  - limit/inflates-to-9-gib
- reason: It takes the processor after a three-field triple for the environment, and so misses the entry.
  cause: wrong
  summary: gets `load.verdict` wrong for most inputs under `target.generic-name`, and some others
  cases:
  - load/three-fields
  - loading/spelt/three-fields
- reason: Without the last end marker, it lists the last entry for ever.
  cause: wrong
  summary: 'gives no outcome for some inputs under `text.end-marker`: printed over 64 MiB'
  cases:
  - cut/text-900
  - damaged-text/no-last-end
- reason: It does not know the kind hcc.
  cause: by-design
  summary: gives no `size` for some inputs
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
- reason: Of two entries whose triples it takes for the same, it serves only the first.
  cause: by-design
  summary: gets `sha256` wrong for most inputs with entry count `128+` or `256+`, and some others
  cases:
  - bundle/second-id/environment
  - bundle/second-id/unknown-environment
- reason: For a bundle that is cut short it lists nothing, and exits with 0.
  cause: wrong
  summary: accepts some inputs that break `ccob.stream`
  cases:
  - cut/ccob1-20
- reason: It does not match end markers with start markers, and can drop an entry without a word.
  cause: wrong
  summary: accepts the only input that breaks `bundle.magic`
  cases:
  - altered/text/second-start-cut
- reason: It drops the environment of the ID that it is asked for, and so misses an entry that it lists.
  cause: wrong
  summary: gets `load.verdict` wrong for most inputs under `target.generic-name`, and some others
  cases:
  - loading/spelt/llvm-environment
- reason: It drops the environment of the ID that it is asked for, and so misses an entry that it lists.
  cause: wrong
  summary: gives no `size` for some inputs
  cases:
  - respelt-entry/opencl-env
- reason: It refuses to be asked for an ID of three triple fields, though it lists it.
  cause: wrong
  summary: gets `size` wrong for one input under `relocatable`
  cases:
  - corpus/bundle-v3-plus-form-llvm14
- reason: It refuses to be asked for an ID of three triple fields, though it lists it.
  cause: wrong
  summary: gives no `size` for some inputs
  cases:
  - corpus-payloads/bundle-v3-single-dash-llvm11
- reason: It refuses to unbundle an entry that follows a host ID of three triple fields, as clang 14 writes it.
  cause: wrong
  summary: gets `load.verdict` wrong for most inputs under `target.generic-name`, and some others
  cases:
  - load/beside-an-old-host-id
- reason: It compares processors as they are spelt.
  cause: by-design
  summary: gets `load.verdict` wrong for most inputs under `target.generic-name`, and some others
  cases:
  - loading/spelt/plus-form
- reason: It does not know the kind hcc.
  cause: by-design
  summary: gets `load.verdict` wrong for most inputs under `target.generic-name`, and some others
  cases:
  - loading/spelt/hcc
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
  claims: inspect,device,bundle,ccob1,ccob2,ccob3,text-bundle,bundle-sections,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,host-entries,bundle-id,load-choice,payload,notices-container,notices-hash
  cases:
    agreement: v2/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v3/ id-both-off.flags-both~ id-both-off.flags-sramecc~ id-both-off.flags-xnack~ id-plus-sramecc.flags-none~ id-plus-sramecc.flags-xnack~ id-plus-xnack.flags-none~ id-plus-xnack.flags-sramecc~ id-xnack-on.flags-none~ id-xnack-on.flags-sramecc~ v5/ id-any.note-any.flags-other~ id-any.note-off.flags-on~ id-any.note-off.flags-other~ id-any.note-on.flags-off~ id-any.note-on.flags-other~ id-any.note-other.flags-any~ id-any.note-other.flags-off~ id-any.note-other.flags-on~ id-any.note-other.flags-other~ id-off.note-any.flags-on~ id-off.note-any.flags-other~ id-off.note-off.flags-on~ id-off.note-off.flags-other~ id-off.note-on.flags-any~ id-off.note-on.flags-off~ id-off.note-on.flags-on~ id-off.note-on.flags-other~ id-off.note-other.flags-any~ id-off.note-other.flags-off~ id-off.note-other.flags-on~ id-off.note-other.flags-other~ id-on.note-any.flags-off~ id-on.note-any.flags-other~ id-on.note-off.flags-any~ id-on.note-off.flags-off~ id-on.note-off.flags-on~ id-on.note-off.flags-other~ id-on.note-on.flags-off~ id-on.note-on.flags-other~ id-on.note-other.flags-any~ id-on.note-other.flags-off~ id-on.note-other.flags-on~ id-on.note-other.flags-other~ id-other.note-any.flags-any~ id-other.note-any.flags-off~ id-other.note-any.flags-on~ id-other.note-any.flags-other~ id-other.note-off.flags-any~ id-other.note-off.flags-off~ id-other.note-off.flags-on~ id-other.note-off.flags-other~ id-other.note-on.flags-any~ id-other.note-on.flags-off~ id-other.note-on.flags-on~ id-other.note-on.flags-other~ id-other.note-other.flags-any~ id-other.note-other.flags-off~ id-other.note-other.flags-on~
    altered: bundles/ cut-inside-an-id=;5e8593ff;status="no-code" ccob/ hash=;42db3baa;status="complete" inflated-0 inflated-100-mb=;04ff4b05 inflated-far-too-large=;04ff4b05 total-ends-in-the-stream=;fbf83e70 total-is-the-header=;fbf83e70 total-one-too-large=;fbf83e70 total-one-too-small=7;fbf83e70 version-0 host/ entry-section-too-long=;2b9a5403 text/ second-start-cut=;acbbc3b5 start-made-an-end=;4c69aed0
    beside: compressed/ cut-metadata~ cut-section-table~ long-note~ object/ broken-yaml~ cut-isa-note~ deep-metadata~ entry-before-code~ entry-past-code~ entry-unaligned~ no-loadable-segment~ program-headers-past-end~ repeated-key~ segment-larger-in-file~ segment-misaligned~ segment-odd-alignment~ segments-overlap~ wrong-element~ wrong-type~
    bundle: equal-ids/ as-written=;0c0e82dc;objects.length=1 by-alias by-kind every-entry/ paged reversed unaligned host/ absent alone last three-fields two-hyphens with-an-object with-bitcode ./ other-kinds-are-not-equal second-id/ environment=;e6b016d8;objects.sha256=other;objects.size=4576 subarch=;3eb0928c;objects.sha256=null;objects.size=null system unknown-environment=;f4e377df;objects.sha256=other;objects.size=4496 ./ table-order
    bundled: v3/ gfx1010 gfx1010-xnack-on gfx1011 gfx1011-xnack-on gfx1012 gfx1012-xnack-on gfx1013 gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154 gfx1170 gfx1171 gfx1172 gfx1200 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx1310 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on gfx900 gfx900-xnack-on gfx902 gfx902-xnack-on gfx904 gfx904-xnack-on gfx906 gfx906-sramecc-on gfx906-sramecc-on-xnack-on gfx906-xnack-on gfx908 gfx908-sramecc-on gfx908-sramecc-on-xnack-on gfx908-xnack-on gfx909 gfx909-xnack-on gfx90a gfx90a-sramecc-on gfx90a-sramecc-on-xnack-on gfx90a-xnack-on gfx90c gfx90c-xnack-on gfx940 gfx940-sramecc-on gfx940-sramecc-on-xnack-on gfx940-xnack-on gfx941 gfx941-sramecc-on gfx941-sramecc-on-xnack-on gfx941-xnack-on gfx942 gfx942-sramecc-on gfx942-sramecc-on-xnack-on gfx942-xnack-on gfx950 gfx950-sramecc-on gfx950-sramecc-on-xnack-on gfx950-xnack-on v4/ gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154 gfx1170 gfx1171 gfx1172 gfx1200 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx1310 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940 gfx940-sramecc-off gfx940-sramecc-off-xnack-off gfx940-sramecc-off-xnack-on gfx940-sramecc-on gfx940-sramecc-on-xnack-off gfx940-sramecc-on-xnack-on gfx940-xnack-off gfx940-xnack-on gfx941 gfx941-sramecc-off gfx941-sramecc-off-xnack-off gfx941-sramecc-off-xnack-on gfx941-sramecc-on gfx941-sramecc-on-xnack-off gfx941-sramecc-on-xnack-on gfx941-xnack-off gfx941-xnack-on gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950 gfx950-sramecc-off gfx950-sramecc-off-xnack-off gfx950-sramecc-off-xnack-on gfx950-sramecc-on gfx950-sramecc-on-xnack-off gfx950-sramecc-on-xnack-on gfx950-xnack-off gfx950-xnack-on
    ccob: v1-zlib v1-zstd v2-zlib v2-zstd v3-zlib v3-zstd
    corpus: bundle-bitcode-llvm19 bundle-id-says-gfx1100-payload-gfx900-llvm22~ bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-colon-form-llvm14=;4eadb03e;objects.size=null;objects.size=null bundle-v3-plus-form-llvm14=;455feda3;objects.size=4392 bundle-v3-single-dash-llvm11 bundle-v4-llvm14=;6c353157;objects.size=null bundle-v5-xnack-pair-llvm19 bundle-v6-amdgpu-subarch-ids-patched-llvm14=;24bc4efa;objects.size=null;objects.size=null bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19 ccob3-zlib-llvm22 ccob3-zstd-llvm22 rdc-sections-llvm14 rdc-sections-llvm22 text-bundle-asm-llvm19 text-bundle-preprocessed-llvm22
    corpus-payloads: bundle-bitcode-llvm19 bundle-openmp-amd-and-ptx-llvm19 bundle-spirv-and-gfx900-llvm22 bundle-v3-single-dash-llvm11=;8646c619;objects.sha256=null;objects.size=null bundle-v4-llvm14=;0004c073 bundle-v6-generic-llvm22 ccob1-zstd-llvm18 ccob2-zlib-llvm22 ccob2-zstd-llvm19 ccob3-zlib-llvm22 ccob3-zstd-llvm22
    cut: bundle-100=;56e5a8db;status="no-code" bundle-19~ bundle-20~ bundle-400=;7b0cd9fc bundle-63=;0480e2e6 bundle-64=1;3e7cb145 bundle-900=1;e48d4788 ccob1-100 ccob1-19 ccob1-20=;fbf83e70 ccob1-400 ccob1-63 ccob1-64 ccob1-900 ccob3-100 ccob3-19 ccob3-20 ccob3-400 ccob3-63 ccob3-64 ccob3-900 text-100=;81a0bda3;status="complete" text-19~ text-20~ text-400=;c42648de text-63=;3aa676a8;status="no-code" text-64=;163248c2 text-900=;8410aca8;protocol-error
    damaged-bundle: alone/ cut-count=;b0f89075;status="no-code" cut-id=;4344ee52 cut-magic~ cut-payload=;aadb05fd;crash cut-record=8;b04075e8;status="no-code" huge-count=;4464a588;crash huge-id-length=8;5e37013e;status="no-code"
    damaged-ccob: v1-zlib/ broken-stream cut-stream inflated-too-large=;fbf83e70;status="complete" inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v1-zstd/ broken-stream cut-stream inflated-too-large=6;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" unknown-method wrong-hash=;f34001bb;status="complete" v2-zlib/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=6;fbf83e70 inflated-too-small not-a-bundle=;fbf83e70;status="no-code" total-too-large=7;fbf83e70;status="complete" total-too-small=7;fbf83e70 unknown-method wrong-hash=9;f34001bb v2-zstd/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=6;fbf83e70 inflated-too-small not-a-bundle=12;fbf83e70;status="no-code" total-too-large=7;fbf83e70;status="complete" total-too-small=7;fbf83e70 unknown-method wrong-hash=9;f34001bb v3-zlib/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=6;fbf83e70 inflated-too-small not-a-bundle=12;fbf83e70;status="no-code" total-too-large=7;fbf83e70;status="complete" total-too-small=7;fbf83e70 unknown-method wrong-hash=9;f34001bb v3-zstd/ broken-stream bytes-after-stream cut-header cut-stream inflated-too-large=6;fbf83e70 inflated-too-small not-a-bundle=12;fbf83e70;status="no-code" total-too-large=7;fbf83e70;status="complete" total-too-small=7;fbf83e70 unknown-method wrong-hash=9;f34001bb ./ version-4 wrong-hash=9;42db3baa
    damaged-entry: compressed/ offset-past-end=;dd57c8ed;crash overlaps-next~ overlaps-table~ size-past-end=3;c6be300a wrapping-size=;908d83d8;status="complete" plain/ offset-past-end=3;1e6c21eb;crash overlaps-next~ overlaps-table~ size-past-end=3;27bc2c49 wrapping-size=;8999b46d;status="complete"
    damaged-kind: amd-spirv/alone/ cut-payload=1;0f636953;status="no-code" offset-past-end=1;5047ae4f overlaps-table~ size-past-end=1;1eeaca35 wrapping-offset=1;5ecce1f5 wrapping-size=;2736760f;status="complete" amd-spirv/first/ offset-past-end=1;85d774cf;status="no-code" overlaps-table~ size-past-end=1;bb844cbb wrapping-offset=1;84be15d2 wrapping-size=5;896c0901;status="complete" amd-spirv/last/ cut-payload=3;b2d9df19;crash offset-past-end=3;25b2203c overlaps-table~ size-past-end=3;921f9cac wrapping-offset=3;66cd46ed wrapping-size=5;90ef5b27;status="complete" amd-spirv/ overlaps-next~ bitcode/alone/ cut-payload=1;2fce5ea4;status="no-code" offset-past-end=1;1876ef38 overlaps-table~ size-past-end=1;6ef74149 wrapping-offset=1;514a428c wrapping-size=5;0f3c1927;status="complete" bitcode/first/ offset-past-end=1;dd4944eb;status="no-code" overlaps-table~ size-past-end=1;cb8c2f7d wrapping-offset=1;9f656ad0 wrapping-size=5;fa4ac7f9;status="complete" bitcode/last/ cut-payload=3;c11848f3;crash offset-past-end=3;9809b3f8 overlaps-table~ size-past-end=3;b120c87f wrapping-offset=3;281d1101 wrapping-size=5;c58cb232;status="complete" bitcode/ overlaps-next~ code/alone/ offset-past-end=1;2434fa6a;status="no-code" overlaps-table~ size-past-end=1;6c43ac8b wrapping-offset=1;d71fbbf7 wrapping-size=5;86ccac2c;status="complete" code/first/ offset-past-end=1;4859e88c;status="no-code" overlaps-table~ size-past-end=1;5678f36e wrapping-offset=1;be1050cf wrapping-size=5;1911f0ee;status="complete" code/last/ offset-past-end=3;58a9998c;crash overlaps-table~ size-past-end=3;64b6e560 wrapping-offset=3;f9b57013 wrapping-size=5;2e02862c;status="complete" host/alone/ cut-payload=1;269eca39;status="no-code" offset-past-end=1;eb4420b7 overlaps-table~ size-past-end=1;64437024 wrapping-offset=1;7cf3ca9b wrapping-size=5;fb339d0a;status="complete" host/first/ offset-past-end=1;3adff0ce;status="no-code" overlaps-table~ size-past-end=1;7ab1eb22 wrapping-offset=1;27dd1c49 wrapping-size=5;f2b07af0;status="complete" host/last/ cut-payload=3;852be2a6;crash offset-past-end=3;4eed0de3 overlaps-table~ size-past-end=3;405618fc wrapping-offset=3;955954d1 wrapping-size=5;892d2ae4;status="complete" host/ overlaps-next~ ptx/alone/ cut-payload=1;1e53cab2;status="no-code" offset-past-end=1;b8f9c62a overlaps-table~ size-past-end=1;a0931456 wrapping-offset=1;99189c63 wrapping-size=5;18ac2a7c;status="complete" ptx/first/ offset-past-end=1;a843027d;status="no-code" overlaps-table~ size-past-end=1;5c898525 wrapping-offset=1;0a420118 wrapping-size=5;a9b0409a;status="complete" ptx/last/ cut-payload=3;2d45634f;crash offset-past-end=3;b33119e5 overlaps-table~ size-past-end=3;7ea5219a wrapping-offset=3;d579e2b6 wrapping-size=5;8c04b5ee;status="complete" ptx/ overlaps-next~ spirv/alone/ cut-payload=1;aaabc910;status="no-code" offset-past-end=1;1d74a978 overlaps-table~ size-past-end=1;a635a50b wrapping-offset=1;e50f03ca wrapping-size=5;643393e1;status="complete" spirv/first/ offset-past-end=1;b817653a;status="no-code" overlaps-table~ size-past-end=1;628b2224 wrapping-offset=1;3414ebda wrapping-size=5;1313e209;status="complete" spirv/last/ cut-payload=3;8dd54a95;crash offset-past-end=3;9d701267 overlaps-table~ size-past-end=3;72e9e6e2 wrapping-offset=3;bfdc29ef wrapping-size=5;f1a6c474;status="complete" spirv/ overlaps-next~
    damaged-object: between-others/ big-endian~ code-past-end~ cut-header~ cut-metadata~ cut-section-table~ elf32~ huge-kernel-count~ long-note~ long-note-name~ missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end~ repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~
    damaged-text: no-first-end=15;8fed39b7;status="complete" no-last-end=;95cd67a8;protocol-error other-end=15;a2c9d1d3;status="complete"
    declared: invalid-id-keeps-payload~ v3/ other-processor-supplies-nothing~ plus-against-clear-bit~ v4/ flags-name-another~ generic-is-another~ id-against-code~ note-against-flags~
    edge: hash-highest=9;42db3baa;status="complete" hash-last-bytes=9;42db3baa hash-lowest=9;42db3baa last-byte-of-inflated-magic=12;8f367668;status="no-code" unknown/ ccob1-version ccob3-version ./ zlib-after-its-header zstd-after-its-magic
    high-bits: ccob-method ccob-version ccob1-inflated-size/ minus-2=6;e97fb7cf;status="complete" top-bit=6;e97fb7cf upper-half=6;e97fb7cf ccob2-inflated-size/ minus-2=6;e97fb7cf top-bit=6;e97fb7cf upper-half=6;e97fb7cf ccob2-total-size/ minus-2=7;e97fb7cf top-bit=7;e97fb7cf upper-half=7;e97fb7cf ccob3-inflated-size/ minus-2=;e97fb7cf;crash top-bit=;e97fb7cf upper-half=6;e97fb7cf;status="complete" ccob3-total-size/ minus-2=7;e97fb7cf top-bit=7;e97fb7cf upper-half=7;e97fb7cf empty-entry-count/ minus-2=8;1f6a3768;status="no-code" top-bit=8;2fca93ae upper-half=8;1fca3adb entry-count/ minus-2=3;81548f14;crash top-bit=3;95035e7c upper-half=3;4eb90ec3 entry-id-length/ minus-2=3;0bae4f9c top-bit=8;749a1cf2;status="no-code" upper-half=8;60ad516a entry-offset/ minus-2=5;8b121d71;status="complete" top-bit=1;1a290f83;status="no-code" upper-half=1;0dc2521c entry-size/ minus-2=5;207aac21;status="complete" top-bit=1;53245e97;status="no-code" upper-half=1;fdc6f511 first-id-length/ minus-2=3;a9cc2c37;crash top-bit=8;07cd4047;status="no-code" upper-half=8;7a3ff3e8 zlib1-inflated-size/ minus-2=6;e97fb7cf;status="complete" top-bit=6;e97fb7cf upper-half=6;e97fb7cf zlib2-inflated-size/ minus-2=6;e97fb7cf top-bit=6;e97fb7cf upper-half=6;e97fb7cf zlib3-inflated-size/ minus-2=;e97fb7cf;crash top-bit=14;e97fb7cf upper-half=6;e97fb7cf;status="complete"
    invalid-declaration: entry-no-sign~ entry-other-subarch~ entry-other-vendor~ entry-repeated~ entry-unknown-subarch~ entry-unsupported~ entry-upper-case~
    large: compressed compressed-wrong-hash=9;f34001bb;status="complete" compressed-zlib
    limit: inflated-size-32~ inflated-size-64=14;1c724f8d;crash inflates-to-8-gib=;e36d17a6;status="complete" inflates-to-9-gib=;e36d17a6 long-id~ repetitive-entry/ digits~ features~ fields~ hyphens~ ./ shared-payload~
    load: any-on-xnack-on beside-an-old-host-id=;4b7e2715;objects.load.verdict="no" generic-alone=;19c7ba7f generic-gfx900=;36c5fddb generic-lacks-sramecc=;4d2155a1 generic-not-gfx908 generic-not-gfx90a hip-kind hipv4-kind last-entry mislabelled~ newer-version~ no-entry sramecc-off three-fields=;952492c4 xnack-off
    loading: features/ sramecc-any.xnack-any.on-both-off sramecc-any.xnack-any.on-both-on sramecc-any.xnack-any.on-sramecc-only sramecc-any.xnack-any.on-xnack-only sramecc-any.xnack-off.on-both-off sramecc-any.xnack-off.on-both-on sramecc-any.xnack-off.on-sramecc-only sramecc-any.xnack-off.on-xnack-only sramecc-any.xnack-on.on-both-off sramecc-any.xnack-on.on-both-on sramecc-any.xnack-on.on-sramecc-only sramecc-any.xnack-on.on-xnack-only sramecc-off.xnack-any.on-both-off sramecc-off.xnack-any.on-both-on sramecc-off.xnack-any.on-sramecc-only sramecc-off.xnack-any.on-xnack-only sramecc-off.xnack-off.on-both-off sramecc-off.xnack-off.on-both-on sramecc-off.xnack-off.on-sramecc-only sramecc-off.xnack-off.on-xnack-only sramecc-off.xnack-on.on-both-off sramecc-off.xnack-on.on-both-on sramecc-off.xnack-on.on-sramecc-only sramecc-off.xnack-on.on-xnack-only sramecc-on.xnack-any.on-both-off sramecc-on.xnack-any.on-both-on sramecc-on.xnack-any.on-sramecc-only sramecc-on.xnack-any.on-xnack-only sramecc-on.xnack-off.on-both-off sramecc-on.xnack-off.on-both-on sramecc-on.xnack-off.on-sramecc-only sramecc-on.xnack-off.on-xnack-only sramecc-on.xnack-on.on-both-off sramecc-on.xnack-on.on-both-on sramecc-on.xnack-on.on-sramecc-only sramecc-on.xnack-on.on-xnack-only generic/ gfx1010=4;9b1d3a9b;objects.load.verdict="no" gfx1011=4;70a8aa00 gfx1012=4;e2fe69f5 gfx1013=4;71a855b9 gfx1030=4;eb9c0559 gfx1031=4;9500f6af gfx1032=4;651ebe30 gfx1033=4;3d236984 gfx1034=4;2ca7c65d gfx1035=4;3beb2ca4 gfx1036=4;37e298ae gfx1100=4;5d7d61eb gfx1101=4;209fc7e2 gfx1102=4;efdaac1b gfx1103=4;b800a426 gfx1150=4;4080a4fb gfx1151=4;134900d3 gfx1152=4;c9501966 gfx1153=4;d6ffffd4 gfx1154=4;9f2bb0df gfx1170 gfx1171 gfx1172 gfx1200=4;f433404f gfx1201=4;d0e26a81 gfx1250=4;9d40bdee gfx1251=4;229ef575 gfx1310 gfx900=4;75e8b632 gfx902=4;12bed13a gfx904=4;194e96f4 gfx906=4;f85fcaa0 gfx909=4;8725a47f gfx90c=4;66fa4ed2 gfx942=4;a3a17aee gfx950=4;05fc56f8 not-generic/ gfx1010 gfx1170 gfx1250 gfx803 gfx810 gfx908 gfx90a gfx942 own-family/ gfx1010=;7f1f785e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2760;objects.size=2760 gfx1011=;0f9ed6eb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2288;objects.size=2288 gfx1012=;421944a9;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3616;objects.size=3616 gfx1013=2;078b00eb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3240;objects.size=3240 gfx1030=2;581a7341;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2696;objects.size=2696 gfx1031=2;01039320;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2832;objects.size=2832 gfx1032=2;99a49b67;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4800;objects.size=4800 gfx1033=2;7d49b2f8;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4544;objects.size=4544 gfx1034=2;c87d134d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4272;objects.size=4272 gfx1035=2;4d1c8245;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4312;objects.size=4312 gfx1036=2;874f59ac;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3808;objects.size=3808 gfx1100=2;fc82f393;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2816;objects.size=2816 gfx1101=2;922ef64f;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4232;objects.size=4232 gfx1102=2;14d08b9d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4256;objects.size=4256 gfx1103=2;90dc2ca5;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3416;objects.size=3416 gfx1150=2;7479e73d;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2688;objects.size=2688 gfx1151=2;3befeb79;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2752;objects.size=2752 gfx1152=2;36812cb3;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3512;objects.size=3512 gfx1153=2;8a7339d1;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3264;objects.size=3264 gfx1154=2;9da0261b;objects.bundle_id="hipv4-amdgcn-amd-amdhsa--gfx11-generic";objects.bundle_id="hipv4-amdgcn-amd-amdhsa--gfx12-5-generic";objects.load.verdict="best";objects.load.verdict="best";objects.sha256=other;objects.sha256=other;more=a1969097 gfx1170=2;c814e5b1;objects.load.verdict="best";objects.load.verdict="best";objects.sha256=other;objects.sha256=other;objects.size=2472;objects.size=2472 gfx1171=2;27def151;objects.load.verdict="best";objects.load.verdict="best";objects.sha256=other;objects.sha256=other;objects.size=4080;objects.size=4080 gfx1172=2;4bf06ad2;objects.load.verdict="best";objects.load.verdict="best";objects.sha256=other;objects.sha256=other;objects.size=2824;objects.size=2824 gfx1200=2;df0cf467;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3632;objects.size=3632 gfx1201=2;6946fcfb;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2600;objects.size=2600 gfx1250=2;c42cbf59;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4808;objects.size=4808 gfx1251=2;7ccdd894;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4336;objects.size=4336 gfx1310=2;06bf6217;objects.load.verdict="best";objects.load.verdict="best";objects.sha256=other;objects.sha256=other;objects.size=3056;objects.size=3056 gfx900=2;7cd64b75;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3712;objects.size=3712 gfx902=2;5b69af41;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2528;objects.size=2528 gfx904=2;692be719;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2720;objects.size=2720 gfx906=2;e83c7d21;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4592;objects.size=4592 gfx909=2;871cb751;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2920;objects.size=2920 gfx90c=2;0cb1ce06;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=3216;objects.size=3216 gfx942=2;205ef08e;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=4336;objects.size=4336 gfx950=2;d2d49975;objects.load.verdict="no";objects.sha256=other;objects.sha256=other;objects.size=2576;objects.size=2576 own/ gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154=;84b2c1ca;objects.load.verdict="best";objects.sha256=other;objects.size=3872 gfx1170=;2217a4c2;objects.load.verdict="best";objects.sha256=other;objects.size=4480 gfx1171=;4c1cc498;objects.load.verdict="best";objects.sha256=other;objects.size=3416 gfx1172=11;57bafb79;objects.load.verdict="best";objects.sha256=other;objects.size=4576 gfx1200 gfx1201 gfx1250 gfx1250-strict=11;d717fbb1;objects.load.verdict="best";objects.sha256=other;objects.size=2744 gfx1251 gfx1310=11;594ad920;objects.load.verdict="best";objects.sha256=other;objects.size=3624 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90a gfx90c gfx940=11;5d21e14f;objects.load.verdict="best";objects.sha256=other;objects.size=2544 gfx941=11;0f36aa5c;objects.load.verdict="best";objects.sha256=other;objects.size=5144 gfx942 gfx950 spelt/ alias amdgpu=;c725d772;objects.sha256=null;objects.size=null features-reversed hcc=;9afc4def;objects.load.verdict="no";objects.sha256=null;objects.size=null hip implied-processor=10;21dcfa2c;objects.sha256=null;objects.size=null llvm-environment=;929adcb4;objects.load.verdict="no";objects.sha256=null;objects.size=null major-subarch=10;a0c1745a;objects.sha256=null;objects.size=null minor-subarch=10;20c5c917 plus-form=;798bc8f3;objects.load.verdict="no" three-fields=;a20c9a7b trailing-hyphen unknown-environment
    magic-inside: payload
    payload: bitcode bitcode-keeps-its-target bundle/bitcode/ packed padded reversed bundle/code-with-magics/ packed padded reversed bundle/code/ packed padded reversed bundle/ends-in-zeros/ packed padded reversed bundle/magics/ packed padded reversed bundle/no-section-table/ packed padded reversed bundle/section-after-table/ packed padded reversed bundle/zeros-after-table/ packed padded reversed compressed/v1-zlib/ code ends-in-zeros magics compressed/v1-zstd/ code ends-in-zeros magics compressed/v2-zlib/ code ends-in-zeros magics compressed/v2-zstd/ code ends-in-zeros magics compressed/v3-zlib/ code ends-in-zeros magics compressed/v3-zstd/ code ends-in-zeros magics ./ control elf-for-another-machine has-no-offset-when-compressed holds-each-magic keeps-its-zeros large not-cut-at-magic/ bundle ccob elf offload ./ nothing-for-amdgpu plain-spirv ptx sections/elf-object/ bitcode ends-in-zeros ./ spirv text-for-amdgpu text/ crlf=;738da5aa;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx1100\r";objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" long marked plain wrapping-offset/ bundle=3;4bf9586c;crash
    plus-form: entry-keeps-target
    respelt-entry: amdgpu=10;eba06372;objects.sha256=null;objects.size=null hcc=;f2f03a20 implied=10;2216fbb2 implied-without-features=10;959f5c5d oldest-hcc=;7d48f0b8 opencl-env=;5fd39e2a trailing-hyphen unknown-env
    sections: elf-object
    size: entries/ 127=;8ef78b4c;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=e313db23 128=;a0b7076f;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=477a5f39 14-more 15-more 255=;478bfc93;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=be121e66 256=13;7db846d9;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=ab9db7fe 26-more 298-more=13;c9a6877e;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;objects.sha256=other;more=52d78581 31-more table-past-a-page id/ 127 128 255 256 32767 32768 65535 65536 inflated/ v2-127 v2-128 v2-255 v2-256 v2-32767 v2-32768 v2-65535 v2-65536 v2-object-32768 v2-object-65536 v3-127 v3-128 v3-255 v3-256 v3-32767 v3-32768 v3-65535 v3-65536 v3-object-32768 v3-object-65536 large-object/ 32768 65536 level/ zlib-3 zlib-6 zlib-9 zstd-9 offset/ 127 128 255 256 32767 32768 65535 65536 payload/ 127 128 255 256 32767 32768 65535 65536 repeated/ payload sections/ 32768 65536 window/ 10 23 24 27
    subarch-note: conflict/ amdgcn~ amdgcn-with-env~ amdgpu~ amdgpu-with-env~ match/ amdgcn amdgcn-with-env amdgpu amdgpu-with-env
    text: all-at-once=;e077e525;objects.length=1 blank-lines byte-order-mark crlf=;11e39564;objects.bundle_id="hip-amdgcn-amd-amdhsa--gfx906:xnack-\r";objects.bundle_id="host-x86_64-unknown-linux-gnu-\r" hash long semicolon slashes trimmed=;87f060c6;objects.length=1
    truncated: ccob-stream entry-table=8;59801b21;status="no-code" last-payload=3;702fd5ab;crash only-payload=1;f9130122;status="no-code"
    version: future-beside-current~
