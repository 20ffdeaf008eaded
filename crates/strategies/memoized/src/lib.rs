//! Top-down recursion with a cache: the recurrence, written as it is said.
//!
//! - **Idea:** recurse on every move, and cache each answer, so that none is worked out twice.
//! - **Needs:** moves that all lead one way, at any costs.
//! - **Cost:** O(N) time and O(N) *stack*, which is how learners' programs die. The recursion is N
//!   deep if it tries −1 first, and about N/2 deep if it tries the divisions first.
//!   [`MemoizedMap`] keeps its cache in a hash map, and so pays only for the values that it meets.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_memoized::Memoized.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/1-recursion.md`][guide].
//!
//! [guide]: ../../../docs/guide/1-recursion.md

mod map;

use std::ops::RangeInclusive;

use makeone_core::support::{table_router, values_of_a_table, with_stack_for};
use makeone_core::{
    Algorithm, Cost, Decline, Error, Hop, INFINITE, Info, Observer, Puzzle, Route, Router, Silent,
    Work, try_table,
};
pub use map::MemoizedMap;

/// The least cost from `n` to the goal.
fn cheapest(n: u64, puzzle: &Puzzle, cache: &mut Cache, observer: &mut impl Observer) -> Cost {
    if let Some(cost) = cache[cell(puzzle, n)] {
        observer.note(Work::CacheHit { n, cost });
        return cost;
    }
    observer.note(Work::Enter { n });

    let mut best = if n == puzzle.goal() { 0 } else { INFINITE };
    let mut best_next = None;
    for hop in puzzle.moves_from(n) {
        let cost = hop.cost + cheapest(hop.next, puzzle, cache, observer);
        observer.note(Work::Weigh { n, hop, cost });
        // Strictly less, so that a tie keeps the earlier move.
        if cost < best {
            best = cost;
            best_next = Some(hop.next);
        }
    }

    cache[cell(puzzle, n)] = Some(best);
    observer.note(Work::Store { n, cost: best, next: best_next });
    best
}

/// A cell holds None until its answer is known.
type Cache = Vec<Option<Cost>>;

/// The goal has cell 0, and each other value has the cell of its distance from the goal.
fn cell(puzzle: &Puzzle, n: u64) -> usize {
    n.abs_diff(puzzle.goal()) as usize
}

/// Walks from `start` to the goal, each time by the move that the cache shows to be cheapest.
fn walk(cache: &Cache, puzzle: &Puzzle, start: u64, observer: &mut impl Observer) -> Route {
    let cost_by = |hop: &Hop| hop.cost + cache[cell(puzzle, hop.next)].unwrap_or(INFINITE);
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
        let cache = fill(puzzle, start..=start, observer)?;
        Ok(answer(&cache, puzzle, start).map(|_| walk(&cache, puzzle, start, observer)))
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        Ok(table_router(
            (fill(puzzle, starts, &mut Silent)?, puzzle.clone()),
            |(cache, puzzle), start| answer(cache, puzzle, start),
            |(cache, puzzle), start| walk(cache, puzzle, start, &mut Silent),
        ))
    }
}

/// The cache after a call for each of `starts`, the largest first.
fn fill(
    puzzle: &Puzzle,
    starts: RangeInclusive<u64>,
    observer: &mut impl Observer,
) -> Result<Cache, Error> {
    let values = values_of_a_table(NAME, puzzle, &starts, FARTHEST)?;
    let distance = values.end() - values.start();
    let first = *starts.start().max(values.start());
    let last = *starts.end().min(values.end());
    let mut cache = try_table(None, distance)?;
    with_stack_for(distance, || {
        for start in (first..=last).rev() {
            cheapest(start, puzzle, &mut cache, observer);
        }
    })?;
    observer.note(Work::Hold { bytes: size_of_val(&*cache) });
    Ok(cache)
}

/// The cost from a start that has been asked about, or None if it has no route.
fn answer(cache: &Cache, puzzle: &Puzzle, start: u64) -> Option<Cost> {
    if !puzzle.hopeful_values().contains(&start) {
        return None;
    }
    cache[cell(puzzle, start)].filter(|&cost| cost < INFINITE)
}
