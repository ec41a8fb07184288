# Real compiler output. Answers are those of corpus/truth.json, the command lines in corpus/made_by.tsv, and for
# kernel figures llvm-readobj 22. Offsets and sizes are those of the bundles' own tables.
schema: 1
cases:
  - id: corpus/archive-fatbin-and-rdc-llvm19
    about: "Made by: llvm-ar 19 over a clang 19 host object and a clang 19 -fgpu-rdc object."
    rules: [carrier.archive]
    needs: [archive, host-elf, bundle-sections, v5]
    corpus: archive-fatbin-and-rdc-llvm19.a
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [second]}
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx90a, kind: bitcode,
           target: {processor: gfx90a}}
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
  - id: corpus/bundle-bitcode-llvm19
    about: "Made by: clang 19 kernels.hip --cuda-device-only -fgpu-rdc -emit-llvm --gpu-bundle-output --offload-arch=gfx906 --offload-arch=gfx1030."
    rules: [entry.payload-kind]
    needs: [bundle]
    corpus: bundle-bitcode-llvm19.bc
    expect:
      status: complete
      objects:
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx1030, kind: bitcode, offset: 139, size: 3640,
           target: {processor: gfx1030}}
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx906, kind: bitcode, offset: 3779, size: 3564,
           target: {processor: gfx906}}
  - id: corpus/bundle-id-says-gfx1100-payload-gfx900-llvm22
    about: "Made by: bundler 22 with a hand-typed ID that contradicts its clang 23 payload."
    rules: [declared.conflict]
    needs: [bundle, v6]
    corpus: bundle-id-says-gfx1100-payload-gfx900-llvm22.hipfb
    expect:
      status: partial
      objects:
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kind: amdgpu, code_object_version: 6, offset: 142, size: 4264,
           target: {processor: [gfx1100, gfx900]}, declared: {note: amdgpu9.00-amd-amdhsa-unknown-gfx900}, consistency: conflict, kernels: [fill, scale]}
  - id: corpus/bundle-openmp-amd-and-ptx-llvm19
    about: "Made by: bundler 19 with hand-typed IDs over a clang 19 object and PTX text."
    rules: [entry.foreign-target]
    needs: [bundle, v5]
    corpus: bundle-openmp-amd-and-ptx-llvm19.bin
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle_id: openmp-amdgcn-amd-amdhsa--gfx940, kind: amdgpu, code_object_version: 5, offset: 199, size: 2752,
           target: {processor: gfx940}, declared: {note: amdgcn-amd-amdhsa--gfx940}, kernels: [clear]}
        - {bundle_id: openmp-nvptx64-nvidia-cuda--sm_70, kind: other, offset: 2951, size: 458}
  - id: corpus/bundle-spirv-and-gfx900-llvm22
    about: "Made by: clang 22 kernels.hip --cuda-device-only --offload-arch=amdgcnspirv --offload-arch=gfx900 -use-spirv-backend -Xclang -fembed-bitcode=off."
    rules: [entry.payload-kind]
    needs: [bundle, v6]
    corpus: bundle-spirv-and-gfx900-llvm22.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle_id: hipv4-spirv64-amd-amdhsa--amdgcnspirv, kind: spirv, offset: 4096, size: 980}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx900, kind: amdgpu, code_object_version: 6, offset: 8192, size: 3400,
           target: {processor: gfx900}, declared: {note: amdgcn-amd-amdhsa--gfx900}, kernels: [fill]}
  - id: corpus/bundle-v3-colon-form-llvm14
    about: "Made by: clang 14 kernels.hip --cuda-device-only -mcode-object-version=3 --offload-arch=gfx906:xnack+ --offload-arch=gfx906:xnack-."
    rules: [entry.colon-form-v3]
    needs: [bundle, v3]
    corpus: bundle-v3-colon-form-llvm14.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux, kind: host}
        - {bundle_id: "hip-amdgcn-amd-amdhsa--gfx906:xnack+", kind: amdgpu, code_object_version: 3, offset: 4096, size: 2512,
           target: {processor: gfx906, xnack: on}, declared: {note: null}, kernels: [fill]}
        - {bundle_id: "hip-amdgcn-amd-amdhsa--gfx906:xnack-", kind: amdgpu, code_object_version: 3, offset: 8192, size: 2512,
           target: {processor: gfx906, xnack: off}, declared: {note: null}, kernels: [fill]}
  - id: corpus/bundle-v3-plus-form-llvm14
    about: "Made by: bundler 14 with hand-typed IDs over clang 11 objects."
    rules: [target.plus-spelling]
    needs: [bundle, v3]
    corpus: bundle-v3-plus-form-llvm14.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux, kind: host}
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 3, offset: 261, size: 4392,
           target: {processor: gfx906}, declared: {note: null}, kernels: [fill, scale]}
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx906+xnack, kind: amdgpu, code_object_version: 3, offset: 4653, size: 3304,
           target: {processor: gfx906, xnack: on}, declared: {note: null}, kernels: [fill, scale]}
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx906+xnack+sram-ecc, kind: amdgpu, code_object_version: 3, offset: 7957, size: 4392,
           target: {processor: gfx906, xnack: on, sramecc: on}, declared: {note: null}, kernels: [fill, scale]}
  - id: corpus/bundle-v3-single-dash-llvm11
    about: "Made by: clang 11 kernels.hip --cuda-device-only --cuda-gpu-arch=gfx803 --cuda-gpu-arch=gfx906 -mxnack, with lld and bundler 14."
    rules: [triple.three-fields]
    needs: [bundle, v3]
    corpus: bundle-v3-single-dash-llvm11.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux, kind: host}
        - {bundle_id: hip-amdgcn-amd-amdhsa-gfx803, kind: amdgpu, code_object_version: 3, offset: 185, size: 3032,
           target: {processor: gfx803}, declared: {note: null}, kernels: [fill]}
        - {bundle_id: hip-amdgcn-amd-amdhsa-gfx906, kind: amdgpu, code_object_version: 3, offset: 3217, size: 3032,
           target: {processor: gfx906}, declared: {note: null}, kernels: [fill]}
  - id: corpus/bundle-v4-llvm14
    about: "Made by: clang 14 kernels.hip --cuda-device-only --offload-arch=gfx900 --offload-arch=gfx90a:xnack- --offload-arch=gfx1030 -DK2=scale."
    rules: [bundle.layout]
    needs: [bundle, v4]
    corpus: bundle-v4-llvm14.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1030, kind: amdgpu, code_object_version: 4, offset: 4096, size: 3576,
           target: {processor: gfx1030}, declared: {note: amdgcn-amd-amdhsa--gfx1030}, kernels: [fill, _Z5scalePff]}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx900, kind: amdgpu, code_object_version: 4, offset: 8192, size: 3376,
           target: {processor: gfx900}, declared: {note: amdgcn-amd-amdhsa--gfx900}, kernels: [fill, _Z5scalePff]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", kind: amdgpu, code_object_version: 4, offset: 12288, size: 4408,
           target: {processor: gfx90a, xnack: off}, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack-"}, kernels: [fill, _Z5scalePff]}
  - id: corpus/bundle-v5-xnack-pair-llvm19
    about: "Made by: clang 19 kernels.hip --cuda-device-only --offload-arch=gfx90a:xnack+ --offload-arch=gfx90a:xnack- --offload-arch=gfx1100."
    rules: [bundle.layout]
    needs: [bundle, v5]
    corpus: bundle-v5-xnack-pair-llvm19.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kind: amdgpu, code_object_version: 5, offset: 4096, size: 3440,
           target: {processor: gfx1100}, declared: {note: amdgcn-amd-amdhsa--gfx1100}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", kind: amdgpu, code_object_version: 5, offset: 8192, size: 4016,
           target: {processor: gfx90a, xnack: on}, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack+"}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", kind: amdgpu, code_object_version: 5, offset: 12288, size: 4016,
           target: {processor: gfx90a, xnack: off}, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack-"}, kernels: [fill]}
  - id: corpus/bundle-v6-amdgpu-subarch-ids-patched-llvm14
    about: "Made by: bundler 14 over clang 23 objects, IDs then overwritten with the amdgpuN.NN spelling."
    rules: [triple.subarch]
    needs: [bundle, v6]
    corpus: bundle-v6-amdgpu-subarch-ids-patched-llvm14.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle_id: hipv4-amdgpu9.00-amd-amdhsa--gfx900, kind: amdgpu, code_object_version: 6, offset: 213, size: 4264,
           target: {processor: gfx900}, declared: {note: amdgpu9.00-amd-amdhsa-unknown-gfx900}, kernels: [fill, scale]}
        - {bundle_id: hipv4-amdgpu12.5-amd-amdhsa--gfx12-5-generic, kind: amdgpu, code_object_version: 6, offset: 4477, size: 2688,
           target: {processor: gfx12-5-generic}, declared: {note: amdgpu12.5-amd-amdhsa-unknown-gfx12-5-generic}, kernels: [clear]}
  - id: corpus/bundle-v6-generic-llvm22
    about: "Made by: clang 22 kernels.hip --cuda-device-only --offload-arch=gfx9-4-generic:xnack+ --offload-arch=gfx10-3-generic --offload-arch=gfx1030."
    rules: [target.generic-name]
    needs: [bundle, v6]
    corpus: bundle-v6-generic-llvm22.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx10-3-generic, kind: amdgpu, code_object_version: 6, offset: 4096, size: 3488,
           target: {processor: gfx10-3-generic}, declared: {note: amdgcn-amd-amdhsa--gfx10-3-generic}, kernels: [fill]}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1030, kind: amdgpu, code_object_version: 6, offset: 8192, size: 3488,
           target: {processor: gfx1030}, declared: {note: amdgcn-amd-amdhsa--gfx1030}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx9-4-generic:xnack+", kind: amdgpu, code_object_version: 6, offset: 12288, size: 4448,
           target: {processor: gfx9-4-generic, xnack: on}, declared: {note: "amdgcn-amd-amdhsa--gfx9-4-generic:xnack+"}, kernels: [fill]}
  - id: corpus/bundle-v6-unknown-env-notes-llvm23
    about: "Made by: clang 23 kernels.hip --cuda-device-only --offload-arch=gfx942 --offload-arch=gfx1201, with lld and bundler 22."
    rules: [triple.environment]
    needs: [bundle, v6]
    corpus: bundle-v6-unknown-env-notes-llvm23.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1201, kind: amdgpu, code_object_version: 6, offset: 4096, size: 3600,
           target: {processor: gfx1201}, declared: {note: amdgcn-amd-amdhsa-unknown-gfx1201}, kernels: [fill]}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx942, kind: amdgpu, code_object_version: 6, offset: 8192, size: 4176,
           target: {processor: gfx942}, declared: {note: amdgcn-amd-amdhsa-unknown-gfx942}, kernels: [fill]}
  - id: corpus/ccob1-zstd-llvm18
    about: "Made by: clang 18 kernels.hip --cuda-device-only --offload-compress --offload-arch=gfx906 --offload-arch=gfx1030, with lld 19."
    rules: [ccob.version-1]
    needs: [bundle, ccob1, v5]
    corpus: ccob1-zstd-llvm18.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1030, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx1030}, declared: {note: amdgcn-amd-amdhsa--gfx1030}, kernels: [fill]}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [fill]}
  - id: corpus/ccob2-zlib-llvm22
    about: "Made by: LLVM 22 library compressor (pack.cpp) over bundle-v5-xnack-pair-llvm19.hipfb."
    rules: [ccob.layout]
    needs: [bundle, ccob2, v5]
    corpus: ccob2-zlib-llvm22.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx1100}, declared: {note: amdgcn-amd-amdhsa--gfx1100}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", kind: amdgpu, code_object_version: 5,
           target: {processor: gfx90a, xnack: on}, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack+"}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", kind: amdgpu, code_object_version: 5,
           target: {processor: gfx90a, xnack: off}, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack-"}, kernels: [fill]}
  - id: corpus/ccob2-zstd-llvm19
    about: "Made by: clang 19 kernels.hip --cuda-device-only --offload-compress --offload-arch=gfx90a:xnack- --offload-arch=gfx1100."
    rules: [ccob.layout]
    needs: [bundle, ccob2, v5]
    corpus: ccob2-zstd-llvm19.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx1100}, declared: {note: amdgcn-amd-amdhsa--gfx1100}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", kind: amdgpu, code_object_version: 5,
           target: {processor: gfx90a, xnack: off}, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack-"}, kernels: [fill]}
  - id: corpus/ccob3-zlib-llvm22
    about: "Made by: LLVM 22 library compressor (pack.cpp) over bundle-v5-xnack-pair-llvm19.hipfb."
    rules: [ccob.layout]
    needs: [bundle, ccob3, v5]
    corpus: ccob3-zlib-llvm22.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx1100}, declared: {note: amdgcn-amd-amdhsa--gfx1100}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", kind: amdgpu, code_object_version: 5,
           target: {processor: gfx90a, xnack: on}, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack+"}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", kind: amdgpu, code_object_version: 5,
           target: {processor: gfx90a, xnack: off}, declared: {note: "amdgcn-amd-amdhsa--gfx90a:xnack-"}, kernels: [fill]}
  - id: corpus/ccob3-zstd-llvm22
    about: "Made by: clang 22 kernels.hip --cuda-device-only --offload-compress --offload-arch=gfx942 --offload-arch=gfx11-generic -DK2=scale."
    rules: [ccob.layout]
    needs: [bundle, ccob3, v6]
    corpus: ccob3-zstd-llvm22.hipfb
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx11-generic, kind: amdgpu, code_object_version: 6,
           target: {processor: gfx11-generic}, declared: {note: amdgcn-amd-amdhsa--gfx11-generic}, kernels: [fill, _Z5scalePff]}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx942, kind: amdgpu, code_object_version: 6,
           target: {processor: gfx942}, declared: {note: amdgcn-amd-amdhsa--gfx942}, kernels: [fill, _Z5scalePff]}
  - id: corpus/concatenated-bundles-llvm19
    about: "Made by: the .hip_fatbin section of host-library-two-bundles-llvm19.so."
    rules: [bundle.concatenated]
    needs: [bundle, concatenated, v5]
    corpus: concatenated-bundles-llvm19.bin
    expect:
      status: complete
      objects:
        - {bundle: 0, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 0, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5, offset: 4096, size: 2976,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [first]}
        - {bundle: 1, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 1, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5, offset: 12288, size: 2976,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [second]}
  - id: corpus/concatenated-ccob1-plain-ccob3-llvm22
    about: "Made by: the .hip_fatbin section of host-library-ccob1-plain-ccob3-llvm22.so."
    rules: [bundle.concatenated]
    needs: [bundle, concatenated, ccob1, ccob3, v5, v6]
    corpus: concatenated-ccob1-plain-ccob3-llvm22.bin
    expect:
      status: complete
      objects:
        - {bundle: 0, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 0, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [packed1]}
        - {bundle: 1, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 1, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [first]}
        - {bundle: 2, bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle: 2, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 6,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [packed3]}
  - id: corpus/host-coff-object-llvm19
    about: "Made by: clang 19 kernels.hip --target=x86_64-pc-windows-msvc -mno-incremental-linker-compatible --offload-arch=gfx1100."
    rules: [carrier.windows]
    needs: [coff, v5]
    corpus: host-coff-object-llvm19.obj
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kind: amdgpu, code_object_version: 5, offset: 4994, size: 3440,
           target: {processor: gfx1100}, declared: {note: amdgcn-amd-amdhsa--gfx1100}, kernels: [fill]}
  - id: corpus/host-debug-nobits-llvm19
    about: "Made by: llvm-objcopy 19 --only-keep-debug of host-library-two-bundles-llvm19.so."
    rules: [carrier.nobits]
    needs: [host-elf]
    corpus: host-debug-nobits-llvm19.debug
    expect:
      status: no-code
      objects: []
  - id: corpus/host-library-ccob1-plain-ccob3-llvm22
    about: "Made by: kernels.hip by clang 18 (compressed), 19 (plain) and 22 (compressed), lld 22 -shared."
    rules: [bundle.concatenated]
    needs: [host-elf, concatenated, ccob1, ccob3, v5, v6]
    corpus: host-library-ccob1-plain-ccob3-llvm22.so
    expect:
      status: complete
      objects:
        - {bundle: 0, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 0, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [packed1]}
        - {bundle: 1, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 1, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [first]}
        - {bundle: 2, bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle: 2, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 6,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [packed3]}
  - id: corpus/host-library-two-bundles-llvm19
    about: "Made by: clang 19 kernels.hip twice --offload-arch=gfx906, lld 19 -shared."
    rules: [bundle.concatenated]
    needs: [host-elf, concatenated, v5]
    corpus: host-library-two-bundles-llvm19.so
    expect:
      status: complete
      objects:
        - {bundle: 0, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 0, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5, offset: 8192, size: 2976,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [first]}
        - {bundle: 1, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 1, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx906, kind: amdgpu, code_object_version: 5, offset: 16384, size: 2976,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa--gfx906}, kernels: [second]}
  - id: corpus/host-object-v4-llvm14
    about: "Made by: clang 14 kernels.hip --offload-arch=gfx906:xnack- --offload-arch=gfx1030."
    rules: [carrier.elf]
    needs: [host-elf, v4]
    corpus: host-object-v4-llvm14.o
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux, kind: host}
        - {bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1030, kind: amdgpu, code_object_version: 4, offset: 8192, size: 2728,
           target: {processor: gfx1030}, declared: {note: amdgcn-amd-amdhsa--gfx1030}, kernels: [fill]}
        - {bundle_id: "hipv4-amdgcn-amd-amdhsa--gfx906:xnack-", kind: amdgpu, code_object_version: 4, offset: 12288, size: 2512,
           target: {processor: gfx906, xnack: off}, declared: {note: "amdgcn-amd-amdhsa--gfx906:xnack-"}, kernels: [fill]}
  - id: corpus/host-object-v6-hip-kind-new-driver-llvm22
    about: "Made by: clang 22 kernels.hip --offload-new-driver --offload-arch=gfx90a --offload-arch=gfx1100."
    rules: [entry.kind-is-no-version]
    needs: [host-elf, v6]
    corpus: host-object-v6-hip-kind-new-driver-llvm22.o
    expect:
      status: complete
      objects:
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx90a, kind: amdgpu, code_object_version: 6, offset: 8192, size: 3400,
           target: {processor: gfx90a}, declared: {note: amdgcn-amd-amdhsa--gfx90a}, kernels: [fill]}
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx1100, kind: amdgpu, code_object_version: 6, offset: 12288, size: 3280,
           target: {processor: gfx1100}, declared: {note: amdgcn-amd-amdhsa--gfx1100}, kernels: [fill]}
  - id: corpus/host-pe-two-bundles-llvm19
    about: "Made by: clang 19 kernels.hip twice for x86_64-pc-windows-msvc, lld-link 19 -dll."
    rules: [carrier.windows]
    needs: [pe, concatenated, v5]
    corpus: host-pe-two-bundles-llvm19.dll
    expect:
      status: complete
      objects:
        - {bundle: 0, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 0, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1100, kind: amdgpu, code_object_version: 5, offset: 8192, size: 3440,
           target: {processor: gfx1100}, declared: {note: amdgcn-amd-amdhsa--gfx1100}, kernels: [fill]}
        - {bundle: 1, bundle_id: host-x86_64-unknown-linux--, kind: host}
        - {bundle: 1, bundle_id: hipv4-amdgcn-amd-amdhsa--gfx1030, kind: amdgpu, code_object_version: 5, offset: 16384, size: 3192,
           target: {processor: gfx1030}, declared: {note: amdgcn-amd-amdhsa--gfx1030}, kernels: [other]}
  - id: corpus/offload-binary1-in-host-object-llvm22
    about: "Made by: clang 22 kernels.hip --offload-new-driver -fgpu-rdc --offload-arch=gfx90a:xnack+ --offload-arch=gfx1100."
    rules: [offload.layout]
    needs: [host-elf, offload-binary1]
    corpus: offload-binary1-in-host-object-llvm22.o
    expect:
      status: complete
      objects:
        - {bundle_id: null, kind: bitcode,
           target: {processor: gfx1100}}
        - {bundle_id: null, kind: bitcode,
           target: {processor: gfx90a}}
  - id: corpus/offload-binary1-two-llvm19
    about: "Made by: clang-offload-packager 19 over two clang 19 objects."
    rules: [offload.layout]
    needs: [offload-binary1, v5]
    corpus: offload-binary1-two-llvm19.bin
    expect:
      status: complete
      objects:
        - {bundle_id: null, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx940}, declared: {note: amdgcn-amd-amdhsa--gfx940}, kernels: [clear]}
        - {bundle_id: null, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx1030}, declared: {note: amdgcn-amd-amdhsa--gfx1030}, kernels: [call_through]}
  - id: corpus/offload-binary2-two-entries-llvm23
    about: "Made by: LLVM 23 library writer (pack.cpp) over two clang 23 objects."
    rules: [offload.layout]
    needs: [offload-binary2, v5, v6]
    corpus: offload-binary2-two-entries-llvm23.bin
    expect:
      status: complete
      objects:
        - {bundle_id: null, kind: amdgpu, code_object_version: 6,
           target: {processor: gfx906}, declared: {note: amdgcn-amd-amdhsa-unknown-gfx906}, kernels: [fill, scale]}
        - {bundle_id: null, kind: amdgpu, code_object_version: 5,
           target: {processor: gfx90a}, declared: {note: "amdgpu9.0a-amd-amdhsa-unknown-gfx90a:xnack+"}, kernels: [fill, scale]}
  - id: corpus/raw-pal-gfx1030-llvm22
    about: "Made by: clang 22 one.cl --target=amdgcn-amd-amdpal -mcpu=gfx1030."
    rules: [elf.os-abi, flags.non-hsa]
    needs: [bare, non-hsa]
    corpus: raw-pal-gfx1030-llvm22.o
    expect:
      status: complete
      objects:
        - {bundle_id: null, kind: amdgpu, code_object_version: null, offset: 0, size: 1448,
           target: {processor: gfx1030}, declared: {note: null}}
  - id: corpus/raw-v2-fiji-llvm14
    about: "Made by: clang 14 one.cl -mcpu=fiji -mcode-object-version=2."
    rules: [note.v2-metadata]
    needs: [bare, v2]
    corpus: raw-v2-fiji-llvm14.o
    expect:
      status: complete
      objects:
        - {bundle_id: null, kind: amdgpu, code_object_version: 2, offset: 0, size: 1856,
           target: {processor: gfx803}, declared: {note: null}, kernels: [clear]}
  - id: corpus/raw-v2-gfx900-xnack-llvm11
    about: "Made by: clang 11 two.cl -mcpu=gfx900 -mno-code-object-v3 -mxnack."
    rules: [note.v2-metadata]
    needs: [bare, v2]
    corpus: raw-v2-gfx900-xnack-llvm11.o
    expect:
      status: complete
      objects:
        - {bundle_id: null, kind: amdgpu, code_object_version: 2, offset: 0, size: 4936,
           target: {processor: gfx900, sramecc: unsupported, xnack: on}, declared: {note: null}, kernels: [fill, scale]}
  - id: corpus/raw-v2-gfx906-isa-name-gfx907-llvm14
    about: "Made by: clang 14 two.cl -mcpu=gfx906 -mcode-object-version=2, lld 14 -shared."
    rules: [note.v2-metadata]
    needs: [bare, v2]
    corpus: raw-v2-gfx906-isa-name-gfx907-llvm14.co
    expect:
      status: complete
      objects:
        - {bundle_id: null, kind: amdgpu, code_object_version: 2, offset: 0, size: 4504,
           target: {processor: gfx906}, declared: {note: null}, kernels: [fill, scale]}
  - id: corpus/raw-v3-gfx906-no-features-llvm11
    about: "Made by: clang 11 two.cl -mcpu=gfx906, lld 14 -shared."
    rules: [flags.features-v3]
    needs: [bare, v3]
    corpus: raw-v3-gfx906-no-features-llvm11.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 3
          offset: 0
          size: 4392
          target: {processor: gfx906, sramecc: off, xnack: off}
          declared: {note: null}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 72, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 6, vgpr_count: 3, arg_count: 9}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 72, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 6, vgpr_count: 3, arg_count: 9}
  - id: corpus/raw-v3-gfx906-xnack-llvm11
    about: "Made by: clang 11 two.cl -mcpu=gfx906 -mxnack."
    rules: [flags.features-v3]
    needs: [bare, v3]
    corpus: raw-v3-gfx906-xnack-llvm11.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 3
          offset: 0
          size: 3304
          target: {processor: gfx906, sramecc: off, xnack: on}
          declared: {note: null}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 72, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 10, vgpr_count: 3, arg_count: 9}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 72, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 10, vgpr_count: 3, arg_count: 9}
  - id: corpus/raw-v3-gfx906-xnack-sramecc-llvm11
    about: "Made by: clang 11 two.cl -mcpu=gfx906 -mxnack -msram-ecc, lld 14 -shared."
    rules: [flags.features-v3]
    needs: [bare, v3]
    corpus: raw-v3-gfx906-xnack-sramecc-llvm11.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 3
          offset: 0
          size: 4392
          target: {processor: gfx906, sramecc: on, xnack: on}
          declared: {note: null}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 72, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 10, vgpr_count: 3, arg_count: 9}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 72, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 10, vgpr_count: 3, arg_count: 9}
  - id: corpus/raw-v3-gfx908-any-llvm14
    about: "Made by: clang 14 two.cl -mcpu=gfx908 -mcode-object-version=3, lld 14 -shared."
    rules: [flags.features-v3]
    needs: [bare, v3]
    corpus: raw-v3-gfx908-any-llvm14.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 3
          offset: 0
          size: 3360
          target: {processor: gfx908, sramecc: on, xnack: on}
          declared: {note: null}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 6, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 6, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v4-gfx1030-dynamic-stack-llvm19
    about: "Made by: clang 19 indirect.c -mcpu=gfx1030 -mcode-object-version=4."
    rules: [kernel.dynamic-stack-v4]
    needs: [bare, v4]
    corpus: raw-v4-gfx1030-dynamic-stack-llvm19.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 4
          offset: 0
          size: 2256
          target: {processor: gfx1030}
          declared: {note: amdgcn-amd-amdhsa--gfx1030}
          kernels:
            - {name: call_through, symbol: call_through.kd, kernarg_segment_size: 64, group_segment_fixed_size: 0, private_segment_fixed_size: 16384,
               uses_dynamic_stack: [null, false], wavefront_size: 32, sgpr_count: 35, vgpr_count: 32, arg_count: 8}
  - id: corpus/raw-v4-gfx90a-any-llvm14
    about: "Made by: clang 14 two.cl -mcpu=gfx90a -mcode-object-version=4."
    rules: [flags.processor]
    needs: [bare, v4]
    corpus: raw-v4-gfx90a-any-llvm14.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 4
          offset: 0
          size: 3520
          target: {processor: gfx90a, sramecc: any, xnack: any}
          declared: {note: amdgcn-amd-amdhsa--gfx90a}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 6, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 6, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v4-gfx90a-sramecc-off-xnack-on-llvm14
    about: "Made by: clang 14 two.cl -mcpu=gfx90a:xnack+:sramecc- -mcode-object-version=4, lld 14 -shared."
    rules: [flags.processor]
    needs: [bare, v4]
    corpus: raw-v4-gfx90a-sramecc-off-xnack-on-llvm14.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 4
          offset: 0
          size: 4648
          target: {processor: gfx90a, sramecc: off, xnack: on}
          declared: {note: "amdgcn-amd-amdhsa--gfx90a:sramecc-:xnack+"}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v5-amdgpu9.0a-xnack-on-llvm23
    about: "Made by: clang 23 two.cl --target=amdgpu9.0a-amd-amdhsa -mcpu=gfx90a:xnack+ -mcode-object-version=5."
    rules: [triple.subarch]
    needs: [bare, v5]
    corpus: raw-v5-amdgpu9.0a-xnack-on-llvm23.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 4320
          target: {processor: gfx90a, sramecc: any, xnack: on}
          declared: {note: "amdgpu9.0a-amd-amdhsa-unknown-gfx90a:xnack+"}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v5-gfx1030-dynamic-stack-llvm19
    about: "Made by: clang 19 indirect.c -mcpu=gfx1030 -mcode-object-version=5."
    rules: [kernel.dynamic-stack]
    needs: [bare, v5]
    corpus: raw-v5-gfx1030-dynamic-stack-llvm19.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 2888
          target: {processor: gfx1030}
          declared: {note: amdgcn-amd-amdhsa--gfx1030}
          kernels:
            - {name: call_through, symbol: call_through.kd, kernarg_segment_size: 264, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: true, wavefront_size: 32, sgpr_count: 35, vgpr_count: 32, arg_count: 20}
  - id: corpus/raw-v5-gfx1100-many-args-llvm19
    about: "Made by: clang 19 args.cl -mcpu=gfx1100 -mcode-object-version=5 -cl-std=CL2.0 -cl-kernel-arg-info."
    rules: [kernel.arguments]
    needs: [bare, v5]
    corpus: raw-v5-gfx1100-many-args-llvm19.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 4360
          target: {processor: gfx1100}
          declared: {note: amdgcn-amd-amdhsa--gfx1100}
          kernels:
            - {name: many_args, symbol: many_args.kd, kernarg_segment_size: 312, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: true, wavefront_size: 32, sgpr_count: 36, vgpr_count: 32, arg_count: 28}
  - id: corpus/raw-v5-gfx1100-no-kernels-llvm22
    about: "Made by: clang 22 none.cl -mcpu=gfx1100 -mcode-object-version=5."
    rules: [kernel.list]
    needs: [bare, v5]
    corpus: raw-v5-gfx1100-no-kernels-llvm22.o
    expect:
      status: complete
      objects:
        - {bundle_id: null, kind: amdgpu, code_object_version: 5, offset: 0, size: 1384,
           target: {processor: gfx1100}, declared: {note: amdgcn-amd-amdhsa--gfx1100}, kernels: []}
  - id: corpus/raw-v5-gfx906-asm-no-note-llvm19
    about: "Made by: clang 19 by_hand.S -mcpu=gfx906 -mcode-object-version=5 -DNO_NOTE, lld 19 -shared."
    rules: [note.present]
    needs: [bare, v5]
    corpus: raw-v5-gfx906-asm-no-note-llvm19.co
    expect:
      status: [complete, partial, malformed]
      objects:
        - {bundle_id: null, kind: amdgpu, code_object_version: 5, offset: 0, size: 1984,
           target: {processor: gfx906}, declared: {note: null}}
  - id: corpus/raw-v5-gfx906-asm-no-target-llvm19
    about: "Made by: clang 19 by_hand.S -mcpu=gfx906 -mcode-object-version=5, lld 19 -shared."
    rules: [metadata.target-present]
    needs: [bare, v5]
    corpus: raw-v5-gfx906-asm-no-target-llvm19.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 2312
          target: {processor: gfx906, sramecc: any, xnack: any}
          declared: {note: null}
          kernels:
            - {name: by_hand, symbol: by_hand.kd, kernarg_segment_size: 0, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 1, vgpr_count: 1, arg_count: [null, 0]}
  - id: corpus/raw-v5-gfx906-asm-note-says-gfx1100-llvm19
    about: "Made by: clang 19 by_hand.S -mcpu=gfx906 -mcode-object-version=5 -DMINOR=2 -DNOTE_TARGET=amdgcn-amd-amdhsa--gfx1100."
    rules: [declared.conflict]
    needs: [bare, v5]
    corpus: raw-v5-gfx906-asm-note-says-gfx1100-llvm19.o
    expect:
      status: partial
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 1296
          target: {processor: [gfx1100, gfx906]}
          declared: {note: amdgcn-amd-amdhsa--gfx1100}
          consistency: conflict
          kernels:
            - {name: by_hand, symbol: by_hand.kd, kernarg_segment_size: 0, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: [null, false], wavefront_size: 64, sgpr_count: 1, vgpr_count: 1, arg_count: [null, 0]}
  - id: corpus/raw-v5-gfx90a-two-notes-any-and-xnack-on-llvm22
    about: "Made by: clang 22 two.cl -mcpu=gfx90a and one.cl -mcpu=gfx90a:xnack+ -mcode-object-version=5, lld 22 -shared."
    rules: [note.several]
    needs: [bare, v5]
    corpus: raw-v5-gfx90a-two-notes-any-and-xnack-on-llvm22.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 8376
          target: {processor: gfx90a}
          declared: {note: amdgcn-amd-amdhsa--gfx90a}
          consistency: processor-only
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: clear, symbol: clear.kd, kernarg_segment_size: 8, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 1, arg_count: 1}
  - id: corpus/raw-v5-gfx90a-two-notes-llvm22
    about: "Made by: clang 22 two.cl and one.cl -mcpu=gfx90a -mcode-object-version=5, lld 22 -shared."
    rules: [note.several]
    needs: [bare, v5]
    corpus: raw-v5-gfx90a-two-notes-llvm22.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 8376
          target: {processor: gfx90a}
          declared: {note: amdgcn-amd-amdhsa--gfx90a}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: clear, symbol: clear.kd, kernarg_segment_size: 8, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 1, arg_count: 1}
  - id: corpus/raw-v5-gfx90a-two-notes-no-section-headers-llvm22
    about: "Made by: the two-note object after llvm-objcopy 22 --strip-sections."
    rules: [note.program-headers]
    needs: [bare, v5]
    corpus: raw-v5-gfx90a-two-notes-no-section-headers-llvm22.co
    expect:
      status: [complete, partial, malformed]
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 5808
          target: {processor: gfx90a}
          declared: {note: amdgcn-amd-amdhsa--gfx90a}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: clear, symbol: clear.kd, kernarg_segment_size: 8, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 1, arg_count: 1}
  - id: corpus/raw-v5-gfx940-retired-llvm19
    about: "Made by: clang 19 one.cl -mcpu=gfx940 -mcode-object-version=5."
    rules: [flags.undocumented-processor]
    needs: [bare, v5]
    corpus: raw-v5-gfx940-retired-llvm19.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 2752
          target: {processor: gfx940}
          declared: {note: amdgcn-amd-amdhsa--gfx940}
          kernels:
            - {name: clear, symbol: clear.kd, kernarg_segment_size: 8, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 8, vgpr_count: 1, arg_count: 1}
  - id: corpus/raw-v5-gfx942-sramecc-on-xnack-off-llvm18
    about: "Made by: clang 18 two.cl -mcpu=gfx942:sramecc+:xnack- -mcode-object-version=5, lld 19 -shared."
    rules: [flags.processor]
    needs: [bare, v5]
    corpus: raw-v5-gfx942-sramecc-on-xnack-off-llvm18.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 5
          offset: 0
          size: 4776
          target: {processor: gfx942, sramecc: on, xnack: off}
          declared: {note: "amdgcn-amd-amdhsa--gfx942:sramecc+:xnack-"}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 9, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v6-amdgpu12.5-generic-llvm23
    about: "Made by: clang 23 one.cl --target=amdgpu12.5-amd-amdhsa."
    rules: [flags.undocumented-processor]
    needs: [bare, v6]
    corpus: raw-v6-amdgpu12.5-generic-llvm23.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 2688
          target: {processor: gfx12-5-generic}
          declared: {note: amdgpu12.5-amd-amdhsa-unknown-gfx12-5-generic}
          kernels:
            - {name: clear, symbol: clear.kd, kernarg_segment_size: 8, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 32, sgpr_count: 2, vgpr_count: 2, arg_count: 1}
  - id: corpus/raw-v6-amdgpu9-family-gfx906-llvm23
    about: "Made by: clang 23 one.cl --target=amdgpu9-amd-amdhsa -mcpu=gfx906."
    rules: [triple.subarch]
    needs: [bare, v6]
    corpus: raw-v6-amdgpu9-family-gfx906-llvm23.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 2168
          target: {processor: gfx906}
          declared: {note: amdgpu9-amd-amdhsa-unknown-gfx906}
          kernels:
            - {name: clear, symbol: clear.kd, kernarg_segment_size: 8, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 1, arg_count: 1}
  - id: corpus/raw-v6-amdgpu9.00-llvm23
    about: "Made by: clang 23 two.cl --target=amdgpu9.00-amd-amdhsa, lld 22 -shared."
    rules: [triple.subarch]
    needs: [bare, v6]
    corpus: raw-v6-amdgpu9.00-llvm23.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 4264
          target: {processor: gfx900}
          declared: {note: amdgpu9.00-amd-amdhsa-unknown-gfx900}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v6-gfx10-3-generic-llvm22
    about: "Made by: clang 22 two.cl -mcpu=gfx10-3-generic -mcode-object-version=6."
    rules: [flags.processor]
    needs: [bare, v6]
    corpus: raw-v6-gfx10-3-generic-llvm22.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 3528
          target: {processor: gfx10-3-generic}
          declared: {note: amdgcn-amd-amdhsa--gfx10-3-generic}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 32, sgpr_count: 6, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 32, sgpr_count: 6, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v6-gfx1250-llvm22
    about: "Made by: clang 22 one.cl -mcpu=gfx1250 -mcode-object-version=6."
    rules: [flags.features-fit, flags.processor]
    needs: [bare, v6]
    corpus: raw-v6-gfx1250-llvm22.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 2512
          target: {processor: gfx1250}
          declared: {note: amdgcn-amd-amdhsa--gfx1250}
          kernels:
            - {name: clear, symbol: clear.kd, kernarg_segment_size: 8, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 32, sgpr_count: 2, vgpr_count: 1, arg_count: 1}
  - id: corpus/raw-v6-gfx9-4-generic-sramecc-on-llvm22
    about: "Made by: clang 22 two.cl -mcpu=gfx9-4-generic:sramecc+ -mcode-object-version=6, lld 22 -shared."
    rules: [flags.processor]
    needs: [bare, v6]
    corpus: raw-v6-gfx9-4-generic-sramecc-on-llvm22.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 5928
          target: {processor: gfx9-4-generic, sramecc: on, xnack: any}
          declared: {note: "amdgcn-amd-amdhsa--gfx9-4-generic:sramecc+"}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 11, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 11, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v6-gfx9-generic-xnack-off-llvm19
    about: "Made by: clang 19 two.cl -mcpu=gfx9-generic:xnack- -mcode-object-version=6, lld 19 -shared."
    rules: [flags.processor]
    needs: [bare, v6]
    corpus: raw-v6-gfx9-generic-xnack-off-llvm19.co
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 3744
          target: {processor: gfx9-generic, sramecc: unsupported, xnack: off}
          declared: {note: "amdgcn-amd-amdhsa--gfx9-generic:xnack-"}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 6, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 6, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v6-gfx906-unknown-env-llvm23
    about: "Made by: clang 23 two.cl -mcpu=gfx906."
    rules: [triple.environment]
    needs: [bare, v6]
    corpus: raw-v6-gfx906-unknown-env-llvm23.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 3264
          target: {processor: gfx906}
          declared: {note: amdgcn-amd-amdhsa-unknown-gfx906}
          kernels:
            - {name: fill, symbol: fill.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
            - {name: scale, symbol: scale.kd, kernarg_segment_size: 12, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 10, vgpr_count: 2, arg_count: 2}
  - id: corpus/raw-v6-no-processor-llvm22
    about: "Made by: clang 22 one.cl -mcode-object-version=6."
    rules: [flags.known-processor]
    needs: [bare, v6]
    corpus: raw-v6-no-processor-llvm22.o
    expect:
      status: complete
      objects:
        - bundle_id: null
          kind: amdgpu
          code_object_version: 6
          offset: 0
          size: 2144
          target: [{processor: gfx700}, null]
          declared: {note: amdgcn-amd-amdhsa--gfx700}
          kernels:
            - {name: clear, symbol: clear.kd, kernarg_segment_size: 8, group_segment_fixed_size: 0, private_segment_fixed_size: 0,
               uses_dynamic_stack: false, wavefront_size: 64, sgpr_count: 6, vgpr_count: 3, arg_count: 1}
  - id: corpus/rdc-sections-llvm14
    about: "Made by: clang 14 kernels.hip -fgpu-rdc --offload-arch=gfx906:xnack+ --offload-arch=gfx1030."
    rules: [sections.layout]
    needs: [bundle-sections]
    corpus: rdc-sections-llvm14.o
    expect:
      status: complete
      objects:
        - {bundle_id: hip-amdgcn-amd-amdhsa-gfx1030, kind: bitcode,
           target: {processor: gfx1030}}
        - {bundle_id: "hip-amdgcn-amd-amdhsa-gfx906:xnack+", kind: bitcode,
           target: {processor: gfx906, xnack: on}}
        - {bundle_id: host-x86_64-unknown-linux-gnu, kind: host}
  - id: corpus/rdc-sections-llvm22
    about: "Made by: clang 22 kernels.hip -fgpu-rdc --offload-arch=gfx906:xnack+ --offload-arch=gfx10-3-generic."
    rules: [sections.layout]
    needs: [bundle-sections]
    corpus: rdc-sections-llvm22.o
    expect:
      status: complete
      objects:
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx10-3-generic, kind: bitcode,
           target: {processor: gfx10-3-generic}}
        - {bundle_id: "hip-amdgcn-amd-amdhsa--gfx906:xnack+", kind: bitcode,
           target: {processor: gfx906, xnack: on}}
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
  - id: corpus/text-bundle-asm-llvm19
    about: "Made by: clang 19 kernels.hip --cuda-device-only -S --gpu-bundle-output --offload-arch=gfx906 --offload-arch=gfx1030."
    rules: [text.layout]
    needs: [text-bundle]
    corpus: text-bundle-asm-llvm19.s
    expect:
      status: complete
      objects:
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx1030, kind: other,
           target: {processor: gfx1030}}
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx906, kind: other,
           target: {processor: gfx906}}
  - id: corpus/text-bundle-preprocessed-llvm22
    about: "Made by: clang 22 kernels.hip -E --offload-arch=gfx906."
    rules: [text.layout]
    needs: [text-bundle]
    corpus: text-bundle-preprocessed-llvm22.hipi
    expect:
      status: complete
      objects:
        - {bundle_id: hip-amdgcn-amd-amdhsa--gfx906, kind: other,
           target: {processor: gfx906}}
        - {bundle_id: host-x86_64-unknown-linux-gnu-, kind: host}
