# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: comgr 2.4
level: should
claims: inspect,bare,v2,v3,v4,processor,features,declared-note,kernel-names,kernel-figures,dynamic-stack,kernel-args
failures:
- reason: The processor is newer than this release.
  cause: older
  summary: gives no `target` for every input for `gfx1100`, `gfx1101`, `gfx1102` or 19 more
  cases:
  - bare/v3/gfx1100
  - bare/v3/gfx1101
  - bare/v3/gfx1102
  more: 85
  id: 1
- reason: It cannot decode metadata that has a MessagePack value of a type it lacks under a key it does not know.
  cause: wrong
  summary: gets `kernels` wrong for every input with quirks `vendor-keys`
  cases:
  - quirk/v3-dyn/vendor-keys
  - quirk/v3-rel/vendor-keys
  - quirk/v4-dyn/vendor-keys
  more: 1
  id: 2
- reason: It believes an array length of four billion, and takes memory until it is stopped.
  cause: wrong
  summary: 'crashes on every input with defect `huge-kernel-count`: was killed for taking over 2 GiB'
  cases:
  - damaged-object/v3-rel/huge-kernel-count
  - damaged-object/v4-dyn/huge-kernel-count
- reason: In v2 it takes xnack from the ISA version note alone, and clang 11 sets only the flag.
  cause: by-design
  summary: gets `target.xnack` wrong for some inputs under `v2`
  cases:
  - corpus/raw-v2-gfx900-xnack-llvm11
  - v2-isa/xnack-bit
