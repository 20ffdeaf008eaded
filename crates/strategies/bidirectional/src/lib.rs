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

use std::mem::swap;
use std::ops::RangeInclusive;

use makeone_core::{
    Algorithm, Decline, Error, Info, Moves, Observer, Puzzle, Route, Work, specialize,
};
use makeone_structures::{Visited, check_states};

const NAME: &str = "bidirectional";

struct Search<'a> {
    puzzle: &'a Puzzle,
    /// The values that a route from the start may pass. The backward search needs no others.
    useful: RangeInclusive<u64>,
    from_start: Visited,
    /// With each value, how many moves it is from the goal.
    from_goal: Visited<u32>,
    /// The frontier of each end, which is its latest level.
    front: Vec<u64>,
    back: Vec<u64>,
    /// The level before one of those. Its memory serves for the next.
    previous: Vec<u64>,
}

impl Search<'_> {
    /// A value that both ends know, or None if one of them runs dry first.
    fn meet(
        &mut self,
        moves: &impl Moves,
        observer: &mut impl Observer,
    ) -> Result<Option<u64>, Error> {
        let mut meeting = self.first_meeting();
        while meeting.is_none() && !self.front.is_empty() && !self.back.is_empty() {
            self.previous.clear();
            meeting = if self.front.len() <= self.back.len() {
                self.step_forward(moves, observer)?
            } else {
                self.step_backward(observer)?
            };
        }
        Ok(meeting)
    }

    /// Makes the next level from the start, and stops at a value that the other end knows.
    fn step_forward(
        &mut self,
        moves: &impl Moves,
        observer: &mut impl Observer,
    ) -> Result<Option<u64>, Error> {
        swap(&mut self.front, &mut self.previous);
        for &n in &self.previous {
            observer.note(Work::Enter { n });
            self.check_states()?;
            let have_met = moves.any::<Error>(
                n,
                #[inline(always)]
                |hop| {
                    let new = self.from_start.insert(hop.next, n)?;
                    observer.note(Work::Reach { n, hop, new });
                    if new {
                        self.front.try_reserve(1)?;
                        self.front.push(hop.next);
                    }
                    Ok(new && self.from_goal.contains(hop.next))
                },
            )?;
            if have_met {
                return Ok(self.front.last().copied());
            }
        }
        Ok(None)
    }

    /// Makes the next level from the goal. It is finished even if the ends meet, because a later
    /// meeting may lie on a path that comes earlier in the order of the moves.
    fn step_backward(&mut self, observer: &mut impl Observer) -> Result<Option<u64>, Error> {
        let level = self.from_goal.cost_to(self.back[0]).unwrap_or(0) + 1;
        let mut have_met = false;
        swap(&mut self.back, &mut self.previous);
        for &n in &self.previous {
            observer.note(Work::EnterBack { n });
            self.check_states()?;
            self.puzzle.check_moves_into(n, *self.useful.end())?;
            self.puzzle.try_each_into::<Error>(
                n,
                &self.useful,
                #[inline(always)]
                |from, hop| {
                    let new = self.from_goal.relax(from, n, level)?;
                    observer.note(Work::ReachBack { from, hop, new });
                    if new {
                        have_met |= self.from_start.contains(from);
                        self.back.try_reserve(1)?;
                        self.back.push(from);
                    }
                    Ok(())
                },
            )?;
        }
        Ok(if have_met { self.first_meeting() } else { None })
    }

    fn first_meeting(&self) -> Option<u64> {
        self.front.iter().copied().find(|&n| self.from_goal.contains(n))
    }

    /// The parents lead to `meeting`. From there on, take the first move that nears the goal.
    fn route_by(&self, meeting: u64, observer: &mut impl Observer) -> Option<Route> {
        observer.note(Work::Meet { n: meeting });
        let mut route = self.from_start.retrace(self.puzzle, meeting, observer);
        let mut n = meeting;
        for moves_left in (0..self.from_goal.cost_to(meeting)?).rev() {
            // The backward search came by one of these moves.
            let hop =
                self.puzzle.find(n, |hop| self.from_goal.cost_to(hop.next) == Some(moves_left))?;
            observer.note(Work::Follow { n, next: hop.next });
            route.push(hop);
            n = hop.next;
        }
        Some(route)
    }

    #[inline]
    fn check_states(&self) -> Result<(), Error> {
        check_states(NAME, self.puzzle, self.from_start.found() + self.from_goal.found())
    }
}

fn find_route(
    puzzle: &Puzzle,
    start: u64,
    mut observer: &mut dyn Observer,
) -> Result<Option<Route>, Error> {
    let useful = puzzle.values_on_the_way(&(start..=start));
    let mut search = Search {
        puzzle,
        from_start: Visited::new(NAME, puzzle, start),
        from_goal: Visited::among(NAME, puzzle.max_states(), puzzle.goal(), useful.clone()),
        useful,
        front: vec![start],
        back: vec![puzzle.goal()],
        previous: Vec::new(),
    };
    let meeting = specialize!(puzzle, observer, |moves, observer| search.meet(moves, observer))?;
    let levels = search.front.capacity() + search.back.capacity() + search.previous.capacity();
    let bytes = search.from_start.bytes_held() + search.from_goal.bytes_held();
    observer.note(Work::Hold { bytes: bytes + levels * size_of::<u64>() });
    Ok(meeting.and_then(|meeting| search.route_by(meeting, &mut observer)))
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
        find_route(puzzle, start, observer)
    }
}
