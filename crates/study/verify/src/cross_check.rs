//! Any strategies, held to a plain search on random puzzles.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;

use makeone_core::{Cost, Error, Puzzle, Route, Strategy};
use proptest::test_runner::{
    Config, RngSeed, TestCaseError, TestError, TestRunner, contextualize_config,
};

use crate::arithmetic::Successors;
use crate::panics::catch;
use crate::questions::{MAX_CLASSIC_START, any_question};
use crate::replay::replay;
use crate::report::Fault;

/// A strategy that is only for small N is asked up to this far from the goal.
const SMALL_DISTANCE: u64 = 10;
/// No route of a random question spans more values, even as its start is varied.
const LARGEST_DISTANCE: u64 = 600;

/// Why a [`cross_check`] failed. It prints in the same way for `unwrap` as for `{}`.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message shows what the fields mean")]
pub enum Disagreement {
    #[error("{strategy} fails from {start}, by {puzzle}: {fault}")]
    Wrong { strategy: String, puzzle: Box<Puzzle>, start: u64, fault: Box<Fault> },
    #[error("{strategy} answered none of the random puzzles, so nothing of it was checked")]
    Unchecked { strategy: String },
    #[error("nothing was checked: {reason}")]
    NotRun { reason: String },
}

impl fmt::Debug for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Holds `strategies` to a plain search, and so to each other, on 4,000 of [`any_question`].
///
/// Each is asked the puzzles that it takes. Its route must be legal, and the cheapest if it is
/// exact, whether it is solving, reporting or prepared for a range. A failure is shrunk until no move
/// can be dropped and no smaller start fails. The seed is fixed, unless `PROPTEST_RNG_SEED` is set,
/// and `PROPTEST_CASES` sets the number of puzzles.
pub fn cross_check(strategies: &[&dyn Strategy]) -> Result<(), Disagreement> {
    if strategies.is_empty() {
        return Err(Disagreement::NotRun { reason: "no strategy was given".to_owned() });
    }
    // `PROPTEST_FORK` and `PROPTEST_TIMEOUT` ask for a child process, which could not be given these
    // strategies.
    let usual = Config { cases: 4000, rng_seed: RngSeed::Fixed(1463), ..Config::default() };
    let Config { cases, rng_seed, .. } = contextualize_config(usual);
    let config = Config {
        cases,
        rng_seed,
        failure_persistence: None,
        fork: false,
        timeout: 0,
        ..Config::default()
    };
    let has_answered = vec![Cell::new(false); strategies.len()];
    let outcome = TestRunner::new(config).run(&any_question(), |(puzzle, start)| {
        for (strategy, has_answered) in strategies.iter().zip(&has_answered) {
            let answered = check(*strategy, &puzzle, start)
                .map_err(|fault| TestCaseError::fail(fault.to_string()))?;
            has_answered.set(has_answered.get() || answered);
        }
        Ok(())
    });
    match outcome {
        Ok(()) => match has_answered.iter().position(|it| !it.get()) {
            Some(index) => Err(Disagreement::Unchecked {
                strategy: strategies[index].info().name().to_owned(),
            }),
            None => Ok(()),
        },
        Err(TestError::Fail(reason, (puzzle, start))) => {
            let unsteady =
                Disagreement::NotRun { reason: format!("a failure did not repeat: {reason}") };
            Err(least_failure(strategies, &puzzle, start).unwrap_or(unsteady))
        }
        Err(TestError::Abort(reason)) => Err(Disagreement::NotRun { reason: reason.to_string() }),
    }
}

/// proptest shrinks one part at a time, but with fewer moves it is often another start that fails.
fn least_failure(
    strategies: &[&dyn Strategy],
    puzzle: &Puzzle,
    start: u64,
) -> Option<Disagreement> {
    let nearby = start.saturating_sub(MAX_CLASSIC_START)..=start.saturating_add(100);
    let mut starts = nearby.filter(|n| puzzle.bounds().contains(n));
    let (start, strategy, fault) = starts.find_map(|n| {
        strategies
            .iter()
            .find_map(|&strategy| Some((n, strategy, check(strategy, puzzle, n).err()?)))
    })?;

    let without = |index: usize| {
        let mut moves = puzzle.rules().to_vec();
        moves.remove(index);
        let fewer = Puzzle::new(&moves, puzzle.goal()).ok()?;
        least_failure(
            strategies,
            &fewer.bounded(*puzzle.bounds().start(), puzzle.upper_bound()).ok()?,
            start,
        )
    };
    (0..puzzle.rules().len()).find_map(without).or_else(|| {
        let strategy = strategy.info().name().to_owned();
        Some(Disagreement::Wrong {
            strategy,
            puzzle: puzzle.clone().into(),
            start,
            fault: fault.into(),
        })
    })
}

/// Whether `strategy` answered. To decline, to give up or to be stuck is no fault.
fn check(strategy: &dyn Strategy, puzzle: &Puzzle, start: u64) -> Result<bool, Fault> {
    let info = strategy.info();
    if info.is_for_small_n() && start.abs_diff(puzzle.goal()) > SMALL_DISTANCE {
        return Ok(false);
    }
    let asked = puzzle.clone().giving_up_after(5000);
    let route = match catch(|| strategy.solve_puzzle(&asked, start))? {
        Err(Error::Stuck { .. }) if !info.is_exact() => return Ok(false),
        Err(Error::RulesDeclined { .. }) => return Ok(false),
        Err(error) if error.is_limit() => return Ok(false),
        answer => answer?,
    };
    let cost = route.as_ref().map(|route| replay(puzzle, start, route)).transpose()?;

    match (&route, plain_search(puzzle, start)) {
        (None, Some(route)) => return Err(Fault::MissedRoute { route }),
        (Some(route), Some(best)) if info.is_exact() && route.cost() > best.cost() => {
            return Err(Fault::NotCheapest { route: route.clone(), cheaper: best });
        }
        (Some(route), Some(first))
            if puzzle.classic().is_some()
                && info.keeps_the_tie_order()
                && !route.values().eq(first.values()) =>
        {
            return Err(Fault::NotFirst { path: route.clone(), earlier: first });
        }
        _ => {}
    }
    if catch(|| strategy.trace_puzzle(&asked, start, &mut Vec::new()))?? != route {
        return Err(Fault::ReportingChangesIt);
    }
    let in_range = catch(|| strategy.prepare_puzzle(&asked, start..=start)?.cost(start))??;
    if in_range == cost { Ok(true) } else { Err(Fault::FindDiffers { alone: cost, in_range }) }
}

/// Dijkstra's algorithm, on the verifier's own arithmetic. Where all moves cost 1, it finds the first
/// optimal path.
fn plain_search(puzzle: &Puzzle, start: u64) -> Option<Route> {
    // Each arrival is a route and its end. Equally cheap ones are taken up in the order in which they came.
    let mut arrivals = vec![(Route::starting_at(start), start)];
    let mut waiting = BTreeSet::<(Cost, usize)>::from([(0, 0)]);
    let mut settled = BTreeSet::new();
    let feasible = puzzle.feasible_range();
    let successors = Successors::new(puzzle, LARGEST_DISTANCE);
    while let Some((_, index)) = waiting.pop_first() {
        let (route, n) = arrivals[index].clone();
        if n == puzzle.goal() {
            return Some(route);
        }
        if !settled.insert(n) {
            continue;
        }
        for (via, next) in successors.of(n).filter(|(_, next)| feasible.contains(next)) {
            let mut onward = route.clone();
            onward.push_run(via, 1);
            waiting.insert((onward.cost(), arrivals.len()));
            arrivals.push((onward, next));
        }
    }
    None
}
