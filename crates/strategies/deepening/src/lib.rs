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

use makeone_core::support::{MOST_STATES, with_stack_for};
use makeone_core::{Algorithm, Decline, Error, Hop, INFINITE, Info, Observer, Puzzle, Route, Work};

struct Search<'a, O> {
    puzzle: &'a Puzzle,
    observer: &'a mut O,
    /// The moves that have been made and not taken back.
    hops: Vec<Hop>,
    calls_left: usize,
    /// Whether the limit stopped any route of this round. If not, a higher one would not help.
    met_the_limit: bool,
}

impl<O: Observer> Search<'_, O> {
    /// Whether the goal is at most `moves_left` moves from `n`. If so, `hops` ends with the way.
    fn reaches_the_goal(&mut self, n: u64, moves_left: u64) -> Result<bool, GaveUp> {
        self.calls_left = self.calls_left.checked_sub(1).ok_or(GaveUp)?;
        self.observer.note(Work::Enter { n });
        if n == self.puzzle.goal() {
            return Ok(true);
        }
        if moves_left == 0 {
            self.met_the_limit = true;
            self.observer.note(Work::Return { n, cost: INFINITE });
            return Ok(false);
        }

        for hop in self.puzzle.moves_from(n) {
            self.observer.note(Work::Try { n, hop });
            self.hops.push(hop);
            if self.reaches_the_goal(hop.next, moves_left - 1)? {
                self.observer.note(Work::Follow { n, next: hop.next });
                return Ok(true);
            }
            self.hops.pop();
        }
        self.observer.note(Work::Return { n, cost: INFINITE });
        Ok(false)
    }
}

struct GaveUp;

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
        let calls = puzzle.most_states().min(MOST_STATES);
        let gave_up = |GaveUp| Error::GaveUp { strategy: "deepening".into(), states: calls as u64 };
        let mut search =
            Search { puzzle, observer, hops: Vec::new(), calls_left: calls, met_the_limit: true };

        let mut limit = 0;
        while search.met_the_limit {
            search.met_the_limit = false;
            search.observer.note(Work::Deepen { limit });
            if with_stack_for(limit, || search.reaches_the_goal(start, limit))?.map_err(gave_up)? {
                search.observer.note(Work::Hold { bytes: size_of_val(&*search.hops) });
                return Ok(Some(
                    puzzle.route_through(start, search.hops.iter().map(|hop| hop.next)),
                ));
            }
            limit += 1;
        }
        Ok(None)
    }
}
