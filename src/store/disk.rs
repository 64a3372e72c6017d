//! The database's files: the room on their disk, and their mode. They hold names and keys, so only their owner may read them.

use std::fs::{File, OpenOptions};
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

/// Open options that create a file that only its owner can access, from the start.
pub fn file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Takes all rights to a file from its group and from others, if the file exists.
#[cfg(unix)]
pub fn restrict(path: &Path) {
    use std::fs::Permissions;
    use std::os::unix::fs::PermissionsExt;

    let mode = path.metadata().map_or(0, |file| file.permissions().mode());
    if mode & 0o077 != 0
        && let Err(error) = std::fs::set_permissions(path, Permissions::from_mode(mode & 0o700))
    {
        tracing::warn!("other users may read {}, and that cannot be changed: {error}", path.display());
    }
}

#[cfg(not(unix))]
pub fn restrict(_: &Path) {}
