//! Iterative deepening: the search that most books call backtracking.
//!
//! - **Idea:** make a move, look on from there, and take the move back if that fails. Allow no
//!   moves at first, then one, then two, so that the first route to be found is a shortest.
//! - **Needs:** moves that all cost the same.
//! - **Cost:** only the route in hand, O(log N), but time that grows as a power of N, since it
//!   remembers nothing. It gives up after five million calls.
//! - **Tested:** against a plain program's count of calls, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_deepening::Deepening.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/3-search.md`][guide].
//!
//! [guide]: ../../../docs/guide/3-search.md

use makeone_core::support::MAX_STATES;
use makeone_core::{
    Algorithm, Decline, Error, INFINITE, Info, Moves, Observer, Puzzle, Route, Work, specialize,
};
use makeone_structures::{Recursion, Stack, Stopped};

struct Search<'a, M, O> {
    moves: &'a M,
    goal: u64,
    observer: &'a mut O,
    stack: Stack,
    /// Where the moves led that have been made and not taken back.
    path: Vec<u64>,
    calls: usize,
    max_calls: usize,
    /// Whether the limit stopped any route of this round. If not, a higher one would not help.
    met_the_limit: bool,
}

impl<M: Moves, O: Observer> Search<'_, M, O> {
    /// Whether the goal is at most `moves_left` moves from `n`. If so, `path` ends with the way.
    fn reaches_the_goal(&mut self, n: u64, moves_left: u64) -> Result<bool, Stopped> {
        if self.stack.is_full() {
            return self.on_more_stack(move |search| search.reaches_the_goal(n, moves_left));
        }
        self.count_a_call()?;
        self.observer.note(Work::Enter { n });
        if n == self.goal {
            return Ok(true);
        }
        self.met_the_limit |= moves_left == 0;

        let moves = self.moves;
        let has_arrived = moves_left > 0
            && moves.any(
                n,
                #[inline(always)]
                |hop| {
                    self.observer.note(Work::Try { n, hop });
                    self.path.push(hop.next);
                    if self.reaches_the_goal(hop.next, moves_left - 1)? {
                        self.observer.note(Work::Follow { n, next: hop.next });
                        return Ok(true);
                    }
                    self.path.pop();
                    Ok(false)
                },
            )?;
        if !has_arrived {
            self.observer.note(Work::Return { n, cost: INFINITE });
        }
        Ok(has_arrived)
    }

    /// Allows no moves, then one, then two, and so on. Says whether that found the goal.
    fn deepen(&mut self, start: u64) -> Result<bool, Stopped> {
        let mut limit = 0;
        while self.met_the_limit {
            self.met_the_limit = false;
            self.observer.note(Work::Deepen { limit });
            if self.reaches_the_goal(start, limit)? {
                return Ok(true);
            }
            limit += 1;
        }
        Ok(false)
    }

    fn count_a_call(&mut self) -> Result<(), Stopped> {
        if self.calls == self.max_calls {
            return Err(self.give_up());
        }
        self.calls += 1;
        Ok(())
    }

    #[cold]
    fn give_up(&mut self) -> Stopped {
        self.stack.stop(Error::GaveUp { strategy: "deepening".into(), states: self.calls as u64 })
    }
}

impl<M: Moves, O: Observer> Recursion for Search<'_, M, O> {
    fn stack(&mut self) -> &mut Stack {
        &mut self.stack
    }
}

fn find_route(
    puzzle: &Puzzle,
    start: u64,
    observer: &mut dyn Observer,
) -> Result<Option<Route>, Error> {
    let (has_arrived, path, stack) = specialize!(puzzle, observer, |moves, observer| {
        let mut search = Search {
            moves,
            goal: puzzle.goal(),
            observer,
            stack: Stack::here(),
            path: Vec::new(),
            calls: 0,
            max_calls: puzzle.max_states().min(MAX_STATES),
            met_the_limit: true,
        };
        (search.deepen(start).unwrap_or(false), search.path, search.stack)
    });
    observer.note(Work::Hold { bytes: path.capacity() * size_of::<u64>() });
    stack.finish(observer)?;
    Ok(has_arrived.then(|| puzzle.route_through(start, path)))
}

/// Iterative deepening from N.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deepening;

impl Algorithm for Deepening {
    fn about(&self) -> Info {
        let idea = "Try every route of one move, then of two, and so on, remembering nothing.";
        Info::new("deepening", idea, "a power of N", "O(log N)").recursive().for_small_n()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_one_cost()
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
