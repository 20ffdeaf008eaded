//! Breadth-first search from N: the problem as a shortest path.
//!
//! ```
//! # use std::collections::{HashSet, VecDeque};
//! # use makeone_core::{Rules, Strategy};
//! fn fewest(start: u64) -> u32 {
//!     let mut queue = VecDeque::from([(start, 0)]);
//!     let mut seen = HashSet::new();
//!     loop {
//!         let (n, steps) = queue.pop_front().unwrap();
//!         if n == 1 { return steps; }
//!         if seen.insert(n - 1) { queue.push_back((n - 1, steps + 1)); }
//!         if n % 2 == 0 && seen.insert(n / 2) { queue.push_back((n / 2, steps + 1)); }
//!         if n % 3 == 0 && seen.insert(n / 3) { queue.push_back((n / 3, steps + 1)); }
//!     }
//! }
//!
//! // The strategy gives the same counts.
//! for n in [1, 10, 642, 1_000_000_000_000_000_000] {
//!     assert_eq!(makeone_bfs::Bfs.solve(&Rules::default(), n)?.steps(), fewest(n));
//! }
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The queue holds everything one move from N, then everything two moves away, and so on. So the
//! first arrival at a value is by a shortest path, and the goal is found before anything farther.
//! Under the classic rules only O(log³ N) values are that near. Cycles do no harm, so it works for
//! any moves, as long as all cost the same.

/// Visits the values level by level until the goal turns up, and says whether it did.
fn search(
    start: u64,
    puzzle: &Puzzle,
    seen: &mut Seen,
    observer: &mut impl Observer,
) -> Result<bool, Error> {
    let mut queue = VecDeque::from([start]);

    while let Some(n) = queue.pop_front() {
        observer.note(Work::Enter { n });
        if n == puzzle.goal() {
            return Ok(true);
        }
        seen.make_room(&mut queue, puzzle)?;

        for hop in puzzle.moves_from(n) {
            let new = seen.add(hop.next, n);
            observer.note(Work::Reach { n, hop, new });
            // No later arrival can be shorter, so the goal need not wait its turn.
            if hop.next == puzzle.goal() {
                return Ok(true);
            }
            if new {
                queue.push_back(hop.next);
            }
        }
    }
    Ok(false)
}

/// Follows the parents from the goal back to `start`, then turns them round.
fn retrace(start: u64, puzzle: &Puzzle, seen: &Seen, observer: &mut impl Observer) -> Route {
    let mut values = Vec::new();
    let mut next = puzzle.goal();
    while next != start {
        let n = seen.parent_of(next);
        observer.note(Work::Follow { n, next });
        values.push(next);
        next = n;
    }
    values.reverse();
    puzzle.route_through(start, values)
}

mod seen;
mod strategy;

use std::collections::VecDeque;

use makeone_core::{Error, Observer, Puzzle, Route, Work};
use seen::Seen;
pub use strategy::Bfs;
