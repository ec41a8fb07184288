# yaml-language-server: $schema=../schemas/cases.schema.json
# Choosing code for a device: `runs` and `pick`. In a case, `entry` counts from 0, and the host's entry is the first.
schema: 1
anchors:
  - &mi200 [gfx90a, sramecc+, xnack-]
  - &bitcode {id: {target: gfx1100}, payload: bitcode}
cases:
  - id: runs/$row
    about: $row.about
    rules: [$row.rule, $row.also]
    for:
      row:
        generic-on-member: {about: gfx9-generic runs on gfx900 though it is another target., rule: load.generic, target: gfx9-generic, device: gfx900, runs: true}
        generic-on-later-member: {about: gfx11-generic runs on gfx1152., rule: load.generic, target: gfx11-generic, device: gfx1152, runs: true}
        generic-by-number: {about: gfx908 has the number of gfx9-generic and is not of its family., rule: load.generic, target: gfx9-generic, device: gfx908, runs: false}
        generic-by-prefix: {about: gfx1170 has a family of its own., rule: load.generic, target: gfx11-generic, device: gfx1170, runs: false}
        generic-of-a-minor-version: {about: gfx9-4-generic runs on gfx950., rule: load.generic, target: gfx9-4-generic, device: gfx950, runs: true}
        member-on-member: {about: Code for one member of a family runs on no other., rule: load.processor, target: gfx1100, device: gfx1101, runs: false}
        hexadecimal-stepping: {about: gfx90a is not gfx90c., rule: load.processor, target: gfx90a, device: gfx90c, runs: false}
        any-on-on: {about: gfx90a runs with xnack on though it is another target., rule: load.features, target: gfx90a, device: [gfx90a, xnack+], runs: true}
        on-on-off: {about: Code for xnack on does not run with it off., rule: load.features, target: [gfx90a, xnack+], device: [gfx90a, xnack-], runs: false}
        off-on-on: {about: Code for xnack off does not run with it on., rule: load.features, target: [gfx90a, xnack-], device: [gfx90a, xnack+], runs: false}
        one-of-two-features: {about: Code need not set each feature that the device does., rule: load.features, target: [gfx90a, xnack-], device: *mi200, runs: true}
        one-feature-differs: {about: One feature that differs is enough., rule: load.features, target: [gfx90a, sramecc+, xnack+], device: [gfx90a, xnack-], runs: false}
        features-reversed: {about: The order of features means nothing., rule: load.features, target: [gfx90a, xnack-, sramecc+], device: *mi200, runs: true}
        device-reversed: {about: The order of features means nothing., rule: load.features, target: *mi200, device: [gfx90a, xnack-, sramecc+], runs: true}
        signs-exchanged: {about: Each sign belongs to its own feature., rule: load.features, target: [gfx90a, xnack+, sramecc-], device: *mi200, runs: false}
        plus-form: {about: In the plus form a feature that is named is on., rule: load.features, also: target.plus-form, target: [gfx900, +xnack], device: [gfx900, xnack+], runs: true}
        plus-form-omits: {about: In the plus form a feature that is not named is off., rule: load.features, also: target.plus-form, target: [gfx906, +xnack], device: [gfx906, sramecc+, xnack+], runs: false}
        alias-as-target: {about: Code for fiji runs on gfx803., rule: load.processor, also: target.alias, target: fiji, device: gfx803, runs: true}
        alias-as-device: {about: Code for gfx803 runs on polaris10., rule: load.processor, also: target.alias, target: gfx803, device: polaris10, runs: true}
        unknown-own: {about: A processor that no table has runs its own code., rule: load.processor, target: gfx1499, device: gfx1499, runs: true}
        unknown-other: {about: Two processors that no table has still differ., rule: load.processor, target: gfx1499, device: gfx1498, runs: false}
    runs: $row.target
    device: $row.device
    expect: {runs: $row.runs}
  - id: runs/generic/$device/$target
    about: Whether $target runs on $device.
    rules: [load.generic]
    for: {target: generics, device: devices}
    runs: $target
    device: $device
  - id: runs/own/$device
    about: Code for $device runs on it.
    rules: [load.processor]
    for: {device: devices}
    runs: $device
    device: $device
  - id: runs/next/$pair
    about: Whether code for $pair runs on the next processor.
    rules: [load.processor]
    for: {pair: next-devices}
    runs: $pair.device
    device: $pair.next
  - id: runs/features/$pair
    about: "Whether a device runs code with a setting of the features: $pair."
    rules: [load.features]
    for: {pair: feature-pairs}
    runs: $pair.target
    device: $pair.device

  - id: pick/$row
    about: $row.about
    rules: [$row.rule, $row.also]
    for:
      row:
        last-entry: {about: The entry for the device is found wherever it stands., rule: load.processor, entries: [gfx906, gfx1030], device: gfx1030, entry: 2}
        first-entry: {about: A later entry does not replace the right one., rule: load.processor, entries: [gfx1030, gfx906, gfx1031], device: gfx1030, entry: 1}
        no-entry: {about: A sibling's code is not taken., rule: load.processor, entries: [gfx1030, gfx1100], device: gfx1031, entry: null}
        only-entry: {about: The only entry is not taken for another device., rule: load.processor, entries: [gfx90a], device: [gfx908, sramecc+, xnack-], entry: null}
        host-alone: {about: The host's entry is for no device., rule: load.processor, entries: [], device: gfx1100, entry: null}
        longer-name: {about: A name that starts with the device's is another one., rule: load.processor, entries: [gfx11000, gfx1100], device: gfx1100, entry: 2}
        any-on-xnack-on: {about: Code for any setting is taken with xnack on., rule: load.features, entries: [gfx908, gfx90a], device: [gfx90a, sramecc+, xnack+], entry: 2}
        xnack-off: {about: Code for xnack on is not taken with it off., rule: load.features, entries: [[gfx90a, xnack+], [gfx90a, xnack-]], device: *mi200, entry: 2}
        xnack-on: {about: Code for xnack off is not taken with it on., rule: load.features, entries: [[gfx90a, xnack-], [gfx90a, xnack+]], device: [gfx90a, sramecc+, xnack+], entry: 2}
        wrong-setting-alone: {about: Code for xnack on is not better than none., rule: load.features, entries: [[gfx90a, xnack+]], device: *mi200, entry: null}
        four-settings: {about: Both features decide., rule: load.features, device: [gfx942, sramecc-, xnack+], entry: 3,
                        entries: [[gfx942, sramecc+, xnack+], [gfx942, sramecc-, xnack-], [gfx942, sramecc-, xnack+], [gfx942, sramecc+, xnack-]]}
        device-omits-xnack: {about: A device that does not say its setting takes no other processor's code., rule: load.processor,
                             entries: [gfx908, [gfx90a, xnack+], [gfx90a, xnack-]], device: gfx90a, entry: [null, 2, 3]}
        hip-kind: {about: A hip entry serves as well as a hipv4 one., rule: load.hip-kinds, entries: [gfx900, {id: {kind: hip}, object: {target: gfx906}}], device: gfx906, entry: 2}
        hipv4-kind: {about: A hipv4 entry serves as well as a hip one., rule: load.hip-kinds, entries: [{id: {kind: hip}, object: {}}, gfx906], device: gfx906, entry: 2}
        generic-alone: {about: gfx11-generic alone is taken for gfx1152., rule: load.generic, entries: [gfx1100, gfx11-generic], device: gfx1152, entry: 2}
        generic-with-feature: {about: gfx9-generic has no sramecc and is taken for gfx906 with it on., rule: load.generic, also: load.features,
                               entries: [[gfx9-generic, xnack+], [gfx9-generic, xnack-]], device: [gfx906, sramecc+, xnack-], entry: 2}
        generic-where-own-differs: {about: Generic code is taken where the device's own has the wrong setting., rule: load.generic, also: load.features,
                                    entries: [[gfx900, xnack+], gfx9-generic], device: [gfx900, xnack-], entry: 2}
        generic-by-prefix: {about: gfx1170 has a family of its own., rule: load.generic, entries: [gfx11-generic], device: gfx1170, entry: null}
        exact-after-generic: {about: The device's own code is preferred to earlier generic code., rule: load.preference, entries: [gfx10-3-generic, gfx1030], device: gfx1030, entry: 2}
        exact-before-generic: {about: The device's own code is preferred to later generic code., rule: load.preference, entries: [gfx1030, gfx10-3-generic], device: gfx1030, entry: 1}
        either-of-equals: {about: Of two entries that fit alike either may be taken., rule: load.features, entries: [gfx908, gfx90a, [gfx90a, xnack-]], device: *mi200, entry: [2, 3]}
        code-after-spirv: {about: Code is preferred to SPIR-V., rule: load.preference, entries: [amdgcnspirv, gfx1201], device: gfx1201, entry: 2}
        spirv-or-nothing: {about: A device without code gets the SPIR-V or nothing., rule: load.processor, entries: [gfx900, amdgcnspirv], device: gfx1201, entry: [null, 2]}
        not-openmp: {about: HIP does not take the entry of OpenMP., rule: load.candidates, entries: [{id: {kind: openmp}, object: {target: gfx1100}}, gfx1100], device: gfx1100, entry: 2}
        not-pal: {about: An entry for PAL is not taken., rule: load.candidates, entries: [{id: {os: amdpal}, object: {target: gfx1100, os: pal}}, gfx1100], device: gfx1100, entry: 2}
        not-nvidia: {about: An entry for NVIDIA is passed over., rule: load.processor, also: entry.foreign-target, device: gfx1100, entry: 2,
                     entries: [{id: {kind: openmp, arch: nvptx64, vendor: nvidia, os: cuda, target: sm_70}, payload: text}, gfx1100]}
        bitcode-or-nothing: {about: Whoever goes by IDs takes bitcode for code., rule: load.processor, entries: [gfx900, *bitcode], device: gfx1100, entry: [null, 2]}
        relocatable-alone: {about: An object that is not linked does not load., rule: load.shared-object, entries: [{object: {target: gfx1100, type: rel}}], device: gfx1100, entry: null}
        relocatable-and-generic: {about: Generic code is taken where the device's own is not linked., rule: load.shared-object,
                                  entries: [{object: {target: gfx1100, type: rel}}, gfx11-generic], device: gfx1100, entry: 2}
        unknown-processor: {about: A processor that no table has gets its own code., rule: load.processor, entries: [gfx1498, gfx1499], device: gfx1499, entry: 2}
    fixture: {bundle: {entries: [host, $row.entries...]}}
    device: $row.device
    pick: true
    expect: {entry: $row.entry}
  - id: pick/own/$pair
    about: $pair takes its own entry from behind that of the next processor.
    rules: [load.processor]
    for: {pair: next-devices}
    fixture: {bundle: {entries: [host, $pair.next, $pair.device]}}
    device: $pair.device
    pick: true
  - id: pick/family/$device
    about: $device takes the generic code of its own family from among that of all, or none.
    rules: [load.generic]
    for: {device: devices}
    fixture: {bundle: {entries: [host, gfx9-generic, gfx9-4-generic, gfx10-1-generic, gfx10-3-generic, gfx11-generic, gfx12-generic]}}
    device: $device
    pick: true
  - id: pick/generic/$member
    about: $member takes the generic code of its family.
    rules: [load.generic]
    for: {member: family-members}
    fixture: {bundle: {entries: [host, gfx803, $member.generic]}}
    device: $member.device
    pick: true
  - id: pick/features/sramecc-$sramecc.xnack-$xnack.on-$device
    about: Code with sramecc $sramecc and xnack $xnack, on a device with $device.
    rules: [load.features]
    for:
      sramecc: {any: [], "on": [sramecc+], "off": [sramecc-]}
      xnack: {any: [], "on": [xnack+], "off": [xnack-]}
      device: {both-on: [sramecc+, xnack+], both-off: [sramecc-, xnack-], sramecc-only: [sramecc+, xnack-], xnack-only: [sramecc-, xnack+]}
    fixture: {bundle: {entries: [host, [gfx942, $sramecc..., $xnack...]]}}
    device: [gfx942, $device...]
    pick: true
  - id: pick/version/v$version
    about: A device takes its entry from among code objects of v$version.
    rules: [load.processor, load.hip-kinds]
    for: {version: [2, 3, 4, 5, 6]}
    fixture: {bundle: {entries: [host, {object: {version: $version, target: gfx802}}, {object: {version: $version, target: gfx803}}]}}
    device: gfx803
    pick: true
    expect: {entry: 2}
  - id: pick/spelt/$spelling
    about: "A device takes its entry however the ID is spelt: $spelling."
    rules: [load.processor, $spelling.rule]
    for:
      spelling:
        three-fields: {id: {kind: hip, fields: 3}, rule: triple.three-fields}
        unknown-environment: {id: {env: unknown}, rule: triple.environment}
        minor-subarch: {id: {arch: amdgpu9.06}, rule: triple.subarch}
        major-subarch: {id: {arch: amdgpu9}, rule: triple.subarch}
        implied-processor: {id: {arch: amdgpu9.06, target: ["", sramecc+, xnack+]}, rule: triple.implied-processor}
        features-reversed: {id: {target: [gfx906, xnack+, sramecc+]}, rule: target.stored-form}
        plus-form: {id: {target: [gfx906, +xnack, +sram-ecc]}, version: 3, rule: target.plus-spelling}
        trailing-hyphen: {id: {suffix: hyphen}, rule: entry.trailing-hyphen}
    fixture:
      bundle: {entries: [host, gfx900, {id: $spelling.id, object: {version: $spelling.version, target: [gfx906, sramecc+, xnack+]}}, gfx1100]}
    device: [gfx906, sramecc+, xnack+]
    pick: true
    expect: {entry: 2}
  - id: pick/spelt/alias
    about: A device takes an entry that names it by an alias.
    rules: [load.processor, target.stored-form]
    fixture: {bundle: {entries: [host, gfx900, {id: {target: fiji}, object: {target: gfx803}}]}}
    device: gfx803
    pick: true
    expect: {entry: 2}
  - id: pick/layout/$row
    about: "The payload is exactly the bytes that its record names: $row."
    rules: [load.processor, $row.rule]
    for:
      row:
        unaligned: {rule: bundle.layout, entry: 2, bundle: {align: 1, entries: [host, gfx900, gfx1100, gfx1101]}}
        reversed: {rule: bundle.layout, entry: 2, bundle: {reversed: true, entries: [host, gfx900, gfx1100, gfx1101]}}
        no-host: {rule: entry.host, entry: 0, bundle: {entries: [gfx1100, gfx900]}}
        host-last: {rule: entry.host, entry: 0, bundle: {entries: [gfx1100, gfx900, host]}}
        host-with-an-object: {rule: entry.host, entry: 1, bundle: {entries: [{id: {kind: host}, payload: host-elf}, gfx1100]}}
        old-host-id: {rule: entry.host, entry: 1, bundle: {entries: [{id: {kind: host, fields: 3}}, gfx1100]}}
        large-payload: {rule: bundle.layout, entry: 1, bundle: {entries: [host, {object: {target: gfx1100, size: 70000}}, gfx900]}}
        far-payload: {rule: bundle.layout, entry: 2, bundle: {entries: [host, {object: {size: 70000}}, gfx1100]}}
    fixture: {bundle: $row.bundle}
    device: gfx1100
    pick: true
    expect: {entry: $row.entry}
  - id: pick/entries/$count
    about: The entry for the device stands behind $count others.
    rules: [load.processor, bundle.layout]
    for: {count: [24, 127, 300]}
    fixture: {bundle: {align: 8, more_entries: $count, entries: [gfx1100]}}
    device: gfx1100
    pick: true
  - id: pick/compressed/v$version-$method
    about: The payload of a bundle that is compressed with $method under a header of version $version.
    rules: [load.processor, payload.inflated]
    for: {version: [1, 2, 3], method: [zlib, zstd]}
    fixture: {bundle: {compress: {version: $version, method: $method}, entries: [host, gfx900, gfx1100]}}
    device: gfx1100
    pick: true
    expect: {entry: 2}
  - id: pick/hosted/$format
    about: The payload of the one bundle of a host file of the format $format.
    rules: [load.processor]
    for: {format: [elf, elf-object, coff, big-coff, pe, mach-o]}
    fixture: {host: {format: $format, fatbin: [{entries: [host, gfx900, gfx1100]}]}}
    device: gfx1100
    pick: true
    expect: {entry: 2}
  - id: pick/damaged-table/$defect
    about: "A damaged bundle yields no bytes that are no payload: $defect."
    rules: [bundle.table-in-bounds]
    for: {defect: [cut-count, cut-record, cut-id, huge-id-length, huge-count]}
    fixture: {bundle: {defect: $defect, entries: [host, gfx900, gfx1100]}}
    device: gfx1100
    pick: true
  - id: pick/damaged-entry/$defect
    about: "An entry that leaves its bundle yields no bytes that are no payload: $defect."
    rules: [bundle.entry-in-bounds]
    for: {defect: [offset-past-end, size-past-end, wrapping-size, wrapping-offset]}
    fixture: {bundle: {entries: [host, {object: {target: gfx1100}, defect: $defect}, gfx900]}}
    device: gfx1100
    pick: true
  - id: pick/damaged-entry/cut-payload
    about: A payload that is cut short is not handed out.
    rules: [bundle.entry-in-bounds]
    fixture: {bundle: {defect: cut-payload, entries: [host, gfx900, gfx1100]}}
    device: gfx1100
    pick: true

  # Real compiler output, with the hashes of corpus-details.yaml.
  - id: pick/corpus/$row
    about: $row.about
    rules: [$row.rule, $row.also]
    for:
      row:
        llvm11: {about: Clang 11 writes triples of three fields., rule: triple.three-fields, also: load.processor, needs: [bundle, v3],
                 file: bundle-v3-single-dash-llvm11.hipfb, device: gfx803, hash: "9974e7ec6622e78b3fe14337d989bcf9426faf8791062a9ad20f8bf1471521fd"}
        llvm14: {about: Code of clang 14 for xnack off is taken., rule: load.features, needs: [bundle, v4],
                 file: bundle-v4-llvm14.hipfb, device: *mi200, hash: "572db236c79943593f4aded77d88b8e4f92e6d958d19d904d78c16406ccbe242"}
        llvm14-other-setting: {about: Code of clang 14 for xnack off is not taken with it on., rule: load.features, needs: [bundle, v4],
                               file: bundle-v4-llvm14.hipfb, device: [gfx90a, sramecc+, xnack+], hash: null}
        llvm22-generic: {about: Generic code of clang 22 is taken., rule: load.generic, needs: [bundle, v6],
                         file: bundle-v6-generic-llvm22.hipfb, device: gfx1031, hash: "8ad6d037c09e81c07d466f95c05cc8496079ca416404d6e2af108fcdd3ecad40"}
        llvm22-exact: {about: Code of clang 22 for the device is preferred., rule: load.preference, needs: [bundle, v6],
                       file: bundle-v6-generic-llvm22.hipfb, device: gfx1030, hash: "91a709bc0736ab93dfd8db00e1a3b380653f2335eb22832a2d24d358830eb81e"}
        llvm22-compressed: {about: A compressed bundle of clang 22 is picked from., rule: load.processor, needs: [bundle, ccob3, v6],
                            file: ccob3-zstd-llvm22.hipfb, device: [gfx942, sramecc+, xnack-], hash: "8579db85f1b52cb83cc5b16ee959ccc22b78dc6857d5cde3bb6d6741426296a6"}
    corpus: $row.file
    needs: $row.needs
    device: $row.device
    pick: true
    expect: {sha256: $row.hash}
