//! Replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

/// Whether [`write`] could succeed. It leaves nothing behind, so neither does a run that is interrupted.
pub fn check(path: &Path) -> anyhow::Result<()> {
    // A rename would take no notice of a file's protection.
    if path.exists() {
        File::options().write(true).open(path)?;
    }
    temporary(path).map(drop).context("no file can be made in its folder")
}

/// `path` must be absolute, and no link.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = temporary(path)?;
    let mut file = temporary.as_file();
    if let Ok(old) = fs::metadata(path) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and others only to their own groups.
            _ = fchown(file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(file, None, Some(old.gid())));
        }
        // A memory stick has no permissions, and may refuse to set them.
        if file.metadata()?.permissions() != old.permissions() {
            file.set_permissions(old.permissions())?;
        }
    }
    file.write_all(bytes)?;
    // A full disk may show only now.
    file.sync_all()?;
    temporary.persist(path)?;
    Ok(())
}

/// Beside `path`, since a rename cannot cross file systems.
fn temporary(path: &Path) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    // A new file gets the usual permissions. One that replaces another is private until it has that one's.
    #[cfg(unix)]
    if path.exists() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    tempfile::Builder::new().prefix(".sumlens-").make_in(path.parent().unwrap_or(path), |it| options.open(it))
}
