//! Why a question cannot be answered.

use crate::text::grouped;

/// An error of the rules or of a strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message shows what the fields mean")]
pub enum Error {
    /// Too few or too many divisors.
    #[error("{count} divisors were given; the rules take 1 to 6")]
    DivisorCount { count: usize },
    /// A divisor outside 2 to 20.
    #[error("{divisor} cannot be a divisor; each must be from 2 to 20")]
    DivisorOutOfRange { divisor: u64 },
    /// The same divisor twice.
    #[error("the divisor {divisor} is given twice; give each once")]
    DivisorRepeated { divisor: u64 },
    /// No move leads up from N to the goal.
    #[error("{n} is below the goal; N must be at least {goal}")]
    BelowGoal { n: u64, goal: u64 },
    /// A range that ends before it starts.
    #[error("the range from {from} to {to} is empty; its start must not be above its end")]
    ReversedRange { from: u64, to: u64 },
    /// A range with more values than the operation takes.
    #[error("the range from {from} to {to} is too wide; its ends may be at most {limit} apart")]
    RangeTooWide { from: u64, to: u64, limit: u64 },
    /// N is past the strategy's limit.
    #[error("{strategy} takes N up to {limit}, not {requested}")]
    TooLarge { strategy: String, limit: u64, requested: u64 },
    /// N is outside the range that the strategy was prepared for.
    #[error("{n} is outside the prepared range, {from} to {to}")]
    NotPrepared { n: u64, from: u64, to: u64 },
    /// The strategy does not work under these rules.
    #[error("{strategy} declines these rules: {reason}")]
    RulesDeclined { strategy: String, reason: String },
    /// An inexact strategy was given as the measure of others.
    #[error("{strategy} is not exact, so nothing can be held against it")]
    NotExact { strategy: String },
    /// The system refused memory, for the heap or for a stack.
    #[error("out of memory: the system refused {bytes} bytes")]
    OutOfMemory { bytes: u64 },
    /// A move that cannot be read, or that no puzzle may have.
    #[error("'{text}' cannot be a move: {cause}")]
    BadMove { text: String, cause: &'static str },
    /// Too few or too many moves.
    #[error("{count} moves were given; a puzzle takes 1 to 1,000")]
    MoveCount { count: usize },
    /// A coin that pays nothing.
    #[error("a coin of 0 pays nothing; each must be at least 1")]
    ZeroCoin,
    /// An exact count is too large to be worked out.
    #[error("a count on the way has over 10,000 digits, or all take over 400 MB")]
    CountTooLarge,
    /// Bounds that hold no value.
    #[error("the bounds {low}..{high} are reversed; give the lower one first")]
    ReversedBounds { low: u64, high: u64 },
    /// A start or a goal that the bounds do not hold.
    #[error("{what}, {value}, is outside the bounds {low}..{high}")]
    OutOfBounds { what: &'static str, value: u64, low: u64, high: u64 },
    /// A start too far from the goal for a table to span.
    #[error("{strategy} takes a start up to {limit} from the goal, not {distance}")]
    TooFar { strategy: String, limit: u64, distance: u64 },
    /// A table would take too long to fill.
    #[error(
        "{strategy} would try up to {} moves to fill its table, and tries at most {}",
        grouped(moves),
        grouped(limit)
    )]
    TooMuchWork { strategy: String, moves: u128, limit: u128 },
    /// One value has too many moves to be tried.
    #[error("over 1,000,000 moves lead from or into {at}, which is the limit for one value")]
    TooManyMoves { at: u64 },
    /// A move needs the factors of too large a value.
    #[error("a move needs the factors of {n}, and only values below 2^32 are factored")]
    TooLargeToFactor { n: u64 },
    /// A closure's move leads against the direction that its author declared.
    #[error("the closure leads from {n} to {next}, against the direction that it declared")]
    WrongWay { n: u64, next: u64 },
    /// A recursion would outgrow its stack.
    #[error("{strategy} would go over {} calls deep, which is its limit", grouped(limit))]
    TooDeep { strategy: String, limit: u64 },
    /// A search ran out of room. There may or may not be a route.
    #[error("{strategy} gave up after {states} states")]
    GaveUp { strategy: String, states: u64 },
    /// A route through values past 2^64 − 1 is the cheapest, at that `cost`, or else may be.
    #[error(
        "from {start}, {} past the edge of 64 bits, and values end at 2^64-1",
        cost.map_or("the cheapest route may lead".into(), |cost| format!("the least cost is {cost}, but that route leads"))
    )]
    PastTheEdge { start: u64, cost: Option<crate::Cost> },
    /// Greedy has no move left, or is going round in a circle. There may or may not be a route.
    #[error("{strategy} is stuck at {at}, short of the goal")]
    Stuck { strategy: String, at: u64 },
    /// Plain recursion would take too long. `calls` is a number in words, such as "about 10^40".
    #[error("{strategy} would need {calls} calls, and makes at most {} million", limit / 1_000_000)]
    TooManyCalls { strategy: String, calls: String, limit: u64 },
    /// Plain recursion would go too deep.
    #[error("{strategy} would call over {limit} different values, which is its limit")]
    TooManyValues { strategy: String, limit: u64 },
    /// A strategy is at fault: it gave a cost, and then no route.
    #[error("the strategy has a cost for {n}, but no route")]
    NoPath { n: u64 },
    /// A strategy is at fault: a comparison saw it panic, or give an answer that does not hold.
    #[error("{strategy} is wrong: {fault}")]
    Faulty { strategy: String, fault: String },
    /// The cheapest routes are too long, or spread too wide, to be counted.
    #[error(
        "the cheapest routes pass over {limit} different values, which is the limit for a count"
    )]
    TooManyToCount { limit: u64 },
}
