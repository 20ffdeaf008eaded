//! Every cheapest route of one start: counted exactly, and listed in order.

use std::collections::VecDeque;

use dashu_int::UBig;
use makeone_core::{Algorithm, Cost, Error, Hop, Limit, PricedMove, Puzzle, Route};
use rustc_hash::FxHashMap;

use crate::Lattice;
use crate::memo::Memo;

/// The cheapest routes from one start. A route is its sequence of values, so 2 → 1 counts once,
/// though both −1 and ÷2 make it.
///
/// A move lies on a cheapest route exactly when its cost and the cost from where it leads add up to
/// the cost in hand. Such moves form a graph, whose routes are counted like the cells of a table.
#[derive(Clone, Debug)]
pub struct CheapestRoutes {
    puzzle: Puzzle,
    start: u64,
    cost: Option<Cost>,
    /// For each value on a cheapest route, where such routes go next, in the order of the moves.
    onward: FxHashMap<u64, Vec<u64>>,
    /// The same with a value for each move, for those from which two moves lead to one value.
    onward_by_moves: FxHashMap<u64, Vec<u64>>,
    count: Option<UBig>,
}

impl CheapestRoutes {
    /// The routes may pass at most this many different values.
    pub const MAX_VALUES: usize = 100_000;

    /// Finds the routes of a puzzle of the classic kind. The costs that it asks share one memo.
    pub fn of_classic(puzzle: &Puzzle, start: u64) -> Result<Self, Error> {
        let classic =
            puzzle.needs_the_classic_kind().map_err(|why| Lattice.about().declines(&why))?;
        let mut memo = Memo::new(classic, puzzle.goal());
        Self::find(puzzle, start, |n| memo.cost(n))
    }

    /// Finds the routes of any puzzle, given the least cost from any value. `cost_from` is asked once about each
    /// value on them, and about its neighbours.
    pub fn find(
        puzzle: &Puzzle,
        start: u64,
        mut cost_from: impl FnMut(u64) -> Result<Option<Cost>, Error>,
    ) -> Result<Self, Error> {
        puzzle.check_starts(&(start..=start), 0)?;
        let cost = cost_from(start)?;
        let mut found = Self {
            puzzle: puzzle.clone(),
            start,
            cost,
            onward: FxHashMap::default(),
            onward_by_moves: FxHashMap::default(),
            count: None,
        };
        let mut costs = FxHashMap::from_iter([(start, cost)]);
        let mut queue: VecDeque<_> = cost.map(|it| (start, it)).into_iter().collect();

        while let Some((n, cost)) = queue.pop_front() {
            if found.onward.contains_key(&n) {
                continue;
            }
            if found.may_step_over_the_edge(n, cost) {
                return Err(Error::Limit(Limit::PastTheEdge { start, cost: None }));
            }
            puzzle.check_moves_from(n)?;
            let (mut onward, mut by_moves) = (Vec::new(), Vec::new());
            // A move that no cheapest route *needs* may still be on one, if it is free.
            for Hop { cost: price, next, .. } in puzzle.legal_moves(n).filter(|it| it.cost <= cost)
            {
                let rest = match costs.get(&next) {
                    Some(&known) => known,
                    None => *costs.entry(next).or_insert(cost_from(next)?),
                };
                by_moves.extend((rest == Some(cost - price)).then_some(next));
                if rest == Some(cost - price) && !onward.contains(&next) {
                    onward.push(next);
                    queue.push_back((next, cost - price));
                }
            }
            if by_moves != onward {
                found.onward_by_moves.insert(n, by_moves);
            }
            found.onward.insert(n, onward);

            // Free moves may lead on for ever, so a cycle is looked for on the way.
            let values = found.onward.len();
            if values.is_power_of_two() && found.count_along(&found.onward).is_none() {
                return Ok(found);
            }
            if values > Self::MAX_VALUES && puzzle.classic().is_none() {
                return Err(Error::Limit(Limit::TooManyToCount { limit: Self::MAX_VALUES as u64 }));
            }
        }
        found.count = found.count_along(&found.onward);
        Ok(found)
    }

