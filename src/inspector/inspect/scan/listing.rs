//! The objects of a file so far. Each is put in its final form at once, since there can be very many.

use crate::inspect::Options;
use crate::inspect::composition::Composition;
use crate::inspect::findings::Impact;
use crate::inspect::inspected::Inspected;
use crate::inspect::load::Candidate;
use crate::inspect::stored::{self, StreamPart};
use crate::outcome::{Anatomy, Object, ObjectStatus, Severity};

#[derive(Default)]
pub(super) struct Listing {
    objects: Vec<Object>,
    candidates: Vec<Candidate>,
    /// Each with the index of its object.
    stream_parts: Vec<(usize, StreamPart)>,
    composition: Composition,
    /// One for each object, if the options keep them.
    pub anatomies: Vec<Anatomy>,
    /// The worst of any object.
    pub impact: Impact,
    /// Whether any object could be read, selected or not.
    pub has_readable: bool,
}

impl Listing {
    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    pub fn add(&mut self, mut inspected: Inspected, options: &Options) {
        let index = self.objects.len();
        self.composition.add(index, &mut inspected, options.is_shallow());
        if let Some(part) = inspected.stream_part {
            self.stream_parts.push((index, part));
        }
        self.anatomies.extend(inspected.anatomy.take().map(|anatomy| *anatomy));
        self.impact = self.impact.max(inspected.findings.impact());
        self.has_readable |= matches!(inspected.object.status, ObjectStatus::Complete | ObjectStatus::Partial);
        let (mut object, candidate) = inspected.finish();
        if options.is_for_gate {
            object.findings.retain(|finding| finding.severity == Severity::Error);
            object.findings.shrink_to_fit();
        }
        self.objects.push(object);
        self.candidates.extend(candidate);
    }

    /// The candidates are one for each object, if loading is asked about.
    pub fn finish(mut self) -> (Vec<Object>, Vec<Candidate>) {
        stored::apportion(&mut self.objects, &self.stream_parts);
        (self.objects, self.candidates)
    }
}
