//! The database holds people's names and the keys of their tables, so only its owner may read its files.

use std::fs::{File, OpenOptions};
use std::path::Path;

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
