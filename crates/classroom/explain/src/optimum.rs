//! The right answer, against which greedy and the game are held.

use makeone_core::{Error, Puzzle, Route, Strategy};

use crate::leg::Number;

/// A few milliseconds of searching. A lesson asks many times, and the reader is waiting.
pub(crate) const MOST_STATES: usize = 20_000;
/// How far to either side of the start a loss is looked for.
const FARTHEST_LOSS: u64 = 100;

pub(crate) enum Optimum {
    Found(Route),
    Unreachable,
    /// The search gave up, or met the edge of 64 bits.
    Unknown,
}

impl Optimum {
    pub(crate) fn of(puzzle: &Puzzle, start: u64) -> Self {
        match makeone_auto::route(&puzzle.clone().giving_up_after(MOST_STATES), start) {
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

/// The nearest other start from which `inexact` pays too much, or gets stuck though there is a route.
pub(crate) fn nearest_loss(inexact: &dyn Strategy, puzzle: &Puzzle, start: u64) -> Option<Number> {
    let to_either_side = |distance| [start.checked_sub(distance), start.checked_add(distance)];
    let nearby = (1..=FARTHEST_LOSS).flat_map(to_either_side).flatten();
    for n in nearby.filter(|n| puzzle.bounds().contains(n)) {
        let best = match Optimum::of(puzzle, n) {
            Optimum::Found(route) => route.cost(),
            Optimum::Unreachable => continue,
            Optimum::Unknown => return None,
        };
        match inexact.solve_puzzle(&puzzle.clone().giving_up_after(MOST_STATES), n) {
            Ok(Some(route)) if route.cost() == best => {}
            Ok(_) | Err(Error::Stuck { .. }) => return Some(n.into()),
            Err(_) => return None,
        }
    }
    None
}
