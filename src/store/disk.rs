//! Room on the database's disk.

use std::path::Path;

/// How many more bytes a file may grow by, where the system tells. The file need not exist yet.
#[cfg(unix)]
pub fn room_for(file: &Path) -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    let file = std::path::absolute(file).ok()?;
    let disk = file.ancestors().find_map(|path| rustix::fs::statvfs(path).ok())?;
    let free = disk.f_bavail.saturating_mul(disk.f_frsize);
    let size = file.metadata().map_or(0, |file| file.len());
    let allowed = getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX);
    Some(free.min(allowed.saturating_sub(size)))
}

#[cfg(not(unix))]
pub fn room_for(_: &Path) -> Option<u64> {
    None
}
