//! Whatever takes part in a comparison: a strategy, or a plain function.

use std::fmt::Display;
use std::hint::black_box;

use makeone_core::{Cost, Error, Info, Puzzle, Route, Strategy};
use makeone_verify::{catch, replay};

/// What a strategy that was not named may spend, in the states of [`Puzzle::giving_up_after`]. For a
/// table that is 2·10^8 moves. Each comes to a few tenths of a second.
const TABLE_BUDGET: usize = 100_000;
const SEARCH_BUDGET: usize = 1_500_000;

/// A plain function for one puzzle. It reports no work, so only its time is measured here.
pub trait Program: Sync {
    /// The name of its row.
    fn name(&self) -> &str;

    /// Runs it on `n`, and does nothing else.
    fn run(&self, n: u64);

    /// The cost that it gives for `n`, or why its answer does not hold.
    fn cost(&self, n: u64) -> Result<Option<Cost>, String>;

    /// The most memory that it holds for `n`, if that has been measured.
    fn peak_bytes(&self, n: u64) -> Option<u64> {
        let _ = n;
        None
    }
}

#[derive(Clone)]
pub(crate) enum Contestant<'a> {
    /// With the puzzle, and the budget under which it is asked.
    Strategy(&'a dyn Strategy, Box<Puzzle>),
    Program(&'a dyn Program),
}

impl Contestant<'_> {
    pub(crate) fn info(&self) -> Info {
        match self {
            Self::Strategy(strategy, puzzle) => strategy.info().under(puzzle),
            Self::Program(program) => {
                Info::new(program.name().to_owned(), "A plain function.", "", "").inexact()
            }
        }
    }

    /// Gives it a budget that is soon spent.
    pub(crate) fn hurry(&mut self) {
        let info = self.info();
        if let Self::Strategy(_, puzzle) = self {
            let is_a_table = info.fills_a_table() || info.name() == "sweep";
            let budget = if is_a_table { TABLE_BUDGET } else { SEARCH_BUDGET };
            **puzzle = puzzle.clone().giving_up_after(budget.min(puzzle.max_states()));
        }
    }

    /// The work that is timed.
    pub(crate) fn run(&self, n: u64) {
        match self {
            Self::Strategy(strategy, puzzle) => {
                drop(black_box(strategy.solve_puzzle(puzzle, black_box(n))));
            }
            Self::Program(program) => program.run(black_box(n)),
        }
    }

    /// What it pays from each of `starts`, which ascend. Greedy may be stuck on some, but not on all.
    pub(crate) fn costs(&self, starts: &[u64]) -> Result<Vec<Option<Cost>>, Error> {
        let (strategy, puzzle) = match self {
            Self::Strategy(strategy, puzzle) => (strategy, puzzle),
            Self::Program(program) => {
                return starts
                    .iter()
                    .map(|&n| program.cost(n).map_err(|it| self.fault(&it)))
                    .collect();
            }
        };
        let routes = self.without_a_panic(|| match *starts {
            // One table holds them all.
            [first, .., last] if self.info().fills_a_table() => {
                let table = strategy.prepare_puzzle(puzzle, first..=last)?;
                starts.iter().map(|&n| table.route(n)).collect()
            }
            [n] => Ok(vec![strategy.solve_puzzle(puzzle, n)?]),
            _ => starts.iter().map(|&n| unless_stuck(strategy.solve_puzzle(puzzle, n))).collect(),
        })?;
        starts
            .iter()
            .zip(&routes)
            .map(|(&n, route)| self.cost_of(puzzle, n, route.as_ref()))
            .collect()
    }

    /// An illegal route could undercut the right ones, and have them called wrong.
    pub(crate) fn cost_of(
        &self,
        puzzle: &Puzzle,
        n: u64,
        route: Option<&Route>,
    ) -> Result<Option<Cost>, Error> {
        route.map(|route| replay(puzzle, n, route).map_err(|fault| self.fault(&fault))).transpose()
    }

    pub(crate) fn without_a_panic<T>(
        &self,
        work: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        catch(work).map_err(|fault| self.fault(&fault))?
    }

    pub(crate) fn fault(&self, fault: &dyn Display) -> Error {
        Error::Faulty { strategy: self.info().name().to_owned(), fault: fault.to_string() }
    }
}

/// To be stuck is to find no route.
pub(crate) fn unless_stuck(answer: Result<Option<Route>, Error>) -> Result<Option<Route>, Error> {
    if let Err(Error::Stuck { .. }) = answer { Ok(None) } else { answer }
}
