# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: clang 22.1.8
level: should
claims: parse-target,processor
failures:
- reason: The plus form is not for the command line.
  cause: by-design
  summary: 'refuses every target in the plus form, saying ''clang-22: error: invalid target ID ''gfx900+xnack''; format is a processor name followed by an optional colon-delimited list of features followed by an enable/dis…'''
  cases:
  - target-id/plus/as-llvm-11
  - target-id/plus/both
  - target-id/plus/each/gfx1010-xnack-on
  more: 30
  id: 1
- reason: LLVM no longer supports gfx940 and gfx941.
  cause: by-design
  summary: 'refuses every input under `target.undocumented-processor`, saying ''clang-22: error: invalid target ID ''gfx940''; format is a processor name followed by an optional colon-delimited list of features followed by an enable/disable s…'''
  cases:
  - target-id/colon/gfx940
  - target-id/colon/gfx940-sramecc-off
  - target-id/colon/gfx940-sramecc-off-xnack-off
  more: 23
  id: 2
- reason: The processor is newer than this release.
  cause: older
  summary: 'refuses every input under `target.undocumented-processor`, saying ''clang-22: error: invalid target ID ''gfx940''; format is a processor name followed by an optional colon-delimited list of features followed by an enable/disable s…'''
  cases:
  - target-id/colon/gfx11-7-generic
  - target-id/colon/gfx1154
  - target-id/colon/gfx1170
  more: 12
  id: 3
- reason: It takes an ID that ends in a colon.
  cause: wrong
  summary: accepts some inputs that break `target.feature-syntax`
  cases:
  - target-id/bad-feature/colon-after-feature
  - target-id/bad-feature/colon-alone
- reason: It takes amdgcnspirv only with another triple.
  cause: by-design
  summary: 'refuses the only entry for another architecture, saying ''clang-22: error: invalid target ID ''amdgcnspirv''; format is a processor name followed by an optional colon-delimited list of features followed by an enable/disa…'''
  cases:
  - target-id/spirv
