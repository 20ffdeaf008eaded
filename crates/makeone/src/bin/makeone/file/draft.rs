//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub(super) enum Draft {
    /// A device, a pipe or a descriptor that is already open, which is added to and never replaced.
    Stream(PathBuf),
    /// A temporary file that replaces `target` once it is complete.
    Beside { file: NamedTempFile, target: PathBuf },
}

impl Draft {
    pub(super) fn finish(self, content: &[u8]) -> io::Result<()> {
        match self {
            Self::Stream(path) => {
                fs::OpenOptions::new().append(true).open(path)?.write_all(content)
            }
            Self::Beside { mut file, target } => {
                file.as_file_mut().write_all(content)?;
                file.as_file().sync_all()?;
                file.persist(target).map(drop).map_err(|failure| failure.error)
            }
        }
    }

    pub(super) fn begin(path: &Path) -> io::Result<Self> {
        #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
        let mut builder = tempfile::Builder::new();
        // What `File::create` asks for; a temporary file would be private.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));

        let existing = fs::metadata(path).ok();
        let target = match (&existing, behind_links(path)?) {
            (Some(found), _) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            (Some(found), _) if !found.is_file() => return Ok(Self::Stream(path.to_owned())),
            (_, None) => return Ok(Self::Stream(path.to_owned())),
            (Some(found), _) if found.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            (_, Some(target)) => target,
        };
        let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
        let file = builder.tempfile_in(folder).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
            // The error's own text would name the temporary file.
            kind => kind.into(),
        })?;
        if let Some(found) = existing {
            file.as_file().set_permissions(found.permissions())?;
        }
        Ok(Self::Beside { file, target })
    }
}

/// Where `path` leads, whether or not anything is there yet. None if it leads through an open
/// descriptor, as `/dev/stdout` does.
fn behind_links(path: &Path) -> io::Result<Option<PathBuf>> {
    const MAX_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let folder = path.parent().map(|it| fs::canonicalize(it).unwrap_or_else(|_| it.to_owned()));
        let folder = folder.unwrap_or_default();
        if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev")) {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}
