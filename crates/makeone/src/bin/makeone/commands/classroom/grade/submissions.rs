//! What a class has handed in.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use tempfile::TempDir;

use super::results::holds_results;
use super::students;
use crate::file::{Names, Unpacked, is_archive, name_as_text, unpack};

/// What operating systems leave in folders and archives. It is nobody's work.
const LITTER: [&str; 4] = ["__MACOSX", "Thumbs.db", "ehthumbs.db", "desktop.ini"];

pub(super) struct HandedIn {
    /// Each file, folder or archive that was handed in, in order of name.
    pub(super) submissions: Vec<PathBuf>,
    /// Where they lie, if the class came as one archive.
    pub(super) unpacked: Option<Unpacked>,
    /// Where those lie instead that had to be gathered from several files.
    gathered: TempDir,
}

impl HandedIn {
    pub(super) fn is_a_copy(&self, submission: &Path) -> bool {
        self.unpacked.is_some() || submission.starts_with(self.gathered.path())
    }

    /// The name of its row.
    pub(super) fn name_of(&self, submission: &Path) -> String {
        let name = submission.file_name().unwrap_or_default();
        let original = self.unpacked.as_ref().and_then(|archive| archive.original_name(name));
        original.map_or_else(|| name_as_text(name.as_encoded_bytes()), String::from)
    }
}

/// Everything in the folder or archive `class`, except the folder of `results`.
pub(super) fn find(class: &Path, results: &Path, encoding: &'static Encoding) -> Result<HandedIn> {
    let unpacked =
        is_archive(class).then(|| unpack(class, Names::OfAClass(encoding))).transpose()?;
    let folder = unpacked.as_ref().map_or(class, Unpacked::path);
    let mut submissions =
        entries(folder).with_context(|| format!("cannot read the folder {}", class.display()))?;
    // Zipping a folder puts that folder into the archive. But Moodle's folders are of one student.
    if let ([only], Some(_)) = (&submissions[..], &unpacked)
        && only.is_dir()
        && !only.file_name().unwrap_or_default().to_string_lossy().contains("_assignsubmission_")
        && !entries(only)?.is_empty()
    {
        submissions = entries(only)?;
    }

    let results = fs::canonicalize(results).ok();
    ensure!(
        results != fs::canonicalize(class).ok(),
        "the results need a folder apart from the submissions"
    );
    submissions.retain(|path| results.is_none() || fs::canonicalize(path).ok() != results);
    ensure!(!submissions.is_empty(), "{} holds no submission", class.display());
    let gathered = tempfile::Builder::new().prefix("makeone-").tempdir()?;
    let submissions = students::gather(submissions, gathered.path())
        .context("cannot gather each student's files")?;
    Ok(HandedIn { submissions, unpacked, gathered })
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        let is_litter = name.as_encoded_bytes().starts_with(b".")
            || LITTER.iter().any(|litter| name.eq_ignore_ascii_case(litter));
        if !is_litter && !holds_results(&entry.path()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
