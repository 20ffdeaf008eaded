//! A priority queue for a search whose moves have only a few different prices.
//!
//! Values are settled in order of cost, so the arrivals by moves of one price are made in order of
//! cost too. Each price therefore gets a plain first-in, first-out line, and the cheapest arrival
//! is at the front of one of them. With a single price this is exactly the queue of BFS.

use std::collections::{TryReserveError, VecDeque};

use makeone_core::{Cost, Puzzle};

struct Line {
    price: Cost,
    /// Each arrival's cost from the start, and its value.
    arrivals: VecDeque<(Cost, u64)>,
}

pub(crate) struct Queue {
    lines: Vec<Line>,
}

impl Queue {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let mut prices: Vec<Cost> = puzzle.moves().iter().map(|via| via.cost.into()).collect();
        prices.sort_unstable();
        prices.dedup();
        // The start needs a line even if there is no move.
        if prices.is_empty() {
            prices.push(0);
        }
        let line = |price| Line { price, arrivals: VecDeque::with_capacity(64) };
        Self { lines: prices.into_iter().map(line).collect() }
    }

    /// Adds an arrival at `value`, at `cost` in all, whose last move cost `price`.
    #[inline]
    pub(crate) fn push(&mut self, cost: Cost, value: u64, price: Cost) {
        if let Some(line) = self.lines.iter_mut().find(|line| line.price >= price) {
            line.arrivals.push_back((cost, value));
        }
    }

    #[inline]
    pub(crate) fn pop_cheapest(&mut self) -> Option<(Cost, u64)> {
        let cost_at_front = |line: &Line| line.arrivals.front().map_or(Cost::MAX, |front| front.0);
        self.lines.iter_mut().min_by_key(|line| cost_at_front(line))?.arrivals.pop_front()
    }

    #[inline]
    pub(crate) fn try_reserve(&mut self, arrivals: usize) -> Result<(), TryReserveError> {
        self.lines.iter_mut().try_for_each(|line| line.arrivals.try_reserve(arrivals))
    }

    pub(crate) fn bytes(&self) -> usize {
        let room: usize = self.lines.iter().map(|line| line.arrivals.capacity()).sum();
        room * size_of::<(Cost, u64)>()
    }
}
