//! What can be wrong with an output.

use makeone_core::Cost;
use makeone_core::text::counted;

use crate::Verdict;

/// What is wrong with an output. Moves are numbered from 1, in the order in which they are printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Flaw {
    #[error("the output is empty")]
    Empty,
    #[error("the output is longer than 16 MB")]
    TooLong,
    #[error("the output has bytes that are not text")]
    NotText,
    #[error("stray text {text:?} stands where only whole numbers and white space may")]
    StrayText { text: String },
    #[error("the count is right, but stray output follows it, beginning with {text}")]
    TrailingNumber { text: String },
    #[error("{text} cannot be a count or a value on the path")]
    ImpossibleNumber { text: String },
    #[error("{} against {fewest}, which is the fewest", counted(count, "step"))]
    WrongCount { count: u64, fewest: u32 },
    #[error("no path follows the count")]
    MissingPath,
    #[error("the path is the wrong way round: it must run from {first} to {last}")]
    Reversed { first: u64, last: u64 },
    #[error("the path starts at {found}, not at {expected}")]
    WrongStart { found: u64, expected: u64 },
    #[error("move {number}, {from} → {to}, is illegal")]
    IllegalMove { number: usize, from: u64, to: u64 },
    #[error("the path ends at {found}, not at {expected}")]
    WrongEnd { found: u64, expected: u64 },
    #[error(
        "the count is {count}, but the path's length in moves is {moves}; the fewest is {fewest}"
    )]
    CountMismatch { count: u64, moves: usize, fewest: u32 },
    #[error(
        "{count} steps against {fewest}: move {number}, {from} → {to}, is the first to leave \
         every optimal path"
    )]
    NotOptimal { count: u64, fewest: u32, number: usize, from: u64, to: u64 },
    #[error("there is no output file")]
    NoOutputFile,
    #[error("the output ends where {expected} should follow")]
    EndsEarly { expected: String },
    #[error("the answer is right, but stray output follows it, beginning with {text:?}")]
    TrailingText { text: String },
    #[error("{found} against {least}, which is the least")]
    WrongCost { found: String, least: Cost },
    #[error("{found} stands where {expected} should")]
    WrongWord { found: String, expected: String },
    #[error("it says that there is no route, but there is one at a cost of {least}")]
    MissedRoute { least: Cost },
    #[error("it answers {found}, but there is no route, so the answer is {expected:?}")]
    NoSuchRoute { found: String, expected: String },
    #[error("the path is legal, but it costs {cost} against {least}, which is the least")]
    DearPath { cost: Cost, least: Cost },
    #[error("it says {found}, but its path has {values} values")]
    ValuesMismatch { found: String, values: u128 },
    #[error("{found} against {values}, which is how many values are on a shortest path")]
    WrongValues { found: String, values: String },
}

impl Flaw {
    /// A presentation error if the output is not just the answer's numbers, else a wrong answer.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::NotText
            | Self::NoOutputFile
            | Self::StrayText { .. }
            | Self::TrailingNumber { .. }
            | Self::TrailingText { .. } => Verdict::PresentationError,
            _ => Verdict::WrongAnswer,
        }
    }
}
