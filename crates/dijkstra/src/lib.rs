//! Dijkstra's algorithm: any moves, at any costs.
//!
//! ```
//! # use std::cmp::Reverse;
//! # use std::collections::{BinaryHeap, HashSet};
//! # use makeone_core::{Puzzle, Strategy};
//! // The classic moves, where −1 costs 1, ÷2 costs 3 and ÷3 costs 5.
//! fn cheapest(start: u64) -> u128 {
//!     let mut queue = BinaryHeap::from([Reverse((0, start))]);
//!     let mut settled = HashSet::new();
//!     loop {
//!         let Reverse((cost, n)) = queue.pop().unwrap();
//!         if n == 1 { return cost; }
//!         if !settled.insert(n) { continue; }
//!         queue.push(Reverse((cost + 1, n - 1)));
//!         if n % 2 == 0 { queue.push(Reverse((cost + 3, n / 2))); }
//!         if n % 3 == 0 { queue.push(Reverse((cost + 5, n / 3))); }
//!     }
//! }
//!
//! // The strategy gives the same costs.
//! let puzzle = Puzzle::parse("-1, /2:3, /3:5", 1)?;
//! for n in [1, 10, 642, 1_000_000] {
//!     let route = makeone_dijkstra::Dijkstra.solve_puzzle(&puzzle, n)?;
//!     assert_eq!(route.map(|route| route.cost()), Some(cheapest(n)));
//! }
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! It is breadth-first search with a queue that hands out the cheapest arrival, not the oldest. No
//! move costs less than nothing, so when a value leaves the queue no cheaper way to it can turn up.

/// Settles the values, cheapest first, until the goal's turn comes, and says whether it did.
fn search(
    start: u64,
    puzzle: &Puzzle,
    best: &mut BestWays,
    queue: &mut Queue,
    observer: &mut impl Observer,
) -> Result<bool, Error> {
    queue.push(0, start, 0);

    while let Some((cost_so_far, n)) = queue.pop_cheapest() {
        if cost_so_far > best.cost_to(n) {
            // A cheaper way to n was found after this one joined the queue.
            continue;
        }
        observer.note(Work::Enter { n });
        if n == puzzle.goal() {
            return Ok(true);
        }
        best.make_room(queue, puzzle)?;

        for hop in puzzle.moves_from(n) {
            let cost = cost_so_far + hop.cost;
            let cheaper = best.keep_if_cheaper(hop.next, cost, n);
            observer.note(Work::Relax { n, hop, cost, cheaper });
            if cheaper {
                queue.push(cost, hop.next, hop.cost);
            }
        }
    }
    Ok(false)
}

/// Follows the parents from the goal back to `start`, then turns them round.
fn retrace(start: u64, puzzle: &Puzzle, best: &BestWays, observer: &mut impl Observer) -> Route {
    let mut values = Vec::new();
    let mut next = puzzle.goal();
    while next != start {
        let n = best.parent_of(next);
        observer.note(Work::Follow { n, next });
        values.push(next);
        next = n;
    }
    values.reverse();
    puzzle.route_through(start, values)
}

mod best_ways;
mod queue;
mod strategy;

use best_ways::BestWays;
use makeone_core::{Error, Observer, Puzzle, Route, Work};
use queue::Queue;
pub use strategy::Dijkstra;
