//! Plain recursion with no cache: the reason that dynamic programming exists.
//!
//! ```
//! # use makeone_core::{Rules, Strategy};
//! fn fewest(n: u64) -> u32 {
//!     if n == 1 { return 0; }
//!     let mut best = fewest(n - 1);
//!     if n % 2 == 0 { best = best.min(fewest(n / 2)); }
//!     if n % 3 == 0 { best = best.min(fewest(n / 3)); }
//!     best + 1
//! }
//!
//! // The strategy gives the same counts.
//! for n in 1..=60 {
//!     assert_eq!(makeone_naive::Naive.solve(&Rules::default(), n)?.steps(), fewest(n));
//! }
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! It is right, and it works the same values out over and over: 47 calls for 10, 58,140 for 100, and
//! 15 billion for 1,000. That grows faster than any power of N, though not exponentially. It works
//! for any moves that all lead one way, and refuses at once what would take more than seconds.

/// The least cost from `n` to the goal. `trail` is told the best move of each call.
fn cheapest(n: u64, puzzle: &Puzzle, trail: &mut Trail, observer: &mut impl Observer) -> Cost {
    observer.note(Work::Enter { n });
    let mut best = if n == puzzle.goal() { 0 } else { INFINITE };
    let mut best_next = n;

    for hop in puzzle.moves_from(n) {
        let cost = hop.cost + cheapest(hop.next, puzzle, trail, observer);
        observer.note(Work::Weigh { n, hop, cost });
        // Strictly less, so that a tie keeps the earlier move.
        if cost < best {
            best = cost;
            best_next = hop.next;
        }
    }

    // This is only for spelling the route afterwards. To read it here would be memoization.
    trail.insert(n, best_next);
    observer.note(Work::Return { n, cost: best });
    best
}

type Trail = rustc_hash::FxHashMap<u64, u64>;

mod calls;
mod strategy;

pub use calls::Calls;
use makeone_core::{Cost, INFINITE, Observer, Puzzle, Work};
pub use strategy::Naive;
