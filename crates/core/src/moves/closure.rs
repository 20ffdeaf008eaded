//! A puzzle whose moves come from its author's own function.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Moves, Progression};
use crate::{Action, Hop, Puzzle};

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

/// Writes as many successors as fit, with their costs, and says how many there are in all.
type Function = dyn Fn(u64, &mut [(u64, u64)]) -> usize + Send + Sync;

/// The author's function, and what they say of it.
#[derive(Clone)]
pub(crate) struct Successors {
    function: Arc<Function>,
    pub(crate) direction: Direction,
    pub(crate) has_costs: bool,
    /// The puzzle whose moves it undoes, if it was made from one.
    pub(crate) reverse_of: Option<Arc<Puzzle>>,
}

impl Puzzle {
    /// The puzzle in which a move leads from `n` to each of `successors(n)`, at a cost of 1.
    ///
    /// The closure must give the same finite list each time. It is never called for the goal, nor for
    /// a value that has passed it. A strategy that relies on the `direction` reports a move against it
    /// as an error. A route names each move by how far it leads, as in `−7`.
    ///
    /// ```
    /// use makeone_core::{Direction, Puzzle};
    ///
    /// // Subtract 1, or the number of ones in binary.
    /// let ones = |n: u64| [n - 1, n - u64::from(n.count_ones())];
    /// let puzzle = Puzzle::from_successors(0, Direction::Down, ones);
    /// assert!(puzzle.moves_from(7).map(|hop| hop.next).eq([6, 4]));
    /// ```
    pub fn from_successors<I: IntoIterator<Item = u64>>(
        goal: u64,
        direction: Direction,
        successors: impl Fn(u64) -> I + Send + Sync + 'static,
    ) -> Self {
        let priced = move |n| successors(n).into_iter().map(|next| (next, 1));
        let successors = Successors { has_costs: false, ..Successors::new(direction, priced) };
        Self::assemble(Vec::new(), Some(successors), goal)
    }

    /// The puzzle whose closure gives each successor with the cost of the move to it.
    pub fn from_successors_with_costs<I: IntoIterator<Item = (u64, u64)>>(
        goal: u64,
        direction: Direction,
        successors: impl Fn(u64) -> I + Send + Sync + 'static,
    ) -> Self {
        Self::assemble(Vec::new(), Some(Successors::new(direction, successors)), goal)
    }
}

impl Successors {
    fn new<I: IntoIterator<Item = (u64, u64)>>(
        direction: Direction,
        successors: impl Fn(u64) -> I + Send + Sync + 'static,
    ) -> Self {
        let function = move |n, list: &mut [(u64, u64)]| {
            let mut count = 0;
            for successor in successors(n) {
                if let Some(place) = list.get_mut(count) {
                    *place = successor;
                }
                count += 1;
            }
            count
        };
        Self { function: Arc::new(function), direction, has_costs: true, reverse_of: None }
    }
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

/// The moves of a closure that lead from one of `sources` to one of `landings`.
#[derive(Debug)]
pub struct ClosureMoves {
    successors: Successors,
    goal: u64,
    sources: Progression,
    landings: Progression,
}

impl ClosureMoves {
    pub(super) fn new(
        successors: Successors,
        puzzle: &Puzzle,
        landings: &RangeInclusive<u64>,
    ) -> Self {
        let sources = Progression::from(&puzzle.feasible_range());
        Self { successors, goal: puzzle.goal(), sources, landings: landings.into() }
    }

    #[inline(never)]
    fn long_list(&self, n: u64, count: usize) -> Box<[(u64, u64)]> {
        let mut list = vec![(n, 0); count];
        (self.successors.function)(n, &mut list);
        list.into()
    }
}

impl Moves for ClosureMoves {
    #[inline(always)]
    fn try_each<E>(&self, n: u64, mut visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        if n == self.goal || self.sources.offset_of(n).is_none() {
            return Ok(());
        }
        // A short list stays off the heap. A long one is asked for again.
        let mut short = [(0, 0); 6];
        let count = (self.successors.function)(n, &mut short);
        let long = (count > short.len()).then(|| self.long_list(n, count));
        for &(next, cost) in long.as_deref().unwrap_or_else(|| &short[..count]) {
            if next != n && self.landings.offset_of(next).is_some() {
                visit(Hop { action: Action::between(n, next), cost: cost.into(), next })?;
            }
        }
        Ok(())
    }

    #[inline]
    fn is_in_order(&self, n: u64, next: u64) -> bool {
        self.successors.direction != if next > n { Direction::Down } else { Direction::Up }
    }
}
