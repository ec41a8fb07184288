# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
schema: 3
inspector: faulty 1
level: should
claims: inspect,select,device,parse-target,parse-note,parse-bundle,bare,bundle,concatenated,ccob1,ccob2,ccob3,text-bundle,bundle-sections,offload-binary1,offload-binary2,host-elf,coff,big-coff,pe,mach-o,archive,wheel,kpack,embedded,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,status,order,host-entries,bundle-index,bundle-id,kind,code-object-version,processor,features,declared-bundle,declared-note,declared-flags,consistency,kernel-names,symbol,arg-count,kernarg-segment-size,kernarg-segment-align,group-segment-fixed-size,private-segment-fixed-size,wavefront-size,sgpr-count,vgpr-count,agpr-count,sgpr-spill-count,vgpr-spill-count,max-flat-workgroup-size,uses-dynamic-stack,load-choice,load-verdict,canonical,triple,payload,offset,kernel-args,descriptor,allocated-registers,code-size,isa-version,notices-container,notices-hash,notices-elf,notices-metadata,notices-id,notices-conflict,recovers
failures:
- reason: Drops a digit.
  cause: wrong
  summary: gets `target.processor` wrong for every input for `gfx908`
  cases:
  - small/bare/gfx908
  - small/id/gfx908
record:
  claims: inspect,select,device,parse-target,parse-note,parse-bundle,bare,bundle,concatenated,ccob1,ccob2,ccob3,text-bundle,bundle-sections,offload-binary1,offload-binary2,host-elf,coff,big-coff,pe,mach-o,archive,wheel,kpack,embedded,v2,v3,v4,v5,v6,non-hsa,relocatable,generic-targets,aliases,plus-form,subarch-triples,short-triples,unknown-processors,other-kinds,other-architectures,kernel-counts,invalid-ids,unshipped,status,order,host-entries,bundle-index,bundle-id,kind,code-object-version,processor,features,declared-bundle,declared-note,declared-flags,consistency,kernel-names,symbol,arg-count,kernarg-segment-size,kernarg-segment-align,group-segment-fixed-size,private-segment-fixed-size,wavefront-size,sgpr-count,vgpr-count,agpr-count,sgpr-spill-count,vgpr-spill-count,max-flat-workgroup-size,uses-dynamic-stack,load-choice,load-verdict,canonical,triple,payload,offset,kernel-args,descriptor,allocated-registers,code-size,isa-version,notices-container,notices-hash,notices-elf,notices-metadata,notices-id,notices-conflict,recovers
  cases:
    small: bare/ gfx900 gfx908=;01cab63f;objects.target.processor="gfx90" gfx909 gfx90a bundle/ gfx1030 id/ gfx906 gfx908=;6d2fa8dd;target.processor="gfx90"
