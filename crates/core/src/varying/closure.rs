//! A puzzle whose moves come from its author's own function.

use std::fmt;
use std::sync::Arc;

use super::{Hops, MOST_MOVES_AT_A_VALUE, Varying};
use crate::support::allowance::run_out;
use crate::{Action, Error, Hop, Puzzle};

/// Which way the moves of a closure lead. A table or a recursion needs them all to lead one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Every move leads to a smaller value.
    Down,
    /// Every move leads to a larger value.
    Up,
    /// A move may lead either way.
    BothWays,
}

/// Given a value, and the lowest and the highest on which its moves may land.
type Function = dyn Fn(u64, u64, u64) -> Hops<'static> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Successors {
    pub(crate) function: Arc<Function>,
    pub(crate) direction: Direction,
    pub(crate) has_costs: bool,
}

impl Puzzle {
    /// The puzzle in which a move leads from `n` to each of `successors(n)`, at a cost of 1.
    ///
    /// The closure must give the same values each time. It is never called for the goal, nor for a
    /// value that has passed it. A move against the `direction` is an error, which names the value.
    /// A route names each move by how far it leads, as in `−7`.
    ///
    /// ```
    /// use makeone_core::{Direction, Puzzle};
    ///
    /// // Subtract 1, or the number of ones in binary.
    /// let ones = |n: u64| [n - 1, n - u64::from(n.count_ones())];
    /// let puzzle = Puzzle::from_successors(0, Direction::Down, ones);
    /// assert!(puzzle.moves_from(7).map(|hop| hop.next).eq([6, 4]));
    /// ```
    pub fn from_successors<I: IntoIterator<Item = u64, IntoIter: 'static>>(
        goal: u64,
        direction: Direction,
        successors: impl Fn(u64) -> I + Send + Sync + 'static,
    ) -> Self {
        let priced = move |n| successors(n).into_iter().map(|next| (next, 1));
        let successors = Successors { has_costs: false, ..Successors::new(direction, priced) };
        Self::assemble(Vec::new(), Some(Varying::Closure(successors)), goal)
    }

    /// The same, where the closure gives each successor with the cost of the move to it.
    pub fn from_successors_with_costs<I: IntoIterator<Item = (u64, u64), IntoIter: 'static>>(
        goal: u64,
        direction: Direction,
        successors: impl Fn(u64) -> I + Send + Sync + 'static,
    ) -> Self {
        let successors = Successors::new(direction, successors);
        Self::assemble(Vec::new(), Some(Varying::Closure(successors)), goal)
    }
}

impl Successors {
    fn new<I: IntoIterator<Item = (u64, u64), IntoIter: 'static>>(
        direction: Direction,
        successors: impl Fn(u64) -> I + Send + Sync + 'static,
    ) -> Self {
        let function = move |n, low, high| -> Hops<'static> {
            let counted = successors(n).into_iter().take(MOST_MOVES_AT_A_VALUE + 1).enumerate();
            let legal = counted.filter(move |&(index, (next, _))| {
                if index == MOST_MOVES_AT_A_VALUE {
                    run_out(Error::TooManyMoves { at: n });
                }
                is_a_move(n, next, direction) && (low..=high).contains(&next)
            });
            Hops::of(legal.map(move |(_, (next, cost))| {
                let action =
                    if next < n { Action::Subtract(n - next) } else { Action::Add(next - n) };
                Hop { action, cost: cost.into(), next }
            }))
        };
        Self { function: Arc::new(function), direction, has_costs: true }
    }
}

/// Staying at `n` is no move, and going against the `direction` is an error.
#[inline]
fn is_a_move(n: u64, next: u64, direction: Direction) -> bool {
    let is_wrong_way = match direction {
        Direction::Down => next > n,
        Direction::Up => next < n,
        Direction::BothWays => false,
    };
    if is_wrong_way {
        run_out(Error::WrongWay { n, next });
    }
    next != n && !is_wrong_way
}

impl fmt::Debug for Successors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Successors").field("direction", &self.direction).finish_non_exhaustive()
    }
}

/// Closures cannot be compared, so a puzzle equals only its own clones.
impl PartialEq for Successors {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.function, &other.function)
    }
}

impl Eq for Successors {}
