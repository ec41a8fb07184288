# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
schema: 2
revision: 2
inspector: faulty 1
level: should
claims:
- inspect
- select
- device
- parse-target
- parse-note
- parse-bundle
- bare
- bundle
- concatenated
- ccob1
- ccob2
- ccob3
- text-bundle
- bundle-sections
- offload-binary1
- offload-binary2
- host-elf
- coff
- pe
- archive
- wheel
- v2
- v3
- v4
- v5
- v6
- non-hsa
- status
- order
- host-entries
- bundle-index
- bundle-id
- kind
- code-object-version
- processor
- features
- declared-bundle
- declared-note
- declared-flags
- consistency
- kernel-names
- kernel-figures
- dynamic-stack
- load-choice
- load-verdict
- canonical
- triple
failures:
- reason: Drops a digit.
  cause: wrong
  rule: target.processor
  cases:
  - small/id/gfx908
- reason: Drops a digit.
  cause: wrong
  rule: flags.processor
  cases:
  - small/bare/gfx908
symptoms:
  small/bare/gfx908: 6af4e135; objects.target.processor="gfx90"
  small/id/gfx908: 1b01672a; target.processor="gfx90"
passed:
- small/bare/gfx900
- small/bare/gfx909
- small/bare/gfx90a
- small/bundle/gfx1030
- small/id/gfx906
