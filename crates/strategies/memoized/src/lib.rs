//! Top-down recursion with a cache: the recurrence, written as it is said.
//!
//! Here it is for the classic problem, as [`textbook`] has it:
//!
//! ```
#![doc = include_str!("textbook.rs")]
//!
//! assert_eq!(path(10), [10, 9, 3, 1]);
//! ```
//!
//! [`Memoized`] is the same recursion for any puzzle. It asks the puzzle for the moves and adds their
//! costs. It caches only the costs, and its stack grows as the calls need it.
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

mod cache;
/// The classic problem in plain Rust, with nothing of ours in it.
#[expect(clippy::manual_is_multiple_of, reason = "`%` reads the same in every language")]
#[expect(clippy::missing_panics_doc, reason = "it is a contest program")]
pub mod textbook;

use std::ops::RangeInclusive;

use cache::{ArrayCache, Cache, MapCache};
use makeone_core::support::{Cell, Width, table_router};
use makeone_core::{
    Algorithm, BadInput, Decline, Error, Info, Moves, Observer, Puzzle, Route, Router, Silent,
    Work, specialize,
};
use makeone_structures::{CostTable, Recursion, Stack, Stopped, values_of_a_table};

/// What the calls share.
struct Memo<'a, K, M, O> {
    cache: K,
    moves: &'a M,
    goal: u64,
    stack: Stack,
    observer: &'a mut O,
}

impl<C: Cell, K: Cache<Cell = C>, M: Moves, O: Observer> Memo<'_, K, M, O> {
    /// The least cost from `n` to the goal.
    #[inline]
    fn cheapest(&mut self, n: u64) -> Result<C, Stopped> {
        let Some(cost) = self.cache.get(n) else {
            std::hint::cold_path();
            return self.work_out(n);
        };
        self.observer.note(Work::CacheHit { n, cost: cost.cost() });
        Ok(cost)
    }

    /// The recurrence, for a value that is not in the cache.
    fn work_out(&mut self, n: u64) -> Result<C, Stopped> {
        if self.stack.is_full() {
            return self.on_more_stack(move |memo| memo.work_out(n));
        }
        self.cache.begin().map_err(|error| self.stack.stop(error))?;
        self.observer.note(Work::Enter { n });

        let mut best = if n == self.goal { C::ZERO } else { C::INFINITE };
        let mut best_next = None;
        let moves = self.moves;
        moves.try_each(
            n,
            #[inline(always)]
            |hop| {
                if !moves.is_in_order(n, hop.next) {
                    return Err(self.refuse_move(n, hop.next));
                }
                let cost = C::of(hop.cost) + self.cheapest(hop.next)?;
                self.observer.note(Work::Weigh { n, hop, cost: cost.cost() });
                // Strictly less, so that a tie keeps the earlier move.
                if cost < best {
                    best = cost;
                    best_next = Some(hop.next);
                }
                Ok(())
            },
        )?;

        self.cache.store(n, best).map_err(|error| self.stack.stop(error))?;
        self.observer.note(Work::Store { n, cost: best.cost(), next: best_next });
        Ok(best)
    }

    /// Kept apart, so that no frame of the recursion needs room for the error.
    #[inline(never)]
    fn refuse_move(&mut self, n: u64, next: u64) -> Stopped {
        self.stack.stop(BadInput::WrongWay { n, next }.into())
    }
}

impl<K: Send, M: Moves, O: Observer> Recursion for Memo<'_, K, M, O> {
    fn stack(&mut self) -> &mut Stack {
        &mut self.stack
    }
}

/// Walks from `start` to the goal, each time by the first move that fits the cached costs.
fn walk(
    cache: &(impl CostTable + ?Sized),
    moves: &impl Moves,
    (start, goal): (u64, u64),
    observer: &mut impl Observer,
) -> Option<Route> {
    let mut route = Route::starting_at(start);
    let mut n = start;
    let mut cost_left = cache.answer(start)?;
    while n != goal {
        let hop = moves.find(
            n,
            #[inline(always)]
            |hop| cache.answer(hop.next).is_some_and(|rest| hop.cost + rest == cost_left),
        )?;
        observer.note(Work::Follow { n, next: hop.next });
        route.push(hop);
        n = hop.next;
        cost_left -= hop.cost;
    }
    Some(route)
}

