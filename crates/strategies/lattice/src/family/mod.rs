//! The lattice beyond the classic kind: costs, any steps, multiplications and bounds.
//!
//! The idea is the same. A [`Descent`] turns multiplications into divisions, and a route is a series
//! of [`jumps`] followed by one of the [`walks`] to the target. [`search`] orders the jumps by cost,
//! which always works. [`pairs`] is a dense table for the commonest case, steps of 1, and
//! [`table`] answers a whole range of starts.

mod far_walks;
mod ground;
mod jumps;
mod pairs;
mod search;
pub(crate) mod table;
mod walks;

use ground::Ground;
use makeone_core::support::Descent;
use makeone_core::{
    Algorithm, Cost, Error, Observer, PricedMove, Puzzle, Route, Router, Silent, Work,
};
use pairs::Pairs;

use crate::Lattice;

pub(crate) const NAME: &str = "lattice";

pub(crate) struct Family {
    puzzle: Puzzle,
    descent: Descent,
    ground: Ground,
}

impl Family {
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        let descent = Descent::of(puzzle).map_err(|reason| Lattice.about().declines(&reason))?;
        Ok(Self { puzzle: puzzle.clone(), ground: Ground::new(&descent), descent })
    }

    pub(crate) fn find(
        &self,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let Self { puzzle, descent, ground } = self;
        if !puzzle.feasible_range().contains(&start) {
            return Ok(None);
        }
        let ends = descent.ends(start);
        let runs = match Pairs::default().fill(puzzle, descent, ends, observer)? {
            Some(pairs) => Some(pairs.runs(puzzle, ground, ends, observer)?),
            None => search::cheapest_runs(puzzle, ground, ends, observer)?,
        };
        let Some(runs) = runs else { return Ok(None) };
        let runs_bytes = runs.capacity() * size_of::<(PricedMove, u64)>();
        observer.note(Work::Hold { bytes: ground.bytes() + runs_bytes });
        Ok(Some(up_to_the_goal(descent.route(start, runs), puzzle.goal())))
    }
}

impl Router for Family {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        self.find(start, &mut Silent)
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        match Pairs::least_cost(&self.puzzle, &self.descent, self.descent.ends(start))? {
            Some(cost) => Ok(Some(cost)),
            None => Ok(self.route(start)?.map(|route| route.cost())),
        }
    }
}

/// Free steps may pass over the goal and come back to it. A route ends at its first visit.
fn up_to_the_goal(route: Route, goal: u64) -> Route {
    let mut n = route.start();
    let mut steps = 0;
    for run in route.runs() {
        if let Some(size) = run.via.action.step() {
            let distance = i128::from(goal) - i128::from(n);
            if distance % size == 0 && (0..run.times.into()).contains(&(distance / size)) {
                return route.prefix(steps + (distance / size) as u128);
            }
            n = (i128::from(n) + size * i128::from(run.times)) as u64;
            steps += u128::from(run.times);
            continue;
        }
        for _ in 0..run.times {
            if n == goal {
                return route.prefix(steps);
            }
            n = run.via.action.apply(n).unwrap_or(n);
            steps += 1;
        }
    }
    route
}
