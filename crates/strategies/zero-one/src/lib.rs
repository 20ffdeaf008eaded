//! 0-1 BFS: Dijkstra's algorithm with no heap, and the usual answer to Baekjoon 13549.
//!
//! - **Idea:** the waiting values have at most two different costs. So a queue with two ends stays
//!   sorted if a free move joins it at the front, and a paid move at the back.
//! - **Needs:** moves that are free, or else have one and the same cost.
//! - **Cost:** that of BFS, which is O(log³ N) time and memory under the classic rules.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_zero_one::ZeroOne.solve_puzzle(&Puzzle::parse("-1, +1, *2:0", 15)?, 4)?;
//! assert_eq!(route.unwrap().to_string(), "4 → 8 → 16 → 15");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/5-rules.md`][guide].
//!
//! [guide]: ../../../docs/guide/5-rules.md

use std::collections::VecDeque;

use makeone_core::support::peak_bytes;
use makeone_core::{
    Algorithm, Cost, Decline, Error, Info, Moves, Observer, Puzzle, Route, Work, specialize,
};
use makeone_structures::Visited;

/// Visits the values cheapest first. All paid moves have one price, so it is enough to count them.
fn search(
    puzzle: &Puzzle,
    start: u64,
    moves: &impl Moves,
    observer: &mut impl Observer,
) -> Result<Option<Route>, Error> {
    let (goal, price) = (puzzle.goal(), Cost::from(puzzle.max_move_cost()));
    let mut visited = Visited::<u32>::new("zero-one", puzzle, start);
    let mut deque = VecDeque::from([(0, start)]);

    while let Some((paid_so_far, n)) = deque.pop_front() {
        if visited.knows_cheaper(n, paid_so_far) {
            // A free move reached n after this arrival joined the back.
            continue;
        }
        observer.note(Work::Enter { n });
        if n == goal {
            break;
        }
        moves.try_each::<Error>(
            n,
            #[inline(always)]
            |hop| {
                let is_free = hop.cost == 0;
                let paid = if is_free { paid_so_far } else { paid_so_far + 1 };
                let cheaper = visited.relax(hop.next, n, paid)?;
                observer.note(Work::Relax { n, hop, cost: Cost::from(paid) * price, cheaper });
                if cheaper {
                    observer.note(Work::Push { n: hop.next, to_front: is_free });
                    deque.try_reserve(1)?;
                    if is_free {
                        deque.push_front((paid, hop.next));
                    } else {
                        deque.push_back((paid, hop.next));
                    }
                }
                Ok(())
            },
        )?;
    }

    let deque_bytes = peak_bytes::<(u32, u64)>(deque.capacity());
    observer.note(Work::Hold { bytes: visited.bytes() + deque_bytes });
    Ok(visited.contains(goal).then(|| visited.retrace(puzzle, goal, observer)))
}

/// Not generic, so that the copies of the loop are compiled once, and here.
fn find_route(
    puzzle: &Puzzle,
    start: u64,
    observer: &mut dyn Observer,
) -> Result<Option<Route>, Error> {
    specialize!(puzzle, observer, |moves, observer| search(puzzle, start, moves, observer))
}

/// 0-1 BFS from N.
#[derive(Clone, Copy, Debug, Default)]
pub struct ZeroOne;

impl Algorithm for ZeroOne {
    fn about(&self) -> Info {
        let idea = "Search outward from N, and let a free move jump the queue.";
        Info::new("zero-one", idea, "O(log³ N)", "O(log³ N)")
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_one_cost_or_none()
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
