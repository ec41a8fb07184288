#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gfxconform_fuzz::catalogs(data));
