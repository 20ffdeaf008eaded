//! What a verification found.

use makeone_core::{Action, Cost, Error, PricedMove, Route};

/// The result of a run that checked something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// What a pass rests on, or would have rested on if there is a failure.
    pub basis: Basis,
    /// Each strategy, in the order given.
    pub strategies: Vec<Coverage>,
    /// The failure at the least N, if there is one.
    pub failure: Option<Failure>,
}

impl Report {
    /// False if the reference was the only strategy to answer, and so was compared only with itself.
    pub fn is_independent(&self) -> bool {
        let Basis::CrossCheck(reference) = &self.basis else { return true };
        self.strategies.iter().any(|entry| entry.skipped.is_none() && entry.name != *reference)
    }

    /// Whether nothing failed, and something shows the routes to be the cheapest.
    pub fn has_passed(&self) -> bool {
        self.failure.is_none() && self.is_independent()
    }
}

/// What a pass rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The range holds every value that a route from it may pass.
    Proof,
    /// Agreement with the named reference strategy.
    CrossCheck(String),
}

/// How much of the range one strategy was checked on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// The strategy's name.
    pub name: String,
    /// How many N were checked, from the first on: all, or up to the failure, or until it stopped.
    pub checked: u64,
    /// Why the rest was skipped: it could not be prepared for the range, or met a limit on the way.
    pub skipped: Option<Error>,
}

/// A wrong answer, or a panic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{strategy} fails at {n}: {fault}")]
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
    #[error("it takes {} steps ({path}), but the fewest is {fewest}", path.steps())]
    NotFewest { path: Route, fewest: Cost },
    #[error(
        "its path {path} is optimal, but {earlier} comes first \
         (ties go to subtraction, then to the smaller divisor; \
         a strategy that breaks them otherwise says so with Info::any_optimal_path)"
    )]
    NotFirst { path: Route, earlier: Route },
    #[error("its move {action:#} from {from} leaves the bounds")]
    LeavesBounds { from: u64, action: Action },
    #[error("it prices {:#} at {}, but that costs {cost}", claimed.action, claimed.cost)]
    WrongPrice { claimed: PricedMove, cost: u64 },
    #[error("asked for the cost it gives {}, but its route gives {}", word(*claimed), word(*actual))]
    CostMismatch { claimed: Option<Cost>, actual: Option<Cost> },
    #[error(
        "its route {route} (by {}) costs {}, but {cheaper} (by {}) costs {}",
        route.moves_in_words(), route.cost(), cheaper.moves_in_words(), cheaper.cost()
    )]
    NotCheapest { route: Route, cheaper: Route },
    #[error("asked by `find` it gives {}, but prepared for the range it gives {}", word(*alone), word(*in_range))]
    FindDiffers { alone: Option<Cost>, in_range: Option<Cost> },
    #[error("it answers differently when it reports its work")]
    ReportingChangesIt,
    #[error("it finds no route, but {route} is one")]
    MissedRoute { route: Route },
    #[error("it panicked: {message}")]
    Panicked { message: String },
}

fn word(cost: Option<Cost>) -> String {
    cost.map_or("\"unreachable\"".into(), |cost| cost.to_string())
}

/// Why nothing was verified.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    /// The range is bad, or a strategy that may not be skipped cannot be prepared for it.
    #[error(transparent)]
    Core(#[from] Error),
    /// No strategy was given, or all were skipped.
    #[error("nothing was checked: no strategy reaches this range")]
    NothingChecked,
    /// A window needs a [reference](crate::Verifier::reference), and none was given, or an inexact
    /// one. The range that needs none is [`values_on_the_way`](makeone_core::Puzzle::values_on_the_way);
    /// where moves lead both ways, give the puzzle bounds to make it small.
    #[error(
        "a range that leaves out values on the way to the goal needs an exact reference strategy"
    )]
    NoReference,
}
