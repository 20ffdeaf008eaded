//! The folder of results. It always holds those of one run, and never a mixture.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::sheet::{self, Row};
use crate::file::{Destination, Replaces, claim_folder, read_at_most};

const SHEET: &str = "grades.csv";
const FEEDBACK: &str = "feedback";
/// New results wait in this folder until they are complete, if they are to replace old ones.
const UNFINISHED: &str = "unfinished-regrading";
/// How each file of feedback begins.
const OPENINGS: [&str; 3] = ["Passed ", "Compile error", "This was not judged"];
/// The most bytes of a file's name that common file systems take.
const LONGEST_NAME: usize = 255;

pub(super) fn holds_results(folder: &Path) -> bool {
    folder.join(FEEDBACK).is_dir()
        && read_at_most(&folder.join(SHEET), 100).is_ok_and(|head| sheet::is_a_sheet(&head))
}

pub(super) struct Results {
    folder: PathBuf,
    /// Where each row goes as it is finished: `folder`, or [`UNFINISHED`] within it.
    working: PathBuf,
    feedback_names: Vec<OsString>,
    pub(super) rows: Vec<Row>,
    _claim: File,
}

impl Results {
    /// Makes sure that every result can be written, before any work is spent on it.
    pub(super) fn begin(
        folder: &Path,
        submissions: &[PathBuf],
        problem: Option<&Path>,
        force: bool,
    ) -> Result<Self> {
        let claim = claim_folder(folder)?;
        make_folder(&folder.join(FEEDBACK))?;
        let names = submissions.iter().map(|path| path.file_name().unwrap_or_default());
        let feedback_names: Vec<_> = (1..).zip(names).map(feedback_name).collect();

        let inputs: Vec<&Path> = submissions.iter().map(PathBuf::as_path).chain(problem).collect();
        let feedback = feedback_names.iter().map(|name| folder.join(FEEDBACK).join(name));
        let mut replaces_any = false;
        for path in [folder.join(SHEET)].into_iter().chain(feedback) {
            Destination::new(&path, Replaces::Nothing.unless_forced(force), &inputs)?;
            replaces_any |= path.metadata().is_ok_and(|found| found.len() > 0);
        }
        let working = if replaces_any { folder.join(UNFINISHED) } else { folder.to_owned() };
        if replaces_any && working.exists() {
            fs::remove_dir_all(&working).with_context(|| cannot_remove(&working))?;
        }
        Ok(Self {
            folder: folder.to_owned(),
            working,
            feedback_names,
            rows: Vec::new(),
            _claim: claim,
        })
    }

    /// Writes the sheet anew after every row, so that an interruption loses nothing.
    pub(super) fn add(&mut self, row: Row) -> Result<()> {
        self.rows.push(row);
        make_folder(&self.working.join(FEEDBACK))?;
        self.write_feedback(&self.working, self.rows.len() - 1)?;
        write(&self.working.join(SHEET), &sheet::as_csv(&self.rows)?)
    }

    /// Where the finished rows are, and whether earlier results still stand.
    pub(super) fn sheet(&self) -> (PathBuf, bool) {
        (self.working.join(SHEET), self.working != self.folder)
    }

    /// Puts the new results in the place of any old ones.
    pub(super) fn finish(&mut self) -> Result<()> {
        if self.working == self.folder {
            return Ok(());
        }
        for entry in fs::read_dir(self.folder.join(FEEDBACK))? {
            let entry = entry?;
            let is_feedback =
                |head: Vec<u8>| OPENINGS.iter().any(|it| head.starts_with(it.as_bytes()));
            let is_stale = !self.feedback_names.contains(&entry.file_name());
            if is_stale && read_at_most(&entry.path(), 100).is_ok_and(is_feedback) {
                fs::remove_file(entry.path()).with_context(|| cannot_remove(&entry.path()))?;
            }
        }
        (0..self.rows.len()).try_for_each(|place| self.write_feedback(&self.folder, place))?;
        write(&self.folder.join(SHEET), &sheet::as_csv(&self.rows)?)?;
        fs::remove_dir_all(&self.working).with_context(|| cannot_remove(&self.working))?;
        self.working.clone_from(&self.folder);
        Ok(())
    }

    fn write_feedback(&self, folder: &Path, place: usize) -> Result<()> {
        let path = folder.join(FEEDBACK).join(&self.feedback_names[place]);
        write(&path, self.rows[place].feedback.as_bytes())
    }
}

/// A name that is too long is cut, and told from others by the submission's `number` in the sheet.
fn feedback_name((number, submission): (usize, &OsStr)) -> OsString {
    let mut name = submission.to_owned();
    if name.len() + ".txt".len() > LONGEST_NAME {
        let text = submission.to_string_lossy();
        name = format!("{}~{number}", &text[..text.floor_char_boundary(LONGEST_NAME - 20)]).into();
    }
    name.push(".txt");
    name
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    Destination::new(path, Replaces::Anything, &[])?.write(&mut io::sink(), content)
}

fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}

fn cannot_remove(path: &Path) -> String {
    format!("cannot remove {}", path.display())
}
