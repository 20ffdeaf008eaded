//! One start and one goal, and the answer.

use makeone_core::{Error, Puzzle, Route, Strategy};
use makeone_lattice::Lattice;

/// What one question asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The moves, the goal and the bounds.
    pub puzzle: Puzzle,
    /// The value to start from.
    pub start: u64,
}

impl Question {
    /// A cheapest route, or None if the goal is unreachable.
    pub fn solve(&self) -> Result<Option<Route>, Error> {
        Ok(makeone_auto::route(&self.puzzle, self.start)?.1)
    }

    /// The same, but a search gives up after so many `states`.
    pub(crate) fn solve_within(&self, states: usize) -> Result<Option<Route>, Error> {
        Self { puzzle: self.puzzle.clone().giving_up_after(states), start: self.start }.solve()
    }

    /// Whether the answer needs a search, whose work grows with the numbers.
    pub(crate) fn needs_a_search(&self) -> bool {
        Lattice.accepts(&self.puzzle).is_err()
    }
}
