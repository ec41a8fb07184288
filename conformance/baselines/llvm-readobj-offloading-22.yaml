# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: llvm-readobj-offloading 22.1.8
level: should
claims: inspect,host-elf,concatenated,ccob1,ccob2,ccob3,order,host-entries,bundle-id,notices-container,versions,offset
failures:
- reason: It gives offsets into inflated data as offsets into the file.
  cause: wrong
  summary: gets `offset` wrong for every input under `payload.inflated`
  cases:
  - ccob/in-elf/v1-zlib
  - ccob/in-elf/v1-zstd
  - ccob/in-elf/v2-zlib
  more: 35
  id: 1
- reason: Where plain and compressed bundles meet, it drops some, and exits with 0.
  cause: wrong
  summary: gets `offset` wrong for every input under `payload.inflated`
  cases:
  - concatenated/hosted/ccob1-zlib-plain-none
  - concatenated/hosted/ccob1-zlib-plain-page
  - concatenated/hosted/ccob2-plain-none
  more: 13
  id: 2
- reason: It reads only the sections that hold bundles, and does not validate the host file.
  cause: by-design
  summary: accepts some inputs that break `carrier.in-bounds`
  cases:
  - altered/host/elf-name-outside
  - high-bits/elf32-e_shstrndx/minus-2
  - high-bits/elf32-e_shstrndx/top-bit
  more: 10
  id: 3
- reason: It does not find the end of a compressed bundle by its size, and fails on the bytes that follow.
  cause: wrong
  summary: 'refuses some inputs under `ccob1`, saying ''llvm-readobj-22: warning: ''FILE'': failed to decompress input: could not decompress embedded file contents: Src size is incorrect'''
  cases:
  - concatenated/hosted/ccob1-ccob1-page
  - concatenated/hosted/ccob1-ccob1-zlib-page
  - concatenated/hosted/ccob1-ccob2-page
  more: 7
  id: 4
- reason: It takes any section that starts with the magic for a fat binary.
  cause: wrong
  summary: 'refuses most inputs with quirks `decoy`, and some others, saying ''llvm-readobj-22: warning: ''FILE'': Stream Error: The stream is too short to perform the requested operation.'''
  cases:
  - carrier/with-decoys/elf
  - carrier/with-decoys/elf-big-endian
  - carrier/with-decoys/elf-object
  more: 6
  id: 5
- reason: It takes an entry whose payload leaves the file, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `bundle.entry-in-bounds`
  cases:
  - damaged-kind/amd-spirv/in-a-library
  - damaged-kind/bitcode/in-a-library
  - damaged-kind/host/in-a-library
  more: 2
  id: 6
- reason: It takes a magic inside a payload for the start of another bundle, and fails.
  cause: wrong
  summary: 'refuses most inputs with quirks `decoy`, and some others, saying ''llvm-readobj-22: warning: ''FILE'': Stream Error: The stream is too short to perform the requested operation.'''
  cases:
  - payload/hosted/elf-object/code-with-magics
  - payload/hosted/elf-object/magics
  - payload/hosted/elf/code-with-magics
  more: 1
  id: 7
- reason: It passes over a damaged compressed bundle, and what follows it, without a word.
  cause: wrong
  summary: accepts every input that breaks `ccob.inflated-size`
  cases:
  - damaged-ccob/between-others/inflated-too-large
  - damaged-ccob/between-others/inflated-too-small
- reason: It passes over a damaged compressed bundle, and what follows it, without a word.
  cause: wrong
  summary: accepts every input that breaks `ccob.stream`
  cases:
  - damaged-ccob/between-others/broken-stream
  - damaged-ccob/between-others/not-a-bundle
- reason: It passes over bytes that do not start a bundle.
  cause: by-design
  summary: accepts every input that breaks `bundle.magic`
  cases:
  - damaged-host/wiped-magic
  - damaged-host/wiped-magic-of-a-small-bundle
- reason: It reads only the sections that hold bundles, and does not validate the host file.
  cause: by-design
  summary: accepts every input that breaks `carrier.wrappers`
  cases:
  - wrappers/stale/whole-24
  - wrappers/stale/whole-64
- reason: It passes over a damaged compressed bundle, and what follows it, without a word.
  cause: wrong
  summary: accepts one input that breaks `ccob.known-method`
  cases:
  - damaged-ccob/between-others/unknown-method
