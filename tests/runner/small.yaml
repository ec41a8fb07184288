# The runner's own suite. Its snapshots do not change as the built-in suite grows.
schema: 1
cases:
  - id: small/bare/$processor
    about: A bare v4 object for $processor.
    rules: [flags.processor, flags.features-v4]
    for: {processor: [gfx900, gfx908, gfx909]}
    fixture: {object: {version: 4, target: $processor}}
  - id: small/bare/gfx90a
    about: A case of a weaker level.
    rules: [declared.precedence]
    fixture: {object: {version: 4, target: [gfx90a, xnack+]}}
  - id: small/bundle/gfx1030
    about: A bundle.
    rules: [bundle.layout]
    fixture: {bundle: {entries: [host, {object: {version: 4, target: gfx1030}}]}}
  - id: small/id/$processor
    about: The target ID $processor.
    rules: [target.processor]
    for: {processor: [gfx906, gfx908]}
    spell: {target: $processor}
