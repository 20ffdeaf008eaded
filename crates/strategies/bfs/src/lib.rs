//! Breadth-first search from N: the problem as a shortest path.
//!
//! - **Idea:** visit everything one move from N, then everything two moves away, and so on. The
//!   first arrival at a value is then by a shortest path. Cycles do no harm.
//! - **Needs:** moves that all cost the same. [`BfsAnyway`] shows what happens if they do not.
//! - **Cost:** O(log³ N) time and memory under the classic rules, as only so many values are near.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_bfs::Bfs.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/3-search.md`][guide].
//!
//! [guide]: ../../../docs/guide/3-search.md

use std::collections::VecDeque;

use makeone_core::support::{Ways, likely_states};
use makeone_core::{Algorithm, Decline, Error, Info, Observer, Puzzle, Route, Work};

/// Visits the values level by level until the goal turns up.
fn search(
    name: &'static str,
    puzzle: &Puzzle,
    start: u64,
    observer: &mut impl Observer,
) -> Result<Option<Route>, Error> {
    let goal = puzzle.goal();
    let mut seen = Ways::new(name, start, likely_states(start));
    let mut queue = VecDeque::from([start]);

    'search: while let Some(n) = queue.pop_front() {
        observer.note(Work::Enter { n });
        if n == goal {
            break;
        }
        seen.make_room_or_give_up(puzzle, |more| queue.try_reserve(more))?;

        for hop in puzzle.moves_from(n) {
            let new = seen.keep_if_new(hop.next, n);
            observer.note(Work::Reach { n, hop, new });
            // No later arrival can be shorter, so the goal need not wait its turn.
            if hop.next == goal {
                break 'search;
            }
            if new {
                queue.push_back(hop.next);
            }
        }
    }

    observer.note(Work::Hold { bytes: seen.bytes() + queue.capacity() * size_of::<u64>() });
    Ok(seen.knows(goal).then(|| seen.retrace(puzzle, goal, observer)))
}

/// Breadth-first search from N.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bfs;

impl Algorithm for Bfs {
    fn about(&self) -> Info {
        let idea = "Search outward from N, level by level, until the goal turns up.";
        Info::new("bfs", idea, "O(log³ N)", "O(log³ N)")
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_one_cost()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        search("bfs", puzzle, start, observer)
    }
}

/// The same search on any puzzle, to be seen failing: the fewest moves may not be the cheapest.
#[derive(Clone, Copy, Debug, Default)]
pub struct BfsAnyway;

impl Algorithm for BfsAnyway {
    fn about(&self) -> Info {
        let idea = "Search level by level, and ignore what the moves cost.";
        Info::new("bfs:anyway", idea, "O(log³ N)", "O(log³ N)").inexact()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        search("bfs:anyway", puzzle, start, observer)
    }
}
