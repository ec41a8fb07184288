# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: llvm-objdump 19.1.7
level: should
claims: versions,inspect,offload-binary1,order,notices-container,declared-bundle
failures:
- reason: It crashes on a string whose offset lies outside the offload binary.
  cause: wrong
  summary: 'crashes on some inputs: ended with signal: 11 (SIGSEGV) after `PLEASE submit a bug report to https://github.com/llvm/llvm-project/issues/ and include the crash backtrace.`'
  cases:
  - damaged-offload/v1/value-past-end
  - high-bits/offload-string-count/minus-2
  - high-bits/offload-string-count/top-bit
  more: 5
  id: 1
- reason: It does not check that an image or a string lies inside its offload binary.
  cause: wrong
  summary: accepts some inputs that break `offload.in-bounds`
  cases:
  - altered/offload/image-one-byte-out
  - altered/offload/key-outside
  - edge/offload-string-without-end
  more: 5
  id: 2
record:
  claims: inspect,offload-binary1,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,order,declared-bundle,notices-container
  cases:
    altered: offload/ entry-one-byte-out image-one-byte-out=;5fcb90b3;status="complete" key-outside=;a0fab438 size-below-the-header size-ends-in-the-image version-0
    beside: offload-v1/ cut-metadata~ cut-section-table~ long-note~
    damaged-kind: bitcode/ offload-v1
    damaged-offload: v1/ cut cut-header entries-past-end image-past-end strings-past-end value-past-end=;023913a7;crash zero-size ./ version-3
    edge: offload-string-without-end=;c5e920b8;status="complete"
    high-bits: offload-entry-offset/ minus-2 top-bit upper-half offload-entry-size/ minus-2 top-bit upper-half offload-image-offset/ minus-2 top-bit upper-half offload-image-size/ minus-2=2;e0b1e920;status="complete" top-bit=2;cbecc0a3 upper-half=2;fddb6048 offload-size/ minus-2 top-bit upper-half offload-string-count/ minus-2=;7616e8d2;crash top-bit=;96725f7f upper-half=1;2db30cca offload-string-offset/ minus-2 top-bit upper-half ./ offload-version offload1-key/ minus-2=2;92a965a3;status="complete" top-bit=1;8671dc8b;crash upper-half=1;a99fbfab offload1-value/ minus-2=2;b7096534;status="complete" top-bit=1;952b6f4a;crash upper-half=1;38c53189
    offload: v1-hip-3 v1-hip-4 v1-openmp
    payload: offload-v1/ bitcode code code-with-magics ends-in-zeros magics no-section-table section-after-table zeros-after-table
    size: offload/ v1-32768 v1-65536 v1-images-127 v1-images-128 v1-images-255 v1-images-256
    truncated: offload-binary
