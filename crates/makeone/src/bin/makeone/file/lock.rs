//! Keeps two commands from writing into one folder at once.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, bail};

/// Makes `folder`, and holds it for as long as the result lives. Claim it before you look at what
/// it holds, or another command may write in between.
pub(crate) fn claim_folder(folder: &Path) -> Result<File> {
    let name = folder.display();
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {name}"))?;
    // Only Unix can lock the folder itself.
    let lock = if cfg!(unix) { File::open(folder) } else { File::create(folder.join(".lock")) };
    let lock = lock.with_context(|| format!("cannot open the folder {name}"))?;
    // Any other error is a file system that has no locks.
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        bail!("another makeone is writing to {name}; wait for it, or choose another place");
    }
    Ok(lock)
}
