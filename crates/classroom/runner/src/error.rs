//! Why a program could not be built or run.

use std::io;

/// A failure of the tools or the system, as opposed to a failure of the program.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message shows what the fields mean")]
pub enum RunError {
    /// The source file cannot be read.
    #[error("cannot read {path}: {cause}")]
    Unreadable { path: String, cause: io::Error },
    /// The source file's extension names no known language.
    #[error("cannot tell the language of {path}")]
    UnknownLanguage { path: String },
    /// The language's compiler or interpreter is not installed.
    #[error("{needed} is not installed, or not on the PATH")]
    MissingToolchain { needed: String },
    /// The command cannot be started.
    #[error("cannot start {command}: {cause}")]
    CannotStart { command: String, cause: io::Error },
    /// The system refused a temporary folder, a pipe or the like.
    #[error("cannot {action}: {cause}")]
    System { action: &'static str, cause: io::Error },
    /// The build was cancelled.
    #[error("interrupted")]
    Interrupted,
}

impl RunError {
    pub(crate) fn system(action: &'static str) -> impl Fn(io::Error) -> Self {
        move |cause| Self::System { action, cause }
    }
}

/// Why a source did not become an executable: by its own fault, or by another's.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// The compiler refused the source, in these words.
    #[error("{0}")]
    Rejected(String),
    /// The compiler could not be run.
    #[error(transparent)]
    Failed(#[from] RunError),
}
