//! What a folder of submissions holds.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use makeone_judge::Program;

/// So deep a folder is searched for its one source.
const DEEPEST: usize = 6;

pub(super) struct Submission {
    /// The file or the folder that was handed in.
    pub(super) path: PathBuf,
    /// Its source, or why it has none.
    pub(super) source: Result<PathBuf, String>,
}

/// Every file and folder in `folder`, in order of name, except the folder of `results`.
pub(super) fn find(folder: &Path, results: &Path) -> Result<Vec<Submission>> {
    let entries = visible_entries(folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let results = fs::canonicalize(results).ok();
    ensure!(
        results != fs::canonicalize(folder).ok(),
        "the results need a folder apart from the submissions"
    );
    let handed_in = entries
        .into_iter()
        .filter(|path| results.is_none() || fs::canonicalize(path).ok() != results);
    let submissions: Vec<_> =
        handed_in.map(|path| Submission { source: source_of(&path), path }).collect();
    ensure!(!submissions.is_empty(), "{} holds no submission", folder.display());
    Ok(submissions)
}

/// Hidden files, and what macOS adds to an archive, are nobody's work.
fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        if !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX" {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn source_of(path: &Path) -> Result<PathBuf, String> {
    const KINDS: &str = ".py, .c, .cpp, .java, .js, .rs or .kt";
    let sources =
        sources_in(path, DEEPEST).map_err(|cause| format!("it cannot be read: {cause}"))?;
    match &sources[..] {
        [source] => Ok(source.clone()),
        [] if path.is_dir() => Err(format!("the folder holds no source file ({KINDS})")),
        [] => Err(format!("it is not a source file ({KINDS})")),
        _ => Err(format!("the folder holds {} source files, and must hold one", sources.len())),
    }
}

fn sources_in(path: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(Vec::from_iter(Program::is_source(path).then(|| path.to_owned())));
    }
    let mut sources = Vec::new();
    for entry in visible_entries(path)?.iter().filter(|_| depth > 0) {
        sources.extend(sources_in(entry, depth - 1)?);
    }
    Ok(sources)
}
