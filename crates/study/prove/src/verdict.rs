//! What the prover answers, and what it refuses.

use dashu_int::UBig;
use makeone_core::{Action, Cost, Error, PricedMove, Puzzle};
use makeone_greedy::PolicyError;

use crate::coins::Coins;
use crate::limits::Obstacle;
use crate::proof::Proof;
use crate::route::{BigRoute, Ending};

/// Whether a policy is optimal for every N from the goal up.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// It is: it pays the least wherever there is a route. The proof has been checked.
    Optimal(Proof),
    /// It is not. Both routes have been replayed.
    Loses(Counterexample),
    /// Neither could be shown.
    Undecided(Undecided),
}

/// A start from which the policy pays too much, or never reaches the goal although there is a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// The start.
    pub n: UBig,
    /// Whether it has been shown that the policy is optimal for every start from the goal to there.
    pub is_smallest: bool,
    /// The policy's moves.
    pub greedy: BigRoute,
    /// How they end.
    pub ending: Ending,
    /// A route that reaches the goal for less. It need not be the cheapest.
    pub better: BigRoute,
    pub(crate) claims: usize,
}

/// How far the prover looked, and why it stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undecided {
    /// The policy is optimal for every N from the goal up to this one.
    pub checked_to: UBig,
    /// Why there is no proof, in words.
    pub reason: String,
    pub(crate) claims: usize,
}

impl Verdict {
    /// How many claims the search made. It is 0 where trying the first starts was enough.
    pub fn claims(&self) -> usize {
        match self {
            Self::Optimal(proof) => proof.coins.as_ref().map_or(proof.claims.len(), Coins::amounts),
            Self::Loses(loss) => loss.claims,
            Self::Undecided(undecided) => undecided.claims,
        }
    }
}

impl Counterexample {
    /// What the policy pays, or None if it never reaches the goal.
    pub fn greedy_cost(&self) -> Option<Cost> {
        (self.ending == Ending::Goal).then(|| self.greedy.cost())
    }
}

/// Why a question is not one for the prover.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum ProveError {
    #[error("a proof speaks of all whole numbers, so it takes no upper bound")]
    UpperBound,
    #[error("a proof takes steps and divisions, but no move that multiplies, as {action:#} does")]
    Multiplies { action: Action, mirror: Option<Vec<PricedMove>> },
    #[error("a proof is about every N from the goal up, and no move leads down from those")]
    NoWayDown { mirror: Option<Vec<PricedMove>> },
    #[error(
        "finding a policy takes a table of optimal moves, and this puzzle's numbers are too large for one"
    )]
    TooLargeToTabulate,
    #[error(
        "a policy is looked for only among 1 to 32 fixed moves, which do not depend on the value"
    )]
    UnsuitedMoves,
    #[error(transparent)]
    Policy(#[from] PolicyError),
    #[error(transparent)]
    Strategy(#[from] Error),
}

impl ProveError {
    /// The moves that undo the puzzle's, if the prover takes those. A route from A to B by the one,
    /// read backward, is a route from B to A by the other.
    pub fn mirror(&self) -> Option<&[PricedMove]> {
        match self {
            Self::Multiplies { mirror, .. } | Self::NoWayDown { mirror } => mirror.as_deref(),
            _ => None,
        }
    }
}

/// Refuses a puzzle that the prover does not take.
pub(crate) fn check_puzzle(puzzle: &Puzzle) -> Result<(), ProveError> {
    let mut actions = puzzle.rules().iter().filter_map(|rule| rule.kind.action());
    if let Some(action) = actions.find(|it| it.leads_up() && it.step().is_none()) {
        Err(ProveError::Multiplies { action, mirror: mirror(puzzle) })
    } else if !puzzle.leads_down() {
        Err(ProveError::NoWayDown { mirror: mirror(puzzle) })
    } else if *puzzle.bounds().end() < u64::MAX {
        Err(ProveError::UpperBound)
    } else {
        Ok(())
    }
}

fn mirror(puzzle: &Puzzle) -> Option<Vec<PricedMove>> {
    let undone = |via: &PricedMove| {
        let action = match via.action {
            Action::Add(size) | Action::Multiply { by: 1, plus: size } => Action::Subtract(size),
            Action::Subtract(size) => Action::Add(size),
            Action::Multiply { by, plus: 0 } => Action::Divide(by),
            _ => return None,
        };
        Some(PricedMove::new(action, via.cost))
    };
    let moves = puzzle.needs_fixed_moves().ok()?.iter().map(undone);
    moves.collect::<Option<Vec<_>>>().filter(|moves| !moves.is_empty())
}

pub(crate) fn undecided(checked_to: UBig, obstacle: &Obstacle, claims: usize) -> Verdict {
    Verdict::Undecided(Undecided { checked_to, reason: obstacle.to_string(), claims })
}
