//! A damaged recipe's sound twin.

use super::{Bundle, Entry, Gap, HostDefect, Id, Object, Offload, Recipe};
use crate::spec::versions::LATEST;

impl Recipe {
    /// Takes out every defect and every version from the future, and labels each object as what it is built for.
    pub(crate) fn repair(&mut self) {
        match self {
            Recipe::Object(object) => object.repair(),
            Recipe::Bundle(bundle) => bundle.repair(),
            Recipe::Bundles(bundles) => bundles.iter_mut().for_each(Bundle::repair),
            Recipe::Text(text) => text.defect = None,
            Recipe::Offload(offload) => offload.repair(),
            Recipe::Host(host) => {
                if host.defect.take() == Some(HostDefect::StaleWrapper) && !host.split {
                    host.wrapper_stride = None;
                }
                host.fatbin.iter_mut().for_each(Bundle::repair);
                host.offload.iter_mut().for_each(Offload::repair);
                host.sections.iter_mut().for_each(Entry::repair);
                host.embedded.iter_mut().for_each(Recipe::repair);
            }
            Recipe::Archive(archive) | Recipe::Wheel(archive) => {
                (archive.defect, archive.nesting) = (None, 0);
                archive.members.iter_mut().for_each(Recipe::repair);
            }
            Recipe::Kpack(kpack) => {
                (kpack.defect, kpack.version) = (None, None);
                kpack.entries.iter_mut().for_each(Entry::repair);
            }
            Recipe::Plain(_) => {}
        }
    }
}

impl Bundle {
    fn repair(&mut self) {
        self.defect = None;
        self.gap.take_if(|gap| *gap == Gap::BrokenMagic);
        if let Some(compression) = &mut self.compress {
            compression.defect = None;
            if compression.is_future() {
                // The version that `needs` asks of a reader of unknown ones.
                compression.version = Some(2);
            }
        }
        self.entries.iter_mut().for_each(Entry::repair);
    }
}

impl Offload {
    fn repair(&mut self) {
        self.defect = None;
        self.version.take_if(|version| *version > 2);
        self.images.iter_mut().for_each(Entry::repair);
    }
}

impl Entry {
    fn repair(&mut self) {
        (self.defect, self.repeat) = (None, None);
        if let Some(object) = &mut self.object {
            object.repair();
            self.id = Id { kind: self.id.kind, ..Id::default() };
        }
    }
}

impl Object {
    fn repair(&mut self) {
        (self.defect, self.note, self.e_flags) = (None, None, None);
        self.version.take_if(|version| *version > LATEST);
        for note in &mut self.more_notes {
            note.note = None;
        }
        let version = self.hsa_version().unwrap_or(0);
        let of_later_notes = self.more_notes.iter_mut().flat_map(|note| &mut note.kernels);
        for kernel in self.kernels.iter_mut().flatten().chain(of_later_notes) {
            if kernel.misplaces_arguments(version) {
                (kernel.arguments, kernel.kernarg_segment_size) = (Vec::new(), None);
            }
            if kernel.allows_no_workgroup(kernel.reqd_workgroup_size) {
                (kernel.max_flat_workgroup_size, kernel.reqd_workgroup_size) = (None, None);
            }
        }
    }
}