record:
  claims: parse-target,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,processor
  cases:
    limit: repetitive-id/ digits features generic-parts plus-features
    target-id: alias/ bonaire carrizo fiji hainan hawaii iceland kabini kaveri mullins oland pitcairn polaris10 polaris11 stoney tahiti tonga tongapro verde bad-feature/ colon-after-feature=;e3562eb3;valid=true colon-alone=;839e4bdd colon-then-plus compiler-option hyphen-for-colon misspelt no-colon-between no-sign old-spelling plus-alone plus-then-colon plus-unknown plus-with-sign sign-first trailing-newline trailing-space two-colons two-signs unknown upper-case wavefront-size bad-processor/ dotted empty features-alone leading-space major-alone misspelt-alias no-digits no-prefix not-hexadecimal nvidia placeholder right-aligned swapped-letters two-digits underscore-generic upper-case upper-case-stepping colon/ gfx10-1-generic gfx10-1-generic-xnack-off gfx10-1-generic-xnack-on gfx10-3-generic gfx1010 gfx1010-xnack-off gfx1010-xnack-on gfx1011 gfx1011-xnack-off gfx1011-xnack-on gfx1012 gfx1012-xnack-off gfx1012-xnack-on gfx1013 gfx1013-xnack-off gfx1013-xnack-on gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx11-7-generic=;16913274;valid=false gfx11-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154=;49394fa8 gfx1170=;7bc3f3a4 gfx1171=3;f63aed3e gfx1172=3;e2b1ad16 gfx12-5-generic=3;feb8d6e9 gfx12-generic gfx1200 gfx1201 gfx1250 gfx1250-strict=3;7efce2bd gfx1251 gfx13-generic=3;434efc2d gfx1310=3;6a7314ef gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-off gfx801-xnack-on gfx802 gfx803 gfx805 gfx810 gfx810-xnack-off gfx810-xnack-on gfx9-4-generic gfx9-4-generic-sramecc-off gfx9-4-generic-sramecc-off-xnack-off gfx9-4-generic-sramecc-off-xnack-on gfx9-4-generic-sramecc-on gfx9-4-generic-sramecc-on-xnack-off gfx9-4-generic-sramecc-on-xnack-on gfx9-4-generic-xnack-off gfx9-4-generic-xnack-on gfx9-generic gfx9-generic-xnack-off gfx9-generic-xnack-on gfx900 gfx900-xnack-off gfx900-xnack-on gfx902 gfx902-xnack-off gfx902-xnack-on gfx904 gfx904-xnack-off gfx904-xnack-on gfx906 gfx906-sramecc-off gfx906-sramecc-off-xnack-off gfx906-sramecc-off-xnack-on gfx906-sramecc-on gfx906-sramecc-on-xnack-off gfx906-sramecc-on-xnack-on gfx906-xnack-off gfx906-xnack-on gfx908 gfx908-sramecc-off gfx908-sramecc-off-xnack-off gfx908-sramecc-off-xnack-on gfx908-sramecc-on gfx908-sramecc-on-xnack-off gfx908-sramecc-on-xnack-on gfx908-xnack-off gfx908-xnack-on gfx909 gfx909-xnack-off gfx909-xnack-on gfx90a gfx90a-sramecc-off gfx90a-sramecc-off-xnack-off gfx90a-sramecc-off-xnack-on gfx90a-sramecc-on gfx90a-sramecc-on-xnack-off gfx90a-sramecc-on-xnack-on gfx90a-xnack-off gfx90a-xnack-on gfx90c gfx90c-xnack-off gfx90c-xnack-on gfx940=;c3506bb3 gfx940-sramecc-off=;c17d2a55 gfx940-sramecc-off-xnack-off=;fc118f74 gfx940-sramecc-off-xnack-on=2;6c97523b gfx940-sramecc-on=2;c9213ad4 gfx940-sramecc-on-xnack-off=2;288ef766 gfx940-sramecc-on-xnack-on=2;b6dda72d gfx940-xnack-off=2;604383a4 gfx940-xnack-on=2;da7f5109 gfx941=2;b6a2f2bb gfx941-sramecc-off=2;b8eae04c gfx941-sramecc-off-xnack-off=2;8944345e gfx941-sramecc-off-xnack-on=2;ac6094ab gfx941-sramecc-on=2;fdafe03b gfx941-sramecc-on-xnack-off=2;1916a2a7 gfx941-sramecc-on-xnack-on=2;8115f3b9 gfx941-xnack-off=2;ade74a81 gfx941-xnack-on=2;d9c55820 gfx942 gfx942-sramecc-off gfx942-sramecc-off-xnack-off gfx942-sramecc-off-xnack-on gfx942-sramecc-on gfx942-sramecc-on-xnack-off gfx942-sramecc-on-xnack-on gfx942-xnack-off gfx942-xnack-on gfx950 gfx950-sramecc-off gfx950-sramecc-off-xnack-off gfx950-sramecc-off-xnack-on gfx950-sramecc-on gfx950-sramecc-on-xnack-off gfx950-sramecc-on-xnack-on gfx950-xnack-off gfx950-xnack-on disputed/ absent named features/ both both-reversed-signs final-minus none-of-none none-of-one none-of-two one-of-one sramecc-alone xnack-on hyphenated/ gfx10-1-generic-xnack-off gfx10-3-generic gfx11-generic gfx9-4-generic-both gfx9-generic name/ gfx1030 gfx1201 gfx600 gfx909 gfx90a gfx90c gfx950 plus/ as-llvm-11=;3326484f both=;4e480cfe plus/each/ gfx1010 gfx1010-xnack-on=;133dad1c gfx1011 gfx1011-xnack-on=1;6a6da1eb gfx1012 gfx1012-xnack-on=1;adc4d164 gfx1013 gfx1013-xnack-on=1;d241382a gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154=3;49394fa8 gfx1170=3;7bc3f3a4 gfx1171=3;f63aed3e gfx1172=3;e2b1ad16 gfx1200 gfx1201 gfx1250 gfx1250-strict=3;7efce2bd gfx1251 gfx1310=3;6a7314ef gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx801-xnack-on=1;aad272e0 gfx802 gfx803 gfx805 gfx810 gfx810-xnack-on=1;f27b019b gfx900 gfx900-xnack-on=1;b327c531 gfx902 gfx902-xnack-on=1;4027d405 gfx904 gfx904-xnack-on=1;78cbb67e gfx906 gfx906-sramecc-on=1;e7b01ad9 gfx906-sramecc-on-xnack-on=1;18b59f19 gfx906-xnack-on=1;b1f3af73 gfx908 gfx908-sramecc-on=1;1aff2a8b gfx908-sramecc-on-xnack-on=1;49b4f426 gfx908-xnack-on=1;9a3df719 gfx909 gfx909-xnack-on=1;778d5371 gfx90a gfx90a-sramecc-on=1;3de9a035 gfx90a-sramecc-on-xnack-on=1;bcd14c4d gfx90a-xnack-on=1;a8e2aa5b gfx90c gfx90c-xnack-on=1;35523a74 gfx940=2;c3506bb3 gfx940-sramecc-on=2;94c98e12 gfx940-sramecc-on-xnack-on=2;5bcf7b4e gfx940-xnack-on=2;74e8b081 gfx941=2;b6a2f2bb gfx941-sramecc-on=2;afd7d97e gfx941-sramecc-on-xnack-on=2;3f0603d7 gfx941-xnack-on=2;df9ff8dd gfx942 gfx942-sramecc-on=1;ef6da208 gfx942-sramecc-on-xnack-on=1;b89a323b gfx942-xnack-on=1;392d6ca4 gfx950 gfx950-sramecc-on=1;d45a8aa1 gfx950-sramecc-on-xnack-on=1;1ee6f960 gfx950-xnack-on=1;ef5d8e77 plus/ hyphen-alone=1;e36ccb83 hyphen-first=1;dfb4fef5 lacks-sramecc=1;035e1b8d sramecc=1;4145edff xnack=1;c345978c repeated-feature/ apart equal first-of-three opposite plus two-spellings ./ spirv=;a102cab4 unknown/ generic generic-minor hexadecimal plain variant with-feature unsupported-feature/ alias first-of-a-plus-form generic middle-feature plus-form second-feature sramecc-on-gfx900 xnack-off-gfx1030 xnack-on-gfx1100
