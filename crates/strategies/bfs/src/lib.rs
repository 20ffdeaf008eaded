//! Breadth-first search from N: the problem as a shortest path.
//!
//! Here it is for the classic problem, as [`textbook`] has it:
//!
//! ```
#![doc = include_str!("textbook.rs")]
//!
//! assert_eq!(path(10), [10, 9, 3, 1]);
//! ```
//!
//! [`Bfs`] is the same loop for any puzzle. It asks the puzzle for the moves, moves its parents from the
//! hash map into an array once that is quicker, and gives up if the search does not end.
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

/// The classic problem in plain Rust, with nothing of ours in it.
#[expect(clippy::missing_panics_doc, reason = "it is a contest program")]
pub mod textbook;

use std::collections::VecDeque;

use makeone_core::{
    Algorithm, Decline, Error, Info, Moves, Observer, Puzzle, Route, Work, specialize,
};
use makeone_structures::Visited;

/// Visits the values level by level until the goal turns up.
#[inline(never)]
fn search(
    start: u64,
    goal: u64,
    visited: &mut Visited,
    moves: &impl Moves,
    observer: &mut impl Observer,
) -> Result<(), Error> {
    let mut queue = VecDeque::from([start]);
    while let Some(n) = queue.pop_front() {
        observer.note(Work::Enter { n });
        let has_arrived = n == goal
            || moves.any::<Error>(
                n,
                #[inline(always)]
                |hop| {
                    let new = visited.insert(hop.next, n)?;
                    observer.note(Work::Reach { n, hop, new });
                    if new {
                        queue.try_reserve(1)?;
                        queue.push_back(hop.next);
                    }
                    // No later arrival can be shorter, so the goal need not wait its turn.
                    Ok(hop.next == goal)
                },
            )?;
        if has_arrived {
            break;
        }
    }
    observer.note(Work::Hold { bytes: visited.bytes() + queue.capacity() * size_of::<u64>() });
    Ok(())
}

/// Searches, and then follows the parents back from the goal.
fn find_route(
    name: &'static str,
    puzzle: &Puzzle,
    start: u64,
    mut observer: &mut dyn Observer,
) -> Result<Option<Route>, Error> {
    let goal = puzzle.goal();
    let mut visited = Visited::new(name, puzzle, start);
    specialize!(puzzle, observer, |moves, observer| search(
        start,
        goal,
        &mut visited,
        moves,
        observer
    ))?;
    Ok(visited.contains(goal).then(|| visited.retrace(puzzle, goal, &mut observer)))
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
        find_route("bfs", puzzle, start, observer)
    }
}

/// The same search on any puzzle, to be seen failing: the fewest moves may not be the cheapest.
#[derive(Clone, Copy, Debug, Default)]
pub struct BfsAnyway;

impl Algorithm for BfsAnyway {
    fn about(&self) -> Info {
        let idea = "Search level by level, and ignore what the moves cost.";
        Info::new("bfs:anyway", idea, "O(log³ N)", "O(log³ N)").exact_only_at_one_cost()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        find_route("bfs:anyway", puzzle, start, observer)
    }
}
