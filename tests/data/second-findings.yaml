# Damage that brings a second finding with it. The oracle must allow for that finding.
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
