//! Why a program could not be judged at all.

use makeone_runner::RunError;

use crate::InputError;

/// The languages that have a driver, as messages list them.
pub(crate) const LANGUAGES: &str = "Python, Java, C++, JavaScript and Rust";

/// A failure of the judging, as opposed to a failure of the program.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message shows what the fields mean")]
pub enum JudgeError {
    /// The exported checker knows only fixed moves.
    #[error(
        "makeone cannot write a checker for a path whose moves depend on the value; let the output be {{cost}} alone, or check with `makeone check`"
    )]
    NoChecker,
    /// The source file's extension names no language that the judge knows.
    #[error(
        "give the command that runs your program after --, as in `-- ./program`: the judge cannot \
         tell the language of {path}, and builds only .py, .c, .cpp, .java, .js, .rs and .kt"
    )]
    UnknownLanguage { path: String },
    /// The language's compiler or interpreter is not installed.
    #[error(
        "{needed} is not installed, or not on the PATH; install it, or give a command after --"
    )]
    MissingToolchain { needed: String },
    /// A file cannot be read, a command cannot be started, or the system refused something.
    #[error(transparent)]
    Run(RunError),
    /// The code that calls a function has failed by itself.
    #[error(
        "makeone's own code for calling the function fails with this version of the language: {cause}"
    )]
    Driver { cause: String },
    /// The judge was told to stop.
    #[error("interrupted")]
    Interrupted,
    /// An input is not allowed, or has no answer that can be given.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A function was named where none can be judged.
    #[error(
        "a function needs a problem whose output is its cost alone, or -1 if there is no route"
    )]
    NoPlaceForAFunction,
    /// The source lacks the function that was named. It may have an `other`.
    #[error(
        "the source defines no function `{}`{}",
        name.escape_debug(),
        other.as_ref().map(|other| format!("; did you mean `{other}`?")).unwrap_or_default()
    )]
    NoSuchFunction { name: String, other: Option<String> },
    /// A function was named in a language in which the judge cannot call one.
    #[error(
        "a function alone can be judged only in {}; in this language, write a whole program that \
         reads standard input",
        LANGUAGES
    )]
    NoDriver,
    /// A function was named, but the program is a command.
    #[error("a function can be called only in a source file, not in a command given after --")]
    FunctionOfACommand,
    /// An input is below the goal.
    #[error(transparent)]
    Core(#[from] makeone_core::Error),
    /// A folder holds no program, or several.
    #[error("{reason}")]
    NoProgram { reason: String },
}

impl From<RunError> for JudgeError {
    fn from(error: RunError) -> Self {
        match error {
            RunError::UnknownLanguage { path } => Self::UnknownLanguage { path },
            RunError::MissingToolchain { needed } => Self::MissingToolchain { needed },
            RunError::Interrupted => Self::Interrupted,
            other => Self::Run(other),
        }
    }
}
