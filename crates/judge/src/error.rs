//! Why a program could not be judged at all.

use std::io;

/// A failure of the judging, as opposed to a failure of the program.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what the fields mean")]
pub enum JudgeError {
    /// The source file cannot be read.
    #[error("cannot read {path}: {cause}")]
    Unreadable { path: String, cause: io::Error },
    /// The source file's extension names no language that the judge knows.
    #[error(
        "cannot tell the language of {path}; name it .py, .c, .cpp, .java, .js, .rs or .kt, \
         or give a command after --"
    )]
    UnknownLanguage { path: String },
    /// The language's compiler or interpreter is not installed.
    #[error(
        "{needed} is not installed, or not on the PATH; install it, or give a command after --"
    )]
    MissingToolchain { needed: String },
    /// The command cannot be started.
    #[error("cannot start {command}: {cause}")]
    CannotStart { command: String, cause: io::Error },
    /// The system refused a temporary folder, a thread or the like.
    #[error("cannot {action}: {cause}")]
    System { action: &'static str, cause: io::Error },
    /// The judge was told to stop.
    #[error("interrupted")]
    Interrupted,
    /// An input is below the goal.
    #[error(transparent)]
    Core(#[from] makeone_core::Error),
}

impl JudgeError {
    pub(crate) fn system(action: &'static str) -> impl Fn(io::Error) -> Self {
        move |cause| Self::System { action, cause }
    }
}
