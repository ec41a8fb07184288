# The entry ID, the note and e_flags: what each declares, and how they combine.
schema: 1
cases:
  - id: plus-form/entry-keeps-target
    about: A v3 object without amdhsa.target keeps the target of its plus-form entry ID.
    rules: [target.plus-form, flags.features-v3, entry.plus-form-v4, metadata.target]
    fixture: &plus-form
      bundle:
        entries:
          - id: {kind: hip, target: [gfx906, +xnack]}
            object: {version: 3, type: rel, e_flags: 0x12f, kernels: [kernel]}
    expect:
      status: complete
      objects:
        - bundle: 0
          bundle_id: hip-amdgcn-amd-amdhsa--gfx906+xnack
          kind: amdgpu
          status: complete
          code_object_version: 3
          target: {processor: gfx906, sramecc: off, xnack: on}
          declared: {bundle: gfx906+xnack, note: null, flags: "gfx906:sramecc-:xnack+"}
          consistency: consistent
          kernels: [{name: kernel, symbol: kernel.kd, private_segment_fixed_size: 0, uses_dynamic_stack: [null, false]}]
  - id: plus-form/selected/$row
    about: The entry is selected, with its kernel, by each spelling of its target.
    rules: [select.spelling, target.plus-form]
    for: {row: {as-written: [gfx906, +xnack], colon-form: [gfx906, sramecc-, xnack+], colon-form-short: [gfx906, xnack+]}}
    fixture: *plus-form
    targets: [$row]
    expect: {status: complete, objects: [{status: complete, kernels: [kernel]}]}
  - id: plus-form/not-selected-without-suffix
    about: gfx906 is another target than gfx906+xnack.
    rules: [select.exact]
    fixture: *plus-form
    targets: [gfx906]
    expect: {objects: [{status: not-selected, target: {processor: gfx906, xnack: on}, kernels: []}]}
  - id: plus-form/control
    about: Without a suffix, and with clear bits, both features are off.
    rules: [target.plus-form, flags.features-v3]
    fixture: &plain-v3
      bundle: {entries: [{id: {kind: hip, target: gfx906}, object: {version: 3, type: rel, e_flags: 0x2f, kernels: [kernel]}}]}
    expect:
      status: complete
      objects: [{target: {processor: gfx906, sramecc: off, xnack: off}, consistency: consistent, kernels: [kernel]}]
  - id: plus-form/control-selected
    about: The plain name selects the plain entry.
    rules: [select.spelling]
    fixture: *plain-v3
    targets: [gfx906]
    expect: {objects: [{status: complete, kernels: [kernel]}]}
  - id: plus-form/on-v4
    about: The plus form is still read on a v4 object.
    rules: [entry.plus-form-v4]
    fixture: {bundle: {entries: [{id: {target: [gfx900, +xnack]}, object: {version: 4, target: [gfx900, xnack+]}}]}}
    expect: {status: complete, objects: [{target: {processor: gfx900, xnack: on}, consistency: consistent}]}

  - id: flags/v3/$row
    about: A bare v3 object gets its target from e_flags.
    rules: [flags.features-v3, flags.processor, flags.features-fit]
    for:
      row:
        x02f: {flags: 0x02f, target: {processor: gfx906, sramecc: off, xnack: off}, text: "gfx906:sramecc-:xnack-"}
        x12f: {flags: 0x12f, target: {processor: gfx906, sramecc: off, xnack: on}, text: "gfx906:sramecc-:xnack+"}
        x22f: {flags: 0x22f, target: {processor: gfx906, sramecc: on, xnack: off}, text: "gfx906:sramecc+:xnack-"}
        x32f: {flags: 0x32f, target: {processor: gfx906, sramecc: on, xnack: on}, text: "gfx906:sramecc+:xnack+"}
        x12c: {flags: 0x12c, target: {processor: gfx900, sramecc: unsupported, xnack: on}, text: "gfx900:xnack+"}
    fixture: {object: {version: 3, type: rel, e_flags: $row.flags}}
    expect:
      objects: [{bundle: null, bundle_id: null, target: $row.target, declared: {flags: $row.text}, consistency: single-source}]
  - id: flags/v4/$row
    about: From v4, each feature has two bits.
    rules: [flags.features-v4, flags.processor, metadata.target-present]
    for:
      row:
        x12c: {flags: 0x12c, target: {processor: gfx900, sramecc: unsupported, xnack: any}, text: gfx900}
        x22c: {flags: 0x22c, target: {processor: gfx900, sramecc: unsupported, xnack: off}, text: "gfx900:xnack-"}
        x32c: {flags: 0x32c, target: {processor: gfx900, sramecc: unsupported, xnack: on}, text: "gfx900:xnack+"}
        x53f: {flags: 0x53f, target: {processor: gfx90a, sramecc: any, xnack: any}, text: gfx90a}
        xe3f: {flags: 0xe3f, target: {processor: gfx90a, sramecc: on, xnack: off}, text: "gfx90a:sramecc+:xnack-"}
        xb3f: {flags: 0xb3f, target: {processor: gfx90a, sramecc: off, xnack: on}, text: "gfx90a:sramecc-:xnack+"}
    fixture: {object: {version: 4, e_flags: $row.flags, omit: [amdhsa.target]}}
    expect: {status: complete, objects: [{target: $row.target, declared: {note: null, flags: $row.text}}]}
  - id: flags/processor/$row
    about: The low byte of e_flags names $row.
    rules: [$row.rule, flags.known-processor]
    for:
      row:
        gfx942: {rule: flags.processor, flags: 0x54c, name: gfx942}
        gfx12-generic: {rule: flags.processor, flags: 0x01000059, name: gfx12-generic}
        gfx9-4-generic: {rule: flags.processor, flags: 0x0100055f, name: gfx9-4-generic}
        gfx940: {rule: flags.undocumented-processor, flags: 0x540, name: gfx940}
        gfx1310: {rule: flags.undocumented-processor, flags: 0x050, name: gfx1310}
        gfx1250-as-clang-22: {rule: flags.processor, flags: 0x549, name: gfx1250}
        gfx1250-as-later: {rule: flags.processor, flags: 0x449, name: gfx1250}
        gfx1250-as-documented: {rule: flags.processor, flags: 0x049, name: gfx1250}
    fixture: {object: {version: 6, target: $row.name, e_flags: $row.flags}}
    expect: {status: complete, objects: [{target: {processor: $row.name}, declared: {flags: $row.name}}]}
  - id: flags/unknown/$row
    about: A processor value outside the table declares nothing, and the kernels are still read.
    rules: [flags.known-processor]
    for: {row: {reserved: 0x27, zero: 0, unassigned: 0xd0}}
    fixture: {object: {version: 5, target: gfx700, e_flags: $row, kernels: [a, b]}}
    expect:
      status: complete
      objects: [{target: [{processor: gfx700}, null], declared: {flags: null}, consistency: single-source, kernels: [a, b]}]
  - id: flags/unknown/nothing-else
    about: With an unknown processor value and no other declaration, there is no target.
    rules: [flags.known-processor, declared.consistency]
    fixture: {object: {version: 3, e_flags: 0x27, kernels: [a]}}
    expect: {objects: [{target: null, consistency: unknown, kernels: [a]}]}
  - id: flags/misfit/$row
    about: Bits that do not fit the processor leave the object readable.
    rules: [flags.features-fit]
    for:
      row:
        v3-xnack-on-gfx803: {version: 3, name: gfx803, flags: 0x12a}
        v3-sramecc-on-gfx900: {version: 3, name: gfx900, flags: 0x22c}
        v4-any-on-gfx1030: {version: 4, name: gfx1030, flags: 0x136}
        v4-unsupported-on-gfx900: {version: 4, name: gfx900, flags: 0x02c}
        v5-sramecc-unsupported-on-gfx90a: {version: 5, name: gfx90a, flags: 0x13f}
    fixture: {object: {version: $row.version, target: $row.name, e_flags: $row.flags}}
    expect: {status: complete, objects: [{target: {processor: $row.name}}]}
  - id: flags/generic-version/$row
    about: An odd generic version is no part of the processor.
    rules: [flags.generic-version]
    for:
      row:
        zero: {version: 6, name: gfx11-generic, flags: 0x54, or: &refused [partial, malformed]}
        before-v6: {version: 5, name: gfx11-generic, flags: 0x54, or: *refused}
        on-a-real-processor: {version: 6, name: gfx1100, flags: 0x01000041, or: *refused}
        later: {version: 6, name: gfx11-generic, flags: 0xff000054}
    fixture: {object: {version: $row.version, target: $row.name, e_flags: $row.flags}}
    expect: {status: [complete, $row.or...], objects: [{target: {processor: $row.name}}]}

  - id: subarch-note/match/$note
    about: The entry ID and the note name gfx900 in different words.
    rules: [triple.subarch, declared.consistency, declared.conflict, triple.environment]
    for:
      note: &notes
        amdgcn: {id: {}, text: amdgcn-amd-amdhsa--gfx900}
        amdgpu: {id: {arch: amdgpu9.00}, text: amdgpu9.00-amd-amdhsa--gfx900}
        amdgcn-with-env: {id: {env: llvm}, text: amdgcn-amd-amdhsa-llvm-gfx900}
        amdgpu-with-env: {id: {arch: amdgpu9.00, env: unknown}, text: amdgpu9.00-amd-amdhsa-unknown-gfx900}
    fixture: {bundle: {entries: [{id: {arch: amdgpu9.00}, object: {target: gfx900, note: $note.id, kernels: [kernel]}}]}}
    expect:
      status: complete
      objects:
        - bundle_id: hipv4-amdgpu9.00-amd-amdhsa--gfx900
          status: complete
          target: {processor: gfx900}
          declared: {bundle: gfx900, note: $note.text}
          consistency: consistent
          kernels: [kernel]
  - id: subarch-note/conflict/$note
    about: The entry ID says gfx1100 and the note gfx900; both strings and the kernel are kept.
    rules: [declared.conflict, triple.subarch, declared.precedence]
    for: {note: *notes}
    fixture:
      bundle: {entries: [{id: {arch: amdgpu11.00, target: gfx1100}, object: {target: gfx900, note: $note.id, kernels: [kernel]}}]}
    expect:
      status: partial
      objects:
        - bundle_id: hipv4-amdgpu11.00-amd-amdhsa--gfx1100
          status: partial
          target: {processor: [gfx1100, gfx900]}
          declared: {bundle: gfx1100, note: $note.text, flags: gfx900}
          consistency: conflict
          kernels: [kernel]

  - id: generic-entry/$name-$kind-$fields-fields
    about: $name is found whole after $fields triple fields, under $kind.
    rules: [target.generic-name, triple.three-fields]
    for:
      kind: [hip, hipv4, openmp]
      fields: [3, 4]
      name:
        gfx10-3-generic: {id: gfx10-3-generic, target: {processor: gfx10-3-generic, xnack: unsupported}}
        gfx12-generic: {id: gfx12-generic, target: {processor: gfx12-generic, xnack: unsupported}}
        gfx10-1-generic-xnack-off: {id: [gfx10-1-generic, xnack-], target: {processor: gfx10-1-generic, xnack: off}}
        control-gfx1030: {id: gfx1030, target: {processor: gfx1030, xnack: unsupported}}
    fixture: {bundle: {entries: [{id: {kind: $kind, fields: $fields}, object: {version: 6, target: $name.id}}]}}
    expect: {status: complete, objects: [{target: $name.target, consistency: consistent}]}

  - id: declared/v4/$row
    about: Three declarations of a v4 object, compared by meaning.
    rules: [$row.rule, declared.precedence]
    for:
      row:
        equal: {rule: declared.consistency, id: [gfx90a, xnack+], note: [gfx90a, xnack+], flags: [gfx90a, xnack+], is: consistent, status: complete, xnack: on}
        reordered: {rule: declared.consistency, id: [gfx90a, xnack+, sramecc-], note: [gfx90a, sramecc-, xnack+], flags: [gfx90a, sramecc-, xnack+], is: consistent, status: complete, xnack: on}
        alias: {rule: declared.consistency, id: carrizo, note: gfx801, flags: gfx801, is: consistent, status: complete, xnack: any}
        id-omits: {rule: declared.consistency, id: gfx90a, note: [gfx90a, xnack+], flags: [gfx90a, xnack+], is: processor-only, status: complete, xnack: [any, on]}
        code-omits: {rule: declared.consistency, id: [gfx90a, xnack-], note: gfx90a, flags: gfx90a, is: processor-only, status: complete, xnack: [off, any]}
        id-against-code: {rule: declared.conflict, id: [gfx90a, xnack-], note: [gfx90a, xnack+], flags: [gfx90a, xnack+], is: conflict, status: partial, xnack: [off, on]}
        note-against-flags: {rule: declared.conflict, id: gfx90a, note: [gfx90a, sramecc+], flags: [gfx90a, sramecc-], is: conflict, status: partial, xnack: any}
        flags-name-another: {rule: declared.conflict, id: gfx908, note: gfx908, flags: gfx90a, is: conflict, status: partial, xnack: any}
        generic-is-another: {rule: declared.conflict, id: gfx9-generic, note: gfx900, flags: gfx900, is: conflict, status: partial, xnack: any}
    fixture: {bundle: {entries: [{id: {target: $row.id}, object: {version: 4, target: $row.flags, note: {target: $row.note}, kernels: [k]}}]}}
    expect: {status: $row.status, objects: [{consistency: $row.is, status: $row.status, target: {xnack: $row.xnack}, kernels: [k]}]}
  - id: declared/v3/$row
    about: In v3 an ID may omit what e_flags sets; the target is that of either.
    rules: [$row.rule]
    for:
      row:
        bare-name-bits-set: {rule: declared.v3-omission, id: gfx906, flags: 0x32f, is: processor-only, sramecc: [on, off], xnack: [on, off]}
        colon-form-omits-sramecc: {rule: declared.v3-omission, id: [gfx906, xnack+], flags: 0x32f, is: processor-only, sramecc: [on, off], xnack: on}
        colon-form-off: {rule: entry.colon-form-v3, id: [gfx906, xnack-], flags: 0x02f, is: consistent, sramecc: off, xnack: off}
        plus-against-clear-bit: {rule: declared.conflict, id: [gfx906, +xnack], flags: 0x02f, is: conflict, sramecc: off, xnack: [on, off]}
        other-processor-supplies-nothing: {rule: declared.conflict, id: gfx906, flags: 0x330, is: conflict, sramecc: off, xnack: off, or: {processor: gfx908, sramecc: on, xnack: on}}
    fixture: {bundle: {entries: [{id: {target: $row.id}, object: {version: 3, e_flags: $row.flags}}]}}
    expect: {objects: [{consistency: $row.is, target: [{processor: gfx906, sramecc: $row.sramecc, xnack: $row.xnack}, $row.or]}]}
  - id: declared/note-before-flags
    about: A note omits a feature that e_flags sets; the target is that of either.
    rules: [declared.precedence, declared.consistency]
    fixture: {object: {target: [gfx942, xnack+], note: {target: gfx942}}}
    expect: {status: complete, objects: [{target: {processor: gfx942, xnack: [any, on]}, consistency: processor-only}]}
  - id: declared/bare-conflict
    about: A note and e_flags can conflict outside any bundle.
    rules: [declared.conflict]
    fixture: {object: {target: gfx906, note: {target: gfx1100}, kernels: [k]}}
    expect:
      status: partial
      objects: [{consistency: conflict, declared: {note: amdgcn-amd-amdhsa--gfx1100, flags: gfx906}, kernels: [k]}]
  - id: declared/second-note-conflicts
    about: Every note's target counts, not only the first.
    rules: [declared.conflict, note.several]
    fixture: {object: {target: gfx90a, note: {target: [gfx90a, xnack+]}, more_notes: [{note: {target: [gfx90a, xnack-]}}]}}
    expect: {status: partial, objects: [{consistency: conflict, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack+"}}]}
  - id: declared/v2-isa-note-conflicts
    about: In v2, e_flags and the ISA version note name other processors.
    rules: [declared.conflict]
    fixture: {object: {version: 2, target: gfx803, e_flags: 0x2c}}
    expect: {status: partial, objects: [{consistency: conflict}]}
  - id: declared/id-without-target
    about: Where the bundler dropped the target ID, the payload gives it, or there is none.
    rules: [entry.has-target, declared.precedence]
    fixture: {bundle: {entries: [{id: {kind: hip, target: ""}, object: {target: [gfx90a, xnack-]}}]}}
    expect:
      status: complete
      objects: [{bundle_id: hip-amdgcn-amd-amdhsa--, declared: {bundle: null}, target: [{processor: gfx90a, xnack: off}, null]}]
  - id: declared/invalid-id-keeps-payload
    about: An entry ID with a feature that the processor lacks is an error, and the payload is still read.
    rules: [target.feature-supported, declared.precedence]
    fixture: {bundle: {entries: [{id: {target: [gfx1030, xnack+]}, object: {target: gfx1030, kernels: [k]}}]}}
    expect:
      status: partial
      objects: [{status: partial, declared: {bundle: "gfx1030:xnack+"}, target: [{processor: gfx1030, xnack: unsupported}, null], kernels: [k]}]
  - id: declared/nul-after-id
    about: NUL bytes after an entry ID are no part of its target.
    rules: [entry.no-nul]
    fixture: {bundle: {entries: [{id: {suffix: nul}, object: {target: [gfx906, xnack+]}}]}}
    expect: {status: [complete, partial, malformed], objects: [{target: {processor: gfx906, xnack: on}, consistency: consistent}]}
  - id: declared/kind-is-no-version/$row
    about: The offload kind says nothing of the code object version.
    rules: [entry.kind-is-no-version, entry.no-nul, entry.has-target]
    for: {row: {hip-on-v6: {kind: hip, version: 6, xnack: any}, hipv4-on-v3: {kind: hipv4, version: 3, xnack: off}}}
    fixture: {bundle: {entries: [{id: {kind: $row.kind}, object: {version: $row.version, target: gfx906}}]}}
    expect: {objects: [{code_object_version: $row.version, target: {xnack: $row.xnack}}]}
  - id: declared/unknown-processor
    about: A processor that no table has keeps the name that its ID and its note give.
    rules: [target.unknown-processor]
    fixture: {bundle: {entries: [host, {object: {target: [gfx1499, xnack+], kernels: [k]}}]}}
    expect: {status: complete, objects: [host, {target: [{processor: gfx1499, xnack: on}, null], consistency: consistent, kernels: [k]}]}

  - id: agreement/v5/id-$id.note-$note.flags-$flags
    about: xnack is $id in the entry ID, $note in the note and $flags in e_flags.
    rules: [declared.consistency, declared.conflict, declared.precedence]
    for:
      id: &states {any: gfx90a, "on": [gfx90a, xnack+], "off": [gfx90a, xnack-], other: gfx942}
      note: *states
      flags: *states
    fixture: {bundle: {entries: [{id: {target: $id}, object: {target: $flags, note: {target: $note}}}]}}
  - id: agreement/v4-sramecc/note-$note.flags-$flags
    about: sramecc is $note in the note and $flags in e_flags.
    rules: [declared.consistency, declared.conflict, declared.precedence]
    for:
      note: &sramecc {any: gfx906, "on": [gfx906, sramecc+], "off": [gfx906, sramecc-], plus-form: [gfx906, +xnack]}
      flags: *sramecc
    fixture: {object: {version: 4, target: $flags, note: {target: $note}}}
  - id: agreement/v$version/id-$id.flags-$flags
    about: A v$version object whose ID has $id and whose e_flags has $flags.
    rules: [declared.v3-omission, declared.consistency, declared.conflict]
    for:
      version: [2, 3]
      id: {none: gfx906, plus-xnack: [gfx906, +xnack], plus-sramecc: [gfx906, +sram-ecc], xnack-on: [gfx906, xnack+], both-off: [gfx906, sramecc-, xnack-]}
      flags: {none: gfx906, xnack: [gfx906, +xnack], sramecc: [gfx906, +sramecc], both: [gfx906, +xnack, +sramecc]}
    fixture: {bundle: {entries: [{id: {target: $id}, object: {version: $version, target: $flags}}]}}
  - id: respelt-entry/$id
    about: Another spelling of the entry ID changes nothing else.
    rules: [entry.as-written, $id.rule]
    for:
      id:
        hcc: {rule: entry.historic-kind, parts: {kind: hcc}}
        oldest-hcc: {rule: triple.three-fields, parts: {kind: hcc, vendor: "", fields: 3}}
        unknown-env: {rule: triple.environment, parts: {env: unknown}}
        opencl-env: {rule: triple.environment, parts: {env: opencl}}
        amdgpu: {rule: triple.subarch, parts: {arch: amdgpu}}
        implied: {rule: triple.implied-processor, parts: {arch: amdgpu9.06, target: ["", xnack-]}}
        implied-without-features: {rule: triple.implied-processor, parts: {arch: amdgpu9.06, target: ""}}
        trailing-hyphen: {rule: entry.trailing-hyphen, parts: {suffix: hyphen}}
    fixture: {bundle: {entries: [host, {id: $id.parts, object: {target: [gfx906, xnack-]}}]}}
  - id: invalid-declaration/entry-$fault
    about: The entry ID has the mistake $fault; the other declarations still give the target.
    rules: [$fault.rule]
    for:
      fault: &faults
        no-sign: {rule: target.feature-syntax, id: {target: [gfx900, no-sign]}}
        repeated: {rule: target.feature-once, id: {target: [gfx900, xnack+, xnack+]}}
        unsupported: {rule: target.feature-supported, id: {target: [gfx900, sramecc+]}}
        upper-case: {rule: target.processor-syntax, id: {target: [gfx900, upper-case]}}
        other-vendor: {rule: triple.syntax, id: {vendor: ati}}
        unknown-subarch: {rule: triple.subarch-known, id: {arch: amdgpu9.0}}
        other-subarch: {rule: triple.subarch-matches, id: {arch: amdgpu9.06}}
    fixture: {bundle: {entries: [{id: $fault.id, object: {}}, gfx1030]}}
  - id: invalid-declaration/note-$fault
    about: The note has the mistake $fault; e_flags still gives the target.
    rules: [$fault.rule]
    for: {fault: *faults}
    fixture: {object: {note: $fault.id}}
