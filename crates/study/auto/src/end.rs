//! Dijkstra's algorithm from one end of a route, a value at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use makeone_core::support::Ways;
use makeone_core::{Cost, Error, Puzzle};

pub(crate) const NAME: &str = "auto";

pub(crate) struct End {
    pub(crate) ways: Ways<Cost>,
    heap: BinaryHeap<Reverse<(Cost, u64)>>,
    is_backward: bool,
    /// It leaves out all other values.
    useful: RangeInclusive<u64>,
}

impl End {
    pub(crate) fn forward_from(start: u64) -> Self {
        Self::new(start, false, 0..=u64::MAX, 0)
    }

    /// A search along the moves *into* each value, with room for so many `values`.
    pub(crate) fn backward_from(goal: u64, useful: RangeInclusive<u64>, values: usize) -> Self {
        Self::new(goal, true, useful, values)
    }

    fn new(origin: u64, is_backward: bool, useful: RangeInclusive<u64>, values: usize) -> Self {
        let heap = BinaryHeap::from([Reverse((0, origin))]);
        Self { ways: Ways::new(NAME, origin, values), heap, is_backward, useful }
    }

    /// What is not yet settled costs at least this. None once the end has run dry.
    pub(crate) fn next_cost(&self) -> Option<Cost> {
        self.heap.peek().map(|Reverse((cost, _))| *cost)
    }

    /// Takes the cheapest arrival. Unless that has been beaten, it settles the value and returns it.
    pub(crate) fn advance(&mut self, puzzle: &Puzzle) -> Result<Option<(u64, Cost)>, Error> {
        self.ways.make_room_or_give_up(puzzle, |more| self.heap.try_reserve(more))?;
        let Some(Reverse((cost, n))) = self.heap.pop() else { return Ok(None) };
        if self.ways.knows_cheaper(n, cost) {
            return Ok(None);
        }
        let mut arrive = |value: u64, price: Cost| {
            if self.useful.contains(&value) && self.ways.keep_if_cheaper(value, n, cost + price) {
                self.heap.push(Reverse((cost + price, value)));
            }
        };
        if self.is_backward {
            puzzle
                .moves_into_from(n, self.useful.clone())
                .for_each(|(from, hop)| arrive(from, hop.cost));
        } else {
            puzzle.moves_from(n).for_each(|hop| arrive(hop.next, hop.cost));
        }
        Ok(Some((n, cost)))
    }
}
