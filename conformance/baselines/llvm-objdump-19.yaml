# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: llvm-objdump 19.1.7
level: should
claims:
- inspect
- offload-binary1
- v2
- v3
- v4
- v5
- v6
- non-hsa
- order
- declared-bundle
- notices-container
failures:
- reason: It crashes on a string whose offset lies outside the offload binary.
  cause: wrong
  cases:
  - damaged-offload/v1/value-past-end
- reason: It does not check that an image or a string lies inside its offload binary.
  cause: wrong
  cases:
  - altered/offload/image-one-byte-out
  - altered/offload/key-outside
symptoms:
  altered/offload/image-one-byte-out: 5fcb90b3; status="complete"
  altered/offload/key-outside: a0fab438; status="complete"
  damaged-offload/v1/value-past-end: 4f962d8a; crash
passed:
- altered/offload/entry-one-byte-out
- altered/offload/size-below-the-header
- altered/offload/size-ends-in-the-image
- altered/offload/version-0
- damaged-offload/v1/cut
- damaged-offload/v1/cut-header
- damaged-offload/v1/entries-past-end
- damaged-offload/v1/image-past-end
- damaged-offload/v1/strings-past-end
- damaged-offload/v1/zero-size
- damaged-offload/version-3
- offload/v1-hip-3
- offload/v1-hip-4
- offload/v1-openmp
- payload/offload-v1/bitcode
- payload/offload-v1/code
- payload/offload-v1/code-with-magics
- payload/offload-v1/ends-in-zeros
- payload/offload-v1/magics
- payload/offload-v1/no-section-table
- payload/offload-v1/section-after-table
- payload/offload-v1/zeros-after-table
- truncated/offload-binary
