//! Dijkstra's algorithm: any moves, at any costs.
//!
//! - **Idea:** search as BFS does, but let a heap hand out the cheapest arrival, not the oldest. No
//!   move costs less than nothing, so no cheaper way to that value can turn up later.
//! - **Needs:** nothing.
//! - **Cost:** the values of BFS, O(log³ N) under the classic rules, and a heap's upkeep for each.
//! - **Tested:** by the verifier on every N up to a million, and against Bellman-Ford.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_dijkstra::Dijkstra.solve_puzzle(&Puzzle::parse("-1, /2, /3:5", 1)?, 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 5 → 4 → 2 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/4-rules.md`][guide].
//!
//! [guide]: ../../../docs/guide/4-rules.md

mod heap;

use heap::Heap;
use makeone_core::support::{Ways, likely_states};
use makeone_core::{Algorithm, Cost, Error, Info, Observer, Puzzle, Route, Work};

/// Dijkstra's algorithm from N. It takes every puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dijkstra;

impl Algorithm for Dijkstra {
    fn about(&self) -> Info {
        let idea = "Search outward from N, cheapest arrival first, until the goal's turn comes.";
        Info::new("dijkstra", idea, "O(log³ N)", "O(log³ N)")
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let goal = puzzle.goal();
        let mut best = Ways::<Cost>::new("dijkstra", start, likely_states(start));
        let mut heap = Heap::new(likely_states(start));
        heap.push(0, start);

        while let Some((cost_so_far, n)) = heap.pop_cheapest() {
            if best.knows_cheaper(n, cost_so_far) {
                // A cheaper way to n was found after this one joined the heap.
                continue;
            }
            observer.note(Work::Enter { n });
            if n == goal {
                break;
            }
            best.make_room_or_give_up(puzzle, |more| heap.try_reserve(more))?;

            for hop in puzzle.moves_from(n) {
                let cost = cost_so_far + hop.cost;
                let cheaper = best.keep_if_cheaper(hop.next, n, cost);
                observer.note(Work::Relax { n, hop, cost, cheaper });
                if cheaper {
                    heap.push(cost, hop.next);
                }
            }
        }

        observer.note(Work::Hold { bytes: best.bytes() + heap.bytes() });
        Ok(best.knows(goal).then(|| best.retrace(puzzle, goal, observer)))
    }
}
