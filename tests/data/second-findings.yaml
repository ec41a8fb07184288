# Damage that brings a second finding with it. The oracle says nothing of findings, so none of these can fail for it.
schema: 1
cases:
  - id: second-finding/repeated-target-in-v3
    about: A v3 note repeats an amdhsa.target that is no triple.
    rules: [metadata.unique-keys]
    fixture: {object: {version: 3, defect: {repeated-key: amdhsa.target}}}
  - id: second-finding/$defect
    about: A v2 object names its processor only in a note that is lost.
    rules: [$defect.rule]
    for:
      defect:
        cut-isa-note: {is: cut-isa-note, rule: note.v2-intact}
        long-note-name: {is: long-note-name, rule: note.in-bounds}
        notes-past-end: {is: notes-past-end, rule: elf.in-bounds}
    fixture: {object: {version: 2, quirks: [short-flags], defect: $defect.is}}
  - id: second-finding/repeated-version
    about: A note repeats an amdhsa.version that contradicts the header.
    rules: [metadata.unique-keys]
    fixture: {object: {omit: [amdhsa.version], defect: {repeated-key: amdhsa.version}}}
  - id: second-finding/printf
    about: A damaged printf table differs from that of the next note.
    rules: [metadata.types]
    fixture: {object: {defect: {wrong-element: amdhsa.printf}, more_notes: [{printf: ["1:1:4:%d"]}]}}
