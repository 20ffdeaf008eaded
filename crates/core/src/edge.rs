//! The edge of 64 bits. Our values end at 2^64 − 1, but those of a puzzle with no upper bound do
//! not: from 2^64 − 1, by ÷2 and +1, the only route begins by stepping over the edge.
//!
//! Every answer is checked here, so no strategy has to think of the edge.

use std::collections::BTreeMap;

use crate::support::Descent;
use crate::{Action, Algorithm, Cost, Error, INFINITE, Puzzle, Route, Router, Rule, Strategy};

const EDGE: i128 = u64::MAX as i128;
/// More walks than this are not tried one by one.
const MOST_WALKS: i128 = 10_000;

impl Puzzle {
    /// Whether its moves lead both ways with no upper bound, and either scale both ways or depend on
    /// the value. No ceiling then holds all the cheapest routes, so an answer speaks of the routes
    /// within 64 bits. A closure has no other values.
    pub fn is_cut_at_64_bits(&self) -> bool {
        let may_pass_the_edge = self.leads_both_ways() && !self.rules().is_empty();
        may_pass_the_edge && self.upper_bound().is_none() && Descent::of(self).is_err()
    }

    /// Whether a route from `start` that passes 2^64 − 1 might cost less than `cost`. None stands
    /// for no route.
    pub fn might_be_cheaper_past_64_bits(&self, start: u64, cost: Option<Cost>) -> bool {
        // Any move that is not plain leads down, perhaps all the way at once.
        let action = |rule: &Rule| rule.kind.action().unwrap_or(Action::Subtract(u64::MAX));
        let actions = || self.rules().iter().map(|rule| (action(rule), rule.cost));
        // The way down from the edge to the goal is a climb too, if it is read backward.
        let up = actions().filter(|(action, _)| action.leads_up());
        let down = actions().filter(|(action, _)| !action.leads_up());
        let at_least = climb(start, &up).zip(climb(self.goal(), &down)).map(|(up, down)| up + down);
        self.upper_bound().is_none() && at_least.is_some_and(|it| it < cost.unwrap_or(INFINITE))
    }

    /// Whether an answer with that `cost` has been shown only for the routes within 64 bits.
    pub fn holds_only_within_64_bits(&self, start: u64, cost: Option<Cost>) -> bool {
        match cost {
            _ if !self.is_cut_at_64_bits() => false,
            Some(_) => self.might_be_cheaper_past_64_bits(start, cost),
            None => self.modulus_that_bars(start).is_none(),
        }
    }
}

/// No climb from `n` past the edge costs less than this. None if `moves` never get there.
fn climb(n: u64, moves: &(impl Iterator<Item = (Action, u64)> + Clone)) -> Option<Cost> {
    let cheapest = moves.clone().map(|(_, cost)| cost).min()?;
    let raised = |action, n: i128| match action {
        Action::Subtract(u64::MAX) => EDGE + 1,
        Action::Add(k) | Action::Subtract(k) => n + i128::from(k),
        Action::Multiply { by, plus } => n * i128::from(by) + i128::from(plus),
        Action::Divide(k) => n * i128::from(k),
        Action::DivideDown(k) => (n + 1) * i128::from(k) - 1,
    };
    let highest_from = |n| moves.clone().map(|(action, _)| raised(action, n)).fold(n, i128::max);

    let mut n = i128::from(n);
    let rise = highest_from(n) - n;
    if rise == 0 {
        return None;
    }
    let mut count = 0;
    if moves.clone().all(|(action, _)| action.step().is_some()) {
        count = (EDGE - n) / rise + 1;
    } else {
        while n <= EDGE {
            n = highest_from(n);
            count += 1;
        }
    }
    Some(count as Cost * Cost::from(cheapest))
}

/// The check of one algorithm's answers, where the scalings all go one way. Some cheapest route
/// then keeps under a ceiling.
pub(crate) struct Edge<A> {
    algorithm: A,
    puzzle: Puzzle,
    descent: Descent,
}

