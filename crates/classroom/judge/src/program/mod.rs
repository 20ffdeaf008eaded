//! The program to judge.

mod project;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(crate) use project::read_project;

/// The program to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    /// Python, C, C++, Java, JavaScript, Rust or Kotlin, told by the extension. A copy is compiled
    /// once with the user's toolchain, and each case runs in a fresh temporary folder.
    Source(PathBuf),
    /// A program and its arguments. It is run in the current folder, with no shell in between.
    Command(OsString, Vec<OsString>),
    /// A folder that holds one program, at any depth. Its other sources and its headers are built
    /// with it, and tests, libraries and what a build tool wrote are left out.
    Project(PathBuf),
}

impl Program {
    /// Whether `folder` holds just one program, as a [`Program::Project`] must.
    pub fn is_project(folder: &Path) -> bool {
        read_project(folder, None).is_ok()
    }

    /// Whether the extension of `path` names a language that can be a [`Program::Source`].
    pub fn is_source(path: &Path) -> bool {
        makeone_runner::Language::of(path).is_some()
    }
}
