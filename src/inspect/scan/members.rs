//! The members of a package. In a walk each is a file of its own; else all are part of one outcome.

use super::Scan;
use crate::inspect::carrier;
use crate::inspect::findings::Quoted;
use crate::inspect::region::Region;
use crate::inspect::walk::{Post, resolve};
use crate::outcome::name_text;
use crate::spec::Rule;

/// Linux unpacks no longer one.
const LONGEST_PATH: usize = 4096;

impl<'a> Scan<'a> {
    /// Where the members go, if they are files of their own. Those of a package inside an `ar` archive are not.
    fn post_for_members(&self) -> Option<&Post<'a>> {
        self.post.as_ref().filter(|post| post.opens_packages && self.context.member.is_none())
    }

    pub fn has_members(&self) -> bool {
        self.members > 0
    }

    /// Notes that the members which follow are those of a zip file.
    pub fn enter_zip(&mut self, is_conda: bool) {
        if let Some(post) = self.post.as_mut().filter(|_| self.options.keeps_zips_whole && !is_conda) {
            post.opens_packages &= post.location.is_named_as_zip();
            post.opens_inner_packages = false;
        }
    }

    /// Reads a member. `read` also gets the offset that stands for all of it, unless it has offsets of its own.
    pub fn member(&mut self, name: &[u8], place: u64, size: u64, read: impl FnOnce(&mut Scan, Option<u64>)) {
        self.member_with(name, place, size, None, |scan, compressed_at, _| read(scan, compressed_at));
    }

    /// Reads a member that lies in the file as it is.
    pub fn member_in_place(&mut self, name: &[u8], place: u64, content: &Region<'a>) {
        self.member_with(name, place, content.len(), Some(content), |scan, _, content| {
            content.iter().for_each(|content| carrier::read(scan, content));
        });
    }

    fn member_with(
        &mut self,
        name: &[u8],
        place: u64,
        size: u64,
        content: Option<&Region<'a>>,
        read: impl for<'b> FnOnce(&mut Scan<'b>, Option<u64>, Option<Region<'b>>),
    ) {
        if !self.count_member(name, place) {
            return;
        }
        let Some(post) = self.post_for_members().map(|post| post.of_member(name)) else {
            return self.descend(place, Some(name), |scan| read(scan, Some(place), content.cloned()));
        };
        let (outlet, location) = (post.outlet, post.location.clone());
        let report = self.budget.lend(size, |budget| {
            let mut own = Scan::new(self.options, budget, Some(post));
            own.depth = self.depth;
            own.descend(0, None, |own| read(own, None, content.map(|content| content.as_file(budget))));
            own.finish()
        });
        self.traits.is_opened = true;
        if self.budget.stopped().is_none() {
            outlet.file(location, report);
        }
    }

    /// Notes a member that is another name for `target`, which counts from the package's root if the link is hard.
    pub fn link(&mut self, name: &[u8], target: &[u8], is_hard: bool, place: u64) {
        if self.count_member(name, place)
            && let Some(post) = self.post_for_members()
        {
            let (from, target) = (name_text(if is_hard { b"" } else { name }), name_text(target));
            post.outlet
                .link(&post.of_member(name).location, &post.of_member(resolve(&from, &target).as_bytes()).location);
        }
    }

    /// Notes that the package holds container images, each with the names of its layers.
    pub fn images(&self, images: &[Vec<String>]) {
        if let Some(post) = self.post_for_members() {
            post.outlet.images(&post.location, images);
        }
    }

    /// Says whether the limits allow it.
    fn count_member(&mut self, name: &[u8], place: u64) -> bool {
        self.members += 1;
        if name.len() > LONGEST_PATH {
            let message = format_args!("the name of member {} has over {LONGEST_PATH} bytes", Quoted(name));
            self.report(Rule::LimitResources, place, message);
            return false;
        }
        if !self.budget.has_entries_left() {
            // Once the budget has stopped, the entries of earlier members would be lost.
            self.read_waiting();
        }
        self.budget.entries(place, 1)
    }
}
