//! The temporary folder in which a source is built, and the fresh ones in which it runs.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;

use tempfile::TempDir;

use crate::{Language, RunError, Source};

/// Java cannot read a Korean class name in another locale, and messages must be in English to be
/// recognized.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Dropping it removes it.
#[derive(Debug)]
pub(crate) struct Folder {
    root: TempDir,
    /// The name of the source's copy.
    file_name: String,
    /// The name that its author knows.
    own_name: String,
    driver: Option<String>,
}

impl Folder {
    /// A new folder with a copy of `source` and of the files that go with it.
    pub(super) fn holding(source: &Source) -> Result<Self, RunError> {
        let folder = tempfile::Builder::new().prefix("makeone-").tempdir();
        let folder = Self {
            root: folder.map_err(RunError::system("make a temporary folder"))?,
            file_name: source.file_name(),
            own_name: source.name.clone(),
            driver: source.driver.clone(),
        };
        match source.language {
            // Comments are often in a legacy encoding, which these compilers would refuse.
            Language::Java | Language::Kotlin => folder.write(&folder.file_name, source.text())?,
            _ => folder.write(&folder.file_name, &source.bytes)?,
        }
        source.files.iter().try_for_each(|(name, text)| folder.write(name, text))?;
        Ok(folder)
    }

    pub(super) fn path(&self) -> &Path {
        self.root.path()
    }

    pub(crate) fn file_name(&self) -> &str {
        &self.file_name
    }

    pub(super) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<(), RunError> {
        fs::write(self.path().join(name), content).map_err(RunError::system("copy the source"))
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

    /// A tool's `message`, with the source's own name in place of its copy's.
    pub(crate) fn with_own_name(&self, message: &str) -> String {
        let prefix = format!("{}{MAIN_SEPARATOR}", self.path().display());
        let message = message.replace(&prefix, "").replace(&self.file_name, &self.own_name);
        let Some(driver) = &self.driver else { return message };
        // That a driver includes the source is nothing to its author.
        let inclusion = format!(" from {driver}:");
        message.split_inclusive('\n').filter(|line| !line.contains(&inclusion)).collect()
    }
}

/// Keeps whatever `command` writes inside `folder`, and its messages the same for every user.
pub(super) fn work_in(command: &mut Command, folder: &Path) {
    command.current_dir(folder).env("TMPDIR", folder).env("LC_ALL", LOCALE).env_remove("LANGUAGE");
}
