# yaml-language-server: $schema=../schemas/cases.schema.json
# Sound files in which one length, count, offset or index is large. Something always follows the large part, so that a
# reader which misjudges its end loses it. A test holds these cases to the tables of fields.
schema: 1
anchors:
  - &after {name: after, args: 1}
  - &code {object: {target: gfx1100, kernels: [*after]}}
  - &bitcode {id: {target: gfx1100}, payload: bitcode}
  - &file-types [dyn, rel]
  # What moves an offset past the sign bit of 16 bits, and past the last.
  - &far [32768, 65536]
cases:
  - id: size/name/$size
    about: A kernel's name has $size bytes.
    rules: [size.object-widths, kernel.list]
    for: {size: boundaries}
    fixture: {object: {kernels: [{name: k, name_length: $size.n}, *after]}}
  - id: size/name/$n
    about: A kernel's name has $n bytes.
    rules: [size.object-widths, kernel.list]
    for: {n: [1, 15, 16, 31, 32, 200, 512, 1024, 4096, 8192]}
    fixture: {bundle: {entries: [host, {object: {kernels: [{name: k, name_length: $n}, *after]}}]}}
  - id: size/name/v$version-$n
    about: A kernel's name has $n bytes in v$version.
    rules: [size.object-widths, kernel.list]
    for: {version: [2, 3, 4, 6], n: [200, 1024]}
    fixture: {object: {version: $version, kernels: [{name: k, name_length: $n}, *after]}}
  - id: size/name/same-start
    about: Two names differ only after their first 288 bytes.
    rules: [size.object-widths, kernel.symbol]
    for: {x: {part: _ZN4long4name4with4many4parts4too}}
    fixture: {object: {kernels: [{name: $x$x$x$x$x$x$x$x$x-a, vgpr_count: 4}, {name: $x$x$x$x$x$x$x$x$x-b, vgpr_count: 40}]}}
  - id: size/figures/$size
    about: A kernel's segment sizes and spill counts are $size.
    rules: [size.object-widths, kernel.required-figures]
    for: {size: boundaries}
    fixture:
      object:
        kernels:
          - name: counted
            group_segment_fixed_size: $size.n
            private_segment_fixed_size: $size.n
            sgpr_spill_count: $size.n
            vgpr_spill_count: $size.n
    any_field: true
  - id: size/argument/$n
    about: One argument has $n bytes, so the next starts there.
    rules: [size.object-widths, kernel.argument-places]
    for: {n: [120, 128, 248, 256, 32760, 32768, 65528, 65536]}
    fixture: {object: {kernels: [{name: k, arguments: [{offset: 0, size: $n}, {offset: $n, size: 8}]}]}}
    any_field: true
  - id: size/figures/$encoding-$n
    about: A kernel's sizes are $n, in the encoding $encoding.
    rules: [size.object-widths, metadata.encodings]
    for: {encoding: [wide16, wide32, wide64, signed], n: [200, 40000, 2147483648]}
    fixture:
      object:
        encoding: $encoding
        kernels: [{name: k, name_length: 200, group_segment_fixed_size: $n, private_segment_fixed_size: $n}]
    any_field: true
  - id: size/code/$n-$order
    about: A kernel has $n bytes of code, which lie $order the descriptors.
    rules: [size.object-widths, kernel.code-size, descriptor.fields]
    for: {n: [124, 128, 252, 256, 32764, 32768, 65532, 65536], order: {before: true, after: false}}
    fixture: {object: {code_first: $order, kernels: [{name: k, code_size: $n}, *after]}}
    any_field: true
  - id: size/arguments/$size
    about: A kernel has $size arguments.
    rules: [size.object-widths, kernel.arguments]
    for: {size: byte-boundaries}
    fixture: {object: {kernels: [{name: k, args: $size.n}, *after]}}
  - id: size/kernels/$size
    about: An object has $size kernels.
    rules: [size.object-widths, kernel.list]
    for: {size: byte-boundaries}
    fixture: {object: {kernels: [k], more_kernels: $size.more}}
  - id: size/short-lists/$n
    about: The lists of kernels and of arguments have $n items, where MessagePack changes its form.
    rules: [size.object-widths, kernel.list, kernel.arguments]
    for: {n: {15: {n: 15, more: 14}, 16: {n: 16, more: 15}}}
    fixture: {object: {kernels: [{name: k, args: $n.n}], more_kernels: $n.more}}
  - id: size/keys/$n
    about: A map has $n keys of a vendor, and a list has as many items.
    rules: [size.object-widths, metadata.vendor-keys]
    for: {n: [12, 13, 128, 256, 32768, 65536]}
    fixture: {object: {more_keys: $n}}
  - id: size/binary/$size
    about: A vendor's key holds $size bytes of binary data.
    rules: [size.object-widths, metadata.vendor-keys]
    for: {size: boundaries}
    fixture: {object: {binary_size: $size.n}}
  - id: size/other-note/$size
    about: Another owner's note has a name and contents of $size bytes.
    rules: [size.object-widths, note.layout]
    for: {size: boundaries}
    fixture: {object: {other_note_size: $size.n}}
  - id: size/object/$type-padding-$n
    about: Each section of an object of type $type lies past $n bytes of other data.
    rules: [size.object-widths]
    for: {type: *file-types, n: *far}
    fixture: {object: {type: $type, padding: $n}}
  - id: size/object/$quirk-padding-$n
    about: In an object with the quirk $quirk, the notes and the dynamic tables lie past $n bytes.
    rules: [size.object-widths]
    for: {quirk: [stripped, no-section-headers, gnu-hash], n: *far}
    fixture: {object: {quirks: [$quirk], padding: $n, kernels: [{name: k, name_length: 1000}], more_kernels: 33}}
  - id: size/object/$quirk-address-$n
    about: An object with $quirk is linked at $n, so no address is an offset.
    rules: [size.object-widths]
    for:
      quirk: {all-tables: [], dynamic-symbols: [stripped], segments-alone: [no-section-headers]}
      n: [4096, 2147483648, 4294967296]
    fixture: {object: {quirks: $quirk, base_address: $n}}
  - id: size/object/$type-sections-$n
    about: In an object of type $type, $n sections stand before those that matter.
    rules: [size.object-widths]
    for: {type: *file-types, n: [128, 256, 32768]}
    fixture: {object: {type: $type, more_sections: $n}}
  - id: size/object/$type-symbols-$n
    about: In an object of type $type, $n symbols stand before those of the kernels.
    rules: [size.object-widths, kernel.symbol]
    for: {type: *file-types, n: [128, 256, 4096]}
    fixture: {object: {type: $type, more_symbols: $n}}
  - id: size/object/symbols-$row
    about: 65,536 symbols stand before those of the kernels, with $row.
    rules: [size.object-widths, kernel.symbol]
    for: {row: {symtab: {type: rel}, hash-table: {quirks: [no-section-headers]}}}
    fixture: {object: {type: $row.type, quirks: $row.quirks, more_symbols: 65536}}
  - id: size/object/$quirk-segments-$n
    about: In an object with $quirk, $n program headers stand before those that matter.
    rules: [size.object-widths]
    for: {quirk: {sections: [], no-sections: [no-section-headers]}, n: [128, 256, 32768]}
    fixture: {object: {quirks: $quirk, more_segments: $n}}
  - id: size/object/$type-reversed-sections
    about: The section table of an object of type $type runs against the order of the file.
    rules: [size.object-widths]
    for: {type: *file-types}
    fixture: {object: {type: $type, quirks: [reversed-sections]}}

  - id: size/empty/strings
    about: The metadata has empty texts.
    rules: [size.object-widths, metadata.optional-keys]
    fixture: {object: {quirks: [empty-strings], printf: [""], kernels: [{name: k, args: 2}, *after]}}
  - id: size/empty/kernel
    about: A kernel has no code, and an argument no bytes.
    rules: [size.object-widths, kernel.code-size]
    fixture: {object: {kernels: [{name: k, code_size: 0, arguments: [{offset: 0, size: 0}, {offset: 0, size: 4}]}, *after]}}
    any_field: true
  - id: size/empty/$form-bundle
    about: A $form bundle without entries stands before one that has code.
    rules: [size.container-widths, bundle.concatenated]
    for: {form: {plain: {}, compressed: {as: {}}}}
    fixture: {bundles: [{entries: [], compress: $form.as}, {entries: [host, *code]}]}
  - id: size/repeated/name
    about: Two kernels have one name in the source, and a symbol each.
    rules: [size.object-widths, kernel.symbol]
    fixture: {object: {kernels: [{name: k, link_name: k.1, vgpr_count: 4}, {name: k, link_name: k.2, vgpr_count: 40}]}}
  - id: size/repeated/payload
    about: Two entries have the same bytes.
    rules: [size.container-widths, bundle.layout]
    fixture: {bundle: {entries: [{id: {target: gfx906}, payload: bitcode}, *bitcode]}}
  - id: size/repeated/member
    about: Two members of an archive have the same bytes.
    rules: [carrier.archive, size.container-widths]
    fixture: {archive: {members: [*code, *code]}}

  - id: size/entries/$size
    about: A bundle has $size entries.
    rules: [size.container-widths, bundle.layout]
    for: {size: byte-boundaries}
    fixture: {bundle: {align: 8, entries: [*code], more_entries: $size.more}}
  - id: size/entries/table-past-a-page
    about: The table of a bundle is longer than a page, and names only known processors.
    rules: [size.container-widths, bundle.layout]
    fixture: {bundle: {entries: [{id: {kind: host, length: 2000}}, *code], more_entries: 40}}
  - id: size/entries/$n-more
    about: A bundle has $n entries between the host's and the last.
    rules: [size.container-widths, bundle.layout]
    for: {n: [14, 15, 26, 31, 298]}
    fixture: {bundle: {align: 8, entries: [host, *code], more_entries: $n}}
  - id: size/bundles/$size
    about: A library has $size bundles, all alike.
    rules: [bundle.concatenated, size.container-widths]
    for: {size: byte-boundaries}
    fixture: {host: {fatbin: [{align: 8, gap: eight, entries: [*code], more_bundles: $size.more}]}}
  - id: size/id/$size
    about: The host's entry ID has $size bytes.
    rules: [size.container-widths, entry.as-written]
    for: {size: boundaries}
    fixture: {bundle: {entries: [{id: {kind: host, length: $size.n}}, *code]}}
  - id: size/payload/$size
    about: A payload has $size bytes.
    rules: [size.container-widths, payload.exact]
    for: {size: boundaries}
    fixture: {bundle: {align: 1, entries: [{id: {target: gfx906}, payload: bitcode, size: $size.n}, *code]}}
  - id: size/offset/$size
    about: A code object starts at $size.
    rules: [size.container-widths, bundle.layout]
    for: {size: boundaries}
    fixture: {bundle: {align: $size.n, entries: [*code]}}
  - id: size/large-object/$n
    about: A code object has $n bytes, and another follows it.
    rules: [size.container-widths, bundle.layout]
    for: {n: *far}
    fixture: {bundle: {entries: [host, {object: {size: $n}}, *code]}}
  - id: size/compressed/v$version-$method-$n
    about: A bundle of version $version with $method holds $n bytes of noise, and another follows it.
    rules: [size.container-widths, ccob.layout]
    for: {version: [1, 2, 3], method: [zlib, zstd], n: [40000, 300000]}
    fixture:
      bundles:
        - {compress: {version: $version, method: $method}, entries: [{object: {padding: $n}}]}
        - {entries: [*code]}
  - id: size/inflated/v$version-$size
    about: A bundle of version $version inflates to $size bytes.
    rules: [size.container-widths, ccob.layout]
    for:
      version: [2, 3]
      # A table of one such entry has 86 bytes.
      size: {127: 41, 128: 42, 255: 169, 256: 170, 32767: 32681, 32768: 32682, 65535: 65449, 65536: 65450}
    fixture: {bundle: {align: 1, compress: {version: $version}, entries: [{id: {target: gfx1100}, payload: bitcode, size: $size}]}}
  - id: size/inflated/v$version-object-$n
    about: A bundle of version $version holds a code object of $n bytes.
    rules: [size.container-widths, ccob.layout]
    for: {version: [2, 3], n: *far}
    fixture: {bundle: {compress: {version: $version}, entries: [host, {object: {size: $n}}]}}
  - id: size/window/$log
    about: A zstd frame states no size, and asks for a window of 2 to the power of $log bytes.
    rules: [size.container-widths, ccob.layout]
    for: {log: [10, 23, 24, 27]}
    fixture: {bundle: {compress: {window_log: $log, no_content_size: true}, entries: [host, *code]}}
  - id: size/level/$row
    about: A bundle is compressed with $row.
    rules: [size.container-widths, ccob.layout]
    for: {row: {zlib-3: {method: zlib, level: 3}, zlib-6: {method: zlib, level: 6}, zlib-9: {method: zlib, level: 9}, zstd-9: {level: 9}}}
    fixture: {bundle: {compress: $row, entries: [host, *code]}}

  - id: size/host/$format-$n
    about: A host file of format $format has its bundle past $n bytes, and the bundle has as many.
    rules: [size.container-widths]
    for: {format: [elf, elf-object, elf32, elf32-library, elf-big-endian, coff, big-coff, pe, pe32, mach-o], n: *far}
    fixture: {host: {format: $format, padding: $n, fatbin: [{entries: [host, {object: {size: $n}}, *code]}]}}
  - id: size/host/$format-sections-$n
    about: A host file of format $format has $n sections before that of its bundle.
    rules: [size.container-widths]
    for: {format: [elf, elf-object, elf32, coff, big-coff, pe], n: [128, 256]}
    fixture: {host: {format: $format, more_sections: $n, fatbin: [{entries: [host, *code]}]}}
  - id: size/host/$row
    about: "A host object has tens of thousands of sections, as with one for each function: $row."
    rules: [size.container-widths]
    for:
      row:
        elf-sections-32768: {format: elf-object, n: 32768}
        elf-sections-65536: {format: elf-object, n: 65536}
        coff-sections-32768: {format: coff, n: 32768}
    fixture: {host: {format: $row.format, more_sections: $row.n, fatbin: [{entries: [host, *code]}]}}
  - id: size/host/$format-reversed-sections
    about: The section table of a host file of format $format runs against the order of the file.
    rules: [carrier.elf]
    for: {format: [elf, elf-object, elf32, elf32-library]}
    fixture: {host: {format: $format, quirks: [reversed-sections, decoy], fatbin: [{entries: [host, *code]}]}}
  - id: size/host/elf32-library
    about: A 32-bit shared library has two bundles.
    rules: [carrier.elf]
    fixture: {host: {format: elf32-library, fatbin: [{entries: [host, gfx906]}, {entries: [host, *code]}]}}
  - id: size/sections/$n
    about: The section of an entry has $n bytes.
    rules: [sections.layout, size.container-widths]
    for: {n: *far}
    fixture: {host: {format: elf-object, sections: [{id: {target: gfx906}, payload: bitcode, size: $n}, *bitcode, host]}}
  - id: size/offload/v$version-$n
    about: An image in an offload binary of version $version has $n bytes.
    rules: [offload.layout, size.container-widths]
    for: {version: [1, 2], n: *far}
    fixture: {offload: {version: $version, images: [{object: {size: $n}}, *code]}}
  - id: size/offload/v$version-images-$size
    about: Offload binaries of version $version have $size images.
    rules: [offload.layout, size.container-widths]
    for: {version: [1, 2], size: byte-boundaries}
    fixture: {offload: {version: $version, images: [*bitcode], more_entries: $size.more}}
  - id: size/kpack/$scheme-$n
    about: An object in a $scheme kpack archive has $n bytes of noise.
    rules: [kpack.layout, size.container-widths]
    for: {scheme: &schemes {plain: false, zstd: true}, n: [40000, 80000]}
    fixture: {kpack: {compress: $scheme, entries: [{object: {padding: $n}}, *code]}}
  - id: size/kpack/$scheme-entries-$n
    about: A $scheme kpack archive has $n entries before its last.
    rules: [kpack.layout, size.container-widths]
    for: {scheme: *schemes, n: [128, 256]}
    fixture: {kpack: {compress: $scheme, entries: [*code], more_entries: $n}}
  - id: size/archive/$row
    about: "An archive is large in one way: $row."
    rules: [carrier.archive, size.container-widths]
    for:
      row: &archives
        member-40000: {first: {object: {padding: 40000}}}
        member-80000: {first: {object: {padding: 80000}}}
        members-128: {more: 127}
        members-256: {more: 255}
        name-15: {name: 15}
        name-16: {name: 16}
        name-128: {name: 128}
        name-256: {name: 256}
    fixture: {archive: {members: [$row.first, *code], more_members: $row.more, name_length: $row.name}}
  - id: size/wheel/$form-$row
    about: "A wheel with $form members is large in one way: $row."
    rules: [carrier.wheel, size.container-widths]
    for: {form: {deflated: false, stored: true}, row: *archives}
    fixture: {wheel: {stored: $form, members: [$row.first, *code], more_members: $row.more, name_length: $row.name}}
  - id: size/wheel/$form-$row
    about: "A wheel of the form $form has parts that a reader passes over: $row."
    rules: [carrier.wheel, size.container-widths]
    for:
      form: {usual: false, zip64: true}
      row:
        bare: {extra: 0, comment: 0}
        short: {extra: 9, comment: 20}
        both-128: {extra: 128, comment: 128}
        both-256: {extra: 256, comment: 256}
        extra-32768: {extra: 32768, comment: 0}
        comment-32768: {extra: 0, comment: 32768}
    fixture: {wheel: {zip64: $form, extra_size: $row.extra, comment_size: $row.comment, members: [{object: {}}, *code]}}
