//! Finds the program in a folder, as an editor or a build tool lays one out.

use std::io;
use std::path::{Path, PathBuf};

use makeone_runner::{Language, RunError, Source};
use walkdir::{DirEntry, WalkDir};

use crate::JudgeError;
use crate::function::{self, Function};

/// Folders of other people's code, and of what build tools write.
const GENERATED: [&str; 8] = [
    "venv",
    "site-packages",
    "node_modules",
    "__pycache__",
    "__MACOSX",
    "CMakeFiles",
    "target",
    "generated-sources",
];
/// Files that mark a folder of any name as a Python environment.
const MARKS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
/// Sources that only describe a project.
const DESCRIPTIONS: [&str; 4] = ["module-info.java", "package-info.java", "setup.py", "build.rs"];
const HEADERS: [&str; 5] = ["h", "hpp", "hh", "hxx", "inc"];
/// They are all read and copied, and no solution has more.
const MAX_FILES: usize = 200;
/// How many names a message lists.
const NAMED: usize = 5;

/// The one program in `folder`. It may be the file that defines `function`.
pub(crate) fn read_project(
    folder: &Path,
    function: Option<&Function<'_>>,
) -> Result<Source, JudgeError> {
    let mut files = own_files(folder)?;
    // Tests come with a `main` or a library of their own. But a lone program may be `test.py`.
    if files.iter().any(|file| Language::of(file).is_some() && !is_a_test(file)) {
        files.retain(|file| !is_a_test(file));
    }
    let mut sources = Vec::new();
    for file in files.iter().filter(|file| Language::of(file).is_some()) {
        sources.push((file.clone(), Source::read(&folder.join(file))?));
    }

    let main =
        choose_main(&sources, function).map_err(|reason| JudgeError::NoProgram { reason })?;
    let is_another_start = |file: &PathBuf| {
        let is_compiled = !is_a_script(file);
        sources.iter().any(|(it, source)| it == file && is_compiled && function::is_a_start(source))
    };
    files.retain(|file| file != main && !is_another_start(file));
    Ok(Source::read_project(folder, main, &files)?)
}

/// The sources and headers that the author wrote, by their paths within `folder`.
fn own_files(folder: &Path) -> Result<Vec<PathBuf>, JudgeError> {
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_foreign(entry)) {
        let entry = match entry {
            Ok(entry) => entry,
            // A link that leads nowhere, or round in a circle, holds nothing.
            Err(error) if error.path().is_some_and(Path::is_symlink) => continue,
            Err(error) => {
                let path = folder.display().to_string();
                return Err(RunError::Unreadable { path, cause: error.into() }.into());
            }
        };
        let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let is_header =
            path.extension().is_some_and(|it| HEADERS.iter().any(|header| it == *header));
        if entry.file_type().is_file() && (is_header || Language::of(path).is_some()) {
            files.push(path.to_owned());
        }
        if files.len() > MAX_FILES {
            let cause = io::Error::other(format!("it holds more than {MAX_FILES} source files"));
            return Err(RunError::Unreadable { path: "the folder".into(), cause }.into());
        }
    }
    Ok(files)
}

fn is_foreign(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_generated = GENERATED.contains(&&*name)
        || name.starts_with("cmake-build-")
        || MARKS.iter().any(|mark| entry.path().join(mark).exists());
    name.starts_with('.') || DESCRIPTIONS.contains(&&*name) || is_generated
}

fn is_a_test(file: &Path) -> bool {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let folders = file.parent().unwrap_or(file);
    folders.iter().any(|folder| folder == "test" || folder == "tests")
        || name.starts_with("test_")
        || ["_test", ".test"].iter().any(|ending| name.ends_with(ending))
}

fn is_a_script(file: &Path) -> bool {
    matches!(Language::of(file), Some(Language::Python | Language::JavaScript))
}

/// The file at which the program starts, or why that cannot be told.
fn choose_main<'a>(
    sources: &'a [(PathBuf, Source)],
    function: Option<&Function<'_>>,
) -> Result<&'a PathBuf, String> {
    let those = |holds: &dyn Fn(&Path, &Source) -> bool| -> Vec<&'a PathBuf> {
        sources.iter().filter(|(file, source)| holds(file, source)).map(|(file, _)| file).collect()
    };
    let all = those(&|_, _| true);
    let defining = those(&|_, source| function.is_some_and(|it| it.is_defined_in(source)));
    let starts = those(&|file, source| {
        if is_a_script(file) {
            // A script may leave the reading to a module of its own.
            let imports_one = sources.iter().any(|(other, _)| imports(source, other));
            let is_imported = sources.iter().any(|(_, other)| imports(other, file));
            (imports_one || function::is_a_start(source)) && !is_imported
        } else {
            function::is_a_start(source)
        }
    });
    match (&all[..], &defining[..], &starts[..]) {
        ([], ..) => {
            Err("the folder holds no source file (.py, .c, .cpp, .java, .js, .rs or .kt)".into())
        }
        ([main], ..) | (_, [main], _) | (_, _, [main]) => Ok(main),
        (_, _, []) => Err(format!(
            "the folder holds {} source files, and none has a main or reads the input: {}",
            all.len(),
            list(&all)
        )),
        _ => {
            Err(format!("{} files have a main, and only one may: {}", starts.len(), list(&starts)))
        }
    }
}

/// Whether a line of `source` imports the script `file`.
fn imports(source: &Source, file: &Path) -> bool {
    let name = file.file_stem().unwrap_or_default();
    let is_an_import = |line: &&str| line.contains("import ") || line.contains("require(");
    let names_it =
        |line: &str| line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|it| it == name);
    is_a_script(file) && source.text().lines().filter(is_an_import).any(names_it)
}

fn list(files: &[&PathBuf]) -> String {
    let mut names: Vec<_> = files.iter().take(NAMED).map(|it| it.display().to_string()).collect();
    names.extend((files.len() > NAMED).then(|| "…".to_owned()));
    names.join(", ")
}
