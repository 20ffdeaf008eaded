//! Plain recursion with no cache: the reason that dynamic programming exists.
//!
//! - **Idea:** the cost from `n` is the least, over its moves, of the move plus the cost from there.
//! - **Needs:** moves that all lead one way, at any costs.
//! - **Cost:** 47 calls for 10, 58,140 for 100, and 15 billion for 1,000. That grows faster than any
//!   power of N, though not exponentially. It refuses at once what would take more than seconds.
//! - **Tested:** against those counts, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_naive::Naive.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/1-recursion.md`][guide].
//!
//! [guide]: ../../../docs/guide/1-recursion.md

mod calls;

use std::ops::RangeInclusive;

pub use calls::Calls;
use calls::{NAME, check_affordable};
use makeone_core::support::{Cell, Width};
use makeone_core::{
    Algorithm, Decline, Error, Info, Moves, Observer, Puzzle, Route, Router, Silent, Work,
    specialize,
};
use makeone_structures::{Recursion, Stack, Stopped};

/// What the calls share.
struct Calling<'a, M, O> {
    moves: &'a M,
    goal: u64,
    choices: Choices,
    stack: Stack,
    observer: &'a mut O,
}

impl<M: Moves, O: Observer> Calling<'_, M, O> {
    /// The least cost from `n` to the goal.
    fn cheapest<C: Cell>(&mut self, n: u64) -> Result<C, Stopped> {
        if self.stack.is_full() {
            return self.on_more_stack(move |calling| calling.cheapest(n));
        }
        self.observer.note(Work::Enter { n });
        let mut best = if n == self.goal { C::ZERO } else { C::INFINITE };
        let mut best_next = n;

        let moves = self.moves;
        moves.try_each(
            n,
            #[inline(always)]
            |hop| {
                let cost = C::of(hop.cost) + self.cheapest(hop.next)?;
                self.observer.note(Work::Weigh { n, hop, cost: cost.cost() });
                // Strictly less, so that a tie keeps the earlier move.
                if cost < best {
                    best = cost;
                    best_next = hop.next;
                }
                Ok(())
            },
        )?;

        // This is only for spelling the route afterwards. To read it here would be memoization.
        self.choices.insert(n, best_next);
        self.observer.note(Work::Return { n, cost: best.cost() });
        Ok(best)
    }
}

impl<M: Moves, O: Observer> Recursion for Calling<'_, M, O> {
    fn stack(&mut self) -> &mut Stack {
        &mut self.stack
    }
}

/// For each value, where its best move leads.
type Choices = rustc_hash::FxHashMap<u64, u64>;

/// The choices of the recursion from `start`, or None if there is no route.
fn recurse<C: Cell>(
    puzzle: &Puzzle,
    start: u64,
    moves: &impl Moves,
    observer: &mut impl Observer,
) -> (Option<Choices>, Stack) {
    let (goal, choices) = (puzzle.goal(), Choices::default());
    let mut calling = Calling { moves, goal, choices, stack: Stack::here(), observer };
    let cost: C = calling.cheapest(start).unwrap_or(C::INFINITE);
    let bytes = calling.choices.capacity() * size_of::<(u64, u64)>() * 2;
    calling.observer.note(Work::Hold { bytes });
    ((cost < C::INFINITE).then_some(calling.choices), calling.stack)
}

fn find_route(
    puzzle: &Puzzle,
    start: u64,
    mut observer: &mut dyn Observer,
) -> Result<Option<Route>, Error> {
    check_affordable(puzzle, start)?;
    let (choices, stack) = if Width::for_routes_of(puzzle, u32::MAX.into()) == Width::Bits128 {
        recurse::<u128>(puzzle, start, puzzle, &mut observer)
    } else {
        specialize!(puzzle, observer, |moves, observer| recurse::<u64>(
            puzzle, start, moves, observer
        ))
    };
    stack.finish(observer)?;
    let Some(choices) = choices else { return Ok(None) };

    let values = std::iter::successors(Some(start), |&n| {
        let next = (n != puzzle.goal()).then(|| choices[&n])?;
        observer.note(Work::Follow { n, next });
        Some(next)
    });
    Ok(Some(puzzle.route_through(start, values.skip(1))))
}

/// Plain recursion with no cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct Naive;

impl Algorithm for Naive {
    fn about(&self) -> Info {
        let idea = "Recurse on every move, and remember nothing.";
        Info::new(NAME, idea, "more than any power of N", "O(N)").recursive().for_small_n()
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
        find_route(puzzle, start, observer)
    }

    /// Refuses a range at once if it would refuse the farthest start, nearly always the dearest.
    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        check_affordable(puzzle, *starts.start())?;
        check_affordable(puzzle, *starts.end())?;
        let puzzle = puzzle.clone();
        Ok(Box::new(move |start| find_route(&puzzle, start, &mut Silent)))
    }
}
