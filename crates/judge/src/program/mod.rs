//! The program to judge, and how a source file becomes something to run.

mod java;
mod toolchain;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use toolchain::Workshop;

use crate::JudgeError;
use crate::process::Limits;

/// The program to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// Python, C, C++, Java, JavaScript, Rust or Kotlin, told by the extension. It is compiled once
    /// with the user's toolchain, and run in a temporary folder.
    Source(PathBuf),
    /// A program and its arguments. It is run in the current folder, with no shell in between.
    Command(OsString, Vec<OsString>),
}

/// A program that is ready to run.
pub(crate) struct Launch {
    program: OsString,
    arguments: Vec<OsString>,
    /// Where a source was compiled. Dropping it removes it.
    folder: Option<TempDir>,
}

pub(crate) enum BuildError {
    /// What the compiler said.
    Rejected(String),
    Judge(JudgeError),
}

impl From<JudgeError> for BuildError {
    fn from(error: JudgeError) -> Self {
        Self::Judge(error)
    }
}

impl Program {
    pub(crate) fn build(
        &self,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Launch, BuildError> {
        match self.clone() {
            Self::Command(program, arguments) => Ok(Launch { program, arguments, folder: None }),
            Self::Source(source) => {
                let folder = tempfile::Builder::new().prefix("makeone-").tempdir();
                let folder = folder.map_err(JudgeError::system("make a temporary folder"))?;
                let workshop = Workshop { folder: folder.path(), limits, cancelled };
                let (program, arguments) = workshop.compile(&source)?;
                Ok(Launch { program, arguments, folder: Some(folder) })
            }
        }
    }
}

impl Launch {
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            toolchain::work_in(&mut command, folder.path());
        }
        command
    }
}
