# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: roc-obj-ls
level: should
claims: inspect,host-elf,concatenated,order,host-entries,bundle-index,bundle-id,offset,versions
failures:
- reason: It looks for the next bundle only at a multiple of 4096, and drops the rest without a word.
  cause: wrong
  summary: lists too few entries of some inputs under `v5`
  cases:
  - concatenated/hosted/plain-plain-none
  - size/bundles/127
  - size/bundles/128
  more: 2
  id: 1
- reason: It takes the first section whose name contains .hip_fatbin.
  cause: wrong
  summary: lists too few entries of some inputs under `v5`
  cases:
  - carrier/with-decoys/elf
  - carrier/with-decoys/elf-big-endian
  - carrier/with-decoys/elf-object
  more: 1
  id: 2
- reason: It stops at bytes that start no bundle, and drops the later bundles without a word.
  cause: wrong
  summary: lists too few entries of some inputs under `v5`
  cases:
  - damaged-bundle/gap/broken-magic-between
  - damaged-bundle/gap/page-of-junk-between
- reason: It reads a NOBITS .hip_fatbin at its offset, where other data lies.
  cause: wrong
  summary: lists too many entries of some inputs
  cases:
  - no-code/debug-file
- reason: It takes the first section whose name contains .hip_fatbin.
  cause: wrong
  summary: lists too many entries of some inputs
  cases:
  - no-code/magic-in-elf-data
record:
  claims: inspect,concatenated,host-elf,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,order,host-entries,bundle-index,bundle-id,offset
  cases:
    altered: host/ elf-fatbin-too-long~ elf-name-outside~ elf-names-outside~
    carrier: elf elf-big-endian elf-object elf32 quirk/ extended-numbering with-decoys/ elf=;0b86801b;objects.length=1 elf-big-endian=;212b6787 elf-object=;243af9c8 elf32=2;5a1f8c08
    concatenated: hosted/ plain-plain-none=;9bafa175;objects.length=2 plain-plain-page
    corpus: host-debug-nobits-llvm19 host-library-two-bundles-llvm19 host-object-v4-llvm14
    corpus-payloads: host-library-two-bundles-llvm19 host-object-v4-llvm14
    cut: elf-100~ elf-19~ elf-20~ elf-400~ elf-63~ elf-64~ elf-900~
    damaged-bundle: gap/ broken-magic-at-the-end broken-magic-between=;0e84c0f1;objects.length=2 page-of-junk-at-the-end page-of-junk-between=;775c206f
    damaged-host: elf/ code-past-end~ cut-end-code~ cut-end-no-code~ cut-header-code~ cut-header-no-code~ fatbin-past-end~ program-headers-past-end~ elf32/ cut-end-code~ cut-end-no-code~ cut-header-code~ cut-header-no-code~ ./ wiped-magic~ wiped-magic-of-a-small-bundle~
    damaged-kind: amd-spirv/ in-a-library~ bitcode/ in-a-library~ host/ in-a-library~ ptx/ in-a-library~ spirv/ in-a-library~
    high-bits: elf32-e_phentsize/ top-bit~ upper-half~ elf32-e_shentsize/ minus-2~ top-bit~ upper-half~ elf32-e_shnum/ minus-2~ top-bit~ upper-half~ elf32-e_shoff/ minus-2~ top-bit~ upper-half~ elf32-e_shstrndx/ minus-2~ top-bit~ upper-half~ elf32-names-index/ minus-2~ top-bit~ upper-half~ elf32-section-count/ minus-2~ top-bit~ upper-half~ elf32-sh_name/ minus-2~ top-bit~ upper-half~ elf32-sh_offset/ minus-2~ top-bit~ upper-half~ elf32-sh_size/ minus-2~ top-bit~ upper-half~ host-e_phentsize/ minus-2~ top-bit~ upper-half~ host-e_phnum/ minus-2~ top-bit~ upper-half~ host-e_phoff/ minus-2~ top-bit~ upper-half~ host-e_shoff/ minus-2~ top-bit~ upper-half~ host-segments/elf/ count-top-bit~ count-upper-half~ extended-top-bit~ extended-upper-half~ offset-top-bit~ offset-upper-half~ host-segments/elf32/ count-top-bit~ count-upper-half~ extended-top-bit~ extended-upper-half~ offset-top-bit~ offset-upper-half~ host-segments/ extended-in-a-large-file~ host-sh_name/ minus-2~ top-bit~ upper-half~ host-sh_offset/ minus-2~ top-bit~ upper-half~ host-sh_size/ minus-2~ top-bit~ upper-half~
    hosted: v6/ gfx10-1-generic gfx10-1-generic-xnack-off gfx10-1-generic-xnack-on gfx10-3-generic gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx11-7-generic gfx11-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154 gfx1170 gfx1171 gfx1172 gfx12-5-generic gfx12-generic gfx1200 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx13-generic gfx1310 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx9-4-generic gfx9-4-generic-sramecc-off gfx9-4-generic-sramecc-off-xnack-off gfx9-4-generic-sramecc-off-xnack-on gfx9-4-generic-sramecc-on gfx9-4-generic-sramecc-on-xnack-off gfx9-4-generic-sramecc-on-xnack-on gfx9-4-generic-xnack-off gfx9-4-generic-xnack-on gfx9-generic gfx9-generic-xnack-off gfx9-generic-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940 gfx940-sramecc-off gfx940-sramecc-off-xnack-off gfx940-sramecc-off-xnack-on gfx940-sramecc-on gfx940-sramecc-on-xnack-off gfx940-sramecc-on-xnack-on gfx940-xnack-off gfx940-xnack-on gfx941 gfx941-sramecc-off gfx941-sramecc-off-xnack-off gfx941-sramecc-off-xnack-on gfx941-sramecc-on gfx941-sramecc-on-xnack-off gfx941-sramecc-on-xnack-on gfx941-xnack-off gfx941-xnack-on gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950 gfx950-sramecc-off gfx950-sramecc-off-xnack-off gfx950-sramecc-off-xnack-on gfx950-sramecc-on gfx950-sramecc-on-xnack-off gfx950-sramecc-on-xnack-on gfx950-xnack-off gfx950-xnack-on
    no-code: debug-file=;fd4b7a5b;objects.length=2 elf magic-in-elf-data=;dacb8f12;objects.length=1
    payload: hosted/elf-object/ bitcode code code-with-magics ends-in-zeros magics no-section-table section-after-table zeros-after-table hosted/elf/ bitcode code code-with-magics ends-in-zeros magics no-section-table section-after-table zeros-after-table wrapping-offset/ elf~
    shipped: cupy rocrand rocsparse
    size: bundles/ 127=;772bfc2f;objects.length=1 128=;302ec7e8 255=1;81ba8ef7 256=1;a009e5da host/ elf-32768 elf-65536 elf-big-endian-32768 elf-big-endian-65536 elf-object-32768 elf-object-65536 elf-object-reversed-sections elf-object-sections-128 elf-object-sections-256 elf-reversed-sections elf-sections-128 elf-sections-256 elf-sections-32768 elf-sections-65536 elf32-32768 elf32-65536 elf32-library elf32-library-32768 elf32-library-65536 elf32-library-reversed-sections elf32-reversed-sections elf32-sections-128 elf32-sections-256
    truncated: host-library~ second-bundle~
    wrappers: elf-24 elf-64 stale/ whole-24~ whole-64~
