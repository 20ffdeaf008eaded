//! What can be wrong with a problem file, and with an input of one.

/// A fault in a problem file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ProblemError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

/// Why an input has no answer that can be given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum InputError {
    #[error("this problem takes {expected} number{} ({layout}), but the input has {found}", if *expected == 1 { "" } else { "s" })]
    WrongCount { found: usize, expected: usize, layout: String },
    #[error("{variable} is {value}, but it must be from {low} to {high}")]
    OutOfRange { variable: String, value: u64, low: u64, high: u64 },
    #[error("{question} does not meet the condition {condition}")]
    Unmet { question: String, condition: String },
    #[error("no input of this problem has its start and its goal from {least} to {most}")]
    NoneWithin { least: u64, most: u64 },
    #[error("its route has {steps} moves, and at most 1,000,000 can be printed")]
    RouteTooLong { steps: u128 },
    #[error("a right output would be longer than 16 MB, which is the most that is read")]
    AnswerTooLong,
    #[error("this problem's inputs hold many questions, so it takes at most {most} cases")]
    TooManyCases { most: usize },
    /// The numbers make no puzzle, or a search gave up.
    #[error(transparent)]
    Puzzle(#[from] makeone_core::Error),
}
