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
//! The guide builds it up step by step, in [`docs/guide/4-rules.md`][guide].
//!
//! [guide]: ../../../docs/guide/4-rules.md

use std::collections::VecDeque;

use makeone_core::support::{Ways, likely_states};
use makeone_core::{Algorithm, Cost, Decline, Error, Info, Observer, Puzzle, Route, Work};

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
        let goal = puzzle.goal();
        let price = puzzle.rules().iter().map(|rule| rule.cost).max().unwrap_or(1);
        // All paid moves have that price, so it is enough to count them.
        let mut best = Ways::<u64>::new("zero-one", start, likely_states(start));
        let mut deque = VecDeque::from([(0, start)]);

        while let Some((paid_so_far, n)) = deque.pop_front() {
            if best.knows_cheaper(n, paid_so_far) {
                // A free move reached n after this arrival joined the back.
                continue;
            }
            observer.note(Work::Enter { n });
            if n == goal {
                break;
            }
            best.make_room_or_give_up(puzzle, |more| deque.try_reserve(more))?;

            for hop in puzzle.moves_from(n) {
                let is_free = hop.cost == 0;
                let paid = if is_free { paid_so_far } else { paid_so_far + 1 };
                let cheaper = best.keep_if_cheaper(hop.next, n, paid);
                let cost = Cost::from(paid) * Cost::from(price);
                observer.note(Work::Relax { n, hop, cost, cheaper });
                if !cheaper {
                    continue;
                }
                observer.note(Work::Push { n: hop.next, to_front: is_free });
                if is_free {
                    deque.push_front((paid, hop.next));
                } else {
                    deque.push_back((paid, hop.next));
                }
            }
        }

        let deque_bytes = deque.capacity() * size_of::<(u64, u64)>();
        observer.note(Work::Hold { bytes: best.bytes() + deque_bytes });
        Ok(best.knows(goal).then(|| best.retrace(puzzle, goal, observer)))
    }
}
