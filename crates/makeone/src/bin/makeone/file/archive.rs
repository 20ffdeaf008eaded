//! Unpacks someone else's `.zip` into a temporary folder.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use zip::ZipArchive;

use super::entry_names::{Names, StandIns};

const MAX_BYTES: u64 = 1_000_000_000;
const MAX_FILES: usize = 100_000;

pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

/// An archive's files, in a folder that lasts as long as this does.
pub(crate) struct Unpacked {
    folder: TempDir,
    stand_ins: StandIns,
    links: Vec<PathBuf>,
}

impl Unpacked {
    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Whether the archive has a link at `path`, or within it.
    pub(crate) fn has_a_link_in(&self, path: &Path) -> bool {
        self.links.iter().any(|link| link.starts_with(path))
    }

    /// What the archive calls the file `name`, if that was too long for the file system.
    pub(crate) fn original_name(&self, name: &OsStr) -> Option<&str> {
        self.stand_ins.original(name)
    }
}

pub(crate) fn unpack(path: &Path, names: Names) -> Result<Unpacked> {
    let name = path.file_name().unwrap_or_default().display();
    unpack_into_new_folder(path, names).with_context(|| format!("cannot unpack {name}"))
}

fn unpack_into_new_folder(path: &Path, names: Names) -> Result<Unpacked> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    ensure!(archive.len() <= MAX_FILES, "it holds more than 100,000 files");
    let mut bytes: u64 = 0;
    for index in 0..archive.len() {
        bytes = bytes.saturating_add(archive.by_index_raw(index)?.size());
    }
    ensure!(bytes <= MAX_BYTES, "it holds more than 1 GB");

    let folder = tempfile::Builder::new().prefix("makeone-").tempdir()?;
    let mut stand_ins = StandIns::default();
    let mut links = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        // The library reads any name that is not marked as UTF-8 in the encoding of DOS.
        let name = names.read(entry.name_raw(), entry.name().as_bytes() == entry.name_raw())?;
        // Some tools give the archive's own top an entry.
        if name == "/" {
            continue;
        }
        let target = folder.path().join(stand_ins.path_of(&name)?);
        // A link could lead a later file out of the folder, so an empty folder takes its place.
        links.extend(entry.is_symlink().then(|| target.clone()));
        if entry.is_symlink() || name.ends_with(['/', '\\']) {
            fs::create_dir_all(&target)?;
            continue;
        }
        fs::create_dir_all(target.parent().unwrap_or(folder.path()))?;
        let mut file = File::create_new(&target).with_context(|| format!("cannot write {name}"))?;
        // Reading one byte more checks the file's sum, and shows a size that is a lie.
        let size = entry.size();
        let written = io::copy(&mut entry.take(size + 1), &mut file)?;
        ensure!(written <= size, "{name} is larger than the archive says");
    }
    Ok(Unpacked { folder, stand_ins, links })
}
