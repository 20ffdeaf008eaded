//! Gathers each student's files, by the names that Canvas and Moodle give them. Each name is read by
//! itself, so an odd file changes nothing for the others.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use makeone_judge::Program;

use crate::file::is_archive;

/// What a site's name for an entry says that it is.
#[derive(Debug, PartialEq)]
enum Part {
    /// A file that was uploaded, under its own name.
    File(String),
    /// A folder of those, which needs no gathering.
    Folder,
    /// Text that was typed into the site, a link, or a comment.
    Other,
}

/// One submission for each student among `entries`. Copies are made within `scratch`.
pub(super) fn gather(entries: Vec<PathBuf>, scratch: &Path) -> io::Result<Vec<PathBuf>> {
    let mut submissions = Vec::new();
    let mut students = BTreeMap::<String, Vec<(PathBuf, Part)>>::new();
    for entry in entries {
        let name = entry.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let of_canvas = || by_canvas(name).filter(|_| entry.is_file());
        match by_moodle(name, entry.is_dir()).or_else(of_canvas) {
            Some((student, part)) => students.entry(student).or_default().push((entry, part)),
            None => submissions.push(entry),
        }
    }
    for (student, parts) in students {
        submissions.extend(of_one_student(&parts, &scratch.join(student))?);
    }
    submissions.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    Ok(submissions)
}

fn of_one_student(parts: &[(PathBuf, Part)], folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for (path, part) in parts {
        match part {
            Part::Folder => return Ok(vec![path.clone()]),
            Part::File(name) => files.push((path, name)),
            Part::Other => {}
        }
    }
    let sources = files.iter().filter(|(path, _)| Program::is_source(path)).count();
    let archives: Vec<_> = files.iter().filter(|(path, _)| is_archive(path)).collect();
    if let ([(archive, _)], 0) = (&archives[..], sources) {
        let copy = folder.with_added_extension("zip");
        return fs::copy(archive, &copy).map(|_| vec![copy]);
    }
    fs::create_dir(folder)?;
    for (number, (path, name)) in files.iter().enumerate() {
        let is_taken = folder.join(name).exists();
        fs::copy(
            path,
            folder.join(if is_taken { format!("{number}-{name}") } else { (*name).clone() }),
        )?;
    }
    // A teacher's own names may look alike, as in cs_101_2301_kim.py, and be of many students.
    if sources > 1 && !Program::is_project(folder) {
        return Ok(files.into_iter().map(|(path, _)| path.clone()).collect());
    }
    Ok(vec![folder.to_owned()])
}

/// `NAME_ID_assignsubmission_PLUGIN` is a folder, or with `_original` after it a file.
fn by_moodle(name: &str, is_a_folder: bool) -> Option<(String, Part)> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let part = match rest.strip_prefix("file") {
        Some(_) if is_a_folder => Part::Folder,
        Some(original) => Part::File(original.strip_prefix('_')?.to_owned()),
        None => Part::Other,
    };
    Some((format!("{student}_assignsubmission_file"), part))
}

/// `NAME[_LATE]_USER` or `[LATE_]anon_ID`, and then `_FILE_original`, `_text.html` or `_link.html`.
fn by_canvas(name: &str) -> Option<(String, Part)> {
    let is_an_id = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<&str> = name.split('_').collect();
    (1..words.len()).find_map(|at| {
        let part = match words[at + 1..] {
            ["text.html" | "link.html"] => Part::Other,
            [file, _, ..] if is_an_id(file) => {
                Part::File(as_first_named(&words[at + 2..].join("_")))
            }
            _ => return None,
        };
        let student: Vec<&str> = words[..at].iter().copied().filter(|it| *it != "LATE").collect();
        let student = student.join("_");
        let is_a_name = !student.is_empty() && !student.contains(char::is_uppercase);
        let is_a_user = is_an_id(words[at]) || student == "anon";
        (is_a_name && is_a_user).then(|| (format!("{student}_{}", words[at]), part))
    })
}

/// Canvas adds -1, -2 and so on to the name of a file that is handed in again.
fn as_first_named(name: &str) -> String {
    let first = name.rsplit_once('.').and_then(|(stem, ending)| {
        let (stem, again) = stem.rsplit_once('-')?;
        again.parse::<u8>().ok().map(|_| format!("{stem}.{ending}"))
    });
    first.unwrap_or(name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_name_that_canvas_writes() {
        for (name, student, original) in [
            ("kim_LATE_7_9_1463_dp-2.py", "kim_7", Some("1463_dp.py")),
            ("de_la_cruz2_12_345_Makefile", "de_la_cruz2_12", Some("Makefile")),
            ("nguye\u{302}n_12_text.html", "nguye\u{302}n_12", None),
            ("LATE_anon_Zx9Qw_6789_sol.py", "anon_Zx9Qw", Some("sol.py")),
            ("anon_Zx9Qw_link.html", "anon_Zx9Qw", None),
        ] {
            let part = original.map_or(Part::Other, |name| Part::File(name.into()));
            assert_eq!(by_canvas(name), Some((student.into(), part)));
        }
        assert_eq!(["kim_2301.py", "Kim_1_2_a.py", "a_b"].map(by_canvas), [None, None, None]);
    }
}
