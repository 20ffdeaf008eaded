//! What must hold at one start.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use makeone_core::{Cost, Error, Info, Moves, PreparedPuzzle, PricedMove, Puzzle, Route, Strategy};

use crate::arithmetic::Successors;
use crate::budget::Budget;
use crate::panics::catch;
use crate::replay::replay;
use crate::report::{Failure, Fault};

/// A strategy that is prepared for the range.
pub(crate) struct Subject<'a> {
    strategy: &'a dyn Strategy,
    pub(crate) info: Info,
    prepared: PreparedPuzzle,
    /// The starts on which `find` is asked too, since the prepared range may never call it.
    sample: BTreeSet<u64>,
    pub(crate) budget: Budget,
}

impl<'a> Subject<'a> {
    pub(crate) fn new(
        strategy: &'a dyn Strategy,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Self, Error> {
        let info = strategy.info();
        let sample = sample(&info, puzzle, &starts);
        let budget = Budget::from(*starts.start());
        let prepared = strategy.prepare_puzzle(puzzle, starts)?;
        Ok(Self { strategy, info, prepared, sample, budget })
    }

    pub(crate) fn works_afresh(&self) -> bool {
        self.prepared.works_afresh()
    }

    fn blame(&self, n: u64, fault: Fault) -> Failure {
        Failure { n, strategy: self.info.name().to_owned(), fault }
    }

    /// Its route from `n`, if that is legal and costs what it claims. None says that there is none.
    /// A route that equals the `sound` one need not be replayed again.
    fn sound_route(
        &self,
        puzzle: &Puzzle,
        n: u64,
        sound: Option<&Route>,
    ) -> Result<Option<Route>, Fault> {
        let route = stuck_as(catch(|| self.prepared.route(n))?, None)?;
        // A search knows its cost only by its route, and would do all its work again.
        let claimed = if self.works_afresh() {
            route.as_ref().map(Route::cost)
        } else {
            stuck_as(catch(|| self.prepared.cost(n))?, None)?
        };
        let actual = match &route {
            Some(route) if Some(route) == sound => Some(route.cost()),
            Some(route) => Some(replay(puzzle, n, route)?),
            None => None,
        };
        if claimed == actual { Ok(route) } else { Err(Fault::CostMismatch { claimed, actual }) }
    }

    /// The same within its budget. A search is charged for its states, and a table for its walk.
    fn sound_route_in_budget(
        &self,
        puzzle: &Puzzle,
        n: u64,
        sound: Option<&Route>,
    ) -> Result<Option<Route>, Fault> {
        let states = self.budget.states_at(puzzle, n);
        if states == puzzle.max_states() {
            return self.sound_route(puzzle, n, sound);
        }
        if self.works_afresh() {
            let hurried = puzzle.clone().giving_up_after(states);
            let route = stuck_as(catch(|| self.strategy.solve_puzzle(&hurried, n))?, None)?;
            route.as_ref().map(|route| replay(puzzle, n, route)).transpose()?;
            return Ok(route);
        }
        let route = self.sound_route(puzzle, n, sound)?;
        // The lattice makes a run of steps at once.
        let walks = self.info.name() != "lattice";
        if walks && route.as_ref().is_some_and(|route| route.steps() > states as u128) {
            let strategy = self.info.name().to_owned();
            return Err(Error::GaveUp { strategy, states: states as u64 }.into());
        }
        Ok(route)
    }

    /// Holds what `find` gives for `n` against the `route` that the prepared range gave.
    fn check_find(&self, puzzle: &Puzzle, n: u64, route: Option<&Route>) -> Result<(), Fault> {
        let found = match catch(|| self.strategy.solve_puzzle(puzzle, n))? {
            // One start alone may take more than its share of a range does.
            Err(error) if error.is_limit() => return Ok(()),
            answer => stuck_as(answer, None)?,
        };
        let alone = found.as_ref().map(|route| replay(puzzle, n, route)).transpose()?;
        let in_range = route.map(Route::cost);
        if alone == in_range { Ok(()) } else { Err(Fault::FindDiffers { alone, in_range }) }
    }
}

/// The first starts, and a spread of later ones: the last, half way there, a quarter, and so on.
fn sample(info: &Info, puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> BTreeSet<u64> {
    let (first, last) = (*starts.start(), *starts.end());
    // For each of them a table is filled afresh, all the way from the goal.
    let is_slow = info.fills_a_table() && first.abs_diff(puzzle.goal()) > 100_000;
    let count = if is_slow { 2 } else { 32 };
    let spread = (0..count).map(|halvings| first + (last.saturating_sub(first) >> halvings));
    starts.clone().take(count).chain(spread).collect()
}

/// A strategy that is stuck has found no route, which is right where there is none.
fn stuck_as<T>(answer: Result<T, Error>, no_route: T) -> Result<T, Error> {
    match answer {
        Err(Error::Stuck { .. }) => Ok(no_route),
        answer => answer,
    }
}

pub(crate) struct Checks<'a> {
    pub(crate) puzzle: &'a Puzzle,
    /// The strategies under test, and then the reference if there is one.
    pub(crate) subjects: Vec<&'a Subject<'a>>,
    /// Whose costs are taken for the successors of a start, if those are looked at.
    pub(crate) source: Option<&'a Subject<'a>>,
    pub(crate) successors: Successors<'a>,
    /// Those that must answer every start. The others may stop at their budgets.
    pub(crate) anchors: Vec<&'a Subject<'a>>,
}

