# What the in-tree inspector alone must say of portable cases, by case ID: the rules of its findings, the offset of the
# first, words in its messages, and what it salvages. Each value is a `reference` of a case file.
altered/archive/first-header: {findings: [carrier.members-intact], objects: [{kind: bitcode}, {kind: host}]}
altered/archive/second-header: {findings: [carrier.members-intact], objects: [{kind: host}, {kernels: [{name: second}]}]}
altered/archive/symbol-past-the-end: {findings: [carrier.members-intact], objects: [{kind: host}, {kernels: [{name: second}]}, {kind: bitcode}, {kind: host}]}
altered/bundles/count-too-large: {findings: [bundle.table-in-bounds], offset: 138, objects: [{kind: host}, {kernels: [{name: first}]}, {kind: host}, {bundle: 1, kernels: [{name: second}], status: complete}]}
altered/bundles/cut-inside-an-id: {findings: [bundle.table-in-bounds], offset: 83, says: ["after 1 of 2"]}
altered/bundles/entry-kind: {findings: [entry.kind], offset: 83}
altered/bundles/equal-starts: {findings: [bundle.no-overlap], offset: 32, objects: [{kind: host}, {}, {kind: host}, {bundle: 1, kernels: [{name: second}], status: complete}]}
altered/bundles/junk: {findings: [bundle.zero-padding], offset: 8000}
altered/bundles/junk-to-the-next-bundle: {findings: [bundle.zero-padding], offset: 7072}
altered/bundles/payload-is-an-elf-magic: {findings: [elf.in-bounds], offset: 4096}
altered/bundles/payload-past-the-end: {findings: [bundle.entry-in-bounds], offset: 83, objects: [{kind: host}, {}, {kind: host}, {bundle: 1, kernels: [{name: second}], status: complete}]}
altered/bundles/payload-starts-in-the-table: {findings: [bundle.no-overlap], optional: [entry.payload-known], offset: 83, objects: [{kind: host}, {}, {kind: host}, {bundle: 1, kernels: [{name: second}], status: complete}]}
altered/ccob/hash: {findings: [ccob.hash], offset: 16}
altered/ccob/inflated-0: {findings: [ccob.inflated-size], offset: 0}
altered/ccob/inflated-100-mb: {findings: [ccob.inflated-size], offset: 0, says: ["12208 bytes"]}
altered/ccob/inflated-far-too-large: {findings: [ccob.inflated-size], offset: 0, says: ["12208 bytes"]}
altered/ccob/total-ends-in-the-stream: {findings: [ccob.total-size], offset: 0}
altered/ccob/total-is-the-header: {findings: [ccob.total-size], offset: 0}
altered/ccob/total-one-too-large: {findings: [ccob.total-size], offset: 0}
altered/ccob/total-one-too-small: {findings: [ccob.total-size], offset: 0, says: ["goes on past"]}
altered/ccob/version-0: {findings: [ccob.known-version], offset: 0}
altered/host/coff-name-outside: {findings: [carrier.in-bounds]}
altered/host/coff-symbols-outside: {findings: [carrier.in-bounds], offset: 8619}
altered/host/coff-too-many-sections: {findings: [carrier.in-bounds], offset: 20}
altered/host/elf-fatbin-too-long: {findings: [carrier.in-bounds], optional: [bundle.zero-padding, bundle.magic], offset: 4096}
altered/host/elf-name-outside: {findings: [carrier.in-bounds]}
altered/host/elf-names-outside: {findings: [carrier.in-bounds]}
altered/host/entry-section-too-long: {findings: [carrier.in-bounds], offset: 2070}
altered/host/pe-raw-data-outside: {findings: [carrier.in-bounds], offset: 19968}
altered/mixed-bundles/method-9: {findings: [ccob.known-method], offset: 0}
altered/mixed-bundles/second-magic: {status: partial, findings: [bundle.magic], offset: 4096}
altered/mixed-bundles/stream: {findings: [ccob.stream], offset: 0}
altered/mixed-bundles/version-9: {findings: [ccob.known-version], offset: 0}
altered/no-section-headers/no-hash: {findings: []}
altered/note-target: {findings: [target.processor-syntax], offset: 642, says: ["byte 19: expected a processor"]}
altered/object/class-32: {findings: [elf.class], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 4}
altered/object/descriptor-ends-past-its-section: {findings: [descriptor.present], optional: [metadata.target-present, metadata.version, metadata.required-keys]}
altered/object/descriptor-in-no-section: {findings: [descriptor.present], optional: [metadata.target-present, metadata.version, metadata.required-keys]}
altered/object/descriptor-is-a-function: {findings: [descriptor.present], optional: [metadata.target-present, metadata.version, metadata.required-keys]}
altered/object/descriptor-past-its-section: {findings: [descriptor.present], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 549}
altered/object/descriptor-section-too-short: {findings: [descriptor.present], optional: [metadata.target-present, metadata.version, metadata.required-keys]}
altered/object/half-a-note-follows: {findings: [note.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 776}
altered/object/key-renamed-to-another: {findings: [metadata.unique-keys], optional: [metadata.target-present, metadata.version, metadata.required-keys], says: [".sgpr_count"]}
altered/object/metadata-is-a-number: {findings: [metadata.well-formed], optional: [metadata.target-present, metadata.version, metadata.required-keys], says: ["an integer"]}
altered/object/metadata-one-byte-long: {findings: [metadata.well-formed], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 773, says: ["more data"]}
altered/object/metadata-one-byte-short: {findings: [metadata.well-formed], optional: [metadata.target-present, metadata.version, metadata.required-keys], says: ["ends inside"]}
altered/object/name-key-misspelt: {findings: [kernel.named], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 549}
altered/object/names-past-the-table: {findings: [elf.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys]}
altered/object/negative-count: {findings: [metadata.types], optional: [metadata.target-present, metadata.version, metadata.required-keys], says: [".sgpr_count", negative]}
altered/object/negative-int8: {findings: [metadata.types], optional: [metadata.target-present, metadata.version, metadata.required-keys], says: [negative]}
altered/object/nil-count: {findings: [metadata.types], optional: [metadata.target-present, metadata.version, metadata.required-keys], says: [nil]}
altered/object/note-one-word-too-long: {findings: [note.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 512}
altered/object/one-section-too-many: {findings: [elf.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 1416}
altered/object/section-entry-size: {findings: [elf.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 1416}
altered/object/section-one-byte-too-long: {findings: [elf.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 1144, says: ["section 10"]}
altered/object/segment-entry-size: {findings: [elf.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 64}
altered/object/segment-too-long: {findings: [elf.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys], offset: 1024, says: ["segment 2"]}
altered/object/symbol-names-in-code: {findings: [elf.in-bounds], optional: [metadata.target-present, metadata.version, metadata.required-keys]}
altered/object/version-of-one-number: {findings: [metadata.types], optional: [metadata.target-present, metadata.version, metadata.required-keys], says: ["array of 2"]}
altered/offload/entry-one-byte-out: {findings: [offload.in-bounds], optional: [kernel.dynamic-stack], offset: 0}
altered/offload/image-one-byte-out: {findings: [offload.in-bounds], optional: [kernel.dynamic-stack], offset: 32, objects: [{status: [malformed, partial]}, {kernels: [{name: call_through}], status: complete}]}
altered/offload/key-outside: {findings: [offload.in-bounds], optional: [kernel.dynamic-stack], offset: 32, objects: [{status: [partial, malformed]}, {kernels: [{name: call_through}], status: complete}]}
altered/offload/size-below-the-header: {findings: [offload.in-bounds], optional: [kernel.dynamic-stack], offset: 0}
altered/offload/size-ends-in-the-image: {findings: [offload.in-bounds], optional: [kernel.dynamic-stack], offset: 32, objects: [{status: [malformed, partial]}, {kernels: [{name: call_through}], status: complete}]}
altered/offload/v2-value-too-long: {findings: [offload.in-bounds], offset: 32}
altered/offload/version-0: {findings: [offload.known-version], optional: [kernel.dynamic-stack], offset: 0}
altered/sound-host/coff-fatbin-empty: {findings: []}
altered/sound-host/coff-fatbin-uninitialised: {findings: [carrier.nobits]}
altered/sound-host/coff-for-arm64: {findings: []}
altered/sound-host/elf-count-in-section-0: {findings: []}
altered/sound-host/pe-fatbin-uninitialised: {status: malformed, findings: [carrier.nobits, carrier.wrappers]}
altered/sound-object/as-shipped: {findings: [metadata.target-present], optional: [metadata.target-present, metadata.version], offset: 532}
altered/sound-object/names-index-in-section-0: {findings: [], optional: [metadata.target-present, metadata.version]}
altered/sound-object/section-count-in-section-0: {findings: [], optional: [metadata.target-present, metadata.version]}
altered/sound-object/segment-count-in-section-0: {findings: [], optional: [metadata.target-present, metadata.version]}
altered/sound-object/wide-array-ends-the-note: {findings: [], optional: [metadata.target-present, metadata.version]}
altered/text/second-start-cut: {findings: [bundle.magic], offset: 493}
altered/v2/deep-brackets: {findings: [limit.resources]}
altered/v2/nameless-kernel: {findings: [kernel.named], offset: 676, objects: [{}]}
altered/wheel/size-too-large: {findings: [carrier.members-intact], says: ["has 80 bytes, not 81"]}
altered/wheel/size-too-small: {findings: [carrier.members-intact]}
altered/wheel/text-changed: {findings: [carrier.members-intact], says: [m0.o]}
altered/wheel/without-directory: {findings: [carrier.members-intact], objects: [{member: m0.o}, {member: m1.o}]}
args/misplaced/one-byte-of-overlap: {findings: [kernel.argument-bounds], says: ["4 bytes at offset 7 of kernel `k` overlaps one that ends at 8"]}
args/misplaced/one-byte-past-the-segment: {findings: [kernel.argument-bounds], says: ["leaves the kernarg segment of 15 bytes"]}
args/odd-value/odd-pointee-align: {findings: [kernel.known-values], says: [".pointee_align is 12"]}
args/odd-value/unknown-address-space: {findings: [kernel.known-values], says: [".address_space is `shared`"]}
args/odd-value/unknown-kernel-kind: {findings: [kernel.known-values], says: [".kind is `main`"]}
bundle/feature-mix/any-and-on: {findings: [bundle.any-not-mixed]}
bundle/feature-mix/on-and-off: {findings: []}
bundle/feature-mix/other-processors: {findings: []}
bundle/feature-mix/sramecc-differs: {findings: [bundle.any-not-mixed]}
bundle/feature-mix/v3-has-no-any: {findings: []}
bundle/other-kinds-are-not-equal: {findings: []}
damaged-ccob/wrong-hash: {objects: [{bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kernels: [{name: before}]}]}
descriptor/bad-entry/entry-past-code-sections-code-last: {findings: [descriptor.entry], says: ["lies outside the code"]}
descriptor/bad-entry/entry-unaligned-sections-code-last: {findings: [descriptor.entry], says: ["is not aligned to 256"]}
descriptor/empty-last-kernel/sections: {findings: []}
descriptor/reserved/before-rsrc3: {findings: [descriptor.reserved], says: ["reserved bit 351"]}
descriptor/reserved/last: {findings: [descriptor.reserved], says: ["reserved bit 511"]}
descriptor/unlisted/v5: {findings: [descriptor.listed], says: ["`unlisted_by_the_metadata.kd`"]}
dynamic-stack/v4-twin: {findings: []}
dynamic-stack/v5: {findings: [kernel.dynamic-stack], says: ["lower bound"]}
entry-id/amdgpu/bundler-19-hyphen: {findings: [entry.trailing-hyphen]}
entry-id/amdgpu/clang-11: {findings: [triple.three-fields]}
entry-id/amdgpu/clang-14-sections: {findings: [triple.three-fields]}
entry-id/amdgpu/generic: {findings: []}
entry-id/amdgpu/hcc: {findings: []}
entry-id/amdgpu/hipv4: {findings: []}
entry-id/amdgpu/hyphen-after-minus: {findings: [entry.trailing-hyphen]}
entry-id/amdgpu/implied: {findings: []}
entry-id/amdgpu/implied-without-hyphen: {findings: []}
entry-id/amdgpu/minus-is-no-hyphen: {findings: []}
entry-id/amdgpu/oldest-hcc: {findings: [triple.three-fields]}
entry-id/amdgpu/openmp: {findings: []}
entry-id/amdgpu/plus-form: {findings: []}
entry-id/amdgpu/subarch: {findings: []}
entry-id/amdgpu/three-fields-alias: {findings: [triple.three-fields, target.canonical]}
entry-id/amdgpu/unknown-env: {findings: []}
entry-id/foreign/amdgcnspirv: {findings: []}
entry-id/foreign/amdgcnspirv-env: {findings: []}
entry-id/foreign/nvidia: {findings: []}
entry-id/foreign/spirv64: {findings: []}
entry-id/foreign/spirv64-spelt-out: {findings: []}
entry-id/foreign/sycl: {findings: []}
entry-id/host/bundler-14: {findings: []}
entry-id/host/bundler-19: {findings: []}
entry-id/host/bundler-22: {findings: []}
entry-id/host/gnu-is-no-target: {findings: []}
entry-id/host/windows: {findings: []}
entry-id/invalid/empty: {findings: [entry.kind]}
entry-id/invalid/foreign-feature: {findings: [target.feature-syntax], offset: 33, says: ["only an AMDGPU"]}
entry-id/invalid/mismatch: {findings: [triple.subarch-matches]}
entry-id/invalid/no-kind: {findings: [entry.kind], offset: 0, says: ["`hipv4-amdgcn-amd-amdhsa--gfx906`"]}
entry-id/invalid/no-sign: {findings: [target.feature-syntax], offset: 31}
entry-id/invalid/no-triple: {findings: [triple.syntax]}
entry-id/invalid/other-system: {findings: [triple.syntax], offset: 15, says: ["`hip-amdgcn-amd-amdhsa--gfx906`"]}
entry-id/invalid/three-hyphens: {findings: [target.processor-syntax], offset: 23}
entry-id/invalid/unknown-kind: {findings: [entry.kind], offset: 0, says: ["`hipv4-amdgcn-amd-amdhsa--gfx906`"]}
entry-id/invalid/unsupported: {findings: [target.feature-supported]}
entry-id/invalid/upper-case-after-three-fields: {findings: [target.processor-syntax], offset: 22}
entry-id/invalid/upper-case-kind: {findings: [entry.kind], offset: 0, says: ["`hip-amdgcn-amd-amdhsa--gfx906`"]}
entry-id/no-target/bundler-19: {findings: [entry.has-target]}
entry-id/no-target/bundler-22: {findings: [entry.has-target]}
flags/generic-version/before-v6: {says: ["needs code object v6"]}
flags/misfit/v3-sramecc-on-gfx900: {findings: [flags.features-fit]}
flags/misfit/v3-xnack-on-gfx803: {findings: [flags.features-fit]}
flags/misfit/v4-any-on-gfx1030: {findings: [flags.features-fit]}
flags/misfit/v4-unsupported-on-gfx900: {findings: [flags.features-fit]}
flags/misfit/v5-sramecc-unsupported-on-gfx90a: {findings: [flags.features-fit]}
flags/unknown/nothing-else: {offset: 48, says: ["0x27"]}
kernels/odd-figure/alignment: {findings: [kernel.power-of-two]}
kernels/odd-figure/wavefront: {findings: [kernel.power-of-two]}
large/long-name: {says: ["`_ZN4long4name4with4many4parts4and4more4x_ZN4long4name4with4many4parts4and4more4x_ZN4long4name4with4many4parts4and4more4x_ZN4long4name4with4many4parts4and4more4x…`"]}
limit/inflated-hides-no-other: {findings: [limit.resources], objects: [{kernels: [{name: k}]}]}
limit/inflates-to-8-gib: {findings: [limit.resources], says: ["Limits::inflation_ratio"]}
limit/inflates-to-9-gib: {findings: [limit.resources], says: ["Limits::inflated_size"]}
limit/member-of-a-wheel: {findings: [limit.resources]}
limit/v2-aliases: {findings: [limit.resources]}
load/bitcode: {says: [bitcode]}
load/device-omits-xnack: {says: ["loads if the device has xnack+", "object 1 is preferred"]}
load/generic-alone: {says: ["gfx11-generic, the device's family"]}
load/newer-version: {says: ["its version is newer"]}
load/no-entry: {says: ["built for gfx1030, the device is gfx1031"]}
load/xnack-off: {says: ["built for xnack+, the device has xnack-"]}
note-id/future-family-subarch: {findings: [target.unknown-processor]}
note-id/future-subarch: {findings: [target.unknown-processor]}
note-id/implied/10-is-10.1: {findings: []}
note-id/implied/10.10-is-a-processor: {findings: []}
note-id/implied/9.5-is-a-family: {findings: []}
note-id/implied/9.50-is-a-processor: {findings: []}
note-id/implied/family: {findings: []}
note-id/implied/family-without-generic: {findings: []}
note-id/implied/minor: {findings: []}
note-id/implied/with-feature: {findings: []}
note-id/invalid/gfx1170-is-not-in-11: {findings: [triple.subarch-matches]}
note-id/invalid/gfx1250-is-not-in-12: {findings: [triple.subarch-matches]}
note-id/invalid/gfx810-is-not-in-8: {findings: [triple.subarch-matches]}
note-id/invalid/gfx908-is-not-in-9: {findings: [triple.subarch-matches]}
note-id/invalid/gfx90a-is-not-in-9: {findings: [triple.subarch-matches]}
note-id/invalid/gfx942-is-not-in-9: {findings: [triple.subarch-matches]}
note-id/invalid/minor-with-other-generic: {findings: [triple.subarch-matches]}
note-id/invalid/minor-with-sibling: {findings: [triple.subarch-matches], offset: 6, says: ["`amdgcn-amd-amdhsa--gfx906`"]}
note-id/invalid/no-target: {findings: [target.processor-syntax], offset: 19}
note-id/invalid/no-triple: {findings: [triple.syntax], offset: 0, says: ["`amdgcn-amd-amdhsa--gfx900`"]}
note-id/invalid/other-arch: {findings: [triple.syntax], offset: 0, says: ["`amdgcn-amd-amdhsa--gfx900`"]}
note-id/invalid/other-system: {findings: [triple.syntax], offset: 11, says: ["`amdgcn-amd-amdhsa--gfx900`"]}
note-id/invalid/other-vendor: {findings: [triple.syntax], offset: 7, says: ["`amdgcn-amd-amdhsa--gfx900`"]}
note-id/invalid/subarch-9.0: {findings: [triple.subarch-known], offset: 6, says: ["`amdgcn-amd-amdhsa--gfx900`"]}
note-id/invalid/subarch-9.40: {findings: [triple.subarch-known]}
note-id/invalid/subarch-of-another-future: {findings: [triple.subarch-known]}
note-id/invalid/subarch-on-amdgcn: {findings: [triple.syntax]}
note-id/invalid/subarch-upper-case: {findings: [triple.subarch-known]}
note-id/invalid/subarch-with-its-dot-misplaced: {findings: [triple.subarch-known]}
note-id/invalid/subarch-without-its-dot: {findings: [triple.subarch-known]}
note-id/major-with-own-generic: {findings: []}
note-id/minor-with-own-generic: {findings: [triple.subarch-generic]}
note-id/triple/amdgpu: {findings: []}
note-id/triple/llvm-env: {findings: []}
note-id/triple/major: {findings: []}
note-id/triple/mesa: {findings: []}
note-id/triple/minor: {findings: []}
note-id/triple/no-system: {findings: []}
note-id/triple/opencl-env: {findings: []}
note-id/triple/pal: {findings: []}
note-id/triple/unknown-env: {findings: []}
note-id/triple/usual: {findings: []}
notes/several/equal-printf: {findings: []}
notes/several/first-is-empty: {findings: []}
notes/several/last-is-empty: {findings: []}
notes/several/three: {findings: []}
notes/several/two: {findings: []}
registers/gfx942-all: {findings: []}
registers/sgpr-count-set/gfx1100: {findings: []}
registers/too-few/agprs: {findings: [descriptor.registers], says: ["5 AGPRs in the metadata, and its descriptor allocates 4"]}
registers/too-few/sgprs: {findings: [descriptor.registers], says: ["17 SGPRs in the metadata, and its descriptor allocates 8"]}
registers/too-few/vgprs: {findings: [descriptor.registers], says: ["9 VGPRs in the metadata, and its descriptor allocates 8"]}
segments/no-loadable-segment: {findings: [elf.segments], says: ["no loadable segment"]}
segments/segment-larger-in-file: {findings: [elf.segments], says: ["larger in the file than in memory"]}
segments/segment-misaligned: {findings: [elf.segments], says: ["differ modulo its alignment"]}
segments/segment-odd-alignment: {findings: [elf.segments], says: ["no power of two"]}
segments/segments-overlap: {findings: [elf.segments], says: ["runs into the next"]}
target-id/bad-feature/colon-after-feature: {findings: [target.feature-syntax], offset: 13, says: ["`gfx90a:xnack+`"]}
target-id/bad-feature/colon-alone: {findings: [target.feature-syntax], offset: 6}
target-id/bad-feature/colon-then-plus: {findings: [target.feature-syntax]}
target-id/bad-feature/compiler-option: {findings: [target.feature-syntax]}
target-id/bad-feature/hyphen-for-colon: {findings: [target.feature-syntax], offset: 6, says: ["`gfx906:xnack+`"]}
target-id/bad-feature/misspelt: {findings: [target.feature-syntax], offset: 6, says: ["`gfx90a:xnack-`"]}
target-id/bad-feature/no-colon-between: {findings: [target.feature-syntax], offset: 15, says: ["`gfx90a:sramecc+:xnack-`"]}
target-id/bad-feature/no-sign: {findings: [target.feature-syntax], offset: 6, says: ["`gfx90a:xnack+`"]}
target-id/bad-feature/old-spelling: {findings: [target.feature-syntax], offset: 6, says: ["`gfx906:sramecc+`"]}
target-id/bad-feature/plus-alone: {findings: [target.feature-syntax]}
target-id/bad-feature/plus-then-colon: {findings: [target.feature-syntax], offset: 12}
target-id/bad-feature/plus-unknown: {findings: [target.feature-syntax]}
target-id/bad-feature/plus-with-sign: {findings: [target.feature-syntax], offset: 12, says: ["`gfx906:xnack-`"]}
target-id/bad-feature/sign-first: {findings: [target.feature-syntax], offset: 6, says: ["`gfx90a:xnack+`"]}
target-id/bad-feature/trailing-newline: {findings: [target.feature-syntax]}
target-id/bad-feature/trailing-space: {findings: [target.feature-syntax], offset: 13, says: ["`gfx90a:xnack+`"]}
target-id/bad-feature/two-colons: {findings: [target.feature-syntax], offset: 6, says: ["`gfx90a:xnack+`"]}
target-id/bad-feature/two-signs: {findings: [target.feature-syntax]}
target-id/bad-feature/unknown: {findings: [target.feature-syntax], offset: 6}
target-id/bad-feature/upper-case: {findings: [target.feature-syntax], offset: 6, says: ["`gfx90a:xnack+`"]}
target-id/bad-feature/wavefront-size: {findings: [target.feature-syntax]}
target-id/bad-processor/dotted: {findings: [target.processor-syntax], offset: 0, says: ["`gfx906`"]}
target-id/bad-processor/empty: {findings: [target.processor-syntax], offset: 0}
target-id/bad-processor/features-alone: {findings: [target.processor-syntax]}
target-id/bad-processor/leading-space: {findings: [target.processor-syntax], offset: 0, says: ["`gfx906`"]}
target-id/bad-processor/major-alone: {findings: [target.processor-syntax], offset: 0, says: ["`gfx11-generic`"]}
target-id/bad-processor/misspelt-alias: {findings: [target.processor-syntax], offset: 0, says: ["`fiji`"]}
target-id/bad-processor/no-digits: {findings: [target.processor-syntax]}
target-id/bad-processor/no-prefix: {findings: [target.processor-syntax], offset: 0, says: ["`gfx90a`"]}
target-id/bad-processor/not-hexadecimal: {findings: [target.processor-syntax]}
target-id/bad-processor/nvidia: {findings: [target.processor-syntax]}
target-id/bad-processor/placeholder: {findings: [target.processor-syntax]}
target-id/bad-processor/right-aligned: {findings: [target.processor-syntax], offset: 0, says: ["`gfx906`"]}
target-id/bad-processor/swapped-letters: {findings: [target.processor-syntax], offset: 0, says: ["`gfx90a:xnack+`"]}
target-id/bad-processor/two-digits: {findings: [target.processor-syntax]}
target-id/bad-processor/underscore-generic: {findings: [target.processor-syntax], offset: 0, says: ["`gfx11-generic`"]}
target-id/bad-processor/upper-case: {findings: [target.processor-syntax], offset: 0, says: ["`gfx90a`"]}
target-id/bad-processor/upper-case-stepping: {findings: [target.processor-syntax], offset: 0}
target-id/canonical/alias-with-feature: {findings: [target.canonical], says: ["gfx801:xnack+"]}
target-id/canonical/fiji: {findings: [target.canonical], says: [gfx803]}
target-id/canonical/polaris10: {findings: [target.canonical], says: [gfx803]}
target-id/canonical/reordered: {findings: [target.canonical], says: ["gfx90a:sramecc-:xnack+"]}
target-id/canonical/reordered-generic: {findings: [target.canonical], says: ["gfx9-4-generic:sramecc+:xnack-"]}
target-id/canonical/tongapro-is-not-tonga: {findings: [target.canonical], says: [gfx805]}
target-id/features/both: {findings: []}
target-id/features/both-reversed-signs: {findings: []}
target-id/features/final-minus: {findings: []}
target-id/features/none-of-none: {findings: []}
target-id/features/none-of-one: {findings: []}
target-id/features/none-of-two: {findings: []}
target-id/features/one-of-one: {findings: []}
target-id/features/sramecc-alone: {findings: []}
target-id/features/xnack-on: {findings: []}
target-id/name/gfx1030: {findings: []}
target-id/name/gfx1201: {findings: []}
target-id/name/gfx600: {findings: []}
target-id/name/gfx909: {findings: []}
target-id/name/gfx90a: {findings: []}
target-id/name/gfx90c: {findings: []}
target-id/name/gfx950: {findings: []}
target-id/plus/as-llvm-11: {findings: []}
target-id/plus/both: {findings: []}
target-id/plus/hyphen-alone: {findings: []}
target-id/plus/hyphen-first: {findings: []}
target-id/plus/sramecc: {findings: []}
target-id/plus/xnack: {findings: []}
target-id/repeated-feature/apart: {findings: [target.feature-once], offset: 22, says: ["`gfx90a:sramecc+:xnack+`"]}
target-id/repeated-feature/equal: {findings: [target.feature-once], offset: 13, says: ["`gfx90a:xnack+`"]}
target-id/repeated-feature/first-of-three: {findings: [target.feature-once], offset: 13, says: ["`gfx90a:xnack+:sramecc-`"]}
target-id/repeated-feature/opposite: {findings: [target.feature-once], offset: 13, says: ["`gfx90a:xnack+`"]}
target-id/repeated-feature/plus: {findings: [target.feature-once], offset: 12, says: ["`gfx906+xnack`"]}
target-id/repeated-feature/two-spellings: {findings: [target.feature-once], offset: 14}
target-id/spirv: {findings: []}
target-id/unknown/generic: {findings: [target.unknown-processor], offset: 0}
target-id/unknown/generic-minor: {findings: [target.unknown-processor], offset: 0}
target-id/unknown/hexadecimal: {findings: [target.unknown-processor], offset: 0}
target-id/unknown/plain: {findings: [target.unknown-processor], offset: 0}
target-id/unknown/variant: {findings: [target.unknown-processor], offset: 0}
target-id/unknown/with-feature: {findings: [target.unknown-processor], offset: 0}
target-id/unsupported-feature/alias: {findings: [target.feature-supported], offset: 4}
target-id/unsupported-feature/first-of-a-plus-form: {findings: [target.feature-supported], offset: 6, says: ["`gfx900+xnack`"]}
target-id/unsupported-feature/generic: {findings: [target.feature-supported], offset: 12}
target-id/unsupported-feature/middle-feature: {findings: [target.feature-supported], offset: 6, says: ["`gfx900:xnack-`"]}
target-id/unsupported-feature/plus-form: {findings: [target.feature-supported], offset: 6}
target-id/unsupported-feature/second-feature: {findings: [target.feature-supported], offset: 13, says: ["`gfx902:xnack+`"]}
target-id/unsupported-feature/sramecc-on-gfx900: {findings: [target.feature-supported], offset: 6, says: ["`gfx900:xnack+`"]}
target-id/unsupported-feature/xnack-off-gfx1030: {findings: [target.feature-supported], offset: 7}
target-id/unsupported-feature/xnack-on-gfx1100: {findings: [target.feature-supported], offset: 7, says: ["`gfx1100`"]}
workgroup/impossible/one-too-few: {findings: [kernel.workgroup-size], says: ["at most 255, and needs 256"]}
