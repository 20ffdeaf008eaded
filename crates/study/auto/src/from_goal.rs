//! One search from the goal, which answers a whole range of starts.

use std::ops::RangeInclusive;

use makeone_core::support::Descent;
use makeone_core::{
    Algorithm, Cost, Decline, Error, Info, Observer, Puzzle, Route, Router, Silent,
};

use crate::both_ends::BothEnds;
use crate::end::End;

/// The search may find so many values for each start of the range.
const VALUES_PER_START: u64 = 2000;
/// If it cannot run dry, it goes on only while it pays: for so many values, and so many more for each
/// start that it has answered.
const FIRST_VALUES: usize = 200_000;
const VALUES_PER_ANSWER: usize = 30;

/// Dijkstra's algorithm from the goal, once for a whole range. A start that it does not reach within
/// its limit gets a search of its own, so its answers owe nothing to any other strategy.
#[derive(Clone, Copy, Debug, Default)]
pub struct FromGoal;

impl FromGoal {
    /// Whether `starts` are near enough to the goal for one search to hold them.
    pub fn reaches(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> bool {
        let (low, high) = ends(puzzle, starts);
        puzzle.needs_a_way_back().is_ok() && high - low < max_values(puzzle, starts) as u64
    }
}

impl Algorithm for FromGoal {
    fn about(&self) -> Info {
        let idea = "Search backward from the goal, once for all starts.";
        Info::new("from-goal", idea, "O(N)", "O(N)").any_optimal_path()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_a_way_back()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        BothEnds.find(puzzle, start, observer)
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let alone = |puzzle: &Puzzle, start| Self.find(puzzle, start, &mut Silent);
        Ok(Box::new(Searched::new(puzzle, &starts, alone)?))
    }
}

/// How a start is answered that the search did not reach.
type Alone = fn(&Puzzle, u64) -> Result<Option<Route>, Error>;

pub(crate) struct Searched {
    puzzle: Puzzle,
    search: End,
    alone: Alone,
}

impl Searched {
    pub(crate) fn new(
        puzzle: &Puzzle,
        starts: &RangeInclusive<u64>,
        alone: Alone,
    ) -> Result<Self, Error> {
        let limited = puzzle.clone().giving_up_after(max_values(puzzle, starts));
        let mut waiting = (starts.end() - starts.start()).saturating_add(1);
        let needed = values_needed(puzzle, starts);
        let may_run_dry = needed.end() - needed.start() < limited.max_states() as u64;
        let mut search = End::backward(&limited, needed);
        let mut patience = FIRST_VALUES;
        while waiting > 0 && search.next_cost().is_some() {
            if search.visited.found() > patience && !may_run_dry {
                break;
            }
            match search.advance(&limited) {
                Ok(Some((n, _))) if starts.contains(&n) => {
                    waiting -= 1;
                    patience += VALUES_PER_ANSWER;
                }
                Ok(_) => {}
                Err(Error::GaveUp { .. }) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(Self { puzzle: puzzle.clone(), search, alone })
    }

    /// Whether nothing that the search has left undone could change what it knows of `start`.
    fn has_settled(&self, start: u64) -> bool {
        let known = self.search.visited.cost_to(start);
        self.search.next_cost().is_none_or(|next| known.is_some_and(|cost| cost <= next))
    }
}

impl Router for Searched {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        if !self.has_settled(start) {
            return (self.alone)(&self.puzzle, start);
        }
        let visited = &self.search.visited;
        let route = || self.puzzle.route_through(start, visited.back_from(start).skip(1));
        Ok(visited.contains(start).then(route))
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        if !self.has_settled(start) {
            return Ok((self.alone)(&self.puzzle, start)?.map(|route| route.cost()));
        }
        Ok(self.search.visited.cost_to(start))
    }
}

fn max_values(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> usize {
    let count = starts.end().saturating_sub(*starts.start()).saturating_add(1);
    let most = puzzle.max_states().min(makeone_core::support::MAX_STATES);
    count.saturating_mul(VALUES_PER_START).min(most as u64) as usize
}

/// The least and the largest of the goal and the starts.
fn ends(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> (u64, u64) {
    (puzzle.goal().min(*starts.start()), puzzle.goal().max(*starts.end()))
}

/// Values that hold some cheapest route from each of `starts`. If they are few, the search runs dry,
/// and so shows which starts have no route.
fn values_needed(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> RangeInclusive<u64> {
    let (lowest, highest) = puzzle.values_on_the_way(starts).into_inner();
    let Ok(descent) = Descent::of(puzzle) else { return lowest..=highest };
    let (low, high) = ends(puzzle, starts);
    let all_steps = descent
        .steps
        .iter()
        .map(|step| step.size.unsigned_abs() as u64)
        .fold(0, u64::saturating_add);
    let Some(divisor) = descent.shrinks.iter().map(|shrink| shrink.divisor).max() else {
        // Steps can be made in any order, and some order keeps this near to the two ends.
        return low.saturating_sub(all_steps).max(lowest)
            ..=high.saturating_add(all_steps).min(highest);
    };

    // A step up is made d times before ÷d only where the division would else land below the bounds.
    // So no division lands above `landing`, and none begins more than d rounds of steps above that.
    let remainder = descent.shrinks.iter().map(|shrink| shrink.remainder).max().unwrap_or(0);
    let bottom = descent.bounds.start().saturating_mul(divisor).saturating_add(remainder);
    let landing = high.max(bottom).saturating_add(all_steps.saturating_mul(2));
    lowest..=landing.saturating_add(all_steps.saturating_mul(divisor)).min(highest)
}