/// What the calls leave behind.
struct Filled {
    cache: Box<dyn CostTable>,
    stack: Stack,
    /// The route, if there was only one start.
    route: Option<Route>,
}

/// Makes a call for each of `starts`, the largest first.
fn fill(
    cache: impl Cache + 'static,
    moves: &impl Moves,
    goal: u64,
    starts: RangeInclusive<u64>,
    observer: &mut impl Observer,
) -> Filled {
    let ends = (starts.start() == starts.end()).then_some((*starts.start(), goal));
    let mut memo = Memo { cache, moves, goal, stack: Stack::here(), observer };
    // If it is stopped, the stack says why.
    _ = starts.rev().try_for_each(|start| memo.cheapest(start).map(drop));
    let route = ends.and_then(|ends| walk(&memo.cache, moves, ends, memo.observer));
    Filled { cache: Box::new(memo.cache), stack: memo.stack, route }
}

fn filled_array(
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
    observer: &mut dyn Observer,
) -> Result<Filled, Error> {
    let values = values_of_a_table(NAME, puzzle, starts, MAX_DISTANCE)?;
    let starts = *starts.start().max(values.start())..=*starts.end().min(values.end());
    let width = Width::for_a_table(puzzle, values.end() - values.start());
    Ok(specialize!(puzzle, observer, width, |moves, observer, C| {
        fill(ArrayCache::<C>::new(&values)?, moves, puzzle.goal(), starts, observer)
    }))
}

fn filled_map(
    puzzle: &Puzzle,
    starts: RangeInclusive<u64>,
    mut observer: &mut dyn Observer,
) -> Filled {
    // An entry of the map is padded to 16 bytes, so narrower costs would save nothing.
    if Width::for_routes_of(puzzle, u32::MAX.into()) == Width::Bits128 {
        return fill(MapCache::<u128>::new(puzzle), puzzle, puzzle.goal(), starts, &mut observer);
    }
    specialize!(puzzle, observer, |moves, observer| {
        fill(MapCache::<u64>::new(puzzle), moves, puzzle.goal(), starts, observer)
    })
}

impl Filled {
    fn into_route(self, observer: &mut dyn Observer) -> Result<Option<Route>, Error> {
        observer.note(Work::Hold { bytes: self.cache.bytes() });
        self.stack.finish(observer)?;
        Ok(self.route)
    }

    fn into_router(self, puzzle: Puzzle) -> Result<Box<dyn Router>, Error> {
        self.stack.finish(&mut Silent)?;
        Ok(table_router(
            self.cache,
            |cache, start| cache.answer(start),
            move |cache, start| walk(&**cache, &puzzle, (start, puzzle.goal()), &mut Silent),
        ))
    }
}

/// Top-down recursion with a cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memoized;

const NAME: &str = "memoized";
/// The recursion may be as deep, which takes some hundreds of megabytes.
const MAX_DISTANCE: u64 = 2_000_000;

impl Algorithm for Memoized {
    fn about(&self) -> Info {
        let idea = "Recurse on every move, and cache each answer.";
        Info::new(NAME, idea, "O(N)", "O(N)").recursive().up_to(MAX_DISTANCE)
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
        filled_array(puzzle, &(start..=start), observer)?.into_route(observer)
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        filled_array(puzzle, &starts, &mut Silent)?.into_router(puzzle.clone())
    }
}

/// Top-down recursion with a hash map for its cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoizedMap;

impl Algorithm for MemoizedMap {
    fn about(&self) -> Info {
        let idea = "Recurse on every move, and cache each answer in a hash map.";
        Info::new(cache::MAP_NAME, idea, "O(N)", "O(N)").recursive()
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
        filled_map(puzzle, start..=start, observer).into_route(observer)
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        filled_map(puzzle, starts, &mut Silent).into_router(puzzle.clone())
    }
}
