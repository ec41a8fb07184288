//! The parts of a path that has `/` between them on every system.

/// The folder of a path, which is empty at the top.
pub(crate) fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').unwrap_or(0)]
}

/// The folder of a path with its final slash, so that a name can follow.
pub(crate) fn folder_prefix(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// The deepest folder that has all of these paths in it or below it, with its final slash.
pub(crate) fn folder_above<'p>(paths: impl Iterator<Item = &'p str> + Clone) -> &'p str {
    let mut above = paths.clone().next().map_or("", folder_prefix);
    while !paths.clone().all(|path| path.starts_with(above)) {
        above = folder_prefix(folder_of(above));
    }
    above
}

/// The last part of a path.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