impl<A: Algorithm> Edge<A> {
    /// None if the edge changes no answer for any start up to `last`.
    pub(crate) fn near(algorithm: &A, puzzle: &Puzzle, last: u64) -> Option<Self> {
        if puzzle.upper_bound().is_some() || !puzzle.leads_both_ways() {
            return None;
        }
        let descent = Descent::of(puzzle).ok()?;
        let is_near = descent.ceiling(descent.ends(last).0.into()) > EDGE;
        is_near.then(|| Self { algorithm: algorithm.clone(), puzzle: puzzle.clone(), descent })
    }

    /// Passes on an `answer` that holds among all whole numbers, and refuses any other.
    pub(crate) fn check(
        &self,
        start: u64,
        answer: Result<Option<Route>, Error>,
    ) -> Result<Option<Route>, Error> {
        let found = match &answer {
            Ok(route) => route.as_ref().map(Route::cost),
            Err(Error::Stuck { .. }) => None,
            Err(_) => return answer,
        };
        match self.true_cost(start, found)? {
            cost if cost == found => answer,
            cost => Err(Error::PastTheEdge { start, cost }),
        }
    }

    /// The least cost among all whole numbers, given the least that was `found` within 64 bits.
    fn true_cost(&self, start: u64, found: Option<Cost>) -> Result<Option<Cost>, Error> {
        let top = i128::from(self.descent.ends(start).0);
        if self.descent.ceiling(top) <= EDGE
            || !self.puzzle.might_be_cheaper_past_64_bits(start, found)
        {
            return Ok(found);
        }

        // If half way down is safe, only the walk to the first division can pass the edge.
        let unknown = || Error::PastTheEdge { start, cost: None };
        if self.descent.ceiling(top / 2 + self.descent.rise()) > EDGE {
            return Err(unknown());
        }
        let mut costs = Vec::from_iter(found);
        for shrink in &self.descent.shrinks {
            let divisor = i128::from(shrink.divisor);
            for (turn, walk) in self.walks(top, divisor).ok_or_else(unknown)? {
                let dividend = turn - i128::from(shrink.remainder);
                if turn > EDGE && dividend % divisor == 0 {
                    let onward = self.onward((dividend / divisor) as u64, start)?;
                    costs.extend(onward.map(|rest| walk + Cost::from(shrink.via.cost) + rest));
                }
            }
        }
        Ok(costs.into_iter().min())
    }

    /// Where fewer than `divisor` copies of each step lead from `top`, each at its least cost.
    fn walks(&self, top: i128, divisor: i128) -> Option<BTreeMap<i128, Cost>> {
        let mut walks = BTreeMap::from([(top, 0)]);
        for step in &self.descent.steps {
            if walks.len() as i128 * divisor > MOST_WALKS {
                return None;
            }
            for (from, so_far) in walks.clone() {
                for times in 1..divisor {
                    let cost = so_far + times as Cost * Cost::from(step.via.cost);
                    let known = walks.entry(from + times * step.size).or_insert(cost);
                    *known = cost.min(*known);
                }
            }
        }
        Some(walks)
    }

    /// The least cost of the rest of the descent, from `landing` on.
    fn onward(&self, landing: u64, start: u64) -> Result<Option<Cost>, Error> {
        let answer = if self.descent.is_backwards() {
            self.algorithm.solve_puzzle(&self.puzzle.with_goal(landing)?, start)
        } else {
            self.algorithm.solve_puzzle(&self.puzzle, landing)
        };
        match answer {
            Ok(route) if self.algorithm.about().is_exact() => Ok(route.map(|route| route.cost())),
            _ => Err(Error::PastTheEdge { start, cost: None }),
        }
    }
}

/// A router whose answers are checked. It gives a true cost even where it cannot give the route.
impl<A: Algorithm> Router for (Edge<A>, Box<dyn Router>) {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        let (edge, router) = self;
        edge.check(start, router.route(start))
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        match self.route(start) {
            Err(Error::PastTheEdge { cost: Some(cost), .. }) => Ok(Some(cost)),
            answer => Ok(answer?.map(|route| route.cost())),
        }
    }
}
