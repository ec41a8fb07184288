//! Filling in what a case leaves open, differently for each case, so that no constant answer passes.
//!
//! The choices depend on the case's ID alone and on no library, so a case keeps its kernels from release to release.

use crate::recipe::{Kernel, Object, Recipe};
use crate::spec::versions::V5;

const NAMES: [&str; 8] =
    ["fill", "_Z5scalePff", "reduce_sum", "gemm.tile", "_ZN2ns4scanILi64EEEvPKiPi", "axpy", "k", "transpose_32x32"];

pub(crate) fn vary(recipe: &mut Recipe, case_id: &str) {
    let seed = fnv1a(case_id);
    let mut random = Lcg(seed);
    for bundle in recipe.bundles_mut() {
        bundle.align = bundle.align.or(Some(random.pick(&[8, 8, 64, 256, 4096])));
    }
    // Details have a generator of their own, so that one more of them changes no kernel's name or figures.
    let mut for_details = Lcg(!seed);
    for object in recipe.objects_mut().into_iter().filter(|object| object.kernels.is_none()) {
        random.kernels(object);
        for_details.details(object);
    }
}

pub(crate) fn fnv1a(text: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}

/// Knuth's linear congruential generator.
struct Lcg(u64);

impl Lcg {
    /// From the high bits, since the low ones repeat quickly.
    fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as u32 % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn kernels(&mut self, object: &mut Object) {
        let version = object.hsa_version().unwrap_or(0);
        let has_wave32 = match object.processor() {
            Some(processor) => processor.layout.has_wave32(),
            // Outside the table there is only the name to go by.
            None => object.built_for().processor.starts_with("gfx1"),
        };
        let mut kernels: Vec<_> = (0..3).map(|index| self.kernel(index, version, has_wave32)).collect();
        kernels.truncate(1 + self.below(3) as usize);
        object.kernels = Some(kernels);
    }

    fn kernel(&mut self, index: usize, version: u32, has_wave32: bool) -> Kernel {
        Kernel {
            name: format!("{}{index}{}", self.pick(&NAMES), self.below(100)),
            // The third has 4 bytes, and clang would end the kernarg segment with it.
            args: Some(self.pick(&[1, 2, 4])),
            group_segment_fixed_size: self.pick(&[0, 64, 1024, 65536]),
            private_segment_fixed_size: self.pick(&[0, 16, 272]),
            uses_dynamic_stack: if version >= V5 { Some(false) } else { None },
            wavefront_size: Some(if has_wave32 { self.pick(&[32, 64]) } else { 64 }),
            sgpr_count: 6 + self.below(96),
            vgpr_count: 1 + self.below(255),
            sgpr_spill_count: Some(self.below(4)),
            vgpr_spill_count: Some(self.below(4)),
            max_flat_workgroup_size: Some(self.pick(&[64, 256, 1024])),
            ..Kernel::default()
        }
    }

    /// Fits the kernels to their processor, and varies what only their descriptors and code show.
    fn details(&mut self, object: &mut Object) {
        let layout = object.layout();
        object.code_first |= self.below(3) == 0;
        for kernel in object.kernels.iter_mut().flatten() {
            if !layout.has_wave32() || !layout.has_wave64() {
                kernel.wavefront_size = Some(if layout.has_wave32() { 32 } else { 64 });
            }
            kernel.code_size = Some(4 + 4 * self.below(100));
            kernel.dimensions = Some(1 + self.below(3));
            kernel.dispatch_ptr = self.below(2) == 0;
        }
    }
}
