# Files as a user has them, for `run --files`.
schema: 1
anchors:
  - &plain {object: {target: gfx906, kernels: [acme_scan, acme_sort]}}
  - &templated
    object:
      target: gfx942
      kernels: [acme_fill, trade_secret, {name: acme_gemm, name_length: 300, args: 9}]
      more_kernels: 40
      size: 200000
cases:
  - id: release/wheel
    about: Two libraries with three bundles. Two objects are equal.
    rules: [carrier.wheel]
    fixture:
      wheel:
        members:
          - host: {fatbin: [{entries: [host, *plain, *templated], compress: {}}, {entries: [host, *plain], compress: {}}]}
          - host: {fatbin: [{entries: [host, {object: {target: gfx1100, kernels: [acme_copy]}}]}]}
