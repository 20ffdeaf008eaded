//! Where the program is, in what a user or a student hands over.

use std::path::{Path, PathBuf};

use anyhow::Result;
use makeone_judge::Program;
use walkdir::WalkDir;

use crate::file::{Names, Unpacked, is_archive, unpack};

/// The program in a file, a folder or an archive. An archive's lasts as long as the second result.
pub(crate) fn program_at(path: &Path) -> Result<(Program, Option<Unpacked>)> {
    if let Some(archive) = lone_archive(path) {
        let unpacked = unpack(&archive, Names::OfOneProgram)?;
        return Ok((Program::Project(unpacked.path().to_owned()), Some(unpacked)));
    }
    let kind = if path.is_dir() { Program::Project } else { Program::Source };
    Ok((kind(path.to_owned()), None))
}

/// `path` if it is an archive, or the one archive in a folder that has no source. A course's site
/// makes such a folder for each student's upload.
fn lone_archive(path: &Path) -> Option<PathBuf> {
    let is_hidden = |entry: &walkdir::DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = WalkDir::new(path).into_iter().filter_entry(|entry| !is_hidden(entry));
    let files = walk.flatten().map(walkdir::DirEntry::into_path);
    let mut programs = files.filter(|file| is_archive(file) || Program::is_source(file));
    programs.next().filter(|first| is_archive(first) && programs.next().is_none())
}
