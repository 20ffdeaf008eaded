//! The same recursion, with a hash map for its cache.
//!
//! A map is several times slower than an array for each value. But it has no cell for a value that
//! is never met, so it wins where those are most: from 10^18, ÷2 and ÷3 meet only a few hundred.

use std::ops::RangeInclusive;

use makeone_core::support::{MOST_STATES, MOVES_PER_STATE, table_router, with_stack_for};
use makeone_core::{
    Algorithm, Cost, Decline, Error, Hop, INFINITE, Info, Observer, Puzzle, Route, Router, Silent,
    Work,
};
use rustc_hash::FxHashMap;

const NAME: &str = "memoized:map";
/// The recursion reserves about a gigabyte of address space here.
const DEEPEST: u64 = 2_000_000;

struct Memo {
    puzzle: Puzzle,
    cache: FxHashMap<u64, Cost>,
    moves_tried: usize,
}

/// The limit at which the recursion stopped.
#[derive(Clone, Copy)]
enum Limit {
    Depth,
    Work,
    Memory,
}

/// The least cost from `n` to the goal.
fn cheapest(
    n: u64,
    depth: u64,
    puzzle: &Puzzle,
    memo: &mut Memo,
    observer: &mut impl Observer,
) -> Result<Cost, Limit> {
    if let Some(&cost) = memo.cache.get(&n) {
        observer.note(Work::CacheHit { n, cost });
        return Ok(cost);
    }
    memo.check_limits(depth)?;
    observer.note(Work::Enter { n });

    let mut best = if n == puzzle.goal() { 0 } else { INFINITE };
    let mut best_next = None;
    for hop in puzzle.moves_from(n) {
        memo.moves_tried += 1;
        let cost = hop.cost + cheapest(hop.next, depth + 1, puzzle, memo, observer)?;
        observer.note(Work::Weigh { n, hop, cost });
        if cost < best {
            best = cost;
            best_next = Some(hop.next);
        }
    }

    memo.cache.try_reserve(1).map_err(|_| Limit::Memory)?;
    memo.cache.insert(n, best);
    observer.note(Work::Store { n, cost: best, next: best_next });
    Ok(best)
}

impl Memo {
    /// The cache after a call for each of `starts`, the largest first.
    fn fill(
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
        observer: &mut impl Observer,
    ) -> Result<Self, Error> {
        let mut memo = Self { puzzle: puzzle.clone(), cache: FxHashMap::default(), moves_tried: 0 };
        let farthest =
            puzzle.goal().abs_diff(*starts.start()).max(puzzle.goal().abs_diff(*starts.end()));
        let outcome = with_stack_for(farthest.min(DEEPEST), || {
            starts.rev().try_for_each(|n| cheapest(n, 0, puzzle, &mut memo, observer).map(drop))
        })?;
        let bytes = memo.cache.capacity() * size_of::<(u64, Cost)>();
        observer.note(Work::Hold { bytes });

        let strategy = NAME.to_owned();
        match outcome {
            Ok(()) => Ok(memo),
            Err(Limit::Depth) => Err(Error::TooDeep { strategy, limit: DEEPEST }),
            Err(Limit::Work) => Err(Error::GaveUp { strategy, states: memo.cache.len() as u64 }),
            Err(Limit::Memory) => Err(Error::OutOfMemory { bytes: bytes as u64 }),
        }
    }

    fn check_limits(&self, depth: u64) -> Result<(), Limit> {
        let most_states = self.puzzle.most_states().min(MOST_STATES);
        if depth > DEEPEST {
            Err(Limit::Depth)
        } else if self.cache.len().max(self.moves_tried / MOVES_PER_STATE) > most_states {
            Err(Limit::Work)
        } else {
            Ok(())
        }
    }

    fn answer(&self, start: u64) -> Option<Cost> {
        self.cache.get(&start).copied().filter(|&cost| cost < INFINITE)
    }

    /// Walks from `start` to the goal, each time by the move that the cache shows to be cheapest.
    fn walk(&self, start: u64, observer: &mut impl Observer) -> Route {
        let cost_by = |hop: &Hop| hop.cost + self.cache[&hop.next];
        let mut route = Route::starting_at(start);
        let mut n = start;
        while let Some(hop) = self.puzzle.moves_from(n).min_by_key(cost_by) {
            observer.note(Work::Follow { n, next: hop.next });
            route.push(hop);
            n = hop.next;
        }
        route
    }
}

/// Top-down recursion with a hash map for its cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoizedMap;

impl Algorithm for MemoizedMap {
    fn about(&self) -> Info {
        let idea = "Recurse on every move, and cache each answer in a hash map.";
        Info::new(NAME, idea, "O(N)", "O(N)").recursive()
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
        let memo = Memo::fill(puzzle, start..=start, observer)?;
        Ok(memo.answer(start).map(|_| memo.walk(start, observer)))
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let memo = Memo::fill(puzzle, starts, &mut Silent)?;
        Ok(table_router(memo, Memo::answer, |memo, start| memo.walk(start, &mut Silent)))
    }
}
