//! The program to judge.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The program to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// Python, C, C++, Java, JavaScript, Rust or Kotlin, told by the extension. A copy is compiled
    /// once with the user's toolchain, and each case runs in a fresh temporary folder.
    Source(PathBuf),
    /// A program and its arguments. It is run in the current folder, with no shell in between.
    Command(OsString, Vec<OsString>),
}

impl Program {
    /// Whether the extension of `path` names a language that can be a [`Program::Source`].
    pub fn is_source(path: &Path) -> bool {
        makeone_runner::Language::of(path).is_some()
    }
}
