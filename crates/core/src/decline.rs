//! Why a strategy does not take a puzzle.

use crate::{Action, MoveKind, Rule};

/// Why a strategy does not take a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Decline {
    #[error(
        "it is built on the classic kind of rules: −1 and 1 to 6 divisors from 2 to 20, at a cost \
         of 1 each, with a goal of 0 or 1 and no bounds"
    )]
    NotClassic,
    #[error("{up:#} and {down:#} can make a cycle, so there is no order to fill the table in")]
    NoOrder { up: Action, down: Action },
    #[error("{up:#} and {down:#} can make a cycle, so the recursion might never end")]
    Endless { up: Action, down: Action },
    #[error(
        "{:#} costs {} but {:#} costs {}, so the first arrival need not be the cheapest",
        cheap.kind, cheap.cost, dear.kind, dear.cost
    )]
    UnequalCosts { cheap: Rule, dear: Rule },
    #[error("{up:#} and {down:#} scale opposite ways, so there is no end to shrink from")]
    MixedScalings { up: Action, down: Action },
    /// The reason of a strategy from outside this workspace.
    #[error("{0}")]
    Other(String),
    #[error("{up:#} leads up and {down:#} leads down, but it needs all moves to lead one way")]
    BothWays { up: MoveKind, down: MoveKind },
    #[error(
        "{:#} costs {} but {:#} costs {}, and its queue has only one end for moves that are not free",
        cheap.kind, cheap.cost, dear.kind, dear.cost
    )]
    SeveralPrices { cheap: Rule, dear: Rule },
    #[error("it works by the algebra of fixed moves, and what {moves} does depends on the value")]
    NotFixed { moves: String },
    #[error("it searches from the goal, and a closure does not say which moves lead into a value")]
    NoWayBack,
    #[error(
        "it searches from the goal, and with no upper bound {kind:#} has no ceiling to be undone to"
    )]
    NoCeiling { kind: MoveKind },
    #[error("the closure may lead both ways, but it needs all moves to lead one way")]
    ClosureLeadsBothWays,
    #[error(
        "the closure's moves may differ in cost, so the first arrival need not be the cheapest"
    )]
    ClosureHasCosts,
}
