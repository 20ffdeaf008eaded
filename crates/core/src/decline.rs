//! What a strategy needs of a puzzle, and why.

use crate::{Action, PricedMove, Puzzle};

/// Why a strategy does not take a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Decline {
    #[error("it is built on the classic kind of rules: −1 and small divisors, at a cost of 1 each")]
    NotClassic,
    #[error("{up:#} and {down:#} can make a cycle, so there is no order to fill the table in")]
    NoOrder { up: Action, down: Action },
    #[error("{up:#} and {down:#} can make a cycle, so the recursion would never end")]
    Endless { up: Action, down: Action },
    #[error(
        "{:#} costs {} but {:#} costs {}, so the first arrival need not be the cheapest",
        cheap.action, cheap.cost, dear.action, dear.cost
    )]
    UnequalCosts { cheap: PricedMove, dear: PricedMove },
    #[error("{up:#} and {down:#} scale opposite ways, so there is no end to shrink from")]
    MixedScalings { up: Action, down: Action },
    #[error(
        "{one:#} and {other:#} differ in size, so there is no single walk to the next multiple"
    )]
    StepSizes { one: Action, other: Action },
    /// The reason of a strategy from outside this workspace.
    #[error("{0}")]
    Other(String),
}

impl Puzzle {
    /// A table needs an order in which every cell comes after those that it reads.
    pub fn needs_an_order(&self) -> Result<(), Decline> {
        self.opposite_moves().map_or(Ok(()), |(up, down)| Err(Decline::NoOrder { up, down }))
    }

    /// A recursion needs every call to be nearer to the goal than its caller.
    pub fn needs_an_end(&self) -> Result<(), Decline> {
        self.opposite_moves().map_or(Ok(()), |(up, down)| Err(Decline::Endless { up, down }))
    }

    /// A search by levels needs the fewest moves to be the cheapest.
    pub fn needs_one_cost(&self) -> Result<(), Decline> {
        let moves = || self.moves().iter().copied();
        match (moves().min_by_key(|via| via.cost), moves().rev().max_by_key(|via| via.cost)) {
            (Some(cheap), Some(dear)) if cheap.cost < dear.cost => {
                Err(Decline::UnequalCosts { cheap, dear })
            }
            _ => Ok(()),
        }
    }

    /// A move that leads up and one that leads down. Steps show a cycle best, so they come first.
    fn opposite_moves(&self) -> Option<(Action, Action)> {
        let leading = |up: bool| {
            let actions = self.moves().iter().map(|via| via.action);
            actions.filter(|action| action.leads_up() == up).min_by_key(|a| a.step().is_none())
        };
        leading(true).zip(leading(false))
    }
}
