//! Plain recursion with no cache: the reason that dynamic programming exists.
//!
//! - **Idea:** the cost from `n` is the least, over its moves, of the move plus the cost from there.
//! - **Needs:** moves that all lead one way, at any costs.
//! - **Cost:** 47 calls for 10, 58,140 for 100, and 15 billion for 1,000. That grows faster than any
//!   power of N, though not exponentially. It refuses at once what would take more than seconds.
//! - **Tested:** against those counts, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_naive::Naive.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/1-recursion.md`][guide].
//!
//! [guide]: ../../../docs/guide/1-recursion.md

mod calls;

use std::ops::RangeInclusive;

pub use calls::Calls;
use calls::{NAME, depth_if_affordable};
use makeone_core::support::{watched, with_stack_for};
use makeone_core::{
    Algorithm, Cost, Decline, Error, INFINITE, Info, Observer, Puzzle, Route, Router, Silent, Work,
};

/// The least cost from `n` to the goal. `choices` is told the best move of each call.
fn cheapest(n: u64, puzzle: &Puzzle, choices: &mut Choices, observer: &mut impl Observer) -> Cost {
    observer.note(Work::Enter { n });
    let mut best = if n == puzzle.goal() { 0 } else { INFINITE };
    let mut best_next = n;

    for hop in puzzle.moves_from(n) {
        let cost = hop.cost + cheapest(hop.next, puzzle, choices, observer);
        observer.note(Work::Weigh { n, hop, cost });
        // Strictly less, so that a tie keeps the earlier move.
        if cost < best {
            best = cost;
            best_next = hop.next;
        }
    }

    // This is only for spelling the route afterwards. To read it here would be memoization.
    choices.insert(n, best_next);
    observer.note(Work::Return { n, cost: best });
    best
}

/// For each value, where its best move leads.
type Choices = rustc_hash::FxHashMap<u64, u64>;

/// Plain recursion with no cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct Naive;

impl Algorithm for Naive {
    fn about(&self) -> Info {
        let idea = "Recurse on every move, and remember nothing.";
        Info::new(NAME, idea, "more than any power of N", "O(N)").recursive().for_small_n()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_an_end()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let depth = depth_if_affordable(puzzle, start)?;
        let mut choices = Choices::default();
        let cost = with_stack_for(depth, || cheapest(start, puzzle, &mut choices, observer))?;
        observer.note(Work::Hold { bytes: choices.capacity() * size_of::<(u64, u64)>() });
        if cost >= INFINITE {
            return Ok(None);
        }

        let mut values = Vec::new();
        let mut n = start;
        while n != puzzle.goal() {
            let next = choices[&n];
            observer.note(Work::Follow { n, next });
            values.push(next);
            n = next;
        }
        Ok(Some(puzzle.route_through(start, values)))
    }

    /// Refuses a range at once if it would refuse the farthest start, nearly always the dearest.
    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        depth_if_affordable(puzzle, *starts.start())?;
        depth_if_affordable(puzzle, *starts.end())?;
        let puzzle = puzzle.clone();
        Ok(Box::new(move |start| watched(&puzzle, || Self.find(&puzzle, start, &mut Silent))))
    }
}
