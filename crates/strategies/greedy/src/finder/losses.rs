//! What the search found, and where each loss went wrong.

use std::cmp::Reverse;

use makeone_core::{Cost, Error, PreparedPuzzle, Route};

/// A start from which greedy pays too much, or gets stuck although there is a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The start.
    pub n: u64,
    /// The route that greedy takes, or None if it gets stuck.
    pub greedy: Option<Route>,
    /// The exact strategy's route.
    pub optimal: Route,
    /// Where greedy's route goes wrong, if it has one.
    pub wrong_turn: Option<WrongTurn>,
}

/// Greedy's first move that no cheapest route takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongTurn {
    /// How many moves come before it.
    pub index: u128,
    /// The value that it is made from.
    pub at: u64,
    /// The value that greedy moves to.
    pub taken: u64,
    /// The value that greedy should have moved to instead.
    pub better: u64,
    /// A cheapest route that follows greedy as far as `at`, and then goes to `better`.
    pub mended: Route,
}

/// What [`find_losses`](crate::find_losses) found. Routes are built only when asked for.
#[derive(Debug)]
pub struct Losses {
    pub(super) greedy: PreparedPuzzle,
    pub(super) exact: PreparedPuzzle,
    pub(super) count: u64,
    pub(super) first: Vec<u64>,
    /// The largest excess, then the least start.
    pub(super) worst: Option<(Cost, Reverse<u64>)>,
}

/// What [`Losses::grouped`] returns. The starts from which greedy is stuck make one group.
#[derive(Debug)]
#[doc(hidden)]
pub struct LossGroups<'a> {
    losses: &'a Losses,
    /// Each start, after the name of its group.
    starts: Vec<((u64, u64), u64)>,
}

impl LossGroups<'_> {
    /// Each group's least loss, with its other starts.
    pub fn each(
        &self,
    ) -> impl Iterator<Item = (Result<Loss, Error>, impl ExactSizeIterator<Item = u64>)> {
        let groups = self.starts.chunk_by(|one, other| one.0 == other.0);
        groups.map(|group| (self.losses.describe(group[0].1), group[1..].iter().map(|&(_, n)| n)))
    }
}

fn no_route(n: u64) -> Error {
    let fault = format!("it has a cost for {n}, but no route");
    Error::Faulty { strategy: "the exact strategy".to_owned(), fault }
}

impl Losses {
    /// Takes the optimal routes from `exact` from now on. A strategy that is good at a whole range
    /// may be slow at the scattered values of one route.
    pub fn with_routes_from(self, exact: PreparedPuzzle) -> Self {
        Self { exact, ..self }
    }

    /// On how many starts of the range the policy loses.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The first losses, ascending.
    pub fn listed(&self) -> impl Iterator<Item = Result<Loss, Error>> + '_ {
        self.first.iter().map(|&n| self.describe(n))
    }

    /// The first losses, with those together that go wrong by the same move.
    #[doc(hidden)]
    pub fn grouped(&self) -> Result<LossGroups<'_>, Error> {
        let mut starts = Vec::new();
        starts.try_reserve(self.first.len())?;
        for loss in self.listed() {
            let Loss { n, wrong_turn, .. } = loss?;
            // No move leads from a value to itself, so this can stand for being stuck.
            starts.push((wrong_turn.map_or((0, 0), |turn| (turn.at, turn.taken)), n));
        }
        starts.sort_unstable();
        // Name each group by its least start instead, which puts the groups in order too.
        for group in starts.chunk_by_mut(|one, other| one.0 == other.0) {
            let least = group[0].1;
            for (name, _) in group {
                *name = (least, least);
            }
        }
        starts.sort_unstable();
        Ok(LossGroups { losses: self, starts })
    }

    /// The loss by the most, and of those the least start. To get stuck is to lose by the most.
    pub fn worst(&self) -> Result<Option<Loss>, Error> {
        self.worst.map(|(_, Reverse(n))| self.describe(n)).transpose()
    }

    pub(super) fn greedy_route(&self, n: u64) -> Result<Option<Route>, Error> {
        match self.greedy.route(n) {
            Err(Error::Stuck { .. }) => Ok(None),
            answer => answer,
        }
    }

    fn describe(&self, n: u64) -> Result<Loss, Error> {
        let optimal = self.exact.route(n)?.ok_or_else(|| no_route(n))?;
        let greedy = self.greedy_route(n)?;
        let wrong_turn =
            greedy.as_ref().map(|route| self.wrong_turn(route, &optimal)).transpose()?;
        Ok(Loss { n, greedy, optimal, wrong_turn })
    }

    /// Once a route has gone wrong it stays wrong, so halving finds the place, even in a long run.
    fn wrong_turn(&self, greedy: &Route, optimal: &Route) -> Result<WrongTurn, Error> {
        let value_after = |route: &Route, moves| route.prefix(moves).end().unwrap_or(route.start());
        let (mut right, mut wrong) = (0, greedy.steps());
        while wrong - right > 1 {
            let middle = right.midpoint(wrong);
            let onward = self.exact.cost(value_after(greedy, middle))?;
            if onward.is_some_and(|cost| greedy.prefix(middle).cost() + cost == optimal.cost()) {
                right = middle;
            } else {
                wrong = middle;
            }
        }

        let at = value_after(greedy, right);
        let onward = self.exact.route(at)?.ok_or_else(|| no_route(at))?;
        let mut mended = greedy.prefix(right);
        mended.append(&onward);
        let (taken, better) = (value_after(greedy, wrong), value_after(&onward, 1));
        Ok(WrongTurn { index: right, at, taken, better, mended })
    }
}
