//! Unpacks someone else's `.zip` into a temporary folder.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use zip::ZipArchive;

const MOST_BYTES: u64 = 1_000_000_000;
const MOST_FILES: usize = 100_000;

pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

/// The folder lasts as long as the result.
pub(crate) fn unpack(path: &Path) -> Result<TempDir> {
    let name = path.file_name().unwrap_or_default().display();
    unpack_into_new_folder(path).with_context(|| format!("cannot unpack {name}"))
}

fn unpack_into_new_folder(path: &Path) -> Result<TempDir> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    ensure!(archive.len() <= MOST_FILES, "it holds more than 100,000 files");
    let mut bytes: u64 = 0;
    for index in 0..archive.len() {
        bytes = bytes.saturating_add(archive.by_index_raw(index)?.size());
    }
    ensure!(bytes <= MOST_BYTES, "it holds more than 1 GB");

    let folder = tempfile::Builder::new().prefix("makeone-").tempdir()?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = name_as_text(entry.name_raw());
        let target = folder.path().join(within_the_folder(&name)?);
        // A link could lead a later file out of the folder.
        if entry.is_symlink() {
            continue;
        }
        if name.ends_with(['/', '\\']) {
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
    Ok(folder)
}

/// A file's name as text. Bytes that are not UTF-8 are spelled out, which keeps names apart.
pub(crate) fn name_as_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

fn within_the_folder(name: &str) -> Result<PathBuf> {
    // Some of Windows's tools write backslashes.
    let path = PathBuf::from(name.replace('\\', "/"));
    let stays = path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    ensure!(stays, "its file {name} would lie outside its folder");
    Ok(path)
}
