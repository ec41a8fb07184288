# The rules on IDs that other files ask in one form, in each other form that can show them. Answers come from the oracle.
schema: 1
cases:
  - id: isa-version/target/$processor
    about: The version of $processor in a target ID.
    rules: [target.isa-version]
    for: {processor: processors}
    spell: {target: $processor}
  - id: isa-version/note/$processor
    about: The version of $processor in a note target.
    rules: [target.isa-version]
    for: {processor: processors}
    spell: {note: {target: $processor}}

  - id: target-id/plus/each/$target
    about: The v3 target ID of $target.
    rules: [target.processor, target.plus-form, target.plus-spelling, target.canonical-choice]
    for: {target: targets-v3}
    spell: {target: $target.id}
  - id: note-id/plus/$target
    about: The v3 note target of $target.
    rules: [target.processor, target.plus-form, target.plus-spelling, target.canonical-choice]
    for: {target: targets-v3}
    spell: {note: {target: $target.id}}
  - id: note-id/alias/$alias
    about: The alias $alias after a triple.
    rules: [target.alias, target.canonical]
    for: {alias: aliases}
    spell: {note: {target: $alias}}
  - id: entry-id/alias/$alias
    about: The alias $alias in an entry ID.
    rules: [target.alias, target.canonical]
    for: {alias: aliases}
    spell: {bundle: {kind: hipv4, target: $alias}}
  - id: note-id/subarch/$pair
    about: A processor after a sub-architecture that covers it.
    rules: [triple.subarch, triple.subarch-known, triple.subarch-matches, target.canonical-choice]
    for: {pair: subarches}
    spell: {note: {arch: $pair.arch, target: $pair.processor}}

  - id: note-id/spelt/$row
    about: "A note target with this in it: $row."
    rules: [$row.rule]
    for: &spellings
      row:
        generic-name: {rule: target.generic-name, target: [gfx10-1-generic, xnack-]}
        features-reversed: {rule: target.canonical, target: [gfx90a, xnack+, sramecc-]}
        absent-feature: {rule: target.absent-is-any, target: [gfx90a, xnack+]}
        plus-form: {rule: target.plus-form, target: [gfx906, +sramecc]}
        old-plus-form: {rule: target.plus-spelling, target: [gfx906, +sram-ecc, +xnack]}
        retired-processor: {rule: target.undocumented-processor, target: gfx940}
        unknown-processor: {rule: target.unknown-processor, target: [gfx1499, xnack+]}
        unknown-generic: {rule: target.unknown-processor, target: gfx14-2-generic}
        upper-case: {rule: target.processor-syntax, target: [gfx90a, upper-case]}
        no-sign: {rule: target.feature-syntax, target: [gfx90a, no-sign]}
        colon-alone: {rule: target.feature-syntax, target: [gfx90a, no-feature]}
        unknown-feature: {rule: target.feature-syntax, target: [gfx90a, unknown-feature]}
        both-forms: {rule: target.feature-syntax, target: [gfx906, +xnack, sramecc+]}
        feature-twice: {rule: target.feature-once, target: [gfx90a, xnack+, xnack-]}
        unsupported-feature: {rule: target.feature-supported, target: [gfx1100, xnack+]}
        three-fields: {rule: triple.three-fields, fields: 3, target: [gfx906, xnack-]}
        llvm-environment: {rule: triple.environment, env: llvm, target: gfx906}
        no-system: {rule: triple.unknown-fields, vendor: unknown, os: unknown, target: gfx906}
        implied-processor: {rule: triple.implied-processor, arch: amdgpu9.08, target: ["", xnack+]}
        unknown-subarch: {rule: triple.subarch-known, arch: amdgpu9.0, target: gfx900}
        other-subarch: {rule: triple.subarch-matches, arch: amdgpu9, target: gfx908}
    spell: {note: {arch: $row.arch, vendor: $row.vendor, os: $row.os, env: $row.env, fields: $row.fields, target: $row.target}}
  - id: entry-id/spelt/$row
    about: "An entry ID with this in it: $row."
    rules: [$row.rule]
    for: *spellings
    spell:
      bundle: {kind: hipv4, arch: $row.arch, vendor: $row.vendor, os: $row.os, env: $row.env, fields: $row.fields, target: $row.target}

  # A parser that never reports a target still has to get past its spelling, and a loader takes only linked objects.
  - id: read-past/note/$row
    about: "The kernels of a linked object are found, with this in its note: $row."
    rules: [$row.rule, kernel.list]
    for:
      row:
        subarch: {rule: triple.subarch, object: {version: 6, note: {arch: amdgpu9.00, env: unknown}}}
        generic-subarch: {rule: triple.subarch, object: {target: gfx11-generic, note: {arch: amdgpu11}}}
        generic-name: {rule: target.generic-name, object: {target: gfx10-3-generic}}
        plus-form: {rule: target.plus-form, object: {version: 3, target: [gfx906, +xnack], note: {}}}
        environment: {rule: triple.environment, object: {note: {env: llvm}}}
    fixture: {object: $row.object}