    /// Whether a cheapest route may leave 64 bits from `n`, and so be missing from the count.
    fn may_step_over_the_edge(&self, n: u64, cost: Cost) -> bool {
        let puzzle = &self.puzzle;
        let overflows = |via: &PricedMove| via.action.leads_up() && via.action.apply(n).is_none();
        n != puzzle.goal()
            && puzzle.moves().iter().any(overflows)
            && puzzle.might_be_cheaper_past_64_bits(n, Some(cost + 1))
            && !puzzle.is_cut_at_64_bits()
    }

    /// Each value hands its count on, once all that lead to it have done so. On a cycle that time
    /// never comes, and the answer is None.
    fn count_along(&self, onward: &FxHashMap<u64, Vec<u64>>) -> Option<UBig> {
        let mut waiting_for: FxHashMap<u64, usize> = FxHashMap::default();
        for &next in onward.values().flatten() {
            *waiting_for.entry(next).or_default() += 1;
        }
        let mut counts = FxHashMap::from_iter([(self.start, UBig::ONE)]);
        let mut ready =
            if waiting_for.contains_key(&self.start) { vec![] } else { vec![self.start] };
        let mut at_the_goal = UBig::ZERO;

        while let Some(n) = ready.pop() {
            let count = counts.remove(&n).unwrap_or_default();
            for &next in onward.get(&n).into_iter().flatten() {
                *counts.entry(next).or_default() += &count;
                let waiting = waiting_for.entry(next).and_modify(|it| *it -= 1).or_default();
                if *waiting == 0 {
                    ready.push(next);
                }
            }
            if n == self.puzzle.goal() {
                at_the_goal = count;
            }
        }
        waiting_for.values().all(|&waiting| waiting == 0).then_some(at_the_goal)
    }

    /// What each costs, or None if there is no route.
    pub fn cost(&self) -> Option<Cost> {
        self.cost
    }

    /// How many there are, or None if a cycle of free moves makes them endless.
    pub fn count(&self) -> Option<&UBig> {
        self.count.as_ref()
    }

    /// How many there are as sequences of moves, where 2 → 1 counts twice if −1 and ÷2 both make it.
    pub fn count_by_moves(&self) -> Option<UBig> {
        let mut onward = self.onward.clone();
        onward.extend(self.onward_by_moves.clone());
        self.count.as_ref().and_then(|_| self.count_along(&onward))
    }

    /// Whether any of them passes through `value`.
    pub fn pass_through(&self, value: u64) -> bool {
        self.onward.contains_key(&value)
    }

    /// The routes, ordered by their first differing move. Each is built when it is asked for. Endless
    /// routes have no such order, and none of them is listed.
    pub fn list(&self) -> impl Iterator<Item = Route> + '_ {
        let has_an_order = self.cost.is_some() && self.count.is_some();
        let first = has_an_order.then(|| self.finish(vec![self.start]));
        std::iter::successors(first, |values| self.after(values)).map(|values| {
            let mut route = Route::starting_at(self.start);
            let moves = values.windows(2).filter_map(|it| self.puzzle.move_between(it[0], it[1]));
            moves.for_each(|via| route.push_run(via, 1));
            route
        })
    }

    /// Keeps `values` up to their last move that has a later alternative, and takes that instead.
    fn after(&self, values: &[u64]) -> Option<Vec<u64>> {
        (1..values.len()).rev().find_map(|index| {
            let options = self.onward[&values[index - 1]].iter();
            let alternative = options.skip_while(|&&next| next != values[index]).nth(1)?;
            Some(self.finish([&values[..index], &[*alternative]].concat()))
        })
    }

    fn finish(&self, mut values: Vec<u64>) -> Vec<u64> {
        while let Some(&next) = values.last().and_then(|last| self.onward[last].first()) {
            values.push(next);
        }
        values
    }
}
