//! What a verification found.

use makeone_core::{Error, Path};

/// The result of a run that checked something.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What a pass rests on.
    pub basis: Basis,
    /// Each strategy, in the order given.
    pub strategies: Vec<Coverage>,
    /// The failure at the least N, if there is one.
    pub failure: Option<Failure>,
}

/// What a pass rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// Induction from the goal.
    Proof,
    /// Agreement with the named reference strategy.
    CrossCheck(String),
}

/// How much of the range one strategy was checked on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The strategy's name.
    pub name: String,
    /// How many N were checked: the whole range, or up to and including the failure.
    pub checked: u64,
    /// Why it could not be prepared for the range, if it was skipped.
    pub skipped: Option<Error>,
}

/// A wrong answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The least N with a wrong answer.
    pub n: u64,
    /// The name of the strategy that gave it.
    pub strategy: String,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Fault {
    #[error("it gave no answer: {0}")]
    NoAnswer(#[from] Error),
    #[error("its path starts at {start}")]
    WrongStart { start: u64 },
    #[error("its move {from} → {to} is illegal")]
    IllegalMove { from: u64, to: u64 },
    #[error("its path ends at {end}, not at the goal")]
    WrongEnd { end: u64 },
    #[error("it counts {count} steps, but its path has {length}")]
    CountMismatch { count: u32, length: u32 },
    #[error("it takes {} steps ({path}), but the fewest is {fewest}", path.steps())]
    NotFewest { path: Path, fewest: u32 },
    #[error(
        "its path {path} is optimal, but {earlier} comes first \
         (ties go to subtraction, then to the smaller divisor)"
    )]
    NotFirst { path: Path, earlier: Path },
}

/// Why nothing was verified.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The range is bad, or a strategy that may not be skipped cannot be prepared for it.
    #[error(transparent)]
    Core(#[from] Error),
    /// No strategy was given, or all were skipped.
    #[error("nothing was checked: no strategy reaches this range")]
    NothingChecked,
    /// A window needs a reference, and none was given, or an inexact one.
    #[error("a range that does not start at the goal needs an exact reference strategy")]
    NoReference,
}
