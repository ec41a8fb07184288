# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: llvm-readobj 14.0.6
level: should
claims: inspect,bare,v2,v3,v4,non-hsa,notices-elf,processor,features,no-features.unsupported,declared-note,kernel-names,kernel-figures,dynamic-stack,kernel-args
failures:
- reason: The processor is newer than this release.
  cause: older
  summary: gives no `target` for every input for `gfx1036`, `gfx1100`, `gfx1101` or 20 more
  cases:
  - bare/v3/gfx1036
  - bare/v3/gfx1100
  - bare/v3/gfx1101
  more: 87
  id: 1
- reason: It prints the ISA version note of v2 as numbers, and names a processor only from e_flags.
  cause: by-design
  summary: gives no `target` for every input under `note.v2-isa`
  cases:
  - bare/v2-isa-note/gfx600
  - bare/v2-isa-note/gfx601
  - bare/v2-isa-note/gfx602
  more: 27
  id: 2
- reason: It cannot decode metadata that has a MessagePack value of a type it lacks under a key it does not know.
  cause: wrong
  summary: refuses every input with quirks `vendor-keys`
  cases:
  - quirk/v3-dyn/vendor-keys
  - quirk/v3-rel/vendor-keys
  - quirk/v4-dyn/vendor-keys
  more: 1
  id: 3
- reason: It has no word for a code object version that is too new.
  cause: by-design
  summary: accepts every input that breaks `elf.known-version`
  cases:
  - version/future-101
  - version/future-257
  - version/future-7
- reason: It believes an array length of four billion, and takes memory until it is stopped.
  cause: wrong
  summary: 'crashes on every input with defect `huge-kernel-count`: was killed for taking over 2 GiB'
  cases:
  - damaged-object/v3-rel/huge-kernel-count
  - damaged-object/v4-dyn/huge-kernel-count
- reason: It calls the metadata of a PAL object invalid.
  cause: wrong
  summary: refuses some inputs under `non-hsa`
  cases:
  - corpus/raw-pal-gfx1030-llvm22
  - version/os-pal
- reason: It prints the header and the notes, and does not validate the object.
  cause: by-design
  summary: accepts some inputs that break `elf.class`
  cases:
  - damaged-object/v3-rel/elf32
  - damaged-object/v4-dyn/elf32
- reason: It prints the header and the notes, and does not validate the object.
  cause: by-design
  summary: accepts some inputs that break `elf.in-bounds`
  cases:
  - damaged-object/v3-rel/code-past-end
  - damaged-object/v4-dyn/code-past-end
