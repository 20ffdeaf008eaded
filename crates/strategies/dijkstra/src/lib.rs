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
//! The guide builds it up step by step, in [`docs/guide/5-rules.md`][guide].
//!
//! [guide]: ../../../docs/guide/5-rules.md

mod heap;

use heap::Heap;
use makeone_core::support::{Cell, Width};
use makeone_core::{Algorithm, Error, Info, Moves, Observer, Puzzle, Route, Work, specialize};
use makeone_structures::Visited;

/// Visits the values cheapest first, until the goal's turn comes.
fn search<C: Cell>(
    puzzle: &Puzzle,
    start: u64,
    moves: &impl Moves,
    observer: &mut impl Observer,
) -> Result<Option<Route>, Error> {
    let goal = puzzle.goal();
    let mut visited = Visited::<C>::new("dijkstra", puzzle, start);
    let mut frontier = Heap::default();
    frontier.push(C::ZERO, start)?;

    while let Some((cost_so_far, n)) = frontier.pop_cheapest() {
        if visited.knows_cheaper(n, cost_so_far) {
            // A cheaper way to n was found after this one joined the heap.
            continue;
        }
        observer.note(Work::Enter { n });
        if n == goal {
            break;
        }
        moves.try_each(
            n,
            #[inline(always)]
            |hop| {
                let cost = cost_so_far + C::of(hop.cost);
                let cheaper = visited.relax(hop.next, n, cost)?;
                observer.note(Work::Relax { n, hop, cost: cost.cost(), cheaper });
                if cheaper { frontier.push(cost, hop.next) } else { Ok(()) }
            },
        )?;
    }

    observer.note(Work::Hold { bytes: visited.bytes() + frontier.bytes() });
    Ok(visited.contains(goal).then(|| visited.retrace(puzzle, goal, observer)))
}

fn find_route(
    puzzle: &Puzzle,
    start: u64,
    mut observer: &mut dyn Observer,
) -> Result<Option<Route>, Error> {
    // No way has more moves than the search has values.
    let max_moves = puzzle.max_states().min(u32::MAX as usize / 4) as u64;
    match Width::for_routes_of(puzzle, max_moves + 1) {
        Width::Bits8 | Width::Bits32 => {
            specialize!(puzzle, observer, |moves, observer| search::<u32>(
                puzzle, start, moves, observer
            ))
        }
        Width::Bits64 => {
            specialize!(puzzle, observer, |moves, observer| search::<u64>(
                puzzle, start, moves, observer
            ))
        }
        Width::Bits128 => search::<u128>(puzzle, start, puzzle, &mut observer),
    }
}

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
        find_route(puzzle, start, observer)
    }
}