type Answer<'a> = (&'a Subject<'a>, Option<Route>);

impl Checks<'_> {
    pub(crate) fn run(&self, n: u64) -> Result<(), Failure> {
        // The strategies' panics are caught one by one, so any other is that of a puzzle's closure.
        let blame = |fault| Failure { n, strategy: "the puzzle's closure".to_owned(), fault };
        catch(|| self.check(n)).map_err(blame)?
    }

    fn check(&self, n: u64) -> Result<(), Failure> {
        let mut answers: Vec<Answer<'_>> = Vec::with_capacity(self.subjects.len());
        for &subject in &self.subjects {
            let blame = |fault| subject.blame(n, fault);
            let may_stop = !self.anchors.iter().any(|&anchor| std::ptr::eq(anchor, subject));
            if may_stop && subject.budget.has_stopped_by(n) {
                continue;
            }
            let ask = if may_stop { Subject::sound_route_in_budget } else { Subject::sound_route };
            let sound = answers.last().and_then(|(_, route)| route.as_ref());
            let route = match ask(subject, self.puzzle, n, sound) {
                Err(Fault::NoAnswer(reason)) if may_stop && reason.is_limit() => {
                    subject.budget.stop(n, reason);
                    continue;
                }
                answer => answer.map_err(blame)?,
            };
            if subject.sample.contains(&n) {
                subject.check_find(self.puzzle, n, route.as_ref()).map_err(blame)?;
            }
            answers.push((subject, route));
        }

        // Each of these is a real route, so whoever pays more than one of them is wrong.
        let known = answers.iter().filter_map(|(_, route)| Some(route.as_ref()?.cost())).min();
        let by_first_move = self.best_first_move(n, known)?;
        let routes = by_first_move.iter().chain(answers.iter().filter_map(|(_, r)| r.as_ref()));
        let Some(best) = routes.min_by_key(|route| route.cost()) else {
            return match answers.first() {
                Some((subject, _)) if n == self.puzzle.goal() => {
                    Err(subject.blame(n, Fault::MissedRoute { route: Route::starting_at(n) }))
                }
                _ => Ok(()),
            };
        };
        for (subject, route) in &answers {
            self.is_as_cheap(route.as_ref(), best).map_err(|fault| subject.blame(n, fault))?;
        }
        if self.puzzle.classic().is_some() {
            return keep_the_tie_order(n, &answers, by_first_move.as_ref());
        }
        Ok(())
    }

    /// The route that begins with the first best move from `n`, going by the source's costs. Beyond the
    /// classic kind there is no tie order, so it is wanted only if it beats the `known` cost.
    fn best_first_move(&self, n: u64, known: Option<Cost>) -> Result<Option<Route>, Failure> {
        let Some(source) = self.source else { return Ok(None) };
        let mut best: Option<(Cost, PricedMove, u64)> = None;
        // A successor that the source does not cover has passed the goal for good.
        for (via, next) in self.successors.of(n) {
            self.puzzle.check_order(n, next).map_err(|error| source.blame(n, error.into()))?;
            if !source.prepared.covers(next) {
                continue;
            }
            // A panic at `next` is caught in its own turn.
            let Ok(onward) = catch(|| source.prepared.cost(next)) else { continue };
            let onward = stuck_as(onward, None);
            let Some(onward) = onward.map_err(|e| source.blame(n, e.into()))? else { continue };
            let cost = onward.saturating_add(via.cost.into());
            if best.is_none_or(|(least, ..)| cost < least) {
                best = Some((cost, via, next));
            }
        }

        let Some((cost, via, next)) = best else { return Ok(None) };
        if self.puzzle.classic().is_none() && known.is_some_and(|known| known <= cost) {
            return Ok(None);
        }
        // An unsound answer for `next` proves nothing here, and is caught in its own turn.
        let Ok(Some(onward)) = source.sound_route(self.puzzle, next, None) else { return Ok(None) };
        let mut route = Route::starting_at(n);
        route.push_run(via, 1);
        route.append(&onward);
        Ok(Some(route))
    }

    fn is_as_cheap(&self, route: Option<&Route>, best: &Route) -> Result<(), Fault> {
        match route {
            None => Err(Fault::MissedRoute { route: best.clone() }),
            Some(route) if route.cost() == best.cost() => Ok(()),
            Some(route) if self.puzzle.counts_steps() => {
                Err(Fault::NotFewest { path: route.clone(), fewest: best.cost() })
            }
            Some(route) => Err(Fault::NotCheapest { route: route.clone(), cheaper: best.clone() }),
        }
    }
}

/// Under classic rules, a strategy that promises the first optimal path must have no earlier one.
fn keep_the_tie_order(
    n: u64,
    answers: &[Answer<'_>],
    by_first_move: Option<&Route>,
) -> Result<(), Failure> {
    let routes = || answers.iter().filter_map(|(subject, route)| Some((subject, route.as_ref()?)));
    for (subject, route) in routes().filter(|(subject, _)| subject.info.keeps_the_tie_order()) {
        let others = by_first_move.into_iter().chain(routes().map(|(_, other)| other));
        let mut rivals = others.filter(|other| *other != route && other.cost() == route.cost());
        // Paths are ordered by their first differing move, and an earlier move leads higher.
        if let Some(earlier) = rivals.find(|other| other.values().gt(route.values())) {
            let fault = Fault::NotFirst { path: route.clone(), earlier: earlier.clone() };
            return Err(subject.blame(n, fault));
        }
    }
    Ok(())
}
