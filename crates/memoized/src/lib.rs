//! Top-down recursion with a cache: the recurrence, written as it is said.
//!
//! ```
//! # use makeone_core::{Rules, Strategy};
//! fn fewest(n: usize, cache: &mut [Option<u32>]) -> u32 {
//!     if n == 1 { return 0; }
//!     if let Some(steps) = cache[n] { return steps; }
//!     let mut best = fewest(n - 1, cache);
//!     if n % 2 == 0 { best = best.min(fewest(n / 2, cache)); }
//!     if n % 3 == 0 { best = best.min(fewest(n / 3, cache)); }
//!     cache[n] = Some(best + 1);
//!     best + 1
//! }
//!
//! // The strategy gives the same counts.
//! let memo = makeone_memoized::Memoized.prepare(&Rules::default(), 1..=1000)?;
//! let mut cache = vec![None; 1001];
//! for n in 1..=1000 {
//!     assert_eq!(memo.steps(n as u64)?, fewest(n, &mut cache));
//! }
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! Every call is nearer to the goal than its caller, so the recursion ends, and the cache sees to it
//! that no value is worked out twice. That takes O(N) time and O(N) *stack*, which is how learners'
//! programs die: the recursion is N deep if it tries −1 first, and about N/2 deep if it tries the
//! divisions first. It works for any moves that all lead one way, at any costs.

/// The least cost from `n` to the goal.
fn cheapest(n: u64, puzzle: &Puzzle, cache: &mut Cache, observer: &mut impl Observer) -> Cost {
    if let Some(cost) = cache.get(n) {
        note::cache_hit(observer, n, cost);
        return cost;
    }
    note::enter(observer, n);

    let mut best = if n == puzzle.goal() { 0 } else { INFINITE };
    let mut best_next = None;
    for hop in puzzle.moves_from(n) {
        let cost = hop.cost + cheapest(hop.next, puzzle, cache, observer);
        note::weigh(observer, n, &hop, cost);
        // Strictly less, so that a tie keeps the earlier move.
        if cost < best {
            best = cost;
            best_next = Some(hop.next);
        }
    }

    cache.set(n, best);
    note::store(observer, n, best, best_next);
    best
}

/// The route from `start`: each time, the move to the cached value that makes it cheapest.
fn follow(start: u64, puzzle: &Puzzle, cache: &Cache, observer: &mut impl Observer) -> Route {
    let cost_by = |hop: &Hop| hop.cost + cache.get(hop.next).unwrap_or(INFINITE);
    let mut route = Route::starting_at(start);
    let mut n = start;
    // Where all moves lead one way, none is worth trying from the goal.
    while let Some(hop) = puzzle.moves_from(n).min_by_key(cost_by) {
        observer.note(Work::Follow { n, next: hop.next });
        route.push(hop);
        n = hop.next;
    }
    route
}

mod cache;
mod note;
mod strategy;

use cache::Cache;
use makeone_core::{Cost, Hop, INFINITE, Observer, Puzzle, Route, Work};
pub use strategy::Memoized;
