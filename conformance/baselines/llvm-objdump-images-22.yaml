# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: llvm-objdump-images 22.1.8
level: should
claims: inspect,offload-binary1,order,notices-container,declared-bundle,versions
failures:
- reason: It does not check that an image or a string lies inside its offload binary.
  cause: wrong
  summary: accepts some inputs that break `offload.in-bounds`
  cases:
  - altered/offload/image-one-byte-out
  - altered/offload/key-outside
- reason: It crashes on a string whose offset lies outside the offload binary.
  cause: wrong
  summary: 'crashes on the only input with defect `value-past-end`: ended with signal: 11 (SIGSEGV) after `PLEASE submit a bug report to https://github.com/llvm/llvm-project/issues/ and include the crash backtrace and instructions to reproduce the bug.`'
  cases:
  - damaged-offload/v1/value-past-end
record:
  claims: inspect,offload-binary1,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,order,declared-bundle,notices-container
  cases:
    altered: offload/ entry-one-byte-out image-one-byte-out=;5fcb90b3;status="complete" key-outside=;a0fab438 size-below-the-header size-ends-in-the-image version-0
    damaged-offload: v1/ cut cut-header entries-past-end image-past-end strings-past-end value-past-end=;e67882ba;crash zero-size ./ version-3
    offload: v1-hip-3 v1-hip-4 v1-openmp
    payload: offload-v1/ bitcode code code-with-magics ends-in-zeros magics no-section-table section-after-table zeros-after-table
    truncated: offload-binary
