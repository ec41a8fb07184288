# IDs as text, each with its stated answer. In a table, the key is the end of the case's ID.
schema: 1
cases:
  - id: target-id/features/$row
    about: A target ID in the colon form.
    rules: [$row.rule, target.colon-form, target.processor, target.canonical, target.feature-syntax,
            target.feature-once, target.feature-supported]
    for:
      row:
        both: {text: "gfx90a:sramecc+:xnack-", processor: gfx90a, sramecc: on, xnack: off}
        both-reversed-signs: {text: "gfx942:sramecc-:xnack+", processor: gfx942, sramecc: off, xnack: on}
        xnack-on: {rule: target.absent-is-any, text: "gfx90a:xnack+", processor: gfx90a, sramecc: any, xnack: on}
        final-minus: {text: "gfx906:xnack-", processor: gfx906, sramecc: any, xnack: off}
        sramecc-alone: {text: "gfx908:sramecc+", processor: gfx908, sramecc: on, xnack: any}
        none-of-two: {rule: target.absent-is-any, text: gfx906, processor: gfx906, sramecc: any, xnack: any}
        none-of-one: {rule: target.absent-is-any, text: gfx900, processor: gfx900, sramecc: unsupported, xnack: any}
        one-of-one: {text: "gfx1010:xnack-", processor: gfx1010, sramecc: unsupported, xnack: off}
        none-of-none: {rule: target.absent-is-any, text: gfx1100, processor: gfx1100, sramecc: unsupported, xnack: unsupported}
    parse: {target: $row.text}
    expect:
      canonical: $row.text
      target: {processor: $row.processor, sramecc: $row.sramecc, xnack: $row.xnack}
      kind: null
      triple: null
  - id: target-id/name/$name
    about: The whole of $name is the processor.
    rules: [target.processor, target.processor-syntax, target.unknown-processor]
    for: {name: [gfx600, gfx909, gfx90a, gfx90c, gfx950, gfx1030, gfx1201]}
    parse: {target: $name}
    expect: {target: {processor: $name}}
  - id: target-id/hyphenated/$row
    about: The hyphens belong to the processor.
    rules: [target.generic-name, target.colon-form]
    for:
      row:
        gfx9-generic: {text: gfx9-generic, processor: gfx9-generic, xnack: any}
        gfx11-generic: {text: gfx11-generic, processor: gfx11-generic, xnack: unsupported}
        gfx10-3-generic: {text: gfx10-3-generic, processor: gfx10-3-generic, xnack: unsupported}
        gfx10-1-generic-xnack-off: {text: "gfx10-1-generic:xnack-", processor: gfx10-1-generic, xnack: off}
        gfx9-4-generic-both: {text: "gfx9-4-generic:sramecc-:xnack+", processor: gfx9-4-generic, xnack: on}
    parse: {target: $row.text}
    expect: {canonical: $row.text, target: {processor: $row.processor, xnack: $row.xnack}}
  - id: target-id/unknown/$row
    about: A well-formed processor that no table has is refused, or keeps its name.
    rules: [target.unknown-processor, target.generic-name]
    for:
      row:
        plain: {text: gfx9999, processor: gfx9999, xnack: [any, unsupported]}
        hexadecimal: {text: gfx14ab, processor: gfx14ab, xnack: [any, unsupported]}
        with-feature: {text: "gfx1499:xnack+", processor: gfx1499, xnack: on}
        generic: {text: gfx14-generic, processor: gfx14-generic, xnack: [any, unsupported]}
        generic-minor: {text: "gfx14-2-generic:xnack-", processor: gfx14-2-generic, xnack: off}
        variant: {text: gfx1450-lean, processor: gfx1450-lean, xnack: [any, unsupported]}
    parse: {target: $row.text}
    expect: {valid: [true, false], target: {processor: $row.processor, xnack: $row.xnack}}
  - id: target-id/canonical/$row
    about: The canonical form has the primary name and alphabetical order.
    rules: [target.canonical, target.alias]
    for:
      row:
        reordered: {text: "gfx90a:xnack+:sramecc-", canonical: "gfx90a:sramecc-:xnack+"}
        reordered-generic: {text: "gfx9-4-generic:xnack-:sramecc+", canonical: "gfx9-4-generic:sramecc+:xnack-"}
        fiji: {text: fiji, canonical: gfx803}
        polaris10: {text: polaris10, canonical: gfx803}
        tongapro-is-not-tonga: {text: tongapro, canonical: gfx805}
        alias-with-feature: {text: "carrizo:xnack+", canonical: "gfx801:xnack+"}
    parse: {target: $row.text}
    expect: {canonical: $row.canonical}
  - id: target-id/plus/$row
    about: In the plus form an absent feature is off.
    rules: [$row.rule, target.canonical-choice]
    for:
      row:
        xnack: {rule: target.plus-form, text: gfx906+xnack, sramecc: off, xnack: on}
        sramecc: {rule: target.plus-form, text: gfx906+sramecc, sramecc: on, xnack: off}
        both: {rule: target.plus-form, text: gfx906+sramecc+xnack, sramecc: on, xnack: on}
        as-llvm-11: {rule: target.plus-spelling, text: gfx906+xnack+sram-ecc, sramecc: on, xnack: on}
        hyphen-first: {rule: target.plus-spelling, text: gfx906+sram-ecc+xnack, sramecc: on, xnack: on}
        hyphen-alone: {rule: target.plus-spelling, text: gfx906+sram-ecc, sramecc: on, xnack: off}
    parse: {target: $row.text}
    expect: {target: {processor: gfx906, sramecc: $row.sramecc, xnack: $row.xnack}}
  - id: target-id/plus/lacks-sramecc
    about: In the plus form, a feature that the processor lacks is unsupported and not off.
    rules: [target.plus-form, target.canonical-choice]
    parse: {target: gfx900+xnack}
    expect: {target: {processor: gfx900, sramecc: unsupported, xnack: on}, canonical: ["gfx900:xnack+", gfx900+xnack]}
  - id: target-id/disputed/$row
    about: Documents and compilers disagree on the features of gfx125x.
    rules: [target.processor, target.disputed-features]
    for:
      row:
        absent: {text: gfx1250, valid: true, sramecc: [any, unsupported]}
        named: {text: "gfx1250:sramecc+", valid: [true, false], sramecc: on}
    parse: {target: $row.text}
    expect: {valid: $row.valid, target: {processor: gfx1250, sramecc: $row.sramecc}}
  - id: target-id/spirv
    about: amdgcnspirv stands where a processor would, and has no features.
    rules: [entry.foreign-target]
    parse: {target: amdgcnspirv}
    expect: {target: {processor: amdgcnspirv, sramecc: unsupported, xnack: unsupported}}

  - id: target-id/bad-processor/$row
    about: This is not the name of a processor.
    rules: [target.processor-syntax]
    for:
      row:
        empty: {text: ""}
        upper-case: {text: GFX90A}
        upper-case-stepping: {text: gfx90A}
        two-digits: {text: gfx90}
        major-alone: {text: gfx11}
        no-digits: {text: gfx}
        no-prefix: {text: "90a"}
        not-hexadecimal: {text: gfx90z}
        placeholder: {text: generic}
        nvidia: {text: sm_70}
        dotted: {text: gfx9.0.6}
        underscore-generic: {text: gfx11_generic}
        leading-space: {text: " gfx906"}
        right-aligned: {text: "                                                                                                                          gfx906"}
        features-alone: {text: ":xnack+"}
        swapped-letters: {text: "gxf90a:xnack+"}
        misspelt-alias: {text: fijii}
    parse: {target: $row.text}
    expect: {valid: false}
  - id: target-id/bad-feature/$row
    about: The features are misspelt.
    rules: [target.feature-syntax]
    for:
      row:
        no-sign: {text: "gfx90a:xnack"}
        colon-alone: {text: "gfx90a:"}
        colon-after-feature: {text: "gfx90a:xnack+:"}
        two-colons: {text: "gfx90a::xnack+"}
        misspelt: {text: "gfx90a:xnak-"}
        hyphen-for-colon: {text: gfx906-xnack}
        unknown: {text: "gfx90a:foo+"}
        compiler-option: {text: "gfx90a:tgsplit+"}
        wavefront-size: {text: "gfx1030:wavefrontsize64+"}
        old-spelling: {text: "gfx906:sram-ecc+"}
        upper-case: {text: "gfx90a:XNACK+"}
        sign-first: {text: "gfx90a:+xnack"}
        two-signs: {text: "gfx90a:xnack+-"}
        no-colon-between: {text: "gfx90a:sramecc+xnack-"}
        colon-then-plus: {text: "gfx906:sramecc-+xnack"}
        plus-then-colon: {text: "gfx906+xnack:sramecc+"}
        plus-with-sign: {text: gfx906+xnack-}
        plus-alone: {text: gfx906+}
        plus-unknown: {text: gfx906+foo}
        trailing-space: {text: "gfx90a:xnack+ "}
        trailing-newline: {text: "gfx90a:xnack+\n"}
    parse: {target: $row.text}
    expect: {valid: false}
  - id: target-id/repeated-feature/$row
    about: A feature appears twice.
    rules: [target.feature-once]
    for:
      row:
        opposite: {text: "gfx90a:xnack+:xnack-"}
        equal: {text: "gfx90a:xnack+:xnack+"}
        first-of-three: {text: "gfx90a:xnack+:xnack-:sramecc-"}
        apart: {text: "gfx90a:sramecc+:xnack+:sramecc+"}
        plus: {text: gfx906+xnack+xnack}
        two-spellings: {text: gfx906+sramecc+sram-ecc}
    parse: {target: $row.text}
    expect: {valid: false}
  - id: target-id/unsupported-feature/$row
    about: The processor lacks this feature.
    rules: [target.feature-supported]
    for:
      row:
        xnack-on-gfx1100: {text: "gfx1100:xnack+"}
        xnack-off-gfx1030: {text: "gfx1030:xnack-"}
        middle-feature: {text: "gfx900:sramecc-:xnack-"}
        sramecc-on-gfx900: {text: "gfx900:sramecc+:xnack+"}
        second-feature: {text: "gfx902:xnack+:sramecc-"}
        generic: {text: "gfx9-generic:sramecc+"}
        alias: {text: "fiji:xnack+"}
        plus-form: {text: gfx803+xnack}
        first-of-a-plus-form: {text: gfx900+sram-ecc+xnack}
    parse: {target: $row.text}
    expect: {valid: false}

  - id: note-id/triple/$row
    about: The target ID follows the triple, however that is spelt.
    rules: [$row.rule, triple.syntax]
    for:
      row:
        usual: {rule: triple.four-fields, text: amdgcn-amd-amdhsa--gfx900, triple: amdgcn-amd-amdhsa}
        pal: {rule: triple.four-fields, text: amdgcn-amd-amdpal--gfx900, triple: amdgcn-amd-amdpal}
        mesa: {rule: triple.four-fields, text: amdgcn-mesa-mesa3d--gfx900, triple: amdgcn-mesa-mesa3d}
        no-system: {rule: triple.unknown-fields, text: amdgcn-unknown-unknown--gfx900, triple: amdgcn-unknown-unknown}
        unknown-env: {rule: triple.environment, text: amdgcn-amd-amdhsa-unknown-gfx900, triple: amdgcn-amd-amdhsa}
        llvm-env: {rule: triple.environment, text: amdgcn-amd-amdhsa-llvm-gfx900, triple: amdgcn-amd-amdhsa-llvm}
        opencl-env: {rule: triple.environment, text: amdgcn-amd-amdhsa-opencl-gfx900, triple: amdgcn-amd-amdhsa-opencl}
        minor: {rule: triple.subarch, text: amdgpu9.00-amd-amdhsa--gfx900, triple: amdgpu9.00-amd-amdhsa}
        major: {rule: triple.subarch, text: amdgpu9-amd-amdhsa-unknown-gfx900, triple: amdgpu9-amd-amdhsa}
    parse: {note: $row.text}
    expect: {target: {processor: gfx900, xnack: any}, triple: $row.triple, kind: null}
  - id: note-id/triple/amdgpu
    about: Clang 23 writes `amdgpu` without a sub-architecture, and LLVM's own parser of target IDs refuses it.
    rules: [triple.subarch, triple.syntax]
    parse: {note: amdgpu-amd-amdhsa--gfx900}
    expect: {valid: [true, false], target: {processor: gfx900, xnack: any}, triple: amdgpu-amd-amdhsa, kind: null}
  - id: note-id/canonical
    about: The canonical form drops an unknown environment and orders the features.
    rules: [target.stored-form, target.canonical, triple.environment]
    parse: {note: "amdgcn-amd-amdhsa-unknown-gfx90a:xnack+:sramecc-"}
    expect: {canonical: "amdgcn-amd-amdhsa--gfx90a:sramecc-:xnack+"}
  - id: note-id/implied/$row
    about: A sub-architecture names the processor that the ID leaves out.
    rules: [triple.implied-processor]
    for:
      row:
        minor: {text: amdgpu9.42-amd-amdhsa--, processor: gfx942, xnack: any}
        with-feature: {text: "amdgpu9.00-amd-amdhsa--:xnack+", processor: gfx900, xnack: on}
        family: {text: amdgpu10.3-amd-amdhsa--, processor: gfx10-3-generic, xnack: unsupported}
        family-without-generic: {text: amdgpu8-amd-amdhsa--, processor: gfx801, xnack: any}
        9.5-is-a-family: {text: amdgpu9.5-amd-amdhsa--, processor: gfx9-4-generic, xnack: any}
        9.50-is-a-processor: {text: amdgpu9.50-amd-amdhsa--, processor: gfx950, xnack: any}
        10-is-10.1: {text: amdgpu10-amd-amdhsa--, processor: gfx10-1-generic, xnack: any}
        10.10-is-a-processor: {text: amdgpu10.10-amd-amdhsa--, processor: gfx1010, xnack: any}
    parse: {note: $row.text}
    expect: {target: {processor: $row.processor, xnack: $row.xnack}}
  - id: note-id/invalid/$row
    about: The triple is wrong, or does not go with the processor.
    rules: [$row.rule]
    for:
      row:
        no-triple: {rule: triple.syntax, text: gfx900}
        other-arch: {rule: triple.syntax, text: amdgcm-amd-amdhsa--gfx900}
        other-vendor: {rule: triple.syntax, text: amdgcn-ati-amdhsa--gfx900}
        other-system: {rule: triple.syntax, text: amdgcn-amd-hsa--gfx900}
        subarch-on-amdgcn: {rule: triple.syntax, text: amdgcn9.00-amd-amdhsa--gfx900}
        no-target: {rule: target.processor-syntax, text: amdgcn-amd-amdhsa--}
        subarch-9.0: {rule: triple.subarch-known, text: amdgpu9.0-amd-amdhsa--gfx900}
        subarch-of-another-future: {rule: triple.subarch-known, text: amdgpu14.00-amd-amdhsa--gfx1401}
        subarch-without-its-dot: {rule: triple.subarch-known, text: amdgpu1400-amd-amdhsa--gfx1400}
        subarch-with-its-dot-misplaced: {rule: triple.subarch-known, text: amdgpu140.0-amd-amdhsa--gfx1400}
        subarch-upper-case: {rule: triple.subarch-known, text: amdgpu9.0A-amd-amdhsa--gfx90a}
        subarch-9.40: {rule: triple.subarch-known, text: amdgpu9.40-amd-amdhsa--gfx940}
        minor-with-sibling: {rule: triple.subarch-matches, text: amdgpu9.00-amd-amdhsa--gfx906}
        minor-with-other-generic: {rule: triple.subarch-matches, text: amdgpu9.00-amd-amdhsa--gfx11-generic}
        gfx908-is-not-in-9: {rule: triple.subarch-matches, text: amdgpu9-amd-amdhsa--gfx908}
        gfx90a-is-not-in-9: {rule: triple.subarch-matches, text: amdgpu9-amd-amdhsa--gfx90a}
        gfx942-is-not-in-9: {rule: triple.subarch-matches, text: amdgpu9-amd-amdhsa--gfx942}
        gfx810-is-not-in-8: {rule: triple.subarch-matches, text: amdgpu8-amd-amdhsa--gfx810}
        gfx1170-is-not-in-11: {rule: triple.subarch-matches, text: amdgpu11-amd-amdhsa--gfx1170}
        gfx1250-is-not-in-12: {rule: triple.subarch-matches, text: amdgpu12-amd-amdhsa--gfx1250}
    parse: {note: $row.text}
    expect: {valid: false}
  - id: note-id/minor-with-own-generic
    about: LLVM's parser and clang disagree on this pair.
    rules: [triple.subarch, triple.subarch-generic]
    parse: {note: amdgpu9.00-amd-amdhsa--gfx9-generic}
    expect: {valid: [true, false], target: {processor: gfx9-generic}}
  - id: note-id/major-with-own-generic
    about: A family's sub-architecture goes with its generic processor.
    rules: [triple.subarch, triple.subarch-generic]
    parse: {note: amdgpu9-amd-amdhsa--gfx9-generic}
    expect: {target: {processor: gfx9-generic}}
  - id: note-id/future-subarch
    about: A sub-architecture that spells a processor from the future is refused, or leaves its name whole.
    rules: [target.unknown-processor]
    parse: {note: amdgpu14.00-amd-amdhsa--gfx1400}
    expect: {valid: [true, false], target: {processor: gfx1400}}
  - id: note-id/future-family-subarch
    about: A sub-architecture that spells a generic processor from the future is refused, or leaves its name whole.
    rules: [target.unknown-processor]
    parse: {note: amdgpu14.1-amd-amdhsa--gfx14-1-generic}
    expect: {valid: [true, false], target: {processor: gfx14-1-generic}}

  - id: entry-id/amdgpu/$row
    about: An entry ID as some toolchain writes it.
    rules: [$row.rule, entry.kind]
    for:
      row:
        hipv4: {rule: triple.four-fields, text: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", kind: hipv4, processor: gfx90a, xnack: on}
        openmp: {rule: triple.four-fields, text: openmp-amdgcn-amd-amdhsa--gfx90a, kind: openmp, processor: gfx90a, xnack: any}
        plus-form: {rule: target.plus-form, text: hip-amdgcn-amd-amdhsa--gfx906+xnack, kind: hip, processor: gfx906, xnack: on}
        generic: {rule: target.generic-name, text: hipv4-amdgcn-amd-amdhsa--gfx10-3-generic, kind: hipv4, processor: gfx10-3-generic, xnack: unsupported}
        unknown-env: {rule: triple.environment, text: hip-amdgcn-amd-amdhsa-unknown-gfx906, kind: hip, processor: gfx906, xnack: any}
        subarch: {rule: triple.subarch, text: "hipv4-amdgpu9.08-amd-amdhsa--gfx908:xnack+", kind: hipv4, processor: gfx908, xnack: on}
        implied: {rule: triple.implied-processor, text: hipv4-amdgpu9.42-amd-amdhsa--, kind: hipv4, processor: gfx942, xnack: any}
        implied-without-hyphen: {rule: triple.implied-processor, text: hipv4-amdgpu11-amd-amdhsa-unknown, kind: hipv4, processor: gfx11-generic, xnack: unsupported}
        hcc: {rule: entry.historic-kind, text: hcc-amdgcn-amd-amdhsa--gfx803, kind: hcc, processor: gfx803, xnack: unsupported}
        oldest-hcc: {rule: entry.historic-kind, text: hcc-amdgcn--amdhsa-gfx803, kind: hcc, processor: gfx803, xnack: unsupported}
        clang-11: {rule: triple.three-fields, text: hip-amdgcn-amd-amdhsa-gfx906, kind: hip, processor: gfx906, xnack: any}
        clang-14-sections: {rule: triple.three-fields, text: "hip-amdgcn-amd-amdhsa-gfx906:xnack-", kind: hip, processor: gfx906, xnack: off}
        three-fields-alias: {rule: triple.three-fields, text: hip-amdgcn-amd-amdhsa-fiji, kind: hip, processor: gfx803, xnack: unsupported}
        bundler-19-hyphen: {rule: entry.trailing-hyphen, text: hip-amdgcn-amd-amdhsa--gfx906+xnack-, kind: hip, processor: gfx906, xnack: on}
        hyphen-after-minus: {rule: entry.trailing-hyphen, text: "hipv4-amdgcn-amd-amdhsa--gfx906:xnack--", kind: hipv4, processor: gfx906, xnack: off}
        minus-is-no-hyphen: {rule: entry.trailing-hyphen, text: "hipv4-amdgcn-amd-amdhsa--gfx906:xnack-", kind: hipv4, processor: gfx906, xnack: off}
    parse: {bundle: $row.text}
    expect: {kind: $row.kind, target: {processor: $row.processor, xnack: $row.xnack}}
  - id: entry-id/canonical/$row
    about: The canonical form of an entry ID has four triple fields.
    rules: [target.stored-form, target.canonical, triple.three-fields]
    for:
      row:
        three-fields: {text: hip-amdgcn-amd-amdhsa-gfx906, canonical: hip-amdgcn-amd-amdhsa--gfx906}
        alias-and-env: {text: hipv4-amdgcn-amd-amdhsa-unknown-fiji, canonical: hipv4-amdgcn-amd-amdhsa--gfx803}
    parse: {bundle: $row.text}
    expect: {canonical: $row.canonical, triple: amdgcn-amd-amdhsa}
  - id: entry-id/host/$row
    about: A host entry has no target ID, however it ends.
    rules: [entry.host]
    for:
      row:
        bundler-14: {text: host-x86_64-unknown-linux, triple: x86_64-unknown-linux}
        bundler-19: {text: host-x86_64-unknown-linux--, triple: x86_64-unknown-linux}
        bundler-22: {text: host-x86_64-unknown-linux-gnu-, triple: x86_64-unknown-linux-gnu}
        gnu-is-no-target: {text: host-x86_64-unknown-linux-gnu, triple: x86_64-unknown-linux-gnu}
        windows: {text: host-x86_64-pc-windows-msvc-, triple: x86_64-pc-windows-msvc}
    parse: {bundle: $row.text}
    expect: {kind: host, target: null, triple: $row.triple}
  - id: entry-id/foreign/$row
    about: An entry for another architecture is valid.
    rules: [entry.foreign-target]
    for:
      row:
        amdgcnspirv: {text: hipv4-spirv64-amd-amdhsa--amdgcnspirv, kind: hipv4, target: {processor: amdgcnspirv, xnack: unsupported}}
        amdgcnspirv-env: {text: hip-spirv64-amd-amdhsa-unknown-amdgcnspirv, kind: hip, target: {processor: amdgcnspirv}}
        spirv64: {text: hip-spirv64----generic, kind: hip, target: {processor: generic}}
        spirv64-spelt-out: {text: hip-spirv64-unknown-unknown-unknown-generic, kind: hip, target: {processor: generic}}
        nvidia: {text: openmp-nvptx64-nvidia-cuda--sm_70, kind: openmp, target: {processor: sm_70, sramecc: unsupported}}
        sycl: {text: sycl-spir64_gen, kind: sycl, target: null}
    parse: {bundle: $row.text}
    expect: {kind: $row.kind, target: $row.target}
  - id: entry-id/no-target/$row
    about: An AMDGPU entry ID may have lost its target ID.
    rules: [entry.has-target]
    for: {row: {bundler-22: hip-amdgcn-amd-amdhsa--, bundler-19: openmp-amdgcn-amd-amdhsa}}
    parse: {bundle: $row}
    expect: {target: null, triple: amdgcn-amd-amdhsa}
  - id: entry-id/invalid/$row
    about: One part of this entry ID is wrong.
    rules: [$row.rule]
    for:
      row:
        no-kind: {rule: entry.kind, text: amdgcn-amd-amdhsa--gfx906}
        unknown-kind: {rule: entry.kind, text: hipv5-amdgcn-amd-amdhsa--gfx906}
        upper-case-kind: {rule: entry.kind, text: HIP-amdgcn-amd-amdhsa--gfx906}
        empty: {rule: entry.kind, text: ""}
        no-triple: {rule: triple.syntax, text: hip-}
        other-system: {rule: triple.syntax, text: hip-amdgcn-amd-linux--gfx906}
        three-hyphens: {rule: target.processor-syntax, text: hip-amdgcn-amd-amdhsa---gfx906}
        no-sign: {rule: target.feature-syntax, text: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack"}
        unsupported: {rule: target.feature-supported, text: "hipv4-amdgcn-amd-amdhsa--gfx1030:xnack+"}
        foreign-feature: {rule: target.feature-syntax, text: "openmp-nvptx64-nvidia-cuda--sm_70:xnack+"}
        upper-case-after-three-fields: {rule: target.processor-syntax, text: hip-amdgcn-amd-amdhsa-GFX906}
        mismatch: {rule: triple.subarch-matches, text: hipv4-amdgpu11.00-amd-amdhsa--gfx900}
    parse: {bundle: $row.text}
    expect: {valid: false}
