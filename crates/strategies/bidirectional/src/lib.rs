//! Breadth-first search from both ends, until the two searches meet.
//!
//! - **Idea:** levels widen, so two searches that go half way see less than one that goes all the
//!   way. The end with the smaller level goes on, and an end that runs dry proves "no route".
//! - **Needs:** moves that all cost the same, and can be undone.
//! - **Cost:** O(log³ N) time and memory under the classic rules, half to two thirds of what BFS takes. Where
//!   the moves both multiply and divide, it is about the square root of that.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_bidirectional::Bidirectional.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/3-search.md`][guide].
//!
//! [guide]: ../../../docs/guide/3-search.md

use std::ops::RangeInclusive;

use makeone_core::support::{Ways, check_states, likely_states};
use makeone_core::{Algorithm, Decline, Error, Info, Observer, Puzzle, Route, Work};

const NAME: &str = "bidirectional";

struct Search<'a> {
    puzzle: &'a Puzzle,
    /// The values that a route from the start may pass. The backward search needs no others.
    useful: RangeInclusive<u64>,
    from_start: Ways,
    /// With each value, how many moves it is from the goal.
    from_goal: Ways<u64>,
    /// The latest level of each end.
    front: Vec<u64>,
    back: Vec<u64>,
}

impl Search<'_> {
    /// A value that both ends know, or None if one of them runs dry first.
    fn meet(&mut self, observer: &mut impl Observer) -> Result<Option<u64>, Error> {
        let mut meeting = self.first_meeting();
        while meeting.is_none() && !self.front.is_empty() && !self.back.is_empty() {
            meeting = if self.front.len() <= self.back.len() {
                self.step_forward(observer)?
            } else {
                self.step_backward(observer)?
            };
        }
        Ok(meeting)
    }

    /// Makes the next level from the start, and stops at a value that the other end knows.
    fn step_forward(&mut self, observer: &mut impl Observer) -> Result<Option<u64>, Error> {
        for n in take(&mut self.front) {
            observer.note(Work::Enter { n });
            self.check_states()?;
            self.from_start
                .make_room_or_give_up(self.puzzle, |more| self.front.try_reserve(more))?;
            for hop in self.puzzle.moves_from(n) {
                let new = self.from_start.keep_if_new(hop.next, n);
                observer.note(Work::Reach { n, hop, new });
                if new && self.from_goal.knows(hop.next) {
                    return Ok(Some(hop.next));
                }
                if new {
                    self.front.push(hop.next);
                }
            }
        }
        Ok(None)
    }

    /// Makes the next level from the goal. It is finished even if the ends meet, because a later
    /// meeting may lie on a path that comes earlier in the order of the moves.
    fn step_backward(&mut self, observer: &mut impl Observer) -> Result<Option<u64>, Error> {
        let level = self.from_goal.cost_to(self.back[0]).unwrap_or(0) + 1;
        let mut have_met = false;
        for n in take(&mut self.back) {
            observer.note(Work::EnterBack { n });
            self.check_states()?;
            self.from_goal.make_room_or_give_up(self.puzzle, |more| self.back.try_reserve(more))?;
            for (from, hop) in self.puzzle.moves_into_from(n, self.useful.clone()) {
                let new = self.from_goal.keep_if_cheaper(from, n, level);
                observer.note(Work::ReachBack { from, hop, new });
                if new {
                    have_met |= self.from_start.knows(from);
                    self.back.push(from);
                }
            }
        }
        Ok(if have_met { self.first_meeting() } else { None })
    }

    fn first_meeting(&self) -> Option<u64> {
        self.front.iter().copied().find(|&n| self.from_goal.knows(n))
    }

    /// The parents lead to `meeting`. From there on, take the first move that nears the goal.
    fn route_by(&self, meeting: u64, observer: &mut impl Observer) -> Route {
        observer.note(Work::Meet { n: meeting });
        let mut route = self.from_start.retrace(self.puzzle, meeting, observer);
        let mut n = meeting;
        for moves_left in (0..self.from_goal.cost_to(meeting).unwrap_or(0)).rev() {
            let mut moves = self.puzzle.moves_from(n);
            let nearer = moves.find(|hop| self.from_goal.cost_to(hop.next) == Some(moves_left));
            let hop = nearer.expect("the backward search came by one of these moves");
            observer.note(Work::Follow { n, next: hop.next });
            route.push(hop);
            n = hop.next;
        }
        route
    }

    #[inline]
    fn check_states(&self) -> Result<(), Error> {
        check_states(NAME, self.puzzle, self.from_start.found() + self.from_goal.found())
    }
}

/// Empties `level`, and leaves it room for the next, as far as that can be had.
fn take(level: &mut Vec<u64>) -> Vec<u64> {
    let values = std::mem::take(level);
    _ = level.try_reserve(2 * values.len());
    values
}

/// Breadth-first search from N and from the goal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bidirectional;

impl Algorithm for Bidirectional {
    fn about(&self) -> Info {
        let idea = "Search level by level from N and from the goal, until the two meet.";
        Info::new(NAME, idea, "O(log³ N)", "O(log³ N)")
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_one_cost()?;
        puzzle.needs_a_way_back()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let mut search = Search {
            puzzle,
            useful: puzzle.values_on_the_way(&(start..=start)),
            from_start: Ways::new(NAME, start, likely_states(start) / 2),
            from_goal: Ways::new(NAME, puzzle.goal(), likely_states(start) / 4),
            front: vec![start],
            back: vec![puzzle.goal()],
        };
        let meeting = search.meet(observer)?;
        let levels = (search.front.capacity() + search.back.capacity()) * size_of::<u64>();
        let bytes = search.from_start.bytes() + search.from_goal.bytes() + levels;
        observer.note(Work::Hold { bytes });
        Ok(meeting.map(|meeting| search.route_by(meeting, observer)))
    }
}
