//! Top-down recursion with a cache: the recurrence, written as it is said.
//!
//! - **Idea:** recurse on every move, and cache each answer, so that none is worked out twice.
//! - **Needs:** moves that all lead one way, at any costs.
//! - **Cost:** O(N) time and O(N) *stack*, which is how learners' programs die. The recursion is N
//!   deep if it tries −1 first, and about N/2 deep if it tries the divisions first.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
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

mod cache;
mod note;

use std::ops::RangeInclusive;

use cache::Cache;
use makeone_core::support::{Span, table_router, with_stack_for};
use makeone_core::{
    Algorithm, Cost, Decline, Error, Hop, INFINITE, Info, Observer, Puzzle, Route, Router, Silent,
    Work,
};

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
fn follow(cache: &Cache, puzzle: &Puzzle, start: u64, observer: &mut impl Observer) -> Route {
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

/// Top-down recursion with a cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memoized;

const NAME: &str = "memoized";
/// The recursion reserves about a gigabyte of address space here.
const FARTHEST: u64 = 2_000_000;

impl Algorithm for Memoized {
    fn about(&self) -> Info {
        let idea = "Recurse on every move, and cache each answer.";
        Info::new(NAME, idea, "O(N)", "O(N)").recursive().up_to(FARTHEST)
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_an_end()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let cache = filled(puzzle, start..=start, observer)?;
        Ok(cache.answer(start).map(|_| follow(&cache, puzzle, start, observer)))
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let cache = filled(puzzle, starts, &mut Silent)?;
        let puzzle = puzzle.clone();
        Ok(table_router(cache, Cache::answer, move |cache, start| {
            follow(cache, &puzzle, start, &mut Silent)
        }))
    }
}

/// The cache after a call for each of `starts`, the largest first.
fn filled(
    puzzle: &Puzzle,
    starts: RangeInclusive<u64>,
    observer: &mut impl Observer,
) -> Result<Cache, Error> {
    let span = Span::new(NAME, puzzle, &starts, FARTHEST)?;
    let mut cache = Cache::new(span)?;
    with_stack_for(span.distance(), || {
        for start in span.among(starts).rev() {
            cheapest(start, puzzle, &mut cache, observer);
        }
    })?;
    observer.note(Work::Hold { bytes: cache.bytes() });
    Ok(cache)
}
