//! Groups of old and new files that are compared with each other, and how groups that share a file become one.

use super::side::{BySide, Side};
use crate::gate::partition;

/// The indexes of some old files, and of the new ones that they are compared with. One list may be empty.
pub(super) type FileGroup = BySide<Vec<usize>>;

impl FileGroup {
    pub fn has_both_sides(&self) -> bool {
        !self.old.is_empty() && !self.new.is_empty()
    }
}

/// The files of both builds in groups. At first each file is a group of its own.
pub(super) struct Partition {
    /// Of the old files, and then the new ones.
    nodes: partition::Partition,
    file_counts: BySide<usize>,
}

impl Partition {
    pub fn new(file_counts: BySide<usize>) -> Partition {
        Partition { nodes: partition::Partition::new(file_counts.old + file_counts.new), file_counts }
    }

    /// Puts all these files into one group, with the files that are already grouped with them.
    pub fn join(&mut self, files: &FileGroup) {
        let mut first = None;
        for side in Side::BOTH {
            for &file in &files[side] {
                let node = self.node(side, file);
                self.nodes.join(*first.get_or_insert(node), node);
            }
        }
    }

    /// Every group, in the order of their first files.
    pub fn groups(&mut self) -> Vec<FileGroup> {
        let old_count = self.file_counts.old;
        let group = |nodes: Vec<usize>| {
            let (old, new) = nodes.split_at(nodes.partition_point(|&node| node < old_count));
            FileGroup { old: old.to_vec(), new: new.iter().map(|node| node - old_count).collect() }
        };
        self.nodes.groups().map(group).collect()
    }

    fn node(&self, side: Side, file: usize) -> usize {
        match side {
            Side::Old => file,
            Side::New => self.file_counts.old + file,
        }
    }
}