record:
  claims: inspect,bare,v2,v3,v4,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,processor,features.sramecc,features.xnack,declared-note,kernel-names,symbol,arg-count,kernarg-segment-size,kernarg-segment-align,group-segment-fixed-size,private-segment-fixed-size,wavefront-size,sgpr-count,vgpr-count,agpr-count,sgpr-spill-count,vgpr-spill-count,max-flat-workgroup-size,uses-dynamic-stack,kernel-args,notices-elf
  cases:
    agreement: v4-sramecc/ note-any.flags-any note-any.flags-off note-any.flags-on note-any.flags-plus-form note-off.flags-any note-off.flags-off note-off.flags-on~ note-off.flags-plus-form note-on.flags-any note-on.flags-off~ note-on.flags-on note-on.flags-plus-form~ note-plus-form.flags-any note-plus-form.flags-off note-plus-form.flags-on note-plus-form.flags-plus-form
    altered: v2/ deep-brackets~ nameless-kernel~ ./ v4-dynamic-stack-bit
    args: every-kind/ v2 v3 v4 ./ known-values
    bare: v2-isa-note/ gfx600=;11dcbbcf;objects.target=null gfx601=;63543f46 gfx602=;7708356b gfx700=2;b23f214f gfx701=2;8b17bcf1 gfx702=2;6422d8d0 gfx703=2;3843a40f gfx704=2;86babf18 gfx705=2;8bce5b0a gfx801-xnack-on=2;aeb66daa gfx802=2;ffa4c38f gfx803=2;fd62a031 gfx805=2;86247ad3 gfx810-xnack-on=2;9930a3a2 gfx900=2;cee2071d gfx900-xnack-on=2;aa40ac54 gfx902=2;ed71b634 gfx902-xnack-on=2;e8a0bce7 gfx904=2;c6b67210 gfx904-xnack-on=2;b051f18b gfx906=2;193e7f4c gfx906-xnack-on=2;e569ffbf gfx90c=2;3641067c v2/ gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801-xnack-on gfx802 gfx803 gfx805 gfx810-xnack-on gfx900 gfx900-xnack-on gfx902 gfx902-xnack-on gfx904 gfx904-xnack-on gfx906 gfx906-xnack-on gfx90c v3/ gfx1010 gfx1010-xnack-on gfx1011 gfx1011-xnack-on gfx1012 gfx1012-xnack-on gfx1013 gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036=;28b25592 gfx1100=;bcf6f39f gfx1101=;0f2db4d6 gfx1102=1;b6dff615 gfx1103=1;4878e84e gfx1150=1;d8b2de70 gfx1151=1;e3ec7dfc gfx1152=1;f2aaf7da gfx1153=1;5ff0f54a gfx1154=1;52de5ea6 gfx1170=1;45f59292 gfx1171=1;ca71ad1c gfx1172=1;49c1f996 gfx1200=1;298fa64a gfx1201=1;c9098e12 gfx1250=1;43c13297 gfx1250-strict=1;5570b9a3 gfx1251=1;1af6b89a gfx1310=1;e3bcf3e3 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on gfx900 gfx900-xnack-on gfx902 gfx902-xnack-on gfx904 gfx904-xnack-on gfx906 gfx906-sramecc-on gfx906-sramecc-on-xnack-on gfx906-xnack-on gfx908 gfx908-sramecc-on gfx908-sramecc-on-xnack-on gfx908-xnack-on gfx909 gfx909-xnack-on gfx90a gfx90a-sramecc-on gfx90a-sramecc-on-xnack-on gfx90a-xnack-on gfx90c gfx90c-xnack-on gfx940=1;275efb13 gfx940-sramecc-on=1;0347397e gfx940-sramecc-on-xnack-on=1;87884a23 gfx940-xnack-on=1;6ea4b74b gfx941=1;e21c3d69 gfx941-sramecc-on=1;04235669 gfx941-sramecc-on-xnack-on=1;046fd294 gfx941-xnack-on=1;0c6e53e2 gfx942=1;8af6d071 gfx942-sramecc-on=1;17168c4d gfx942-sramecc-on-xnack-on=1;35c01736 gfx942-xnack-on=1;f9bc9d4a gfx950=1;c22d7bc2 gfx950-sramecc-on=1;79ae3be2 gfx950-sramecc-on-xnack-on=1;01380375 gfx950-xnack-on=1;ff6bf3c8 v4/ gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036=1;728587ea gfx1100=1;f646b931 gfx1101=1;dbc993ed gfx1102=1;1e1a4547 gfx1103=1;0704ffda gfx1150=1;b843aa6e gfx1151=1;8ffb62b1 gfx1152=1;8e976a80 gfx1153=1;1ff26d3c gfx1154=1;2d20fe36 gfx1170=1;c5dd1dc9 gfx1171=1;7fbd2cb6 gfx1172=1;ed119649 gfx1200=1;61bd266a gfx1201=1;98cc0ba6 gfx1250=1;1643651c gfx1250-strict=1;d939e3c0 gfx1251=1;ce068526 gfx1310=1;aa55b3fb gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940=1;023a9ad7 gfx940-sramecc-off=1;ab3c1719 gfx940-sramecc-off-xnack-off=1;4e8e8dcd gfx940-sramecc-off-xnack-on=1;e7b05580 gfx940-sramecc-on=1;a53cc272 gfx940-sramecc-on-xnack-off=1;30849d06 gfx940-sramecc-on-xnack-on=1;18908d99 gfx940-xnack-off=1;32da60a3 gfx940-xnack-on=1;bed961a6 gfx941=1;898e5514 gfx941-sramecc-off=1;f03b548b gfx941-sramecc-off-xnack-off=1;955fefc0 gfx941-sramecc-off-xnack-on=1;460bea8d gfx941-sramecc-on=1;309d8602 gfx941-sramecc-on-xnack-off=1;5fb51071 gfx941-sramecc-on-xnack-on=1;9b3d025d gfx941-xnack-off=1;a6480060 gfx941-xnack-on=1;a1ec0c45 gfx942=1;f4365ac1 gfx942-sramecc-off=1;918f983f gfx942-sramecc-off-xnack-off=1;f9367302 gfx942-sramecc-off-xnack-on=1;e718b508 gfx942-sramecc-on=1;681d0bec gfx942-sramecc-on-xnack-off=1;e2d7be04 gfx942-sramecc-on-xnack-on=1;266e82d7 gfx942-xnack-off=1;806caff0 gfx942-xnack-on=1;f85ff945 gfx950=1;79f1dcb5 gfx950-sramecc-off=1;6cec7864 gfx950-sramecc-off-xnack-off=1;1b104d5b gfx950-sramecc-off-xnack-on=1;bb49c9fb gfx950-sramecc-on=1;887ebb06 gfx950-sramecc-on-xnack-off=1;4eef6cf5 gfx950-sramecc-on-xnack-on=1;c77310c6 gfx950-xnack-off=1;c10cf022 gfx950-xnack-on=1;2d051dd9
    corpus: raw-pal-gfx1030-llvm22=;80ea7f06;status="partial" raw-v2-fiji-llvm14 raw-v2-gfx900-xnack-llvm11 raw-v2-gfx906-isa-name-gfx907-llvm14 raw-v3-gfx906-no-features-llvm11 raw-v3-gfx906-xnack-llvm11 raw-v3-gfx906-xnack-sramecc-llvm11 raw-v3-gfx908-any-llvm14 raw-v4-gfx1030-dynamic-stack-llvm19 raw-v4-gfx90a-any-llvm14 raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
    corpus-launch: raw-v2-gfx900-xnack-llvm11 raw-v3-gfx906-xnack-sramecc-llvm11 raw-v3-gfx908-any-llvm14 raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
    damaged-object: v2/ broken-yaml~ cut-isa-note v3-rel/ big-endian code-past-end=;93d9f75a;status="complete" cut-header cut-metadata~ cut-section-table elf32=;bd132e63 huge-kernel-count=;d0b99832;crash long-note long-note-name missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~ v4-dyn/ big-endian code-past-end=;0d97907b;status="complete" cut-header cut-metadata~ cut-section-table elf32=;b8be0b36 huge-kernel-count=;3c7e2292;crash long-note long-note-name missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~
    declared: v2-isa-note-conflicts~
    descriptor: kernarg-size-unstated unlisted/ v3
    dynamic-stack: key-in-v4 v4-large-and-fixed v4-twin
    edge: isa-against-flags/ 2~ 5~ ./ isa-names-two-bytes-long~
    encoding: v3/ shortest-reversed shortest-sorted signed-reversed signed-sorted signed64-reversed signed64-sorted wide16-reversed wide16-sorted wide32-reversed wide32-sorted wide64-reversed wide64-sorted wide8-reversed wide8-sorted v4/ shortest-reversed shortest-sorted signed-reversed signed-sorted signed64-reversed signed64-sorted wide16-reversed wide16-sorted wide32-reversed wide32-sorted wide64-reversed wide64-sorted wide8-reversed wide8-sorted
    flags: misfit/ v3-sramecc-on-gfx900 v3-xnack-on-gfx803 v4-any-on-gfx1030 v4-unsupported-on-gfx900 unknown/ nothing-else v3/ x02f x12c x12f x22f x32f v4/ x12c x22c x32c x53f xb3f xe3f
    high-bits: isa-architecture-size/ minus-2~ top-bit~ upper-half~ isa-vendor-size/ minus-2~ top-bit~ upper-half~
    kernels: hidden-arguments/ v3 v4 ./ v2 v2-dynamic-stack
    large: repeated-odd-argument
    limit: v2-aliases~
    metadata: has-target
    omitted-key: v3/ amdhsa.kernels amdhsa.version args args.offset args.size args.value_kind group_segment_fixed_size kernarg_segment_align kernarg_segment_size max_flat_workgroup_size private_segment_fixed_size sgpr_count symbol vgpr_count wavefront_size
    quirk: v2/ no-note no-section-headers note-sections nul-after-yaml other-notes v3-dyn/ descriptor-dynamic-stack descriptor-group-size descriptor-kernarg-size descriptor-misaligned descriptor-no-kernarg-size descriptor-private-size descriptor-short descriptor-wavefront documented-keys entry-point extended-numbering extension-values large-bss no-note no-symbols notes-aligned-to-8 optional-keys other-notes unknown-value-kind v5-value-kind vendor-keys=;293b8961;objects.kernels=[];status="partial" v3-rel/ descriptor-dynamic-stack descriptor-group-size descriptor-kernarg-size descriptor-misaligned descriptor-no-kernarg-size descriptor-private-size descriptor-short descriptor-wavefront documented-keys entry-point extended-numbering extension-values large-bss no-note no-symbols notes-aligned-to-8 optional-keys other-notes unknown-value-kind v5-value-kind vendor-keys=;16df1f35 v4-dyn/ descriptor-dynamic-stack descriptor-group-size descriptor-kernarg-size descriptor-misaligned descriptor-no-kernarg-size descriptor-private-size descriptor-short descriptor-wavefront documented-keys entry-point extended-numbering extension-values large-bss no-note no-symbols notes-aligned-to-8 optional-keys other-notes unknown-value-kind v5-value-kind vendor-keys=;079838d4;objects.declared.note=null;objects.kernels=[];status="partial" v4-rel/ descriptor-dynamic-stack descriptor-group-size descriptor-kernarg-size descriptor-misaligned descriptor-no-kernarg-size descriptor-private-size descriptor-short descriptor-wavefront documented-keys entry-point extended-numbering extension-values large-bss no-note no-symbols notes-aligned-to-8 optional-keys other-notes unknown-value-kind v5-value-kind vendor-keys=3;e7b252db
    read-past: note/ plus-form
    size: name/ v2-1024 v2-200 v3-1024 v3-200 v4-1024 v4-200
    v2-isa: 8.0.0=2;05abb5f3;objects.target=null 8.0.4=2;a8366ec8 stepping-0=2;d7f64733 stepping-1=2;7720d9fa stepping-7=2;9b2d56dd trap-handler-bit=2;4b96c8bd xnack-bit=2;7921a8b9
    version: future-101=;745df9c9;status="complete" future-257=;0c323ec8 future-7=;a7b5c1c2 header-beats-metadata/ v3 v4 ./ os-mesa os-none os-pal=;3965e959;status="partial" v2 v3 v4
