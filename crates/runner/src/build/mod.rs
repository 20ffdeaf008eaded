//! How a source becomes something to run. Each language's commands follow what contests use.

mod folder;
pub(crate) mod java_names;
mod jvm;
mod native;
mod scripts;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::Command;
use std::time::Duration;

pub(crate) use folder::Folder;

use crate::process::{self, Ending, as_text};
use crate::{BuildError, Executable, Language, Limits, Remark, RunError, Source};

/// Kotlin's compiler needs a good part of these.
const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_mins(3), resident_bytes: 4_000_000_000, wide_stack: true };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Plain,
    Sanitized,
}

/// How to start what was built.
#[derive(Debug, Default)]
pub(crate) struct Invocation {
    pub(crate) program: OsString,
    /// What tells an interpreter to use a wide stack. They go before the arguments.
    pub(crate) stack_flags: Vec<String>,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, &'static str)>,
    pub(crate) warnings: Vec<Remark>,
}

pub(crate) fn build(
    source: &Source,
    kind: Kind,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Result<Executable, BuildError> {
    let folder = Folder::holding(source)?;
    let build = Build { source, folder: &folder, limits, cancelled };
    let invocation = match source.language {
        Language::Python => scripts::python(&build),
        Language::JavaScript => scripts::node(&build),
        Language::C => native::c(&build, kind),
        Language::Cpp => native::cpp(&build, kind),
        Language::Rust => native::rust(&build),
        Language::Java => jvm::java(&build),
        Language::Kotlin => jvm::kotlin(&build),
    }?;
    Ok(Executable { invocation, folder: Some(folder) })
}

/// One build in progress.
struct Build<'a> {
    source: &'a Source,
    folder: &'a Folder,
    /// Those of the runs to come.
    limits: Limits,
    cancelled: &'a dyn Fn() -> bool,
}

/// What a tool said when it succeeded.
struct Said {
    tool: &'static str,
    output: String,
    errors: String,
}

impl Build<'_> {
    /// The file at which the program starts.
    fn entry(&self) -> &str {
        self.source.driver.as_deref().unwrap_or(self.folder.file_name())
    }

    /// The source's copy, and the files beside it.
    fn files(&self) -> impl Iterator<Item = &str> {
        let others = self.source.files.iter().map(|(name, _)| name.as_str());
        [self.folder.file_name()].into_iter().chain(others)
    }

    /// Runs the first of `tools` that is installed.
    fn run(&self, tools: &[&'static str], arguments: &[&str]) -> Result<Said, BuildError> {
        for tool in tools {
            let mut command = Command::new(tool);
            folder::work_in(command.args(arguments).envs(jvm::variables()), self.folder.path());
            let run = match process::run(&mut command, "", COMPILER_LIMITS, self.cancelled) {
                Err(RunError::CannotStart { cause, .. }) if cause.kind() == ErrorKind::NotFound => {
                    continue;
                }
                run => run?,
            };
            let output = as_text(&run.stdout);
            let errors = as_text(&run.stderr);
            return match run.ending {
                _ if run.succeeded() => Ok(Said { tool, output, errors }),
                Ending::Exited(_) => {
                    Err(BuildError::Rejected(self.folder.with_own_name(&(output + &errors))))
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

/// Tries `second` if `first` was rejected. If both are, the first's words are kept.
fn or_else<T>(
    first: Result<T, BuildError>,
    second: impl FnOnce() -> Result<T, BuildError>,
) -> Result<T, BuildError> {
    let Err(BuildError::Rejected(_)) = first else { return first };
    match second() {
        Err(BuildError::Rejected(_)) => first,
        other => other,
    }
}
