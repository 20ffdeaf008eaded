//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Fails now if [`write_whole`] is bound to, so that no long run is wasted.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    Draft::begin(path).map(drop).with_context(|| cannot_write(path))
}

/// The same for a chart, whose name must not promise another format.
pub(crate) fn check_chart(path: &Path) -> Result<()> {
    let is_svg = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("svg"));
    anyhow::ensure!(is_svg, "the chart is an SVG picture; give a name that ends in .svg");
    check_writable(path)
}

pub(crate) fn write_whole(path: &Path, content: &str) -> Result<()> {
    let write = || match Draft::begin(path)? {
        Draft::Device => fs::write(path, content),
        Draft::Beside { mut file, target } => {
            file.as_file_mut().write_all(content.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(target).map(drop).map_err(|failure| failure.error)
        }
    };
    write().with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

enum Draft {
    /// A device or a pipe, which must be written to and never replaced.
    Device,
    /// A temporary file that replaces `target` once it is complete.
    Beside { file: NamedTempFile, target: PathBuf },
}

impl Draft {
    fn begin(path: &Path) -> io::Result<Self> {
        #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
        let mut builder = tempfile::Builder::new();
        // What `File::create` asks for; a temporary file would be private.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));

        let existing = fs::metadata(path).ok();
        let target = match &existing {
            Some(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(found) if !found.is_file() => return Ok(Self::Device),
            Some(found) if found.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            // Through a link, not over it.
            Some(_) => fs::canonicalize(path)?,
            None => std::path::absolute(path)?,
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
