//! The edge of 64 bits. Our values end at 2^64 − 1, but those of a puzzle with no upper bound do
//! not: from 2^64 − 1, by ÷2 and +1, the only route begins by stepping over the edge.
//!
//! Every answer is checked here, so no strategy has to think of the edge.

use super::past_the_edge::EDGE;
use crate::support::Descent;
use crate::{Algorithm, Cost, Error, Limit, Puzzle, Route, Router, Strategy};

/// The check of one algorithm's answers.
pub(crate) struct Edge<A> {
    algorithm: A,
    puzzle: Puzzle,
}

impl<A: Algorithm> Edge<A> {
    /// None if the edge changes no answer for any start up to `last`.
    pub(crate) fn near(algorithm: &A, puzzle: &Puzzle, last: u64) -> Option<Self> {
        if puzzle.upper_bound().is_some() || !puzzle.leads_both_ways() {
            return None;
        }
        let is_near = match (puzzle.closure(), Descent::of(puzzle)) {
            (Some(closure), _) => closure.reverse_of.is_some(),
            (_, Ok(descent)) => descent.ceiling(descent.ends(last).0.into()) > EDGE,
            (_, Err(_)) => true,
        };
        is_near.then(|| Self { algorithm: algorithm.clone(), puzzle: puzzle.clone() })
    }

    /// Passes on an `answer`, unless a search in 128 bits beats it or cannot tell.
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
        let is_exact = self.algorithm.about().under(&self.puzzle).is_exact();
        // An inexact strategy never says that its route is the cheapest, so a cheaper one does no harm.
        if !is_exact && answer != Ok(None) && self.puzzle.is_cut_at_64_bits() {
            return answer;
        }
        match self.cheaper_cost(start, found)? {
            None => answer,
            cost => Err(Limit::PastTheEdge { start, cost: cost.filter(|_| is_exact) }.into()),
        }
    }

    /// The least cost of a route past the edge, if that beats what was `found`.
    fn cheaper_cost(&self, start: u64, found: Option<Cost>) -> Result<Option<Cost>, Error> {
        let solve = |puzzle: &Puzzle, start| {
            let route = self.algorithm.solve_puzzle(puzzle, start).ok();
            route.filter(|_| self.algorithm.about().is_exact()).map(|it| it.map(|it| it.cost()))
        };
        self.puzzle.cost_past_64_bits(start, found, &solve)
    }
}

/// A router whose answers are checked. It gives a true cost even where it cannot give the route.
impl<A: Algorithm> Router for (Edge<A>, Box<dyn Router>) {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        let (edge, router) = self;
        edge.check(start, router.route(start))
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        let (edge, router) = self;
        if !edge.algorithm.about().is_exact() {
            return Ok(self.route(start)?.map(|route| route.cost()));
        }
        match router.cost(start) {
            Ok(found) => Ok(edge.cheaper_cost(start, found)?.or(found)),
            Err(Error::Limit(Limit::PastTheEdge { cost: Some(cost), .. })) => Ok(Some(cost)),
            refusal => refusal,
        }
    }

    fn works_afresh(&self) -> bool {
        self.1.works_afresh()
    }
}
