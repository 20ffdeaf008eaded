//! Why a question cannot be answered.

use std::collections::TryReserveError;

use crate::Cost;
use crate::text::grouped;

/// Why a question has no answer, by class.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message shows what the fields mean")]
pub enum Error {
    /// The question is at fault, and no strategy could answer it.
    #[error(transparent)]
    BadInput(#[from] BadInput),
    /// The strategy does not apply to this puzzle.
    #[error("{strategy} declines these rules: {reason}")]
    RulesDeclined { strategy: String, reason: String },
    /// The question is past a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// A search used up its budget. There may or may not be a route.
    #[error("{strategy} gave up after {states} states")]
    GaveUp { strategy: String, states: u64 },
    /// Greedy has no move left, or is going round in a circle. There may or may not be a route.
    #[error("{strategy} is stuck at {at}, short of the goal")]
    Stuck { strategy: String, at: u64 },
    /// The strategy is at fault: it panicked, or gave an answer that does not hold.
    #[error("{strategy} is wrong: {fault}")]
    Faulty { strategy: String, fault: String },
}

impl Error {
    /// Whether it says only that the question was too large, by a limit or by a budget.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::Limit(_) | Self::GaveUp { .. })
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Limit::OutOfMemory.into()
    }
}

/// What is wrong with a puzzle, or with a question about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum BadInput {
    #[error("{count} divisors were given; the rules take 1 to 6")]
    DivisorCount { count: usize },
    #[error("{divisor} cannot be a divisor; each must be from 2 to 20")]
    DivisorOutOfRange { divisor: u64 },
    #[error("the divisor {divisor} is given twice; give each once")]
    DivisorRepeated { divisor: u64 },
    #[error("'{text}' cannot be a move: {cause}")]
    BadMove { text: String, cause: &'static str },
    #[error("{count} moves were given; a puzzle takes 1 to 1,000")]
    MoveCount { count: usize },
    #[error("a coin of 0 pays nothing; each must be at least 1")]
    ZeroCoin,
    #[error("the closure leads from {n} to {next}, against the direction that it declared")]
    WrongWay { n: u64, next: u64 },
    #[error("the bounds {low}..{high} are reversed; give the lower one first")]
    ReversedBounds { low: u64, high: u64 },
    #[error("{what}, {value}, is outside the bounds {low}..{high}")]
    OutOfBounds { what: &'static str, value: u64, low: u64, high: u64 },
    #[error("{n} is below the goal; N must be at least {goal}")]
    BelowGoal { n: u64, goal: u64 },
    #[error("the range from {from} to {to} is empty; its start must not be above its end")]
    ReversedRange { from: u64, to: u64 },
    #[error("{n} is outside the prepared range, {from} to {to}")]
    NotPrepared { n: u64, from: u64, to: u64 },
    #[error("{strategy} is not exact, so nothing can be compared with it")]
    NotExact { strategy: String },
}

/// Which limit a question is past.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Limit {
    #[error("out of memory: the system refused to give more")]
    OutOfMemory,
    #[error("the range from {from} to {to} is too wide; its ends may be at most {limit} apart")]
    RangeTooWide { from: u64, to: u64, limit: u64 },
    #[error("{strategy} takes N up to {limit}, not {requested}")]
    TooLarge { strategy: String, limit: u64, requested: u64 },
    #[error("{strategy} takes a start up to {limit} from the goal, not {distance}")]
    TooFar { strategy: String, limit: u64, distance: u64 },
    #[error(
        "{strategy} would try up to {} moves to fill its table, and tries at most {}",
        grouped(moves),
        grouped(limit)
    )]
    TooMuchWork { strategy: String, moves: u128, limit: u128 },
    #[error("over 1,000,000 moves may lead from or into {at}, which is the limit for one value")]
    TooManyMoves { at: u64 },
    #[error("{strategy} would go over {} calls deep, which is its limit", grouped(limit))]
    TooDeep { strategy: String, limit: u64 },
    /// `calls` is a number in words, such as "about 10^40".
    #[error("{strategy} would need {calls} calls, and makes at most {}", grouped(limit))]
    TooManyCalls { strategy: String, calls: String, limit: u64 },
    #[error("{strategy} would call over {limit} different values, which is its limit")]
    TooManyValues { strategy: String, limit: u64 },
    #[error("a count on the way has over 10,000 digits, or all take over 400 MB")]
    CountTooLarge,
    #[error(
        "the cheapest routes pass over {limit} different values, which is the limit for a count"
    )]
    TooManyToCount { limit: u64 },
    /// A route through values past 2^64 − 1 is the cheapest, at that `cost`, or else may be.
    #[error(
        "from {start}, {} past the edge of 64 bits, and values end at 2^64-1",
        cost.map_or("the cheapest route may lead".into(), |cost| format!("the least cost is {cost}, but that route leads"))
    )]
    PastTheEdge { start: u64, cost: Option<Cost> },
}
