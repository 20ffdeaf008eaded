//! The right answer, against which greedy and the game are held.

use makeone_core::{Action, Error, Puzzle, Route, Strategy};

use crate::LARGEST_N;
use crate::leg::Number;

/// A few milliseconds of searching. A lesson asks many times, and the reader is waiting.
pub(crate) const MAX_STATES: usize = 20_000;

pub(crate) enum Optimum {
    Found(Route),
    Unreachable,
    /// The search gave up, or met the edge of 64 bits.
    Unknown,
}

impl Optimum {
    pub(crate) fn of(puzzle: &Puzzle, start: u64) -> Self {
        match makeone_auto::route(&puzzle.clone().giving_up_after(MAX_STATES), start) {
            // The page calls this the best, so it must be so among all whole numbers.
            Ok((_, Some(route))) if puzzle.holds_only_within_64_bits(start, Some(route.cost())) => {
                Self::Unknown
            }
            Ok((_, None)) if puzzle.is_cut_at_64_bits() => Self::Unknown,
            Ok((_, Some(route))) => Self::Found(route),
            Ok((_, None)) => Self::Unreachable,
            Err(_) => Self::Unknown,
        }
    }

    pub(crate) fn route(&self) -> Option<&Route> {
        match self {
            Self::Found(route) => Some(route),
            _ => None,
        }
    }
}

/// The start nearest the goal, other than `start`, from which `inexact` pays too much, or gets stuck
/// though there is a route. As for the prover, divisions are judged from the goal upward.
/// If there is none, the error says on how many starts it held.
pub(crate) fn least_loss(
    inexact: &dyn Strategy,
    puzzle: &Puzzle,
    start: u64,
) -> Result<Number, usize> {
    let goal = puzzle.goal();
    let divides = puzzle.moves().iter().any(|via| matches!(via.action, Action::Divide(_)));
    let looks_below = !puzzle.leads_down() || (start < goal && !divides);
    let at = |distance| {
        if looks_below { goal.checked_sub(distance) } else { goal.checked_add(distance) }
    };
    let starts = (1..=LARGEST_N).filter_map(at).filter(|n| puzzle.bounds().contains(n));
    for n in starts.clone().filter(|n| *n != start) {
        let best = match Optimum::of(puzzle, n) {
            Optimum::Found(route) => route.cost(),
            Optimum::Unreachable => continue,
            Optimum::Unknown => return Err(0),
        };
        match inexact.solve_puzzle(&puzzle.clone().giving_up_after(MAX_STATES), n) {
            Ok(Some(route)) if route.cost() == best => {}
            Ok(_) | Err(Error::Stuck { .. }) => return Ok(n.into()),
            Err(_) => return Err(0),
        }
    }
    Err(starts.count())
}
