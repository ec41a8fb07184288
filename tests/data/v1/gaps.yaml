# The gaps that `gfxconform check` accepts. Give each a `reason`; `--write-baseline` keeps those, and your comments.
schema: 1
gaps:
- reason: gfx90a has no FP8.
  paths:
  - p/libk-{hash}.so.{version}
  devices:
  - gfx90a
  kernels:
  - fp8
