# Every processor in each code object version that can hold it, in each feature state. Answers come from the oracle.
schema: 1
cases:
  - id: bare/v2/$target
    about: A bare v2 object for $target, with the e_flags that clang writes.
    rules: [flags.v2, elf.version, note.v2-metadata]
    for: {target: targets-v2}
    fixture: {object: {version: 2, target: $target.id}}
  - id: bare/v2-isa-note/$target
    about: A bare v2 object for $target, whose processor only the ISA version note names.
    rules: [note.v2-isa, elf.version, note.v2-metadata]
    for: {target: targets-v2}
    fixture: {object: {version: 2, target: $target.id, quirks: [short-flags]}}
  - id: bare/v3/$target
    about: A bare v3 object for $target.
    rules: [$target.rule, flags.features-v3, elf.version, kernel.list, kernel.required-figures, kernel.figures]
    for: {target: targets-v3}
    fixture: {object: {version: 3, target: $target.id}}
  - id: bare/v$version/$target
    about: A bare v$version object for $target.
    rules: [$target.rule, flags.features-v4, elf.version, metadata.target, kernel.list, kernel.required-figures, kernel.figures]
    for: {version: [4, 5], target: targets-v4}
    fixture: {object: {version: $version, target: $target.id}}
  - id: bare/v6/$target
    about: A bare v6 object for $target.
    rules: [$target.rule, flags.features-v4, elf.version, metadata.target, flags.generic-version, kernel.list,
            kernel.required-figures]
    for: {target: targets-v6}
    fixture: {object: {version: 6, target: $target.id}}

  - id: bundled/v3/$target
    about: A v3 object for $target in a bundle, under the plus form of its ID.
    rules: [entry.as-written, target.plus-form, declared.consistency]
    for: {target: targets-v3}
    fixture: {bundle: {entries: [host, {object: {version: 3, target: $target.id}}]}}
  - id: bundled/v4/$target
    about: A v4 object for $target in a bundle.
    rules: [bundle.layout, target.colon-form, target.absent-is-any, declared.consistency]
    for: {target: targets-v4}
    fixture: {bundle: {entries: [host, {object: {version: 4, target: $target.id}}]}}
  - id: hosted/v6/$target
    about: A v6 object for $target in a host library.
    rules: [carrier.elf, target.colon-form, target.absent-is-any, declared.consistency]
    for: {target: targets-v6}
    fixture: {host: {fatbin: [{entries: [host, {object: {version: 6, target: $target.id}}]}]}}

  - id: target-id/colon/$target
    about: The target ID of $target.
    rules: [target.processor, target.colon-form, target.absent-is-any, target.canonical]
    for: {target: targets-v6}
    spell: {target: $target.id}
  - id: note-id/colon/$target
    about: The note target of $target.
    rules: [triple.four-fields, target.colon-form, target.absent-is-any]
    for: {target: targets-v6}
    spell: {note: {target: $target.id}}
  - id: entry-id/colon/$target
    about: The entry ID of $target.
    rules: [triple.four-fields, target.colon-form, target.absent-is-any, entry.kind]
    for: {target: targets-v6}
    spell: {bundle: {kind: hipv4, target: $target.id}}
  - id: entry-id/plus/$target
    about: The v3 entry ID of $target.
    rules: [target.processor, target.plus-form, target.plus-spelling, target.canonical-choice]
    for: {target: targets-v3}
    spell: {bundle: {kind: hip, target: $target.id}}
  - id: entry-id/three-fields/$processor
    about: $processor after a triple of three fields.
    rules: [triple.three-fields, target.generic-name]
    for: {processor: processors}
    spell: {bundle: {kind: hip, fields: 3, target: $processor}}
  - id: target-id/alias/$alias
    about: The alias $alias.
    rules: [target.alias, target.canonical]
    for: {alias: aliases}
    spell: {target: $alias}
  - id: entry-id/subarch/$pair
    about: A processor after a sub-architecture that covers it.
    rules: [triple.subarch, triple.subarch-known, triple.subarch-matches, target.canonical-choice]
    for: {pair: subarches}
    spell: {bundle: {kind: hipv4, arch: $pair.arch, target: $pair.processor}}
