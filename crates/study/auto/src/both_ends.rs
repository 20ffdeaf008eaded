//! Dijkstra's algorithm from the start and from the goal, in turns. It takes every puzzle whose
//! moves can be undone.

use makeone_core::{Algorithm, Decline, Error, INFINITE, Info, Observer, Puzzle, Route, Silent};

use crate::end::{End, NAME};

#[derive(Clone, Copy)]
pub(crate) struct BothEnds;

impl Algorithm for BothEnds {
    fn about(&self) -> Info {
        let idea = "Search from N and from the goal, cheapest arrival first.";
        Info::new(NAME, idea, "O(log³ N)", "O(log³ N)").any_optimal_path()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_a_way_back()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        _: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let mut front = End::forward_from(puzzle, start);
        let mut back = End::backward(puzzle, puzzle.values_on_the_way(&(start..=start)));
        let mut least = if start == puzzle.goal() { 0 } else { INFINITE };
        let mut meeting = start;

        // A route that has not been seen costs at least what the two ends have come to. An end that
        // runs dry has seen every route.
        while let (Some(ahead), Some(behind)) = (front.next_cost(), back.next_cost())
            && ahead + behind < least
        {
            // The end that has found less goes on. Only one may grow to the limit, to save memory.
            let goes_back =
                back.visited.found() < front.visited.found().min(puzzle.max_states() / 2);
            let (end, other) = if goes_back { (&mut back, &front) } else { (&mut front, &back) };
            if let Some((n, cost)) = end.advance(puzzle)?
                && let Some(rest) = other.visited.cost_to(n)
                && cost + rest < least
            {
                least = cost + rest;
                meeting = n;
            }
        }

        Ok((least < INFINITE).then(|| {
            let mut route = front.visited.retrace(puzzle, meeting, &mut Silent);
            route.append(&puzzle.route_through(meeting, back.visited.back_from(meeting).skip(1)));
            route
        }))
    }
}
