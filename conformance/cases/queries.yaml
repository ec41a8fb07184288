# Exact selection by target, and loading on a device.
schema: 1
anchors:
  - &in {status: complete}
  - &out {status: not-selected}
  - &best {load: {verdict: best}}
  - &yes {load: {verdict: yes}}
  - &jit {load: {verdict: jit}}
  - &no {load: {verdict: no}}
cases:
  - id: select/$row
    about: A requested target selects the same target and no other.
    rules: [$row.rule]
    for:
      row:
        plain: {rule: select.exact, ask: [gfx900], takes: [*in, *out, *out, *out, *out]}
        feature: {rule: select.exact, ask: [[gfx90a, xnack+]], takes: [*out, *in, *out, *out, *out]}
        any-is-not-on: {rule: select.exact, ask: [gfx90a], takes: [*out, *out, *out, *out, *out]}
        on-is-not-any: {rule: select.exact, ask: [[gfx900, xnack+]], takes: [*out, *out, *out, *out, *out]}
        generic: {rule: select.exact, ask: [gfx9-generic], takes: [*out, *out, *out, *in, *out]}
        member-is-not-generic: {rule: select.exact, ask: [gfx902], takes: [*out, *out, *out, *out, *out]}
        prefix: {rule: select.exact, ask: [gfx90], takes: [*out, *out, *out, *out, *out]}
        two: {rule: select.exact, ask: [[gfx90a, xnack-], gfx900], takes: [*in, *out, *in, *out, *out]}
        alias: {rule: select.spelling, ask: [fiji], takes: [*out, *out, *out, *out, *in]}
    fixture: {bundle: {entries: [gfx900, [gfx90a, xnack+], [gfx90a, xnack-], gfx9-generic, gfx803]}}
    targets: $row.ask
    expect: {status: complete, objects: $row.takes}
  - id: select/kernels-of-the-selected
    about: Only a selected object lists its kernels; the host entry is not selected.
    rules: [select.spelling, select.exact]
    fixture: {bundle: {entries: [host, {object: {target: gfx906, kernels: [a]}}, {object: {target: [gfx942, sramecc-, xnack+], kernels: [b]}}]}}
    targets: [[gfx942, xnack+, sramecc-]]
    expect: {objects: [{kind: host, status: not-selected}, {status: not-selected, kernels: []}, {status: complete, kernels: [b]}]}
  - id: select/v3-label/$row
    about: A v3 entry labelled gfx906 whose bits are set answers to its label and to its meaning.
    rules: [select.spelling, declared.v3-omission]
    for:
      row:
        label: {ask: gfx906, status: complete}
        meaning: {ask: [gfx906, +xnack, +sram-ecc], status: complete}
        neither: {ask: [gfx906, +xnack], status: not-selected}
    fixture: {bundle: {entries: [{id: {target: gfx906}, object: {version: 3, e_flags: 0x32f}}]}}
    targets: [$row.ask]
    expect: {objects: [{status: $row.status}]}
  - id: selection/v$version/$code.asked-$asked
    about: A bare v$version object for $code, and a request for $asked.
    rules: [select.exact, select.spelling]
    for:
      version: [3, 5]
      code: {plain: gfx906, xnack-on: [gfx906, xnack+], both-on: [gfx906, sramecc+, xnack+], both-off: [gfx906, sramecc-, xnack-]}
      asked: {plain: gfx906, xnack-on: [gfx906, xnack+], plus-xnack: [gfx906, +xnack], both-on: [gfx906, xnack+, sramecc+], both-off: [gfx906, sramecc-, xnack-], other: gfx908}
    fixture: {object: {version: $version, target: $code}}
    targets: [$asked]
  - id: selection/payload/$asked
    about: A request for $asked among entries that are no code objects.
    rules: [select.exact]
    for: {asked: [amdgcnspirv, gfx1030, gfx900]}
    fixture: {bundle: {entries: [host, amdgcnspirv, {id: {target: gfx1030}, payload: bitcode}, gfx900]}}
    targets: [$asked]

  - id: load/$row
    about: $row.about
    rules: [$row.rule, $row.also]
    for:
      row:
        last-entry: {about: The entry for the device is found wherever it stands., rule: load.processor,
                     entries: [gfx906, gfx1030], device: gfx1030, verdicts: [*no, *best]}
        no-entry: {about: A sibling's code does not load., rule: load.processor,
                   entries: [gfx1030, gfx1100], device: gfx1031, verdicts: [*no, *no]}
        any-on-xnack-on: {about: Code for any setting loads with xnack on., rule: load.features,
                          entries: [gfx90a, gfx908], device: [gfx90a, sramecc+, xnack+], verdicts: [*best, *no]}
        xnack-off: {about: Code for xnack on does not load with it off., rule: load.features,
                    entries: [[gfx90a, xnack+], [gfx90a, xnack-]], device: [gfx90a, sramecc+, xnack-], verdicts: [*no, *best]}
        sramecc-off: {about: Code for sramecc on does not load with it off., rule: load.features,
                      entries: [[gfx942, sramecc+], [gfx942, sramecc-]], device: [gfx942, sramecc-, xnack-], verdicts: [*no, *best]}
        three-fields: {about: Entries with three-field IDs are told apart., rule: load.processor, also: triple.three-fields,
                       entries: [{id: &old {kind: hip, fields: 3}, object: {target: gfx803}}, {id: *old, object: {target: gfx1030}}], device: gfx1030, verdicts: [*no, *best]}
        hip-kind: {about: A hip entry serves as well as a hipv4 one., rule: load.hip-kinds,
                   entries: [gfx900, {id: {kind: hip}, object: {target: gfx1100}}], device: gfx1100, verdicts: [*no, *best]}
        hipv4-kind: {about: A hipv4 entry serves as well as a hip one., rule: load.hip-kinds,
                     entries: [{id: {kind: hip}, object: {}}, gfx1100], device: gfx1100, verdicts: [*no, *best]}
        device-omits-xnack: {about: Code loads if it does under some setting of the device., rule: load.omitted-feature,
                             entries: [[gfx90a, xnack+], [gfx90a, xnack-]], device: gfx90a, verdicts: [*best, *yes]}
        generic-alone: {about: gfx11-generic alone is chosen for gfx1152., rule: load.generic,
                        entries: [gfx1100, gfx11-generic], device: gfx1152, verdicts: [*no, *best]}
        generic-gfx900: {about: gfx9-generic runs on gfx900., rule: load.generic,
                         entries: [gfx9-generic, gfx9-4-generic], device: [gfx900, xnack-], verdicts: [*best, *no]}
        generic-not-gfx908: {about: gfx908 has no generic processor., rule: load.generic,
                             entries: [gfx9-generic, gfx9-4-generic], device: [gfx908, sramecc+, xnack-], verdicts: [*no, *no]}
        generic-not-gfx90a: {about: gfx90a has no generic processor., rule: load.generic,
                             entries: [gfx9-generic, gfx9-4-generic], device: [gfx90a, sramecc+, xnack-], verdicts: [*no, *no]}
        generic-lacks-sramecc: {about: gfx9-generic has no sramecc and loads on gfx906 with it on., rule: load.generic,
                                entries: [[gfx9-generic, xnack+], [gfx9-generic, xnack-]], device: [gfx906, sramecc+, xnack-], verdicts: [*no, *best]}
        generic-version-0: {about: Generic code of version 0 loads nowhere., rule: load.generic-version,
                            entries: [{object: {target: gfx11-generic, e_flags: 0x54}}, gfx900], device: gfx1100, verdicts: [*no, *no]}
        generic-version-2: {about: A later generic version still loads., rule: load.generic-version,
                            entries: [{object: {target: gfx11-generic, e_flags: 0x02000054}}, gfx900], device: gfx1100, verdicts: [*best, *no]}
        exact-before-generic: {about: The exact processor is preferred to an earlier generic one., rule: load.preference,
                               entries: [gfx10-3-generic, gfx1030], device: gfx1030, verdicts: [*yes, *best]}
        first-of-equals: {about: A closer feature match earns nothing., rule: load.preference,
                          entries: [gfx90a, [gfx90a, xnack+]], device: [gfx90a, sramecc+, xnack+], verdicts: [*best, *yes]}
        spirv-as-fallback: {about: SPIR-V serves a device that has no code., rule: load.spirv,
                            entries: [amdgcnspirv, gfx900], device: gfx1201, verdicts: [*jit, *no]}
        spirv-beside-code: {about: Code is preferred to SPIR-V., rule: load.spirv,
                            entries: [amdgcnspirv, gfx1201], device: gfx1201, verdicts: [*jit, *best]}
        other-spirv: {about: SPIR-V that is not AMD's does not load., rule: load.spirv,
                      entries: [{id: {arch: spirv64, vendor: "", os: "", target: generic}, payload: spirv}, gfx900], device: gfx1201, verdicts: [*no, *no]}
        openmp-and-hcc: {about: An openmp entry is no candidate and an hcc entry is., rule: load.candidates,
                         entries: [{id: {kind: openmp}, object: {target: gfx803}}, {id: {kind: hcc}, object: {target: gfx803}}], device: gfx803, verdicts: [*no, *best]}
        bitcode: {about: Bitcode does not load., rule: load.candidates,
                  entries: [{id: {target: gfx1100}, payload: bitcode}, gfx11-generic], device: gfx1100, verdicts: [*no, *best]}
        newer-version: {about: An object from the future does not load., rule: load.candidates,
                        entries: [{object: {target: gfx1100, version: 7}}, gfx11-generic], device: gfx1100, verdicts: [*no, *best]}
        mislabelled: {about: An object that its label contradicts does not load., rule: load.candidates,
                      entries: [{id: {target: gfx1100}, object: {target: gfx1030}}, gfx11-generic], device: gfx1100, verdicts: [*no, *best]}
        relocatable: {about: The loader takes no ET_REL object., rule: load.shared-object,
                      entries: [{object: {target: gfx1100, type: rel}}, gfx11-generic], device: gfx1100, verdicts: [*no, *best]}
        pal: {about: The loader takes no object for PAL., rule: load.shared-object,
              entries: [{object: {target: gfx1100, os: pal}}, gfx900], device: gfx1100, verdicts: [*no, *no]}
        code-is-stricter-than-label: {about: A feature that only the code sets still binds., rule: load.candidates,
                                      entries: [{id: {target: gfx900}, object: {target: [gfx900, xnack+]}}, gfx803], device: [gfx900, xnack-], verdicts: [*no, *no]}
        v3-clear-bit-is-off: {about: In v3 a clear bit is off and not any., rule: load.candidates,
                              entries: [{object: {version: 3}}, {object: {version: 3, target: [gfx900, +xnack]}}], device: [gfx900, xnack+], verdicts: [*no, *best]}
        unknown-processor: {about: A processor that no table has loads its own code., rule: load.candidates,
                            entries: [gfx1499, gfx1201], device: gfx1499, verdicts: [*best, *no]}
    fixture: {bundle: {entries: [host, $row.entries...]}}
    device: $row.device
    expect: {objects: [host, $row.verdicts...]}
  - id: load/beside-an-old-host-id
    about: The spelling of the host's ID does not affect the choice.
    rules: [load.features, entry.host]
    fixture: {bundle: {entries: [{id: {kind: host, fields: 3}}, gfx900, [gfx906, xnack-]]}}
    device: [gfx906, sramecc+, xnack-]
    expect: {objects: [host, *no, *best]}
  - id: load/each-bundle-apart
    about: Each bundle has its own best entry.
    rules: [load.preference]
    fixture: {host: {fatbin: [{entries: [gfx1100]}, {entries: [gfx11-generic]}, {entries: [gfx900]}]}}
    device: gfx1100
    expect: {objects: [*best, *best, *no]}
  - id: load/bare-objects-apart
    about: Each bare object stands alone.
    rules: [load.preference]
    fixture: {archive: {members: [{object: {target: gfx1100}}, {object: {target: gfx11-generic}}]}}
    device: gfx1100
    expect: {objects: [*best, *best]}

  - id: loading/own/$device
    about: $device takes its own entry from among others.
    rules: [load.processor]
    for: {device: devices}
    fixture: {bundle: {entries: [host, gfx1499, $device]}}
    device: $device
  - id: loading/generic/$member
    about: The generic processor of its family loads on $member.
    rules: [$member.rule]
    for: {member: family-members}
    fixture: {bundle: {entries: [host, gfx803, $member.generic]}}
    device: $member.device
  - id: loading/not-generic/$device
    about: No other family's generic code loads on $device.
    rules: [load.generic]
    for: {device: [gfx803, gfx810, gfx908, gfx90a, gfx942, gfx1010, gfx1170, gfx1250]}
    fixture: {bundle: {entries: [gfx9-generic, gfx10-3-generic, gfx11-generic, gfx12-generic]}}
    device: $device
  - id: loading/own-family/$member
    about: $member takes the generic code of its own family from among that of all.
    rules: [load.generic]
    for: {member: family-members}
    fixture:
      bundle: {entries: [$member.others..., $member.generic]}
    device: $member.device
  - id: loading/features/sramecc-$sramecc.xnack-$xnack.on-$device
    about: Code with sramecc $sramecc and xnack $xnack, on a device with $device.
    rules: [$device.rule]
    for:
      sramecc: {any: [], "on": [sramecc+], "off": [sramecc-]}
      xnack: {any: [], "on": [xnack+], "off": [xnack-]}
      device:
        both-on: {rule: load.features, is: [sramecc+, xnack+]}
        both-off: {rule: load.features, is: [sramecc-, xnack-]}
        sramecc-only: {rule: load.features, is: [sramecc+, xnack-]}
        xnack-only: {rule: load.features, is: [sramecc-, xnack+]}
        xnack-unsaid: {rule: load.omitted-feature, is: [sramecc+]}
    fixture: {bundle: {entries: [host, [gfx942, $sramecc..., $xnack...]]}}
    device: [gfx942, $device.is...]
  - id: loading/spelt/$spelling
    about: "A device takes its entry however the ID is spelt: $spelling."
    rules: [load.processor, $spelling.rule]
    for:
      spelling:
        hip: {id: {kind: hip}, rule: load.hip-kinds}
        hcc: {id: {kind: hcc}, rule: entry.historic-kind}
        three-fields: {id: {kind: hip, fields: 3}, rule: triple.three-fields}
        unknown-environment: {id: {env: unknown}, rule: triple.environment}
        llvm-environment: {id: {env: llvm}, rule: triple.environment}
        amdgpu: {id: {arch: amdgpu}, rule: triple.subarch}
        minor-subarch: {id: {arch: amdgpu9.06}, rule: triple.subarch}
        major-subarch: {id: {arch: amdgpu9}, rule: triple.subarch}
        implied-processor: {id: {arch: amdgpu9.06, target: ["", sramecc+, xnack+]}, rule: triple.implied-processor}
        features-reversed: {id: {target: [gfx906, xnack+, sramecc+]}, rule: target.stored-form}
        plus-form: {id: {target: [gfx906, +xnack, +sram-ecc]}, version: 3, rule: target.plus-spelling}
        trailing-hyphen: {id: {suffix: hyphen}, rule: entry.trailing-hyphen}
    fixture:
      bundle: {entries: [host, gfx900, {id: $spelling.id, object: {version: $spelling.version, target: [gfx906, sramecc+, xnack+]}}, gfx1100]}
    device: [gfx906, sramecc+, xnack+]
  - id: loading/spelt/alias
    about: By the documents a device takes an entry that names it by an alias, and ROCm's comgr does not find it.
    rules: [load.processor, target.stored-form, load.runtime]
    fixture: {bundle: {entries: [host, gfx900, {id: {target: fiji}, object: {target: gfx803}}]}}
    device: gfx803
    expect: {objects: [host, *no, {load: {verdict: [best, "no"]}}]}
  - id: loading/offload-v$version/$row
    about: "A device takes its image from offload binaries of version $version: $row."
    rules: [$row.rule, offload.layout]
    for:
      version: [1, 2]
      row:
        processor: {rule: load.processor, images: [gfx906, gfx1100], device: gfx1100, verdicts: [*no, *best]}
        feature: {rule: load.features, images: [[gfx90a, xnack+], [gfx90a, xnack-]], device: [gfx90a, sramecc+, xnack-], verdicts: [*no, *best]}
        generic: {rule: load.generic, images: [gfx11-generic, gfx1100], device: gfx1151, verdicts: [*best, *no]}
    fixture: {offload: {version: $version, images: $row.images}}
    device: $row.device
    expect: {objects: $row.verdicts}
