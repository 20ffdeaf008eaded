//! A question whose parts can be changed, to see what a program would print that got one wrong.

use makeone_core::{Cost, PricedMove, Puzzle, Rule};

use crate::{ProblemFile, Question};

/// The cost and the number of moves of the route that is found, if one is.
pub(super) type Found = Option<(Cost, u128)>;

#[derive(Clone)]
pub(super) struct Altered {
    /// The fixed moves, in the order of the problem's file. Only these are ever altered.
    pub(super) moves: Vec<PricedMove>,
    others: Vec<Rule>,
    pub(super) start: u64,
    pub(super) goal: u64,
    /// No move may land below or above these.
    pub(super) low: u64,
    pub(super) high: u64,
}

impl Altered {
    /// The question of `numbers`, not yet altered.
    pub(super) fn not(problem: &ProblemFile, numbers: &[u64]) -> Self {
        let [low, high] = problem.bounds.map(|bound| bound.value(numbers));
        let rules = problem.moves.iter().map(|terms| terms.with(numbers));
        Self {
            moves: rules.clone().filter_map(|rule| rule.fixed()).collect(),
            others: rules.filter(|rule| rule.fixed().is_none()).collect(),
            start: problem.start.value(numbers),
            goal: problem.goal.value(numbers),
            low,
            high,
        }
    }

    /// Puts the moves in the `order` of their places.
    pub(super) fn reorder(&mut self, order: &[usize]) {
        self.moves = order.iter().map(|&place| self.moves[place]).collect();
    }

    pub(super) fn allows(&self, value: u64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// A cheapest route. None if the question makes no sense, or takes more than so many `states`.
    pub(super) fn solve(&self, states: usize) -> Option<Found> {
        if self.start == self.goal {
            return Some(Some((0, 0)));
        }
        let rules: Vec<Rule> =
            self.moves.iter().map(|&via| via.into()).chain(self.others.clone()).collect();
        if rules.is_empty() || !self.allows(self.goal) {
            return Some(None);
        }
        let puzzle = Puzzle::new(&rules, self.goal).ok()?.within(self.low..=self.high).ok()?;
        let from = |start| {
            let route = Question { puzzle: puzzle.clone(), start }.solve_within(states).ok()?;
            Some(route.map(|route| (route.cost(), route.steps())))
        };
        if self.allows(self.start) {
            return from(self.start);
        }
        // A program checks where a move lands, and not where it starts.
        let mut routes = Vec::new();
        for via in &self.moves {
            if let Some(next) = via.action.apply(self.start).filter(|&next| self.allows(next)) {
                routes.extend(
                    from(next)?.map(|(cost, steps)| (cost + Cost::from(via.cost), steps + 1)),
                );
            }
        }
        Some(routes.into_iter().min())
    }
}