record:
  claims: inspect,bare,v2,v3,v4,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,processor,features,declared-note,kernel-names,symbol,arg-count,kernarg-segment-size,kernarg-segment-align,group-segment-fixed-size,private-segment-fixed-size,wavefront-size,sgpr-count,vgpr-count,agpr-count,sgpr-spill-count,vgpr-spill-count,max-flat-workgroup-size,uses-dynamic-stack,kernel-args
  cases:
    agreement: v4-sramecc/ note-any.flags-any note-any.flags-off note-any.flags-on note-any.flags-plus-form note-off.flags-any note-off.flags-off note-off.flags-on~ note-off.flags-plus-form note-on.flags-any note-on.flags-off~ note-on.flags-on note-on.flags-plus-form~ note-plus-form.flags-any note-plus-form.flags-off note-plus-form.flags-on note-plus-form.flags-plus-form
    altered: v2/ deep-brackets~ nameless-kernel~ ./ v4-dynamic-stack-bit
    args: every-kind/ v2 v3 v4 ./ known-values
    bare: v2-isa-note/ gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801-xnack-on gfx802 gfx803 gfx805 gfx810-xnack-on gfx900 gfx900-xnack-on gfx902 gfx902-xnack-on gfx904 gfx904-xnack-on gfx906 gfx906-xnack-on gfx90c v2/ gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801-xnack-on gfx802 gfx803 gfx805 gfx810-xnack-on gfx900 gfx900-xnack-on gfx902 gfx902-xnack-on gfx904 gfx904-xnack-on gfx906 gfx906-xnack-on gfx90c v3/ gfx1010 gfx1010-xnack-on gfx1011 gfx1011-xnack-on gfx1012 gfx1012-xnack-on gfx1013 gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100=;11a91362;objects.target=null gfx1101=;636a9c74 gfx1102=;4c209d89 gfx1103=1;8257df6d gfx1150=1;71ecd4c2 gfx1151=1;6e54b2ef gfx1152=1;17beaba9 gfx1153=1;1ef3145c gfx1154=1;57c2cb84 gfx1170=1;4848d998 gfx1171=1;0110451c gfx1172=1;c42c386b gfx1200=1;82392751 gfx1201=1;dc91a04e gfx1250=1;cc2bc82a gfx1250-strict=1;ece05a92 gfx1251=1;5d4ff2e9 gfx1310=1;33d59f45 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on gfx900 gfx900-xnack-on gfx902 gfx902-xnack-on gfx904 gfx904-xnack-on gfx906 gfx906-sramecc-on gfx906-sramecc-on-xnack-on gfx906-xnack-on gfx908 gfx908-sramecc-on gfx908-sramecc-on-xnack-on gfx908-xnack-on gfx909 gfx909-xnack-on gfx90a gfx90a-sramecc-on gfx90a-sramecc-on-xnack-on gfx90a-xnack-on gfx90c gfx90c-xnack-on gfx940=1;f3fe88e7 gfx940-sramecc-on=1;12e5c9f6 gfx940-sramecc-on-xnack-on=1;907e7cee gfx940-xnack-on=1;6c3207af gfx941=1;acba31ff gfx941-sramecc-on=1;88b900a2 gfx941-sramecc-on-xnack-on=1;77e17914 gfx941-xnack-on=1;bc023f56 gfx942=1;f2e7d24f gfx942-sramecc-on=1;654d463b gfx942-sramecc-on-xnack-on=1;37e43eaf gfx942-xnack-on=1;f088e431 gfx950=1;e47dda9b gfx950-sramecc-on=1;2b68c7af gfx950-sramecc-on-xnack-on=1;7bad8666 gfx950-xnack-on=1;1ffd9284 v4/ gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100=1;fb9e335e gfx1101=1;ae6e974b gfx1102=1;deb223f1 gfx1103=1;b7bd85b5 gfx1150=1;0f16c8b8 gfx1151=1;30eac519 gfx1152=1;fc42dc9a gfx1153=1;56f47fb7 gfx1154=1;838de390 gfx1170=1;7e94c787 gfx1171=1;57b53a47 gfx1172=1;76a9098f gfx1200=1;60a90933 gfx1201=1;2dfbda82 gfx1250=1;66daa9ec gfx1250-strict=1;fdaf11d3 gfx1251=1;ef1b1a9e gfx1310=1;20ff6729 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940=1;0c11a546 gfx940-sramecc-off=1;fb5281bf gfx940-sramecc-off-xnack-off=1;7d6c213d gfx940-sramecc-off-xnack-on=1;5c67440f gfx940-sramecc-on=1;b69bae93 gfx940-sramecc-on-xnack-off=1;f6ec73ec gfx940-sramecc-on-xnack-on=1;d51c0f8a gfx940-xnack-off=1;c38c4645 gfx940-xnack-on=1;c0803add gfx941=1;d88e4147 gfx941-sramecc-off=1;5c0ae9a0 gfx941-sramecc-off-xnack-off=1;aacd025a gfx941-sramecc-off-xnack-on=1;521f84ba gfx941-sramecc-on=1;9ac5f7c9 gfx941-sramecc-on-xnack-off=1;222654d8 gfx941-sramecc-on-xnack-on=1;a471dfcb gfx941-xnack-off=1;5b0d5cb9 gfx941-xnack-on=1;ff932f36 gfx942=1;5ef96fa9 gfx942-sramecc-off=1;5c0c22e2 gfx942-sramecc-off-xnack-off=1;159a7bab gfx942-sramecc-off-xnack-on=1;a784c211 gfx942-sramecc-on=1;9ced7930 gfx942-sramecc-on-xnack-off=1;13b5d4ba gfx942-sramecc-on-xnack-on=1;dc6038a7 gfx942-xnack-off=1;9ac182f3 gfx942-xnack-on=1;fdbd2146 gfx950=1;3d707fa6 gfx950-sramecc-off=1;c3c3b5ef gfx950-sramecc-off-xnack-off=1;9b6115a0 gfx950-sramecc-off-xnack-on=1;7df82ab2 gfx950-sramecc-on=1;783e7fe3 gfx950-sramecc-on-xnack-off=1;1e083cef gfx950-sramecc-on-xnack-on=1;6adb77ee gfx950-xnack-off=1;b2be5a7e gfx950-xnack-on=1;a688f53e
    corpus: raw-v2-fiji-llvm14 raw-v2-gfx900-xnack-llvm11=;20288b29;objects.target.xnack="off" raw-v2-gfx906-isa-name-gfx907-llvm14 raw-v3-gfx906-no-features-llvm11 raw-v3-gfx906-xnack-llvm11 raw-v3-gfx906-xnack-sramecc-llvm11 raw-v3-gfx908-any-llvm14 raw-v4-gfx1030-dynamic-stack-llvm19 raw-v4-gfx90a-any-llvm14 raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
    corpus-launch: raw-v2-gfx900-xnack-llvm11 raw-v3-gfx906-xnack-sramecc-llvm11 raw-v3-gfx908-any-llvm14 raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
    damaged-object: v2/ broken-yaml~ cut-isa-note~ v3-rel/ big-endian~ code-past-end~ cut-header~ cut-metadata~ cut-section-table~ elf32~ huge-kernel-count=;d0b99832;crash long-note~ long-note-name~ missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end~ repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~ v4-dyn/ big-endian~ code-past-end~ cut-header~ cut-metadata~ cut-section-table~ elf32~ huge-kernel-count=;0487b1c0 long-note~ long-note-name~ missing-descriptor~ nameless-kernel~ not-a-map~ notes-past-end~ repeated-vendor-key~ reserved-byte~ trailing-metadata~ undefined-descriptor~
    declared: v2-isa-note-conflicts~
    descriptor: kernarg-size-unstated unlisted/ v3
    dynamic-stack: key-in-v4 v4-large-and-fixed v4-twin
    encoding: v3/ shortest-reversed shortest-sorted signed-reversed signed-sorted signed64-reversed signed64-sorted wide16-reversed wide16-sorted wide32-reversed wide32-sorted wide64-reversed wide64-sorted wide8-reversed wide8-sorted v4/ shortest-reversed shortest-sorted signed-reversed signed-sorted signed64-reversed signed64-sorted wide16-reversed wide16-sorted wide32-reversed wide32-sorted wide64-reversed wide64-sorted wide8-reversed wide8-sorted
    flags: misfit/ v3-sramecc-on-gfx900 v3-xnack-on-gfx803 v4-any-on-gfx1030 v4-unsupported-on-gfx900 unknown/ nothing-else v3/ x02f x12c x12f x22f x32f v4/ x12c x22c x32c x53f xb3f xe3f
    kernels: hidden-arguments/ v3 v4 ./ v2 v2-dynamic-stack
    large: repeated-odd-argument
    limit: v2-aliases~
    metadata: has-target
    omitted-key: v3/ amdhsa.kernels amdhsa.version args args.offset args.size args.value_kind group_segment_fixed_size kernarg_segment_align kernarg_segment_size max_flat_workgroup_size private_segment_fixed_size sgpr_count symbol vgpr_count wavefront_size
    quirk: v2/ no-note no-section-headers note-sections nul-after-yaml other-notes v3-dyn/ descriptor-dynamic-stack descriptor-group-size descriptor-kernarg-size descriptor-misaligned descriptor-no-kernarg-size descriptor-private-size descriptor-short descriptor-wavefront documented-keys entry-point extended-numbering extension-values large-bss no-note no-symbols notes-aligned-to-8 optional-keys other-notes unknown-value-kind v5-value-kind vendor-keys=;ddbc4814;objects.kernels=[] v3-rel/ descriptor-dynamic-stack descriptor-group-size descriptor-kernarg-size descriptor-misaligned descriptor-no-kernarg-size descriptor-private-size descriptor-short descriptor-wavefront documented-keys entry-point extended-numbering extension-values large-bss no-note no-symbols notes-aligned-to-8 optional-keys other-notes unknown-value-kind v5-value-kind vendor-keys=;90876ab8 v4-dyn/ descriptor-dynamic-stack descriptor-group-size descriptor-kernarg-size descriptor-misaligned descriptor-no-kernarg-size descriptor-private-size descriptor-short descriptor-wavefront documented-keys entry-point extended-numbering extension-values large-bss no-note no-symbols notes-aligned-to-8 optional-keys other-notes unknown-value-kind v5-value-kind vendor-keys=;7d9e1925;objects.declared.note=null;objects.kernels=[] v4-rel/ descriptor-dynamic-stack descriptor-group-size descriptor-kernarg-size descriptor-misaligned descriptor-no-kernarg-size descriptor-private-size descriptor-short descriptor-wavefront documented-keys entry-point extended-numbering extension-values large-bss no-note no-symbols notes-aligned-to-8 optional-keys other-notes unknown-value-kind v5-value-kind vendor-keys=2;c5ca745e
    read-past: note/ plus-form
    v2-isa: 8.0.0 8.0.4 stepping-0 stepping-1 stepping-7 trap-handler-bit xnack-bit=;7921a8b9;objects.target.xnack="off"
    version: future-101~ future-257~ future-7~ header-beats-metadata/ v3 v4
