//! A program's text, and whatever is built with it.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use encoding_rs::Encoding;

use crate::{RunError, java_names};

const LARGEST_SOURCE: u64 = 16_000_000;

/// The languages that can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
    Kotlin,
}

impl Language {
    /// The language that the extension of `path` names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "py" => Self::Python,
            // To compilers, a capital `.C` is C++.
            "c" if extension == "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" | "c" => Self::Cpp,
            "java" => Self::Java,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "rs" => Self::Rust,
            "kt" => Self::Kotlin,
            _ => return None,
        })
    }
}

/// A program's text. It is built from a copy, so the files that lie beside it play no part, except
/// the headers that C and C++ include in quotes.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) language: Language,
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    /// The name and the text of each file that is put beside it.
    pub(crate) files: Vec<(String, String)>,
    /// The one of `files` at which the program starts.
    pub(crate) driver: Option<String>,
    pub(crate) defines: Vec<String>,
    /// The folder from which it was read.
    pub(crate) origin: Option<PathBuf>,
    /// Its folder within its project, and the project's other files by their paths within that.
    pub(crate) home: PathBuf,
    pub(crate) helpers: Vec<(PathBuf, Vec<u8>)>,
}

impl Source {
    /// A source that messages call `name`.
    pub fn new(language: Language, name: &str, text: impl Into<Vec<u8>>) -> Self {
        Self {
            language,
            name: name.to_owned(),
            bytes: text.into(),
            files: Vec::new(),
            driver: None,
            defines: vec!["ONLINE_JUDGE".to_owned()],
            origin: None,
            home: PathBuf::new(),
            helpers: Vec::new(),
        }
    }

    /// Reads a file of at most 16 MB, and tells its language by its extension. UTF-16 with its byte
    /// order mark becomes UTF-8.
    pub fn read(path: &Path) -> Result<Self, RunError> {
        let bytes = read_file(path)?;
        let unknown = RunError::UnknownLanguage { path: path.display().to_string() };
        let language = Language::of(path).ok_or(unknown)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let origin = std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.into()));
        Ok(Self { origin, ..Self::new(language, &name, bytes) })
    }

    /// Reads the file `main` of a project, with the `helpers` that it may include, import or be
    /// linked with. Their paths lie within `folder`.
    pub fn read_project(folder: &Path, main: &Path, helpers: &[PathBuf]) -> Result<Self, RunError> {
        let mut source = Self::read(&folder.join(main))?;
        source.home = within_a_project(main)?.parent().map(Path::to_owned).unwrap_or_default();
        for helper in helpers {
            let bytes = read_file(&folder.join(within_a_project(helper)?))?;
            source.helpers.push((helper.clone(), bytes));
        }
        Ok(source)
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The name that its author gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text, with no byte order mark, and with U+FFFD for whatever is not UTF-8.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).trim_start_matches('\u{feff}').to_owned()
    }

    /// Whether it was saved as UTF-8.
    pub fn is_utf8(&self) -> bool {
        str::from_utf8(&self.bytes).is_ok()
    }

    /// The name of its copy, by which a driver includes or imports it. It is never the name of a
    /// library's module, as `queue.py` would be.
    pub fn file_name(&self) -> String {
        let name = match self.language {
            Language::Python => "submission.py",
            Language::C => "submission.c",
            Language::Cpp => "submission.cpp",
            Language::JavaScript => "submission.js",
            Language::Rust => "submission.rs",
            Language::Kotlin => "Main.kt",
            Language::Java => {
                // `javac` wants the file named after its public class.
                let class = java_names::public_class(&self.text());
                return format!("{}.java", class.as_deref().unwrap_or("Main"));
            }
        };
        name.to_owned()
    }

    /// Replaces its text, and keeps its name.
    pub fn with_text(self, text: impl Into<Vec<u8>>) -> Self {
        Self { bytes: text.into(), ..self }
    }

    /// Puts a file beside it, to include or import. Java and Kotlin compile all files together.
    pub fn with_file(mut self, name: &str, text: &str) -> Self {
        self.files.push((name.to_owned(), text.to_owned()));
        self
    }

    /// Puts a file beside it at which the program starts. The driver reaches the source by
    /// [`file_name`](Self::file_name). In Java, its class with `main` is named as the file is.
    pub fn with_driver(self, name: &str, text: &str) -> Self {
        Self { driver: Some(name.to_owned()), ..self.with_file(name, text) }
    }

    /// Whether it starts at a driver.
    pub fn has_driver(&self) -> bool {
        self.driver.is_some()
    }

    /// Defines a macro in C and C++, and a system property on the JVM. `ONLINE_JUDGE` always is.
    pub fn define(mut self, name: &str) -> Self {
        self.defines.push(name.to_owned());
        self
    }
}

/// A project is copied by these paths, so none may lead out of it.
fn within_a_project(path: &Path) -> Result<&Path, RunError> {
    if path.components().all(|part| matches!(part, Component::Normal(_))) {
        return Ok(path);
    }
    let cause = io::Error::other("it does not lie within its project");
    Err(RunError::Unreadable { path: path.display().to_string(), cause })
}

fn read_file(path: &Path) -> Result<Vec<u8>, RunError> {
    let unreadable = |cause| RunError::Unreadable { path: path.display().to_string(), cause };
    let found = fs::metadata(path).map_err(unreadable)?;
    if !found.is_file() || found.len() > LARGEST_SOURCE {
        return Err(unreadable(io::Error::other("a source must be a file of at most 16 MB")));
    }
    fs::read(path).map(as_utf8).map_err(unreadable)
}

/// UTF-16 with its byte order mark becomes UTF-8. Any other bytes stay, for their reader to judge.
pub fn as_utf8(bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        Some((utf16, 2)) => utf16.decode(&bytes).0.into_owned().into_bytes(),
        _ => bytes,
    }
}
