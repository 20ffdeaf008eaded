//! Dijkstra's algorithm from one end of a route, a value at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use makeone_core::{Cost, Error, Moves, Puzzle};
use makeone_structures::Visited;

pub(crate) const NAME: &str = "auto";

pub(crate) struct End {
    pub(crate) visited: Visited<Cost>,
    heap: BinaryHeap<Reverse<(Cost, u64)>>,
    is_backward: bool,
    /// It leaves out all other values.
    useful: RangeInclusive<u64>,
}

impl End {
    pub(crate) fn forward_from(puzzle: &Puzzle, start: u64) -> Self {
        Self::new(puzzle, start, false, puzzle.values_on_the_way(&(start..=start)))
    }

    /// A search from the goal along the moves *into* each of the `useful` values.
    pub(crate) fn backward(puzzle: &Puzzle, useful: RangeInclusive<u64>) -> Self {
        Self::new(puzzle, puzzle.goal(), true, useful)
    }

    fn new(puzzle: &Puzzle, origin: u64, is_backward: bool, useful: RangeInclusive<u64>) -> Self {
        let heap = BinaryHeap::from([Reverse((0, origin))]);
        let visited = Visited::among(NAME, puzzle.max_states(), origin, useful.clone());
        Self { visited, heap, is_backward, useful }
    }

    /// What is not yet settled costs at least this. None once the end has run dry.
    pub(crate) fn next_cost(&self) -> Option<Cost> {
        self.heap.peek().map(|Reverse((cost, _))| *cost)
    }

    /// Takes the cheapest arrival. Unless that has been beaten, it settles the value and returns it.
    pub(crate) fn advance(&mut self, puzzle: &Puzzle) -> Result<Option<(u64, Cost)>, Error> {
        let Some(Reverse((cost, n))) = self.heap.pop() else { return Ok(None) };
        if self.visited.knows_cheaper(n, cost) {
            return Ok(None);
        }
        let mut arrive = |value: u64, price: Cost| {
            if self.useful.contains(&value) && self.visited.relax(value, n, cost + price)? {
                self.heap.try_reserve(1)?;
                self.heap.push(Reverse((cost + price, value)));
            }
            Ok(())
        };
        let listed = if self.is_backward {
            puzzle.check_moves_into(n, *self.useful.end()).and_then(|()| {
                puzzle.try_each_into(n, &self.useful, |from, hop| arrive(from, hop.cost))
            })
        } else {
            puzzle.try_each(n, |hop| arrive(hop.next, hop.cost))
        };
        // A value whose moves were cut short is not settled, so it goes back into the place that it left.
        listed.inspect_err(|_| self.heap.push(Reverse((cost, n))))?;
        Ok(Some((n, cost)))
    }
}
