# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: comgr-lookup 2.4
level: should
claims: selector
failures:
- reason: It finds the processor that it is asked for. HIP asks again for the generic one, from a table of its own.
  cause: by-design
  summary: refuses nearly every generic target
  cases:
  - pick/corpus/llvm22-generic
  - pick/family/gfx1010
  - pick/family/gfx1011
  more: 67
  id: 1
- reason: The processor is newer than this release.
  cause: older
  summary: refuses most inputs under `load.features`, and some others
  cases:
  - pick/features/sramecc-any.xnack-any.on-both-off
  - pick/features/sramecc-any.xnack-any.on-both-on
  - pick/features/sramecc-any.xnack-any.on-sramecc-only
  more: 9
  id: 2
- reason: It finds only an entry ID of four triple fields, with its target ID in the colon form and nothing after that.
  cause: by-design
  summary: refuses most inputs under `load.features`, and some others
  cases:
  - pick/corpus/llvm11
  - pick/spelt/plus-form
  - pick/spelt/three-fields
  more: 1
  id: 3
- reason: Sub-architectures are newer than this release.
  cause: older
  summary: refuses most inputs under `load.features`, and some others
  cases:
  - pick/spelt/implied-processor
  - pick/spelt/major-subarch
  - pick/spelt/minor-subarch
- reason: The environment `unknown` is newer than this release.
  cause: older
  summary: refuses most inputs under `load.features`, and some others
  cases:
  - pick/spelt/unknown-environment
- reason: It compares processors as they are spelt.
  cause: by-design
  summary: refuses the only alias
  cases:
  - pick/spelt/alias