- reason: It reads a NOBITS .hip_fatbin at its offset, where other data lies.
  cause: wrong
  summary: lists too many entries of the only input with quirks `nobits`
  cases:
  - no-code/debug-file
- reason: It takes an entry whose offset wraps around, and exits with 0.
  cause: wrong
  summary: accepts every input that breaks `bundle.entry-in-bounds`
  cases:
  - payload/wrapping-offset/elf
record:
  claims: inspect,concatenated,ccob1,ccob2,ccob3,host-elf,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,order,host-entries,bundle-id,offset,notices-container
  cases:
    altered: host/ elf-fatbin-too-long elf-name-outside=;83ea9e18;status="complete" elf-names-outside
    carrier: elf elf-big-endian elf-object elf32 quirk/ extended-numbering with-decoys/ elf=;0b86801b;objects.length=1;status="partial" elf-big-endian=;212b6787 elf-object=;243af9c8 elf32=5;5a1f8c08
    ccob: in-elf/ v1-zlib=;0a102471;objects.offset=208;objects.offset=2832 v1-zstd=;5c14fcfa;objects.offset=256;objects.offset=4736 v2-zlib=;98961782;objects.offset=256;objects.offset=3840 v2-zstd=1;52528443;objects.offset=256;objects.offset=5120 v3-zlib=1;ef829e5b;objects.offset=208;objects.offset=5176 v3-zstd=1;c5b2d455;objects.offset=256;objects.offset=3072
    concatenated: hosted/ ccob1-ccob1-none=1;cdade4d9;objects.offset=200;objects.offset=256;objects.offset=3032 ccob1-ccob1-page=;cfa02fef;objects.length=0;status="malformed" ccob1-ccob1-zlib-none=1;0d63d6bb;objects.offset=144;objects.offset=200;objects.offset=4552 ccob1-ccob1-zlib-page=;d57e5b73;objects.length=0;status="malformed" ccob1-ccob2-none=1;53ffa6dc;objects.offset=144;objects.offset=256;objects.offset=5120 ccob1-ccob2-page=;2e307346;objects.length=0;status="malformed" ccob1-ccob3-none=1;e1df55ab;objects.offset=200;objects.offset=2840;objects.offset=4096 ccob1-ccob3-page=4;f168fa14;objects.length=0;status="malformed" ccob1-plain-none=4;1c01d1d5 ccob1-plain-page=4;4e7ca66c ccob1-zlib-ccob1-none=1;41f5aca2;objects.offset=144;objects.offset=2496;objects.offset=256 ccob1-zlib-ccob1-page=1;7ef7f699;objects.offset=12288;objects.offset=256;objects.offset=4096 ccob1-zlib-ccob1-zlib-none=1;83817c24;objects.offset=144;objects.offset=256;objects.offset=4096 ccob1-zlib-ccob1-zlib-page=1;af64f586;objects.offset=144;objects.offset=256;objects.offset=4864 ccob1-zlib-ccob2-none=1;d1a04857;objects.offset=192;objects.offset=200;objects.offset=4664 ccob1-zlib-ccob2-page=1;09665cfd;objects.offset=256;objects.offset=3328;objects.offset=4096 ccob1-zlib-ccob3-none=1;a57829b9;objects.offset=144;objects.offset=4096;objects.offset=8192 ccob1-zlib-ccob3-page=1;252642bf;objects.offset=200;objects.offset=4096;objects.offset=4800 ccob1-zlib-plain-none=;1cb7050d;objects.length=2 ccob1-zlib-plain-page=;f54e9471 ccob2-ccob1-none=1;6c7de24e;objects.offset=192;objects.offset=200;objects.offset=4840 ccob2-ccob1-page=1;357f9030;objects.offset=192;objects.offset=256;objects.offset=3008 ccob2-ccob1-zlib-none=1;b1e62f3a;objects.offset=256;objects.offset=256;objects.offset=3072 ccob2-ccob1-zlib-page=1;4b75fe74;objects.offset=192;objects.offset=256;objects.offset=3328 ccob2-ccob2-none=1;830d879b;objects.offset=200;objects.offset=4096;objects.offset=4904 ccob2-ccob2-page=1;cfc7deb5;objects.offset=256;objects.offset=4096;objects.offset=8192 ccob2-ccob3-none=1;a6770a04;objects.offset=12288;objects.offset=4096;objects.offset=4096 ccob2-ccob3-page=1;dc26ae2f;objects.offset=144;objects.offset=200;objects.offset=3592 ccob2-plain-none=;8fca027b;objects.length=2 ccob2-plain-page=2;886f986b ccob3-ccob1-none=1;297918d7;objects.offset=192;objects.offset=200;objects.offset=3016 ccob3-ccob1-page=1;b17f9e06;objects.offset=256;objects.offset=4096;objects.offset=8192 ccob3-ccob1-zlib-none=1;702ab447;objects.offset=144;objects.offset=200;objects.offset=5520 ccob3-ccob1-zlib-page=1;5b39d9aa;objects.offset=192;objects.offset=200;objects.offset=5024 ccob3-ccob2-none=1;cfe9105e;objects.offset=200;objects.offset=4096;objects.offset=5080 ccob3-ccob2-page=1;5bbc636f;objects.offset=256;objects.offset=4096;objects.offset=4800 ccob3-ccob3-none=1;5e485265;objects.offset=144;objects.offset=256;objects.offset=4736 ccob3-ccob3-page=1;c3e46247;objects.offset=256;objects.offset=256;objects.offset=3840 ccob3-plain-none=2;d0a85fdb;objects.length=2 ccob3-plain-page=2;cc10da6e plain-ccob1-none=2;2e16cfb9 plain-ccob1-page=2;a4e48bd4 plain-ccob1-zlib-none=2;295a49ef plain-ccob1-zlib-page=2;56e775b7 plain-ccob2-none=2;690f6d0c plain-ccob2-page=2;4da74683 plain-ccob3-none=2;08951baf plain-ccob3-page=2;cedadeba plain-plain-none plain-plain-page
    corpus: host-debug-nobits-llvm19 host-library-ccob1-plain-ccob3-llvm22=4;9fe14e10;objects.length=0;status="malformed" host-library-two-bundles-llvm19 host-object-v4-llvm14
    corpus-payloads: host-library-ccob1-plain-ccob3-llvm22=4;63630acc;objects.length=0;status="malformed" host-library-two-bundles-llvm19 host-object-v4-llvm14
    cut: elf-100 elf-19 elf-20 elf-400 elf-63 elf-64 elf-900
    damaged-bundle: gap/ broken-magic-at-the-end broken-magic-between page-of-junk-at-the-end page-of-junk-between
    damaged-ccob: between-others/ broken-stream=;54306e63;status="complete" inflated-too-large=;fcadbb2f inflated-too-small=;5fe7ca0b not-a-bundle=;66881d68 unknown-method=;17c1ffcb wrong-hash~ ./ unknown-method-is-not-no-code
    damaged-host: elf/ code-past-end cut-end-code cut-end-no-code cut-header-code cut-header-no-code fatbin-past-end program-headers-past-end elf32/ cut-end-code cut-end-no-code cut-header-code cut-header-no-code ./ wiped-magic=;7ee89fb8;status="no-code" wiped-magic-of-a-small-bundle=;00250878
    damaged-kind: amd-spirv/ in-a-library=;75f66445;status="complete" bitcode/ in-a-library=;0a5c0e45 host/ in-a-library=;1053cb9d ptx/ in-a-library=6;eab26a31 spirv/ in-a-library=6;f4adb9c9
    high-bits: elf32-e_phentsize/ top-bit upper-half elf32-e_shentsize/ minus-2 top-bit upper-half elf32-e_shnum/ minus-2 top-bit upper-half elf32-e_shoff/ minus-2 top-bit upper-half elf32-e_shstrndx/ minus-2=;4c4fbd4c;status="complete" top-bit=;4db842b7 upper-half=3;e5792b20 elf32-names-index/ minus-2=3;f515a669 top-bit=3;7d6a080c upper-half=3;2592332f elf32-section-count/ minus-2 top-bit upper-half elf32-sh_name/ minus-2=3;c12122dd top-bit=3;b84e127b upper-half=3;fd0ed43a elf32-sh_offset/ minus-2 top-bit upper-half elf32-sh_size/ minus-2 top-bit upper-half host-e_phentsize/ minus-2 top-bit upper-half host-e_phnum/ minus-2 top-bit upper-half host-e_phoff/ minus-2 top-bit upper-half host-e_shoff/ minus-2 top-bit upper-half host-segments/elf/ count-top-bit count-upper-half extended-top-bit extended-upper-half offset-top-bit offset-upper-half host-segments/elf32/ count-top-bit count-upper-half extended-top-bit extended-upper-half offset-top-bit offset-upper-half host-segments/ extended-in-a-large-file host-sh_name/ minus-2=3;6a9202d0 top-bit=3;93784a74 upper-half=3;762308df host-sh_offset/ minus-2 top-bit upper-half host-sh_size/ minus-2 top-bit upper-half
    hosted: v6/ gfx10-1-generic gfx10-1-generic-xnack-off gfx10-1-generic-xnack-on gfx10-3-generic gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx11-7-generic gfx11-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154 gfx1170 gfx1171 gfx1172 gfx12-5-generic gfx12-generic gfx1200 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx13-generic gfx1310 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx9-4-generic gfx9-4-generic-sramecc-off gfx9-4-generic-sramecc-off-xnack-off gfx9-4-generic-sramecc-off-xnack-on gfx9-4-generic-sramecc-on gfx9-4-generic-sramecc-on-xnack-off gfx9-4-generic-sramecc-on-xnack-on gfx9-4-generic-xnack-off gfx9-4-generic-xnack-on gfx9-generic gfx9-generic-xnack-off gfx9-generic-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940 gfx940-sramecc-off gfx940-sramecc-off-xnack-off gfx940-sramecc-off-xnack-on gfx940-sramecc-on gfx940-sramecc-on-xnack-off gfx940-sramecc-on-xnack-on gfx940-xnack-off gfx940-xnack-on gfx941 gfx941-sramecc-off gfx941-sramecc-off-xnack-off gfx941-sramecc-off-xnack-on gfx941-sramecc-on gfx941-sramecc-on-xnack-off gfx941-sramecc-on-xnack-on gfx941-xnack-off gfx941-xnack-on gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950 gfx950-sramecc-off gfx950-sramecc-off-xnack-off gfx950-sramecc-off-xnack-on gfx950-sramecc-on gfx950-sramecc-on-xnack-off gfx950-sramecc-on-xnack-on gfx950-xnack-off gfx950-xnack-on
    magic-inside: ccob1-zlib=2;2e917c68;objects.length=2 ccob2-zstd=4;2e917c68;objects.length=0;status="malformed" ccob3-zlib=2;2e917c68;objects.length=2 ccob3-zstd=4;2e917c68;objects.length=0;status="malformed"
    no-code: debug-file=;fd4b7a5b;objects.length=2 elf magic-in-elf-data=5;dacb8f12;objects.length=1;status="partial"
    payload: hosted/ compressed-v2=1;27d5336f;objects.offset=4096;objects.offset=8192 compressed-v3=1;5fc89f25;objects.offset=200;objects.offset=2816 hosted/elf-object/ bitcode code code-with-magics=;19b0a0b2;status="partial" ends-in-zeros magics=;43f84afc no-section-table section-after-table zeros-after-table hosted/elf/ bitcode code code-with-magics=;7b5f206f ends-in-zeros magics=7;6095eb1a no-section-table section-after-table zeros-after-table wrapping-offset/ elf=;703554e1;status="complete"
    shipped: bitsandbytes-rocm-7.0=1;b2b95187;objects.offset=12288;objects.offset=16384;objects.offset=20480;objects.offset=24576;objects.offset=28672;objects.offset=32768;more=9acbff91 bitsandbytes-rocm-7.15=1;d2223949;objects.offset=102400;objects.offset=12288;objects.offset=16384;objects.offset=17006592;objects.offset=20480;objects.offset=24576;more=fc345d8e cupy rocrand rocsparse
    size: bundles/ 127 128 255 256 host/ elf-32768 elf-65536 elf-big-endian-32768 elf-big-endian-65536 elf-object-32768 elf-object-65536 elf-object-reversed-sections=5;edb7f398;objects.length=3;status="partial" elf-object-sections-128 elf-object-sections-256 elf-reversed-sections=5;7d89219a elf-sections-128 elf-sections-256 elf-sections-32768 elf-sections-65536 elf32-32768 elf32-65536 elf32-library elf32-library-32768 elf32-library-65536 elf32-library-reversed-sections=5;2815b16c elf32-reversed-sections=5;2360ffb2 elf32-sections-128 elf32-sections-256
    truncated: host-library second-bundle
    wrappers: elf-24 elf-64 stale/ whole-24=;b725760c;status="complete" whole-64=;7e5e31b8
