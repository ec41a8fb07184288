//! Works out, for a snapshot of version 1, what a later one has from the gate.
//!
//! It knows only how many objects each file has for each target. So a file or a set is taken to have served a GPU only if
//! it had as many for that as for any other.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};

use super::SavedFile;
use crate::gate::gap::BaselinePaths;
use crate::gate::gpu_name::for_any_gpu;
use crate::gate::ledger::{ErrorKind, ErrorScope, Unit};
use crate::names::{file_name, folder_above, folder_of};
use crate::release::Problem;
use crate::release::diff::devices::devices_that_run;
use crate::spec::Rule;

/// Gives each file its unit in place of the number of its set.
pub(super) fn units(files: &mut [SavedFile]) -> Vec<Unit> {
    let mut groups: IndexMap<Result<usize, usize>, Vec<&mut SavedFile>> = IndexMap::new();
    for (index, file) in files.iter_mut().enumerate() {
        let set = file.unit.take();
        if file.has_code() {
            groups.entry(set.ok_or(index)).or_default().push(file);
        }
    }
    let mut units = Vec::new();
    for (set, mut members) in groups {
        let own_path = |file: &SavedFile| file.route.last().cloned().unwrap_or_default();
        let mut path = own_path(members[0]);
        if set.is_ok() {
            let paths = Vec::from_iter(members.iter().map(|file| for_any_gpu(&own_path(file))));
            path = folder_of(folder_above(paths.iter().map(String::as_str))).to_owned();
        }
        for file in &mut members {
            let depth = path.split_terminator('/').count();
            file.unit = Some(units.len());
            file.name_in_set = set.is_ok().then(|| Vec::from_iter(own_path(file).split('/').skip(depth)).join("/"));
        }
        let short = if path.is_empty() { ".".to_owned() } else { path };
        let paths = BaselinePaths { full: short.clone(), short };
        units.push(Unit { paths, is_set: set.is_ok(), serves: surely_served(&members), ..Unit::default() });
    }
    units
}

fn surely_served(files: &[&mut SavedFile]) -> Vec<String> {
    let mut objects: BTreeMap<&String, u64> = BTreeMap::new();
    for (target, code) in files.iter().flat_map(|file| &file.targets).filter(|(_, code)| code.loads) {
        let count = objects.entry(target).or_default();
        *count = count.saturating_add(code.totals.objects);
    }
    let most = objects.values().max();
    let devices =
        objects.iter().filter(|(_, count)| Some(*count) == most).flat_map(|(target, _)| devices_that_run(target));
    IndexSet::<_>::from_iter(devices.map(|device| device.to_string())).into_iter().collect()
}

pub(super) fn error_scopes(problems: &[Problem]) -> Vec<Option<ErrorScope>> {
    let scope = |Problem { path, member, status, message, .. }: &Problem| {
        // A member of an inner package is written `outer(inner)`.
        let innermost = member.as_deref().and_then(|member| member.trim_end_matches(')').rsplit('(').next());
        let paths = BaselinePaths { short: innermost.unwrap_or(file_name(path)).to_owned(), full: path.clone() };
        let kind = if message.starts_with(Rule::CarrierUnread.id()) { ErrorKind::Unread } else { ErrorKind::Damage };
        status.map(|_| ErrorScope { paths, kind })
    };
    problems.iter().map(scope).collect()
}
