//! Canvas puts the files of a whole class side by side, each as `NAME[_LATE]_USER_FILE_original`.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use makeone_judge::Program;
use tempfile::TempDir;

use crate::file::is_archive;

/// If all of `files` are named so: a copy of them, with one entry `NAME_USER` for each student.
pub(super) fn by_student(files: &[PathBuf]) -> io::Result<Option<TempDir>> {
    let mut students = BTreeMap::<String, Vec<(&Path, String)>>::new();
    for file in files {
        let name = file.file_name().and_then(|name| name.to_str()).filter(|_| file.is_file());
        let Some((student, original)) = name.and_then(split) else { return Ok(None) };
        students.entry(student).or_default().push((file, original));
    }

    let class = tempfile::Builder::new().prefix("makeone-").tempdir()?;
    for (student, files) in &students {
        let folder = class.path().join(student);
        if let [(archive, _)] = files[..]
            && is_archive(archive)
        {
            fs::copy(archive, folder.with_extension("zip"))?;
            continue;
        }
        fs::create_dir(&folder)?;
        for (number, (file, original)) in files.iter().enumerate() {
            let is_taken = folder.join(original).exists();
            fs::copy(
                file,
                folder.join(if is_taken {
                    format!("{number}-{original}")
                } else {
                    original.clone()
                }),
            )?;
        }
        // A teacher's own names may look alike, as in cs_101_2301_kim.py, and be of many students.
        if students.len() == 1 && !Program::is_project(&folder) {
            return Ok(None);
        }
    }
    Ok(Some(class))
}

/// The student, and the file's own name.
fn split(name: &str) -> Option<(String, String)> {
    let (student, rest) = name.split_once('_')?;
    let (user, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
    let (file, original) = rest.split_once('_')?;
    let is_an_id = |text: &str| text.len() >= 3 && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_a_name =
        !student.is_empty() && student.chars().all(|c| c.is_alphabetic() && !c.is_uppercase());

    // Canvas adds -1, -2 and so on to the name of a file that is handed in again.
    let (stem, ending) =
        original.rsplit_once('.').filter(|(stem, _)| !stem.is_empty() && *stem != ".")?;
    let stem = stem
        .rsplit_once('-')
        .filter(|(_, again)| again.parse::<u8>().is_ok())
        .map_or(stem, |it| it.0);
    (is_a_name && is_an_id(user) && is_an_id(file))
        .then(|| (format!("{student}_{user}"), format!("{stem}.{ending}")))
}
