//! The temporary folder in which a source is built, and the fresh ones in which it runs.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::{Language, RunError, Source};

/// Java cannot read a Korean class name in another locale, and messages must be in English to be
/// recognized.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// The user's own settings, which would change what a program does or prints.
const PERSONAL_SETTINGS: [&str; 12] = [
    "LANGUAGE",
    "NODE_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
    "PYTHONSAFEPATH",
    "PYTHONWARNINGS",
    "PYTHON_COLORS",
    "RUST_BACKTRACE",
];

/// Dropping it removes it.
#[derive(Debug)]
pub(crate) struct Folder {
    root: TempDir,
    /// Where the source's copy is. The copy of a project surrounds it.
    home: PathBuf,
    /// The name of the source's copy.
    file_name: String,
    /// The name that its author knows.
    own_name: String,
    pub(crate) driver: Option<String>,
}

impl Folder {
    /// A new folder with a copy of `source` and of the files that go with it.
    pub(crate) fn holding(source: &Source) -> Result<Self, RunError> {
        let root = tempfile::Builder::new().prefix("makeone-").tempdir();
        let root = root.map_err(RunError::system("make a temporary folder"))?;
        let folder = Self {
            home: root.path().iter().chain(&source.home).collect(),
            root,
            file_name: source.file_name(),
            own_name: source.name.clone(),
            driver: source.driver.clone(),
        };
        let copy = |path: PathBuf, bytes: &[u8]| match source.language {
            // Comments are often in a legacy encoding, which these compilers would refuse.
            Language::Java | Language::Kotlin => {
                folder.write(path, String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}'))
            }
            _ => folder.write(path, bytes),
        };
        for (helper, bytes) in &source.helpers {
            copy(folder.place_of(helper), bytes)?;
        }
        copy(folder.file_name.clone().into(), &source.bytes)?;
        source.files.iter().try_for_each(|(name, text)| folder.write(name, text))?;
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.home
    }

    /// Where the copy of one of the source's helpers is.
    pub(crate) fn place_of(&self, helper: &Path) -> PathBuf {
        self.root.path().join(helper)
    }

    pub(crate) fn file_name(&self) -> &str {
        &self.file_name
    }

    pub(crate) fn write(
        &self,
        name: impl AsRef<Path>,
        content: impl AsRef<[u8]>,
    ) -> Result<(), RunError> {
        let path = self.home.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.home))
            .and_then(|()| fs::write(&path, content))
            .map_err(RunError::system("copy the source to the temporary folder"))
    }

    /// Makes `command` work in a new, empty folder, which lasts as long as the result.
    pub(crate) fn fresh(&self, command: &mut Command) -> Result<TempDir, RunError> {
        let fresh = tempfile::Builder::new().prefix("run-").tempdir_in(self.path());
        let fresh = fresh.map_err(RunError::system("make a temporary folder"))?;
        // Solutions to Baekjoon's problems read `./dev/stdin`, which works there.
        #[cfg(unix)]
        let _ = std::os::unix::fs::symlink("/dev", fresh.path().join("dev"));
        work_in(command, fresh.path());
        Ok(fresh)
    }

    /// A tool's `message` as the source's author should see it: under the source's own name, and
    /// without the lines about a driver or about Node's insides.
    pub(crate) fn for_the_author(&self, message: &str) -> String {
        let mut message = message.to_owned();
        for folder in [self.path(), self.root.path()] {
            message = message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        let inclusion = self.driver.as_ref().map(|driver| format!(" from {driver}:"));
        let is_noise = |line: &str| {
            inclusion.as_ref().is_some_and(|inclusion| line.contains(inclusion))
                || (line.starts_with("    at ") && line.contains("node:"))
                || line.starts_with("Node.js v")
        };
        let kept: String = message.split_inclusive('\n').filter(|line| !is_noise(line)).collect();
        kept.replace(&self.file_name, &self.own_name)
    }
}

/// Keeps whatever `command` writes inside `folder`, and what it does the same for every user.
pub(crate) fn work_in(command: &mut Command, folder: &Path) {
    command.current_dir(folder).env("TMPDIR", folder).env("LC_ALL", LOCALE);
    for name in PERSONAL_SETTINGS {
        command.env_remove(name);
    }
}