record:
  claims: pick,bundle,v2,v3,v4,v5,v6,non-hsa,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,no-relocatable
  cases:
    pick: any-on-xnack-on bitcode-or-nothing code-after-spirv corpus/ llvm11=;889228df;sha256=null llvm14 llvm14-other-setting llvm22-exact llvm22-generic=;1abb4ce1 damaged-entry/ cut-payload~ offset-past-end~ size-past-end~ wrapping-offset~ wrapping-size~ damaged-table/ cut-count~ cut-id~ cut-record~ huge-count~ huge-id-length~ ./ device-omits-xnack either-of-equals entries/ 127 24 300 ./ exact-after-generic exact-before-generic family/ gfx1010=;1f3db058 gfx1011=;23187927 gfx1012=1;c490df7f gfx1013=1;0c2f162c gfx1030=1;3a974f98 gfx1031=1;65e167db gfx1032=1;4bb5bfab gfx1033=1;d0447eb8 gfx1034=1;299d2c0c gfx1035=1;5b9c730c gfx1036=1;5f6560f8 gfx1100=1;44a530ef gfx1101=1;503425b8 gfx1102=1;a91e3ab8 gfx1103=1;a54deb4f gfx1150=1;96bc239c gfx1151=1;d83db5bf gfx1152=1;b9725483 gfx1153=1;0137a419 gfx1154=1;a0a6e0d6 gfx1170 gfx1171 gfx1172 gfx1200=1;bed2beb9 gfx1201=1;827dc179 gfx1250 gfx1250-strict gfx1251 gfx1310 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900=1;29f0442d gfx902=1;af24b5f8 gfx904=1;b3a84a5a gfx906=1;6cb0ea27 gfx908 gfx909=1;a472b413 gfx90a gfx90c=1;47def92e gfx940 gfx941 gfx942=1;75b7a8c2 gfx950=1;5a0bb4d1 features/ sramecc-any.xnack-any.on-both-off=;d7d4f0c2 sramecc-any.xnack-any.on-both-on=;76de1031 sramecc-any.xnack-any.on-sramecc-only=;f6bba564 sramecc-any.xnack-any.on-xnack-only=2;a718423a sramecc-any.xnack-off.on-both-off=2;455780ce sramecc-any.xnack-off.on-both-on sramecc-any.xnack-off.on-sramecc-only=2;ad4133ea sramecc-any.xnack-off.on-xnack-only sramecc-any.xnack-on.on-both-off sramecc-any.xnack-on.on-both-on=2;41e30125 sramecc-any.xnack-on.on-sramecc-only sramecc-any.xnack-on.on-xnack-only=2;ddd2d2a9 sramecc-off.xnack-any.on-both-off=2;4323d74f sramecc-off.xnack-any.on-both-on sramecc-off.xnack-any.on-sramecc-only sramecc-off.xnack-any.on-xnack-only=2;1453396c sramecc-off.xnack-off.on-both-off sramecc-off.xnack-off.on-both-on sramecc-off.xnack-off.on-sramecc-only sramecc-off.xnack-off.on-xnack-only sramecc-off.xnack-on.on-both-off sramecc-off.xnack-on.on-both-on sramecc-off.xnack-on.on-sramecc-only sramecc-off.xnack-on.on-xnack-only sramecc-on.xnack-any.on-both-off sramecc-on.xnack-any.on-both-on=2;f2a43ef7 sramecc-on.xnack-any.on-sramecc-only=2;28b2c8fe sramecc-on.xnack-any.on-xnack-only sramecc-on.xnack-off.on-both-off sramecc-on.xnack-off.on-both-on sramecc-on.xnack-off.on-sramecc-only sramecc-on.xnack-off.on-xnack-only sramecc-on.xnack-on.on-both-off sramecc-on.xnack-on.on-both-on sramecc-on.xnack-on.on-sramecc-only sramecc-on.xnack-on.on-xnack-only ./ first-entry four-settings generic-alone=1;5a4712e8 generic-by-prefix generic-where-own-differs=1;704100f6 generic-with-feature=1;2208be0c generic/ gfx1010=1;5c29f8a7 gfx1011=1;c07b1d88 gfx1012=1;5213f7f1 gfx1013=1;24d24a3e gfx1030=1;f82c0672 gfx1031=1;6cdcda67 gfx1032=1;afc056f7 gfx1033=1;83e5d42e gfx1034=1;15a375ed gfx1035=1;5e1ef6e9 gfx1036=1;ba0393fa gfx1100=1;c1e98fb3 gfx1101=1;4d77aa40 gfx1102=1;6aeafd87 gfx1103=1;c9391f85 gfx1150=1;a6bef101 gfx1151=1;e7233bea gfx1152=1;a6140a63 gfx1153=1;61010ed4 gfx1154=1;4a5e40ba gfx1170=1;1398444e gfx1171=1;5d4bae85 gfx1172=1;239b3b4c gfx1200=1;4d907028 gfx1201=1;8bd2b2fa gfx1250=1;5e8813ff gfx1251=1;1ffb6919 gfx1310=1;0dbcd5fe gfx900=1;807c65c9 gfx902=1;e2fe9fe2 gfx904=1;9741b471 gfx906=1;5f96b12a gfx909=1;1bbbf8c6 gfx90c=1;924fe73e gfx942=1;58751b3d gfx950=1;d55a1321 ./ hip-kind hipv4-kind host-alone last-entry layout/ far-payload host-last host-with-an-object large-payload no-host old-host-id reversed unaligned ./ longer-name no-entry not-nvidia not-openmp not-pal only-entry own/ gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154 gfx1170 gfx1171 gfx1172 gfx1200 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90a gfx90c gfx940 gfx941 gfx942 gfx950 ./ relocatable-alone~ relocatable-and-generic spelt/ alias=;e1a99c35 features-reversed implied-processor=;ad321103 major-subarch=;ce862ae2 minor-subarch=;ad10f345 plus-form=;6c46a707 three-fields=;a7a210de trailing-hyphen=3;09619ad0 unknown-environment=;81bb496d ./ spirv-or-nothing unknown-processor version/ v2 v3 v4 v5 v6 ./ wrong-setting-alone xnack-off xnack-on
