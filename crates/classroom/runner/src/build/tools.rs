//! Runs the compilers of one build.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::folder::{self, Folder};
use crate::process::{self, Ending, as_text};
use crate::{BuildError, Language, Limits, RunError, Source};

/// Kotlin's compiler needs a good part of these.
const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_mins(3),
    resident_bytes: 4_000_000_000,
    wide_stack: true,
    has_an_output_file: false,
};

/// One build in progress.
pub(super) struct Build<'a> {
    pub(super) source: &'a Source,
    pub(super) folder: &'a Folder,
    /// Those of the runs to come.
    pub(super) limits: Limits,
    pub(super) cancelled: &'a dyn Fn() -> bool,
}

/// What a tool said when it succeeded.
pub(super) struct ToolOutput {
    pub(super) tool: &'static str,
    pub(super) output: String,
    pub(super) errors: String,
}

impl Build<'_> {
    /// The file at which the program starts.
    pub(super) fn entry(&self) -> &str {
        self.source.driver.as_deref().unwrap_or(self.folder.file_name())
    }

    /// The copies of the project's other files.
    pub(super) fn helpers(&self) -> impl Iterator<Item = PathBuf> {
        self.source.helpers.iter().map(|(helper, _)| self.folder.place_of(helper))
    }

    /// Runs a compiler with the project's other sources between its `arguments` and its `libraries`.
    /// If that fails it is run without them, since they may be old drafts, or be included already.
    pub(super) fn compile(
        &self,
        tools: &[&'static str],
        arguments: &[OsString],
        libraries: &[&str],
    ) -> Result<ToolOutput, BuildError> {
        let is_source = |helper: &PathBuf| Language::of(helper) == Some(self.source.language);
        let others: Vec<OsString> = self.helpers().filter(is_source).map(Into::into).collect();
        let with =
            |others: &[OsString]| self.run(tools, &[arguments, others, &words(libraries)].concat());
        if others.is_empty() { with(&[]) } else { or_else(with(&others), || with(&[])) }
    }

    /// Runs the first of `tools` that is installed.
    pub(super) fn run(
        &self,
        tools: &[&'static str],
        arguments: &[OsString],
    ) -> Result<ToolOutput, BuildError> {
        for tool in tools {
            let mut command = Command::new(tool);
            folder::work_in(command.args(arguments).envs(lean_malloc()), self.folder.path());
            let run = match process::run(&mut command, "", COMPILER_LIMITS, self.cancelled) {
                Err(RunError::CannotStart { cause, .. }) if cause.kind() == ErrorKind::NotFound => {
                    continue;
                }
                run => run?,
            };
            let output = as_text(&run.stdout);
            let errors = as_text(&run.stderr);
            return match run.ending {
                _ if run.succeeded() => Ok(ToolOutput { tool, output, errors }),
                Ending::Exited(_) => {
                    Err(BuildError::Rejected(self.folder.for_the_author(&(output + &errors))))
                }
                Ending::Cancelled => Err(RunError::Interrupted.into()),
                _ => Err(BuildError::Rejected(format!(
                    "{tool} passed its limit of 3 minutes or 4 GB."
                ))),
            };
        }
        Err(RunError::MissingToolchain { needed: tools.join(" or ") }.into())
    }
}

/// Words as a command's arguments.
pub(super) fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(Into::into).collect()
}

/// Where address space is short, the C library must not reserve 64 MB of it for each thread.
pub(super) fn lean_malloc() -> Vec<(&'static str, OsString)> {
    Vec::from_iter(process::address_space().map(|_| ("MALLOC_ARENA_MAX", "1".into())))
}

/// Tries `second` if `first` was rejected. If both are, the first's words are kept.
pub(super) fn or_else<T>(
    first: Result<T, BuildError>,
    second: impl FnOnce() -> Result<T, BuildError>,
) -> Result<T, BuildError> {
    let Err(BuildError::Rejected(_)) = first else { return first };
    match second() {
        Err(BuildError::Rejected(_)) => first,
        other => other,
    }
}
